package dev.rollcall.desktop.internal.window;

import dev.rollcall.core.picture.Colour;
import dev.rollcall.core.picture.Cover;
import dev.rollcall.core.picture.Lettering;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.desktop.internal.look.Blocks;
import dev.rollcall.desktop.internal.look.Controls;
import dev.rollcall.desktop.internal.look.ModalDialog;
import dev.rollcall.desktop.internal.play.GameEnd;
import dev.rollcall.play.shared.Titles;
import java.awt.BorderLayout;
import java.awt.Window;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** The end of a game: the winner, the itemised score, the credits and the way to a new game. */
final class EndDialog {
    private static final int WIDTH = 620;

    private EndDialog() {}

    static void show(
            Window owner,
            Setup setup,
            GameEnd ending,
            Optional<JComponent> emblem,
            Optional<JComponent> picture,
            FileActions fileActions) {
        ModalDialog sheet = new ModalDialog(owner, "Game Over");
        sheet.closingButton("New Game", () -> SwingUtilities.invokeLater(fileActions::newGame));
        boolean hasDebrief = Abilities.debriefing(setup.ruleSet()).isPresent();
        if (hasDebrief) {
            sheet.button("Debrief", () -> fileActions.showDebrief(sheet.window()));
        }
        sheet.closingButton("See the Board", () -> {});
        sheet.closingButton("Quit", () -> SwingUtilities.invokeLater(fileActions::leave));
        List<JComponent> parts = new ArrayList<>();
        parts.add(ModalDialog.heading(ending.verdict().orElse("The game is over."), emblem));
        parts.add(Controls.card(ending.summary().isEmpty() ? scores(ending) : Blocks.of(ending.summary(), WIDTH - 30)));
        // A game with secrets and a debrief has its graph there.
        boolean mayBeSolved = setup.seats().size() == 2 && (!hasDebrief || Abilities.hidesNothing(setup.ruleSet()));
        picture.or(() -> mayBeSolved ? Optional.of(new ChanceGraph(ending)) : Optional.empty())
                .ifPresent(parts::add);
        parts.add(Controls.label("CREDITS", "section"));
        parts.add(Controls.prose(credits(setup), "muted", WIDTH));
        sheet.show(Controls.column(10, parts.toArray(JComponent[]::new)));
    }

    private static JComponent scores(GameEnd ending) {
        List<Integer> scores = ending.result().scores();
        return Controls.column(
                4,
                IntStream.range(0, scores.size())
                        .boxed()
                        .sorted(Comparator.comparing(seat -> -scores.get(seat)))
                        .map(seat -> {
                            boolean won = ending.result().won(seat);
                            String name = Lettering.bold(13, Colour.TEXT)
                                    .fit(ending.names().name(seat), WIDTH - 220);
                            JPanel row = Controls.panel(12);
                            row.add(Controls.label(name + (won ? "  ★ winner" : ""), won ? "strong" : ""));
                            row.add(
                                    Controls.label(Words.count(scores.get(seat), "point"), won ? "strong" : ""),
                                    BorderLayout.EAST);
                            return row;
                        })
                        .toArray(JComponent[]::new));
    }

    private static String credits(Setup setup) {
        List<String> cast = setup.seats().stream()
                .map(seat -> seat.isHuman() || seat.name().equals(seat.entry().id())
                        ? seat.name()
                        : seat.name() + " (" + seat.entry().id() + ")")
                .toList();
        return Titles.of(setup) + " was played by " + Words.series(cast, "and") + ", with "
                + setup.dice().entry().id()
                + " dice and the seed " + setup.seed() + ". "
                + (setup.rules().entry().factory() instanceof Cover cover
                        ? cover.coverCredit().map(credit -> credit + " ").orElse("")
                        : "")
                + "Rollcall is free software under the Apache License 2.0, shown with FlatLaf and the Inter typeface."
                + " Thank you for playing.";
    }
}
