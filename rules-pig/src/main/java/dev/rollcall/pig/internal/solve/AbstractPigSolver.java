package dev.rollcall.pig.internal.solve;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.solve.Solver;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.pig.PigAction;
import dev.rollcall.pig.PigView;
import dev.rollcall.pig.internal.Numbers;
import dev.rollcall.pig.internal.PigSettings;
import dev.rollcall.pig.internal.PigState;
import dev.rollcall.pig.internal.SeatView;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The decisions of Pig, which are the same for any number of seats. A decision is the mover's score, the leading rival's
 * score and the turn total, because a {@link PigView} shows no more. It is shown as the position in which every rival has
 * that score.
 */
abstract class AbstractPigSolver implements Solver<PigView, PigAction> {
    private static final int MAX_GOAL = 500;
    private static final List<PigAction> ROLL_OR_HOLD = List.of(PigAction.ROLL, PigAction.HOLD);

    final PigSettings settings;
    final int seats;
    final ThrowOdds odds;
    private final int goal;

    /** Decisions are numbered by score, rival's score and turn total. This is where each score's numbers begin. */
    private final int[] firstNumbers;

    /** The score of a decision, by its number divided by the goal. A table is made of very many views. */
    private final int[] scores;

    AbstractPigSolver(PigSettings settings, int seats) {
        if (settings.finish() == PigSettings.Finish.EQUAL_TURNS) {
            throw new UnsolvableException("with equal-turns the scores have no upper limit");
        }
        if (settings.goal() > MAX_GOAL) {
            throw new UnsolvableException(
                    "its goal is " + Numbers.number(settings.goal()) + ", and the limit for solving is " + MAX_GOAL);
        }
        this.settings = settings;
        this.seats = seats;
        goal = settings.goal();
        odds = new ThrowOdds(settings);
        firstNumbers = new int[goal];
        for (int score = 1; score < goal; score++) {
            firstNumbers[score] = number(score - 1, goal, 0);
        }
        scores = new int[goal * (goal + 1) / 2];
        for (int score = 0; score < goal; score++) {
            Arrays.fill(scores, firstNumbers[score] / goal, number(score, goal, 0) / goal, score);
        }
    }

    private int number(int score, int rival, int turnTotal) {
        return firstNumbers[score] + rival * (goal - score) + turnTotal;
    }

    @Override
    public int decision(PigView view) {
        return number(view.score(), view.opponentScore(), view.turnTotal());
    }

    @Override
    public PigView view(int seat, int decision) {
        int score = scores[decision / goal];
        int rest = decision - firstNumbers[score];
        int rival = rest / (goal - score);
        return view(seat, level(seats, seat, score, rival), rest - rival * (goal - score));
    }

    /** The scores by seat, when all of one seat's rivals have the same. */
    static List<Integer> level(int seats, int seat, int score, int rival) {
        if (seats == 2) {
            return seat == 0 ? List.of(score, rival) : List.of(rival, score);
        }
        Integer[] scores = new Integer[seats];
        Arrays.fill(scores, rival);
        scores[seat] = score;
        return List.of(scores);
    }

    private PigView view(int seat, List<Integer> bySeat, int turnTotal) {
        PigState.Step step = turnTotal == 0 ? PigState.Step.MUST_ROLL : PigState.Step.CHOOSE;
        return new SeatView(new PigState(bySeat, seat, turnTotal, step), seat, goal);
    }

    @Override
    public List<PigAction> legalActions(int seat, int decision) {
        return ROLL_OR_HOLD;
    }

    @Override
    public IntStream decisions(int seat) {
        BitSet reached = new BitSet();
        explore(seat, decision -> {
            reached.set(decision);
            return Turns.EITHER;
        });
        return reached.stream();
    }

    @Override
    public Strategy fix(int seat, IntUnaryOperator choices) {
        return new Plan(odds, rule(choices));
    }

    Plan.Rule rule(IntUnaryOperator choices) {
        return (score, rival, turnTotal) -> choices.applyAsInt(number(score, rival, turnTotal));
    }

    @Override
    public Optional<Strategy> mix(int seat, IntFunction<double[]> chances) {
        return Optional.of(new Plan(odds, new Plan.MixedRule() {
            @Override
            double holding(int score, int rival, int turnTotal) {
                return chances.apply(number(score, rival, turnTotal))[Turns.HOLD];
            }
        }));
    }

    @Override
    public OptionalLong positions() {
        return PositionCount.of(odds, settings, seats);
    }

    @Override
    public PigView position(String text) {
        String[] parts = text.strip().replaceAll("^\\(|\\)$", "").split(",", -1);
        if (parts.length != seats + 1
                || !Arrays.stream(parts).allMatch(part -> part.strip().matches("\\d{1,9}"))) {
            throw new RollcallException(
                    seats == 2
                            ? "A position is three whole numbers, 0 or more: the score, the opponent's score and the turn total, as in 0,0,1."
                            : "With " + seats + " seats, a position is " + (seats + 1)
                                    + " whole numbers, 0 or more: each seat's score, and then the first seat's turn total, as in "
                                    + "0,".repeat(seats) + "20.");
        }
        List<Integer> numbers =
                Arrays.stream(parts).map(part -> Integer.valueOf(part.strip())).toList();
        PigView view = view(0, List.copyOf(numbers.subList(0, seats)), numbers.get(seats));
        if (view.score() + view.turnTotal() >= goal || view.opponentScore() >= goal) {
            throw new RollcallException(
                    "The game is already over there. The score plus the turn total, and the opponent's score, must be below the goal of "
                            + goal + ".");
        }
        return view;
    }

    /** The rivals are listed in the order in which they will move. */
    @Override
    public Map<String, String> label(PigView view) {
        PigState state = ((SeatView) view).state();
        Map<String, String> label = new LinkedHashMap<>();
        label.put("score", Integer.toString(view.score()));
        for (int later = 1; later < seats; later++) {
            label.put(
                    later == 1 ? "opponent" : "opponent" + later,
                    state.scores().get((state.seat() + later) % seats).toString());
        }
        label.put("turnTotal", Integer.toString(view.turnTotal()));
        return label;
    }
}
