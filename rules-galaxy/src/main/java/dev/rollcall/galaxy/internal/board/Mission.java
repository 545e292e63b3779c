package dev.rollcall.galaxy.internal.board;

import java.util.List;
import java.util.Locale;

/** The missions, in the order in which they resolve. */
public enum Mission {
    RESCUE(Rating.COMBAT),
    ASSASSINATE(Rating.WITS),
    SABOTAGE(Rating.WITS),
    RAID(Rating.COMBAT),
    SUBVERT(Rating.COMMAND),
    SPY(Rating.WITS),
    SCAVENGE(Rating.WITS),
    RECRUIT(Rating.CHARM),
    PERSUADE(Rating.CHARM),
    COUP(Rating.COMMAND),
    SUPPRESS(Rating.CHARM),
    UPRISING(Rating.COMMAND);

    public static final List<Mission> ALL = List.of(values());

    private final Rating rating;
    private final String id = name().toLowerCase(Locale.ROOT);

    Mission(Rating rating) {
        this.rating = rating;
    }

    /** The rating that gives its bonus dice. */
    public Rating rating() {
        return rating;
    }

    /** Whether more marks bring a second, better result. */
    public boolean hasTwoResults() {
        return this != RECRUIT && this != COUP;
    }

    /** Whether a side's characters can ever take it. */
    public boolean isOpenTo(Side side) {
        return switch (this) {
            case SUBVERT, SCAVENGE, UPRISING -> side == Side.REBEL;
            case SUPPRESS -> side == Side.EMPIRE;
            default -> true;
        };
    }

    public String id() {
        return id;
    }

    public String title() {
        return name().charAt(0) + id().substring(1);
    }
}
