package dev.rollcall.desktop.internal.look;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** Sets lines that a rule set wrote for a terminal of 80 columns. */
public final class Account {
    private static final Pattern ITEM = Pattern.compile(" *([-+=] ?\\d+) +(\\S.*)");
    private static final Pattern BROKEN = Pattern.compile("(?<=.{55}[^.!?:\\n]) *\\n *(?=\\p{L})");

    private Account() {}

    /** The text without the breaks that only kept a sentence within the terminal. */
    public static String unbroken(String text) {
        return BROKEN.matcher(text).replaceAll(" ");
    }

    /** Sentences wrap, and an item's figure stands in a column. Lines that make a table of their own keep their spacing. */
    public static JComponent of(List<String> lines, int width) {
        if (lines.stream()
                .anyMatch(line ->
                        line.strip().contains("  ") && !ITEM.matcher(line).matches())) {
            return Controls.table(lines);
        }
        return Controls.column(
                4,
                unbroken(String.join("\n", lines))
                        .lines()
                        .map(line -> row(line, width))
                        .toArray(JComponent[]::new));
    }

    private static JComponent row(String line, int width) {
        Matcher item = ITEM.matcher(line);
        if (!item.matches()) {
            return Controls.prose(line, "", width);
        }
        JLabel figure = Controls.label(item.group(1), "strong");
        figure.setHorizontalAlignment(SwingConstants.TRAILING);
        figure.setPreferredSize(new Dimension(Ink.pixels(44), figure.getPreferredSize().height));
        JPanel row = Controls.panel(12);
        row.add(figure, BorderLayout.WEST);
        row.add(Controls.prose(item.group(2), "", width - 56));
        return row;
    }
}
