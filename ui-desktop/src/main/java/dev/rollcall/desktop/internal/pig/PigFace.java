package dev.rollcall.desktop.internal.pig;

import dev.rollcall.desktop.internal.look.Ink;
import java.awt.Color;
import java.awt.Shape;

/** The pig that runs in each lane. */
public final class PigFace {
    private static final Color SKIN = new Color(0xffc2cd);
    private static final Color SNOUT = new Color(0xf58fa5);
    private static final Color DARK = new Color(0x4a2430);

    private PigFace() {}

    /** Draws it around the origin, about 24 units wide, edged with its lane's colour. */
    public static void draw(Ink ink, Color edge) {
        for (int side = -1; side <= 1; side += 2) {
            Shape ear = Ink.polygon(side * 3, -9, side * 11, -13, side * 10.5, -3);
            ink.fill(ear, SNOUT);
            ink.outline(ear, edge, 1.2);
        }
        ink.fill(Ink.oval(0, 0, 11.5, 10.5), SKIN);
        ink.outline(Ink.oval(0, 0, 11.5, 10.5), edge, 1.2);
        ink.fill(Ink.oval(0, 3, 5.2, 3.8), SNOUT);
        for (int side = -1; side <= 1; side += 2) {
            ink.fill(Ink.disc(side * 4.6, -3, 1.3), DARK);
            ink.fill(Ink.oval(side * 1.9, 3, 0.8, 1.3), DARK);
        }
    }
}
