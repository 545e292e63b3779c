package dev.rollcall.galaxy.internal;

import dev.rollcall.core.Result;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.Table;
import dev.rollcall.core.match.Trace;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.play.Play;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Clock;
import dev.rollcall.galaxy.internal.position.Decision;
import dev.rollcall.galaxy.internal.position.Ending;
import dev.rollcall.galaxy.internal.position.Position;
import dev.rollcall.galaxy.internal.position.Segment;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.scenario.Opening;
import dev.rollcall.galaxy.internal.scenario.Scenario;
import dev.rollcall.galaxy.internal.secrecy.SideView;
import dev.rollcall.galaxy.internal.turn.Decisions;
import dev.rollcall.galaxy.internal.turn.TurnSequence;
import dev.rollcall.galaxy.internal.victory.VictoryPoints;
import dev.rollcall.galaxy.internal.words.RulesText;
import java.util.List;

/**
 * The Star System Game under one scenario. {@link TurnSequence} is the place to start reading its rules.
 */
public class StarSystem implements RuleSet<Position, View, Action> {
    private final Scenario scenario;
    private final VictoryPoints points;
    private final Position opening;

    public StarSystem(Scenario scenario) {
        this.scenario = scenario;
        this.points = new VictoryPoints(scenario.points());
        Board board = Opening.board(scenario);
        this.opening = new Position(
                board.with(board.ledger().withPoints(points.total(board))),
                new Clock(1, Side.REBEL, Segment.MOVEMENT, 0),
                Decision.none(Side.REBEL),
                List.of(),
                Ending.NOT_YET);
    }

    public Scenario scenario() {
        return scenario;
    }

    @Override
    public Position start(int seats, Table table) {
        Play play = new Play(scenario(), opening, table);
        play.narrator().explain(Trace.NOBODY, () -> RulesText.aims(scenario()), RulesText::wrapped);
        for (Side side : Side.values()) {
            play.narrator().explain(side.seat(), () -> RulesText.advice(side), RulesText::wrapped);
        }
        TurnSequence.start(play);
        return play.position();
    }

    @Override
    public int seatToMove(Position position) {
        return position.decision().side().seat();
    }

    @Override
    public List<Action> legalActions(Position position) {
        return Decisions.choices(position, scenario());
    }

    @Override
    public Position apply(Position position, Action action, Table table) {
        Play play = new Play(scenario(), position, table);
        Decisions.carryOut(play, action);
        TurnSequence.advance(play);
        return play.position();
    }

    @Override
    public View view(Position position, int seat) {
        return seat == Side.REBEL.seat() || seat == Side.EMPIRE.seat()
                ? SideView.of(position, Side.ofSeat(seat))
                : SideView.ofOnlooker(position);
    }

    @Override
    public Result result(Position position) {
        // Only the Rebels score.
        List<Integer> scores = List.of(points.total(position.board()), 0);
        if (!position.isOver()) {
            return Result.noWinner(scores);
        }
        return Result.wonBy((position.ending().isWonBy(Side.REBEL) ? Side.REBEL : Side.EMPIRE).seat(), scores);
    }
}
