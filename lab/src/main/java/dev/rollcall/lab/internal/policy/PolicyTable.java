package dev.rollcall.lab.internal.policy;

import dev.rollcall.core.plugin.Seat;
import dev.rollcall.core.shared.Values;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.internal.hidden.MixedChoice;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A policy table that has been matched to a game. It is thread-safe. */
final class PolicyTable {
    private static final Pattern SEAT = Pattern.compile("(?i)(?:seat )?(\\d{1,3})|.* \\((\\d{1,3})\\)");

    private record Row(int number, RowChoice choice) {}

    private final PolicyText text;
    private final PolicyColumns columns;

    /** The rows of each player, by position. The players are in the order in which the table first names them. */
    private final Map<String, Map<String, Row>> byPlayer = new LinkedHashMap<>();

    private final Map<Integer, Map<String, Row>> bySeat = new HashMap<>();

    PolicyTable(PolicyText text, PolicyColumns columns) {
        this.text = text;
        this.columns = columns;
        RowChoice.Reader reader = new RowChoice.Reader(text, columns);
        text.forEachRow((cells, number) -> add(cells, new Row(number, reader.read(cells, number))));
        byPlayer.forEach((player, rows) -> {
            Matcher seat = SEAT.matcher(player);
            bySeat.putIfAbsent(
                    seat.matches()
                            ? Integer.parseInt(Objects.requireNonNullElse(seat.group(1), seat.group(2))) - 1
                            : bySeat.size(),
                    rows);
        });
    }

    private void add(List<String> cells, Row row) {
        Row earlier = byPlayer.computeIfAbsent(
                        columns.player < 0 ? "" : cells.get(columns.player), any -> new HashMap<>())
                .putIfAbsent(columns.keyOfRow(cells), row);
        if (earlier != null && !earlier.choice().equals(row.choice())) {
            if (columns.isEmpty()) {
                throw text.error(columns.advice() + "\nWas the table made for another game?");
            }
            throw text.error(
                    row.number(),
                    "It has the same position as row " + earlier.number() + ", but another action. Delete one of them"
                            + (columns.player >= 0
                                    ? ""
                                    : ", or keep the column '" + PolicyColumns.PLAYER
                                            + "' if they are for different seats")
                            + ".\n" + columns.advice());
        }
    }

    Object choose(Seat seat, Object view, List<Object> legal) {
        Row row = row(seat.number(), columns.asListed(seat.number(), view));
        if (row.choice().mix().isEmpty()) {
            return legal.get(indexOf(row.choice().plays(), row, view, legal));
        }
        double[] odds = new double[legal.size()];
        row.choice().mix().forEach((action, chance) -> {
            if (chance > 0) {
                odds[indexOf(action, row, view, legal)] += chance / row.choice().whole();
            }
        });
        return legal.get(MixedChoice.draw(odds, seat.dice()));
    }

    /** The seat's own row or, if it has none for this position, that of another seat. */
    private Row row(int seat, Object view) {
        String key = columns.keyOfView(view);
        Row own = bySeat.getOrDefault(seat, Map.of()).get(key);
        return own != null
                ? own
                : byPlayer.values().stream()
                        .map(rows -> rows.get(key))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow(
                                () -> text.error(
                                        "There is no row for " + columns.describe(view)
                                                + ".\nAdd that row. If the table was made for other rules, give the same game and --set as then."));
    }

    private int indexOf(String action, Row row, Object view, List<Object> legal) {
        List<String> names = legal.stream().map(Values::name).toList();
        int exact = names.indexOf(action);
        return exact >= 0
                ? exact
                : IntStream.range(0, names.size())
                        .filter(i -> PolicyColumns.plain(names.get(i))
                                .equalsIgnoreCase(PolicyColumns.plain(action.replace('_', '-'))))
                        .findFirst()
                        .orElseThrow(() -> text.error(
                                row.number(),
                                "The action " + Words.quote(action) + " is not legal at " + columns.describe(view)
                                        + ". Write " + Words.series(names, "or") + "."));
    }
}
