package dev.rollcall.galaxy.internal.secrecy;

import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Possession;
import dev.rollcall.galaxy.internal.board.Ship;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.board.Unit;
import dev.rollcall.galaxy.internal.board.UnitType;
import dev.rollcall.galaxy.internal.position.Clock;
import dev.rollcall.galaxy.internal.position.Decision;
import dev.rollcall.galaxy.internal.position.Missions;
import dev.rollcall.galaxy.internal.position.Position;
import dev.rollcall.galaxy.internal.position.Procedure;
import dev.rollcall.galaxy.internal.position.Segment;
import dev.rollcall.galaxy.internal.position.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one side sees of a position. Players and screens get their information only through this class. */
public final class SideView {
    private static final Comparator<Unit> BY_ENVIRON = (one, other) -> Integer.compare(one.environ(), other.environ());
    private static final Comparator<UnitType> BY_ID = (one, other) -> one.id().compareTo(other.id());

    private SideView() {}

    public static View of(Position position, Side viewer) {
        Board whole = position.board();
        List<UnitType> unidentified = new ArrayList<>();
        Board board = new Board(
                whole.environs(),
                whole.planets(),
                characters(whole.characters(), viewer),
                ships(whole.ships(), viewer),
                units(whole.units(), viewer, unidentified),
                viewer == Side.REBEL ? whole.ledger() : whole.ledger().withUnfound(List.of()));
        unidentified.sort(BY_ID);

        Clock clock = position.clock();
        Decision decision = position.decision();
        List<Procedure> underWay = position.underWay();
        if (decision.side() != viewer || position.isOver()) {
            clock = clock.withVisited(0);
            decision = Decision.none(decision.side());
            // A side knows its own missions, even while they wait for the enemy to search or to attack.
            underWay = clock.active() == viewer && !underWay.isEmpty() && underWay.get(0) instanceof Missions own
                    ? List.of(own)
                    : List.of();
        } else if (clock.segment() == Segment.MISSIONS && clock.active() != viewer) {
            // The viewer must decide during the enemy's missions, but must not learn what or where they are.
            clock = clock.withVisited(0);
            underWay = underWay.stream()
                    .filter(each -> !(each instanceof Missions))
                    .toList();
        }
        return new View(
                viewer,
                board,
                clock,
                decision,
                underWay,
                position.ending(),
                Collections.unmodifiableList(unidentified));
    }

    /** What both sides know. A view must name a side, so this one names the side that is to decide. */
    public static View ofOnlooker(Position position) {
        Board whole = position.board();
        List<UnitType> unidentified = new ArrayList<>();
        Board board = new Board(
                whole.environs(),
                whole.planets(),
                characters(whole.characters(), null),
                ships(whole.ships(), null),
                units(whole.units(), null, unidentified),
                whole.ledger().withUnfound(List.of()));
        unidentified.sort(BY_ID);
        Side deciding = position.decision().side();
        return new View(
                deciding,
                board,
                position.clock().withVisited(0),
                Decision.none(deciding),
                List.of(),
                position.ending(),
                Collections.unmodifiableList(unidentified));
    }

    /** Here and below, the viewer is null for an onlooker, who has no pieces. */
    private static List<Person> characters(List<Person> all, @Nullable Side viewer) {
        Person[] seen = new Person[all.size()];
        for (int i = 0; i < seen.length; i++) {
            Person person = all.get(i);
            seen[i] = person.side() == viewer ? person : enemy(person);
        }
        return List.of(seen);
    }

    private static Person enemy(Person person) {
        boolean seen = person.isSeen();
        return new Person(
                person.profile(),
                seen ? person.status() : Person.Status.UNSEEN,
                seen ? person.environ() : Environ.NOWHERE,
                seen ? person.wounds() : 0,
                person.detected(),
                false,
                false,
                person.lastSeen(),
                Optional.empty(),
                person.possessions().isEmpty()
                        ? List.of()
                        : person.possessions().stream().filter(Possession::seen).toList());
    }

    private static List<Ship> ships(List<Ship> all, @Nullable Side viewer) {
        Ship[] seen = new Ship[all.size()];
        for (int i = 0; i < seen.length; i++) {
            Ship ship = all.get(i);
            seen[i] = ship.side() == viewer
                    ? ship
                    : ship.at(ship.seen() ? ship.environ() : Environ.NOWHERE, false, ship.seen());
        }
        return List.of(seen);
    }

    private static boolean hasSecrets(List<Unit> units, @Nullable Side viewer) {
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            if ((unit.moved() || !unit.seen()) && unit.side() != viewer) {
                return true;
            }
        }
        return false;
    }

    /** Contacts come last and by environ, because their order of creation would tell what they are. */
    private static List<Unit> units(List<Unit> all, @Nullable Side viewer, List<UnitType> unidentified) {
        if (!hasSecrets(all, viewer)) {
            return all;
        }
        Unit[] seen = new Unit[all.size()];
        int known = 0;
        int firstContact = seen.length;
        for (int i = 0; i < seen.length; i++) {
            Unit unit = all.get(i);
            if (unit.side() == viewer) {
                seen[known++] = unit;
            } else if (unit.seen()) {
                seen[known++] = unit.moved() ? unit.at(unit.environ(), false, true) : unit;
            } else {
                seen[--firstContact] = Unit.contact(unit.environ());
                unidentified.add(unit.type());
            }
        }
        Arrays.sort(seen, firstContact, seen.length, BY_ENVIRON);
        return List.of(seen);
    }
}
