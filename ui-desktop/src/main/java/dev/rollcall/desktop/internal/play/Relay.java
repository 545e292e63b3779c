package dev.rollcall.desktop.internal.play;

import dev.rollcall.core.internal.Faults;
import dev.rollcall.core.internal.Interruption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Carries work from a playing thread to the event thread, and holds it back while a dialog has the user's attention. */
public final class Relay {
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private int holds;

    /** Runs on the event thread, with the game standing still. */
    public void pausing(Runnable flow) {
        holds++;
        try {
            flow.run();
        } finally {
            holds--;
            SwingUtilities.invokeLater(this::deliver);
        }
    }

    private void deliver() {
        while (holds == 0 && !waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    /** Waits until the work has been done on the event thread. */
    void run(Runnable work) {
        this.<Boolean>await(done -> {
            work.run();
            done.complete(true);
        });
    }

    /** Waits until the event thread completes the answer. If this thread is interrupted, the question is dropped. */
    <T> T await(Consumer<CompletableFuture<T>> asking) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        Thread asker = Thread.currentThread();
        SwingUtilities.invokeLater(() -> {
            waiting.add(() -> {
                if (!asker.isInterrupted() && !answer.isDone()) {
                    ask(asking, answer);
                }
            });
            deliver();
        });
        return answerOf(answer);
    }

    private static <T> void ask(Consumer<CompletableFuture<T>> asking, CompletableFuture<T> answer) {
        try {
            asking.accept(answer);
        } catch (RuntimeException e) {
            answer.completeExceptionally(e);
        }
    }

    static <T> T answerOf(Future<T> answer) {
        try {
            return answer.get();
        } catch (InterruptedException e) {
            answer.cancel(false);
            Thread.currentThread().interrupt();
            throw new Interruption();
        } catch (ExecutionException e) {
            throw Faults.blame("The window", "while showing the game", Objects.requireNonNullElse(e.getCause(), e));
        }
    }
}
