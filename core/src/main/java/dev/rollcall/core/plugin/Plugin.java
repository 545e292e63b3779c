package dev.rollcall.core.plugin;

/**
 * What every factory of rule sets, players or dice has. A factory is a public class with a public constructor that
 * takes nothing, registered with {@code @AutoService(Plugin.class)}.
 */
public interface Plugin {
    /** The name that files and commands use, such as {@code hold-at}. */
    String id();

    /** One line, for {@code list}. */
    String description();

    /** The record whose members are the settings. See {@link Setting}. */
    Class<? extends Record> settings();

    /** The settings of a plug-in that has none. */
    record NoSettings() {}
}
