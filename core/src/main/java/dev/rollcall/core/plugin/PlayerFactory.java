package dev.rollcall.core.plugin;

import dev.rollcall.core.Player;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.internal.load.TypeArguments;
import java.time.Duration;
import java.util.Optional;

/**
 * Makes a player for each seat of each game. It is called on many threads.
 *
 * @param <C> the settings
 */
public interface PlayerFactory<C extends Record> extends Plugin {
    /** How long a player may take over one decision before it counts as stuck, unless its factory says otherwise. */
    Duration USUAL_ALLOWANCE = Duration.ofSeconds(10);

    @Override
    Class<C> settings();

    /** Whether its players can play these rules. */
    boolean plays(RuleSet<?, ?, ?> rules);

    /** Whether a class of player takes these rules' views and actions, which is the usual answer to {@link #plays}. */
    static boolean fits(Class<? extends Player<?, ?>> player, RuleSet<?, ?, ?> rules) {
        return TypeArguments.fit(player, rules);
    }

    /** What rules must have for it to play them, in a sentence that is shown when it is seated at others. */
    default Optional<String> requirement() {
        return Optional.empty();
    }

    /** Makes a player for a seat at rules that it {@link #plays}. */
    Player<?, ?> create(C settings, Seat seat);

    /** Whether a person decides. A game waits for a person as long as it takes, and shows them what their seat sees. */
    default boolean isHuman() {
        return false;
    }

    /** How long making a player, or one decision, may take before it counts as stuck. */
    default Duration allowance(C settings) {
        return USUAL_ALLOWANCE;
    }
}
