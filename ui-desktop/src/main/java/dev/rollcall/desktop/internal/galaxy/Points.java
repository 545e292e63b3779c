package dev.rollcall.desktop.internal.galaxy;

import dev.rollcall.desktop.internal.look.Drawing;
import dev.rollcall.desktop.internal.look.Ink;
import dev.rollcall.desktop.internal.look.Palette;
import dev.rollcall.desktop.internal.look.Pen;
import dev.rollcall.galaxy.internal.board.Side;

/** The Rebels' victory points against the number that they need. */
final class Points extends Drawing {
    private final int needed;
    private int points;
    private String remark = "";

    Points(int needed) {
        super("Victory points", 180, 72);
        this.needed = needed;
    }

    void show(int now, String newRemark) {
        points = now;
        remark = newRemark;
        redraw(points + " of " + needed + " needed");
    }

    @Override
    protected void draw(Ink ink, double width, double height) {
        ink.left(Pen.bold(11, Palette.MUTED.color()), "REBEL VICTORY POINTS", 0, 6);
        Pen figure = Pen.bold(24, Palette.TEXT.color());
        String score = Integer.toString(points);
        ink.left(figure, score, 0, 27);
        ink.left(Pen.plain(13, Palette.TEXT.color()), "of " + needed + " needed", figure.width(score) + 6, 31);
        double share = points >= needed ? 1 : Math.max(0, points / (double) Math.max(1, needed));
        ink.fill(Ink.box(0, 44, width, 8, 8), Palette.faded(Palette.MUTED.color(), 0.22));
        ink.fill(Ink.box(0, 44, width * share, 8, 8), Colours.of(Side.REBEL));
        ink.left(Pen.plain(12, Palette.MUTED.color()), remark, 0, 64);
    }
}
