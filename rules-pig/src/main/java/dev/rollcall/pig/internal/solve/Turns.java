package dev.rollcall.pig.internal.solve;

import dev.rollcall.pig.internal.Outcome;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Follows a turn forwards, throw by throw, to find how it ends. An instance serves one thread. */
final class Turns {
    static final int ROLL = 0;
    static final int HOLD = 1;

    /** Not a real choice: it follows both, to find all that can be reached. */
    static final int EITHER = -1;

    private final ThrowOdds odds;

    // Chances by turn total, for the turn in hand.
    private final double[] choosing;
    private final double[] rolling;
    private final double[] banking;

    // The last turn, with the questions that decided it. Neighbouring positions mostly play alike, and share it.
    private final int[] asked;
    private final int[] answers;
    private int questions;
    private int lastScore;
    private @Nullable Turn last;

    Turns(ThrowOdds odds) {
        this.odds = odds;
        choosing = new double[odds.goal];
        rolling = new double[odds.goal];
        banking = new double[odds.goal];
        asked = new int[odds.goal];
        answers = new int[odds.goal];
    }

    /** The turn that opens on this score. The choices are by turn total, and only totals that can arise are asked. */
    Turn from(int score, IntUnaryOperator choices) {
        if (last == null || score != lastScore || !answersAlike(choices)) {
            lastScore = score;
            last = follow(score, choices);
        }
        return last;
    }

    private boolean answersAlike(IntUnaryOperator choices) {
        for (int i = 0; i < questions; i++) {
            if (choices.applyAsInt(asked[i]) != answers[i]) {
                return false;
            }
        }
        return true;
    }

    private Turn follow(int score, IntUnaryOperator choices) {
        int needed = odds.goal - score;
        Arrays.fill(choosing, 0, needed, 0);
        Arrays.fill(rolling, 0, needed, 0);
        Arrays.fill(banking, 0, needed, 0);
        rolling[0] = 1;
        questions = 0;
        double thrown = 0;
        double win = 0;
        int banks = 0;
        int highest = 0;
        for (int total = 0; total <= highest; total++) {
            if (choosing[total] > 0) {
                int choice = choices.applyAsInt(total);
                asked[questions] = total;
                answers[questions++] = choice;
                double holds = choice == EITHER ? 0.5 : choice;
                banking[total] += choosing[total] * holds;
                rolling[total] += choosing[total] * (1 - holds);
            }
            banks += banking[total] > 0 ? 1 : 0;
            if (rolling[total] > 0) {
                thrown += rolling[total];
                win += rolling[total] * odds.atLeast(needed - total);
                highest = Math.max(highest, roll(total, needed));
            }
        }
        short[] scores = new short[banks];
        double[] chances = new double[banks];
        for (int total = 0, i = 0; i < banks; total++) {
            if (banking[total] > 0) {
                scores[i] = (short) (score + total);
                chances[i++] = banking[total];
            }
        }
        return score == 0
                ? new Turn(win, thrown * (odds.bust + odds.wipe), 0, scores, chances)
                : new Turn(win, thrown * odds.bust, thrown * odds.wipe, scores, chances);
    }

    /** Passes the chance of rolling at this total on to the totals short of the goal, and gives the highest. */
    private int roll(int total, int needed) {
        int highest = total;
        for (ThrowOdds.Gain gain : odds.gains) {
            if (gain.points() >= needed - total) {
                break;
            }
            highest = total + gain.points();
            double[] next = gain.then() == Outcome.Then.CHOOSE
                    ? choosing
                    : gain.then() == Outcome.Then.BANK ? banking : rolling;
            next[highest] += rolling[total] * gain.chance();
        }
        return highest;
    }

    /** The chance of each change to the score. A winning turn counts all of its points, past the goal too. */
    Map<Integer, Double> changes(int score, IntUnaryOperator choices) {
        Turn turn = follow(score, choices);
        last = null;
        Map<Integer, Double> changes = new TreeMap<>();
        changes.put(-score, turn.wipe);
        changes.put(0, turn.stay);
        for (int total = 0; score + total < odds.goal; total++) {
            changes.merge(total, banking[total], Double::sum);
            for (ThrowOdds.Gain gain : odds.gains) {
                if (score + total + gain.points() >= odds.goal) {
                    changes.merge(total + gain.points(), rolling[total] * gain.chance(), Double::sum);
                }
            }
        }
        changes.values().removeIf(chance -> chance == 0);
        return changes;
    }
}
