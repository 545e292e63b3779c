package dev.rollcall.classic.internal;

import com.google.auto.service.AutoService;
import dev.rollcall.classic.Matrix;
import dev.rollcall.core.plugin.Plugin;
import java.util.List;
import java.util.Optional;

/** Offers {@link Matrix} to the catalogue. */
@AutoService(Plugin.class)
public final class MatrixPlugin extends ClassicPlugin<Matrix.Settings> {
    public MatrixPlugin() {
        super(
                "matrix",
                "Matrix Games",
                "Both choose a move at once, and a table gives the points.",
                Matrix.Settings.class,
                Matrix::new);
    }

    @Override
    public List<String> presets() {
        return List.of("rock-paper-scissors", "prisoners-dilemma");
    }

    /** The game may be too large to solve, so the usual search plays it. */
    @Override
    public Optional<String> computer(int seat) {
        return Optional.empty();
    }
}
