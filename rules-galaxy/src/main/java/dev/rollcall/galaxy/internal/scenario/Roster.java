package dev.rollcall.galaxy.internal.scenario;

import dev.rollcall.core.plugin.SettingException;
import dev.rollcall.galaxy.internal.board.Phrases;
import dev.rollcall.galaxy.internal.board.UnitType;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Everything that a scenario names. Making one checks that each id and name is usable, and used once. */
record Roster(
        List<Scenario.PlanetEntry> planets,
        List<Scenario.CharacterEntry> characters,
        List<Scenario.ShipEntry> ships,
        List<UnitType> unitTypes,
        List<Scenario.PossessionEntry> possessions) {
    static final int MAX_ENVIRONS = 6;
    static final int MAX_LISTED = 30;

    private static final int MAX_NAME = 40;
    private static final Pattern ID = Pattern.compile("\\p{L}[\\p{L}\\p{M}\\d-]{0,19}");

    Roster {
        requireCount(planets, 1, Scenario.MAX_PLANETS, "planets");
        requireCount(characters, 0, MAX_LISTED, "characters");
        requireCount(ships, 0, MAX_LISTED, "ships");
        requireCount(unitTypes, 1, MAX_LISTED, "unit-types");
        requireCount(possessions, 0, MAX_LISTED, "possessions");

        Set<String> places = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        places.add(Scenario.SPACE);
        for (int p = 0; p < planets.size(); p++) {
            List<Scenario.EnvironEntry> environs = planets.get(p).environs();
            requireName(planets.get(p).name(), "planets", p);
            requireCount(environs, 1, MAX_ENVIRONS, "planets", p, "environs");
            for (int e = 0; e < environs.size(); e++) {
                requireNew(places, environs.get(e).id(), environs.get(e).name(), "planets", p, "environs", e);
            }
        }
        Set<String> pieces = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (int i = 0; i < unitTypes.size(); i++) {
            requireNew(pieces, unitTypes.get(i).id(), unitTypes.get(i).name(), "unit-types", i);
        }
        for (int i = 0; i < ships.size(); i++) {
            requireNew(pieces, ships.get(i).id(), ships.get(i).name(), "ships", i);
        }
        for (int i = 0; i < characters.size(); i++) {
            String id = characters.get(i).id();
            requireNew(pieces, id, characters.get(i).name(), "characters", i);
            if (unitTypes.stream().anyMatch(type -> id.matches(Pattern.quote(type.id()) + "-\\d+"))) {
                throw new SettingException(
                        "The id '" + id + "' is what a unit will be called. Choose another.", "characters", i);
            }
        }
        Set<String> things = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (int i = 0; i < possessions.size(); i++) {
            requireName(possessions.get(i).name(), "possessions", i);
            if (!things.add(possessions.get(i).name())) {
                throw new SettingException(
                        "There is only one of each possession. Give this one another name.", "possessions", i);
            }
        }
    }

    static void requireCount(List<?> list, int least, int most, Object... path) {
        if (list.size() < least || list.size() > most) {
            throw new SettingException(
                    "'" + path[path.length - 1] + "' has " + Phrases.count(list.size(), "entry") + ", but takes "
                            + least + " to " + most + ".",
                    path);
        }
    }

    private static void requireNew(Set<String> taken, String id, String name, Object... path) {
        if (!ID.matcher(id).matches()) {
            throw new SettingException(
                    "An id is a letter, then up to 19 letters, digits and hyphens, such as B1 or late-apology.", path);
        }
        if (!taken.add(id)) {
            throw new SettingException("The id '" + id + "' is already in use. Choose another.", path);
        }
        requireName(name, path);
    }

    static void requireName(String name, Object... path) {
        if (name.isBlank() || name.length() > MAX_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw new SettingException("A name is one line of 1 to " + MAX_NAME + " characters.", path);
        }
    }

    List<Scenario.EnvironEntry> environs() {
        return planets.stream().flatMap(planet -> planet.environs().stream()).toList();
    }

    Optional<Scenario.CharacterEntry> character(String id) {
        return characters.stream()
                .filter(each -> each.id().equalsIgnoreCase(id))
                .findFirst();
    }

    Optional<Scenario.ShipEntry> ship(String id) {
        return ships.stream().filter(each -> each.id().equalsIgnoreCase(id)).findFirst();
    }

    Optional<UnitType> unitType(String id) {
        return unitTypes.stream().filter(each -> each.id().equalsIgnoreCase(id)).findFirst();
    }

    List<String> pieceIds() {
        return Stream.of(
                        characters.stream().map(Scenario.CharacterEntry::id),
                        ships.stream().map(Scenario.ShipEntry::id),
                        unitTypes.stream().map(UnitType::id))
                .flatMap(ids -> ids)
                .toList();
    }
}
