package dev.rollcall.galaxy.internal.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The map with everything on it. A view also holds a board, without the things that its side cannot see, so the
 * rules, the players and the screen all use the same methods. Units are in order of creation.
 *
 * <p>The loops use an index: they run thousands of times a game, and an iterator would cost more than their work.
 */
public record Board(
        List<Environ> environs,
        List<Planet> planets,
        List<Person> characters,
        List<Ship> ships,
        List<Unit> units,
        Ledger ledger) {

    public Environ environ(int index) {
        return environs.get(index);
    }

    public Environ environ(String id) {
        for (int i = 0; i < environs.size(); i++) {
            Environ environ = environs.get(i);
            if (environ.id().equals(id)) {
                return environ;
            }
        }
        throw new IllegalArgumentException("there is no environ " + id);
    }

    public Planet planetOf(int environ) {
        return planets.get(environs.get(environ).planet());
    }

    public boolean onSamePlanet(int environ, int other) {
        return environs.get(environ).planet() == environs.get(other).planet();
    }

    /** Whether a place, which may be nowhere, is on this planet. */
    public boolean isOn(int environ, Planet planet) {
        return environ != Environ.NOWHERE && environs.get(environ).planet() == planet.index();
    }

    public List<Environ> environsOf(Planet planet) {
        return environs.stream()
                .filter(environ -> environ.planet() == planet.index())
                .toList();
    }

    /** Whether its planet has another environ. Those of one planet are next to each other in the list. */
    public boolean hasNeighbour(int environ) {
        return (environ > 0 && onSamePlanet(environ, environ - 1))
                || (environ + 1 < environs.size() && onSamePlanet(environ, environ + 1));
    }

    public Person character(int index) {
        return characters.get(index);
    }

    public Person character(String id) {
        return findCharacter(id).orElseThrow(() -> new IllegalArgumentException("there is no character " + id));
    }

    /** The character with this id. A piece that is not a character is a unit. */
    public Optional<Person> findCharacter(String id) {
        for (int i = 0; i < characters.size(); i++) {
            Person person = characters.get(i);
            if (person.id().equals(id)) {
                return Optional.of(person);
            }
        }
        return Optional.empty();
    }

    public Ship ship(String id) {
        for (int i = 0; i < ships.size(); i++) {
            Ship ship = ships.get(i);
            if (ship.id().equals(id)) {
                return ship;
            }
        }
        throw new IllegalArgumentException("there is no ship " + id);
    }

    public Unit unit(String id) {
        return units.get(unitIndex(id));
    }

    private int unitIndex(String id) {
        for (int i = 0; i < units.size(); i++) {
            if (units.get(i).id().equals(id)) {
                return i;
            }
        }
        throw new IllegalArgumentException("there is no unit " + id);
    }

    /** Whether no older unit, apart from those named, is interchangeable with the one at this index. */
    public boolean isOldestOfItsKind(int index, List<String> apartFrom) {
        Unit unit = units.get(index);
        for (int i = 0; i < index; i++) {
            if (units.get(i).isLike(unit) && !apartFrom.contains(units.get(i).id())) {
                return false;
            }
        }
        return true;
    }

    /** The indexes of a side's free characters in an environ. */
    public List<Integer> charactersAt(Side side, int environ) {
        return select(side, environ, false);
    }

    /** The indexes of a side's free and detected characters in an environ. */
    public List<Integer> detectedAt(Side side, int environ) {
        return select(side, environ, true);
    }

    private List<Integer> select(Side side, int environ, boolean onlyDetected) {
        List<Integer> found = List.of();
        for (int i = 0; i < characters.size(); i++) {
            Person person = characters.get(i);
            if (person.isAt(side, environ) && (person.detected() || !onlyDetected)) {
                found = Lists.plus(found, i);
            }
        }
        return found;
    }

    public boolean hasPrisonerAt(Side side, int environ) {
        for (int i = 0; i < characters.size(); i++) {
            Person person = characters.get(i);
            if (person.isPrisoner() && person.environ() == environ && person.side() == side) {
                return true;
            }
        }
        return false;
    }

    public int count(Side side, Person.Status status) {
        int count = 0;
        for (int i = 0; i < characters.size(); i++) {
            Person person = characters.get(i);
            count += person.status() == status && person.side() == side ? 1 : 0;
        }
        return count;
    }

    /** The members of a group who are still free. */
    public List<Integer> stillFree(List<Integer> group) {
        List<Integer> free = group;
        for (int i = group.size() - 1; i >= 0; i--) {
            if (!character(group.get(i)).isFree()) {
                free = Lists.without(free, i);
            }
        }
        return free;
    }

    public int best(List<Integer> group, Rating rating) {
        int best = 0;
        for (int member : group) {
            best = Math.max(best, character(member).rating(rating));
        }
        return best;
    }

    public int total(List<Integer> group, Rating rating) {
        int total = 0;
        for (int member : group) {
            total += character(member).rating(rating);
        }
        return total;
    }

    public boolean anyDetected(List<Integer> group) {
        for (int member : group) {
            if (character(member).detected()) {
                return true;
            }
        }
        return false;
    }

    public List<Unit> unitsAt(Side side, int environ) {
        List<Unit> found = new ArrayList<>();
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            if (unit.isAt(side, environ)) {
                found.add(unit);
            }
        }
        return found;
    }

    public int unitCount(Side side, int environ) {
        int count = 0;
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            count += unit.isAt(side, environ) ? 1 : 0;
        }
        return count;
    }

    public int unitCount(Side side, Planet planet) {
        int count = 0;
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            count += unit.side() == side && isOn(unit.environ(), planet) ? 1 : 0;
        }
        return count;
    }

    /** The total Strength of a side's units in an environ. In a view, contacts add nothing. */
    public int strength(Side side, int environ) {
        int strength = 0;
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            strength += unit.isAt(side, environ) ? unit.strength() : 0;
        }
        return strength;
    }

    /** How many more units this side may have in an environ. */
    public int room(Side side, int environ) {
        return environ(environ).size() - unitCount(side, environ);
    }

    public boolean isContested(int environ) {
        return unitCount(Side.REBEL, environ) > 0 && unitCount(Side.EMPIRE, environ) > 0;
    }

    public Board with(Planet planet) {
        return new Board(environs, Lists.with(planets, planet.index(), planet), characters, ships, units, ledger);
    }

    public Board with(Person person) {
        return new Board(environs, planets, Lists.with(characters, person.index(), person), ships, units, ledger);
    }

    public Board with(Ship ship) {
        return new Board(environs, planets, characters, Lists.with(ships, ship.index(), ship), units, ledger);
    }

    public Board with(Unit unit) {
        return withUnits(Lists.with(units, unitIndex(unit.id()), unit));
    }

    public Board with(Ledger next) {
        return new Board(environs, planets, characters, ships, units, next);
    }

    public Board without(Unit unit) {
        return withUnits(Lists.without(units, unitIndex(unit.id())));
    }

    public Board withUnits(List<Unit> next) {
        return new Board(environs, planets, characters, ships, next, ledger);
    }

    /** The board with one more unit, for which there must be room. */
    public Board withNew(UnitType type, int environ) {
        Optional<Terrain> home =
                type.side() == Side.REBEL ? Optional.of(environ(environ).terrain()) : Optional.empty();
        Unit unit = new Unit(type.id() + "-" + (ledger.unitsRaised() + 1), type, environ, home, false, !type.canHide());
        return new Board(environs, planets, characters, ships, Lists.plus(units, unit), ledger.withUnitRaised());
    }

    /** The board with every {@code moved} and {@code busy} flag cleared. */
    public Board rested() {
        return new Board(
                environs,
                planets,
                Lists.map(
                        characters,
                        person -> person.moved() || person.busy() ? person.withFlags(false, false) : person),
                Lists.map(ships, ship -> ship.moved() ? ship.at(ship.environ(), false, ship.seen()) : ship),
                Lists.map(units, unit -> unit.moved() ? unit.at(unit.environ(), false, unit.seen()) : unit),
                ledger);
    }
}
