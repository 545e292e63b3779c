package dev.rollcall.desktop.internal.board;

import com.formdev.flatlaf.util.UIScale;
import dev.rollcall.desktop.internal.look.Controls;
import dev.rollcall.desktop.internal.look.ScrollingPage;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;

/** Where a hint appears: a row for each action, best first, above what the figures mean. */
final class Advice extends JPanel {
    private static final int WIDTH = 260;
    private static final int MOST_HEIGHT = 170;

    private final JPanel content = Controls.panel(0);
    private final JScrollPane pane = Controls.scrolling(new ScrollingPage(content));

    Advice() {
        super(new BorderLayout());
        setOpaque(false);
        Controls.name(Controls.style(this, "advice"), "Advice");
        add(pane);
    }

    /** A row is a figure, an action and a remark. With no heading, the advice is put away. */
    void show(String heading, List<List<String>> rows) {
        List<JComponent> parts = new ArrayList<>(List.of(Controls.prose(heading, "small", WIDTH)));
        for (List<String> row : rows) {
            boolean best = !row.get(2).isEmpty();
            String words = (row.get(0) + "   " + row.get(1)).strip() + (best ? "  ★ " + row.get(2) : "");
            parts.add(Controls.prose(words, best ? "best" : "guide", WIDTH));
        }
        content.removeAll();
        content.add(Controls.column(3, parts.toArray(JComponent[]::new)));
        pane.setPreferredSize(new Dimension(
                UIScale.scale(WIDTH), Math.min(UIScale.scale(MOST_HEIGHT), content.getPreferredSize().height)));
        pane.getViewport().setViewPosition(new Point());
        setVisible(!heading.isEmpty());
        revalidate();
        repaint();
    }
}
