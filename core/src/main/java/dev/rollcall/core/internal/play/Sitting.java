package dev.rollcall.core.internal.play;

import dev.rollcall.core.Presenting;
import dev.rollcall.core.internal.Abilities;
import dev.rollcall.core.internal.Home;
import dev.rollcall.core.internal.Interruption;
import dev.rollcall.core.internal.game.Setup;
import dev.rollcall.core.internal.save.Autosave;
import dev.rollcall.core.internal.save.Loader;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.match.Move;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * A game in play, with what people need around the match loop. {@link #play} runs on one thread; saving may come from
 * another at any moment, and gets the game as it stood after a whole move.
 */
public final class Sitting<S, V, A> implements AutoCloseable {
    /** Whoever shows the game. It is called on the thread that plays. */
    public interface Audience<S, A> {
        void moved(Move<S, A> move);

        /** Something went wrong that does not stop the game. */
        void warn(String message);
    }

    /** Thrown by a prompt, in place of an answer, to take back the seat's last decision. See {@link #canUndo}. */
    public static final class Undo extends Interruption {
        private static final long serialVersionUID = 1;
    }

    private record Skip(int seat, List<String> phase) {}

    private final Setup setup;
    private final Match<S, V, A> match;
    private final Presenting<V, A> presenting;
    private final Keeper keeper;
    private final Thinkers thinkers;
    private final BitSet skipped = new BitSet();
    private volatile @Nullable Skip skip;

    private Sitting(Setup setup, Match<S, V, A> match, Autosave autosave, boolean isSaved) {
        this.setup = setup;
        this.match = match;
        this.presenting = Abilities.presenting(match.lineup().rules());
        this.keeper = new Keeper(setup, match, autosave, isSaved);
        this.thinkers = new Thinkers(setup.seats());
    }

    public static Sitting<?, ?, ?> begin(Setup setup, Home home) {
        return new Sitting<>(
                setup,
                setup.lineup().start(setup.seed()),
                Autosave.fresh(home, setup.rules().entry().id()),
                false);
    }

    /** Goes on with a save, with its own dice or with others written as for {@code --dice}. */
    public static Sitting<?, ?, ?> resume(Loader loader, @Nullable String otherDice, Home home) {
        Setup setup = loader.setup(otherDice);
        Match<?, ?, ?> match = loader.replay(setup.lineup());
        Autosave autosave =
                Autosave.continuing(home, loader.file(), setup.rules().entry().id());
        return new Sitting<>(
                setup,
                match,
                autosave,
                !autosave.file().equals(loader.file().toAbsolutePath().normalize()));
    }

    public Setup setup() {
        return setup;
    }

    public Match<S, V, A> match() {
        return match;
    }

    public Presenting<V, A> presenting() {
        return presenting;
    }

    public Keeper keeper() {
        return keeper;
    }

    /** Plays until the game is over, or until a prompt or an interrupt breaks out with an {@link Interruption}. */
    public void play(Audience<S, A> audience) {
        for (int i = 0; i < setup.seats().size() && !match.isOver(); i++) {
            int seat = i;
            thinkers.await(seat, "while it was being made", Executors.callable(() -> match.seatPlayer(seat)));
        }
        while (!match.isOver()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new Interruption();
            }
            try {
                match.move(next(audience));
                keeper.changed();
                audience.moved(match.history().get(match.moves() - 1));
            } catch (Undo undo) {
                skip = null;
                undoPoint().ifPresent(match::takeBackTo);
                keeper.changed();
            }
        }
        keeper.gameOver(audience::warn);
    }

    private A next(Audience<S, A> audience) {
        int seat = match.seatToMove();
        if (match.legalActions().size() == 1) {
            return match.decide();
        }
        if (!setup.seats().get(seat).isHuman()) {
            return thinkers.await(seat, "at move " + (match.moves() + 1), match::decide);
        }
        Optional<A> pass = pass().filter(any -> new Skip(seat, presenting.phase(match.view(seat))).equals(skip));
        skipped.set(match.moves(), pass.isPresent());
        if (pass.isPresent()) {
            return pass.get();
        }
        keeper.autosave(audience::warn);
        return match.decide();
    }

    /** The action that passes, if the seat to move has one now. */
    public Optional<A> pass() {
        return presenting.pass(match.view(match.seatToMove())).filter(match.legalActions()::contains);
    }

    /** Passes the rest of this phase for the seat to move, wherever it can. The prompt then answers {@link #pass}. */
    public void skipPhase() {
        int seat = match.seatToMove();
        skip = new Skip(seat, presenting.phase(match.view(seat)));
    }

    /** Whether the seat to move has made a decision since a die was thrown, something was revealed or another moved. */
    public boolean canUndo() {
        return undoPoint().isPresent();
    }

    private OptionalInt undoPoint() {
        List<Move<S, A>> history = match.history();
        for (int i = history.size() - 1; i >= 0; i--) {
            Move<S, A> move = history.get(i);
            if (move.seat() != match.seatToMove() || !move.trace().canBeUndone()) {
                break;
            }
            if (move.wasChosen() && !skipped.get(i)) {
                return OptionalInt.of(i);
            }
        }
        return OptionalInt.empty();
    }

    @Override
    public void close() {
        thinkers.close();
        keeper.close();
    }
}
