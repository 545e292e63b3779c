package dev.rollcall.features.internal.plan;

import dev.rollcall.core.internal.settings.Place;
import io.cucumber.core.gherkin.Pickle;
import java.nio.file.Path;

/**
 * One scenario, or one row of an outline, with what it is worth.
 *
 * @param name its own within a run, so that it can head a column
 * @param folder where the game files that it names are
 */
public record Scenario(String feature, String name, Place place, Path folder, Worth worth, Pickle pickle) {
    Scenario named(String other) {
        return new Scenario(feature, other, place, folder, worth, pickle);
    }

    public Place at(int line) {
        return new Place(place.source(), line, true);
    }
}
