package dev.rollcall.classroom.shared;

import dev.rollcall.classroom.internal.sites.Account;
import dev.rollcall.classroom.internal.sites.FeedbackZip;
import dev.rollcall.classroom.internal.sites.ShownNames;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.AtomicFile;
import dev.rollcall.core.shared.UserPaths;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Csv;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The marks of one student or of a class, as a table and as files.
 *
 * @param authors who handed in each entry of a class, by the entry's name; empty if one player was marked alone
 */
public record MarkBook(List<Marks> students, Map<String, Submission.Author> authors) {
    public static final String TABLE = "marks.csv";
    public static final String FEEDBACK = "feedback";
    public static final String FEEDBACK_ZIP = "feedback.zip";

    /** One student, in the JSON of the spec command. */
    public record Student(
            String name,
            BigDecimal score,
            BigDecimal outOf,
            Optional<String> reason,
            Optional<String> student,
            Optional<String> id,
            Optional<Boolean> late,
            boolean needsALook,
            List<Line> scenarios) {}

    /**
     * The files that were written.
     *
     * @param feedback each student's file, by the name of the entry
     * @param notInZip the names of the entries whose feedback is not in the zip, if there is a zip
     * @param others the names of other files in the feedback folder, which are kept for the teacher
     */
    public record Written(Map<String, Path> feedback, Optional<Path> zip, List<String> notInZip, List<String> others) {}

    /** One scenario, in the JSON of the spec command. */
    public record Line(
            String name, Verdict.Outcome outcome, BigDecimal score, BigDecimal points, boolean hidden, String output) {}

    /** The marks of players who were marked alone. */
    public MarkBook(List<Marks> students) {
        this(students, Map.of());
    }

    /** The marks of a class. */
    public static MarkBook of(List<Marks> students, List<Submission> entries) {
        return new MarkBook(students, entries.stream().collect(Collectors.toMap(Submission::name, Submission::author)));
    }

    public Submission.Author author(Marks marks) {
        return authors.getOrDefault(marks.name(), Submission.Author.named(marks.name()));
    }

    /** Gives the name to show for each entry's name. */
    public UnaryOperator<String> shownNames() {
        return ShownNames.of(authors);
    }

    /** The name of the course site that the submissions were downloaded from, if they were. */
    public Optional<String> site() {
        return authors.values().stream()
                .flatMap(author -> author.account().stream())
                .map(account -> account.site().toString())
                .findAny();
    }

    /** A row of headings, then a row for each student with a column for each scenario. */
    public List<List<Object>> rows() {
        List<Object> headings = new ArrayList<>(List.of("name", "total", "out of"));
        students.get(0)
                .verdicts()
                .forEach(verdict -> headings.add(verdict.scenario().name()));
        headings.add("reason");
        if (!authors.isEmpty()) {
            headings.addAll(List.of("student", "id", "late", "needsALook"));
        }
        List<List<Object>> rows = new ArrayList<>(List.of(headings));
        for (Marks marks : students) {
            List<Object> row = new ArrayList<>(List.of(marks.name(), marks.score(), marks.outOf()));
            marks.verdicts().forEach(verdict -> row.add(verdict.score()));
            row.add(reason(marks));
            if (!authors.isEmpty()) {
                Submission.Author author = author(marks);
                row.addAll(List.of(author.name(), author.id(), author.late(), marks.needsALook()));
            }
            rows.add(row);
        }
        return rows;
    }

    /** The whole class, for JSON. */
    public List<Student> describe() {
        return students.stream()
                .map(marks -> describe(marks, Optional.of(author(marks))))
                .toList();
    }

    /** One player who was marked alone, for JSON. */
    public static Student describe(Marks marks) {
        return describe(marks, Optional.empty());
    }

    private static Student describe(Marks marks, Optional<Submission.Author> author) {
        return new Student(
                marks.name(),
                marks.score(),
                marks.outOf(),
                reason(marks),
                author.map(Submission.Author::name),
                author.flatMap(Submission.Author::id),
                author.map(Submission.Author::late),
                marks.needsALook(),
                marks.verdicts().stream().map(MarkBook::describe).toList());
    }

    private static Line describe(Verdict verdict) {
        RubricScenario scenario = verdict.scenario();
        return new Line(
                verdict.scenario().name(),
                verdict.outcome(),
                verdict.score(),
                scenario.points(),
                scenario.hidden(),
                verdict.account());
    }

    /** The first forfeit, in one line. */
    public static Optional<String> reason(Marks marks) {
        return marks.faults().stream().flatMap(String::lines).findFirst();
    }

    /** Makes the folders first, so that one which cannot be written is reported before the marking starts. */
    public static void prepare(Path folder) {
        AtomicFile.makeFolderFor(folder.resolve(FEEDBACK).resolve(TABLE));
        AtomicFile.requireReplaceable(folder.resolve(FEEDBACK).resolve(TABLE));
        AtomicFile.requireReplaceable(folder.resolve(TABLE));
        AtomicFile.requireReplaceable(folder.resolve(FEEDBACK_ZIP));
    }

    /** Writes the table, each student's feedback, and the zip of feedback for a course site that takes one. */
    public Written write(Path folder, ResultFiles files) {
        files.write(folder.resolve(TABLE), Csv.forFile(rows()));
        Map<String, Path> feedback = writeFeedback(folder.resolve(FEEDBACK), files);
        Map<String, String> forSite = new LinkedHashMap<>();
        List<String> notInZip = new ArrayList<>();
        for (Marks marks : students) {
            // Feedback has the mark in it, so a mark that is not final must not go out with the others.
            author(marks)
                    .account()
                    .flatMap(Account::feedbackName)
                    .filter(any -> !marks.needsALook())
                    .ifPresentOrElse(name -> forSite.put(name, feedback(marks)), () -> notInZip.add(marks.name()));
        }
        Optional<Path> zip = forSite.isEmpty()
                ? Optional.empty()
                : files.write(folder.resolve(FEEDBACK_ZIP), FeedbackZip.of(forSite));
        return new Written(
                feedback,
                zip,
                zip.isEmpty() ? List.of() : notInZip,
                others(folder.resolve(FEEDBACK), Set.copyOf(feedback.values())));
    }

    private String feedback(Marks marks) {
        return Feedback.forTheStudent(marks, author(marks).name());
    }

    private Map<String, Path> writeFeedback(Path folder, ResultFiles files) {
        Map<String, Path> written = new HashMap<>();
        Set<String> taken = new HashSet<>();
        // Names that are already safe go first, so that they keep their file name if another is changed to match.
        List<Marks> unchangedFirst = students.stream()
                .sorted(Comparator.comparing(
                        marks -> !UserPaths.safeName(marks.name()).equals(marks.name())))
                .toList();
        for (Marks marks : unchangedFirst) {
            String safe = UserPaths.safeName(marks.name());
            String free = safe;
            for (int number = 2; !taken.add(free.toLowerCase(Locale.ROOT)); number++) {
                free = safe + " (" + number + ")";
            }
            files.write(folder.resolve(free + ".txt"), feedback(marks))
                    .ifPresent(file -> written.put(marks.name(), file));
        }
        return written;
    }

    private static List<String> others(Path folder, Set<Path> written) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !written.contains(file))
                    .map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> !name.startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new RollcallException(folder + " cannot be read: " + Words.reason(e) + ".", e);
        }
    }
}
