package dev.rollcall.classroom.internal.marking;

import dev.rollcall.classroom.shared.RubricScenario;
import dev.rollcall.classroom.shared.RubricScenario.Visibility;
import dev.rollcall.classroom.shared.Verdict;
import dev.rollcall.core.shared.Place;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Makes verdicts for a test, with no rubric behind them. */
public final class Verdicts {
    private record Scenario(
            String feature,
            String name,
            Place place,
            BigDecimal points,
            Visibility visibility,
            Optional<String> hint,
            boolean faultCostsOnlyIt,
            List<String> steps,
            List<Integer> lines,
            List<Path> files)
            implements RubricScenario {}

    private Verdicts() {}

    public static Verdict verdict(
            String name, String points, Visibility visibility, Verdict.Outcome outcome, String why) {
        Scenario scenario = new Scenario(
                "Rubric",
                name,
                Place.of("rubric"),
                new BigDecimal(points),
                visibility,
                Optional.empty(),
                false,
                List.of(),
                List.of(),
                List.of());
        return new Verdict(scenario, outcome, "", why, List.of(), "", true);
    }
}
