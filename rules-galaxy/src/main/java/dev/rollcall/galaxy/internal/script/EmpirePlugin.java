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

/** Offers the scripted Empire to the catalogue. */
@AutoService(Plugin.class)
public final class EmpirePlugin implements PlayerFactory<ScriptSettings> {
    @Override
    public String id() {
        return "empire";
    }

    @Override
    public String description() {
        return "Star System: the Empire, by a script that is bent on killing and combat.";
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
        return ScriptedPlayer.seat(Side.EMPIRE, seat, settings.random());
    }
}
