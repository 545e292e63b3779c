package dev.rollcall.galaxy.internal.combat;

import dev.rollcall.core.picture.Picture;
import dev.rollcall.galaxy.internal.art.Colours;
import dev.rollcall.galaxy.internal.art.Figures;
import dev.rollcall.galaxy.internal.art.Shows;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Lists;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Phrases;
import dev.rollcall.galaxy.internal.board.Rating;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.board.Terrain;
import dev.rollcall.galaxy.internal.board.Unit;
import dev.rollcall.galaxy.internal.play.Play;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.CommonState;
import dev.rollcall.galaxy.internal.position.Procedure;
import dev.rollcall.galaxy.internal.position.Question;
import dev.rollcall.galaxy.internal.secrecy.Detection;
import java.util.ArrayList;
import java.util.List;

/** A battle between all the units in one environ. */
public final class Battles {
    private Battles() {}

    static void begin(Play play, Side attacker, int environ) {
        play.narrator()
                .showing(() -> Shows.clash(
                        "Battle in " + play.place(environ),
                        asSeen(play.board(), attacker, environ),
                        asSeen(play.board(), attacker.enemy(), environ),
                        attacker.does("attack")))
                .announce(() -> attacker.does("attack") + " in " + play.place(environ) + ".");
        Detection.identifyUnits(play, Side.EMPIRE, environ);
        play.begin(new Procedure.Battle(environ, Person.NOBODY, Person.NOBODY));
        play.ask(play.active(), Question.LEAD, environ);
    }

    /** A battle identifies every unit in it. */
    private static List<Picture> asSeen(Board board, Side side, int environ) {
        return Figures.counters(Lists.map(board.unitsAt(side, environ), unit -> unit.at(environ, false, true)));
    }

    public static List<Action> leaders(CommonState now) {
        List<Action> choices = new ArrayList<>();
        for (int index :
                now.board().charactersAt(now.decision().side(), now.decision().environ())) {
            Person person = now.board().character(index);
            if (person.rating(Rating.COMMAND) >= 1) {
                choices.add(new Action.Lead(person.id()));
            }
        }
        choices.add(Action.PASS);
        return choices;
    }

    public static void lead(Play play, Action choice) {
        Side side = play.decision().side();
        Procedure.Battle battle = play.current(Procedure.Battle.class);
        if (choice instanceof Action.Lead lead) {
            Person leader = play.board().character(lead.character());
            battle = battle.ledBy(leader);
            play.put(leader.withFlags(leader.moved(), leader.busy() || side == play.active()));
            Detection.detect(play, List.of(leader.index()));
            Detection.showPossessions(play, List.of(leader.index()));
            play.narrator().announce(() -> leader.name() + " leads the " + side.adjective() + " units.");
        }
        if (side == play.active()) {
            play.update(battle);
            play.ask(side.enemy(), Question.LEAD, battle.environ());
        } else {
            play.finish();
            fight(play, battle);
        }
    }

    private static void fight(Play play, Procedure.Battle battle) {
        Side first = play.active();
        Side second = first.enemy();
        play.narrator().announce(() -> "Each side adds its power to a die. Every full 3 is 1 damage.");
        List<Unit> secondLoses = strike(play, battle, first);
        List<Unit> firstLoses = strike(play, battle, second);
        Damage.destroy(play, secondLoses);
        Damage.destroy(play, firstLoses);

        boolean firstStands = play.board().unitCount(first, battle.environ()) > 0;
        boolean secondStands = play.board().unitCount(second, battle.environ()) > 0;
        int beatenLeader = battle.leader(firstStands ? second : first);
        if (firstStands != secondStands && beatenLeader != Person.NOBODY) {
            Skirmishing.againstSquad(play, List.of(beatenLeader));
        }
    }

    /** Rolls for one side, and returns the enemy units that its damage will destroy. */
    private static List<Unit> strike(Play play, Procedure.Battle battle, Side side) {
        int power = power(play.board(), side, battle.environ(), battle.leader(side));
        int die = play.d6();
        int damage = damage(die, power);
        List<Unit> losses = Damage.losses(play.board().unitsAt(side.enemy(), battle.environ()), damage);
        play.narrator()
                .showing(() -> Shows.roll(
                        side.does("strike"),
                        asSeen(play.board(), side, battle.environ()),
                        die,
                        Phrases.plus(power) + " = " + (die + power),
                        damage + " damage",
                        Colours.of(side)))
                .announce(
                        die,
                        () -> side.does("roll") + " " + die + " + " + power + " power, for " + damage + " damage"
                                + (losses.isEmpty()
                                        ? ": too little to destroy "
                                                + Phrases.one(side.enemy().adjective() + " unit") + "."
                                        : "."));
        return losses;
    }

    public static int damage(int die, int power) {
        return (die + power) / 3;
    }

    public static int power(Board board, Side side, int environ, int leader) {
        Terrain terrain = board.environ(environ).terrain();
        int power = 0;
        boolean atHome = false;
        for (Unit unit : board.units()) {
            if (unit.isAt(side, environ)) {
                power += unit.strength();
                atHome |= unit.home().isPresent() && unit.home().get() == terrain;
            }
        }
        if (leader != Person.NOBODY) {
            power += board.character(leader).rating(Rating.COMMAND);
        } else if (side == Side.EMPIRE && terrain == Terrain.EXOTIC) {
            power -= 1;
        }
        return power + (atHome ? 1 : 0);
    }
}
