package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest {
    @TempDir
    Path home;

    private Path saved(String input, String options) {
        Path file = home.resolve("saved.json");
        Run run = Run.of(
                home,
                input,
                Stream.concat(Stream.of("play", "--record", file.toString()), Stream.of(options.split(" ")))
                        .toArray(String[]::new));
        assertThat(run.status()).as(run.err()).isZero();
        return file;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pig -p random",
                "big-pig --dice loaded:1,2,1,1,1,2",
                "pig-doubles -p human -p random -p keep-pace"
            })
    void aResumedGameGoesOnAsTheUnbrokenOneWould(String game) {
        String answers = "r\nh\n".repeat(300);
        String unbroken = Run.of(home, answers, ("play " + game + " --seed 11 --format json").split(" "))
                .out();
        Path file = saved("r\nh\n", game + " --seed 11");
        assertThat(unbroken).contains("\"finished\": true");
        assertThat(Run.of(home, answers, "play", "--load", file.toString(), "--format", "json")
                        .out())
                .isEqualTo(unbroken);
        assertThat(Run.of(home, answers, "play", "--resume", "--format", "json").out())
                .isEqualTo(unbroken);
    }

    @Test
    void aScriptGoesOnWhereItStoppedUnlessItIsReplaced() {
        Path file = saved("", "--faces 2,3,4,5");
        assertThat(Run.of(home, "r\n", "play", "--load", file.toString()).out()).contains("You throw 4 and 5");
        Run.of(home, "r\n", "play", "--load", file.toString(), "--record", file.toString(), "--faces", "6,6,3,3");
        assertThat(Run.of(home, "r\n", "play", "--load", file.toString()).out())
                .contains("You throw 3 and 3", "turn total 23");
    }

    @Test
    void aSaveOutlivesItsGameFile() throws IOException {
        Path game = Files.writeString(
                home.resolve("g.yaml"), "game: pig\nrules: {goal: 33}\nplayers: [human, {name: '010', type: random}]");
        Path file = saved("", game + " --faces 2,3");
        Files.delete(game);
        assertThat(Run.of(home, "", "play", "--load", file.toString()).out()).contains("of 33", "You and 010");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "\"format\": 1;\"format\": 2;newer",
                "roll | 2 3;roll | 2 4;does not replay",
                "roll | 2 3;roll | 2 9;cannot show 9",
                "roll | 2 3;roll | 2;more dice than were recorded",
                "roll | 2 3;fly | 2 3;not a legal action",
                "\"digest\";\"digest;damaged"
            })
    void aDamagedOrNewerSaveIsRefusedAndLeftUntouched(String good, String bad, String reason) throws IOException {
        Path file = saved("", "--faces 2,3");
        String damaged = Files.readString(file).replace(good, bad);
        Files.writeString(file, damaged);
        Run.of(home, "", "play", "--load", file.toString()).isRefusedWith("saved.json", reason);
        assertThat(file).hasContent(damaged);
    }

    @Test
    void aSaveThatAnEditorSavedAgainStillOpens() throws IOException {
        Path file = saved("", "--faces 2,3");
        Files.writeString(file, Files.readString(file).replace("\n", "\r\n"), StandardCharsets.UTF_16);
        assertThat(Run.of(home, "", "play", "--load", file.toString()).out()).contains("+5 at risk");
    }

    @Test
    void savingNeverDestroysAnotherKindOfFile() throws IOException {
        Path essay = Files.writeString(home.resolve("essay.txt"), "My essay");
        Run.of(home, "", "play", "--record", essay.toString()).isRefusedWith("Choose another name");
        assertThat(Run.of(home, "save " + essay + "\n", "play", "--faces", "2,3")
                        .out())
                .contains("was not saved");
        assertThat(essay).hasContent("My essay");
    }

    @Test
    void savingOverAnotherGameAsksFirst() throws IOException {
        Path file = saved("", "--faces 2,3");
        String before = Files.readString(file);
        assertThat(Run.of(home, "save " + file + "\nn\n", "play", "--faces", "4,4")
                        .out())
                .contains("Replace");
        assertThat(file).hasContent(before);
    }

    @Test
    void aSaveNamesTheCommandForItsPluginButLoadsNothing() throws IOException {
        Path file = saved("", "-p random --faces 2,3");
        Files.writeString(
                file,
                Files.readString(file)
                        .replace("\"type\": \"random\"", "\"type\": \"Ada\"")
                        .replace("\"plugins\": []", "\"plugins\": [\"Ada.java\"]"));
        Run.of(home, "", "play", "--load", file.toString())
                .isRefusedWith("needs the player 'Ada'", "saved.json --plugins Ada.java");
    }
}
