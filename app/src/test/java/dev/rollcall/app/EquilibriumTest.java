package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.rollcall.classic.KuhnPoker;
import dev.rollcall.classic.LeducPoker;
import dev.rollcall.classic.LiarsDice;
import dev.rollcall.classic.Matrix;
import dev.rollcall.core.Aim;
import dev.rollcall.core.Handful;
import dev.rollcall.core.Progress;
import dev.rollcall.core.Result;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.SimultaneousRuleSet;
import dev.rollcall.core.Table;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.shared.HiddenGames;
import dev.rollcall.lab.shared.HiddenGames.Limits;
import dev.rollcall.lab.shared.HiddenGames.ViewOdds;
import dev.rollcall.lab.shared.StrategyProfile;
import dev.rollcall.lab.shared.StrategyProfile.Decision;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Holds the solver for hidden information to figures from a linear program, and to what it must refuse. */
class EquilibriumTest {
    private static final KuhnPoker KUHN = new KuhnPoker(new KuhnPoker.Settings(3, 1));
    private static final LeducPoker LEDUC = new LeducPoker(new LeducPoker.Settings(3));

    private final HiddenGames games = new HiddenGames(Progress.NONE);

    /**
     * A coin is hidden. Seat 0 then says a number twice, and gains 1 each time that it names the coin.
     *
     * @param sees what seat 0 sees of the state, which is the coin and then the numbers said
     * @param offered the actions, given the coin
     */
    private record Guessing(Function<List<Integer>, Object> sees, IntFunction<List<Integer>> offered)
            implements RuleSet<List<Integer>, Object, Integer> {
        @Override
        public Aim aim() {
            return Aim.SCORE;
        }

        @Override
        public List<Integer> start(int seats, Table table) {
            return List.of(seats, table.rollUnseen(Handful.of(1, 3)).sum() == 1 ? 1 : 2);
        }

        @Override
        public int seatToMove(List<Integer> state) {
            return 0;
        }

        @Override
        public List<Integer> legalActions(List<Integer> state) {
            return state.size() == 4 ? List.of() : offered.apply(state.get(1));
        }

        @Override
        public List<Integer> apply(List<Integer> state, Integer action, Table table) {
            return Stream.concat(state.stream(), Stream.of(action)).toList();
        }

        @Override
        public Object view(List<Integer> state, int seat) {
            return sees.apply(state.subList(1, state.size()));
        }

        @Override
        public Result result(List<Integer> state) {
            int right = Collections.frequency(state.subList(2, state.size()), state.get(1));
            return Result.highestWins(List.of(right, 2 - right, 0).subList(0, state.get(0)));
        }
    }

    private static final Guessing REMEMBERING = new Guessing(all -> all.subList(1, all.size()), coin -> List.of(1, 2));
    private static final Guessing FORGETTING = new Guessing(List::size, coin -> List.of(1, 2));

    private static Matrix matrix(int rounds, int... rows) {
        List<List<Integer>> cells =
                IntStream.of(rows).mapToObj(gain -> List.of(gain, -gain)).toList();
        return new Matrix(
                new Matrix.Settings(List.of("a", "b"), List.of(cells.subList(0, 2), cells.subList(2, 4)), rounds));
    }

    private static <V, A> ViewOdds<V, A> random() {
        return (view, legal) ->
                legal.stream().mapToDouble(any -> 1.0 / legal.size()).toArray();
    }

    private <V, A> StrategyProfile<V, A> proves(RuleSet<?, V, A> rules, Aim aim, double width, double value) {
        StrategyProfile<V, A> found = games.equilibrium(rules, 2, aim, new Limits(width, 2_000_000));
        assertThat(found.isExact()).isFalse();
        assertThat(value).isBetween(found.low(0), found.high(0));
        assertThat(found.worth(0)).isBetween(found.low(0), found.high(0));
        assertThat(found.worth(1)).isBetween(found.low(1), found.high(1));
        assertThat(found.high(0) - found.low(0)).isLessThanOrEqualTo(width);
        return found;
    }

    private <V, A> double reply(RuleSet<?, V, A> rules, int seat, ViewOdds<V, A> opponent) {
        return games.against(rules, 2, rules.aim(), Map.of(1 - seat, opponent), Limits.USUAL)
                .worth(seat);
    }

    @Test
    void kuhnPokerCostsTheFirstSeatAnEighteenth() {
        proves(KUHN, Aim.SCORE, 1e-4, -1 / 18.0);
        proves(KUHN, Aim.SCORE, 1e-9, -1 / 18.0);
        // A seat that wants only to win never folds, so the higher card decides.
        proves(KUHN, Aim.WIN, 1e-4, 0.5);
    }

