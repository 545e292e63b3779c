package dev.rollcall.galaxy.internal.combat;

import dev.rollcall.galaxy.internal.art.Shows;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Phrases;
import dev.rollcall.galaxy.internal.board.Rating;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.play.Narrator;
import dev.rollcall.galaxy.internal.play.Play;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.CommonState;
import dev.rollcall.galaxy.internal.position.Procedure;
import dev.rollcall.galaxy.internal.position.Question;
import java.util.ArrayList;
import java.util.List;

/** Wounds to characters: who takes them, who dies of them and who heals. */
public final class Wounding {
    private Wounding() {}

    /** Makes the group's owner share the wounds among its members. */
    public static void inflict(Play play, List<Integer> group, int wounds) {
        if (wounds > 0) {
            play.begin(new Procedure.Wounds(group, wounds));
        }
    }

    public static void resume(Play play, Procedure.Wounds wounds) {
        List<Integer> standing = play.board().stillFree(wounds.group());
        if (wounds.left() == 0 || standing.isEmpty()) {
            play.finish();
        } else if (standing.size() == 1) {
            play.finish();
            wound(play, standing.get(0), wounds.left());
        } else {
            Person first = play.board().character(standing.get(0));
            play.ask(first.side(), Question.WOUND, first.environ());
        }
    }

    public static List<Action> choices(CommonState now) {
        List<Action> choices = new ArrayList<>();
        for (int member :
                now.board().stillFree(now.current(Procedure.Wounds.class).group())) {
            choices.add(new Action.Wound(now.board().character(member).id()));
        }
        return choices;
    }

    public static void assign(Play play, Action.Wound choice) {
        Procedure.Wounds wounds = play.current(Procedure.Wounds.class);
        play.update(new Procedure.Wounds(wounds.group(), wounds.left() - 1));
        wound(play, play.board().character(choice.character()).index(), 1);
    }

    public static void wound(Play play, int character, int wounds) {
        Person person = play.board().character(character);
        if (wounds >= person.healthLeft()) {
            play.narrator().tell(person.side(), person.isSeen(), () -> takes(person, wounds) + ".");
            kill(play, person);
            return;
        }
        play.put(person.withWounds(person.wounds() + wounds));
        int left = person.healthLeft() - wounds;
        Narrator narrator = play.narrator()
                .showing(
                        () -> Shows.harm(play.board().character(character), "Takes " + Phrases.count(wounds, "wound")));
        if (person.isSeen() && person.side() == Side.REBEL) {
            // Announcing the Health left could reveal a possession that the Empire has not seen.
            narrator.announce(() -> takes(person, wounds) + ".");
            play.narrator().confide(Side.REBEL, () -> person.name() + " has " + left + " Health left.");
        } else {
            narrator.tell(
                    person.side(),
                    person.isSeen(),
                    () -> takes(person, wounds) + ", and has " + left + " Health left.");
        }
    }

    private static String takes(Person person, int wounds) {
        return person.name() + " takes " + Phrases.count(wounds, "wound");
    }

    public static void kill(Play play, Person person) {
        play.put(person.at(person.environ(), true)
                .withWounds(person.rating(Rating.HEALTH))
                .withStatus(Person.Status.DEAD));
        play.reveal();
        play.narrator()
                .showing(() -> Shows.harm(play.board().character(person.index()), "Dies"))
                .announce(() -> person.profile().name() + " dies in " + play.place(person.environ()) + ".");
    }

    /** Heals each free character of the active side that is not busy. */
    public static void healTheIdle(Play play) {
        for (int i = 0; i < play.board().characters().size(); i++) {
            Person person = play.board().character(i);
            if (person.wounds() > 0 && person.isFree() && !person.busy() && person.side() == play.active()) {
                play.put(person.withWounds(0));
                play.narrator().tell(person.side(), person.isSeen(), () -> person.name() + " rests and heals.");
            }
        }
    }
}
