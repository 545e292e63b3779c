package dev.rollcall.lab.internal.solve;

import dev.rollcall.core.shared.Values;
import dev.rollcall.core.shared.Words;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a position for people, and simplifies one that a person has typed so that it can be compared. */
public final class PositionWords {
    private static final Pattern BRACKETS = Pattern.compile("[\\[\\](){}]");
    private static final Pattern SPACES = Pattern.compile("(?<![\\d\\s])\\s++|\\s++(?!\\d)");

    private PositionWords() {}

    /** The label of a position in words: "score 0, opponent 0, turn total 20". */
    public static String describe(Map<String, String> label) {
        return label.entrySet().stream()
                .map(part -> Words.kebab(part.getKey()).replace('-', ' ') + " " + part.getValue())
                .collect(Collectors.joining(", "));
    }

    /** A value for people. A card or another item is called by its {@code toString}, if its author wrote one. */
    public static String of(@Nullable Object value) {
        if (value instanceof Optional<?> optional) {
            return of(optional.orElse(null));
        }
        if (value instanceof Collection<?> items) {
            Stream<String> words = items.stream().map(PositionWords::of);
            return (items instanceof List<?> ? words : words.sorted()).collect(Collectors.joining(",", "[", "]"));
        }
        return value instanceof Record || value instanceof Enum<?> ? Values.words(value) : Values.name(value);
    }

    /** A space between two digits stays, so that "1 2" is not read as 12. */
    public static String withoutSpaces(String position) {
        return SPACES.matcher(position).replaceAll("");
    }

    public static String withoutSpacesOrBrackets(String position) {
        return BRACKETS.matcher(withoutSpaces(position)).replaceAll("");
    }
}
