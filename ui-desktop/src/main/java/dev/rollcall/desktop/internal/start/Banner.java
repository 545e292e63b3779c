package dev.rollcall.desktop.internal.start;

import dev.rollcall.desktop.internal.galaxy.Globe;
import dev.rollcall.desktop.internal.galaxy.Sky;
import dev.rollcall.desktop.internal.look.DieFace;
import dev.rollcall.desktop.internal.look.Drawing;
import dev.rollcall.desktop.internal.look.Ink;
import dev.rollcall.desktop.internal.look.Pen;
import dev.rollcall.desktop.internal.pig.PigFace;
import dev.rollcall.galaxy.internal.board.Terrain;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Shape;
import java.util.List;
import javax.swing.SwingUtilities;

/** The title picture: dice and a pig on one side, and a planet on the other. */
final class Banner extends Drawing {
    private Runnable shown;

    Banner(Runnable shown) {
        super("Rollcall", 640, 116);
        this.shown = shown;
    }

    @Override
    protected void draw(Ink ink, double width, double height) {
        SwingUtilities.invokeLater(shown);
        shown = () -> {};
        Shape frame = Ink.box(0, 0, width, height, 20);
        ink.inside(frame, () -> Sky.draw(ink, width, height));
        ink.fill(
                frame,
                new GradientPaint(0, 0, new Color(0x23795a), (float) width * 0.62f, 0, new Color(0x0023795a, true)));
        double scale = Math.min(width / 640, height / 116);
        ink.at(width / 2, height / 2, scale, 0, () -> {
            DieFace.draw(ink, 5, -268, 8, 50, -0.25);
            DieFace.draw(ink, 6, -208, -10, 50, 0.2);
            ink.at(-166, 24, 1.7, 0.15, () -> PigFace.draw(ink, new Color(0x4a2430)));
            ink.centred(Pen.bold(42, Color.WHITE), "Rollcall", 0, -9);
            ink.centred(Pen.plain(14, new Color(0xd5e2ea)), "Games of dice and daring", 0, 27);
            Globe.draw(ink, "Rollcall", List.of(Terrain.WILD, Terrain.URBAN), 238, 0, 42);
        });
    }
}
