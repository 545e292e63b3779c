package dev.rollcall.console.internal.simulate;

import dev.rollcall.console.internal.terminal.Layout;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.internal.terminal.Span;
import dev.rollcall.core.Aim;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Chances;
import dev.rollcall.lab.shared.Interval;
import dev.rollcall.lab.shared.Simulation;
import dev.rollcall.lab.shared.Totals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A simulation's result for people: the figures, and what may be concluded from them. */
record SimulationText(Simulation simulation, Totals totals) {
    static String heading(Simulation simulation, Totals totals) {
        return simulation.setup().title() + ": " + Words.count(totals.games(), "game")
                + (simulation.rotate() ? ", seats rotated" : "") + ", seed "
                + simulation.setup().seed();
    }

    void print(Screen screen) {
        screen.line(Span.Colour.HEADING.of(heading(simulation, totals)));
        if (totals.games() == 0) {
            return;
        }
        // A one-player game that is never won, such as a count of throws, has only its score to show.
        boolean scoreOnly =
                totals.players().size() == 1 && totals.players().get(0).wins() == 0;
        List<String> table = scoreOnly ? scoreTable() : aim() == Aim.SCORE ? pointsTable() : winTable();
        screen.blank();
        screen.line(Span.Colour.BOLD.of(table.get(0)));
        table.stream().skip(1).forEach(screen::line);
        if (hasRotatedSides(simulation)) {
            screen.blank();
            sideTable().forEach(screen::line);
        }
        List<String> remarks = Stream.of(
                        length(), draws(), unfinished(), verdict(), disagreement(), seatAdvice(simulation))
                .flatMap(Optional::stream)
                .toList();
        if (!remarks.isEmpty()) {
            screen.blank();
            remarks.forEach(screen::paragraph);
        }
    }

