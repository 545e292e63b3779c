package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tournaments and rubrics of games that have no solver of their own. */
class ExactTournamentTest {
    /** An equilibrium, if the last part is true a third of the time. */
    private static final String BLUFFER = """
            import dev.rollcall.core.*;
            import dev.rollcall.core.plugin.Seat;
            import dev.rollcall.classic.KuhnPoker.*;
            public class Bot implements Player<View, Action> {
                private final Seat seat;
                public Bot(Seat seat) { this.seat = seat; }
                public Action choose(View view, java.util.List<Action> legal) {
                    if (seat.aim() == Aim.WIN) return legal.contains(Action.CALL) ? Action.CALL : Action.BET;
                    boolean king = view.card().equals("K");
                    if (legal.contains(Action.CALL)) return king || view.card().equals("Q") && sometimes() ? Action.CALL : Action.FOLD;
                    return view.seat() == 1 && (king || view.card().equals("J") && sometimes()) ? Action.BET : Action.CHECK;
                }
                private boolean sometimes() { return %s; }
            }
            """;

    private static final String ALWAYS_BET = """
            import dev.rollcall.classic.KuhnPoker.*;
            public class Bot implements dev.rollcall.core.Player<View, Action> {
                public Action choose(View view, java.util.List<Action> legal) {
                    return legal.contains(Action.CALL) ? Action.CALL : Action.BET;
                }
            }
            """;

    private static final String GRUDGE = """
            import dev.rollcall.core.*;
            public class Bot implements Player<SeatView<?, String>, String> {
                private int round;
                private boolean angry;
                public String choose(SeatView<?, String> view, java.util.List<String> legal) {
                    angry |= round > 0 && view.actionsOf(view.rival()).get(round - 1).equals("defect");
                    round++;
                    return angry ? "defect" : "cooperate";
                }
            }
            """;

    private final Desk desk;

    ExactTournamentTest(@TempDir Path folder) {
        desk = new Desk(folder);
    }

    @Tag("slow")
    @Test
    void kuhnPokerIsRankedByPointsAndKeptAndMarked() throws IOException {
        desk.write("class/leighada_11_501_Bot.java", BLUFFER.formatted("seat.dice().roll(3) == 1"));
        desk.write("class/raybob_12_502_Bot.java", ALWAYS_BET);
        desk.write("export.csv", "Student,ID,Section,Kuhn (1)\n    Points Possible,,,100\nAda,11,A,\nBob,12,A,\n");
        String command = "tournament kuhn-poker @/class --out @/out --gradebook @/export.csv";

        desk.run(command).says(0, "All 2 pairings were solved exactly", "1 Ada 0.111", "Bob wins more often than Ada");

        String written = out("results.json");
        JsonNode json = new ObjectMapper().readTree(written);
        assertThat(json.at("/standings/0/meanScore").asDouble()).isCloseTo(1 / 9.0, within(1e-9));
        assertThat(json.at("/standings/0/winRate").asDouble()).isCloseTo(7 / 18.0, within(1e-9));
        assertThat(json.at("/pairs/0/firstMeanScore").asDouble()
                        + json.at("/pairs/0/secondMeanScore").asDouble())
                .isZero();
        assertThat(json.get("rankingsDisagree").asBoolean()).isTrue();
        assertThat(out("report.html")).contains("Mean score", "disagree", "mean score against the column");
        assertThat(out("teacher.txt")).contains("disagree", "Each mark follows the mean score against optimal");
        // Bob loses 1/9 a game, and the scores of random play have a standard deviation of about 1.45.
        assertThat(out("gradebook.csv")).containsPattern("Ada,11,A,50\\s").containsPattern("Bob,12,A,46\\.\\d");

        desk.run(command).says(0, "2 of the 2 entries and finished 2 of the 2 pairings");
        assertThat(out("results.json")).isEqualTo(written);

        // Ada's player asks its seat for the aim, and always bets when only wins count.
        assertThat(desk.run(command + " --aim win")
                        .says(0, "Ada and Bob make the same choice")
                        .err())
                .doesNotContain("earlier run");
    }

