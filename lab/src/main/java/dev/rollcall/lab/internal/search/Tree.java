package dev.rollcall.lab.internal.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The decisions that a search has reached, with the results of each choice there. A decision is identified by what its
 * seat sees, so different throws lead to different nodes, and states that look the same to a seat share one.
 */
final class Tree {
    /** Limits the memory that a search with many playouts uses. */
    private static final int MOST_NODES = 100_000;

    /** The same limit with a guide. The games that have guides often have large views. */
    private static final int MOST_GUIDED_NODES = 20_000;

    /** How strongly rarely tried actions are favoured, with no guide and with one. */
    private static final double CURIOSITY = 0.5;

    private static final double GUIDED_CURIOSITY = 2;

    /** The share of the exploration bonus that goes to the guide's own choice. */
    private static final double TRUST = 0.9;

    private record Decision(int seat, Object view, List<?> legal) {}

    /** {@code rolls} is how many dice the playout had thrown before this choice. */
    private record Step(Node node, int choice, int rolls) {}

    private final Map<Decision, Node> nodes = new HashMap<>();
    private final List<Step> path = new ArrayList<>();
    private final boolean guided;
    private boolean left;
    private final Map<Integer, DoubleSummaryStatistics> payoffsByScale = new HashMap<>();

    Tree(boolean guided) {
        this.guided = guided;
    }

    /** Whether the current playout is still inside the tree. It leaves the tree when it adds a node. */
    boolean isFollowed() {
        return !left;
    }

    /** The index of the action to try. Where nothing is known yet, it is the suggested one. */
    int choose(int seat, Object view, List<?> legal, int suggested, int rolls) {
        Decision decision = new Decision(seat, view, legal);
        Node node = nodes.get(decision);
        if (node == null) {
            left = true;
            node = new Node(seat, legal.size());
            if (nodes.size() < (guided ? MOST_GUIDED_NODES : MOST_NODES)) {
                nodes.put(decision, node);
            }
        }
        int choice = node.visits == 0 ? suggested : node.settled >= 0 ? node.settled : mostPromising(node, suggested);
        // A playout that reaches the same node twice is in a cycle. It leaves the tree, or it might loop for ever.
        left |= node.onPath;
        node.onPath = true;
        path.add(new Step(node, choice, rolls));
        return choice;
    }

    private int mostPromising(Node node, int suggested) {
        int choices = node.tries.length;
        double spread = spread(node.scale);
        double curiosity = guided ? GUIDED_CURIOSITY * spread * Math.sqrt(node.visits) : curiosity(spread, node.visits);
        int chosen = suggested;
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < choices; i++) {
            int choice = (suggested + i) % choices;
            int tries = node.tries[choice];
            double promise;
            if (guided) {
                double prior = (1 - TRUST) / choices + (choice == suggested ? TRUST : 0);
                promise = (node.payoffs[choice] + node.total / node.visits + curiosity * prior) / (tries + 1);
            } else if (node.certain[choice] != null) {
                promise = Objects.requireNonNull(node.certain[choice]).payoff(node.seat);
            } else {
                promise =
                        tries == 0 ? Double.POSITIVE_INFINITY : promise(node.payoffs[choice] / tries, tries, curiosity);
            }
            if (promise > highest) {
                highest = promise;
                chosen = choice;
            }
        }
        return chosen;
    }

    /** The formula UCB1: an action's mean payoff, plus a bonus that shrinks as it is tried more often. */
    static double promise(double meanPayoff, int tries, double curiosity) {
        return meanPayoff + curiosity / Math.sqrt(tries);
    }

    /** The bonus of an action that has been tried once, at a decision that has been reached this often. */
    static double curiosity(double spread, int visits) {
        return CURIOSITY * spread * Math.sqrt(Math.log(visits));
    }

    /** The gap between the best and the worst payoff so far, which sets how much exploring is worth. */
    static double spread(@Nullable DoubleSummaryStatistics payoffs) {
        return payoffs != null && payoffs.getMax() > payoffs.getMin() ? payoffs.getMax() - payoffs.getMin() : 1;
    }

    /**
     * Notes what the current playout has proved. Call it before {@link #learn}, if the playout reached the end of a game with
     * nothing hidden, and the tree made all of its choices.
     *
     * <p>If no dice followed the last choice, its result is certain. A decision is settled once one choice is a certain win,
     * or all are certain. Then the choice that led to that decision is certain too, unless dice came between them.
     *
     * @param rolls how many dice the playout threw in all
     * @return the result of the playout's first action, if that is now certain
     */
    Optional<PlayoutResult> prove(PlayoutResult ending, int rolls) {
        PlayoutResult certain = ending;
        for (int i = path.size() - 1; i >= 0; i--) {
            Step step = path.get(i);
            if (step.rolls() != rolls || !step.node().settle(step.choice(), certain)) {
                return Optional.empty();
            }
            certain = Objects.requireNonNull(step.node().certain[step.node().settled]);
        }
        return rolls == 0 ? Optional.of(certain) : Optional.empty();
    }

    /** Adds to each choice of the current playout the payoff of the seat that made it, and resets for the next. */
    void learn(PlayoutResult ending) {
        for (Step step : path) {
            Node node = step.node();
            double payoff = ending.payoff(node.seat);
            if (node.scale == null) {
                node.scale =
                        payoffsByScale.computeIfAbsent(ending.scale(node.seat), any -> new DoubleSummaryStatistics());
            }
            node.scale.accept(payoff);
            node.onPath = false;
            node.visits++;
            node.total += payoff;
            node.tries[step.choice()]++;
            node.payoffs[step.choice()] += payoff;
        }
        path.clear();
        left = false;
    }

    private static final class Node {
        final int seat;
        final int[] tries;
        final double[] payoffs;

        /** For each choice, how the game ends with best play, if that has been proved. */
        final @Nullable PlayoutResult[] certain;

        /** The choice that has been proved to be best, or -1. */
        int settled = -1;

        int visits;
        double total;
        boolean onPath;

        /** All the payoffs so far that are of the same size as this node's. */
        @Nullable
        DoubleSummaryStatistics scale;

        Node(int seat, int choices) {
            this.seat = seat;
            this.tries = new int[choices];
            this.payoffs = new double[choices];
            this.certain = new PlayoutResult[choices];
        }

        /** Notes a certain result, and says whether the best choice is now known. */
        boolean settle(int choice, PlayoutResult result) {
            certain[choice] = result;
            if (result.isUnbeatable(seat)) {
                settled = choice;
            } else if (settled < 0 && Arrays.stream(certain).allMatch(Objects::nonNull)) {
                settled = IntStream.range(0, certain.length)
                        .boxed()
                        .max(Comparator.comparingDouble(
                                each -> Objects.requireNonNull(certain[each]).payoff(seat)))
                        .orElseThrow();
            }
            return settled >= 0;
        }
    }
}
