package dev.rollcall.console.internal.spec;

import dev.rollcall.classroom.shared.Gradebook;
import dev.rollcall.classroom.shared.MarkBook;
import dev.rollcall.classroom.shared.Marking;
import dev.rollcall.classroom.shared.Marks;
import dev.rollcall.classroom.shared.PlayerFile;
import dev.rollcall.classroom.shared.ResultFiles;
import dev.rollcall.classroom.shared.Rubric;
import dev.rollcall.classroom.shared.Submission;
import dev.rollcall.classroom.shared.Submissions;
import dev.rollcall.classroom.shared.TrustedPlayer;
import dev.rollcall.classroom.shared.Verdict;
import dev.rollcall.console.internal.command.CourseSiteOptions;
import dev.rollcall.console.internal.command.IsolationOptions;
import dev.rollcall.console.shared.FormatOption;
import dev.rollcall.console.shared.Terminal;
import dev.rollcall.core.Progress;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.UserPaths;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.Isolation;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs feature files, as test plans or as a rubric. */
@Command(description = "Runs Cucumber feature files, and marks a player or a whole class.")
public final class SpecCommand implements Callable<Integer> {

    @Parameters(
            paramLabel = "FEATURE",
            description = "Feature files, or folders of them. With none, the built-in plans run.")
    private List<Path> features = new ArrayList<>();

    @Option(
            names = {"-p", "--player"},
            paramLabel = "PLAYER",
            description =
                    "The player to mark: a Java or Python file, a jar, one student's folder or zip, or a player's id.")
    private @Nullable String player;

    @Mixin
    private final GraderOptions grader = new GraderOptions();

    @Option(
            names = "--submissions",
            paramLabel = "FOLDER",
            description = "Marks every submission in a folder, a zip or a course site's download.")
    private @Nullable Path folder;

    @Option(names = "--out", paramLabel = "DIR", description = "Where marks.csv and the feedback for a class go.")
    private @Nullable Path out;

    @Mixin
    private final RubricOptions choices = new RubricOptions();

    @Mixin
    private final CourseSiteOptions site = new CourseSiteOptions();

    @Mixin
    private final IsolationOptions confinement = new IsolationOptions();

    @Option(names = "--steps", description = "Lists every step that a feature file can use.")
    private boolean listSteps;

    @Mixin
    private final FormatOption format = new FormatOption();

    private final Provider<Rubric.Reader> rubrics;
    private final Catalogue catalogue;
    private final Terminal terminal;
    private final Progress progress;

    @Inject
    SpecCommand(Provider<Rubric.Reader> rubrics, Catalogue catalogue, Terminal terminal, Progress progress) {
        this.rubrics = rubrics;
        this.catalogue = catalogue;
        this.terminal = terminal;
        this.progress = progress;
    }

    @Override
    public Integer call() {
        if (listSteps) {
            rubrics.get().steps().forEach(terminal.out()::line);
            return 0;
        }
        checkOptions();

        return folder != null && out != null ? markClass(folder, out) : markOne();
    }

    private void checkOptions() {
        confinement.check();
        grader.check(folder != null);
        if (folder == null && out != null) {
            throw new RollcallException("--out is for the marks of a class. Add --submissions and the class's folder.");
        }
        if (folder != null && player != null) {
            throw new RollcallException(
                    "-p is for one student, and --submissions is for a class. Keep one or the other.");
        }
        if (folder != null && (out == null || features.isEmpty())) {
            throw new RollcallException(
                    "A class needs a rubric and a folder for its marks, as in: spec rubric.feature --submissions class --out marks");
        }
        if (folder == null && site.isUsed()) {
            throw new RollcallException(
                    "--gradebook, --column and --due are for a class. Add --submissions and the course site's download.");
        }
        if (folder != null && out != null) {
            List<Path> results = List.of(out.resolve(MarkBook.TABLE), out.resolve(MarkBook.FEEDBACK_ZIP));
            site.check(Optional.of(out), results);
            CourseSiteOptions.requireKept(folder, results);
        }
    }

    private Rubric rubric() {
        return rubrics.get().read(features, choices.get());
    }

    private int markOne() {
        grader.begin();
        Rubric rubric = rubric();

        MarksText report = new MarksText(terminal, format, rubric.ignored());
        Optional<PlayerFile> submitted = Optional.ofNullable(player).flatMap(this::fileIn);
        Marks marks = submitted.isEmpty()
                ? Marking.ofTrusted(
                        rubric, Optional.ofNullable(player).map(id -> TrustedPlayer.read(id, catalogue)), progress)
                : markSubmitted(submitted.get(), rubric, report);
        if (marks.firstVoid().isEmpty()) {
            grader.finish(marks);
        }
        report.one(marks, features.isEmpty());
        if (marks.verdicts().stream().anyMatch(verdict -> verdict.outcome() == Verdict.Outcome.MISWRITTEN)) {
            return 2;
        }
        return marks.passed() == rubric.scenarios().size() ? 0 : 1;
    }

