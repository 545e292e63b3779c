package dev.rollcall.benchmarks.galaxy;

import dev.rollcall.core.Dice;
import dev.rollcall.core.Player;
import dev.rollcall.core.game.Game;
import dev.rollcall.core.match.Lineup;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.PlayerFactory;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Mission;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Position;
import dev.rollcall.galaxy.internal.position.Procedure;
import dev.rollcall.galaxy.internal.position.Question;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.script.ScriptSettings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Looks for a simple line of play that always wins for the Rebels. Each line is the scripted {@code rebel} with one fixed
 * idea: a home that its characters never leave, a mission that they take whenever they can, and a turn until which they
 * lie low.
 */
final class Lines {
    private static final int SHOWN = 3;
    private static final List<Integer> WAKING_TURNS = List.of(1, 4, 6);

    /** An empty part is left to the script. */
    private record Line(Optional<String> home, Optional<Mission> mission, int wakingTurn) {
        Action choose(View view, List<Action> legal, Player<View, Action> script) {
            Action scripted = script.choose(view, legal);
            if (view.decision().question() == Question.ASSIGN) {
                Action favourite = mission.<Action>map(Action.Assign::new)
                        .filter(legal::contains)
                        .orElse(scripted);
                return view.clock().turn() < wakingTurn ? Action.PASS : favourite;
            }
            return home.map(environ -> homeward(view, legal, environ, scripted)).orElse(scripted);
        }

        private static Action homeward(View view, List<Action> legal, String environ, Action scripted) {
            if (view.decision().question() == Question.MOVE && !(scripted instanceof Action.March)) {
                return legal.stream()
                        .filter(action -> action instanceof Action.Fly fly
                                && view.board().character(fly.pilot()).environ()
                                        != view.board().environ(environ).index())
                        .findFirst()
                        .orElse(Action.PASS);
            }
            boolean landing = scripted instanceof Action.Go
                    && view.current(Procedure.Party.class).way() == Procedure.Party.Way.FLY;
            return landing && legal.contains(new Action.Go(environ)) ? new Action.Go(environ) : scripted;
        }

        @Override
        public String toString() {
            return "home " + home.orElse("by script") + ", mission "
                    + mission.map(Mission::title).orElse("by script") + ", from turn " + wakingTurn;
        }
    }

    private final Lineup<Position, View, Action> usual;
    private final Catalogue catalogue = Catalogue.discover();

    @SuppressWarnings("unchecked")
    private Lines(String scenario) {
        usual = (Lineup<Position, View, Action>) Game.named(scenario).lineup(catalogue);
    }

    /** Tries every line for 100 games against the normal Empire, and the best few for 2,000 fresh ones. */
    public static void main(String[] args) {
        for (String scenario : RandomGames.SCENARIOS) {
            Lines search = new Lines(scenario);
            Map<Line, Double> rates = new LinkedHashMap<>();
            search.all().forEach(line -> rates.put(line, search.winRate(line, 1, 100)));
            System.out.println(scenario + ": the best of " + rates.size() + " lines");
            rates.entrySet().stream()
                    .sorted(Map.Entry.<Line, Double>comparingByValue().reversed())
                    .limit(SHOWN)
                    .forEach(best -> System.out.printf(
                            Locale.ROOT,
                            "%5.1f%%  %s%n",
                            100 * search.winRate(best.getKey(), 2, 2_000),
                            best.getKey()));
        }
    }

    private List<Line> all() {
        List<Line> lines = new ArrayList<>();
        List<String> environs = usual.start(0).state().board().environs().stream()
                .map(Environ::id)
                .toList();
        for (Optional<String> home : orNone(environs)) {
            for (Optional<Mission> mission : orNone(Mission.ALL)) {
                WAKING_TURNS.forEach(turn -> lines.add(new Line(home, mission, turn)));
            }
        }
        lines.removeIf(line -> line.mission().equals(Optional.of(Mission.SUPPRESS)));
        return lines;
    }

    private static <T> List<Optional<T>> orNone(List<T> choices) {
        return Stream.concat(Stream.of(Optional.<T>empty()), choices.stream().map(Optional::of))
                .toList();
    }

    private double winRate(Line line, long seed, int games) {
        Lineup<Position, View, Action> lineup = Lineup.of(usual.rules())
                .seat("Rebels", "line", dice -> {
                    Player<View, Action> script = player("rebel", 0, 0, dice);
                    return (view, legal) -> line.choose(view, legal, script);
                })
                .seat("Empire", "empire", dice -> player("empire", 10, 1, dice));
        return LongStream.range(0, games)
                        .filter(game -> lineup.startInBatch(seed, game).play().won(0))
                        .count()
                / (double) games;
    }

    @SuppressWarnings("unchecked")
    private Player<View, Action> player(String id, int randomPercent, int seat, Dice dice) {
        PlayerFactory<ScriptSettings> factory = (PlayerFactory<ScriptSettings>)
                catalogue.players().find(id).orElseThrow().factory();
        return (Player<View, Action>)
                factory.create(new ScriptSettings(randomPercent), Seat.of(usual.rules(), seat, 2, dice, catalogue));
    }
}
