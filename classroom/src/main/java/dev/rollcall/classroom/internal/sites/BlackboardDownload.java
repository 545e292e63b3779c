package dev.rollcall.classroom.internal.sites;

import dev.rollcall.core.shared.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads Blackboard's names, such as {@code Lab_alovelace_attempt_2024-09-20-22-35-07_Die.java}. Each attempt also has
 * a receipt, whose name ends in {@code .txt} directly after the time.
 */
final class BlackboardDownload {
    private static final Pattern NAME = Pattern.compile(
            "(?<label>.+?_.+?)_(?<word>\\p{L}+)_(?<time>\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])-([01]\\d|2[0-3])(-[0-5]\\d){2})(?:_(?<file>.+)|\\.txt)");
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd-HH-mm-ss", Locale.ROOT);

    /** The first line of a receipt, such as {@code Name: Ada Lovelace (alovelace)}. */
    private static final Pattern PERSON =
            Pattern.compile("[^:：]+[:：]\\s*(?<name>\\S.*?)\\s*\\((?<username>[^()]+)\\)\\s*");

    private static final int LONGEST_FIRST_LINE = 500;

    /**
     * @param label the assignment's title, an underscore and the username
     * @param word "attempt", in the teacher's language
     */
    private record Upload(TopItem item, String label, String word, LocalDateTime time, String file) {
        Upload(TopItem item, Matcher parts) {
            this(
                    item,
                    parts.group("label"),
                    parts.group("word"),
                    LocalDateTime.parse(parts.group("time"), TIME),
                    Objects.requireNonNullElse(parts.group("file"), ""));
        }

        boolean isReceipt() {
            return file.isEmpty();
        }
    }

    private BlackboardDownload() {}

    static List<StudentFiles> read(List<TopItem> items) {
        List<List<Upload>> students = Download.byStudent(items, NAME, Upload::new, Upload::label);
        if (students.stream()
                .flatMap(List::stream)
                .noneMatch(upload -> upload.word().equals("attempt") || upload.isReceipt())) {
            return List.of();
        }
        List<String> labels =
                students.stream().map(uploads -> uploads.get(0).label()).toList();
        // A title and a username may both hold underscores. The title is at most what all the labels begin with.
        int titleEnd = underscores(labels.get(0))
                .filter(end -> labels.stream().allMatch(label -> label.regionMatches(0, labels.get(0), 0, end + 1)))
                .max()
                .orElse(-1);
        return students.stream().map(uploads -> student(uploads, titleEnd)).toList();
    }

    private static IntStream underscores(String label) {
        return IntStream.range(1, label.length() - 1).filter(index -> label.charAt(index) == '_');
    }

    /** {@code titleEnd} is -1 if the download holds several assignments. */
    private static StudentFiles student(List<Upload> uploads, int titleEnd) {
        String label = uploads.get(0).label();
        LocalDateTime latest = uploads.stream()
                .map(Upload::time)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        Optional<Matcher> person = uploads.stream()
                .filter(Upload::isReceipt)
                .map(receipt -> PERSON.matcher(firstLine(receipt.item())))
                .filter(line -> line.matches() && label.endsWith("_" + line.group("username")))
                .findFirst();
        List<String> usernames = person.map(line -> List.of(line.group("username")))
                .orElseGet(() -> underscores(label)
                        .filter(index -> titleEnd < 0 || index <= titleEnd)
                        .mapToObj(index -> label.substring(index + 1))
                        .toList());
        String id = usernames.isEmpty() ? label : usernames.get(usernames.size() - 1);
        Optional<String> title =
                Optional.of(label.substring(0, label.length() - id.length())).filter(any -> titleEnd >= 0);
        StudentFiles student = new StudentFiles(
                person.map(line -> line.group("name")).orElse(id),
                false,
                new Account(Site.BLACKBOARD, id, label, usernames, title, Optional.of(latest), Optional.empty()),
                uploads.stream().map(Upload::item).toList());
        for (Upload upload : uploads) {
            if (upload.isReceipt()) {
                student.noteInsteadOfFiles("a text entry or a comment");
            } else if (upload.time().equals(latest)) {
                student.use(upload.item(), upload.file());
            } else {
                student.skipEarlierAttempt(upload.item(), upload.file());
            }
        }
        return student;
    }

    /** Empty if the receipt cannot be read, because the username can stand in for the name. */
    private static String firstLine(TopItem receipt) {
        try (InputStream in = receipt.files().get(0).contents().open()) {
            String start = new String(in.readNBytes(LONGEST_FIRST_LINE), StandardCharsets.UTF_8);
            return Words.printable(start.lines().findFirst().orElse(""));
        } catch (IOException e) {
            return "";
        }
    }
}
