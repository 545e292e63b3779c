package dev.rollcall.lab.shared;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Dice;
import dev.rollcall.core.Names;
import dev.rollcall.core.Result;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.lab.internal.hidden.MixedChoice;
import dev.rollcall.lab.internal.hidden.StrategyPage;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * How each seat plays a game with hidden information, and what comes of it. {@link HiddenGames} makes one. A
 * <em>worth</em> is a chance to win or a mean score, as the aim says.
 */
public interface StrategyProfile<V, A> {
    /**
     * One legal action.
     *
     * @param chance how often the seat takes it at this view
     * @param worth what the seat can expect from it, given only what it knows, if every seat then keeps to its strategy
     */
    record Option<A>(A action, double chance, double worth) {}

    /**
     * A view at which a seat has a choice.
     *
     * @param reach the chance that a game comes to it
     */
    record Decision<V, A>(int seat, V view, double reach, List<Option<A>> options) {
        /** What the seat can expect if it keeps to its mix. */
        public double worth() {
            return options.stream()
                    .mapToDouble(option -> option.chance() * option.worth())
                    .sum();
        }

        /** The first of the actions that are taken most often. */
        public Option<A> likeliest() {
            return Collections.max(options, Comparator.comparingDouble(Option::chance));
        }

        /** The first of the actions that are worth most. */
        public Option<A> best() {
            return Collections.max(options, Comparator.comparingDouble(Option::worth));
        }

        /** The actions that are taken often enough to show in a percentage, likeliest first. */
        public List<Option<A>> mix() {
            return options.stream()
                    .filter(option -> option.chance() >= 0.0005)
                    .sorted(Comparator.comparingDouble(option -> -option.chance()))
                    .toList();
        }
    }

    Aim aim();

    /** The mean of any figure of the result, such as a seat's score. */
    double mean(ToDoubleFunction<Result> figure);

    /** What these strategies are worth to a seat. It lies between the seat's bounds. */
    default double worth(int seat) {
        return mean(result -> aim().worth(result, seat));
    }

    /** In an equilibrium, the least that the seat's strategy gets against any opponent. Otherwise the exact worth. */
    double low(int seat);

    /** In an equilibrium, the most that any player gets against the other strategy. Otherwise the exact worth. */
    double high(int seat);

    /** How many iterations the equilibrium took. It is 0 if the figures are exact. */
    long iterations();

    default boolean isExact() {
        return iterations() == 0;
    }

    /** How many positions were listed, endings included. One that is reached in two ways counts twice. */
    long positions();

    /** How many {@link #decisions} the seats have together. */
    int views();

    /** The chance of each legal action, in their order. */
    double[] odds(int seat, V view, List<A> legal);

    /** Draws an action with a seat's own dice, to the nearest millionth. It takes at most six rolls. */
    default A choose(int seat, V view, List<A> legal, Dice dice) {
        return legal.get(MixedChoice.draw(odds(seat, view, legal), dice));
    }

    /** The decision at a view that offers more than one action. */
    Decision<V, A> at(int seat, V view);

    /** All of a seat's decisions, earliest first. A fixed player has none, unless they were asked for. */
    Stream<Decision<V, A>> decisions(int seat);

    /**
     * What an action loses, compared with the seat's mix. It is 0 if the mix sometimes takes the action, or if the loss is
     * too small for an equilibrium that is not exact to show.
     */
    double cost(Decision<V, A> decision, A action);

    /** The members of a view, by name, without those that are the same at all of a seat's decisions. */
    Map<String, String> label(V view);

    /** The same for people: a card or another item is called by its {@code toString}, if its author wrote one. */
    Map<String, String> words(V view);

    /** A view in words: "card K, actions [check]". */
    String describe(V view);

    /**
     * The decisions, of any seat, whose view is written like this, as for {@code --at}.
     *
     * @throws dev.rollcall.core.RollcallException if there is none
     */
    List<Decision<V, A>> find(String position);

    /** A seat's bounds as text, rounded outwards so that they still hold. */
    default List<String> bounds(int seat, int places) {
        return List.of(
                BigDecimal.valueOf(low(seat))
                        .setScale(places, RoundingMode.FLOOR)
                        .toPlainString(),
                BigDecimal.valueOf(high(seat))
                        .setScale(places, RoundingMode.CEILING)
                        .toPlainString());
    }

    /** A table of the seats' figures, with a row of headings. */
    default List<List<String>> summary(Names names) {
        List<String> headings = new ArrayList<>(List.of("Seat", "Player"));
        headings.add(aim() == Aim.WIN ? "Chance to win" : "Mean score");
        headings.addAll(isExact() ? List.of() : List.of("At least", "At most"));
        List<List<String>> rows = new ArrayList<>(List.of(headings));
        // An equilibrium's figure has only the decimal places that its bounds support.
        int places = isExact() ? 9 : (int) Math.max(0, Math.min(9, -Math.log10(high(0) - low(0))));
        for (int seat = 0; seat < names.all().size(); seat++) {
            List<String> row = new ArrayList<>(List.of(Integer.toString(seat + 1), names.name(seat)));
            row.add(Chances.rounded(worth(seat), places));
            row.addAll(isExact() ? List.of() : bounds(seat, places + 2));
            rows.add(row);
        }
        return rows;
    }

    /** The figures and a chart of the strategies as one HTML page, with these decisions in full. */
    default String page(Setup setup, RuleSet<?, V, A> rules, List<Decision<V, A>> inFull) {
        return new StrategyPage<>(setup, rules, this).html(inFull);
    }
}
