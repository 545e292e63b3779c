package dev.rollcall.core.picture;

import java.util.List;

/** A green table for two seats that face each other, with a strip under it for the latest event. */
final class CardTable {
    private static final double LEAST_WIDTH = 520;
    private static final double NAME_ROOM = 150;
    private static final double MARGIN = 24;
    private static final double LINE = 21;
    private static final int MOST_LINES = 2;

    private CardTable() {}

    static Picture of(Situation<?> now, int seat, Picture top, Picture middle, Picture bottom) {
        Picture rivalHand = keepingRoom(top);
        Picture ownHand = keepingRoom(bottom);
        Picture cards = Pieces.column(rivalHand, keepingRoom(middle), ownHand);
        double width = Math.max(LEAST_WIDTH, cards.width() + 2 * NAME_ROOM);
        double height = cards.height() + 2 * MARGIN;
        int rival = (seat + 1) % now.names().all().size();
        return Picture.of(width, height + LINE * MOST_LINES + 10, sketch -> {
            sketch.place(Pieces.cloth(width, height), 0, 0);
            writeName(sketch, now, rival, MARGIN + rivalHand.height() / 2);
            writeName(sketch, now, seat, height - MARGIN - ownHand.height() / 2);
            sketch.place(cards, (width - cards.width()) / 2, MARGIN);
            now.lastEvent().ifPresent(event -> writeEvent(sketch, event.words(now.names()), width, height + 8));
        });
    }

    /** A row with no cards is as high as one with cards, so that the table keeps its size. */
    private static Picture keepingRoom(Picture row) {
        return row.height() > 0 ? row : Picture.of(0, Pieces.CARD_HEIGHT, sketch -> {});
    }

    private static void writeName(Sketch sketch, Situation<?> now, int seat, double y) {
        boolean isMoving = now.seatToMove().orElse(-1) == seat;
        Lettering lettering =
                isMoving ? Lettering.bold(16, Colour.WHITE) : Lettering.plain(16, Colour.WHITE.faded(0.8));
        sketch.fill(Outline.disc(MARGIN + 8, y, 7), Colour.WHITE.faded(isMoving ? 1 : 0.3));
        sketch.fill(Outline.disc(MARGIN + 8, y, 5), Colour.seat(seat));
        sketch.text(lettering, lettering.fit(now.names().name(seat), NAME_ROOM - MARGIN - 26), MARGIN + 22, y);
    }

    private static void writeEvent(Sketch sketch, String words, double width, double top) {
        Lettering lettering = Lettering.plain(16, Colour.TEXT);
        List<String> lines = lettering.wrap(words.replace('\n', ' '), width - MARGIN);
        for (int i = 0; i < Math.min(MOST_LINES, lines.size()); i++) {
            String line = i == MOST_LINES - 1 ? String.join(" ", lines.subList(i, lines.size())) : lines.get(i);
            sketch.centredText(lettering, lettering.fit(line, width - MARGIN), width / 2, top + LINE * (i + 0.5));
        }
    }
}
