package dev.rollcall.core;

import org.jspecify.annotations.Nullable;

/** Two six-sided dice, thrown together. */
public final class PairOfDice implements Handful {
    private final Die first = new Die(6);
    private final Die second = new Die(6);

    /** A new pair. All pairs are equal. */
    public PairOfDice() {}

    @Override
    public Throw throwOn(Dice dice) {
        return Throw.of(first.roll(dice), second.roll(dice));
    }

    @Override
    public int count() {
        return 2;
    }

    @Override
    public int sides() {
        return first.sides();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PairOfDice;
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return "2d6";
    }
}
