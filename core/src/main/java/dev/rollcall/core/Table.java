package dev.rollcall.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The only side effects that rules may have: throwing dice, drawing cards, announcing events and revealing. */
public interface Table {
    /** Throws a handful of dice. Every seat sees the result. */
    Throw roll(Handful handful);

    /** Throws {@code count} dice of {@code sides} sides. Every seat sees the result. */
    default Throw roll(int count, int sides) {
        return roll(Handful.of(count, sides));
    }

    /** Throws dice in secret: the seats learn only what the rules then tell them. */
    default Throw rollUnseen(Handful handful) {
        return roll(handful);
    }

    /**
     * Draws one item at random, such as a card from a deck or a ball from a bag. Every seat is told its name. The list
     * is not changed. Each place in it is equally likely, so an item that is there twice is twice as likely.
     *
     * @throws IllegalArgumentException if the list is empty
     */
    default <T> T draw(List<T> items) {
        return pick(items, this::roll);
    }

    /** Draws one item as {@link #draw} does, but in secret: the seats learn only what the rules then tell them. */
    default <T> T drawUnseen(List<T> items) {
        return pick(items, this::rollUnseen);
    }

    /**
     * Draws {@code count} items in secret, one after another, without putting any back. The list is not changed.
     *
     * @return the items, in the order in which they were drawn
     * @throws IllegalArgumentException if the list has too few items
     */
    default <T> List<T> drawUnseen(List<T> items, int count) {
        if (count < 0 || count > items.size()) {
            throw new IllegalArgumentException("cannot draw " + count + " from a list of " + items.size());
        }
        List<T> left = new ArrayList<>(items);
        List<T> drawn = new ArrayList<>(count);
        while (drawn.size() < count) {
            T item = drawUnseen(left);
            left.remove(item);
            drawn.add(item);
        }
        return List.copyOf(drawn);
    }

    /**
     * A copy of the list in a random order that no seat sees. A solver must try every order, so for more than a few
     * cards, keep the deck unshuffled and draw each card when it is needed.
     */
    default <T> List<T> shuffle(List<T> items) {
        return drawUnseen(items, items.size());
    }

    /** Throws a die with a side for each item. The only item of a list needs no throw. */
    private static <T> T pick(List<T> items, Function<Handful, Throw> roll) {
        if (items.isEmpty()) {
            throw new IllegalArgumentException("cannot draw from an empty list");
        }
        if (items.size() == 1) {
            return items.get(0);
        }
        Handful die = new AlikeDice(1, new Die(items.size(), Integer.MAX_VALUE));
        return items.get(roll.apply(die).sum() - 1);
    }

    /** Announces an event to every seat. */
    default void tell(Event event) {}

    /** Announces an event to one seat only. */
    default void tell(int seat, Event event) {}

    /**
     * Records that a seat has learnt something that was hidden. Like a throw of the dice, this prevents undo. It shows
     * nothing to anybody: the views and {@link #tell} do that.
     */
    default void reveal() {}

    /** Whether anybody receives the events. Rules may use this only to avoid building events that nobody will see. */
    default boolean isWatched() {
        return false;
    }

    /** A table with these dice and nobody watching, for trying rules out. */
    static Table with(Dice dice) {
        return handful -> handful.throwOn(dice);
    }
}
