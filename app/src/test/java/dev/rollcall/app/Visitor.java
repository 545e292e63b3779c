package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import com.google.common.primitives.Bytes;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Sends what a browser would send, and keeps its cookies. It runs no script. */
final class Visitor {
    @SuppressWarnings("ArrayRecordComponent") // Answers are never compared.
    record Answer(int status, HttpHeaders headers, byte[] bytes) {
        String text() {
            return new String(bytes, StandardCharsets.UTF_8);
        }

        /** The text without its tags. */
        String words() {
            return text().replaceAll("</?(b|bdi)>", "")
                    .replaceAll("<[^>]*>", " ")
                    .replace("&#x27;", "'")
                    .replace("&quot;", "\"")
                    .replaceAll("\\s+", " ");
        }

        /** The text of each file in a zip, by its path. */
        Map<String, String> unzipped() throws IOException {
            Map<String, String> files = new TreeMap<>();
            try (ZipInputStream zip =
                    new ZipInputStream(new ByteArrayInputStream(isAccepted().bytes()))) {
                for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                    files.put(entry.getName(), new String(zip.readAllBytes(), StandardCharsets.UTF_8));
                }
            }
            return files;
        }

        String header(String name) {
            return headers.firstValue(name).orElse("");
        }

        Answer isAccepted() {
            assertThat(status).as(text()).isBetween(200, 299);
            return this;
        }

        String leadsTo() {
            return isAccepted().header("HX-Redirect");
        }

        void isRefused(int expected, String... parts) {
            assertThat(words()).contains(parts).doesNotContain("Exception");
            assertThat(status).as(text()).isEqualTo(expected);
        }

        /** The first group of the first match. */
        String find(String pattern) {
            Matcher found = Pattern.compile(pattern, Pattern.DOTALL).matcher(text());
            assertThat(found.find()).as("%s in %s", pattern, words()).isTrue();
            return found.group(1);
        }

        String stamp() {
            return find("name=\"stamp\" value=\"([^\"]*)");
        }

        String code() {
            return find("class=\"code\">(\\w+)");
        }

        String invitation() {
            return find("(/games/[\\w-]+)");
        }

        boolean asks() {
            return text().contains("card asked");
        }

        boolean isOver() {
            return text().contains("card ending");
        }
    }

    private final String url;
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(new CookieManager())
            .build();

    Visitor(String url) {
        this.url = url;
    }

    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url + path)).timeout(Duration.ofMinutes(3));
    }

    Answer send(HttpRequest.Builder request) {
        try {
            HttpResponse<byte[]> response = client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            return new Answer(response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    Answer get(String path) {
        return send(request(path));
    }

    /** The fields are names and values in turn. */
    HttpRequest.Builder form(String path, String... fields) {
        StringJoiner body = new StringJoiner("&");
        for (int i = 0; i < fields.length; i += 2) {
            body.add(fields[i] + "=" + URLEncoder.encode(fields[i + 1], StandardCharsets.UTF_8));
        }
        return request(path)
                .header("HX-Request", "true")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(body.toString()));
    }

    Answer post(String path, String... fields) {
        return send(form(path, fields));
    }

    Answer upload(byte[] save) {
        byte[] head = "--edge\r\nContent-Disposition: form-data; name=\"save\"; filename=\"../game.json\"\r\n\r\n"
                .getBytes(StandardCharsets.UTF_8);
        return send(request("/load")
                .header("HX-Request", "true")
                .header("Content-Type", "multipart/form-data; boundary=edge")
                .POST(HttpRequest.BodyPublishers.ofByteArray(
                        Bytes.concat(head, save, "\r\n--edge--\r\n".getBytes(StandardCharsets.UTF_8)))));
    }

    /** Opens a stream of events. The caller must close its body. */
    HttpResponse<InputStream> listen(String livePath) throws IOException, InterruptedException {
        return client.send(
                request(livePath).header("Accept", "text/event-stream").build(),
                HttpResponse.BodyHandlers.ofInputStream());
    }

    /** Reloads a page until it is as wanted. Each look is well within the limit on requests. */
    Answer await(String path, Predicate<Answer> wanted) {
        Instant end = Instant.now().plusSeconds(180);
        for (long pause = 5; ; pause = Math.min(200, 2 * pause)) {
            Answer page = get(path).isAccepted();
            if (wanted.test(page)) {
                return page;
            }
            assertThat(Instant.now()).as(page.words()).isBefore(end);
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(pause));
        }
    }

    Answer await(String path, String words) {
        return await(path, page -> page.words().contains(words));
    }

    Answer tryToOpen(String game, String... fields) {
        return post(
                "/new/" + game,
                ObjectArrays.concat(fields, new String[] {"pace", "instant", "hints", "on"}, String.class));
    }

    /** Opens a game at the instant pace, and gives the path of this visitor's page. */
    String open(String game, String... fields) {
        return tryToOpen(game, fields).leadsTo();
    }

    /** Waits for this seat's turn, and takes the choice with this number, or undo or skip. */
    void move(String seat, Object choice) {
        post(seat + "/move", "stamp", await(seat, Answer::asks).stamp(), "choice", choice.toString())
                .isAccepted();
    }

    /** Opens a contest that closes in a day, and gives the path of the teacher's page for it. */
    String openContest(String teacher, String game, String... fields) {
        return post(
                        teacher + "/new",
                        ObjectArrays.concat(
                                fields,
                                new String[] {
                                    "game",
                                    game,
                                    "closes",
                                    LocalDateTime.now(ZoneOffset.UTC)
                                            .plusDays(1)
                                            .toString()
                                },
                                String.class))
                .leadsTo();
    }

    static String tableOf(String teachersPage) {
        return teachersPage.replaceFirst(".*/contests/", "/contests/");
    }
}
