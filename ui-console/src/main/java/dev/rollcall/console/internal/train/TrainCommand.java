package dev.rollcall.console.internal.train;

import dev.rollcall.console.internal.command.Ranges;
import dev.rollcall.console.internal.command.ReportOption;
import dev.rollcall.console.internal.terminal.CtrlC;
import dev.rollcall.console.internal.terminal.Layout;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.internal.terminal.Span;
import dev.rollcall.console.shared.FormatOption;
import dev.rollcall.console.shared.GameOptions;
import dev.rollcall.console.shared.Invocation;
import dev.rollcall.console.shared.Terminal;
import dev.rollcall.core.Aim;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.AtomicFile;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.FileListing.ListedFile;
import dev.rollcall.core.shared.GameRequest;
import dev.rollcall.core.shared.Json;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.shared.Csv;
import dev.rollcall.lab.shared.Deadline;
import dev.rollcall.lab.shared.HiddenGames;
import dev.rollcall.lab.shared.Solutions;
import dev.rollcall.lab.shared.Training;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Trains a learner, and shows its learning curve. */
@Command(description = "Trains a learner, and shows how close it gets to the best possible play.")
public final class TrainCommand implements Callable<Integer> {
    private static final String USUAL_LEARNER = "q-learning";

    /** After Ctrl-C, the policy is measured and written. That gets as long as solving a large game may take. */
    private static final long MINUTES_TO_FINISH = 10;

    private record Document(
            String game,
            String learner,
            Optional<String> against,
            long seed,
            Aim aim,
            long games,
            boolean stopped,
            double seconds,
            List<Training.Point> curve,
            Optional<Double> best) {}

    @Parameters(paramLabel = "GAME", description = "A preset or rule set, a game file, or a rule set's Java file.")
    private String game = "";

    @Option(
            names = "--against",
            paramLabel = "SPEC",
            description = "The opponent, written as for -p. Without it, the learner plays against itself.")
    private @Nullable String against;

    @Option(names = "--games", paramLabel = "N", description = "How many games (default: 1000000).")
    private long games = 1_000_000;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Writes what was learnt as a policy table, which -p takes as a player.")
    private @Nullable Path out;

    @Mixin
    private final ReportOption report = new ReportOption();

    @Mixin
    private final GameOptions options = new GameOptions();

    @Mixin
    private final FormatOption format = new FormatOption();

    private final Catalogue catalogue;
    private final Solutions solutions;
    private final HiddenGames hiddenGames;
    private final Terminal terminal;
    private final Invocation invocation;
    private volatile @Nullable Training running;

    @Inject
    TrainCommand(
            Catalogue catalogue,
            Solutions solutions,
            HiddenGames hiddenGames,
            Terminal terminal,
            Invocation invocation) {
        this.catalogue = catalogue;
        this.solutions = solutions;
        this.hiddenGames = hiddenGames;
        this.terminal = terminal;
        this.invocation = invocation;
    }

    @Override
    public Integer call() {
        Ranges.require("--games", games, 1, Training.MOST_GAMES);
        if (options.players().size() > 1) {
            throw new RollcallException(
                    "Only one player can be trained. Give the learner with -p, and its opponent with --against.");
        }
        requireWritable();
        Setup setup = inEverySeat(
                options.players().isEmpty() ? USUAL_LEARNER : options.players().get(0));
        Training.Lesson lesson = new Training.Lesson(
                games,
                Optional.ofNullable(against)
                        .map(spec -> inEverySeat(spec).seats().get(0)));
        Deadline deadline = new Deadline();
        CompletableFuture<Integer> done = new CompletableFuture<>();
        return CtrlC.during(
                terminal,
                () -> {
                    try {
                        done.complete(deadline.await(() -> train(setup, lesson, deadline)));
                        return 0;
                    } catch (RuntimeException e) {
                        done.completeExceptionally(e);
                        throw e;
                    }
                },
                () -> finishEarly(done));
    }

    private void requireWritable() {
        report.requireWritable();
        if (out != null) {
            if (!out.toString().matches("(?is).*\\.csv")) {
                throw new RollcallException("--out writes a policy table. Give it a name that ends in .csv.");
            }
            AtomicFile.requirePlace(out);
            AtomicFile.requireReplaceable(out);
            Path file = out;
            if (file.toFile().length() > 0
                    && !new ListedFile(List.of(file.toString()), () -> Files.newInputStream(file)).isPolicyTable()) {
                throw new RollcallException(out + " already exists, and is not a policy table. Choose another name.");
            }
        }
    }

