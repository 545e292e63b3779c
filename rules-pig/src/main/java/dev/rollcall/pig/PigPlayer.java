package dev.rollcall.pig;

import dev.rollcall.core.Player;
import java.util.List;

/** A player of Pig. There is one question to answer. */
public interface PigPlayer extends Player<PigView, PigAction> {
    /** True to roll again, false to hold. */
    boolean shouldRoll(PigView view);

    @Override
    default PigAction choose(PigView view, List<PigAction> legal) {
        return shouldRoll(view) ? PigAction.ROLL : PigAction.HOLD;
    }
}
