package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class KitsTest extends CommandsInAFolder {
    private static final Path SOURCES = Path.of("../features/src/main/resources/dev/rollcall/kits");
    private static final String QUICK_KIT = "kuhn-poker";

    static List<String> kits() throws IOException {
        try (Stream<Path> folders = Files.list(SOURCES)) {
            return folders.map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    static Stream<String> slowKits() throws IOException {
        return kits().stream().filter(kit -> !kit.equals(QUICK_KIT));
    }

    @Test
    void aKitCanBeWrittenAndMarked() throws IOException {
        theSolutionGetsFullMarksAndTheStarterDoesNot(QUICK_KIT);
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("slowKits")
    void theSolutionGetsFullMarksAndTheStarterDoesNot(String kit) throws IOException {
        Path folder = home.resolve(kit);
        run("new", "assignment", folder.toString()).says(0, "--submissions download.zip --gradebook export.csv");

        assertThat(folder.toFile().list())
                .contains("handout.md", "rubric.feature", "starter", "solution", "gradescope.zip");
        JsonNode solution = mark(folder, "solution", 0);
        JsonNode starter = mark(folder, "starter", 1);
        double outOf = solution.findValues("max_score").stream()
                .mapToDouble(JsonNode::asDouble)
                .sum();
        assertThat(solution.get("score").asDouble()).isPositive().isEqualTo(outOf);
        assertThat(starter.get("score").asDouble()).isLessThan(outOf);
        assertThat(starter.toString()).doesNotContain("compile error", "--strict");
    }

    /** A teacher may add --strict, so every kit must work with it. */
    private JsonNode mark(Path kit, String work, int status) throws IOException {
        Path results = home.resolve(work + ".json");
        Run run = run(
                "spec",
                kit.resolve("rubric.feature").toString(),
                "-p",
                kit.resolve(work).toString(),
                "--strict",
                "--gradescope",
                results.toString());
        assertThat(run.status()).as(run.out() + run.err()).isEqualTo(status);
        return new ObjectMapper().readTree(results.toFile());
    }

    @Test
    void withNoNameEveryKitIsListedWithItsFirstHeading() throws IOException {
        run("new", "assignment")
                .says(0, "pig-strategy A player that decides when to roll")
                .says(0, kits().toArray(String[]::new));
    }

    @Test
    void aMistakeWritesNothing() throws IOException {
        Path taken = Files.createDirectory(home.resolve("pig-strategy"));

        run("new", "assignment", taken.toString()).isRefusedWith("exists already");
        run("new", "assignment", home.resolve("pig-stratgy").toString()).isRefusedWith("Did you mean 'pig-strategy'?");
        run("new", "assignment", "--maven").isRefusedWith("Leave them out");
        run("new", "player").isRefusedWith("The name is missing", "new player Mine");
        run("new", "player", home.resolve("Ada").toString(), "--strict").isRefusedWith("--strict is for an assignment");
        assertThat(taken).isEmptyDirectory();
        assertThat(home.toFile().list()).containsExactly("pig-strategy");
    }
}
