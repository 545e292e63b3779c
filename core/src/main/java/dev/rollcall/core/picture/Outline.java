package dev.rollcall.core.picture;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apiguardian.api.API;

/**
 * A shape that can be filled or stroked. Make one with a method such as {@link #box} or {@link #disc}. Its
 * components are for Rollcall's renderers only, and may change in any release.
 *
 * @param kind which method made it
 * @param numbers what that method was given, in order
 */
public record Outline(Kind kind, List<Double> numbers) {
    /** The kinds of shape. Each is named after the method that makes it. */
    @API(status = API.Status.INTERNAL)
    public enum Kind {
        /** A rectangle. */
        BOX,
        /** An ellipse. */
        OVAL,
        /** A closed shape with straight sides. */
        POLYGON,
        /** An open line. */
        PATH,
        /** An open curve. */
        CURVE
    }

    /** Refuses numbers that do not make such a shape. */
    @API(status = API.Status.INTERNAL)
    public Outline {
        numbers = List.copyOf(numbers);
        boolean fits = switch (kind) {
            case BOX -> numbers.size() == 5;
            case OVAL -> numbers.size() == 4;
            case CURVE -> numbers.size() == 6;
            case POLYGON, PATH -> numbers.size() >= 2 && numbers.size() % 2 == 0;
        };
        if (!fits || !numbers.stream().allMatch(Double::isFinite)) {
            throw new IllegalArgumentException(
                    "the numbers " + numbers + " do not make a " + kind.name().toLowerCase(Locale.ROOT));
        }
    }

    private static Outline of(Kind kind, double... numbers) {
        Double[] boxed = new Double[numbers.length];
        Arrays.setAll(boxed, i -> numbers[i]);
        return new Outline(kind, List.of(boxed));
    }

    /** A rectangle from its top left corner. {@code rounding} is the diameter of its corners, or 0 for sharp ones. */
    public static Outline box(double x, double y, double width, double height, double rounding) {
        return of(Kind.BOX, x, y, Math.max(0, width), Math.max(0, height), rounding);
    }

    /** A circle around a point. */
    public static Outline disc(double x, double y, double radius) {
        return oval(x, y, radius, radius);
    }

    /** An ellipse around a point, with one radius across and another down. */
    public static Outline oval(double x, double y, double across, double down) {
        return of(Kind.OVAL, x, y, Math.max(0, across), Math.max(0, down));
    }

    /** A closed shape through points that are given as x, y, x, y and so on. */
    public static Outline polygon(double... points) {
        return of(Kind.POLYGON, points);
    }

    /** An open line through points that are given as x, y, x, y and so on. */
    public static Outline path(double... points) {
        return of(Kind.PATH, points);
    }

    /** A curve from one point to another, which bends toward a third. */
    public static Outline curve(double x1, double y1, double towardX, double towardY, double x2, double y2) {
        return of(Kind.CURVE, x1, y1, towardX, towardY, x2, y2);
    }
}
