package dev.rollcall.web.internal.http;

import dev.rollcall.core.shared.Documents;
import dev.rollcall.core.shared.UserPaths;
import dev.rollcall.core.shared.Words;
import dev.rollcall.web.internal.store.Secrets;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;
import io.javalin.http.UploadedFile;
import j2html.tags.DomContent;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One request from a browser, with the ways to read it and to answer it. */
public final class Visit {
    private static final String PERSON = "rollcall-person";
    private static final int COOKIE_SECONDS = (int) Duration.ofDays(365).toSeconds();

    private final Context request;
    private final Addresses addresses;
    private @Nullable String person;

    Visit(Context request, Addresses addresses) {
        this.request = request;
        this.addresses = addresses;
    }

    Context context() {
        return request;
    }

    /** Stands for this browser. A whole school may share one address, so limits count this instead. */
    public String person() {
        if (person == null) {
            person = Optional.ofNullable(request.cookie(PERSON))
                    .filter(Visit::isSecret)
                    .orElseGet(() -> {
                        String fresh = Secrets.forLink();
                        setCookie(PERSON, fresh, COOKIE_SECONDS);
                        return fresh;
                    });
        }
        return person;
    }

    /** The network address that the request came from. Behind a proxy, that is the proxy's. */
    public String address() {
        return request.req().getRemoteAddr();
    }

    boolean isByPrivateLink() {
        return request.pathParamMap().containsKey("secret");
    }

    /** Whom a request is counted against: the holder of the private link in its path, or else this browser. */
    String sender() {
        return isByPrivateLink() ? part("secret") : person();
    }

    /** The secrets in this browser's cookies whose names begin like this. */
    public List<String> cookies(String prefix) {
        return request.cookieMap().entrySet().stream()
                .filter(cookie -> cookie.getKey().startsWith(prefix))
                .map(Map.Entry::getValue)
                .toList();
    }

    private static boolean isSecret(String value) {
        return value.matches("[\\w-]{22}");
    }

    public void setCookieUntilClosed(String name, String secret) {
        setCookie(name, secret, -1);
    }

    private void setCookie(String name, String secret, int seconds) {
        boolean isSecure = addresses.asSeenBy(request).startsWith("https:");
        request.cookie(new Cookie(name, secret, "/", seconds, isSecure, true, null, SameSite.LAX));
    }

    /** The whole link to a path, for somebody on another device. */
    public String linkTo(String path) {
        return addresses.forOthers(request) + path;
    }

    /** A part of the path. */
    public String part(String name) {
        return request.pathParam(name);
    }

    /** A field of the form or of the query, if it is there. Browsers send line breaks as CRLF. */
    public Optional<String> optionalField(String name) {
        return Optional.ofNullable(parsed(() ->
                        request.method().equals(HandlerType.POST) ? request.formParam(name) : request.queryParam(name)))
                .map(text -> text.replace("\r\n", "\n"));
    }

    /** The libraries throw many kinds of exception for a body that is not a form, or that was cut short. */
    static <T> @Nullable T parsed(Callable<@Nullable T> reading) {
        try {
            return reading.call();
        } catch (Exception e) {
            throw damagedForm();
        }
    }

    /** A field's text. It is empty if the field is not there. */
    public String field(String name) {
        return optionalField(name).orElse("");
    }

    public boolean isTicked(String name) {
        return !field(name).isEmpty();
    }

    public long number(String name) {
        if (!field(name).matches("-?\\d{1,15}")) {
            throw damagedForm();
        }
        return Long.parseLong(field(name));
    }

    public <E extends Enum<E>> E choice(String name, Class<E> type) {
        return Stream.of(type.getEnumConstants())
                .filter(each -> each.name().equalsIgnoreCase(field(name)))
                .findFirst()
                .orElseThrow(Visit::damagedForm);
    }

    public static Refusal damagedForm() {
        return Refusal.mistake("The form is not complete, or is out of date. Reload the page, and try again.");
    }

    /** A name or a title that somebody typed, without extra spaces. It may be empty. */
    public String line(String name, int longest) {
        String text = Normalizer.normalize(field(name), Normalizer.Form.NFC)
                .replaceAll("[\\s\\p{Z}\\x{200b}\\x{feff}]+", " ")
                .strip();
        if (text.codePointCount(0, text.length()) > longest) {
            throw Refusal.mistake("The " + name + " is too long. Use up to " + longest + " characters.");
        }
        if (!Words.printable(text).equals(text)) {
            throw Refusal.mistake(
                    "The " + name + " has an invisible control character in it. Type it again, and do not paste it.");
        }
        return text;
    }

    /** The field that holds a person's name, which must be given. */
    public String name() {
        String name = line("name", ServerLimits.NAME_CHARACTERS);
        if (!name.matches(".*[\\p{L}\\p{N}\\p{So}].*") || name.equalsIgnoreCase("you")) {
            throw Refusal.mistake("Type a name that the others will know you by.");
        }
        return name;
    }

    /** Whether a reader would take two names for the same one. A phone types a curly apostrophe, and a laptop a straight one. */
    public static boolean isSameName(String one, String other) {
        return simplified(one).equalsIgnoreCase(simplified(other));
    }

    private static String simplified(String name) {
        return Normalizer.normalize(name.replaceAll("[‘’ʼ`´]", "'").replaceAll("\\p{Pd}", "-"), Normalizer.Form.NFKC);
    }

    /** The text of a file that was sent with the form. Its name is never used. */
    public String upload(String field) {
        UploadedFile file = parsed(() -> request.uploadedFile(field));
        if (file == null) {
            throw Refusal.mistake("Choose a file first.");
        }
        try (InputStream in = file.content()) {
            return Documents.decode(in.readAllBytes(), "The file");
        } catch (IOException e) {
            throw Refusal.mistake("The file cannot be read: " + Words.reason(e) + ".");
        }
    }

    /** Whether a page's script sent this, and will put the answer into that page. */
    boolean isFromScript() {
        return request.header("HX-Request") != null;
    }

    /** Answers with a whole page or with a part of one. */
    public void show(DomContent html) {
        request.contentType("text/html; charset=utf-8").result(html.render());
    }

    /** Answers that the request was carried out, and that there is nothing to show. */
    public void done() {
        request.status(HttpStatus.NO_CONTENT);
    }

    public void setHeader(String name, String value) {
        request.header(name, value);
    }

    public void goTo(String path) {
        if (isFromScript()) {
            request.header("HX-Redirect", path);
            done();
        } else {
            request.redirect(path, HttpStatus.SEE_OTHER);
        }
    }

    /** Answers with a file that never changes while the server runs. */
    public void sendLasting(String type, byte[] contents) {
        request.header("Cache-Control", "max-age=86400").contentType(type).result(contents);
    }

    /** Writes the contents of a file. */
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Answers with a file. It is sent as it is written, so it need not fit in memory. */
    public void download(String name, String ending, Contents contents) {
        String encoded = URLEncoder.encode(UserPaths.safeName(name) + ending, StandardCharsets.UTF_8)
                .replace("+", "%20");
        request.header("Content-Disposition", "attachment; filename*=UTF-8''" + encoded)
                .contentType("application/octet-stream");
        try {
            contents.writeTo(request.res().getOutputStream());
        } catch (IOException browserHasGone) {
            // Nobody is left to tell.
        }
    }
}
