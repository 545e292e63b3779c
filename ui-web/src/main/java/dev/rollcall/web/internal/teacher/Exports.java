package dev.rollcall.web.internal.teacher;

import dev.rollcall.classroom.shared.MarkBook;
import dev.rollcall.classroom.shared.ResultFiles;
import dev.rollcall.classroom.shared.ResultsFolder;
import dev.rollcall.classroom.shared.Rubric;
import dev.rollcall.classroom.shared.Submission;
import dev.rollcall.classroom.shared.SubmissionRunner;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.ScratchFolder;
import dev.rollcall.core.shared.UserPaths;
import dev.rollcall.core.shared.Words;
import dev.rollcall.web.internal.contest.Contests;
import dev.rollcall.web.internal.contest.Rubrics;
import dev.rollcall.web.internal.contest.Standings;
import dev.rollcall.web.internal.http.Refusal;
import dev.rollcall.web.internal.http.Visit;
import dev.rollcall.web.internal.http.WorkQueue;
import dev.rollcall.web.internal.store.CodeStore.Version;
import dev.rollcall.web.internal.store.ContestStore.Contest;
import dev.rollcall.web.internal.store.ContestStore.Student;
import dev.rollcall.web.internal.store.SourceFiles;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Zips of a contest's files, as the commands {@code tournament} and {@code spec} read and write them. */
public record Exports(Contests contests, SubmissionRunner runner, Rubrics rubrics, WorkQueue queue) {
    static final String SUBMISSIONS = "submissions";
    static final String VERSIONS = "versions";
    static final String STANDINGS = "standings";
    static final String MARKS = "marks";

    void send(Visit visit, Contest contest, String kind) {
        List<Student> students = contests.store().students(contest.id()).stream()
                .filter(student -> contests.code().submissionCount(student) > 0)
                .toList();
        if (students.isEmpty()) {
            throw nothingSubmitted();
        }
        try (ScratchFolder scratch = new ScratchFolder()) {
            Path files = Files.createDirectory(scratch.folder().resolve("files"));
            switch (kind) {
                case SUBMISSIONS -> writeCode(students, files, false);
                case VERSIONS -> writeCode(students, files, true);
                case STANDINGS -> writeStandings(contest, files);
                case MARKS -> writeMarks(contest, students, files);
                default -> throw Refusal.notFound("There is no such export.");
            }
            visit.download(contest.code() + "-" + kind, ".zip", out -> zip(files, out));
        } catch (IOException e) {
            throw new RollcallException("The export cannot be written: " + Words.reason(e) + ".", e);
        }
    }

    private static Refusal nothingSubmitted() {
        return Refusal.notNow("Nobody has submitted a player yet, so there is nothing to export.");
    }

    /** Each student gets a folder. With every version, that has a numbered folder for each. */
    private void writeCode(List<Student> students, Path files, boolean everyVersion) throws IOException {
        Set<String> taken = new HashSet<>();
        for (Student student : students) {
            String name = UserPaths.safeName(student.name());
            Path folder =
                    files.resolve(taken.add(name.toLowerCase(Locale.ROOT)) ? name : name + " (" + student.id() + ")");
            List<Version> versions = contests.code().versions(student).stream()
                    .filter(Version::isSubmitted)
                    .toList();
            for (int age = 0; age < (everyVersion ? versions.size() : 1); age++) {
                Path place = Files.createDirectories(
                        everyVersion ? folder.resolve(String.valueOf(versions.size() - age)) : folder);
                Path file = Files.writeString(
                        place.resolve(versions.get(age).language().fileName()),
                        versions.get(age).source());
                Files.setLastModifiedTime(
                        file, FileTime.fromMillis(versions.get(age).saved()));
            }
        }
    }

    private void writeStandings(Contest contest, Path files) {
        Standings standings = contests.ranking(contest).rankNow().orElseThrow(Exports::nothingSubmitted);
        ResultFiles writing = new ResultFiles();
        new ResultsFolder(files, contest.hidesNames()).write(standings.results(), List.of(), writing);
        writing.requireNoFailure();
    }

    private void writeMarks(Contest contest, List<Student> students, Path files) {
        Rubric rubric = rubrics.read(contest.rubric());
        try (SourceFiles sources = new SourceFiles()) {
            List<Submission> submissions = students.stream()
                    .flatMap(student -> contests
                            .code()
                            .latest(student)
                            .map(version -> sources.add(student.name(), version.language(), version.source()))
                            .stream())
                    .toList();
            MarkBook book = queue.run(
                    "the teacher",
                    () -> runner.markAll(
                            rubric, submissions, contests.ranking(contest).marksFolder()));
            ResultFiles writing = new ResultFiles();
            MarkBook.prepare(files);
            book.write(files, writing);
            writing.requireNoFailure();
        }
    }

    private static void zip(Path folder, OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out);
                Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).sorted().toList()) {
                zip.putNextEntry(new ZipEntry(folder.relativize(file).toString().replace(File.separatorChar, '/'))
                        .setLastModifiedTime(Files.getLastModifiedTime(file)));
                Files.copy(file, zip);
            }
        }
    }
}
