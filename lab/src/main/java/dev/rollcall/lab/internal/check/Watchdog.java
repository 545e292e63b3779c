package dev.rollcall.lab.internal.check;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.Faults;
import dev.rollcall.core.internal.Interruption;
import dev.rollcall.core.internal.Words;
import dev.rollcall.lab.internal.isolation.Job;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Runs a check on a thread of its own, so that a call that never returns becomes a finding like any other. */
final class Watchdog {
    private static final long GLANCE_MILLIS = 50;

    private record Call(long began, Duration allowance, Supplier<String> position) {}

    /** A call has outlasted its allowance. */
    static final class Stuck extends RollcallException {
        private static final long serialVersionUID = 1;

        Stuck(Call call) {
            super("It gave no answer in " + Words.count(call.allowance().toSeconds(), "second") + " "
                    + call.position().get() + "\nLook for a loop that never ends, or for code that waits.");
        }
    }

    private final Job.Steps steps;
    private final Duration usual;
    private volatile Call call;

    Watchdog(Job.Steps steps, Duration usual) {
        this.steps = steps;
        this.usual = usual;
        this.call = new Call(System.nanoTime(), usual, () -> "at the start.");
    }

    /** Begins a call into the plug-in. {@code position} ends a sentence, and is asked only if the call goes wrong. */
    void begin(Supplier<String> position) {
        begin(usual, position);
    }

    void begin(Duration allowance, Supplier<String> position) {
        if (Thread.currentThread().isInterrupted()) {
            throw new Interruption();
        }
        call = new Call(System.nanoTime(), allowance, position);
        steps.begin(position);
    }

    /** Does the work, or throws {@link Stuck} and leaves its thread behind. */
    <T> T watch(Supplier<T> work) {
        begin(() -> "while it was being made.");
        FutureTask<T> task = new FutureTask<>(work::get);
        Thread thread = new Thread(task, "check");
        thread.setDaemon(true);
        thread.start();
        try {
            while (thread.isAlive()) {
                Call now = call;
                if (Duration.ofNanos(System.nanoTime() - now.began()).compareTo(now.allowance()) > 0) {
                    throw new Stuck(now);
                }
                thread.join(GLANCE_MILLIS);
            }
            return task.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw Faults.blame("The plug-in", "in its check", Objects.requireNonNullElse(e.getCause(), e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Interruption();
        } finally {
            task.cancel(true);
        }
    }
}
