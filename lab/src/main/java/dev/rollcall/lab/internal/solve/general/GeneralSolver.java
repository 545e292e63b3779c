package dev.rollcall.lab.internal.solve.general;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Progress;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.shared.Values;
import dev.rollcall.core.shared.Words;
import dev.rollcall.core.solve.Solution;
import dev.rollcall.core.solve.Solver;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.internal.solve.PositionWords;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Solves any rule set with nothing hidden, from its rules alone. A decision has its node's number. */
public final class GeneralSolver<S, V, A> implements Solver<V, A> {

    private static final String NO_OPTIMAL_PLAY = ", so the best way to play depends on who the other players are";

    private final StateGraph<S, V, A> stateGraph;
    private final NumberedGraph graph;
    private final Aim aim;

    /** Whether all positions are records of one class, so that their members can be the columns of a table. */
    private final boolean uniform;

    /**
     * Lists every position, which is most of the work.
     *
     * @throws UnsolvableException if there are too many, or too many throws, or if the rules prove faulty
     */
    public GeneralSolver(RuleSet<S, V, A> rules, int seats, Aim aim, Limits limits, Progress progress) {
        this.aim = aim;
        stateGraph = new StateGraph<>(rules, seats, limits, progress);
        graph = stateGraph.graph;
        uniform = nodes().mapToObj(node -> stateGraph.view(node).getClass())
                                .distinct()
                                .count()
                        == 1
                && stateGraph.view(1) instanceof Record record
                && !Values.members(record.getClass()).isEmpty();
    }

    private IntStream nodes() {
        return IntStream.range(NumberedGraph.START + 1, graph.nodes());
    }

    @Override
    public IntStream decisions(int seat) {
        return nodes().filter(node -> graph.seat(node) == seat && graph.isDecision(node));
    }

    @Override
    public V view(int seat, int decision) {
        return stateGraph.view(decision);
    }

    @Override
    public List<A> legalActions(int seat, int decision) {
        return stateGraph.rules.legalActions(stateGraph.state(decision));
    }

    @Override
    public int decision(V view) {
        return stateGraph.node(view);
    }

    @Override
    public void explore(int seat, IntUnaryOperator choices) {
        boolean[] seen = new boolean[graph.nodes()];
        int[] queue = new int[graph.nodes()];
        queue[0] = NumberedGraph.START;
        for (int head = 0, tail = 1; head < tail; head++) {
            int node = queue[head];
            boolean own = graph.seat(node) == seat && graph.isDecision(node);
            int first = graph.firstAction(node) + (own ? choices.applyAsInt(node) : 0);
            int end = own ? first + 1 : graph.firstAction(node + 1);
            for (int edge = graph.firstEdge(first); edge < graph.firstEdge(end); edge++) {
                if (!seen[graph.target(edge)]) {
                    seen[graph.target(edge)] = true;
                    queue[tail++] = graph.target(edge);
                }
            }
        }
    }

    @Override
    public Strategy fix(int seat, IntUnaryOperator choices) {
        return new OpenActions.Fixed(choices);
    }

    @Override
    public Optional<Strategy> mix(int seat, IntFunction<double[]> odds) {
        return Optional.of(new OpenActions.Mixed(odds));
    }

    @Override
    public OptionalLong positions() {
        return stateGraph.positions();
    }

    @Override
    public Solution<V, A> solve(Strategy first, Strategy second, Progress progress) {
        return solve(List.of(first, second), progress);
    }

    @Override
    public Solution<V, A> solve(List<Strategy> strategies, Progress progress) {
        if (strategies.size() != stateGraph.seats) {
            throw new IllegalArgumentException("there must be one strategy for each of " + stateGraph.seats + " seats");
        }
        if (strategies.stream().filter(OpenActions::playsBest).count() > 1 && !stateGraph.payouts.isBalanced(aim)) {
            throw noOptimalPlay(stateGraph.seats);
        }
        return new GeneralSolution<>(stateGraph, aim, List.copyOf(strategies), progress);
    }

    /** The refusal of optimal play in a game of more than two seats, or in one whose two scores do not balance. */
    public static UnsolvableException noOptimalPlay(int seats) {
        return new UnsolvableException((seats > 2
                        ? "it has " + Words.count(seats, "seat")
                        : "one seat's gain in points is not always the other's loss")
                + NO_OPTIMAL_PLAY);
    }

    /** Whether the game has no optimal play, although fixed players and one best response may still be valued. */
    public static boolean meansNoOptimalPlay(UnsolvableException refusal) {
        return refusal.reason().endsWith(NO_OPTIMAL_PLAY);
    }

    /** Spaces are not needed. Brackets and capital letters are needed only where they tell two positions apart. */
    @Override
    public V position(String text) {
        String wanted = PositionWords.withoutSpacesOrBrackets(text);
        List<V> fitting = nodes().mapToObj(stateGraph::view)
                .filter(view ->
                        PositionWords.withoutSpacesOrBrackets(written(view)).equalsIgnoreCase(wanted))
                .toList();
        if (fitting.isEmpty()) {
            throw new RollcallException("That is no position of this game with a move to make."
                    + nodes().limit(1)
                            .mapToObj(stateGraph::view)
                            .map(view -> " Write "
                                    + Words.series(List.copyOf(label(view).keySet()), "and") + ", as in "
                                    + written(view) + ".")
                            .collect(Collectors.joining()));
        }
        return fitting.stream()
                .filter(view -> fitting.size() == 1
                        || PositionWords.withoutSpaces(written(view)).equals(PositionWords.withoutSpaces(text)))
                .findFirst()
                .orElseThrow(() -> new RollcallException("That could mean more than one position, such as "
                        + written(fitting.get(0)) + " or " + written(fitting.get(1)) + ". Write it in full."));
    }

    private String written(V view) {
        return String.join(",", label(view).values());
    }

    @Override
    public Map<String, String> label(V view) {
        if (!uniform || !(view instanceof Record record)) {
            return Map.of("position", Values.name(view));
        }
        Map<String, String> label = new LinkedHashMap<>();
        Values.members(record.getClass())
                .forEach(member -> label.put(member.getName(), Values.name(Values.read(member, record))));
        return label;
    }
}
