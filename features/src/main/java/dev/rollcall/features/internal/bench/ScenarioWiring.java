package dev.rollcall.features.internal.bench;

import com.google.inject.AbstractModule;
import dev.rollcall.core.Prompt;
import io.cucumber.guice.CucumberModules;

/** Gives each scenario objects of its own, and gives plug-ins its scripted person in place of a real one. */
public final class ScenarioWiring extends AbstractModule {
    @Override
    protected void configure() {
        install(CucumberModules.createScenarioModule(new ThreadScope()));
        bind(Prompt.class).to(Person.class);
    }
}
