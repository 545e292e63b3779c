package dev.rollcall.pig.internal;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.steps.ScenarioGame;
import io.cucumber.java.en.Given;
import java.util.List;

/** The Cucumber step that sets up a position of Pig from its scores. It works with any goal and either finish. */
public final class PigSteps {
    private final ScenarioGame game;

    public PigSteps(ScenarioGame game) {
        this.game = game;
    }

    @Given("the player has {number}, the opponent has {number} and the turn total is {number}")
    public void position(int score, int opponent, int turnTotal) {
        game.askPlayerAt(() -> state(score, opponent, turnTotal));
    }

    private PigState state(int score, int opponent, int turnTotal) {
        if (!(game.rules() instanceof Pig pig) || game.seats() != 2) {
            throw new RollcallException(
                    "Scores and a turn total describe a position only in Pig with two seats. In other games, script the moves that lead to it, or write: Given the position is \"...\"");
        }
        PigSettings rules = pig.settings();
        if (score < 0 || opponent < 0 || turnTotal < 0) {
            throw new RollcallException("A score or a turn total cannot be below 0.");
        }
        if (rules.finish() == PigSettings.Finish.AT_ONCE && Math.max(score + turnTotal, opponent) >= rules.goal()) {
            throw new RollcallException(
                    "The game is already over there. The player's score plus the turn total, and the opponent's score, must be below the goal of "
                            + rules.goal() + ".");
        }
        int seat = game.seatOfThePlayer().orElse(0);
        return new PigState(
                seat == 0 ? List.of(score, opponent) : List.of(opponent, score),
                seat,
                turnTotal,
                turnTotal == 0 ? PigState.Step.MUST_ROLL : PigState.Step.CHOOSE);
    }
}
