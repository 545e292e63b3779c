package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import dev.rollcall.app.Visitor.Answer;
import dev.rollcall.core.shared.Json;
import dev.rollcall.core.shared.Words;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Sends every route a good request with a few things spoiled. The server must never fail, a refusal must change nothing,
 * and text must never become markup. {@code -Dseed=N} tries other requests, and {@code -Drounds=N} more of them.
 */
class ServerFuzzTest extends WithServer {
    private static final String MARKUP = "<fz a='\"'>&";
    private static final String PLAYER =
            "public class Mine implements dev.rollcall.core.Player<Object, Object> { public Object choose(Object view, java.util.List<Object> legal) { return legal.get(0); } }";
    private static final List<String> ODD = List.of(
            "",
            " ",
            "0",
            "1",
            "-1",
            "2147483648",
            "9".repeat(30),
            "1e9",
            "NaN",
            "٣",
            "null",
            "true",
            MARKUP,
            "</textarea>" + MARKUP,
            "' OR 1=1 --",
            "=1+1",
            "$1\\",
            "%s%n",
            "a\0b",
            "a\r\nb: c",
            "\u001b[2J",
            "😀",
            "İß",
            "..",
            "../..",
            "CON",
            "You",
            "Computer 2",
            "[[[",
            "{",
            "[]",
            "{a: b}",
            "*a",
            "!!x y",
            "0d0",
            "999d999",
            "me",
            "nobody",
            "classmate",
            "player human",
            "undo",
            "skip",
            "+999999999-12-31T23:59",
            "2000-02-30T00:00",
            "x".repeat(3_000));
    private static final List<String> BADLY_ENCODED = List.of("%", "%zz", "%ff%fe", "%ed%a0%80", "a&a=b", "=");
    private static final List<List<String>> HEADERS = List.of(
            List.of("Content-Type", "text/plain"),
            List.of("Content-Type", "multipart/form-data"),
            List.of("Content-Type", "multipart/form-data; boundary=x"),
            List.of("Content-Type", "application/x-www-form-urlencoded; charset=none"),
            List.of("Cookie", "rollcall-person=\"; rollcall-student-x=%; rollcall-student-x=; ="),
            List.of("Accept-Encoding", "br, zstd, x"),
            List.of("Range", "bytes=9-1"),
            List.of("X-Forwarded-Host", MARKUP),
            List.of("X-Forwarded-Host", "x".repeat(4_000)));

    /** A good request. Its fields are names and values in turn. */
    private record Route(String method, String path, List<String> fields) {}

    private final Random random = new Random(Long.getLong("seed", 1));
    private final Set<String> pathsOnPages = new TreeSet<>();

    private static Route get(String path, String... fields) {
        return new Route("GET", path, List.of(fields));
    }

