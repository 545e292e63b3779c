package dev.rollcall.classroom.shared;

import dev.rollcall.classroom.internal.marking.Remedies;
import dev.rollcall.sandbox.shared.Forfeit;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a scenario went.
 *
 * @param where the step that it stopped at, with its file and line; empty if it stopped at none
 * @param why what went wrong
 * @param notes what its steps measured on the way
 * @param printed what the student's code printed in this scenario, if it did not pass
 * @param asked whether it used the player that is being marked
 */
public record Verdict(
        RubricScenario scenario,
        Outcome outcome,
        String where,
        String why,
        List<String> notes,
        String printed,
        boolean asked) {
    /** Begins each line of {@link #account} that the student's code wrote, so that it cannot pass for Rollcall's. */
    static final String PRINTED_LINE = "| ";

    public enum Outcome {
        PASSED,
        /** What it expects did not happen. */
        FAILED,
        /** Rollcall cannot tell whether the work is right, so the teacher must decide. It earns no points until then. */
        NEEDS_A_LOOK,
        /** The scenario itself is at fault, so it says nothing about a player. */
        MISWRITTEN,
        /** A plug-in that runs in this JVM, such as the game, has failed. */
        SPOILT,
        /** The player that is being marked cannot be run, or failed while it was running. */
        FORFEITED
    }

    public boolean passed() {
        return outcome == Outcome.PASSED;
    }

    /** Whether it says nothing about the player that is being marked. */
    public boolean isVoid() {
        return outcome == Outcome.MISWRITTEN || outcome == Outcome.SPOILT;
    }

    public BigDecimal score() {
        return passed() ? scenario.points() : BigDecimal.ZERO;
    }

    /** The notes, the step, the reason and any help for the student, on as many lines as they need. */
    public String account() {
        // A hint is about the scenario's rule, which code that does not compile has not broken.
        boolean isWrong = outcome == Outcome.FAILED
                || (outcome == Outcome.FORFEITED && !why.startsWith(Forfeit.Cause.COMPILE_ERROR.words()));
        return Stream.of(
                        notes,
                        List.of(where, why),
                        isVoid() ? List.<String>of() : Remedies.forText(why),
                        scenario.hint().filter(hint -> isWrong && !why.isEmpty()).map(hint -> "Hint: " + hint).stream()
                                .toList(),
                        List.of(quoted(printed)))
                .flatMap(List::stream)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    /** What the student's code printed, under a heading. It is empty if the code printed nothing. */
    static String quoted(String printed) {
        return printed.isBlank()
                ? ""
                : "What it printed:\n" + printed.stripTrailing().replaceAll("(?m)^", PRINTED_LINE);
    }

    Verdict withPrinted(String text) {
        return new Verdict(scenario, outcome, where, why, notes, text, asked);
    }
}
