package dev.rollcall.core;

/**
 * The ability of a rule set to make up a whole state from one seat's view, which is what a search starts from.
 *
 * @param <S> the whole state
 * @param <V> what one seat sees
 */
public interface Imagining<S, V> {
    /** A state that gives this view back to its seat. Whatever the view leaves open is settled with the dice. */
    S imagine(V view, Dice dice);

    /** Whether every view shows the whole state, so that {@link #imagine} never has to guess. */
    default boolean hidesNothing() {
        return false;
    }
}
