package dev.rollcall.lab.internal.report;

import static j2html.TagCreator.details;
import static j2html.TagCreator.each;
import static j2html.TagCreator.summary;

import dev.rollcall.core.solve.Chart;
import dev.rollcall.lab.shared.HtmlPage;
import dev.rollcall.lab.shared.Svg;
import dev.rollcall.lab.shared.Svg.ColourScale;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A chart as coloured cells, with a legend and a table of the numbers at its ticks. */
public final class HeatMap {
    private static final int PIXELS = 500;

    private final Chart chart;
    private final DoubleSummaryStatistics range;
    private final Axes.Axis across;
    private final Axes.Axis up;

    public HeatMap(Chart chart) {
        this.chart = chart;
        range = Arrays.stream(values(chart))
                .filter(value -> !Double.isNaN(value))
                .summaryStatistics();
        across = new Axes.Axis(chart.across(), -0.5, chart.width() - 0.5, PIXELS, "");
        up = new Axes.Axis(chart.up(), -0.5, chart.height() - 0.5, PIXELS, "");
    }

    /** Cells are drawn and printed as whole numbers. */
    private static double[] values(Chart chart) {
        return IntStream.range(0, chart.width() * chart.height())
                .mapToDouble(cell -> Math.rint(chart.value(cell / chart.height(), cell % chart.height())))
                .toArray();
    }

    public static boolean lookAlike(List<Chart> some, List<Chart> others) {
        return Arrays.deepEquals(
                some.stream().map(HeatMap::values).toArray(),
                others.stream().map(HeatMap::values).toArray());
    }

    public String title() {
        return chart.title();
    }

    public boolean hasValues() {
        return range.getCount() > 0;
    }

    public DomContent figure() {
        ColourScale scale = ColourScale.rising(range.getMin(), range.getMax());
        boolean blanks = range.getCount() < (long) chart.width() * chart.height();
        return each(
                new Axes(across, up).picture(chart.title()).with(cells(scale)),
                blanks ? scale.legend("", Svg::number, chart.blank()) : scale.legend("", Svg::number),
                details(summary("The numbers"), numbers()));
    }

    /** Draws one path for each colour, joining equal cells, so that even 250,000 cells make a small file. */
    private Svg.Element cells(ColourScale scale) {
        Map<String, StringBuilder> paths = new TreeMap<>();
        for (int x = 0; x < chart.width(); x++) {
            for (int y = 0, end = 1; y < chart.height(); y = end++) {
                double value = Math.rint(chart.value(x, y));
                while (end < chart.height() && Double.compare(Math.rint(chart.value(x, end)), value) == 0) {
                    end++;
                }
                paths.computeIfAbsent(
                                Double.isNaN(value) ? ColourScale.BLANK : scale.colour(value),
                                colour -> new StringBuilder())
                        .append("M" + x + " " + y + "h1V" + end + "h-1z");
            }
        }
        Axes axes = new Axes(across, up);
        Svg.Element cells = Svg.element("g")
                .attr("shape-rendering", "crispEdges")
                .attr(
                        "transform",
                        "matrix(" + (double) PIXELS / chart.width() + " 0 0 " + (double) -PIXELS / chart.height() + " "
                                + axes.x(-0.5) + " " + axes.y(-0.5) + ")");
        paths.forEach((colour, path) ->
                cells.with(Svg.element("path").attr("fill", colour).attr("d", path.toString())));
        return cells;
    }

    private DomContent numbers() {
        List<String> headings = new ArrayList<>(List.of(chart.up() + " \\ " + chart.across()));
        across.ticks().forEach(x -> headings.add(x.toString()));
        List<List<String>> rows = new ArrayList<>();
        for (long y : up.ticks()) {
            rows.add(
                    0,
                    Stream.concat(
                                    Stream.of(Long.toString(y)),
                                    across.ticks().stream().map(x -> text(chart.value(x.intValue(), (int) y))))
                            .toList());
        }
        return HtmlPage.grid(headings, rows);
    }

    private static String text(double value) {
        return Double.isNaN(value) ? "-" : Long.toString((long) Math.rint(value));
    }
}
