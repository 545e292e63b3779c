package dev.rollcall.core;

import java.util.List;

/**
 * Decides for one seat. An instance serves one seat of one game, on one thread.
 *
 * @param <V> what the seat sees
 * @param <A> an action
 */
@FunctionalInterface
public interface Player<V, A> {
    /** Picks one of the legal actions, of which there are at least two. */
    A choose(V view, List<A> legal);
}
