package dev.rollcall.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollcall.core.OpenRuleSet;
import dev.rollcall.core.Player;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.Result;
import dev.rollcall.core.Table;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MatchTest {
    record State(int moves, int score) {}

    enum Action {
        WALK,
        PEEK,
        GAMBLE,
        PASS
    }

    /** Each seat makes six moves in a row. At the fifth move, nobody may pass. */
    private static final class Walk implements OpenRuleSet<State, Action> {
        @Override
        public State start(int seats, Table table) {
            return new State(0, table.roll(1, 6).sum());
        }

        @Override
        public int seatToMove(State state) {
            return state.moves() / 6;
        }

        @Override
        public List<Action> legalActions(State state) {
            return switch (state.moves()) {
                case 4 -> List.of(Action.WALK, Action.PEEK);
                case 12 -> List.of();
                default -> List.of(Action.values());
            };
        }

        @Override
        public State apply(State state, Action action, Table table) {
            if (action == Action.PEEK) {
                table.tell(seatToMove(state), names -> "A secret.");
            }
            return new State(
                    state.moves() + 1,
                    state.score() + (action == Action.GAMBLE ? table.roll(2, 6).sum() : 0));
        }

        @Override
        public Result result(State state) {
            return Result.highestWins(List.of(state.score(), 10));
        }
    }

    private static final Player<State, Action> LAST = (view, legal) -> legal.get(legal.size() - 1);

    private static Lineup<State, State, Action> against(Player<State, Action> player) {
        return Lineup.of(new Walk()).seat("Ada", player).seat("Bob", LAST);
    }

    @Test
    void anIllegalChoiceNamesThePlayerAndIsNotSwapped() {
        Match<State, State, Action> match =
                against((view, legal) -> Action.PASS).start(1);
        assertThatThrownBy(match::play)
                .isInstanceOf(PluginException.class)
                .hasMessageContainingAll("Ada", "'pass'", "move 5", "walk or peek");
        assertThat(match.moves()).isEqualTo(4);
    }

    @Test
    void nullAndExceptionsAreBlamedOnThePlayer() {
        assertThatThrownBy(against((view, legal) -> null).start(1)::play).hasMessageContaining("Ada answered null");
        assertThatThrownBy(against((view, legal) -> legal.get(99)).start(1)::play)
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("The player Ada failed at move 1");
    }

    @Test
    void anImpossibleFaceIsBlamedOnTheDice() {
        assertThatThrownBy(() -> against(LAST).dice("Seven", cup -> sides -> 7).start(1))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("The dice Seven gave 7");
    }

    @Test
    void aWatchedGameIsGameZeroOfItsBatch() {
        Lineup<State, State, Action> lineup = Lineup.of(new Walk())
                .seat("Ada", "Ada", dice -> (view, legal) -> legal.get(dice.roll(legal.size()) - 1))
                .seat("Bob", (view, legal) -> Action.GAMBLE);
        for (long seed = 0; seed < 20; seed++) {
            assertThat(lineup.startInBatch(seed, 0).play())
                    .isEqualTo(lineup.start(seed).play());
        }
        assertThat(IntStream.range(0, 20)
                        .mapToObj(game -> lineup.startInBatch(1, game).play())
                        .distinct())
                .hasSizeGreaterThan(5);
    }

    @Test
    void aSecretReachesOnlyItsSeat() {
        Match<State, State, Action> match = against(LAST).start(1);
        match.move(Action.PEEK);
        Trace trace = match.history().get(0).trace();
        assertThat(trace.eventsFor(0)).hasSize(1);
        assertThat(trace.eventsFor(1)).isEmpty();
        assertThat(trace.eventsFor(Trace.NOBODY)).isEmpty();
    }

    @Test
    void nobodyHasWonAGameThatIsNotFinished() {
        assertThat(against(LAST).start(1).result().winners()).isEmpty();
    }

    @Test
    void aDrawIsSharedEqually() {
        assertThat(Result.highestWins(List.of(3, 3)).share(0)).isEqualTo(0.5);
        assertThat(Result.highestWins(List.of(3, 3, 1)).winners()).containsExactly(0, 1);
    }

    @Test
    void aFinishedGameSaysThatThereIsNoMoveToMake() {
        Match<State, State, Action> match = against(LAST).start(1);
        match.play();
        assertThatThrownBy(match::decide)
                .isExactlyInstanceOf(IllegalStateException.class)
                .hasMessageContaining("The game is over");
        assertThatThrownBy(() -> match.move(Action.WALK)).isExactlyInstanceOf(IllegalStateException.class);
    }

    @Test
    void aDrawIsSharedButALoneSeatThatDoesNotWinGetsNothing() {
        assertThat(Result.noWinner(List.of(3, 3)).share(0)).isEqualTo(0.5);
        assertThat(Result.noWinner(List.of(3)).share(0)).isZero();
        assertThat(Result.wonBy(0, List.of(3)).share(0)).isOne();
    }
}
