package dev.rollcall.galaxy.internal.words;

import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chances as percentages. Only a certainty is 0% or 100%. */
final class Percent {
    private Percent() {}

    static String of(double chance) {
        long percent = Math.round(100 * chance);
        return (chance > 0 && chance < 1 ? Math.max(1, Math.min(99, percent)) : percent) + "%";
    }

    /** The chance that one die shows a face that passes the test. */
    static String ofDie(IntPredicate test) {
        return of(IntStream.rangeClosed(1, 6).filter(test).count() / 6.0);
    }

    /** Each thing that one die can bring, with its chance: "50% undetected, 50% detected". High faces come first. */
    static String spread(IntFunction<String> outcome) {
        return IntStream.rangeClosed(1, 6)
                .mapToObj(face -> outcome.apply(7 - face))
                .distinct()
                .map(each -> ofDie(face -> outcome.apply(face).equals(each)) + " " + each)
                .collect(Collectors.joining(", "));
    }
}
