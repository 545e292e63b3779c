package dev.rollcall.core.shared;

import dev.rollcall.core.internal.load.Source;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Lists folders and zips in the same form. The zips stay open until it is closed. */
public final class FileListing implements Closeable {
    static final int MOST_FILES = 100_000;

    private final Set<SkippedFile> skipped;
    private final List<ZipFile> zips = new ArrayList<>();

    public FileListing(Set<SkippedFile> skipped) {
        this.skipped = skipped;
    }

    /** Lists the files in a folder, with {@code parents} put at the start of each path. */
    public List<ListedFile> folder(Path folder, List<String> parents, Predicate<Path> ignored) throws IOException {
        List<ListedFile> items = new ArrayList<>();
        for (Path child : children(folder)) {
            if (ignored.test(child)) {
                skipped.add(new SkippedFile(
                        String.valueOf(child.getFileName()), "the command uses it, so it is not taken for an entry"));
            } else {
                add(child, parents, items);
            }
        }
        return items;
    }

    private void add(Path file, List<String> parents, List<ListedFile> items) throws IOException {
        String name = String.valueOf(file.getFileName());
        List<String> path = Stream.concat(parents.stream(), Stream.of(name)).toList();
        ListedFile item = new ListedFile(path, () -> Files.newInputStream(file));
        if (items.size() > MOST_FILES) {
            throw tooMany();
        }
        // A top-level link is the teacher's. A deeper link is a student's, and might lead to another student's work.
        if (!parents.isEmpty() && Files.isSymbolicLink(file)) {
            skipped.add(new SkippedFile(item.toString(), "a link, which is not followed"));
        } else if (Files.isRegularFile(file) || ListedFile.isLitter(name)) {
            items.add(item);
        } else if (Files.isDirectory(file) && Files.isReadable(file)) {
            items.add(ListedFile.folder(path));
            for (Path child : children(file)) {
                add(child, path, items);
            }
        } else {
            skipped.add(new SkippedFile(item.toString(), "not a file or a folder that can be read"));
        }
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        }
    }

    /** Lists the files in a zip, with {@code parents} put at the start of each path. */
    public List<ListedFile> zip(Path file, List<String> parents) throws IOException {
        ZipFile zip = open(file);
        zips.add(zip);
        if (zip.size() > MOST_FILES) {
            throw tooMany();
        }
        List<ListedFile> items = new ArrayList<>();
        for (ZipEntry entry : Collections.list(zip.entries())) {
            String name = entry.getName().replace('\\', '/');
            List<String> path = Stream.concat(
                            parents.stream(),
                            Arrays.stream(name.split("/")).filter(part -> !part.isEmpty() && !part.equals(".")))
                    .toList();
            ListedFile item = name.endsWith("/") || path.isEmpty()
                    ? ListedFile.folder(path)
                    : new ListedFile(path, () -> zip.getInputStream(entry));
            if (path.contains("..")) {
                skipped.add(new SkippedFile(item.toString(), "its path leads out of the zip"));
            } else if (!path.isEmpty()) {
                items.add(item);
            }
        }
        items.sort(Comparator.comparing(ListedFile::toString));
        return items;
    }

    private static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException e) {
            // Windows writes a student's accented name in the zip format's original code page.
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    private static IOException tooMany() {
        return new IOException("it holds more than " + Words.count(MOST_FILES, "file") + ", which is the limit");
    }

    @Override
    public void close() throws IOException {
        for (ZipFile zip : zips) {
            zip.close();
        }
    }

    /**
     * A file in a folder or in a zip, not yet read.
     *
     * @param path its folders and its name, from the top of what was handed in
     */
    public record ListedFile(List<String> path, Contents contents) {
        public interface Contents {
            InputStream open() throws IOException;
        }

        private static final Set<String> LITTER = Set.of("__macosx", "thumbs.db", "desktop.ini");

        public ListedFile {
            // macOS stores an accent as a separate character. Control characters could send commands to a terminal.
            path = path.stream()
                    .map(part -> Normalizer.normalize(part, Normalizer.Form.NFC)
                            .replaceAll("[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069]", "?"))
                    .toList();
        }

        /** Stands for a folder, so that an empty one is noticed. */
        static ListedFile folder(List<String> path) {
            return new ListedFile(Stream.concat(path.stream(), Stream.of("")).toList(), InputStream::nullInputStream);
        }

        static boolean isLitter(String name) {
            return name.startsWith(".") || LITTER.contains(name.toLowerCase(Locale.ROOT));
        }

        public boolean isFolder() {
            return name().isEmpty();
        }

        public String name() {
            return path.get(path.size() - 1);
        }

        public boolean is(String extension) {
            return name().toLowerCase(Locale.ROOT).endsWith(extension);
        }

        /** Whether it is a CSV file with the heading "plays". That tells a policy table from a gradebook. */
        public boolean isPolicyTable() {
            if (!is(PlayerFormat.TABLE)) {
                return false;
            }
            try (InputStream in = contents.open()) {
                return PlayerFormat.lineOfHeadings(Source.decode(in.readNBytes(4096)))
                        .isPresent();
            } catch (IOException e) {
                return false;
            }
        }

        /** The path up to the first part that is a hidden or system file, if there is such a part. */
        public Optional<String> litter() {
            return IntStream.range(0, path.size())
                    .filter(depth -> isLitter(path.get(depth)))
                    .mapToObj(depth -> String.join("/", path.subList(0, depth + 1)))
                    .findFirst();
        }

        public ListedFile withoutTop() {
            return new ListedFile(path.subList(1, path.size()), contents);
        }

        @Override
        public String toString() {
            return String.join("/", path);
        }
    }
}
