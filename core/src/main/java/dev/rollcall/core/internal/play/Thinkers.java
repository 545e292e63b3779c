package dev.rollcall.core.internal.play;

import dev.rollcall.core.internal.Faults;
import dev.rollcall.core.internal.Interruption;
import dev.rollcall.core.internal.game.Contestant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs each computer seat on a thread of its own, so that a stuck player can be named and left behind. */
final class Thinkers implements AutoCloseable {
    private final List<Contestant> seats;
    private final Map<Integer, ExecutorService> threads = new HashMap<>();

    Thinkers(List<Contestant> seats) {
        this.seats = seats;
    }

    /** Waits for the seat's work for as long as its allowance. Interrupting the caller ends the wait at once. */
    <T> T await(int seat, String when, Callable<T> work) {
        Contestant contestant = seats.get(seat);
        Future<T> answer = threads.computeIfAbsent(seat, Thinkers::thread).submit(work);
        try {
            return answer.get(contestant.allowance().toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw Faults.blame("The player " + contestant.origin(), when, Objects.requireNonNullElse(e.getCause(), e));
        } catch (TimeoutException e) {
            throw contestant.stuck(when);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Interruption();
        }
    }

    private static ExecutorService thread(int seat) {
        return Executors.newSingleThreadExecutor(work -> {
            Thread thread = new Thread(work, "seat " + (seat + 1));
            thread.setDaemon(true);
            return thread;
        });
    }

    @Override
    public void close() {
        threads.values().forEach(ExecutorService::shutdownNow);
    }
}
