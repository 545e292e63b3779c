package dev.rollcall.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Work as students hand it in: folders, zips, data files, spare files and slow players. */
class HandedInTest {
    private static final String SPRINTER = "../examples/class/Sprinter";
    private static final String HOLDS_AT_20 = Desk.pigPlayer("", "view.turnTotal() < 20");
    private static final String RUBRIC = """
Feature: F
Scenario: Holds at 20
Given the game "pig"
And the rule "goal" is 30
Then the player plays like "hold-at:20"
And the player wins at least 1% against "hold-at"
""";

    private Desk desk;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        desk = new Desk(folder);
        desk.write("r.feature", RUBRIC);
    }

    @Tag("slow")
    @Test
    void everyCommandTakesAFolder() {
        desk.run("check " + SPRINTER + " --set goal=10").says(0, "The player Bot (" + SPRINTER + ")");
        desk.run("solve pig -p " + SPRINTER).says(0, "50.20%");
        desk.run("simulate pig --games 10 -p " + SPRINTER + ":name=Ann").says(0, "Ann (Bot)");
        desk.run("tournament piglet -p hold-at -p " + SPRINTER).says(0, "Sprinter", "Submitted code ran in child JVMs");
    }

    @Test
    void aGameAgainstAFolderIsResumed() {
        desk.run("play pig --seed 1 --record @/game.json -p " + SPRINTER).says(0, "--plugins");
        desk.run("play --load @/game.json --plugins " + SPRINTER).says(0, "Resumed after");
    }

    @Test
    void aZipIsAPlayerToo() throws IOException {
        try (ZipOutputStream zip =
                new ZipOutputStream(Files.newOutputStream(desk.folder().resolve("ann.zip")))) {
            zip.putNextEntry(new ZipEntry("project/src/Bot.java"));
            zip.write(HOLDS_AT_20.getBytes(UTF_8));
        }
        desk.run("solve pig -p @/ann.zip -p hold-at").says(0, "52.02%");
        desk.run("check @/ann.zip --set goal=10").says(0, "The player Bot");
    }

    @Test
    void aSpareFileThatDoesNotCompileIsNamedAndCostsNothing() throws IOException {
        desk.write("class/ann/Bot.java", HOLDS_AT_20);
        desk.write("class/ann/Scratch.java", "class Scratch { int x = }");
        desk.write("class/bob/Bot.java", Desk.pigPlayer("", "view.turnTotal() < Sums.LIMIT"));
        desk.write("class/bob/Sums.java", "class Sums { static int LIMIT = }");
        desk.write("class/cy/Old.java", HOLDS_AT_20.replace("Bot", "Old"));
        desk.write("class/cy/Bot.java", Desk.pigPlayer("int x =", "true"));

        desk.run("spec @/r.feature --submissions @/class --out @/marks")
                .says(0, "ann 1/1", "bob 0/1", "cy 0/1", "Skipped ann/Scratch.java: it does not compile");

        assertThat(desk.folder().resolve("marks/feedback/ann.txt")).content().contains("Left out ann/Scratch.java");
        assertThat(desk.folder().resolve("marks/feedback/bob.txt")).content().contains("\nSums.java does not compile.");
        desk.run("simulate pig --games 1 -p @/class/ann").says(0, "Scratch.java is left out");
    }

    @Tag("slow")
    @Test
    void dataFilesComeAlongAndCannotBeChanged() throws IOException {
        desk.write(
                "class/file/Bot.java",
                Desk.pigPlayer(
                        "static int limit; static { try { limit = new java.util.Scanner(new java.io.File(\"data/hold.txt\")).nextInt(); java.nio.file.Files.writeString(java.nio.file.Path.of(\"data/hold.txt\"), \"2\"); } catch (java.io.IOException e) {} }",
                        "view.turnTotal() < limit"));
        Path data = desk.write("class/file/data/hold.txt", "20");
        desk.write(
                "class/resource/src/main/java/week3/Bot.java",
                "package week3;"
                        + Desk.pigPlayer(
                                "static int limit = new java.util.Scanner(Bot.class.getResourceAsStream(\"hold.txt\")).nextInt();",
                                "view.turnTotal() < limit"));
        desk.write("class/resource/src/main/resources/hold.txt", "20");
        desk.write("class/resource/huge.csv", "0".repeat(6 << 20));

        desk.run("spec @/r.feature --submissions @/class --out @/marks")
                .says(0, "file 1/1", "resource 1/1", "huge.csv: past the limit");

        assertThat(data).hasContent("20");
        desk.run("solve pig -p @/class/resource -p hold-at").says(0, "52.02%");
        desk.run("solve pig -p @/class/file").isRefusedWith("opens 'data/hold.txt' in the current folder");
    }

    @Test
    @Tag("slow")
    void aSlowPlayerIsSampledAndDoesNotForfeit() throws IOException {
        desk.write(
                "Slow.java",
                Desk.pigPlayer(
                        "static boolean rest() { java.util.concurrent.locks.LockSupport.parkNanos(40_000_000); return true; }",
                        "rest() && view.turnTotal() < 20"));
        desk.run("spec @/r.feature -p @/Slow.java --allowance 2")
                .says(0, "1 out of 1", "too slow to be asked about every position", "The player is slow");
        desk.run("tournament pig --set goal=30 -p @/Slow.java -p hold-at --allowance 2")
                .says(0, "2 entries. Seed", "fewer because an entry was slow");
    }

    @Test
    @Tag("slow")
    void aPlayerMayUseWhatItsGameLeavesPackagePrivate() throws IOException {
        desk.write(
                "Over.java",
                "public class Over implements dev.rollcall.core.Player<Hog.State, Integer> { public Integer choose(Hog.State state, java.util.List<Integer> legal) { return state.isOver() ? 1 : 5; } }");
        desk.run("simulate ../examples/Hog.java -p @/Over.java -p random --games 5")
                .says(0, "5 games");
        desk.run("tournament ../examples/Hog.java -p @/Over.java -p random --games 5")
                .says(0, "2 entries. Seed");
    }

    @Test
    void aFailedStaticInitialiserShowsItsOwnExceptionOnEveryThread() throws IOException {
        desk.write("Bot.java", Desk.pigPlayer("static int limit = 1 / java.util.List.of().size();", "true"));
        for (int run = 0; run < 5; run++) {
            assertThat(desk.run("simulate pig --threads 8 -p @/Bot.java")
                            .says(1, "/ by zero")
                            .err())
                    .doesNotContain("missing");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "implements PigPlayer | `` | write 'public class Bot implements PigPlayer'",
                "import dev.rollcall.pig.*; | `` | Add this line at the top of the file: import dev.rollcall.pig.*;",
                "implements PigPlayer { | { @Override | write 'public class Bot implements PigPlayer'",
                "return view | return\u00a0view | a no-break space (U+00A0)",
                "20 | \u201c20\u201d.length() | a curly quote (U+201C)",
                "import dev | {\\rtf1 import dev | rich text (RTF)"
            })
    void aBeginnersSlipIsNamed(String right, String wrong, String words) throws IOException {
        desk.write("Bot.java", HOLDS_AT_20.replace(right, wrong));
        desk.run("simulate pig -p @/Bot.java").isRefusedWith(words);
    }

    @Test
    void aFileIsCompiledAtTheLevelOfTheJdkInUse() throws IOException {
        // This class is in every JDK, but is hidden from code that is compiled for a named release.
        desk.write(
                "Bot.java",
                Desk.pigPlayer(
                        "Object type = sun.misc.Signal.class;",
                        Runtime.version().feature() >= 21 ? "java.util.List.of(true).getFirst()" : "true"));
        desk.run("simulate piglet --games 1 -p @/Bot.java").says(0, "1 game");
    }
}
