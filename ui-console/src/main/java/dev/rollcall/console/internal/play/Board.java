package dev.rollcall.console.internal.play;

import dev.rollcall.console.internal.terminal.Bar;
import dev.rollcall.console.internal.terminal.Layout;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.internal.terminal.Span;
import dev.rollcall.core.Names;
import dev.rollcall.core.Presenting;
import dev.rollcall.core.Result;
import dev.rollcall.core.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Shows a position: its own description, the score bars and the phase. */
record Board<V, A>(Screen screen, Presenting<V, A> presenting, Names names) {
    private static final int BAR_COLUMNS = 40;

    void show(V view) {
        List<String> description = presenting.describe(view, names);
        if (!description.isEmpty()) {
            screen.blank();
            description.forEach(screen::paragraph);
        }
        showStandings(view);
        showQuestion(view);
    }

    /** The phase comes here, so that it is still in sight beside the prompt. */
    void showQuestion(V view) {
        List<String> phase = presenting.phase(view);
        if (!phase.isEmpty()) {
            screen.paragraph(String.join(" > ", phase), Span.Colour.HEADING);
        }
        presenting.question(view).forEach(screen::paragraph);
    }

    /** The bars if the game has any, and otherwise the plain scores. */
    void showScores(V view, Result result) {
        if (presenting.standings(view, names).isEmpty()) {
            screen.paragraph("Scores: "
                    + IntStream.range(0, result.scores().size())
                            .mapToObj(seat ->
                                    names.name(seat) + " " + result.scores().get(seat))
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        showStandings(view);
    }

    void showStandings(V view) {
        List<Standing> standings = presenting.standings(view, names);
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
