package dev.rollcall.galaxy.internal.board;

import java.util.Locale;

/** What an environ is like. */
public enum Terrain {
    URBAN,
    WILD,
    EXOTIC;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
