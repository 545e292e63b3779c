package dev.rollcall.lab.internal.check;

import dev.rollcall.lab.internal.isolation.Incoming;
import dev.rollcall.lab.internal.isolation.Outgoing;
import java.util.List;
import java.util.Optional;

/**
 * The conditions of a check.
 *
 * @param game where to try a player, if the user says
 * @param usualGame where to try a player that can play it, failing that
 * @param overrides changes to the rules, as for {@code --set}
 */
public record Terms(Optional<String> game, Optional<String> usualGame, List<String> overrides, long seed) {
    void write(Outgoing out) {
        out.texts(game.stream().toList())
                .texts(usualGame.stream().toList())
                .texts(overrides)
                .number(seed);
    }

    static Terms read(Incoming in) {
        return new Terms(in.texts().stream().findFirst(), in.texts().stream().findFirst(), in.texts(), in.number());
    }
}
