package dev.rollcall.features.internal.steps;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.game.Setup;
import dev.rollcall.features.internal.trial.Position;
import dev.rollcall.pig.PigAction;
import dev.rollcall.pig.PigView;
import dev.rollcall.pig.internal.Pig;
import dev.rollcall.pig.internal.PigSettings;
import dev.rollcall.pig.internal.PigState;
import java.util.List;

/** A position of two-seat Pig in a teacher's words. It needs no solver, so it serves any goal and either finish. */
final class PigPosition {
    private PigPosition() {}

    static Position<PigView, PigAction> of(Setup setup, int seat, int score, int opponent, int turnTotal) {
        if (!(setup.ruleSet() instanceof Pig pig) || setup.seats().size() != 2) {
            throw new RollcallException(
                    "Scores and a turn total describe a position only in Pig with two seats. In other"
                            + " games, script the moves that lead to it, or write: Given the position is \"...\"");
        }
        PigSettings rules = pig.settings();
        if (score < 0 || opponent < 0 || turnTotal < 0) {
            throw new RollcallException("A score or a turn total cannot be below 0.");
        }
        if (rules.finish() == PigSettings.Finish.AT_ONCE && Math.max(score + turnTotal, opponent) >= rules.goal()) {
            throw new RollcallException(
                    "The game is already over there. The player's score plus the turn total, and the"
                            + " opponent's score, must be below the goal of " + rules.goal() + ".");
        }
        PigState state = new PigState(
                seat == 0 ? List.of(score, opponent) : List.of(opponent, score),
                seat,
                turnTotal,
                turnTotal == 0 ? PigState.Step.MUST_ROLL : PigState.Step.CHOOSE);
        return new Position<>(seat, pig.view(state, seat), pig.legalActions(state));
    }
}
