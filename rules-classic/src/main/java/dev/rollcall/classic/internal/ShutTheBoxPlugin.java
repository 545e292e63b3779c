package dev.rollcall.classic.internal;

import com.google.auto.service.AutoService;
import dev.rollcall.classic.ShutTheBox;
import dev.rollcall.core.plugin.Plugin;

/** Offers {@link ShutTheBox} to the catalogue. */
@AutoService(Plugin.class)
public final class ShutTheBoxPlugin extends ClassicPlugin<ShutTheBox.Settings> {
    public ShutTheBoxPlugin() {
        super(
                "shut-the-box",
                "Shut the Box",
                "Throw the dice and shut tiles that add up to the throw.",
                ShutTheBox.Settings.class,
                ShutTheBox::new);
    }

    @Override
    public int minSeats() {
        return 1;
    }
}
