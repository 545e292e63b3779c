package dev.rollcall.console.internal.play;

import dev.rollcall.console.internal.coach.Coaching;
import dev.rollcall.console.internal.terminal.Layout;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.shared.Words;
import dev.rollcall.play.shared.Chance;
import dev.rollcall.play.shared.Command;
import dev.rollcall.play.shared.LiveGame;
import dev.rollcall.play.shared.Question;
import dev.rollcall.play.shared.Scene;
import dev.rollcall.play.shared.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The conversation at the prompt. One line answers one decision, and anything else costs nothing. */
final class Dialogue<V, A> {
    private record Shown(Viewer viewer, List<String> phase, List<String> description) {}

    private final LiveGame<V, A> game;
    private final Questions questions;
    private final Screen screen;
    private final TextBoard board;
    private final Saving saving;
    private final Assistance assistance;
    private @Nullable Shown shown;

    Dialogue(LiveGame<V, A> game, Questions questions, TextBoard board, GameExit exit, Assistance assistance) {
        this.assistance = assistance;
        this.game = game;
        this.questions = questions;
        this.screen = questions.screen();
        this.board = board;
        this.saving = new Saving(game, questions, exit);
    }

    /** Puts a scene's question to its viewer, until the answer is a command for the game. */
    Command choose(Scene<V, A> scene) {
        Question<A> question = scene.question().orElseThrow();
        Menu menu = Menu.of(question, assistance.byDefault(question));
        if (isStillInSight(scene, question)) {
            screen.blank();
            board.showQuestion(scene);
            menu.lines().forEach(screen::line);
        } else {
            show(scene, menu);
        }
        assistance.teach(scene);
        while (true) {
            String answer = questions.ask(prompt(scene.viewer().seat(), menu));
            String word = menu.names(answer) ? "" : answer.toLowerCase(Locale.ROOT);
            if (word.equals("orders") && assistance.isOffered()) {
                assistance.switchOrders();
                continue;
            }
            if (word.equals("guide") && assistance.isOffered()) {
                assistance.switchGuide();
                assistance.teach(scene);
                menu = Menu.of(question, assistance.byDefault(question));
                continue;
            }
            switch (word) {
                case "help", "?" -> help(scene, question);
                case "board" -> show(scene, menu);
                case "hint" -> hint(scene);
                case "undo" -> {
                    if (question.canUndo()) {
                        screen.line("Your last decision is taken back.");
                        return new Command.Undo();
                    }
                    questions.explain(
                            "There is nothing to undo. A decision stands once a die is thrown, something is revealed or another player moves.");
                }
                case "skip" -> {
                    if (question.pass().isPresent()) {
                        return new Command.Skip();
                    }
                    questions.explain("This decision cannot be passed, so it cannot be skipped.");
                }
                default -> {
                    List<Integer> meanings = menu.meanings(answer);
                    if (word.isEmpty() || !obeyed(answer)) {
                        if (meanings.size() == 1) {
                            return new Command.Choose(meanings.get(0));
                        }
                        questions.explain(menu.complaint(answer));
                    }
                }
            }
        }
    }

    /** Asks what a real die shows, or which real card was drawn. A card called Q wins over the command q. */
    Command face(Chance chance) {
        while (true) {
            String answer = questions.ask(chance.question());
            OptionalInt face = chance.faceOf(answer);
            if (face.isPresent()) {
                return new Command.Face(face.getAsInt());
            }
            if (!obeyed(answer)) {
                questions.explain("Type " + chance.allowed() + ", or rules, save FILE or quit.");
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
        return game.setup().humanSeats().size() > 1
                ? game.setup().names().name(seat) + ", " + question
                : Character.toUpperCase(question.charAt(0)) + question.substring(1);
    }

    /** A large position, shown before each of many small questions, would scroll the story of the game away. */
    private boolean isStillInSight(Scene<V, A> scene, Question<A> question) {
        return shown != null
                && shown.viewer().equals(scene.viewer())
                && !question.words().isEmpty()
                && ((!shown.phase().isEmpty() && shown.phase().equals(scene.phase()))
                        || shown.description().equals(scene.description()));
    }

    private void show(Scene<V, A> scene, Menu menu) {
        boolean isFirst = shown == null;
        shown = new Shown(scene.viewer(), scene.phase(), scene.description());
        if (isFirst && screen.looks().live()) {
            board.showFirst(scene, menu.lines().size(), () -> obeyed(questions.ask("Press Enter to go on.")));
        } else {
            board.show(scene);
        }
        menu.lines().forEach(screen::line);
    }

    private void hint(Scene<V, A> scene) {
        try {
            Coaching.show(scene.hint(), screen);
        } catch (PluginException e) {
            // The fault lies in a position that this game may never come to.
            questions.explain("There is no hint. " + e.getMessage());
        }
    }

    private void rules() {
        List<String> rules = game.explainRules();
        if (rules.isEmpty()) {
            screen.paragraph("This game does not explain its rules. "
                    + game.setup().rules().entry().factory().description());
        }
        for (String paragraph : rules) {
            if (!paragraph.startsWith("- ")) {
                screen.blank();
            }
            screen.paragraph(paragraph);
        }
    }

    private void help(Scene<V, A> scene, Question<A> question) {
        screen.paragraph("Pick an action by its number, its name or the start of its name. You can also type:");
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("  hint", "the chance to win after each action"));
        rows.add(List.of("  rules", "the rules of this game"));
        rows.add(List.of("  board", "the position and the choices again"));
        if (question.canUndo() || !scene.phase().isEmpty()) {
            rows.add(List.of("  undo", "take back your last decision, if nothing has come of it yet"));
        }
        if (question.pass().isPresent() || !scene.phase().isEmpty()) {
            rows.add(List.of("  skip", "pass for the rest of this segment or phase, where you may pass"));
        }
        if (assistance.isOffered()) {
            rows.add(List.of("  guide", "turn the guide on or off: it teaches the game as you play"));
            rows.add(List.of("  orders", "turn standing orders on or off: they answer obvious decisions"));
        }
        rows.add(List.of("  save FILE", "save the game and play on"));
        rows.add(List.of("  help, ?", "this list"));
        rows.add(List.of("  quit, q", "leave the game"));
        Layout.table("ll", rows).forEach(screen::line);
    }
}
