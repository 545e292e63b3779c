package dev.rollcall.desktop.internal.galaxy;

import com.formdev.flatlaf.util.UIScale;
import dev.rollcall.desktop.internal.board.Aids;
import dev.rollcall.desktop.internal.look.Controls;
import dev.rollcall.galaxy.internal.position.Clock;
import dev.rollcall.galaxy.internal.position.Segment;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.util.List;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The panel that always says where the game stands in its sequence of play, with Skip beside it. */
final class Sequence {
    private static final String NONE = "–";

    private final int turns;
    private final JPanel fields = Controls.panel(new GridBagLayout());
    private final JLabel turn = field("Game turn", 84);
    private final JLabel playerTurn = field("Player-turn", 96);
    private final JLabel phase = field("Phase", 100);
    private final JLabel segment = field("Segment", 132);
    private final JPanel card = Controls.style(Controls.card(fields), "strip");

    Sequence(int turns, Aids aids) {
        this.turns = turns;
        JPanel buttons = Controls.panel(new GridBagLayout());
        buttons.add(Controls.row(0, aids.skipButton(), aids.undoButton(), aids.hintButton()));
        card.add(buttons, BorderLayout.EAST);
    }

    private JLabel field(String name, int width) {
        JLabel value = Controls.name(Controls.label(NONE, "field"), name);
        JPanel both = Controls.column(0, Controls.label(name.toUpperCase(Locale.ROOT), "section"), value);
        Dimension size = new Dimension(UIScale.scale(width), both.getPreferredSize().height);
        both.setPreferredSize(size);
        both.setMinimumSize(size);
        GridBagConstraints place = new GridBagConstraints();
        place.weightx = width;
        place.fill = GridBagConstraints.HORIZONTAL;
        fields.add(both, place);
        return value;
    }

    JComponent component() {
        return card;
    }

    void show(Clock clock) {
        List<String> titles = clock.segment().titles();
        turn.setText(clock.turn() + " of " + turns);
        playerTurn.setText(
                clock.segment() == Segment.INTERPHASE ? NONE : clock.active().adjective());
        phase.setText(titles.get(0).replace(" Phase", ""));
        segment.setText(titles.size() > 1 ? titles.get(1).replace(" Segment", "") : NONE);
    }
}
