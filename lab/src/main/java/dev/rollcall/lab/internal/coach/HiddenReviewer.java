package dev.rollcall.lab.internal.coach;

import dev.rollcall.core.match.Match;
import dev.rollcall.core.match.Move;
import dev.rollcall.lab.shared.Review;
import dev.rollcall.lab.shared.StrategyProfile;
import dev.rollcall.lab.shared.StrategyProfile.Decision;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Compares each move of a game with hidden information with an equilibrium. Every figure but the result comes from one
 * seat's view, so a seat's worth changes only when that seat has a choice.
 */
public final class HiddenReviewer<S, V, A> extends Reviewer<S, V, A> {
    private final StrategyProfile<V, A> equilibrium;

    public HiddenReviewer(Match<S, V, A> match, StrategyProfile<V, A> equilibrium) {
        super(match, equilibrium.aim(), true);
        this.equilibrium = equilibrium;
    }

    @Override
    double worthAtStart(int seat) {
        return equilibrium.worth(seat);
    }

    @Override
    Review.Step step(int number, Move<S, A> move, List<Double> before) {
        if (!move.wasChosen()) {
            return new Review.Step(number, move.seat(), Optional.empty(), 0, 0, worths(move.after(), before));
        }
        Decision<V, A> decision = decisionAt(move.before());
        double cost = equilibrium.cost(decision, move.action());
        A best = cost == 0 ? move.action() : decision.likeliest().action();
        Review.Choice choice = choice(number, equilibrium.describe(decision.view()), best);
        List<Double> after = worths(move.after(), with(before, move.seat(), decision.worth() - cost));
        return new Review.Step(number, move.seat(), Optional.of(choice), cost, 0, after);
    }

    @Override
    List<Double> worthsInPlay(S state, List<Double> before) {
        return rules.legalActions(state).size() == 1
                ? before
                : with(before, rules.seatToMove(state), decisionAt(state).worth());
    }

    private Decision<V, A> decisionAt(S state) {
        int seat = rules.seatToMove(state);
        return equilibrium.at(seat, rules.view(state, seat));
    }

    private static List<Double> with(List<Double> worths, int seat, double worth) {
        List<Double> changed = new ArrayList<>(worths);
        changed.set(seat, worth);
        return List.copyOf(changed);
    }
}
