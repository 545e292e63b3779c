package dev.rollcall.lab.shared;

import dev.rollcall.core.PluginException;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Faults;
import dev.rollcall.core.shared.Interruption;
import dev.rollcall.core.shared.Values;
import dev.rollcall.core.shared.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of testing one clause of a contract.
 *
 * @param claim what the contract asks, as a statement
 * @param detail for a pass, the figures; for a failure, the fault, how to reproduce it and how to fix it
 */
public record Finding(Outcome outcome, String claim, String detail) {
    private static final int MOST_FRAMES = 4;
    private static final int LONGEST_VALUE = 300;
    private static final Pattern ADDRESS = Pattern.compile("@\\p{XDigit}+");

    public enum Outcome {
        PASSED,
        FAILED,
        /** Worth knowing, and neither a pass nor a failure. */
        NOTE
    }

    public static Finding passed(String claim, String detail) {
        return new Finding(Outcome.PASSED, claim, detail);
    }

    public static Finding failed(String claim, String detail) {
        return new Finding(Outcome.FAILED, claim, detail);
    }

    public static Finding note(String claim, String detail) {
        return new Finding(Outcome.NOTE, claim, detail);
    }

    /** Describes what a plug-in threw, with the stack frames that are in the plug-in's code. */
    public static String thrown(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError full) {
            throw full;
        }
        if (thrown instanceof Interruption abandoned) {
            throw abandoned;
        }
        boolean wraps = thrown instanceof PluginException || Faults.isFailedInitialiser(thrown);
        Throwable root = wraps ? Objects.requireNonNullElse(thrown.getCause(), thrown) : thrown;
        return (thrown instanceof RollcallException ? thrown.getMessage() : "It threw " + cut(Faults.words(root)))
                + frames(root)
                        .limit(MOST_FRAMES)
                        .map(frame -> "\n  at " + Faults.describe(frame))
                        .collect(Collectors.joining());
    }

    /** A plug-in on the class path has no class loader of its own, so its frames are found by class name. */
    private static Stream<StackTraceElement> frames(Throwable thrown) {
        List<StackTraceElement> own = Faults.ownFrames(thrown);
        return !own.isEmpty()
                ? own.stream()
                : Arrays.stream(thrown.getStackTrace())
                        .takeWhile(frame -> !frame.getClassName().startsWith(Finding.class.getPackageName() + "."))
                        .filter(frame ->
                                !frame.getClassName().matches("(java|jdk|dev\\.rollcall\\.(core|lab|classroom))\\..*"));
    }

    /** A state, a view or an action, cut to a length that can be read. */
    public static String shown(@Nullable Object value) {
        return cut(value instanceof Record record ? withContents(record) : Values.name(value));
    }

    /** A record as text, with the contents of its arrays where {@code toString} would give only an address. */
    private static String withContents(Record record) {
        String text = record.toString();
        return ADDRESS.matcher(text).find()
                ? Values.members(record.getClass()).stream()
                        .map(member -> member.getName() + "=" + Values.name(Values.read(member, record)))
                        .collect(Collectors.joining(", ", record.getClass().getSimpleName() + "[", "]"))
                : text;
    }

    private static String cut(String text) {
        return Words.cut(text, LONGEST_VALUE);
    }
}
