package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Games as a stranger writes them, in which a tool could give a wrong answer or none. Each is in {@code resources/games}. */
class SmallGamesTest {
    private static final String GAMES = "src/test/resources/games/";

    private Desk desk;

    @BeforeEach
    void open(@TempDir Path folder) {
        desk = new Desk(folder);
    }

    private String changed(String game, String from, String to) throws IOException {
        String source = Files.readString(Path.of(GAMES + game));
        assertThat(source).contains(from);
        return desk.write(game, source.replace(from, to)).toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"optimal", "random"})
    void optimalMakesProgressWhereEveryActionKeepsTheWin(String rival) {
        desk.run("simulate " + GAMES + "Ladder.java -p optimal -p " + rival + " --games 20 --format csv")
                .says(0, ",20,20,1.0,");
    }

    @Test
    void aLoneSeatThatDoesNotWinHasNoShare() throws IOException {
        desk.write("Solo.java", """
import dev.rollcall.core.*; import java.util.*;
public class Solo implements OpenRuleSet<Integer, Integer> {
public Integer start(int seats, Table table) { return -1; }
public int seatToMove(Integer hits) { return 0; }
public List<Integer> legalActions(Integer hits) { return hits < 0 ? List.of(1, 2) : List.of(); }
public Integer apply(Integer hits, Integer call, Table table) { return table.roll(1, 10).count(call); }
public Result result(Integer hits) { return Result.of(List.of(hits), hits == 1 ? List.of(0) : List.of()); }
}""");
        assertThat(desk.run("check random --game @/Solo.java --seed 1").out())
                .containsPattern(" (8|9|10|11)\\.\\d% alone");
    }

    @Test
    void theSeatsOfAOneFileGameFollowItsRules() {
        desk.run("simulate " + GAMES + "Ladder.java --set climbers=3 -p random -p random -p random --games 1")
                .says(0, "random (3)");
        desk.run("simulate " + GAMES + "Ladder.java -p random -p random -p random")
                .isRefusedWith("has 2 seats");
    }

    @Test
    void pigsPlayersPlayAStrangersGameWithPigsView() throws IOException {
        desk.write("Coin.java", """
import dev.rollcall.core.*; import dev.rollcall.pig.*; import java.util.*;
public class Coin implements RuleSet<Integer, PigView, PigAction> {
public Integer start(int seats, Table table) { return 0; }
public int seatToMove(Integer total) { return 0; }
public List<PigAction> legalActions(Integer total) { return total < 0 ? List.of() : List.of(PigAction.values()); }
public Integer apply(Integer total, PigAction action, Table table) { return action == PigAction.ROLL ? total + 1 : -total; }
public PigView view(Integer total, int seat) { return PigView.of(0, 0, Math.abs(total), 100); }
public Result result(Integer total) { return Result.highestWins(List.of(Math.abs(total), 0)); }
}""");
        desk.run("simulate @/Coin.java -p hold-at:7 -p keep-pace --games 1").says(0, "7.00");
    }

    @Tag("slow")
    @Test
    void aGameWithTooManyThrowsGetsAHintBySearchAndARefusalFromSolve() {
        desk.type("hint\n", "play " + GAMES + "Bag.java --seed 1").says(0, "An estimate of your chance");
        desk.run("solve " + GAMES + "Bag.java").isRefusedWith("more than 1,000,000,000 throws", "Simulate it instead");
    }

    @Test
    void solveSuggestsNoSimulationThatWouldNeverEnd() throws IOException {
        desk.write("wipe.yaml", "game: pig\nrules: {throw: 1d2, outcomes: [{when: {all: 1}, then: wipe}]}");
        assertThat(desk.run("solve @/wipe.yaml")
                        .says(2, "trial games did not end")
                        .err())
                .doesNotContain("Simulate it instead");
    }

    @Test
    void checkFailsRulesThatRememberTheLastView() throws IOException {
        String game = changed("Guess.java", "dice.roll(6)", "lastSeen");
        desk.run("check " + game)
                .says(1, "FAIL the same dice give the same game The rules remember something outside the state");
    }

    @Tag("slow")
    @Test
    void checkFailsRulesThatRememberTheLastThrow() throws IOException {
        desk.write("Sixes.java", """
import dev.rollcall.core.*; import java.util.*;
public class Sixes implements OpenRuleSet<Integer, String> {
int last;
public Integer start(int seats, Table table) { return 0; }
public int seatToMove(Integer total) { return 0; }
public List<String> legalActions(Integer total) { return total < 30 ? List.of("roll") : List.of(); }
public Integer apply(Integer total, String roll, Table table) {
int before = last;
last = table.roll(1, 6).sum();
return before == 6 && last == 6 ? 0 : total + last;
}
public Result result(Integer total) { return Result.noWinner(List.of(total)); }
}""");
        desk.run("check @/Sixes.java --seed 1").says(1, "The rules remember something outside the state");
    }

    @Tag("slow")
    @Test
    void checkNotesASecretThatIsDealtInSight() throws IOException {
        assertThat(desk.run("check " + GAMES + "Guess.java").says(0, "Passed").out())
                .doesNotContain("in sight");
        desk.run("check " + changed("Guess.java", "rollUnseen", "roll"))
                .says(0, "note something hidden is dealt in sight", "table.rollUnseen");
    }

    @Tag("slow")
    @Test
    void checkTriesTheDiceThatTheNamedGameThrows() throws IOException {
        desk.write(
                "Six.java",
                "import dev.rollcall.core.*; public class Six implements Dice { Dice fair; Six(Dice fair) { this.fair = fair; } public int roll(int sides) { return fair.roll(6); } }");
        desk.run("check @/Six.java --game boxcars --seed 1").says(0, "60,000 rolls with 6 sides");
        desk.run("check @/Six.java --seed 1").says(1, "name that game with --game");
        desk.run("check @/Six.java --game piglet --seed 1").says(1, "roll(2) gave");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "rules: {goal: 2000, head-start: [1,000]} | 2 | line 2: '1,000' is ambiguous",
                "rules: {goal: 2000, head-start: [1,500]} | 0 | it is read as 1 and 500",
                "players:;- type: random;  name: Player #1;- random | 0 | 'Player #1' is read as 'Player'",
                "players:;\u2013 type: random;  name: Ann | 2 | line 3: This line has an en dash (U+2013)",
                "rules: {\u200bgoal: 5} | 2 | a zero-width space (U+200B)"
            })
    void aGameFileThatMayMeanSomethingElseSaysSo(String lines, int status, String words) throws IOException {
        desk.write("game.yaml", "game: pig\n" + lines.replace(';', '\n'));
        desk.run("play @/game.yaml -p human -p human").says(status, words);
    }

    @Test
    void aGameFileInRichTextIsNamedAsThat() throws IOException {
        desk.write("game.yaml", "{\\rtf1\\ansi game: pig}");
        desk.run("play @/game.yaml").isRefusedWith("rich text (RTF)");
    }
}
