package dev.rollcall.lab.internal.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** One legal action and its playouts. Playout n of every action has the same hidden pieces and the same dice. */
public final class ActionStatistics<A> {
    /** A lead of this many standard errors is unlikely to be luck. */
    private static final double CLEARLY = 2;

    private final A action;
    private double[] payoffs = new double[16];
    private int playouts;
    private double payoff;
    private double chance;
    private double score;
    private boolean isCertain;
    private double certainPayoff;
    private boolean isUnbeatable;

    private ActionStatistics(A action) {
        this.action = action;
    }

    /** Empty statistics for each action, in a list that may be changed. */
    public static <A> List<ActionStatistics<A>> of(List<A> legal) {
        return legal.stream().map(ActionStatistics::new).collect(Collectors.toCollection(ArrayList::new));
    }

    void add(PlayoutResult ending, int seat) {
        if (playouts == payoffs.length) {
            payoffs = Arrays.copyOf(payoffs, 2 * playouts);
        }
        payoffs[playouts++] = ending.payoff(seat);
        payoff += ending.payoff(seat);
        chance += ending.chance(seat);
        score += ending.score(seat);
    }

    /** Notes how the game is certain to end after this action, with best play. */
    void prove(PlayoutResult ending, int seat) {
        isCertain = true;
        certainPayoff = ending.payoff(seat);
        isUnbeatable = ending.isUnbeatable(seat);
    }

    boolean isCertain() {
        return isCertain;
    }

    boolean isUnbeatable() {
        return isUnbeatable;
    }

    /** Its certain payoff, or else its mean one. */
    double worth() {
        return isCertain ? certainPayoff : meanPayoff();
    }

    public A action() {
        return action;
    }

    public int playouts() {
        return playouts;
    }

    double latestPayoff() {
        return payoffs[playouts - 1];
    }

    public double meanPayoff() {
        return payoff / playouts;
    }

    /** Whether it beat the other by more than {@code errors} standard errors, comparing playouts in pairs. */
    public boolean leads(ActionStatistics<A> other, double errors) {
        int pairs = Math.min(playouts, other.playouts);
        double sum = 0;
        double squares = 0;
        for (int i = 0; i < pairs; i++) {
            double lead = payoffs[i] - other.payoffs[i];
            sum += lead;
            squares += lead * lead;
        }
        return sum > errors * Math.sqrt(squares);
    }

    /** Whether the two actions got the same payoff in every playout that both have had. */
    public boolean ties(ActionStatistics<A> other) {
        int pairs = Math.min(playouts, other.playouts);
        return Arrays.equals(payoffs, 0, pairs, other.payoffs, 0, pairs);
    }

    /** Its figures, compared with those of the action that did best. */
    public Estimate<A> estimate(ActionStatistics<A> best) {
        return new Estimate<>(action, chance / playouts, score / playouts, playouts, best.leads(this, CLEARLY));
    }
}
