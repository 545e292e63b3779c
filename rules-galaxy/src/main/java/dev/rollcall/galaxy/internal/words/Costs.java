package dev.rollcall.galaxy.internal.words;

import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Phrases;
import dev.rollcall.galaxy.internal.board.Planet;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.board.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What one side has lost between two boards. Both sides have seen all of it happen, if it was in the enemy's player-turn. */
public record Costs(Side side, Board before, Board after) {
    public String ofEnemysTurn() {
        List<String> all = sentences();
        return side.adjective() + " losses in the " + side.enemy().adjective() + " player-turn: "
                + (all.isEmpty() ? "none." : String.join(" ", all));
    }

    public List<String> sentences() {
        List<String> all = new ArrayList<>();
        after.planets().forEach(planet -> ofPlanet(before.planets().get(planet.index()), planet, all));
        List<Unit> lost = before.units().stream()
                .filter(unit -> unit.side() == side
                        && after.units().stream().noneMatch(left -> left.id().equals(unit.id())))
                .toList();
        if (!lost.isEmpty()) {
            all.add(Phrases.capital(Phrases.units(lost)) + (lost.size() == 1 ? " was" : " were") + " destroyed.");
        }
        after.characters()
                .forEach(person -> ofCharacter(before.character(person.index()), person)
                        .ifPresent(what -> all.add(person.name() + " " + what + ".")));
        List<Integer> detected = after.characters().stream()
                .filter(person -> person.side() == side
                        && person.isFree()
                        && person.detected()
                        && !before.character(person.index()).detected())
                .map(Person::index)
                .toList();
        if (!detected.isEmpty()) {
            all.add(Phrases.names(after, detected) + (detected.size() == 1 ? " was" : " were") + " detected.");
        }
        if (after.ledger().secrets().contains(side.enemy())
                && !before.ledger().secrets().contains(side.enemy())) {
            all.add("The " + side.adjective() + " secret became known.");
        }
        return all;
    }

    private void ofPlanet(Planet was, Planet now, List<String> all) {
        if (was.state() != now.state() && (now.isOwnedBy(side.enemy()) || was.isOwnedBy(side))) {
            all.add(now.name() + " is now " + now.state().words() + (now.isImperial() ? " again." : "."));
        } else if ((now.mood() - was.mood()) * side.sway() < 0) {
            all.add(now.name() + "'s mood " + (now.mood() > was.mood() ? "rose" : "fell") + " to " + now.moodWords()
                    + ".");
        }
        if (was.isOwnedBy(side) && was.baseUp() && !now.baseUp()) {
            all.add("The base on " + now.name() + " went down.");
        }
    }

    private Optional<String> ofCharacter(Person was, Person now) {
        if (now.side() != side) {
            return Optional.of("was freed").filter(any -> was.isPrisoner() && now.isFree());
        }
        if (now.status() != was.status() && now.status() == Person.Status.DEAD) {
            return Optional.of("was killed");
        }
        if (now.status() != was.status() && now.isPrisoner()) {
            return Optional.of("was captured");
        }
        return now.wounds() > was.wounds()
                ? Optional.of("took " + Phrases.count(now.wounds() - was.wounds(), "wound"))
                : Optional.empty();
    }
}