    private static Route post(String path, String... fields) {
        return new Route("POST", path, List.of(fields));
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    @Test
    void everyRouteWithoutRunningAStudentsCode() throws Exception {
        fuzz(Integer.getInteger("rounds", 6), false);
    }

    @Test
    @Tag("slow")
    void everyRoute() throws Exception {
        fuzz(6, true);
    }

    private void fuzz(int rounds, boolean runsCode) throws Exception {
        String bystander = bo.open("tic-tac-toe", "name", "Bystander", "seat1", "classmate");
        String before = bo.get(bystander).words();
        String contest = ada.openContest(server.teacherPath(), "pig", "title", MARKUP, "rule.goal", "10");
        String editor =
                ada.post(Visitor.tableOf(contest) + "/join", "name", MARKUP).leadsTo();
        String seat = ada.open("tic-tac-toe", "name", MARKUP, "seat1", "classmate");
        bo.post(ada.get(seat).invitation() + "/join", "name", "Bo").isAccepted();

        List<Route> routes = new ArrayList<>(gameRoutes(seat));
        routes.addAll(contestRoutes(contest, editor, runsCode));
        for (int round = 0; round < rounds; round++) {
            Collections.shuffle(routes, random);
            for (Route route : routes) {
                send(route, seat, round == 0 ? 0 : 1 + random.nextInt(2));
            }
        }
        List<Route> deleting = List.of(
                post(contest + "/close"),
                post(contest + "/students/1/link"),
                post(contest + "/students/1/remove"),
                post(contest + "/delete"),
                post(seat + "/delete"));
        for (Route route : deleting) {
            send(route, seat, 1);
        }

        assertThat(bo.get(bystander).words()).isEqualTo(before);
        assertThat(Stream.concat(routes.stream(), deleting.stream()).map(route -> shape(route.path())))
                .as("a route that a page uses belongs in this test")
                .containsAll(pathsOnPages);
    }

    private List<Route> gameRoutes(String seat) {
        String lobby = ada.open("pig", "name", MARKUP, "seat1", "classmate");
        String invitation = ada.get(lobby).invitation();
        String finished = ada.open("tic-tac-toe", "seat0", "player random", "seat1", "player random");
        ada.await(finished, Answer::isOver);
        List<Route> routes = new ArrayList<>(List.of(
                get("/"),
                get("/assets/1/icon.svg"),
                get("/new/pig"),
                get("/new/pig/preview.svg"),
                post("/code", "code", ada.get(lobby).code()),
                post("/load"),
                post(
                        "/new/pig",
                        "name",
                        "Ada",
                        "seat0",
                        "me",
                        "seat1",
                        "classmate",
                        "seat2",
                        "nobody",
                        "pace",
                        "brisk"),
                post(
                        "/new/pig",
                        "pace",
                        "brisk",
                        "difficulty",
                        "easy",
                        "rule.goal",
                        "9",
                        "rule.throw",
                        "1d6",
                        "rule.outcomes",
                        "[{when: {any: 1}, then: bust}]"),
                post(invitation + "/join", "name", "Cy"),
                post(seat + "/move", "choice", "0"),
                post(seat + "/hint"),
                post(seat + "/options", "pace", "instant", "hints", "on"),
                post(seat + "/assistance", "orders", "on", "guide", "on"),
                post(lobby + "/computer", "seat", "0"),
                post(lobby + "/back"),
                post(finished + "/again"),
                get(finished + "/review", "part", "1")));
        for (String game : List.of(seat, invitation)) {
            routes.addAll(List.of(
                    get(game),
                    get(game + "/save"),
                    get(game + "/review"),
                    get(game + "/live", "width", "500", "height", "400")));
        }
        return routes;
    }

    private List<Route> contestRoutes(String contest, String editor, boolean runsCode) {
        String table = Visitor.tableOf(contest);
        String teacher = server.teacherPath();
        String closes = "9000-01-01T00:00";
        List<Route> routes = new ArrayList<>(List.of(
                get(teacher),
                get(teacher + "/new", "game", "pig"),
                post(teacher + "/new", "game", "pig", "title", "Pig", "closes", closes, "rubric", "", "rule.goal", "9"),
                get(contest + "/students/1"),
                post(contest + "/students/1/rename", "name", MARKUP),
                post(contest + "/names", "hide", ""),
                post(contest + "/time", "closes", closes),
                get(table + "/join"),
                post(table + "/join", "name", "Cy"),
                post(table + "/replay", "first", MARKUP, "second", MARKUP),
                post(editor + "/restore", "language", "java", "revision", "0", "source", MARKUP, "version", "1")));
        for (String page : List.of(contest, table, editor)) {
            routes.addAll(List.of(get(page, "language", "java"), get(page + "/live")));
        }
        Stream.of("submissions", "versions", "standings", "marks")
                .forEach(kind -> routes.add(get(contest + "/export/" + kind)));
        for (String button : List.of("draft", "try", "submit", "play", "watch")) {
            String language = runsCode || button.equals("draft") ? "java" : "none";
            routes.add(post(
                    editor + "/" + button, "language", language, "revision", "0", "source", PLAYER + "//" + MARKUP));
        }
        return routes;
    }

    /** A path without the parts that name one thing of a kind. */
    private static String shape(String path) {
        return path.replaceAll("/([\\w-]{22}|\\d+)(?=/|$)", "/*")
                .replaceFirst("^/new/[^/]+", "/new/*")
                .replaceFirst("^/assets/.*", "/assets");
    }

    private void send(Route route, String seat, int spoiled) throws Exception {
        server.skip(Duration.ofSeconds(10));
        Map<String, String> fields = new LinkedHashMap<>();
        for (int index = 0; index < route.fields().size(); index += 2) {
            fields.put(route.fields().get(index), encoded(route.fields().get(index + 1)));
        }
        if (route.path().endsWith("/move")) {
            fields.put("stamp", ada.get(seat).stamp());
        }
        String method = route.method();
        String path = route.path();
        List<String> header = List.of("Accept", "*/*");
        for (int time = 0; time < spoiled; time++) {
            String field = fields.isEmpty() ? "other" : any(List.copyOf(fields.keySet()));
            switch (random.nextInt(fields.isEmpty() ? 4 : 12)) {
                case 0 -> method = any(List.of("GET", "POST", "PUT", "DELETE", "HEAD", "OPTIONS"));
                case 1 -> path = path.replace("/" + any(Splitter.on('/').splitToList(path)), "/" + encoded(any(ODD)));
                case 2 -> header = any(HEADERS);
                case 3 -> fields.put(field, any(BADLY_ENCODED));
                case 4 -> fields.remove(field);
                default -> fields.put(field, encoded(any(ODD)));
            }
        }
        String form = Joiner.on('&').withKeyValueSeparator('=').join(fields);
        String query = "?" + form.replaceAll("%(?!\\p{XDigit}{2})", "%25");
        String request = Words.cut(method + " " + path + " " + form + " " + header, 600);
        if (method.equals("GET") && path.endsWith("/live")) {
            listen(path + query, request);
            return;
        }
        List<String> before = stored();
        Answer answer = path.equals("/load")
                ? ada.upload(spoiledSave(spoiled))
                : ada.send(ada.request(method.equals("GET") ? path + query : path)
                        .header("Content-Type", "application/x-www-form-urlencoded")
                        .setHeader(header.get(0), header.get(1))
                        .method(method, BodyPublishers.ofString(method.equals("GET") ? "" : form)));
        check(answer, request);
        if (!answer.header("Draft-Revision").isEmpty()) {
            requireDraftIsKept(fields.get("source"), path);
        } else if (answer.status() >= 400) {
            assertThat(stored()).as(request).isEqualTo(before);
        }
        follow(answer.header("Location") + answer.header("HX-Redirect"), path, request);
    }

    private void check(Answer answer, String request) {
        assertThat(server.warnings()).as(request).isEmpty();
        assertThat(answer.status()).as(request).isLessThan(500);
        if (answer.header("Content-Type").startsWith("text/html")) {
            assertThat(answer.text()).as(request).doesNotContain("<fz");
            Pattern.compile("(?:href|src|action|hx-post|data-path)=\"(/[^\"?]*)")
                    .matcher(answer.text())
                    .results()
                    .forEach(link -> pathsOnPages.add(shape(link.group(1))));
        }
    }

    /** The page that a request leads to must open. A new game is then deleted, to stay within the limit. */
    private void follow(String next, String path, String request) {
        if (!next.isEmpty()) {
            Answer page = ada.get(next);
            check(page, request);
            assertThat(page.status()).as(request).isLessThan(400);
            if (path.startsWith("/new") || path.equals("/load")) {
                ada.post(next + "/delete").isAccepted();
            }
        }
    }

    private void listen(String path, String request) throws IOException, InterruptedException {
        HttpResponse<InputStream> stream = ada.listen(path);
        try (BufferedReader events = new BufferedReader(new InputStreamReader(stream.body(), StandardCharsets.UTF_8))) {
            assertThat(stream.statusCode()).as(request).isLessThan(500);
            if (stream.statusCode() == 200) {
                assertThat(events.lines().takeWhile(line -> !line.isEmpty()).toList())
                        .as(request)
                        .isNotEmpty()
                        .allMatch(line -> line.startsWith("data: ") && !line.contains("<fz"));
            }
        }
    }

    /** A save in which some values have been replaced. */
    private byte[] spoiledSave(int spoiled) throws IOException {
        String save = Files.readString(Path.of("src/test/resources/saves/pig-unfinished.json"));
        for (int time = 0; time < spoiled; time++) {
            MatchResult value = any(Pattern.compile("(\"[^\"]*\"|\\d+)(?=[,\\]\\n])")
                    .matcher(save)
                    .results()
                    .toList());
            String odd = any(ODD);
            save = save.substring(0, value.start())
                    + (random.nextBoolean() ? Json.of(odd) : odd)
                    + save.substring(value.end());
        }
        return save.getBytes(StandardCharsets.UTF_8);
    }

    /** Restoring a version keeps the draft among the versions. */
    private void requireDraftIsKept(String source, String path) throws SQLException {
        if (!BADLY_ENCODED.contains(source)) {
            assertThat(server.rows("SELECT source FROM drafts"
                            + (path.endsWith("/restore") ? " UNION SELECT source FROM versions" : "")))
                    .contains(URLDecoder.decode(source, StandardCharsets.UTF_8).replace("\r\n", "\n"));
        }
    }

    /** All that is stored, apart from what changes by itself: forfeits, and the games in which no person meets another. */
    private List<String> stored() throws SQLException {
        return server.rows("""
                SELECT json_array(id, has_hints, pace, iif(save LIKE '%"Bo"%' OR save LIKE '%"Bystander"%', save, '')) FROM games WHERE NOT is_practice
                UNION SELECT json_array(secret, seat, name, has_orders, has_guide) FROM tickets
                UNION SELECT json_array(id, title, closes, hides_names) FROM contests
                UNION SELECT json_array(name, secret) FROM students
                UNION SELECT json_array(source, revision) FROM drafts
                UNION SELECT json_array(id, source) FROM versions""");
    }

    @ParameterizedTest(name = "request {index}")
    @ValueSource(
            strings = {
                "GET / HTTP/1.0\r\n\r\n",
                "GET / HTTP/1.1\r\nHost: [::1\r\n\r\n",
                "GET / HTTP/1.1\r\nHost: localhost:99999\r\n\r\n",
                "GET /games/%zz HTTP/1.1\r\nHost: localhost\r\n\r\n",
                "BREW / HTTP/1.1\r\nHost: localhost\r\n\r\n",
                "POST /code HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\ncode=cut",
                "POST /code HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1048577\r\n\r\n",
                "POST /code HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n"
            })
    void aRequestThatIsMalformedOrCutShortIsRefused(String request) throws IOException {
        assertThat(server.statusLine("127.0.0.1", request)).matches("HTTP/1.[01] 4\\d\\d.*");
    }
}
