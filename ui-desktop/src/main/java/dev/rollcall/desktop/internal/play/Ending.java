package dev.rollcall.desktop.internal.play;

import dev.rollcall.core.Names;
import dev.rollcall.core.Result;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * How a game came out.
 *
 * @param summary the itemised score, in the rule set's own lines
 * @param chances the first seat's chance to win, move by move, if that can be had; it is slow
 */
public record Ending(
        Optional<String> verdict,
        Names names,
        Result result,
        List<String> summary,
        Supplier<Optional<List<Double>>> chances) {}
