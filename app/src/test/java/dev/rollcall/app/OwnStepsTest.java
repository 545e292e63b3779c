package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A one-file game brings Cucumber steps of its own. */
class OwnStepsTest {
    private static final String NIM = """
            import dev.rollcall.core.*;
            import dev.rollcall.core.steps.*;
            import io.cucumber.java.ParameterType;
            import io.cucumber.java.en.*;
            import java.util.*;

            public class Nim implements OpenRuleSet<Nim.State, Integer> {
                public record State(int left, int seat) {}

                public State start(int seats, Table table) { return new State(21, 0); }
                public int seatToMove(State state) { return state.seat(); }
                public List<Integer> legalActions(State state) { return List.of(1, 2, 3).subList(0, Math.min(3, state.left())); }
                public State apply(State state, Integer take, Table table) { return new State(state.left() - take, 1 - state.seat()); }
                public Result result(State state) {
                    return state.left() == 0 ? Result.wonBy(1 - state.seat(), List.of(0, 0)) : Result.noWinner(List.of(0, 0));
                }

                public static class Steps {
                    private final ScenarioGame game;

                    public Steps(ScenarioGame game) { this.game = game; }

                    @ParameterType("a dozen|none")
                    public int amount(String words) { return words.equals("none") ? 0 : 12; }

                    @Given("the heap has {int} sticks")
                    public void heap(int sticks) { game.beginFrom(new State(sticks, 0)); }

                    @Given("the player faces {int} sticks")
                    public void faces(int sticks) { game.askPlayerAt(() -> new State(sticks, 0)); }

                    @Then("{amount} should be left")
                    public void left(int sticks) { Expect.equal("The heap", sticks, game.state(State.class).left()); }

                    @Then("the step is broken")
                    public void broken() { throw new IllegalStateException("oops"); }
                }
            }
            """;

    private Desk desk;

    @BeforeEach
    void writeTheGame(@TempDir Path folder) throws IOException {
        desk = new Desk(folder);
        desk.write("Nim.java", NIM);
    }

    private Run spec(String steps, String options) throws IOException {
        desk.write("nim.feature", "Feature: Nim\nScenario: Sticks\nGiven the game \"nim\"\n" + steps);
        return desk.run("spec @/nim.feature --plugins @/Nim.java" + options);
    }

    @Test
    void itsStepsMixWithTheGeneralOnes() throws IOException {
        Run run = spec(
                "And \"Ann\" and \"Bob\" sit down\nAnd the heap has 14 sticks\nWhen \"Ann\" chooses \"2\"\nThen a dozen should be left\n",
                "");
        assertThat(run.status()).as(run.out() + run.err()).isZero();
    }

    @Test
    void aFailedCheckSaysWhatWasFound() throws IOException {
        Run run = spec("And the heap has 14 sticks\nThen none should be left\n", "");
        assertThat(run.status()).isNotZero();
        assertThat(run.out()).contains("The heap should be 0, not 14.");
    }

    @Tag("slow")
    @Test
    void aStudentIsMarkedAtItsPosition() throws IOException {
        desk.write("class/Right.java", player("Right", "state.left() % 4"));
        desk.write("class/Wrong.java", player("Wrong", "1"));
        Run run = spec(
                "And the player faces 7 sticks\nThen the player should choose \"3\"\n",
                " --submissions @/class --out @/marks");
        assertThat(desk.folder().resolve("marks/marks.csv"))
                .as(run.err())
                .content()
                .contains("Right,1,1")
                .contains("Wrong,0,1");
    }

    private static String player(String name, String choice) {
        return "import dev.rollcall.core.*;\nimport java.util.*;\npublic class " + name
                + " implements Player<Nim.State, Integer> {\npublic Integer choose(Nim.State state, List<Integer> legal) { return "
                + choice + "; }\n}\n";
    }

    @Test
    void aStepThatThrowsNamesItsLine() throws IOException {
        Run run = spec("Then the step is broken\n", "");
        assertThat(run.out() + run.err()).contains("oops", "Nim.java");
    }

    @Test
    void aMisspeltStepIsOfferedTheNearestOne() throws IOException {
        Run run = spec("And the heap has 14 stiks\nThen none should be left\n", "");
        assertThat(run.out() + run.err()).contains("the heap has {int} sticks");
    }

    @Test
    void stepsThatCannotBeMadeAreNotThePlayersFault() throws IOException {
        desk.write("Nim.java", NIM.replace("public static class Steps", "public class Steps"));
        Run run = spec("Then none should be left\n", "");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out() + run.err()).containsIgnoringWhitespaces("A class inside another must be static.");
    }

    @Test
    void aFileMayHoldStepsAlone() throws IOException {
        desk.write("Seats.java", """
                import dev.rollcall.core.steps.*;
                public class Seats {
                    private final ScenarioGame game;
                    public Seats(ScenarioGame game) { this.game = game; }
                    @io.cucumber.java.en.Then("there are {int} seats")
                    public void seats(int count) { Expect.equal("The seats", count, game.seats()); }
                }
                """);
        Run run = spec("Then there are 2 seats\n", " --plugins @/Seats.java");
        assertThat(run.status()).as(run.out() + run.err()).isZero();
    }
}
