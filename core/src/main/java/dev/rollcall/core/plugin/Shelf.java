package dev.rollcall.core.plugin;

import dev.rollcall.core.PluginException;
import dev.rollcall.core.internal.Words;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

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

    void add(Entry<P> entry) {
        Entry<P> earlier = entries.putIfAbsent(Words.key(entry.id()), entry);
        if (earlier != null) {
            throw new PluginException("The " + kind + " id " + Words.quote(entry.id()) + " is used twice: "
                    + earlier.source() + ", and " + entry.source() + ".\nGive one of them another id, or remove it.");
        }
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
        return Optional.ofNullable(entries.get(Words.key(id)));
    }
}
