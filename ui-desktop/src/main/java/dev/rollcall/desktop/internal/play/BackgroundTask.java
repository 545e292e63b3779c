package dev.rollcall.desktop.internal.play;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Faults;
import dev.rollcall.core.shared.Interruption;
import java.awt.SecondaryLoop;
import java.awt.Toolkit;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Slow work on a thread of its own, whose outcome comes back to the event thread. */
public final class BackgroundTask<T> extends FutureTask<T> {
    private final Consumer<BackgroundTask<T>> then;

    private BackgroundTask(Callable<T> work, Consumer<BackgroundTask<T>> then) {
        super(work);
        this.then = then;
    }

    /** Starts the work. Unless it is cancelled, {@code then} gets it when it is done. */
    public static <T> BackgroundTask<T> start(Callable<T> work, Consumer<BackgroundTask<T>> then) {
        BackgroundTask<T> task = new BackgroundTask<>(work, then);
        Thread thread = new Thread(task, "background task");
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    /** Gives the work's outcome to the event thread, which goes on painting and taking input in the meantime. */
    public static <T> T await(Callable<T> work) {
        SecondaryLoop loop = Toolkit.getDefaultToolkit().getSystemEventQueue().createSecondaryLoop();
        BackgroundTask<T> task = start(work, done -> loop.exit());
        loop.enter();
        return task.outcome();
    }

    @Override
    protected void done() {
        if (!isCancelled()) {
            SwingUtilities.invokeLater(() -> then.accept(this));
        }
    }

    /** What the work gave. Its failure is thrown as a {@link RollcallException}. */
    public T outcome() {
        try {
            return get();
        } catch (ExecutionException e) {
            throw Faults.blame("A plug-in", "in the background", Objects.requireNonNullElse(e.getCause(), e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Interruption();
        }
    }
}
