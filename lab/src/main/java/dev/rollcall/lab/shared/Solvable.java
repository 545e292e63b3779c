package dev.rollcall.lab.shared;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Progress;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.solve.Solution;
import dev.rollcall.core.solve.Solver;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.internal.check.QuickRulesCheck;
import dev.rollcall.lab.internal.hidden.Reasons;
import dev.rollcall.lab.internal.solve.Once;
import dev.rollcall.lab.internal.solve.PositionWords;
import dev.rollcall.lab.internal.solve.ScoreTotals;
import dev.rollcall.lab.internal.solve.SolverWork;
import dev.rollcall.lab.internal.solve.general.GeneralSolver;
import dev.rollcall.lab.internal.solve.general.Limits;
import dev.rollcall.lab.internal.solve.general.WorkBudget;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * A game with its solver and its optimal play, each worked out once, when first asked for. Any method may
 * throw {@link UnsolvableException}. It is thread-safe, and interrupting a thread stops that thread's work.
 */
public final class Solvable<V, A> {
    private final RuleSet<?, V, A> rules;
    private final int seats;
    private final Aim aim;
    private final Progress progress;
    private final Limits limits;
    private final boolean usesOwnSolver;
    private final Once<Solver<V, A>> quickSolver = new Once<>(() -> makeSolver(Limits.QUICK));
    private final Once<Solver<V, A>> solver;
    private final Once<Boolean> balance = new Once<>(this::checkBalance);
    private final Once<Solution<V, A>> optimal = new Once<>(this::findOptimal);

    Solvable(RuleSet<?, V, A> rules, int seats, Aim aim, Limits limits, Progress progress) {
        this(rules, seats, aim, limits, progress, true);
    }

    private Solvable(
            RuleSet<?, V, A> rules, int seats, Aim aim, Limits limits, Progress progress, boolean usesOwnSolver) {
        this.rules = rules;
        this.seats = seats;
        this.aim = aim;
        this.limits = limits;
        this.progress = progress;
        this.usesOwnSolver = usesOwnSolver;
        solver = new Once<>(() -> quickSolver.isAnswered() ? quickSolver.get() : makeSolver(limits));
    }

    /** The same game with the general solver, for what the game's own solver cannot do. */
    Solvable<V, A> withGeneralSolver() {
        return new Solvable<>(rules, seats, aim, limits, progress, false);
    }

    public RuleSet<?, V, A> rules() {
        return rules;
    }

    public int seats() {
        return seats;
    }

    /** What every worth in this game's solutions measures: the chance to win, or the mean score. */
    public Aim aim() {
        return aim;
    }

    /** The game's own solver, or else the general one. */
    public Solver<V, A> solver() {
        return solver.get();
    }

    /** This game, if it can be solved quickly enough for a person who is waiting. Otherwise it is refused. */
    public Solvable<V, A> ifQuick() {
        requireOptimalPlay();
        if (!solver.isAnswered()) {
            quickSolver.get();
        }
        return this;
    }

    /** Optimal play against optimal play. */
    public Solution<V, A> optimal() {
        return optimal.get();
    }

    /** Refuses, without listing the positions, most games that have no optimal play. {@link #optimal} refuses the rest. */
    public void requireOptimalPlay() {
        requireOptimalPlay(seats);
        balance.get();
    }

    static void requireOptimalPlay(int seats) {
        if (seats > 2) {
            throw GeneralSolver.noOptimalPlay(seats);
        }
    }

    private boolean checkBalance() {
        if (seats == 2 && aim == Aim.SCORE && watched(watcher -> ScoreTotals.differInRandomGames(rules))) {
            throw GeneralSolver.noOptimalPlay(seats);
        }
        return true;
    }

    private Solution<V, A> findOptimal() {
        requireOptimalPlay();
        return solve(Collections.nCopies(seats, Solver.Strategy.BEST));
    }

    /** Solves a game of two seats for these two strategies, and shows progress. */
    public Solution<V, A> solve(Solver.Strategy first, Solver.Strategy second) {
        return solve(List.of(first, second));
    }

    /** Solves the game for one strategy in each seat, and shows progress. */
    public Solution<V, A> solve(List<Solver.Strategy> strategies) {
        Solver<V, A> own = solver();
        return watched(watcher -> own.solve(strategies, watcher));
    }

    /** A position in words: "score 0, opponent 0, turn total 20". */
    public String describe(V view) {
        return PositionWords.describe(solver().label(view));
    }

    /** A position as {@code --at} takes it: "0,0,20". */
    public String at(V view) {
        return String.join(",", solver().label(view).values());
    }

    private Solver<V, A> makeSolver(Limits most) {
        return watched(watcher -> Abilities.solving(rules)
                .filter(own -> usesOwnSolver)
                .flatMap(own -> own.solver(seats, aim))
                .orElseGet(() -> new GeneralSolver<>(rules, seats, aim, most, watcher)));
    }

    /** Does work that can be interrupted, run out of memory, or meet a fault in the rules. */
    <T> T watched(Function<Progress, T> work) {
        return SolverWork.run(rules, progress, work);
    }

    /** Whether a fault in the rules caused the refusal. If so, the rules need fixing, and simulating will not help. */
    public static boolean isFaultOfTheRules(UnsolvableException refusal) {
        return QuickRulesCheck.foundFault(refusal);
    }

    /** Whether the game was refused for a size that a higher limit on positions might allow. */
    public static boolean isTooLarge(UnsolvableException refusal) {
        return WorkBudget.isAboutLimits(refusal);
    }

    /** Whether the game has no optimal play, although fixed players and one best response may still be valued. */
    public static boolean hasNoOptimalPlay(UnsolvableException refusal) {
        return GeneralSolver.meansNoOptimalPlay(refusal) || Reasons.meansNoEquilibrium(refusal);
    }
}
