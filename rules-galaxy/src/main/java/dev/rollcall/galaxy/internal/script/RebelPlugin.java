package dev.rollcall.galaxy.internal.script;

import com.google.auto.service.AutoService;
import dev.rollcall.core.Player;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.plugin.PlayerFactory;
import dev.rollcall.core.plugin.Plugin;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.galaxy.internal.StarSystem;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.View;

/** Offers the scripted Rebels to the catalogue. */
@AutoService(Plugin.class)
public final class RebelPlugin implements PlayerFactory<ScriptSettings> {
    @Override
    public String id() {
        return "rebel";
    }

    @Override
    public String description() {
        return "Star System: the Rebels, by a script that raises one planet after another.";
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
        return ScriptedPlayer.seat(Side.REBEL, seat, settings.random());
    }
}
