package dev.rollcall.lab.internal.solve;

import dev.rollcall.core.Dice;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.Table;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.solve.Solver;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.internal.solve.fixed.PlayerOdds;
import dev.rollcall.lab.shared.Deadline;
import dev.rollcall.lab.shared.Solvable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One seat's chance of each choice at a solver's decisions. The player is asked when the solver needs to know. */
public final class SeatOdds<V, A> {
    private static final int GAMES = 40;
    private static final int MOST_MOVES = 2_000;

    private final Solvable<V, A> game;
    private final int seat;
    private final String origin;
    private final PlayerOdds<V, A> odds;
    private final PossibleDecisions possible;
    private boolean mixed;

    public SeatOdds(Setup setup, Solvable<V, A> game, int seat, Deadline deadline) {
        this.game = game;
        this.seat = seat;
        origin = setup.seats().get(seat).origin();
        odds = PlayerOdds.of(setup, seat, deadline);
        possible = new PossibleDecisions(game.solver(), seat);
    }

    public synchronized double[] at(int decision) {
        Solver<V, A> solver = game.solver();
        List<A> legal = solver.legalActions(seat, decision);
        double[] chances = possible.answer(decision, () -> odds.at(solver.view(seat, decision), legal))
                .orElseGet(() -> Arrays.copyOf(new double[] {1}, legal.size()));
        for (double chance : chances) {
            mixed |= chance > 0 && chance < 1;
        }
        return chances;
    }

    /** Whether any answer so far gave a chance to more than one choice. */
    public synchronized boolean hasMixed() {
        return mixed;
    }

    /** Tests that the answers so far depend on the view alone. */
    public synchronized void confirm() {
        odds.confirm();
    }

    /** Tests the player in a few games against random moves. That finds most unsuitable players before any solving. */
    public synchronized void confirmInPlay() {
        Dice dice = Dice.seeded(seat);
        for (int number = 0; number < GAMES; number++) {
            odds.confirmGame(viewsOfOneGame(game.rules(), dice));
        }
        odds.confirm();
    }

    private <S> List<V> viewsOfOneGame(RuleSet<S, V, A> rules, Dice dice) {
        List<V> views = new ArrayList<>();
        Table table = Table.with(dice);
        S state = rules.start(game.seats(), table);
        List<A> legal = rules.legalActions(state);
        for (int moves = 0; moves < MOST_MOVES && !legal.isEmpty(); moves++) {
            int choice = dice.roll(legal.size()) - 1;
            if (legal.size() > 1 && rules.seatToMove(state) == seat) {
                V view = rules.view(state, seat);
                views.add(view);
                double[] chances = inPlay(view, legal);
                while (chances[choice] == 0) {
                    choice = dice.roll(legal.size()) - 1;
                }
            }
            state = rules.apply(state, legal.get(choice), table);
            legal = rules.legalActions(state);
        }
        return views;
    }

    /** A game's own solver may take several positions as one decision, if their views show the same. */
    private double[] inPlay(V view, List<A> legal) {
        double[] chances = odds.at(view, legal);
        if (!Arrays.equals(chances, at(game.solver().decision(view)))) {
            odds.confirm();
            throw new UnsolvableException("the player " + origin + " does not always make the same choice at "
                    + game.describe(view) + " as in other positions with the same view");
        }
        return chances;
    }
}
