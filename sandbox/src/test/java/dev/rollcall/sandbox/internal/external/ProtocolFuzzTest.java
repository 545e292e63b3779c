package dev.rollcall.sandbox.internal.external;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollcall.core.Dice;
import dev.rollcall.core.OpenRuleSet;
import dev.rollcall.core.Result;
import dev.rollcall.core.Table;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.core.shared.BatchPlayer.Question;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever lines a player's program writes, Rollcall gets the move that it meant, or a failure in plain words. */
class ProtocolFuzzTest {
    private static final List<Object> LEGAL = List.of("north", "east", "south", "west");
    private static final Catalogue CATALOGUE = Catalogue.discover();
    private static final String HELLO = "{\"protocol\": 1, \"can\": []}\n";
    private static final List<String> SCRAPS = List.of(
            "\n", "\r", "\0", "\"", "\\", "{", "}", "[", "]", ",", "-", "null", "1e999", "0.5", "99999999999", "{}\n");

    private static final class Compass implements OpenRuleSet<Integer, Object> {
        @Override
        public Integer start(int seats, Table table) {
            return 0;
        }

        @Override
        public int seatToMove(Integer moves) {
            return 0;
        }

        @Override
        public List<Object> legalActions(Integer moves) {
            return LEGAL;
        }

        @Override
        public Integer apply(Integer moves, Object action, Table table) {
            return moves + 1;
        }

        @Override
        public Result result(Integer moves) {
            return Result.noWinner(List.of(moves));
        }
    }

    private final PrintStream console = System.out;

    @BeforeEach
    void hideWhatIsPrinted() {
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    }

    @AfterEach
    void showWhatIsPrinted() {
        System.setOut(console);
    }

    private static ExternalPlayer player(List<String> outputs) throws IOException {
        return ExternalPlayer.of(
                new ExternalProgram(new ScriptedProcess(outputs)),
                Seat.of(new Compass(), 0, 1, Dice.seeded(1), CATALOGUE));
    }

    private static String reply(Object action) {
        return "{\"answers\": [\"" + action + "\"]}\n";
    }

    private static String soundOutput(Object action, SplittableRandom random) {
        List<String> before = List.of("", "{\"print\": \"hm\"}\n", "{\"roll\": 6}\r\n", "{\"working\": 0}\n");
        String error =
                "{\"error\": \"no\", \"cause\": \"exception\", \"frames\": [{\"file\": \"a.js\", \"line\": 3}]}\n";
        return before.get(random.nextInt(before.size())) + (random.nextInt(10) == 0 ? error : reply(action));
    }

    private static String damaged(String output, SplittableRandom random) {
        int at = random.nextInt(output.length() + 1);
        String start = output.substring(0, at);
        String rest = output.substring(Math.min(output.length(), at + random.nextInt(3)));
        String surplus = reply(LEGAL.get(random.nextInt(LEGAL.size())));
        return switch (random.nextInt(6)) {
            case 0 -> start;
            case 1 -> start + (char) random.nextInt(256) + rest;
            case 2 -> output + surplus;
            case 3 -> surplus.strip() + output;
            case 4 -> surplus + output;
            default -> start + SCRAPS.get(random.nextInt(SCRAPS.size())) + rest;
        };
    }

    /** It asks again after a failure, as a server does, because a later answer must not be the wrong one either. */
    private static void askEachQuestion(List<String> outputs, Set<String> outcomes) throws IOException {
        ExternalPlayer player;
        try {
            player = player(outputs);
        } catch (ExternalFailure failure) {
            outcomes.add("no greeting");
            return;
        }
        for (Object meant : LEGAL) {
            try {
                Object answer = player.choose(0, LEGAL);
                assertThat(answer).as("%s", outputs).matches(given -> given.equals(meant) || !LEGAL.contains(given));
                outcomes.add(answer.equals(meant) ? "move" : "illegal move");
            } catch (ExternalFailure failure) {
                assertThat(failure.getMessage()).hasSizeLessThan(300).doesNotContain("Exception", "jackson");
                outcomes.add("failure");
            }
        }
    }

