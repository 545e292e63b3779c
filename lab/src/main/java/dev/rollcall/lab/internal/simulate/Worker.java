package dev.rollcall.lab.internal.simulate;

import dev.rollcall.core.PluginException;
import dev.rollcall.core.internal.Faults;
import dev.rollcall.core.internal.Words;
import dev.rollcall.core.match.Lineup;
import dev.rollcall.core.match.Match;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Plays a batch's games on one thread, a stretch at a time. */
final class Worker implements Runnable {
    /** The game in hand. */
    record Playing(long game, @Nullable Match<?, ?, ?> match) {}

    /** Stretches grow until they take this long, which makes sharing them out cheap and keeps the count fresh. */
    private static final long STRETCH_NANOS = 2_000_000;

    private static final long LONGEST_STRETCH = 4096;

    private final Batch batch;
    private final List<Lineup<?, ?, ?>> rotations;
    private final long seed;
    private final int players;
    private final AtomicReference<Playing> playing = new AtomicReference<>(new Playing(0, null));

    Worker(Batch batch, List<Lineup<?, ?, ?>> rotations, long seed) {
        this.batch = batch;
        this.rotations = rotations;
        this.seed = seed;
        this.players = rotations.get(0).names().all().size();
    }

    @Override
    public void run() {
        long length = 1;
        for (var stretch = batch.take(length); stretch.isPresent(); stretch = batch.take(length)) {
            long started = System.nanoTime();
            batch.add(play(stretch.get()));
            boolean quick = System.nanoTime() - started < STRETCH_NANOS;
            length = quick ? Math.min(length * 2, LONGEST_STRETCH) : Math.max(length / 2, 1);
        }
    }

    private Tally play(Batch.Stretch stretch) {
        Tally tally = new Tally(players);
        for (long game = stretch.first(); game < stretch.end() && batch.wants(game); game++) {
            try {
                play(game, tally);
            } catch (Throwable thrown) {
                fail(game, Faults.blame("The game", "while it was being played", thrown));
            }
        }
        return tally;
    }

    private void play(long game, Tally tally) {
        int first = firstPlayer(game);
        playing.setRelease(new Playing(game, null));
        Match<?, ?, ?> match = rotations.get(first).startInBatch(seed, game);
        playing.setRelease(new Playing(game, match));
        match.play();
        tally.add(match, first);
    }

    /** Which player has the first seat in this game. */
    int firstPlayer(long game) {
        return rotations.size() == 1 ? 0 : (int) (game % rotations.size());
    }

    Playing playing() {
        return Objects.requireNonNull(playing.get());
    }

    void fail(long game, RuntimeException fault) {
        String where = "\nThis was game " + Words.number(game + 1) + " with --seed " + seed + ".";
        batch.fail(
                game,
                fault instanceof PluginException
                        ? new PluginException(fault.getMessage() + where, fault.getCause())
                        : fault);
    }
}
