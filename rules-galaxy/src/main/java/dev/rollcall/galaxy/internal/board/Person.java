package dev.rollcall.galaxy.internal.board;

import java.util.List;
import java.util.Optional;

/**
 * A character as it stands now.
 *
 * @param lastSeen the environ where the enemy last saw it, or where it was set up
 * @param possessions what it holds; the dead keep theirs, which puts those out of the game
 */
public record Person(
        Profile profile,
        Status status,
        int environ,
        int wounds,
        boolean detected,
        boolean moved,
        boolean busy,
        int lastSeen,
        Optional<Mission> lastMission,
        List<Possession> possessions) {
    /** The index of no character. */
    public static final int NOBODY = -1;

    public enum Status {
        POOL,
        FREE,
        PRISONER,
        DEAD,
        /** Only in a view: an enemy who is undetected, or still in the pool. */
        UNSEEN
    }

    public static Person inPool(Profile profile) {
        return new Person(
                profile,
                Status.POOL,
                Environ.NOWHERE,
                0,
                false,
                false,
                false,
                Environ.NOWHERE,
                Optional.empty(),
                List.of());
    }

    public int index() {
        return profile.index();
    }

    public String id() {
        return profile.id();
    }

    public String name() {
        return profile.shortName();
    }

    public Side side() {
        return profile.side();
    }

    public boolean isFree() {
        return status == Status.FREE;
    }

    public boolean isPrisoner() {
        return status == Status.PRISONER;
    }

    /** Whether it is a free character of this side in this environ. */
    public boolean isAt(Side side, int place) {
        return environ == place && status == Status.FREE && profile.side() == side;
    }

    /** Whether the enemy sees it. */
    public boolean isSeen() {
        return detected || isPrisoner() || status == Status.DEAD;
    }

    public boolean isSeenBy(Side viewer) {
        return viewer == side() || isSeen();
    }

    /** A rating, with possessions and wounds counted. */
    public int rating(Rating rating) {
        int value = profile.printed(rating);
        for (int i = 0; i < possessions.size(); i++) {
            value += possessions.get(i).rating() == rating ? possessions.get(i).bonus() : 0;
        }
        return rating == Rating.COMBAT ? Math.max(0, value - wounds) : value;
    }

    public int healthLeft() {
        return rating(Rating.HEALTH) - wounds;
    }

    public Person withStatus(Status next) {
        return new Person(profile, next, environ, wounds, detected, moved, busy, lastSeen, lastMission, possessions);
    }

    /** A copy of the character in this place, detected or not. */
    public Person at(int place, boolean isDetected) {
        return new Person(
                profile,
                status,
                place,
                wounds,
                isDetected,
                moved,
                busy,
                isDetected ? place : lastSeen,
                lastMission,
                possessions);
    }

    public Person withWounds(int next) {
        return new Person(profile, status, environ, next, detected, moved, busy, lastSeen, lastMission, possessions);
    }

    public Person withFlags(boolean hasMoved, boolean isBusy) {
        return new Person(
                profile, status, environ, wounds, detected, hasMoved, isBusy, lastSeen, lastMission, possessions);
    }

    public Person sentOn(Mission mission) {
        return new Person(
                profile, status, environ, wounds, detected, moved, true, lastSeen, Optional.of(mission), possessions);
    }

    public Person holding(List<Possession> next) {
        return new Person(profile, status, environ, wounds, detected, moved, busy, lastSeen, lastMission, next);
    }
}
