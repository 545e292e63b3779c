package dev.rollcall.classroom.shared;

import dev.rollcall.classroom.internal.marking.CompiledWork;
import dev.rollcall.classroom.internal.marking.Doubts;
import dev.rollcall.classroom.internal.marking.KeptMarks;
import dev.rollcall.classroom.internal.resume.FinishedWork;
import dev.rollcall.classroom.internal.submission.ProgressCounter;
import dev.rollcall.classroom.internal.submission.SubmissionCompiler;
import dev.rollcall.classroom.internal.submission.WorkerPool;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.Progress;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.Words;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.Isolation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Marks submitted players against a rubric. Their code is compiled and run only in child JVMs. */
public final class Marking implements AutoCloseable {
    /** Each student who is being marked needs two child JVMs: one for the compiler and one for the player. */
    private static final int MOST_AT_ONCE = 4;

    private final Rubric rubric;
    private final Catalogue catalogue;
    private final Isolation isolation;
    private final SubmissionCompiler compiling;

    public Marking(Rubric rubric, Catalogue catalogue, Isolation isolation) {
        this(rubric, catalogue, isolation, new SubmissionCompiler(catalogue, isolation));
        if (rubric.takesGameFiles()) {
            compiling.keepOwnGames();
        }
    }

    Marking(Rubric rubric, Catalogue catalogue, Isolation isolation, SubmissionCompiler compiling) {
        this.rubric = rubric;
        this.catalogue = catalogue;
        this.isolation = isolation;
        this.compiling = compiling;
    }

    /** Runs a rubric for a player from the catalogue, or with no player. */
    public static Marks ofTrusted(Rubric rubric, Optional<MarkedPlayer> player, Progress progress) {
        return examine(
                rubric,
                rubric.examiners().get(),
                player.map(MarkedPlayer::name).orElse(""),
                player,
                Optional.empty(),
                progress);
    }

    /** Runs every scenario. A forfeit ends the run with no points, unless its scenario says that it costs only that. */
    private static Marks examine(
            Rubric rubric,
            Rubric.Examiner examiner,
            String name,
            Optional<MarkedPlayer> player,
            Optional<SubmittedWork> work,
            Progress progress) {
        List<RubricScenario> scenarios = rubric.scenarios();
        List<Verdict> verdicts = new ArrayList<>();
        String task = "Running " + Words.count(scenarios.size(), "scenario");
        try {
            for (RubricScenario scenario : scenarios) {
                progress.report(task, (double) verdicts.size() / scenarios.size());
                work.ifPresent(SubmittedWork::forget);
                try {
                    Verdict verdict = examiner.examine(scenario, player, work);
                    String printed = work.map(SubmittedWork::takePrinted).orElse("");
                    verdicts.add(verdict.passed() || printed.isEmpty() ? verdict : verdict.withPrinted(printed));
                } catch (Forfeit forfeit) {
                    String printed = work.map(SubmittedWork::takePrinted).orElse("");
                    if (!scenario.faultCostsOnlyIt()) {
                        return Marks.forfeited(name, scenarios, withPrinted(forfeit, printed), Optional.of(scenario));
                    }
                    verdicts.add(new Verdict(
                            scenario,
                            Verdict.Outcome.FORFEITED,
                            "",
                            String.valueOf(forfeit.getMessage()),
                            List.of(),
                            printed,
                            true));
                }
            }
            return new Marks(name, verdicts, Optional.empty(), List.of());
        } finally {
            progress.report(task, 1);
        }
    }

    private static Forfeit withPrinted(Forfeit forfeit, String printed) {
        return new Forfeit(
                forfeit.cause(),
                forfeit.what(),
                (forfeit.details() + "\n" + Verdict.quoted(printed)).replaceFirst("^\n", ""));
    }

    /** {@code settings} is what follows the path in {@code -p Ada.java:caution=3}. */
    public Marks one(Submission submission, String settings, Progress progress) {
        CompiledWork compiled = compile(submission, settings);
        // Ending the compiler's child first keeps the memory for one student low.
        compiling.rest();
        return mark(submission, compiled, rubric.examiners().get(), progress);
    }

