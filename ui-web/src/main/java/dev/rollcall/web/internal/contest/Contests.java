package dev.rollcall.web.internal.contest;

import dev.rollcall.classroom.shared.SubmissionRunner;
import dev.rollcall.core.shared.ScratchFolder;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.web.internal.http.Refusal;
import dev.rollcall.web.internal.http.ServerLimits;
import dev.rollcall.web.internal.http.Visit;
import dev.rollcall.web.internal.start.GameShelf;
import dev.rollcall.web.internal.store.CodeStore;
import dev.rollcall.web.internal.store.ContestStore;
import dev.rollcall.web.internal.store.ContestStore.Contest;
import dev.rollcall.web.internal.store.ContestStore.Student;
import dev.rollcall.web.internal.store.Language;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;

/** The contests, with the rules for joining one and for submitting to it. */
public final class Contests {
    /** What every contest uses. One thread, {@code ranker}, ranks them all in turn. */
    public record Services(
            ContestStore contests,
            CodeStore code,
            GameShelf shelf,
            SubmissionRunner runner,
            ExecutorService ranker,
            Consumer<String> warn) {}

    private static final String STUDENT_COOKIE = "rollcall-student-";

    private final Services services;
    private final ContestStore store;
    private final Path workFolder;
    private final Map<String, Ranking> rankings = new ConcurrentHashMap<>();

    public Contests(Services services, Path workFolder) {
        this.services = services;
        this.store = services.contests();
        this.workFolder = workFolder;
    }

    public ContestStore store() {
        return store;
    }

    public CodeStore code() {
        return services.code();
    }

    public Contest contest(String id) {
        return store.find(id)
                .orElseThrow(() -> Refusal.notFound("There is no such contest. It may have been deleted."));
    }

    public Student student(String secret) {
        return store.student(secret)
                .orElseThrow(
                        () -> Refusal.notFound(
                                "This link does not work any more, or is not whole. Your teacher can give you your link again."));
    }

    /** A class may share computers, so a browser remembers its student only until it is closed. */
    public void remember(Visit visit, Student student) {
        visit.setCookieUntilClosed(STUDENT_COOKIE + student.contest(), student.secret());
    }

    /** The students that this browser remembers. There is at most one for each contest. */
    public List<Student> remembered(Visit visit) {
        return visit.cookies(STUDENT_COOKIE).stream()
                .flatMap(secret -> store.student(secret).stream())
                .toList();
    }

    public Optional<Student> remembered(Visit visit, Contest contest) {
        return remembered(visit).stream()
                .filter(student -> student.contest().equals(contest.id()))
                .findFirst();
    }

    public boolean isOpen(Contest contest) {
        return contest.isOpenAt(code().clock().instant());
    }

    /** The first call for a contest starts to rank the entries that it has already. */
    public Ranking ranking(Contest contest) {
        return rankings.computeIfAbsent(contest.id(), id -> {
            Ranking ranking = new Ranking(contest, workFolder.resolve(contest.code()), services);
            ranking.changed();
            return ranking;
        });
    }

    /** Java always, and Python only where it would run inside bubblewrap. */
    public List<Language> languages() {
        return services.runner().isolation().refusesPython() ? List.of(Language.JAVA) : List.of(Language.values());
    }

    public Contest open(String title, String rubric, Instant closes, Setup setup) {
        if (store.all().size() >= ServerLimits.CONTESTS) {
            throw Refusal.serverHas(ServerLimits.CONTESTS, "contests", "Delete one.");
        }
        return store.add(title, rubric, closes, GameShelf.firstSave(setup));
    }

    public Student join(Contest contest, String name) {
        requireOpen(contest);
        Student student = store.database().together(() -> {
            List<Student> others = store.students(contest.id());
            if (others.size() >= ServerLimits.STUDENTS) {
                throw Refusal.tooMany("This contest has " + ServerLimits.STUDENTS + " students, which is the limit.");
            }
            requireFree(
                    name,
                    others,
                    "Somebody has joined with that name. If it was you, ask your teacher for your link. If not, add a letter of your last name.");
            return store.addStudent(contest.id(), name);
        });
        ranking(contest).audience().update();
        return student;
    }

    private static void requireFree(String name, List<Student> others, String refusal) {
        if (others.stream().anyMatch(other -> Visit.isSameName(other.name(), name))) {
            throw Refusal.mistake(refusal);
        }
    }

    private void requireOpen(Contest contest) {
        if (!isOpen(contest)) {
            throw Refusal.notNow("This contest has closed.");
        }
    }

    /** Once this returns, the submission is stored. It is ranked afterwards. */
    public void submit(Student student, Language language, String source) {
        Contest contest = contest(student.contest());
        requireOpen(contest);
        store.database().together(() -> {
            if (code().submissionCount(student) >= ServerLimits.SUBMISSIONS_EACH) {
                throw Refusal.tooMany(
                        "You have submitted " + ServerLimits.SUBMISSIONS_EACH + " times, which is the limit.");
            }
            code().submit(student, language, source);
        });
        ranking(contest).changed();
    }

    public void rename(Student student, String name) {
        store.database().together(() -> {
            requireFree(
                    name,
                    store.students(student.contest()).stream()
                            .filter(other -> other.id() != student.id())
                            .toList(),
                    "Another student has that name.");
            store.rename(student, name);
        });
        ranking(contest(student.contest())).changed();
    }

    public void remove(Student student) {
        store.remove(student);
        Ranking ranking = ranking(contest(student.contest()));
        // The next ranking clears the student's pairings. Their kept marks would stay until the next export.
        ScratchFolder.delete(ranking.marksFolder());
        ranking.changed();
    }

    public void delete(Contest contest) {
        store.delete(contest.id());
        Optional.ofNullable(rankings.remove(contest.id())).ifPresent(Ranking::delete);
        ScratchFolder.delete(workFolder.resolve(contest.code()));
    }
}
