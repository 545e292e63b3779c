package dev.rollcall.desktop.internal.start;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** Ids as a window shows them. */
public final class Titles {
    private static final Map<String, String> SPELLINGS =
            Map.of("boxcars", "BoxCars", "star-system", "Star System Game");

    private Titles() {}

    /** {@code start-of-rebellion} is "Start of Rebellion", and a path is its file's name. */
    public static String of(String id) {
        if (id.matches("(?s).*[./\\\\].*")) {
            return id.replaceFirst("(?s).*[/\\\\]", "");
        }
        return SPELLINGS.getOrDefault(
                id,
                Arrays.stream(id.split("-", -1))
                        .map(word -> word.isEmpty() || word.equals("of")
                                ? word
                                : Character.toUpperCase(word.charAt(0)) + word.substring(1))
                        .collect(Collectors.joining(" ")));
    }
}
