package dev.rollcall.desktop.internal.window;

import dev.rollcall.desktop.internal.look.Controls;
import dev.rollcall.desktop.internal.look.ModalDialog;
import java.awt.BorderLayout;
import java.awt.Window;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** Pages of plain paragraphs: the rules as they are configured, and the keys. */
final class RulesDialog {
    private static final int WIDTH = 620;

    private static final List<String> KEYS = List.of(
            "- Ctrl-N, Ctrl-O and Ctrl-S: a new game, open and save. Esc quits, or closes a dialog.",
            "- F1: the rules. F2: a hint. F4: skip the rest of the segment. Ctrl-Z: undo.",
            "- The letter in brackets on a button presses it: R for Roll, H for Hold and P for Pass.",
            "- 1 to 9 and 0: the choice with that number.",
            "- Tab and the arrow keys move from button to button, and Enter or Space presses one.",
            "- Alt with an underlined letter opens that menu or presses that button.");

    private RulesDialog() {}

    static void show(Window owner, String game, List<String> paragraphs) {
        page(
                owner,
                "Rules",
                "Rules of " + game,
                paragraphs.isEmpty() ? List.of("This rule set does not explain its rules.") : paragraphs);
    }

    static void showKeys(Window owner) {
        page(owner, "Keys", "Keys", KEYS);
    }

    private static void page(Window owner, String title, String heading, List<String> paragraphs) {
        ModalDialog sheet = new ModalDialog(owner, title);
        sheet.closingButton("Close", () -> {});
        sheet.show(Controls.column(
                10,
                Stream.concat(
                                Stream.of(ModalDialog.heading(heading)),
                                paragraphs.stream().map(RulesDialog::paragraph))
                        .toArray(JComponent[]::new)));
    }

    private static JComponent paragraph(String text) {
        if (!text.startsWith("- ")) {
            return Controls.prose(text, "", WIDTH);
        }
        JLabel bullet = Controls.label("  •", "");
        bullet.setVerticalAlignment(SwingConstants.TOP);
        JPanel item = Controls.panel(8);
        item.add(bullet, BorderLayout.WEST);
        item.add(Controls.prose(text.substring(2), "", WIDTH - 30));
        return item;
    }
}