    /**
     * A whole class, in the order given. Each student's marks are kept in {@code out} as soon as they are known, and a
     * later run does again only what has changed.
     *
     * @throws RollcallException at the first scenario that is itself at fault, since no mark would then be fair
     */
    public List<Marks> all(List<Submission> submissions, Path out, Progress progress) {
        int threads = Math.min(Math.min(MOST_AT_ONCE, Runtime.getRuntime().availableProcessors()), submissions.size());
        Queue<Rubric.Examiner> idle = new ConcurrentLinkedQueue<>();
        Stream.generate(rubric.examiners()).limit(threads).forEach(idle::add);
        String task = "Marking " + Words.count(submissions.size(), "submission");
        FinishedWork store = FinishedWork.in(Optional.of(out), "marks", catalogue, isolation);
        KeptMarks kept = new KeptMarks(store, rubric);
        AtomicInteger unchanged = new AtomicInteger();
        ProgressCounter stage = new ProgressCounter(progress, task, submissions.size());
        try {
            List<Marks> all = new WorkerPool(threads).map(submissions, submission -> {
                Rubric.Examiner examiner = idle.remove();
                try {
                    KeptMarks.Known known = kept.find(submission);
                    if (known.marks().isPresent()) {
                        unchanged.incrementAndGet();
                        submission.leftOut().addAll(known.marks().get().leftOut());
                        return known.marks().get();
                    }
                    Marks marks = sound(mark(
                            submission, compile(submission, ""), skipping(known.verdicts(), examiner), Progress.NONE));
                    kept.keep(submission, marks);
                    return marks;
                } finally {
                    idle.add(examiner);
                    stage.advance();
                }
            });
            store.deleteUnused();
            if (unchanged.get() > 0) {
                progress.note("The marks for " + unchanged + " of " + Words.count(all.size(), "submission")
                        + " come from an earlier run, because nothing that they depend on has changed. To mark everything again, delete "
                        + store.folder().orElseThrow() + ".");
            }
            return IntStream.range(0, all.size())
                    .mapToObj(i -> all.get(i).withDoubt(Doubts.about(submissions.get(i), all.get(i))))
                    .toList();
        } finally {
            progress.report(task, 1);
        }
    }

    private static Rubric.Examiner skipping(Map<RubricScenario, Verdict> known, Rubric.Examiner examiner) {
        return (scenario, player, work) ->
                Objects.requireNonNullElseGet(known.get(scenario), () -> examiner.examine(scenario, player, work));
    }

    private CompiledWork compile(Submission submission, String settings) {
        return CompiledWork.of(submission, settings, compiling, rubric.limitsFaults());
    }

    private Marks mark(Submission submission, CompiledWork compiled, Rubric.Examiner examiner, Progress progress) {
        if (compiled.error().isPresent() && compiled.parts().isEmpty()) {
            return Marks.forfeited(
                    submission.name(), rubric.scenarios(), compiled.error().get(), Optional.empty());
        }
        try (SubmittedWork work = new SubmittedWork(submission, compiled, isolation)) {
            Marks marks = examine(rubric, examiner, submission.name(), Optional.empty(), Optional.of(work), progress)
                    .without(submission.leftOut());
            if (!marks.asked() && marks.firstVoid().isEmpty()) {
                throw new RollcallException(
                        "No scenario asks anything of \"the player\", so this rubric would give every submission the same mark, whatever its code does. No marks were written."
                                + "\nSteps such as 'Given a pair of dice' test Rollcall's own dice, and not a student's. For a student's class, write: Given a new \"PairOfDice\"");
            }
            return marks;
        }
    }

    private static Marks sound(Marks marks) {
        marks.firstVoid().ifPresent(verdict -> {
            String message = verdict.where() + "\n" + verdict.why() + "\nMarking stopped at " + marks.name()
                    + ", and no marks were written.";
            throw verdict.outcome() == Verdict.Outcome.SPOILT
                    ? new PluginException(message)
                    : new RollcallException(message);
        });
        return marks;
    }

    @Override
    public void close() {
        compiling.close();
    }
}
