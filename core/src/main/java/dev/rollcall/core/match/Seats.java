package dev.rollcall.core.match;

import dev.rollcall.core.Player;
import dev.rollcall.core.internal.Faults;
import dev.rollcall.core.internal.SeededDice;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The players of one game, each with its private dice, and the check on what they answer. */
final class Seats<V, A> {
    private record Occupant<V, A>(Player<V, A> player, SeededDice dice) {}

    private final List<Lineup.Entrant<V, A>> entrants;
    private final long gameSeed;
    private final @Nullable Occupant<V, A>[] occupants;
    private int awaited = Trace.NOBODY;

    @SuppressWarnings("unchecked")
    Seats(List<Lineup.Entrant<V, A>> entrants, long gameSeed) {
        this.entrants = entrants;
        this.gameSeed = gameSeed;
        this.occupants = (Occupant<V, A>[]) new Occupant<?, ?>[entrants.size()];
    }

    int size() {
        return occupants.length;
    }

    int awaited() {
        return awaited;
    }

    void player(int seat) {
        if (occupants[seat] == null) {
            occupy(seat);
        }
    }

    A ask(int seat, int move, V view, List<A> legal) {
        awaited = seat;
        Occupant<V, A> occupant = occupants[seat];
        if (occupant == null) {
            occupant = occupy(seat);
        }
        occupant.dice().moveTo(move);
        A choice;
        try {
            // Costs nothing for a list that is already immutable, and keeps a player's hands off one that is not.
            choice = occupant.player().choose(view, List.copyOf(legal));
        } catch (Throwable thrown) {
            throw Faults.blame(entrants.get(seat).culprit(), "at move " + move, thrown);
        }
        awaited = Trace.NOBODY;
        return checked(seat, move, choice, legal);
    }

    /** The rules' own copy of a legal action. */
    A checked(int seat, int move, @Nullable A choice, List<A> legal) {
        for (int i = 0; i < legal.size(); i++) {
            A action = legal.get(i);
            if (action.equals(choice)) {
                return action;
            }
        }
        throw Faults.illegalChoice(entrants.get(seat).culprit(), choice, "at move " + move, legal);
    }

    private Occupant<V, A> occupy(int seat) {
        Lineup.Entrant<V, A> entrant = entrants.get(seat);
        SeededDice dice = new SeededDice(SeededDice.derive(gameSeed, seat));
        try {
            Occupant<V, A> occupant =
                    new Occupant<>(Objects.requireNonNull(entrant.maker().apply(dice), "create gave null"), dice);
            occupants[seat] = occupant;
            return occupant;
        } catch (Throwable thrown) {
            throw Faults.blame(entrant.culprit(), "while it was being made", thrown);
        }
    }
}
