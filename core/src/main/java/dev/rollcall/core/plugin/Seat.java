package dev.rollcall.core.plugin;

import dev.rollcall.core.Dice;
import dev.rollcall.core.RuleSet;
import java.util.Optional;
import java.util.function.IntFunction;

/** All that a player is given when it is made. It leads neither to the true state nor to the match's dice. */
public final class Seat {
    private final RuleSet<?, ?, ?> rules;
    private final int number;
    private final int seats;
    private final Dice dice;
    private final Catalogue catalogue;
    private final IntFunction<Optional<String>> computers;

    private Seat(
            RuleSet<?, ?, ?> rules,
            int number,
            int seats,
            Dice dice,
            Catalogue catalogue,
            IntFunction<Optional<String>> computers) {
        this.rules = rules;
        this.number = number;
        this.seats = seats;
        this.dice = dice;
        this.catalogue = catalogue;
        this.computers = computers;
    }

    /** Seat {@code number}, counted from 0, of {@code seats}. */
    public static Seat of(RuleSet<?, ?, ?> rules, int number, int seats, Dice dice, Catalogue catalogue) {
        return new Seat(rules, number, seats, dice, catalogue, seat -> Optional.empty());
    }

    /** This seat, knowing the computer players that the rules' factory names. */
    public Seat knowing(RuleSetFactory<?> factory) {
        return new Seat(rules, number, seats, dice, catalogue, factory::computer);
    }

    /** Any seat of the same game with other dice, for a player that imagines how the game might go on. */
    public Seat imagined(int seat, Dice imaginedDice) {
        return new Seat(rules, seat, seats, imaginedDice, catalogue, computers);
    }

    /** The rule set's own computer player for any seat, written as for {@code -p}. It need not be who sits there. */
    public Optional<String> computer(int seat) {
        return computers.apply(seat);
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
