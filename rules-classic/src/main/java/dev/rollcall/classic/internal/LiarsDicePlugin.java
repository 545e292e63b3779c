package dev.rollcall.classic.internal;

import com.google.auto.service.AutoService;
import dev.rollcall.classic.LiarsDice;
import dev.rollcall.core.plugin.Plugin;

/** Offers {@link LiarsDice} to the catalogue. */
@AutoService(Plugin.class)
public final class LiarsDicePlugin extends ClassicPlugin<LiarsDice.Settings> {
    public LiarsDicePlugin() {
        super(
                "liars-dice",
                "Liar's Dice",
                "Bid on dice that you cannot all see, or call the last bid.",
                LiarsDice.Settings.class,
                LiarsDice::new);
    }
}
