package dev.rollcall.classroom.internal.marking;

import dev.rollcall.classroom.shared.Marks;
import dev.rollcall.classroom.shared.Submission;
import dev.rollcall.core.shared.Words;
import dev.rollcall.sandbox.shared.Forfeit;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds out whether work may have lost points for how it was handed in, and not for what it does. The teacher must then
 * decide the mark. Each reason is a sentence.
 */
public final class Doubts {
    /** A name in capitals only is a constant, and not a class. */
    private static final Pattern UNKNOWN_CLASS =
            Pattern.compile("symbol: +(?:class|variable) (\\p{Lu}\\p{L}*\\p{Ll}[\\p{L}\\d]*)");

    private static final Pattern UNKNOWN_PACKAGE = Pattern.compile("package (\\p{Ll}\\S*) does not exist\nimport ");

    private Doubts() {}

    /** Why these marks may be too low. */
    public static Optional<String> about(Submission work, Marks marks) {
        if (marks.score().compareTo(marks.outOf()) == 0) {
            return Optional.empty();
        }
        return about(work, marks.faults());
    }

    /** Why work that forfeited with this fault may deserve points. */
    public static Optional<String> about(Submission work, Forfeit fault) {
        return about(work, List.of(String.valueOf(fault.getMessage())));
    }

    private static Optional<String> about(Submission work, List<String> faults) {
        if (work.fault().isPresent()) {
            return Optional.of("Rollcall could not run what was handed in.");
        }
        List<String> earlier = work.author()
                .account()
                .map(account -> account.onlyInEarlierAttempts())
                .orElse(List.of());
        if (!earlier.isEmpty()) {
            return Optional.of("Only an earlier attempt has " + Words.series(earlier, "and")
                    + ", and only the latest attempt was marked.");
        }
        return faults.stream()
                .filter(fault -> fault.startsWith(Forfeit.Cause.COMPILE_ERROR.words()))
                .flatMap(error -> aboutCompileError(work, error).stream())
                .findFirst();
    }

    /** These errors need not happen on the student's own computer. */
    private static Optional<String> aboutCompileError(Submission work, String error) {
        if (error.contains("is not UTF-8 text")) {
            return Optional.of("A file is not in UTF-8, but it may compile on the student's computer.");
        }
        if (error.contains("too much for the")) {
            return Optional.of("The compiler could not finish.");
        }
        return Stream.concat(
                        firstGroups(UNKNOWN_PACKAGE, error)
                                .map(name -> "It needs the package " + name + ", which is not here."),
                        firstGroups(UNKNOWN_CLASS, error)
                                .filter(name -> !isPartOfJava(name) && !hasFile(work, name + ".java"))
                                .map(name -> "It needs a class " + name + ", but " + name + ".java was not handed in."))
                .findFirst();
    }

    private static Stream<String> firstGroups(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1));
    }

    /** Code that forgets to import such a class compiles nowhere. */
    private static boolean isPartOfJava(String className) {
        return Stream.of("/java/util/", "/java/io/")
                .anyMatch(folder -> Object.class.getResource(folder + className + ".class") != null);
    }

    private static boolean hasFile(Submission work, String name) {
        return work.files().stream().anyMatch(file -> file.endsWith(name));
    }
}
