package dev.rollcall.core.search;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Dice;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.shared.Abilities;
import java.util.List;
import org.apiguardian.api.API;

/**
 * The rules of a game, for a player that looks ahead. To get one, give your player's constructor a parameter of this
 * type. It starts from the player's own view, so it cannot show a hidden card or the next real throw.
 *
 * @param <V> what one seat sees
 * @param <A> an action
 */
public final class Model<V, A> {
    private final ModelledGame<?, V, A> game;
    private final int seat;
    private final Dice dice;

    private Model(ModelledGame<?, V, A> game, int seat, Dice dice) {
        this.game = game;
        this.seat = seat;
        this.dice = dice;
    }

    /** The model for one seat, counted from 0, of a game that is played for this aim. The dice are the seat's own. */
    @API(status = API.Status.INTERNAL)
    public static <V, A> Model<V, A> of(RuleSet<?, V, A> rules, int seat, int seats, Aim aim, Dice dice) {
        return new Model<>(new ModelledGame<>(rules, seats, aim), seat, dice);
    }

    /** The seat of the player that has this model, counted from 0. */
    public int seat() {
        return seat;
    }

    /** How many seats the game has. */
    public int seats() {
        return game.seats;
    }

    /** Whether the seat to move sees the whole position. If it does not, use {@link #imagine}. */
    public boolean hidesNothing() {
        return Abilities.showsState(game.rules);
    }

    /**
     * The position in which the seat to move has this view.
     *
     * @throws IllegalStateException if the game has hidden information, so that many positions fit one view
     */
    public Position<V, A> position(V view) {
        if (!hidesNothing()) {
            throw new IllegalStateException(
                    "this game has hidden information, so many positions fit one view. Call imagine(view) to get one of them");
        }
        return imagine(view);
    }

    /**
     * One of the positions that fit this view. The seat's own dice choose whatever is hidden, so each call may give
     * another one.
     *
     * @throws IllegalStateException if the game has hidden information, and its rule set is not {@code Imagining}
     */
    public Position<V, A> imagine(V view) {
        return game.imagine(view, dice);
    }

    /** Each position in which the game can begin, with its chance. */
    public List<Outcome<V, A>> openings() {
        return game.openings();
    }
}
