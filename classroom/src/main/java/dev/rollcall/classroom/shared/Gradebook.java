package dev.rollcall.classroom.shared;

import dev.rollcall.classroom.internal.gradebook.Export;
import dev.rollcall.classroom.internal.gradebook.MarkScale;
import dev.rollcall.classroom.internal.gradebook.RowMatches;
import dev.rollcall.classroom.internal.marking.Doubts;
import dev.rollcall.classroom.internal.sites.Account;
import dev.rollcall.classroom.internal.standings.TournamentMarks;
import dev.rollcall.core.shared.Words;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** The gradebook that {@code --gradebook} names, with the column to fill and the row of each submission. */
public final class Gradebook {
    public static final String FILE = "gradebook.csv";

    private static final BigDecimal PERCENT = BigDecimal.valueOf(100);

    /** Cells in which the site says that the assignment does not apply to a student. */
    private static final Pattern EXCUSED = Pattern.compile("(?i)EX|N/A|Excused|Exempt(ed)?");

    /**
     * A filled copy of the gradebook, and what the teacher must know before importing it.
     *
     * @param lists each list of students that is not empty, by its heading
     */
    public record Filled(String csv, String summary, Map<String, List<String>> lists) {}

    private record Score(BigDecimal value, boolean needsALook) {}

    private final Export export;
    private final Export.Column column;
    private final MarkScale scale;
    private final RowMatches matches;
    private final List<Submission> entries;

    /**
     * Reads and checks the gradebook, so that a problem is found before the long run. The submissions' authors get
     * their names from it.
     *
     * @param chosen the column that the teacher has named
     */
    public Gradebook(Path file, Optional<String> chosen, Submissions submissions) {
        export = Export.read(file);
        List<Account> accounts = submissions.entries().stream()
                .flatMap(entry -> entry.author().account().stream())
                .toList();
        if (!accounts.isEmpty() && accounts.get(0).site() != export.site()) {
            throw export.error("This gradebook is from " + export.site() + ", but the submissions are from "
                    + accounts.get(0).site() + ". Use the gradebook of the same course.");
        }
        column = export.column(
                chosen,
                accounts.stream()
                        .flatMap(account -> account.assignment().stream())
                        .findFirst());
        scale = new MarkScale(export, column);
        matches = new RowMatches(export, submissions.entries());
        if (matches.isEmpty()) {
            throw export.error("No submission matches a row of this gradebook. " + adviceOnNoMatch(accounts));
        }
        submissions.updateAuthors(matches::authorOf);
        entries = submissions.entries();
    }

    private String adviceOnNoMatch(List<Account> accounts) {
        if (accounts.isEmpty()) {
            return "Use the site's download with its file names unchanged, or name each file or folder after a student's id, username or whole name.";
        }
        return switch (export.site()) {
            case CANVAS ->
                "Check that both are from the same course. Anonymous submissions cannot be matched, so download them again once their names are shown.";
            case MOODLE ->
                "Download the worksheet from the same assignment as the submissions. The work of groups cannot be matched.";
            case BLACKBOARD -> "Check that both are from the same course, and that the assignment is not anonymous.";
            case BRIGHTSPACE ->
                "Check that both are from the same course, and export the gradebook with the columns Username, Last Name and First Name.";
        };
    }

    /** One sentence for the start of the run, so that the teacher can stop it if the wrong file was named. */
    public String plan() {
        long matched = entries.stream()
                .filter(entry -> matches.rowOf(entry).isPresent())
                .count();
        return "The marks will go in the column " + Words.quote(column.title()) + " of the " + export.site()
                + " gradebook, which has a row for " + Words.number(matched) + " of "
                + Words.count(entries.size(), "submission") + ".";
    }

    /** Fills in each student's total. */
    public Filled fill(MarkBook book) {
        Map<String, Score> scores = new HashMap<>();
        book.students().forEach(marks -> scores.put(marks.name(), new Score(marks.score(), marks.needsALook())));
        return fill(scores, book.students().get(0).outOf(), "");
    }

    /** Fills in how each entry compares with the computer, because that does not depend on who else entered. */
    public Filled fill(TournamentResults results) {
        TournamentMarks marks = new TournamentMarks(results);
        Map<String, Score> scores = new HashMap<>();
        results.forfeits()
                .forEach(out -> scores.put(
                        out.entrant().name(),
                        new Score(
                                BigDecimal.ZERO,
                                out.entrant() instanceof Entrant.Submitted entry
                                        && Doubts.about(entry.submission(), out.forfeit())
                                                .isPresent())));
        results.standings()
                .forEach(placing -> scores.put(
                        placing.name(),
                        new Score(BigDecimal.valueOf(marks.share(placing)).multiply(PERCENT), false)));
        return fill(scores, PERCENT, marks.meaning());
    }

    private Filled fill(Map<String, Score> scores, BigDecimal outOf, String meaning) {
        Map<Export.Row, String> cells = new HashMap<>();
        List<String> left = new ArrayList<>();
        List<String> replaced = new ArrayList<>();
        for (Submission entry : entries) {
            Score score = Objects.requireNonNull(scores.get(entry.name()));
            BigDecimal mark = scale.scale(score.value(), outOf);
            Optional<Export.Row> found = matches.rowOf(entry);
            if (found.isEmpty()) {
                left.add(entry.origin() + ": " + matches.whyNoRow(entry)
                        + (score.needsALook() ? ", and it needs a look." : ". Its mark is " + mark + "."));
                continue;
            }
            Export.Row row = found.get();
            String old = export.cell(row, column);
            if (score.needsALook()) {
                left.add(row + ": the work needs a look, so its mark is not final.");
            } else if (EXCUSED.matcher(old).matches()) {
                left.add(row + ": the cell says " + old + ". The mark would be " + mark + ".");
            } else {
                cells.put(row, scale.write(mark));
                if (MarkScale.differs(old, mark)) {
                    replaced.add(row + ": " + old + " becomes " + scale.write(mark) + ".");
                }
            }
        }
        Map<String, List<String>> lists = new LinkedHashMap<>();
        lists.put("Not put in the gradebook, so enter these yourself", left);
        lists.put(
                "Handed in nothing, so their cells are unchanged",
                matches.withoutSubmission().stream().map(Export.Row::toString).toList());
        lists.put("Marks that replace a different one", replaced);
        lists.values().removeIf(List::isEmpty);
        String summary = "The column " + Words.quote(column.title()) + " of the " + export.site() + " gradebook has "
                + Words.count(cells.size(), "mark") + " from this run. " + meaning + scale.describe(outOf);
        return new Filled(export.filled(column, cells), summary, lists);
    }
}
