package dev.rollcall.features.internal.program;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The throws that Rollcall deals in a game of Pig. Only {@link #withASix} has a 6, so that the others also fit a die of 0 to 5.
 *
 * @param dice how many dice the program throws at a time: 1 or 2
 */
record PigThrows(int dice) {
    /** No 1s, and no two throws in a row with the same sum, since that could be a tie for who starts. */
    static final List<Integer> HARMLESS = faces(Collections.nCopies(20, List.of(3, 4, 3, 5)));

    static final List<Integer> TWO_ONES = List.of(1, 1);

    static List<Integer> faces(List<List<Integer>> several) {
        return several.stream().flatMap(List::stream).toList();
    }

    static int sum(List<Integer> faces) {
        return faces.stream().mapToInt(face -> face).sum();
    }

    /** The lowest sum of a throw that has no 1 and is not a double. */
    int lowest() {
        return dice == 1 ? 2 : 5;
    }

    int highest() {
        return dice == 1 ? 5 : 9;
    }

    List<Integer> of(int sum) {
        return dice == 1 ? List.of(sum) : List.of((sum - 1) / 2, sum - (sum - 1) / 2);
    }

    /** The highest throw, or one that is this much lower. */
    List<Integer> high(int less) {
        return of(highest() - less);
    }

    /** A throw whose multiples include 20 and 100. */
    List<Integer> fives() {
        return Collections.nCopies(dice, 5);
    }

    /** A throw with a 6 for each die. */
    List<List<Integer>> withASix() {
        return dice == 1 ? List.of(List.of(6)) : List.of(List.of(6, 4), List.of(4, 6));
    }

    List<Integer> oneFirst() {
        return dice == 1 ? List.of(1) : List.of(1, 4);
    }

    List<Integer> oneSecond() {
        return dice == 1 ? List.of(1) : List.of(4, 1);
    }

    /** Throws whose sums add up to a total, which is at least {@link #lowest}. */
    List<List<Integer>> adding(int total) {
        List<List<Integer>> several = new ArrayList<>();
        for (int left = total; left > 0; ) {
            int next = left <= highest() ? left : Math.min(highest(), left - lowest());
            several.add(of(next));
            left -= next;
        }
        return several;
    }
}
