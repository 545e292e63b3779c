package dev.rollcall.lab.shared;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Dice;
import dev.rollcall.core.Progress;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.lab.internal.search.ActionStatistics;
import dev.rollcall.lab.internal.search.Estimate;
import dev.rollcall.lab.internal.search.GuidedChoice;
import dev.rollcall.lab.internal.search.ImaginedGames;
import dev.rollcall.lab.internal.search.SearchGuide;
import dev.rollcall.lab.internal.search.UnguidedChoice;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compares one seat's actions by playing imagined games (playouts). It starts from the seat's view and throws the
 * seat's own dice, so it can see neither a hidden piece nor the next roll. It remembers nothing between decisions.
 *
 * <p>The actions are tried in the same imagined games, so that luck cancels out when they are compared. The decisions
 * that come later in the playouts are recorded in a tree.
 */
public final class Search<S, V, A> {
    /** The id of the player that uses this search. */
    public static final String PLAYER_ID = "mcts";

    public static final String REQUIREMENT = "A search needs a whole state to start from: the rule set must implement"
            + " Imagining, or show the seat to move the state itself, as an OpenRuleSet does.";

    /** Before an estimate with no guide, the tree grows for this many playouts, or until they have made this many moves. */
    private static final int PLAYOUTS_TO_GROW = 50_000;

    private static final int MOVES_TO_GROW = 600_000;

    private static final String TASK = "Imagining games";

    private final RuleSet<S, V, A> rules;

    private final Aim aim;
    private final int seat;
    private final Dice dice;
    private final @Nullable SearchGuide guide;

    private Search(RuleSet<S, V, A> rules, Aim aim, int seat, Dice dice, @Nullable SearchGuide guide) {
        this.aim = aim;
        this.rules = rules;

        this.seat = seat;
        this.dice = dice;
        this.guide = guide;
    }

    public static boolean canSearch(RuleSet<?, ?, ?> rules) {
        return Abilities.stateMaker(rules).isPresent();
    }

    /** A search with random playouts, for the seat's aim, of rules that it {@link #canSearch}. */
    public static <S, V, A> Search<S, V, A> of(RuleSet<S, V, A> rules, Seat seat) {
        return new Search<>(rules, seat.aim(), seat.number(), seat.dice(), null);
    }

    /** The same for the rules' own aim. */
    public static <S, V, A> Search<S, V, A> of(RuleSet<S, V, A> rules, int seat, Dice dice) {
        return new Search<>(rules, rules.aim(), seat, dice, null);
    }

    /** The search of a seat that names no guide: it follows the rule set's own computer players, if there are any. */
    public static <S, V, A> Search<S, V, A> asUsual(RuleSet<S, V, A> rules, Seat seat) {
        Search<S, V, A> plain = of(rules, seat);
        return SearchGuide.usual(seat).map(plain::guidedBy).orElse(plain);
    }

    /** The same search with playouts that follow a guide. The guide's choice is kept unless one is clearly better. */
    public Search<S, V, A> guidedBy(SearchGuide players) {
        return new Search<>(rules, aim, seat, dice, players);
    }

    /** The same with the player that is named, as for {@code -p}, as the guide. */
    public Search<S, V, A> guidedBy(String player, Seat searcher) {
        return guidedBy(SearchGuide.named(player, searcher));
    }

    public static RollcallException refusal() {
        return new RollcallException(
                "This game hides something from the seat to move, so it cannot be searched.\n" + REQUIREMENT);
    }

    /** The best action that the given number of playouts finds. Each action gets at least one playout. */
    public A choose(V view, List<A> legal, int playouts) {
        return guide == null
                ? new UnguidedChoice<>(imagine(view)).among(legal, playouts)
                : new GuidedChoice<>(
                                imagine(view),
                                aim == Aim.WIN && Abilities.appraising(rules).isPresent())
                        .among(legal, playouts);
    }

    private ImaginedGames<S, V, A> imagine(V view) {
        return new ImaginedGames<>(rules, aim, guide, seat, view, dice);
    }

    /** Whether a guide makes the moves of the imagined games. */
    public boolean isGuided() {
        return guide != null;
    }

    /** The chance to win and the mean score after each action, in the order given. The playouts are shared out evenly. */
    public List<Estimate<A>> estimate(V view, List<A> legal, int playouts) {
        return estimate(view, legal, playouts, Progress.NONE);
    }

    /** The same, with progress shown. */
    public List<Estimate<A>> estimate(V view, List<A> legal, int playouts, Progress progress) {
        ImaginedGames<S, V, A> games = imagine(view);
        List<ActionStatistics<A>> actions = ActionStatistics.of(legal);
        int each = Math.max(1, playouts / actions.size());
        double growing = guide == null ? 0.9 : 0;
        try {
            if (guide == null) {
                grow(games, legal, (task, done) -> progress.report(task, growing * done));
            }
            for (int done = 0; done < each; done++) {
                progress.report(TASK, growing + (1 - growing) * done / each);
                games.playNext(actions);
            }
        } finally {
            progress.report(TASK, 1);
        }
        ActionStatistics<A> best = Collections.max(actions, Comparator.comparingDouble(ActionStatistics::meanPayoff));
        return actions.stream().map(action -> action.estimate(best)).toList();
    }

    /** Plays games that are not counted. The later games then begin with good moves, and not with random ones. */
    private void grow(ImaginedGames<S, V, A> games, List<A> legal, Progress progress) {
        List<ActionStatistics<A>> actions = ActionStatistics.of(legal);
        for (double done = 0; done < 1; ) {
            progress.report(TASK, done);
            games.playNext(actions);
            done = Math.max(
                    (double) games.moves() / MOVES_TO_GROW,
                    (double) actions.get(0).playouts() * actions.size() / PLAYOUTS_TO_GROW);
        }
        games.moveOn();
    }
}
