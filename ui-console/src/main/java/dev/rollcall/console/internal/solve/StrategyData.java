package dev.rollcall.console.internal.solve;

import dev.rollcall.console.internal.solve.AnswerJson.Seat;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.core.Aim;
import dev.rollcall.core.shared.Json;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Values;
import dev.rollcall.lab.shared.Chances;
import dev.rollcall.lab.shared.Csv;
import dev.rollcall.lab.shared.StrategyProfile;
import dev.rollcall.lab.shared.StrategyProfile.Decision;
import dev.rollcall.lab.shared.StrategyProfile.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The answer for a game with hidden information, as JSON or CSV. */
record StrategyData<V, A>(Setup setup, StrategyProfile<V, A> profile) {

    private static final int PLACES = 6;

    /** {@code chances} has what each action is worth, as for any game, and {@code mix} how often it is played. */
    private record Place(
            String at,
            String player,
            String best,
            Optional<Double> winRate,
            Optional<Double> meanScore,
            String plays,
            Map<String, Double> chances,
            Map<String, Double> mix,
            double reach) {}

    private record Document(
            String game,
            double seconds,
            Aim aim,
            boolean exact,
            long states,
            double draws,
            Optional<Long> iterations,
            List<Seat> players,
            List<Place> positions) {}

    String json(List<Decision<V, A>> asked, double seconds) {
        int seats = setup.seats().size();
        return Json.of(new Document(
                setup.title(),
                seconds,
                profile.aim(),
                profile.isExact(),
                profile.positions(),
                profile.mean(result -> seats > 1 && result.winners().isEmpty() ? 1 : 0),
                profile.isExact() ? Optional.empty() : Optional.of(profile.iterations()),
                IntStream.range(0, seats).mapToObj(this::seat).toList(),
                asked.stream().map(this::place).toList()));
    }

    private Seat seat(int seat) {
        return new Seat(
                setup.names().name(seat),
                profile.mean(result -> result.share(seat)),
                onlyFor(Aim.SCORE, profile.worth(seat)),
                profile.low(seat),
                profile.high(seat));
    }

    private Place place(Decision<V, A> decision) {
        Map<String, Double> worths = new LinkedHashMap<>();
        Map<String, Double> mix = new LinkedHashMap<>();
        for (Option<A> option : decision.options()) {
            worths.put(Values.name(option.action()), option.worth());
            mix.put(Values.name(option.action()), option.chance());
        }
        return new Place(
                String.join(",", profile.label(decision.view()).values()),
                setup.names().name(decision.seat()),
                Values.name(decision.best().action()),
                onlyFor(Aim.WIN, decision.worth()),
                onlyFor(Aim.SCORE, decision.worth()),
                Values.name(decision.likeliest().action()),
                worths,
                mix,
                decision.reach());
    }

    private Optional<Double> onlyFor(Aim aim, double figure) {
        return profile.aim() == aim ? Optional.of(figure) : Optional.empty();
    }

    /** Prints a row for each decision that was asked for, or else for every decision. */
    void printCsv(List<Decision<V, A>> asked, Screen screen) {
        List<Decision<V, A>> decisions = !asked.isEmpty()
                ? asked
                : IntStream.range(0, setup.seats().size())
                        .boxed()
                        .flatMap(profile::decisions)
                        .toList();
        List<A> actions = PolicyCsv.columns(decisions.stream()
                .map(decision -> decision.options().stream().map(Option::action).toList()));
        boolean inColumns = !actions.isEmpty() || decisions.isEmpty();
        List<String> headings = new ArrayList<>(List.of("player"));
        decisions.stream()
                .limit(1)
                .forEach(first -> headings.addAll(profile.label(first.view()).keySet()));
        headings.addAll(List.of("plays", "reach", profile.aim() == Aim.WIN ? "winRate" : "meanScore"));
        headings.addAll(inColumns ? actions.stream().map(Values::name).toList() : List.of("mix"));
        screen.print(Csv.of(List.of(headings)));
        PolicyCsv.print(
                decisions.stream()
                        .map(decision -> row(decision, inColumns ? chances(decision, actions) : List.of(mix(decision))))
                        .iterator(),
                screen);
    }

    private List<String> row(Decision<V, A> decision, List<String> mix) {
        List<String> row = new ArrayList<>(List.of(setup.names().name(decision.seat())));
        row.addAll(profile.label(decision.view()).values());
        row.add(Values.name(decision.likeliest().action()));
        row.add(Chances.rounded(decision.reach(), PLACES));
        row.add(Chances.rounded(decision.worth(), PLACES));
        row.addAll(mix);
        return row;
    }

    /** The cell of an action that is not legal is empty. */
    private List<String> chances(Decision<V, A> decision, List<A> actions) {
        Map<A, String> cells = new HashMap<>();
        decision.options().forEach(option -> cells.put(option.action(), Chances.rounded(option.chance(), PLACES)));
        return actions.stream().map(action -> cells.getOrDefault(action, "")).toList();
    }

    private String mix(Decision<V, A> decision) {
        return decision.mix().stream()
                .map(option -> Values.name(option.action()) + "=" + Chances.rounded(option.chance(), PLACES))
                .collect(Collectors.joining(" "));
    }
}
