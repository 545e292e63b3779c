package dev.rollcall.galaxy.internal.script;

import dev.rollcall.core.Player;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.plugin.PlayerFactory;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.galaxy.internal.StarSystem;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.View;

/** Offers one side's script to the catalogue. */
public abstract class ScriptPlugin implements PlayerFactory<ScriptSettings> {
    private final Side side;

    ScriptPlugin(Side side) {
        this.side = side;
    }

    @Override
    public Class<ScriptSettings> settings() {
        return ScriptSettings.class;
    }

    @Override
    public boolean plays(RuleSet<?, ?, ?> rules) {
        return rules instanceof StarSystem;
    }

    @Override
    public Player<View, Action> create(ScriptSettings settings, Seat seat) {
        if (seat.number() != side.seat()) {
            throw new RollcallException(
                    "The player 'rebel' takes the first seat, and 'empire' the second. Change their order,"
                            + " and do not rotate the seats.");
        }
        return new ScriptedPlayer(((StarSystem) seat.rules()).scenario(), settings.random(), seat.dice());
    }
}
