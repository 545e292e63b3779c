package dev.rollcall.web.internal.game;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.web.internal.http.Refusal;
import dev.rollcall.web.internal.store.GameStore.StoredGame;
import dev.rollcall.web.internal.store.GameStore.Ticket;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * All that a game's pages show.
 *
 * @param failure why the game cannot go on, if it cannot
 */
record RoomState(
        StoredGame game, Setup setup, List<Ticket> tickets, Moment moment, Optional<Failure> failure, Instant now) {
    /** How long the game must have waited for a person before the others may give that seat to the computer. */
    static final Duration LONGEST_WAIT = Duration.ofMinutes(1);

    /** {@code details} may quote a student's code, so they are only for the host who tries their own player. */
    record Failure(String words, String details) {
        /** {@code failedSeat} is the seat whose student's code has forfeited, if there is one. */
        static Failure of(Throwable thrown, Setup setup, Optional<Integer> failedSeat) {
            if (thrown instanceof Forfeit forfeit) {
                String who = failedSeat.map(setup.names()::name).orElse("A player");
                return new Failure(who + " has failed: " + forfeit.cause().words() + ".", forfeit.getMessage());
            }
            // A plug-in's message may quote a position that this viewer must not see.
            boolean mayBeShown = thrown instanceof Refusal
                    || (thrown instanceof RollcallException && Abilities.hidesNothing(setup.ruleSet()));
            return new Failure(
                    mayBeShown
                            ? String.valueOf(thrown.getMessage())
                            : "The terminal in which the server runs says why.",
                    "");
        }
    }

    Optional<Ticket> ticketOf(int seat) {
        return tickets.stream().filter(ticket -> ticket.seat() == seat).findFirst();
    }

    /** The seats for people that nobody has taken. The game starts when there are none. */
    List<Integer> openSeats() {
        return moment.isOver()
                ? List.of()
                : setup.humanSeats().stream()
                        .filter(seat -> ticketOf(seat).isEmpty())
                        .toList();
    }

    boolean mayGiveToComputer(Ticket asker, int seat) {
        if (moment.isOver() || game.isPractice() || !setup.humanSeats().contains(seat)) {
            return false;
        }
        boolean hasLeft = moment.waitsFor(seat) && !now.isBefore(moment.since().plus(LONGEST_WAIT));
        return asker.seat() == seat || hasLeft || (asker.isHost() && openSeats().contains(seat));
    }

    boolean mayTakeBack(Ticket asker) {
        return !moment.isOver()
                && !asker.name().isEmpty()
                && !setup.humanSeats().contains(asker.seat());
    }

    /** A save holds every card and every unseen move, so it stays on the server while those matter. */
    boolean mayBeSaved() {
        return moment.isOver() || Abilities.hidesNothing(setup.ruleSet());
    }
}
