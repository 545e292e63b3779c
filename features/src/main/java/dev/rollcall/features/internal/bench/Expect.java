package dev.rollcall.features.internal.bench;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.Words;
import dev.rollcall.lab.internal.isolation.Forfeit;
import java.util.List;

/** The checks that steps make. They fail in words for a student, and need no test library in the jar. */
public final class Expect {
    private static final double STANDARD_ERRORS = 4;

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

    /** A count that chance explains, if the true share is this one. {@code unit} is such as "throw". */
    public static void about(double share, int hits, int all, String what, String unit) {
        that(
                all > 0 && Math.abs(hits - all * share) <= STANDARD_ERRORS * Math.sqrt(all * share * (1 - share)),
                what + " came up in " + Words.number(hits) + " of " + Words.count(all, unit) + ", and about "
                        + Words.number(Math.round(all * share)) + " were expected.");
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
        } catch (Unmet | Unscripted | Forfeit notARefusal) {
            throw notARefusal;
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
