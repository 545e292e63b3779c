package dev.rollcall.console.internal.solve;

import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.core.Aim;
import dev.rollcall.core.shared.Values;
import dev.rollcall.core.solve.Solver;
import dev.rollcall.lab.shared.AnswerKey;
import dev.rollcall.lab.shared.Chances;
import dev.rollcall.lab.shared.Csv;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An answer key as CSV.  */
record AnswerCsv<V, A>(AnswerKey<V, A> key, Screen screen) {

    private static final int PLACES = 10;
    private static final double UNITS = Math.pow(10, PLACES);
    private static final double LARGE = 1e8;

    /** The opening turn or the positions, if they were asked for, and else the whole policy. */
    void print(List<AnswerKey.Position<V, A>> positions, Optional<Map<Integer, Double>> turn) {
        Solver<V, A> solver = key.game().solver();
        if (turn.isPresent()) {
            List<List<Object>> rows = new ArrayList<>(List.of(List.of("points", "chance")));
            turn.get().forEach((points, chance) -> rows.add(List.of(points, figure(chance))));
            screen.print(Csv.of(rows));
        } else if (!positions.isEmpty()) {
            List<A> actions = PolicyCsv.columns(
                    positions.stream().map(position -> position.chances().keySet()));
            headings(List.of(), solver.label(positions.get(0).view()).keySet(), actions);
            screen.print(Csv.of(positions.stream()
                    .map(position -> row(List.of(), position, actions))
                    .toList()));
        } else {
            policy(solver);
        }
    }

    private void policy(Solver<V, A> solver) {
        List<Integer> seats = key.playsAlikeInBothSeats()
                ? List.of(0)
                : IntStream.range(0, key.game().seats()).boxed().toList();
        List<A> actions = PolicyCsv.columns(seats.stream()
                .flatMap(seat -> solver.decisions(seat).mapToObj(decision -> solver.legalActions(seat, decision))));
        Set<String> labels = seats.stream()
                .flatMap(seat -> solver.decisions(seat).limit(1).mapToObj(decision -> solver.view(seat, decision)))
                .findFirst()
                .map(view -> solver.label(view).keySet())
                .orElse(Set.of());
        headings(List.of("player"), labels, actions);
        for (int seat : seats) {
            List<String> player = List.of(key.setup().names().name(seat));
            PolicyCsv.print(
                    key.policy(seat)
                            .map(position -> row(player, position, actions))
                            .iterator(),
                    screen);
        }
    }

    private void headings(List<String> lead, Set<String> labels, List<A> actions) {
        List<String> row = new ArrayList<>(lead);
        row.addAll(labels);
        row.addAll(List.of("plays", "best", key.game().aim() == Aim.WIN ? "winRate" : "meanScore"));
        actions.forEach(action -> row.add(Values.name(action)));
        if (key.mixed()) {
            row.add("mix");
        }
        screen.print(Csv.of(List.of(row)));
    }

    private List<Object> row(List<String> lead, AnswerKey.Position<V, A> position, List<A> actions) {
        List<Object> row = new ArrayList<>(lead);
        row.addAll(key.game().solver().label(position.view()).values());
        row.addAll(List.of(Values.name(position.plays()), Values.name(position.best()), figure(position.worth())));
        actions.forEach(action ->
                row.add(Optional.ofNullable(position.chances().get(action)).map(AnswerCsv::figure)));
        if (key.mixed()) {
            row.add(position.mix().entrySet().stream()
                    .map(taken -> Values.name(taken.getKey()) + "=" + figure(taken.getValue()))
                    .collect(Collectors.joining(" ")));
        }
        return row;
    }

    /** A row for each seat, for an answer that has no policy. */
    static String of(AnswerKey.Figures figures) {
        List<List<Object>> rows =
                new ArrayList<>(List.of(List.of("player", "winRate", "meanScore", "low", "high", "exact")));
        for (AnswerKey.Figures.Seat seat : figures.seats()) {
            rows.add(List.of(
                    figures.setup().names().name(rows.size() - 1),
                    figure(seat.winRate()),
                    figures.setup().aim() == Aim.SCORE ? figure(seat.worth()) : "",
                    figure(seat.low()),
                    figure(seat.high()),
                    figures.isExact()));
        }
        return Csv.of(rows);
    }

    /** Rounding through a long is much quicker, but a very large score does not fit in one. */
    private static String figure(double worth) {
        return Math.abs(worth) < LARGE
                ? BigDecimal.valueOf(Math.round(worth * UNITS), PLACES).toPlainString()
                : Chances.rounded(worth, PLACES);
    }
}
