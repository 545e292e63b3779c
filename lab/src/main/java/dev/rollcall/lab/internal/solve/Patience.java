package dev.rollcall.lab.internal.solve;

import dev.rollcall.core.Player;
import dev.rollcall.core.internal.Interruption;
import dev.rollcall.core.internal.game.Contestant;
import dev.rollcall.core.plugin.Seat;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs work that consults players on a thread of its own, so that one that is stuck can be named and left behind. */
public final class Patience {
    private static final Duration LOOK_EVERY = Duration.ofMillis(200);

    private record Awaited(Contestant player, Supplier<String> when) {}

    private final AtomicReference<@Nullable Awaited> awaited = new AtomicReference<>();

    /** Makes players that are timed while {@link #await} runs. */
    // The player's factory answered for its types when it was seated.
    @SuppressWarnings("unchecked")
    <V, A> Function<Seat, Player<V, A>> timing(Contestant contestant, Solvable<V, A> game) {
        return seat -> {
            Player<V, A> player =
                    (Player<V, A>) timed(contestant, () -> "while it was being made", () -> contestant.create(seat));
            return (view, legal) ->
                    timed(contestant, () -> "at " + game.describe(view), () -> player.choose(view, legal));
        };
    }

    private <T> T timed(Contestant contestant, Supplier<String> when, Supplier<T> work) {
        awaited.lazySet(new Awaited(contestant, when));
        try {
            return work.get();
        } finally {
            awaited.lazySet(null);
        }
    }

    /** Waits for the work for as long as no player takes more than its allowance over one answer. */
    @SuppressWarnings("ReferenceEquality")
    public <T> T await(Supplier<T> work) {
        AtomicReference<@Nullable T> answer = new AtomicReference<>();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Thread thread = new Thread(() -> answer.set(work.get()), "solving");
        thread.setUncaughtExceptionHandler((unused, thrown) -> failure.set(thrown));
        thread.setDaemon(true);
        thread.start();
        Awaited last = null;
        Duration still = Duration.ZERO;
        try {
            for (; thread.isAlive(); thread.join(LOOK_EVERY.toMillis())) {
                Awaited now = awaited.get();
                still = now == last ? still.plus(LOOK_EVERY) : Duration.ZERO;
                last = now;
                if (now != null && still.compareTo(now.player().allowance()) > 0) {
                    throw now.player().stuck(now.when().get());
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Interruption();
        } finally {
            thread.interrupt();
        }
        Throwable thrown = failure.get();
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
        return Objects.requireNonNull(answer.get());
    }
}
