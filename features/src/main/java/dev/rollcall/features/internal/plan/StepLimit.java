package dev.rollcall.features.internal.plan;

import dev.rollcall.core.shared.Place;
import dev.rollcall.core.shared.Words;
import io.cucumber.gherkin.GherkinParser;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.Scenario;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * Counts the steps of a feature file before Cucumber reads it. Cucumber copies every step for each row of examples, and
 * a background for each scenario, so a short file could fill the heap.
 */
final class StepLimit {
    private static final int MOST_STEPS = 200_000;

    private long background;
    private long steps;

    private StepLimit() {}

    /** A file that Gherkin cannot read passes, because the real reading explains what is wrong with it. */
    static void check(String text, String source) {
        StepLimit count = new StepLimit();
        GherkinParser.builder()
                .includePickles(false)
                .build()
                .parse("rubric.feature", text.getBytes(StandardCharsets.UTF_8))
                .flatMap(envelope -> envelope.getGherkinDocument().flatMap(document -> document.getFeature()).stream())
                .forEach(count::add);
        if (count.steps > MOST_STEPS) {
            throw Place.of(source)
                    .error(
                            "This makes more than " + Words.count(MOST_STEPS, "step")
                                    + ", the limit for a feature file. A step counts once for each scenario or row that uses it.");
        }
    }

    private void add(Feature feature) {
        feature.getChildren().forEach(child -> {
            add(child.getBackground(), child.getScenario());
            child.getRule().ifPresent(rule -> {
                long ofTheFeature = background;
                rule.getChildren().forEach(inner -> add(inner.getBackground(), inner.getScenario()));
                background = ofTheFeature;
            });
        });
    }

    private void add(Optional<Background> shared, Optional<Scenario> scenario) {
        shared.ifPresent(each -> background += each.getSteps().size());
        scenario.ifPresent(each -> {
            int rows = each.getExamples().stream()
                    .mapToInt(examples -> examples.getTableBody().size())
                    .sum();
            steps += (background + each.getSteps().size()) * Math.max(1, rows);
        });
    }
}
