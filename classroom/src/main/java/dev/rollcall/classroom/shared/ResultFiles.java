package dev.rollcall.classroom.shared;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.AtomicFile;
import dev.rollcall.core.shared.UserPaths;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes the files of one long run. A file that cannot be written gets another name, and the others continue. */
public final class ResultFiles {
    private static final int MOST_SHOWN = 10;

    private final List<String> failures = new ArrayList<>();

    /** Gives the file that now holds the text. It is empty if the text could not be written at all. */
    public Optional<Path> write(Path file, String text) {
        return write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** The same for a file that is not text. */
    public Optional<Path> write(Path file, byte[] bytes) {
        return write(file, out -> out.write(bytes));
    }

    /** The same for contents that may not fit in memory. */
    Optional<Path> write(Path file, AtomicFile.Contents contents) {
        try {
            AtomicFile.write(file, contents);
            return Optional.of(file);
        } catch (RollcallException blocked) {
            Optional<Path> spare = writeBeside(file, contents);
            failures.add(blocked.getMessage()
                    + spare.map(other -> " The new one is " + other + " instead.")
                            .orElse(""));
            return spare;
        }
    }

    private static Optional<Path> writeBeside(Path file, AtomicFile.Contents contents) {
        Path spare = UserPaths.freeBeside(file);
        try {
            AtomicFile.write(spare, contents);
            return Optional.of(spare);
        } catch (RollcallException alsoBlocked) {
            return Optional.empty();
        }
    }

    /** Call this last. It throws if any file could not be written under its own name. */
    public void requireNoFailure() {
        if (!failures.isEmpty()) {
            throw new RollcallException(failures.stream().limit(MOST_SHOWN).collect(Collectors.joining("\n"))
                    + (failures.size() > MOST_SHOWN
                            ? "\nThe same happened to " + (failures.size() - MOST_SHOWN) + " more."
                            : ""));
        }
    }
}
