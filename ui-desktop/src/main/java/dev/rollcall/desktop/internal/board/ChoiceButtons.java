package dev.rollcall.desktop.internal.board;

import dev.rollcall.desktop.internal.look.Controls;
import dev.rollcall.desktop.internal.look.ScrollingPage;
import dev.rollcall.desktop.internal.play.PendingQuestion;
import dev.rollcall.lab.shared.Coach.Hint;
import dev.rollcall.play.shared.Choice;
import java.awt.GridLayout;
import java.awt.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;

/** A button for each choice. The digits press the first ten; the arrows, Space and Enter reach the rest. */
final class ChoiceButtons {
    private static final int KEYS = 10;

    private final JPanel buttons = Controls.name(Controls.panel(0), "Choices");
    private final JScrollPane pane = Controls.scrolling(new ScrollingPage(buttons));
    private final Map<Character, JButton> keys = new HashMap<>();
    private final Map<String, ChoiceButton> offered = new HashMap<>();

    ChoiceButtons() {
        Controls.withArrowKeys(buttons);
        for (char digit = '0'; digit <= '9'; digit++) {
            char key = digit;
            Controls.onKey(
                    pane,
                    KeyStroke.getKeyStroke(key),
                    () -> Optional.ofNullable(keys.get(key)).ifPresent(button -> button.doClick(0)));
        }
    }

    JComponent component() {
        return pane;
    }

    /** Lays the choices out in so many columns of a total width, with the focus on the preferred one or the first. */
    <A> void offer(PendingQuestion<A> question, List<Choice<A>> choices, int columns, int width) {
        clear();
        // Where choices are themselves numbers, a digit must press the choice that it reads as.
        boolean numbers = choices.stream().anyMatch(choice -> choice.words().matches("(?s)\\d.*"));
        List<JButton> made = new ArrayList<>();
        int focused = 0;
        for (Choice<A> choice : choices) {
            String shownKey = numbers || made.size() >= KEYS ? "" : Integer.toString((made.size() + 1) % KEYS);
            ChoiceButton button = new ChoiceButton(choice.caption(), shownKey, width / columns);
            offered.put(choice.words(), button);
            button.addActionListener(click -> question.answer(choice.action()));
            String key = choice.words().matches("(?s)\\d(\\D.*)?") ? choice.words() : shownKey;
            if (!key.isEmpty()) {
                keys.putIfAbsent(key.charAt(0), button);
            }
            if (question.preferred().equals(Optional.of(choice.action()))) {
                focused = made.size();
            }
            made.add(button);
        }
        if (columns == 1 || made.isEmpty()) {
            buttons.add(Controls.column(0, made.toArray(JButton[]::new)));
        } else {
            JPanel grid = Controls.panel(new GridLayout(0, Math.min(columns, made.size())));
            made.forEach(grid::add);
            buttons.add(grid);
        }
        pane.getViewport().setViewPosition(new Point());
        pane.revalidate();
        if (!made.isEmpty()) {
            made.get(focused).requestFocusInWindow();
        }
    }

    void show(Hint hint) {
        ChoiceButton.show(hint, offered);
        pane.revalidate();
    }

    void clear() {
        keys.clear();
        offered.clear();
        buttons.removeAll();
        buttons.revalidate();
        pane.repaint();
    }
}
