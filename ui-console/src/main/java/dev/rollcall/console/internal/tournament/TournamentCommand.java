package dev.rollcall.console.internal.tournament;

import dev.rollcall.classroom.shared.Entrant;
import dev.rollcall.classroom.shared.Gradebook;
import dev.rollcall.classroom.shared.ResultFiles;
import dev.rollcall.classroom.shared.ResultsFolder;
import dev.rollcall.classroom.shared.Submissions;
import dev.rollcall.classroom.shared.Tournament;
import dev.rollcall.classroom.shared.TournamentResults;
import dev.rollcall.console.internal.command.CourseSiteOptions;
import dev.rollcall.console.internal.command.IsolationOptions;
import dev.rollcall.console.internal.command.Ranges;
import dev.rollcall.console.shared.FormatOption;
import dev.rollcall.console.shared.GameOptions;
import dev.rollcall.console.shared.Terminal;
import dev.rollcall.core.Progress;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.GameRequest;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.SkippedFile;
import dev.rollcall.lab.shared.Csv;
import dev.rollcall.lab.shared.Solutions;
import dev.rollcall.sandbox.shared.Isolation;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs a round robin among a class's submissions. */
@Command(description = "Ranks a folder of submitted players, and any given with -p, by a round robin.")
public final class TournamentCommand implements Callable<Integer> {
    @Parameters(
            index = "0",
            paramLabel = "GAME",
            description = "A preset or rule set for one or two seats, a game file, or a rule set's .java file.")
    private String game = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FOLDER",
            description = "A folder or a zip of submissions, such as a course site's download.")
    private @Nullable Path folder;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Writes standings.csv, results.json, report.html and teacher.txt there.")
    private @Nullable Path out;

    @Option(names = "--anonymous", description = "Puts aliases in the page, and writes key.csv.")
    private boolean anonymous;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Games in each seat order, where a pairing is sampled (default: 2000).")
    private long games = Tournament.USUAL_GAMES;

    @Mixin
    private final CourseSiteOptions site = new CourseSiteOptions();

    @Mixin
    private final IsolationOptions confinement = new IsolationOptions();

    @Mixin
    private final GameOptions options = new GameOptions();

    @Mixin
    private final FormatOption format = new FormatOption();

    private final Catalogue catalogue;
    private final Solutions solutions;
    private final Terminal terminal;
    private final Progress progress;

    @Inject
    TournamentCommand(Catalogue catalogue, Solutions solutions, Terminal terminal, Progress progress) {
        this.catalogue = catalogue;
        this.solutions = solutions;
        this.terminal = terminal;
        this.progress = progress;
    }

    @Override
    public Integer call() throws IOException {
        Ranges.require("--games", games, 1, Tournament.MOST_GAMES);
        confinement.check();
        if (options.seat().isPresent()) {
            throw new RollcallException("In a tournament, every entry takes each seat. Leave out --seat.");
        }
        if (anonymous && out == null) {
            throw new RollcallException(
                    "--anonymous puts aliases in the page, which is written only with --out. Add --out results.");
        }
        Optional<ResultsFolder> files = Optional.ofNullable(out).map(path -> new ResultsFolder(path, anonymous));
        site.check(Optional.ofNullable(out), files.map(ResultsFolder::files).orElse(List.of()));
        Setup setup = Tournament.game(request(), catalogue, Optional.ofNullable(out));
        try (Submissions submissions = new Submissions()) {
            Entries entries = entries(setup, submissions);
            Optional<Gradebook> gradebook = site.applyTo(submissions, Optional.ofNullable(out), progress);
            List<Entrant> entrants = entries.entrants();
            files.ifPresent(ResultsFolder::make);
            Isolation isolation = confinement.isolation();
            if (entrants.stream().anyMatch(Entrant.Submitted.class::isInstance)) {
                isolation.warning().ifPresent(progress::note);
            }
            TournamentResults results = new Tournament(setup, games, isolation, Tournament.usualThreads())
                    .run(entrants, solutions, Optional.ofNullable(out), progress);
            show(results, submissions.skipped(), gradebook.map(export -> export.fill(results)), files);
            return 0;
        }
    }

    /** The game without the {@code -p} players, because here they are entrants and do not fill seats. */
    private GameRequest request() {
        return options.requestWithoutPlayers(game, GameRequest.Purpose.UNATTENDED, progress);
    }

    private Entries entries(Setup setup, Submissions submissions) {
        Entries entries = new Entries(submissions, this::request, catalogue);
        if (folder != null) {
            List<Path> used = new ArrayList<>(setup.pluginPaths());
            Optional.ofNullable(out).ifPresent(used::add);
            site.file().ifPresent(used::add);
            entries.addFolder(folder, used, options.players());
        }
        options.players().forEach(entries::addPlayer);
        entries.requireTwo();
        return entries;
    }

    private void show(
            TournamentResults results,
            List<SkippedFile> skipped,
            Optional<Gradebook.Filled> gradebook,
            Optional<ResultsFolder> files)
            throws IOException {
        TournamentText announcement = new TournamentText(results, format.talk(terminal));
        announcement.heading();
        switch (format.get()) {
            case TEXT -> announcement.standings();
            case JSON ->
                ResultsFolder.writeJson(results, skipped, terminal.out().writer());
            case CSV -> terminal.out().print(Csv.of(ResultsFolder.rows(results)));
        }
        announcement.remarks(skipped, files.isPresent());
        gradebook.ifPresent(filled -> CourseSiteOptions.show(filled, format.talk(terminal)));
        ResultFiles writing = new ResultFiles();
        announcement.files(files.map(each -> each.write(results, skipped, gradebook, writing)));
        writing.requireNoFailure();
    }
}
