package dev.rollcall.lab.internal.coach;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Event;
import dev.rollcall.core.Presenting;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.match.Move;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.core.picture.Region;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.Faults;
import dev.rollcall.core.shared.Values;
import dev.rollcall.lab.shared.Pictures;
import dev.rollcall.lab.shared.Review;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Compares each move of one game with best play. A subclass says what the positions and the choices are worth. */
abstract class Reviewer<S, V, A> {
    final Match<S, V, A> match;
    final RuleSet<S, V, A> rules;
    private final Aim aim;
    private final boolean hidden;

    Reviewer(Match<S, V, A> match, Aim aim, boolean hidden) {
        this.match = match;
        this.rules = match.lineup().rules();
        this.aim = aim;
        this.hidden = hidden;
    }

    /** A seat's worth before the game, with best play. */
    abstract double worthAtStart(int seat);

    /** Each seat's worth in a state that has legal actions, given the worths before the game came to it. */
    abstract List<Double> worthsInPlay(S state, List<Double> before);

    /** Reviews move {@code number}, counted from 1, given each seat's worth before it. */
    abstract Review.Step step(int number, Move<S, A> move, List<Double> before);

    public Review review(boolean fairDice) {
        List<Move<S, A>> history = match.history();
        List<Double> start = bySeat(this::worthAtStart);
        List<Double> opening =
                worths(history.isEmpty() ? match.state() : history.get(0).before(), start);
        List<Review.Step> steps = new ArrayList<>();
        List<Double> before = opening;
        for (Move<S, A> move : history) {
            Review.Step step = step(steps.size() + 1, move, before);
            steps.add(step);
            before = step.after();
        }
        // With no luck in the set-up, the two are equal, and a rounding error between them must not show as luck.
        boolean startsAtOpening = !hidden && match.setUp().faces().isEmpty();
        return new Review(
                match.lineup().names(),
                aim,
                hidden,
                match.isFinished(),
                fairDice,
                startsAtOpening ? opening : start,
                opening,
                List.copyOf(steps));
    }

    /** Each seat's worth once the game has come to this state. */
    List<Double> worths(S state, List<Double> before) {
        return rules.legalActions(state).isEmpty()
                ? bySeat(seat -> aim.worth(rules.result(state), seat))
                : worthsInPlay(state, before);
    }

    List<Double> bySeat(IntToDoubleFunction worth) {
        return IntStream.range(0, match.lineup().names().all().size())
                .mapToDouble(worth)
                .boxed()
                .toList();
    }

    /** The words and the board of move {@code number}, which was made at this position and is compared with {@code best}. */
    Review.Choice choice(int number, String position, A best) {
        Move<S, A> move = match.history().get(number - 1);
        V view = rules.view(move.before(), move.seat());
        Presenting<V, A> words = Abilities.presenting(rules);
        return new Review.Choice(
                position,
                move.actionName(),
                words.describeAction(view, move.action()),
                Values.name(best),
                words.describeAction(view, best),
                () -> board(number, move));
    }

    /** What the mover saw before a move, which is counted from 1. */
    private Picture board(int number, Move<S, A> move) {
        List<Event> told =
                (number == 1 ? match.setUp() : match.history().get(number - 2).trace()).eventsFor(move.seat());
        Pictures.Latest latest = new Pictures.Latest(
                told.stream().reduce((earlier, later) -> later),
                told.stream().flatMap(event -> event.dice().stream()).reduce((earlier, later) -> later),
                number,
                false);
        try {
            return Pictures.draw(
                            rules,
                            Region.BOARD,
                            rules.view(move.before(), move.seat()),
                            Pictures.situationAt(
                                    rules, move.before(), match.lineup().names(), latest))
                    .orElseThrow();
        } catch (Throwable thrown) {
            throw Faults.blame(
                    "The rule set " + rules.getClass().getSimpleName(), "while drawing move " + number, thrown);
        }
    }
}
