package dev.rollcall.lab.internal.policy;

import dev.rollcall.core.Aim;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.SeatView;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.Values;
import dev.rollcall.core.shared.Words;
import dev.rollcall.core.solve.Solver;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.internal.hidden.ViewColumn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Works out which columns of a policy table give the position, and reads the same values from a view. */
final class PolicyColumns {
    static final String PLAYER = "player";

    private static final Pattern WHOLE_NUMBER = Pattern.compile("(-?)0*(\\d+)(?:[.,]0+)?");
    private static final Pattern NOISE = Pattern.compile("['\"]|\\s+(?=[\\[\\](){},])|(?<=[\\[({,])\\s+");
    private static final Pattern CONSTANT = Pattern.compile("(?i)\\b(true|false|none)\\b");

    private record Column(int index, String heading, Function<Object, String> value) {}

    private final List<Column> columns = new ArrayList<>();

    /** The names that a column of the position could have. */
    private final List<String> offered;

    private final Optional<Solver<Object, ?>> solver;

    /** The column that says whose row it is, or -1. */
    final int player;

    private PolicyColumns(
            PolicyText text,
            Map<String, Function<Object, String>> members,
            List<String> offered,
            Optional<Solver<Object, ?>> solver) {
        this.offered = offered;
        this.solver = solver;
        List<String> headings = text.headings();
        int plays = text.column(PolicyText.PLAYS);
        // In what solve writes, only figures follow "plays". Their headings may be the same as the names of members.
        boolean isFromSolve = text.column("reach") == plays + 1 || text.column("best") == plays + 1;
        boolean beginsWithPlayers = Words.same(headings.get(0), PLAYER)
                && (isFromSolve
                        || text.column(PLAYER) > 0
                        || text.text().lines().skip(1).findFirst().orElse("").matches("\"?Seat \\d.*"));
        player = beginsWithPlayers ? 0 : members.containsKey(PLAYER) ? -1 : text.column(PLAYER);
        for (int i = 0; i < (isFromSolve && (plays > 0 || text.column("reach") > 0) ? plays : headings.size()); i++) {
            Function<Object, String> value = members.get(Words.key(headings.get(i)));
            if (value != null && i != plays && i != player) {
                columns.add(new Column(i, headings.get(i), value));
            }
        }
    }

    /** Whether no column gives a part of the position. */
    boolean isEmpty() {
        return columns.isEmpty();
    }

    /** Whether this column gives a part of the position, or the player. */
    boolean uses(int index) {
        return index == player || columns.stream().anyMatch(column -> column.index() == index);
    }

    /** A column may be any that {@code solve} writes for this game, or any member of the view. */
    static PolicyColumns of(PolicyText text, Seat seat, Object view) {
        Map<String, Function<Object, String>> members = new LinkedHashMap<>();
        Optional<Solver<Object, ?>> own = ownSolver(seat);
        own.ifPresent(solver -> solver.label(view)
                .keySet()
                .forEach(name -> members.put(name, any -> solver.label(any).getOrDefault(name, ""))));
        Values.getters(Abilities.typesOf(seat.rules()).get(1))
                .forEach(getter -> members.putIfAbsent(getter.getName(), any -> Values.name(Values.read(getter, any))));
        List<String> offered = new ArrayList<>(members.keySet());
        List<ViewColumn> parts = new ArrayList<>(ViewColumn.of(List.of(view)));
        // The whole view goes last, so that a member with the same name wins.
        Collections.rotate(parts, -1);
        if (view instanceof SeatView<?, ?> && !text.text().contains("round(")) {
            parts.add(0, ViewColumn.shortHistory());
        }
        parts.forEach(part ->
                members.putIfAbsent(part.name(), any -> Values.name(part.value().apply(any))));
        if (offered.isEmpty()) {
            parts.stream()
                    .filter(part -> !part.hasMembers())
                    .map(ViewColumn::name)
                    .distinct()
                    .forEach(offered::add);
        }
        Map<String, Function<Object, String>> byKey = new HashMap<>();
        members.forEach((name, value) -> byKey.putIfAbsent(Words.key(name), value));
        return new PolicyColumns(text, byKey, offered, own);
    }

    @SuppressWarnings("unchecked") // It is given only views of its own game.
    private static Optional<Solver<Object, ?>> ownSolver(Seat seat) {
        try {
            return Abilities.solving((RuleSet<?, Object, Object>) seat.rules())
                    .map(own -> own.solver(seat.seats(), Aim.WIN).orElseGet(own::solver));
        } catch (UnsolvableException noSolver) {
            return Optional.empty();
        }
    }

    /**
     * The view as a table lists it. A game's own solver may take many positions as one decision, and list only one of them.
     */
    Object asListed(int seat, Object view) {
        return solver.map(own -> own.view(seat, own.decision(view))).orElse(view);
    }

    String keyOfRow(List<String> cells) {
        return key(column -> cells.get(column.index()));
    }

    String keyOfView(Object view) {
        return key(column -> column.value().apply(view));
    }

    private String key(Function<Column, String> cell) {
        StringBuilder key = new StringBuilder();
        for (Column column : columns) {
            key.append(plain(cell.apply(column))).append('\n');
        }
        return key.toString();
    }

    /** A value without what a spreadsheet or a script changes: 5.0 is 5, TRUE is true, and ['a', 'b'] is [a,b]. */
    static String plain(String cell) {
        if (cell.length() == 1 || (cell.length() == 2 && cell.charAt(0) > '0' && Character.isDigit(cell.charAt(1)))) {
            return cell;
        }
        Matcher number = WHOLE_NUMBER.matcher(cell);
        return number.matches()
                ? number.group(1) + number.group(2)
                : CONSTANT.matcher(NOISE.matcher(cell.strip()).replaceAll(""))
                        .replaceAll(word -> word.group().toLowerCase(Locale.ROOT));
    }

    /** A position in words: "score 0, opponent 0, turnTotal 20". */
    String describe(Object view) {
        return columns.isEmpty()
                ? "every position"
                : columns.stream()
                        .map(column -> column.heading() + " " + column.value().apply(view))
                        .collect(Collectors.joining(", "));
    }

    /** Says which columns count as the position, for a table in which one may be missing or misspelt. */
    String advice() {
        return (columns.isEmpty()
                        ? "None of the headings is a part of this game's position."
                        : "The position is read from "
                                + Words.series(
                                        columns.stream().map(Column::heading).toList(), "and") + ".")
                + " This game offers " + Words.series(offered, "and") + ".";
    }
}
