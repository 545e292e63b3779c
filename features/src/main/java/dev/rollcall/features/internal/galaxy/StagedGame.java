package dev.rollcall.features.internal.galaxy;

import dev.rollcall.core.Result;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.Table;
import dev.rollcall.galaxy.internal.StarSystem;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Position;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.words.Wording;
import java.util.List;

/** The Star System Game from the middle. It takes lone actions itself, so that a plan lists only real decisions. */
final class StagedGame extends Wording implements RuleSet<Position, View, Action> {
    private final StarSystem rules;
    private final Position staged;

    StagedGame(StarSystem rules, Position staged) {
        super(rules.scenario());
        this.rules = rules;
        this.staged = staged;
    }

    @Override
    public Position start(int seats, Table table) {
        return apply(staged, Action.PASS, table);
    }

    @Override
    public Position apply(Position position, Action action, Table table) {
        Position next = rules.apply(position, action, table);
        List<Action> legal = rules.legalActions(next);
        return legal.size() == 1 ? apply(next, legal.get(0), table) : next;
    }

    @Override
    public int seatToMove(Position position) {
        return rules.seatToMove(position);
    }

    @Override
    public List<Action> legalActions(Position position) {
        return rules.legalActions(position);
    }

    @Override
    public View view(Position position, int seat) {
        return rules.view(position, seat);
    }

    @Override
    public Result result(Position position) {
        return rules.result(position);
    }
}
