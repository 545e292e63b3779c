package dev.rollcall.desktop.internal.window;

import dev.rollcall.core.internal.game.Setup;
import dev.rollcall.core.internal.play.Line;
import dev.rollcall.core.internal.play.Sitting;
import dev.rollcall.desktop.internal.board.Aids;
import dev.rollcall.desktop.internal.board.Board;
import dev.rollcall.desktop.internal.look.Account;
import dev.rollcall.desktop.internal.look.Controls;
import dev.rollcall.desktop.internal.look.Sheet;
import dev.rollcall.desktop.internal.play.Ending;
import dev.rollcall.desktop.internal.play.Question;
import dev.rollcall.desktop.internal.play.Scene;
import dev.rollcall.desktop.internal.play.Screen;
import java.awt.GridBagLayout;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.KeyStroke;

/** One game's place in the window: its board, or the curtain that hides the board between two people. */
final class GameScreen<V, A> implements Screen<V, A> {
    private final GameWindow window;
    private final Flows flows;
    private final Setup setup;
    private final Aids aids;
    private final Board<V, A> board;
    private boolean curtained = true;

    GameScreen(GameWindow window, Flows flows, Sitting<?, V, A> sitting, Aids aids) {
        this.window = window;
        this.flows = flows;
        this.setup = sitting.setup();
        this.aids = aids;
        this.board = Boards.of(sitting, aids);
    }

    @Override
    public void show(Scene<V> scene) {
        board.show(scene);
        if (curtained) {
            curtained = false;
            window.display(board.component());
        }
    }

    @Override
    public void ask(Question<A> question) {
        question.whenAnswered(() -> {
            aids.rest();
            board.rest();
        });
        aids.offer(question);
        board.ask(question);
    }

    @Override
    public boolean wantsLoneStep() {
        return board.wantsLoneStep();
    }

    @Override
    public void handOver(String name, Runnable ready) {
        curtained = true;
        JButton reveal = Controls.style(Controls.button("Show my view", ready), "roll");
        JPanel curtain = Controls.panel(new GridBagLayout());
        curtain.add(Controls.card(Controls.padded(
                Controls.column(
                        14,
                        Sheet.heading("Over to " + name),
                        Controls.prose(
                                "This game has secrets. Everybody else looks away now.", "muted", Sheet.TEXT_WIDTH),
                        reveal),
                14,
                14)));
        window.display(curtain);
        Controls.onKey(reveal, KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, 0), () -> reveal.doClick(0));
        reveal.requestFocusInWindow();
    }

    @Override
    public void report(Line report) {
        List<String> lines = report.text().strip().lines().toList();
        if (!lines.isEmpty()) {
            board.pauseForReport();
            Sheet sheet = new Sheet(window.frame(), lines.get(0));
            sheet.closingButton("Continue", () -> {});
            sheet.show(Controls.column(
                    10,
                    Sheet.heading(lines.get(0), board.emblem()),
                    Controls.card(Account.of(lines.subList(1, lines.size()), Sheet.TEXT_WIDTH + 50))));
        }
    }

    @Override
    public void warn(String message) {
        window.status().say(message);
    }

    @Override
    public void end(Ending ending) {
        window.status()
                .say(ending.verdict().orElse("The game is over.")
                        + " For another game, choose New from the Game menu.");
        EndDialog.show(window.frame(), setup, ending, board, flows);
    }

    @Override
    public void fail(String message) {
        window.status().say("This game has stopped. Choose New or Open from the Game menu.");
        Sheet.tell(window.frame(), "The game cannot go on", message);
    }
}
