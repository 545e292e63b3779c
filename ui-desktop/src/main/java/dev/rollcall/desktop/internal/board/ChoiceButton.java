package dev.rollcall.desktop.internal.board;

import com.formdev.flatlaf.util.UIScale;
import dev.rollcall.core.picture.Colour;
import dev.rollcall.core.picture.Lettering;
import dev.rollcall.core.picture.Outline;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.core.picture.Sketch;
import dev.rollcall.desktop.internal.look.Controls;
import dev.rollcall.desktop.internal.look.Painter;
import dev.rollcall.desktop.internal.look.Units;
import dev.rollcall.lab.shared.Coach.Hint;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JButton;

/** A button whose words wrap, with its key at the left and any hint at the right. What follows a colon is in smaller print. */
final class ChoiceButton extends JButton {
    private static final int LINE = 13;
    private static final int MARGIN = 11;
    private static final int KEY_ROOM = 22;
    private static final Lettering ACTION = Lettering.bold(12.5, Colour.TEXT);
    private static final Lettering DETAIL = Lettering.plain(11.5, Colour.TEXT);

    /** A word, with its line and its distance from the start of that line. */
    private record Word(String text, Lettering lettering, int line, double x) {}

    private final String words;
    private final String key;
    private final int width;
    private final List<Word> laidOut = new ArrayList<>();
    private String figure = "";
    private boolean isBest;

    /** {@code key} may be empty. {@code width} is the least that the button will be given. */
    ChoiceButton(String words, String key, int width) {
        this.words = words;
        this.key = key;
        this.width = width;
        Controls.name(this, words);
        layOutWords();
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                scrollRectToVisible(new Rectangle(getSize()));
            }
        });
    }

    /** Writes each action's figure on its button. {@code buttons} has them under their actions' words. */
    static void show(Hint hint, Map<String, ChoiceButton> buttons) {
        hint.options()
                .forEach(option -> Optional.ofNullable(
                                buttons.get(option.action().strip()))
                        .ifPresent(button -> button.show(option)));
    }

    private void show(Hint.Option option) {
        isBest = option.best();
        figure = (isBest ? "★ " : "") + option.figure();
        getAccessibleContext().setAccessibleDescription("Hint: " + figure);
        layOutWords();
        revalidate();
        repaint();
    }

    private void layOutWords() {
        double room = width - left() - MARGIN - (figure.isEmpty() ? 0 : ACTION.width(figure) + 4);
        int colon = words.indexOf(": ");
        laidOut.clear();
        addWords(colon < 0 ? words : words.substring(0, colon + 1), ACTION, room);
        if (colon >= 0) {
            addWords(words.substring(colon + 2), DETAIL, room);
        }
        // A bare action gets a roomier button. Those with details come in long lists, which must fit the window.
        setPreferredSize(UIScale.scale(new Dimension(width, Math.max(colon < 0 ? 32 : 28, 11 + LINE * lines()))));
        // A column that a scroll bar makes too narrow gives each button only its minimum size.
        setMinimumSize(new Dimension(0, getPreferredSize().height));
    }

    private void addWords(String text, Lettering lettering, double room) {
        for (String word : text.strip().split("\\s+", -1)) {
            Word last = laidOut.isEmpty() ? null : laidOut.get(laidOut.size() - 1);
            double x = last == null ? 0 : last.x() + last.lettering().width(last.text()) + 4;
            boolean fits = last == null || x + lettering.width(word) <= room;
            laidOut.add(new Word(
                    lettering.fit(word, room),
                    lettering,
                    (last == null ? 0 : last.line()) + (fits ? 0 : 1),
                    fits ? x : 0));
        }
    }

    private int lines() {
        return laidOut.get(laidOut.size() - 1).line() + 1;
    }

    private int left() {
        return MARGIN + (key.isEmpty() ? 0 : KEY_ROOM);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Painter.paint(
                graphics, Picture.of(0, 0, sketch -> draw(sketch, isDefaultButton() ? Colour.WHITE : Colour.TEXT)));
    }

    private void draw(Sketch sketch, Colour colour) {
        double middle = Units.of(getHeight()) / 2;
        if (!key.isEmpty()) {
            sketch.stroke(Outline.box(MARGIN - 2, middle - 8, 17, 16, 7), colour.faded(0.4), 1);
            sketch.centredText(Lettering.bold(11, colour), key, MARGIN + 6.5, middle);
        } else if (words.length() < 6) {
            sketch.centredText(Lettering.bold(15, colour), words, Units.of(getWidth()) / 2, middle);
            return;
        }
        for (Word word : laidOut) {
            sketch.text(
                    new Lettering(word.lettering().size(), word.lettering().style(), colour),
                    word.text(),
                    left() + word.x(),
                    middle + LINE * (word.line() - (lines() - 1) / 2.0));
        }
        sketch.rightText(
                Lettering.bold(ACTION.size(), isBest && !isDefaultButton() ? Colour.GAIN : colour),
                figure,
                Units.of(getWidth()) - MARGIN,
                middle);
    }
}
