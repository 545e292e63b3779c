package dev.rollcall.galaxy.internal.script;

import com.google.auto.service.AutoService;
import dev.rollcall.core.plugin.Plugin;
import dev.rollcall.galaxy.internal.board.Side;

/** Offers the scripted Empire to the catalogue. */
@AutoService(Plugin.class)
public final class EmpirePlugin extends ScriptPlugin {
    public EmpirePlugin() {
        super(Side.EMPIRE);
    }

    @Override
    public String id() {
        return "empire";
    }

    @Override
    public String description() {
        return "Star System: the Empire, by a script that is bent on killing and combat.";
    }
}
