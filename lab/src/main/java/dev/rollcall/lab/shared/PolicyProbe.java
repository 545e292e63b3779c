package dev.rollcall.lab.shared;

import dev.rollcall.core.Dice;
import dev.rollcall.core.Player;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.match.Lineup;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.core.shared.BatchPlayer;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.Faults;
import dev.rollcall.core.shared.Interruption;
import dev.rollcall.core.solve.Solver;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.internal.solve.ChoiceTable;
import dev.rollcall.lab.internal.solve.PossibleDecisions;
import dev.rollcall.lab.internal.solve.ReadAhead;
import dev.rollcall.lab.internal.solve.TimeEstimate;
import dev.rollcall.lab.internal.solve.fixed.Refusals;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Finds out whether a player's choice depends only on its view, and if so makes a table of its choices. The player must
 * not use its dice. It must give the same answers when asked in order, in reverse order (a second instance), in random
 * order (many new instances) and in real games. This can still miss a player whose choice changes very rarely, or
 * depends on the time.
 */
public final class PolicyProbe<V, A> {
    private static final int SPOT_CHECKS = 5_000;
    private static final int CHECKS_PER_INSTANCE = 100;
    private static final int GAMES = 40;

    private static final Duration USUAL_BUDGET = Duration.ofMinutes(30);

    /** Thrown to stop a player that has tried to use its dice. */
    private static final class UsedDice extends Interruption {
        private static final long serialVersionUID = 1;
    }

    private final Solvable<V, A> game;
    private final Solver<V, A> solver;
    private final String origin;
    private final Function<Seat, ? extends Player<?, ?>> maker;
    private final Catalogue catalogue;
    private final TimeEstimate timeEstimate;
    private boolean usedDice;

    /**
     * @param origin what messages call the player, as {@link Contestant#origin} gives it
     * @param maker makes a fresh instance for a seat
     */
    public PolicyProbe(
            Solvable<V, A> game, String origin, Function<Seat, ? extends Player<?, ?>> maker, Catalogue catalogue) {
        this(game, origin, maker, catalogue, USUAL_BUDGET);
    }

    /** The same, but it gives up on a player whose table would take longer than the budget. */
    public PolicyProbe(
            Solvable<V, A> game,
            String origin,
            Function<Seat, ? extends Player<?, ?>> maker,
            Catalogue catalogue,
            Duration budget) {
        this.timeEstimate = new TimeEstimate(
                budget,
                () -> 2
                        * (SPOT_CHECKS
                                + IntStream.range(0, game.seats())
                                        .mapToLong(seat ->
                                                game.solver().decisions(seat).count())
                                        .sum()));
        this.game = game;
        this.solver = game.solver();
        this.origin = origin;
        this.maker = maker;
        this.catalogue = catalogue;
    }

    public static <V, A> PolicyProbe<V, A> of(Solvable<V, A> game, Contestant contestant, Catalogue catalogue) {
        return new PolicyProbe<>(game, contestant.origin(), contestant::create, catalogue);
    }

    /**
     * The player as a table. It is asked on this thread, and only about positions that its own play can reach.
     *
     * @throws UnsolvableException if its choice depends on more than its view
     * @throws PluginException naming the position, if it fails or answers illegally
     */
    public Policy<V, A> tabulate() {
        return new Policy<>(
                game, IntStream.range(0, game.seats()).mapToObj(this::tabulate).toList());
    }

    /**
     * The player's strategy in one seat.
     *
     * @param everywhere whether it is also asked, when the need arises, at positions that its own play never reaches
     */
    Solver.Strategy fix(int seat, boolean everywhere) {
        ChoiceTable choices = tabulate(seat);
        if (!everywhere) {
            return solver.fix(seat, choices::at);
        }
        Player<V, A> player = fresh(seat);
        PossibleDecisions possible = new PossibleDecisions(solver, seat);
        return solver.fix(seat, decision -> {
            synchronized (choices) {
                if (!choices.has(decision)) {
                    choices.put(
                            decision,
                            possible.answer(decision, () -> ask(player, seat, decision))
                                    .orElse(0));
                }
                return choices.at(decision);
            }
        });
    }

    private ChoiceTable tabulate(int seat) {
        IntUnaryOperator first = asking(seat, () -> solver.decisions(seat), false);
        ChoiceTable choices = Policy.explore(solver, seat, (same, decision) -> first.applyAsInt(decision));
        BitSet reached = choices.reached();
        IntUnaryOperator second = asking(seat, reached::stream, true);
        for (int decision = reached.length() - 1; decision >= 0; decision--) {
            if (reached.get(decision)) {
                confirm(choices, second.applyAsInt(decision), seat, decision);
            }
        }
        Dice picks = Dice.seeded(seat);
        for (int checks = 0; checks < SPOT_CHECKS && !reached.isEmpty(); checks += CHECKS_PER_INSTANCE) {
            Player<V, A> another = fresh(seat);
            for (int i = 0; i < CHECKS_PER_INSTANCE; i++) {
                confirm(choices, another, seat, reached.nextSetBit(picks.roll(reached.length()) - 1));
            }
        }
        confirmInPlay(game.rules(), choices, seat);
        return choices;
    }

