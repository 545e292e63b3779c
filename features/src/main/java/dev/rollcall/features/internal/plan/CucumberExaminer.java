package dev.rollcall.features.internal.plan;

import com.google.inject.Injector;
import dev.rollcall.classroom.shared.MarkedPlayer;
import dev.rollcall.classroom.shared.Rubric;
import dev.rollcall.classroom.shared.RubricScenario;
import dev.rollcall.classroom.shared.SubmittedWork;
import dev.rollcall.classroom.shared.Verdict;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Faults;
import dev.rollcall.core.shared.Interruption;
import dev.rollcall.core.steps.UnmetExpectation;
import dev.rollcall.features.internal.program.ProgramFailure;
import dev.rollcall.features.internal.scenario.GameForPluginSteps;
import dev.rollcall.features.internal.scenario.GameUnderTest;
import dev.rollcall.features.internal.scenario.PlayerUnderTest;
import dev.rollcall.features.internal.scenario.ScenarioFolder;
import dev.rollcall.sandbox.shared.Forfeit;
import io.cucumber.core.backend.ObjectFactory;
import io.cucumber.core.eventbus.EventBus;
import io.cucumber.core.exception.CucumberException;
import io.cucumber.core.options.RuntimeOptions;
import io.cucumber.core.runner.Runner;
import io.cucumber.core.runtime.TimeServiceEventBus;
import io.cucumber.guice.ScenarioScope;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.Status;
import io.cucumber.plugin.event.TestStepFinished;
import java.lang.reflect.Constructor;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Runs scenarios through Cucumber, one at a time. A thread needs an examiner of its own. */
final class CucumberExaminer implements Rubric.Examiner {
    private final Injector injector;
    private final Runner cucumber;
    private Runnable preparation = () -> {};
    private PlayerUnderTest playerUnderTest = new PlayerUnderTest();
    private @Nullable FeatureScenario running;
    private @Nullable Throwable failure;

    /** The step at which the current scenario failed, if it has failed. */
    private Optional<String> culprit = Optional.empty();

    /** The injector must have {@link ScenarioWiring}. */
    CucumberExaminer(Injector injector, StepList steps) {
        this.injector = injector;
        EventBus events = new TimeServiceEventBus(Clock.systemUTC(), UUID::randomUUID);
        events.registerHandlerFor(TestStepFinished.class, this::finished);
        ObjectFactory objects = new ScenarioObjects(injector.getInstance(ScenarioScope.class));
        cucumber = new Runner(
                events,
                List.of(new StepBackend(steps.methods(), objects::getInstance)),
                objects,
                RuntimeOptions.defaultOptions());
    }

    @Override
    public Verdict examine(RubricScenario given, Optional<MarkedPlayer> player, Optional<SubmittedWork> work) {
        FeatureScenario scenario = (FeatureScenario) given;
        run(scenario, player, work);
        if (failure instanceof Forfeit forfeit) {
            throw forfeit;
        }
        return verdict(scenario);
    }

    private void run(FeatureScenario scenario, Optional<MarkedPlayer> player, Optional<SubmittedWork> work) {
        running = scenario;
        failure = null;
        culprit = Optional.empty();

        preparation = () -> {
            playerUnderTest = injector.getInstance(PlayerUnderTest.class);
            player.ifPresent(playerUnderTest::mark);
            work.ifPresent(playerUnderTest::mark);
            injector.getInstance(GameUnderTest.class).lookIn(scenario.folder());
        };
        cucumber.runPickle(scenario.pickle());
    }

    private void finished(TestStepFinished event) {
        if (culprit.isPresent()) {
            return;
        }
        FeatureScenario scenario = Objects.requireNonNull(running);
        String where = event.getTestStep() instanceof PickleStepTestStep step
                ? scenario.at(step.getStep().getLine()) + ": " + step.getStep().getKeyword()
                        + step.getStep().getText()
                : scenario.place().toString();
        GameUnderTest table = injector.getInstance(GameUnderTest.class);
        if (event.getResult().getStatus() == Status.PASSED) {
            table.passed(where);
        } else {
            failure = event.getResult().getError();
            culprit = Optional.of(
                    failure instanceof RollcallException refusal
                                    && !(refusal instanceof UnmetExpectation || refusal instanceof ProgramFailure)
                            ? table.stepThatCaused(refusal).orElse(where)
                            : where);
        }
    }

