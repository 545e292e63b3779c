package dev.rollcall.classroom.internal.gradebook;

import dev.rollcall.classroom.internal.sites.Site;
import dev.rollcall.core.shared.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the grading worksheet of a Moodle assignment. Its headings are translated, so unless they are in English the columns are found by their order: identifier, name, perhaps more about the student, status, perhaps the group, grade, maximum grade, and so on.
 */
final class MoodleExport {
    /** Such as "Participant 71" or "Teilnehmer/in71". */
    private static final Pattern IDENTIFIER = Pattern.compile("\\P{Nd}+(\\d+)");

    /** With anonymous submissions there are no names, and the status is the second column. */
    private static final Pattern STATUS = Pattern.compile("(?iu)status|statut|estado|stato|estat");

    /** A part of a status that has a length of time and a word for "late", such as "2 days 3 hours late". */
    private static final Pattern LATE =
            Pattern.compile("(?iuU)\\d \\p{L}+ (late|später|zu spät|después|(te )?laat|tard)\\b|en retard de \\d");

    private MoodleExport() {}

    static Optional<Export> read(Sheet sheet) {
        int key = Math.max(0, sheet.column("Identifier"));
        List<Integer> rows = sheet.rowsWith(key)
                .boxed()
                .filter(row -> IDENTIFIER.matcher(sheet.cell(row, key)).matches())
                .toList();
        // If the first row under the headings is no student, then a title has been taken for the headings.
        boolean fits = !rows.isEmpty() && sheet.rowsWith(key).findFirst().orElseThrow() == rows.get(0);
        OptionalInt found = fits ? gradeColumn(sheet, rows) : OptionalInt.empty();
        if (found.isEmpty()) {
            return Optional.empty();
        }
        int grade = found.getAsInt();
        int maximum = sheet.column("Maximum grade") < 0 ? grade + 1 : sheet.column("Maximum grade");
        if (sheet.cell(rows.get(0), maximum).contains("\n")
                || sheet.heading(maximum).equals("Scale")) {
            throw sheet.error(
                    "This assignment is graded on a scale. In its settings in Moodle, set the type of grade to Point, and download the worksheet again.");
        }
        if (!isMaximum(sheet, maximum, rows)
                && rows.stream().anyMatch(row -> sheet.cell(row, maximum).matches("\\d\\S*"))) {
            throw sheet.error("The maximum grade, under " + Words.quote(sheet.heading(maximum))
                    + ", is not the same number in every row. Download the worksheet again.");
        }
        boolean hasNames =
                key == 0 && grade > 1 && !STATUS.matcher(sheet.heading(1)).matches();
        int name = sheet.column("Full name") < 0 && hasNames ? 1 : sheet.column("Full name");
        List<Export.Row> students = new ArrayList<>();
        for (int row : rows) {
            String identifier = sheet.cell(row, key);
            String id = IDENTIFIER.matcher(identifier).replaceFirst("$1");
            List<String> details = sheet.cells(
                    row,
                    IntStream.range(0, grade)
                            .filter(column -> column != key && column != name)
                            .toArray());
            List<String> keys = Stream.concat(
                            Stream.of(identifier, id), details.stream().filter(cell -> cell.matches("\\S+@\\S+")))
                    .toList();
            students.add(new Export.Row(
                    row,
                    sheet.cell(row, name),
                    id,
                    keys,
                    details,
                    details.stream().anyMatch(cell -> LATE.matcher(cell).find())));
        }
        String heading = sheet.heading(grade);
        Export.Column column = new Export.Column(
                grade, heading, heading, "", isMaximum(sheet, maximum, rows) ? sheet.cell(rows.get(0), maximum) : "");
        return Optional.of(new Export(Site.MOODLE, sheet, students, List.of(column)));
    }

    private static OptionalInt gradeColumn(Sheet sheet, List<Integer> rows) {
        List<IntPredicate> signs = List.of(
                column -> column == sheet.column("Grade") && sheet.column("Identifier") >= 0,
                column -> isNamedAgain(sheet, column),
                column -> isBeforeMaximum(sheet, column, rows));
        for (IntPredicate sign : signs) {
            int[] fitting = sheet.columns().filter(sign).toArray();
            if (fitting.length == 1) {
                return OptionalInt.of(fitting[0]);
            }
        }
        return OptionalInt.empty();
    }

    /** In most languages, the heading "Grade" comes again in the later heading "Last modified (grade)". */
    private static boolean isNamedAgain(Sheet sheet, int column) {
        String ending = "(" + Words.key(sheet.heading(column)) + ")";
        return sheet.columns()
                .skip(column + 1L)
                .anyMatch(later -> Words.key(sheet.heading(later)).endsWith(ending));
    }

    /** After the grade come the maximum, a yes or no that says whether it can be changed, and at least one time. */
    private static boolean isBeforeMaximum(Sheet sheet, int column, List<Integer> rows) {
        return column >= 2
                && column + 3 < sheet.width()
                && isMaximum(sheet, column + 1, rows)
                && rows.stream()
                        .allMatch(
                                row -> (sheet.cell(row, column).isEmpty() || WrittenNumber.is(sheet.cell(row, column)))
                                        && sheet.cell(row, column + 2).matches("\\D+"));
    }

    /** The maximum grade is the same number in every row. */
    private static boolean isMaximum(Sheet sheet, int column, List<Integer> rows) {
        String first = sheet.cell(rows.get(0), column);
        return WrittenNumber.is(first)
                && rows.stream().allMatch(row -> sheet.cell(row, column).equals(first));
    }
}
