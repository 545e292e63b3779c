package dev.rollcall.galaxy.internal.position;

import java.util.List;

/** The parts of a player-turn, in order, and the Interphase that follows the second one. */
public enum Segment {
    MOVEMENT,
    REACTION,
    COMBAT,
    SEARCH,
    MISSIONS,
    INTERPHASE;

    /** The phase, and the segment if the phase has any. */
    public List<String> titles() {
        return switch (this) {
            case MOVEMENT -> List.of("Operations Phase", "Movement Segment");
            case REACTION -> List.of("Operations Phase", "Enemy Reaction Segment");
            case COMBAT -> List.of("Operations Phase", "Military Combat Segment");
            case SEARCH -> List.of("Search Phase");
            case MISSIONS -> List.of("Mission Phase");
            case INTERPHASE -> List.of("Interphase");
        };
    }
}
