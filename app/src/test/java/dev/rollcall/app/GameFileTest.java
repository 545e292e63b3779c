package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameFileTest {
    private static final String CLEAN = """
            game: pig
            seed: 7
            rules:
              goal: 100
              finish: equal-turns
              head-start: [0, 10]
              outcomes:
                - { when: { all: 1 }, then: wipe }
                - { when: { doubles: true }, then: must-roll }
            players:
              - { name: Zoë, type: keep-pace }
              - { name: 李, type: hold-at, threshold: 20 }
              - { name: "No", type: random }
            """;

    @TempDir
    Path home;

    private Run play(byte[] bytes, String... options) throws IOException {
        Path file = Files.write(home.resolve("my game.yaml"), bytes);
        return Run.of(
                home,
                "",
                Stream.concat(Stream.of("play", file.toString()), Stream.of(options))
                        .toArray(String[]::new));
    }

    private Run play(String text, String... options) throws IOException {
        return play(text.getBytes(StandardCharsets.UTF_8), options);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "head-start|head_start", "head-start|headStart", "game: pig|Game: PIG", "goal: 100|goal: \"100\"",
                        "goal: 100|goal: 100.0",
                "[0, 10]|[0, 010]", "\"No\"|No", "must-roll|Must Roll", "equal-turns|EQUAL_TURNS",
                        "doubles: true|doubles: Yes",
                "{ name: 李, type: hold-at, threshold: 20 }|hold-at:20,name=李", "game: pig|game: ｐｉｇ"
            })
    void otherSpellingsGiveTheSameGame(String clean, String written) throws IOException {
        Run expected = play(CLEAN);
        assertThat(expected.out()).contains("Zoë, 李 and No", " wins!");
        assertThat(play(CLEAN.replace(clean, written))).isEqualTo(expected);
    }

    @Test
    void aPlayerWithThousandsOfSettingsIsRefusedAtItsFirst() throws IOException {
        String settings =
                IntStream.range(0, 20_000).mapToObj(i -> "k" + i + "=1").collect(Collectors.joining(","));
        assertThat(play("game: pig\nplayers: ['hold-at:" + settings + "', random]")
                        .err())
                .contains("There is no key 'k0'");
    }

    @Test
    void aSpreadsheetInAnotherEncodingIsToldWhichTypeToChoose() throws IOException {
        Path table = Files.write(
                home.resolve("table.csv"), "plays,notes\nroll,caf\u00e9\n".getBytes(StandardCharsets.ISO_8859_1));
        assertThat(Run.of(home, "", "solve", "piglet", "-p", table.toString()).err())
                .containsIgnoringWhitespaces("the type \"CSV UTF-8\"");
    }

    @Test
    void otherWaysOfSavingGiveTheSameGame() throws IOException {
        Run expected = play(CLEAN);
        String marked = (char) 0xfeff + CLEAN.replace("\n", "\r\n");
        assertThat(play(marked)).isEqualTo(expected);
        assertThat(play(marked.getBytes(StandardCharsets.UTF_16LE))).isEqualTo(expected);
        assertThat(play(marked.getBytes(StandardCharsets.UTF_16BE))).isEqualTo(expected);
        assertThat(play("---\n" + CLEAN.replace(' ', (char) 0xa0) + "---\n")).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE"})
    void theLocaleChangesNothing(String tag) throws IOException {
        String shouted = CLEAN.replace("pig", "PIG").replace("finish", "FINISH").replace("wipe", "WIPE");
        List<Run> expected = List.of(play(shouted), Run.of(home, "", "play", "boxcars", "--seed", "1"));
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag(tag));
            assertThat(List.of(play(shouted), Run.of(home, "", "play", "boxcars", "--seed", "1")))
                    .isEqualTo(expected);
        } finally {
            Locale.setDefault(usual);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "goal: 100|gaol: 100|4|Did you mean 'goal'?",
                "game: pig|game: pgi|1|Did you mean 'pig'?",
                "keep-pace|keep-pase|11|Did you mean 'keep-pace'?",
                "type: random|typ: random|13|Did you mean 'type'?",
                "wipe|wipes|8|Did you mean 'wipe'?",
                "finish: equal-turns|Goal: 5|5|duplicate of the one on line 4",
                "`  goal`|`\tgoal`|4|tab",
                "goal: 100|goal: 100.5|4|whole number",
                "goal: 100|goal: 1.000|4|could mean 1 or 1000",
                "goal: 100|goal: 1,000|4|no separators",
                "goal: 100|goal: 100: high|4|needs quotes",
                "`  goal`|goal|5|indentation of both",
                "type: random|type: random, Marsh|13|put quotes round",
                "seed: 7|goal: 50|2|indent it under 'rules:'",
                "goal: 100|goal:|4|blank",
                "goal: 100|goal: 0|4|out of range",
                "goal: 100|goal: 100001|4|from 1 to 100000",
                "goal: 100|goal: *other|4|alias",
                "goal: 100|throw: 50d50|4|limit",
                "[0, 10]|[0, 100]|6|below the goal",
                "[0, 10]|[1, 2, 3, 4]|6|only 3 seats",
                "all: 1|all: 7|8|can never match",
                "doubles: true|sum: 2|9|can never match",
                "then: wipe|then: wipe, points: 2|8|cannot have 'points'",
                "doubles: true }, then: must-roll|}, then: bust|8|Nobody can ever win",
                "type: random|type: Evil.java|13|cannot load code",
                "seed: 7|---|3|second document"
            })
    void aMistakeIsReportedWithItsFileLineAndCause(String clean, String written, int line, String cause)
            throws IOException {
        play(CLEAN.replace(clean, written)).isRefusedWith("my game.yaml, line " + line + ":", cause);
    }

    @Test
    void aNameThatAnEditorHasLengthenedIsPointedOut() throws IOException {
        Files.writeString(home.resolve("mine.yaml.txt"), CLEAN);
        Run.of(home, "", "play", home.resolve("mine.yaml").toString()).isRefusedWith("mine.yaml.txt does");
    }

    @Test
    void anotherEncodingIsNamedNotGarbled() throws IOException {
        play(CLEAN.getBytes(StandardCharsets.ISO_8859_1)).isRefusedWith("not UTF-8");
    }

    @Test
    void limitsAreStated() throws IOException {
        play(CLEAN + "#".repeat(1 << 20)).isRefusedWith("larger than 1 MB");
        play("game: pig\nrules: " + "[".repeat(100_000)).isRefusedWith("nested more than 20 deep");
        play(CLEAN + "  - random\n".repeat(8)).isRefusedWith("2 to 10 seats");
    }

    @Test
    void aClashWithAPresetPointsAtWhatTheUserWrote() throws IOException {
        play("game: pig\nrules:\n  throw: 1d6\n").isRefusedWith("my game.yaml, line 3:", "can never match");
    }

    @Test
    void laterWinsOverEarlierAndADifficultyLeavesNamesAndPeopleAlone() throws IOException {
        String file = """
                game: pig
                rules: { goal: 60 }
                players: [ { name: Ann, type: human }, { name: Bob, type: random } ]
                difficulties:
                  hard: { rules: { goal: 70 }, computer: { type: hold-at, threshold: 4 } }
                """;
        assertThat(play(file, "--faces", "2,2").out()).contains("of 60");
        assertThat(play(file, "--faces", "1,2,2,2,3,3", "--difficulty", "HARD").out())
                .contains("Ann and Bob", "of 70", "Bob holds and banks 4", "[r]oll");
        assertThat(play(file, "--faces", "2,2", "--difficulty", "hard", "--set", "goal=80")
                        .out())
                .contains("of 80");
    }
}
