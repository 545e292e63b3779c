package dev.rollcall.galaxy.internal;

import dev.rollcall.core.Dice;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Lists;
import dev.rollcall.galaxy.internal.board.Mission;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Person.Status;
import dev.rollcall.galaxy.internal.board.Possession;
import dev.rollcall.galaxy.internal.board.Rating;
import dev.rollcall.galaxy.internal.board.Ship;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.board.Unit;
import dev.rollcall.galaxy.internal.position.Clock;
import dev.rollcall.galaxy.internal.position.Decision;
import dev.rollcall.galaxy.internal.position.Missions;
import dev.rollcall.galaxy.internal.position.Position;
import dev.rollcall.galaxy.internal.position.Procedure;
import dev.rollcall.galaxy.internal.position.Question;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;

/** Changes, by chance, everything that the rules hide from one side. It is written from the rules, not from SideView. */
record Disguise(Side viewer, Dice dice) {
    Position of(Position position) {
        Board board = position.board();
        List<Possession> unfound = viewer == Side.REBEL
                ? board.ledger().unfound()
                : shuffled(board.ledger().unfound());
        Board changed = new Board(
                board.environs(),
                board.planets(),
                Lists.map(board.characters(), person -> person.side() == viewer ? person : character(person, board)),
                Lists.map(board.ships(), ship -> ship.side() == viewer ? ship : ship(ship, board)),
                units(board),
                board.ledger().withUnfound(unfound));
        Clock clock = position.clock();
        if (position.decision().side() != viewer && !position.isOver()) {
            Decision other = new Decision(viewer.enemy(), Question.ASSIGN, anywhere(board), Person.NOBODY);
            // In its own player-turn, the viewer knows its missions, but not what has interrupted them.
            List<Procedure> begun = clock.active() == viewer
                    ? Lists.plus(
                            position.underWay().stream()
                                    .filter(Missions.class::isInstance)
                                    .toList(),
                            new Procedure.Search(List.of()))
                    : List.of(Missions.begin(anywhere(board)));
            return new Position(changed, clock.withVisited(anywhere(board)), other, begun, position.ending());
        }
        List<Procedure> underWay = Lists.map(
                position.underWay(),
                procedure -> procedure instanceof Missions missions && clock.active() != viewer
                        ? Missions.begin(missions.environ())
                        : procedure);
        return new Position(changed, clock, position.decision(), underWay, position.ending());
    }

    private Person character(Person person, Board board) {
        List<Possession> held = new ArrayList<>(
                person.possessions().stream().filter(Possession::seen).toList());
        if (person.side() == Side.REBEL && coin()) {
            held.add(new Possession("Trinket", Rating.WITS, 2, false));
        }
        Person changed = person.sentOn(Mission.ALL.get(dice.roll(12) - 1))
                .withFlags(coin(), coin())
                .holding(held);
        if (person.detected() || person.status() == Status.PRISONER || person.status() == Status.DEAD) {
            return changed;
        }
        return coin()
                ? changed.withStatus(Status.POOL).at(Environ.NOWHERE, false)
                : changed.withStatus(Status.FREE).at(anywhere(board), false).withWounds(dice.roll(3) - 1);
    }

    private Ship ship(Ship ship, Board board) {
        return ship.at(ship.seen() ? ship.environ() : anywhere(board), coin(), ship.seen());
    }

    /** The contacts swap places among themselves. */
    private List<Unit> units(Board board) {
        Iterator<Integer> places = shuffled(board.units().stream()
                        .filter(this::isContact)
                        .map(Unit::environ)
                        .toList())
                .iterator();
        return Lists.map(
                board.units(),
                unit -> unit.side() == viewer
                        ? unit
                        : unit.at(isContact(unit) ? places.next() : unit.environ(), coin(), unit.seen()));
    }

    private boolean isContact(Unit unit) {
        return unit.side() != viewer && !unit.seen();
    }

    private <T> List<T> shuffled(List<T> list) {
        List<T> copy = new ArrayList<>(list);
        Collections.shuffle(copy, new Random(dice.roll(1_000_000)));
        return copy;
    }

    private int anywhere(Board board) {
        return dice.roll(board.environs().size()) - 1;
    }

    private boolean coin() {
        return dice.roll(2) == 1;
    }
}
