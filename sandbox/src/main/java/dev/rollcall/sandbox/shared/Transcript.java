package dev.rollcall.sandbox.shared;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a plain program did in one run, in order.
 *
 * @param detail more about the ending, such as the exception and its lines
 * @param question if it wants an answer, a number for the place in its code that asks
 */
public record Transcript(List<Happening> events, Ending ending, String detail, long question, Set<Sign> signs) {

    /** One thing that happened. */
    public sealed interface Happening {}

    public record Printed(String text) implements Happening {}

    /** A die was thrown. {@code site} is a number for the place in the code, and is 0 unless a constructor is running. */
    public record Thrown(int face, long site) implements Happening {}

    public record Answered(String line) implements Happening {}

    /** A call ended. {@code value} is empty if it returns nothing, and {@code state} sums up the object's fields. */
    public record Returned(Optional<String> value, long state) implements Happening {}

    public enum Ending {
        ENDED,
        WANTS_A_DIE,
        WANTS_AN_ANSWER,
        /** It threw an exception. */
        CRASHED,
        /** It goes on printing or looping, and neither asks nor throws a die. */
        ENDLESS,
        /** It needs something that Rollcall cannot give, such as a window. */
        CANNOT_BE_DRIVEN,
        /** The class has no such method. */
        MISSING
    }

    /** Facts about the code or the run that help to explain it. */
    public enum Sign {
        /** The question is read as a number, as by {@code nextInt}. */
        WANTS_A_NUMBER,
        /** It closed {@code System.in}, and then read from it. */
        READ_CLOSED_INPUT,
        /** It drew from a range that is not that of a die, so it may make another face of what it was given. */
        UNUSUAL_DICE,
        /** It drew a die from more or fewer numbers than the die has sides, as {@code nextInt(7)} does. */
        OTHER_RANGE,
        COMPARES_TEXT_BY_IDENTITY,
        USES_A_WINDOW
    }

    /** The faces that it took from the script. */
    public List<Integer> faces() {
        return thrown().stream().map(Thrown::face).toList();
    }

    public List<Thrown> thrown() {
        return events.stream()
                .filter(Thrown.class::isInstance)
                .map(Thrown.class::cast)
                .toList();
    }

    /** All that it printed. */
    public String printed() {
        return events.stream()
                .map(event -> event instanceof Printed printed ? printed.text() : "")
                .collect(Collectors.joining());
    }

    /** The same, without its first events. */
    public Transcript after(int skipped) {
        return new Transcript(
                events.subList(Math.min(skipped, events.size()), events.size()), ending, detail, question, signs);
    }
}
