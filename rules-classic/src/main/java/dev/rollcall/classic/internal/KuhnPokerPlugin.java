package dev.rollcall.classic.internal;

import com.google.auto.service.AutoService;
import dev.rollcall.classic.KuhnPoker;
import dev.rollcall.core.plugin.Plugin;

/** Offers {@link KuhnPoker} to the catalogue. */
@AutoService(Plugin.class)
public final class KuhnPokerPlugin extends ClassicPlugin<KuhnPoker.Settings> {
    public KuhnPokerPlugin() {
        super(
                "kuhn-poker",
                "Kuhn Poker",
                "The smallest poker: one card each, and one bet.",
                KuhnPoker.Settings.class,
                KuhnPoker::new);
    }
}
