package dev.rollcall.desktop.internal.board;

import dev.rollcall.core.RollcallException;
import dev.rollcall.desktop.internal.look.Controls;
import dev.rollcall.desktop.internal.play.BackgroundTask;
import dev.rollcall.desktop.internal.play.PendingQuestion;
import dev.rollcall.lab.shared.Coach.Hint;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** Hint, Undo and Skip, which work alike on every board and in the Play menu. */
public final class HelpActions {
    private final Action hint = action("Hint", KeyStroke.getKeyStroke(KeyEvent.VK_F2, 0), this::advise);
    private final Action undo = action("Undo", Controls.shortcut(KeyEvent.VK_Z), PendingQuestion::undo);
    private final Action skip = action("Skip", KeyStroke.getKeyStroke(KeyEvent.VK_F4, 0), PendingQuestion::skip);
    private final Advice advice = new Advice();
    private final GuideStrip guide = new GuideStrip();
    private Predicate<Hint> showOnChoices = any -> false;
    private @Nullable PendingQuestion<?> question;
    private @Nullable Future<?> thinking;

    public HelpActions() {
        rest();
    }

    private Action action(String name, KeyStroke key, Consumer<PendingQuestion<?>> use) {
        Action action = new AbstractAction(name) {
            @Override
            public void actionPerformed(ActionEvent event) {
                Optional.ofNullable(question).ifPresent(use);
            }
        };
        action.putValue(Action.ACCELERATOR_KEY, key);
        action.putValue(Action.MNEMONIC_KEY, (int) name.charAt(0));
        return action;
    }

    public List<Action> actions() {
        return List.of(hint, undo, skip);
    }

    JButton hintButton() {
        return button(hint, "The chance to win after each choice (F2)");
    }

    JButton undoButton() {
        return button(undo, "Take back your last decision (Ctrl-Z)");
    }

    JButton skipButton() {
        return Controls.style(button(skip, "Pass the rest of this segment or phase (F4)"), "red");
    }

    private static JButton button(Action action, String tip) {
        JButton button = new JButton(action);
        button.setToolTipText(tip);
        button.setRequestFocusEnabled(false);
        return button;
    }

    /** Where the hint appears. */
    JComponent advice() {
        return advice;
    }

    public GuideStrip guide() {
        return guide;
    }

    /** {@code onChoices} writes a hint on the choices, and says whether it could. Otherwise they are listed again with their figures. */
    public void offer(PendingQuestion<?> asked, Predicate<Hint> onChoices) {
        question = asked;
        showOnChoices = onChoices;
        guide.teach(asked);
        hint.setEnabled(true);
        undo.setEnabled(asked.canUndo());
        skip.setEnabled(asked.pass().isPresent());
    }

    public void rest() {
        question = null;
        guide.rest();
        actions().forEach(action -> action.setEnabled(false));
        if (thinking != null) {
            thinking.cancel(true);
            thinking = null;
        }
        say("");
    }

    @SuppressWarnings("ReferenceEquality")
    private void advise(PendingQuestion<?> asked) {
        hint.setEnabled(false);
        say("Thinking…");
        thinking = BackgroundTask.start(asked::hint, done -> {
            if (done == thinking) {
                try {
                    show(done.outcome());
                } catch (RollcallException e) {
                    say(e.getMessage());
                }
            }
        });
    }

    private void show(Hint found) {
        // A choice has room for one figure, and an equilibrium gives two.
        boolean hasOneFigure =
                found.options().stream().allMatch(option -> option.played().isEmpty());
        if (hasOneFigure && showOnChoices.test(found)) {
            say(found.heading().replaceFirst(":$", "."));
        } else {
            advice.show(found.heading(), found.rows());
        }
    }

    private void say(String text) {
        advice.show(text, List.of());
    }
}
