package dev.rollcall.lab.internal.coach;

import dev.rollcall.core.match.Match;
import dev.rollcall.core.match.Move;
import dev.rollcall.lab.shared.Chances;
import dev.rollcall.lab.shared.Review;
import dev.rollcall.lab.shared.Solvable;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Compares each move of a game with nothing hidden with optimal play. */
public final class OpenReviewer<S, V, A> extends Reviewer<S, V, A> {
    private final Solvable<V, A> game;

    public OpenReviewer(Match<S, V, A> match, Solvable<V, A> game) {
        super(match, game.aim(), false);
        this.game = game;
    }

    @Override
    double worthAtStart(int seat) {
        return game.optimal().worth(seat);
    }

    @Override
    Review.Step step(int number, Move<S, A> move, List<Double> before) {
        V view = rules.view(move.before(), move.seat());
        double cost = Chances.cost(game.optimal().chances(view), move.action());
        List<Double> after = worths(move.after(), before);
        // Whatever else changed the mover's worth is luck, so that the account balances.
        double luck = after.get(move.seat()) - before.get(move.seat()) + cost;
        Optional<Review.Choice> choice = Optional.empty();
        if (move.wasChosen()) {
            A best = cost == 0 ? move.action() : game.optimal().choice(view);
            choice = Optional.of(choice(number, game.describe(view), best));
        }
        return new Review.Step(number, move.seat(), choice, cost, luck, after);
    }

    @Override
    List<Double> worthsInPlay(S state, List<Double> before) {
        int mover = rules.seatToMove(state);
        double own =
                Collections.max(game.optimal().chances(rules.view(state, mover)).values());
        // The worths of two seats always add up to the same whole number.
        return bySeat(seat -> seat == mover ? own : Math.round(worthAtStart(0) + worthAtStart(1)) - own);
    }
}
