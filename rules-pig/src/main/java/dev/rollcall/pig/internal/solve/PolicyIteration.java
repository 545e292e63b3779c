package dev.rollcall.pig.internal.solve;

import dev.rollcall.core.Progress;
import dev.rollcall.core.solve.Solution;
import org.jspecify.annotations.Nullable;

/**
 * Finds best play for one seat or both, by policy iteration: value the present plans exactly, play each turn as well as
 * those values allow, and repeat until that gains nothing. It takes about ten rounds, where sweeping takes hundreds.
 */
final class PolicyIteration {
    private static final String TASK = "Solving";
    private static final double SETTLED = 1e-14;

    /** Improving both seats at once is fast but can cycle. After this many rounds, the second seat converges first. */
    private static final int ROUNDS_TOGETHER = 25;

    private static final int MOST_ROUNDS = 200;

    private final ThrowOdds odds;
    private final Progress progress;
    private final double[] wiped;
    private double shown;

    PolicyIteration(ThrowOdds odds, Progress progress) {
        this.odds = odds;
        this.progress = progress;
        this.wiped = Pairing.guess(odds.goal);
    }

    /** A seat with no plan plays its best. */
    ScoreValues solve(@Nullable Plan fixedFirst, @Nullable Plan fixedSecond) {
        progress.report(TASK, 0);
        boolean both = fixedFirst == null && fixedSecond == null;
        ScoreValues values = ScoreValues.byLead(odds.goal);
        Plan first = fixedFirst != null ? fixedFirst : improved(values, 0).plan();
        Plan second = fixedSecond != null
                ? fixedSecond
                : both ? first : improved(values, 1).plan();
        double gain = 1;
        for (int round = 1; ; round++) {
            Pairing pairing = new Pairing(odds, first, second);
            double tolerance = round > ROUNDS_TOGETHER ? 0 : gain * gain * 1e-4;
            double unsettled = pairing.settle(wiped, Math.max(Pairing.ROUNDING, tolerance));
            if (!(unsettled <= Math.max(tolerance, Solution.TIE))) {
                Pairing.requireAccuracy(Double.POSITIVE_INFINITY);
            }
            values = pairing.values();
            double before = gain;
            gain = 0;
            if (fixedSecond == null) {
                Better better = improved(values, 1);
                second = better.plan();
                gain = better.gain();
            }
            if (both && round <= ROUNDS_TOGETHER) {
                // The game is the same from either seat, so one plan serves both.
                first = second;
            } else if (fixedFirst == null && isSettled(gain, before)) {
                Better better = improved(values, 0);
                first = better.plan();
                gain = Math.max(gain, better.gain());
            }
            if (isSettled(gain, before) || round == MOST_ROUNDS) {
                // The error bound is what one turn could still gain, times the number of turns to come.
                Pairing.requireAccuracy((Math.max(gain, unsettled) + Pairing.ROUNDING) * pairing.mostTurns());
                progress.report(TASK, 1);
                return values;
            }
            shown = Math.max(shown, Math.max(round / (round + 6.0), Math.log(gain) / Math.log(SETTLED)));
            progress.report(TASK, Math.min(shown, 0.99));
        }
    }

    /** A gain that is tiny and has stopped falling is only rounding. */
    private static boolean isSettled(double gain, double before) {
        return gain <= SETTLED || (gain <= Solution.TIE && gain > before / 2);
    }

    private record Better(Plan plan, double gain) {}

    private Better improved(ScoreValues values, int seat) {
        BestTurns turns = new BestTurns(odds, values, seat);
        Plan plan = new Plan(odds, turns);
        return new Better(plan, turns.gain());
    }
}
