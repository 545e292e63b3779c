package dev.rollcall.lab.internal.solve;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.solve.Solver;
import dev.rollcall.core.solve.UnsolvableException;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A game's own solver may ask about a decision that no game reaches, such as a score that no throw gives. A player
 * need not have an answer there. A policy table, for example, has no such row.
 */
public final class PossibleDecisions {
    private final Once<BitSet> possible;

    public PossibleDecisions(Solver<?, ?> solver, int seat) {
        possible = new Once<>(() -> solver.decisions(seat).collect(BitSet::new, BitSet::set, BitSet::or));
    }

    /** The player's answer. It is empty if the player fails at a decision that cannot arise, where any action will do. */
    public <T> Optional<T> answer(int decision, Supplier<T> player) {
        try {
            return Optional.of(player.get());
        } catch (RollcallException fault) {
            if (fault instanceof UnsolvableException || possible.get().get(decision)) {
                throw fault;
            }
            return Optional.empty();
        }
    }
}
