package dev.rollcall.lab.internal.check;

import dev.rollcall.lab.shared.Fairness;
import dev.rollcall.lab.shared.PluginCheck;
import java.util.Arrays;
import java.util.List;

/** The clauses that each kind of check can report, for a rubric that names one. */
public final class Claims {
    public static final List<String> OF_A_GAME =
            Arrays.stream(Clause.values()).map(clause -> clause.claim).toList();

    public static final List<String> OF_A_PLAYER = List.of(PlayerCheck.LEGAL, PluginCheck.IN_TIME);

    public static final List<String> OF_DICE = List.of(
            Fairness.IN_RANGE,
            Fairness.EVERY_FACE,
            Fairness.EQUALLY_LIKELY,
            Fairness.INDEPENDENT,
            DiceCheck.DOUBLE_SIXES);

    private Claims() {}
}
