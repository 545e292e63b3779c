package dev.rollcall.app;

import java.nio.file.Path;
import java.util.List;

/** The whole program, for the tests of other packages. */
public final class Program {
    /** How a run ended, with all that it printed. */
    public record Outcome(int status, String printed) {}

    private Program() {}

    public static Outcome run(Path home, String input, List<String> arguments) {
        Run run = Run.of(home, input, arguments.toArray(String[]::new));
        return new Outcome(run.status(), run.out() + run.err());
    }
}
