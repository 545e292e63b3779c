package dev.rollcall.desktop.internal.board;

import dev.rollcall.desktop.internal.play.Ending;
import dev.rollcall.desktop.internal.play.Question;
import dev.rollcall.desktop.internal.play.Scene;
import java.util.Optional;
import javax.swing.JComponent;

/** Shows one kind of game, and takes a person's decisions. It lives on the event thread. */
public interface Board<V, A> {
    JComponent component();

    void show(Scene<V> scene);

    /** Offers a decision about the scene that was shown last. */
    void ask(Question<A> question);

    /** The decision has been made, and nothing is on offer until the next. */
    void rest();

    /** A sentence for the closing credits. */
    default Optional<String> credit() {
        return Optional.empty();
    }

    /** Something to look at beside the final score. */
    default Optional<JComponent> picture(Ending ending) {
        return Optional.empty();
    }
}
