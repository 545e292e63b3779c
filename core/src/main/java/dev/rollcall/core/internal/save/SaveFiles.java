package dev.rollcall.core.internal.save;

import dev.rollcall.core.RollcallException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Guards the files that a save might be written over. */
public final class SaveFiles {
    private SaveFiles() {}

    /** Refuses a place where a save could not go, or where it would destroy something that is not a save. */
    public static void requireWritable(Path file) {
        AtomicFile.requirePlace(file);
        if (file.toFile().length() > 0) {
            try {
                Save.read(file);
            } catch (RollcallException e) {
                throw new RollcallException(
                        file + " already exists, and is not a save that this Rollcall can read. Choose another name.",
                        e);
            }
        }
    }

    /** A name in this folder that nothing has yet. */
    public static Path freeName(Path folder, String ruleSet) {
        String stem = ruleSet.replaceAll("[^\\w-]", "_");
        return IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> folder.resolve(stem + "-" + n + ".json"))
                .filter(file -> !Files.exists(file))
                .findFirst()
                .orElseThrow();
    }
}
