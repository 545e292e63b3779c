package dev.rollcall.core;

import dev.rollcall.core.internal.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How a handful of dice fell. It has no order, so a solver tries 3,003 throws of ten dice and not 60 million. */
public sealed class Throw permits UndecidedThrow {
    private static final int[] NONE = {};

    // Nearly every throw is of one or two dice, and so needs no array of its own.
    private final int lowest;
    private final int[] between;
    private final int highest;
    private final int size;
    private final int sum;

    Throw(int lowest, int[] between, int highest, int size, int sum) {
        if (lowest < 1) {
            throw new IllegalArgumentException("a throw has one or more faces, each 1 or more");
        }
        this.lowest = lowest;
        this.between = between;
        this.highest = highest;
        this.size = size;
        this.sum = sum;
    }

    /** Sorts the array that it is given. */
    static Throw sorting(int[] faces) {
        if (faces.length < 2) {
            return of(faces.length == 0 ? 0 : faces[0]);
        }
        Arrays.sort(faces);
        int sum = 0;
        for (int face : faces) {
            sum += face;
        }
        int last = faces.length - 1;
        return new Throw(faces[0], Arrays.copyOfRange(faces, 1, last), faces[last], faces.length, sum);
    }

    /** The throw of one die. */
    public static Throw of(int face) {
        return new Throw(face, NONE, face, 1, face);
    }

    /** The throw of two dice. */
    public static Throw of(int first, int second) {
        return new Throw(Math.min(first, second), NONE, Math.max(first, second), 2, first + second);
    }

    /** The throw that shows these faces, in any order. */
    public static Throw of(List<Integer> faces) {
        return sorting(faces.stream().mapToInt(Integer::intValue).toArray());
    }

    /** This throw with all of its faces known. */
    Throw decided() {
        return this;
    }

    /** The lowest face. */
    public int lowest() {
        return lowest;
    }

    /** The highest face. */
    public int highest() {
        return highest;
    }

    /** The faces added up. */
    public int sum() {
        return sum;
    }

    /** How many dice were thrown. */
    public int size() {
        return size;
    }

    /** How many dice show this face. */
    public int count(int face) {
        int count = (lowest == face ? 1 : 0) + (size > 1 && highest == face ? 1 : 0);
        for (int shown : between) {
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
        return lowest == face && highest == face;
    }

    /** Whether there are two or more dice, all alike. */
    public boolean isDoubles() {
        return size > 1 && lowest == highest;
    }

    /** The faces, lowest first. */
    public List<Integer> faces() {
        return IntStream.range(0, size)
                .mapToObj(i -> i == 0 ? lowest : i == size - 1 ? highest : between[i - 1])
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Throw given)) {
            return false;
        }
        Throw that = given.decided();
        return size == that.size
                && lowest == that.lowest
                && highest == that.highest
                && Arrays.equals(between, that.between);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * Arrays.hashCode(between) + lowest) + highest;
    }

    /** The faces in words, such as "3 and 4". */
    @Override
    public String toString() {
        return Words.series(faces(), "and");
    }
}
