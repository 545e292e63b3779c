package dev.rollcall.web.internal.student;

import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Values;
import dev.rollcall.core.shared.Words;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.web.internal.contest.ContestPaths;
import dev.rollcall.web.internal.contest.Contests;
import dev.rollcall.web.internal.contest.Ranking;
import dev.rollcall.web.internal.contest.Trial;
import dev.rollcall.web.internal.game.Rooms;
import dev.rollcall.web.internal.http.LivePages;
import dev.rollcall.web.internal.http.Refusal;
import dev.rollcall.web.internal.http.Router;
import dev.rollcall.web.internal.http.ServerLimits;
import dev.rollcall.web.internal.http.Visit;
import dev.rollcall.web.internal.http.WorkQueue;
import dev.rollcall.web.internal.start.SeatsForm;
import dev.rollcall.web.internal.store.CodeStore.Version;
import dev.rollcall.web.internal.store.ContestStore.Contest;
import dev.rollcall.web.internal.store.ContestStore.Student;
import dev.rollcall.web.internal.store.GameStore.SeatedProgram;
import dev.rollcall.web.internal.store.Language;
import java.util.List;
import java.util.Optional;

/** What a student does in the editor. Every button stores the draft first, whatever else becomes of the request. */
public record EditorRoutes(
        Contests contests, EditorPage page, Trial trial, WorkQueue queue, Rooms rooms, LivePages live) {
    private static final String PATH = "/students/{secret}";

    /** The header in which the page's script learns that its text is stored, and as which revision. */
    private static final String REVISION = "Draft-Revision";

    /** The text in a student's editor. */
    private record Work(Student student, Language language, String source) {}

    public void addTo(Router router) {
        router.get(PATH, this::showPage);
        router.get(PATH + "/live", this::stream);
        router.post(PATH + "/draft", visit -> {
            keep(visit);
            visit.done();
        });
        router.postCostly(PATH + "/try", this::tryOut);
        router.postCostly(PATH + "/submit", this::submit);
        router.postCostly(PATH + "/play", visit -> practise(visit, true));
        router.postCostly(PATH + "/watch", visit -> practise(visit, false));
        router.postCostly(PATH + "/restore", this::restore);
    }

    private void showPage(Visit visit) {
        Student student = student(visit);
        contests.remember(visit, student);
        visit.show(page.of(visit, student, languageOf(visit)));
    }

    private Student student(Visit visit) {
        return contests.student(visit.part("secret"));
    }

    private Optional<Language> languageOf(Visit visit) {
        return visit.field("language").isEmpty() ? Optional.empty() : Optional.of(language(visit));
    }

    private Language language(Visit visit) {
        Language language = visit.choice("language", Language.class);
        if (!contests.languages().contains(language)) {
            throw Refusal.forbidden("This server takes only Java. Python needs a server on Linux, with bubblewrap.");
        }
        return language;
    }

    private Work keep(Visit visit) {
        Work work = new Work(
                student(visit), language(visit), visit.optionalField("source").orElseThrow(Visit::damagedForm));
        if (work.source().length() > ServerLimits.SOURCE_CHARACTERS) {
            throw Refusal.tooLarge("The code is too long to be stored. The limit is "
                    + Words.number(ServerLimits.SOURCE_CHARACTERS) + " characters.");
        }
        visit.setHeader(
                REVISION,
                String.valueOf(contests.code()
                        .keepDraft(work.student(), work.language(), work.source(), visit.number("revision"))));
        return work;
    }

    private void stream(Visit visit) {
        Student student = student(visit);
        Ranking ranking = contests.ranking(contests.contest(student.contest()));
        live.stream(visit, ranking.audience(), () -> page.parts(contests.student(student.secret())));
    }

    private void tryOut(Visit visit) {
        Work work = keep(visit);
        Contest contest = contests.contest(work.student().contest());
        Trial.Report report = queue.run(
                work.student().person(),
                () -> trial.run(contest, contests.ranking(contest).setup(), work.language(), work.source()));
        visit.show(TrialView.of(report, work.language()));
    }

    private void submit(Visit visit) {
        Work work = keep(visit);
        contests.submit(work.student(), work.language(), work.source());
        visit.show(TrialView.submitted(contests.code().submissionCount(work.student())));
    }

    /** Opens a game between the draft and its writer, or between the draft and the computer. */
    private void practise(Visit visit, boolean plays) {
        Work work = keep(visit);
        Setup setup =
                contests.ranking(contests.contest(work.student().contest())).setup();
        if (plays && setup.seats().size() == 1) {
            throw Refusal.mistake("This game has one seat, so you can only watch your player.");
        }
        int seat = plays ? 1 : 0;
        setup = setup.withSeats(setup.seats().stream()
                .map(computer -> computer.named("Computer"))
                .toList());
        setup = setup.withSeat(seat, setup.seats().get(seat).named("My player"));
        if (plays) {
            setup = setup.withSeat(0, SeatsForm.person("You", setup.catalogue()));
        }
        try {
            visit.goTo(rooms.openPractice(
                    setup,
                    List.of(new SeatedProgram(seat, work.student().id(), work.language(), work.source())),
                    new Rooms.Host(work.student().person(), 0)));
        } catch (Forfeit fault) {
            visit.show(TrialView.fault(fault, work.language()));
        }
    }

    /** Puts an earlier version into the editor. The draft that it replaces becomes a version itself. */
    private void restore(Visit visit) {
        Work work = keep(visit);
        long wanted = visit.number("version");
        Version version = contests.code().versions(work.student()).stream()
                .filter(each -> each.id() == wanted)
                .findFirst()
                .orElseThrow(Visit::damagedForm);
        contests.code().keepDraft(work.student(), version.language(), version.source(), -1);
        visit.goTo(ContestPaths.editor(work.student()) + "?language=" + Values.name(version.language()));
    }
}
