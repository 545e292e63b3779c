package dev.rollcall.core;

/**
 * The ability of a rule set to judge a game that is not over. A search of a long game then plays only a little way
 * ahead, which gives it many more playouts and steadier ones.
 *
 * @param <S> the whole state
 */
public interface Appraising<S> {
    /**
     * How far the game has come, as a number from 0 that never falls, such as a count of phases. Playouts that began
     * with different actions throw the same dice in the same stage.
     */
    int stage(S state);

    /** The stage at which a playout that starts from this state has seen enough, and is appraised. */
    int horizon(S state);

    /** A seat's likely chance to win, from 0 to 1, in a state where a playout stopped. */
    double chance(S state, int seat);
}
