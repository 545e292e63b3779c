package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PluginsTest {
    static final String ADA = "../examples/Ada.java";
    static final String HOG = "../examples/Hog.java";

    @TempDir
    Path home;

    private Run run(String input, String... arguments) {
        return Run.of(home, input, arguments);
    }

    private String write(String name, String text) throws IOException {
        Path file = home.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text).toString();
    }

    private static String[] suggested(String text, String after) {
        String command = text.lines()
                .filter(line -> line.contains(after))
                .findFirst()
                .orElseThrow()
                .replaceFirst(".*" + after + "rollcall ", "");
        return Pattern.compile("'([^']*)'|\\S+")
                .matcher(command)
                .results()
                .map(word -> word.group(1) == null ? word.group() : word.group(1))
                .toArray(String[]::new);
    }

    @Test
    void aGameAgainstOneFileIsResumedByThePrintedCommand() {
        Run left = run("h\n", "play", "pig", "-p", "human", "-p", ADA, "--seed", "3");
        assertThat(left.out()).contains("You and Ada", "--plugins " + ADA);

        Run without = run("", "play", "--resume");
        without.isRefusedWith("needs the player 'Ada'", "rollcall play --resume --plugins ");

        assertThat(run("", suggested(left.out(), "To resume it: ")).out()).contains("Resumed after");
        assertThat(run("", suggested(without.err(), "run: ")).out()).contains("Resumed after");
    }

    @Test
    void theHomesPluginsAreListedWithTheirFilesAndABrokenOneStopsNothing() throws IOException {
        String hog = write("plugins/Hog.java", Files.readString(Path.of(HOG)));
        write("plugins/broken.jar", "not a jar");

        Run list = run("", "list", "--plugins", ADA);

        assertThat(list.out()).containsSubsequence("Games", hog + ":", "Hog", "Players", ADA + ":", "Ada");
        assertThat(list.err()).containsOnlyOnce("broken.jar: This is not a jar");
        assertThat(list.status()).isZero();
    }

    @Test
    void aPathThatLeadsNowhereIsRefused() {
        run("", "list", "--plugins", "nowhere").isRefusedWith("nowhere cannot be read");
        run("", "play", "-p", "C:\\Users\\Ada.java").isRefusedWith("C:\\Users\\Ada.java");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "throw new IllegalStateException(\"oops\")|oops|Mend the plug-in's code",
                "return null|answered null|It must return one of the actions"
            })
    void aPlayerThatMisbehavesIsNamedOnceAndTheGameIsSaved(String body, String cause, String remedy)
            throws IOException {
        String bad = write(
                "Bad.java",
                "public class Bad implements dev.rollcall.core.Player<Object, Object> { public Object choose(Object view, java.util.List<Object> legal) { "
                        + body + "; } }");

        Run run = run("h\n", "play", "-p", bad, "--faces", "3,4,5,6");

        assertThat(run.err())
                .containsOnlyOnce("(" + bad + ")")
                .contains(cause, remedy)
                .doesNotContain("at dev.rollcall");
        assertThat(run.out()).contains("To resume it: rollcall play --load ", "--plugins " + bad);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aPlayerAtTheWrongGameIsToldWhoCanPlayIt() {
        run("", "play", HOG, "-p", ADA).isRefusedWith("Ada (" + ADA + ") cannot play Hog", "mcts");
    }

    @Test
    void hogIsSavedAndSearchedWithNoFurtherCode() {
        String save = home.resolve("hog.json").toString();

        assertThat(run("", "play", HOG, "-p", "mcts:20", "-p", "random", "--record", save)
                        .out())
                .containsPattern("wins");
        assertThat(run("", "play", "--load", save, "--plugins", HOG).out()).contains("already over");
    }

    @Test
    void everyExampleGameFileCanBeSimulated() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../examples"))) {
            assertThat(files.map(Path::toString).filter(file -> file.endsWith(".yaml")))
                    .hasSizeGreaterThan(2)
                    .allSatisfy(file -> assertThat(
                                    run("", "simulate", file, "--games", "20").status())
                            .as(file)
                            .isZero());
        }
    }
}
