package dev.rollcall.web.internal.game;

import dev.rollcall.core.match.Match;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.play.shared.Save;
import dev.rollcall.play.shared.SaveLoader;
import dev.rollcall.web.internal.http.Refusal;
import dev.rollcall.web.internal.http.Visit;
import dev.rollcall.web.internal.start.GameShelf;
import dev.rollcall.web.internal.start.SeatsForm;
import dev.rollcall.web.internal.store.GameStore;
import dev.rollcall.web.internal.store.GameStore.Ticket;
import java.util.stream.IntStream;

/** Changes who sits in a game's seats. Each change holds the room's lock, so that two people never get the same seat. */
record Seating(Room room, GameStore store, GameShelf shelf) {
    /** Gives a person the first open seat. */
    Ticket join(String name, String person) {
        synchronized (room) {
            RoomState state = room.state();
            int seat = state.openSeats().stream()
                    .findFirst()
                    .orElseThrow(() -> Refusal.notNow("Every seat has been taken. You can still watch."));
            if (IntStream.range(0, state.setup().seats().size())
                    .anyMatch(other -> other != seat
                            && Visit.isSameName(state.setup().names().name(other), name))) {
                throw Refusal.mistake("Somebody in this game has that name already. Choose another.");
            }
            room.reloadAfter(() -> {
                writeSeat(state, seat, SeatsForm.person(name, shelf.catalogue()));
                store.addTicket(state.game().id(), seat, name, person, false);
            });
            return room.state().ticketOf(seat).orElseThrow();
        }
    }

    void giveToComputer(Ticket asker, int seat) {
        synchronized (room) {
            RoomState state = room.state();
            if (!state.mayGiveToComputer(asker, seat)) {
                throw Refusal.notNow("You cannot give that seat to the computer now.");
            }
            Contestant computer = state.setup().computer(seat).named("Computer " + (seat + 1));
            room.reloadAfter(() -> writeSeat(state, seat, computer));
        }
    }

    void takeBack(Ticket asker) {
        synchronized (room) {
            RoomState state = room.state();
            if (!state.mayTakeBack(asker)) {
                throw Refusal.notNow("The computer does not have your seat.");
            }
            room.reloadAfter(() -> writeSeat(state, asker.seat(), SeatsForm.person(asker.name(), shelf.catalogue())));
        }
    }

    /** Writes another player into the stored save. */
    private void writeSeat(RoomState state, int seat, Contestant player) {
        SaveLoader loader = shelf.loader(room.save());
        Setup setup = loader.setup(null).withSeat(seat, player);
        Match<?, ?, ?> match = loader.replay(setup.lineup());
        store.keepSave(state.game().id(), Save.text(setup, match), match.isOver());
    }
}
