package dev.rollcall.galaxy.internal.position;

import dev.rollcall.galaxy.internal.board.Side;

/** How a game ended. */
public enum Ending {
    NOT_YET,
    REBELS_AT_ONCE,
    EMPIRE_AT_ONCE,
    REBELS_ON_POINTS,
    EMPIRE_ON_POINTS;

    public boolean isWonBy(Side side) {
        return side == Side.REBEL
                ? this == REBELS_AT_ONCE || this == REBELS_ON_POINTS
                : this == EMPIRE_AT_ONCE || this == EMPIRE_ON_POINTS;
    }
}
