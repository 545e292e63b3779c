package dev.rollcall.lab.internal.solve;

import dev.rollcall.core.Player;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.plugin.PlayerFactory;
import dev.rollcall.core.plugin.Plugin;
import dev.rollcall.core.plugin.Seat;

/** Lets a seat be written {@code best-response}. Only solving offers it, because it depends on who sits opposite. */
public final class BestResponse implements PlayerFactory<Plugin.NoSettings> {
    public static final String ID = "best-response";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String description() {
        return "The best possible reply to the other seat.";
    }

    @Override
    public Class<NoSettings> settings() {
        return NoSettings.class;
    }

    @Override
    public boolean plays(RuleSet<?, ?, ?> rules) {
        return true;
    }

    @Override
    public Player<?, ?> create(NoSettings settings, Seat seat) {
        throw new RollcallException(
                ID + " can take a seat only in solve. Seat " + Solutions.PLAYER_ID + " in its place.");
    }
}
