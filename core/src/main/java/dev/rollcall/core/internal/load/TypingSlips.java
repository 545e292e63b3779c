package dev.rollcall.core.internal.load;

import dev.rollcall.core.internal.PastedText;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Names the cause of a compile error that comes from a pasted character or a wrong capital letter. The words go in the
 * error's first line, because the browser's editor shows only that line.
 *
 * @param classes finds a class that plug-ins often use, by its simple name
 */
record TypingSlips(List<Source> broken, Function<String, Optional<Class<?>>> classes) {
    private static final Pattern ILLEGAL = Pattern.compile("(?m)error: illegal character: '\\\\u(\\p{XDigit}{4})'$");
    private static final Map<Character, String> OPERATORS =
            Map.of('\u2264', "<=", '\u2265', ">=", '\u2260', "!=", '\u00d7', "*", '\u00f7', "/");

    /** An error, and the line of code under it if that begins with a keyword that has a capital letter. */
    private static final Pattern CAPITAL_KEYWORD =
            Pattern.compile("error: .*(?=\n[ \t}]*(Return|If|Else|For|While|Public|Private|Import)\\b(?!\\.))");

    /** The compiler shows the line of code, a caret, the name and, for a method, the type that lacks it. */
    private static final Pattern UNKNOWN_NAME = Pattern.compile("error: cannot find symbol(?=\n.*\n.*\n"
            + " +symbol: +(?:variable|method) (\\w+).*(?:\n +location: .* of type (\\w+))?)");

    private static final Pattern WORD = Pattern.compile("\\w+");

    /** The compiler's lines, with each such error put in plainer words. */
    String named(String lines) {
        String named = reworded(lines, ILLEGAL, TypingSlips::character);
        named = reworded(
                named,
                CAPITAL_KEYWORD,
                error -> Optional.of(capitals(error.group(1), error.group(1).toLowerCase(Locale.ROOT))));
        return reworded(named, UNKNOWN_NAME, this::unknownName);
    }

    private static String reworded(String lines, Pattern error, Function<MatchResult, Optional<String>> words) {
        return error.matcher(lines)
                .replaceAll(found -> Matcher.quoteReplacement(
                        words.apply(found).map(text -> "error: " + text).orElse(found.group())));
    }

    private static Optional<String> character(MatchResult error) {
        char character = (char) Integer.parseInt(error.group(1), 16);
        return Optional.ofNullable(OPERATORS.get(character))
                .map(operator -> "Type " + operator + " in its place.")
                .or(() -> PastedText.isOne(character) ? Optional.of(PastedText.remedy(character)) : Optional.empty())
                .map(remedy ->
                        "this line has " + PastedText.name(character) + ", which Java does not allow. " + remedy);
    }

    private Optional<String> unknownName(MatchResult error) {
        String typed = error.group(1);
        if (classes.apply(typed).isPresent()) {
            // It lacks only an import.
            return Optional.empty();
        }
        Stream<String> known = error.group(2) == null
                ? broken.stream()
                        .flatMap(source -> WORD.matcher(source.code()).results().map(MatchResult::group))
                : classes.apply(error.group(2)).stream()
                        .flatMap(type -> Stream.of(type.getMethods()))
                        .map(Method::getName);
        return Stream.concat(Stream.of("true", "false", "null"), known)
                .filter(name -> name.equalsIgnoreCase(typed) && !name.equals(typed))
                .findFirst()
                .map(name -> "cannot find symbol. " + capitals(typed, name));
    }

    private static String capitals(String typed, String meant) {
        return "Capital letters matter in Java: did you mean '" + meant + "' in place of '" + typed + "'?";
    }
}
