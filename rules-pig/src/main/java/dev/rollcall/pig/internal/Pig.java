package dev.rollcall.pig.internal;

import dev.rollcall.core.Handful;
import dev.rollcall.core.Result;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.Table;
import dev.rollcall.pig.PigAction;
import dev.rollcall.pig.PigView;
import dev.rollcall.pig.internal.OutcomeTable.Effect;
import dev.rollcall.pig.internal.PigSettings.Finish;
import dev.rollcall.pig.internal.PigState.Step;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The rules of Pig. A turn opens with a throw. After each throw that scores, the player holds, which banks the turn
 * total, or rolls again and risks it. The outcome table says what each throw does.
 */
public final class Pig implements RuleSet<PigState, PigView, PigAction>, PigAbilities {
    private static final List<PigAction> ROLL_ONLY = List.of(PigAction.ROLL);
    private static final List<PigAction> ROLL_OR_HOLD = List.of(PigAction.ROLL, PigAction.HOLD);

    /** Under equal-turns a total can grow for as long as the game lasts. It stops here, well short of overflow. */
    private static final int HIGHEST_TOTAL = 1_000_000_000;

    private final PigSettings settings;
    private final Handful handful;
    private final OutcomeTable outcomes;

    public Pig(PigSettings settings) {
        this.settings = settings;
        this.handful = settings.handful();
        this.outcomes = new OutcomeTable(settings);
    }

    @Override
    public PigState start(int seats, Table table) {
        Integer[] scores = new Integer[seats];
        Arrays.setAll(scores, settings::headStart);
        return new PigState(List.of(scores), 0, 0, Step.MUST_ROLL);
    }

    @Override
    public int seatToMove(PigState state) {
        return state.seat();
    }

    @Override
    public List<PigAction> legalActions(PigState state) {
        if (state.step() == Step.GAME_OVER) {
            return List.of();
        }
        return state.step() == Step.MUST_ROLL ? ROLL_ONLY : ROLL_OR_HOLD;
    }

    @Override
    public PigState apply(PigState state, PigAction action, Table table) {
        return action == PigAction.ROLL ? roll(state, table) : hold(state, table);
    }

    private PigState roll(PigState state, Table table) {
        Effect effect = outcomes.effectOf(table.roll(handful));
        if (effect.then() == Outcome.Then.BUST) {
            table.tell(new PigEvents.Bust(state));
            return passDice(state, state.score());
        }
        if (effect.then() == Outcome.Then.WIPE) {
            table.tell(new PigEvents.Wipe(state));
            return passDice(state, 0);
        }

        int points = effect.points();
        int turnTotal = state.turnTotal() + points;
        if (state.score() + turnTotal >= settings.goal()) {
            if (settings.finish() == Finish.AT_ONCE) {
                table.tell(new PigEvents.ReachedGoal(state, turnTotal));
                return new PigState(state.scoresWith(state.score() + turnTotal), state.seat(), 0, Step.GAME_OVER);
            }
            turnTotal = Math.min(turnTotal, HIGHEST_TOTAL - state.score());
        }
        if (effect.then() == Outcome.Then.BANK) {
            table.tell(new PigEvents.Banked(state, points, turnTotal));
            return passDice(state, state.score() + turnTotal);
        }
        Step next = effect.then() == Outcome.Then.MUST_ROLL ? Step.MUST_ROLL : Step.CHOOSE;
        table.tell(new PigEvents.Scored(state, points, turnTotal, next));
        return PigState.of(state.scores(), state.seat(), state.score(), turnTotal, next);
    }

    private PigState hold(PigState state, Table table) {
        table.tell(new PigEvents.Held(state));
        return passDice(state, state.score() + state.turnTotal());
    }

    /** Ends the turn with this score. Under equal-turns, the end of a round may end the game. */
    private PigState passDice(PigState state, int score) {
        List<Integer> scores = state.scoresWith(score);
        int next = state.seat() + 1 < scores.size() ? state.seat() + 1 : 0;
        if (settings.finish() == Finish.EQUAL_TURNS && next == 0) {
            int top = Collections.max(scores);
            if (top >= settings.goal() && Collections.frequency(scores, top) == 1) {
                return new PigState(scores, scores.indexOf(top), 0, Step.GAME_OVER);
            }
        }
        return PigState.of(scores, next, scores.get(next), 0, Step.MUST_ROLL);
    }

    @Override
    public PigView view(PigState state, int seat) {
        return new SeatView(state, seat, settings.goal());
    }

    @Override
    public Result result(PigState state) {
        return state.step() == Step.GAME_OVER
                ? Result.wonBy(state.seat(), state.scores())
                : Result.noWinner(state.scores());
    }

    @Override
    public PigSettings settings() {
        return settings;
    }
}
