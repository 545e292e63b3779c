package dev.rollcall.app;

import static dev.rollcall.app.PigRulesSamples.ROLL;
import static dev.rollcall.app.PigRulesSamples.solution;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.GameRequest;
import dev.rollcall.core.shared.Rules;
import dev.rollcall.lab.shared.CheckTerms;
import dev.rollcall.lab.shared.Deadline;
import dev.rollcall.lab.shared.Finding;
import dev.rollcall.lab.shared.PluginChecks;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The comparison of two rule sets, without a child JVM. */
class SameRulesTest {
    private static final String TWO_DICE =
            "int a = table.roll(1, 6).sum(); int b = table.roll(1, 6).sum(); Throw thrown = Throw.of(a, b);";

    private Desk desk;

    @BeforeEach
    void writeTheReference(@TempDir Path folder) throws IOException {
        desk = new Desk(folder);
        desk.write("short.yaml", PigRulesSamples.REFERENCE);
    }

    private PluginChecks.Comparison compare(String source) throws IOException {
        return compare(
                desk.write("PigRules.java", source).toString(),
                desk.folder().resolve("short.yaml").toString(),
                List.of());
    }

    private static PluginChecks.Comparison compare(String tested, String reference, List<String> overrides) {
        Catalogue catalogue = Catalogue.discover();
        GameRequest asked = new GameRequest(reference, GameRequest.Purpose.PLAY);
        Rules own =
                new GameRequest(tested, GameRequest.Purpose.PLAY).set(overrides).rules(catalogue);
        return PluginChecks.Comparison.of(
                own,
                asked.rules(catalogue),
                "theirs",
                asked.seats(catalogue),
                1,
                new Deadline(),
                Duration.ofMinutes(5));
    }

    private static void differs(PluginChecks.Comparison found, String... words) {
        assertThat(found.words()).contains(words);
        assertThat(found.same()).isFalse();
    }

    @Test
    void aPairMayBeThrownAsTwoDice() throws IOException {
        PluginChecks.Comparison found = compare(solution(ROLL, TWO_DICE));

        assertThat(found.same()).isTrue();
        assertThat(found.words()).startsWith("Every action and every throw").doesNotContain("random");
    }

    @Test
    void twoSingleDiceAreTriedInBothOrders() throws IOException {
        differs(
                compare(solution(ROLL, TWO_DICE, "thrown.any(1)", "a == 1")),
                "1. Seat 0 chooses \"roll\" and throws 2 and 1.\nIn your game, play goes on with seat 0.\nIn theirs, play goes on with seat 1.");
    }

    @Test
    void aRuleThatMattersOnlyAtTheGoalIsFoundInTheShortestGame() throws IOException {
        differs(
                compare(solution(">= GOAL", "> GOAL")),
                "at move 2 of this game, and no shorter game",
                "throws 2 and 6.",
                "throws 6 and 6.",
                "In theirs, the scores are now 20 and 0, and seat 0 has won.");
    }

    @Test
    void aFaultThatOneStateHidesIsFoundThroughAnother() throws IOException {
        // The turn total survives a 1, but the first game that reaches each position of the reference has none to keep.
        differs(
                compare(solution(
                        "int turnTotal) {}",
                                "int turnTotal, int kept) { State(List<Integer> s, int a, int b) { this(s, a, b, 0); } }",
                        "return endTurn(state, score);",
                                "return new State(state.scores(), 1 - state.seat(), 0, state.turnTotal());",
                        "state.turnTotal() + thrown.sum()", "state.turnTotal() + state.kept() + thrown.sum()")),
                "at move 3 of this game, and no shorter game");
    }

    @Test
    void otherDiceAndOtherActionsAreNamed() throws IOException {
        differs(
                compare(solution("roll(2, 6)", "roll(3, 6)")),
                "throw 3 dice with 6 sides here",
                "they throw 2 dice with 6 sides");
        differs(compare(solution("HOLD", "BANK")), "are now \"roll\" and \"bank\"", "are now \"roll\" and \"hold\"");
    }

    @Test
    void anExceptionComesWithTheGameThatLeadsToIt() throws IOException {
        PluginChecks.Comparison found = compare(solution(ROLL, ROLL + " int unused = 1 / (state.turnTotal() - 13);"));

        differs(found, "Your game fails at move 3");
        assertThat(found.crash()).get().isInstanceOf(ArithmeticException.class);
    }

    @Tag("slow")
    @Test
    void rulesThatChangeTheirStateAreJudgedByHowTheyPlay() throws IOException {
        String source = PigRulesSamples.MUTABLE.replace("Pig", "PigRules");

        assertThat(compare(source).same()).isTrue();
        differs(
                compare(source.replace(">= 20", "> 20")),
                "at move 2 of this game, and no shorter game",
                "return a new state");
    }

    @Test
    void aMoveWithTooManyThrowsToSearchIsComparedInRandomGames() {
        PluginChecks.Comparison same = compare("boxcars", "boxcars", List.of());

        assertThat(same.same()).isTrue();
        assertThat(same.words()).contains("too many games to try them all", "random games of seed 1");
        differs(compare("boxcars", "boxcars", List.of("face=5")), "the score is now");
    }

    @Test
    void theClausesThatARubricCanNameAreThoseThatTheChecksReport() {
        PluginChecks checks = new PluginChecks(
                Catalogue.discover(), new CheckTerms(Optional.empty(), Optional.of("piglet"), List.of(), 1));

        assertThat(passed(checks, "fair")).isEqualTo(PluginChecks.Subject.DICE.clauses());
        assertThat(passed(checks, "piglet")).isEqualTo(PluginChecks.Subject.GAME.clauses());
        assertThat(passed(checks, "hold-at")).isEqualTo(PluginChecks.Subject.PLAYER.clauses());
    }

    private static List<String> passed(PluginChecks checks, String id) {
        return checks.named(id).get(0).examine(new Deadline()).findings().stream()
                .filter(finding -> finding.outcome() == Finding.Outcome.PASSED)
                .map(Finding::claim)
                .toList();
    }
}
