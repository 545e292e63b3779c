package dev.rollcall.desktop.internal.galaxy;

import dev.rollcall.desktop.internal.look.Ink;
import dev.rollcall.desktop.internal.look.Pen;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Ship;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.board.Unit;
import java.awt.Color;
import java.awt.Shape;
import java.util.Locale;
import java.util.stream.Collectors;

/** Draws the counters, each from the origin. Shape and badges say all that colour does. */
final class Tokens {
    static final int SIZE = 30;
    static final Pen NAME = Pen.bold(12, Colours.STARLIGHT);

    private static final double MIDDLE = SIZE / 2.0;

    private Tokens() {}

    private static Color ground(Side side) {
        return new Color(side == Side.REBEL ? 0x4a2f14 : 0x222c4d);
    }

    /** A face, with the name beside it if it is given the width. */
    static void draw(Ink ink, Person person, double width) {
        if (width > SIZE + 4) {
            Shape plate = Portrait.frame(person.side(), 0, 0, width, SIZE);
            ink.fill(plate, ground(person.side()));
            ink.outline(plate, Colours.of(person.side()), 1.2);
            ink.left(NAME, NAME.fit(person.name(), width - SIZE - 8), SIZE + 4, MIDDLE);
        }
        Portrait.draw(ink, person, MIDDLE, MIDDLE, SIZE);
        if (person.isFree() && person.detected()) {
            drawEye(ink, SIZE - 5, 2.5);
        }
        if (person.wounds() > 0) {
            drawWounds(ink, person.wounds(), 4, SIZE - 5);
        }
        if (person.moved()) {
            drawTick(ink, width - 4, SIZE - 4);
        }
    }

    static void draw(Ink ink, Ship ship) {
        Shape plate = Portrait.frame(ship.side(), 0, 0, SIZE, SIZE);
        ink.fill(plate, ground(ship.side()));
        ink.outline(plate, Colours.of(ship.side()), 1.2);
        ink.at(MIDDLE, MIDDLE, 1, Math.PI / 4, () -> {
            ink.fill(Ink.polygon(-2.5, 6, 0, 13, 2.5, 6), new Color(0xff7a45));
            ink.fill(Ink.polygon(0, -12, 4, -4, 4, 1, 9, 8, 0, 6, -9, 8, -4, 1, -4, -4), Colours.STARLIGHT);
            ink.fill(Ink.oval(0, -3, 1.6, 2.6), ground(ship.side()));
        });
        if (ship.moved()) {
            drawTick(ink, SIZE - 4, SIZE - 4);
        }
    }

    /** The Strength, above the first letters of the type. */
    static void draw(Ink ink, Unit unit) {
        Shape plate = Portrait.frame(unit.side(), 0, 0, SIZE, SIZE);
        Color colour = Colours.of(unit.side());
        if (unit.isContact()) {
            ink.fill(plate, ground(unit.side()));
            ink.dashed(plate, colour, 1.5);
            ink.centred(Pen.bold(17, colour), "?", MIDDLE, MIDDLE);
            return;
        }
        ink.fill(plate, colour);
        String letters = unit.type()
                .name()
                .codePoints()
                .limit(3)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        ink.centred(Pen.bold(15, Colours.NIGHT), Integer.toString(unit.strength()), MIDDLE, 10.5);
        ink.centred(Pen.bold(8.5, Colours.NIGHT), letters.toUpperCase(Locale.ROOT), MIDDLE, 21.5);
        if (!unit.seen()) {
            ink.dashed(plate, Colours.NIGHT, 2);
        }
        if (unit.moved()) {
            drawTick(ink, SIZE - 3, 3);
        }
    }

    static void drawEye(Ink ink, double x, double y) {
        ink.fill(Ink.oval(x, y, 7.5, 5.2), Colours.NIGHT);
        ink.fill(Ink.oval(x, y, 6.5, 4), Colours.STARLIGHT);
        ink.fill(Ink.disc(x, y, 3), Colours.WOUND);
        ink.fill(Ink.disc(x, y, 1.3), Colours.NIGHT);
    }

    static void drawWounds(Ink ink, int wounds, double x, double y) {
        ink.fill(Ink.disc(x, y, 6.5), new Color(0xc62f2f));
        ink.centred(Pen.bold(10, Color.WHITE), Integer.toString(wounds), x, y);
    }

    static void drawTick(Ink ink, double x, double y) {
        ink.fill(Ink.disc(x, y, 5.5), Colours.NIGHT);
        ink.outline(Ink.path(x - 2.6, y, x - 0.7, y + 2.2, x + 2.8, y - 2.2), Colours.STARLIGHT, 1.5);
    }
}
