package dev.rollcall.core;

/** All that rules may do to the world: throw dice, tell what happened, and mark that something hidden came out. */
public interface Table {
    /** Throws a handful of dice in sight of every seat. */
    Throw roll(Handful handful);

    /** Throws {@code count} dice of {@code sides} sides in sight of every seat. */
    default Throw roll(int count, int sides) {
        return roll(Handful.of(count, sides));
    }

    /** Throws behind a screen: the seats learn only what the rules then tell them. */
    default Throw rollUnseen(Handful handful) {
        return roll(handful);
    }

    /** Tells every seat. */
    default void tell(Event event) {}

    /** Tells one seat. */
    default void tell(int seat, Event event) {}

    /** Marks that something hidden was revealed, which bars undo as a throw does. */
    default void reveal() {}

    /** Whether anybody hears what is told. Rules may ask in order to save building events, and for nothing else. */
    default boolean isWatched() {
        return false;
    }

    /** A table with these dice and nobody watching, for trying rules out. */
    static Table with(Dice dice) {
        return handful -> handful.throwOn(dice);
    }
}
