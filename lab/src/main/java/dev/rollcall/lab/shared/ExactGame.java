package dev.rollcall.lab.shared;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Dice;
import dev.rollcall.core.Player;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.internal.solve.fixed.OddsTable;
import dev.rollcall.lab.internal.solve.fixed.PlayerOdds;
import dev.rollcall.lab.internal.solve.fixed.Positions;
import dev.rollcall.lab.internal.solve.fixed.Refusals;
import dev.rollcall.lab.internal.solve.fixed.TableMaker;
import dev.rollcall.lab.internal.solve.fixed.Valuation;
import dev.rollcall.lab.internal.solve.general.WorkBudget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Exact figures for fixed players in any game, with or without hidden information, and with any number of seats. Only
 * what those players can reach is followed. Any method may throw {@link UnsolvableException}. It is thread-safe.
 */
public final class ExactGame<V, A> {
    /** A game is listed in full if that takes no more than a few seconds. */
    private static final Positions.Limits WHOLE_GAME =
            new Positions.Limits(500_000, 30_000, 20_000_000, 500_000, 200_000_000);

    /** In a larger game, each set of players may take about as long as a sample of their games would. */
    private static final Positions.Limits ONE_OF_MANY =
            new Positions.Limits(30_000, 30_000, 500_000, 400_000, 50_000_000);

    private static final int TRIES_PER_POSITION = 15;
    private static final int PASSES_PER_POSITION = 2_500;

    /**
     * What a game is worth to one set of players, to within {@link dev.rollcall.core.solve.Solution#ACCURACY}.
     *
     * @param shares each seat's chance to win, counting a draw as an equal share of a win
     * @param draws the chance that a game of two or more seats has no winner
     * @param positions how many the players can reach, those at which the game is over included
     */
    public record Outcome(List<Double> shares, List<Double> meanScores, double draws, int positions) {
        public double worth(Aim aim, int seat) {
            return (aim == Aim.WIN ? shares : meanScores).get(seat);
        }
    }

    /** A position at which two tables differ, with the chance that each gives to each legal action. */
    public record Difference<V, A>(V view, List<A> legal, List<Double> own, List<Double> other) {}

    /** A player whose odds depend on its view alone, recorded so that its code need not run again. */
    public interface Table<V, A> extends FixedPlayer<V, A> {
        /** A player that follows the table. */
        Player<V, A> player(int seat, Dice dice);

        /** The chance of each legal action, at a position that the player can reach. */
        double[] odds(int seat, V view, List<A> legal);

        /** Whether it ever leaves its choice to its dice. */
        boolean mixes();

        /** The earliest position that both can reach in this seat, and at which their odds differ. */
        Optional<Difference<V, A>> firstDifference(Table<V, A> other, int seat);

        /** Two tables of one game have the same bytes if they have the same odds. */
        byte[] toBytes();
    }

    private final RuleSet<?, V, A> rules;
    private final int seats;
    private boolean listed;
    private @Nullable Positions<?, V, A> whole;

    /** The game of these rules with fair dice. Nothing is worked out until it is asked for. */
    public ExactGame(RuleSet<?, V, A> rules, int seats) {
        this.rules = rules;
        this.seats = seats;
    }

    public RuleSet<?, V, A> rules() {
        return rules;
    }

    /** The game of a set-up, whoever its players are. */
    public static ExactGame<?, ?> of(Setup setup) {
        Refusals.requireFairDice(setup);
        return new ExactGame<>(setup.ruleSet(), setup.seats().size());
    }

    /**
     * The figures for the players of a set-up, without listing the whole game.
     *
     * @param deadline stops a player that is stuck. Call this inside {@link Deadline#await}.
     * @param mostPositions how many the players may reach. The limit on work grows with it.
     */
    public static Outcome value(Setup setup, Deadline deadline, int mostPositions) {
        Refusals.requireFairDice(setup);
        return value(setup.ruleSet(), setup, deadline, mostPositions);
    }

