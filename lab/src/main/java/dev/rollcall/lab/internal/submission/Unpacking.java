package dev.rollcall.lab.internal.submission;

import dev.rollcall.core.internal.Words;
import dev.rollcall.core.internal.load.Source;
import dev.rollcall.lab.internal.isolation.Forfeit;
import dev.rollcall.lab.internal.isolation.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipException;

/**
 * Picks the code out of one entry's files, and copies it into the entry's own folder. The copies lie side by side under
 * names that are made here, so no path in a zip decides where anything is written.
 */
final class Unpacking {
    static final int MOST_MEGABYTES = 50;
    static final int MOST_SOURCES = 200;
    private static final int DEEPEST_ZIP = 3;
    private static final Pattern TEST =
            Pattern.compile("^\\s*import\\s+(static\\s+)?org\\.junit\\.", Pattern.MULTILINE);

    private final Path folder;
    private final Set<Skipped> skipped;
    private final List<Item> sources = new ArrayList<>();
    private final List<Item> jars = new ArrayList<>();
    private final List<Item> others = new ArrayList<>();
    private int bytes;
    private int copies;

    Unpacking(Path folder, Set<Skipped> skipped) {
        this.folder = folder;
        this.skipped = skipped;
    }

    Submission submission(String name, String origin, List<Item> items) {
        try (Listing listing = new Listing(skipped)) {
            Files.createDirectories(folder);
            sort(items, listing, 0);
            return new Submission(name, origin, folder, code(), Optional.empty());
        } catch (IOException | IllegalArgumentException e) {
            Scratch.delete(folder);
            bytes = 0;
            String reason = e instanceof IOException failure ? Words.reason(failure) : "a name in its zip is damaged";
            return new Submission(
                    name, origin, folder, List.of(), Optional.of(new Forfeit(Forfeit.Cause.UNUSABLE, reason, "")));
        }
    }

    /** How much was written. */
    int bytes() {
        return bytes;
    }

    private void sort(List<Item> items, Listing listing, int depth) throws IOException {
        for (Item item : items) {
            if (item.litter().isPresent()) {
                skipped.add(new Skipped(item.litter().get(), Submissions.LITTER));
            } else if (item.is(".zip")) {
                if (depth == DEEPEST_ZIP) {
                    throw new IOException("its zips are nested more than " + DEEPEST_ZIP + " deep, which is the limit");
                }
                sort(opened(item, listing), listing, depth + 1);
            } else if (item.toString().contains("/src/test/") && !item.isFolder()) {
                skip(item, "a test");
            } else if (item.name().equals("module-info.java")) {
                skip(item, "modules are not used");
            } else if (item.is(".java")) {
                sources.add(item);
            } else if (item.is(".jar")) {
                jars.add(item);
            } else if (!item.isFolder()) {
                others.add(item);
                skip(item, Submissions.NOT_CODE);
            }
        }
    }

    private List<Item> opened(Item zip, Listing listing) throws IOException {
        Path copy = copy(zip);
        try {
            return listing.zip(copy, zip.path());
        } catch (ZipException e) {
            throw new IOException("the zip " + zip.name() + " is damaged, or needs a password", e);
        }
    }

    private List<Path> code() throws IOException {
        if (sources.size() > MOST_SOURCES) {
            throw new IOException("it has more than " + MOST_SOURCES + " .java files, which is the limit");
        }
        List<Path> files = new ArrayList<>();
        for (Item source : sources) {
            Path copy = copy(source);
            Optional<String> why = sources.size() > 1 ? whyUnused(copy, files) : Optional.empty();
            if (why.isPresent()) {
                skip(source, why.get());
                Files.delete(copy);
            } else {
                files.add(copy);
            }
        }
        if (!files.isEmpty()) {
            jars.forEach(jar -> skip(jar, "the entry's .java files are used instead"));
            return List.copyOf(files);
        }
        if (jars.size() > 1) {
            throw new IOException("it has " + jars.size() + " jars and no .java file; hand in one jar");
        }
        if (jars.isEmpty()) {
            throw new IOException(nothingFound());
        }
        return List.of(copy(jars.get(0)));
    }

    private String nothingFound() {
        return others.stream()
                .filter(item -> item.is(".java.txt"))
                .findFirst()
                .map(item -> "the name of " + item.name() + " ends in .txt; rename it so that it ends in .java")
                .orElse("it has no .java file and no jar"
                        + (others.isEmpty() ? "" : ", only " + others.get(0).name())
                        + (others.size() > 1 ? " and " + (others.size() - 1) + " more" : ""));
    }

    private static Optional<String> whyUnused(Path source, List<Path> kept) throws IOException {
        try (InputStream in = Files.newInputStream(source)) {
            if (TEST.matcher(new String(in.readNBytes(Source.MAX_MEGABYTES << 20), StandardCharsets.ISO_8859_1))
                    .find()) {
                return Optional.of("a test");
            }
        }
        for (Path other : kept) {
            if (Files.mismatch(source, other) < 0) {
                return Optional.of("a copy of another file in the same entry");
            }
        }
        return Optional.empty();
    }

    /** A piece at a time, so that a zip which unpacks to a great size is stopped without filling the heap. */
    private Path copy(Item item) throws IOException {
        Path copy = freeName(item);
        byte[] piece = new byte[1 << 16];
        try (InputStream in = item.contents().open();
                OutputStream out = Files.newOutputStream(copy)) {
            for (int size = in.read(piece); size >= 0; size = in.read(piece)) {
                bytes += size;
                if (bytes > MOST_MEGABYTES << 20) {
                    throw new IOException("it unpacks to more than " + MOST_MEGABYTES + " MB, which is the limit");
                }
                out.write(piece, 0, size);
            }
        }
        return copy;
    }

    private Path freeName(Item item) throws IOException {
        int dot = item.name().lastIndexOf('.');
        String stem = Submissions.fileName(item.name().substring(0, dot));
        String extension = item.name().substring(dot).toLowerCase(Locale.ROOT);
        Path copy = folder.resolve(stem + extension);
        while (Files.exists(copy)) {
            copy = folder.resolve(stem + "-" + ++copies + extension);
        }
        return copy;
    }

    private void skip(Item item, String reason) {
        skipped.add(new Skipped(item.toString(), reason));
    }
}
