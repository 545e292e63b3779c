package dev.rollcall.core.plugin;

import dev.rollcall.core.Dice;
import dev.rollcall.core.RuleSet;

/** All that a player is given when it is made. It leads neither to the true state nor to the match's dice. */
public final class Seat {
    private final RuleSet<?, ?, ?> rules;
    private final int number;
    private final int seats;
    private final Dice dice;
    private final Catalogue catalogue;

    private Seat(RuleSet<?, ?, ?> rules, int number, int seats, Dice dice, Catalogue catalogue) {
        this.rules = rules;
        this.number = number;
        this.seats = seats;
        this.dice = dice;
        this.catalogue = catalogue;
    }

    /** Seat {@code number}, counted from 0, of {@code seats}. */
    public static Seat of(RuleSet<?, ?, ?> rules, int number, int seats, Dice dice, Catalogue catalogue) {
        return new Seat(rules, number, seats, dice, catalogue);
    }

    /** The rules of the game. */
    public RuleSet<?, ?, ?> rules() {
        return rules;
    }

    /** Which seat this is, from 0. */
    public int number() {
        return number;
    }

    /** How many seats the game has. */
    public int seats() {
        return seats;
    }

    /** The seat's private dice, which follow the game's seed. */
    public Dice dice() {
        return dice;
    }

    /** Every plug-in, for a player that consults another. */
    public Catalogue catalogue() {
        return catalogue;
    }
}
