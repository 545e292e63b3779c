package dev.rollcall.pig.internal.solve;

import dev.rollcall.core.solve.Chart;
import dev.rollcall.core.solve.Solution;
import dev.rollcall.core.solve.Solver;
import dev.rollcall.pig.PigAction;
import dev.rollcall.pig.PigView;
import dev.rollcall.pig.internal.PigSettings;
import dev.rollcall.pig.internal.PigState;
import dev.rollcall.pig.internal.SeatView;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** The chances of one pairing. Those within a turn are worked out when they are asked for. */
final class PigSolution implements Solution<PigView, PigAction> {
    private record KnownTurn(int seat, int score, int rival, TurnValues values) {}

    private final PigSettings settings;
    private final ThrowOdds odds;
    private final ScoreValues scoreValues;

    /** Each seat's fixed plan, or null for a seat that plays its best. */
    private final @Nullable Plan[] fixed;

    private final @Nullable Plan[] best = new Plan[2];
    private final AtomicReferenceArray<@Nullable BitSet> holds;

    /** The latest turn's values are cached, because the next question is often about the same turn. */
    private volatile @Nullable KnownTurn last;

    PigSolution(
            PigSettings settings,
            ThrowOdds odds,
            ScoreValues scoreValues,
            @Nullable Plan first,
            @Nullable Plan second) {
        this.settings = settings;
        this.odds = odds;
        this.scoreValues = scoreValues;
        this.fixed = new Plan[] {first, second};
        this.holds = new AtomicReferenceArray<>(first != null && second != null ? 0 : 2 * odds.goal * odds.goal);
    }

    @Override
    public double winRate() {
        return asChance(scoreValues.opening(0, settings.headStart(0), settings.headStart(1)));
    }

    @Override
    public Map<PigAction, Double> chances(PigView view) {
        PigState state = ((SeatView) view).state();
        return turnValues(state.seat(), view.score(), view.opponentScore()).chances(state);
    }

    @Override
    public double error() {
        return ACCURACY / 2;
    }

    @Override
    public OptionalDouble draws() {
        return OptionalDouble.of(0);
    }

    /** Rounding can leave a chance slightly below 0 or above 1. */
    static double asChance(double value) {
        return Math.max(0, Math.min(1, value));
    }

    @Override
    public PigAction choice(PigView view) {
        PigState state = ((SeatView) view).state();
        return state.step() == PigState.Step.CHOOSE
                        && choice(state.seat(), view.score(), view.opponentScore(), view.turnTotal()) == Turns.HOLD
                ? PigAction.HOLD
                : PigAction.ROLL;
    }

    @Override
    public Map<PigAction, Double> mix(PigView view) {
        PigState state = ((SeatView) view).state();
        return mix(
                state.step() == PigState.Step.CHOOSE
                        ? Plan.holding(rule(state.seat()), view.score(), view.opponentScore())
                                .applyAsDouble(view.turnTotal())
                        : 0);
    }

    /** The actions of a seat that holds with this chance. */
    static Map<PigAction, Double> mix(double holding) {
        Map<PigAction, Double> mix = new EnumMap<>(Map.of(PigAction.ROLL, 1 - holding, PigAction.HOLD, holding));
        mix.values().removeIf(chance -> chance == 0);
        return mix;
    }

    private Plan.Rule rule(int seat) {
        Plan plan = fixed[seat];
        return plan != null ? plan.rule : (score, rival, turnTotal) -> choice(seat, score, rival, turnTotal);
    }

    private int choice(int seat, int score, int rival, int turnTotal) {
        Plan plan = fixed[seat];
        if (plan != null) {
            return plan.rule.choice(score, rival, turnTotal);
        }
        int index = (seat * odds.goal + score) * odds.goal + rival;
        BitSet totals = holds.get(index);
        if (totals == null) {
            totals = turnValues(seat, score, rival).holds();
            holds.set(index, totals);
        }
        return totals.get(turnTotal) ? Turns.HOLD : Turns.ROLL;
    }

    private TurnValues turnValues(int seat, int score, int rival) {
        KnownTurn known = last;
        if (known == null || known.seat() != seat || known.score() != score || known.rival() != rival) {
            Plan plan = fixed[seat];
            known = new KnownTurn(
                    seat,
                    score,
                    rival,
                    new TurnValues(
                            odds,
                            score,
                            banked -> scoreValues.after(seat, banked)[rival],
                            plan == null ? null : Plan.holding(plan.rule, score, rival)));
            last = known;
        }
        return known.values();
    }

    @Override
    public synchronized Solver.Strategy strategy(int seat) {
        Plan plan = fixed[seat] != null ? fixed[seat] : best[seat];
        if (plan == null) {
            plan = new Plan(odds, rule(seat));
            best[seat] = plan;
        }
        return plan;
    }

    @Override
    public Map<Integer, Double> openingTurn() {
        int score = settings.headStart(0);
        return new Turns(odds).changes(score, Plan.holding(rule(0), score, settings.headStart(1)));
    }

    @Override
    public List<Chart> charts(int seat) {
        return PigCharts.of(
                odds, rule(seat), (score, rival) -> scoreValues.opening(seat, score, rival), "Opponent's score");
    }
}