    @Test
    void damagedPartialAndSurplusLinesNeverGiveAWrongMove() throws IOException {
        SplittableRandom random = new SplittableRandom(7);
        Set<String> outcomes = new HashSet<>();
        for (int trial = 0; trial < 500; trial++) {
            List<String> outputs = new ArrayList<>(List.of(HELLO));
            LEGAL.forEach(action -> outputs.add(soundOutput(action, random)));
            int which = random.nextInt(outputs.size());
            outputs.set(which, damaged(outputs.get(which), random));
            askEachQuestion(outputs, outcomes);
        }
        assertThat(outcomes).containsExactlyInAnyOrder("move", "illegal move", "failure", "no greeting");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            thinking                                     | it wrote 'thinking', which is not one JSON object
            {"answers": ["east"                          | which is not one JSON object
            {"answers": ["east"]} {"answers": ["west"]}  | which is not one JSON object
            {"answers": ["east"], "answers": ["west"]}   | which is not one JSON object
            {"answers": ["east"]}~{"answers": ["west"]}  | it wrote more than one reply to a request
            {"answers": ["east", "west"]}                | it gave 2 answers to 1 question
            {"answers": "east"}                          | "answers" is not a list
            {"roll": 0}                                  | it rolled a die with 0 sides
            {"roll": 2.5}                                | "roll" is not a whole number
            {"roll": 4294967302}                         | "roll" is not a whole number
            {"print": "bye"}                             | its process ended without an answer
            {"error": "no dice", "frames": [{}, 3]}      | no dice
            """)
    void eachFailureSaysWhatWasWrong(String lines, String words) throws IOException {
        ExternalPlayer player = player(List.of(HELLO, lines.replace('~', '\n') + "\n"));

        assertThatThrownBy(() -> player.choose(0, LEGAL))
                .isInstanceOf(ExternalFailure.class)
                .hasMessageContaining(words);
    }

    @Test
    void hugeLinesGiveShortMessages() throws IOException {
        String padding = " ".repeat(2 << 20);
        assertThat(player(List.of(HELLO, padding.substring(100) + reply("east")))
                        .choose(0, LEGAL))
                .isEqualTo("east");
        assertThatThrownBy(() -> player(List.of(HELLO, padding + reply("east"))).choose(0, LEGAL))
                .hasMessage("it wrote a line of more than 2 MB, which is the limit");

        String text = "x".repeat(100_000);
        for (String line : List.of(
                text,
                "{\"answers\": " + "[".repeat(100_000),
                "{\"roll\": " + "9".repeat(100_000) + "}",
                "{\"error\": \"" + text + "\"}")) {
            assertThatThrownBy(() -> player(List.of(HELLO, line + "\n")).choose(0, LEGAL))
                    .isInstanceOf(ExternalFailure.class)
                    .message()
                    .hasSizeLessThan(2_100);
        }
    }

    @Test
    void printingBetweenRequestsIsHarmless() throws IOException {
        ExternalPlayer player =
                player(List.of(HELLO, reply("east") + "{\"print\": \"a\"}\n{\"working\": 9}\n", reply("west")));

        assertThat(List.of(player.choose(0, LEGAL), player.choose(0, LEGAL))).containsExactly("east", "west");
    }

    @Test
    void eachViewRestartsTheTimeLimitOnlyOnce() throws IOException {
        String reports = "{\"working\": 1}\n{\"working\": 0}\n{\"working\": 7}\n{\"working\": -1}\n".repeat(50);
        List<Object> reached = new ArrayList<>();

        player(List.of(HELLO, reports + "{\"answers\": [\"east\", \"west\"]}\n"))
                .chooseMany(
                        Stream.of("first", "second")
                                .map(view -> new Question<Object, Object>(view, LEGAL, OptionalInt.of(1)))
                                .toList(),
                        reached::add);

        assertThat(reached).containsExactly("first", "second");
    }
}
