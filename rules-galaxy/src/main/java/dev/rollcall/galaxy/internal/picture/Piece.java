package dev.rollcall.galaxy.internal.picture;

import dev.rollcall.core.picture.Sketch;
import dev.rollcall.galaxy.internal.art.Tokens;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Phrases;
import dev.rollcall.galaxy.internal.board.Ship;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.board.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Something that stands on the map, as one side sees it.
 *
 * @param id its id in the rules; a contact, which has none, is numbered within its environ
 * @param name what a screen reader calls it
 * @param details all that is known of it, in a line
 * @param label the name to print beside it where there is room, if it has one
 */
record Piece(String id, Side side, int environ, String name, String details, String label, Token token) {
    /** Draws a piece from the origin, {@link Tokens#SIZE} high and with the given width. */
    interface Token {
        void draw(Sketch sketch, double width);
    }

    /** The pieces of a view's board: characters, then ships, then units. */
    static List<Piece> allOn(Board board) {
        List<Piece> pieces = new ArrayList<>();
        for (Person person : board.characters()) {
            if (person.isFree() || person.isPrisoner()) {
                pieces.add(new Piece(
                        person.id(),
                        person.side(),
                        person.environ(),
                        person.profile().name(),
                        person.profile().name() + ": " + condition(person),
                        person.name(),
                        (sketch, width) -> Tokens.draw(sketch, person, width)));
            }
        }
        for (Ship ship : board.ships()) {
            pieces.add(new Piece(
                    ship.id(),
                    ship.side(),
                    ship.environ(),
                    ship.name(),
                    ship.name() + ": " + ship.side().adjective() + " ship, Agility " + ship.agility() + ", "
                            + Phrases.count(ship.seats(), "seat") + (ship.moved() ? ", moved" : ""),
                    "",
                    (sketch, width) -> Tokens.draw(sketch, ship)));
        }
        Map<Integer, Integer> contacts = new HashMap<>();
        for (Unit unit : board.units()) {
            String id = unit.isContact()
                    ? "contact " + unit.environ() + " " + contacts.merge(unit.environ(), 1, Integer::sum)
                    : unit.id();
            pieces.add(new Piece(
                    id,
                    unit.side(),
                    unit.environ(),
                    unit.type().name(),
                    details(unit),
                    "",
                    (sketch, width) -> Tokens.draw(sketch, unit)));
        }
        pieces.removeIf(piece -> piece.environ() == Environ.NOWHERE);
        return pieces;
    }

    /** Such as "detected, 1 wound, moved". */
    static String condition(Person person) {
        if (person.status() == Person.Status.DEAD) {
            return "dead";
        }
        return (person.isPrisoner() ? "prisoner" : person.detected() ? "detected" : "undetected")
                + (person.wounds() > 0 ? ", " + Phrases.count(person.wounds(), "wound") : "")
                + (person.busy() ? ", busy" : person.moved() ? ", moved" : "");
    }

    private static String details(Unit unit) {
        if (unit.isContact()) {
            return "A mobile contact: an Imperial unit that has not been identified";
        }
        return unit.side().adjective() + " " + unit.type().name() + ": Strength " + unit.strength()
                + (unit.type().mobile() ? ", mobile" : ", cannot leave its planet")
                + unit.home()
                        .map(terrain -> ", at home in " + terrain.word() + " terrain")
                        .orElse("")
                + (unit.seen() ? "" : ", unidentified by the enemy")
                + (unit.moved() ? ", moved" : "");
    }
}
