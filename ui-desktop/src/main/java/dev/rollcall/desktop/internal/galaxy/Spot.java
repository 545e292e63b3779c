package dev.rollcall.desktop.internal.galaxy;

import dev.rollcall.desktop.internal.look.Controls;
import dev.rollcall.desktop.internal.look.Ink;
import dev.rollcall.desktop.internal.look.Palette;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Shape;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JToolTip;
import org.jspecify.annotations.Nullable;

/**
 * A drawn part of the board that lights up while a click on it would answer the question. The keyboard gives the same
 * answers through the list of choices, so a spot never takes the focus.
 */
abstract class Spot extends JButton {
    /** The room around the drawing, for its glow and its badges. */
    static final int HALO = 4;

    private @Nullable Runnable click;
    private boolean marked;
    private String details = "";
    private String offer = "";

    Spot(String name) {
        Controls.name(this, name);
        setContentAreaFilled(false);
        setBorder(null);
        setFocusable(false);
        addActionListener(press -> Optional.ofNullable(click).ifPresentOrElse(Runnable::run, this::clickedUnlit));
    }

    /** Its outline, from the origin. */
    abstract Shape shape(double width, double height);

    abstract void draw(Ink ink, double width, double height);

    void clickedUnlit() {}

    final void describe(String words) {
        details = words;
        setToolTipText(words);
        repaint();
    }

    /** Lights it. The words say what the click does. */
    final void light(String words, Runnable action) {
        click = action;
        offer = words;
        setToolTipText(details + ". Click: " + words);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        repaint();
    }

    final void darken() {
        click = null;
        offer = "";
        setCursor(null);
        describe(details);
    }

    /** Marks it as picked up, or as what the question is about. */
    final void mark(boolean isMarked) {
        marked = isMarked;
        repaint();
    }

    @Override
    public final JToolTip createToolTip() {
        return Controls.plain(super.createToolTip());
    }

    @Override
    protected final void paintComponent(Graphics graphics) {
        double width = Ink.units(getWidth()) - 2 * HALO;
        double height = Ink.units(getHeight()) - 2 * HALO;
        Shape shape = shape(width, height);
        Ink.on(
                graphics,
                ink -> ink.at(HALO, HALO, 1, 0, () -> {
                    if (marked) {
                        ink.dashed(shape, Colours.PICKED, 7);
                    } else if (click != null) {
                        ink.outline(shape, Palette.faded(Colours.LIT, getModel().isRollover() ? 0.9 : 0.35), 8);
                        ink.outline(shape, Colours.LIT, 4);
                    }
                    draw(ink, width, height);
                }));
    }

    /** What a click does, or nothing while it is unlit. */
    final String offer() {
        return offer;
    }
}
