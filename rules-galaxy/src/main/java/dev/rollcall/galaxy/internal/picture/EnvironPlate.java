package dev.rollcall.galaxy.internal.picture;

import dev.rollcall.core.picture.Colour;
import dev.rollcall.core.picture.Gradient;
import dev.rollcall.core.picture.Lettering;
import dev.rollcall.core.picture.Outline;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.core.picture.Sketch;
import dev.rollcall.galaxy.internal.art.Colours;
import dev.rollcall.galaxy.internal.art.Portrait;
import dev.rollcall.galaxy.internal.art.Tokens;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Phrases;
import dev.rollcall.galaxy.internal.board.Side;
import java.util.List;
import java.util.Optional;

/** An environ: its skyline, its name and figures, and a row for each side's pieces. */
record EnvironPlate(Environ environ, List<Piece> pieces, Clicks clicks, double width, double height) {
    static final int LEAST_HEIGHT = 84;
    static final int SQUEEZED_HEIGHT = 72;
    static final int MOST_HEIGHT = 156;

    /** The height at which pieces are drawn at their own size. */
    private static final int USUAL_HEIGHT = 96;

    private static final int TITLE = 24;
    private static final int GAP = 5;
    private static final int WIDEST_PIECE = 110;

    Picture picture() {
        String words = environ.title() + ": " + environ.terrain().word() + ", Size " + environ.size() + ", Resources "
                + environ.resources()
                + (clicks.view().board().ledger().coups().contains(environ.index()) ? ", has had its Coup" : "")
                + ", with "
                + (pieces.isEmpty()
                        ? "nobody in sight"
                        : Phrases.series(pieces.stream().map(Piece::name).toList()));
        return clicks.onEnviron(
                environ,
                Picture.of(width, height, this::draw)
                        .withShape(shape())
                        .withLabel(environ.title())
                        .withTooltip(words));
    }

    private Outline shape() {
        return Outline.box(0, 0, width, height, 14);
    }

    private void draw(Sketch sketch) {
        Colour land = Colours.of(environ.terrain());
        sketch.fill(shape(), Colour.rgb(0x111731));
        sketch.fill(shape(), Gradient.linear(0, 0, 0, height, land.faded(0.06), land.faded(0.3)));
        sketch.inside(shape(), () -> Skyline.draw(sketch, environ, width, height));
        sketch.stroke(shape(), land.faded(0.6), 1);

        Lettering figures = Lettering.plain(11, Colours.DIM);
        String words = width > 250
                ? environ.terrain().word() + " · size " + environ.size() + " · resources " + environ.resources()
                : environ.terrain().word() + " " + environ.size() + "/" + environ.resources();
        sketch.rightText(figures, words, width - 9, 13);
        Optional<String> offer = clicks.offerAt(environ);
        Lettering title = Lettering.bold(13, offer.isPresent() ? Colours.LIT : Colours.STARLIGHT);
        String name = (offer.isPresent() ? "→ " : "") + environ.id() + "  " + environ.name();
        sketch.text(title, title.fit(name, width - 24 - figures.width(words)), 9, 13);
        offer.ifPresent(action -> drawOdds(sketch, action));
    }

    /** Shows the odds of going here, which follow the colon in the action's words, if the pieces leave room. */
    private void drawOdds(Sketch sketch, String action) {
        int colon = action.indexOf(": ");
        if (colon >= 0 && of(Side.REBEL).isEmpty() && span(pieces, true) <= room()) {
            Lettering lettering = Lettering.plain(11, Colours.LIT);
            List<String> lines = lettering.wrap(action.substring(colon + 2), width - 20);
            for (int i = 0; i < lines.size(); i++) {
                double y = height - 12 - 14 * (lines.size() - 1 - i);
                sketch.fill(
                        Outline.box(5, y - 7.5, lettering.width(lines.get(i)) + 10, 15, 10), Colours.NIGHT.faded(0.85));
                sketch.text(lettering, lines.get(i), 10, y);
            }
        }
    }

    /** The Empire's row is above the Rebels'. A side that is alone may use both. (x, y) is this environ's corner. */
    void placePieces(Sketch sketch, double x, double y) {
        List<Piece> upper = of(Side.EMPIRE);
        List<Piece> lower = of(Side.REBEL);
        if (pieces.size() > 1 && (upper.isEmpty() || lower.isEmpty()) && span(pieces, true) > room()) {
            int half = 1;
            while (half < pieces.size() && span(pieces.subList(0, half + 1), true) <= span(pieces, true) * 0.55) {
                half++;
            }
            upper = pieces.subList(0, half);
            lower = pieces.subList(half, pieces.size());
        }
        double lane = (height - TITLE - 2) / 2;
        placeRow(sketch, upper, x + 9, y + TITLE - 1 + lane * 0.5);
        placeRow(sketch, lower, x + 9, y + TITLE - 1 + lane * 1.5);
    }

    /** If a row is too full, the names are left out. If it is still too full, the pieces overlap. */
    private void placeRow(Sketch sketch, List<Piece> row, double left, double middle) {
        boolean named = span(row, true) <= room();
        double last = Tokens.SIZE + GAP;
        double squeeze = span(row, named) <= room() ? 1 : (room() - last) / Math.max(1, span(row, named) - last);
        double x = left;
        for (Piece piece : row) {
            double wide = widthOf(piece, named);
            Picture token = Picture.of(wide, Tokens.SIZE, inner -> piece.token().draw(inner, wide))
                    .withShape(Portrait.frame(piece.side(), 0, 0, wide, Tokens.SIZE))
                    .withId(piece.id())
                    .withLabel(piece.name())
                    .withTooltip(piece.details());
            sketch.place(clicks.onPiece(piece.id(), token), x, middle - Tokens.SIZE * zoom() / 2, zoom());
            x += (wide + GAP) * zoom() * squeeze;
        }
    }

    private List<Piece> of(Side side) {
        return pieces.stream().filter(piece -> piece.side() == side).toList();
    }

    /** Pieces grow with the environ. */
    private double zoom() {
        return Math.min(1.5, Math.min(height / USUAL_HEIGHT, Math.max(1, width / 292)));
    }

    private double room() {
        return (width - 14) / zoom();
    }

    private static double widthOf(Piece piece, boolean named) {
        double name = named && !piece.label().isEmpty() ? Tokens.NAME.width(piece.label()) + 13 : 0;
        return Math.min(WIDEST_PIECE, Tokens.SIZE + name);
    }

    private static double span(List<Piece> row, boolean named) {
        return row.stream().mapToDouble(piece -> widthOf(piece, named) + GAP).sum();
    }
}