    @Test
    void leducPokerHasItsPublishedValue() {
        assertThat(proves(LEDUC, Aim.SCORE, 1e-4, -0.0856064241).views()).isEqualTo(288);
        proves(LEDUC, Aim.SCORE, 1e-6, -0.0856064241);
    }

    @Tag("slow")
    @Test
    void liarsDiceHasItsValueWithAndWithoutAWildFace() {
        LiarsDice wild = new LiarsDice(new LiarsDice.Settings(1, 6, true));
        // Half of the game's 24,576 views come after the highest bid, where calling is the only action.
        assertThat(proves(wild, Aim.WIN, 1e-4, 251 / 516.0).views()).isEqualTo(24_576 / 2);
        proves(wild, Aim.SCORE, 1e-3, -7 / 258.0);
        proves(new LiarsDice(new LiarsDice.Settings(1, 6, false)), Aim.WIN, 1e-4, 4 / 9.0);
    }

    @Test
    void aZeroSumMatrixIsSolvedAtAnyScale() {
        Decision<?, String> first = proves(matrix(1, 2, -3, -3, 4), Aim.SCORE, 1e-4, -1 / 12.0)
                .decisions(0)
                .findFirst()
                .orElseThrow();
        assertThat(first.options().get(0).chance()).isCloseTo(7 / 12.0, within(1e-4));
        proves(matrix(3, 2, -3, -3, 4), Aim.SCORE, 1e-4, -3 / 12.0);
        proves(matrix(1, 200_000, -300_000, -300_000, 400_000), Aim.SCORE, 1e-4, -100_000 / 12.0);
    }

    @Test
    void anActionThatTheEquilibriumNeedsIsKeptHoweverRareItIs() {
        StrategyProfile<?, String> found = proves(matrix(1, 5000, 0, 0, 1), Aim.SCORE, 1e-4, 5000 / 5001.0);
        assertThat(found.decisions(0).toList().get(0).options().get(0).chance()).isCloseTo(1 / 5001.0, within(1e-4));
    }

    @Test
    void scoresThatAddUpToAConstantAreBalanced() {
        assertThat(proves(REMEMBERING, Aim.SCORE, 1e-4, 4 / 3.0).worth(1)).isCloseTo(2 / 3.0, within(1e-4));
    }

    @Test
    void theBestResponseToRandomPlayIsExact() {
        assertThat(reply(KUHN, 0, random())).isCloseTo(1 / 2.0, within(1e-12));
        assertThat(reply(KUHN, 1, random())).isCloseTo(5 / 12.0, within(1e-12));
        assertThat(reply(LEDUC, 0, random())).isCloseTo(2.0875, within(1e-9));
        assertThat(reply(LEDUC, 1, random())).isCloseTo(2.6597222222, within(1e-9));
        assertThat(games.againstEverywhere(LEDUC, 2, Aim.SCORE, Map.of(0, random()), Limits.USUAL)
                        .worth(1))
                .isCloseTo(2.6597222222, within(1e-9));
    }

    @Test
    void theBoundsAreTheBestResponsesToTheStrategiesAsTheyArePlayed() {
        var found = games.equilibrium(LEDUC, 2, Aim.SCORE);
        assertThat(reply(LEDUC, 0, (view, legal) -> found.odds(1, view, legal)))
                .isCloseTo(found.high(0), within(1e-10));
        assertThat(reply(LEDUC, 1, (view, legal) -> found.odds(0, view, legal)))
                .isCloseTo(found.high(1), within(1e-10));
    }

    @Test
    void theSameGameAlwaysGivesTheSameStrategy() {
        assertThat(new HiddenGames(Progress.NONE)
                        .equilibrium(LEDUC, 2, Aim.SCORE, Limits.QUICK)
                        .decisions(1))
                .containsExactlyElementsOf(
                        games.equilibrium(LEDUC, 2, Aim.SCORE).decisions(1).toList());
    }

    @Test
    void aViewThatPlayNeverReachesStillHasSensibleValues() {
        var found = games.equilibrium(LEDUC, 2, Aim.SCORE);
        var unreached = Stream.concat(found.decisions(0), found.decisions(1))
                .filter(decision -> decision.reach() == 0)
                .toList();
        assertThat(unreached).isNotEmpty().allSatisfy(decision -> {
            assertThat(decision.options()).allMatch(option -> Math.abs(option.worth()) <= 13 + 1e-9);
        });
        // A mix that looks poor stays only where it keeps the opponent away.
        assertThat(unreached)
                .filteredOn(decision -> decision.best().worth() - decision.worth() > 0.3)
                .hasSizeLessThan(unreached.size() / 10);
        // A pair cannot lose, so folding it is a mistake wherever that is legal.
        assertThat(found.find("J,bet,raise,call,J,bet,raise")).singleElement().satisfies(pair -> {
            assertThat(pair.worth()).isCloseTo(13, within(1e-6));
            assertThat(found.cost(pair, LeducPoker.Action.FOLD)).isCloseTo(22, within(1e-6));
        });
    }

