package dev.rollcall.lab.internal.hidden;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Result;
import dev.rollcall.core.solve.Solution;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.shared.HiddenGames.ViewOdds;
import dev.rollcall.lab.shared.StrategyProfile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mix for each side of a sequence form, and what follows from them. It is thread-safe. */
public final class MixedStrategies<V, A> implements StrategyProfile<V, A> {

    /** A loss below this part of the gap between the best and the worst result is within an equilibrium's error. */
    private static final double NOTICEABLE = 1e-3;

    /** An action that is rarer than this may be left over from early iterations, so it is judged by its worth. */
    private static final double RARE = 1e-3;

    /** One side's figures for each of its sequences. */
    private final class Worths {
        final double[] gains;

        /** The chance that the dice and an opponent who slips lead to it. */
        final double[] arrivals;

        /** The chance that a game comes to it. */
        final double[] reach;

        Worths(int side) {
            ViewTree<V, A> tree = form.side(side);
            ViewTree<V, A> opposing = form.side(1 - side);
            double[] slipping = slips.planOf(opposing, mixes[1 - side]);
            gains = tree.following(mixes[side], form.payoffs(side).gains(slipping));
            arrivals = form.arrivals(side, mixes[side], slipping);
            double[] plan = tree.planOf(mixes[side]);
            reach = form.arrivals(side, mixes[side], opposing.planOf(mixes[1 - side]));
            Arrays.setAll(reach, sequence -> reach[sequence] * plan[sequence]);
        }
    }

    private final SequenceForm<V, A> form;
    private final double[][] mixes;
    private final Slips slips;
    private final Map<Integer, Worths> worths = new ConcurrentHashMap<>();
    private final double[] lows;
    private final double[] highs;
    private final long iterations;
    private @Nullable ViewLabels<V> labels;

    private MixedStrategies(
            SequenceForm<V, A> form, double[][] mixes, Slips slips, double[] lows, double[] highs, long iterations) {
        this.slips = slips;
        this.form = form;
        this.mixes = mixes;
        this.lows = lows;
        this.highs = highs;
        this.iterations = iterations;
    }

    /** {@code low} and {@code high} are the first seat's bounds, and the two seats always get {@code total}. */
    static <V, A> MixedStrategies<V, A> equilibrium(
            SequenceForm<V, A> form,
            double[][] mixes,
            Slips slips,
            double low,
            double high,
            double total,
            long iterations) {

        return new MixedStrategies<>(
                form, mixes, slips, new double[] {low, total - high}, new double[] {high, total - low}, iterations);
    }

    /** Each side plays as its player in {@code players} does. One side may have none, and makes the best response. */
    public static <V, A> MixedStrategies<V, A> exact(SequenceForm<V, A> form, Map<Integer, ViewOdds<V, A>> players) {
        double[][] mixes = new double[2][];
        Arrays.setAll(mixes, side -> mixOf(form.side(side), players.get(form.side(side).seat)));
        for (int side = 0; side < 2; side++) {
            ViewTree<V, A> tree = form.side(side);
            if (!players.containsKey(tree.seat)) {
                double[] opposing = form.side(1 - side).planOf(mixes[1 - side]);
                tree.improve(mixes[side], form.payoffs(side).gains(opposing), view -> true);
                double[] arrivals = form.arrivals(side, mixes[side], opposing);
                double[] slipping = Slips.RAREST.planOf(form.side(1 - side), mixes[1 - side]);
                tree.improve(mixes[side], form.payoffs(side).gains(slipping), view -> arrivals[tree.first(view)] == 0);
            }
        }
        double[] figures = new double[form.seats];
        Arrays.setAll(figures, seat -> mean(form, mixes, result -> form.aim.worth(result, seat)));
        return new MixedStrategies<>(form, mixes, Slips.RAREST, figures, figures, 0);
    }

    private static <V, A> double[] mixOf(ViewTree<V, A> tree, @Nullable ViewOdds<V, A> player) {
        double[] mix = tree.evenMix();
        for (int view = 0; player != null && view < tree.size(); view++) {
            double[] odds = player.odds(tree.view(view), tree.actions(view));
            System.arraycopy(odds, 0, mix, tree.first(view), odds.length);
        }
        return mix;
    }

