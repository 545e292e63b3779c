package dev.rollcall.galaxy.internal.script;

import dev.rollcall.core.Dice;
import dev.rollcall.core.Player;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Procedure;
import dev.rollcall.galaxy.internal.position.Question;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.scenario.Scenario;
import java.util.List;

/** Follows its side's script, but makes a share of its decisions at random. */
record ScriptedPlayer(Scenario scenario, int randomPercent, Dice dice) implements Player<View, Action> {
    @Override
    public Action choose(View view, List<Action> legal) {
        Action scripted = Scripts.choice(view, legal, scenario);
        if (randomPercent == 0 || dice.roll(100) > randomPercent) {
            return scripted;
        }
        Action whim = legal.get(dice.roll(legal.size()) - 1);
        // Units never move at random, because they might leave just when they are needed.
        return movesUnit(view, scripted) || movesUnit(view, whim) ? scripted : whim;
    }

    private static boolean movesUnit(View view, Action action) {
        if (action instanceof Action.React react) {
            return view.board().findCharacter(react.piece()).isEmpty();
        }
        return action instanceof Action.March
                || (view.decision().question() == Question.STACK
                        && view.current(Procedure.Party.class).way() == Procedure.Party.Way.MARCH);
    }
}
