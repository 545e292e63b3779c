package dev.rollcall.core.plugin;

import java.util.List;
import org.apiguardian.api.API;

/**
 * The methods common to all factories of rule sets, players and dice. A factory is a public class with a public
 * no-argument constructor, registered with {@code @AutoService(Plugin.class)}.
 */
public interface Plugin {
    /** The name that files and commands use, such as {@code hold-at}. */
    String id();

    /** A one-line description, which the {@code list} command shows. */
    String description();

    /** The record whose members are the settings. See {@link Setting}. */
    Class<? extends Record> settings();

    /**
     * The classes that hold its own Cucumber steps. Each has a constructor that takes a
     * {@link dev.rollcall.core.steps.ScenarioGame}, or nothing. In a one-file plug-in they are found without this method.
     */
    default List<Class<?>> cucumberSteps() {
        return List.of();
    }

    /**
     * Whether any other plug-in with the same id takes this one's place, and that of its presets, without an error. This
     * one is then still found as {@code ID@built-in}. Every built-in that was added after release 1.0 says yes, so that a
     * new release does not take an id that a user already has. Other plug-ins leave this alone.
     */
    @API(status = API.Status.INTERNAL)
    default boolean isReplaceableBuiltIn() {
        return false;
    }

    /** The settings of a plug-in that has none. */
    record NoSettings() {}
}
