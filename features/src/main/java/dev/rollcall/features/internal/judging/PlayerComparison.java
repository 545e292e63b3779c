package dev.rollcall.features.internal.judging;

import dev.rollcall.classroom.shared.MarkedPlayer;
import dev.rollcall.classroom.shared.PlayerSource.SampleLimit;
import dev.rollcall.classroom.shared.TrustedPlayer;
import dev.rollcall.core.Dice;
import dev.rollcall.core.Player;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.match.Lineup;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.SeededDice;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Values;
import dev.rollcall.core.solve.Solution;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.shared.Chances;
import dev.rollcall.lab.shared.HiddenGames;
import dev.rollcall.lab.shared.Policy;
import dev.rollcall.lab.shared.PolicyProbe;
import dev.rollcall.lab.shared.Solvable;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;

/** Whether one player plays like another, in the seats that are given. */
public record PlayerComparison(MarkedPlayer player, TrustedPlayer reference, Setup setup, List<Integer> seats) {
    /** How many positions are compared in each seat of a game that cannot be solved. */
    public static final int SAMPLED_POSITIONS = 5_000;

    private static final int MOST_GAMES = 1_000;

    /**
     * What was found.
     *
     * @param how which positions were compared
     * @param difference the simplest of them at which the two differ
     */
    public record Finding(String how, Optional<String> difference) {}

    public Finding find(AnswerMemory memory) {
        Solvable<?, ?> game;
        try {
            game = memory.game(setup);
        } catch (UnsolvableException unsolvable) {
            return byOdds(memory).orElseGet(() -> sampled("the game cannot be solved: " + unsolvable.reason()));
        }
        if (!reference.isOptimal()
                && Abilities.solving(setup.ruleSet()).isEmpty()
                && hasNoChoiceTable(reference, game, memory)) {
            Optional<Finding> found = byOdds(memory);
            if (found.isPresent()) {
                return found.get();
            }
        }
        try {
            return new Finding("", everywhere(game, memory));
        } catch (UnsolvableException refusal) {
            if (!PolicyProbe.wasTooSlow(refusal)) {
                throw refusal;
            }
            return sampled(refusal.reason());
        }
    }

    private boolean hasNoChoiceTable(MarkedPlayer candidate, Solvable<?, ?> game, AnswerMemory memory) {
        try {
            memory.table(candidate, setup, game);
            return false;
        } catch (UnsolvableException refusal) {
            return true;
        }
    }

    private Optional<Finding> byOdds(AnswerMemory memory) {
        if (reference.isOptimal() && HiddenGames.hidesInformation(setup.ruleSet())) {
            throw new RollcallException(
                    "A game with hidden information can have many equilibria, so a perfect player need"
                            + " not play like optimal. Use the step: the player's exploitability is at most 0.01");
        }
        return new OddsComparison(player, reference, setup, seats).find(memory);
    }

    private Finding sampled(String reason) {
        return new Finding(
                "Compared in sampled games only, because " + reason + ".",
                first(seat -> inSample(setup.ruleSet(), seat)));
    }

    private Optional<String> first(IntFunction<Optional<String>> inSeat) {
        for (int seat : seats) {
            Optional<String> difference = inSeat.apply(seat);
            if (difference.isPresent()) {
                return difference;
            }
        }
        return Optional.empty();
    }

    private <V, A> Optional<String> everywhere(Solvable<V, A> game, AnswerMemory memory) {
        if (reference.isOptimal()) {
            Solution<V, A> optimal = game.optimal();
            return tabulated(game, memory, (own, seat) -> firstMistake(game, optimal, own, seat));
        }
        Policy<V, A> wanted;
        try {
            wanted = memory.table(reference, setup, game).policy();
        } catch (UnsolvableException e) {
            throw unfit(e.reason());
        }
        return tabulated(
                game,
                memory,
                (own, seat) -> own.firstDifference(wanted, seat)
                        .map(found -> differs("At " + game.describe(found.view()), found.own(), found.other())));
    }

    private <V, A> Optional<String> tabulated(
            Solvable<V, A> game, AnswerMemory memory, BiFunction<Policy<V, A>, Integer, Optional<String>> compare) {
        Policy<V, A> own;
        try {
            own = memory.table(player, setup, game).policy();
        } catch (UnsolvableException e) {
            if (PolicyProbe.wasTooSlow(e)) {
                throw e;
            }
            return Optional.of(
                    "The choice of " + reference.name() + " depends on the position alone, but " + e.reason() + ".");
        }
        return first(seat -> compare.apply(own, seat));
    }

    /** Where several actions are equally best, any of them is optimal play. */
    private <V, A> Optional<String> firstMistake(
            Solvable<V, A> game, Solution<V, A> optimal, Policy<V, A> own, int seat) {
        for (int decision : (Iterable<Integer>) own.decisions(seat)::iterator) {
            V view = game.solver().view(seat, decision);
            A action = own.action(seat, decision);
            A best = optimal.choice(view);
            if (!best.equals(action) && Chances.cost(optimal.chances(view), action) > 0) {
                return Optional.of(differs("At " + game.describe(view), action, best));
            }
        }
        return Optional.empty();
    }

    /** The earliest difference in games of the reference against random players, asking the player at each choice. */
    private <S, V, A> Optional<String> inSample(RuleSet<S, V, A> rules, int seat) {
        Lineup<S, V, A> lineup = setup.unseated(rules);
        for (String name : setup.names().all()) {
            lineup = lineup.seat(name, name, dice -> (view, legal) -> legal.get(dice.roll(legal.size()) - 1));
        }
        Dice none = sides -> {
            throw unfit(reference.name() + " chooses by chance");
        };
        Optional<String> earliest = Optional.empty();
        int before = Match.MOVE_LIMIT;
        int compared = 0;
        SampleLimit pace = player.side(setup).pace(Matchup.SLOW_ALLOWANCES);
        for (int number = 0; number < MOST_GAMES && compared < SAMPLED_POSITIONS && !pace.isSpent(); number++) {
            Match<S, V, A> match = lineup.startInBatch(setup.seed(), number);
            Player<?, ?> model = reference.side(setup).create(setup.seat(seat, none));
            Player<?, ?> own =
                    player.side(setup).create(setup.seat(seat, Dice.seeded(SeededDice.derive(setup.seed(), number))));
            while (!match.isOver() && match.moves() < before && compared < SAMPLED_POSITIONS) {
                if (match.seatToMove() != seat || match.legalActions().size() == 1) {
                    match.move(match.decide());
                    continue;
                }
                AskedPosition<V, A> position = AskedPosition.of(match);
                A wanted = position.answer(reference, () -> model);
                A action = position.answer(player, () -> own);
                compared++;
                if (!action.equals(wanted)) {
                    before = match.moves();
                    earliest = Optional.of(
                            differs("At move " + (before + 1) + ", " + position.words(setup), action, wanted));
                }
                match.move(wanted);
            }
        }
        return earliest;
    }

    private String differs(String where, Object own, Object wanted) {
        return where + ", the player chooses \"" + Values.name(own) + "\", but " + reference.name() + " chooses \""
                + Values.name(wanted) + "\".";
    }

    private static RollcallException unfit(String reason) {
        return new RollcallException("Nobody can play like this reference everywhere: " + reason + ".");
    }
}
