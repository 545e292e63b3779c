package dev.rollcall.lab.shared;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.rollcall.core.shared.Words;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads and writes CSV. In the tables that Rollcall makes, a spreadsheet runs none of a user's text as a formula. */
public final class Csv implements AutoCloseable {
    private static final CsvFactory FACTORY = CsvFactory.builder()
            .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
            .disable(com.fasterxml.jackson.core.StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    // A spreadsheet that splits at semicolons or tabs also starts a cell after each of those.
    private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(?=[\\s\"]*[-+=@])");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

    private final CsvGenerator out;

    /** Writes rows as they come. Closing flushes the writer and leaves it open. */
    public Csv(Writer target) {
        try {
            out = FACTORY.createGenerator(target);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A whole table, headings first, for standard output. */
    public static String of(List<? extends List<?>> rows) {
        StringWriter text = new StringWriter();
        try (Csv csv = new Csv(text)) {
            rows.forEach(csv::row);
        }
        return text.toString();
    }

    /** A whole table for a file. It starts with a byte-order mark, which Excel needs to show accents correctly. */
    public static String forFile(List<? extends List<?>> rows) {
        return "\ufeff" + Words.printable(of(rows));
    }

    /** Gives the cells of a text, row by row. It throws if the quotes do not fit this separator. */
    public static void forEachRow(String text, char separator, Consumer<List<String>> rows) throws IOException {
        try (CsvParser in = FACTORY.createParser(new StringReader(text))) {
            in.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            List<String> row = new ArrayList<>();
            for (JsonToken token = in.nextToken(); token != null; token = in.nextToken()) {
                if (token.isScalarValue()) {
                    row.add(in.getText());
                } else if (token == JsonToken.END_ARRAY) {
                    rows.accept(row);
                    row = new ArrayList<>();
                }
            }
        }
    }

    /** The text from its headings on. Excel may name the separator in a line of its own, above them. */
    public static String fromHeadings(String text) {
        return text.replaceFirst("^(\"?sep=.\"?\\R)?([,;\\s]*\\R)?", "");
    }

    /** The comma, semicolon or tab: whichever is most often outside quotes in the first line. */
    public static char separatorOf(String table) {
        String unquoted = table.lines().findFirst().orElse("").replaceAll("\"[^\"]*\"", "");
        return Stream.of(',', ';', '\t')
                .max(Comparator.comparingLong(separator ->
                        unquoted.chars().filter(c -> c == separator).count()))
                .orElseThrow();
    }

    /** Writes cells exactly as they are, for a file that goes back to the program that it came from. */
    public static String unchanged(List<List<String>> rows, char separator, String lineEnd, boolean quoteAll) {
        StringWriter text = new StringWriter();
        try (CsvGenerator exact = FACTORY.createGenerator(text)) {
            exact.configure(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS, quoteAll);
            exact.setSchema(
                    CsvSchema.emptySchema().withColumnSeparator(separator).withLineSeparator(lineEnd));
            for (List<String> row : rows) {
                exact.writeArray(row.toArray(String[]::new), 0, row.size());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Cells are numbers, booleans or text. An empty {@code Optional} is an empty cell. */
    public void row(List<?> cells) {
        try {
            out.writeStartArray();
            for (Object cell : cells) {
                out.writeString(text(cell));
            }
            out.writeEndArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String text(Object cell) {
        if (cell instanceof Optional<?> optional) {
            return optional.map(Csv::text).orElse("");
        }
        String text = cell.toString();
        return cell instanceof Number || NUMBER.matcher(text).matches()
                ? text
                : FORMULA.matcher(text).replaceAll("$1'");
    }

    @Override
    public void close() {
        try {
            out.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
