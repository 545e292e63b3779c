package dev.rollcall.sandbox.internal.external;

import dev.rollcall.core.shared.Faults;
import dev.rollcall.core.shared.Words;
import dev.rollcall.sandbox.internal.ChildMain;
import dev.rollcall.sandbox.shared.Forfeit;
import java.util.Map;
import java.util.stream.Collectors;

/** A failure of an external program. Its stack trace has the program's own frames, and none of Java's. */
final class ExternalFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private static final int LONGEST_MESSAGE = 2_000;

    /** The causes that a program can report, apart from an exception. */
    private static final Map<String, Forfeit.Cause> CAUSES = Map.of(
            "syntax", Forfeit.Cause.COMPILE_ERROR,
            "unusable", Forfeit.Cause.UNUSABLE,
            "exit", Forfeit.Cause.QUIT,
            "input", Forfeit.Cause.INPUT,
            "memory", Forfeit.Cause.MEMORY);

    private ExternalFailure(String message, StackTraceElement[] frames) {
        super(message);
        setStackTrace(frames);
    }

    /** The exception to throw for a line with the member "error". */
    static ExternalFailure of(JsonLine line) {
        Forfeit.Cause cause = CAUSES.getOrDefault(line.text("cause"), Forfeit.Cause.EXCEPTION);
        String message = Words.cut(line.text("error"), LONGEST_MESSAGE);
        // Python names a character that was pasted from a document only by its number, such as U+00A0.
        boolean namesACharacter = cause == Forfeit.Cause.COMPILE_ERROR && message.contains("U+");
        return of(
                cause,
                namesACharacter
                        ? (message + "\n" + Words.pastedCharacterIn(message).strip()).strip()
                        : message,
                line.objects("frames").stream().map(ExternalFailure::frame).toArray(StackTraceElement[]::new));
    }

    /** The exception to throw when a program does not follow the protocol. */
    static ExternalFailure garbled(String what) {
        return of(Forfeit.Cause.GARBLED, what);
    }

    /** In a child JVM, every cause but an exception is a forfeit at once. The caller may catch an exception and go on. */
    static ExternalFailure of(Forfeit.Cause cause, String message, StackTraceElement... frames) {
        ExternalFailure failure = new ExternalFailure(message, frames);
        if (cause != Forfeit.Cause.EXCEPTION) {
            String[] lines = (message + "\n").split("\n", 2);
            String trace = Faults.ownFrames(failure).stream()
                    .map(frame -> "    at " + Faults.describe(frame) + "\n")
                    .collect(Collectors.joining());
            Forfeit unused = ChildMain.endWith(new Forfeit(cause, lines[0], trace + lines[1]));
        }
        return failure;
    }

    private static StackTraceElement frame(JsonLine frame) {
        String file = frame.text("file");
        return new StackTraceElement(
                Faults.PLUGIN_LOADER,
                null,
                null,
                file.replaceFirst("\\.[^.]*$", ""),
                frame.text("function"),
                file,
                frame.members().get("line") instanceof Integer line ? line : -1);
    }

    /** A message must not show the name of this class, which means nothing to the program's author. */
    @Override
    @SuppressWarnings("OverrideThrowableToString")
    public String toString() {
        return String.valueOf(getMessage());
    }
}
