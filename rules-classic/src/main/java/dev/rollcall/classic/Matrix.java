package dev.rollcall.classic;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Names;
import dev.rollcall.core.Presenting;
import dev.rollcall.core.Result;
import dev.rollcall.core.SeatView;
import dev.rollcall.core.SimultaneousRuleSet;
import dev.rollcall.core.Table;
import dev.rollcall.core.picture.Colour;
import dev.rollcall.core.picture.Drawing;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.core.picture.Pieces;
import dev.rollcall.core.picture.Situation;
import dev.rollcall.core.plugin.Setting;
import dev.rollcall.core.plugin.SettingException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Two seats each choose a move at once, and a table gives their points. An action is the name of a move. */
public final class Matrix
        implements SimultaneousRuleSet<Matrix.State, String>,
                Presenting<Matrix.State, String>,
                Drawing<SeatView<Matrix.State, String>, String> {
    private static final int MOST_MOVES = 100;

    /** The moves and the table. */
    public record Settings(
            @Setting("The names of the moves.") List<String> moves,

            @Setting(
                    value =
                            "A row for each move of the first seat, such as [[3, 3], [0, 5]]. It has a pair of points, [first, second], for each move of the second.",
                    min = -1_000_000,
                    max = 1_000_000)
            List<List<List<Integer>>> payoffs,

            @Setting(value = "How many times both choose.", byDefault = "1", min = 1, max = 1000)
            int rounds) {
        /** Refuses a table that does not fit the moves. */
        public Settings {
            int count = moves.size();
            if (count < 2 || count > MOST_MOVES) {
                throw new SettingException(
                        "'moves' needs 2 to " + MOST_MOVES + " names, as in [heads, tails].", "moves");
            }
            for (int move = 0; move < count; move++) {
                String name = moves.get(move);
                if (!name.matches("[^\\p{Cc}\\u201c\\u201d]{1,40}")) {
                    throw new SettingException(
                            "The name of move " + (move + 1)
                                    + " must be one line of 1 to 40 characters, with no curly quotes.",
                            "moves",
                            move);
                }
                if (moves.subList(0, move).stream().anyMatch(name::equalsIgnoreCase)) {
                    throw new SettingException(
                            "Move " + (move + 1) + " has the name of an earlier move. Give each move its own name.",
                            "moves",
                            move);
                }
            }
            if (payoffs.size() != count) {
                throw new SettingException(
                                "'payoffs' needs a row for each of the " + count + " moves, but it has "
                                        + payoffs.size() + ".",
                                "payoffs")
                        .orAt("moves");
            }
            for (int row = 0; row < count; row++) {
                if (payoffs.get(row).size() != count
                        || payoffs.get(row).stream().anyMatch(pair -> pair.size() != 2)) {
                    throw new SettingException(
                            "The row of 'payoffs' for " + moves.get(row) + " needs " + count
                                    + " pairs of points, one for each move of the second seat. A pair is written like [3, -3], in whole numbers. Both seats have the same moves.",
                            "payoffs",
                            row);
                }
            }
        }
    }

    /** Each seat's points so far, and how many rounds are left to play. */
    public record State(List<Integer> scores, int roundsLeft) {}

    private final Settings settings;

    /** The game with these settings. */
    public Matrix(Settings settings) {
        this.settings = settings;
    }

    @Override
    public Aim aim() {
        return Aim.SCORE;
    }

    @Override
    public State opening(int seats, Table table) {
        return new State(List.of(0, 0), settings.rounds());
    }

    @Override
    public List<String> choices(State state, int seat) {
        return state.roundsLeft() == 0 ? List.of() : settings.moves();
    }

    @Override
    public State resolve(State state, List<String> moves, Table table) {
        List<Integer> points = payoff(moves.get(0), moves.get(1));
        List<Integer> scores =
                List.of(state.scores().get(0) + points.get(0), state.scores().get(1) + points.get(1));
        return new State(scores, state.roundsLeft() - 1);
    }

    /** The points of both seats, in seat order, when the first seat plays one move and the second another. */
    private List<Integer> payoff(String first, String second) {
        return settings.payoffs()
                .get(settings.moves().indexOf(first))
                .get(settings.moves().indexOf(second));
    }

    @Override
    public Result score(State state) {
        return Result.highestWins(state.scores());
    }

    // The rest puts the game into words, and draws its table.

    @Override
    public List<String> explainRules() {
        List<String> rules = new ArrayList<>();
        rules.add("Both seats choose a move at once, "
                + (settings.rounds() == 1 ? "in one round" : "in each of " + settings.rounds() + " rounds")
                + ". Try to score as many points as you can. The first seat's move and points come first here:");
        for (String first : settings.moves()) {
            for (String second : settings.moves()) {
                List<Integer> points = payoff(first, second);
                rules.add("- " + first + " against " + second + " gives " + points.get(0) + " and " + points.get(1)
                        + ".");
            }
        }
        return rules;
    }

    @Override
    public List<String> describe(State state, Names names) {
        return List.of(progress(state) + ". " + names.does(0, "have") + " "
                + state.scores().get(0) + ", and " + names.does(1, "have") + " "
                + state.scores().get(1) + ".");
    }

    private String progress(State state) {
        return state.roundsLeft() == 0
                ? "The end"
                : "Round " + (settings.rounds() - state.roundsLeft() + 1) + " of " + settings.rounds();
    }

    /** The table is turned so that the viewer's moves are its rows, and the viewer's points come first. */
    @Override
    public Picture draw(SeatView<State, String> view, Situation<String> now) {
        List<String> moves = settings.moves();
        List<String> latest = view.history().isEmpty()
                ? List.of()
                : view.history().get(view.history().size() - 1).actions();
        Picture table = Pieces.grid(moves.size() + 1, moves.size() + 1, (column, row) -> {
            if (row == 0) {
                return column == 0 ? Pieces.blank() : Pieces.plate(Colour.seat(view.rival()), moves.get(column - 1));
            }
            String own = moves.get(row - 1);
            if (column == 0) {
                return Pieces.plate(Colour.seat(view.seat()), own).onClick(own).withLabel(own);
            }
            List<String> pair =
                    view.seat() == 0 ? List.of(own, moves.get(column - 1)) : List.of(moves.get(column - 1), own);
            List<Integer> points = payoff(pair.get(0), pair.get(1));
            String words = points.get(view.seat()) + ", " + points.get(view.rival());
            return pair.equals(latest) ? Pieces.plate(Colour.TEXT, words) : Pieces.text(words);
        });
        Picture scores = Pieces.row(IntStream.of(view.seat(), view.rival())
                .mapToObj(seat -> Pieces.plate(
                        Colour.seat(seat),
                        now.names().name(seat) + ": " + view.state().scores().get(seat)))
                .toList());
        return Pieces.column(Pieces.text(progress(view.state())), scores, table);
    }
}
