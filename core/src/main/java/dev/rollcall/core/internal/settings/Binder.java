package dev.rollcall.core.internal.settings;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.PastedText;
import dev.rollcall.core.plugin.SettingException;
import dev.rollcall.core.shared.Documents;
import dev.rollcall.core.shared.Faults;
import dev.rollcall.core.shared.Node;
import dev.rollcall.core.shared.Place;
import dev.rollcall.core.shared.SettingField;
import dev.rollcall.core.shared.Words;
import java.lang.reflect.Constructor;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Fills a settings record from nodes. A value that does not fit causes an error that says where it was written. */
public final class Binder {
    private Binder() {}

    /** The record that a mapping describes. {@code what} names the mapping in messages. */
    public static <C extends Record> C bind(Class<C> type, Node node, String what) {
        return type.cast(record(type, node, what));
    }

    private static Object record(Class<?> type, Node node, String what) {
        List<SettingField> members = SettingField.of(type);
        Node.Mapping mapping = mapping(node, what);
        requireKnownKeys(mapping, members.stream().map(SettingField::key).toList(), what);
        Object[] values = new Object[members.size()];
        Class<?>[] types = new Class<?>[members.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = member(members.get(i), mapping, what);
            types[i] = members.get(i).component().getType();
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(types);
            constructor.setAccessible(true);
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof IllegalArgumentException refusal) {
                throw placed(refusal, mapping);
            }
            throw Faults.blame(
                    "The settings record " + type.getName(),
                    "in its constructor",
                    Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    private static Object member(SettingField member, Node.Mapping mapping, String what) {
        Optional<Node> written = mapping.get(member.key());
        if (written.isPresent()) {
            return value(member, member.type(), written.get());
        }
        if (member.isRequired()) {
            throw mapping.place()
                    .error("The key '" + member.key() + "' is missing from " + what + ". It takes " + member.allowed()
                            + ".");
        }
        return member.byDefault().isEmpty()
                ? Optional.empty()
                : value(
                        member,
                        member.type(),
                        Documents.value(member.byDefault(), new Place("the default of " + member.key(), 0, false)));
    }

    private static Object value(SettingField member, Type type, Node node) {
        return value(member, type, node, "'" + member.key() + "'");
    }

    private static Object value(SettingField member, Type type, Node node, String what) {
        Class<?> raw = SettingField.raw(type);
        if (raw == Node.class) {
            return node;
        }
        if (raw == Optional.class) {
            return Optional.of(value(member, SettingField.argument(type), node));
        }
        if (raw == List.class) {
            requireListInTable(member, node);
            return items(node, what).stream()
                    .map(item -> value(member, SettingField.argument(type), item))
                    .toList();
        }
        if (raw == Map.class) {
            Map<String, Object> map = new LinkedHashMap<>();
            mapping(node, what)
                    .pairs()
                    .forEach(pair -> map.put(
                            pair.key(),
                            value(member, SettingField.argument(type), pair.value(), Words.quote(pair.key()))));
            return Collections.unmodifiableMap(map);
        }
        return raw.isRecord() ? record(raw, node, what) : Scalars.read(member, raw, node);
    }

    /** A table is a list of lists. Its setting's description says how to write it. */
    private static void requireListInTable(SettingField member, Node node) {
        boolean isTable = SettingField.raw(SettingField.argument(member.type())) == List.class
                && SettingField.raw(member.type()) == List.class;
        if (isTable
                && node instanceof Node.Scalar scalar
                && !scalar.text().isBlank()
                && node.place().line() > 0) {
            throw node.place()
                    .error("Here '" + member.key() + "' has " + Words.quote(scalar.text())
                            + " where it needs a list in square brackets. " + member.description());
        }
    }

    /** The node as a mapping, or an error. */
    public static Node.Mapping mapping(Node node, String what) {
        if (node instanceof Node.Mapping mapping) {
            return mapping;
        }
        String found = "is a list";
        if (node instanceof Node.Scalar scalar) {
            found = scalar.text().isBlank() ? "is blank" : "is just " + Words.quote(scalar.text());
        }
        throw node.place()
                .error("Here " + what + " " + found
                        + ", but it needs lines of the form 'key: value', indented, with a space after each colon.");
    }

    private static List<Node> items(Node node, String what) {
        if (node instanceof Node.Sequence sequence) {
            return sequence.items();
        }
        if (node instanceof Node.Scalar scalar && scalar.text().isBlank()) {
            throw node.place()
                    .error("The value of " + what + " is blank. Write [] for an empty list, or remove the key.");
        }
        // On a command line, where brackets need quoting, 0,4 is a list.
        if (node instanceof Node.Scalar scalar && node.place().line() == 0) {
            Ambiguities.requirePlainCommas(scalar.text(), node.place());
            return Arrays.stream(scalar.text().strip().split("\\s*,\\s*|\\s+", -1))
                    .<Node>map(item -> new Node.Scalar(item, node.place()))
                    .toList();
        }
        throw node.place()
                .error("The value of " + what + " must be a list: [a, b], or a line beginning with '- ' for each item."
                        + (node instanceof Node.Scalar scalar ? PastedText.remark(scalar.text()) : ""));
    }

    private static void requireKnownKeys(Node.Mapping mapping, List<String> known, String what) {
        for (Node.Pair pair : mapping.pairs()) {
            if (known.stream().noneMatch(key -> Words.same(key, pair.key()))) {
                throw pair.place()
                        .error("There is no key " + Words.quote(pair.key()) + " in " + what + ". "
                                + advice(pair, known));
            }
        }
    }

    private static String advice(Node.Pair pair, List<String> known) {
        String key = pair.key();
        if (key.matches("\\d{3}")) {
            return "If it is the end of a large number, write that number without commas.";
        }
        if (key.contains(":")) {
            return "Put a space after the colon.";
        }
        if (pair.value() instanceof Node.Scalar value
                && value.text().isEmpty()
                && Words.nearest(key, known).isEmpty()) {
            return "If it belongs to the value before it, put quotes round that value. " + Words.suggest(key, known);
        }
        return known.isEmpty() ? "It takes no settings." : Words.suggest(key, known);
    }

    /** Turns an exception from checking settings into an error that points to where the setting was written. */
    public static RollcallException placed(IllegalArgumentException refusal, Node root) {
        List<Place> places = new ArrayList<>();
        if (refusal instanceof SettingException setting) {
            setting.paths().forEach(path -> follow(root, path).ifPresent(places::add));
        }
        places.add(root.place());
        Place blamed = places.stream().filter(Place::byUser).findFirst().orElse(places.get(0));
        String inherited = "";
        if (blamed.byUser()
                && !places.get(0).byUser()
                && refusal instanceof SettingException setting
                && !setting.paths().get(0).isEmpty()) {
            inherited = "\nHere '" + setting.paths().get(0).get(0) + "' comes from "
                    + places.get(0).source() + ". Write your own, or start from another preset.";
        }
        return blamed.error(refusal.getMessage() + inherited);
    }

    /** The place of the deepest part of the path that is in the document. */
    private static Optional<Place> follow(Node root, List<Object> path) {
        Node node = root;
        Optional<Place> place = Optional.empty();
        for (Object step : path) {
            Optional<Node> next = Optional.empty();
            if (node instanceof Node.Mapping mapping) {
                next = mapping.get(step.toString());
            } else if (node instanceof Node.Sequence list
                    && step instanceof Integer i
                    && i < list.items().size()) {
                next = Optional.of(list.items().get(i));
            }
            if (next.isEmpty()) {
                break;
            }
            node = next.get();
            place = Optional.of(node.place());
        }
        return place;
    }
}
