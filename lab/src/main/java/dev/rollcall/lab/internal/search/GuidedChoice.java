package dev.rollcall.lab.internal.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Chooses an action when a guide plays the imagined games. Such games are few, but each says much. So they are played in
 * rounds, and the worse half of the actions is dropped after each round.
 *
 * @param tiesTell whether equal results show that two actions have the same effect. Wins and losses often tie by luck, but
 *     a rule set's appraisals do not.
 */
public record GuidedChoice<A>(ImaginedGames<?, ?, A> games, boolean tiesTell) {
    /** An action replaces the guide's own choice only if it is better by more than this many standard errors. */
    private static final double EVIDENCE = 1;

    /** An action is dropped before its round ends if it is more than this many standard errors behind the best. */
    private static final double SETTLED = 2.5;

    /** The actions are compared again after this many imagined games. */
    private static final int LAP = 12;

    public A among(List<A> legal, int playouts) {
        List<ActionStatistics<A>> candidates = ActionStatistics.of(legal);
        ActionStatistics<A> favourite = candidates.get(games.suggestion(legal));
        // Sorting keeps ties in order, so the favourite wins a tie.
        Collections.rotate(candidates, -candidates.indexOf(favourite));
        int left = playouts;
        while (candidates.size() > 1 && left > 0) {
            int rounds = Integer.SIZE - Integer.numberOfLeadingZeros(candidates.size() - 1);
            int each = Math.max(1, left / rounds / candidates.size());
            int survivors = (candidates.size() + 1) / 2;
            left -= each * candidates.size();
            playRound(candidates, favourite, each);
            candidates = new ArrayList<>(candidates.subList(0, Math.min(survivors, candidates.size())));
            if (candidates.size() > 1 && !candidates.contains(favourite)) {
                candidates.set(candidates.size() - 1, favourite);
            }
        }
        ActionStatistics<A> best = candidates.get(0);
        return (best.leads(favourite, EVIDENCE) ? best : favourite).action();
    }

    /** Plays one round, and sorts the actions best first. One that is clearly no better is dropped early. */
    private void playRound(List<ActionStatistics<A>> candidates, ActionStatistics<A> favourite, int each) {
        for (int played = 0; played < each && candidates.size() > 1; played += LAP) {
            for (int game = 0; game < Math.min(LAP, each - played); game++) {
                games.playNext(candidates);
            }
            candidates.sort(Comparator.comparingDouble(candidate -> -candidate.meanPayoff()));
            ActionStatistics<A> leader = candidates.get(0);
            boolean dropsTies = tiesTell && favourite.playouts() >= LAP && candidates.contains(favourite);
            candidates.removeIf(other ->
                    !other.equals(favourite) && (leader.leads(other, SETTLED) || (dropsTies && other.ties(favourite))));
            if (candidates.size() == 2 && candidates.get(0).leads(favourite, SETTLED)) {
                candidates.remove(favourite);
            }
        }
    }
}
