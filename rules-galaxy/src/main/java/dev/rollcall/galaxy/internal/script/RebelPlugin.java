package dev.rollcall.galaxy.internal.script;

import com.google.auto.service.AutoService;
import dev.rollcall.core.plugin.Plugin;
import dev.rollcall.galaxy.internal.board.Side;

/** Offers the scripted Rebels to the catalogue. */
@AutoService(Plugin.class)
public final class RebelPlugin extends ScriptPlugin {
    public RebelPlugin() {
        super(Side.REBEL);
    }

    @Override
    public String id() {
        return "rebel";
    }

    @Override
    public String description() {
        return "Star System: the Rebels, by a script that raises one planet after another.";
    }
}
