package dev.rollcall.core.match;

import dev.rollcall.core.Dice;
import dev.rollcall.core.Names;
import dev.rollcall.core.Player;
import dev.rollcall.core.RuleSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Rules, players and dice, ready for any number of games. It is immutable: each method gives a changed copy.
 *
 * <pre>{@code
 * Result result = Lineup.of(rules).seat("Ada", ada).seat("Bob", bob).start(42).play();
 * }</pre>
 *
 * @param <S> the whole state of a game
 * @param <V> what one seat sees
 * @param <A> an action
 */
public final class Lineup<S, V, A> {
    record Entrant<V, A>(String name, String culprit, Function<Dice, Player<V, A>> maker) {}

    private final RuleSet<S, V, A> rules;
    final String rulesCulprit;
    final List<Entrant<V, A>> entrants;
    final String diceCulprit;
    final Function<Cup, Dice> diceMaker;

    private Lineup(
            RuleSet<S, V, A> rules,
            String rulesCulprit,
            List<Entrant<V, A>> entrants,
            String diceCulprit,
            Function<Cup, Dice> diceMaker) {
        this.rules = rules;
        this.rulesCulprit = rulesCulprit;
        this.entrants = entrants;
        this.diceCulprit = diceCulprit;
        this.diceMaker = diceMaker;
    }

    /** These rules, with fair dice and nobody seated. */
    public static <S, V, A> Lineup<S, V, A> of(RuleSet<S, V, A> rules) {
        return of(rules, rules.getClass().getSimpleName());
    }

    /** The same, with what to call the rules if they fail. */
    public static <S, V, A> Lineup<S, V, A> of(RuleSet<S, V, A> rules, String origin) {
        return new Lineup<>(rules, "The rule set " + origin, List.of(), "The dice", Cup::fair);
    }

    /** Fills the next seat with a player that serves every game. */
    public Lineup<S, V, A> seat(String name, Player<V, A> player) {
        return seat(name, name, dice -> player);
    }

    /**
     * Fills the next seat with a player that is made anew for each game.
     *
     * @param name what the seat is called
     * @param origin what to call the player if it fails
     * @param maker makes the player from the seat's private dice
     */
    public Lineup<S, V, A> seat(String name, String origin, Function<Dice, Player<V, A>> maker) {
        List<Entrant<V, A>> more = new ArrayList<>(entrants);
        more.add(new Entrant<>(name, "The player " + origin, maker));
        return new Lineup<>(rules, rulesCulprit, List.copyOf(more), diceCulprit, diceMaker);
    }

    /** Uses these dice in every game. */
    public Lineup<S, V, A> dice(Dice dice) {
        return dice(dice.getClass().getSimpleName(), cup -> dice);
    }

    /** Uses dice that are made anew for each game, with what to call them if they fail. */
    public Lineup<S, V, A> dice(String origin, Function<Cup, Dice> maker) {
        return new Lineup<>(rules, rulesCulprit, entrants, "The dice " + origin, maker);
    }

    /** The rules. */
    public RuleSet<S, V, A> rules() {
        return rules;
    }

    /** What the seats are called. */
    public Names names() {
        return Names.of(entrants.stream().map(Entrant::name).toList());
    }

    /** Starts a game that keeps its history. It has the chance of game 0 of a batch with this seed. */
    public Match<S, V, A> start(long seed) {
        return new Match<>(this, seed, 0, true, null);
    }

    /** Starts a game that keeps its history, with the faces that its set-up threw when it was first played. */
    public Match<S, V, A> restart(long seed, List<Integer> setUpFaces) {
        return new Match<>(this, seed, 0, true, setUpFaces);
    }

    /** Starts one game of a batch. It keeps no history and nobody watches it, which makes it fast. */
    public Match<S, V, A> startInBatch(long seed, long number) {
        return new Match<>(this, seed, number, false, null);
    }
}
