package dev.rollcall.console.internal.play;

import dev.rollcall.console.internal.coach.Coaching;
import dev.rollcall.console.internal.coach.DebriefText;
import dev.rollcall.console.internal.command.Errors;
import dev.rollcall.console.internal.terminal.CtrlC;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.internal.terminal.Span;
import dev.rollcall.console.shared.Invocation;
import dev.rollcall.console.shared.Terminal;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.shared.Interruption;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.play.shared.Debrief;
import dev.rollcall.play.shared.LiveGame;
import dev.rollcall.play.shared.Scene;
import dev.rollcall.play.shared.Viewer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** One game on the console, from its title to its last line. */
final class ConsoleGame<V, A> {
    private final LiveGame<V, A> game;
    private final Terminal terminal;
    private final Screen screen;
    private final Invocation invocation;
    private final GameExit exit;
    private final TextBoard board;
    private final Assistance assistance;
    private final Questions questions;
    private final Commentary<V, A> commentary;
    private final Dialogue<V, A> dialogue;

    ConsoleGame(
            LiveGame<V, A> game,
            Terminal terminal,
            Questions questions,
            Invocation invocation,
            GameExit exit,
            Assistance assistance,
            int pace) {
        this.assistance = assistance;
        this.questions = questions;
        this.game = game;
        this.terminal = terminal;
        this.screen = questions.screen();
        this.invocation = invocation;
        this.exit = exit;
        this.board = new TextBoard(screen, game.setup().names());
        this.commentary = new Commentary<>(game, questions, board, pace);
        this.dialogue = new Dialogue<>(game, questions, board, exit, assistance);
    }

    /** Plays until the game is over or is left, and gives the exit status. */
    int play() {
        return CtrlC.during(terminal, this::run, exit::close);
    }

    private int run() {
        try {
            introduce();
            Optional<Throwable> failure = follow();
            if (failure.isPresent()) {
                return report(failure.get());
            }
            conclude();
        } catch (Leaving left) {
            screen.blank();
        } catch (RuntimeException | OutOfMemoryError failure) {
            return report(failure);
        }
        exit.close();
        // Solving can take a while, so the game is safely kept first.
        Coaching.lookBack(game, screen);
        debrief();
        return 0;
    }

    /** At a terminal, the people who played see the turning points, and may go through the game with its secrets revealed. */
    private void debrief() {
        Optional<Debrief> found = game.setup().humanSeats().stream()
                .findFirst()
                .filter(any -> screen.looks().live())
                .flatMap(game::debrief);
        if (found.isEmpty()) {
            return;
        }
        DebriefText text = new DebriefText(found.get(), screen);
        text.showTurningPoints();
        try {
            screen.blank();
            if (questions.confirm("See every turn, with its secrets revealed?")) {
                for (Debrief.Chapter chapter : found.get().chapters()) {
                    if (!questions.showInPages(text.story(chapter)) || !questions.showInPages(text.position(chapter))) {
                        return;
                    }
                }
            }
        } catch (Leaving left) {
            screen.blank();
        }
    }

    /** Shows each scene and answers its question. The game is paused meanwhile, so it never runs ahead of the screen. */
    private Optional<Throwable> follow() {
        BlockingQueue<LiveGame.Handle> pauses = new LinkedBlockingQueue<>();
        game.subscribe(Viewer.ONLOOKER, scene -> pauses.add(game.pause()));
        game.start();
        while (true) {
            LiveGame.Handle pause = next(pauses);
            Scene<V, A> scene = game.scene(Viewer.ONLOOKER);
            if (scene.hasBegun()) {
                commentary.catchUp();
            }
            if (scene.failure().isPresent() || (scene.hasBegun() && scene.isOver())) {
                return scene.failure();
            }
            if (scene.chance().isPresent()) {
                game.submit(0, scene.version(), dialogue.face(scene.chance().get()));
            } else if (scene.waitsForChoice()) {
                int seat = scene.seatToMove().orElseThrow();
                game.submit(seat, scene.version(), dialogue.choose(commentary.handTo(seat)));
            }
            pause.close();
        }
    }

    private static LiveGame.Handle next(BlockingQueue<LiveGame.Handle> pauses) {
        try {
            return pauses.take();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Interruption();
        }
    }

    private int report(Throwable failure) {
        int status = new Errors(terminal, invocation).report(failure);
        try {
            exit.close();
        } catch (PluginException again) {
            // Saving asks the rules about the position, and so may meet the very fault that has just been reported.
            if (!Objects.equals(again.getMessage(), failure.getMessage())) {
                throw again;
            }
            terminal.err().line("The same fault keeps the game from being saved as it stands.");
        }
        return status;
    }

    private void introduce() {
        Setup setup = game.setup();
        Scene<V, A> scene = game.scene(Viewer.ONLOOKER);
        List<String> names = setup.names().all();
        screen.line(
                Span.Colour.HEADING.of(setup.title()),
                Span.Colour.PLAIN.of(names.size() > 1 ? ": " + Words.series(names, "and") : ""),
                Span.Colour.FAINT.of(" (seed " + setup.seed() + ")"));
        boolean isOver = scene.hasBegun() && scene.isOver();
        if (scene.hasBegun() && scene.moves() > 0) {
            screen.line(
                    isOver
                            ? "This game is already over."
                            : "Resumed after " + Words.count(scene.moves(), "move") + ".");
        }
        setup.notes().forEach(screen::paragraph);
        if (!setup.humanSeats().isEmpty() && !isOver) {
            screen.line(assistance.introduction());
        }
    }

    private void conclude() {
        Scene<V, A> scene = game.scene(
                new Viewer(game.setup().humanSeats().stream().findFirst().orElse(0)));
        screen.blank();
        board.showFinalScore(scene);
        scene.verdict().ifPresent(verdict -> screen.paragraph(verdict, Span.Colour.HEADING));
    }
}
