package dev.rollcall.lab.internal.check;

import dev.rollcall.core.Dice;
import dev.rollcall.core.Event;
import dev.rollcall.core.Handful;
import dev.rollcall.core.Names;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.Table;
import dev.rollcall.core.Throw;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.picture.Drawing;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.SeededDice;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Deadline;
import dev.rollcall.lab.shared.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One game of random moves, played twice with the same dice: once at a watched table, and once (the twin) at an
 * unwatched table. Each position is checked against the contract.
 */
final class RandomGameCheck<S, V, A> {
    /** Once a game has read this many values, only some of its positions are examined. */
    private static final long CLOSE_READING = 3_000_000;

    private static final int THEN_EVERY = 25;

    /** Drawing is slow, so only the first few games are drawn. */
    private static final int GAMES_DRAWN = 3;

    private static final int MOST_MOVES_DRAWN = 200;

    /** Thrown when a fault means that the game cannot go on. */
    private static final class Broken extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** A table that records the faces thrown and, if it is watched, puts its events into words. */
    private static final class NotingTable implements Table {
        final List<Integer> faces = new ArrayList<>();
        private final Dice dice;
        private final @Nullable Names names;

        NotingTable(long seed, @Nullable Names names) {
            this.dice = Dice.seeded(seed);
            this.names = names;
        }

        @Override
        public Throw roll(Handful handful) {
            return handful.throwOn(sides -> {
                int face = dice.roll(sides);
                faces.add(face);
                return face;
            });
        }

        @Override
        public void tell(Event event) {
            if (names != null) {
                Objects.requireNonNull(event.words(names), "an event's words were null");
            }
        }

        @Override
        public void tell(int seat, Event event) {
            tell(event);
        }

        @Override
        public boolean isWatched() {
            return names != null;
        }
    }

    private final RuleSet<S, V, A> rules;
    private final Names names;
    private final long gameSeed;
    private final Dice chance;
    private final MoveLog moveLog;
    private final ClauseResults clauseResults;
    private final Deadline deadline;
    private final DeepHash deepHash = new DeepHash();
    private final boolean isDrawn;
    private boolean finished;

    RandomGameCheck(
            RuleSet<S, V, A> rules, int seats, long seed, long number, ClauseResults clauseResults, Deadline deadline) {
        this.rules = rules;
        this.isDrawn = Abilities.has(rules, Drawing.class) && number < GAMES_DRAWN;
        this.names = Names.of(
                IntStream.rangeClosed(1, seats).mapToObj(seat -> "Seat " + seat).toList());
        this.gameSeed = SeededDice.derive(seed, number);
        this.chance = Dice.seeded(gameSeed);
        this.moveLog = new MoveLog(seed, number, seats);
        this.clauseResults = clauseResults;
        this.deadline = deadline;
    }

    long work() {
        return deepHash.valuesRead() + moveLog.moves();
    }

    boolean isFinished() {
        return finished;
    }

    void play(int mostMoves) {
        try {
            int seats = names.all().size();
            S state = ask(Clause.ANSWERS, "start", () -> rules.start(seats, new NotingTable(gameSeed + 1, names)));
            S twin = ask(Clause.ANSWERS, "start", () -> rules.start(seats, new NotingTable(gameSeed + 1, null)));
            while (true) {
                S here = state;
                S other = twin;
                List<A> legal = ask(Clause.ANSWERS, "legalActions", () -> List.copyOf(rules.legalActions(here)));
                if (legal.isEmpty() || deepHash.valuesRead() < CLOSE_READING || moveLog.moves() % THEN_EVERY == 0) {
                    examine(here, other, legal);
                }
                finished = legal.isEmpty();
                if (finished || moveLog.moves() == Match.MOVE_LIMIT) {
                    test(
                            Clause.ENDS,
                            () -> finished
                                    ? Optional.empty()
                                    : Optional.of("A game of random moves was not over after "
                                            + Words.count(moveLog.moves(), "move") + ", in " + Finding.shown(here)));
                }
                if (finished || moveLog.moves() >= mostMoves) {
                    return;
                }
                A action = legal.get(chance.roll(legal.size()) - 1);
                NotingTable table = table(true);
                state = apply(here, action, table);
                twin = apply(other, action, table(false));
                moveLog.add(action, table.faces);
            }
        } catch (Broken e) {
            // The fault has already been recorded.
        }
    }

