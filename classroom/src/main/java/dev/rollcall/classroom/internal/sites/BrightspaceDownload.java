package dev.rollcall.classroom.internal.sites;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Words;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads Brightspace's names: a folder for each attempt, such as {@code 2071-883 - Ada Lovelace - Sep 20, 2024 1035 PM},
 * or files that begin so.
 */
final class BrightspaceDownload {
    private static final Pattern NAME = Pattern.compile(
            "(?<numbers>(?<id>\\d+)-\\d+) - (?<label>.+?) - (?<time>(?:(?! - ).){0,25}\\d{4}(?:(?! - ).){1,20}\\d[:_.]?\\d\\d(?:(?! - ).){0,6}?)(?: - (?<file>.+)|\\.zip|\\.html)?");

    /** A word with a digit, an underscore or a dot inside, or a word in small letters before a capitalised name. */
    private static final Pattern USERNAME = Pattern.compile(
            "(?!(?:van|von|de[lnr]?|della|d[aiou]s?|l[ae]|[ae]l|bin|te[nr]) )(?<username>\\S*[\\d_@]\\S*|\\p{Ll}+[.-]\\p{Ll}\\S*|\\p{Ll}+(?= \\p{Lu})) (?<name>.+)");

    /** @param numbers the student's number and the assignment's */
    private record Upload(TopItem item, String numbers, String id, String label, String time, String file) {
        Upload(TopItem item, Matcher parts) {
            this(
                    item,
                    parts.group("numbers"),
                    parts.group("id"),
                    parts.group("label"),
                    parts.group("time"),
                    Objects.requireNonNullElse(parts.group("file"), ""));
        }
    }

    private BrightspaceDownload() {}

    static List<StudentFiles> read(List<TopItem> items) {
        return Download.byStudent(items, NAME, Upload::new, upload -> upload.numbers() + " " + upload.label()).stream()
                .map(BrightspaceDownload::student)
                .toList();
    }

    private static StudentFiles student(List<Upload> uploads) {
        Upload latest = uploads.stream()
                .max((one, other) ->
                        one.time().equals(other.time()) ? 0 : time(one).compareTo(time(other)))
                .orElseThrow();
        Matcher person = USERNAME.matcher(latest.label());
        boolean hasUsername = person.matches();
        // Brightspace knows a feedback file by the start of the name that it gave to the attempt.
        String feedback = String.join(" - ", latest.numbers(), latest.label(), latest.time())
                + (latest.file().isEmpty() ? "/" : " - ") + "feedback.txt";
        StudentFiles student = new StudentFiles(
                hasUsername ? person.group("name") : latest.label(),
                false,
                new Account(
                        Site.BRIGHTSPACE,
                        latest.id(),
                        latest.label(),
                        hasUsername ? List.of(person.group("username")) : List.of(),
                        Optional.empty(),
                        WrittenTime.parse(latest.time()),
                        Optional.of(feedback)),
                uploads.stream().map(Upload::item).toList());
        for (Upload upload : uploads) {
            String ownName = upload.file().isEmpty() ? upload.item().name() : upload.file();
            if (upload.time().equals(latest.time())) {
                student.use(upload.item(), ownName);
            } else {
                student.skipEarlierAttempt(upload.item(), ownName);
            }
        }
        return student;
    }

    private static LocalDateTime time(Upload upload) {
        return WrittenTime.parse(upload.time())
                .orElseThrow(
                        () -> new RollcallException(
                                upload.label() + " has several attempts, and the date "
                                        + Words.quote(upload.time())
                                        + " cannot be read, so it is not clear which is the latest. Unpack the download and delete the earlier attempts, or set Brightspace to English and download it again."));
    }
}
