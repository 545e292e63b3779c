package dev.rollcall.core;

import java.util.List;

/** How a person is asked. The console and the desktop each bind one. */
public interface Prompt {
    /** Asks the person at this seat for one of the legal actions. */
    <V, A> A choose(int seat, V view, List<A> legal);

    /** Asks which face a real die shows, from 1 to {@code sides}. */
    int face(int sides);
}
