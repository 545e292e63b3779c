package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rollcall.core.RollcallException;
import dev.rollcall.sandbox.internal.external.Interpreter;
import dev.rollcall.sandbox.shared.Isolation;
import dev.rollcall.sandbox.shared.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIf("hasPython")
class PythonTest extends CommandsInAFolder {
    private static final String HOLDS_AT_THREE = "def should_roll(view):\n    return view.turn_total < 3\n";

    private final PrintStream console = System.out;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    @BeforeEach
    void keepWhatIsPrinted() {
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
    }

    @AfterEach
    void restoreTheConsole() {
        System.setOut(console);
    }

    static boolean hasPython() {
        try {
            return Interpreter.find().program().toFile().exists();
        } catch (RollcallException missing) {
            return false;
        }
    }

    @Test
    void itPlaysAndIsSolvedJustAsTheSamePlayerInJavaIs() throws IOException {
        String player = write("ada.py", "\ufeffimport os\r\nprint('{')\r\nos.write(1, b'noise')\r\n" + HOLDS_AT_THREE);

        assertThat(solved("piglet", player, "optimal")).isEqualTo(solved("piglet", "hold-at:3", "optimal"));
        assertThat(json("simulate", "piglet", "-p", player, "--seed", "1", "--games", "200")
                        .at("/players/0/wins"))
                .isEqualTo(json("simulate", "piglet", "-p", "hold-at:3", "--seed", "1", "--games", "200")
                        .at("/players/0/wins"));
        run("play", "piglet", "-p", player + ":name=Ada L", "-p", "hold-at:2").says(0, "Ada L");
    }

    @Test
    void itMaySetUpItsOutputAsAdviceForWindowsSays() throws IOException {
        String player = write("ada.py", """
                import io, sys
                sys.stdout.reconfigure(encoding="utf-8")
                sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8", line_buffering=True)
                print("ready")
                """ + HOLDS_AT_THREE);

        run("simulate", "piglet", "-p", player, "--games", "1").says(0, "ada");
        assertThat(printed.toString(StandardCharsets.UTF_8)).contains("ready");
    }

    @Test
    void aFileFromAWindowsEditorPlaysOrTheMessageNamesTheCause() throws IOException {
        Path player = home.resolve("ada.py");
        String[] simulate = {"simulate", "piglet", "-p", player.toString(), "--games", "1"};
        String withComment = ("# Jos\u00e9\n" + HOLDS_AT_THREE).replace("\n", "\r\n");

        Files.writeString(player, withComment, StandardCharsets.UTF_16);
        run(simulate).says(0, "ada");
        Files.writeString(player, withComment, StandardCharsets.ISO_8859_1);
        run(simulate).says(0, "ada");
        Files.writeString(player, "caf\u00e9 = 3\n" + HOLDS_AT_THREE, StandardCharsets.ISO_8859_1);
        run(simulate).says(1, "ada.py:1", "the encoding UTF-8");
        Files.writeString(player, HOLDS_AT_THREE.replace("  ", "\u00a0 "));
        run(simulate).says(1, "ada.py:2", "no-break space", "Type an ordinary space");
        Files.writeString(home.resolve("limits.py"), "LIMIT = 3\n", StandardCharsets.UTF_16);
        Files.writeString(player, "import limits\n" + HOLDS_AT_THREE);
        run(simulate).says(1, "one of its files is not saved as UTF-8", "ada.py:1");
    }

    @Test
    void aFunctionWithOtherParametersIsToldTheRightOnes() throws IOException {
        String player = write("ada.py", HOLDS_AT_THREE + "def learn(state, action, reward):\n    pass\n");

        run("train", "piglet", "-p", player, "--games", "1").says(1, "it must begin with: def learn(step):");
    }

    @Test
    void aFaultAtAPositionThatItNeverReachesDoesNotCount() throws IOException {
        String player =
                write("ada.py", "def should_roll(view):\n    return {1: True, 2: True, 3: False}[view.turn_total]\n");

        assertThat(solved("piglet", player, "optimal")).isEqualTo(solved("piglet", "hold-at:3", "optimal"));
    }

