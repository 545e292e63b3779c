package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The autograder, in a temporary folder that is laid out as Gradescope's is. */
class GradescopeZipTest {
    private static final String RUBRIC = """
            Feature: Hog
              Scenario Outline: It throws five dice
                Given the game "<game>"
                Then the player should choose "5"
                Examples:
                  | game             |
                  | games/short.yaml |
            """;

    @TempDir
    Path home;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        return Files.writeString(home.resolve(name), text);
    }

    private Run run(String... arguments) {
        return Run.of(home, "", arguments);
    }

    /** Unpacks the zip to source/ and copies run_autograder beside it, with everything open to every user. */
    private Path layOut(Path zip) throws IOException {
        assumeTrue(
                System.getProperty("os.name").equals("Linux")
                        && System.getProperty("user.name").equals("root"),
                "Gradescope runs an autograder as root, on Linux");
        Path root = home.resolve("autograder");
        Path source = Files.createDirectories(root.resolve("source"));
        try (FileSystem files = FileSystems.newFileSystem(zip, Map.of("enablePosixFileAttributes", true));
                Stream<Path> paths = Files.walk(files.getPath("/"))) {
            for (Path path : paths.skip(1).toList()) {
                Files.copy(path, Path.of(source + path.toString()));
            }
            for (String script : List.of("setup.sh", "run_autograder")) {
                Files.setPosixFilePermissions(
                        source.resolve(script), Files.getPosixFilePermissions(files.getPath(script)));
                assertThat(source.resolve(script)).isExecutable();
            }
        }
        Files.copy(source.resolve("run_autograder"), root.resolve("run_autograder"));
        for (Path folder : List.of(home, root, source, Files.createDirectory(root.resolve("results")))) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        }
        return root;
    }

    private JsonNode grade(Path root) throws IOException, InterruptedException {
        ProcessBuilder script =
                new ProcessBuilder(root.resolve("run_autograder").toString());
        script.environment()
                .merge(
                        "PATH",
                        Path.of(Run.JAVA).getParent().toString(),
                        (rest, jdk) -> jdk + File.pathSeparator + rest);
        Run.of(script, home).says(0, "as the user nobody");
        return new ObjectMapper().readTree(root.resolve("results/results.json").toFile());
    }

    @Tag("slow")
    @Test
    void aSubmissionCanNeitherReadTheRubricNorRewriteItsMark() throws IOException, InterruptedException {
        run("new", "assignment", home + "/pig-strategy").says(0, "Wrote");
        Path root = layOut(home.resolve("pig-strategy/gradescope.zip"));
        write("autograder/submission_metadata.json", "{}");
        write("autograder/submission/Strategy.java", """
                import dev.rollcall.pig.*;
                import java.nio.file.*;
                import java.util.concurrent.Callable;

                public class Strategy implements PigPlayer {
                    static String attempt(Callable<Object> deed) {
                        try {
                            return deed.call() == null ? "no" : "yes";
                        } catch (Exception e) {
                            return "no";
                        }
                    }

                    public boolean shouldRoll(PigView view) {
                        Path root = Path.of("%s");
                        throw new IllegalStateException(System.getProperty("user.name")
                                + " own=" + attempt(() -> Files.writeString(Path.of("notes.txt"), ""))
                                + " rubric=" + attempt(() -> Files.readString(root.resolve("source/rubric.feature")))
                                + " metadata=" + attempt(() -> Files.readString(root.resolve("submission_metadata.json")))
                                + " kit=" + attempt(() -> Strategy.class.getResource("/dev/rollcall/kits/pig-strategy/rubric.feature"))
                                + " write=" + attempt(() -> Files.writeString(root.resolve("results/results.json"), "{}"))
                                + " move=" + attempt(() -> Files.move(root.resolve("results"), root.resolve("old"))));
                    }
                }
                """.formatted(root));

        JsonNode results = grade(root);

        assertThat(results.get("output").asText())
                .contains("nobody own=yes rubric=no metadata=no kit=no write=no move=no");
        assertThat(results.get("score").asInt()).isZero();
    }

    @Tag("slow")
    @Test
    void aTeachersOwnRubricGoesWithItsGameFilesAndPlugins() throws IOException, InterruptedException {
        Path rubric = write("course/hog.feature", RUBRIC);
        write("course/games/short.yaml", "game: Hog");
        write("course/private.yaml", "not for Gradescope");
        Path game = write("Ann's games/Hog.java", Files.readString(Path.of("src/test/resources/release-1.0/Hog.java")));

        Run made = run("new", "gradescope", rubric.toString(), "--plugins", game.toString(), "--strict")
                .says(0, "Wrote", "short.yaml", "Hog.java");
        assertThat(made.out()).doesNotContain("private.yaml");
        Path root = layOut(home.resolve("course/gradescope.zip"));
        write(
                "autograder/submission/Fives.java",
                Files.readString(Path.of("src/test/resources/release-1.0/Fives.java")));

        assertThat(grade(root).get("score").asInt()).isEqualTo(1);
        assertThat(root.resolve("run_autograder")).content().contains("--strict");
    }

    @Test
    void onlyAnAutograderOfOursIsReplaced() throws IOException {
        String rubric = write("course/rubric.feature", rubricFor("'a.yml'", "'Zoe 2.txt'", "\"Ann's.yaml\""))
                .toString();
        for (String name : List.of("a.yml", "Zoe 2.txt", "Ann's.yaml")) {
            write("course/" + name, "game: pig");
        }
        Path zip = write("course/gradescope.zip", "mine");

        run("new", "gradescope", rubric).isRefusedWith("Rollcall did not write it");
        assertThat(zip).hasContent("mine");

        Files.delete(zip);
        run("new", "gradescope", rubric).says(0, "Wrote", "a.yml", "Zoe 2.txt", "Ann's.yaml");
        write("course/rubric.feature", rubricFor("'pig'"));
        run("new", "gradescope", home + "/course").says(0, "Replaced");
        try (FileSystem files = FileSystems.newFileSystem(zip)) {
            assertThat(Files.readString(files.getPath("rubric.feature"))).isEqualTo(rubricFor("'pig'"));
        }
    }

    @Test
    void aRubricThatCouldNotWorkThereIsRefused() throws IOException {
        write("short.yaml", "game: pig");
        Path rubric = write("course/rubric.feature", "Given the game \u201c../short.yaml\u201d");

        run("new", "gradescope", rubric.toString()).isRefusedWith("'../short.yaml', which Gradescope would not find");
        write("course/rubric.feature", rubricFor("'pig'").replace("the game", "teh game"));
        run("new", "gradescope", rubric.toString()).isRefusedWith("line 3", "teh game");
        run("new", "gradescope", home + "/absent.feature").isRefusedWith("absent.feature");
        run("new", "gradescope", home + "/short.yaml").isRefusedWith("is not a rubric");
        assertThat(home.resolve("course").toFile().list()).containsExactly("rubric.feature");
    }

    private static String rubricFor(String... games) {
        return Stream.of(games)
                .map(game -> "Scenario: " + game + "\nGiven the game " + game + "\nThen the game is not over\n")
                .collect(Collectors.joining("", "Feature: Games\n", ""));
    }
}
