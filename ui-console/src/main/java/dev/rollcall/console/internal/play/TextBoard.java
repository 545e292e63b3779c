package dev.rollcall.console.internal.play;

import dev.rollcall.console.internal.terminal.Bar;
import dev.rollcall.console.internal.terminal.Layout;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.internal.terminal.Span;
import dev.rollcall.core.Block;
import dev.rollcall.core.Names;
import dev.rollcall.core.Standing;
import dev.rollcall.play.shared.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Shows a position: its own description, the score bars and the phase. */
record TextBoard(Screen screen, Names names) {
    private static final int BAR_COLUMNS = 40;

    void show(Scene<?, ?> scene) {
        List<String> description = scene.description();
        if (!description.isEmpty()) {
            screen.blank();
            description.forEach(screen::paragraph);
        }
        showStandings(scene.standings());
        showQuestion(scene);
    }

    /**
     * The same for a game's first question on a terminal. If the opening words, which give the goal, would scroll away with the
     * top of the position, it pauses while they are on the screen.
     */
    void showFirst(Scene<?, ?> scene, int menuLines, Runnable pause) {
        List<String> description = scene.description();
        int room = Screen.HEIGHT - 1 - screen.linesWritten();
        if (scene.phase().isEmpty()
                || scene.moves() > 0
                || description.size() + menuLines < room
                || description.isEmpty()
                || room <= description.size() / 2) {
            show(scene);
            return;
        }
        // A table's headings start far from the margin, and must stay with its rows.
        int shown = description.get(Math.min(room, description.size()) - 1).startsWith("    ") ? room - 1 : room;
        description.stream().limit(shown).forEach(screen::paragraph);
        pause.run();
        description.stream().skip(shown).forEach(screen::paragraph);
        showStandings(scene.standings());
        showQuestion(scene);
    }

    /** The phase comes here, so that it is still in sight beside the prompt. */
    void showQuestion(Scene<?, ?> scene) {
        List<String> phase = scene.phase();
        if (!phase.isEmpty()) {
            screen.paragraph(String.join(" > ", phase), Span.Colour.HEADING);
        }
        scene.question().ifPresent(question -> question.words().forEach(screen::paragraph));
    }

    /** The itemised score if the game has one, or else its bars, or else the plain scores. */
    void showFinalScore(Scene<?, ?> scene) {
        List<Block> summary = scene.summary();
        if (!summary.isEmpty()) {
            summary.forEach(block -> show(block, Span.Colour.PLAIN));
            return;
        }
        List<Integer> scores = scene.result().scores();
        if (scene.standings().isEmpty()) {
            screen.paragraph("Scores: "
                    + IntStream.range(0, scores.size())
                            .mapToObj(seat -> names.name(seat) + " " + scores.get(seat))
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        showStandings(scene.standings());
    }

    void show(Block block, Span.Colour colour) {
        switch (block.kind()) {
            case PARAGRAPH -> screen.paragraph(block.text(), colour);
            case ITEM ->
                Layout.beside(Layout.padLeft(block.figure(), 5) + "  ", block.text())
                        .forEach(line -> screen.line(colour.of(line)));
            case PREFORMATTED -> screen.line(colour.of(block.text()));
        }
    }

    void showStandings(List<Standing> standings) {
        int labels = standings.stream()
                .mapToInt(each -> Layout.width(each.label()))
                .max()
                .orElse(0);
        int digits = standings.stream()
                .mapToInt(each -> Integer.toString(each.score()).length())
                .max()
                .orElse(0);
        for (Standing each : standings) {
            List<Span> line = new ArrayList<>();
            line.add(Span.Colour.PLAIN.of("  " + Layout.padRight(each.label(), labels + 1)));
            if (screen.looks().live()) {
                double goal = Math.max(1, each.goal());
                line.addAll(Bar.of(
                        screen.looks(),
                        Math.max(10, Math.min(BAR_COLUMNS, 50 - labels)),
                        each.score() / goal,
                        each.atRisk() / goal));
            }
            line.add(Span.Colour.BOLD.of(Layout.padLeft(Integer.toString(each.score()), digits + 1)));
            line.add(Span.Colour.FAINT.of(" of " + each.goal()));
            line.add(Span.Colour.YELLOW.of(each.atRisk() == 0 ? "" : ", +" + each.atRisk() + " at risk"));
            screen.line(line.toArray(Span[]::new));
        }
    }
}
