package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rubrics that would give a wrong mark in silence, or blame the wrong line. */
class RubricSlipsTest {
    private static final String HEAD = "Feature: F\nBackground:\nGiven the game \"pig\"\n";
    private static final String AT = "When the player has 0, the opponent has %s and the turn total is %s\n";
    private static final String ROLLS = "Scenario: Rolls\n" + AT.formatted(0, 8) + "Then the player should roll\n";

    private Desk desk;

    @BeforeEach
    void open(@TempDir Path folder) {
        desk = new Desk(folder);
    }

    private Run spec(String rubric) throws IOException {
        return spec(rubric, "-p hold-at");
    }

    private Run spec(String rubric, String options) throws IOException {
        desk.write("r.feature", rubric);
        return desk.run("spec @/r.feature " + options);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u2022", "-", "\u2013", "1.", "2)", "(a)", "o", "\uf0b7"})
    void aStepInAListIsNamedWithItsLine(String mark) throws IOException {
        spec(HEAD + "Scenario: S\n" + mark + " Given the rule \"goal\" is 1000\nThen the scores are 0 and 0")
                .isRefusedWith("line 5:", "before it");
        spec(HEAD + "Scenario: S\n" + mark + " Given the rlue \"goal\" is 1000\nThen the scores are 0 and 0")
                .isRefusedWith("line 5:", "before it");
        spec(HEAD + ROLLS + mark + " And the player should roll").isRefusedWith("line 7:", "before it");
    }

    @Test
    void aListOfSentencesIsStillADescription() throws IOException {
        spec("Feature: F\n- When a student is late, take a point off.\nExample : a note\nBackground:\nGiven the game \"pig\"\n"
                        + ROLLS)
                .says(0, "1 out of 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"@ignore", "@Ignore", "@skip", "@disabled"})
    void anIgnoredScenarioIsLeftOutAndListed(String tag) throws IOException {
        spec(HEAD + tag + "\nScenario: Not ready\nThen no such step\n" + ROLLS)
                .says(0, "1 out of 1", "Ignored, because of its tag: Not ready", "line 5");
        spec(tag + "\n" + HEAD + ROLLS).isRefusedWith("Every scenario is left out");
    }

    @Test
    void aTagThatNearlyIgnoresIsRefused() throws IOException {
        spec(HEAD + "@ignor\n" + ROLLS).isRefusedWith("Did you mean @ignore?");
    }

    @Test
    void aScenarioThatChecksNothingEarnsNothing() throws IOException {
        spec(HEAD + "Scenario: S\n" + AT.formatted(0, 8)).says(2, "line 4", "has no Then step");
        spec(HEAD + "Then the scores are 0 and 0\nScenario: S\n" + AT.formatted(0, 8))
                .says(2, "has no Then step");
        spec(HEAD + ROLLS.replace("Then", "And")).says(0, "1 out of 1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "''#line 4: This scenario uses <total>, but it has no examples",
                "Examples:;| totl |;| 8 |#line 5: This step uses <total>, but the examples on line 8 have no such column",
                "Examples:;| other | total;| 1 | 8#line 8: This row does not end with |",
                "Examples:;| other | total |;| 1 | 8#line 9: This row has more or fewer cells"
            })
    void aPlaceholderWithNoValueIsExplained(String examples, String words) throws IOException {
        spec(HEAD + "Scenario Outline: S\n" + AT.formatted(0, "<total>") + "Then the player should roll\n"
                        + examples.replace(';', '\n'))
                .isRefusedWith(words);
    }

    @Test
    void aSpaceBeforeAColonIsNamed() throws IOException {
        spec("# language: fr\nFonctionnalit\u00e9\u00a0: F\nSc\u00e9nario : S\nSoit the game \"pig\"")
                .isRefusedWith("line 2: There is a space before the colon");
        spec(HEAD.replace("Background:", "Background :") + ROLLS)
                .isRefusedWith("line 2: There is a space before the colon");
    }

    @Test
    void aWrongSetUpIsBlamedOnItsOwnStep() throws IOException {
        spec(HEAD.replace("pig", "pgi") + ROLLS).says(2, "line 3: Given the game \"pgi\" There is no game");
        spec(HEAD + "And the rule \"gaol\" is 5\nAnd the seed 4\n" + ROLLS)
                .says(2, "line 4: And the rule \"gaol\" is 5");
    }

    @Test
    void anInvisibleCharacterDoesNoHarm() throws IOException {
        spec(HEAD + ROLLS.replace("should", "\u200bshould")).says(0, "1 out of 1");
    }

    @Test
    void aRubricThatAsksNothingOfTheSubmissionGivesNoMarks() throws IOException {
        String dice = "Scenario: A die\nGiven a die with 1 side\nWhen it is thrown\nThen it shows 1\n";
        desk.write("class/ann/Die.java", "public class Die { public int roll() { return 0; } }");
        spec("Feature: F\n" + dice, "--submissions @/class --out @/marks").isRefusedWith("No scenario asks anything");
        assertThat(desk.folder().resolve("marks/marks.csv")).doesNotExist();
        spec("Feature: F\n" + dice, "-p @/class/ann").isRefusedWith("No scenario asks anything");
        spec(HEAD + ROLLS + dice).says(0, "every student gets the same points for them: 'A die'.");
    }

    @Tag("slow")
    @Test
    void theOrderOfTheScenariosChangesNoMark() throws IOException {
        desk.write(
                "Bot.java",
                Desk.pigPlayer(
                        "static boolean chase;", "(chase |= view.opponentScore() > 99) || view.turnTotal() < 20"));
        String chases = "Scenario: Chases\nGiven the rule \"goal\" is 120\n" + AT.formatted(110, 25)
                + "Then the player should roll\n";
        String holds = "Scenario: Holds\nGiven the rule \"goal\" is 120\n" + AT.formatted(0, 20)
                + "Then the player should hold\n";
        spec(HEAD + chases + holds, "-p @/Bot.java").says(0, "2 out of 2");
        spec(HEAD + holds + chases, "-p @/Bot.java").says(0, "2 out of 2");
    }

    @Test
    void aRubricCannotLoadAFolderOfCode() throws IOException {
        desk.write("ann/Bot.java", Desk.pigPlayer("", "true"));
        spec(HEAD + "Scenario: S\nGiven the players \"" + desk.folder().resolve("ann")
                        + "\"\nThen the scores are 0 and 0")
                .says(2, "There is no player");
    }
}
