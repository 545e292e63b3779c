package dev.rollcall.lab.internal.policy;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Documents;
import dev.rollcall.core.shared.PlayerFormat;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Csv;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/**
 * The file of a policy table, before it is matched to a game.
 *
 * @param name what messages call the file
 * @param text from the headings on
 * @param rowsAbove how many rows, such as a title, a spreadsheet shows above the headings
 */
record PolicyText(String name, String text, int rowsAbove, char separator, List<String> headings) {
    static final String PLAYS = "plays";
    private static final int MOST_MEGABYTES = 100;

    static PolicyText read(Path file) {
        String name = String.valueOf(file.getFileName());
        String whole = Documents.read(file, MOST_MEGABYTES, "a policy table");
        int linesAbove = PlayerFormat.lineOfHeadings(whole).orElseThrow(() -> noHeadings(name));
        String text = whole.replaceFirst("^([^\\r\\n]*(\\r\\n?|\\n)){" + linesAbove + "}", "");
        // Excel hides a first line that names the separator.
        int rowsAbove = whole.startsWith("sep=") || whole.startsWith("\"sep=") ? linesAbove - 1 : linesAbove;
        char separator = Csv.separatorOf(text);
        List<String> headings = new ArrayList<>();
        new PolicyText(name, text.lines().findFirst().orElse(""), rowsAbove, separator, List.of())
                .forEachLine(cells -> cells.forEach(cell -> headings.add(clean(cell))));
        PolicyText table = new PolicyText(name, text, rowsAbove, separator, List.copyOf(headings));
        if (table.column(PLAYS) < 0) {
            throw noHeadings(name);
        }
        if (text.lines().skip(1).allMatch(line -> line.matches("[,;\\s]*"))) {
            throw table.error("There are no rows under its headings.");
        }
        return table;
    }

    private static RollcallException noHeadings(String name) {
        return new RollcallException(name + ": It has no heading '" + PLAYS
                + "'. A policy table has a column for each part of the position, and one with that heading for the action. At most "
                + PlayerFormat.MOST_TITLE_ROWS + " rows may stand above the headings.");
    }

    /** The last column with this heading, or -1. A member of the view may have the same name, but it comes first. */
    int column(String heading) {
        return IntStream.range(0, headings.size())
                .filter(i -> Words.same(headings.get(i), heading))
                .max()
                .orElse(-1);
    }

    /** Gives each row that is not blank, with its number as a spreadsheet shows it. */
    void forEachRow(ObjIntConsumer<List<String>> rows) {
        int[] number = {rowsAbove};
        forEachLine(cells -> {
            if (++number[0] == rowsAbove + 1 || cells.stream().allMatch(String::isBlank)) {
                return;
            }
            if (cells.stream().skip(headings.size()).anyMatch(cell -> !cell.isBlank())) {
                throw error(
                        number[0],
                        "It has more cells than there are headings. Put quotation marks round a value that has '"
                                + separator + "' in it.");
            }
            cells.replaceAll(PolicyText::clean);
            while (cells.size() < headings.size()) {
                cells.add("");
            }
            rows.accept(cells, number[0]);
        });
    }

    private void forEachLine(Consumer<List<String>> lines) {
        try {
            Csv.forEachRow(text, separator, lines);
        } catch (IOException e) {
            throw new RollcallException(
                    name + ": A quotation mark is missing or out of place"
                            + (e instanceof JsonProcessingException broken && broken.getLocation() != null
                                    ? " at or before row "
                                            + (rowsAbove + broken.getLocation().getLineNr())
                                    : "")
                            + ".",
                    e);
        }
    }

    /** A cell without the spaces round it, and without the apostrophe that keeps a spreadsheet from taking it as a formula. */
    private static String clean(String cell) {
        String text = cell.replace('\u00a0', ' ').strip();
        return text.length() > 1 && text.charAt(0) == '\'' && "=+-@".indexOf(text.charAt(1)) >= 0
                ? text.substring(1)
                : text;
    }

    RollcallException error(String problem) {
        return new RollcallException(name + ": " + problem);
    }

    RollcallException error(int row, String problem) {
        return new RollcallException(name + ", row " + row + ": " + problem);
    }
}
