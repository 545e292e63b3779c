package dev.rollcall.web.internal.http;

import dev.rollcall.core.shared.Interruption;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Runs slow jobs a few at a time, in the order in which they came. Each person has at most one, running or waiting. */
public final class WorkQueue {
    private final Semaphore running = new Semaphore(ServerLimits.JOBS_AT_ONCE, true);
    private final Set<String> people = new HashSet<>();

    /** Waits for its turn, and then does the job on this thread. */
    public <T> T run(String person, Supplier<T> job) {
        enter(person);
        try {
            running.acquire();
            try {
                return job.get();
            } finally {
                running.release();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Interruption();
        } finally {
            leave(person);
        }
    }

    private synchronized void enter(String person) {
        if (people.size() >= ServerLimits.JOBS_AT_ONCE + ServerLimits.WAITING_JOBS) {
            throw Refusal.serverHas(ServerLimits.WAITING_JOBS, "requests waiting", "Try again in a minute.");
        }
        if (!people.add(person)) {
            throw Refusal.tooMany("The server is still working on your last request. Wait for it to finish.");
        }
    }

    private synchronized void leave(String person) {
        people.remove(person);
    }
}
