package dev.rollcall.core.plugin;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A plug-in in the catalogue, and where it came from.
 *
 * @param <P> the kind of factory
 */
public final class Entry<P extends Plugin> {
    private final P factory;
    private final @Nullable Path path;

    Entry(P factory, @Nullable Path path) {
        this.factory = factory;
        this.path = path;
    }

    /** The factory. */
    public P factory() {
        return factory;
    }

    /** The factory's id. */
    public String id() {
        return factory.id();
    }

    /** The file that it was loaded from. Empty for a plug-in on the class path. */
    public Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    /** The file, or "built in". */
    public String source() {
        return path == null ? "built in" : path.toString();
    }

    /** The id, with the file if there is one: what messages call it. */
    @Override
    public String toString() {
        return path == null ? id() : id() + " (" + path + ")";
    }
}
