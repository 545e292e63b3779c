package dev.rollcall.lab.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollcall.core.Dice;
import dev.rollcall.core.Imagining;
import dev.rollcall.core.Result;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.Table;
import dev.rollcall.core.picture.Drawing;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.core.picture.Situation;
import dev.rollcall.lab.Contract;
import dev.rollcall.lab.shared.CheckReport;
import dev.rollcall.lab.shared.CheckTerms;
import dev.rollcall.lab.shared.Finding;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each rule set here is the sound one, broken in just one way. */
class RulesCheckTest {
    record State(List<Integer> scores, int seat) {}

    static class Sound implements RuleSet<State, Object, Object>, Imagining<State, Object> {
        @Override
        public State start(int seats, Table table) {
            return new State(new ArrayList<>(List.of(0, 0)), 0);
        }

        @Override
        public int seatToMove(State state) {
            return state.seat();
        }

        @Override
        public List<Object> legalActions(State state) {
            return Collections.max(state.scores()) >= 20 ? List.of() : actions();
        }

        List<Object> actions() {
            return List.of("low", "high");
        }

        @Override
        public State apply(State state, Object action, Table table) {
            List<Integer> scores = new ArrayList<>(state.scores());
            scores.set(state.seat(), scores.get(state.seat()) + points(action, table));
            return new State(scores, 1 - state.seat());
        }

        int points(Object action, Table table) {
            return table.roll(1, action.equals("low") ? 4 : 6).sum();
        }

        @Override
        public Object view(State state, int seat) {
            return state;
        }

        @Override
        public State imagine(Object view, Dice dice) {
            return (State) view;
        }

        @Override
        public Result result(State state) {
            return Result.highestWins(state.scores());
        }
    }

    static class Endless extends Sound {
        @Override
        int points(Object action, Table table) {
            return 0;
        }
    }

    static class Mutating extends Sound {
        @Override
        public State apply(State state, Object action, Table table) {
            state.scores().set(state.seat(), state.scores().get(state.seat()) + points(action, table));
            return new State(state.scores(), 1 - state.seat());
        }
    }

    static class WithoutEquals implements RuleSet<int[], Integer, String> {
        @Override
        public int[] start(int seats, Table table) {
            return new int[] {0};
        }

        @Override
        public int seatToMove(int[] state) {
            return 0;
        }

        @Override
        public List<String> legalActions(int[] state) {
            return state[0] < 3 ? List.of("on") : List.of();
        }

        @Override
        public int[] apply(int[] state, String action, Table table) {
            return new int[] {state[0] + 1};
        }

        @Override
        public Integer view(int[] state, int seat) {
            return state[0];
        }

        @Override
        public Result result(int[] state) {
            return Result.noWinner(List.of(state[0]));
        }
    }

    static class Unencodable extends Sound {
        @Override
        List<Object> actions() {
            return List.of("low", Duration.ZERO);
        }
    }

    static class OwnChance extends Sound {
        private final Dice own = Dice.seeded(1);

        @Override
        int points(Object action, Table table) {
            return own.roll(6);
        }
    }

    static class PlaysToTheGallery extends Sound {
        @Override
        int points(Object action, Table table) {
            return super.points(action, table) + (table.isWatched() ? 1 : 0);
        }
    }

    static class Inapplicable extends Sound {
        @Override
        public State apply(State state, Object action, Table table) {
            if (action.equals("high") && state.scores().get(state.seat()) == 6) {
                throw new IllegalStateException("too high");
            }
            return super.apply(state, action, table);
        }
    }

    static class Namesakes extends Sound {
        @Override
        List<Object> actions() {
            return List.of(1, "1");
        }
    }

    static class Forgetful extends Sound {
        @Override
        public State imagine(Object view, Dice dice) {
            return new State(((State) view).scores(), 0);
        }
    }

    static class NoSuchSeat extends Sound {
        @Override
        public int seatToMove(State state) {
            return state.seat() + 1;
        }
    }

    static class DrawsTheState extends WithoutEquals implements Drawing<int[], String> {
        @Override
        public Picture draw(int[] state, Situation<String> now) {
            return Picture.of(10, 10, sketch -> {});
        }
    }

    static class Stuck extends Sound {
        @Override
        int points(Object action, Table table) {
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
            return 1;
        }
    }

    static final CheckTerms TERMS = new CheckTerms(Optional.empty(), Optional.empty(), List.of(), 7);

    static List<Finding> failures(List<CheckReport> reports) {
        return reports.stream()
                .flatMap(report -> report.findings().stream())
                .filter(finding -> finding.outcome() == Finding.Outcome.FAILED)
                .toList();
    }

    static Stream<Arguments> broken() {
        return Stream.of(
                Arguments.of(Endless.class, Clause.ENDS, "not over after 100,000 moves"),
                Arguments.of(
                        Mutating.class,
                        Clause.PURE,
                        "changed the state that it was given from State[scores=[0, 0], seat=0]"),
                Arguments.of(WithoutEquals.class, Clause.EQUALS, "same contents are not equal"),
                Arguments.of(Unencodable.class, Clause.ENCODES, "java.time.Duration"),
                Arguments.of(OwnChance.class, Clause.REPEATS, "after 1 move:"),
                Arguments.of(PlaysToTheGallery.class, Clause.REPEATS, "after 1 move:"),
                Arguments.of(Inapplicable.class, Clause.APPLIES, "after 2 moves: high (throwing 6), "),
                Arguments.of(Namesakes.class, Clause.NAMES, "both named '1'"),
                Arguments.of(Forgetful.class, Clause.IMAGINES, "after 1 move:"),
                Arguments.of(NoSuchSeat.class, Clause.ANSWERS, "seatToMove gives 2"));
    }

    @ParameterizedTest
    @MethodSource("broken")
    void eachFaultFailsItsOwnClauseAlone(Class<?> rules, Clause clause, String words) {
        List<Finding> failures = failures(ClassCheck.of(rules, TERMS));

        assertThat(failures).extracting(Finding::claim).containsExactly(clause.claim);
        assertThat(failures.get(0).detail()).contains(words, "of seed 7");
    }

    @Test
    void aDrawingForTheWrongTypeIsToldTheRightOne() {
        assertThat(failures(ClassCheck.of(DrawsTheState.class, TERMS)))
                .anyMatch(finding -> finding.detail().contains("Write Integer in place of int[]"));
    }

    @Test
    void soundRulesPassEveryClause() {
        assertThat(ClassCheck.of(Sound.class, TERMS).get(0).findings())
                .hasSize(EnumSet.complementOf(EnumSet.of(Clause.DRAWS)).size())
                .allMatch(finding -> finding.outcome() == Finding.Outcome.PASSED);
    }

    @Test
    void aMethodThatNeverReturnsIsNamed() {
        assertThat(failures(ClassCheck.of(Stuck.class, TERMS, Duration.ofSeconds(2))))
                .singleElement()
                .extracting(Finding::detail)
                .asString()
                .contains("no answer in 2 seconds in apply, in game 1 of seed 7");
    }

    @Test
    void aUnitTestGetsTheReportAsAnAssertionError() {
        Contract.check(Sound.class);

        assertThatThrownBy(() -> Contract.check(Inapplicable.class))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("FAIL  every legal action can be applied", "too high", "seed 1");
    }
}
