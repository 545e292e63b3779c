package dev.rollcall.galaxy.internal.words;

import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Planet;
import dev.rollcall.galaxy.internal.board.Ship;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.position.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The map as a table: a line for each planet, and under it a row for each environ with both sides' pieces. */
final class MapText {
    private static final int NAME = 11;
    private static final int PLACE = 29;
    private static final int SIDE = 25;

    private MapText() {}

    static List<String> of(View view) {
        Board board = view.board();
        List<String> lines = new ArrayList<>();
        lines.add(row(Columns.right("size res  ", PLACE), "REBELS (* detected)", "EMPIRE (? unidentified)"));
        for (Planet planet : board.planets()) {
            lines.addAll(Columns.sentence(heading(planet)));
            board.environsOf(planet).forEach(environ -> lines.addAll(rows(view, environ)));
        }
        return lines;
    }

    private static String heading(Planet planet) {
        return planet.name().toUpperCase(Locale.ROOT) + ": " + planet.state().words()
                + (planet.isImperial() ? ", " + planet.moodWords() : "")
                + ", base " + planet.base() + (planet.baseUp() ? "" : " (down)");
    }

    private static List<String> rows(View view, Environ environ) {
        String place = " " + Columns.left(Columns.clip(environ.title(), NAME + 1), NAME + 2)
                + Columns.left(environ.terrain().word(), 7) + environ.size()
                + Columns.right("" + environ.resources(), 4);
        List<String> rebels = Columns.list(pieces(view, Side.REBEL, environ.index()), SIDE);
        List<String> empire = Columns.list(pieces(view, Side.EMPIRE, environ.index()), SIDE);
        List<String> rows = new ArrayList<>();
        for (int i = 0; i < Math.max(1, Math.max(rebels.size(), empire.size())); i++) {
            rows.add(row(i == 0 ? place : "", cell(rebels, i), cell(empire, i)));
        }
        return rows;
    }

    private static String cell(List<String> lines, int row) {
        if (row < lines.size()) {
            return lines.get(row);
        }
        return row == 0 ? "-" : "";
    }

    private static String row(String place, String rebels, String empire) {
        return (Columns.left(place, PLACE) + Columns.left(rebels, SIDE + 1) + empire).stripTrailing();
    }

    private static List<String> pieces(View view, Side side, int environ) {
        Board board = view.board();
        List<String> pieces = new ArrayList<>();
        List<String> units = board.unitsAt(side, environ).stream()
                .map(unit -> (unit.isContact() ? "contact" : unit.type().name()) + (unit.seen() ? "" : "?"))
                .toList();
        units.stream().distinct().forEach(unit -> {
            int count = Collections.frequency(units, unit);
            pieces.add(count == 1 ? unit : unit + " x" + count);
        });
        for (Person person : board.characters()) {
            if (person.isAt(side, environ)) {
                pieces.add(person.name() + (person.detected() ? "*" : ""));
            } else if (person.side() == side && person.environ() == environ && person.isPrisoner()) {
                pieces.add(person.name() + " (prisoner)");
            }
        }
        for (Ship ship : board.ships()) {
            if (ship.side() == side && ship.environ() == environ) {
                pieces.add("ship" + (ship.seen() ? "*" : ""));
            }
        }
        return pieces;
    }
}
