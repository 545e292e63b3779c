package dev.rollcall.desktop.internal.look;

import java.awt.Color;
import java.util.List;

/** Draws a die: pips up to six, and a numeral beyond. */
public final class DieFace {
    private static final Color IVORY = new Color(0xfffdf6);
    private static final Color EDGE = new Color(0xcfc8b6);
    private static final Color PIP = new Color(0x20242e);
    private static final Color ONE = new Color(0xc62f2f);
    private static final Color SHADOW = new Color(0x40000000, true);

    /** For each face, which cells of a three-by-three grid hold a pip. */
    private static final List<String> PIPS = List.of("4", "26", "246", "0268", "02468", "023568");

    private DieFace() {}

    /** Draws it around a point, turned by so many radians. */
    public static void draw(Ink ink, int face, double x, double y, double size, double turn) {
        ink.at(x, y, size / 100, turn, () -> {
            ink.fill(Ink.box(-48, -41, 102, 102, 38), SHADOW);
            ink.fill(Ink.box(-50, -46, 100, 100, 36), EDGE);
            ink.fill(Ink.box(-50, -50, 100, 98, 36), IVORY);
            if (face > PIPS.size()) {
                ink.centred(Pen.bold(face < 100 ? 54 : 34, PIP), Integer.toString(face), 0, 0);
                return;
            }
            PIPS.get(face - 1).chars().map(cell -> cell - '0').forEach(cell -> {
                int column = cell % 3 - 1;
                int row = cell / 3 - 1;
                ink.fill(Ink.disc(column * 25, row * 25 - 1, face == 1 ? 13 : 9.5), face == 1 ? ONE : PIP);
            });
        });
    }
}
