package dev.rollcall.desktop.internal.look;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import javax.swing.JPanel;

/** A picture that a screen reader can read: it has a name, and says in words what it shows. */
public abstract class Drawing extends JPanel {
    protected Drawing(String name, int width, int height) {
        setOpaque(false);
        setPreferredSize(UIScale.scale(new Dimension(width, height)));
        Controls.name(this, name);
    }

    protected abstract void draw(Ink ink, double width, double height);

    /** Repaints, and gives the new words for the picture. */
    protected final void redraw(String words) {
        getAccessibleContext().setAccessibleDescription(words);
        repaint();
    }

    @Override
    protected final void paintComponent(Graphics graphics) {
        Ink.on(graphics, ink -> draw(ink, Ink.units(getWidth()), Ink.units(getHeight())));
    }
}
