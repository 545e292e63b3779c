package dev.rollcall.play.internal;

import dev.rollcall.core.picture.Colour;
import dev.rollcall.core.picture.Lettering;
import dev.rollcall.core.picture.Outline;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.core.picture.Sketch;
import dev.rollcall.lab.shared.Chances;
import dev.rollcall.play.shared.Debrief;
import java.util.List;
import java.util.stream.Collectors;

/** The estimated chance to win after each chapter of a debrief. */
public record DebriefGraph(Debrief debrief, double width, double height) {
    private static final double LEFT = 44;
    private static final double RIGHT = 18;
    private static final double TOP = 38;
    private static final double FOOT = 16;

    public Picture picture(int shown) {
        String title = "Estimated chance to win: " + debrief.names().name(debrief.seat());
        return Picture.of(width, height, sketch -> {
                    sketch.fill(Outline.box(0, 0, width, height, 16), Colour.PANEL);
                    Lettering heading = Lettering.bold(13, Colour.TEXT);
                    sketch.text(heading, heading.fit(title, width - 28), 14, 16);
                    if (shown >= 0) {
                        sketch.fill(
                                Outline.box(x(shown), TOP, x(shown + 1) - x(shown), y(0) - TOP, 0),
                                Colour.ACCENT.faded(0.18));
                    }
                    for (double level : List.of(0.0, 0.5, 1.0)) {
                        sketch.stroke(Outline.path(LEFT, y(level), width - RIGHT, y(level)), Colour.LINE, 1);
                        sketch.rightText(
                                Lettering.plain(11, Colour.MUTED), Chances.percent(level, 0), LEFT - 6, y(level));
                    }
                    drawLine(sketch);
                })
                .withLabel(title)
                .withDescription(debrief.turningPoints().stream()
                        .map(chapter -> chapter.title() + ". " + debrief.describe(chapter))
                        .collect(Collectors.joining(" ")));
    }

    private void drawLine(Sketch sketch) {
        List<Debrief.Chapter> chapters = debrief.chapters();
        for (int index = 0; index < chapters.size(); index++) {
            Debrief.Swing swing = chapters.get(index).swing().orElseThrow();
            sketch.stroke(Outline.path(x(index), y(swing.from()), x(index + 1), y(swing.to())), Colour.ACCENT, 2.5);
        }
        List<Debrief.Chapter> turns = debrief.turningPoints();
        for (int number = 0; number < turns.size(); number++) {
            Debrief.Swing swing = turns.get(number).swing().orElseThrow();
            double x = x(chapters.indexOf(turns.get(number)) + 0.5);
            double y = y((swing.from() + swing.to()) / 2);
            sketch.fill(Outline.disc(x, y, 9), swing.to() > swing.from() ? Colour.GAIN : Colour.LOSS);
            sketch.centredText(Lettering.bold(12, Colour.PANEL), String.valueOf(number + 1), x, y);
        }
    }

    private double x(double chapter) {
        return LEFT + (width - LEFT - RIGHT) * chapter / debrief.chapters().size();
    }

    private double y(double chance) {
        return TOP + (height - TOP - FOOT) * (1 - chance);
    }
}
