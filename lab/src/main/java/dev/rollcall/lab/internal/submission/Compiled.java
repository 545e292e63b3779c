package dev.rollcall.lab.internal.submission;

import java.nio.file.Path;
import java.util.Map;

/**
 * A submission that is ready for a child to load. It lasts as long as its {@link Submissions} are open.
 *
 * @param games for each file that a rule set was loaded from, a jar of it
 * @param settings what follows the path in {@code -p Ada.java:caution=3}, colon included
 */
public record Compiled(Submission submission, Path jar, Map<Path, Path> games, String settings) {
    public Compiled withSettings(String others) {
        return new Compiled(submission, jar, games, others);
    }
}
