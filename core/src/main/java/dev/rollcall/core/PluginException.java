package dev.rollcall.core;

import org.jspecify.annotations.Nullable;

/** A rule set, a player or dice broke their contract. The cause, if any, is what the plug-in threw. */
public final class PluginException extends RollcallException {
    private static final long serialVersionUID = 1;

    /** Names the plug-in, what it did and the remedy. */
    public PluginException(String message) {
        super(message);
    }

    /** Names the plug-in, what it did and the remedy, and keeps what it threw. */
    public PluginException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
