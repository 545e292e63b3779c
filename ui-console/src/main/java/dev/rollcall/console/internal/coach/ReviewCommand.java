package dev.rollcall.console.internal.coach;

import dev.rollcall.console.internal.command.ReportOption;
import dev.rollcall.console.internal.terminal.Layout;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.internal.terminal.Span;
import dev.rollcall.console.shared.FormatOption;
import dev.rollcall.console.shared.Terminal;
import dev.rollcall.core.Aim;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.Json;
import dev.rollcall.core.shared.Words;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.shared.Coach;
import dev.rollcall.lab.shared.Review;
import dev.rollcall.play.shared.Debrief;
import dev.rollcall.play.shared.Line;
import dev.rollcall.play.shared.SaveLoader;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reviews a saved game. */
@Command(description = "Replays a saved game, with what each decision cost and how much was luck.")
public final class ReviewCommand implements Callable<Integer> {
    private static final int MOST_MISTAKES = 5;

    @Parameters(paramLabel = "SAVE", description = "A saved or recorded game, finished or not.")
    private Path save = Path.of("");

    @Option(
            names = "--aim",
            paramLabel = "AIM",
            description = "win or score: judges by the chance to win, or by the mean score (default: the saved aim).")
    private @Nullable Aim chosenAim;

    @Mixin
    private final ReportOption report = new ReportOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    private final Catalogue catalogue;
    private final Coach coach;
    private final Terminal terminal;

    @Inject
    ReviewCommand(Catalogue catalogue, Coach coach, Terminal terminal) {
        this.catalogue = catalogue;
        this.coach = coach;
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        report.requireWritable();
        SaveLoader loader = new SaveLoader(save, catalogue);
        Replay<?, ?, ?> replay = Replay.of(loader, catalogue);
        Aim aim = chosenAim == null ? loader.rules().aim() : chosenAim;
        try {
            Review review = coach.review(replay.match(), aim, replay.fairDice());
            show(ReviewData.of(replay, review), () -> print(replay, review));
            report.write(
                    () -> review.page(replay.save().game(), replay.outcome(), replay.firstPerson()),
                    format.talk(terminal));
        } catch (UnsolvableException refusal) {
            Optional<Debrief> debrief = Debrief.of(replay.match(), replay.firstPerson());
            if (debrief.isPresent()) {
                show(ReviewData.unsolved(replay, aim, refusal.reason()), () -> reveal(replay, debrief.get()));
                report.write(
                        () -> DebriefPage.of(replay.save().game(), replay.outcome(), debrief.get()),
                        format.talk(terminal));
            } else if (report.isGiven()) {
                throw new RollcallException(
                        refusal.getMessage() + "\nSo there are no chances to draw. Leave out --report to replay it.",
                        refusal);
            } else {
                show(ReviewData.unsolved(replay, aim, refusal.reason()), () -> retell(replay));
            }
            format.talk(terminal)
                    .paragraph(refusal.getMessage() + " So its decisions have no costs.", Span.Colour.YELLOW);
        }
        return 0;
    }

    private void show(ReviewData ledger, Runnable asText) {
        switch (format.get()) {
            case TEXT -> asText.run();
            case JSON -> terminal.out().print(Json.of(ledger));
            case CSV -> terminal.out().print(ledger.csv());
        }
    }

    private void print(Replay<?, ?, ?> replay, Review review) {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("Move", "Player", "Position", "Chose", "Best", "Cost")));
        for (Review.Step step : review.steps()) {
            step.choice()
                    .ifPresent(choice -> rows.add(List.of(
                            Integer.toString(step.move()),
                            review.names().name(step.seat()),
                            choice.position(),
                            choice.action(),
                            step.cost() > 0 ? choice.best() : "",
                            step.cost() > 0 ? review.cost(step) : "")));
        }
        frame(replay, rows.size() == 1 ? List.of("Nobody had a choice to make.") : Layout.table("rllllr", rows));
        List<Integer> seats =
                review.seats() == 1 ? List.of(0) : List.of(replay.firstPerson(), 1 - replay.firstPerson());
        Coaching.sumUp(review, seats, MOST_MISTAKES, terminal.out());
    }

    private void reveal(Replay<?, ?, ?> replay, Debrief debrief) {
        DebriefText text = new DebriefText(debrief, terminal.out());
        frame(replay, List.of("Each turn is told as its own side heard it, and each map has nothing hidden."));
        for (Debrief.Chapter chapter : debrief.chapters()) {
            text.story(chapter).forEach(terminal.out()::line);
            text.position(chapter).forEach(terminal.out()::line);
        }
        text.showTurningPoints();
    }

    private void retell(Replay<?, ?, ?> replay) {
        frame(replay, replay.story().stream().map(Line::text).toList());
    }

    private void frame(Replay<?, ?, ?> replay, List<String> lines) {
        Screen screen = terminal.out();
        screen.line(
                Span.Colour.HEADING.of(replay.save().game()),
                Span.Colour.PLAIN.of(": " + Words.series(replay.names().all(), "and")));
        screen.blank();
        lines.forEach(screen::line);
        screen.blank();
        screen.paragraph(replay.outcome(), Span.Colour.HEADING);
    }
}
