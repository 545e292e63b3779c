package dev.rollcall.core.shared;

import dev.rollcall.core.Appraising;
import dev.rollcall.core.Assisting;
import dev.rollcall.core.Debriefing;
import dev.rollcall.core.Event;
import dev.rollcall.core.Fingerprinting;
import dev.rollcall.core.Imagining;
import dev.rollcall.core.Presenting;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.SimultaneousRuleSet;
import dev.rollcall.core.internal.Drawn;
import dev.rollcall.core.internal.OpenViewCheck;
import dev.rollcall.core.internal.StateOnlyAbility;
import dev.rollcall.core.internal.Thrown;
import dev.rollcall.core.internal.load.TypeArguments;
import dev.rollcall.core.picture.Drawing;
import dev.rollcall.core.solve.Solving;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds a rule set's optional abilities. Their type arguments are those of the rule set. */
@SuppressWarnings("unchecked")
public final class Abilities {
    private Abilities() {}

    /** Whether this is the match's own event that reports a throw or a draw. All others come from the rule set. */
    public static boolean isThrow(Event event) {
        return event instanceof Thrown || event instanceof Drawn;
    }

    /** Whether the rule set has this ability, by itself or through {@link RuleSet#ability}. */
    public static boolean has(RuleSet<?, ?, ?> rules, Class<?> type) {
        return rules.ability(type).isPresent();
    }

    /** Whether the turns of this game stand for choices that all seats make at once. */
    public static boolean movesAtOnce(RuleSet<?, ?, ?> rules) {
        return has(rules, SimultaneousRuleSet.class);
    }

    private static <T> Optional<T> find(RuleSet<?, ?, ?> rules, Class<T> type) {
        return rules.ability(type).map(own -> movesAtOnce(rules) ? StateOnlyAbility.adapted(type, own) : own);
    }

    /** The rule set's own {@link Presenting}, or the default one. */
    public static <V, A> Presenting<V, A> presenting(RuleSet<?, V, A> rules) {
        return find(rules, Presenting.class).map(own -> (Presenting<V, A>) own).orElseGet(() -> new Presenting<>() {});
    }

    public static <V, A> Optional<Drawing<V, A>> drawing(RuleSet<?, V, A> rules) {
        return find(rules, Drawing.class).map(own -> (Drawing<V, A>) own);
    }

    public static <S, V> Optional<Imagining<S, V>> imagining(RuleSet<S, V, ?> rules) {
        return rules.ability(Imagining.class).map(own -> (Imagining<S, V>) own);
    }

    public static <S> Optional<Appraising<S>> appraising(RuleSet<S, ?, ?> rules) {
        return find(rules, Appraising.class).map(own -> (Appraising<S>) own);
    }

    /** The text that identifies a position in a save: the rule set's own, or else every seat's view. */
    public static <S> String fingerprint(RuleSet<S, ?, ?> rules, S state, int seats) {
        return find(rules, Fingerprinting.class)
                .map(own -> ((Fingerprinting<S>) own).fingerprint(state))
                .orElseGet(() -> IntStream.range(0, seats)
                        .mapToObj(seat -> Values.name(rules.view(state, seat)))
                        .collect(Collectors.joining()));
    }

    public static <V, A> Optional<Solving<V, A>> solving(RuleSet<?, V, A> rules) {
        return rules.ability(Solving.class).map(own -> (Solving<V, A>) own);
    }

    public static boolean hidesNothing(RuleSet<?, ?, ?> rules) {
        return imagining(rules).map(Imagining::hidesNothing).orElse(false);
    }

    /** The rule set's {@link Imagining} or, if the view of the seat to move is the state itself, one that returns it. */
    public static <S, V> Optional<Imagining<S, V>> stateMaker(RuleSet<S, V, ?> rules) {
        return imagining(rules)
                .or(() ->
                        OpenViewCheck.showTheirState(rules) ? Optional.of((view, dice) -> (S) view) : Optional.empty());
    }

    /** Whether the seat to move sees the whole state, whether or not the rules say so. */
    public static boolean showsState(RuleSet<?, ?, ?> rules) {
        return imagining(rules).isPresent() ? hidesNothing(rules) : OpenViewCheck.showTheirState(rules);
    }

    /** Whether every seat may see every score while the game goes on. */
    public static boolean showsScores(RuleSet<?, ?, ?> rules) {
        return hidesNothing(rules) || movesAtOnce(rules);
    }

    /** The classes of a rule set's states, views and actions, in that order. A type variable counts as its bound. */
    public static List<Class<?>> typesOf(RuleSet<?, ?, ?> rules) {
        return TypeArguments.of(rules.getClass(), RuleSet.class);
    }

    public static <V, A> Optional<Assisting<V, A>> assisting(RuleSet<?, V, A> rules) {
        return find(rules, Assisting.class).map(ability -> (Assisting<V, A>) ability);
    }

    public static <S, V> Optional<Debriefing<S, V>> debriefing(RuleSet<S, V, ?> rules) {
        return find(rules, Debriefing.class).map(ability -> (Debriefing<S, V>) ability);
    }
}