    @Test
    @Tag("slow")
    void aPlayerWithItsOwnRandomnessIsSampledAndToldWhy() throws IOException {
        desk.write("Own.java", BLUFFER.formatted("Math.random() < 1 / 3.0"));

        JsonNode json = json("tournament kuhn-poker -p @/Own.java -p random --games 300");

        JsonNode own = named(json, "Own");
        assertThat(own.get("whySampled").asText()).contains("Math.random()", "constructor that takes a Dice");
        assertThat(own.get("meanScoreHigh").asDouble() - own.get("meanScoreLow").asDouble())
                .isBetween(0.15, 0.3);
        assertThat(named(json, "random").get("exact").asBoolean()).isTrue();
    }

    @Test
    @Tag("slow")
    void twoHundredRoundsAreExactAlsoForAPlayerThatRemembers() throws IOException {
        desk.write("Grudge.java", GRUDGE);

        JsonNode json =
                json("tournament prisoners-dilemma --set rounds=200 -p @/Grudge.java -p tit-for-tat -p always-defect");

        assertThat(json.get("pairs"))
                .hasSize(6)
                .allMatch(pair -> pair.get("exact").asBoolean());
        assertThat(named(json, "Grudge").get("meanScore").asDouble()).isEqualTo((600 + 199) / 2.0);
        assertThat(named(json, "always-defect").get("meanScore").asDouble()).isEqualTo(204);
        assertThat(json.get("standings").findValuesAsText("rank")).containsExactly("1", "1", "3");
    }

    @Test
    void playersOfOneSeatAreRankedByTheirOwnFigure() throws IOException {
        JsonNode json = json("tournament shut-the-box -p optimal -p random --games 5");

        assertThat(json.at("/standings/0/name").asText()).isEqualTo("optimal");
        assertThat(json.at("/standings/0/winRate").asDouble()).isCloseTo(0.0714316223, within(1e-9));
        assertThat(json.at("/standings/0").has("vsComputer")).isFalse();
        assertThat(json.get("pairs")).isEmpty();
    }

    @Tag("slow")
    @Test
    void aRubricJudgesPointsMixesAndExploitability() throws IOException {
        desk.write("Bot.java", BLUFFER.formatted("seat.dice().roll(3) == 1"));
        desk.write("rubric.feature", """
                Feature: Points
                  Scenario: Equilibrium
                    Given the game "kuhn-poker"
                    Then the player's exploitability is at most 0
                    And the player scores at least 0.111 against "random"
                    And the player wins at most 50% against "random"
                  Scenario: Another mix
                    Given the game "kuhn-poker"
                    Then the player plays like "random"
                  Scenario: Random
                    Given the game "kuhn-poker"
                    And the player is "random"
                    Then the player plays like "random"
                    And the player's exploitability is at most 0.4
                  Scenario: Rounds
                    Given the game "prisoners-dilemma"
                    And the player is "tit-for-tat"
                    Then the player scores at most 8.5 against "always-defect"
                  Scenario: Alone
                    Given the game "shut-the-box"
                    And the player is "optimal"
                    Then the player wins at least 7.14% alone
                    And the player plays like "optimal"
                    And the player scores at least 45 alone
                """);

        desk.run("spec @/rubric.feature -p @/Bot.java")
                .says(
                        1,
                        "exploitability is 0.0000",
                        "scores 0.1111 on average against random, worked out exactly",
                        "the player chooses \"check\", but random chooses \"check\" 50.00% of the time and \"bet\"",
                        "exploitability is 0.4583",
                        "scores 9.0000 on average against always-defect",
                        "That is more than the score that is allowed",
                        "wins 7.1431622%, worked out exactly",
                        "That is less than the score that is needed");
    }

    @Test
    void aPlayerOfOneSideIsAskedOnlyAboutItsOwnSeat() throws IOException {
        desk.write(
                "Bot.java",
                ALWAYS_BET.replace("return legal", "if (view.seat() == 1) throw new Error(); return legal"));
        desk.write("rubric.feature", """
                Feature: One side
                  Scenario: First
                    Given the game "kuhn-poker"
                    And the player goes first
                    Then the player scores at least 0.5 against "random"
                """);

        desk.run("spec @/rubric.feature -p @/Bot.java")
                .says(0, "scores 0.5000 on average against random, worked out exactly");
    }

    private JsonNode json(String command) throws IOException {
        return new ObjectMapper()
                .readTree(desk.run(command + " --format json")
                        .says(0, "standings")
                        .out());
    }

    private String out(String file) throws IOException {
        return Files.readString(desk.folder().resolve("out").resolve(file));
    }

    private static JsonNode named(JsonNode json, String name) {
        return StreamSupport.stream(json.get("standings").spliterator(), false)
                .filter(row -> row.get("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
