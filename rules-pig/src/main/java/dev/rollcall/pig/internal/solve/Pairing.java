package dev.rollcall.pig.internal.solve;

import dev.rollcall.core.solve.Solution;
import dev.rollcall.core.solve.UnsolvableException;
import java.util.stream.IntStream;

/**
 * The chances of two fixed plans. A score falls only in a wipe, so the positions after a wipe are the only unknowns.
 * Given their values, one sweep from high scores to low works out every position, including those.
 */
final class Pairing {
    /** The error that rounding may add in one sweep. */
    static final double ROUNDING = 2e-15;

    /** Below this, a chance is so near the smallest double that it loses precision. */
    static final double RAREST = 1e-290;

    private static final double NEARLY_CERTAIN = 0.99;

    private final int goal;
    private final boolean wipes;
    private final Plan first;
    private final Plan second;

    // The worth of a position once a seat's turn has ended, by its rival's score and then its own.
    private final double[][] afterFirst;
    private final double[][] afterSecond;

    // The scores of each seat that are valued, highest first.
    private final int[] firstScores;
    private final int[] secondScores;

    /** A pairing that values every position. */
    Pairing(ThrowOdds odds, Plan first, Plan second) {
        this(odds, first, second, everyScore(odds.goal), everyScore(odds.goal));
    }

    /** A pairing that leaves out the scores that a seat cannot have, if each begins on one of these. */
    static Pairing from(ThrowOdds odds, Plan first, Plan second, int... starts) {
        return new Pairing(odds, first, second, first.scoresFrom(starts), second.scoresFrom(starts));
    }

    private static int[] everyScore(int goal) {
        return IntStream.range(0, goal).map(below -> goal - 1 - below).toArray();
    }

    private Pairing(ThrowOdds odds, Plan first, Plan second, int[] firstScores, int[] secondScores) {
        this.firstScores = firstScores;
        this.secondScores = secondScores;
        this.goal = odds.goal;
        this.wipes = odds.wipe > 0;
        this.first = first;
        this.second = second;
        afterFirst = new double[goal][goal];
        afterSecond = new double[goal][goal];
    }

    /** A first guess at the unknowns: the higher the rival's score, the worse the chances after a wipe. */
    static double[] guess(int goal) {
        double[] guess = new double[2 * goal];
        for (int score = 0; score < goal; score++) {
            guess[score] = 0.5 - 0.5 * score / goal;
            guess[goal + score] = 1 - guess[score];
        }
        return guess;
    }

    /**
     * The chances, with their error bounded. The error left by a sweep counts once for every wipe still to come.
     *
     * @throws UnsolvableException if too many wipes are expected
     */
    ScoreValues solve() {
        double count = wipes ? mostWipes() : 0;
        double unsettled = settle(guess(goal), Math.max(ROUNDING, Solution.TIE / (1 + count)));
        requireAccuracy((unsettled + ROUNDING) * count);
        return values();
    }

    /** Works out the first seat's chances from a guess, which is improved in place. Returns the remaining error. */
    double settle(double[] guess, double tolerance) {
        if (!wipes) {
            sweep(guess, 1, 0, 0);
            return 0;
        }
        return FixedPoint.solve(guess, x -> sweep(x, 1, 0, 0), x -> sweep(x, 0, 0, 0), tolerance);
    }

    /** The chances that {@link #settle} worked out. */
    ScoreValues values() {
        return ScoreValues.of(afterFirst, afterSecond);
    }

    /** A bound on the expected number of turns left, from any position. It overwrites the stored chances. */
    double mostTurns() {
        return most(1, 0);
    }

    static void requireAccuracy(double error) {
        if (Double.isNaN(error) || error > Solution.ACCURACY / 2) {
            throw new UnsolvableException("it all but never ends, so the chances cannot be pinned down");
        }
    }

    /**
     * A bound on the expected number of wipes left. One sweep finds the chance of at least one more wipe. If that is
     * nowhere above p, then at most p / (1 - p) wipes are expected. Near 1 this bound is too loose to be of use.
     */
    private double mostWipes() {
        sweep(new double[2 * goal], 0, 0, 1);
        double chance = largestValue();
        return chance < NEARLY_CERTAIN ? chance / (1 - chance) : most(0, 1);
    }

    /** A rough count is enough: if a sweep changes it by less than half an event, twice the count is a bound. */
    private double most(double perTurn, double perWipe) {
        double[] counts = new double[2 * goal];
        double unsettled = FixedPoint.solve(counts, x -> sweep(x, 0, perTurn, perWipe), x -> sweep(x, 0, 0, 0), 0.5);
        return unsettled <= 0.5 ? 2 * largestValue() : Double.POSITIVE_INFINITY;
    }

    private double largestValue() {
        double most = 0;
        for (int score = 0; score < goal; score++) {
            most = Math.max(
                    most, Math.max(FixedPoint.largest(afterFirst[score]), FixedPoint.largest(afterSecond[score])));
        }
        return most;
    }

    /**
     * Values the pairs of scores, highest first, with the given rewards for a first-seat win, a turn and a wipe.
     *
     * @param wiped the values after the first seat's wipe, by the second's score, and then with the seats swapped
     * @return the new values of {@code wiped} that this sweep found
     */
    private double[] sweep(double[] wiped, double perWin, double perTurn, double perWipe) {
        for (int i : firstScores) {
            for (int j : secondScores) {
                Turn one = first.turns[i][j];
                Turn two = second.turns[j][i];
                double leavingOne =
                        perTurn + one.win * perWin + one.wipe * (perWipe + wiped[j]) + one.banked(afterFirst[j]);
                double leavingTwo = perTurn + two.wipe * (perWipe + wiped[goal + i]) + two.banked(afterSecond[i]);
                // After a bust the other seat moves with the same scores, which gives two equations in two unknowns.
                double leaving = one.leave + one.stay * two.leave;
                if (leaving < RAREST) {
                    requireAccuracy(Double.POSITIVE_INFINITY);
                }
                double firstToMove = (leavingOne + one.stay * leavingTwo) / leaving;
                afterSecond[i][j] = firstToMove;
                afterFirst[j][i] = leavingTwo + two.stay * firstToMove;
            }
        }
        double[] found = new double[2 * goal];
        for (int score = 0; score < goal; score++) {
            found[score] = afterFirst[score][0];
            found[goal + score] = afterSecond[score][0];
        }
        return found;
    }
}