    private static <V, A> Outcome value(RuleSet<?, V, A> rules, Setup setup, Deadline deadline, int mostPositions) {
        List<FixedPlayer<V, A>> players = IntStream.range(0, setup.seats().size())
                .mapToObj(seat -> FixedPlayer.<V, A>of(
                        setup.seats().get(seat).origin(),
                        (number, dice) ->
                                PlayerOdds.<V, A>maker(setup, number, deadline).apply(dice),
                        PlayerOdds.USUAL_BUDGET))
                .toList();
        long room = Math.max(mostPositions, WHOLE_GAME.positions());
        Positions.Limits limits = new Positions.Limits(
                mostPositions, mostPositions, TRIES_PER_POSITION * room, room, PASSES_PER_POSITION * room);
        try {
            return new Valuation<>(new Positions<>(rules, players.size(), limits), players).outcome();
        } catch (OutOfMemoryError full) {
            throw WorkBudget.outOfMemory();
        }
    }

    /** The figures for these players, one for each seat. */
    public Outcome value(List<? extends FixedPlayer<V, A>> players) {
        Positions<?, V, A> positions = players.stream().anyMatch(Table.class::isInstance)
                ? whole()
                : new Positions<>(rules, seats, ONE_OF_MANY);
        return new Valuation<>(positions, players).outcome();
    }

    /** Whether the game is small enough for a player to be asked about all of it. The first call lists it. */
    public synchronized boolean hasTables() {
        if (!listed) {
            whole = listed(new Positions<>(rules, seats, WHOLE_GAME));
            listed = true;
        }
        return whole != null;
    }

    /**
     * Finds out how a player can be valued, and refuses one that cannot be.
     * @param taken the seats in which it will play. A player of one side may be unable to take another.
     * @param origin what messages call the player
     * @param budget how long the player may take to fill in its table for one seat
     * @return its table, or nothing if the player itself has to be followed against each rival. That is so if it
     *     remembers, or is slow, or the game is too large for tables.
     */
    public Optional<Table<V, A>> examine(
            FixedPlayer<V, A> player, List<Integer> taken, String origin, Duration budget) {
        UnsolvableException noTable = null;
        if (hasTables()) {
            try {
                return Optional.of(new TableMaker<>(whole(), origin, budget).table(player, taken));
            } catch (UnsolvableException refusal) {
                if (!Refusals.remembers(refusal) && !Refusals.meansTooSlow(refusal.reason())) {
                    throw refusal;
                }
                noTable = refusal;
            }
        }
        try {
            tryOut(player, taken);
            return Optional.empty();
        } catch (UnsolvableException refusal) {
            if (noTable == null || !Refusals.isTooLarge(refusal)) {
                throw refusal;
            }
            throw Refusals.remembers(noTable) ? Refusals.withTooManyGames(noTable) : noTable;
        }
    }

    /** Follows the player in each seat, against rivals that always take the first action, and then the last. */
    private void tryOut(FixedPlayer<V, A> player, List<Integer> taken) {
        List<Player<V, A>> rivals =
                List.of((view, legal) -> legal.get(0), (view, legal) -> legal.get(legal.size() - 1));
        for (Player<V, A> rival : rivals) {
            for (int seat : taken) {
                List<FixedPlayer<V, A>> players = new ArrayList<>(Collections.nCopies(
                        seats, FixedPlayer.of("its rival", (number, dice) -> rival, PlayerOdds.USUAL_BUDGET)));
                players.set(seat, player);
                new Valuation<>(new Positions<>(rules, seats, ONE_OF_MANY), players).follow();
            }
        }
    }

    /** Reads what {@link Table#toBytes} wrote for the same game. */
    public Table<V, A> table(byte[] bytes) {
        return OddsTable.fromBytes(whole(), bytes);
    }

    private synchronized Positions<?, V, A> whole() {
        if (!hasTables() || whole == null) {
            throw new UnsolvableException("it has too many positions to ask a player about each one");
        }
        return whole;
    }

    private static <V, A> @Nullable Positions<?, V, A> listed(Positions<?, V, A> positions) {
        try {
            positions.listAll();
            return positions;
        } catch (UnsolvableException refusal) {
            if (Solvable.isFaultOfTheRules(refusal)) {
                throw refusal;
            }
            return null;
        } catch (OutOfMemoryError full) {
            return null;
        }
    }
}
