package dev.rollcall.core.plugin;

import dev.rollcall.core.shared.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * A plug-in in the catalogue, and where it came from.
 *
 * @param <P> the kind of factory
 */
public final class Entry<P extends Plugin> {
    private final P factory;
    private final String ownId;
    private volatile String id;
    private final @Nullable Path path;

    Entry(P factory, String id, @Nullable Path path) {
        this.ownId = id;
        this.id = id;
        this.factory = factory;
        this.path = path;
    }

    /** The factory. */
    public P factory() {
        return factory;
    }

    /** The factory's id or, if another plug-in has that, its {@link #longId}. */
    public String id() {
        return id;
    }

    /** The id plus its file or folder, as in {@code Bot@v2}, to tell apart plug-ins that have the same id. */
    public String longId() {
        if (path == null) {
            return isReplaceable() ? ownId + "@built-in" : id;
        }
        Path whole = path.toAbsolutePath().normalize();
        String place = String.valueOf(whole.getFileName()).replaceFirst("\\.[^.]*$", "");
        if (Words.same(place, ownId) && whole.getNameCount() > 1) {
            place = whole.getName(whole.getNameCount() - 2).toString();
        }
        return ownId + "@" + place.replaceAll("[^\\p{L}\\p{N}_]+", "-");
    }

    /** Whether this is a built-in that gives its id to any other plug-in that wants it. */
    @API(status = API.Status.INTERNAL)
    public boolean isReplaceable() {
        return path == null && factory.isReplaceableBuiltIn();
    }

    void rename(String other) {
        id = other;
    }

    boolean isFrom(Path file) {
        try {
            return path != null && Files.isSameFile(path, file);
        } catch (IOException gone) {
            return false;
        }
    }

    /** The file that it was loaded from. Empty for a plug-in on the class path. */
    public Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    /** The file, or "built in". */
    public String source() {
        return path == null ? "built in" : path.toString();
    }

    /** The name used in messages: the id, and the file if there is one. */
    @Override
    public String toString() {
        return path == null ? id() : id() + " (" + path + ")";
    }
}