    @Test
    void oneSeatIsSolvedExactly() {
        StrategyProfile<Object, Integer> alone = games.equilibrium(REMEMBERING, 1, Aim.SCORE);
        assertThat(alone.isExact()).isTrue();
        assertThat(alone.worth(0)).isCloseTo(4 / 3.0, within(1e-12));
    }

    @Test
    void aBestResponseNeedsNeitherBalanceNorAnOpponentWhoRemembersNorTwoSeats() {
        Matrix dilemma = new Matrix(new Matrix.Settings(
                List.of("cooperate", "defect"),
                List.of(List.of(List.of(3, 3), List.of(0, 5)), List.of(List.of(5, 0), List.of(1, 1))),
                10));
        assertThat(reply(
                        dilemma,
                        0,
                        (view, legal) -> view.history().isEmpty()
                                        || view.actionsOf(0)
                                                .get(view.history().size() - 1)
                                                .equals("cooperate")
                                ? new double[] {1, 0}
                                : new double[] {0, 1}))
                .isEqualTo(9 * 3 + 5);
        assertThatThrownBy(() -> games.equilibrium(dilemma, 2, Aim.SCORE)).hasMessageContaining("both seats can gain");
        assertThat(reply(FORGETTING, 1, random())).isCloseTo(1, within(1e-12));
        assertThat(games.against(REMEMBERING, 3, Aim.SCORE, Map.of(1, random(), 2, random()), Limits.USUAL)
                        .worth(0))
                .isCloseTo(4 / 3.0, within(1e-12));
        assertThatThrownBy(() -> games.equilibrium(REMEMBERING, 3, Aim.SCORE)).hasMessageContaining("3 seats");
    }

    @Test
    void aFaultyViewIsRefusedWithAnExample() {
        assertThatThrownBy(() -> games.equilibrium(FORGETTING, 2, Aim.SCORE))
                .isInstanceOf(UnsolvableException.class)
                .hasMessageContaining("a view forgets what its seat knew. Seat 1 sees '2' both after choosing '1' at"
                        + " '1' and after choosing '2' at '1'.");
        Guessing losingTheCoin =
                new Guessing(all -> all.size() == 1 ? all.get(0) : all.subList(1, 2), coin -> List.of(1, 2));
        assertThatThrownBy(() -> games.equilibrium(losingTheCoin, 2, Aim.SCORE))
                .hasMessageContaining("after choosing '1' at '1' and after choosing '1' at '2'");
        Guessing leaking = new Guessing(REMEMBERING.sees(), coin -> List.of(coin, 3));
        assertThatThrownBy(() -> games.equilibrium(leaking, 2, Aim.SCORE))
                .hasMessageContainingAll("equal views offer different actions", "[1, 3] in one game, and [2, 3]");
    }

    @Test
    void aGameThatIsTooLargeIsRefusedAfterLittleWork() {
        AtomicInteger reports = new AtomicInteger();
        HiddenGames counted = new HiddenGames((task, fraction) -> reports.incrementAndGet());
        for (RuleSet<?, ?, ?> rules :
                List.of(new LiarsDice(new LiarsDice.Settings(3, 6, true)), matrix(200, 2, -3, -3, 4))) {
            assertThatThrownBy(() -> counted.equilibrium(rules, 2, rules.aim()))
                    .hasMessageContaining("more than 2,000,000 positions");
        }
        // Listing that many positions would report progress hundreds of times.
        assertThat(reports).hasValueLessThan(20);
        assertThatThrownBy(() -> games.equilibrium(KUHN, 2, Aim.SCORE, new Limits(1e-4, 53)))
                .hasMessageContaining("more than 53 positions");
    }

    @Tag("slow")
    @Test
    void aGameThatCanGoOnForEverIsRefused() {
        SimultaneousRuleSet<Integer, Integer> untilTheyDiffer = new SimultaneousRuleSet<>() {
            @Override
            public Integer opening(int seats, Table table) {
                return 0;
            }

            @Override
            public List<Integer> choices(Integer state, int seat) {
                return state == 0 ? List.of(1, 2) : List.of();
            }

            @Override
            public Integer resolve(Integer state, List<Integer> actions, Table table) {
                return actions.get(0) - actions.get(1);
            }

            @Override
            public Result score(Integer state) {
                return Result.highestWins(List.of(state, -state));
            }
        };
        assertThatThrownBy(() -> games.equilibrium(untilTheyDiffer, 2, Aim.WIN))
                .isInstanceOf(UnsolvableException.class)
                .hasMessageContaining("more than");
    }
}