    private Verdict verdict(FeatureScenario scenario) {
        if (culprit.isEmpty()) {
            return scenario.checks()
                    ? verdict(scenario, Verdict.Outcome.PASSED, "", "")
                    : verdict(
                            scenario,
                            Verdict.Outcome.MISWRITTEN,
                            scenario.place().toString(),
                            "This scenario has no Then step, so it checks nothing and would give its points to anybody. Add a step that says what should be true.");
        }
        Throwable thrown = failure;
        if (thrown instanceof ProgramFailure program) {
            return new Verdict(
                    scenario,
                    program.needsALook() ? Verdict.Outcome.NEEDS_A_LOOK : Verdict.Outcome.FAILED,
                    culprit.get(),
                    String.valueOf(program.getMessage()),
                    playerUnderTest.notes(),
                    program.transcript(),
                    true);
        }
        if (thrown instanceof Interruption interruption) {
            throw interruption;
        }
        boolean isFaultOfAPlugin = thrown instanceof PluginException
                || (thrown != null
                        && !(thrown instanceof RollcallException)
                        && !Faults.ownFrames(thrown).isEmpty());
        Verdict.Outcome outcome = thrown instanceof UnmetExpectation || thrown instanceof AssertionError
                ? Verdict.Outcome.FAILED
                : isFaultOfAPlugin ? Verdict.Outcome.SPOILT : Verdict.Outcome.MISWRITTEN;
        return verdict(scenario, outcome, culprit.get(), reason(thrown));
    }

    private Verdict verdict(FeatureScenario scenario, Verdict.Outcome outcome, String where, String why) {
        return new Verdict(scenario, outcome, where, why, playerUnderTest.notes(), "", playerUnderTest.wasAsked());
    }

    private static String reason(@Nullable Throwable thrown) {
        if (thrown == null) {
            return "There is no such step.";
        }
        if (thrown instanceof CucumberException
                && String.valueOf(thrown.getMessage()).contains("the gherkin step has")) {
            return "This step has a table or a block of text under it that it does not take, or lacks one that it needs.";
        }
        if (thrown instanceof UnmetExpectation || thrown instanceof AssertionError) {
            return String.valueOf(thrown.getMessage());
        }
        StringBuilder reason =
                new StringBuilder(thrown instanceof RollcallException ? thrown.getMessage() : thrown.toString());
        Faults.ownFrames(thrown).forEach(frame -> reason.append("\n  at " + Faults.describe(frame)));
        return reason.toString();
    }

    /** Makes one scenario's objects. General steps come from the main injector, so they share the run's catalogue. */
    private final class ScenarioObjects implements ObjectFactory {
        private final ScenarioScope scope;
        private final Map<Class<?>, Object> ofPlugins = new HashMap<>();

        ScenarioObjects(ScenarioScope scope) {
            this.scope = scope;
        }

        @Override
        public void start() {
            scope.enterScope();
            preparation.run();
        }

        @Override
        public void stop() {
            injector.getInstance(ScenarioFolder.class).clear();
            ofPlugins.clear();
            scope.exitScope();
        }

        @Override
        public boolean addClass(Class<?> steps) {
            return true;
        }

        @Override
        public <T> T getInstance(Class<T> steps) {
            return StepList.isGeneral(steps)
                    ? injector.getInstance(steps)
                    : steps.cast(ofPlugins.computeIfAbsent(steps, this::make));
        }

        private Object make(Class<?> steps) {
            Constructor<?> constructor = StepMethods.constructorOf(steps);
            try {
                return constructor.getParameterCount() == 0
                        ? constructor.newInstance()
                        : constructor.newInstance(injector.getInstance(GameForPluginSteps.class));
            } catch (ReflectiveOperationException e) {
                throw Faults.blame(
                        "The steps in " + steps.getName(),
                        "while they were being made",
                        Objects.requireNonNullElse(e.getCause(), e));
            }
        }
    }
}
