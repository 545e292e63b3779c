package dev.rollcall.core.picture;

import dev.rollcall.core.Standing;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Each player's race to the goal, on a card. */
record RaceTrack(Situation<?> now, List<Standing> standings, Function<Colour, Picture> runner) {
    private static final Colour AT_RISK = Colour.rgb(0xf2b53c);
    private static final double MARGIN = 14;
    private static final double MOST_HEIGHT = 250;

    Picture picture() {
        double lanes = Math.min(MOST_HEIGHT, 62 * standings.size());
        Outline card = Outline.box(0.5, 0.5, now.width() - 1, lanes + 2 * MARGIN - 5, 16);
        return Picture.of(now.width(), lanes + 2 * MARGIN - 4, sketch -> {
                    sketch.fill(card, Colour.PANEL);
                    sketch.stroke(card, Colour.LINE, 1);
                    double lane = lanes / Math.max(1, standings.size());
                    for (int i = 0; i < standings.size(); i++) {
                        int seat = i;
                        sketch.at(
                                MARGIN,
                                MARGIN - 2 + lane * (seat + 0.5),
                                1,
                                0,
                                () -> drawLane(sketch, seat, now.width() - 2 * MARGIN, Math.min(26, lane * 0.55)));
                    }
                })
                .withLabel("Scores")
                .withDescription(words());
    }

    private String words() {
        return standings.stream()
                .map(each -> each.label() + ": " + each.score() + " of " + each.goal()
                        + (each.atRisk() == 0 ? "" : ", and " + each.atRisk() + " at risk"))
                .collect(Collectors.joining("; "));
    }

    /** The origin is at the left end of the lane's middle line. */
    private void drawLane(Sketch sketch, int seat, double width, double thick) {
        Standing standing = standings.get(seat);
        boolean isMoving =
                standings.size() == now.names().all().size() && now.seatToMove().orElse(-1) == seat;
        Lettering bold = Lettering.bold(Math.min(16, thick), Colour.TEXT);
        Lettering name = isMoving ? bold : Lettering.plain(bold.size(), Colour.TEXT);
        Lettering score = Lettering.bold(Math.min(28, thick * 1.2), Colour.TEXT);
        Lettering small = Lettering.plain(Math.min(13, thick), Colour.MUTED);
        String goal = Integer.toString(standing.goal());
        double nameRoom = Math.min(
                width / 5,
                standings.stream()
                        .mapToDouble(each -> bold.width(each.label()))
                        .max()
                        .orElse(0));
        double start = 20 + nameRoom + 16 + score.width("0".repeat(goal.length())) + 28;
        double length = Math.max(0, width - start - 30 - small.width(goal));
        if (isMoving) {
            sketch.fill(Outline.polygon(2, -6, 12, 0, 2, 6), Colour.TEXT);
        }
        sketch.text(name, name.fit(standing.label(), nameRoom + 1), 20, 0);
        sketch.rightText(score, Integer.toString(standing.score()), start - 26, 0);
        sketch.at(start, 0, 1, 0, () -> drawBar(sketch, seat, length, thick));
        for (int row = 0; row < 4; row++) {
            sketch.fill(
                    Outline.box(
                            start + length + 6 + thick / 4 * (row % 2), thick / 4 * (row - 2), thick / 4, thick / 4, 0),
                    Colour.MUTED);
        }
        sketch.rightText(small, goal, width, 0);
    }

    /** Each bar is as long as the lane, and slides in from the left. That is how it seems to grow. */
    private void drawBar(Sketch sketch, int seat, double length, double thick) {
        Standing standing = standings.get(seat);
        double banked = length * share(standing.score(), standing.goal());
        double reach = length * share((double) standing.score() + standing.atRisk(), standing.goal());
        Outline lane = Outline.box(0, -thick / 2, length, thick, 10);
        sketch.fill(lane, Colour.MUTED.faded(0.18));
        sketch.inside(lane, () -> {
            sketch.place(
                    stripes(length, thick, reach - banked).withId("risk of lane " + seat),
                    reach - length - (reach > banked ? 0 : 1),
                    -thick / 2);
            sketch.place(
                    Picture.of(length, thick, bar -> bar.fill(Outline.box(0, 0, length, thick, 10), Colour.seat(seat)))
                            .withId("score of lane " + seat),
                    banked - length,
                    -thick / 2);
        });
        Picture figure = runner.apply(Colour.seat(seat));
        double scale = thick * 1.41 / Math.max(1, figure.height());
        sketch.place(
                figure.withId("runner of lane " + seat),
                reach - figure.width() * scale / 2,
                -figure.height() * scale / 2,
                scale);
        if (standing.atRisk() != 0) {
            Lettering risk = Lettering.bold(Math.min(13, thick), Colour.TEXT);
            String words = "+" + standing.atRisk() + " at risk";
            if (reach + thick + risk.width(words) < length) {
                sketch.text(risk, words, reach + thick, 0);
            } else {
                sketch.rightText(Lettering.bold(risk.size(), Colour.BLACK), words, reach - thick, 0);
            }
        }
    }

    /** Only the end of the bar shows beside the score, so only that much of it gets stripes. */
    private static Picture stripes(double length, double thick, double shown) {
        Outline bar = Outline.box(0, 1, length, thick - 2, 10);
        return Picture.of(length, thick, sketch -> {
            sketch.fill(bar, AT_RISK);
            // One line goes up each stripe and down the next. It turns outside the bar, where nothing shows.
            double[] line = DoubleStream.iterate(length, x -> x > length - Math.max(0, shown) - thick - 20, x -> x - 20)
                    .flatMap(x ->
                            DoubleStream.of(x - 4, thick + 4, x + thick + 4, -4, x + thick - 6, -4, x - 14, thick + 4))
                    .toArray();
            sketch.inside(bar, () -> sketch.stroke(Outline.path(line), Colour.WHITE.faded(0.5), 3));
        });
    }

    private static double share(double points, int goal) {
        return Math.max(0, Math.min(1, points / Math.max(1, goal)));
    }
}
