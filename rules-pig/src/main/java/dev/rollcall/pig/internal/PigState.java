package dev.rollcall.pig.internal;

import java.util.ArrayList;
import java.util.List;

/**
 * A position in Pig.
 *
 * @param scores the banked scores, by seat
 * @param seat who has the dice or, once the game is over, who won
 */
public record PigState(List<Integer> scores, int seat, int turnTotal, Step step) {
    /** What the seat with the dice does next. */
    public enum Step {
        MUST_ROLL,
        CHOOSE,
        GAME_OVER
    }

    /** The banked score of the seat with the dice. */
    public int score() {
        return scores.get(seat);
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
