package dev.rollcall.desktop.internal.look;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.ScaledEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.AWTKeyStroke;
import java.awt.BorderLayout;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.LayoutManager;
import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.swing.AbstractAction;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.text.DefaultCaret;

/**
 * Makes every control. Swing reads a text that begins with {@code <html>} as a page, so each control made here has that
 * turned off, and a player's name stays text.
 */
public final class Controls {
    private Controls() {}

    public static <C extends JComponent> C plain(C control) {
        control.putClientProperty("html.disable", true);
        return control;
    }

    /** Gives the name that a screen reader speaks. */
    public static <C extends JComponent> C name(C control, String name) {
        control.getAccessibleContext().setAccessibleName(name);
        return control;
    }

    /** Gives one of the styles in FlatLaf.properties. */
    public static <C extends JComponent> C style(C control, String style) {
        control.putClientProperty(FlatClientProperties.STYLE_CLASS, style);
        return control;
    }

    public static JLabel label(String text, String style) {
        JLabel label = style(plain(new JLabel()), style);
        label.setText(text);
        return label;
    }

    /** The label of a field, whose first letter with Alt leads to it. */
    public static JLabel labelFor(JComponent field, String text) {
        JLabel label = label(text, "strong");
        label.setLabelFor(name(field, text));
        label.setDisplayedMnemonic(text.charAt(0));
        return label;
    }

    public static JButton button(String text, Runnable action) {
        JButton button = plain(new JButton());
        button.setText(text);
        button.addActionListener(click -> action.run());
        return button;
    }

    /** Text that wraps at the width that it is given. */
    public static JTextArea prose(String text, String style) {
        JTextArea prose = style(new JTextArea(), style);
        ((DefaultCaret) prose.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        prose.setText(text);
        prose.setEditable(false);
        prose.setFocusable(false);
        prose.setOpaque(false);
        prose.setLineWrap(true);
        prose.setWrapStyleWord(true);
        prose.setBorder(BorderFactory.createEmptyBorder());
        return prose;
    }

    /** Wrapped text that knows its height before it is laid out, as a dialog needs. */
    public static JTextArea prose(String text, String style, int width) {
        JTextArea prose = name(prose(text, style), text);
        prose.setSize(UIScale.scale(width), Short.MAX_VALUE);
        return prose;
    }

    /** Lines whose columns line up. */
    public static JTextArea table(List<String> lines) {
        String text = String.join("\n", lines);
        JTextArea table = name(prose(text, "monospaced"), text);
        table.setLineWrap(false);
        return table;
    }

    public static JComboBox<String> dropDown() {
        JComboBox<String> box = new JComboBox<>();
        box.setRenderer(plain(new DefaultListCellRenderer()));
        box.setPrototypeDisplayValue("Normal");
        return box;
    }

    /** A see-through panel with a border layout. */
    public static JPanel panel(int gap) {
        return panel(new BorderLayout(UIScale.scale(gap), UIScale.scale(gap)));
    }

    public static JPanel panel(LayoutManager layout) {
        JPanel panel = new JPanel(layout);
        panel.setOpaque(false);
        return panel;
    }

    /** Things side by side, all of one size. */
    public static JPanel row(int gap, JComponent... parts) {
        JPanel row = panel(new GridLayout(1, 0, UIScale.scale(gap), 0));
        Arrays.stream(parts).forEach(row::add);
        return row;
    }

    /** Things one above the other, each as high as it needs. */
    public static JPanel column(int gap, JComponent... parts) {
        JPanel column = panel(new GridBagLayout());
        GridBagConstraints place = new GridBagConstraints();
        place.gridx = 0;
        place.weightx = 1;
        place.fill = GridBagConstraints.HORIZONTAL;
        for (JComponent part : parts) {
            column.add(part, place);
            place.insets = new Insets(UIScale.scale(gap), 0, 0, 0);
        }
        return column;
    }

    /** The content on a raised panel with round corners. */
    public static JPanel card(JComponent content) {
        JPanel card = style(panel(8), "card");
        card.add(content);
        return card;
    }

    public static <C extends JComponent> C padded(C part, int down, int across) {
        part.setBorder(new ScaledEmptyBorder(down, across, down, across));
        return part;
    }

    /** Scrolls where it must, with no frame of its own. */
    public static JScrollPane scrolling(JComponent content) {
        JScrollPane pane = new JScrollPane(content);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setOpaque(false);
        pane.getVerticalScrollBar().setOpaque(false);
        pane.getHorizontalScrollBar().setOpaque(false);
        pane.getViewport().setOpaque(false);
        return pane;
    }

    /** Lets Tab reach a drawing in a scroll pane, where the arrow keys then scroll it. */
    public static void scrollsByKeys(JComponent view) {
        view.setFocusable(true);
        view.setRequestFocusEnabled(false);
    }

    /** Does something when a key is pressed anywhere in the window, for as long as this part is showing. */
    public static void onKey(JComponent part, KeyStroke key, Runnable action) {
        part.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).put(key, key);
        part.getActionMap().put(key, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent press) {
                action.run();
            }
        });
    }

    /** A key with Ctrl, or with Command on a Mac. */
    public static KeyStroke shortcut(int key) {
        return KeyStroke.getKeyStroke(key, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx());
    }

    /** Lets the arrow keys move the focus among a panel's buttons, as Tab does. */
    public static void withArrowKeys(JComponent part) {
        addKeys(part, KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, KeyEvent.VK_DOWN, KeyEvent.VK_RIGHT);
        addKeys(part, KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, KeyEvent.VK_UP, KeyEvent.VK_LEFT);
    }

    private static void addKeys(JComponent part, int direction, int... codes) {
        Set<AWTKeyStroke> keys = new HashSet<>(
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getDefaultFocusTraversalKeys(direction));
        Arrays.stream(codes).forEach(code -> keys.add(KeyStroke.getKeyStroke(code, 0)));
        part.setFocusTraversalKeys(direction, keys);
    }
}
