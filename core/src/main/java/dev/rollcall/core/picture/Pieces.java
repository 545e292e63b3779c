package dev.rollcall.core.picture;

import dev.rollcall.core.Standing;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Ready-made pictures, and ways to arrange them. A token, a die and a blank are each 60 wide and 60 high. */
public final class Pieces {
    private static final double SIZE = 60;
    static final double CARD_HEIGHT = 86;
    private static final double GAP = 12;

    /** Gives the picture for each cell of a grid. */
    @FunctionalInterface
    public interface Cells {
        /** Columns count from 0 at the left, and rows from 0 at the top. */
        Picture at(int column, int row);
    }

    private Pieces() {}

    /** An empty space, which can still be clicked. */
    public static Picture blank() {
        return Picture.of(SIZE, SIZE, sketch -> {});
    }

    /** A round counter. */
    public static Picture token(Colour colour) {
        return token(colour, "");
    }

    /** A round counter with a letter or a number on it. Text tells counters apart for people who cannot see their colours. */
    public static Picture token(Colour colour, String text) {
        Outline disc = Outline.disc(SIZE / 2, SIZE / 2, SIZE * 0.42);
        return Picture.of(SIZE, SIZE, sketch -> {
                    sketch.fill(disc, colour);
                    sketch.stroke(Outline.disc(SIZE / 2, SIZE / 2, SIZE * 0.35), Colour.WHITE.faded(0.3), 1.5);
                    writeInTheMiddle(
                            sketch, text, colour.role().isPresent() ? Colour.PANEL : Colour.WHITE, SIZE, SIZE * 0.62);
                })
                .withShape(Outline.disc(SIZE / 2, SIZE / 2, SIZE * 0.47))
                .withDescription(text);
    }

    /** A die. It has pips up to six, and a number beyond. */
    public static Picture die(int face) {
        return Picture.of(SIZE, SIZE, sketch -> DieFace.draw(sketch, face, SIZE / 2, SIZE / 2 - 1, SIZE * 0.84, 0))
                .withDescription("a die that shows " + face);
    }

    /** A playing card that lies face up. Its text is red if it has the sign of hearts or diamonds. */
    public static Picture card(String text) {
        Colour ink = Colour.rgb(text.matches(".*[\u2665\u2666\u2661\u2662].*") ? 0xc62f2f : 0x20242e);
        return cardIn(Colour.rgb(0xfffdf6), sketch -> writeInTheMiddle(sketch, text, ink, CARD_HEIGHT, SIZE - 14))
                .withDescription(text);
    }

    /** A playing card that lies face down. */
    public static Picture cardBack() {
        return cardIn(
                        Colour.rgb(0x2a4f96),
                        sketch -> sketch.stroke(
                                Outline.box(8, 8, SIZE - 16, CARD_HEIGHT - 16, 6), Colour.WHITE.faded(0.6), 1.5))
                .withDescription("a card that is face down");
    }

    private static Picture cardIn(Colour colour, Consumer<Sketch> face) {
        Outline edge = Outline.box(2, 2, SIZE - 4, CARD_HEIGHT - 4, 12);
        return Picture.of(SIZE, CARD_HEIGHT, sketch -> {
                    sketch.fill(edge, colour);
                    sketch.stroke(edge, Colour.MUTED, 1);
                    face.accept(sketch);
                })
                .withGlow(Colour.rgb(0xf2b53c));
    }

    /** Long text gets smaller, so that it fits the room. */
    private static void writeInTheMiddle(Sketch sketch, String text, Colour colour, double height, double room) {
        if (!text.isEmpty()) {
            double size = Math.min(24, room / Lettering.bold(1, colour).width(text));
            sketch.centredText(Lettering.bold(size, colour), text, SIZE / 2, height / 2);
        }
    }

    /** One line of text. */
    public static Picture text(String text) {
        Lettering lettering = Lettering.plain(18, Colour.TEXT);
        return Picture.of(lettering.width(text), 28, sketch -> sketch.text(lettering, text, 0, 14))
                .withDescription(text);
    }

    /** A few words on a plate of their own, which can be read on any background. It suits a thing to click. */
    public static Picture plate(Colour colour, String text) {
        Lettering lettering = Lettering.bold(17, colour.role().isPresent() ? Colour.PANEL : Colour.WHITE);
        double width = Math.max(SIZE, lettering.width(text) + 28);
        Outline edge = Outline.box(2, 2, width - 4, 36, 14);
        return Picture.of(width, 40, sketch -> {
                    sketch.fill(edge, colour);
                    sketch.centredText(lettering, text, width / 2, 20);
                })
                .withShape(Outline.box(0, 0, width, 40, 16))
                .withDescription(text);
    }

