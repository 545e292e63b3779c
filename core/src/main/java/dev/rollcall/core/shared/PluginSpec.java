package dev.rollcall.core.shared;

import dev.rollcall.core.internal.settings.Binder;
import dev.rollcall.core.plugin.Entry;
import dev.rollcall.core.plugin.Plugin;
import dev.rollcall.core.plugin.Shelf;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A player or a kind of dice as somebody asked for it: an id and its settings.
 *
 * @param first the value after the colon with no key, as in {@code hold-at:25}
 * @param text how it was written, which names a seat that has no name
 */
public record PluginSpec(Node.Scalar id, Optional<Node> first, Node.Mapping settings, String text) {
    private static final Pattern KEYED = Pattern.compile("\\s*([\\p{L}_][\\p{L}\\d_ -]*)=(.*)", Pattern.DOTALL);

    /** Reads {@code {type: hold-at, threshold: 25}}, or the same in the words of a command line. */
    public static PluginSpec read(Node node, String what) {
        if (node instanceof Node.Scalar scalar) {
            return parse(scalar.text(), scalar.place());
        }
        Node.Mapping mapping = Binder.mapping(node, what);
        Optional<Node> type = mapping.get("type");
        if (type.isEmpty()) {
            for (Node.Pair pair : mapping.pairs()) {
                if (Words.nearest(pair.key(), List.of("type")).isPresent() && !Words.same(pair.key(), "name")) {
                    throw pair.place()
                            .error("There is no key " + Words.quote(pair.key()) + " in " + what
                                    + ". Did you mean 'type'?");
                }
            }
            throw node.place().error("The key 'type' is missing from " + what + ". The list command shows the types.");
        }
        if (!(type.get() instanceof Node.Scalar id) || id.text().isBlank()) {
            throw type.get().place().error("The 'type' of " + what + " is blank, or is not one id.");
        }
        return new PluginSpec(
                id, Optional.empty(), mapping.without("type"), id.text().strip());
    }

    /** Reads {@code hold-at}, {@code hold-at:25} or {@code hold-at:threshold=25,name=Bob}. */
    public static PluginSpec parse(String text, Place place) {
        int colon = text.indexOf(':');
        Node.Scalar id = new Node.Scalar((colon < 0 ? text : text.substring(0, colon)).strip(), place);
        if (id.text().isEmpty()) {
            throw place.error("This is blank where an id is needed. The list command shows the ids.");
        }
        Optional<Node> first = Optional.empty();
        Map<String, Node.Pair> settings = new LinkedHashMap<>();
        for (String part : colon < 0 ? List.<String>of() : parts(text.substring(colon + 1))) {
            Matcher keyed = KEYED.matcher(part);
            if (!keyed.matches()) {
                first = Optional.of(Documents.value(part, place));
            } else if (settings.containsKey(Words.key(keyed.group(1)))) {
                throw place.error(Words.quote(keyed.group(1)) + " is given twice. Keep only one.");
            } else {
                String key = keyed.group(1).strip();
                Node value = Words.same(key, "name")
                        ? new Node.Scalar(keyed.group(2), place)
                        : Documents.value(keyed.group(2), place);
                settings.put(Words.key(key), new Node.Pair(key, place, value));
            }
        }
        return new PluginSpec(id, first, new Node.Mapping(List.copyOf(settings.values()), place), text.strip());
    }

    /** Splits at each comma that a key follows. Any other comma belongs to a list. */
    private static List<String> parts(String text) {
        return List.of(text.split(",(?=\\s*[\\p{L}_][\\p{L}\\d_ -]{0,40}=)", -1));
    }

    /** The plug-in that it names. */
    public <P extends Plugin> Entry<P> find(Shelf<P> shelf, String kind) {
        String name = id.text().strip();
        return shelf.find(name)
                .orElseThrow(() -> id.place()
                        .error(
                                PluginPaths.pathIn(name).isPresent()
                                        ? "A file cannot load code, so " + Words.quote(name)
                                                + " is not allowed here. Name the plug-in by its id, and add --plugins with its path to the command."
                                        : "There is no " + kind + " " + Words.quote(name) + ". "
                                                + Words.suggest(name, shelf.ids())));
    }

    /** Its settings as the plug-in's record. */
    public <C extends Record> C bind(Class<C> type, String id) {
        Node.Mapping all = settings;
        if (first.isPresent()) {
            List<SettingField> members = SettingField.of(type);
            if (members.isEmpty()) {
                throw first.get().place().error(id + " takes no settings. Leave out what follows the colon.");
            }
            if (all.get(members.get(0).key()).isPresent()) {
                throw first.get().place().error("'" + members.get(0).key() + "' is given twice. Keep only one.");
            }
            all = all.with(members.get(0).key(), first.get());
        }
        return Binder.bind(type, all, "the settings of " + id);
    }

    public PluginSpec withoutName() {
        return new PluginSpec(id, first, settings.without("name"), text);
    }
}
