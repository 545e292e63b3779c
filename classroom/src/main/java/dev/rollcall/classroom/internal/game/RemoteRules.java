package dev.rollcall.classroom.internal.game;

import dev.rollcall.core.Dice;
import dev.rollcall.core.Die;
import dev.rollcall.core.Event;
import dev.rollcall.core.Handful;
import dev.rollcall.core.Imagining;
import dev.rollcall.core.Names;
import dev.rollcall.core.Result;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.Table;
import dev.rollcall.core.Throw;
import dev.rollcall.core.shared.Faults;
import dev.rollcall.core.shared.Words;
import dev.rollcall.core.steps.UnmetExpectation;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.MessageReader;
import dev.rollcall.sandbox.shared.MessageWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A rule set that is in a child JVM. A state here is the child's number for the real one, with all that a match asks
 * about it. An action is its name. The dice and the events use the table of the match in this JVM.
 */
class RemoteRules
        implements RuleSet<RemoteRules.Position, RemoteRules.View, String>,
                Imagining<RemoteRules.Position, RemoteRules.View> {
    static final int MOST_ACTIONS = 10_000;

    private static final int MOST_THROWS_IN_A_MOVE = 100_000;

    /** A match keeps its history in this JVM, so there is a limit on the characters and faces of one game. */
    private static final int MOST_KEPT = 20_000_000;

    /** Each action, event and throw counts as this many characters more. */
    private static final int COST_OF_AN_ITEM = 40;

    record Position(int handle, List<String> legal, int seat, Result result) {}

    record View(Position position, int seat) {}

    private record Told(String text, Event.Tone tone) implements Event {
        @Override
        public String words(Names names) {
            return text;
        }
    }

    /** One reply about a move: what to do at the table, and then either a throw or the new position. */
    private record Report(
            List<Consumer<Table>> told, Optional<Function<Table, Throw>> throwing, Optional<Position> position) {}

    final GameChild child;
    private final int handle;
    private final int seats;
    private final boolean hidesNothing;
    private long kept;

    RemoteRules(GameChild child, int handle, int seats, boolean hidesNothing) {
        this.child = child;
        this.handle = handle;
        this.seats = seats;
        this.hidesNothing = hidesNothing;
    }

    /** The start of a request about this game. */
    final MessageWriter request(Errand errand) {
        return errand.request().number(handle);
    }

    @Override
    public Position start(int count, Table table) {
        return move(request(Errand.START), table);
    }

    @Override
    public Position apply(Position state, String action, Table table) {
        return move(
                request(Errand.APPLY)
                        .number(state.handle())
                        .number(state.legal().indexOf(action)),
                table);
    }

    private Position move(MessageWriter first, Table table) {
        MessageWriter request = first;
        for (int thrown = 0; thrown <= MOST_THROWS_IN_A_MOVE; thrown++) {
            Report report = child.askInPlay(request, this::report);
            report.told().forEach(event -> event.accept(table));
            if (report.position().isPresent()) {
                return report.position().get();
            }
            request = GameMessages.write(
                    report.throwing().orElseThrow().apply(table).faces(), request(Errand.FACES));
        }
        throw child.end(new Forfeit(
                Forfeit.Cause.TIME,
                "it threw dice more than " + Words.count(MOST_THROWS_IN_A_MOVE, "time") + " in one move",
                "Look for a loop that never ends."));
    }

    private Report report(MessageReader reply) {
        List<Consumer<Table>> told = new ArrayList<>();
        while (true) {
            PendingMove.Next next = reply.choice(PendingMove.Next.class);
            keep(0);
            switch (next) {
                case EVENT -> {
                    int seat = GameMessages.integer(reply);
                    Event.Tone tone = reply.choice(Event.Tone.class);
                    Told event = new Told(GameMessages.text(reply, GameMessages.LONGEST_TEXT), tone);
                    keep(event.text().length());
                    told.add(table -> table.tell(seat, event));
                }
                case REVEAL -> told.add(Table::reveal);
                case THROW, UNSEEN_THROW -> {
                    Handful handful = Handful.of(1 + reply.below(Handful.MAX_DICE), 1 + reply.below(Die.MAX_SIDES));
                    keep(handful.count() * Integer.BYTES);
                    return new Report(
                            told,
                            Optional.of(table ->
                                    next == PendingMove.Next.THROW ? table.roll(handful) : table.rollUnseen(handful)),
                            Optional.empty());
                }
                case POSITION -> {
                    return new Report(told, Optional.empty(), Optional.of(position(reply)));
                }
            }
        }
    }

    private Position position(MessageReader reply) {
        int number = GameMessages.integer(reply);
        List<String> legal = IntStream.range(0, reply.below(MOST_ACTIONS + 1))
                .mapToObj(i -> GameMessages.text(reply, GameMessages.LONGEST_NAME))
                .toList();
        legal.forEach(action -> keep(action.length()));
        int seat = GameMessages.integer(reply);
        if (seat < 0 || seat >= seats) {
            throw new UnmetExpectation("In your game, " + Faults.noSuchSeat(seat, seats));
        }
        int count = reply.count();
        if (count != seats) {
            throw new UnmetExpectation("In your game, result gives " + Words.count(count, "score") + ", but there "
                    + (seats == 1 ? "is " : "are ") + Words.count(seats, "seat") + ". Give one score for each seat.");
        }
        List<Integer> scores = IntStream.range(0, seats)
                .mapToObj(i -> GameMessages.integer(reply))
                .toList();
        List<Integer> winners = IntStream.range(0, reply.count())
                .map(i -> reply.below(seats))
                .distinct()
                .boxed()
                .toList();
        keep(seats * Integer.BYTES);
        return new Position(number, legal, seat, Result.of(scores, winners));
    }

    private void keep(int characters) {
        kept += COST_OF_AN_ITEM + characters;
        if (kept > MOST_KEPT) {
            throw new UnmetExpectation("The record of your game has more than " + Words.count(MOST_KEPT, "character")
                    + ", which is the limit. Check that the game can end.");
        }
    }

    @Override
    public int seatToMove(Position state) {
        return state.seat();
    }

    @Override
    public List<String> legalActions(Position state) {
        return state.legal();
    }

    @Override
    public View view(Position state, int seat) {
        return new View(state, seat);
    }

    @Override
    public Result result(Position state) {
        return state.result();
    }

    @Override
    public Position imagine(View view, Dice dice) {
        return view.position();
    }

    @Override
    public boolean hidesNothing() {
        return hidesNothing;
    }
}
