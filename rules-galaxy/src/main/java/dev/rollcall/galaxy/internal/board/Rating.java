package dev.rollcall.galaxy.internal.board;

import java.util.Locale;

/** What a character is good at. */
public enum Rating {
    COMBAT,
    HEALTH,
    WITS,
    COMMAND,
    CHARM,
    PILOT;

    public String title() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
