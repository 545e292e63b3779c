package dev.rollcall.classic.internal;

import com.google.auto.service.AutoService;
import dev.rollcall.classic.InARow;
import dev.rollcall.core.plugin.Plugin;
import java.util.List;
import java.util.Optional;

/** Offers {@link InARow} to the catalogue. */
@AutoService(Plugin.class)
public final class InARowPlugin extends ClassicPlugin<InARow.Settings> {
    public InARowPlugin() {
        super(
                "in-a-row",
                "In a Row",
                "Be the first to get a line of your counters on a board.",
                InARow.Settings.class,
                InARow::new);
    }

    @Override
    public List<String> presets() {
        return List.of("tic-tac-toe", "four-in-a-row");
    }

    /** The game may be too large to solve, so the usual search plays it. */
    @Override
    public Optional<String> computer(int seat) {
        return Optional.empty();
    }
}
