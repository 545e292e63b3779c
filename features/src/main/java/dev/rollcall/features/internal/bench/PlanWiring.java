package dev.rollcall.features.internal.bench;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.rollcall.core.Progress;
import dev.rollcall.core.Prompt;
import io.cucumber.guice.CucumberModules;
import io.cucumber.guice.InjectorSource;

/** Gives plug-ins the scenario's scripted person where the console would give them a real one. */
public final class PlanWiring implements InjectorSource {
    @Override
    public Injector getInjector() {
        return Guice.createInjector(CucumberModules.createScenarioModule(), binder -> {
            binder.bind(Prompt.class).to(Person.class);
            binder.bind(Progress.class).toInstance(Progress.NONE);
        });
    }
}