    /** The game with this player in every seat, under one name. */
    private Setup inEverySeat(String spec) {
        GameRequest request = options.requestWithoutPlayers(game, GameRequest.Purpose.UNATTENDED, solutions.progress());
        Setup setup = request.players(Collections.nCopies(request.seats(catalogue), spec))
                .resolve(catalogue);
        return setup.withSeats(Collections.nCopies(
                setup.seats().size(), Contestant.read(GameRequest.player(spec, catalogue), catalogue)));
    }

    private int train(Setup setup, Training.Lesson lesson, Deadline deadline) {
        long started = System.nanoTime();
        Training training = new Training(setup, lesson, solutions, hiddenGames, deadline);
        if (out != null) {
            withTable(training::requirePolicyTable);
        }
        running = training;
        Training.Curve curve = training.run(solutions.progress());
        Screen talk = format.talk(terminal);
        if (curve.games() < games) {
            talk.paragraph(
                    "Stopped after " + Words.number(curve.games()) + " of " + Words.count(games, "game") + ".",
                    Span.Colour.YELLOW);
        }
        print(setup, lesson, curve, (System.nanoTime() - started) / 1e9);
        report.write(curve::page, talk);
        Path file = out;
        if (file != null) {
            withTable(() -> AtomicFile.write(file, training.policyTable()));
            talk.blank();
            talk.line(
                    "The policy is in " + file + (setup.seats().size() == 1 ? ". To watch it" : ". To play against it")
                            + ", and to get its exact value:");
            for (String command : List.of("play", "solve")) {
                List<String> words = List.of(command, game, "-p", file.toString());
                talk.line("  "
                        + invocation.suggest(options.repeatedAfter(words, "--set", "--dice", "--aim", "--plugins")));
            }
        } else if (format.get() == FormatOption.Format.TEXT) {
            talk.blank();
            talk.line("To keep what is learnt, add --out policy.csv.");
        }
        return 0;
    }

    private static void withTable(Runnable work) {
        try {
            work.run();
        } catch (UnsolvableException refusal) {
            throw new RollcallException(
                    "--out: A policy table needs a row for every position, and those of this game cannot be listed, because "
                            + refusal.reason() + ". Leave out --out, or make the game smaller.",
                    refusal);
        }
    }

    private void print(Setup setup, Training.Lesson lesson, Training.Curve curve, double seconds) {
        Screen screen = terminal.out();
        switch (format.get()) {
            case TEXT -> {
                screen.line(Span.Colour.HEADING.of(curve.title()), Span.Colour.PLAIN.of(", seed " + setup.seed()));
                screen.blank();
                Layout.table("rrl", curve.table()).forEach(screen::line);
                screen.blank();
                screen.paragraph(curve.summary());
                screen.blank();
                screen.paragraph(curve.method());
            }
            case JSON ->
                screen.print(Json.of(new Document(
                        setup.title(),
                        setup.seats().get(0).name(),
                        lesson.opponent().map(Contestant::name),
                        setup.seed(),
                        curve.aim(),
                        curve.games(),
                        curve.games() < games,
                        seconds,
                        curve.points(),
                        curve.best().stream().boxed().findFirst())));
            case CSV -> {
                List<List<Object>> rows = new ArrayList<>(List.of(List.of("games", "value", "exact", "best")));
                curve.points()
                        .forEach(point -> rows.add(List.of(
                                point.games(),
                                point.value(),
                                point.exact(),
                                curve.best().stream().boxed().findFirst())));
                screen.print(Csv.of(rows));
            }
        }
    }

    private void finishEarly(CompletableFuture<Integer> done) {
        Training training = running;
        if (training == null) {
            throw new RollcallException("Stopped before the training began.");
        }
        training.stop();
        terminal.err().line("Stopping. What has been learnt is being measured and kept.");
        try {
            done.get(MINUTES_TO_FINISH, TimeUnit.MINUTES);
        } catch (ExecutionException | TimeoutException | InterruptedException e) {
            throw new RollcallException("What has been learnt could not be kept.", e);
        }
    }
}
