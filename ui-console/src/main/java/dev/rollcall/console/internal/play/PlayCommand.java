package dev.rollcall.console.internal.play;

import dev.rollcall.console.internal.command.Ranges;
import dev.rollcall.console.shared.DefaultGame;
import dev.rollcall.console.shared.FormatOption;
import dev.rollcall.console.shared.GameOptions;
import dev.rollcall.console.shared.Invocation;
import dev.rollcall.console.shared.Terminal;
import dev.rollcall.core.Progress;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.GameRequest;
import dev.rollcall.play.shared.GameHost;
import dev.rollcall.play.shared.Home;
import dev.rollcall.play.shared.LiveGame;
import dev.rollcall.play.shared.SaveFiles;
import dev.rollcall.play.shared.SaveLoader;
import dev.rollcall.play.shared.Scene;
import dev.rollcall.play.shared.Viewer;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Starts or resumes a game, and offers another after it. */
@Command(description = "Plays one game, or goes on with a saved one.")
public final class PlayCommand implements Callable<Integer> {
    @Parameters(
            arity = "0..1",
            paramLabel = "GAME",
            description = "A preset or rule set, a game file, or a rule set's Java file.")
    private @Nullable String game;

    @Mixin
    private final GameOptions options = new GameOptions();

    @Option(names = "--faces", paramLabel = "6,6,1", description = "Scripts the dice, one face at a time.")
    private @Nullable String faces;

    @Option(names = "--record", paramLabel = "FILE", description = "Keeps the game as a save.")
    private @Nullable Path record;

    @Option(names = "--load", paramLabel = "FILE", description = "Goes on with a save.")
    private @Nullable Path load;

    @Option(names = "--resume", description = "Goes on with the latest unfinished autosave.")
    private boolean resume;

    @Option(
            names = "--pace",
            paramLabel = "MILLIS",
            description = "The pause before each of the computer's throws on a terminal (default: 700).")
    private int pace = 700;

    @Option(
            names = "--guide",
            description = "Teaches the game as you play, and suggests each move, if the game has a guide.")
    private boolean guide;

    @Option(
            names = "--orders",
            arity = "1",
            paramLabel = "on|off",
            description =
                    "Whether standing orders answer the obvious decisions (default: on at a terminal, off for piped input).")
    private Assistance.@Nullable Switch orders;

    @Mixin
    private final FormatOption format = new FormatOption();

    private final Catalogue catalogue;
    private final Home home;
    private final Terminal terminal;
    private final Invocation invocation;
    private final GameHost host;
    private final DefaultGame defaultGame;
    private final Progress progress;

    @Inject
    PlayCommand(
            Catalogue catalogue,
            Home home,
            Terminal terminal,
            Invocation invocation,
            GameHost host,
            DefaultGame defaultGame,
            Progress progress) {
        this.progress = progress;

        this.catalogue = catalogue;
        this.home = home;
        this.terminal = terminal;
        this.invocation = invocation;
        this.host = host;
        this.defaultGame = defaultGame;
    }

    @Override
    public Integer call() {
        boolean json = format.textOrJson() == FormatOption.Format.JSON;
        Ranges.require("--pace", pace, 0, 60_000);
        Optional<Recording> recordTo = Optional.ofNullable(record).map(file -> Recording.to(file, load));
        Questions questions = new Questions(terminal, format.talk(terminal));
        LiveGame<?, ?> next = load != null || resume ? resumed() : begun();
        while (true) {
            try (LiveGame<?, ?> live = next) {
                Assistance assistance = new Assistance(live, questions.screen(), orders, guide);
                GameExit exit =
                        new GameExit(live, terminal, questions.screen(), invocation, assistance, recordTo, json);
                int status = new ConsoleGame<>(live, terminal, questions, invocation, exit, assistance, pace).play();
                Scene<?, ?> last = live.scene(Viewer.ONLOOKER);
                boolean atKeyboard = !json
                        && terminal.out().looks().live()
                        && !live.setup().humanSeats().isEmpty();
                if (status != 0 || !last.hasBegun() || !last.isOver() || !atKeyboard || !questions.wantsAnother()) {
                    return status;
                }
                recordTo = Optional.empty();
                next = host.begin(live.setup().another(), progress::note);
            }
        }
    }

    private LiveGame<?, ?> begun() {
        GameRequest request = options.request(
                        game == null ? defaultGame.id() : game, GameRequest.Purpose.PLAY, progress)
                .dice(dice());
        return host.begin(request.resolve(catalogue), progress::note);
    }

    private LiveGame<?, ?> resumed() {
        if (game != null || (load != null && resume)) {
            throw new RollcallException("Name one thing to play: a game, --load FILE or --resume.");
        }
        options.requireNoneButDice();
        Path file = load != null
                ? load
                : SaveFiles.latestAutosave(home)
                        .orElseThrow(() -> new RollcallException("There is no unfinished game to resume in "
                                + home.autosaves() + ".\nStart one with: " + invocation.suggest("play")));
        return host.resume(new SaveLoader(file, catalogue), dice(), progress::note);
    }

    private @Nullable String dice() {
        if (faces != null && options.dice() != null) {
            throw new RollcallException("--faces and --dice both choose the dice. Leave one out.");
        }
        return faces == null ? options.dice() : "scripted:" + faces;
    }
}
