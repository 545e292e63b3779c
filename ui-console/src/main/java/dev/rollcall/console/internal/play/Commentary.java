package dev.rollcall.console.internal.play;

import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.internal.terminal.Span;
import dev.rollcall.core.Event;
import dev.rollcall.core.internal.Abilities;
import dev.rollcall.core.internal.play.Line;
import dev.rollcall.core.internal.play.Narration;
import dev.rollcall.core.internal.play.Sitting;
import dev.rollcall.core.match.Move;
import dev.rollcall.core.match.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Tells the game as it goes, from the seat of whoever is at the keyboard. When several people share a game with
 * secrets, each is told what they missed once the keyboard is theirs.
 */
final class Commentary<S, V, A> implements Sitting.Audience<S, A> {
    private final Sitting<S, V, A> sitting;
    private final Questions questions;
    private final Screen screen;
    private final Board<V, A> board;
    private final Screen warnings;
    private final int pace;
    private final List<Integer> humans;
    private final boolean open;
    private final Map<Integer, List<Line>> missed = new HashMap<>();
    private int atKeyboard;
    private int lastMover = Trace.NOBODY;

    Commentary(Sitting<S, V, A> sitting, Questions questions, Board<V, A> board, Screen warnings, int pace) {
        this.sitting = sitting;
        this.questions = questions;
        this.screen = questions.screen();
        this.board = board;
        this.warnings = warnings;
        this.pace = screen.looks().live() && sitting.setup().seats().size() > 1 ? pace : 0;
        this.humans = sitting.setup().humanSeats();
        this.open = Abilities.hidesNothing(sitting.setup().ruleSet());
        boolean secrets = humans.size() > 1 && !open;
        this.atKeyboard = humans.isEmpty() || secrets ? Trace.NOBODY : humans.get(0);
        if (secrets) {
            humans.forEach(seat -> missed.put(seat, new ArrayList<>()));
        }
    }

    void setUp() {
        tell(seat -> Narration.ofSetUp(sitting.match(), seat), false);
    }

    @Override
    public void moved(Move<S, A> move) {
        if (open && move.seat() != lastMover) {
            screen.blank();
        }
        boolean unprompted = !move.wasChosen() || !humans.contains(move.seat());
        tell(seat -> Narration.of(sitting.match().lineup(), move, seat), unprompted && lastMover != Trace.NOBODY);
        lastMover = move.seat();
        if (humans.isEmpty()
                && open
                && screen.looks().live()
                && !sitting.match().isOver()
                && sitting.match().seatToMove() != move.seat()) {
            board.showStandings(sitting.match().view(0));
        }
    }

    @Override
    public void warn(String message) {
        warnings.paragraph(message, Span.Colour.YELLOW);
    }

    /** Gives the keyboard to a seat that is about to be asked. */
    void handTo(int seat) {
        List<Line> unseen = missed.get(seat);
        if (unseen != null && seat != atKeyboard) {
            if (screen.looks().live()) {
                questions.ask("Pass the keyboard to " + sitting.setup().names().name(seat) + ", and press Enter.");
            }
            screen.clear();
            unseen.forEach(this::show);
            unseen.clear();
        }
        atKeyboard = seat;
    }

    private void tell(IntFunction<List<Line>> linesFor, boolean paced) {
        missed.forEach((seat, unseen) -> {
            if (seat != atKeyboard) {
                unseen.addAll(linesFor.apply(seat));
            }
        });
        for (Line line : linesFor.apply(atKeyboard)) {
            if (paced) {
                // A game with secrets has many more lines to a turn than a race of dice.
                pause(open || line.dice().isPresent() ? pace : pace / 5);
            }
            show(line);
        }
    }

    private void show(Line line) {
        Span.Colour colour = switch (line.tone()) {
            case PLAIN -> Span.Colour.PLAIN;
            case GAIN -> Span.Colour.GREEN;
            case LOSS -> Span.Colour.RED;
            case HEADING -> Span.Colour.HEADING;
            case REPORT -> Span.Colour.CYAN;
        };
        if (line.tone() == Event.Tone.HEADING || line.tone() == Event.Tone.REPORT) {
            screen.blank();
        }
        if (line.dice().isPresent() && screen.looks().live()) {
            DiceFaces.draw(screen, line.dice().get(), colour.of(line.text()));
        } else if (screen.looks().live()) {
            screen.paragraph(line.text(), colour);
        } else {
            screen.line(line.text());
        }
    }

    private static void pause(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
