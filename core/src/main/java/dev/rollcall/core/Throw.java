package dev.rollcall.core;

import dev.rollcall.core.internal.Words;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a handful of dice fell. It has no order, so a solver tries 3,003 throws of ten dice and not 60 million. */
public final class Throw {
    // Nearly every throw is of one or two small dice, so those are made once.
    private static final int SMALL = 12;
    private static final Throw[] ONE_DIE = new Throw[SMALL];
    private static final Throw[] TWO_DICE = new Throw[SMALL * SMALL];

    static {
        for (int first = 0; first < SMALL; first++) {
            ONE_DIE[first] = new Throw(new int[] {first + 1});
            for (int second = 0; second < SMALL; second++) {
                TWO_DICE[first * SMALL + second] = new Throw(new int[] {first + 1, second + 1});
            }
        }
    }

    private final int[] faces;
    private final int sum;

    /** Takes the array over. */
    Throw(int[] faces) {
        Arrays.sort(faces);
        if (faces.length == 0 || faces[0] < 1) {
            throw new IllegalArgumentException("a throw has one or more faces, each 1 or more");
        }
        int total = 0;
        for (int face : faces) {
            total += face;
        }
        this.faces = faces;
        this.sum = total;
    }

    /** The throw of one die. */
    public static Throw of(int face) {
        return isSmall(face) ? ONE_DIE[face - 1] : new Throw(new int[] {face});
    }

    /** The throw of two dice. */
    public static Throw of(int first, int second) {
        return isSmall(first) && isSmall(second)
                ? TWO_DICE[(first - 1) * SMALL + second - 1]
                : new Throw(new int[] {first, second});
    }

    /** The throw that shows these faces, in any order. */
    public static Throw of(List<Integer> faces) {
        return new Throw(faces.stream().mapToInt(Integer::intValue).toArray());
    }

    private static boolean isSmall(int face) {
        return face >= 1 && face <= SMALL;
    }

    /** The faces added up. */
    public int sum() {
        return sum;
    }

    /** How many dice were thrown. */
    public int size() {
        return faces.length;
    }

    /** How many dice show this face. */
    public int count(int face) {
        int count = 0;
        for (int shown : faces) {
            count += shown == face ? 1 : 0;
        }
        return count;
    }

    /** Whether at least one die shows this face. */
    public boolean any(int face) {
        return count(face) > 0;
    }

    /** Whether every die shows this face. */
    public boolean all(int face) {
        return faces[0] == face && faces[faces.length - 1] == face;
    }

    /** Whether there are two or more dice, all alike. */
    public boolean isDoubles() {
        return faces.length > 1 && all(faces[0]);
    }

    /** The faces, lowest first. */
    public List<Integer> faces() {
        return Arrays.stream(faces).boxed().toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Throw that && Arrays.equals(faces, that.faces);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(faces);
    }

    /** The faces in words, such as "3 and 4". */
    @Override
    public String toString() {
        return Words.series(faces(), "and");
    }
}
