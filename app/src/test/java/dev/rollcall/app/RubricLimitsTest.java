package dev.rollcall.app;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class RubricLimitsTest extends CommandsInAFolder {
    private static final String STEP = "Given a pair of dice\n";

    private static String outline(int steps, int rows) {
        return "Scenario Outline: S\n" + STEP.repeat(steps) + "Examples:\n|n|\n" + "|1|\n".repeat(rows);
    }

    private Run spec(String scenarios) throws IOException {
        return run("spec", write("r.feature", "Feature: F\n" + scenarios));
    }

    @Test
    void aStepCountsOnceForEachRowAndScenarioThatUsesIt() throws IOException {
        spec(outline(501, 400)).isRefusedWith("more than 200,000 steps");
        spec("Background:\n" + STEP.repeat(250) + "Rule: R\nBackground:\n" + STEP.repeat(250)
                        + ("Scenario: S\n" + STEP).repeat(400))
                .isRefusedWith("more than 200,000 steps");
    }

    @Test
    void eachRowCountsAsAScenario() throws IOException {
        spec(outline(1, 5_001)).isRefusedWith("more than 5,000 scenarios");
    }
}
