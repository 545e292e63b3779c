package dev.rollcall.core.picture;

import java.util.List;
import org.apiguardian.api.API;

/**
 * Colours that blend evenly into each other between two points. Make one with {@link #linear} or {@link #radial}. Its
 * components are for Rollcall's renderers only, and may change in any release.
 *
 * @param isRadial whether the colours spread in circles around the first point, and not along a line
 * @param x1 where the first colour is, across
 * @param y1 where the first colour is, down
 * @param x2 where the last colour is, across
 * @param y2 where the last colour is, down
 * @param colours two or more
 */
public record Gradient(boolean isRadial, double x1, double y1, double x2, double y2, List<Colour> colours) {
    /** Refuses fewer than two colours. */
    @API(status = API.Status.INTERNAL)
    public Gradient {
        colours = List.copyOf(colours);
        if (colours.size() < 2) {
            throw new IllegalArgumentException("a gradient needs two colours or more");
        }
    }

    /** Along the line from one point to another. */
    public static Gradient linear(double x1, double y1, double x2, double y2, Colour... colours) {
        return new Gradient(false, x1, y1, x2, y2, List.of(colours));
    }

    /** From a point outwards. */
    public static Gradient radial(double x, double y, double radius, Colour... colours) {
        return new Gradient(true, x, y, x + radius, y, List.of(colours));
    }

    /** The distance from the first colour to the last. */
    @API(status = API.Status.INTERNAL)
    public double length() {
        return Math.hypot(x2 - x1, y2 - y1);
    }
}
