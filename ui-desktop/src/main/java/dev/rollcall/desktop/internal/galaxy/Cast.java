package dev.rollcall.desktop.internal.galaxy;

import com.formdev.flatlaf.util.UIScale;
import dev.rollcall.desktop.internal.look.Controls;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.position.View;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;

/** The row of character cards: this side's own, then those of the enemy whom it knows of. */
final class Cast {
    private static final int SCROLL_BAR = 10;

    private final JPanel row = Controls.name(Controls.panel(new FlowLayout(FlowLayout.LEADING, 0, 0)), "Characters");
    private final JScrollPane pane;
    private final Map<String, Card> cards = new LinkedHashMap<>();

    Cast() {
        pane = Controls.scrolling(row);
        pane.setVerticalScrollBarPolicy(JScrollPane.VERTICAL_SCROLLBAR_NEVER);
        pane.getHorizontalScrollBar().setUnitIncrement(UIScale.scale(30));
        pane.setPreferredSize(UIScale.scale(new Dimension(0, Card.HEIGHT + SCROLL_BAR)));
        Controls.scrollsByKeys(row);
    }

    JComponent component() {
        return pane;
    }

    void show(View view) {
        cards.clear();
        row.removeAll();
        view.board().characters().stream()
                .filter(person -> person.status() != Person.Status.POOL)
                .filter(person -> person.status() != Person.Status.UNSEEN || person.lastSeen() != Environ.NOWHERE)
                .sorted(Comparator.comparing((Person person) -> person.status() == Person.Status.DEAD)
                        .thenComparing(person -> person.side() != view.side())
                        .thenComparing(person -> person.status() == Person.Status.UNSEEN))
                .forEach(person -> cards.put(person.id(), new Card(person, view.board())));
        cards.values().forEach(row::add);
        row.revalidate();
        pane.repaint();
    }

    Optional<Spot> card(String id) {
        return Optional.ofNullable(cards.get(id));
    }

    Stream<? extends Spot> spots() {
        return cards.values().stream();
    }
}
