package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.play.shared.SaveLoader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Files that a release wrote or read. Every later release must open them, so none is ever edited or removed. */
class ReleasedSavesTest {
    private static final Path SAVES = Path.of("src/test/resources/saves");

    /** Enough answers to end any game. The later ones are for a board whose first cells are taken. */
    private static final String ANSWERS = "2\n1\n1\n".repeat(2_000) + "3\n4\n5\n6\n7\n8\n9\n".repeat(9);

    @TempDir
    Path home;

    private JsonNode played(String input, String... words) throws IOException {
        Run run = Run.of(
                home,
                input,
                Stream.concat(Stream.of(words), Stream.of("--format", "json")).toArray(String[]::new));
        assertThat(run.status()).as(run.err()).isZero();
        return new ObjectMapper().readTree(run.out());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/saves/contents.csv", numLinesToSkip = 1)
    void aSaveOpensWhereItWasLeft(String name, boolean finished, int moves, String scores) throws IOException {
        SaveLoader loader = new SaveLoader(SAVES.resolve(name), Catalogue.discover());
        Match<?, ?, ?> match = loader.replay(loader.setup(null).lineup());

        assertThat(match.isFinished()).isEqualTo(finished);
        assertThat(match.moves()).isEqualTo(moves);
        assertThat(match.result().scores()).map(String::valueOf).containsExactly(scores.split(" ", -1));
        if (!finished) {
            JsonNode rest =
                    played(ANSWERS, "play", "--load", SAVES.resolve(name).toString(), "--dice", "fair");
            assertThat(rest.get("finished").asBoolean()).isTrue();
        }
    }

    @Test
    void aGameFileWithEveryKeyPlaysAsItDid() throws IOException {
        JsonNode game = played("", "play", SAVES.resolve("every-key.yaml").toString(), "--difficulty", "easy");
        assertThat(game.findValuesAsText("score")).containsExactly("89", "57", "34");
    }

    @Test
    void aMatrixGameFilePlaysAsItDid() throws IOException {
        String file = SAVES.resolve("1.1/morra.yaml").toString();
        JsonNode game = played("", "play", file, "-p", "always-defect", "-p", "tit-for-tat");
        assertThat(game.findValuesAsText("score")).containsExactly("13", "-13");
    }
}
