package dev.rollcall.lab.internal.solve;

import dev.rollcall.core.Player;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.match.Lineup;
import dev.rollcall.core.solve.Solution;
import dev.rollcall.core.solve.Solver;
import dev.rollcall.lab.shared.Chances;
import dev.rollcall.lab.shared.Policy;
import dev.rollcall.lab.shared.Policy.Shortfall;
import dev.rollcall.lab.shared.Solvable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Finds a policy's different mistakes. It plays games against optimal play, always with the same dice, and counts each
 * wrong choice as often as it is made. On average, the costs of one game's wrong choices add up to the gap.
 */
public final class MistakeFinder<V, A> {
    private static final int GAMES_IN_EACH_SEAT = 500;

    /** Only this many of the weightiest positions are tried as the one that stands for its neighbours. */
    private static final int CANDIDATES = 25;

    /** About this many of a seat's positions show how widely the values of a label range. */
    private static final int POSITIONS_FOR_RANGES = 500;

    /** A new kind of mistake is passed over if it loses less than this share of what another mistake loses. */
    private static final double SMALLEST_NEW_KIND = 0.1;

    /** A wrong choice in one position. */
    private record WrongChoice<V, A>(V view, Neighbourhood.Point point, A action, A best, double cost, double loss) {
        boolean isSameChoiceAs(WrongChoice<V, A> other) {
            return action.equals(other.action) && best.equals(other.best);
        }

        WrongChoice<V, A> withLoss(double sum) {
            return new WrongChoice<>(view, point, action, best, cost, sum);
        }
    }

    private final Solver<V, A> solver;
    private final Solution<V, A> optimal;
    private final Policy<V, A> policy;
    private final List<WrongChoice<V, A>> inPlay = new ArrayList<>();

    private final Neighbourhood neighbourhood;

    public MistakeFinder(Solvable<V, A> game, Policy<V, A> policy) {
        this.solver = game.solver();
        this.optimal = game.optimal();
        this.policy = policy;
        play(game.rules(), 0);
        play(game.rules(), 1);
        this.neighbourhood =
                new Neighbourhood(Stream.concat(spread(0), spread(1)).toList());
    }

    /** Positions from all over the table. */
    private Stream<Neighbourhood.Point> spread(int seat) {
        int step = 1 + policy.decisionCount(seat) / POSITIONS_FOR_RANGES;
        List<Neighbourhood.Point> points = new ArrayList<>();
        PrimitiveIterator.OfInt decisions = policy.decisions(seat).iterator();
        for (int i = 0; decisions.hasNext(); i++) {
            int decision = decisions.nextInt();
            if (i % step == 0) {
                points.add(point(solver.view(seat, decision)));
            }
        }
        return points.stream();
    }

    /** Up to this many mistakes, no two of which are the same choice in positions near each other. */
    public List<Shortfall.Mistake<V, A>> costliest(int most) {
        List<WrongChoice<V, A>> common = common(most);
        return Stream.concat(common.stream(), rare(common, most - common.size()).stream())
                .map(wrong ->
                        new Shortfall.Mistake<>(wrong.view(), wrong.action(), wrong.best(), wrong.cost(), wrong.loss()))
                .toList();
    }

    private <S> void play(RuleSet<S, V, A> rules, int seat) {
        Map<Integer, Integer> timesWrong = new TreeMap<>();

        Player<V, A> table = policy.player(seat);
        Player<V, A> best = (view, legal) -> optimal.choice(view);
        Player<V, A> watched = (view, legal) -> {
            A action = table.choose(view, legal);
            if (!action.equals(optimal.choice(view))) {
                timesWrong.merge(solver.decision(view), 1, Integer::sum);
            }
            return action;
        };
        Lineup<S, V, A> lineup =
                Lineup.of(rules).seat("first", seat == 0 ? watched : best).seat("second", seat == 0 ? best : watched);
        for (int number = 0; number < GAMES_IN_EACH_SEAT; number++) {
            lineup.startInBatch(seat, number).play();
        }
        timesWrong.forEach((decision, times) -> {
            double cost = cost(seat, decision);
            if (cost > 0) {
                inPlay.add(wrong(seat, decision, cost).withLoss(cost * times / (2 * GAMES_IN_EACH_SEAT)));
            }
        });
    }

