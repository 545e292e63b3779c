package dev.rollcall.classroom.internal.gradebook;

import dev.rollcall.classroom.internal.sites.Site;
import dev.rollcall.core.shared.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Canvas's gradebook, which has the columns Student and ID, and headings such as {@code Lab (4711)}. */
final class CanvasExport {
    private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(?<title>.*?)\\s*\\((?<id>\\d+)\\)");

    /** Canvas calculates these. The number in brackets after one is the name of a grading period. */
    private static final Pattern TOTAL = Pattern.compile("(?s).*(Current|Final|Override) (Score|Points|Grade).*");

    private CanvasExport() {}

    static Optional<Export> read(Sheet sheet) {
        int id = sheet.column("ID");
        int whole = sheet.column("Student");
        int last = sheet.column("LastName");
        if (id < 0 || (whole < 0 && last < 0)) {
            return Optional.empty();
        }
        List<Export.Row> students = sheet.rowsWith(id)
                .mapToObj(row -> new Export.Row(
                        row,
                        String.join(" ", sheet.cells(row, whole, sheet.column("FirstName"), last)),
                        sheet.cell(row, id),
                        sheet.cells(row, id, sheet.column("SIS User ID"), sheet.column("SIS Login ID"))))
                .toList();
        OptionalInt pointsRow = sheet.rowsWith(Math.max(whole, last))
                .filter(row -> sheet.cell(row, id).isEmpty()
                        && Words.same(sheet.cell(row, Math.max(whole, last)), "Points Possible"))
                .findFirst();
        List<Export.Column> assignments = new ArrayList<>();
        for (int column = 0; column < sheet.width(); column++) {
            String heading = sheet.heading(column);
            String points = pointsRow.isPresent() ? sheet.cell(pointsRow.getAsInt(), column) : "";
            Matcher parts = ASSIGNMENT.matcher(heading);
            if (TOTAL.matcher(heading).matches() || points.contains("read only")) {
                continue;
            }
            if (parts.matches()) {
                if (pointsRow.isEmpty()) {
                    requireNoOtherPoints(sheet, column, id);
                }
                assignments.add(new Export.Column(column, heading, parts.group("title"), parts.group("id"), points));
            } else if (WrittenNumber.is(points)) {
                // The teacher has added this column, and Canvas will make an assignment of it.
                assignments.add(new Export.Column(column, heading, heading, "", points));
            }
        }
        return Optional.of(new Export(Site.CANVAS, sheet, students, assignments));
    }

    /** If the row of points has lost its name, the marks would not be scaled. */
    private static void requireNoOtherPoints(Sheet sheet, int column, int id) {
        if (sheet.rowsWith(column)
                .anyMatch(row -> sheet.cell(row, id).isEmpty() && WrittenNumber.is(sheet.cell(row, column)))) {
            throw sheet.error("A row with no ID has a number under " + Words.quote(sheet.heading(column))
                    + ", but no row is called Points Possible. Export the gradebook again.");
        }
    }
}
