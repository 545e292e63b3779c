package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.shared.Invocation;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayTest {
    private static final Screen.Looks COLOUR_TERMINAL = new Screen.Looks(true, true, true, true);

    @TempDir
    Path home;

    private Run play(String input, String options) {
        return Run.of(home, input, ("play " + options).split(" "));
    }

    @Test
    void withNoArgumentsItPlaysPigAndPrintsTheSeedItDrew() {
        Run run = Run.of(home, "");
        assertThat(run.out())
                .containsPattern("^pig: You and Computer \\(seed \\d+\\)")
                .contains("rollcall play --resume");
        assertThat(run.status()).isZero();
    }

    @Test
    void aWinFromNinetyWithTwelveIsAnnouncedAs102() {
        assertThat(play("", "--set head-start=90 --faces 6,6").out())
                .contains("You throw 6 and 6.", "from 90 to 102", "You win!");
    }

    @Test
    void everyThrowAndChangeOfScoreIsShown() {
        assertThat(play("h\n", "--set head-start=0,40 --faces 3,4,5,5,1,1,1,2,1,6,2,2")
                        .out())
                .containsSubsequence(
                        "You throw 3 and 4",
                        "from 0 to 7",
                        "Computer throws 5 and 5",
                        "Computer throws 1 and 1",
                        "falls from 40 to 0",
                        "You throw 1 and 2. Bust!");
    }

    @Test
    void eachLineOfNonsenseGetsOneExplanationAndCostsNothing() {
        Run run = play("blah\n".repeat(5000) + "hi\n3\n" + "x".repeat(100_000) + "\nHOLD", "--faces 3,4,1,2,2,2");
        assertThat(Pattern.compile("is not a\\schoice\\shere")
                        .matcher(run.out())
                        .results())
                .hasSize(5003);
        assertThat(run.out()).contains("You hold and bank 7");
    }

    @Test
    void crlfAndALastLineWithNoNewlineWork() {
        assertThat(play("r\r\n\r\n2", "--faces 3,4,2,2,2,3,1,2,2,2").out()).contains("You hold and bank 16");
    }

    @Test
    void rulesAreThoseOfThisGame() {
        assertThat(play("rules\n", "pig-sevens --set goal=42 --faces 2,2 --seed 1")
                        .out())
                .contains("reach 42", "the sum is 7")
                .doesNotContainPattern("\\b100\\b");
    }

    @Test
    void jsonIsAllThatStandardOutputHolds() {
        Run run = play("", "--set goal=10 --faces 6,6 --seed 9 --format json");
        assertThat(run.out()).isEqualToIgnoringWhitespace("""
                {"game": "pig", "seed": 9, "finished": true, "moves": 1, "players": [
                {"name": "You", "score": 12, "won": true}, {"name": "Computer", "score": 0, "won": false}]}""");
        assertThat(run.err()).contains("You win!");
    }

    @Test
    void quitAsksAndThenOffersToSave() {
        Path file = home.resolve("my game.json");
        Run run = play("q\nmaybe\nn\nquit\ny\ny\n" + file + "\n", "--faces 3,4");
        assertThat(run.out())
                .containsSubsequence(
                        "Quit this game?", "answer y or n", "[r]oll", "Save it to a file first?", "Saved in");
        assertThat(run.out()).contains("play --load " + Invocation.quote(file.toString()));
        assertThat(file).exists();
    }

    @Test
    void quitDoesNotOfferToSaveWhatIsSaved() {
        assertThat(play("save " + home.resolve("a.json") + "\nq\ny\n", "--faces 3,4")
                        .out())
                .contains("Quit this game?")
                .doesNotContain("first?");
    }

    @Test
    void aFailedSaveDoesNotQuit() {
        Run run = play("q\ny\ny\n" + home.resolve("no/such/a.json") + "\nh\n", "--faces 3,4,1,2,2,2");
        assertThat(run.out()).containsSubsequence("was not saved", "You hold");
    }

    @Test
    void scriptedDiceThatRunOutOrCannotShowAFaceSaySo() {
        play("r\n", "--faces 3,4").isRefusedWith("ran out after 2 faces");
        play("", "--faces 3,7").isRefusedWith("is 7", "6 sides");
    }

    @Test
    void typedDiceAskForEachDie() {
        assertThat(play("9\n6\n5\n", "--dice typed --set goal=11").out())
                .contains("from 1 to 6", "You throw 5 and 6", "You win!");
    }

    @Test
    void severalPeopleAreAskedByName() {
        assertThat(play("h\nh\n", "-p human:name=Ann -p human -p human --faces 2,2,3,3,4,4")
                        .out())
                .containsSubsequence("Ann, [r]oll", "Player 2, [r]oll", "Player 3, [r]oll");
    }

    @Tag("slow")
    @Test
    void aGameThatCannotEndStopsUnfinished() {
        Run run = play("", "--set goal=100000 -p hold-at -p hold-at --seed 1 --format json");
        assertThat(run.out()).contains("\"finished\": false", "\"moves\": 100000");
        assertThat(run.err()).endsWith("limit of 100,000 moves.\n");
    }

    @Test
    void aTerminalGetsDrawingAndAnotherGameAndAPipeGetsNeither() {
        String[] arguments = "play --set goal=10 --faces 6,6 --pace 0".split(" ");
        Run drawn = Run.on(COLOUR_TERMINAL, home, "y\nn\n", arguments);
        assertThat(drawn.out())
                .contains("│ ●   ● │", "█", "\033[32m")
                .containsSubsequence("You win!", "Play again?", "You win!", "Play again?");
        assertThat(Run.on(new Screen.Looks(true, false, false, false), home, "n\n", arguments)
                        .out())
                .contains("| o   o |")
                .matches("[ -~\\n]*");
        assertThat(Run.of(home, "y\n", arguments).out())
                .doesNotContain("again?", "|")
                .matches("[ -~\\n]*");
    }

    @Test
    void aNameStaysText() {
        assertThat(play("", "-p random:name=\033[2JEve --seed 1").out())
                .contains("?[2JEve")
                .doesNotContain("\033");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "plai|Did you mean 'play'?",
                "play pgi|Did you mean 'pig'?",
                "play --seeed 1|Did you mean '--seed'?",
                "play --seed x|not a whole number",
                "play -p hold-it|Did you mean 'hold-at'?",
                "play -p hold-at:0|from 1 to",
                "play -p hold-at:treshold=2|Did you mean 'threshold'?",
                "play -p random:3|takes no settings",
                "play --set gaol=5|Did you mean 'goal'?",
                "play --set goal|KEY=VALUE",
                "play --difficulty brutal|easy, normal or hard",
                "play boxcars -p hold-at|cannot play boxcars",
                "play boxcars -p random -p random|1 seat",
                "play --resume|no unfinished game",
                "play --resume --seed 1|keeps its own",
                "play missing.yaml|no such file",
                "list banana|Choose from"
            })
    void badUsageIsExplained(String command, String message) {
        Run.of(home, "", command.split(" ")).isRefusedWith(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"play", "simulate", "solve", "review", "tournament", "spec", "check", "new", "list", "desktop"})
    void everyCommandIsInTheHelpAndTheCompletion(String command) {
        assertThat(Run.of(home, "", "--help").out()).contains("\n  " + command + " ");
        assertThat(Run.of(home, "", "--completion").out()).contains("_picocli_rollcall_" + command + "()");
        assertThat(Run.of(home, "", command, "--help").out()).startsWith("Usage: rollcall " + command);
        assertThat(Run.of(home, "", "help", command).out()).startsWith("Usage: rollcall " + command);
    }

    @Test
    void aSlipOnTheCommandLineGetsItsRemedy() {
        Run.of(home, "", "simulate", "pig", "Ada.java").isRefusedWith("put -p before it");
        Run.of(home, "", "solve", "pig", "--report", home.resolve("key.csv").toString())
                .isRefusedWith("use --format");
        Run.of(home, "", "play", "--set", "throw=1d6").isRefusedWith("'outcomes' comes from the preset pig");
    }

    @Test
    void listExplainsSettingsWithDefaultsAndRanges() {
        assertThat(Run.of(home, "", "list", "HOLD_AT").out())
                .containsIgnoringWhitespaces("threshold", "from 1 to 1000000", "Default: 20");
        assertThat(Run.of(home, "", "list", "--format", "csv").out())
                .startsWith("kind,id,description,source\n")
                .contains("\nplayers,hold-at,", "\ndice,fair,");
        assertThat(Run.of(home, "", "list", "--format", "json").out())
                .contains("\"games\"", "\"id\": \"piglet\"", "\"source\": \"built in\"");
    }
}
