package dev.rollcall.classroom.internal.marking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.classroom.internal.sites.Downloads;
import dev.rollcall.classroom.shared.Submissions;
import dev.rollcall.sandbox.shared.Forfeit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DoubtsTest {
    private static final String ADA = "leighada_11_501_";

    @TempDir
    Path folder;

    private Optional<String> doubt(String compilersWords, String... paths) throws IOException {
        try (Submissions submissions = new Submissions()) {
            submissions.addAll(Downloads.zip(folder.resolve("download.zip"), paths), List.of());
            return Doubts.about(
                    submissions.entries().get(0),
                    new Forfeit(Forfeit.Cause.COMPILE_ERROR, "Pig.java:1", compilersWords));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "symbol:   class PairOfDice",
                "symbol:   variable StdOut",
                "error: package javafx.scene does not exist\nimport javafx.scene.*;",
                "Pig.java is not UTF-8 text."
            })
    void anErrorThatTheStudentMayNeverHaveSeenIsADoubt(String error) throws IOException {
        assertThat(doubt(error, ADA + "Pig.java")).isPresent();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "';' expected",
                "symbol:   class Scanner",
                "symbol:   class Pig",
                "symbol:   variable GOAL",
                "symbol:   variable total",
                "error: package system does not exist\n    system.out.println();"
            })
    void anErrorThatEveryComputerGivesIsNoDoubt(String error) throws IOException {
        assertThat(doubt(error, ADA + "Pig.java")).isEmpty();
    }

    @Test
    void anArchiveThatCannotBeOpenedIsADoubt() throws IOException {
        assertThat(doubt("", ADA + "Pig.rar")).isPresent();
    }

    @Test
    void aFileThatOnlyAnEarlierAttemptHasIsADoubt() throws IOException {
        String first = "21-883 - Ada Leigh - Sep 20, 2024 935 PM/";
        String second = "21-883 - Ada Leigh - Sep 20, 2024 936 PM/";

        assertThat(doubt("", first + "Pig.java", second + "Die.java").orElseThrow())
                .startsWith("Only an earlier attempt has Pig.java,");
        assertThat(doubt(
                        "",
                        "Pig_ada_attempt_2024-09-20-22-35-07_Pig.java",
                        "Pig_ada_attempt_2024-09-20-22-36-07_Die.java"))
                .isPresent();
        assertThat(doubt("", first + "Pig.java", first + "notes.txt", second + "Pig.java"))
                .isEmpty();
    }
}
