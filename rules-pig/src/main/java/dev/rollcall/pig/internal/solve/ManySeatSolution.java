package dev.rollcall.pig.internal.solve;

import dev.rollcall.core.Progress;
import dev.rollcall.core.solve.Chart;
import dev.rollcall.core.solve.Solution;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The chances of any number of seats. At first, only the scores that each seat's own play can lead to are valued. All
 * the other scores are valued if a position among them is asked about.
 */
final class ManySeatSolution implements Solution<PigView, PigAction> {
    /** The most turn openings that may be valued. Wipes make it necessary to value each of them about fifty times. */
    private static final int MOST_OPENINGS = 40_000_000;

    private static final int MOST_OPENINGS_WITH_WIPES = 4_000_000;

    private record KnownTurn(int seat, List<Integer> scores, TurnValues values, BitSet bestHolds) {}

    private final ThrowOdds odds;
    private final int seats;

    /** Each seat's fixed plan, or null for the seat that plays its best. */
    private final @Nullable Plan[] plans;

    private final List<Integer> start;
    private final double[] winRates;
    private final Tables reachable;
    private @Nullable Tables complete;

    /** The next question is often about the same turn. */
    private @Nullable KnownTurn last;

    /** Each seat's chances on one grid of scores, worked out when they are first needed. */
    private final class Tables {
        private final ScoreGrid grid;
        private final ManySeatValues.TurnTable turns;
        private final Map<Integer, ManySeatValues> bySeat = new HashMap<>();

        Tables(int[][] scores, Progress progress) {
            if (!fits(scores)) {
                throw new UnsolvableException("with " + seats + " seats, its turns can open in more than "
                        + Numbers.number(mostOpenings()) + " ways");
            }
            grid = new ScoreGrid(odds.goal, scores);
            Turn[][][] fixedTurns = Arrays.stream(plans)
                    .map(plan -> plan == null ? new Turn[0][] : plan.turns)
                    .toArray(Turn[][][]::new);
            ManySeatValues.TurnTable fixed = (seat, number, combination) ->
                    fixedTurns[seat][combination[seat]][ScoreGrid.leadingRival(combination, seat)];
            int best = Arrays.asList(plans).indexOf(null);
            if (best < 0) {
                turns = fixed;
            } else {
                ManySeatReply reply = new ManySeatReply(odds, grid, fixed, best, progress);
                bySeat.put(best, reply.solve());
                turns = reply;
            }
        }

        /** The tables are large, so this does not keep the one that it makes. */
        ManySeatValues of(int seat, Progress progress) {
            ManySeatValues known = bySeat.get(seat);
            return known != null ? known : new ManySeatValues(odds, grid, turns, seat, progress).solve();
        }

        ManySeatValues kept(int seat) {
            ManySeatValues values = of(seat, Progress.NONE);
            bySeat.put(seat, values);
            return values;
        }
    }

    ManySeatSolution(PigSettings settings, ThrowOdds odds, List<Solver.Strategy> strategies, Progress progress) {
        this.odds = odds;
        seats = strategies.size();
        plans = new Plan[seats];
        Arrays.setAll(plans, seat -> strategies.get(seat) instanceof Plan plan ? plan : null);
        start = IntStream.range(0, seats).mapToObj(settings::headStart).toList();
        double[] shown = {0};
        Progress rising = (task, fraction) -> {
            shown[0] = Math.max(shown[0], fraction);
            progress.report(task, shown[0]);
        };
        reachable =
                new Tables(IntStream.range(0, seats).mapToObj(this::scoresOf).toArray(int[][]::new), rising);
        winRates = new double[seats];
        int opening = reachable.grid.number(start);
        Arrays.setAll(
                winRates,
                seat -> PigSolution.asChance(reachable.of(seat, rising).opening(0, opening)));
        progress.report(ManySeatValues.TASK, 1);
    }

    private int[] scoresOf(int seat) {
        Plan plan = plans[seat];
        return plan == null ? everyScore() : plan.scoresFrom(start.get(seat));
    }

    private int[] everyScore() {
        return IntStream.range(0, odds.goal).toArray();
    }

