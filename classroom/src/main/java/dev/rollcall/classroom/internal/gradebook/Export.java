package dev.rollcall.classroom.internal.gradebook;

import dev.rollcall.classroom.internal.sites.Site;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Csv;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A site's gradebook: its students, and the columns that can take a mark. */
public record Export(Site site, Sheet sheet, List<Row> students, List<Column> assignments) {
    private static final List<Function<Sheet, Optional<Export>>> READERS =
            List.of(CanvasExport::read, BlackboardExport::read, BrightspaceExport::read, MoodleExport::read);

    /**
     * One student.
     *
     * @param index the row of the sheet
     * @param name empty if the gradebook has no names
     * @param id what the site knows the row by
     * @param keys the id, and any other cell that is this student's alone, such as a username
     * @param details the cells in which Moodle says more about the student, such as the name of a group
     */
    public record Row(int index, String name, String id, List<String> keys, List<String> details, boolean late) {
        Row(int index, String name, String id, List<String> keys) {
            this(index, name, id, keys, List.of(), false);
        }

        public Row {
            name = Words.printable(name).replaceAll("\\s+", " ");
        }

        @Override
        public String toString() {
            return name.isEmpty() ? id : name + " (" + id + ")";
        }
    }

    /**
     * One assignment.
     *
     * @param title the heading without what the site adds to it
     * @param id the site's number for it, or else empty
     * @param points its points possible as they are written, or else empty
     */
    public record Column(int index, String heading, String title, String id, String points) {}

    /** Reads the file, and throws unless it is the export of one of the sites. */
    public static Export read(Path file) {
        Sheet sheet = Sheet.read(file);
        Export export = READERS.stream()
                .flatMap(reader -> reader.apply(sheet).stream())
                .findFirst()
                .orElseThrow(
                        () -> sheet.error(
                                "The first row, "
                                        + Words.quote(
                                                String.join(", ", sheet.rows().get(0)))
                                        + ", does not hold the headings of a gradebook. Use the gradebook that Canvas, Blackboard or Brightspace exports, or the grading worksheet of a Moodle assignment, with nothing above its headings."));
        sheet.requireStraightRows();
        if (export.students().isEmpty()) {
            throw sheet.error("This gradebook has no students.");
        }
        return export;
    }

    public RollcallException error(String problem) {
        return sheet.error(problem);
    }

    /**
     * The column to fill. It throws if there is any doubt.
     *
     * @param chosen the heading, title or number that the teacher gave
     * @param downloaded the title that the download's file names give
     */
    public Column column(Optional<String> chosen, Optional<String> downloaded) {
        if (assignments.isEmpty()) {
            throw error("No column of this gradebook takes a mark in points. Make the assignment in " + site
                    + ", and export the gradebook again with its column.");
        }
        List<Column> fitting = chosen.map(this::named)
                .or(() -> downloaded.map(this::titledInFileName).filter(found -> found.size() == 1))
                .orElse(assignments);
        if (fitting.size() == 1) {
            return fitting.get(0);
        }
        List<Column> choices = fitting.isEmpty() ? assignments : fitting;
        String problem = chosen.map(
                        text -> (fitting.isEmpty() ? "No column that takes a mark is" : "Several columns are")
                                + " called " + Words.quote(text))
                .orElse("Several columns could take the marks");
        throw error(problem + ". Choose one with --column and its title or its whole heading:"
                + choices.stream().map(column -> "\n  " + column.heading()).collect(Collectors.joining()));
    }

    private List<Column> named(String text) {
        List<Column> exact = assignments.stream()
                .filter(column -> column.heading().equals(text.strip()))
                .toList();
        return exact.isEmpty()
                ? assignments.stream()
                        .filter(column -> Stream.of(column.heading(), column.title(), column.id())
                                .anyMatch(name -> !name.isEmpty() && Words.same(name, text)))
                        .toList()
                : exact;
    }

    /** A file name cannot hold every character that a title can, so only letters and digits are compared. */
    private List<Column> titledInFileName(String title) {
        return assignments.stream()
                .filter(column -> NameWords.joined(column.title()).equals(NameWords.joined(title)))
                .toList();
    }

    /** What a student's cell holds now. */
    public String cell(Row row, Column column) {
        return sheet.cell(row.index(), column.index());
    }

    /** The whole gradebook with new text in some cells, in the form that the site imports. */
    public String filled(Column column, Map<Row, String> cells) {
        Map<Integer, String> byRow = new HashMap<>();
        cells.forEach((row, text) -> byRow.put(row.index(), text));
        // Canvas alone writes and reads semicolons. For another site they come from a spreadsheet.
        char separator = site == Site.CANVAS && sheet.separator() == ';' ? ';' : ',';
        return (sheet.hasByteOrderMark() ? "\ufeff" : "")
                + Csv.unchanged(sheet.with(column.index(), byRow), separator, sheet.lineEnd(), site == Site.BLACKBOARD);
    }
}
