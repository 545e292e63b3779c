package dev.rollcall.classroom.shared;

import dev.rollcall.classroom.internal.marking.Remedies;
import dev.rollcall.core.shared.SkippedFile;
import dev.rollcall.sandbox.shared.Forfeit;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * How one player did on every scenario.
 *
 * @param name empty if no player is being marked
 * @param leftOut the files of the submission that do not compile, and that it was marked without
 * @param doubt why the work of a student in a class may deserve more than its verdicts give, as a sentence
 */
public record Marks(
        String name,
        List<Verdict> verdicts,
        Optional<Breakdown> breakdown,
        List<SkippedFile> leftOut,
        Optional<String> doubt) {
    public Marks(String name, List<Verdict> verdicts, Optional<Breakdown> breakdown, List<SkippedFile> leftOut) {
        this(name, verdicts, breakdown, leftOut, Optional.empty());
    }

    /** Why a player gets no points, and the scenario in which that happened. */
    public record Breakdown(Forfeit forfeit, Optional<RubricScenario> scenario) {
        /** The full explanation, for the teacher or for whoever runs the rubric. */
        public String inFull() {
            return (forfeit.details().equals(forfeit.what()) ? forfeit.reason() : forfeit.getMessage())
                    + Remedies.forText(forfeit.getMessage()).stream()
                            .map(remedy -> "\n" + remedy)
                            .collect(Collectors.joining())
                    + scenario.map(where -> "\nThis was in the scenario: " + where.name())
                            .orElse("");
        }

        /** Leaves out the details for a hidden scenario, because a position or an error message could reveal it. */
        public String forTheStudent() {
            return scenario.filter(where -> where.hidden()).isPresent()
                    ? forfeit.cause().words() + ", in a hidden scenario"
                            + "\nTo look for the fault, run: rollcall check YourPlayer.java"
                    : inFull();
        }
    }

    public static Marks forfeited(
            String name, List<RubricScenario> scenarios, Forfeit forfeit, Optional<RubricScenario> where) {
        return new Marks(
                name,
                scenarios.stream()
                        .map(scenario -> new Verdict(scenario, Verdict.Outcome.FORFEITED, "", "", List.of(), "", true))
                        .toList(),
                Optional.of(new Breakdown(forfeit, where)),
                List.of());
    }

    public Marks without(List<SkippedFile> files) {
        return new Marks(name, verdicts, breakdown, List.copyOf(files), doubt);
    }

    Marks withDoubt(Optional<String> reason) {
        return new Marks(name, verdicts, breakdown, leftOut, reason);
    }

    /** The message of each forfeit, whether it cost all the points or those of one scenario. */
    public List<String> faults() {
        return breakdown
                .map(broken -> List.of(String.valueOf(broken.forfeit().getMessage())))
                .orElseGet(() -> verdicts.stream()
                        .filter(verdict -> verdict.outcome() == Verdict.Outcome.FORFEITED)
                        .map(Verdict::why)
                        .toList());
    }

    /** Whether any scenario used the player. */
    public boolean asked() {
        return verdicts.stream().anyMatch(Verdict::asked);
    }

    /** A line for the student about each file that was left out. */
    List<String> remarks() {
        return leftOut.stream().map(file -> "Left out " + file + ".").toList();
    }

    public BigDecimal score() {
        return sum(verdicts, Verdict::score);
    }

    public BigDecimal outOf() {
        return sum(verdicts, verdict -> verdict.scenario().points());
    }

    /** Whether the score is not final, because there is a doubt or Rollcall could not judge some scenario. */
    public boolean needsALook() {
        return doubt.isPresent()
                || verdicts.stream().anyMatch(verdict -> verdict.outcome() == Verdict.Outcome.NEEDS_A_LOOK);
    }

    public long passed() {
        return verdicts.stream().filter(Verdict::passed).count();
    }

    /** The first scenario that could not judge the player. If there is one, the marks must not be given out. */
    public Optional<Verdict> firstVoid() {
        return verdicts.stream().filter(Verdict::isVoid).findFirst();
    }

    /** The same marks for only some of the scenarios. */
    Marks only(Predicate<Verdict> which) {
        return new Marks(name, verdicts.stream().filter(which).toList(), breakdown, leftOut, doubt);
    }

    private static BigDecimal sum(List<Verdict> verdicts, Function<Verdict, BigDecimal> part) {
        return plain(verdicts.stream().map(part).reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    /** The number as it is best printed: 2.5 for 2.50, and 10 for 10.0. */
    public static BigDecimal plain(BigDecimal number) {
        return new BigDecimal(number.stripTrailingZeros().toPlainString());
    }
}
