package dev.rollcall.pig.internal.solve;

import dev.rollcall.core.Progress;
import dev.rollcall.core.solve.Solution;
import dev.rollcall.core.solve.SymmetricSolver;
import dev.rollcall.pig.PigAction;
import dev.rollcall.pig.PigView;
import dev.rollcall.pig.internal.PigSettings;
import java.util.function.IntUnaryOperator;

/** Solves Pig for two seats. */
public final class PigSolver extends AbstractPigSolver implements SymmetricSolver<PigView, PigAction> {
    private final ReachableScores reach;

    public PigSolver(PigSettings settings) {
        super(settings, 2);
        reach = new ReachableScores(odds);
    }

    @Override
    public void explore(int seat, IntUnaryOperator choices) {
        reach.explore(seat, settings.headStart(seat), settings.headStart(1 - seat), rule(choices));
    }

    @Override
    public Solution<PigView, PigAction> solve(Strategy first, Strategy second, Progress progress) {
        Plan one = first instanceof Plan plan ? plan : null;
        Plan two = second instanceof Plan plan ? plan : null;
        ScoreValues values = one != null && two != null
                ? new Pairing(odds, one, two).solve()
                : new PolicyIteration(odds, progress).solve(one, two);
        return new PigSolution(settings, odds, values, one, two);
    }

    /** A pairing values a pair of scores with either seat to move, so it holds the start of both seat orders. */
    @Override
    public WinRates solveBothOrders(Strategy one, Strategy other) {
        ScoreValues values = Pairing.from(odds, (Plan) one, (Plan) other, settings.headStart(0), settings.headStart(1))
                .solve();
        return new WinRates(
                PigSolution.asChance(values.opening(0, settings.headStart(0), settings.headStart(1))),
                PigSolution.asChance(values.opening(1, settings.headStart(0), settings.headStart(1))));
    }
}
