package dev.rollcall.galaxy.internal.position;

import dev.rollcall.galaxy.StarView;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Rating;
import dev.rollcall.galaxy.internal.board.Side;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a view in the plain terms of the public API. */
interface PlayersView extends StarView {
    record SeenPlanet(String name, State state, int mood, int base) implements Planet {}

    record SeenEnviron(String id, Planet planet, String terrain, int size, int resources) implements Environ {}

    record SeenPerson(
            String id,
            boolean isMine,
            String environ,
            boolean isDetected,
            boolean isPrisoner,
            int combat,
            int healthLeft,
            int wits,
            int command,
            int charm,
            int pilot,
            String talent)
            implements Person {}

    record SeenUnit(String id, boolean isMine, String environ, int strength, boolean isMobile) implements Unit {}

    Side side();

    Board board();

    Clock clock();

    Decision decision();

    List<Procedure> underWay();

    @Override
    default boolean isRebel() {
        return side() == Side.REBEL;
    }

    @Override
    default int turn() {
        return clock().turn();
    }

    @Override
    default int points() {
        return board().ledger().lastPoints();
    }

    @Override
    default List<StarView.Environ> environs() {
        return board().environs().stream()
                .<StarView.Environ>map(environ -> {
                    var planet = board().planetOf(environ.index());
                    return new SeenEnviron(
                            environ.id(),
                            new SeenPlanet(
                                    planet.name(),
                                    StarView.State.valueOf(planet.state().name()),
                                    planet.mood(),
                                    planet.baseUp() ? planet.base() : 0),
                            environ.terrain().word(),
                            environ.size(),
                            environ.resources());
                })
                .toList();
    }

    @Override
    default List<StarView.Person> characters() {
        return board().characters().stream()
                .filter(person -> person.isFree() || person.isPrisoner())
                .<StarView.Person>map(person -> new SeenPerson(
                        person.id(),
                        person.side() == side(),
                        place(person.environ()),
                        person.detected(),
                        person.isPrisoner(),
                        person.rating(Rating.COMBAT),
                        Math.max(1, person.healthLeft()),
                        person.rating(Rating.WITS),
                        person.rating(Rating.COMMAND),
                        person.rating(Rating.CHARM),
                        person.rating(Rating.PILOT),
                        person.profile().talent().id()))
                .toList();
    }

    @Override
    default List<StarView.Unit> units() {
        return board().units().stream()
                .<StarView.Unit>map(unit -> new SeenUnit(
                        unit.id(),
                        unit.side() == side(),
                        place(unit.environ()),
                        unit.strength(),
                        unit.type().mobile()))
                .toList();
    }

    private String place(int environ) {
        return environ < 0 ? "space" : board().environ(environ).id();
    }

    @Override
    default Optional<StarView.Environ> here() {
        return Optional.of(decision().environ())
                .filter(index -> index >= 0)
                .map(index -> environs().get(index));
    }

    @Override
    default Optional<StarView.Person> asked() {
        return Optional.of(decision().character())
                .filter(index -> index >= 0)
                .map(index -> character(board().character(index).id()));
    }

    @Override
    default List<String> moving() {
        return begun(Procedure.Party.class)
                .flatMap(party -> Stream.concat(
                        party.characters().stream()
                                .map(index -> board().character(index).id()),
                        party.units().stream()))
                .toList();
    }

    @Override
    default Map<String, Integer> marks() {
        Map<String, Integer> marks = new LinkedHashMap<>();
        begun(Missions.class)
                .forEach(missions -> missions.groups()
                        .forEach(group -> marks.put(group.mission().id(), group.marks())));
        return marks;
    }

    private <P extends Procedure> Stream<P> begun(Class<P> kind) {
        return underWay().stream().filter(kind::isInstance).map(kind::cast);
    }
}
