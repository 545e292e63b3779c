package dev.rollcall.web.internal.table;

import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.p;

import dev.rollcall.classroom.shared.Average;
import dev.rollcall.classroom.shared.Placing;
import dev.rollcall.classroom.shared.ResultWords;
import dev.rollcall.core.Aim;
import dev.rollcall.core.picture.Colour;
import dev.rollcall.core.picture.Lettering;
import dev.rollcall.lab.shared.Chances;
import dev.rollcall.lab.shared.Svg;
import dev.rollcall.lab.shared.Svg.ColourScale;
import j2html.tags.DomContent;
import java.util.List;

/** Each entry's result against each other one, as a grid of colours. A click on a square replays that pairing. */
final class MapView {
    private static final int MOST_SHOWN = 40;
    private static final int MOST_WITH_FIGURES = 16;
    private static final double NAMES_WIDTH = 170;
    private static final double GRID_WIDTH = 430;
    private static final double TOP = 26;

    private final ShownStandings shown;
    private final List<Placing> entries;
    private final ColourScale colours;
    private final double side;

    /** There must be two or more entries. */
    MapView(ShownStandings shown) {
        this.shown = shown;
        this.entries = shown.placings().stream().limit(MOST_SHOWN).toList();
        this.colours = shown.results().headToHeadColours(entries);
        this.side = GRID_WIDTH / Math.max(6, entries.size());
    }

    DomContent content() {
        String measure = ResultWords.measure(shown.results().aim());
        Svg.Element map = Svg.picture(
                        NAMES_WIDTH + GRID_WIDTH,
                        TOP + side * entries.size(),
                        "Each row's " + measure + " against each column")
                .withClass("map");
        Lettering lettering = Lettering.plain(Math.min(21, side * 0.8), Colour.TEXT);
        for (int row = 0; row < entries.size(); row++) {
            String place = String.valueOf(entries.get(row).place());
            map.with(
                    Svg.text(0, middle(row), "start", lettering.fit(place + " " + name(row), NAMES_WIDTH - 8))
                            .at("font-size", lettering.size())
                            .withClass("label"),
                    Svg.text(NAMES_WIDTH + side * (row + 0.5), TOP - 7, "middle", place)
                            .at("font-size", lettering.size() * 0.85)
                            .withClass("label"));
            for (int column = 0; column < entries.size(); column++) {
                if (column != row) {
                    map.with(square(row, column));
                }
            }
        }
        return each(
                h2("Head to head"),
                map,
                p("Each square is the row's " + measure
                                + " against the column, and blue is better. Click one to watch that pairing."
                                + (entries.size() < shown.placings().size()
                                        ? " The map has the first " + MOST_SHOWN + " entries."
                                        : ""))
                        .withClass("note"));
    }

    private String name(int index) {
        return shown.name(entries.get(index).name());
    }

    private double middle(int row) {
        return TOP + side * (row + 0.5) + Math.min(7, side / 4);
    }

    private Svg.Element square(int row, int column) {
        Average result = shown.results().headToHead(entries.get(row), entries.get(column));
        Svg.Element square = Svg.element("g")
                .withData("first", name(row))
                .withData("second", name(column))
                .tip(name(row) + " against " + name(column) + ": " + ResultWords.figure(result))
                .with(Svg.rect(
                                NAMES_WIDTH + side * column,
                                TOP + side * row,
                                side * 0.94,
                                side * 0.94,
                                colours.colour(result.value()))
                        .at("rx", side / 8));
        String figure = shown.results().aim() == Aim.WIN
                ? Chances.rounded(100 * result.value(), 0)
                : Chances.rounded(result.value(), colours.largest() < 10 ? 1 : 0);
        return square.condWith(
                entries.size() <= MOST_WITH_FIGURES,
                Svg.text(NAMES_WIDTH + side * (column + 0.47), middle(row) - side * 0.03, "middle", figure)
                        .at("font-size", Math.min(21, side * 0.42))
                        .attr("fill", colours.ink(result.value())));
    }
}
