package dev.rollcall.classroom.internal.gradebook;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Documents;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Csv;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The cells of a gradebook file.
 *
 * @param rows the headings are row 0
 * @param hasByteOrderMark whether the file began with one
 */
record Sheet(Path file, List<List<String>> rows, char separator, String lineEnd, boolean hasByteOrderMark) {
    static final int MOST_MEGABYTES = 20;

    static Sheet read(Path file) {
        byte[] bytes;
        String text;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
            if (bytes.length > MOST_MEGABYTES << 20) {
                throw error(file, "This is larger than " + MOST_MEGABYTES + " MB, the limit for a gradebook.");
            }
            text = decode(file, bytes);
        } catch (IOException e) {
            throw new RollcallException(file + " cannot be read: " + Words.reason(e) + ".", e);
        }
        String table = Csv.fromHeadings(text);
        char separator = Csv.separatorOf(table);
        List<List<String>> rows = cells(file, table, separator);
        boolean marked = bytes.length > 0 && Set.of(0xef, 0xfe, 0xff).contains(bytes[0] & 0xff);
        return new Sheet(file, rows, separator, table.contains("\r\n") ? "\r\n" : "\n", marked);
    }

    private static String decode(Path file, byte[] bytes) throws IOException {
        try {
            return Documents.decode(bytes, file.toString());
        } catch (RollcallException notText) {
            throw new RollcallException(
                    file
                            + ": This is not CSV text in UTF-8. Use the file just as the site exported it, or save it in your spreadsheet with the type \"CSV UTF-8\".",
                    notText);
        }
    }

    private static List<List<String>> cells(Path file, String table, char separator) {
        List<List<String>> rows = new ArrayList<>();
        try {
            Csv.forEachRow(table, separator, row -> {
                if (row.size() > 1 || !String.join("", row).isBlank()) {
                    // Most cells repeat a few marks, so a large gradebook fits in memory if equal cells are one object.
                    rows.add(row.stream().map(String::intern).toList());
                }
            });
        } catch (IOException e) {
            String where = e instanceof JsonProcessingException broken && broken.getLocation() != null
                    ? " at or before line " + broken.getLocation().getLineNr()
                    : "";
            throw new RollcallException(
                    file + ": A quotation mark is missing or out of place" + where + ". Export the gradebook again.",
                    e);
        }
        if (rows.isEmpty()) {
            throw error(file, "There is nothing in this file.");
        }
        return rows;
    }

    private static RollcallException error(Path file, String problem) {
        return new RollcallException(file + ": " + problem);
    }

    RollcallException error(String problem) {
        return error(file, problem);
    }

    /** Throws if a row has more cells than there are headings, because its mark would go in the wrong column. */
    void requireStraightRows() {
        for (List<String> row : rows) {
            if (row.stream().skip(width()).anyMatch(cell -> !cell.isBlank())) {
                throw error("The row that begins " + Words.quote(row.get(0))
                        + " has more cells than there are headings. Export the gradebook again.");
            }
        }
    }

    int width() {
        return rows.get(0).size();
    }

    /** A cell without the spaces around it. It is empty if the row is too short, or if the column is -1. */
    String cell(int row, int column) {
        List<String> cells = rows.get(row);
        return column >= 0 && column < cells.size()
                ? cells.get(column).replace('\u00a0', ' ').strip()
                : "";
    }

    String heading(int column) {
        return cell(0, column);
    }

    IntStream columns() {
        return IntStream.range(0, width());
    }

    /** The column with this heading, or -1. */
    int column(String heading) {
        return columns()
                .filter(column -> Words.same(heading(column), heading))
                .findFirst()
                .orElse(-1);
    }

    /** The rows under the headings that have something in this column. */
    IntStream rowsWith(int column) {
        return IntStream.range(1, rows.size()).filter(row -> !cell(row, column).isEmpty());
    }

    /** The cells of a row in these columns, leaving out the empty ones. */
    List<String> cells(int row, int... columns) {
        return IntStream.of(columns)
                .mapToObj(column -> cell(row, column))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    /** A copy of the rows, with new text in one column of some of them. */
    List<List<String>> with(int column, Map<Integer, String> byRow) {
        List<List<String>> copy = new ArrayList<>(rows);
        byRow.forEach((row, text) -> {
            List<String> cells = new ArrayList<>(rows.get(row));
            while (cells.size() < width()) {
                cells.add("");
            }
            cells.set(column, text);
            copy.set(row, cells);
        });
        return copy;
    }
}
