package dev.rollcall.desktop.internal.galaxy;

import dev.rollcall.desktop.internal.look.Drawing;
import dev.rollcall.desktop.internal.look.Ink;
import dev.rollcall.desktop.internal.look.Palette;
import dev.rollcall.desktop.internal.look.Pen;
import dev.rollcall.galaxy.internal.board.Planet;
import dev.rollcall.galaxy.internal.board.Side;
import java.awt.Color;
import java.awt.Shape;
import java.util.Locale;

/** What stands beside a planet's globe: its name, its state, its mood and its base. */
final class PlanetPlate extends Drawing {
    static final int LEAST_HEIGHT = 94;

    private static final int TEXT_WIDTH = 150;

    private Planet planet;

    PlanetPlate(Planet planet) {
        super(planet.name(), 0, 0);
        this.planet = planet;
    }

    void show(Planet now) {
        planet = now;
        redraw(planet.name() + ": " + planet.state().words() + ", " + planet.moodWords() + ", " + baseWords());
    }

    private String baseWords() {
        return "Base " + planet.base() + (planet.baseUp() ? ", up" : ", down");
    }

    double radius() {
        return Math.max(8, Math.min((Ink.units(getWidth()) - TEXT_WIDTH - 30) / 2, Ink.units(getHeight()) / 2 - 14));
    }

    /** Where the middle of the globe is, from the plate's left edge. */
    double centre() {
        return (Ink.units(getWidth()) - TEXT_WIDTH - 14) / 2;
    }

    @Override
    protected void draw(Ink ink, double width, double height) {
        Color owner = switch (planet.state()) {
            case IMPERIAL -> Colours.of(Side.EMPIRE);
            case REBELLION -> new Color(0xff8a7a);
            case REBEL -> Colours.of(Side.REBEL);
        };
        // Each level of the base is a ring, which is broken while the base is down.
        for (int level = 1; level <= planet.base(); level++) {
            Shape ring = Ink.disc(centre(), height / 2, radius() + 4 * level);
            if (planet.baseUp()) {
                ink.outline(ring, Palette.faded(owner, 0.85), 1.5);
            } else {
                ink.dashed(ring, Palette.faded(Colours.DIM, 0.6), 1);
            }
        }
        double x = centre() + radius() + 16;
        double y = height / 2;
        Pen name = Pen.bold(20, Colours.STARLIGHT);
        ink.left(name, name.fit(planet.name(), width - x - 4), x, y - 36);
        Pen flag = Pen.bold(10.5, Colours.NIGHT);
        String state = planet.state().words().toUpperCase(Locale.ROOT);
        ink.fill(
                Portrait.frame(planet.isImperial() ? Side.EMPIRE : Side.REBEL, x, y - 21, flag.width(state) + 16, 17),
                owner);
        ink.left(flag, state, x + 8, y - 12.5);
        drawMood(ink, x, y + 9);
        Pen small = Pen.plain(12, Colours.STARLIGHT);
        ink.left(small, planet.moodWords(), x, y + 24);
        ink.left(Pen.plain(12, Colours.DIM), baseWords(), x, y + 40);
    }

    private void drawMood(Ink ink, double x, double y) {
        for (int mood = Planet.DEVOTED; mood <= Planet.SEETHING; mood++) {
            Color colour = mood == 0 ? Colours.STARLIGHT : Colours.of(mood < 0 ? Side.EMPIRE : Side.REBEL);
            double left = x + 24 * (mood - Planet.DEVOTED);
            if (mood == planet.mood()) {
                ink.fill(Ink.box(left, y - 6, 22, 12, 6), colour);
            } else {
                ink.fill(Ink.box(left, y - 2, 22, 4, 3), Palette.faded(colour, 0.4));
            }
        }
    }
}
