package dev.rollcall.lab.shared;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Progress;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.internal.solve.fixed.Refusals;
import dev.rollcall.lab.internal.solve.general.Limits;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The games that this run has solved, so that players, hints and reviews share the work. It is thread-safe. */
@Singleton
public final class Solutions {
    /** The id of the player that uses these solutions. */
    public static final String PLAYER_ID = "optimal";

    /** The usual limit on the positions of a game that has no solver of its own. */
    public static final int USUAL_POSITIONS = Limits.USUAL.positions();

    /** The highest that this limit can be. */
    public static final int MOST_POSITIONS = Limits.HIGHEST;

    /** Few are kept: a solved game can fill much of the heap, and a run rarely needs an earlier one again. */
    private static final int KEPT = 2;

    private final Progress progress;
    private final Deque<Solvable<?, ?>> recent = new ArrayDeque<>();
    /** Earlier games, which Java may drop when it needs their memory. */
    private final Deque<SoftReference<Solvable<?, ?>>> earlier = new ArrayDeque<>();

    private int mostEarlier;
    private Limits limits = Limits.USUAL;

    @Inject
    public Solutions(Progress progress) {
        this.progress = progress;
    }

    /** Changes the limit on positions for the rest of this run. The limits on work rise in proportion. */
    public synchronized void allowPositions(int positions) {
        limits = Limits.forPositions(positions);
        recent.clear();
        earlier.clear();
    }

    /** For a server, where people play many games at once: keeps this many more of them, as long as memory allows. */
    public synchronized void keepMore(int games) {
        mostEarlier = games;
    }

    /** Where this run shows the progress of slow work. */
    public Progress progress() {
        return progress;
    }

    /**
     * The game of a set-up, whoever its players are.
     * @throws UnsolvableException for more than two seats, hidden information or unfair dice
     */
    public Solvable<?, ?> of(Setup setup) {
        Solvable.requireOptimalPlay(setup.seats().size());
        return withAnySeats(setup);
    }

    /** The same for any number of seats. With more than two there is no optimal play, but fixed players can be valued. */
    public Solvable<?, ?> withAnySeats(Setup setup) {
        Solvable<?, ?> game = find(setup.ruleSet(), setup.seats().size(), setup.aim());
        Refusals.requireFairDice(setup);
        return game;
    }

    /** The game of these rules with fair dice, played for the rules' own aim. */
    public <V, A> Solvable<V, A> of(RuleSet<?, V, A> rules, int seats) {
        return of(rules, seats, rules.aim());
    }

    /**
     * The game of these rules with fair dice. Nothing is worked out until it is asked for.
     *
     * @throws UnsolvableException for more than two seats, or hidden information
     */
    public <V, A> Solvable<V, A> of(RuleSet<?, V, A> rules, int seats, Aim aim) {
        Solvable.requireOptimalPlay(seats);
        return find(rules, seats, aim);
    }

    @SuppressWarnings({"unchecked", "ReferenceEquality"})
    private synchronized <V, A> Solvable<V, A> find(RuleSet<?, V, A> rules, int seats, Aim aim) {
        List<Solvable<?, ?>> known = new ArrayList<>(recent);
        earlier.forEach(kept -> Optional.ofNullable(kept.get()).ifPresent(known::add));
        for (Solvable<?, ?> game : known) {
            if (game.rules() == rules && game.seats() == seats && game.aim() == aim) {
                return (Solvable<V, A>) game;
            }
        }
        if (HiddenGames.hidesInformation(rules)) {
            throw new UnsolvableException("its seats do not see the whole position");
        }
        if (recent.size() == KEPT) {
            earlier.addFirst(new SoftReference<>(recent.removeLast()));
        }
        if (earlier.size() > mostEarlier) {
            earlier.removeLast();
        }
        Solvable<V, A> game = new Solvable<>(rules, seats, aim, limits, progress);
        recent.addFirst(game);
        return game;
    }
}
