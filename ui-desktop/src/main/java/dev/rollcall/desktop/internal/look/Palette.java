package dev.rollcall.desktop.internal.look;

import java.awt.Color;
import java.util.Locale;
import javax.swing.UIManager;

/** The colours that follow the theme. Ask for one when painting, so that a change of theme shows at once. */
public enum Palette {
    PAGE,
    CARD,
    RULE,
    TEXT,
    MUTED,
    ACCENT,
    GAIN,
    LOSS;

    public Color color() {
        return UIManager.getColor("Rollcall." + name().toLowerCase(Locale.ROOT));
    }

    /** The same colour, letting what is behind it through. */
    public static Color faded(Color color, double opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) Math.round(255 * opacity));
    }
}
