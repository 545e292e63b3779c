package dev.rollcall.desktop.internal.galaxy;

import dev.rollcall.core.Dice;
import dev.rollcall.desktop.internal.look.Ink;
import dev.rollcall.desktop.internal.look.Palette;
import dev.rollcall.galaxy.internal.board.Terrain;
import java.awt.Color;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.util.List;

/** A planet seen from space. Its name decides its seas and its terrains its lands, so any map can be drawn. */
public final class Globe {
    private static final int PATCHES = 9;

    private Globe() {}

    public static void draw(Ink ink, String name, List<Terrain> terrains, double x, double y, double radius) {
        Dice shape = Dice.seeded(name.hashCode());
        Color sea = Color.getHSBColor(0.48f + shape.roll(22) / 100f, 0.62f, 0.62f);
        Sky.glow(ink, x, y, radius * 1.45, sea.brighter(), 0.85);
        ink.at(x, y, radius / 50, 0, () -> {
            Shape ball = Ink.disc(0, 0, 50);
            ink.fill(ball, sea);
            ink.inside(ball, () -> {
                for (int i = 0; i < terrains.size(); i++) {
                    double angle = 2 * Math.PI * i / terrains.size() - 2.3;
                    drawLand(ink, shape, terrains.get(i), 25 * Math.cos(angle), 25 * Math.sin(angle));
                }
                for (int cloud = 0; cloud < 6; cloud++) {
                    ink.fill(
                            Ink.oval(shape.roll(80) - 40, cloud * 16 - 42, 10 + shape.roll(16), 2.2),
                            Palette.faded(Color.WHITE, 0.28));
                }
            });
            ink.fill(
                    Ink.disc(0, 0, 50.6), new RadialGradientPaint(-18, -20, 84, new float[] {0, 0.45f, 1}, new Color[] {
                        new Color(0x30ffffff, true), new Color(0x10050818, true), new Color(0xf0050818, true)
                    }));
        });
    }

    private static void drawLand(Ink ink, Dice shape, Terrain terrain, double x, double y) {
        for (int patch = 0; patch < PATCHES; patch++) {
            ink.fill(
                    Ink.oval(x + shape.roll(31) - 16, y + shape.roll(27) - 14, 6 + shape.roll(9), 4 + shape.roll(6)),
                    Colours.of(terrain));
        }
        for (int light = 0; terrain == Terrain.URBAN && light < 22; light++) {
            ink.fill(Ink.disc(x + shape.roll(27) - 14, y + shape.roll(21) - 11, 0.8), new Color(0xfff0b0));
        }
    }
}
