package dev.rollcall.benchmarks.galaxy;

import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Person.Status;
import dev.rollcall.galaxy.internal.board.Planet;
import dev.rollcall.galaxy.internal.board.Ship;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.board.Unit;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Clock;
import dev.rollcall.galaxy.internal.position.Position;
import dev.rollcall.galaxy.internal.position.Procedure;
import dev.rollcall.galaxy.internal.position.Segment;
import dev.rollcall.galaxy.internal.scenario.Scenario;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What must hold after every move of a Star System Game. A breach is an {@link IllegalStateException}. */
record Invariants(Scenario scenario) {
    void check(Position before, Position after, List<Action> legal) {
        require(legal.isEmpty() == after.isOver(), "there are actions exactly until the game is over");
        require(new HashSet<>(legal).size() == legal.size(), "no action is listed twice");
        require(order(after.clock()) >= order(before.clock()), "the clock never runs back");
        require(after.clock().turn() <= scenario.turns(), "the game ends by its last turn");
        require(
                !after.isOver()
                        || (after.clock().segment() == Segment.INTERPHASE
                                && after.underWay().isEmpty()),
                "a game ends in an Interphase, with nothing under way");
        Board board = after.board();
        for (Environ environ : board.environs()) {
            require(
                    board.room(Side.REBEL, environ.index()) >= 0 && board.room(Side.EMPIRE, environ.index()) >= 0,
                    "stacking limits hold");
        }
        board.planets().forEach(planet -> checkPlanet(before.board().planets().get(planet.index()), planet));
        board.characters().forEach(person -> checkCharacter(before.board().character(person.index()), person));
        for (Unit unit : board.units()) {
            require(unit.seen() || unit.type().canHide(), "only a mobile Imperial unit is ever unseen");
            require(unit.home().isPresent() == (unit.side() == Side.REBEL), "Rebel units, and no others, have a home");
        }
        for (Ship ship : board.ships()) {
            require(
                    ship.destroyed()
                            || !before.board().ships().get(ship.index()).destroyed(),
                    "a wreck stays a wreck");
        }
        require(possessions(after) == scenario.possessions().size(), "there is one of each possession");
        require(
                board.ledger().secrets().size()
                        == Set.copyOf(board.ledger().secrets()).size(),
                "a secret is learned once");
        require(
                board.ledger().coups().size()
                        == Set.copyOf(board.ledger().coups()).size(),
                "an environ has one Coup");
    }

    private static void checkPlanet(Planet before, Planet after) {
        require(after.mood() >= Planet.DEVOTED && after.mood() <= Planet.SEETHING, "a mood is from -2 to +2");
        require(after.base() >= 0 && after.base() <= before.base(), "a base never gains a level");
        require(after.isImperial() || after.hasRebelled(), "a planet that is not Imperial has had its first rebellion");
        require(
                after.isImperial() || after.mood() == Planet.SEETHING,
                "only a Seething planet rises, and it then keeps its mood");
    }

    private static void checkCharacter(Person before, Person after) {
        require(
                after.wounds() >= 0 && (after.healthLeft() <= 0) == (after.status() == Status.DEAD),
                "wounds kill exactly at Health");
        require(after.status() != Status.UNSEEN, "only a view has unseen characters");
        require(
                after.status() == Status.POOL || after.environ() != Environ.NOWHERE,
                "a character in play is in an environ");
        require(after.status() != Status.POOL || before.status() == Status.POOL, "nobody goes back to the pool");
        require(before.status() != Status.DEAD || after.status() == Status.DEAD, "the dead stay dead");
        require(after.side() == Side.REBEL || after.possessions().isEmpty(), "only Rebels hold possessions");
        require(after.status() != Status.PRISONER || after.detected(), "a prisoner is seen");
        require(before.status() != Status.PRISONER || after.environ() == before.environ(), "a prisoner does not move");
    }

    private static int possessions(Position position) {
        int count = position.board().ledger().unfound().size();
        for (Person person : position.board().characters()) {
            count += person.possessions().size();
        }
        for (Procedure procedure : position.underWay()) {
            count += procedure instanceof Procedure.Find find
                    ? find.possessions().size()
                    : 0;
        }
        return count;
    }

    @SuppressWarnings("EnumOrdinal") // Segments are declared in the order of play.
    private static int order(Clock clock) {
        return 100 * clock.turn() + 10 * clock.active().seat() + clock.segment().ordinal();
    }

    private static void require(boolean holds, String invariant) {
        if (!holds) {
            throw new IllegalStateException("Broken: " + invariant);
        }
    }
}
