package dev.rollcall.core;

import org.jspecify.annotations.Nullable;

/** Something that a user can mend. Its message says where, what and how, and is shown with no stack trace. */
public class RollcallException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A problem, in words for the user. */
    public RollcallException(String message) {
        super(message);
    }

    /** A problem, in words for the user, and what brought it about. */
    public RollcallException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
