package dev.rollcall.core.steps;

import dev.rollcall.core.RuleSet;
import dev.rollcall.core.match.Match;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * The game of one Cucumber scenario. A class of steps takes it in its constructor, and is made anew for each scenario.
 * The first steps describe the game, and it begins when a step first needs a position.
 *
 * <pre>{@code
 * public static class Steps {
 *     private final ScenarioGame game;
 *
 *     public Steps(ScenarioGame game) { this.game = game; }
 *
 *     // Put the annotation Then("{int} sticks are left") on this method.
 *     public void sticksAreLeft(int sticks) {
 *         Expect.equal("The sticks", sticks, game.state(State.class).left());
 *     }
 * }
 * }</pre>
 */
public interface ScenarioGame {
    /** The rules that the scenario has chosen. */
    RuleSet<?, ?, ?> rules();

    /** How many seats the game has. */
    int seats();

    /** The number of the seat with this name, from 0. */
    int seat(String name);

    /** The seat of "the player", if the scenario has given it one. */
    OptionalInt seatOfThePlayer();

    /** The match, which this call begins if it has not begun. */
    Match<?, ?, ?> match();

    /** The whole state of the match. If it is not of this type, the scenario is reported as wrongly written. */
    <S> S state(Class<S> type);

    /** Reports the scenario as wrongly written if the match has begun. Use it in steps that must precede any move. */
    void requireNotBegun();

    /** Begins the match from this state of the chosen rules, instead of their opening state. */
    void beginFrom(Object state);

    /** Begins the match under these rules. They must have the same states, views and actions as the chosen ones. */
    void beginWith(RuleSet<?, ?, ?> rules);

    /**
     * Sets the position that later steps such as "the player should choose" ask about. No move is made. The state is made
     * only when it is needed, so that steps in between can still change the rules.
     */
    void askPlayerAt(Supplier<?> state);
}
