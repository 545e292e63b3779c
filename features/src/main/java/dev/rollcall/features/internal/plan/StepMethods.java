package dev.rollcall.features.internal.plan;

import dev.rollcall.core.PluginException;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.steps.ScenarioGame;
import io.cucumber.java.ParameterType;
import io.cucumber.java.StepDefinitionAnnotation;
import io.cucumber.java.StepDefinitionAnnotations;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The Cucumber annotations in some classes. Cucumber itself finds them only by searching the class path, and a plug-in's
 * classes are not on it.
 */
record StepMethods(List<Step> steps, List<Type> types) {
    /** {@code keyword} is the annotation's name, such as Given. */
    public record Step(String keyword, String pattern, Method method) {}

    /** A kind of value that steps can take, such as {@code {percent}}. */
    public record Type(String name, String pattern, Method method) {}

    /** If two steps have the same words, or two types the same name, that of the later class is kept. */
    public static StepMethods in(List<Class<?>> classes) {
        Map<String, Step> steps = new LinkedHashMap<>();
        Map<String, Type> types = new LinkedHashMap<>();
        for (Class<?> owner : classes) {
            for (Method method : owner.getDeclaredMethods()) {
                for (Annotation annotation : annotationsOf(method)) {
                    Class<?> kind = annotation.annotationType();
                    if (kind.isAnnotationPresent(StepDefinitionAnnotation.class)) {
                        String pattern = (String) valueOf(annotation);
                        steps.put(pattern, new Step(kind.getSimpleName(), pattern, method));
                    } else if (annotation instanceof ParameterType type) {
                        String name = type.name().isEmpty() ? method.getName() : type.name();
                        types.put(name, new Type(name, type.value(), method));
                    } else if (kind.getName().startsWith("io.cucumber.java.")) {
                        throw new PluginException(
                                owner.getName() + "." + method.getName() + " has @" + kind.getSimpleName()
                                        + ", which Rollcall does not run.\nUse @Given, @When, @Then and @ParameterType. The constructor runs anew for each scenario.");
                    }
                }
            }
        }
        return new StepMethods(List.copyOf(steps.values()), List.copyOf(types.values()));
    }

    /** The constructor that makes a plug-in's steps for each scenario. */
    static Constructor<?> constructorOf(Class<?> steps) {
        Constructor<?> constructor = Arrays.stream(steps.getDeclaredConstructors())
                .filter(each -> Arrays.stream(each.getParameterTypes()).allMatch(ScenarioGame.class::equals)
                        && each.getParameterCount() <= 1)
                .max(Comparator.comparingInt(Constructor::getParameterCount))
                .orElseThrow(
                        () -> new RollcallException(
                                "The steps in " + steps.getName()
                                        + " need a constructor that takes a ScenarioGame, or nothing. A class inside another must be static."));
        constructor.setAccessible(true);
        return constructor;
    }

    /** Java wraps an annotation that is repeated in another. */
    private static List<Annotation> annotationsOf(Method method) {
        return Arrays.stream(method.getAnnotations())
                .flatMap(each -> each.annotationType().isAnnotationPresent(StepDefinitionAnnotations.class)
                        ? Arrays.stream((Annotation[]) valueOf(each))
                        : Stream.of(each))
                .toList();
    }

    private static Object valueOf(Annotation annotation) {
        try {
            return annotation.annotationType().getMethod("value").invoke(annotation);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("every step annotation has a value", e);
        }
    }
}
