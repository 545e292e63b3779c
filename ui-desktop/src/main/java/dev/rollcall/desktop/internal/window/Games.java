package dev.rollcall.desktop.internal.window;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.Home;
import dev.rollcall.core.internal.game.Setup;
import dev.rollcall.core.internal.play.Sitting;
import dev.rollcall.core.internal.save.Loader;
import dev.rollcall.core.internal.save.MissingPluginException;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.desktop.internal.play.Errand;
import dev.rollcall.desktop.internal.start.Programme;
import dev.rollcall.desktop.internal.start.StartDialog;
import dev.rollcall.desktop.internal.start.Wishes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Starts and opens games. The slow work runs off the event thread, while the window goes on painting. */
final class Games {
    private final Catalogue catalogue;
    private final Home home;
    private final Function<List<String>, String> command;
    private Wishes wishes;
    private String lastGame;
    private @Nullable Programme listed;

    Games(Catalogue catalogue, Home home, Wishes wishes, Function<List<String>, String> command) {
        this.catalogue = catalogue;
        this.home = home;
        this.wishes = wishes;
        this.command = command;
        this.lastGame = wishes.game();
    }

    Path saves() {
        return home.saves();
    }

    StartDialog startDialog() {
        Programme programme = listed != null ? listed : Errand.await(this::list);
        listed = null;
        return new StartDialog(programme, catalogue, wishes);
    }

    /** Lists the games for the first dialog on this thread, while the event thread is still making the window. */
    void listAhead() {
        listed = list();
    }

    private Programme list() {
        return Programme.of(catalogue, wishes, home, lastGame);
    }

    Sitting<?, ?, ?> begin(StartDialog.Begin chosen) {
        Sitting<?, ?, ?> sitting = begin(Errand.await(() -> chosen.request().resolve(catalogue)));
        lastGame = chosen.game();
        return sitting;
    }

    Sitting<?, ?, ?> begin(Setup setup) {
        Sitting<?, ?, ?> sitting = Errand.await(() -> Sitting.begin(setup, home));
        wishes = wishes.withoutSeed();
        return sitting;
    }

    Sitting<?, ?, ?> open(Path file) {
        try {
            return Errand.await(() -> Sitting.resume(new Loader(file, catalogue), wishes.dice(), home));
        } catch (MissingPluginException e) {
            List<String> words = new ArrayList<>(List.of(file.toString()));
            e.paths().forEach(path -> words.addAll(List.of("--plugins", path)));
            throw new RollcallException(e.getMessage() + "\nIf you trust that code, run: " + command.apply(words), e);
        }
    }
}
