package dev.rollcall.web.internal.store;

import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.web.internal.store.ContestStore.Student;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** What students have written: their drafts, and every version that they have submitted. */
public record CodeStore(Database database, Clock clock) {
    /** How many replaced drafts are kept for each student. */
    public static final int KEPT_DRAFTS = 20;

    /** The text in a student's editor. Its revision goes up with every change. */
    public record Draft(Language language, String source, long revision) {}

    /**
     * A submission, or a draft that was replaced.
     *
     * @param saved in milliseconds since 1970
     */
    public record Version(
            long id,
            long student,
            boolean isSubmitted,
            long saved,
            Language language,
            Optional<Forfeit.Cause> faultCause,
            Optional<String> faultWhat,
            Optional<String> faultDetails,
            String source) {
        /** Why it forfeited in the contest, if it did. */
        public Optional<Forfeit> fault() {
            return faultCause.map(cause -> new Forfeit(cause, faultWhat.orElse(""), faultDetails.orElse("")));
        }
    }

    /** The student's drafts, one for each language that they have used. The one that they changed last comes first. */
    public List<Draft> drafts(Student student) {
        return database.rows(
                Draft.class,
                "SELECT language, source, revision FROM drafts WHERE student = ? ORDER BY revision DESC",
                student.id());
    }

    /**
     * Keeps a draft, and gives its revision. If another tab has changed the draft since the revision that this text was
     * made from, that other text is kept among the versions.
     */
    public long keepDraft(Student student, Language language, String source, long madeFrom) {
        return database.together(() -> {
            List<Draft> drafts = drafts(student);
            Optional<Draft> present = drafts.stream()
                    .filter(draft -> draft.language() == language)
                    .findFirst();
            if (present.filter(draft -> draft.source().equals(source)).isPresent()) {
                return present.get().revision();
            }
            present.filter(draft -> draft.revision() != madeFrom).ifPresent(draft -> keepReplaced(student, draft));
            long revision = drafts.isEmpty() ? 1 : drafts.get(0).revision() + 1;
            database.change(
                    "INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)", student.id(), language, source, revision);
            return revision;
        });
    }

    private void keepReplaced(Student student, Draft draft) {
        if (database.number(
                        "SELECT count(*) FROM versions WHERE student = ? AND source = ?", student.id(), draft.source())
                == 0) {
            add(student, false, draft.language(), draft.source());
            database.change(
                    "DELETE FROM versions WHERE id IN (SELECT id FROM versions WHERE student = ? AND NOT is_submitted ORDER BY id DESC LIMIT -1 OFFSET ?)",
                    student.id(),
                    KEPT_DRAFTS);
        }
    }

    public void submit(Student student, Language language, String source) {
        add(student, true, language, source);
    }

    private void add(Student student, boolean isSubmitted, Language language, String source) {
        database.change(
                "INSERT INTO versions (student, is_submitted, saved, language, source) VALUES (?, ?, ?, ?, ?)",
                student.id(),
                isSubmitted,
                clock.millis(),
                language,
                source);
    }

    public long submissionCount(Student student) {
        return database.number("SELECT count(*) FROM versions WHERE student = ? AND is_submitted", student.id());
    }

    /** The newest comes first. */
    public List<Version> versions(Student student) {
        return database.rows(Version.class, "SELECT * FROM versions WHERE student = ? ORDER BY id DESC", student.id());
    }

    /** The same, but each source is empty. An open editor lists them every few seconds, and they can hold megabytes. */
    public List<Version> versionsWithoutSource(Student student) {
        return database.rows(
                Version.class,
                "SELECT id, student, is_submitted, saved, language, fault_cause, fault_what, fault_details, '' AS source FROM versions WHERE student = ? ORDER BY id DESC",
                student.id());
    }

    /** The submission that counts, if the student has made one. */
    public Optional<Version> latest(Student student) {
        return database.row(
                Version.class,
                "SELECT * FROM versions WHERE student = ? AND is_submitted ORDER BY id DESC LIMIT 1",
                student.id());
    }

    public void noteFault(Version version, Forfeit fault) {
        database.change(
                "UPDATE versions SET fault_cause = ?, fault_what = ?, fault_details = ? WHERE id = ?",
                fault.cause(),
                fault.what(),
                fault.details(),
                version.id());
    }
}
