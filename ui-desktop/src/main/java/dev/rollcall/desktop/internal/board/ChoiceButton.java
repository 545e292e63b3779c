package dev.rollcall.desktop.internal.board;

import com.formdev.flatlaf.util.UIScale;
import dev.rollcall.desktop.internal.look.Controls;
import dev.rollcall.desktop.internal.look.Ink;
import dev.rollcall.desktop.internal.look.Palette;
import dev.rollcall.desktop.internal.look.Pen;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.List;
import javax.swing.JButton;

/** A button whose words wrap, with the key that presses it at its left. */
final class ChoiceButton extends JButton {
    private static final int LINE = 16;
    private static final int MARGIN = 12;
    private static final int KEY_ROOM = 24;

    private final String key;
    private final List<String> lines;

    /** {@code key} may be empty. {@code width} is the least that the button will be given. */
    ChoiceButton(String words, String key, int width) {
        this.key = key;
        this.lines = pen(Palette.TEXT).wrap(words, width - 2 * MARGIN - (key.isEmpty() ? 0 : KEY_ROOM));
        Controls.name(this, words);
        setPreferredSize(UIScale.scale(new Dimension(width, 18 + LINE * lines.size())));
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                scrollRectToVisible(new Rectangle(getSize()));
            }
        });
    }

    private static Pen pen(Palette colour) {
        return Pen.plain(13, colour.color());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Pen pen = pen(isEnabled() ? Palette.TEXT : Palette.MUTED);
        double middle = Ink.units(getHeight()) / 2;
        Ink.on(graphics, ink -> {
            if (!key.isEmpty()) {
                ink.outline(Ink.box(MARGIN - 2, middle - 9, 18, 18, 7), Palette.faded(Palette.MUTED.color(), 0.6), 1);
                ink.centred(Pen.bold(11, Palette.MUTED.color()), key, MARGIN + 7, middle);
            }
            for (int i = 0; i < lines.size(); i++) {
                double y = middle + LINE * (i - (lines.size() - 1) / 2.0);
                if (key.isEmpty() && lines.size() == 1 && lines.get(0).length() < 6) {
                    ink.centred(Pen.bold(15, pen.color()), lines.get(i), Ink.units(getWidth()) / 2, y);
                } else {
                    ink.left(pen, lines.get(i), MARGIN + (key.isEmpty() ? 0 : KEY_ROOM), y);
                }
            }
        });
    }
}
