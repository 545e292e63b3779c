package dev.rollcall.core.plugin;

import dev.rollcall.core.PluginException;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Words;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The plug-ins of one kind, in the order of their ids.
 *
 * @param <P> the kind of factory
 */
public final class Shelf<P extends Plugin> {
    private final String kind;
    private final Map<String, Entry<P>> entries = Collections.synchronizedMap(new TreeMap<>());

    Shelf(String kind) {
        this.kind = kind;
    }

    /** A plug-in from a file gets a longer id if its own is taken, so that two versions can play each other. */
    Entry<P> add(P factory, String id, @Nullable Path path, List<RollcallException> clashes) {
        Entry<P> entry = new Entry<>(factory, id, path);
        if (!entry.isReplaceable()) {
            free(entry.id());
        } else if (find(entry.id()).filter(other -> !other.isReplaceable()).isPresent()) {
            entry.rename(entry.longId());
        }
        Entry<P> earlier = entries.get(Words.key(entry.id()));
        if (earlier != null) {
            String clash = "The " + kind + " id " + Words.quote(entry.id()) + " is used twice: " + earlier.source()
                    + ", and " + entry.source() + ".\nGive one of them another id, or remove it.";
            if (path == null) {
                throw new PluginException(clash);
            }
            entry.rename(entry.longId());
            for (int number = 2; entries.containsKey(Words.key(entry.id())); number++) {
                entry.rename(entry.longId() + "." + number);
            }
            clashes.add(new PluginException(clash + " Until then, the second is called " + entry.id() + "."));
        }
        entries.put(Words.key(entry.id()), entry);
        return entry;
    }

    /** If a replaceable built-in has this id, it takes its long id instead. */
    void free(String id) {
        Entry<P> holder = entries.get(Words.key(id));
        if (holder != null && holder.isReplaceable()) {
            entries.remove(Words.key(id));
            holder.rename(holder.longId());
            entries.put(Words.key(holder.id()), holder);
        }
    }

    /** Those that were loaded from this file. */
    public List<Entry<P>> from(Path file) {
        return all().stream().filter(entry -> entry.isFrom(file)).toList();
    }

    /** All of them. */
    public List<Entry<P>> all() {
        return List.copyOf(entries.values());
    }

    /** Their ids. */
    public List<String> ids() {
        return all().stream().map(Entry::id).toList();
    }

    /** The one with this id. */
    public Optional<Entry<P>> find(String id) {
        return Optional.ofNullable(entries.get(Words.key(id)))
                .or(() -> all().stream()
                        .filter(entry -> Words.same(entry.longId(), id))
                        .findFirst());
    }
}
