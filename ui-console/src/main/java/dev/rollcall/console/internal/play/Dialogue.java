package dev.rollcall.console.internal.play;

import dev.rollcall.console.internal.coach.Coaching;
import dev.rollcall.console.internal.terminal.Layout;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.Presenting;
import dev.rollcall.core.internal.Words;
import dev.rollcall.core.internal.play.Sitting;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The conversation at the prompt. One line answers one decision, and anything else costs nothing. */
final class Dialogue<S, V, A> {
    private record Shown(int seat, List<String> phase, List<String> description) {}

    private final Sitting<S, V, A> sitting;
    private final Questions questions;
    private final Screen screen;
    private final Board<V, A> board;
    private final Commentary<S, V, A> commentary;
    private final Saving saving;
    private @Nullable Shown shown;
    private final Coaching coaching;

    Dialogue(
            Sitting<S, V, A> sitting,
            Questions questions,
            Board<V, A> board,
            Commentary<S, V, A> commentary,
            Ending ending,
            Coaching coaching) {
        this.coaching = coaching;
        this.sitting = sitting;
        this.questions = questions;
        this.screen = questions.screen();
        this.board = board;
        this.commentary = commentary;
        this.saving = new Saving(sitting, questions, ending);
    }

    /** Asks the seat to move, and gives the place of its choice among the legal actions. */
    int choose(int seat) {
        commentary.handTo(seat);
        V view = sitting.match().view(seat);
        List<A> legal = sitting.match().legalActions();
        Menu menu = Menu.of(sitting.presenting(), view, legal);
        if (isStillInSight(seat, view)) {
            screen.blank();
            board.showQuestion(view);
            menu.lines().forEach(screen::line);
        } else {
            show(seat, view, menu);
        }
        while (true) {
            String answer = questions.ask(prompt(seat, menu));
            String word = menu.names(answer) ? "" : answer.toLowerCase(Locale.ROOT);
            switch (word) {
                case "help", "?" -> help(view);
                case "board" -> show(seat, view, menu);
                case "hint" -> hint();
                case "undo" -> undo();
                case "skip" -> {
                    if (sitting.pass().isPresent()) {
                        sitting.skipPhase();
                        return legal.indexOf(sitting.pass().get());
                    }
                    questions.explain("This decision cannot be passed, so it cannot be skipped.");
                }
                default -> {
                    List<Integer> meanings = menu.meanings(answer);
                    if (word.isEmpty() || !obeyed(answer)) {
                        if (meanings.size() == 1) {
                            return meanings.get(0);
                        }
                        questions.explain(menu.complaint(answer));
                    }
                }
            }
        }
    }

    /** Asks what a real die shows. */
    int face(int sides) {
        while (true) {
            String answer = questions.ask("Throw a die with " + sides + " sides. What does it show?");
            if (answer.matches("\\d{1,4}") && Integer.parseInt(answer) >= 1 && Integer.parseInt(answer) <= sides) {
                return Integer.parseInt(answer);
            }
            if (!obeyed(answer)) {
                questions.explain("Type one number from 1 to " + sides + ", or rules, save FILE or quit.");
            }
        }
    }

    /** Carries out the commands that every prompt takes. */
    private boolean obeyed(String answer) {
        String[] words = answer.split("\\s+", 2);
        String rest = words.length == 2 ? words[1] : "";
        switch (Words.key(words[0]) + (rest.isEmpty() ? "" : " FILE")) {
            case "rules" -> rules();
            case "quit", "q" -> saving.quit();
            case "save", "save FILE" -> saving.save(rest);
            default -> {
                return false;
            }
        }
        return true;
    }

    private String prompt(int seat, Menu menu) {
        String question = menu.prompt();
        return sitting.setup().humanSeats().size() > 1
                ? sitting.setup().names().name(seat) + ", " + question
                : Character.toUpperCase(question.charAt(0)) + question.substring(1);
    }

    /** A large position, shown before each of many small questions, would scroll the story of the game away. */
    private boolean isStillInSight(int seat, V view) {
        Presenting<V, A> presenting = sitting.presenting();
        return shown != null
                && shown.seat() == seat
                && !presenting.question(view).isEmpty()
                && ((!shown.phase().isEmpty() && shown.phase().equals(presenting.phase(view)))
                        || shown.description().equals(presenting.describe(view, board.names())));
    }

    private void show(int seat, V view, Menu menu) {
        shown = new Shown(
                seat, sitting.presenting().phase(view), sitting.presenting().describe(view, board.names()));
        board.show(view);
        menu.lines().forEach(screen::line);
    }

    private void hint() {
        try {
            coaching.hint(sitting.setup(), sitting.match(), screen);
        } catch (PluginException e) {
            // The fault lies in a position that this game may never come to.
            questions.explain("There is no hint. " + e.getMessage());
        }
    }

    private void undo() {
        if (sitting.canUndo()) {
            screen.line("Your last decision is taken back.");
            throw new Sitting.Undo();
        }
        questions.explain(
                "There is nothing to undo. A decision stands once a die is thrown, something is revealed or another player moves.");
    }

    private void rules() {
        List<String> rules = sitting.presenting().explainRules();
        if (rules.isEmpty()) {
            screen.paragraph("This game does not explain its rules. "
                    + sitting.setup().rules().entry().factory().description());
        }
        for (String paragraph : rules) {
            if (!paragraph.startsWith("- ")) {
                screen.blank();
            }
            screen.paragraph(paragraph);
        }
    }

    private void help(V view) {
        screen.paragraph("Pick an action by its number, its name or the start of its name. You can also type:");
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("  hint", "the chance to win after each action"));
        rows.add(List.of("  rules", "the rules of this game"));
        rows.add(List.of("  board", "the position and the choices again"));
        if (sitting.canUndo() || !sitting.presenting().phase(view).isEmpty()) {
            rows.add(List.of("  undo", "take back your last decision, if nothing has come of it yet"));
        }
        if (sitting.presenting().pass(view).isPresent()) {
            rows.add(List.of("  skip", "pass for the rest of this segment or phase"));
        }
        rows.add(List.of("  save FILE", "save the game and play on"));
        rows.add(List.of("  help, ?", "this list"));
        rows.add(List.of("  quit, q", "leave the game"));
        Layout.table("ll", rows).forEach(screen::line);
    }
}