    private static double mean(SequenceForm<?, ?> form, double[][] mixes, ToDoubleFunction<Result> worth) {
        return form.endings.mean(
                worth, form.side(0).planOf(mixes[0]), form.side(1).planOf(mixes[1]));
    }

    @Override
    public Aim aim() {
        return form.aim;
    }

    @Override
    public double mean(ToDoubleFunction<Result> figure) {
        return mean(form, mixes, figure);
    }

    @Override
    public double low(int seat) {
        return lows[seat];
    }

    @Override
    public double high(int seat) {
        return highs[seat];
    }

    @Override
    public long iterations() {
        return iterations;
    }

    @Override
    public long positions() {
        return form.positions;
    }

    @Override
    public int views() {
        return form.side(0).size() + form.side(1).size();
    }

    @Override
    public double[] odds(int seat, V view, List<A> legal) {
        if (legal.size() == 1) {
            return new double[] {1};
        }
        int side = sideOf(seat);
        ViewTree<V, A> tree = form.side(side);
        int number = numberOf(seat, view);
        return Arrays.copyOfRange(mixes[side], tree.first(number), tree.first(number + 1));
    }

    @Override
    public Decision<V, A> at(int seat, V view) {
        return decision(sideOf(seat), numberOf(seat, view));
    }

    @Override
    public Stream<Decision<V, A>> decisions(int seat) {
        int side = sideOf(seat);
        ViewTree<V, A> tree = form.side(side);
        return IntStream.range(0, tree.seat == seat ? tree.size() : 0)
                .boxed()
                .sorted(Comparator.comparingInt(tree::move).thenComparing(tree::view, labels().order()))
                .map(view -> decision(side, view));
    }

    @Override
    public double cost(Decision<V, A> decision, A action) {
        Option<A> chosen = decision.options().stream()
                .filter(option -> option.action().equals(action))
                .findFirst()
                .orElseThrow();

        double error =
                isExact() ? Solution.ACCURACY : Math.max(high(0) - low(0), NOTICEABLE * form.spread(decision.seat()));
        double loss = decision.worth() - chosen.worth();
        return chosen.chance() >= RARE || loss <= error ? 0 : loss;
    }

    @Override
    public Map<String, String> label(V view) {
        return labels().label(view);
    }

    @Override
    public Map<String, String> words(V view) {
        return labels().words(view);
    }

    @Override
    public String describe(V view) {
        return labels().describe(view);
    }

    @Override
    public List<Decision<V, A>> find(String position) {
        List<Decision<V, A>> all =
                IntStream.range(0, form.seats).boxed().flatMap(this::decisions).toList();
        return labels().find(position, all);
    }

    private synchronized ViewLabels<V> labels() {
        if (labels == null) {
            labels = new ViewLabels<>(List.of(form.side(0).views(), form.side(1).views()));
        }
        return labels;
    }

    private int sideOf(int seat) {
        return form.side(0).seat == seat ? 0 : 1;
    }

    private int numberOf(int seat, V view) {
        ViewTree<V, A> tree = form.side(sideOf(seat));
        int number = tree.seat == seat ? tree.find(view) : ViewTree.UNKNOWN;
        if (number == ViewTree.UNKNOWN) {
            throw new UnsolvableException(
                    "it has reached a view that no throw of the dice leads to, so its rules have chance of their own");
        }
        return number;
    }

    private Decision<V, A> decision(int side, int view) {
        ViewTree<V, A> tree = form.side(side);
        Worths known = worths.computeIfAbsent(side, Worths::new);
        int first = tree.first(view);
        List<Option<A>> options = new ArrayList<>();
        for (A action : tree.actions(view)) {
            int sequence = first + options.size();
            options.add(new Option<>(action, mixes[side][sequence], known.gains[sequence] / known.arrivals[sequence]));
        }
        double reach = Arrays.stream(known.reach, first, tree.first(view + 1)).sum();
        return new Decision<>(tree.seat, tree.view(view), reach, options);
    }
}
