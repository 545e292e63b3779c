package dev.rollcall.classroom.shared;

import dev.rollcall.core.shared.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Marks in words, for a terminal or for a student's feedback file. */
public final class Feedback {
    /** The kind of a line, which decides its colour on a terminal. */
    public enum Kind {
        PLAIN,
        HEADING,
        PASSED,
        FAILED,
        NEEDS_A_LOOK,
        TOTAL
    }

    public record Row(Kind kind, String text) {}

    private static final int WIDTH = 80;
    private static final String INDENT = "        ";

    private final Marks marks;
    /** The notes that every scenario has. They are shown once, at the end. */
    private final List<String> everywhere;

    private final List<Row> lines = new ArrayList<>();
    /** The long reasons that have been shown. One fault may fail many scenarios, and is told only once. */
    private final Set<String> reasons = new HashSet<>();

    private Feedback(Marks marks) {
        this.marks = marks;
        this.everywhere = marks.verdicts().size() < 2
                ? List.of()
                : marks.verdicts().get(0).notes().stream()
                        .filter(note -> marks.verdicts().stream()
                                .allMatch(verdict -> verdict.notes().contains(note)))
                        .toList();
    }

    /** Every scenario, the hidden ones too: whoever runs a rubric can read it anyway. */
    public static List<Row> inFull(Marks marks) {
        Feedback feedback = new Feedback(marks);
        marks.breakdown()
                .ifPresentOrElse(
                        broken -> feedback.broken(marks.name(), broken.inFull()), () -> feedback.scenarios(marks));
        return feedback.total();
    }

    /** A line for each feature, and only the scenarios that did not pass. */
    public static List<Row> inBrief(Marks marks) {
        if (marks.breakdown().isPresent()) {
            return inFull(marks);
        }
        Feedback feedback = new Feedback(marks);
        byFeature(marks).forEach((feature, verdicts) -> {
            boolean passed = verdicts.stream().allMatch(Verdict::passed);
            feedback.add(
                    passed ? Kind.PASSED : Kind.FAILED,
                    (passed ? "  pass  " : "  FAIL  ") + feature + " (" + Words.count(verdicts.size(), "scenario")
                            + ")");
            verdicts.stream().filter(verdict -> !verdict.passed()).forEach(feedback::scenario);
        });
        return feedback.total();
    }

    /** Hidden scenarios count toward the mark, but only their sum is shown. */
    static String forTheStudent(Marks marks, String student) {
        Feedback feedback = new Feedback(marks);
        feedback.add(Kind.PLAIN, "Feedback for " + student + "\n");
        marks.remarks().forEach(remark -> feedback.add(Kind.PLAIN, remark + "\n"));
        Marks hidden = marks.only(verdict -> verdict.scenario().hidden());
        if (marks.breakdown().isPresent()) {
            feedback.broken(student, marks.breakdown().get().forTheStudent());
        } else {
            feedback.scenarios(marks.only(verdict -> !verdict.scenario().hidden()));
            if (!hidden.verdicts().isEmpty()) {
                feedback.add(
                        Kind.PLAIN,
                        "\n" + Words.count(hidden.verdicts().size(), "hidden scenario") + ": " + points(hidden));
            }
        }
        return Words.printable(
                feedback.total().stream().map(line -> line.text() + "\n").collect(Collectors.joining()));
    }

    private static Map<String, List<Verdict>> byFeature(Marks marks) {
        return marks.verdicts().stream()
                .collect(Collectors.groupingBy(
                        verdict -> verdict.scenario().feature(), LinkedHashMap::new, Collectors.toList()));
    }

    private void scenarios(Marks shown) {
        byFeature(shown).forEach((feature, verdicts) -> {
            add(Kind.HEADING, (lines.size() > 1 ? "\n" : "") + feature);
            verdicts.forEach(this::scenario);
        });
        if (isMarked() && !shown.verdicts().isEmpty()) {
            everywhere.forEach(note -> Words.wrap("  " + note, WIDTH).forEach(line -> add(Kind.PLAIN, line)));
        }
    }

    private void scenario(Verdict verdict) {
        RubricScenario scenario = verdict.scenario();
        boolean unclear = verdict.outcome() == Verdict.Outcome.NEEDS_A_LOOK;
        add(
                verdict.passed() ? Kind.PASSED : unclear ? Kind.NEEDS_A_LOOK : Kind.FAILED,
                (verdict.passed() ? "  pass  " : unclear ? "  LOOK  " : verdict.isVoid() ? "  ERROR " : "  FAIL  ")
                        + verdict.scenario().name()
                        + (isMarked()
                                ? " (" + verdict.score() + "/" + scenario.points()
                                        + (scenario.hidden() ? ", hidden)" : ")")
                                : ""));
        boolean isRepeat = isMarked()
                && (verdict.outcome() == Verdict.Outcome.FORFEITED
                        || !verdict.printed().isEmpty())
                && !reasons.add(verdict.why() + verdict.printed());
        (isRepeat ? "The reason is the same as above." : verdict.account())
                .lines()
                .filter(line -> !isMarked() || !everywhere.contains(line))
                .flatMap(line -> line.startsWith(Verdict.PRINTED_LINE)
                        ? Stream.of(INDENT + line)
                        : Words.wrap(INDENT + line, WIDTH).stream())
                .forEach(line -> add(Kind.PLAIN, line));
    }

    private void broken(String name, String reason) {
        add(
                Kind.FAILED,
                marks.doubt().isPresent()
                        ? "This work could not be marked."
                        : name + " forfeits, and so gets no points.");
        add(Kind.PLAIN, reason);
    }

    private List<Row> total() {
        add(
                Kind.TOTAL,
                "\n" + Words.number(marks.passed()) + " of "
                        + Words.count(marks.verdicts().size(), "scenario") + " passed."
                        + (isMarked() && marks.firstVoid().isEmpty() ? " Mark: " + points(marks) : ""));
        if (marks.needsALook()) {
            Words.wrap("This mark is not final. " + whyNotFinal(), WIDTH).forEach(line -> add(Kind.NEEDS_A_LOOK, line));
        }
        return List.copyOf(lines);
    }

    private String whyNotFinal() {
        Marks unclear = marks.only(verdict -> verdict.outcome() == Verdict.Outcome.NEEDS_A_LOOK);
        return marks.doubt()
                .map(doubt -> doubt + " The work needs a look from the teacher.")
                .orElseGet(() -> "Rollcall could not judge "
                        + Words.count(unclear.verdicts().size(), "scenario") + ", worth " + unclear.outOf()
                        + " in all, so the work needs a look from the teacher.");
    }

    private static String points(Marks marks) {
        return marks.score() + " out of " + marks.outOf() + ".";
    }

    private boolean isMarked() {
        return !marks.name().isEmpty();
    }

    private void add(Kind kind, String text) {
        lines.add(new Row(kind, text));
    }
}
