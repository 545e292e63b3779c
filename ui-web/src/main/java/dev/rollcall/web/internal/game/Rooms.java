package dev.rollcall.web.internal.game;

import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.play.shared.GameHost;
import dev.rollcall.play.shared.Pace;
import dev.rollcall.play.shared.Titles;
import dev.rollcall.web.internal.http.Refusal;
import dev.rollcall.web.internal.http.ServerLimits;
import dev.rollcall.web.internal.start.GameShelf;
import dev.rollcall.web.internal.store.GameStore;
import dev.rollcall.web.internal.store.GameStore.SeatedProgram;
import dev.rollcall.web.internal.store.GameStore.StoredGame;
import dev.rollcall.web.internal.store.GameStore.Ticket;
import dev.rollcall.web.internal.store.Secrets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Opens games, and holds in memory those that somebody is looking at. */
public final class Rooms implements AutoCloseable {
    private static final Duration KEPT_IN_MEMORY = Duration.ofMinutes(1);

    /** What every room uses. {@code warn} writes to the server's terminal. */
    public record Services(
            GameStore store,
            GameShelf shelf,
            GameHost host,
            Programs programs,
            ScheduledExecutorService timer,
            Consumer<String> warn) {}

    /** The person who opens a game. A host who only watches has the onlooker's seat number. */
    public record Host(String person, int seat, boolean wantsGuide) {
        public Host(String person, int seat) {
            this(person, seat, false);
        }
    }

    private final Services services;
    private final GameStore store;
    private final Map<String, Room> inMemory = new ConcurrentHashMap<>();

    public Rooms(Services services) {
        this.services = services;
        this.store = services.store();
    }

    static Refusal noSuchGame() {
        return Refusal.notFound("There is no such game. It may have been deleted, or the link may not be whole.");
    }

    Room room(String id) {
        return inMemory.compute(id, (same, present) -> {
            if (present == null && inMemory.size() >= ServerLimits.GAMES_IN_MEMORY) {
                throw Refusal.serverHas(ServerLimits.GAMES_IN_MEMORY, "games going on", "Try again in a minute.");
            }
            Room room = present != null ? present : new Room(store.find(id).orElseThrow(Rooms::noSuchGame), services);
            room.touch();
            return room;
        });
    }

    Ticket ticket(String secret) {
        return store.ticket(secret).orElseThrow(Rooms::noSuchGame);
    }

    /** Opens a game between people and computer players, and gives the path of the host's page. */
    String open(Setup setup, String save, Host host, boolean hasHints, Pace pace) {
        return add(setup, host, () -> {
            long unfinished = store.hostedBy(host.person()).stream()
                    .filter(game -> !game.isOver() && !game.isPractice())
                    .count();
            if (unfinished >= ServerLimits.UNFINISHED_GAMES_EACH) {
                throw Refusal.tooMany(
                        "You have opened " + unfinished
                                + " games that are not finished, which is the limit. Finish or delete one. They are listed on the first page.");
            }
            StoredGame game = store.add(Titles.of(setup), host.person(), hasHints, pace, save, List.of());
            store.keepSave(game.id(), save, services.shelf().loader(save).save().finished());
            return game;
        });
    }

    /** Opens a game in which students' code plays. It replaces the host's last game of this kind. */
    public String openPractice(Setup setup, List<SeatedProgram> programs, Host host) {
        store.hostedBy(host.person()).stream().filter(StoredGame::isPractice).forEach(game -> delete(game.id()));
        String save = GameShelf.firstSave(setup.withSeed(Secrets.seed()));
        String title = Titles.of(setup) + ": " + Words.series(setup.names().all(), "and");
        return add(setup, host, () -> store.add(title, host.person(), true, Pace.BRISK, save, programs));
    }

    private String add(Setup setup, Host host, Supplier<StoredGame> storing) {
        Ticket ticket = store.database().together(() -> {
            if (store.count() >= ServerLimits.STORED_GAMES) {
                throw Refusal.serverHas(
                        ServerLimits.STORED_GAMES,
                        "games",
                        "Old ones are deleted after " + ServerLimits.GAMES_ARE_KEPT.toDays() + " days.");
            }
            String name =
                    setup.humanSeats().contains(host.seat()) ? setup.names().name(host.seat()) : "";
            Ticket own = store.addTicket(storing.get().id(), host.seat(), name, host.person(), true);
            store.setAssistance(own.secret(), own.hasOrders(), host.wantsGuide());
            return own;
        });
        try {
            room(ticket.game()).state();
        } catch (RuntimeException cannotStart) {
            delete(ticket.game());
            throw cannotStart;
        }
        return Viewing.pathOf(ticket);
    }

    void delete(String id) {
        store.delete(id);
        Optional.ofNullable(inMemory.remove(id)).ifPresent(Room::close);
    }

    /** Closes the games that are no longer stored, as after a student has been removed. */
    public void closeDeleted() {
        inMemory.keySet().stream().filter(id -> store.find(id).isEmpty()).forEach(this::delete);
    }

    /** Call this every few seconds. It unloads the games that nobody is looking at. */
    public void unloadIdle() {
        for (String id : inMemory.keySet()) {
            // It is closed before it leaves the map, so that two copies of one game never run at once.
            inMemory.computeIfPresent(id, (same, room) -> {
                if (!room.isIdleFor(KEPT_IN_MEMORY)) {
                    return room;
                }
                room.close();
                return null;
            });
        }
    }

    public void deleteOld() {
        store.deleteUnchangedFor(ServerLimits.GAMES_ARE_KEPT);
        closeDeleted();
    }

    @Override
    public void close() {
        inMemory.values().forEach(Room::close);
    }
}
