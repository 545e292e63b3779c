package dev.rollcall.pig.internal.solve;

import dev.rollcall.core.Progress;
import dev.rollcall.core.solve.Solution;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.pig.PigAction;
import dev.rollcall.pig.PigView;
import dev.rollcall.pig.internal.PigSettings;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Solves Pig for more than two seats, of which at most one plays its best. */
public final class ManySeatSolver extends AbstractPigSolver {
    public ManySeatSolver(PigSettings settings, int seats) {
        super(settings, seats);
    }

    /** It asks on every score that the seat could have by some way of playing, which may be more than its own reaches. */
    @Override
    public void explore(int seat, IntUnaryOperator choices) {
        BitSet rivals = new BitSet();
        IntStream.range(0, seats).filter(other -> other != seat).forEach(other -> rivals.or(scoresOf(other)));
        Plan.Rule rule = rule(choices);
        Turns turns = new Turns(odds);
        scoresOf(seat).stream()
                .forEach(score ->
                        rivals.stream().forEach(rival -> turns.from(score, Plan.choices(rule, score, rival))));
    }

    private BitSet scoresOf(int seat) {
        return new PositionCount(odds, settings.headStart(seat)).scores;
    }

    @Override
    public Solution<PigView, PigAction> solve(Strategy first, Strategy second, Progress progress) {
        return solve(List.of(first, second), progress);
    }

    @Override
    public Solution<PigView, PigAction> solve(List<Strategy> strategies, Progress progress) {
        if (strategies.size() != seats) {
            throw new IllegalArgumentException("there must be one strategy for each of " + seats + " seats");
        }
        if (strategies.stream().filter(strategy -> !(strategy instanceof Plan)).count() > 1) {
            throw new UnsolvableException("with " + seats + " seats, only one of them can play its best");
        }
        return new ManySeatSolution(settings, odds, strategies, progress);
    }
}
