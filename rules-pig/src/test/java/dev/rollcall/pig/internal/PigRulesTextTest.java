package dev.rollcall.pig.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PigRulesTextTest {
    @Test
    void theUsualGame() {
        assertThat(PigFiles.with().explainRules())
                .containsExactly(
                        "Be first to reach 100. You win as soon as your score and your turn total together get there.",
                        "A turn opens with a throw of 2 dice with 6 sides. The first line that fits decides:",
                        "- If both dice show 1: lose the turn total and your whole score, and pass the dice.",
                        "- If any die shows 1: lose the turn total and pass the dice.",
                        "- Otherwise: add the sum to the turn total, then roll again or hold.",
                        "Holding adds the turn total to your score and passes the dice.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            goal=37                                          | Be first to reach 37.
            finish=equal-turns                               | Everybody gets the same number of turns
            head-start=[0, 4]                                | start with 0 and 4 points
            throw=3d8                                        | 3 dice with 8 sides
            throw=3d8                                        | If all dice show 1:
            outcomes=[]                                      | - Always: add the sum
            outcomes=[{when: {sum: 7}, then: bank}]          | If the sum is 7: add the sum to the turn total, bank it
            outcomes=[{when: {doubles: true}, times: 2}]     | all alike: add 2 times the sum
            outcomes=[{when: {doubles: false}, points: 3}]   | not all alike: add 3 to the turn total
            outcomes=[{when: {any: 6, sum: 9}, then: must-roll}] | any die shows 6 and the sum is 9: add the sum to the turn total, and you must roll again
            """)
    void everyOptionIsExplained(String override, String words) {
        assertThat(String.join("\n", PigFiles.with(override).explainRules())).contains(words);
    }

    @Test
    void aTableThatCoversEveryThrowHasNoOtherwise() {
        assertThat(PigFiles.preset("piglet").explainRules())
                .contains("- If the die shows 2: add 1 to the turn total, then roll again or hold.")
                .noneMatch(line -> line.contains("Otherwise"));
    }

    @Test
    void holdingIsNotExplainedWhereNoThrowAllowsIt() {
        assertThat(PigFiles.with("outcomes=[{when: {}, then: bank}]").explainRules())
                .noneMatch(line -> line.contains("Holding"));
    }
}
