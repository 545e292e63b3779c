package dev.rollcall.lab.internal.hidden;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.SeatView;
import dev.rollcall.core.shared.Values;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.internal.solve.PositionWords;
import dev.rollcall.lab.shared.StrategyProfile.Decision;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the views of a game briefly, and recognises one that a user has written. */
public final class ViewLabels<V> {

    /** Values that say only that something has not happened yet. */
    private static final Set<String> NOTHING = Set.of("", "[]", "none");

    /** Which decision serves as an example. At the very first ones, nothing has happened yet. */
    private static final int EXAMPLE = 20;

    private final List<List<V>> bySeat;

    /** Only the members that differ between two views of one seat. The others tell a reader nothing. */
    private final List<ViewColumn> columns = new ArrayList<>();

    /** {@code bySeat} has the views of each seat. */
    public ViewLabels(List<List<V>> bySeat) {
        this.bySeat = bySeat;
        ViewColumn.of(bySeat.stream().flatMap(List::stream).toList()).stream()
                .filter(column -> !column.hasMembers())
                .filter(column -> bySeat.stream()
                        .anyMatch(views -> views.stream()
                                        .map(column.value())
                                        .distinct()
                                        .limit(2)
                                        .count()
                                > 1))
                .forEach(columns::add);
        shortenRounds();
    }

    /** In a game of moves at once, the actions of the earlier rounds are enough, unless dice were thrown in them. */
    private void shortenRounds() {
        if (bySeat.stream().flatMap(List::stream).allMatch(SeatView.class::isInstance)) {
            List<ViewColumn> whole = List.copyOf(columns);
            columns.replaceAll(column -> !column.name().equals("history") ? column : ViewColumn.shortHistory());
            if (bySeat.stream()
                    .anyMatch(
                            views -> views.stream().map(this::values).distinct().count() < views.size())) {
                Collections.copy(columns, whole);
            }
        }
    }

    private List<@Nullable Object> values(V view) {
        List<@Nullable Object> values = new ArrayList<>();
        columns.forEach(column -> values.add(column.value().apply(view)));
        return values;
    }

    /** The members with the names that a save would give them, for a table that programs read. */
    public Map<String, String> label(V view) {
        return label(view, Values::name);
    }

    /** The members in the game's own words, for people. */
    Map<String, String> words(V view) {
        return label(view, PositionWords::of);
    }

    private Map<String, String> label(V view, Function<@Nullable Object, String> writer) {
        Map<String, String> label = new LinkedHashMap<>();
        columns.forEach(
                column -> label.put(column.name(), writer.apply(column.value().apply(view))));
        return label;
    }

    /** A value of a label, for a table that people read. */
    static String cell(String value) {
        return NOTHING.contains(value)
                ? ""
                : value.replaceFirst("^\\[(.*)]$", "$1").replaceAll(",(?=\\D)", ", ");
    }

    /** Orders views by their members. Values come in the order in which the game first shows them, as J, Q, K. */
    Comparator<V> order() {
        Map<V, int[]> ranks = new HashMap<>();
        Map<List<@Nullable Object>, Integer> firstSeen = new HashMap<>();
        bySeat.stream()
                .flatMap(List::stream)
                .forEach(view -> ranks.put(
                        view,
                        columns.stream()
                                .mapToInt(column -> firstSeen.computeIfAbsent(
                                        Arrays.asList(
                                                column.name(), column.value().apply(view)),
                                        any -> firstSeen.size()))
                                .toArray()));
        return Comparator.comparing(ranks::get, Arrays::compare);
    }

    String describe(V view) {
        Map<String, String> label = words(view);
        label.values().removeAll(NOTHING);
        return label.isEmpty() ? "the start" : PositionWords.describe(label);
    }

    /** The decisions that a text means, in the brief form or with every member. Brackets and case are ignored. */
    <A> List<Decision<V, A>> find(String text, List<Decision<V, A>> all) {
        String wanted = outline(text);
        List<Function<V, String>> forms = List.of(view -> brief(words(view)), view -> brief(label(view)), this::inFull);
        for (Function<V, String> form : forms) {
            List<Decision<V, A>> found = all.stream()
                    .filter(decision -> outline(form.apply(decision.view())).equalsIgnoreCase(wanted))
                    .toList();
            if (!found.isEmpty()) {
                return found;
            }
        }
        throw new RollcallException("That is no view of this game with a choice to make."
                + (all.isEmpty()
                        ? ""
                        : howToWrite(all.get(Math.min(EXAMPLE, all.size() - 1)).view())));
    }

    private String howToWrite(V example) {
        List<String> names = List.copyOf(label(example).keySet());
        return names.isEmpty()
                ? " Each seat has only one, so leave the option out."
                : " Write " + Words.series(names, "and") + ", as in " + brief(words(example)) + ".";
    }

    private static String brief(Map<String, String> label) {
        return String.join(",", label.values());
    }

    private String inFull(V view) {
        return view instanceof Record record
                ? Values.members(record.getClass()).stream()
                        .map(member -> Values.name(Values.read(member, record)))
                        .collect(Collectors.joining(","))
                : Values.name(view);
    }

    /** A position without the parts that a person may leave out. */
    private static String outline(String position) {
        String bare = PositionWords.withoutSpacesOrBrackets(position);
        return Stream.of(bare.split(",", -1))
                .filter(part -> !NOTHING.contains(part))
                .collect(Collectors.joining(","));
    }
}
