package dev.rollcall.core.internal.save;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.Words;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file whole or not at all. */
public final class AtomicFile {
    private AtomicFile() {}

    /** A kill or a full disk leaves what was there before, because the text moves into place only once it is complete. */
    public static void write(Path file, String text) {
        try {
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
            replace(target, text);
        } catch (IOException e) {
            throw new RollcallException(file + " cannot be written: " + Words.reason(e) + ".", e);
        }
    }

    /** Refuses a place where no file could go. */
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

    private static void replace(Path target, String text) throws IOException {
        Path draft = target.resolveSibling(
                ".rollcall-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8));
                while (bytes.hasRemaining()) {
                    out.write(bytes);
                }
                out.force(false);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
