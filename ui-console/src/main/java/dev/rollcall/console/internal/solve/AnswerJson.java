package dev.rollcall.console.internal.solve;

import dev.rollcall.core.Aim;
import dev.rollcall.core.shared.Json;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Values;
import dev.rollcall.lab.shared.AnswerKey;
import dev.rollcall.lab.shared.AnswerKey.Figures;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** An answer as JSON, for a script. */
final class AnswerJson {
    record Seat(String name, double winRate, Optional<Double> meanScore, double low, double high) {}

    /** One position. {@code chances} has what each action is worth, and {@code mix} how often it is played. */
    record Place(
            String at,
            String best,
            Optional<Double> winRate,
            Optional<Double> meanScore,
            String plays,
            Map<String, Double> chances,
            Optional<Map<String, Double>> mix) {}

    private record Document(
            String game,
            double seconds,
            Aim aim,
            boolean exact,
            Optional<Long> states,
            Optional<Double> draws,
            Optional<Long> games,
            Optional<String> reason,
            List<Seat> players,
            List<Place> positions,
            Optional<Map<Integer, Double>> turn) {}

    private AnswerJson() {}

    static String of(Figures figures, double seconds, List<Place> positions, Optional<Map<Integer, Double>> turn) {
        Setup setup = figures.setup();
        return Json.of(new Document(
                setup.title(),
                seconds,
                setup.aim(),
                figures.isExact(),
                figures.positions().map(Figures.Positions::count),
                figures.draws(),
                figures.sample().map(Figures.Sample::games),
                figures.sample().map(Figures.Sample::reason),
                IntStream.range(0, figures.seats().size())
                        .mapToObj(seat -> seat(setup, seat, figures.seats().get(seat)))
                        .toList(),
                positions,
                turn));
    }

    private static Seat seat(Setup setup, int seat, Figures.Seat figures) {
        return new Seat(
                setup.names().name(seat),
                figures.winRate(),
                onlyIf(setup.aim() == Aim.SCORE, figures.worth()),
                figures.low(),
                figures.high());
    }

    static <V, A> Place place(AnswerKey<V, A> key, AnswerKey.Position<V, A> position) {
        return new Place(
                key.game().at(position.view()),
                Values.name(position.best()),
                onlyIf(key.game().aim() == Aim.WIN, position.worth()),
                onlyIf(key.game().aim() == Aim.SCORE, position.worth()),
                Values.name(position.plays()),
                byName(position.chances()),
                onlyIf(key.mixed() || position.mix().size() > 1, byName(position.mix())));
    }

    private static Map<String, Double> byName(Map<?, Double> byAction) {
        Map<String, Double> byName = new LinkedHashMap<>();
        byAction.forEach((action, figure) -> byName.put(Values.name(action), figure));
        return byName;
    }

    private static <T> Optional<T> onlyIf(boolean wanted, T value) {
        return wanted ? Optional.of(value) : Optional.empty();
    }
}
