package dev.rollcall.pig.internal.solve;

import dev.rollcall.core.Progress;
import dev.rollcall.core.solve.Solution;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * The best reply of one seat to the fixed turns of any number of others, by policy iteration. Scores are visited from
 * high to low, and each turn is improved until it gains no more. Without wipes, one such visit finds the answer.
 */
final class ManySeatReply implements ManySeatValues.TurnTable {
    private static final double SETTLED = 1e-14;
    private static final int MOST_ROUNDS = 60;
    private static final int MOST_STEPS = 20;

    private record Holding(int score, BitSet totals) {}

    private final ThrowOdds odds;
    private final ManySeatValues.TurnTable others;
    private final int seat;
    private final ManySeatValues values;
    private final Turns follower;

    /** The seat's turn, by the number of the scores. Many combinations are played alike, and share one object. */
    private final Turn[] turns;

    private final Map<Holding, Turn> known = new HashMap<>();

    /** By own score: the latest turn, which is a good first guess for the next combination with that score. */
    private final Turn[] latest;

    private final int[] scores;
    private double gain;

    ManySeatReply(ThrowOdds odds, ScoreGrid grid, ManySeatValues.TurnTable others, int seat, Progress progress) {
        this.odds = odds;
        this.others = others;
        this.seat = seat;
        values = new ManySeatValues(odds, grid, this, seat, progress);
        follower = new Turns(odds);
        turns = new Turn[grid.size];
        latest = new Turn[odds.goal];
        for (int score = 0; score < odds.goal; score++) {
            latest[score] = follower.from(score, turnTotal -> Turns.HOLD);
        }
        scores = new int[grid.seats];
    }

    @Override
    public Turn turn(int mover, int number, int[] combination) {
        return mover == seat ? turns[number] : others.turn(mover, number, combination);
    }

    /** The chances of the seat that replies. Afterwards, this table has its best turns. */
    ManySeatValues solve() {
        improve(true);
        double unsettled = 0;
        if (odds.wipe > 0) {
            gain = 1;
            for (int round = 0; round < MOST_ROUNDS && Math.max(gain, unsettled) > Solution.TIE / 10; round++) {
                unsettled = values.settle(Math.max(SETTLED, gain * gain * 1e-4));
                improve(false);
            }
        }
        // The error bound is what one turn could still gain, times the number of turns to come.
        Pairing.requireAccuracy((Math.max(gain, unsettled) + Pairing.ROUNDING) * values.mostTurns());
        values.visit(values::update);
        return values;
    }

    /** In the first visit, {@link #gain} becomes the most that a turn can still gain. Later, the most that it could. */
    private void improve(boolean first) {
        gain = 0;
        values.visit(number -> {
            values.grid.read(number, scores);
            int score = scores[seat];
            if (first) {
                turns[number] = latest[score];
            }
            double more = step(number, score);
            double before = more;
            for (int steps = 0; more > SETTLED && steps < MOST_STEPS; steps++) {
                more = step(number, score);
            }
            latest[score] = turns[number];
            gain = Math.max(gain, first ? more : before);
        });
    }

    /** Values the present turn, replaces it if another is better, and returns how much better that one is. */
    private double step(int number, int score) {
        values.update(number);
        TurnValues best = new TurnValues(
                odds,
                score,
                banked -> banked < score ? values.afterWipe(seat, number) : values.after(seat, number, score, banked),
                null);
        double more = best.roll(0) - values.opening(seat, number);
        if (more > SETTLED) {
            turns[number] = known.computeIfAbsent(
                    new Holding(score, best.holdsOrTies()),
                    key -> follower.from(score, total -> key.totals().get(total) ? Turns.HOLD : Turns.ROLL));
        }
        return more;
    }
}
