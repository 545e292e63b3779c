package dev.rollcall.pig.internal.solve;

import dev.rollcall.core.Progress;
import dev.rollcall.core.solve.Solution;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * One seat's chance to win as each turn opens, in a game of any number of seats whose turns are fixed. The method is
 * that of {@link Pairing}: the positions after a wipe are the only unknowns, and one sweep from high scores to low works
 * out the rest. Positions within a turn are not stored. An instance is not thread-safe while it is being worked out.
 */
final class ManySeatValues {
    static final String TASK = "Solving";

    /** How a seat's turn ends from a combination of scores, which is given both as its number and as an array. */
    @FunctionalInterface
    interface TurnTable {
        Turn turn(int seat, int number, int[] scores);
    }

    /** What a sweep counts: a win for the valued seat, each turn, and each wipe. */
    private record Rewards(double perWin, double perTurn, double perWipe) {}

    private static final Rewards WINS = new Rewards(1, 0, 0);
    private static final Rewards NONE = new Rewards(0, 0, 0);

    final ScoreGrid grid;

    private final boolean wipes;
    private final TurnTable table;
    private final int valued;
    private final Progress progress;

    /** By the seat to move, and then by the number of the scores. */
    private final double[][] opening;

    /** The values after each seat's wipe, by the other seats' scores. Each seat's part begins at its {@link #starts}. */
    private final double[] wiped;

    private final int[] starts;
    private final int[] scores;
    private final double[] leaving;
    private final double[] staying;
    private int sweeps;

    ManySeatValues(ThrowOdds odds, ScoreGrid grid, TurnTable table, int valued, Progress progress) {
        this.grid = grid;
        this.wipes = odds.wipe > 0;
        this.table = table;
        this.valued = valued;
        this.progress = progress;
        opening = new double[grid.seats][grid.size];
        starts = new int[grid.seats + 1];
        for (int seat = 0; wipes && seat < grid.seats; seat++) {
            starts[seat + 1] = starts[seat] + grid.sizeWithout(seat);
        }
        wiped = new double[starts[grid.seats]];
        Arrays.fill(wiped, 1.0 / grid.seats);
        scores = new int[grid.seats];
        leaving = new double[grid.seats];
        staying = new double[grid.seats];
    }

    /** The valued seat's chance as a seat's turn opens. */
    double opening(int seat, int number) {
        return opening[seat][number];
    }

    /** The valued seat's chance once a seat's turn has changed its score. */
    double after(int seat, int number, int from, int to) {
        return opening[(seat + 1) % grid.seats][number - grid.offset(seat, from) + grid.offset(seat, to)];
    }

    /** The same after a wipe, as far as it is known during a sweep. */
    double afterWipe(int seat, int number) {
        return wipes ? wiped[starts[seat] + grid.without(seat, number)] : 0;
    }

    /** Works out the chances, with their error bounded. The error of a sweep counts once for every wipe to come. */
    ManySeatValues solve() {
        double count = wipes ? most(new Rewards(0, 0, 1)) : 0;
        double unsettled = settle(Math.max(Pairing.ROUNDING, 10 * Solution.TIE / (1 + count)));
        Pairing.requireAccuracy((unsettled + Pairing.ROUNDING) * count);
        return this;
    }

    /** Works out the chances until a sweep changes none by more than the tolerance. Returns the remaining change. */
    double settle(double tolerance) {
        return FixedPoint.solve(wiped, x -> sweep(x, WINS), x -> sweep(x, NONE), tolerance);
    }

    /** A bound on the expected number of turns left, from any position. It overwrites the stored chances. */
    double mostTurns() {
        return most(new Rewards(0, 1, 0));
    }

    /** A rough count is enough: if a sweep changes it by less than half an event, twice the count is a bound. */
    private double most(Rewards counted) {
        double unsettled = FixedPoint.solve(new double[wiped.length], x -> sweep(x, counted), x -> sweep(x, NONE), 0.5);
        double largest =
                Arrays.stream(opening).mapToDouble(FixedPoint::largest).max().orElseThrow();
        return unsettled <= 0.5 ? 2 * largest : Double.POSITIVE_INFINITY;
    }

    /** Visits each combination of scores, after all those that a bank can lead to. */
    void visit(IntConsumer visitor) {
        sweeps++;
        progress.report(TASK, sweeps / (sweeps + 40.0));
        for (int number = grid.size - 1; number >= 0; number--) {
            visitor.accept(number);
        }
    }

    /** Works out the chances at one combination again, during a {@link #visit}. */
    void update(int number) {
        update(number, wiped, WINS);
    }

    /** Returns the values after each wipe that this sweep found. */
    private double[] sweep(double[] afterWipes, Rewards rewards) {
        visit(number -> update(number, afterWipes, rewards));
        double[] found = new double[afterWipes.length];
        for (int seat = 0; seat < grid.seats; seat++) {
            for (int i = starts[seat]; i < starts[seat + 1]; i++) {
                found[i] = opening[(seat + 1) % grid.seats][grid.withZero(seat, i - starts[seat])];
            }
        }
        return found;
    }

    /** After a bust the next seat moves with the same scores, which gives one equation for each seat, in a ring. */
    private void update(int number, double[] afterWipes, Rewards rewards) {
        grid.read(number, scores);
        double allStay = 1;
        double leave = 0;
        double sum = 0;
        for (int seat = 0; seat < grid.seats; seat++) {
            Turn turn = table.turn(seat, number, scores);
            double value = rewards.perTurn() + (seat == valued ? turn.win * rewards.perWin() : 0);
            if (turn.wipe > 0) {
                value += turn.wipe * (rewards.perWipe() + afterWipes[starts[seat] + grid.without(seat, number)]);
            }
            double[] next = opening[seat + 1 == grid.seats ? 0 : seat + 1];
            int others = number - grid.offset(seat, scores[seat]);
            for (int i = 0; i < turn.scores.length; i++) {
                value += turn.chances[i] * next[others + grid.offset(seat, turn.scores[i])];
            }
            leaving[seat] = value;
            staying[seat] = turn.stay;
            sum += allStay * value;
            leave += allStay * turn.leave;
            allStay *= turn.stay;
        }
        if (leave < Pairing.RAREST) {
            Pairing.requireAccuracy(Double.POSITIVE_INFINITY);
        }
        double value = sum / leave;
        opening[0][number] = value;
        for (int seat = grid.seats - 1; seat > 0; seat--) {
            value = leaving[seat] + staying[seat] * value;
            opening[seat][number] = value;
        }
    }
}
