package dev.rollcall.desktop.internal.play;

import dev.rollcall.core.Prompt;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;

/** How the {@code human} player and typed dice reach the person at the window. */
public final class WindowPrompt implements Prompt {
    /** Asks, on the event thread, which face a real die shows. */
    public interface FaceAsking {
        void ask(int sides, CompletableFuture<Integer> face);
    }

    private final FaceAsking faces;

    public WindowPrompt(FaceAsking faces) {
        this.faces = faces;
    }

    @Override
    public <V, A> A choose(int seat, V view, List<A> legal) {
        return legal.get(Play.onThisThread().ask());
    }

    /** A set-up may throw dice before there is a game to pause, so this goes straight to the event thread. */
    @Override
    public int face(int sides) {
        CompletableFuture<Integer> face = new CompletableFuture<>();
        SwingUtilities.invokeLater(() -> faces.ask(sides, face));
        return Relay.answerOf(face);
    }
}