    private int[][] everyCombination() {
        return IntStream.range(0, seats).mapToObj(seat -> everyScore()).toArray(int[][]::new);
    }

    private int mostOpenings() {
        return odds.wipe > 0 ? MOST_OPENINGS_WITH_WIPES : MOST_OPENINGS;
    }

    private boolean fits(int[][] scores) {
        return Arrays.stream(scores).mapToDouble(own -> own.length).reduce(seats, (a, b) -> a * b) <= mostOpenings();
    }

    /** Tables that have these scores, and every score that this seat could go on to. */
    private Tables tablesWith(int seat, List<Integer> scores) {
        if (plans[seat] == null && reachable.grid.number(scores) >= 0) {
            return reachable;
        }
        if (complete == null) {
            complete = new Tables(everyCombination(), Progress.NONE);
        }
        return complete;
    }

    private synchronized KnownTurn turn(int seat, List<Integer> scores) {
        if (last == null || last.seat() != seat || !last.scores().equals(scores)) {
            ManySeatValues values = tablesWith(seat, scores).kept(seat);
            int number = values.grid.number(scores);
            int score = scores.get(seat);
            TurnValues turn = new TurnValues(
                    odds,
                    score,
                    banked -> values.after(seat, number, score, banked),
                    plans[seat] == null ? null : holding(seat, scores));
            last = new KnownTurn(seat, scores, turn, turn.holds());
        }
        return last;
    }

    /** The chance that a seat holds, by its turn total. */
    private IntToDoubleFunction holding(int seat, List<Integer> scores) {
        Plan plan = plans[seat];
        if (plan == null) {
            BitSet holds = turn(seat, scores).bestHolds();
            return total -> holds.get(total) ? 1 : 0;
        }
        int[] combination = scores.stream().mapToInt(Integer::intValue).toArray();
        return Plan.holding(plan.rule, scores.get(seat), ScoreGrid.leadingRival(combination, seat));
    }

    @Override
    public double winRate() {
        return winRate(0);
    }

    @Override
    public double winRate(int seat) {
        return winRates[seat];
    }

    @Override
    public double error() {
        return ACCURACY / 2;
    }

    @Override
    public OptionalDouble draws() {
        return OptionalDouble.of(0);
    }

    @Override
    public Map<PigAction, Double> chances(PigView view) {
        PigState state = ((SeatView) view).state();
        return turn(state.seat(), state.scores()).values().chances(state);
    }

    @Override
    public PigAction choice(PigView view) {
        return holding(view) > 0.5 ? PigAction.HOLD : PigAction.ROLL;
    }

    @Override
    public Map<PigAction, Double> mix(PigView view) {
        return PigSolution.mix(holding(view));
    }

    private double holding(PigView view) {
        PigState state = ((SeatView) view).state();
        return state.step() == PigState.Step.CHOOSE
                ? holding(state.seat(), state.scores()).applyAsDouble(state.turnTotal())
                : 0;
    }

    @Override
    public Solver.Strategy strategy(int seat) {
        Plan plan = plans[seat];
        if (plan == null) {
            throw new UnsolvableException(
                    "the best reply to several seats depends on all their scores, so it cannot be used as a fixed player");
        }
        return plan;
    }

    @Override
    public Map<Integer, Double> openingTurn() {
        return new Turns(odds).changes(start.get(0), holding(0, start));
    }

    /** They show the positions in which all the seat's rivals have the same score. */
    @Override
    public synchronized List<Chart> charts(int seat) {
        if (!fits(everyCombination())) {
            return List.of();
        }
        Plan plan = plans[seat];
        Plan.Rule best = (score, rival, total) -> turn(seat, AbstractPigSolver.level(seats, seat, score, rival))
                        .bestHolds()
                        .get(total)
                ? Turns.HOLD
                : Turns.ROLL;
        return PigCharts.of(
                odds,
                plan == null ? best : plan.rule,
                (score, rival) -> turn(seat, AbstractPigSolver.level(seats, seat, score, rival))
                        .values()
                        .roll(0),
                "Every opponent's score");
    }
}
