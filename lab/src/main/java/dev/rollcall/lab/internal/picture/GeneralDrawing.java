package dev.rollcall.lab.internal.picture;

import dev.rollcall.core.Event;
import dev.rollcall.core.Presenting;
import dev.rollcall.core.Standing;
import dev.rollcall.core.picture.Colour;
import dev.rollcall.core.picture.Drawing;
import dev.rollcall.core.picture.Lettering;
import dev.rollcall.core.picture.Outline;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.core.picture.Pieces;
import dev.rollcall.core.picture.Situation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The board of a rule set that draws none: the scores, the position in words, and the dice. */
public record GeneralDrawing<V, A>(Presenting<V, A> words) implements Drawing<V, A> {
    private static final double GAP = 12;
    private static final double LINE = 19;
    private static final double LEAST_TABLE = 190;

    @Override
    public Picture draw(V view, Situation<A> now) {
        List<Picture> parts = new ArrayList<>();
        List<Standing> standings = words.standings(view, now.names());
        if (!standings.isEmpty()) {
            parts.add(Pieces.track(now, standings));
        } else if (!now.scores().isEmpty()) {
            parts.add(scores(now));
        }
        double room = now.height()
                - parts.stream().mapToDouble(part -> part.height() + GAP).sum();
        List<String> lines = PositionText.of(words, view, now);
        boolean hasTable = lines.isEmpty()
                || now.lastThrow().isPresent()
                || now.lastEvent().flatMap(Event::picture).isPresent();
        if (!lines.isEmpty()) {
            Picture position = position(lines, now.width(), hasTable ? 0 : room);
            parts.add(position);
            room -= position.height() + GAP;
        }
        if (hasTable) {
            parts.add(Pieces.diceTable(now, Math.max(LEAST_TABLE, room)));
        }
        return Pieces.column(parts).scrolling();
    }

    /** With no goal to measure them against, scores are figures and not lanes. */
    private static Picture scores(Situation<?> now) {
        List<Integer> scores = now.scores();
        double each = (now.width() + GAP) / scores.size();
        return Picture.of(now.width(), 84, sketch -> {
                    for (int seat = 0; seat < scores.size(); seat++) {
                        boolean isMoving = now.seatToMove().orElse(-1) == seat;
                        Outline tile = Outline.box(each * seat + 1, 1, each - GAP - 2, 82, 16);
                        sketch.fill(tile, Colour.PANEL);
                        sketch.stroke(tile, isMoving ? Colour.seat(seat) : Colour.LINE, isMoving ? 2 : 1);
                        Lettering name = isMoving ? Lettering.bold(15, Colour.TEXT) : Lettering.plain(15, Colour.TEXT);
                        double middle = each * seat + (each - GAP) / 2;
                        sketch.centredText(name, name.fit(now.names().name(seat), each - GAP - 16), middle, 22);
                        sketch.centredText(
                                Lettering.bold(30, Colour.seat(seat)), Integer.toString(scores.get(seat)), middle, 54);
                    }
                })
                .withLabel("Scores")
                .withDescription(IntStream.range(0, scores.size())
                        .mapToObj(seat -> now.names().name(seat) + ": " + scores.get(seat))
                        .collect(Collectors.joining("; ")));
    }

    /** The text grows to fill any room that is left, up to twice its usual size. */
    private static Picture position(List<String> lines, double width, double room) {
        double widest = lines.stream()
                .mapToDouble(Lettering.fixed(14, Colour.TEXT)::width)
                .max()
                .orElse(1);
        double zoom = Math.max(
                0.7,
                Math.min(
                        (width - 28) / Math.max(1, widest),
                        Math.max(1, Math.min(2, (room - 50) / (LINE * lines.size())))));
        double height = Math.max(room, 50 + LINE * zoom * lines.size());
        Lettering lettering = Lettering.fixed(14 * zoom, Colour.TEXT);
        double cardWidth = Math.max(width, widest * zoom + 28);
        Outline card = Outline.box(0.5, 0.5, cardWidth - 1, height - 1, 16);
        return Picture.of(cardWidth, height, sketch -> {
                    sketch.fill(card, Colour.PANEL);
                    sketch.stroke(card, Colour.LINE, 1);
                    sketch.text(Lettering.bold(11, Colour.MUTED), "POSITION", 14, 20);
                    for (int i = 0; i < lines.size(); i++) {
                        sketch.text(lettering, lines.get(i), 14, 38 + LINE * zoom * (i + 0.5));
                    }
                })
                .withLabel("Position")
                .withDescription(String.join("\n", lines));
    }
}
