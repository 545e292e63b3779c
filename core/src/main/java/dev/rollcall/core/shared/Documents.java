package dev.rollcall.core.shared;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.PastedText;
import dev.rollcall.core.internal.settings.Ambiguities;
import dev.rollcall.core.internal.settings.Binder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Parses YAML and JSON into nodes, and rejects anything that is ambiguous. */
public final class Documents {
    public static final int MAX_DEPTH = 20;

    private static final int LONGEST_LOOK_AHEAD = 100;
    private static final int LONGEST_LINE = 1_000;

    private final JsonParser parser;
    private final Place origin;
    private final boolean hasLines;
    private final List<String> lines;
    private final Consumer<String> warn;

    private Documents(JsonParser parser, String text, Place origin, boolean hasLines, Consumer<String> warn) {
        this.lines = parser instanceof YAMLParser ? text.lines().toList() : List.of();
        this.warn = warn;
        this.parser = parser;
        this.origin = origin;
        this.hasLines = hasLines;
    }

    /** Reads the text of a file, and rejects a file that is larger than {@code megabytes}. */
    public static String read(Path file, int megabytes, String kind) {
        int limit = megabytes << 20;
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) <= limit) {
                byte[] bytes = in.readNBytes(limit + 1);
                if (bytes.length <= limit) {
                    PastedText.format(bytes).ifPresent(problem -> {
                        throw Place.of(file.toString()).error(problem);
                    });
                    return decode(bytes, file.toString());
                }
            }
            throw Place.of(file.toString())
                    .error("This is larger than " + megabytes + " MB, the limit for " + kind + ".");
        } catch (IOException e) {
            if (Files.notExists(file) && Files.exists(Path.of(file + ".txt"))) {
                throw new RollcallException(
                        file + " does not exist, but " + file
                                + ".txt does: an editor has added .txt to its name. Rename it.",
                        e);
            }
            throw new RollcallException(file + " cannot be read: " + Words.reason(e) + ".", e);
        }
    }

    /** UTF-8, or UTF-16 with a byte-order mark. */
    public static String decode(byte[] bytes, String source) throws IOException {
        try (Reader reader = new UnicodeReader(new ByteArrayInputStream(bytes))) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            return text.toString();
        } catch (CharacterCodingException e) {
            String remedy = source.matches("(?is).*\\.csv")
                    ? "In a spreadsheet, save it as the type \"CSV UTF-8\"."
                    : "In your editor, save it with the encoding UTF-8.";
            throw new RollcallException(source + ": This is not UTF-8 text. " + remedy, e);
        }
    }

    /** {@code warn} is told of text that can be read, but that may not mean what its writer meant. */
    public static Node yaml(String text, Place origin, Consumer<String> warn) {
        // Text copied from a web page has no-break spaces, which YAML would take for letters.
        return parse(new YAMLFactory(), text.replace('\u00a0', ' '), origin, true, warn);
    }

    public static Node json(String text, Place origin) {
        return parse(new JsonFactory(), text, origin, true, warning -> {});
    }

    /** A value from a command line or a default: YAML if it opens with a bracket, and otherwise the text itself. */
    public static Node value(String text, Place origin) {
        String value = text.strip();
        return value.startsWith("[") || value.startsWith("{")
                ? parse(new YAMLFactory(), value, origin, false, warning -> {})
                : new Node.Scalar(value, origin);
    }

    private static Node parse(JsonFactory format, String text, Place origin, boolean hasLines, Consumer<String> warn) {
        try (JsonParser parser = format.createParser(text)) {
            return new Documents(parser, text, origin, hasLines, warn).whole();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Node whole() throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw origin.error("There is nothing in this file.");
            }
            Node root = node(0);
            while (parser.nextToken() != null) {
                if (parser.currentToken().isStructStart() || !parser.getText().isEmpty()) {
                    throw here().error("A second document begins here. A file holds only one.");
                }
            }
            return root;
        } catch (JsonProcessingException e) {
            throw syntaxError(e);
        }
    }

    private Node node(int depth) throws IOException {
        Place place = here();
        if (depth > MAX_DEPTH) {
            throw place.error("This is nested more than " + MAX_DEPTH + " deep, which is the limit.");
        }
        if (parser instanceof YAMLParser yaml && (yaml.isCurrentAlias() || yaml.getTypeId() != null)) {
            throw place.error("A value that begins with * or ! is a YAML alias or tag, and those are not supported."
                    + " Write the value out, in quotes if it is text.");
        }
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            return mapping(depth, place);
        }
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            return sequence(depth, place);
        }
        String value = parser.getText();
        String rest = following();
        if (rest.startsWith(" #") && isPlain()) {
            Ambiguities.comment(String.valueOf(parser.currentName()), value, rest, place)
                    .ifPresent(warn);
        }
        return new Node.Scalar(value, place);
    }

    private Node sequence(int depth, Place place) throws IOException {
        List<Node> items = new ArrayList<>();
        // The numbers of the list, with a bare comma between those that were written with no space between them.
        StringBuilder numbers = new StringBuilder();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (parser.currentToken().isScalarValue() && parser.getText().matches("\\d+") && isPlain()) {
                numbers.append(parser.getText()).append(following().matches(",\\d.*") ? "," : " ");
            }
            items.add(node(depth + 1));
        }
        Ambiguities.requirePlainCommas(numbers.toString(), place);
        Ambiguities.commas(numbers.toString(), place).ifPresent(warn);
        return new Node.Sequence(items, place);
    }

    /** Whether the YAML value that was just read was written on one line and without quotes. */
    private boolean isPlain() throws IOException {
        return parser instanceof YAMLParser
                && parser.currentLocation().getCharOffset()
                                - parser.currentTokenLocation().getCharOffset()
                        == parser.getText().codePoints().count();
    }

    /** The start of what follows, on the same line, the value that was just read. */
    private String following() {
        String line = line(parser.currentLocation().getLineNr() - 1);
        int column = parser.currentLocation().getColumnNr() - 1;
        if (column >= line.codePointCount(0, line.length())) {
            return "";
        }
        int start = line.offsetByCodePoints(0, column);
        return line.substring(start, Math.min(line.length(), start + LONGEST_LOOK_AHEAD));
    }

    /** A line of YAML, counted from 0. Only the start of a very long line is looked at. */
    private String line(int number) {
        return number >= 0 && number < lines.size() ? Words.cut(lines.get(number), LONGEST_LINE) : "";
    }

    private Node mapping(int depth, Place place) throws IOException {
        Map<String, Node.Pair> pairs = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            Place keyPlace = here();
            if (key.equals("<<")) {
                throw keyPlace.error("YAML's merge key << is not supported. Write the keys out.");
            }
            parser.nextToken();
            Node.Pair earlier = pairs.putIfAbsent(Words.key(key), new Node.Pair(key, keyPlace, node(depth + 1)));
            if (earlier != null) {
                throw keyPlace.error("The key " + Words.quote(key) + " is a duplicate"
                        + (hasLines ? " of the one on line " + earlier.place().line() : "") + ". Keep only one.");
            }
        }
        return new Node.Mapping(List.copyOf(pairs.values()), place);
    }

    private Place here() {
        return at(parser.currentTokenLocation().getLineNr());
    }

    private Place at(int line) {
        return hasLines ? new Place(origin.source(), Math.max(line, 1), origin.byUser()) : origin;
    }

    private RollcallException syntaxError(JsonProcessingException failure) {
        if (failure.getCause() instanceof ReaderException) {
            return origin.error("This holds control characters, so it is not plain text. Save it as UTF-8 text.");
        }
        if (!(failure.getCause() instanceof MarkedYAMLException marked) || marked.getProblemMark() == null) {
            return at(parser.currentLocation().getLineNr())
                    .error(
                            parser instanceof YAMLParser
                                    ? "This is not valid YAML. Each key is a plain word, followed by a colon and a space."
                                    : "The JSON is broken or cut short here.");
        }
        int line = marked.getProblemMark().getLine();
        String written = line(line);
        // A character that only looks like a hyphen often causes an error a line or two further down.
        for (int above = 0; above <= line; above++) {
            String content = line(above).replaceFirst("(^|\\s)#.*", "").strip();
            OptionalInt pasted = PastedText.firstIn(above == line ? content : Words.cut(content, 1));
            if (pasted.isPresent()) {
                return at(above + 1)
                        .error("This line has " + PastedText.name(pasted.getAsInt())
                                + ", which YAML does not understand. " + PastedText.remedy(pasted.getAsInt()));
            }
        }
        if (written.startsWith("```")) {
            return at(line + 1).error("A line of backticks is Markdown, not YAML. Remove it.");
        }
        if (written.contains("\t")) {
            return at(line + 1).error("This line has a tab, which YAML does not allow. Use spaces.");
        }
        if (hasLines && "mapping values are not allowed here".equals(marked.getProblem())) {
            return at(line + 1)
                    .error(
                            written.matches(".*: .*:( .*)?")
                                    ? "A value that holds a colon needs quotes round it."
                                    : "This line is indented as if it lay inside the line above, which cannot hold it. Check the indentation of both, and that a space follows each colon.");
        }
        int opened =
                marked.getContextMark() == null ? line : marked.getContextMark().getLine();
        if (line(opened).matches("[^#]*[\\[{][^\\]}]* #.*[\\]}].*")) {
            return at(opened + 1)
                    .error(
                            "A # begins a comment, which hides the rest of this line. Put quotes round the value that holds it.");
        }
        String begun = hasLines
                        && marked.getContextMark() != null
                        && marked.getContextMark().getLine() != line
                ? ", in what begins on line " + (marked.getContextMark().getLine() + 1)
                : "";
        return at(line + 1)
                .error("This is not valid YAML (" + marked.getProblem() + begun
                        + "). Check the indentation, brackets and quotes, and that a space follows each colon.");
    }

    /** The record that a document describes. {@code what} names the document in an error, as in "a save". */
    public static <C extends Record> C bind(Class<C> type, Node document, String what) {
        return Binder.bind(type, document, what);
    }

    /** The document as keys and values, or an error if it is anything else. */
    public static Node.Mapping mapping(Node document, String what) {
        return Binder.mapping(document, what);
    }
}
