package dev.rollcall.pig;

import dev.rollcall.pig.internal.PigState;
import dev.rollcall.pig.internal.SeatView;
import java.util.List;

/** What a player of Pig sees when it must roll or hold. */
public interface PigView {
    /** The points of this turn so far, which holding banks and a bust loses. */
    int turnTotal();

    /** This player's banked score. */
    int score();

    /** The banked score of the leading rival. */
    int opponentScore();

    /** The score that wins. */
    int goal();

    /** A position between two players, for trying a player out. */
    static PigView of(int score, int opponentScore, int turnTotal, int goal) {
        return new SeatView(new PigState(List.of(score, opponentScore), 0, turnTotal, PigState.Step.CHOOSE), 0, goal);
    }
}
