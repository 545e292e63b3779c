package dev.rollcall.core.solve;

/**
 * The ability of a rule set to work out exact chances itself. A small game with nothing hidden does not need it.
 *
 * @param <V> what one seat sees
 * @param <A> an action
 */
public interface Solving<V, A> {
    /**
     * A solver for two seats and fair dice.
     *
     * @throws UnsolvableException if these settings are beyond it
     */
    Solver<V, A> solver();
}
