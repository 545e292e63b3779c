package dev.rollcall.lab.internal.search;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Appraising;
import dev.rollcall.core.Player;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.Result;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.Table;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.Faults;
import dev.rollcall.core.shared.SeededDice;
import dev.rollcall.core.shared.Values;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Search;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One imagined game, from a made-up state to its end, or to a point where its rules can estimate the chances. Its seed
 * decides all of its random numbers.
 */
final class Playout<S, V, A> {
    /** A playout that lasts this long counts as a draw. */
    private static final int MOST_MOVES = 10_000;

    private final RuleSet<S, V, A> rules;
    private final Aim aim;
    private final @Nullable Appraising<S> appraising;
    private final boolean needsOpenViews;
    private final @Nullable SearchGuide guide;
    private final Tree tree;
    private final SeededDice dice;
    private final SeededDice choiceDice;
    private final Table table;
    private final Map<Integer, Player<V, A>> players = new HashMap<>();
    private int seats;
    private int moves;
    private int rolls;

    /** Whether the game may have gone another way: it was cut short, or a choice was made outside the tree. */
    private boolean isOpenEnded;

    private @Nullable PlayoutResult certain;

    Playout(RuleSet<S, V, A> rules, Aim aim, @Nullable SearchGuide guide, Tree tree, long seed) {
        this.aim = aim;
        this.rules = rules;
        this.appraising = Abilities.appraising(rules).orElse(null);
        this.needsOpenViews = Abilities.imagining(rules).isEmpty();
        this.guide = guide;
        this.tree = tree;
        this.dice = new SeededDice(SeededDice.derive(seed, 0));
        this.choiceDice = new SeededDice(SeededDice.derive(seed, 1));
        this.table = Table.with(sides -> {
            rolls++;
            return dice.roll(sides);
        });
    }

    PlayoutResult play(S start, A first) {
        PlayoutResult ending = reach(start, first);
        if (guide == null && !isOpenEnded && (needsOpenViews || Abilities.hidesNothing(rules))) {
            certain = tree.prove(ending, rolls).orElse(null);
        }
        tree.learn(ending);
        return ending;
    }

    /** How the game ends after its first action with best play, if this playout has proved that. */
    Optional<PlayoutResult> certain() {
        return Optional.ofNullable(certain);
    }

    boolean hasThrownDice() {
        return rolls > 0;
    }

    /** How many moves it has made. */
    int moves() {
        return moves;
    }

    private PlayoutResult reach(S start, A first) {
        // An appraisal is a chance to win, so a playout for points goes on to the end.
        int horizon = appraising == null || aim == Aim.SCORE ? Integer.MAX_VALUE : appraising.horizon(start);
        int stage = stage(start);
        S state = rules.apply(start, first, table);
        List<A> legal = rules.legalActions(state);
        for (moves = 1; !legal.isEmpty() && moves < MOST_MOVES; moves++) {
            if (appraising != null && stage(state) != stage) {
                stage = stage(state);
                if (stage >= horizon) {
                    isOpenEnded = true;
                    return PlayoutResult.appraised(
                            appraising, state, rules.result(state).scores());
                }
                // Gives all playouts of one imagined game the same dice again, however many each has thrown so far.
                dice.moveTo(stage);
            }
            state = rules.apply(state, legal.get(legal.size() == 1 ? 0 : choose(state, legal)), table);
            legal = rules.legalActions(state);
        }
        isOpenEnded |= !legal.isEmpty();
        Result result = rules.result(state);
        return PlayoutResult.of(aim, legal.isEmpty() ? result : Result.noWinner(result.scores()));
    }

    private int stage(S state) {
        return appraising == null ? 0 : appraising.stage(state);
    }

    private int choose(S state, List<A> legal) {
        if (guide == null && !tree.isFollowed()) {
            isOpenEnded = true;
            return choiceDice.roll(legal.size()) - 1;
        }
        if (seats == 0) {
            seats = rules.result(state).scores().size();
        }
        int seat = Faults.requireSeat(rules.seatToMove(state), seats);
        V view = rules.view(state, seat);
        if (needsOpenViews && !Objects.equals(state, view)) {
            throw Search.refusal();
        }
        int suggested = suggest(seat, view, legal);
        return tree.isFollowed() ? tree.choose(seat, view, legal, suggested, rolls) : suggested;
    }

    /** The index of the guide's choice, or of a random one. */
    @SuppressWarnings("unchecked") // A guide is made only of players whose factories say that they play these rules.
    int suggest(int seat, V view, List<A> legal) {
        SearchGuide maker = guide;
        if (maker == null) {
            return choiceDice.roll(legal.size()) - 1;
        }
        A choice;
        try {
            choice = players.computeIfAbsent(seat, key -> (Player<V, A>) maker.playerFor(seat, choiceDice))
                    .choose(view, List.copyOf(legal));
        } catch (Throwable thrown) {
            throw Faults.blame("The guide of a search", "in an imagined game", thrown);
        }
        int index = choice == null ? -1 : legal.indexOf(choice);
        if (index < 0) {
            throw new PluginException("The guide of a search answered " + Words.quote(Values.name(choice))
                    + ", which is not legal.\nIt must return one of the actions that it is given.");
        }
        return index;
    }
}