    @Test
    void itsChanceComesFromTheSeatsDice() throws IOException {
        String poker = write("poker.py", """
                import random
                def choose(view, legal):
                    if "bet" in legal:
                        return "bet" if view.card == "K" or (view.card == "J" and random.randint(1, 3) == 1) else "check"
                    calls = view.card == "K" or (view.card == "Q" and random.choice([True, True, False]))
                    assert view.actions == ["check", "bet"] and view.rival_card is None
                    return "call" if calls else "fold"
                """);
        String coin =
                write("coin.py", "from random import random\ndef should_roll(view):\n    return random() < 0.5\n");

        assertThat(json("solve", "kuhn-poker", "-p", poker, "-p", "best-response")
                        .at("/players/0/meanScore")
                        .asDouble())
                .isCloseTo(-1.0 / 18, within(1e-9));
        assertThat(json("simulate", "piglet", "-p", coin, "--seed", "1", "--games", "300", "--threads", "1")
                        .get("players"))
                .isEqualTo(json("simulate", "piglet", "-p", coin, "--seed", "1", "--games", "300", "--threads", "3")
                        .get("players"));
    }

    @Test
    void aTracebackHasOnlyThePlayersOwnLines() throws IOException {
        String player = write(
                "ada.py", "import json\ndef helper():\n    json.loads('[')\ndef should_roll(view):\n    helper()\n");
        Run run = run("simulate", "piglet", "-p", player).says(1, "JSONDecodeError");

        assertThat(run.err().lines().filter(line -> line.startsWith("    at ")))
                .containsExactly("    at ada.helper(ada.py:3)", "    at ada.should_roll(ada.py:5)");
    }

    @Tag("slow")
    @Test
    void aClassMayMixTheLanguagesAndEachFaultIsANamedForfeit() throws IOException {
        Map<String, String> bodies = Map.of(
                "loops", "while True: pass",
                "sleeps", "__import__('time').sleep(999)",
                "asks", "input()",
                "quits", "exit()",
                "grows", "while True: KEPT.append([0] * 1000)",
                "forgets", "pass",
                "misspells", "return view.turnTotal < 3",
                "broken", "return (");
        for (Map.Entry<String, String> body : bodies.entrySet()) {
            write("class/" + body.getKey() + ".py", "KEPT = []\ndef should_roll(view):\n    " + body.getValue() + "\n");
        }
        write(
                "class/Bob.java",
                "import dev.rollcall.pig.*; public class Bob implements PigPlayer { public boolean shouldRoll(PigView v) { return v.turnTotal() < 3; } }");
        write(
                "class/ada/src/bot.py",
                "from lib.limits import LIMIT\ndef should_roll(view):\n    return view.turn_total < LIMIT + int(open('more.txt').read())\n");
        write("class/ada/src/lib/limits.py", "LIMIT = 2\n");
        write("class/ada/src/more.txt", "1\n");
        write("class/coin.py", "import random\ndef should_roll(view):\n    return random.random() < 0.5\n");

        JsonNode results = json(
                "tournament",
                "piglet",
                home.resolve("class").toString(),
                "--allowance",
                "3",
                "--games",
                "200",
                "--seed",
                "1");

        Map<String, String> reasons = new HashMap<>();
        results.get("forfeits")
                .forEach(forfeit -> reasons.put(
                        forfeit.get("name").asText(), forfeit.get("reason").asText()));
        assertThat(reasons).containsOnlyKeys(bodies.keySet());
        assertThat(reasons.get("loops")).startsWith("out of time").contains("turn total 1");
        assertThat(reasons.get("sleeps")).startsWith("out of time");
        assertThat(reasons.get("asks")).startsWith("read standard input");
        assertThat(reasons.get("quits")).startsWith("called exit");
        assertThat(reasons.get("grows")).startsWith("out of memory");
        assertThat(reasons.get("forgets")).contains("returned None");
        assertThat(reasons.get("misspells")).contains("The members are: goal, opponent_score, score, turn_total");
        assertThat(reasons.get("broken"))
                .startsWith("compile error: broken.py:3")
                .doesNotContain("being made");
        assertThat(results.get("standings").findValuesAsText("name")).containsExactlyInAnyOrder("ada", "Bob", "coin");
        assertThat(results.get("pairs"))
                .filteredOn(pair -> pair.get("exact").asBoolean())
                .isNotEmpty()
                .noneMatch(pair -> pair.toString().contains("coin"));
    }