    /** Each kind of wrong choice gets a place before any kind gets a second one, unless it hardly matters. */
    private List<WrongChoice<V, A>> common(int most) {
        Comparator<WrongChoice<V, A>> weightiestFirst = Comparator.comparingDouble(wrong -> -wrong.loss());
        List<WrongChoice<V, A>> left = new ArrayList<>(inPlay);
        left.sort(weightiestFirst);
        List<WrongChoice<V, A>> found = new ArrayList<>();
        while (found.size() < most && !left.isEmpty()) {
            List<WrongChoice<V, A>> newKinds = left.stream()
                    .filter(wrong -> found.stream().noneMatch(wrong::isSameChoiceAs))
                    .toList();
            WrongChoice<V, A> any = weightiest(left, left);
            WrongChoice<V, A> newKind = newKinds.isEmpty() || found.isEmpty() ? any : weightiest(newKinds, left);
            WrongChoice<V, A> next = newKind.loss() >= SMALLEST_NEW_KIND * any.loss() ? newKind : any;
            found.add(next);
            left.removeIf(wrong -> isSameMistake(next, wrong));
        }
        found.sort(weightiestFirst);
        return found;
    }

    private WrongChoice<V, A> weightiest(List<WrongChoice<V, A>> candidates, List<WrongChoice<V, A>> all) {
        return candidates.stream()
                .limit(CANDIDATES)
                .map(wrong -> withNeighbours(wrong, all))
                .max(Comparator.comparingDouble(WrongChoice::loss))
                .orElseThrow();
    }

    private WrongChoice<V, A> withNeighbours(WrongChoice<V, A> centre, List<WrongChoice<V, A>> all) {
        double sum = 0;
        for (WrongChoice<V, A> wrong : all) {
            sum += isSameMistake(centre, wrong) ? wrong.loss() : 0;
        }
        return centre.withLoss(sum);
    }

    /** Fills the list with mistakes that were never made in the games, by their cost alone. */
    private List<WrongChoice<V, A>> rare(List<WrongChoice<V, A>> common, int room) {
        List<WrongChoice<V, A>> found = new ArrayList<>();
        for (int number = 0; room > 0 && number < 2; number++) {
            int seat = number;
            policy.decisions(seat).forEach(decision -> {
                double cost = cost(seat, decision);
                if (cost > (found.size() < room ? 0 : found.get(room - 1).cost())) {
                    WrongChoice<V, A> wrong = wrong(seat, decision, cost);
                    if (common.stream().noneMatch(other -> isSameMistake(wrong, other))
                            && found.stream().noneMatch(other -> other.cost() >= cost && isSameMistake(wrong, other))) {
                        found.removeIf(other -> isSameMistake(wrong, other));
                        found.add(wrong);
                        found.sort(Comparator.comparingDouble(each -> -each.cost()));
                        found.subList(Math.min(room, found.size()), found.size())
                                .clear();
                    }
                }
            });
        }
        return found;
    }

    private boolean isSameMistake(WrongChoice<V, A> one, WrongChoice<V, A> other) {
        return neighbourhood.areNear(one.point(), other.point()) && one.isSameChoiceAs(other);
    }

    private double cost(int seat, int decision) {
        V view = solver.view(seat, decision);
        A action = policy.action(seat, decision);
        return action.equals(optimal.choice(view)) ? 0 : Chances.cost(optimal.chances(view), action);
    }

    private WrongChoice<V, A> wrong(int seat, int decision, double cost) {
        V view = solver.view(seat, decision);
        return new WrongChoice<>(view, point(view), policy.action(seat, decision), optimal.choice(view), cost, 0);
    }

    private Neighbourhood.Point point(V view) {
        return new Neighbourhood.Point(solver.label(view).values());
    }
}
