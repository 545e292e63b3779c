package dev.rollcall.classroom.internal.sites;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.FileListing.ListedFile;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Reads downloads whose file names are made up from a seed. */
class DownloadFuzzTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 300);
    private static final List<String> PEOPLE = List.of(
            "Ada Leigh",
            "Jo Smith",
            "J\u00f6rg M\u00fcller",
            "Dana O'Neil",
            "Flo-Ek de la Cruz",
            "Bo Late",
            "Anon Ng",
            "\u738b \u82b3",
            "Henry Ford 2nd",
            "Al Ray Jr.",
            "Attempt Link");
    private static final List<String> FILES = List.of(
            "Pig.java",
            "My Pig (1).java",
            "lab_3_17_pig.java",
            "2_3_Pig.java",
            "a - b.java",
            "W\u00fcrfel.java",
            "Pig_LATE_1_2_x.java",
            "12_text.html",
            "pig_attempt_2.py",
            "\ud83c\udfb2.txt",
            "Pig - Sep 21, 2024 101 PM.zip");
    private static final List<String> PIECES = List.of(
            "",
            "_",
            "__",
            " - ",
            "-",
            ".",
            "..",
            "/",
            "\\",
            "0",
            "0000",
            "99",
            "99999999999999999999",
            "LATE_",
            "anon_",
            "\u0663",
            "\ud83c\udfb2",
            "\u0130",
            "\n",
            "$1",
            "(",
            ".zip",
            ".txt",
            "_attempt_",
            "_assignsubmission_");

    private final Random random = new Random(1);

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** The path that the site gives to a student's file. */
    private static String path(Site site, String person, int id, int upload, String file, boolean variant) {
        return switch (site) {
            case CANVAS ->
                person.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d-]", "") + (variant ? "_LATE_" : "_") + id + "_"
                        + upload + "_" + file;
            case MOODLE -> person + "_" + id + "_assignsubmission_file" + (variant ? "_" : "/") + file;
            case BLACKBOARD -> (variant ? "Lab_3_" : "Pig game_") + id + "_attempt_2024-09-20-22-35-07_" + file;
            case BRIGHTSPACE -> id + "-883 - " + person + " - Sep 20, 2024 935 PM" + (variant ? " - " : "/") + file;
        };
    }

    /** Makes the paths of a class, and adds to {@code expected} each student's id with each of their files. */
    private List<String> download(Site site, List<String> expected) {
        List<String> paths = new ArrayList<>();
        boolean variant = random.nextBoolean();
        for (int left = 1 + random.nextInt(4); left > 0; left--) {
            String person = any(PEOPLE);
            int id = 4100 + left;
            for (String file :
                    Stream.generate(() -> any(FILES)).limit(3).distinct().toList()) {
                paths.add(path(site, person, id, 50_000 + paths.size(), file, variant));
                expected.add(site + " " + id + " " + file);
            }
        }
        return paths;
    }

    private static Optional<Download> read(List<String> paths) {
        List<ListedFile> files = paths.stream()
                .map(path -> new ListedFile(List.of(path.split("/", -1)), InputStream::nullInputStream))
                .toList();
        return Download.among(TopItem.of(files), any -> true);
    }

    @ParameterizedTest
    @EnumSource
    void eachFileGoesToItsOwnStudentUnderItsOwnName(Site site) {
        for (int round = 0; round < ROUNDS; round++) {
            List<String> expected = new ArrayList<>();
            List<String> paths = download(site, expected);
            List<String> found = new ArrayList<>();
            for (StudentFiles student : read(paths).map(Download::students).orElse(List.of())) {
                Account account = student.author().account().orElseThrow();
                student.files().forEach(file -> found.add(account.site() + " " + account.id() + " " + file.name()));
            }

            assertThat(found).as("%s", paths).containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDamagedNameLosesNoFileAndCausesNoCrash(Site site) {
        for (int round = 0; round < ROUNDS; round++) {
            List<String> paths = download(site, new ArrayList<>()).stream()
                    .map(this::perhapsDamaged)
                    .toList();
            try {
                read(paths).ifPresent(download -> download.students().forEach(student -> requireSound(student, paths)));
            } catch (RollcallException refusal) {
                assertThat(refusal).hasMessageContaining("not clear which is the latest");
            }
        }
    }

    private String perhapsDamaged(String path) {
        int from = random.nextInt(path.length());
        int to = Math.min(path.length(), from + random.nextInt(5));
        return random.nextBoolean() ? path : path.substring(0, from) + any(PIECES) + path.substring(to);
    }

    private static void requireSound(StudentFiles student, List<String> paths) {
        int files =
                student.items().stream().mapToInt(item -> item.files().size()).sum();
        Account account = student.author().account().orElseThrow();
        long skipped = student.items().stream()
                .filter(item -> student.skipped().stream()
                                .anyMatch(file -> file.path().equals(item.name()))
                        || (account.site() == Site.BLACKBOARD && item.name().matches(".*-\\d\\d\\.txt")))
                .mapToInt(item -> item.files().size())
                .sum();

        assertThat(student.files().size() + skipped).as("%s", paths).isGreaterThanOrEqualTo(files);
        assertThat(student.origin(any -> true)).as("%s", paths).isNotEmpty();
        assertThat(account.feedbackName().orElse("").split("/")).as("%s", paths).doesNotContain("..");
    }
}
