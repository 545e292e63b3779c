package dev.rollcall.desktop.internal.galaxy;

import dev.rollcall.desktop.internal.look.Ink;
import java.awt.Rectangle;
import java.awt.Shape;
import java.util.Optional;

/** A piece on the map, which slides from where it was to where it is. */
final class PieceSpot extends Spot {
    private static final int WIDEST = 110;

    private final Piece piece;
    private final Spot ground;
    private final Optional<Rectangle> from;
    private Rectangle home = new Rectangle();

    PieceSpot(Piece piece, Spot ground, Optional<Rectangle> from) {
        super(piece.name());
        this.piece = piece;
        this.ground = ground;
        this.from = from;
        describe(piece.details());
    }

    Piece piece() {
        return piece;
    }

    /** The room that it takes in a row, with or without its name. */
    double span(boolean named) {
        double name = named && !piece.label().isEmpty() ? Tokens.NAME.width(piece.label()) + 13 : 0;
        return Math.min(WIDEST, Tokens.SIZE + name) + HALO + 1;
    }

    void settleAt(Rectangle place) {
        home = place;
    }

    /** Stands this share of the way back to where it came from. */
    void slide(double remaining) {
        Rectangle start = from.orElse(home);
        setBounds(
                home.x + (int) Math.round((start.x - home.x) * remaining),
                home.y + (int) Math.round((start.y - home.y) * remaining),
                home.width,
                home.height);
    }

    /** A piece in flight is in nobody's way. */
    @Override
    public boolean contains(int x, int y) {
        return getBounds().equals(home) && super.contains(x, y);
    }

    /** A click that means nothing to the piece goes to the environ under it. */
    @Override
    void clickedUnlit() {
        ground.doClick(0);
    }

    @Override
    Shape shape(double width, double height) {
        return Portrait.frame(piece.side(), 0, 0, width, height);
    }

    @Override
    void draw(Ink ink, double width, double height) {
        double scale = height / Tokens.SIZE;
        ink.at(0, 0, scale, 0, () -> piece.token().draw(ink, width / scale));
    }
}
