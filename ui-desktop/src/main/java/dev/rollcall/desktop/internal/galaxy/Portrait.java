package dev.rollcall.desktop.internal.galaxy;

import dev.rollcall.core.Dice;
import dev.rollcall.desktop.internal.look.Ink;
import dev.rollcall.desktop.internal.look.Palette;
import dev.rollcall.desktop.internal.look.Pen;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Profile;
import dev.rollcall.galaxy.internal.board.Side;
import java.awt.Color;
import java.awt.Shape;
import java.util.List;
import java.util.stream.IntStream;

/** A character's face. The name decides the features, so a user's own cast has faces too. */
final class Portrait {
    private static final List<Color> SKINS = colours(0xf3cfb0, 0xdba67c, 0xb57b52, 0x84552f, 0x9fcfc0, 0xe9b9a0);
    private static final List<Color> HAIRS = colours(0x2b2118, 0x6b3d1e, 0xc2502a, 0xe0c068, 0xd9dde6, 0x3a2f63);
    private static final List<Color> COATS = colours(0x8a4b2a, 0x55683a, 0x9a3434, 0x2f6a6f);
    private static final Color DARK = new Color(0x1b1a26);

    private Portrait() {}

    private static List<Color> colours(int... values) {
        return IntStream.of(values).mapToObj(Color::new).toList();
    }

    /** Whatever belongs to the Rebels is round, and whatever belongs to the Empire has its corners cut. */
    static Shape frame(Side side, double x, double y, double width, double height) {
        if (side == Side.REBEL) {
            return Ink.box(x, y, width, height, height);
        }
        double cut = height * 0.2;
        double right = x + width;
        double foot = y + height;
        return Ink.polygon(
                x + cut,
                y,
                right - cut,
                y,
                right,
                y + cut,
                right,
                foot - cut,
                right - cut,
                foot,
                x + cut,
                foot,
                x,
                foot - cut,
                x,
                y + cut);
    }

    /** Draws it around a point, with bars across a prisoner and a cross over the dead. */
    static void draw(Ink ink, Person person, double x, double y, double size) {
        Shape frame = frame(person.side(), -50, -50, 100, 100);
        ink.at(x, y, size / 100, 0, () -> {
            ink.fill(frame, new Color(person.side() == Side.REBEL ? 0x6a4520 : 0x364673));
            ink.inside(frame, () -> {
                if (person.status() == Person.Status.UNSEEN) {
                    ink.fill(Ink.oval(0, 56, 42, 28), DARK);
                    ink.fill(Ink.oval(0, -4, 25, 30), DARK);
                    ink.centred(Pen.bold(38, Colours.DIM), "?", 0, -4);
                } else {
                    drawFace(ink, person.profile());
                }
                for (int bar = -30; person.status() == Person.Status.PRISONER && bar <= 30; bar += 20) {
                    ink.outline(Ink.path(bar, -50, bar, 50), Colours.STARLIGHT, 6);
                }
                if (person.status() == Person.Status.DEAD) {
                    ink.fill(frame, Palette.faded(DARK, 0.6));
                    ink.outline(Ink.path(-30, -30, 30, 30), Colours.WOUND, 9);
                    ink.outline(Ink.path(-30, 30, 30, -30), Colours.WOUND, 9);
                }
            });
            ink.outline(frame, Colours.of(person.side()), 5);
        });
    }

    private static void drawFace(Ink ink, Profile profile) {
        Dice genes = Dice.seeded(profile.name().hashCode());
        Color skin = SKINS.get(genes.roll(SKINS.size()) - 1);
        Color hair = HAIRS.get(genes.roll(HAIRS.size()) - 1);
        boolean imperial = profile.side() == Side.EMPIRE;
        // Neighbours in the cast never share a haircut.
        int cut = profile.index() % 4;
        if (cut == 0) {
            ink.fill(Ink.box(-32, -38, 64, 76, 52), hair);
        } else if (cut == 3) {
            ink.fill(Ink.disc(0, -14, 35), hair);
        }
        ink.fill(Ink.oval(0, 56, 44, 27), imperial ? new Color(0x1c2236) : COATS.get(genes.roll(COATS.size()) - 1));
        ink.fill(Ink.box(-9, 18, 18, 20, 12), skin.darker());
        Shape head = Ink.oval(0, -3, 24, 29);
        ink.fill(head, skin);
        ink.inside(head, () -> {
            ink.fill(cut == 2 ? Ink.oval(0, -36, 30, 11) : Ink.oval(cut == 1 ? 0 : -9, -32, 30, 17), hair);
            if (cut == 2) {
                ink.fill(Ink.oval(0, 28, 25, 12), hair);
            }
        });
        for (int side = -1; side <= 1; side += 2) {
            ink.fill(Ink.disc(side * 10, -2, 3.2), DARK);
            ink.outline(Ink.path(side * 5, imperial ? -7 : -10, side * 15, imperial ? -11 : -9), DARK, 2.2);
        }
        ink.outline(Ink.path(-7, 12, 0, imperial ? 12 : 15, 7, 12), new Color(0x7a3030), 2.5);
        if (imperial) {
            ink.fill(Ink.polygon(-25, -17, -33, -36, 0, -45, 33, -36, 25, -17), new Color(0x1c2236));
            ink.outline(Ink.path(-24, -18, 24, -18), Colours.of(Side.EMPIRE), 4);
            ink.fill(Ink.disc(0, -32, 4), Colours.WOUND);
        } else if (profile.pilot() >= 3) {
            ink.outline(Ink.path(-24, -22, 24, -22), DARK, 5);
            ink.fill(Ink.box(-19, -29, 38, 13, 12), Colours.LIT.darker());
        }
    }
}
