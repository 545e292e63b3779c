package dev.rollcall.core.plugin;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Describes one member of a settings record: the one place for its default, range and description.
 *
 * <p>A member is an {@code int}, {@code long}, {@code double}, {@code boolean}, {@code String}, enum, {@code Handful}
 * or record, or a {@code List} or {@code Optional} of those, or a {@code Map} from {@code String} to those. With no
 * default it must be given, unless it is {@code Optional}. For checks across members, the record's constructor throws
 * {@link SettingException}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Setting {
    /** What it means, in a few words. */
    String value() default "";

    /** The default, written as in a game file: {@code "20"}, {@code "at-once"}, {@code "[]"}. */
    String byDefault() default "";

    /** The least allowed number, or least number in a list. */
    long min() default Long.MIN_VALUE;

    /** The greatest allowed number, or greatest number in a list. */
    long max() default Long.MAX_VALUE;

    /** The key in a file, if it is not the member's name with hyphens between its words. */
    String key() default "";
}
