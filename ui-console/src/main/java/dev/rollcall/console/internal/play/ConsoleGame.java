package dev.rollcall.console.internal.play;

import dev.rollcall.console.internal.coach.Coaching;
import dev.rollcall.console.internal.command.Errors;
import dev.rollcall.console.internal.command.Invocation;
import dev.rollcall.console.internal.terminal.CtrlC;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.internal.terminal.Span;
import dev.rollcall.console.internal.terminal.Terminal;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.internal.Words;
import dev.rollcall.core.internal.game.Setup;
import dev.rollcall.core.internal.play.Narration;
import dev.rollcall.core.internal.play.Sitting;
import dev.rollcall.core.match.Match;
import java.util.List;
import java.util.Objects;

/** One game on the console, from its title to its last line. */
final class ConsoleGame<S, V, A> {
    private final Sitting<S, V, A> sitting;
    private final Terminal terminal;
    private final Questions questions;
    private final Screen screen;
    private final Invocation invocation;
    private final Ending ending;
    private final Board<V, A> board;
    private final Commentary<S, V, A> commentary;

    ConsoleGame(
            Sitting<S, V, A> sitting,
            Terminal terminal,
            Questions questions,
            Invocation invocation,
            Ending ending,
            int pace) {
        this.sitting = sitting;
        this.terminal = terminal;
        this.questions = questions;
        this.screen = questions.screen();
        this.invocation = invocation;
        this.ending = ending;
        this.board = new Board<>(screen, sitting.presenting(), sitting.setup().names());
        this.commentary = new Commentary<>(sitting, questions, board, terminal.err(), pace);
    }

    /** Plays until the game is over or is left, and gives the exit status. */
    int play(ConsolePrompt prompt, Coaching coaching) {
        prompt.answerThrough(new Dialogue<>(sitting, questions, board, commentary, ending, coaching));
        return CtrlC.during(terminal, () -> run(coaching), ending::close);
    }

    private int run(Coaching coaching) {
        try {
            introduce();
            sitting.play(commentary);
            conclude();
        } catch (Leaving left) {
            screen.blank();
        } catch (RuntimeException | OutOfMemoryError failure) {
            int status = new Errors(terminal, invocation).report(failure);
            closeAfter(failure);
            return status;
        }
        ending.close();
        // Solving can take a while, so the game is safely kept first.
        coaching.lookBack(sitting.setup(), sitting.match(), screen);
        return 0;
    }

    /** Saving asks the rules about the position, and so may meet the very fault that has just been reported. */
    private void closeAfter(Throwable reported) {
        try {
            ending.close();
        } catch (PluginException again) {
            if (!Objects.equals(again.getMessage(), reported.getMessage())) {
                throw again;
            }
            terminal.err().line("The same fault keeps the game from being saved as it stands.");
        }
    }

    private void introduce() {
        Setup setup = sitting.setup();
        Match<S, V, A> match = sitting.match();
        List<String> names = setup.names().all();
        screen.line(
                Span.Colour.HEADING.of(setup.title()),
                Span.Colour.PLAIN.of(names.size() > 1 ? ": " + Words.series(names, "and") : ""),
                Span.Colour.FAINT.of(" (seed " + setup.seed() + ")"));
        if (match.moves() > 0) {
            screen.line(
                    match.isOver()
                            ? "This game is already over."
                            : "Resumed after " + Words.count(match.moves(), "move") + ".");
        }
        if (!setup.humanSeats().isEmpty() && !match.isOver()) {
            screen.line("Type rules to learn the game, or help for what else you can type.");
        }
        if (match.moves() == 0) {
            commentary.setUp();
        }
    }

    private void conclude() {
        Match<S, V, A> match = sitting.match();
        List<Integer> humans = sitting.setup().humanSeats();
        V view = match.view(humans.isEmpty() ? 0 : humans.get(0));
        screen.blank();
        List<String> summary = match.isFinished()
                ? sitting.presenting().summary(view, sitting.setup().names())
                : List.of();
        summary.forEach(screen::line);
        if (summary.isEmpty()) {
            board.showScores(view, match.result());
        }
        Narration.verdict(match).ifPresent(verdict -> screen.paragraph(verdict, Span.Colour.HEADING));
    }
}
