package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The largest work fits the heap that the manual promises, and what is past a limit is refused in a small one. */
class HeapIT {
    private static final String SMALL = "64m";

    @TempDir
    Path home;

    private String printed(String heap, String... words) throws Exception {
        Run run = Run.packaged(heap, home, words);
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    @Tag("slow")
    @Test
    void pigToFiveHundred() throws Exception {
        assertThat(printed("256m", "solve", "pig", "--set", "goal=500")).contains("solved exactly");
    }

    @Tag("slow")
    @Test
    void oneDiePigByTheGeneralSolver() throws Exception {
        assertThat(printed("1g", "solve", "src/test/resources/solving/OneDie.java"))
                .contains("0.530592725");
    }

    @Tag("slow")
    @Test
    void trainingThatFillsTheHeapStopsEarlyWithItsCurve() throws Exception {
        Run.packaged(SMALL, home, "train", "pig", "--set", "finish=equal-turns", "--games", "200000", "--seed", "1")
                .says(0, "stops early", "Stopped after", "95% interval");
    }

    @Tag("slow")
    @Test
    void theLongestBoxCarsIsSavedAndLoaded() throws Exception {
        String save = home.resolve("long.json").toString();
        String count = printed(SMALL, "play", "boxcars", "--set", "rolls=1000000", "--record", save)
                .lines()
                .filter(line -> line.startsWith("Double 6s"))
                .findFirst()
                .orElseThrow();
        assertThat(printed(SMALL, "play", "--load", save)).contains(count);
    }

    @Tag("slow")
    @Test
    void theLargestClassGetsEveryPairingWritten() throws Exception {
        Path results = home.resolve("results");
        List<String> words = new ArrayList<>(List.of("tournament", "piglet", "--out", results.toString()));
        for (int entry = 0; entry < 1_000; entry++) {
            words.add("-phold-at:threshold=" + (1 + entry % 5) + ",name=Entry" + entry);
        }
        assertThat(printed("256m", words.toArray(String[]::new))).contains("999,000 pairings", "report.html");
        try (Stream<String> lines = Files.lines(results.resolve("results.json"))) {
            assertThat(lines.filter(line -> line.contains("\"firstWinRate\"")).count())
                    .isEqualTo(999_000);
        }
    }

    @Test
    void aHugeFileIsRefusedUnread() throws Exception {
        Path file = home.resolve("huge.json");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(200 << 20);
        }
        Run.packaged(SMALL, home, "play", "--load", file.toString()).isRefusedWith("16 MB, the limit");
    }

    @Test
    void anOutlineOfTooManyRowsIsRefusedBeforeItIsExpanded() throws Exception {
        Path file = Files.writeString(
                home.resolve("long.feature"),
                "Feature: Long\nScenario Outline: Row\nGiven the game \"<game>\"\nExamples:\n|game|\n"
                        + "|pig|\n".repeat(100_000));
        Run.packaged(SMALL, home, "spec", file.toString()).isRefusedWith("20,000 lines");
    }

    @Test
    void anEntryThatUnpacksPastItsLimitForfeits() throws Exception {
        Path folder = Files.createDirectory(home.resolve("class"));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("Large.zip")))) {
            zip.putNextEntry(new ZipEntry("Large.java"));
            for (int megabyte = 0; megabyte < 70; megabyte++) {
                zip.write(new byte[1 << 20]);
            }
        }
        assertThat(printed(SMALL, "tournament", "piglet", folder.toString(), "-p", "hold-at:2", "-p", "hold-at:3"))
                .containsIgnoringWhitespaces("Large: nothing to run: it unpacks to more than 50 MB");
    }
}
