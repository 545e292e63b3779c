package dev.rollcall.desktop.internal.play;

import dev.rollcall.core.internal.play.Line;

/** Where a game is shown. It is called on the event thread, and the game waits for each call to return. */
public interface Screen<V, A> {
    void show(Scene<V> scene);

    void ask(Question<A> question);

    /** Whether the only legal action in the last scene should wait for the person all the same. */
    boolean wantsLoneStep();

    /** Hides the game until the named person says that the others are not looking. */
    void handOver(String name, Runnable ready);

    /** Shows a summing-up that is worth stopping for. */
    void report(Line report);

    void warn(String message);

    void end(Ending ending);

    /** The game cannot go on. */
    void fail(String message);
}
