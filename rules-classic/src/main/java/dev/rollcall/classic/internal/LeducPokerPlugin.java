package dev.rollcall.classic.internal;

import com.google.auto.service.AutoService;
import dev.rollcall.classic.LeducPoker;
import dev.rollcall.core.plugin.Plugin;

/** Offers {@link LeducPoker} to the catalogue. */
@AutoService(Plugin.class)
public final class LeducPokerPlugin extends ClassicPlugin<LeducPoker.Settings> {
    public LeducPokerPlugin() {
        super(
                "leduc-poker",
                "Leduc Poker",
                "A small poker with a shared card and two rounds of betting.",
                LeducPoker.Settings.class,
                LeducPoker::new);
    }
}
