package dev.rollcall.features.internal.bench;

import dev.rollcall.core.RollcallException;

/** A scenario expected something that did not happen. Any other {@link RollcallException} is a mistake in the plan. */
public final class Unmet extends RollcallException {
    private static final long serialVersionUID = 1;

    public Unmet(String message) {
        super(message);
    }
}
