package dev.rollcall.pig.internal;

import java.util.ArrayList;
import java.util.List;

/**
 * A position in Pig.
 *
 * @param scores the banked scores, by seat
 * @param seat who has the dice or, once the game is over, who won
 * @param score that seat's banked score, which every throw needs and so is kept to hand
 */
public record PigState(List<Integer> scores, int seat, int score, int turnTotal, Step step) {
    /** What the seat with the dice does next. */
    public enum Step {
        MUST_ROLL,
        CHOOSE,
        GAME_OVER
    }

    public PigState(List<Integer> scores, int seat, int turnTotal, Step step) {
        this(scores, seat, scores.get(seat), turnTotal, step);
    }

    /** Quicker than the constructor: with every part ready first, the JVM need not blank the new object. */
    static PigState of(List<Integer> scores, int seat, int score, int turnTotal, Step step) {
        return new PigState(scores, seat, score, turnTotal, step);
    }

    /** The scores, with another for the seat that has the dice. */
    List<Integer> scoresWith(int score) {
        if (score == score()) {
            return scores;
        }
        if (scores.size() == 2) {
            return seat == 0 ? List.of(score, scores.get(1)) : List.of(scores.get(0), score);
        }
        List<Integer> changed = new ArrayList<>(scores);
        changed.set(seat, score);
        return List.copyOf(changed);
    }
}
