package dev.rollcall.galaxy.internal.art;

import dev.rollcall.core.Dice;
import dev.rollcall.core.picture.Colour;
import dev.rollcall.core.picture.Lettering;
import dev.rollcall.core.picture.Outline;
import dev.rollcall.core.picture.Sketch;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Profile;
import dev.rollcall.galaxy.internal.board.Side;
import java.util.List;
import java.util.stream.IntStream;

/** A character's face. The name decides the features, so a user's own cast has faces too. */
public final class Portrait {
    private static final List<Colour> SKINS = colours(0xf3cfb0, 0xdba67c, 0xb57b52, 0x84552f, 0x9fcfc0, 0xe9b9a0);
    private static final List<Colour> HAIRS = colours(0x2b2118, 0x6b3d1e, 0xc2502a, 0xe0c068, 0xd9dde6, 0x3a2f63);
    private static final List<Colour> COATS = colours(0x8a4b2a, 0x55683a, 0x9a3434, 0x2f6a6f);
    private static final Colour DARK = Colour.rgb(0x1b1a26);

    private Portrait() {}

    private static List<Colour> colours(int... values) {
        return IntStream.of(values).mapToObj(Colour::rgb).toList();
    }

    /** The Rebels' frames are round, and the Empire's have their corners cut off. */
    public static Outline frame(Side side, double x, double y, double width, double height) {
        if (side == Side.REBEL) {
            return Outline.box(x, y, width, height, height);
        }
        double cut = height * 0.2;
        double right = x + width;
        double foot = y + height;
        return Outline.polygon(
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
    public static void draw(Sketch sketch, Person person, double x, double y, double size) {
        Outline frame = frame(person.side(), -50, -50, 100, 100);
        sketch.at(x, y, size / 100, 0, () -> {
            sketch.fill(frame, Colour.rgb(person.side() == Side.REBEL ? 0x6a4520 : 0x364673));
            sketch.inside(frame, () -> {
                if (person.status() == Person.Status.UNSEEN) {
                    sketch.fill(Outline.oval(0, 56, 42, 28), DARK);
                    sketch.fill(Outline.oval(0, -4, 25, 30), DARK);
                    sketch.centredText(Lettering.bold(38, Colours.DIM), "?", 0, -4);
                } else {
                    drawFace(sketch, person.profile());
                }
                for (int bar = -30; person.isPrisoner() && bar <= 30; bar += 20) {
                    sketch.stroke(Outline.path(bar, -50, bar, 50), Colours.STARLIGHT, 6);
                }
                if (person.status() == Person.Status.DEAD) {
                    sketch.fill(frame, DARK.faded(0.6));
                    sketch.stroke(Outline.path(-30, -30, 30, 30), Colours.WOUND, 9);
                    sketch.stroke(Outline.path(-30, 30, 30, -30), Colours.WOUND, 9);
                }
            });
            sketch.stroke(frame, Colours.of(person.side()), 5);
        });
    }

    private static void drawFace(Sketch sketch, Profile profile) {
        Dice genes = Dice.seeded(profile.name().hashCode());
        Colour skin = SKINS.get(genes.roll(SKINS.size()) - 1);
        Colour hair = HAIRS.get(genes.roll(HAIRS.size()) - 1);
        boolean imperial = profile.side() == Side.EMPIRE;
        // Characters who are next to each other in the cast never have the same haircut.
        int cut = profile.index() % 4;
        if (cut == 0) {
            sketch.fill(Outline.box(-32, -38, 64, 76, 52), hair);
        } else if (cut == 3) {
            sketch.fill(Outline.disc(0, -14, 35), hair);
        }
        sketch.fill(
                Outline.oval(0, 56, 44, 27), imperial ? Colour.rgb(0x1c2236) : COATS.get(genes.roll(COATS.size()) - 1));
        sketch.fill(Outline.box(-9, 18, 18, 20, 12), skin.shaded(0.7));
        Outline head = Outline.oval(0, -3, 24, 29);
        sketch.fill(head, skin);
        sketch.inside(head, () -> {
            sketch.fill(cut == 2 ? Outline.oval(0, -36, 30, 11) : Outline.oval(cut == 1 ? 0 : -9, -32, 30, 17), hair);
            if (cut == 2) {
                sketch.fill(Outline.oval(0, 28, 25, 12), hair);
            }
        });
        for (int side = -1; side <= 1; side += 2) {
            sketch.fill(Outline.disc(side * 10, -2, 3.2), DARK);
            sketch.stroke(Outline.path(side * 5, imperial ? -7 : -10, side * 15, imperial ? -11 : -9), DARK, 2.2);
        }
        sketch.stroke(Outline.path(-7, 12, 0, imperial ? 12 : 15, 7, 12), Colour.rgb(0x7a3030), 2.5);
        if (imperial) {
            sketch.fill(Outline.polygon(-25, -17, -33, -36, 0, -45, 33, -36, 25, -17), Colour.rgb(0x1c2236));
            sketch.stroke(Outline.path(-24, -18, 24, -18), Colours.of(Side.EMPIRE), 4);
            sketch.fill(Outline.disc(0, -32, 4), Colours.WOUND);
        } else if (profile.pilot() >= 3) {
            sketch.stroke(Outline.path(-24, -22, 24, -22), DARK, 5);
            sketch.fill(Outline.box(-19, -29, 38, 13, 12), Colours.LIT.shaded(0.7));
        }
    }
}
