package dev.rollcall.lab.internal.isolation;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.Interruption;
import dev.rollcall.core.internal.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A private temporary folder, which goes when it is closed or when the JVM ends. */
public final class Scratch implements AutoCloseable {
    private static final Set<Scratch> OPEN = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Scratch::closeAll));
    }

    private static boolean ending;

    private final Path folder;

    public Scratch() {
        synchronized (Scratch.class) {
            if (ending) {
                throw new Interruption();
            }
            folder = make();
            OPEN.add(this);
        }
    }

    private static Path make() {
        try {
            return Files.createTempDirectory("rollcall").toRealPath();
        } catch (IOException e) {
            throw new RollcallException(
                    "A folder cannot be made in " + System.getProperty("java.io.tmpdir") + ": " + Words.reason(e) + ".",
                    e);
        }
    }

    private static synchronized void closeAll() {
        ending = true;
        OPEN.forEach(Scratch::close);
    }

    public Path folder() {
        return folder;
    }

    @Override
    public void close() {
        delete(folder);
        OPEN.remove(this);
    }

    /** Deletes as much of a tree as it can, without following links. */
    public static void delete(Path tree) {
        try (Stream<Path> paths = Files.walk(tree)) {
            paths.sorted(Comparator.reverseOrder())
                    .forEach(path -> path.toFile().delete());
        } catch (IOException | UncheckedIOException e) {
            // What is left lies in the system's temporary folder, and is no reason to fail a run.
        }
    }
}
