package dev.rollcall.galaxy.internal.words;

import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Mission;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Phrases;
import dev.rollcall.galaxy.internal.board.Possession;
import dev.rollcall.galaxy.internal.board.Rating;
import dev.rollcall.galaxy.internal.board.Ship;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The characters that a side can see as a table, and what it knows of the rest. */
final class CastText {
    private CastText() {}

    static List<String> of(View view) {
        Board board = view.board();
        List<String> lines = new ArrayList<>();
        for (Side side : List.of(view.side(), view.side().enemy())) {
            board.characters().stream()
                    .filter(person -> person.side() == side && (person.isFree() || person.isPrisoner()))
                    .forEach(person -> lines.add(row(board, person)));
        }
        if (!lines.isEmpty()) {
            lines.add(
                    0,
                    format(
                            "",
                            "at",
                            "Combat",
                            "Health",
                            "Wits",
                            "Command",
                            "Charm",
                            "Pilot",
                            "talent",
                            "last mission"));
        }
        List<String> notes = notes(view);
        if (!notes.isEmpty()) {
            lines.addAll(Columns.sentence(String.join(" ", notes)));
        }
        return lines;
    }

    private static String row(Board board, Person person) {
        int health = person.rating(Rating.HEALTH);
        return format(
                Columns.clip(person.name(), 8) + (person.detected() ? "*" : ""),
                person.environ() == Environ.NOWHERE
                        ? Scenario.SPACE
                        : Columns.clip(board.environ(person.environ()).id(), 5),
                person.rating(Rating.COMBAT),
                person.wounds() == 0 ? health : person.healthLeft() + "/" + health,
                person.rating(Rating.WITS),
                person.rating(Rating.COMMAND),
                person.rating(Rating.CHARM),
                person.rating(Rating.PILOT),
                person.profile().talent().title(),
                person.isFree() ? person.lastMission().map(Mission::title).orElse("") : "(prisoner)");
    }

    private static String format(Object... cells) {
        return String.format(Locale.ROOT, "%-10s%-6s%6s%7s%5s%8s%6s%6s  %-12s%s", cells)
                .stripTrailing();
    }

    private static List<String> notes(View view) {
        Board board = view.board();
        List<String> notes = new ArrayList<>();
        for (Person person : board.characters()) {
            if (!person.possessions().isEmpty() && person.status() != Person.Status.DEAD) {
                notes.add(person.name() + " holds the "
                        + Phrases.series(person.possessions().stream()
                                .map(Possession::name)
                                .toList()) + ".");
            }
        }
        note(
                notes,
                "Last seen",
                board.characters().stream()
                        .filter(person ->
                                person.status() == Person.Status.UNSEEN && person.lastSeen() != Environ.NOWHERE)
                        .map(person -> person.name() + " in "
                                + board.environ(person.lastSeen()).id()));
        note(
                notes,
                "Dead",
                board.characters().stream()
                        .filter(person -> person.status() == Person.Status.DEAD)
                        .map(Person::name));
        note(notes, "Destroyed", board.ships().stream().filter(Ship::destroyed).map(Ship::name));
        note(
                notes,
                "Coup done",
                board.ledger().coups().stream()
                        .map(environ -> board.environ(environ).id()));
        if (!view.unidentified().isEmpty()) {
            notes.add("Contacts: " + Phrases.types(view.unidentified()) + ".");
        }
        return notes;
    }

    private static void note(List<String> notes, String label, Stream<String> items) {
        String listed = items.collect(Collectors.joining(", "));
        if (!listed.isEmpty()) {
            notes.add(label + ": " + listed + ".");
        }
    }
}