    /** Asks a new instance. If that is quicker, it is asked about the likely decisions in batches. */
    private IntUnaryOperator asking(int seat, Supplier<IntStream> likely, boolean backwards) {
        Player<V, A> player = fresh(seat);
        if (!(player instanceof BatchPlayer<V, A> batches)) {
            return decision -> ask(player, seat, decision);
        }
        ReadAhead<V, A> ahead = new ReadAhead<>(batches, solver, seat, likely.get(), backwards);
        return decision -> {
            int choice;
            try {
                choice = ahead.choice(decision);
            } catch (Throwable thrown) {
                throw Faults.blame(
                        "The player " + origin, "at or after " + game.describe(solver.view(seat, decision)), thrown);
            }
            if (timeEstimate.isHopelessAfterAnswer()) {
                throw tooSlow(origin);
            }
            return choice == ReadAhead.ASK_ALONE ? ask(player, seat, decision) : choice;
        };
    }

    private <S> void confirmInPlay(RuleSet<S, V, A> rules, ChoiceTable choices, int seat) {
        Function<Dice, Player<V, A>> rival = dice -> (view, legal) -> legal.get(dice.roll(legal.size()) - 1);
        Function<Dice, Player<V, A>> probed = unused -> {
            Player<V, A> player = fresh(seat);
            return (view, legal) -> legal.get(confirm(choices, player, seat, solver.decision(view)));
        };
        Lineup<S, V, A> lineup = Lineup.of(rules);
        for (int each = 0; each < game.seats(); each++) {
            lineup = lineup.seat("Seat " + (each + 1), origin, each == seat ? probed : rival);
        }
        for (int number = 0; number < GAMES; number++) {
            lineup.startInBatch(seat, number).play();
        }
    }

    private int confirm(ChoiceTable choices, Player<V, A> player, int seat, int decision) {
        return confirm(choices, ask(player, seat, decision), seat, decision);
    }

    private int confirm(ChoiceTable choices, int choice, int seat, int decision) {
        if (choice != choices.at(decision)) {
            throw new UnsolvableException("the player " + origin + " does not always make the same choice at "
                    + game.describe(solver.view(seat, decision)));
        }
        return choice;
    }

    // The player's factory has already confirmed that it plays these rules, so the cast is safe.
    @SuppressWarnings("unchecked")
    private Player<V, A> fresh(int seat) {
        Dice forbidden = sides -> {
            usedDice = true;
            throw new UsedDice();
        };
        try {
            return (Player<V, A>) Objects.requireNonNull(
                    maker.apply(Seat.of(game.rules(), seat, game.seats(), forbidden, catalogue)
                            .aiming(game.aim())),
                    "create gave null");
        } catch (Throwable thrown) {
            throw usedDice ? byChance() : Faults.blame("The player " + origin, "while it was being made", thrown);
        }
    }

    private int ask(Player<V, A> player, int seat, int decision) {
        V view = solver.view(seat, decision);
        List<A> legal = solver.legalActions(seat, decision);
        A answer;
        try {
            answer = player.choose(view, List.copyOf(legal));
        } catch (Throwable thrown) {
            throw usedDice ? byChance() : Faults.blame("The player " + origin, "at " + game.describe(view), thrown);
        }
        if (usedDice) {
            throw byChance();
        }
        if (timeEstimate.isHopelessAfterAnswer()) {
            throw tooSlow(origin);
        }
        int choice = answer == null ? -1 : legal.indexOf(answer);
        if (choice < 0) {
            throw Faults.illegalChoice("The player " + origin, answer, "at " + game.describe(view), legal);
        }
        return choice;
    }

    private UnsolvableException byChance() {
        return new UnsolvableException("the player " + origin + " chooses by chance");
    }

    public static UnsolvableException tooSlow(String player) {
        return Refusals.tooSlow(player);
    }

    /** Whether a player has no table only because it was too slow. Its choice may still depend only on its view. */
    public static boolean wasTooSlow(UnsolvableException refusal) {
        return meansTooSlow(refusal.reason());
    }

    /** The same, for the reason of a refusal. */
    public static boolean meansTooSlow(String reason) {
        return Refusals.meansTooSlow(reason);
    }
}
