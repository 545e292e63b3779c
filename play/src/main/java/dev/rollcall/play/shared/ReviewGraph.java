package dev.rollcall.play.shared;

import dev.rollcall.core.Aim;
import dev.rollcall.core.picture.Colour;
import dev.rollcall.core.picture.Lettering;
import dev.rollcall.core.picture.Outline;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.core.picture.Sketch;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Chances;
import dev.rollcall.lab.shared.Review;
import dev.rollcall.lab.shared.Svg;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One seat's chance to win or expected score, move by move, with its mistakes marked. */
public record ReviewGraph(Review review, int seat) {
    private static final int LEFT = 44;
    private static final int TOP = 30;
    private static final int LINE_HEIGHT = 15;
    private static final Lettering SMALL = Lettering.plain(12, Colour.MUTED);

    public Picture picture(double width, double height) {
        return Picture.of(width, height, sketch -> {
                    sketch.fill(Outline.box(0, 0, width, height, 16), Colour.PANEL);
                    draw(sketch, width, height);
                })
                .withLabel("Chance to win")
                .withDescription(caption());
    }

    private List<Review.Step> mistakes() {
        return review.mistakes().stream().filter(step -> step.seat() == seat).toList();
    }

    private String caption() {
        return review.summary(seat) + " "
                + mistakes().stream().findFirst().map(review::describe).orElse("No choice gave anything away.");
    }

    private void draw(Sketch sketch, double width, double height) {
        Lettering title = Lettering.bold(13, Colour.TEXT);
        sketch.text(
                title,
                title.fit(
                        (review.aim() == Aim.WIN ? "Chance to win: " : "Expected score: ")
                                + review.names().name(seat),
                        width - 150),
                14,
                16);
        sketch.rightText(SMALL, "a mistake", width - 14, 16);
        drawCross(sketch, width - 24 - SMALL.width("a mistake"), 16);
        Lettering words = Lettering.plain(12, Colour.TEXT);
        List<String> lines = words.wrap(caption(), width - 28);
        // The caption may take a third of the height, and always has room for three lines.
        int room = Math.max(3, Math.min(lines.size(), (int) (height / 3 / LINE_HEIGHT)));
        double captionTop = height + 1 - LINE_HEIGHT * room;
        drawLine(sketch, width - LEFT - 16, captionTop - TOP - 32);
        for (int i = 0; i < Math.min(room, lines.size()); i++) {
            sketch.text(words, lines.get(i), 14, captionTop + LINE_HEIGHT * i);
        }
    }

    private void drawLine(Sketch sketch, double width, double height) {
        List<Double> chances = review.worthsOf(seat);
        Review.Range range = review.rangeOf(seat);
        IntToDoubleFunction x = move -> LEFT + width * move / Math.max(1, chances.size() - 1);
        DoubleUnaryOperator y = worth -> TOP + 4 + height * (range.high() - worth) / (range.high() - range.low());
        Lettering tiny = Lettering.plain(11, Colour.MUTED);
        for (double worth : List.of((double) range.low(), (range.low() + range.high()) / 2.0, (double) range.high())) {
            double level = y.applyAsDouble(worth);
            sketch.stroke(Outline.path(LEFT, level, LEFT + width, level), Colour.LINE, 1);
            sketch.rightText(
                    tiny, review.aim() == Aim.WIN ? Chances.percent(worth, 0) : Svg.number(worth), LEFT - 6, level);
        }
        sketch.text(tiny, "start", LEFT, y.applyAsDouble(range.low()) + 10);
        sketch.rightText(
                tiny, "move " + Words.number(chances.size() - 1), LEFT + width, y.applyAsDouble(range.low()) + 10);

        double[] line = IntStream.range(0, chances.size())
                .boxed()
                .flatMapToDouble(move -> DoubleStream.of(x.applyAsDouble(move), y.applyAsDouble(chances.get(move))))
                .toArray();
        double even = y.applyAsDouble(review.evenWorth(seat));
        Colour colour = Colour.seat(seat);
        sketch.fill(
                Outline.polygon(
                        DoubleStream.concat(DoubleStream.of(line), DoubleStream.of(LEFT + width, even, LEFT, even))
                                .toArray()),
                colour.faded(0.18));
        sketch.stroke(Outline.path(line), colour, 2);
        for (Review.Step mistake : mistakes()) {
            drawCross(sketch, x.applyAsDouble(mistake.move()), y.applyAsDouble(chances.get(mistake.move())));
        }
    }

    private static void drawCross(Sketch sketch, double x, double y) {
        sketch.stroke(Outline.path(x - 3, y - 3, x + 3, y + 3), Colour.LOSS, 2);
        sketch.stroke(Outline.path(x - 3, y + 3, x + 3, y - 3), Colour.LOSS, 2);
    }
}
