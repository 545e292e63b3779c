package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.core.Dice;
import dev.rollcall.core.plugin.Catalogue;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever is typed or stored, the answer is a result or a plain refusal. */
class FuzzTest {
    private static final List<String> PIECES = List.of(
            ":",
            ",",
            "=",
            "[",
            "]",
            "{",
            "}",
            "\"",
            "'",
            "-",
            ".",
            " ",
            "\t",
            "\n",
            "\0",
            "\033",
            "%s",
            "$1",
            "\\",
            "*",
            "&",
            "!",
            "#",
            "|",
            "d",
            "0",
            "1",
            "6",
            "-1",
            "99999999999999999999",
            "1e999",
            "null",
            "name",
            "type",
            "when",
            "李",
            "İ",
            "\ud83d",
            "");

    @TempDir
    Path home;

    private final Dice dice = Dice.seeded(2026);

    private String mangled(String text) {
        StringBuilder mangled = new StringBuilder(text);
        for (int edits = dice.roll(3); edits > 0; edits--) {
            int at = dice.roll(mangled.length() + 1) - 1;
            mangled.replace(
                    at, Math.min(mangled.length(), at + dice.roll(4) - 1), PIECES.get(dice.roll(PIECES.size()) - 1));
        }
        return mangled.toString();
    }

    private void survives(String tried, String input, String... arguments) {
        Run run = Run.of(home, input, arguments);
        assertThat(run.err()).as(tried).doesNotContain("Exception", "unexpected went wrong");
        assertThat(run.status()).as(tried + "\n" + run.err()).isIn(0, 2);
        assertThat(run.status() == 0 ? run.out() : run.err())
                .as(tried)
                .isNotBlank()
                .doesNotContain("\033");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-p|hold-at:threshold=25,name=Bob",
                "--dice|loaded:1,2,3",
                "--faces|2,3,4",
                "--set|throw=2d6",
                "--set|head-start=[1, 2]",
                "--set|outcomes=[{when: {any: 1}, then: bust}]"
            })
    void options(String option, String value) {
        for (int i = 0; i < 40; i++) {
            String tried = mangled(value);
            survives(tried, "", "play", "--seed", "2", option, tried);
        }
    }

    @Test
    void promptLines() {
        List<String> lines = List.of("roll", "hold", "2", "rules", "undo", "skip", "help");
        String input = IntStream.range(0, 2000)
                .mapToObj(i -> mangled(lines.get(i % lines.size())))
                .collect(Collectors.joining("\n"));
        survives("prompt lines", input, "play", "--seed", "2", "--set", "goal=1000");
    }

    @Test
    void gameFiles() throws IOException {
        mangleFile(Catalogue.discover().preset("big-pig").orElseThrow().text(), "play", "--seed", "2");
    }

    @Test
    void saves() throws IOException {
        Path save = home.resolve("good.json");
        Run.of(home, "r\nh\nh\n", "play", "--seed", "3", "--record", save.toString());
        mangleFile(Files.readString(save).replaceAll(" +", " "), "play", "--load");
    }

    private void mangleFile(String good, String... command) throws IOException {
        Path file = home.resolve("mangled.txt");
        for (int i = 0; i < 200; i++) {
            String tried = mangled(good);
            Files.write(file, tried.getBytes(StandardCharsets.UTF_8));
            survives(
                    tried,
                    "",
                    Stream.concat(Stream.of(command), Stream.of(file.toString()))
                            .toArray(String[]::new));
        }
    }
}
