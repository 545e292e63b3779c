package dev.rollcall.galaxy.internal.words;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Text in columns of a fixed width. */
final class Columns {
    static final int WIDTH = 80;

    private Columns() {}

    static String left(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    static String right(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    /** The text, cut short if it is wider than this. */
    static String clip(String text, int width) {
        return text.codePointCount(0, text.length()) <= width
                ? text
                : text.substring(0, text.offsetByCodePoints(0, width - 1)) + "~";
    }

    /** Fills lines with items, a space apart. An item is never split. */
    static List<String> wrap(List<String> items, int width) {
        List<String> lines = new ArrayList<>();
        for (String whole : items) {
            String item = clip(whole, width);
            int last = lines.size() - 1;
            if (last >= 0 && lines.get(last).length() + 1 + item.length() <= width) {
                lines.set(last, lines.get(last) + " " + item);
            } else {
                lines.add(item);
            }
        }
        return lines;
    }

    /** The same, with commas between the items. */
    static List<String> list(List<String> items, int width) {
        return wrap(
                IntStream.range(0, items.size())
                        .mapToObj(i -> items.get(i) + (i < items.size() - 1 ? "," : ""))
                        .toList(),
                width);
    }

    static List<String> sentence(String text) {
        return wrap(List.of(text.split(" ", -1)), WIDTH);
    }
}