    private void examine(S state, S twin, List<A> legal) {
        PositionCheck<S, V, A> position = new PositionCheck<>(rules, names, state, legal);
        if (!test(Clause.ANSWERS, position::unanswered)) {
            throw new Broken();
        }
        boolean alike = deepHash.of(state) == deepHash.of(twin);
        boolean repeats = test(Clause.REPEATS, () -> position.differsFromTwin(twin, alike));
        if (!repeats) {
            throw new Broken();
        }
        boolean hasEquals = test(Clause.EQUALS, () -> position.unequal(twin));
        test(Clause.ENCODES, () -> position.unencodable(hasEquals));
        test(Clause.NAMES, position::duplicateNames);
        if (isDrawn && (moveLog.moves() < MOST_MOVES_DRAWN || legal.isEmpty())) {
            test(Clause.DRAWS, position::undrawn);
        }
        if (hasEquals) {
            Abilities.imagining(rules)
                    .ifPresent(imagining -> test(Clause.IMAGINES, () -> position.misimagined(imagining, chance)));
        }
        long before = deepHash.of(state);
        for (A action : legal) {
            S next = apply(state, action, table(true));
            if (!test(
                    Clause.PURE,
                    () -> deepHash.of(state) == before
                            ? Optional.empty()
                            : Optional.of(
                                    "Applying " + Finding.shown(action) + " changed the state that it was given from "
                                            + Finding.shown(twin) + " to " + Finding.shown(state)))) {
                throw new Broken();
            }
            test(Clause.EQUALS, () -> position.confusedWith(next));
        }
    }

    private NotingTable table(boolean watched) {
        return new NotingTable(SeededDice.derive(gameSeed, moveLog.moves() + 1L), watched ? names : null);
    }

    private S apply(S state, A action, NotingTable table) {
        begin("apply");
        try {
            S next = Objects.requireNonNull(rules.apply(state, action, table), "apply gave null");
            clauseResults.held(Clause.APPLIES);
            return next;
        } catch (Throwable thrown) {
            String fault = Finding.thrown(thrown);
            broken(
                    Clause.APPLIES,
                    "Applying " + Finding.shown(action)
                            + (table.faces.isEmpty() ? "" : " with the faces " + table.faces) + " to "
                            + Finding.shown(state) + " failed.\n" + fault);
            throw new Broken();
        }
    }

    private <T> T ask(Clause clause, String method, Supplier<T> call) {
        begin(method);
        try {
            return Objects.requireNonNull(call.get(), method + " gave null");
        } catch (Throwable thrown) {
            broken(clause, method + " failed.\n" + Finding.thrown(thrown));
            throw new Broken();
        }
    }

    /** Whether the clause holds here. {@code fault} gives what is wrong, if anything is. */
    private boolean test(Clause clause, Supplier<Optional<String>> fault) {
        begin("the test that " + clause.claim);
        Optional<String> found;
        try {
            found = fault.get();
        } catch (Throwable thrown) {
            found = Optional.of(Finding.thrown(thrown));
        }
        found.ifPresentOrElse(text -> broken(clause, text), () -> clauseResults.held(clause));
        return found.isEmpty();
    }

    private void begin(String what) {
        deadline.begin(() -> "in " + what + ", in " + moveLog.words());
    }

    private void broken(Clause clause, String fault) {
        clauseResults.broken(clause, moveLog.moves(), () -> fault + "\nShortest found: " + moveLog.words());
    }
}
