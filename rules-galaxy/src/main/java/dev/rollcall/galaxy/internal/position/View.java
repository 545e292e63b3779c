package dev.rollcall.galaxy.internal.position;

import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.board.UnitType;
import java.util.List;

/**
 * All that one side knows. On its board an enemy character that it cannot see is {@code UNSEEN} and nowhere, an unseen
 * enemy ship is nowhere, and an unidentified unit is a contact. While the other side decides, the question is
 * {@code NONE} and only this side's own missions are under way.
 *
 * @param unidentified the contacts' types, known from the set-up and losses; the order does not show which is which
 */
public record View(
        Side side,
        Board board,
        Clock clock,
        Decision decision,
        List<Procedure> underWay,
        Ending ending,
        List<UnitType> unidentified)
        implements CommonState, PlayersView {}
