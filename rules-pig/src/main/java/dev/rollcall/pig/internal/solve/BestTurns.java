package dev.rollcall.pig.internal.solve;

/**
 * The best way to play a single turn, given the value of each way it can end. It handles one own score against all
 * rival scores at once, in loops that the JIT turns into vector instructions. An instance is not thread-safe.
 */
final class BestTurns implements Plan.Rule {
    private final ThrowOdds odds;
    private final ScoreValues values;
    private final int seat;

    // Chances for the current score, indexed by turn total and then the rival's score.
    private final double[][] roll;
    private final double[][] best;
    private int score = -1;

    private double gain;

    BestTurns(ThrowOdds odds, ScoreValues values, int seat) {
        this.odds = odds;
        this.values = values;
        this.seat = seat;
        roll = new double[odds.goal][odds.goal];
        best = new double[odds.goal][odds.goal];
    }

    /** This is fast while the score stays the same, as it does while a plan is made. */
    @Override
    public int choice(int score, int rival, int turnTotal) {
        if (score != this.score) {
            workOut(score);
        }
        // When the result is almost certain, all choices tie. Holding then moves the game towards its end.
        double hold = values.after(seat, score + turnTotal)[rival];
        return roll[turnTotal][rival] <= hold + Pairing.ROUNDING ? Turns.HOLD : Turns.ROLL;
    }

    /** The most that playing one turn at its best adds to the seat's chance, over the scores at which it has a choice. */
    double gain() {
        return gain;
    }

    private void workOut(int score) {
        this.score = score;
        int needed = odds.goal - score;
        double[] losing = new double[odds.goal];
        add(losing, odds.bust, values.after(seat, score));
        add(losing, odds.wipe, values.after(seat, 0));
        for (int total = needed - 1; total >= 0; total--) {
            double[] chances = roll[total];
            double winning = odds.atLeast(needed - total);
            for (int rival = 0; rival < chances.length; rival++) {
                chances[rival] = losing[rival] + winning;
            }
            for (ThrowOdds.Gain thrown : odds.gains) {
                if (thrown.points() >= needed - total) {
                    break;
                }
                int next = total + thrown.points();
                add(
                        chances,
                        thrown.chance(),
                        switch (thrown.then()) {
                            case CHOOSE -> best[next];
                            case BANK -> values.after(seat, score + next);
                            default -> roll[next];
                        });
            }
            higher(best[total], chances, values.after(seat, score + total));
        }
        for (int rival = 0; rival < odds.goal; rival++) {
            gain = Math.max(gain, Math.abs(roll[0][rival] - values.opening(seat, score, rival)));
        }
    }

    private static void add(double[] to, double times, double[] chances) {
        for (int i = 0; i < to.length; i++) {
            to[i] += times * chances[i];
        }
    }

    private static void higher(double[] to, double[] one, double[] other) {
        for (int i = 0; i < to.length; i++) {
            to[i] = Math.max(one[i], other[i]);
        }
    }
}
