package dev.rollcall.galaxy.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.core.Dice;
import dev.rollcall.core.Names;
import dev.rollcall.core.Player;
import dev.rollcall.core.Table;
import dev.rollcall.core.match.Move;
import dev.rollcall.core.match.Trace;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Mission;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Ship;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.board.Unit;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Position;
import dev.rollcall.galaxy.internal.position.Question;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.script.EmpirePlugin;
import dev.rollcall.galaxy.internal.script.RebelPlugin;
import dev.rollcall.galaxy.internal.script.ScriptSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HiddenInformationTest {
    private final Dice dice = Dice.seeded(7);

    @ParameterizedTest
    @EnumSource(Side.class)
    void changingWhatASideCannotSeeChangesNeitherItsViewNorItsActionsNorItsPlayersChoice(Side side) {
        Games.forEachMove((rules, move) -> {
            Position real = move.before();
            Position disguised = new Disguise(side, dice).of(real);

            assertThat(disguised).isNotEqualTo(real);
            assertThat(rules.view(disguised, side.seat())).isEqualTo(rules.view(real, side.seat()));
            assertThat(rules.result(disguised)).isEqualTo(rules.result(real));
            if (move.seat() == side.seat() && move.wasChosen()) {
                assertThat(rules.legalActions(disguised)).isEqualTo(rules.legalActions(real));
                assertThat(choice(rules, disguised, side)).isEqualTo(choice(rules, real, side));
            }
        });
    }

    private static Action choice(StarSystemWithAbilities rules, Position position, Side side) {
        Seat seat = Seat.of(rules, side.seat(), 2, Dice.seeded(3), Games.CATALOGUE);
        ScriptSettings settings = new ScriptSettings(30);
        Player<View, Action> player = side == Side.REBEL
                ? new RebelPlugin().create(settings, seat)
                : new EmpirePlugin().create(settings, seat);
        return player.choose(rules.view(position, side.seat()), rules.legalActions(position));
    }

    /** A search, and so a hint and the hard Empire, starts from nothing but such a position. */
    @ParameterizedTest
    @EnumSource(Side.class)
    void anImaginedPositionGivesTheViewBackAndCanBePlayedOut(Side side) {
        Games.forEachMove((rules, move) -> {
            View view = rules.view(move.after(), side.seat());
            Position imagined = rules.imagine(view, dice);

            assertThat(rules.view(imagined, side.seat())).isEqualTo(view);
            if (view.decision().side() == side) {
                assertThat(rules.legalActions(imagined)).isEqualTo(rules.legalActions(move.after()));
            }
            if (dice.roll(view.underWay().isEmpty() ? 40 : 10) == 1) {
                while (!imagined.isOver()) {
                    List<Action> legal = rules.legalActions(imagined);
                    imagined = rules.apply(imagined, legal.get(dice.roll(legal.size()) - 1), Table.with(dice));
                }
                assertThat(rules.result(imagined).winners()).hasSize(1);
            }
        });
    }

    @ParameterizedTest
    @EnumSource(Side.class)
    void narrationNamesNothingThatASideHasNotSeen(Side side) {
        Names names = Names.of(List.of("One", "Two"));
        Games.forEachMove((rules, move) -> {
            String heard = move.trace().eventsFor(side.seat()).stream()
                    .map(event -> event.words(names)
                            + event.picture()
                                    .map(picture -> picture.traits().description())
                                    .orElse(""))
                    .collect(Collectors.joining("\n"));
            assertThat(secrets(move, side)).noneMatch(heard::contains);
        });
    }

    /** The names of enemy things that are hidden both before and after a move. */
    private static List<String> secrets(Move<Position, Action> move, Side side) {
        Board before = move.before().board();
        Board after = move.after().board();
        List<String> secrets = new ArrayList<>();
        for (Person person : after.characters()) {
            if (person.side() != side) {
                if (!person.isSeen() && !before.character(person.index()).isSeen()) {
                    secrets.add(person.name());
                }
                person.possessions().stream().filter(held -> !held.seen()).forEach(held -> secrets.add(held.name()));
            }
        }
        for (Ship ship : after.ships()) {
            if (ship.side() != side
                    && !ship.seen()
                    && !before.ships().get(ship.index()).seen()) {
                secrets.add(ship.name());
            }
        }
        for (String type : side == Side.REBEL ? List.of("Legion", "Picket") : List.<String>of()) {
            Predicate<Unit> ofType = unit -> unit.type().name().equals(type);
            boolean destroyed = before.units().stream()
                    .filter(ofType)
                    .anyMatch(unit ->
                            after.units().stream().noneMatch(each -> each.id().equals(unit.id())));
            if (!destroyed
                    && after.units().stream().filter(ofType).noneMatch(Unit::seen)
                    && before.units().stream().filter(ofType).noneMatch(Unit::seen)) {
                secrets.add(type);
            }
        }
        if (move.before().clock().active() != side && move.after().clock().active() != side) {
            secrets.addAll(List.of(
                    " mark",
                    "Card ",
                    "mission",
                    "street gang",
                    "reed stalker",
                    "vent crawler",
                    " walk to",
                    " fly to",
                    " flies to"));
            Mission.ALL.stream()
                    .filter(mission -> mission != Mission.COUP)
                    .forEach(mission -> secrets.add(mission.title()));
        }
        return secrets;
    }

    @Test
    void whetherTheEnemyIsAskedToReactOrSearchDoesNotDependOnItsHiddenCharacters() {
        Games.forEachMove((rules, move) -> {
            Position real = move.before();
            if (real.decision().question() == Question.MOVE
                    && real.board().count(Side.REBEL, Person.Status.PRISONER)
                                    + real.board().count(Side.EMPIRE, Person.Status.PRISONER)
                            == 0) {
                Position disguised = new Disguise(real.decision().side(), dice).of(real);
                Position next = rules.apply(real, Action.PASS, Table.with(Dice.seeded(1)));
                Position disguisedNext = rules.apply(disguised, Action.PASS, Table.with(Dice.seeded(1)));

                assertThat(disguisedNext.clock().segment())
                        .isEqualTo(next.clock().segment());
                assertThat(rules.seatToMove(disguisedNext)).isEqualTo(rules.seatToMove(next));
            }
        });
    }

    @Test
    void anOnlookerSeesNothingThatEitherSideHides() {
        Games.forEachMove((rules, move) -> {
            View view = rules.view(move.before(), Trace.NOBODY);
            for (Side side : Side.values()) {
                assertThat(rules.view(new Disguise(side, dice).of(move.before()), Trace.NOBODY))
                        .isEqualTo(view);
            }
            assertThat(rules.describe(view, Names.of(List.of("Ann", "Bob")))).isNotEmpty();
        });
    }
}
