package dev.rollcall.core.solve;

import java.util.Arrays;

/** A number for each point of a grid, to be drawn as a heat map. Both axes count from 0. */
public final class Chart {
    private final String title;
    private final String across;
    private final String up;
    private final String blank;
    private final double[][] values;

    private Chart(String title, String across, String up, String blank, double[][] values) {
        this.title = title;
        this.across = across;
        this.up = up;
        this.blank = blank;
        this.values = Arrays.stream(values).map(double[]::clone).toArray(double[][]::new);
    }

    /**
     * A chart of {@code values[x][y]}.
     *
     * @param title what the numbers are
     * @param across what x is
     * @param up what y is
     * @param blank what it means when a value is NaN
     * @param values one or more columns, all of one height
     */
    public static Chart of(String title, String across, String up, String blank, double[][] values) {
        return new Chart(title, across, up, blank, values);
    }

    /** What the numbers are. */
    public String title() {
        return title;
    }

    /** What x is. */
    public String across() {
        return across;
    }

    /** What y is. */
    public String up() {
        return up;
    }

    /** What it means when a value is NaN. */
    public String blank() {
        return blank;
    }

    /** How many values x takes. */
    public int width() {
        return values.length;
    }

    /** How many values y takes. */
    public int height() {
        return values[0].length;
    }

    /** The number at a point, or NaN. */
    public double value(int x, int y) {
        return values[x][y];
    }
}
