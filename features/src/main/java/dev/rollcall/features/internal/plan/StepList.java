package dev.rollcall.features.internal.plan;

import dev.rollcall.core.PluginException;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.Words;
import dev.rollcall.features.internal.steps.CardSteps;
import dev.rollcall.features.internal.steps.CheckSteps;
import dev.rollcall.features.internal.steps.DiceSteps;
import dev.rollcall.features.internal.steps.GameSteps;
import dev.rollcall.features.internal.steps.MoveSteps;
import dev.rollcall.features.internal.steps.ObjectSteps;
import dev.rollcall.features.internal.steps.ParameterTypes;
import dev.rollcall.features.internal.steps.PlayerSteps;
import dev.rollcall.features.internal.steps.PluginSteps;
import dev.rollcall.features.internal.steps.ProgramSteps;
import dev.rollcall.features.internal.steps.RulesSteps;
import dev.rollcall.features.internal.steps.SaveSteps;
import dev.rollcall.features.internal.steps.ScoreSteps;
import dev.rollcall.features.internal.steps.SolveSteps;
import dev.rollcall.features.internal.steps.StrengthSteps;
import dev.rollcall.features.internal.steps.TrainingSteps;
import dev.rollcall.features.internal.steps.ValueSteps;
import io.cucumber.cucumberexpressions.Expression;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterType;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every step that a plan can use. */
public final class StepList {
    /** The steps that fit any game. */
    private static final List<Class<?>> GENERAL = List.of(
            ParameterTypes.class,
            CardSteps.class,
            CheckSteps.class,
            DiceSteps.class,
            GameSteps.class,
            MoveSteps.class,
            ObjectSteps.class,
            ProgramSteps.class,
            PlayerSteps.class,
            PluginSteps.class,
            RulesSteps.class,
            SaveSteps.class,
            ScoreSteps.class,
            SolveSteps.class,
            StrengthSteps.class,
            ValueSteps.class,
            TrainingSteps.class);

    private static final int SUGGESTIONS = 3;
    private static final int LONGEST_COMPARED = 200;
    private static final int MOST_TYPOS = 2;

    /** A step, written in Cucumber's notation, and the class that carries it out. */
    public record Step(String keyword, Expression expression, Class<?> home) {
        @Override
        public String toString() {
            return keyword + " " + expression.getSource();
        }
    }

    private final List<Step> steps = new ArrayList<>();
    private final StepMethods methods;

    /** The general steps, and those that the catalogue's plug-ins bring. */
    public StepList(Catalogue catalogue) {
        List<Class<?>> classes = Stream.concat(GENERAL.stream(), catalogue.cucumberSteps().stream())
                .toList();
        // A class that cannot be made is refused now, before any player is marked.
        catalogue.cucumberSteps().forEach(StepMethods::constructorOf);
        methods = StepMethods.in(classes);
        ParameterTypeRegistry types = new ParameterTypeRegistry(Locale.ENGLISH);
        methods.types()
                .forEach(type -> reading(
                        type.method(),
                        () -> types.defineParameterType(new ParameterType<>(
                                type.name(), type.pattern(), String.class, (String[] groups) -> "", false, false))));
        ExpressionFactory expressions = new ExpressionFactory(types);
        methods.steps()
                .forEach(step -> reading(
                        step.method(),
                        () -> steps.add(new Step(
                                step.keyword(),
                                expressions.createExpression(step.pattern()),
                                step.method().getDeclaringClass()))));
        steps.sort(Comparator.comparing((Step step) -> classes.indexOf(step.home()))
                .thenComparing(step -> List.of("Given", "When", "Then").indexOf(step.keyword()))
                .thenComparing(Step::toString));
    }

    private static void reading(Method method, Runnable definition) {
        try {
            definition.run();
        } catch (RuntimeException e) {
            throw new PluginException(
                    "Cucumber cannot read the annotation on "
                            + method.getDeclaringClass().getName() + "." + method.getName() + ":\n" + e.getMessage(),
                    e);
        }
    }

    StepMethods methods() {
        return methods;
    }

    public static boolean isGeneral(Class<?> steps) {
        return GENERAL.contains(steps);
    }

    /** All the steps, grouped by class, with the Given steps first in each class. */
    public List<Step> all() {
        return List.copyOf(steps);
    }

    boolean has(String text) {
        return steps.stream()
                .anyMatch(step -> step.expression().getRegexp().matcher(text).matches());
    }

    /** Whether this is a step that checks something, as opposed to one that sets something up or makes a move. */
    boolean checks(String text) {
        return steps.stream()
                .anyMatch(step -> step.keyword().equals("Then")
                        && step.expression().getRegexp().matcher(text).matches());
    }

    /** Whether this is a step, apart from a typing mistake or two. */
    boolean nearlyHas(String text) {
        String typed = outline(Words.cut(text, LONGEST_COMPARED));
        return has(text)
                || steps.stream()
                        .flatMap(step -> wordings(step.expression().getSource()))
                        .anyMatch(real -> Words.distance(typed, outline(real)) <= MOST_TYPOS);
    }

    /** What to say about a step that does not exist. */
    String advice(String text) {
        String typed = outline(text.substring(0, Math.min(text.length(), LONGEST_COMPARED)));
        Map<Step, Double> remoteness = new LinkedHashMap<>();
        for (Step step : steps) {
            wordings(step.expression().getSource())
                    .forEach(real -> remoteness.merge(step, remoteness(typed, outline(real)), Math::min));
        }
        return "This step is undefined." + Words.pastedCharacterIn(text) + " The nearest real ones are:\n"
                + remoteness.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue())
                        .limit(SUGGESTIONS)
                        .map(step -> "  " + step.getKey())
                        .collect(Collectors.joining("\n"));
    }

    /** How different two steps are. Edit distance finds typing mistakes, and shared words find reordered wording. */
    private static double remoteness(String typed, String real) {
        Set<String> typedWords = Set.copyOf(Arrays.asList(typed.split(" ", -1)));
        Set<String> realWords = Set.copyOf(Arrays.asList(real.split(" ", -1)));
        long shared = typedWords.stream().filter(realWords::contains).count();
        return (double) Words.distance(typed, real) / Math.max(1, Math.max(typed.length(), real.length()))
                - 2.0 * shared / (typedWords.size() + realWords.size());
    }

    /** A pattern with either word of has/have and the like, and with either way to name a seat. */
    private static Stream<String> wordings(String pattern) {
        return Stream.of(pattern.replaceAll("/\\S+", ""), pattern.replaceAll("\\S+/", ""))
                .flatMap(words -> Stream.of(words, words.replace("{seat}", "the player")));
    }

    /** A step or pattern simplified for comparing: each value becomes "_", and "should" and "would" are removed. */
    private static String outline(String text) {
        return text.toLowerCase(Locale.ROOT)
                .replaceAll("\"[^\"]*\"|\\{\\w*}|\\d[\\d.,]*%?", "_")
                .replaceAll("[()]|\\b(?:should|would) ", "");
    }
}