    /** Text that is not an id and looks like a path is treated as a path, so that a missing folder is reported. */
    private Optional<PlayerFile> fileIn(String written) {
        boolean looksLikeAPath =
                catalogue.players().find(written.split(":", 2)[0]).isEmpty()
                        && (written.matches("(?s).*[./\\\\].*") || new File(written).exists());
        return PlayerFile.in(written, catalogue)
                .or(() -> looksLikeAPath
                        ? Optional.of(new PlayerFile(UserPaths.of(written), "", Optional.empty()))
                        : Optional.empty());
    }

    private Marks markSubmitted(PlayerFile file, Rubric rubric, MarksText report) {
        Isolation isolation = isolation();
        try (Submissions submissions = new Submissions(rubric.takesGameFiles());
                Marking marking = new Marking(rubric, catalogue, isolation)) {
            Submission submission = handedIn(submissions, file);
            Marks marks = marking.one(submission, file.settings(), progress);
            report.closeWith(submissions.skipped(), isolation);
            if (mayBeAClass(file.path(), submission, marks)) {
                report.suggestClass(file.path());
            }
            return marks;
        }
    }

    /** Whether this may be a whole class's work, which would not compile together or would hold too many players. */
    private static boolean mayBeAClass(Path handedIn, Submission submission, Marks marks) {
        return (Files.isDirectory(handedIn) || handedIn.toString().matches("(?is).*\\.zip"))
                && submission.files().size() != 1
                && marks.breakdown()
                        .map(broken -> broken.forfeit().cause())
                        .filter(cause -> cause == Forfeit.Cause.COMPILE_ERROR || cause == Forfeit.Cause.UNUSABLE)
                        .isPresent();
    }

    private Submission handedIn(Submissions submissions, PlayerFile file) {
        try {
            return submissions.addPlayer(file, teachers());
        } catch (RollcallException missing) {
            grader.refuse(missing.getMessage());
            throw missing;
        }
    }

    private int markClass(Path handedIn, Path results) {
        Rubric rubric = rubric();
        Isolation isolation = isolation();
        try (Submissions submissions = new Submissions(rubric.takesGameFiles());
                Marking marking = new Marking(rubric, catalogue, isolation)) {
            submissions.addAll(handedIn, teachers());
            if (submissions.entries().isEmpty()) {
                throw new RollcallException(
                        handedIn + " holds no submission. Each is a .java or .py file, a jar, a zip or a sub-folder.");
            }
            Optional<Gradebook> gradebook = site.applyTo(submissions, Optional.of(results), progress);
            MarkBook.prepare(results);
            MarkBook book = MarkBook.of(marking.all(submissions.entries(), results, progress), submissions.entries());
            MarksText report = new MarksText(terminal, format, rubric.ignored());
            report.closeWith(submissions.skipped(), isolation);
            ResultFiles files = new ResultFiles();
            MarkBook.Written written = book.write(results, files);
            Optional<Gradebook.Filled> filled = gradebook.map(export -> export.fill(book));
            Optional<Path> copy = filled.flatMap(export -> files.write(results.resolve(Gradebook.FILE), export.csv()));
            report.all(book, results, written, filled, copy);
            files.requireNoFailure();
            return 0;
        }
    }

    /** The teacher's own files, which may be among the submissions: the rubric, the gradebook, the results and the game. */
    private List<Path> teachers() {
        List<Path> own = new ArrayList<>(features);
        if (out != null) {
            own.add(out);
            Stream.of(MarkBook.TABLE, MarkBook.FEEDBACK, MarkBook.FEEDBACK_ZIP, Gradebook.FILE)
                    .map(out::resolve)
                    .forEach(own::add);
        }
        site.file().ifPresent(own::add);
        Stream.of(
                        catalogue.ruleSets().all(),
                        catalogue.players().all(),
                        catalogue.dice().all())
                .flatMap(List::stream)
                .forEach(entry -> entry.path().ifPresent(own::add));
        return own;
    }

    private Isolation isolation() {
        Isolation isolation = confinement.isolation();
        isolation.warning().ifPresent(progress::note);
        return isolation;
    }
}
