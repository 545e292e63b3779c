package dev.rollcall.galaxy.internal.movement;

import dev.rollcall.galaxy.internal.art.Figures;
import dev.rollcall.galaxy.internal.art.Panel;
import dev.rollcall.galaxy.internal.art.Shows;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Phrases;
import dev.rollcall.galaxy.internal.board.Rating;
import dev.rollcall.galaxy.internal.board.Ship;
import dev.rollcall.galaxy.internal.combat.Wounding;
import dev.rollcall.galaxy.internal.play.Play;
import dev.rollcall.galaxy.internal.position.Procedure.Party;
import dev.rollcall.galaxy.internal.position.Question;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** A move by ship, which has to get past any hostile base where it lands. */
public final class Flight {
    private static final int UNSEEN = 8;

    /** How a flight can end. */
    public enum Landing {
        UNDETECTED(0),
        DETECTED(0),
        HIT(1),
        SHOT_DOWN(3);

        private final int wounds;

        Landing(int wounds) {
            this.wounds = wounds;
        }

        public static Landing of(int total) {
            if (total >= 4) {
                return total >= UNSEEN ? UNDETECTED : DETECTED;
            }
            return total >= 2 ? HIT : SHOT_DOWN;
        }

        public String words() {
            return switch (this) {
                case UNDETECTED -> "undetected";
                case DETECTED -> "detected";
                case HIT -> "hit (1 wound)";
                case SHOT_DOWN -> "shot down (3 wounds)";
            };
        }
    }

    private Flight() {}

    /** Asks where the active side's ship comes down, if it is still in space. Its best pilot flies it. */
    static boolean offerArrival(Play play) {
        if (play.clock().turn() > 1) {
            return false;
        }
        Board board = play.board();
        for (Ship ship : board.ships()) {
            if (ship.side() == play.active() && ship.environ() == Environ.NOWHERE && !ship.destroyed()) {
                List<Integer> aboard = new ArrayList<>(board.charactersAt(ship.side(), Environ.NOWHERE));
                aboard.sort(Comparator.comparingInt(
                        member -> -board.character(member).rating(Rating.PILOT)));
                play.begin(
                        new Party(Party.Way.FLY, Environ.NOWHERE, List.copyOf(aboard), List.of(), List.of(ship.id())));
                play.ask(ship.side(), Question.ARRIVE, Environ.NOWHERE);
                return true;
            }
        }
        return false;
    }

    static void resolve(Play play, Party party, int to) {
        Ship ship = play.board().ship(party.ships().get(0));
        Landing landing = approach(play, party, ship, to);
        boolean seen = landing != Landing.UNDETECTED;
        play.put(play.board().with(landing == Landing.SHOT_DOWN ? ship.wrecked() : ship.at(to, true, seen)));
        if (seen) {
            play.narrator()
                    .announce(() -> "The " + ship.name()
                            + (landing == Landing.SHOT_DOWN ? " is shot down over " : " is seen to land in ")
                            + play.place(to) + ".");
        } else if (ship.seen()) {
            play.narrator().announce(() -> "The " + ship.name() + " is lost from view.");
        }
        Stacks.arrive(play, party.characters(), to, seen);
        if (landing.wounds > 0) {
            Wounding.inflict(play, party.characters().stream().sorted().toList(), landing.wounds);
        }
    }

    private static Landing approach(Play play, Party party, Ship ship, int to) {
        Board board = play.board();
        Supplier<String> flight = () -> Phrases.they(board, party.characters(), "fly") + " to " + play.place(to);
        if (!board.planetOf(to).isHostileTo(ship.side())) {
            play.narrator().confide(ship.side(), () -> flight.get() + ", undetected.");
            return Landing.UNDETECTED;
        }
        int modifier = modifier(board, party, to);
        int die = play.d6();
        Landing landing = Landing.of(die + modifier);
        play.narrator()
                .showing(() -> Shows.roll(
                        "Flight to " + play.place(to),
                        Figures.faces(board, party.characters()),
                        die,
                        Phrases.plus(modifier) + " = " + (die + modifier),
                        Phrases.capital(landing.words()),
                        landing == Landing.UNDETECTED ? Panel.GOOD : Panel.BAD))
                .confide(
                        ship.side(),
                        die,
                        () -> flight.get() + ": " + die + Phrases.plus(modifier)
                                + " (Pilot and Agility, less any penalty) = " + (die + modifier) + ", needing " + UNSEEN
                                + " to land unseen. " + Phrases.capital(landing.words()) + ".");
        return landing;
    }

    /** What is added to the die when the base is hostile. */
    public static int modifier(Board board, Party party, int to) {
        return board.character(party.characters().get(0)).rating(Rating.PILOT)
                + board.ship(party.ships().get(0)).agility()
                - 2 * board.planetOf(to).base()
                - (board.anyDetected(party.characters()) ? 1 : 0);
    }
}
