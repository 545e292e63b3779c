package dev.rollcall.core.shared;

import dev.rollcall.core.RollcallException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/** Writes a file whole or not at all. */
public final class AtomicFile {
    private static final String DRAFTS = ".rollcall-*.tmp";

    /** A virus scanner may lock a new file briefly. The pauses between these tries add up to about a second. */
    private static final int TRIES = 7;

    private static final long FIRST_PAUSE_NANOS = 15_000_000;
    private static final Set<Path> SWEPT = new HashSet<>();

    /** Writes a file's contents. It is called again if the file was locked. */
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    /** Writes a temporary file and then renames it, so a killed process or a full disk leaves the old file intact. */
    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** The same for a file that is not text. */
    public static void write(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes));
    }

    /** The same for contents that may not fit in memory. */
    public static void write(Path file, Contents contents) {
        try {
            Path target = target(file);
            sweep(Objects.requireNonNull(target.getParent()));
            replacePatiently(target, contents);
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** Throws if the file cannot be written. Call it before long work whose result goes in that file. */
    public static void requireReplaceable(Path file) {
        try {
            Path target = target(file);
            Files.delete(Files.createFile(draftFor(target)));
            if (Files.exists(target)) {
                // Windows refuses this while a spreadsheet has the file open.
                FileChannel.open(target, StandardOpenOption.WRITE).close();
            }
        } catch (NoSuchFileException sweptByAnotherRun) {
            requirePlace(file);
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** The real file behind a name, which may be a link. */
    private static Path target(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder");
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("it is not an ordinary file");
        }
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        return target;
    }

    private static RollcallException unwritable(Path file, IOException cause) {
        boolean mayBeOpen = cause instanceof FileSystemException && Files.isRegularFile(file);
        return new RollcallException(
                file + " cannot be written: " + Words.reason(cause).replaceFirst("\\.\\s*$", "") + "."
                        + (mayBeOpen ? " If another program has it open, close it there." : ""),
                cause);
    }

    /** Throws if the path is a folder, or if its folder is missing or cannot be written to. */
    public static void requirePlace(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new RollcallException(file + " is a folder. Name a file to save in.");
        }
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new RollcallException(file + " cannot be written: "
                    + (Files.isDirectory(folder) ? "permission is denied." : "there is no folder " + folder + "."));
        }
    }

    /** Makes the folder that a file is to go in, if it is not there. */
    public static void makeFolderFor(Path file) {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new RollcallException(folder + " cannot be made: " + Words.reason(e) + ".", e);
        }
    }

    /** Deletes temporary files left by killed runs. If one belongs to a run that is still going, that run retries. */
    private static synchronized void sweep(Path folder) {
        if (SWEPT.add(folder)) {
            try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DRAFTS)) {
                drafts.forEach(draft -> draft.toFile().delete());
            } catch (IOException | DirectoryIteratorException e) {
                // A temporary file that is not deleted does no harm.
            }
        }
    }

    private static Path draftFor(Path target) {
        return target.resolveSibling(
                DRAFTS.replace("*", Long.toHexString(ThreadLocalRandom.current().nextLong())));
    }

    private static void replacePatiently(Path target, Contents contents) throws IOException {
        for (int tried = 1; ; tried++) {
            try {
                replace(target, contents);
                return;
            } catch (FileSystemException e) {
                if (tried == TRIES || !Files.isWritable(Objects.requireNonNull(target.getParent()))) {
                    throw e;
                }
                LockSupport.parkNanos(FIRST_PAUSE_NANOS << (tried - 1));
            }
        }
    }

    private static void replace(Path target, Contents contents) throws IOException {
        Path draft = draftFor(target);
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                contents.writeTo(Channels.newOutputStream(out));
                out.force(false);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
