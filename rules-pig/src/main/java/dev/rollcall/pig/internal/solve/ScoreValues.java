package dev.rollcall.pig.internal.solve;

/** Each seat's chance to win once its turn has ended, for every pair of scores. All else follows from these. */
final class ScoreValues {
    /** By seat, own score and rival's score. */
    private final double[][][] after;

    private ScoreValues(int goal) {
        after = new double[2][goal][goal];
    }

    /** From the first seat's chances after each seat's turn, by the rival's score and then that seat's. */
    static ScoreValues of(double[][] afterFirst, double[][] afterSecond) {
        int goal = afterFirst.length;
        ScoreValues values = new ScoreValues(goal);
        for (int score = 0; score < goal; score++) {
            for (int rival = 0; rival < goal; rival++) {
                values.after[0][score][rival] = afterFirst[rival][score];
                values.after[1][score][rival] = 1 - afterSecond[rival][score];
            }
        }
        return values;
    }

    /** A first estimate, in which a greater lead gives a better chance. */
    static ScoreValues byLead(int goal) {
        ScoreValues values = new ScoreValues(goal);
        for (int score = 0; score < goal; score++) {
            for (int rival = 0; rival < goal; rival++) {
                double chance = 0.5 + 0.5 * (score - rival) / (2 * goal - score - rival);
                values.after[0][score][rival] = chance;
                values.after[1][score][rival] = chance;
            }
        }
        return values;
    }

    /** The seat's chances once its turn has ended on this score, by the rival's score. */
    double[] after(int seat, int score) {
        return after[seat][score];
    }

    /** The seat's chance as its turn opens. */
    double opening(int seat, int score, int rival) {
        return 1 - after[1 - seat][rival][score];
    }
}
