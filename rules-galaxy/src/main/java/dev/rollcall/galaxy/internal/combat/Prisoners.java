package dev.rollcall.galaxy.internal.combat;

import dev.rollcall.galaxy.internal.art.Shows;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.play.Play;

/** Capture and release. */
public final class Prisoners {
    private Prisoners() {}

    static void capture(Play play, Person person) {
        play.put(person.withStatus(Person.Status.PRISONER));
        play.narrator()
                .showing(() -> Shows.harm(play.board().character(person.index()), "Taken prisoner"))
                .announce(
                        () -> person.profile().name() + " is taken prisoner in " + play.place(person.environ()) + ".");
    }

    /** Frees every prisoner whom no enemy unit and no free enemy character guards. */
    public static void freeTheUnguarded(Play play) {
        // All are checked on the same board, so that a prisoner who has just been freed does not guard another.
        Board board = play.board();
        for (int i = 0; i < board.characters().size(); i++) {
            Person person = board.character(i);
            if (person.isPrisoner()
                    && board.unitCount(person.side().enemy(), person.environ()) == 0
                    && board.charactersAt(person.side().enemy(), person.environ())
                            .isEmpty()) {
                play.put(person.withStatus(Person.Status.FREE));
                play.reveal();
                play.narrator()
                        .announce(() -> person.name() + " is left unguarded in " + play.place(person.environ())
                                + ", and walks free.");
            }
        }
    }
}
