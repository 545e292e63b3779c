package dev.rollcall.desktop.internal.play;

import dev.rollcall.core.Event;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.Abilities;
import dev.rollcall.core.internal.Faults;
import dev.rollcall.core.internal.Interruption;
import dev.rollcall.core.internal.game.Setup;
import dev.rollcall.core.internal.play.Keeper;
import dev.rollcall.core.internal.play.Line;
import dev.rollcall.core.internal.play.Narration;
import dev.rollcall.core.internal.play.Sitting;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.match.Move;
import dev.rollcall.core.match.Trace;
import dev.rollcall.lab.internal.coach.Coach;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Plays one sitting on a thread of its own, so that the window never waits for a player or for the rules. */
public final class Play<S, V, A> implements Sitting.Audience<S, A> {
    private static final ThreadLocal<Play<?, ?, ?>> ON_THIS_THREAD = new ThreadLocal<>();

    private final Sitting<S, V, A> sitting;
    private final Match<S, V, A> match;
    private final Screen<V, A> screen;
    private final Relay relay;
    private final Coach coach;
    private final Supplier<Pace> pace;
    private final Viewpoint<S, V, A> viewpoint;
    private final boolean needsCurtain;
    private final Thread thread = new Thread(this::run, "game");

    public Play(Sitting<S, V, A> sitting, Screen<V, A> screen, Relay relay, Supplier<Pace> pace, Coach coach) {
        this.coach = coach;
        this.sitting = sitting;
        this.match = sitting.match();
        this.screen = screen;
        this.relay = relay;
        this.pace = pace;
        this.viewpoint = new Viewpoint<>(sitting);
        this.needsCurtain = sitting.setup().humanSeats().size() > 1
                && !Abilities.hidesNothing(match.lineup().rules());
        thread.setDaemon(true);
    }

    /** The game that this thread is playing, which is the one that a human player is asking about. */
    static Play<?, ?, ?> onThisThread() {
        return Objects.requireNonNull(ON_THIS_THREAD.get(), "a person can be asked only by the playing thread");
    }

    public void start() {
        thread.start();
    }

    /** Ends the game's thread, wherever it is waiting. The screen hears no more of it. */
    public void stop() {
        thread.interrupt();
    }

    /** Gives a stopped game a moment to let go of its autosave. */
    public void awaitStop() throws InterruptedException {
        thread.join(1000);
    }

    public Setup setup() {
        return sitting.setup();
    }

    public Keeper keeper() {
        return sitting.keeper();
    }

    public boolean isOver() {
        synchronized (match) {
            return match.isOver();
        }
    }

    public List<String> rules() {
        return sitting.presenting().explainRules();
    }

    private void run() {
        ON_THIS_THREAD.set(this);
        try (sitting) {
            try {
                playThrough();
            } catch (Interruption stopped) {
                throw stopped;
            } catch (Throwable thrown) {
                String account = Faults.blame("The game", "at move " + (match.moves() + 1), thrown)
                                .getMessage()
                        + kept();
                relay.run(() -> screen.fail(account));
            }
        } catch (Interruption stopped) {
            // Whoever stopped the game has already dealt with saving it.
        }
    }

    private void playThrough() {
        if (!needsCurtain || match.isOver()) {
            viewpoint.lookFrom(sitting.setup().humanSeats().stream().findFirst().orElse(0));
            show();
        }
        sitting.play(this);
        if (viewpoint.seat() == Trace.NOBODY) {
            viewpoint.lookFrom(0);
            show();
        }
        Ending ending = new Ending(
                Narration.verdict(match),
                match.lineup().names(),
                match.result(),
                viewpoint.summary(),
                viewpoint.seat(),
                () -> coach.review(setup(), match));
        relay.run(() -> screen.end(ending));
    }

    private String kept() {
        try {
            return match.moves() == 0 || match.isOver()
                    ? ""
                    : "\n\nThe game so far is kept in " + keeper().keep() + ".";
        } catch (RollcallException e) {
            return "\n\nThe game could not be kept: " + e.getMessage();
        }
    }

    private Scene<V> show() {
        Scene<V> scene = viewpoint.scene();
        relay.run(() -> screen.show(scene));
        return scene;
    }

    @Override
    public void moved(Move<S, A> move) {
        if (viewpoint.seat() == Trace.NOBODY) {
            return;
        }
        List<Line> news = show().news();
        if (!sitting.setup().humanSeats().isEmpty()) {
            news.stream()
                    .filter(line -> line.tone() == Event.Tone.REPORT)
                    .forEach(report -> relay.run(() -> screen.report(report)));
        }
        if (move.seat() == viewpoint.seat() && isPersonsLoneStep()) {
            ask();
        } else if (!viewerDecidesNext()) {
            linger(pace.get().millisFor(news));
        }
    }

    private boolean isPersonsLoneStep() {
        return match.legalActions().size() == 1
                && match.seatToMove() == viewpoint.seat()
                && setup().humanSeats().contains(viewpoint.seat())
                && relay.<Boolean>await(answer -> answer.complete(screen.wantsLoneStep()));
    }

    private boolean viewerDecidesNext() {
        return match.legalActions().size() > 1
                && (needsCurtain
                        ? match.seatToMove() == viewpoint.seat()
                        : sitting.setup().humanSeats().contains(match.seatToMove()));
    }

    private static void linger(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Interruption();
        }
    }

    @Override
    public void warn(String message) {
        relay.run(() -> screen.warn(message));
    }

    /** Asks the person whose move it is, and gives the position of their choice among the legal actions. */
    int ask() {
        int seat = match.seatToMove();
        if (needsCurtain && seat != viewpoint.seat()) {
            relay.<Boolean>await(
                    ready -> screen.handOver(sitting.setup().names().name(seat), () -> ready.complete(true)));
        }
        viewpoint.lookFrom(seat);
        show();
        List<String> words = viewpoint.question();
        List<Choice<A>> choices = viewpoint.choices();
        Question.Extras<A> extras = new Question.Extras<>(
                viewpoint.usualAction(), sitting.pass(), sitting.canUndo(), () -> coach.hint(setup(), match));
        Question.Reply<A> reply = relay.await(answer -> screen.ask(new Question<>(words, choices, extras, answer)));
        if (reply instanceof Question.Reply.Take<A> take) {
            return match.legalActions().indexOf(take.action());
        }
        if (reply instanceof Question.Reply.Undo) {
            throw new Sitting.Undo();
        }
        sitting.skipPhase();
        return match.legalActions().indexOf(extras.pass().orElseThrow());
    }
}
