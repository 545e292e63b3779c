package dev.rollcall.console.internal.play;

import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.shared.Invocation;
import dev.rollcall.console.shared.Terminal;
import dev.rollcall.core.Result;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Json;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.play.shared.LiveGame;
import dev.rollcall.play.shared.Scene;
import dev.rollcall.play.shared.Viewer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What follows a game however it stops: it is kept, the way back is shown, and its JSON is written. */
final class GameExit {
    private record Seat(String name, int score, boolean won) {}

    private record Report(String game, long seed, boolean finished, int moves, List<Seat> players) {}

    private final LiveGame<?, ?> game;
    private final Terminal terminal;
    private final Screen screen;
    private final Invocation invocation;
    private final Assistance assistance;
    private final Optional<Recording> record;
    private final boolean json;
    private @Nullable Path lastSave;
    private boolean closed;

    GameExit(
            LiveGame<?, ?> game,
            Terminal terminal,
            Screen screen,
            Invocation invocation,
            Assistance assistance,
            Optional<Recording> record,
            boolean json) {
        this.game = game;
        this.terminal = terminal;
        this.screen = screen;
        this.invocation = invocation;
        this.assistance = assistance;
        this.record = record;
        this.json = json;
    }

    synchronized void saveAs(Path file) {
        game.saver().saveAs(file);
        lastSave = file;
    }

    /** The file that this game was last saved to. */
    synchronized Optional<Path> lastSave() {
        return Optional.ofNullable(lastSave);
    }

    /** Runs once, whether the game's thread or Ctrl-C gets here first. */
    synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        game.stop();
        Scene<?, ?> scene = game.scene(Viewer.ONLOOKER);
        try {
            if (scene.hasBegun()) {
                keep(scene.isOver());
            }
        } finally {
            if (json) {
                terminal.out().print(Json.of(report(scene)));
            }
        }
    }

    private void keep(boolean over) {
        Optional<Path> autosave =
                over ? Optional.empty() : Optional.of(game.saver().keep());
        try {
            record.ifPresent(this::record);
        } catch (RollcallException e) {
            throw new RollcallException(
                    e.getMessage() + "\nThe game is kept in " + game.saver().keep() + " instead.", e);
        }
        if (autosave.isEmpty()) {
            record.ifPresent(recording -> screen.line("The game is recorded in " + recording.file() + "."));
            return;
        }
        Path file = lastSave().filter(named -> !game.saver().hasUnsavedPlay()).orElse(autosave.get());
        List<String> words = new ArrayList<>(List.of("play", "--load", file.toString()));
        game.setup().pluginPaths().forEach(path -> words.addAll(List.of("--plugins", path.toString())));
        screen.line("The game is " + (file.equals(autosave.get()) ? "autosaved" : "saved") + ". To resume it: "
                + suggest(words));
        if (game.setup().pluginPaths().isEmpty() && game.saver().isAutosave(file)) {
            screen.line("Or, until you leave another game: " + suggest(List.of("play", "--resume")));
        }
    }

    private String suggest(List<String> words) {
        return invocation.suggest(
                Stream.concat(words.stream(), assistance.options().stream()).toList());
    }

    private void record(Recording recording) {
        Path file = recording.file();
        if (!recording.wasLoaded() && !file.equals(lastSave)) {
            game.saver()
                    .makeRoomIn(file)
                    .ifPresent(aside ->
                            screen.line(file + " held another unfinished game. That game is now in " + aside + "."));
        }
        saveAs(file);
    }

    private Report report(Scene<?, ?> scene) {
        Setup setup = game.setup();
        Result result = scene.hasBegun()
                ? scene.result()
                : Result.noWinner(Collections.nCopies(setup.seats().size(), 0));
        List<Seat> seats = IntStream.range(0, setup.seats().size())
                .mapToObj(seat ->
                        new Seat(setup.names().name(seat), result.scores().get(seat), result.won(seat)))
                .toList();
        return new Report(
                setup.title(),
                setup.seed(),
                scene.hasBegun() && scene.isFinished(),
                scene.hasBegun() ? scene.moves() : 0,
                seats);
    }
}
