package dev.rollcall.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * The rules of a game in which all seats choose at once, round after round. Write {@link #opening}, {@link #choices},
 * {@link #resolve} and {@link #score}. The other methods turn each round into one turn for each seat, and hide the
 * choices until all have been made.
 *
 * <p>Every seat sees the whole state. A player gets it inside a {@link SeatView}, with the earlier rounds. {@link Presenting} and
 * {@link dev.rollcall.core.picture.Drawing} may be written either for the state or for that view. When a round ends,
 * everybody is told what each seat chose.
 *
 * @param <S> the state of a game, between rounds
 * @param <A> an action
 */
public interface SimultaneousRuleSet<S, A>
        extends RuleSet<SimultaneousRuleSet.Underway<S, A>, SeatView<S, A>, A>,
                Imagining<SimultaneousRuleSet.Underway<S, A>, SeatView<S, A>> {
    /** The state before the first round. */
    S opening(int seats, Table table);

    /**
     * What a seat may choose in this round, always in the same order. Once the game is over, it is empty for every
     * seat. Until then, give a seat that has nothing to decide one action, such as "wait".
     */
    List<A> choices(S state, int seat);

    /** The state after a round. {@code actions} has each seat's choice, in seat order. */
    S resolve(S state, List<A> actions, Table table);

    /** The scores and the winners. It is also called during a game, and then only the scores are used. */
    Result score(S state);

    /**
     * A game in the middle of a round. Rules and players do not need this type, and its components may change in any
     * release.
     *
     * @param state the position at the start of the round
     * @param seats how many seats the game has
     * @param history the finished rounds
     * @param pending the choices so far in this round, in seat order
     * @param <S> the state of a game, between rounds
     * @param <A> an action
     */
    @API(status = API.Status.INTERNAL)
    record Underway<S, A>(S state, int seats, List<SeatView.Round<S, A>> history, List<A> pending) {}

    @Override
    default Underway<S, A> start(int seats, Table table) {
        return new Underway<>(opening(seats, table), seats, List.of(), List.of());
    }

    @Override
    default int seatToMove(Underway<S, A> game) {
        return game.pending().size();
    }

    @Override
    default List<A> legalActions(Underway<S, A> game) {
        List<A> legal = choices(game.state(), seatToMove(game));
        for (int seat = 0; legal.isEmpty() && seat < game.seats(); seat++) {
            if (!choices(game.state(), seat).isEmpty()) {
                throw new IllegalStateException("choices is empty for seat " + seatToMove(game) + " but not for seat "
                        + seat + ". Give a seat that has nothing to decide one action, such as \"wait\"");
            }
        }
        return legal;
    }

    @Override
    default Underway<S, A> apply(Underway<S, A> game, A action, Table table) {
        List<A> actions = plus(game.pending(), action);
        if (actions.size() < game.seats()) {
            return new Underway<>(game.state(), game.seats(), game.history(), actions);
        }
        table.reveal();
        S next = resolve(game.state(), actions, table);
        return new Underway<>(
                next, game.seats(), plus(game.history(), new SeatView.Round<>(game.state(), actions)), List.of());
    }

    @Override
    default SeatView<S, A> view(Underway<S, A> game, int seat) {
        boolean hasChosen = seat >= 0 && seat < game.pending().size();
        Optional<A> chosen = hasChosen ? Optional.of(game.pending().get(seat)) : Optional.empty();
        return new SeatView<>(game.state(), seat, game.seats(), game.history(), chosen);
    }

    @Override
    default Result result(Underway<S, A> game) {
        return score(game.state());
    }

    @Override
    default Underway<S, A> imagine(SeatView<S, A> view, Dice dice) {
        List<A> pending = new ArrayList<>();
        for (int seat = 0; seat < view.seat(); seat++) {
            List<A> choices = choices(view.state(), seat);
            if (!choices.isEmpty()) {
                pending.add(Table.with(dice).drawUnseen(choices));
            }
        }
        view.chosen().ifPresent(pending::add);
        return new Underway<>(view.state(), view.seats(), view.history(), List.copyOf(pending));
    }

    private static <T> List<T> plus(List<T> list, T last) {
        List<T> longer = new ArrayList<>(list);
        longer.add(last);
        return List.copyOf(longer);
    }
}
