import dev.rollcall.core.*;
import java.util.*;

/** One-die Pig with no solver of its own, which leaves the general solver a million positions. */
public class OneDie implements OpenRuleSet<OneDie.State, OneDie.Action> {
    public enum Action { ROLL, HOLD }

    public record State(int first, int second, int seat, int turnTotal) {
        State banking(int points) {
            return seat == 0 ? new State(first + points, second, 1, 0) : new State(first, second + points, 0, 0);
        }
    }

    public State start(int seats, Table table) {
        return new State(0, 0, 0, 0);
    }

    public int seatToMove(State state) {
        return state.seat();
    }

    public List<Action> legalActions(State state) {
        if (Math.max(state.first(), state.second()) >= 100) {
            return List.of();
        }
        return state.turnTotal() == 0 ? List.of(Action.ROLL) : List.of(Action.ROLL, Action.HOLD);
    }

    public State apply(State state, Action action, Table table) {
        if (action == Action.HOLD) {
            return state.banking(state.turnTotal());
        }
        int face = table.roll(1, 6).sum();
        int total = face == 1 ? 0 : state.turnTotal() + face;
        int score = state.seat() == 0 ? state.first() : state.second();
        return face == 1 || score + total >= 100 ? state.banking(total) : new State(state.first(), state.second(), state.seat(), total);
    }

    public Result result(State state) {
        return Result.highestWins(List.of(state.first(), state.second()));
    }
}
