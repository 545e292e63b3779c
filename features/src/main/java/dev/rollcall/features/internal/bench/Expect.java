package dev.rollcall.features.internal.bench;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.Words;
import java.util.List;

/** The checks that steps make. They fail in words for a student, and need no test library in the jar. */
public final class Expect {
    private Expect() {}

    public static void that(boolean holds, String otherwise) {
        if (!holds) {
            throw new Unmet(otherwise);
        }
    }

    /** {@code what} is the subject of a sentence, such as "The turn total". */
    public static void equal(String what, Object expected, Object actual) {
        that(expected.equals(actual), what + " should be " + shown(expected) + ", not " + shown(actual) + ".");
    }

    /** Line breaks and runs of spaces count as one space. */
    public static void says(String what, String expected, String text) {
        that(
                oneLine(text).contains(oneLine(expected)),
                what + " should say \"" + expected + "\", but the words are:\n" + text);
    }

    /** The attempt must end in a message for the user that holds these words. */
    public static void refusal(String expected, Runnable attempt) {
        try {
            attempt.run();
        } catch (Unmet unmet) {
            throw unmet;
        } catch (RollcallException refusal) {
            says("The refusal", expected, refusal.getMessage());
            return;
        }
        throw new Unmet("This should be refused with \"" + expected + "\", but it is accepted.");
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }

    private static String shown(Object value) {
        if (value instanceof List<?> items) {
            return items.isEmpty() ? "none" : Words.series(items, "and");
        }
        return value.toString();
    }
}
