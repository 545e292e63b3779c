package dev.rollcall.galaxy.internal.board;

/** A ship as it stands now. {@code seen} is whether the enemy sees it. Once destroyed it is nowhere. */
public record Ship(
        int index,
        String id,
        String name,
        Side side,
        int agility,
        int seats,
        int environ,
        boolean moved,
        boolean seen,
        boolean destroyed) {

    public Ship at(int place, boolean hasMoved, boolean isSeen) {
        return new Ship(index, id, name, side, agility, seats, place, hasMoved, isSeen, destroyed);
    }

    public Ship wrecked() {
        return new Ship(index, id, name, side, agility, seats, Environ.NOWHERE, false, true, true);
    }
}
