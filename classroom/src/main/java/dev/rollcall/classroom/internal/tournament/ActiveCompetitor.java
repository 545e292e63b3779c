package dev.rollcall.classroom.internal.tournament;

import dev.rollcall.classroom.internal.submission.RemoteInterview;
import dev.rollcall.classroom.internal.submission.RemotePlayer;
import dev.rollcall.classroom.shared.PlayerSource;
import dev.rollcall.classroom.shared.Sample;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.solve.SymmetricSolver;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.shared.ExactGame;
import dev.rollcall.lab.shared.FixedPlayer;
import dev.rollcall.lab.shared.Policy;
import dev.rollcall.lab.shared.Policy.PreparedStrategy;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.Isolation;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A competitor that is ready to play. It needs a child JVM or a prepared table, and those are too large to keep for a
 * whole class, so they are made when first needed and released on closing. It is for one thread only.
 */
final class ActiveCompetitor implements AutoCloseable {
    /** The last digits of a result depend on which table is given first, so nothing but the tables may decide that. */
    private static final Comparator<Policy<?, ?>> SOLVING_ORDER =
            Comparator.<Policy<?, ?>>comparingInt(Policy::hashCode).thenComparing(Policy::toBytes, Arrays::compare);

    private final Competitor competitor;
    private final Setup setup;
    private final Isolation isolation;
    private @Nullable RemotePlayer child;
    private @Nullable PreparedStrategy prepared;

    ActiveCompetitor(Competitor competitor, Setup setup, Isolation isolation) {
        this.competitor = competitor;
        this.setup = setup;
        this.isolation = isolation;
    }

    Competitor competitor() {
        return competitor;
    }

    /**
     * The solved results with this competitor in the first seat, and then with the rival there. The list is shorter if a
     * game may never end, and is empty unless both have tables for the game's own solver.
     */
    List<PairingResult> solve(ActiveCompetitor rival) {
        if (!(competitor.source() instanceof Competitor.Tabulated
                && rival.competitor.source() instanceof Competitor.Tabulated)) {
            return List.of();
        }
        boolean leads = SOLVING_ORDER.compare(table(), rival.table()) <= 0;
        try {
            SymmetricSolver.WinRates rates = leads
                    ? prepared().bothOrders(rival.prepared())
                    : rival.prepared().bothOrders(prepared());
            return List.of(
                    PairingResult.exactly(leads ? rates.oneFirst() : rates.otherFirst()),
                    PairingResult.exactly(leads ? rates.otherFirst() : rates.oneFirst()));
        } catch (UnsolvableException mayNeverEnd) {
            return solveOneOrder(rival);
        }
    }

    private List<PairingResult> solveOneOrder(ActiveCompetitor rival) {
        try {
            return List.of(PairingResult.exactly(prepared().winRateBefore(rival.prepared())));
        } catch (UnsolvableException mayNeverEnd) {
            return List.of();
        }
    }

    /** The exact result for these seats if it can be found, and else that of real games. Empty if one of them forfeits. */
    static Optional<PairingResult> play(List<ActiveCompetitor> seats, ExactMethod method, Setup seeded, long games) {
        try {
            Optional<String> why = Optional.empty();
            if (method.general().isPresent() && seats.stream().allMatch(seat -> seat.competitor.isExact())) {
                try {
                    return Optional.of(PairingResult.of(value(method.general().get(), seats)));
                } catch (UnsolvableException refusal) {
                    why = Optional.of(refusal.reason());
                }
            }
            List<PlayerSource> sides =
                    seats.stream().map(ActiveCompetitor::side).toList();
            return Optional.of(PairingResult.of(Sample.play(seeded, sides, games, 1), why));
        } catch (Forfeit forfeit) {
            seats.forEach(ActiveCompetitor::noteForfeit);
            return Optional.empty();
        }
    }

    private static <V, A> ExactGame.Outcome value(ExactGame<V, A> game, List<ActiveCompetitor> seats) {
        return game.value(seats.stream().map(ActiveCompetitor::<V, A>fixed).toList());
    }

    // The table was made for this game.
    @SuppressWarnings("unchecked")
    private <V, A> FixedPlayer<V, A> fixed() {
        if (competitor.source() instanceof Competitor.Odds odds) {
            return (FixedPlayer<V, A>) odds.table();
        }
        return competitor.source() instanceof Competitor.Local local
                ? GuardedPlayer.fixed(local.contestant(), setup, competitor::disqualify)
                : RemoteInterview.of(freshChild());
    }

    private PreparedStrategy prepared() {
        if (prepared == null) {
            prepared = table().prepare();
        }
        return prepared;
    }

    private Policy<?, ?> table() {
        return ((Competitor.Tabulated) competitor.source()).policy();
    }

    private PlayerSource side() {
        if (competitor.source() instanceof Competitor.Tabulated table) {
            return seat -> table.policy().player(seat.number());
        }
        if (competitor.source() instanceof Competitor.Local local) {
            return new GuardedPlayer(competitor, local.contestant());
        }
        if (competitor.source() instanceof Competitor.Odds odds) {
            return seat -> odds.table().player(seat.number(), seat.dice());
        }
        return freshChild();
    }

    private RemotePlayer freshChild() {
        if (child == null) {
            try {
                child = RemotePlayer.start(((Competitor.Remote) competitor.source()).code(), setup, isolation);
            } catch (Forfeit forfeit) {
                competitor.disqualify(forfeit);
                throw forfeit;
            }
        } else {
            // Otherwise a static field could make this result depend on which opponents came before.
            child.forget();
        }
        return child;
    }

    private void noteForfeit() {
        if (child != null) {
            child.forfeit().ifPresent(competitor::disqualify);
        }
    }

    @Override
    public void close() {
        if (child != null) {
            child.close();
        }
    }
}
