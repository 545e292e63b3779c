package dev.rollcall.lab.internal.check;

import dev.rollcall.core.Dice;
import dev.rollcall.core.Imagining;
import dev.rollcall.core.Names;
import dev.rollcall.core.Presenting;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.picture.Region;
import dev.rollcall.core.picture.Situation;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.Faults;
import dev.rollcall.core.shared.Values;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Finding;
import dev.rollcall.lab.shared.Pictures;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tests of a rule set's contract that need only one position. Each returns the fault, if there is one. */
record PositionCheck<S, V, A>(RuleSet<S, V, A> rules, Names names, S state, List<A> legal) {
    private static final Optional<String> SOUND = Optional.empty();

    private int seats() {
        return names.all().size();
    }

    private List<V> views(S of) {
        return IntStream.range(0, seats())
                .mapToObj(seat -> Objects.requireNonNull(rules.view(of, seat), "view gave null"))
                .toList();
    }

    Optional<String> unanswered() {
        int scores = rules.result(state).scores().size();
        if (scores != seats()) {
            return Optional.of(
                    "result gives " + Words.count(scores, "score") + " for " + Words.count(seats(), "seat") + ".");
        }
        List<V> views = views(state);
        Presenting<V, A> words = Abilities.presenting(rules);
        if (legal.isEmpty()) {
            views.forEach(view -> Objects.requireNonNull(words.summary(view, names), "summary gave null"));
            return SOUND;
        }
        int seat = rules.seatToMove(state);
        if (seat < 0 || seat >= seats()) {
            return Optional.of(Faults.noSuchSeat(seat, seats()));
        }
        V view = views.get(seat);
        Objects.requireNonNull(words.describe(view, names), "describe gave null");
        Objects.requireNonNull(words.standings(view, names), "standings gave null");
        legal.forEach(action -> Objects.requireNonNull(words.describeAction(view, action), "describeAction gave null"));
        return SOUND;
    }

    /** {@code alike} says whether the twin has the same contents as the state, whatever {@code equals} says. */
    Optional<String> differsFromTwin(S twin, boolean alike) {
        if (!alike && !state.equals(twin)) {
            return differ("The same moves and dice led", state, twin);
        }
        DeepHash deepHash = new DeepHash();
        List<A> again = rules.legalActions(twin);
        if (!legal.equals(again) && deepHash.of(legal) != deepHash.of(again)) {
            return differ("In one state, legalActions led", legal, again);
        }
        return rules.result(state).equals(rules.result(twin))
                ? SOUND
                : differ("In one state, result led", rules.result(state), rules.result(twin));
    }

    Optional<String> unequal(S twin) {
        if (!state.equals(twin) || state.hashCode() != twin.hashCode()) {
            return Optional.of("Two states with the same contents "
                    + (state.equals(twin) ? "differ in hashCode: " : "are not equal: ") + Finding.shown(state));
        }
        if (!legal.equals(rules.legalActions(twin))) {
            return Optional.of("The actions of equal states are not equal: " + Finding.shown(legal));
        }
        return views(state).equals(views(twin))
                ? SOUND
                : Optional.of("The views of equal states are not equal: " + Finding.shown(rules.view(state, 0)));
    }

    /** An {@code equals} that leaves out a field would make a solver treat two different positions as one. */
    Optional<String> confusedWith(S next) {
        boolean confused = state.equals(next)
                && !(rules.result(state).equals(rules.result(next))
                        && (legal.isEmpty() || rules.seatToMove(state) == rules.seatToMove(next))
                        && Values.name(legal).equals(Values.name(rules.legalActions(next))));
        return confused
                ? Optional.of("Two states are equal, yet differ in their scores, seat to move or actions: "
                        + Finding.shown(state) + " and " + Finding.shown(next))
                : SOUND;
    }

    Optional<String> unencodable(boolean hasEquals) {
        for (Object value : List.of(views(state), legal)) {
            Object copy = PlainValues.copy(value);
            if (hasEquals && !value.equals(copy)) {
                return differ("Encoding and decoding led", value, copy);
            }
        }
        return SOUND;
    }

    /** Draws every picture. Any exception from the drawing code is reported as the fault. */
    Optional<String> undrawn() {
        V view = rules.view(state, legal.isEmpty() ? 0 : rules.seatToMove(state));
        Situation<A> now = Pictures.situationAt(rules, state, names, Pictures.Latest.NOTHING);
        Stream.of(Region.values()).forEach(region -> Pictures.draw(rules, region, view, now));
        return SOUND;
    }

    Optional<String> duplicateNames() {
        Set<String> taken = new HashSet<>();
        return legal.stream()
                .map(Values::name)
                .filter(name -> !taken.add(name))
                .findFirst()
                .map(name -> "Two legal actions are both named " + Words.quote(name) + ".");
    }

    Optional<String> misimagined(Imagining<S, V> imagining, Dice dice) {
        for (int seat = 0; seat < seats(); seat++) {
            V view = rules.view(state, seat);
            S imagined = imagining.imagine(view, dice);
            if (!view.equals(rules.view(imagined, seat))) {
                return Optional.of("Seat " + seat + " sees " + Finding.shown(view)
                        + "\nbut in the state imagined from that, it sees "
                        + Finding.shown(rules.view(imagined, seat)));
            }
            if (imagining.hidesNothing() && !imagined.equals(state)) {
                return differ("hidesNothing is true, yet playing and imagining led", state, imagined);
            }
        }
        return SOUND;
    }

    private static Optional<String> differ(String cause, Object one, @Nullable Object other) {
        return Optional.of(cause + " once to " + Finding.shown(one) + "\nand once to " + Finding.shown(other));
    }
}
