package dev.rollcall.core.solve;

import dev.rollcall.core.RollcallException;

/** A game or a pairing has no exact answer within reach. It can still be simulated. */
public final class UnsolvableException extends RollcallException {
    private static final long serialVersionUID = 1;

    private final String reason;

    /** The reason is a clause with no full stop, such as "it has 3 seats, and only two can be solved". */
    public UnsolvableException(String reason) {
        super("This game cannot be solved exactly: " + reason + ".");
        this.reason = reason;
    }

    /** Why, as a clause. */
    public String reason() {
        return reason;
    }
}
