package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
    @TempDir
    Path home;

    private String dice(String name, String body) throws IOException {
        return Files.writeString(
                        home.resolve(name + ".java"),
                        "public class " + name + " implements dev.rollcall.core.Dice { " + body + " }")
                .toString();
    }

    @Tag("slow")
    @Test
    void aFolderIsCheckedInChildrenWhateverItsPluginsDo() throws IOException {
        dice("Broken", "nonsense");
        dice("Exits", "public int roll(int sides) { System.exit(0); return 1; }");
        dice(
                "Fair",
                "static { System.setProperty(\"checked.code.ran\", \"here\"); System.out.println(\"hello\"); } java.util.Random random = new java.util.Random(1); public int roll(int sides) { return random.nextInt(sides) + 1; }");

        Run run = Run.of(home, "", "check", home.toString());

        assertThat(run.out())
                .containsSubsequence(
                        "The dice Exits",
                        "FAIL",
                        "System.exit",
                        "The dice Fair",
                        "ok    double sixes",
                        "What was left out",
                        "Broken.java:1: error",
                        "To repeat this run: rollcall check " + home + " --seed ");
        assertThat(run.err()).contains("hello");
        assertThat(run.status()).isEqualTo(1);
        assertThat(System.getProperty("checked.code.ran")).isNull();
    }

    @Test
    void aFileThatNeedsItsNeighbourIsToldSoOnce() throws IOException {
        dice("Other", "");
        Run run = Run.of(home, "", "check", dice("Needy", "Other other; public int roll(int sides) { return 1; }"));

        run.isRefusedWith("Needy.java:1: error: cannot find symbol");
        assertThat(run.err()).containsOnlyOnce("Each file is compiled alone");
    }

    @Test
    void aBuiltInIsNamedByItsIdWithSettings() {
        Run run = Run.of(home, "", "check", "loaded:1,1,1,1,1,1", "--seed", "4", "--format", "json");

        assertThat(run.out()).startsWith("{").contains("\"passed\": true", "\"seed\": 4", "\"outcome\": \"passed\"");
        assertThat(run.status()).isZero();
    }

    @Test
    void whatCannotBeCheckedIsRefused() throws IOException {
        Run.of(home, "", "check", "Nobody.java").isRefusedWith("Nobody.java cannot be read");
        Run.of(home, "", "check", "hold-it").isRefusedWith("Did you mean 'hold-at'?");
        Run.of(home, "", "check", home.toString()).isRefusedWith("no .java file, no .py file and no jar");
        Run.of(
                        home,
                        "",
                        "check",
                        Files.writeString(home.resolve("a.yaml"), "game: pig\nplayers: [nobody, random]")
                                .toString())
                .isRefusedWith("a.yaml", "no player 'nobody'");
    }
}
