package dev.rollcall.desktop.internal.play;

import dev.rollcall.core.Names;
import dev.rollcall.core.Presenting;
import dev.rollcall.core.Standing;
import dev.rollcall.core.internal.Abilities;
import dev.rollcall.core.internal.Faults;
import dev.rollcall.core.internal.play.Line;
import dev.rollcall.core.internal.play.Narration;
import dev.rollcall.core.internal.play.Sitting;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.match.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Follows a match for whichever seat is looking, and gives that seat nothing but its own view and its own news. */
final class Viewpoint<S, V, A> {
    private static final int MOVES_RETOLD = 1000;

    private final Match<S, V, A> match;
    private final Presenting<V, A> presenting;
    private int seat = Trace.NOBODY;
    private int movesTold = Integer.MAX_VALUE;

    Viewpoint(Sitting<S, V, A> sitting) {
        this.match = sitting.match();
        this.presenting = sitting.presenting();
    }

    /** Who is looking, or {@link Trace#NOBODY} until somebody is. */
    int seat() {
        return seat;
    }

    /** Changes the viewer. In a game with secrets, the new viewer's story is another one. */
    void lookFrom(int other) {
        if (other != seat && !Abilities.hidesNothing(match.lineup().rules())) {
            movesTold = Integer.MAX_VALUE;
        }
        seat = other;
    }

    Scene<V> scene() {
        boolean retold = movesTold > match.moves();
        int first = retold ? Math.max(0, match.moves() - MOVES_RETOLD) : movesTold;
        List<Line> news = new ArrayList<>(retold && first == 0 ? Narration.ofSetUp(match, seat) : List.of());
        match.history()
                .subList(first, match.moves())
                .forEach(move -> news.addAll(Narration.of(match.lineup(), move, seat)));
        movesTold = match.moves();
        V view = match.view(seat);
        Names names = match.lineup().names();
        return worded(() -> new Scene<>(
                seat,
                view,
                match.isOver() ? OptionalInt.empty() : OptionalInt.of(match.seatToMove()),
                List.copyOf(presenting.phase(view)),
                List.copyOf(presenting.describe(view, names)),
                standings(view, names),
                List.copyOf(news),
                retold));
    }

    /** Rules that name no goal still have scores, which may be shown if the game has no secrets. */
    private List<Standing> standings(V view, Names names) {
        List<Standing> own = List.copyOf(presenting.standings(view, names));
        if (!own.isEmpty() || !Abilities.hidesNothing(match.lineup().rules())) {
            return own;
        }
        List<Integer> scores = match.result().scores();
        return IntStream.range(0, scores.size())
                .mapToObj(each -> Standing.of(names.name(each), scores.get(each), 0, Scene.NO_GOAL))
                .toList();
    }

    List<String> question() {
        return worded(() -> List.copyOf(presenting.question(match.view(seat))));
    }

    List<Choice<A>> choices() {
        V view = match.view(seat);
        return worded(() -> match.legalActions().stream()
                .map(action -> new Choice<>(
                        action, presenting.describeAction(view, action).strip()))
                .toList());
    }

    Optional<A> usualAction() {
        return worded(() -> presenting.defaultAction(match.view(seat)).filter(match.legalActions()::contains));
    }

    List<String> summary() {
        return match.isFinished()
                ? worded(() -> List.copyOf(
                        presenting.summary(match.view(seat), match.lineup().names())))
                : List.of();
    }

    private <T> T worded(Supplier<T> words) {
        try {
            return words.get();
        } catch (Throwable thrown) {
            throw Faults.blame(
                    "The rule set " + match.lineup().rules().getClass().getSimpleName(),
                    "while describing the game",
                    thrown);
        }
    }
}
