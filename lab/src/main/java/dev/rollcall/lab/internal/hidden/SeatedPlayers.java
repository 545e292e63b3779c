package dev.rollcall.lab.internal.hidden;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.internal.solve.fixed.PlayerOdds;
import dev.rollcall.lab.internal.solve.fixed.Refusals;
import dev.rollcall.lab.shared.AnswerKey;
import dev.rollcall.lab.shared.Deadline;
import dev.rollcall.lab.shared.HiddenGames;
import dev.rollcall.lab.shared.HiddenGames.Limits;
import dev.rollcall.lab.shared.HiddenGames.ViewOdds;
import dev.rollcall.lab.shared.Solutions;
import dev.rollcall.lab.shared.StrategyProfile;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Solves a game with hidden information for the players of a set-up. */
public record SeatedPlayers<V, A>(HiddenGames games, Setup setup, RuleSet<?, V, A> rules, Limits limits) {
    public StrategyProfile<V, A> solve(Deadline deadline, boolean everywhere) {
        int seats = setup.seats().size();
        Refusals.requireFairDice(setup);
        Refusals.requireAtMostOneBestResponse(setup);
        if (AnswerKey.count(setup, Solutions.PLAYER_ID) == seats) {
            return equilibrium();
        }
        Map<Integer, ViewOdds<V, A>> players = new HashMap<>();
        List<PlayerOdds<V, A>> asked = new ArrayList<>();
        for (int i = 0; i < seats; i++) {
            int seat = i;
            String id = setup.seats().get(seat).entry().id();
            if (id.equals(Solutions.PLAYER_ID)) {
                StrategyProfile<V, A> optimal = equilibrium();
                players.put(seat, (view, legal) -> optimal.odds(seat, view, legal));
            } else if (!id.equals(AnswerKey.BEST_RESPONSE)) {
                PlayerOdds<V, A> odds = PlayerOdds.of(setup, seat, deadline);
                asked.add(odds);
                players.put(seat, odds::at);
            }
        }
        StrategyProfile<V, A> answer = everywhere && seats <= 2
                ? everywhere(players)
                : games.against(rules, seats, setup.aim(), players, limits);
        asked.forEach(PlayerOdds::confirm);
        return answer;
    }

    /** If the whole game cannot be listed, the part that these players reach may still be. */
    private StrategyProfile<V, A> everywhere(Map<Integer, ViewOdds<V, A>> players) {
        StrategyProfile<V, A> reached = games.against(rules, setup.seats().size(), setup.aim(), players, limits);
        try {
            return games.againstEverywhere(rules, setup.seats().size(), setup.aim(), players, limits);
        } catch (UnsolvableException whole) {
            games.progress().note("The choices of a fixed player are not listed, because " + whole.reason() + ".");
            return reached;
        }
    }

    private StrategyProfile<V, A> equilibrium() {
        StrategyProfile<V, A> found = games.equilibrium(rules, setup.seats().size(), setup.aim(), limits);
        double width = found.high(0) - found.low(0);
        if (width > limits.within()) {
            throw new RollcallException("The bounds were still "
                    + new BigDecimal(width, new MathContext(2, RoundingMode.UP)).toPlainString() + " apart after "
                    + Words.count(found.iterations(), "iteration") + ", which is the limit on work.\n"
                    + "Accept them with --within, or raise --max-positions, which also raises that limit.");
        }
        return found;
    }
}
