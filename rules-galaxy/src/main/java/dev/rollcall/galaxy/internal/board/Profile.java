package dev.rollcall.galaxy.internal.board;

import java.util.Locale;

/** What is printed on a character's card. {@code index} is the character's position in the board's list. */
public record Profile(
        int index,
        String id,
        String name,
        Side side,
        int combat,
        int health,
        int wits,
        int command,
        int charm,
        int pilot,
        Mission talent) {

    public int printed(Rating rating) {
        return switch (rating) {
            case COMBAT -> combat;
            case HEALTH -> health;
            case WITS -> wits;
            case COMMAND -> command;
            case CHARM -> charm;
            case PILOT -> pilot;
        };
    }

    /** The id with a capital, which is what the map and the narration call the character. */
    public String shortName() {
        int second = id.offsetByCodePoints(0, 1);
        return id.substring(0, second).toUpperCase(Locale.ROOT) + id.substring(second);
    }
}
