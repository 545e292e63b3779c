package dev.rollcall.features.internal.program;

import dev.rollcall.core.shared.Words;
import dev.rollcall.sandbox.shared.Transcript;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A transcript as a person reads it, and the numbers that a program printed. */
final class TranscriptText {
    private static final int FIRST_LINES = 8;

    /** Enough for the games that test the scoring, in which the throw that matters comes several turns before the end. */
    private static final int LAST_LINES = 72;

    private static final int LONGEST_LINE = 200;
    private static final int MOST_FACES_IN_A_LINE = 12;
    private static final Pattern COLOUR_CODE = Pattern.compile("\u001b\\[[0-9;?]*[A-Za-z]");
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");
    private static final Pattern THOUSANDS = Pattern.compile("(?<![\\d,])\\d{1,3}(,\\d{3}){1,2}(?!\\d)");

    private TranscriptText() {}

    /** What was printed, with Rollcall's dice and answers in square brackets. The middle of a long one is left out. */
    static String of(Transcript transcript) {
        if (transcript.printed().isBlank()
                && transcript.events().stream().noneMatch(Transcript.Answered.class::isInstance)) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        List<Integer> faces = new ArrayList<>();
        for (Transcript.Happening event : transcript.events()) {
            if (event instanceof Transcript.Thrown thrown) {
                faces.add(thrown.face());
                continue;
            }
            writeDice(faces, text);
            if (event instanceof Transcript.Printed printed) {
                text.append(withoutColours(printed.text()));
            } else if (event instanceof Transcript.Answered answered) {
                text.append("[typed: " + (answered.line().isEmpty() ? "Enter" : answered.line()) + "]\n");
            }
        }
        writeDice(faces, text);
        List<String> lines = text.toString()
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> Words.cut(line.stripTrailing(), LONGEST_LINE))
                .toList();
        int omitted = lines.size() - FIRST_LINES - LAST_LINES;
        return Words.printable(
                omitted < 2
                        ? String.join("\n", lines)
                        : String.join("\n", lines.subList(0, FIRST_LINES)) + "\n[" + Words.count(omitted, "line")
                                + " left out]\n"
                                + String.join("\n", lines.subList(lines.size() - LAST_LINES, lines.size())));
    }

    private static void writeDice(List<Integer> faces, StringBuilder text) {
        if (!faces.isEmpty()) {
            text.append(
                    faces.size() > MOST_FACES_IN_A_LINE
                            ? "[" + Words.number(faces.size()) + " dice]\n"
                            : faces.stream().map(String::valueOf).collect(Collectors.joining(", ", "[dice: ", "]\n")));
            faces.clear();
        }
    }

    static String withoutColours(String text) {
        return COLOUR_CODE.matcher(text).replaceAll("");
    }

    /** The whole numbers that were printed. 1,000 counts as one number and as two, because 3,4 may be two faces. */
    static Set<Integer> numbers(Transcript transcript) {
        return numbers(transcript.events().stream()
                .map(event -> event instanceof Transcript.Printed printed ? printed.text() : "\n")
                .collect(Collectors.joining()));
    }

    static Set<Integer> numbers(String printed) {
        String text = withoutColours(printed);
        return Stream.concat(
                        NUMBER.matcher(text).results(), THOUSANDS.matcher(text).results())
                .map(match -> match.group().replace(",", "").replaceFirst("\\.0+$", ""))
                .filter(digits -> digits.matches("\\d{1,9}"))
                .map(Integer::valueOf)
                .collect(Collectors.toSet());
    }
}
