package dev.rollcall.core.plugin;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Dice;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.search.Model;
import java.util.Optional;
import java.util.function.IntFunction;
import org.apiguardian.api.API;

/** All that a player is given when it is made. It gives no access to the whole state or to the match's dice. */
public final class Seat {
    private final RuleSet<?, ?, ?> rules;
    private final int number;
    private final int seats;
    private final Dice dice;
    private final Catalogue catalogue;
    private final IntFunction<Optional<String>> computers;
    private final Optional<Aim> aim;

    private Seat(
            RuleSet<?, ?, ?> rules,
            int number,
            int seats,
            Dice dice,
            Catalogue catalogue,
            IntFunction<Optional<String>> computers,
            Optional<Aim> aim) {
        this.aim = aim;
        this.rules = rules;
        this.number = number;
        this.seats = seats;
        this.dice = dice;
        this.catalogue = catalogue;
        this.computers = computers;
    }

    /** Seat {@code number}, counted from 0, of {@code seats}. */
    public static Seat of(RuleSet<?, ?, ?> rules, int number, int seats, Dice dice, Catalogue catalogue) {
        return new Seat(rules, number, seats, dice, catalogue, seat -> Optional.empty(), Optional.empty());
    }

    /** A copy of this seat whose {@link #computer} method gives this factory's computer players. */
    public Seat knowing(RuleSetFactory<?> factory) {
        return new Seat(rules, number, seats, dice, catalogue, factory::computer, aim);
    }

    /** A copy of this seat that plays for this aim, whatever the rule set's own is. */
    @API(status = API.Status.INTERNAL)
    public Seat aiming(Aim other) {
        return new Seat(rules, number, seats, dice, catalogue, computers, Optional.of(other));
    }

    /** What this game is played for. */
    public Aim aim() {
        return aim.orElseGet(rules::aim);
    }

    /** Any seat of the same game with other dice, for a player that simulates how the game might continue. */
    public Seat imagined(int seat, Dice imaginedDice) {
        return new Seat(rules, seat, seats, imaginedDice, catalogue, computers, aim);
    }

    /** The rule set's default computer player for a seat, written as for {@code -p}. The real player may differ. */
    public Optional<String> computer(int seat) {
        return computers.apply(seat);
    }

    /** The rules of the game. */
    public RuleSet<?, ?, ?> rules() {
        return rules;
    }

    /**
     * The rules as a player can search them. The types are those of the player, as in
     * {@code Model<View, Action> model = seat.model()}.
     */
    @SuppressWarnings("unchecked") // A player is only seated at a game that has its types.
    public <V, A> Model<V, A> model() {
        return Model.of((RuleSet<?, V, A>) rules, number, seats, aim(), dice);
    }

    /** Which seat this is, from 0. */
    public int number() {
        return number;
    }

    /** How many seats the game has. */
    public int seats() {
        return seats;
    }

    /** The seat's private dice. They give the same faces whenever the game has the same seed. */
    public Dice dice() {
        return dice;
    }

    /** All known plug-ins, for a player that uses another player. */
    public Catalogue catalogue() {
        return catalogue;
    }
}
