package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rubrics and their steps, tried on players from the catalogue. */
class SpecTest {
    private static final String RUBRIC = """
            Feature: Zoë's rubric

              Background:
                Given the game "pig"
                And the rule "goal" is 30

              @points-2.5
              Scenario: It rolls
                When the player has 0, the opponent has 0 and the turn total is 10
                Then the player should roll

              @points-10 @hidden
              Scenario: It wins
                Then the player wins at least 99.5% against "hold-at"
            """;

    @TempDir
    Path home;

    private Run spec(byte[] rubric, String... options) throws IOException {
        Path file = Files.write(home.resolve("rubric.feature"), rubric);
        return Run.of(
                home,
                "",
                Stream.concat(Stream.of("spec", file.toString()), Stream.of(options))
                        .toArray(String[]::new));
    }

    private Run spec(String rubric, String... options) throws IOException {
        return spec(rubric.getBytes(StandardCharsets.UTF_8), options);
    }

    private Run steps(String player, String steps) throws IOException {
        return spec("Feature: F\nScenario: S\nGiven the game \"pig\"\n" + steps.replace(';', '\n'), "-p", player);
    }

    private static void says(Run run, int status, String words) {
        assertThat((run.out() + run.err()).replaceAll("\\s+", " "))
                .contains(words)
                .doesNotContain("Exception");
        assertThat(run.status()).as(run.out() + run.err()).isEqualTo(status);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            hold-at    | When the position is "0,0,20";Then the player should roll | 1 | At score 0, opponent 0, turn total 20, the player chooses "hold", not "roll".
            random     | When the position is "0,0,20";Then the player should roll | 1 | sometimes chooses "hold"
            hold-at:9  | When the player has 0, the opponent has 0 and the turn total is 010;Then the player should hold | 0 | 1 out of 1
            hold-at:5  | When "You" throw 3 and 4;Then the player should choose "Hold" | 0 | 1 out of 1
            hold-at:5  | And the player goes second against "hold-at:4";And the dice will show 2,2, 3,3;When 4 moves are played;Then the scores are 4 and 6 | 0 | 1 out of 1
            hold-at:21 | Then the player plays like "hold-at" | 1 | At score 0, opponent 0, turn total 20, the player chooses "roll", but hold-at chooses "hold".
            random     | Then the player plays like "hold-at" | 1 | chooses by chance
            optimal    | And the rule "goal" is 30;Then the player plays like "optimal" | 0 | 1 out of 1
            hold-at:5  | And the rule "goal" is 30;Then the player plays like "optimal" | 1 | turn total 5, the player chooses "hold", but optimal chooses "roll"
            hold-at    | And the rule "finish" is equal-turns;Then the player plays like "hold-at" | 0 | sampled games only
            hold-at:9  | And the rule "finish" is equal-turns;Then the player plays like "hold-at" | 1 | At move 2, score 0, opponent 0, turn total
            hold-at    | Then the player wins at least 50% against "hold-at" | 0 | 50.00% against hold-at, worked out exactly
            hold-at    | And the player goes second;Then the player wins at least 47,985 % against "hold-at" | 1 | 47.9848725%
            random     | Then the player wins at least 50% against "hold-at" | 1 | in 4,000 sampled games (95% interval
            hold-at    | When the position is "0,0,0";Then the player should roll | 2 | There is no choice
            hold-at    | When the position is "0,0,5";Then the player should choose "rol" | 2 | Did you mean 'roll'?
            hold-at    | When the player has 90, the opponent has 0 and the turn total is 10;Then the player should roll | 2 | already over
            hold-at    | Then the player plays like "random" | 2 | Nobody can play like this reference
            hold-at    | Then the player plays like "hold-up" | 2 | Did you mean 'hold-at'?
            hold-at    | When the player plays a turn | 2 | The player has no seat
            hold-at    | Then the scores are 0 and 0 | 0 | say nothing about how it plays
            hold-at    | When the player has 0, the opponent has 0 and the turn total is -1;Then the player should roll | 2 | cannot be below 0
            hold-at    | Given this game file: | 2 | lacks one that it needs
            hold-at:4  | And the player goes first;And the dice will show 1,2;When 2 moves are played;Then the player should roll | 2 | lists no more faces
            hold-at:25 | And the player goes first;And the dice will show 6,6, 6,6;When the player plays a turn | 1 | At score 0, opponent 0, turn total 24, the player chooses "roll". That leads to another throw
            hold-at:25 | And the player goes first;And the dice will show 6,6, 6,6;When the game is played to the end | 1 | turn total 24, the player chooses "roll"
            hold-at:5  | And the player goes first;And the dice will show 6,6;When 3 moves are played | 1 | turn total 12, the player chooses "hold". That leads to another throw
            hold-at    | And the player goes first;And the dice will show 6;When the player plays a turn | 2 | lists no more faces
            hold-at    | And the player is "hold-at:25";And the player goes first;And the dice will show 6,6;When the player plays a turn | 2 | lists no more faces
            hold-at:5  | And the player goes first against "hold-at:name=Bob";And the dice will show 6,6;When the player plays a turn;And "Bob" throws 3 | 2 | lists no more faces
            hold-at    | And the dice will show 6,6;When 2 moves are played | 2 | has no answer left
            hold-at    | Then the player should have 24 points | 2 | are: Then {seat} has/have {number} point(s)
            hold-at    | Then the player should be to move | 2 | Then {seat} is/are to move
            hold-at    | And the player goes first;Then the player should roll | 1 | There is no choice
            optimal    | And the rule "finish" is equal-turns;When the player has 0, the opponent has 0 and the turn total is 4;Then the player should roll | 0 | (1/1) This game cannot be solved exactly
            random     | Given the game "start-of-rebellion";And the player goes second;Then the player plays like "empire" | 1 | Turn 1 of 8, Rebel player-turn, Operations Phase
            hold-at    | Then the player holds | 2 | Then the player should/would hold
            hold-at    | Then the player beats "random" at least 60% of the time | 2 | Then the player wins at least {percent} against {string}
            """)
    void stepsJudgeThePlayerAndBlameOnlyWhomTheyShould(String player, String steps, int status, String words)
            throws IOException {
        says(steps(player, steps), status, words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Given the game \"Hog.java\"",
                "Given the players \"Ada.java:name=A\"",
                "Given the player is \"Ada.jar\"",
                "Given the game's dice are \"Odd.JAVA\"",
                "Given the dice are \"Odd.java\"",
                "Given the player goes first against \"Ada.java\""
            })
    void aRubricLoadsNoCode(String step) throws IOException {
        says(steps("hold-at", step), 2, "A feature file cannot load code");
    }

    @Test
    void aGameFileIsFoundBesideTheRubric() throws IOException {
        Files.writeString(home.resolve("short.yaml"), "game: pig\nrules: {goal: 7}");
        says(
                steps("random", "Given the game \"short.yaml\";When \"You\" throw 3 and 4;Then \"You\" have won"),
                0,
                "1 out of 1");
    }

    @Test
    void aRubricGivesTheSameMarksHoweverItWasSaved() throws IOException {
        Run clean = spec(RUBRIC, "-p", "hold-at");
        says(clean, 1, "1 of 2 scenarios passed. Mark: 2.5 out of 12.5.");
        assertThat(spec(("\ufeff" + RUBRIC.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE), "-p", "hold-at"))
                .isEqualTo(clean);
        assertThat(spec("\ufeff" + RUBRIC.replace("\n", " \r").replace("  ", "\t"), "-p", "hold-at"))
                .isEqualTo(clean);
        assertThat(spec(
                        RUBRIC.replaceAll("\"([^\"]*)\"", "\u201c$1\u201d")
                                .replace(' ', '\u00a0')
                                .replace("points-2.5", "Points\u20132,5"),
                        "-p",
                        "hold-at"))
                .isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource({
        "tr,Özellik,Geçmiş,Senaryo,Diyelim ki,Ve,Eğer ki,O zaman",
        "de,Funktionalität,Grundlage,Szenario,Angenommen,Und,Wenn,Dann"
    })
    void neitherTheLocaleNorGherkinsLanguageChangesAMark(
            String language,
            String feature,
            String background,
            String scenario,
            String given,
            String and,
            String when,
            String then)
            throws IOException {
        String clean = spec(RUBRIC, "-p", "hold-at", "--format", "csv").out();
        assertThat(clean).isEqualTo("name,total,out of,It rolls,It wins,reason\nhold-at,2.5,12.5,2.5,0,\n");
        String translated = "# language: " + language + "\n"
                + RUBRIC.replace("Feature", feature)
                        .replace("Background", background)
                        .replace("Scenario", scenario)
                        .replace("Given", given)
                        .replace("And", and)
                        .replace("When", when)
                        .replace("Then", then)
                        .replace("@points", "@POINTS");
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            assertThat(spec(translated, "-p", "hold-at", "--format", "csv").out())
                    .isEqualTo(clean);
        } finally {
            Locale.setDefault(usual);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            When the player  | when the player | line 9  | would be skipped as a description
            Scenario: It rolls | Senario: It rolls | line 8 | cannot stand here
            Feature: Zoë     | Zoë             | line 1  | begins with a line such as
            @points-10       | @points10       | line 12 | gives no points
            @hidden          | @hiden          | line 12 | Did you mean @hidden?
            @hidden          | @points-1       | line 12 | more than one @points
            Then the player wins | # Then the player wins | line 13 | has no steps
            should roll      | shuold roll     | line 10 | Then the player should/would roll
            """)
    void aSlipIsRefusedWithItsLine(String right, String wrong, String line, String words) throws IOException {
        spec(RUBRIC.replace(right, wrong), "-p", "hold-at").isRefusedWith("rubric.feature, " + line + ":", words);
    }

    @Test
    void gradescopeGetsPointsAndVisibilityAndNeverAnEarlierRunsResults() throws IOException {
        Path results = home.resolve("results/results.json");
        spec(RUBRIC, "-p", "hold-at", "--gradescope", results.toString());
        assertThat(Files.readString(results).replaceAll("\\s+", " "))
                .startsWith("{ \"score\": 2.5,")
                .containsSubsequence(
                        "\"name\": \"It rolls\", \"score\": 2.5, \"max_score\": 2.5, \"status\": \"passed\"",
                        "\"visibility\": \"visible\"",
                        "\"name\": \"It wins\", \"score\": 0, \"max_score\": 10, \"status\": \"failed\"",
                        "\"visibility\": \"hidden\"");

        says(
                spec(RUBRIC.replace("\"pig\"", "\"pog\""), "-p", "hold-at", "--gradescope", results.toString()),
                2,
                "Did you mean 'pig'?");
        assertThat(results)
                .content()
                .contains("\"score\": 0", "Tell your teacher")
                .doesNotContain("It wins");

        spec(RUBRIC, "-p", "Absent.java", "--gradescope", results.toString()).isRefusedWith("Absent.java");
        assertThat(results).content().contains("\"score\": 0", "Absent.java");
    }

    @Test
    void aCommandThatMakesNoSenseIsRefused() throws IOException {
        says(spec(RUBRIC), 2, "There is no player to ask");
        spec(RUBRIC, "--submissions", home.toString()).isRefusedWith("--out");
        spec(
                        RUBRIC,
                        "--submissions",
                        home.toString(),
                        "--out",
                        home.resolve("marks").toString())
                .isRefusedWith("holds no submission");
        spec(RUBRIC, "--gradescope", home.resolve("rubric.feature").toString()).isRefusedWith("would write over");
        spec(RUBRIC, "Ada.java").isRefusedWith("Put a player after -p");
        spec("#".repeat(2 << 20)).isRefusedWith("larger than 1 MB");
    }
}
