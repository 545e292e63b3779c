package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The slips of a first rule set, as each command reports them. */
class FaultyRulesTest {
    @TempDir
    Path home;

    /** A race to 4, whose state keeps the scores in an array. */
    private String race(String seatToMove) throws IOException {
        return Files.writeString(home.resolve("Race.java"), """
                        import dev.rollcall.core.*;
                        import java.util.*;
                        public class Race implements OpenRuleSet<Race.State, String> {
                            public record State(int[] pos, int seat) {}
                            public State start(int seats, Table table) { return new State(new int[2], 0); }
                            public int seatToMove(State s) { return SEAT; }
                            public List<String> legalActions(State s) {
                                return s.pos()[0] > 3 || s.pos()[1] > 3 ? List.of() : List.of("step", "leap");
                            }
                            public State apply(State s, String action, Table table) {
                                int[] pos = s.pos().clone();
                                pos[s.seat()] += action.equals("step") ? 1 : table.roll(1, 2).sum();
                                return new State(pos, 1 - s.seat());
                            }
                            public Result result(State s) { return Result.highestWins(List.of(s.pos()[0], s.pos()[1])); }
                        }
                        """.replace("SEAT", seatToMove))
                .toString();
    }

    @Test
    void solvingIsRefusedWithTheCauseAndTheCheckToRun() throws IOException {
        String race = race("s.seat()");
        Run run = Run.of(home, "", "solve", race);

        run.isRefusedWith("are not equal: State[pos=[0,0], seat=0]", "List in place of any array", "check " + race);
        assertThat(run.err()).doesNotContain("Simulate");
    }

    @Test
    void hintsAndOptimalPlayFallBackOnASearch() throws IOException {
        Run run = Run.of(home, "hint\n" + "step\n".repeat(4), "play", race("s.seat()"), "-p", "human", "-p", "optimal");

        assertThat(run.out()).contains("An estimate of your chance").doesNotContain("exact chance", "To resume");
        assertThat(run.status()).as(run.err()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"play, random", "play, mcts", "simulate, random"})
    void aSeatOutOfRangeIsNamedOnce(String command, String player) throws IOException {
        Run run = Run.of(home, "", command, race("2 * s.seat()"), "-p", player, "-p", player);

        assertThat(run.err())
                .containsOnlyOnce("seatToMove gives 2, but the seats are 0 to 1.")
                .contains("the check command")
                .doesNotContain("Exception");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aCheckShowsWhatAnArrayHoldsAndNoneOfItsOwnFrames() throws IOException {
        assertThat(Run.of(home, "", "check", race("s.seat()"), "--seed", "1").out())
                .containsIgnoringWhitespaces("State[pos=[0,0], seat=0]", "a value of type int[]")
                .doesNotContain("[I@", "dev.rollcall");
    }
}