    /** A board of equal cells, each as large as the largest picture in it. */
    public static Picture grid(int columns, int rows, Cells cells) {
        List<Picture> all = IntStream.range(0, columns * rows)
                .mapToObj(cell -> cells.at(cell % columns, cell / columns))
                .toList();
        double across = widest(all) + 4;
        double down = highest(all) + 4;
        Outline edge = Outline.box(0.5, 0.5, columns * across - 1, rows * down - 1, 16);
        return Picture.of(columns * across, rows * down, sketch -> {
            sketch.fill(edge, Colour.PANEL);
            sketch.stroke(edge, Colour.LINE, 1);
            for (int column = 1; column < columns; column++) {
                sketch.stroke(Outline.path(column * across, 1, column * across, rows * down - 1), Colour.LINE, 1);
            }
            for (int row = 1; row < rows; row++) {
                sketch.stroke(Outline.path(1, row * down, columns * across - 1, row * down), Colour.LINE, 1);
            }
            for (int cell = 0; cell < all.size(); cell++) {
                int column = cell % columns;
                int row = cell / columns;
                Picture picture = all.get(cell);
                boolean needsLabel = picture.traits().label().isEmpty() && rows > 1;
                sketch.place(
                        needsLabel ? picture.withLabel("Column " + (column + 1) + ", row " + (row + 1)) : picture,
                        column * across + (across - picture.width()) / 2,
                        row * down + (down - picture.height()) / 2);
            }
        });
    }

    /** Pictures side by side. */
    public static Picture row(Picture... pictures) {
        return row(List.of(pictures));
    }

    /** Pictures side by side. */
    public static Picture row(List<Picture> pictures) {
        double height = highest(pictures);
        return Picture.of(
                pictures.stream().mapToDouble(each -> each.width() + GAP).sum() - GAP, height, sketch -> {
                    double x = 0;
                    for (Picture picture : pictures) {
                        sketch.place(picture, x, (height - picture.height()) / 2);
                        x += picture.width() + GAP;
                    }
                });
    }

    /** Pictures one above the other. */
    public static Picture column(Picture... pictures) {
        return column(List.of(pictures));
    }

    /** Pictures one above the other. */
    public static Picture column(List<Picture> pictures) {
        double width = widest(pictures);
        return Picture.of(
                width,
                pictures.stream().mapToDouble(each -> each.height() + GAP).sum() - GAP,
                sketch -> {
                    double y = 0;
                    for (Picture picture : pictures) {
                        sketch.place(picture, (width - picture.width()) / 2, y);
                        y += picture.height() + GAP;
                    }
                });
    }

    private static double widest(List<Picture> pictures) {
        return pictures.stream().mapToDouble(Picture::width).max().orElse(0);
    }

    private static double highest(List<Picture> pictures) {
        return pictures.stream().mapToDouble(Picture::height).max().orElse(0);
    }

    /** A race track with a lane for each seat's score, as wide as the board. */
    public static Picture track(Situation<?> now, List<Integer> scores, int goal) {
        return track(
                now,
                IntStream.range(0, scores.size())
                        .mapToObj(seat -> Standing.of(now.names().name(seat), scores.get(seat), 0, goal))
                        .toList());
    }

    /** A race track with a lane for each standing. Points at risk stand on top of the score, in stripes. */
    public static Picture track(Situation<?> now, List<Standing> standings) {
        return track(
                now,
                standings,
                colour -> Picture.of(24, 24, sketch -> {
                    sketch.fill(Outline.disc(12, 12, 11), Colour.WHITE);
                    sketch.fill(Outline.disc(12, 12, 8.5), colour);
                }));
    }

    /** The same with runners of your own, which {@code runner} makes from each lane's colour. */
    public static Picture track(Situation<?> now, List<Standing> standings, Function<Colour, Picture> runner) {
        return new RaceTrack(now, standings, runner).picture();
    }

    /** A table top as wide as the board. It shows whose turn it is, the latest throw and the latest event. */
    public static Picture diceTable(Situation<?> now, double height) {
        return new DiceTable(now, height).picture("", "");
    }

    /** The same, with a large number beside the dice and a caption above that. */
    public static Picture diceTable(Situation<?> now, double height, String caption, int number) {
        return new DiceTable(now, height).picture(caption, Integer.toString(number));
    }

    /**
     * A table for two seats, as {@code seat} sees it: the rival's cards or dice at the top, and its own at the bottom. It
     * shows both names, whose turn it is and the latest event.
     */
    public static Picture cardTable(Situation<?> now, int seat, Picture rivalHand, Picture middle, Picture ownHand) {
        return CardTable.of(now, seat, rivalHand, middle, ownHand);
    }

    /** The green cloth of a table top, with nothing on it. */
    public static Picture cloth(double width, double height) {
        return Picture.of(width, height, sketch -> {
            sketch.fill(
                    Outline.box(0, 0, width, height, 22),
                    Gradient.radial(
                            width / 2,
                            height / 2,
                            Math.max(width, height) * 0.7,
                            Colour.rgb(0x23795a),
                            Colour.rgb(0x124433)));
            sketch.stroke(Outline.box(9, 9, width - 18, height - 18, 14), Colour.WHITE.faded(0.16), 1.5);
        });
    }
}
