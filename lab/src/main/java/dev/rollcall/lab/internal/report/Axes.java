package dev.rollcall.lab.internal.report;

import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Svg;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.LongStream;

/** The frame of a chart: where its plot lies, and the ticks and names of its two axes. */
public final class Axes {
    public static final String INK = "#1c2330";

    private static final int LEFT = 62;
    private static final int TOP = 14;
    private static final int RIGHT = 36;
    private static final int BOTTOM = 48;
    private static final int MOST_TICKS = 12;

    /** What an axis measures, from its low end to its high one. The ticks are whole numbers, followed by the unit.
     *
     * @param places how many of a tick's last digits are shown after a decimal point
     */
    public record Axis(String name, double low, double high, int pixels, String unit, int places) {
        public Axis(String name, double low, double high, int pixels, String unit) {
            this(name, low, high, pixels, unit, 0);
        }

        private String label(long tick) {
            return (places == 0
                            ? Words.number(tick)
                            : BigDecimal.valueOf(tick, places).toPlainString())
                    + unit;
        }

        private double share(double value) {
            return (value - low) / (high - low);
        }

        /** Multiples of 1, 2 or 5 times a power of ten. */
        public List<Long> ticks() {
            long step = 1;
            for (int i = 0; (high - low) / step > MOST_TICKS; i++) {
                step = i % 3 == 1 ? step * 5 / 2 : step * 2;
            }
            long stride = step;
            return LongStream.iterate((long) Math.ceil(low / step) * step, tick -> tick <= high, tick -> tick + stride)
                    .boxed()
                    .toList();
        }
    }

    private final Axis across;
    private final Axis up;

    public Axes(Axis across, Axis up) {
        this.across = across;
        this.up = up;
    }

    public double x(double value) {
        return LEFT + across.pixels() * across.share(value);
    }

    public double y(double value) {
        return TOP + up.pixels() * (1 - up.share(value));
    }

    /** A picture with the axes drawn, to which the plot can be added. */
    public Svg.Element picture(String description) {
        int floor = TOP + up.pixels();
        Svg.Element picture = Svg.picture(LEFT + across.pixels() + RIGHT, floor + BOTTOM, description)
                .with(Svg.rect(LEFT - 0.5, TOP - 0.5, across.pixels() + 1, up.pixels() + 1, "none")
                        .attr("stroke", INK))
                .with(Svg.text(LEFT + across.pixels() / 2.0, floor + 41, "middle", across.name()))
                .with(Svg.upright(14, TOP + up.pixels() / 2.0, "middle", up.name()));
        for (long tick : across.ticks()) {
            picture.with(
                    Svg.line(x((double) tick), floor, x((double) tick), floor + 5, INK),
                    Svg.text(x((double) tick), floor + 20, "middle", across.label(tick)));
        }
        for (long tick : up.ticks()) {
            picture.with(
                    Svg.line(LEFT - 5, y((double) tick), LEFT, y((double) tick), INK),
                    Svg.text(LEFT - 8, y((double) tick) + 4, "end", up.label(tick)));
        }
        return picture;
    }
}
