package dev.rollcall.desktop.internal.board;

import com.formdev.flatlaf.util.UIScale;
import dev.rollcall.core.Event;
import dev.rollcall.core.picture.Colour;
import dev.rollcall.desktop.internal.look.Controls;
import dev.rollcall.desktop.internal.look.Palette;
import dev.rollcall.desktop.internal.play.BoardState;
import dev.rollcall.play.shared.Line;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextPane;
import javax.swing.text.BadLocationException;
import javax.swing.text.Style;
import javax.swing.text.StyleConstants;
import javax.swing.text.StyleContext;
import javax.swing.text.StyledDocument;

/** The story of the game so far, newest last. */
final class Log extends JTextPane {
    private static final int MOST_CHARACTERS = 100_000;

    Log() {
        setEditable(false);

        setOpaque(false);
        setBorder(BorderFactory.createEmptyBorder());
        Controls.style(Controls.name(this, "Log"), "small");
        restyle();
    }

    /** The log with its heading and its scroll bar, and the place for hints at its foot. */
    JComponent cardAbove(JComponent advice) {
        JScrollPane pane = Controls.scrolling(this);
        pane.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                scrollRectToVisible(new Rectangle(0, getHeight() - 1, 1, 1));
            }
        });
        JPanel card = Controls.card(pane);
        card.add(Controls.label("LOG", "section"), BorderLayout.NORTH);
        card.setPreferredSize(UIScale.scale(new Dimension(330, 120)));
        card.add(advice, BorderLayout.SOUTH);
        return card;
    }

    void show(BoardState<?> state) {
        StyledDocument story = getStyledDocument();
        try {
            if (state.retold()) {
                story.remove(0, story.getLength());
            }
            for (Line line : state.news()) {
                if (story.getLength() > 0) {
                    story.insertString(story.getLength(), "\n", null);
                }
                for (String text : line.unwrapped().strip().split("(?<=\n)", -1)) {
                    int start = story.getLength();
                    story.insertString(start, text, null);
                    story.setLogicalStyle(start, getStyle(line.tone().name()));
                }
            }
            if (story.getLength() > MOST_CHARACTERS) {
                story.remove(
                        0,
                        story.getParagraphElement(story.getLength() - MOST_CHARACTERS / 2)
                                .getStartOffset());
            }
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
        if (!state.news().isEmpty()) {
            setCaretPosition(story.getLength());
        }
    }

    @Override
    public void updateUI() {
        super.updateUI();
        // Each new look brings a keymap, which would swallow the keys that press the choices.
        setKeymap(null);
        if (getDocument() instanceof StyledDocument) {
            restyle();
        }
    }

    private void restyle() {
        for (Event.Tone tone : Event.Tone.values()) {
            Style style = getStyle(tone.name());
            if (style == null) {
                style = addStyle(tone.name(), getStyle(StyleContext.DEFAULT_STYLE));
            }
            Colour colour = switch (tone) {
                case PLAIN -> Colour.TEXT;
                case GAIN -> Colour.GAIN;
                case LOSS -> Colour.LOSS;
                case HEADING, REPORT -> Colour.ACCENT;
            };
            StyleConstants.setForeground(style, Palette.of(colour));
            StyleConstants.setBold(style, tone == Event.Tone.HEADING);
            StyleConstants.setSpaceAbove(style, UIScale.scale(tone == Event.Tone.HEADING ? 9f : 4f));
        }
    }
}
