package dev.rollcall.console.internal.coach;

import dev.rollcall.console.internal.terminal.Layout;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.internal.terminal.Span;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Chances;
import dev.rollcall.play.shared.Debrief;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A debrief on the console. */
public record DebriefText(Debrief debrief, Screen screen) {
    private static final int BAR_COLUMNS = 30;

    /** A bar for the chance after each chapter, and then the turning points in words. */
    public void showTurningPoints() {
        List<Debrief.Chapter> turns = debrief.turningPoints();
        List<List<String>> rows = new ArrayList<>();
        for (Debrief.Chapter chapter : debrief.chapters()) {
            chapter.swing()
                    .ifPresent(swing -> rows.add(List.of(
                            chapter.title(),
                            Chances.percent(swing.to(), 0),
                            "#".repeat((int) Math.round(BAR_COLUMNS * swing.to()))
                                    + (turns.contains(chapter) ? " (" + (turns.indexOf(chapter) + 1) + ")" : ""))));
        }
        if (!rows.isEmpty()) {
            screen.blank();
            screen.line(Span.Colour.BOLD.of(
                    "Estimated chance to win: " + debrief.names().name(debrief.seat())));
            Layout.table("lrl", rows).forEach(screen::line);
            screen.blank();
        }
        turns.forEach(chapter -> screen.paragraph(
                "(" + (turns.indexOf(chapter) + 1) + ") " + chapter.title() + ". " + debrief.describe(chapter)));
    }

    /** What happened in a chapter, as lines that fit the screen. */
    public List<Span> story(Debrief.Chapter chapter) {
        List<Span> lines = wrapped(List.of("", chapter.title()), Span.Colour.HEADING);
        chapter.story().forEach(line -> lines.addAll(wrapped(line.text().lines().toList(), Span.Colour.PLAIN)));
        return lines;
    }

    /** The position at the end of a chapter, as lines that fit the screen. */
    public List<Span> position(Debrief.Chapter chapter) {
        List<Span> lines = wrapped(List.of(""), Span.Colour.PLAIN);
        lines.addAll(wrapped(chapter.position(), Span.Colour.PLAIN));
        lines.addAll(wrapped(List.of(debrief.describe(chapter)), Span.Colour.BOLD));
        return lines;
    }

    private static List<Span> wrapped(List<String> paragraphs, Span.Colour colour) {
        return paragraphs.stream()
                .flatMap(text -> Words.wrap(text, Screen.WIDTH).stream())
                .map(colour::of)
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