    @Test
    void inTheSandboxItCannotReadTheTeachersFiles() throws IOException {
        assumeTrue(Isolation.best(Limits.USUAL).isSandboxed());
        String secret = write("secret.txt", "answers");
        String player =
                write("work/spy.py", "def should_roll(view):\n    return open(r'" + secret + "').read() == ''\n");

        run("tournament", "piglet", "-p", player, "-p", "hold-at", "-p", "random")
                .says(0, "FileNotFoundError");
        run("check", player).says(1, "FileNotFoundError");
    }

    @Tag("slow")
    @Test
    void asAnotherUserItGetsAPythonThatThisUserCanStart() throws IOException {
        assumeTrue(System.getProperty("user.name").equals("root") && Files.isExecutable(Path.of("/usr/bin/python3")));

        run("check", write("ada.py", HOLDS_AT_THREE), "--game", "piglet", "--run-as", "nobody")
                .says(0, "Passed");
    }

    @Test
    void strictCannotVouchForItAndDoesNotRunIt() throws IOException {
        Path proof = home.resolve("ran");
        String player = write("ada.py", "open(r'" + proof + "', 'w')\n" + HOLDS_AT_THREE);

        run("check", player, "--strict").says(1, "--strict cannot vouch for Python");
        run("tournament", "piglet", "-p", player, "-p", "hold-at", "-p", "random", "--strict")
                .says(0, "--strict cannot vouch for Python");
        assertThat(proof).doesNotExist();
    }

    @Tag("slow")
    @Test
    void aCourseSitesDownloadIsMarkedWithTheKitsRubric() throws IOException {
        Path kit = Path.of("../features/src/main/resources/dev/rollcall/kits/pig-strategy");
        write("download/leighada_1012_50012_strategy-1.py", Files.readString(kit.resolve("solution/strategy.py")));
        write("download/smithbob_1013_50013_strategy.py", Files.readString(kit.resolve("starter/strategy.py")));

        Run run = run(
                "spec",
                kit.resolve("rubric.feature").toString(),
                "--submissions",
                home.resolve("download").toString(),
                "--out",
                home.resolve("marks").toString(),
                "--format",
                "json");

        JsonNode students = new ObjectMapper().readTree(run.out()).get("students");
        assertThat(students.at("/0/id").asText()).isEqualTo("1012");
        assertThat(students.at("/0/score").asDouble()).isEqualTo(20);
        assertThat(students.at("/1/score").asDouble()).isLessThan(10);
    }

    @Tag("slow")
    @Test
    void itCanLearnAndGiveValuesAndHearResults() throws IOException {
        String learner = write("learner.py", """
                seen = {}
                ended = []
                def should_roll(view):
                    return len(ended) < 20
                def learn(step):
                    seen[step.view] = step.reward
                    assert step.action in step.legal and step.is_last == (step.next_legal == [])
                def finished(view, result):
                    assert result.won == (result.seat in result.winners) and result.scores[result.seat] == view.score
                    ended.append(result.won)
                def value(view):
                    return 5 / 7
                """);
        String rubric = write("r.feature", """
                Feature: Python
                  Scenario: Trained
                    Given the game "piglet"
                    When the player is trained for 40 games against "hold-at:1"
                    Then the player plays like "hold-at:1"
                  Scenario: A value
                    Given the game "piglet"
                    And the rule "goal" is 2
                    And the position is "0,0,1"
                    Then the player's value there is within 0.000001 of the exact one
                """);

        JsonNode curve = json(
                        "train", "piglet", "-p", learner, "--against", "hold-at:1", "--games", "40", "--seed", "1")
                .get("curve");
        assertThat(curve.get(curve.size() - 1).get("value").asDouble()).isCloseTo(0.5, within(1e-9));
        run("spec", rubric, "-p", learner).says(0, "2 of 2 scenarios passed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"piglet", "liars-dice", "prisoners-dilemma", "start-of-rebellion"})
    void theStarterPlays(String game) throws IOException {
        String player = home.resolve("mine.py").toString();
        run("new", "player", player, "--game", game).says(0, "It works as it is");

        assertThat(Path.of(player)).content().contains("    # view.");
        assertThat(json("simulate", game, "-p", player, "-p", "random", "--games", "2", "--seed", "1")
                        .get("games")
                        .asInt())
                .isEqualTo(2);
    }
}
