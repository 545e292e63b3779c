package dev.rollcall.core;

/** Somebody's progress toward a goal. */
public final class Standing {
    private final String label;
    private final int score;
    private final int atRisk;
    private final int goal;

    private Standing(String label, int score, int atRisk, int goal) {
        this.label = label;
        this.score = score;
        this.atRisk = atRisk;
        this.goal = goal;
    }

    /** A score, with further points on top that may yet be lost. */
    public static Standing of(String label, int score, int atRisk, int goal) {
        return new Standing(label, score, atRisk, goal);
    }

    /** Whose progress it is. */
    public String label() {
        return label;
    }

    /** The points held. */
    public int score() {
        return score;
    }

    /** The points on top that may yet be lost. */
    public int atRisk() {
        return atRisk;
    }

    /** The points needed. */
    public int goal() {
        return goal;
    }
}