    private List<String> winTable() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Player", "Wins", "Win rate", "95% interval", "Mean score"));
        for (int seat = 0; seat < totals.players().size(); seat++) {
            Totals.Showing player = totals.players().get(seat);
            Interval interval = player.winInterval();
            rows.add(List.of(
                    label(simulation.setup().seats().get(seat)),
                    Words.number(player.wins()),
                    percent(player.winRate()),
                    percent(interval.low()) + " to " + percent(interval.high()),
                    decimal(player.meanScore())));
        }
        return Layout.table("lrrrr", rows);
    }

    static boolean hasRotatedSides(Simulation simulation) {
        return simulation.rotate() && simulation.setup().sides().size() == 2;
    }

    private List<String> sideTable() {
        List<String> sides = simulation.setup().sides();
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Win rate as", sides.get(0), sides.get(1))));
        totals.players()
                .forEach(player -> rows.add(List.of(
                        player.name(),
                        percent(player.winRatesBySeat().get(0)),
                        percent(player.winRatesBySeat().get(1)))));
        return Layout.table("lrr", rows);
    }

    private Aim aim() {
        return simulation.setup().aim();
    }

    private List<String> pointsTable() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Player", "Mean score", "95% interval", "Wins", "Win rate"));
        for (int seat = 0; seat < totals.players().size(); seat++) {
            Totals.Showing player = totals.players().get(seat);
            Interval interval = player.scoreInterval();
            rows.add(List.of(
                    label(simulation.setup().seats().get(seat)),
                    points(player.meanScore()),
                    totals.games() > 1 ? points(interval.low()) + " to " + points(interval.high()) : "-",
                    Words.number(player.wins()),
                    percent(player.winRate())));
        }
        return Layout.table("lrrrr", rows);
    }

    /** A name such as "Computer" does not say how it plays. */
    private static String label(Contestant player) {
        String type = player.entry().id();
        return player.name().contains(type) ? player.name() : player.name() + " (" + type + ")";
    }

    private List<String> scoreTable() {
        Totals.Showing player = totals.players().get(0);
        Interval interval = player.scoreInterval();
        boolean spread = totals.games() > 1;
        return Layout.table(
                "lrrr",
                List.of(
                        List.of("Player", "Mean score", "95% interval", "Standard deviation"),
                        List.of(
                                player.name(),
                                decimal(player.meanScore()),
                                spread ? decimal(interval.low()) + " to " + decimal(interval.high()) : "-",
                                spread ? decimal(player.scoreDeviation()) : "-")));
    }

    private Optional<String> length() {
        return totals.meanMoves() <= 1
                ? Optional.empty()
                : Optional.of(String.format(Locale.ROOT, "A game took %,.1f moves on average.", totals.meanMoves()));
    }

    private Optional<String> draws() {
        return share("Drawn", totals.draws()).map(text -> text + ".");
    }

    private Optional<String> unfinished() {
        return share("Unfinished", totals.unfinished())
                .map(text -> text + ", stopped at the limit of " + Words.count(Match.MOVE_LIMIT, "move")
                        + " and won by nobody.");
    }

    private Optional<String> share(String label, long games) {
        return games == 0
                ? Optional.empty()
                : Optional.of(label + ": " + Words.count(games, "game") + " ("
                        + percent((double) games / totals.games()) + ")");
    }

    /** Whether the leader is better than the runner-up, or only luckier. */
    private Optional<String> verdict() {
        List<Totals.Showing> ranked = ranked();
        if (ranked.size() < 2 || (aim() == Aim.WIN && ranked.get(0).wins() == 0)) {
            return Optional.empty();
        }
        Totals.Showing first = ranked.get(0);
        Totals.Showing second = ranked.get(1);
        if (aim() == Aim.SCORE && first.meanScore() == second.meanScore()) {
            return Optional.of(first.name() + " and " + second.name() + " have the same mean score.");
        }
        return Optional.of(
                first.clearlyLeads(second, aim())
                        ? "The lead of " + first.name() + " over " + second.name()
                                + (aim() == Aim.SCORE ? " in points" : "") + " is more than luck explains."
                        : "Luck alone could explain any gap between " + first.name() + " and " + second.name()
                                + ". Four times the games would halve the intervals.");
    }

    private List<Totals.Showing> ranked() {
        return totals.players().stream()
                .sorted(Comparator.<Totals.Showing>comparingDouble(player -> player.worth(aim()))
                        .reversed())
                .toList();
    }

    /** Names the best two players of which one clearly wins more often, and the other clearly scores more. */
    private Optional<String> disagreement() {
        if (!simulation.rotate() && !simulation.setup().sides().isEmpty()) {
            // Different sides may score in different ways, so their points cannot be compared.
            return Optional.empty();
        }
        List<Totals.Showing> ranked = ranked();
        for (Totals.Showing winner : ranked) {
            for (Totals.Showing scorer : ranked) {
                if (winner.clearlyLeads(scorer, Aim.WIN) && scorer.clearlyLeads(winner, Aim.SCORE)) {
                    return Optional.of("Wins and points disagree: " + winner.name() + " wins more often, but "
                            + scorer.name() + " has the higher mean score. This run is judged by "
                            + (aim() == Aim.WIN
                                    ? "wins; --aim score judges by points."
                                    : "points; --aim win judges by wins."));
                }
            }
        }
        return Optional.empty();
    }

    /** Advice about {@code --rotate}. Where the seats are different sides, it does not advise rotating them. */
    static Optional<String> seatAdvice(Simulation simulation) {
        Setup setup = simulation.setup();
        if (hasRotatedSides(simulation)) {
            return Optional.of("The seats are different sides. The game's own players, "
                    + setup.computer(0).entry().id() + " and "
                    + setup.computer(1).entry().id() + ", stand in for each other on the other side.");
        }
        if (simulation.rotate() || setup.seats().size() == 1 || !setup.sides().isEmpty()) {
            return Optional.empty();
        }
        boolean alike = setup.seats().stream()
                        .map(player -> player.named(""))
                        .distinct()
                        .count()
                == 1;
        return Optional.of(
                alike
                        ? "Every seat has the same player, so these figures compare the seats. Add --rotate to even them out."
                        : "The seats were fixed, and one seat may be better than another. To compare the players fairly, add --rotate.");
    }

    /** A rate as a percentage, with more decimal places when there were more games. */
    private String percent(double rate) {
        String pattern = totals.games() < 100_000 ? "%.1f%%" : totals.games() < 10_000_000 ? "%.2f%%" : "%.3f%%";
        return String.format(Locale.ROOT, pattern, 100 * rate);
    }

    /** A mean score, with more decimal places when there were more games. */
    private String points(double value) {
        return Chances.rounded(value, totals.games() < 1_000_000 ? 3 : 4);
    }

    private static String decimal(double value) {
        return String.format(Locale.ROOT, "%,.2f", value);
    }
}
