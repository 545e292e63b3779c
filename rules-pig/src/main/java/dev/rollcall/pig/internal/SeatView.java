package dev.rollcall.pig.internal;

import dev.rollcall.pig.PigView;

/** Pig hides nothing, so a view is the whole position and the seat that is looking. */
public record SeatView(PigState state, int seat, int goal) implements PigView {
    @Override
    public int turnTotal() {
        return seat == state.seat() ? state.turnTotal() : 0;
    }

    @Override
    public int score() {
        return state.scores().get(seat);
    }

    @Override
    public int opponentScore() {
        int leading = 0;
        for (int other = 0; other < state.scores().size(); other++) {
            if (other != seat) {
                leading = Math.max(leading, state.scores().get(other));
            }
        }
        return leading;
    }

    @Override
    public String toString() {
        return "score " + score() + ", opponent " + opponentScore() + ", turn total " + turnTotal();
    }
}
