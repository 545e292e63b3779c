package dev.rollcall.pig.internal;

import dev.rollcall.core.Handful;
import dev.rollcall.core.Throw;
import org.jspecify.annotations.Nullable;

/** What each throw does. For one or two ordinary dice it is worked out once, and then only looked up. */
final class OutcomeTable {
    /** What happens after a throw, and what it adds to the turn total unless it loses. */
    record Effect(Outcome.Then then, int points) {}

    private static final int ROW = 32;

    private final PigSettings settings;
    private final @Nullable Effect[] known = new Effect[ROW * ROW];

    OutcomeTable(PigSettings settings) {
        this.settings = settings;
        Handful handful = settings.handful();
        if (handful.count() <= 2 && handful.sides() < ROW) {
            for (Throw thrown : handful.odds().keySet()) {
                known[cell(thrown)] = workOut(thrown);
            }
        }
    }

    Effect effectOf(Throw thrown) {
        Effect effect = known[cell(thrown)];
        return effect == null ? workOut(thrown) : effect;
    }

    private Effect workOut(Throw thrown) {
        Outcome outcome = settings.outcomeOf(thrown);
        return new Effect(outcome.then(), outcome.worth(thrown));
    }

    /** Larger throws may share a cell, but then none is filled. */
    private int cell(Throw thrown) {
        return (thrown.lowest() * ROW + thrown.highest()) & (known.length - 1);
    }
}
