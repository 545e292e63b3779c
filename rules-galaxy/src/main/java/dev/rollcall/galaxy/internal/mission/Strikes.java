package dev.rollcall.galaxy.internal.mission;

import dev.rollcall.core.Event;
import dev.rollcall.galaxy.internal.art.Shows;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Planet;
import dev.rollcall.galaxy.internal.board.Unit;
import dev.rollcall.galaxy.internal.combat.Damage;
import dev.rollcall.galaxy.internal.combat.Wounding;
import dev.rollcall.galaxy.internal.play.Play;
import java.util.List;

/** The missions that use force: Rescue, Assassinate, Sabotage, Raid and Subvert. */
final class Strikes {
    private Strikes() {}

    static void rescue(Play play, int environ, boolean all) {
        for (Person person : play.board().characters()) {
            if (person.isPrisoner() && person.environ() == environ && person.side() == play.active()) {
                play.put(person.withStatus(Person.Status.FREE).withFlags(person.moved(), true));
                play.narrator().announce(() -> person.name() + " is free again in " + play.place(environ) + ".");
                if (!all) {
                    return;
                }
            }
        }
    }

    static void assassinate(Play play, int target, boolean outright) {
        Person victim = play.board().character(target);
        play.narrator()
                .showing(() -> Shows.stranger(play.place(victim.environ()), "An unseen assassin"))
                .confide(
                        victim.side(),
                        Event.Tone.LOSS,
                        () -> "An unseen assassin strikes at " + victim.name() + " in " + play.place(victim.environ())
                                + ".");
        if (outright) {
            Wounding.kill(play, victim);
        } else {
            Wounding.wound(play, target, 2);
        }
    }

    static void sabotage(Play play, int environ, boolean lastingly) {
        Planet before = play.board().planetOf(environ);
        Planet after = before.withBase(before.base() - (lastingly ? 1 : 0), false);
        play.put(after);
        play.narrator()
                .announce(() -> "The base on " + after.name() + " goes down"
                        + (after.base() < before.base() ? ", and falls to level " + after.base() + "." : "."));
    }

    /** Returns whether a unit was destroyed. */
    static boolean raid(Play play, int environ, boolean anyStrength) {
        for (Unit unit : Damage.inLossOrder(play.board().unitsAt(play.active().enemy(), environ))) {
            if (anyStrength || unit.strength() == 1) {
                play.narrator()
                        .showing(() -> Shows.stranger(play.place(environ), "Unseen enemies"))
                        .confide(
                                unit.side(),
                                Event.Tone.LOSS,
                                () -> "Unseen enemies strike at your units in " + play.place(environ) + ".");
                Damage.destroy(play, List.of(unit));
                return true;
            }
        }
        play.narrator().confide(play.active(), () -> "No enemy unit here has Strength 1, so none is destroyed.");
        return false;
    }

    static void subvert(Play play, int environ, boolean anyStrength) {
        if (raid(play, environ, anyStrength)) {
            Rebellions.raise(play, environ, List.of(play.scenario().levy()));
        }
    }
}
