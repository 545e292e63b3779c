package dev.rollcall.desktop.internal.look;

import java.awt.Color;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.util.ArrayList;
import java.util.List;
import javax.swing.UIManager;

/** A size, weight and colour of lettering. */
public record Pen(double size, boolean isBold, Color color) {
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);
    private static final String CUT = "…";

    public static Pen plain(double size, Color color) {
        return new Pen(size, false, color);
    }

    public static Pen bold(double size, Color color) {
        return new Pen(size, true, color);
    }

    Font font() {
        return UIManager.getFont("defaultFont").deriveFont(isBold ? Font.BOLD : Font.PLAIN, (float) size);
    }

    public double width(String text) {
        return font().getStringBounds(text, SMOOTH).getWidth();
    }

    /** The text, cut short if it is wider than the room. */
    public String fit(String text, double room) {
        String shown = text;
        for (int end = text.length(); end > 0 && width(shown) > room; ) {
            end = text.offsetByCodePoints(end, -1);
            shown = text.substring(0, end).stripTrailing() + CUT;
        }
        return shown;
    }

    /** The text, broken at spaces into lines that fit the room. */
    public List<String> wrap(String text, double room) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : text.strip().split("\\s+", -1)) {
            if (!line.isEmpty() && width(line + " " + word) > room) {
                lines.add(fit(line, room));
                line = "";
            }
            line = line.isEmpty() ? word : line + " " + word;
        }
        lines.add(fit(line, room));
        return lines;
    }
}
