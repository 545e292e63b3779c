package dev.rollcall.web.internal.game;

import dev.rollcall.core.match.Lineup;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Review;
import dev.rollcall.play.shared.Command;
import dev.rollcall.play.shared.Debrief;
import dev.rollcall.play.shared.Pace;
import dev.rollcall.play.shared.SaveLoader;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.web.internal.http.Audience;
import dev.rollcall.web.internal.http.Refusal;
import dev.rollcall.web.internal.http.ServerLimits;
import dev.rollcall.web.internal.start.GameShelf;
import dev.rollcall.web.internal.store.GameStore;
import dev.rollcall.web.internal.store.GameStore.StoredGame;
import dev.rollcall.web.internal.store.GameStore.Ticket;
import dev.rollcall.web.internal.store.Secrets;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One game on the server. The store holds the truth: after any change of seats, the game is loaded anew. */
final class Room implements PacedGame.Owner {
    /** What is loaded. {@code programs} is empty unless students' code plays. */
    private record Loaded(List<Ticket> tickets, PacedGame<?, ?> paced, Optional<Programs.Running> programs) {
        void giveOrders() {
            tickets.forEach(ticket -> paced.game().setStandingOrders(ticket.seat(), ticket.hasOrders()));
        }
    }

    private final String id;
    private final Rooms.Services services;
    private final GameStore store;
    private final Audience audience = new Audience();

    private volatile StoredGame game;
    private volatile @Nullable Loaded loaded;
    private volatile Instant lastUsed;
    private volatile boolean isClosed;

    Room(StoredGame game, Rooms.Services services) {
        this.id = game.id();
        this.game = game;
        this.services = services;
        this.store = services.store();
        this.lastUsed = store.clock().instant();
    }

    Audience audience() {
        return audience;
    }

    boolean isClosed() {
        return isClosed;
    }

    void touch() {
        lastUsed = store.clock().instant();
    }

    boolean isIdleFor(Duration time) {
        if (!audience.isEmpty()) {
            touch();
        }
        return lastUsed.plus(time).isBefore(store.clock().instant());
    }

    RoomState state() {
        return stateOf(loaded());
    }

    private RoomState stateOf(Loaded now) {
        Moment moment = now.paced().shown();
        Setup setup = now.paced().game().setup();
        return new RoomState(
                game,
                setup,
                now.tickets(),
                moment,
                moment.failure()
                        .map(thrown -> RoomState.Failure.of(
                                thrown, setup, now.programs().flatMap(Programs.Running::failedSeat))),
                store.clock().instant());
    }

    private Loaded loaded() {
        Loaded now = loaded;
        return now != null ? now : load();
    }

    private synchronized Loaded load() {
        if (loaded != null) {
            return loaded;
        }
        SaveLoader loader = services.shelf().loader(save());
        Setup setup = services.shelf().setup(loader);
        Optional<Programs.Running> programs = game.isPractice() && !game.isOver()
                ? Optional.of(services.programs().start(game.host(), store.programs(id), setup))
                : Optional.empty();
        try {
            Lineup<?, ?, ?> lineup = programs.isPresent() ? programs.get().lineup(setup) : setup.lineup();
            PacedGame<?, ?> paced = new PacedGame<>(
                    services.host().resumeWithoutAutosave(loader, setup, lineup),
                    this,
                    services.timer(),
                    store.clock());
            Loaded fresh = new Loaded(store.tickets(id), paced, programs);
            loaded = fresh;
            fresh.giveOrders();
            if (stateOf(fresh).openSeats().isEmpty()) {
                paced.start();
            }
            return fresh;
        } catch (RuntimeException e) {
            programs.ifPresent(Programs.Running::close);
            throw e;
        }
    }

    String save() {
        return store.save(id).filter(any -> !isClosed).orElseThrow(Rooms::noSuchGame);
    }

    /** The changes that people can make to its seats. */
    Seating seating() {
        return new Seating(this, store, services.shelf());
    }

    /** Stops the game, changes what is stored, and goes on from there. */
    synchronized void reloadAfter(Runnable change) {
        unload();
        try {
            store.database().together(change);
            game = store.find(id).orElseThrow(Rooms::noSuchGame);
            load();
        } finally {
            audience.update();
        }
    }

    private void unload() {
        Loaded now = loaded;
        loaded = null;
        if (now != null) {
            now.paced().close();
            now.programs().ifPresent(Programs.Running::close);
        }
    }

    /** Starts a finished game again with new dice, or gives a game that has failed another try. */
    synchronized void playAgain() {
        RoomState state = state();
        if (state.moment().isOver()) {
            reloadAfter(
                    () -> store.keepSave(id, GameShelf.firstSave(state.setup().withSeed(Secrets.seed())), false));
        } else if (state.failure().isPresent()) {
            reloadAfter(() -> {});
        }
    }

    synchronized void setOptions(boolean hasHints, Pace pace) {
        store.setOptions(id, hasHints, pace);
        game = store.find(id).orElseThrow(Rooms::noSuchGame);
        audience.update();
    }

    synchronized void setAssistance(Ticket ticket, boolean hasOrders, boolean hasGuide) {
        store.setAssistance(ticket.secret(), hasOrders, hasGuide);
        Loaded changed = new Loaded(store.tickets(id), loaded().paced(), loaded().programs());
        loaded = changed;
        changed.giveOrders();
        audience.update();
    }

    Optional<Debrief> debrief(int seat) {
        return loaded().paced().game().debrief(seat);
    }

    void submit(Ticket ticket, String stamp, Command command) {
        loaded().paced().submit(ticket.seat(), stamp, command);
    }

    Optional<Review> review() {
        return loaded().paced().game().review();
    }

    @Override
    public Pace pace() {
        return game.pace();
    }

    @Override
    public void store(String save, boolean isOver) {
        if (save.length() > ServerLimits.SAVE_CHARACTERS) {
            throw Refusal.tooLarge("This game's save has grown past the server's limit of "
                    + Words.number(ServerLimits.SAVE_CHARACTERS)
                    + " characters. Download it, and go on at a terminal.");
        }
        store.keepSave(id, save, isOver);
    }

    @Override
    public void show(Moment moment) {
        audience.update();
        Loaded now = loaded;
        if (now != null && (moment.isOver() || moment.failure().isPresent())) {
            now.programs().ifPresent(Programs.Running::close);
        }
        moment.failure()
                .filter(thrown -> !(thrown instanceof Forfeit))
                .ifPresent(thrown ->
                        services.warn().accept("The game " + game.code() + " cannot go on: " + thrown.getMessage()));
    }

    /** Frees its memory and its child JVMs. The stored game stays as it is. */
    synchronized void close() {
        isClosed = true;
        unload();
        audience.update();
    }
}
