package dev.rollcall.galaxy.internal.board;

/** A place where pieces stand. {@code index} and {@code planet} are positions in the board's lists. */
public record Environ(int index, String id, String name, int planet, Terrain terrain, int size, int resources) {
    /** The environ of a piece that is off the map, or whose place is not known. */
    public static final int NOWHERE = -1;

    /** Such as "B1 Docks". */
    public String title() {
        return id + " " + name;
    }
}
