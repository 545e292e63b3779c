package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rollcall.core.search.Learner;
import dev.rollcall.core.search.Step;
import dev.rollcall.lab.Contract;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TrainTest extends CommandsInAFolder {

    private static double last(JsonNode training) {
        return training.get("curve")
                .get(training.get("curve").size() - 1)
                .get("value")
                .asDouble();
    }

    @Tag("slow")
    @Test
    void theCurveIsExactAndItsLastPointIsTheValueOfTheTable() throws IOException {
        String table = home.resolve("policy.csv").toString();
        Path page = home.resolve("curve.html");
        JsonNode training = json(
                "train",
                "piglet",
                "-p",
                "q-learning",
                "--against",
                "hold-at:2",
                "--seed",
                "1",
                "--out",
                table,
                "--report",
                page.toString());

        double best =
                (solved("piglet", "best-response", "hold-at:2") + 1 - solved("piglet", "hold-at:2", "best-response"))
                        / 2;
        assertThat(training.get("best").asDouble()).isCloseTo(best, within(1e-9));
        assertThat(last(training)).isBetween(best - 0.01, best + 1e-9);
        assertThat((solved("piglet", table, "hold-at:2") + 1 - solved("piglet", "hold-at:2", table)) / 2)
                .isCloseTo(last(training), within(1e-9));
        assertThat(training.get("curve").findValues("exact")).hasSize(13).allMatch(JsonNode::asBoolean);
        assertThat(page).content().contains("Best possible: 52.63%", "<polyline");
    }

    @Test
    void checkFindsAFaultThatOnlyTrainingReaches() {
        Contract.check(Forgetful.class, "shut-the-box");
        assertThatThrownBy(() -> Contract.check(FailsToLearn.class, "shut-the-box"))
                .hasMessageContainingAll("FAIL  it can be trained", "no table yet", "training game 1");
    }

    static class Forgetful implements Learner<Object, Object> {
        @Override
        public Object choose(Object view, List<Object> legal) {
            return legal.get(legal.size() - 1);
        }

        @Override
        public void learn(Step<Object, Object> step) {}
    }

    static class FailsToLearn extends Forgetful {
        @Override
        public void learn(Step<Object, Object> step) {
            throw new IllegalStateException("no table yet");
        }
    }

    @Tag("slow")
    @Test
    void qLearningComesWithinHalfAPointAtShutTheBox() throws IOException {
        JsonNode training = json("train", "shut-the-box", "--seed", "1");

        assertThat(training.get("best").asDouble()).isCloseTo(0.0714316223, within(1e-9));
        assertThat(last(training)).isGreaterThan(0.0714316223 - 0.005);
    }

    @Tag("slow")
    @Test
    void qLearningNeverLosesAtTicTacToe() throws IOException {
        String table = home.resolve("policy.csv").toString();
        json("train", "tic-tac-toe", "--seed", "1", "--out", table);

        assertThat(solved("tic-tac-toe", table, "best-response")).isCloseTo(0.5, within(1e-9));
        assertThat(solved("tic-tac-toe", "best-response", table)).isCloseTo(0.5, within(1e-9));
    }

    @Test
    void theSameSeedGivesTheSameCurve() throws IOException {
        String[] command = {"train", "piglet", "--games", "3000", "--seed", "7"};
        JsonNode curve = json(command).get("curve");

        assertThat(json(command).get("curve")).isEqualTo(curve);
        assertThat(json("train", "piglet", "--games", "3000", "--seed", "8").get("curve"))
                .isNotEqualTo(curve);
    }

    @Test
    void aGameWithHiddenInformationIsValuedExactlyToo() throws IOException {
        String table = home.resolve("policy.csv").toString();
        JsonNode training =
                json("train", "kuhn-poker", "--against", "random", "--games", "20000", "--seed", "1", "--out", table);

        assertThat(last(training)).isCloseTo(training.get("best").asDouble(), within(0.02));
        run("solve", "kuhn-poker", "-p", table, "-p", "random").says(0, "solved exactly");
    }

    @Test
    void aGameThatCannotBeSolvedIsSampledAndHasNoTable() throws IOException {
        run("train", "pig", "--set", "finish=equal-turns", "--games", "200", "--seed", "1")
                .says(0, "sampled", "with a 95% interval of", "against random", "They are not exact");
        run(
                        "train",
                        "pig",
                        "--set",
                        "finish=equal-turns",
                        "--out",
                        home.resolve("p.csv").toString())
                .isRefusedWith("cannot be listed");
    }

    @Test
    void aLearnerIsToldEachStepAndEachEndingInOrder() throws IOException {
        String learner = write("Strict.java", """
                import dev.rollcall.core.*;
                import dev.rollcall.core.search.*;
                import dev.rollcall.pig.*;
                import java.util.*;
                public class Strict implements PigPlayer, Learner<PigView, PigAction> {
                    PigView asked;
                    double reward = -1;
                    int games;
                    public boolean shouldRoll(PigView view) { return games < 50; }
                    public PigAction explore(PigView view, List<PigAction> legal) {
                        if (asked != null) throw new IllegalStateException("a step was left out");
                        asked = view;
                        return PigAction.HOLD;
                    }
                    public void learn(Step<PigView, PigAction> step) {
                        if (!step.view().equals(asked) || step.action() != PigAction.HOLD || (!step.isLast() && step.reward() != 0))
                            throw new IllegalStateException("wrong step");
                        asked = null;
                        reward = step.isLast() ? step.reward() : -1;
                    }
                    public void finished(PigView view, Result result) {
                        if (reward != (view.score() >= view.goal() ? 1 : 0)) throw new IllegalStateException("wrong reward");
                        games++;
                    }
                }
                """);

        // After 50 games in a seat it always holds, which it can do only if the instance lives on.
        assertThat(last(json(
                        "train", "piglet", "-p", learner, "--against", "hold-at:1", "--games", "100", "--seed", "1")))
                .isCloseTo(0.5, within(1e-9));
    }

    @Test
    void mistakesAreRefusedBeforeAnyTraining() throws IOException {
        String marks = write("marks.csv", "name,mark\nAda,20\n");

        run("train", "piglet", "-p", "hold-at").isRefusedWith("is not a learner");
        run("train", "piglet", "-p", "q-learning", "-p", "hold-at").isRefusedWith("--against");
        run("train", "shut-the-box", "--against", "random").isRefusedWith("only one seat");
        run("train", "tic-tac-toe", "--against", "hold-at").isRefusedWith("cannot play");
        run("train", "piglet", "--games", "0").isRefusedWith("--games must be from 1");
        run("train", "piglet", "--out", "policy.txt").isRefusedWith("ends in .csv");
        run("train", "piglet", "--out", marks).isRefusedWith("is not a policy table");
        assertThat(Path.of(marks)).hasContent("name,mark\nAda,20\n");
    }

    @Test
    void anUntrainedLearnerIsPointedToTraining() {
        run("simulate", "piglet", "-p", "q-learning", "--games", "2").says(0, "starts with no training");
    }

    @Test
    void stepsTrainABuiltInLearnerAndCompareValues() throws IOException {
        String rubric = write("r.feature", """
                Feature: Learning
                  Background:
                    Given the game "piglet"
                  Scenario: Untrained
                    Given the player is "q-learning"
                    Then the player wins at most 5% against "hold-at:2"
                  Scenario: Trained
                    Given the player is "q-learning"
                    When the player is trained for 50,000 games against "hold-at:2"
                    Then the player wins at least 50% against "hold-at:2"
                    And the player's gap to optimal play is at most 10%
                  Scenario: One value
                    Given the rule "goal" is 2
                    And the position is "0,0,1"
                    Then the player's value there is within 0.01 of the exact one
                  Scenario: Every value
                    Given the rule "goal" is 2
                    Then the player's values are within 0.01 of the exact ones
                  Scenario: Exploitability in a game with nothing hidden
                    Given the player is "random"
                    Then the player's exploitability is at most 0.01
                """);
        String player = write("Guess.java", """
                import dev.rollcall.pig.*;
                public class Guess implements PigPlayer, dev.rollcall.core.search.Evaluating<PigView> {
                    public boolean shouldRoll(PigView view) { return true; }
                    public double value(PigView view) { return 0.71; }
                }
                """);
        double exploitability =
                (solved("piglet", "best-response", "random") - solved("piglet", "random", "best-response")) / 2;

        run("spec", rubric, "-p", player)
                .says(
                        1,
                        "3 of 5 scenarios passed",
                        "Optimal play gets 50.00% there",
                        "At score 0, opponent 1, turn total 1, the player's value is 0.710000000, but the exact value is 0.600000000",
                        String.format(Locale.ROOT, "exploitability is %.4f", exploitability));
    }

    @Test
    void solvingALearnerSaysThatItIsNotTrained() {
        run("solve", "piglet", "-p", "q-learning")
                .says(0, "q-learning is a learner, and here it starts with no training.");
    }

    @Test
    void theSuggestedCommandsKeepTheGameAsItWasTrained() {
        String table = home.resolve("box.csv").toString();
        run("train", "shut-the-box", "--set", "tiles=4", "--aim", "score", "--games", "10", "--out", table)
                .says(0, "To watch it", "rollcall solve shut-the-box -p ", " --set tiles=4 --aim score");
    }
}
