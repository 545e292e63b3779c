package dev.rollcall.desktop.internal.galaxy;

import dev.rollcall.core.Dice;
import dev.rollcall.desktop.internal.look.Ink;
import dev.rollcall.desktop.internal.look.Palette;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.RadialGradientPaint;

/** Space: a dark ground, two clouds of gas and the stars. */
public final class Sky {
    private static final int AREA_PER_STAR = 2200;

    private Sky() {}

    public static void draw(Ink ink, double width, double height) {
        ink.fill(
                Ink.box(0, 0, width, height, 0),
                new GradientPaint(0, 0, new Color(0x0a0f22), 0, (float) height, new Color(0x131233)));
        glow(ink, width * 0.2, height * 0.15, width * 0.35, new Color(0x2f4fb0), 0.25);
        glow(ink, width * 0.85, height * 0.3, width * 0.3, new Color(0x8a3aa8), 0.22);
        Dice scatter = Dice.seeded(1979);
        for (int star = 0; star < width * height / AREA_PER_STAR; star++) {
            ink.fill(
                    Ink.disc(
                            width * scatter.roll(1000) / 1000,
                            height * scatter.roll(1000) / 1000,
                            0.3 + scatter.roll(7) / 10.0),
                    Palette.faded(Color.WHITE, scatter.roll(7) / 10.0));
        }
    }

    /** A light that fades out from a point. */
    static void glow(Ink ink, double x, double y, double radius, Color colour, double strength) {
        ink.fill(
                Ink.disc(x, y, radius),
                new RadialGradientPaint(
                        (float) x, (float) y, (float) Math.max(1, radius), new float[] {0, 1}, new Color[] {
                            Palette.faded(colour, strength), Palette.faded(colour, 0)
                        }));
    }
}
