package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rollcall.core.shared.PluginPaths;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PolicyTableTest extends CommandsInAFolder {

    private String exported(String game) {
        return run("solve", game, "--format", "csv").out();
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"piglet", "tic-tac-toe", "kuhn-poker", "rock-paper-scissors", "leduc-poker"})
    void whatSolveWritesPlaysAsWellAsOptimalInBothSeats(String game) throws IOException {
        String table = write("table.csv", exported(game));
        String figure = json("solve", game).get("aim").asText().equals("win") ? "winRate" : "meanScore";
        double value = json("solve", game).at("/players/0/" + figure).asDouble();

        assertThat(json("solve", game, "-p", table, "-p", "best-response")
                        .at("/players/0/" + figure)
                        .asDouble())
                .isCloseTo(value, within(2e-4));
        assertThat(json("solve", game, "-p", "best-response", "-p", table)
                        .at("/players/0/" + figure)
                        .asDouble())
                .isCloseTo(value, within(2e-4));
    }

    @Test
    void aTableOfOneSeatHasListsAndRecordsInItsCells() throws IOException {
        run("solve", "shut-the-box", "-p", write("box.csv", exported("shut-the-box")))
                .says(0, "0.071431622");
    }

    @Test
    void aMixedPlayerKeepsItsMix() throws IOException {
        String table = write(
                "coin.csv",
                run("solve", "piglet", "-p", "random", "-p", "random", "--format", "csv")
                        .out());

        assertThat(solved("piglet", table, "hold-at:2"))
                .isCloseTo(solved("piglet", "random", "hold-at:2"), within(1e-9));
    }

    @Test
    void aTableOfPigWithThreeSeatsLooksAtTheLeadingOpponent() throws IOException {
        String seats = " --set goal=20 -p hold-at:10 -p hold-at:5";
        String table = write(
                "three.csv",
                run(("solve pig-one-die --format csv -p keep-pace" + seats).split(" "))
                        .out());

        assertThat(json("solve", "pig-one-die", "--set", "goal=20", "-p", table, "-p", "hold-at:10", "-p", "hold-at:5")
                        .at("/players/0/winRate")
                        .asDouble())
                .isEqualTo(json(("solve pig-one-die -p keep-pace" + seats).split(" "))
                        .at("/players/0/winRate")
                        .asDouble());
    }

    @ParameterizedTest
    @ValueSource(strings = {"optimal", "random"})
    void aTableNeedsNoRowForAScoreThatCannotArise(String player) throws IOException {
        String table = write(
                "t.csv",
                run("solve", "pig-one-die", "--set", "goal=12", "-p", player, "-p", player, "--format", "csv")
                        .out());

        assertThat(json("solve", "pig-one-die", "--set", "goal=12", "-p", table, "--at", "0,0,4")
                        .at("/positions/0/winRate")
                        .asDouble())
                .isCloseTo(
                        json("solve", "pig-one-die", "--set", "goal=12", "-p", player, "--at", "0,0,4")
                                .at("/positions/0/winRate")
                                .asDouble(),
                        within(1e-9));
    }

    @Test
    void aColumnOfNotesBesideTheChancesIsIgnored() throws IOException {
        String plain = exported("kuhn-poker");
        String noted = plain.replace("\n", ",checked\n");

        assertThat(solved("kuhn-poker", write("noted.csv", noted), "random"))
                .isEqualTo(solved("kuhn-poker", write("plain.csv", plain), "random"));
    }

    /** In each, N stands for a turn total, and A for the action. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "turnTotal,plays\n|N,A\n",
                "\ufeffsep=;\r\nTurn Total;Plays;\r\n|N;A;\r\n;;\r\n",
                ",turn_total,plays\n|7,N.0,A\n",
                "note,plays,turnTotal,player\n|mine,A,N,Seat 1\n",
                "My table, by Ada\r\n\r\nturnTotal;plays\r\n|N;A\r\n",
                "\"How Ada plays\",\rturnTotal,plays\r|N,A\r",
                "turnTotal,plays,mix\n|N,A,\"A = 100%, never=0\"\n",
                "plays\tturnTotal\tnote\n|A\tN\tmine\n",
                "\"turnTotal\", plays\n|\"N\", A \n"
            })
    void aTableMayBeSavedInManyWays(String form) throws IOException {
        String[] parts = form.split("\\|", 2);
        String table = parts[0]
                + IntStream.range(1, 10)
                        .mapToObj(total -> parts[1].replace("N", "" + total).replace("A", total < 3 ? "Roll" : "hold"))
                        .collect(Collectors.joining());

        assertThat(solved("piglet", write("t.csv", table), "hold-at:2"))
                .isCloseTo(solved("piglet", "hold-at:3", "hold-at:2"), within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            turnTotal,plays/1,roll                      | There is no row for turnTotal 2
            turnTotal,plays/1,roll//2,stop              | t.csv, row 4: The action 'stop' is not legal at turnTotal 2. Write roll or hold.
            turnTotal,plays/1,roll/1,hold               | row 3: It has the same position as row 2
            turnTotl,plays/1,roll/2,hold                | This game offers score, opponent, turnTotal
            board,plays/x,roll/o,hold                   | Was the table made for another game?
            turnTotal,action/1,roll                     | no heading 'plays'
            turnTotal,plays                             | no rows
            turnTotal,plays/,/,                         | no rows
            Title,/,/turnTotal,plays/1,roll/2,          | row 5: Its cell under 'plays' is empty
            sep=,/Title/turnTotal,plays/1,              | row 3: Its cell under 'plays' is empty
            turnTotal,plays,reach,roll/1,roll,1,1x      | row 2: '1x' under 'roll' is not a chance
            turnTotal,plays/1,                          | row 2: Its cell under 'plays' is empty
            turnTotal,plays/1,2,roll                    | row 2: It has more cells than there are headings
            turnTotal,plays,mix/1,roll,roll=0.5         | row 2: Its chances add up to 0.500
            turnTotal,plays,mix/1,hold,roll=1 hold=0    | row 2: It plays 'hold', but its chances favour another action
            """)
    void aMistakeNamesItsRow(String rows, String message) throws IOException {
        run("solve", "piglet", "-p", write("t.csv", rows.replace('/', '\n'))).isRefusedWith(message);
    }

    @Tag("slow")
    @Test
    void aSettingThatEndsLikeAFileIsStillASetting() throws IOException {
        String player = write("Reader.java", """
            import dev.rollcall.pig.*;
            public class Reader implements PigPlayer {
                public record Settings(String table) {}
                public Reader(Settings settings) { if (!settings.table().equals("values.csv")) throw new IllegalStateException(); }
                public boolean shouldRoll(PigView view) { return false; }
            }
            """);

        assertThat(solved("piglet", player + ":table=values.csv", "hold-at:threshold=2,name=ada.py"))
                .isEqualTo(solved("piglet", "hold-at:1", "hold-at:2"));
        run("check", player + ":table=values.csv", "--game", "piglet").says(0, "Passed");
        assertThat(PluginPaths.pathIn("C:\\class\\ada.py:name=Ada")).contains("C:\\class\\ada.py");
    }

    @Tag("slow")
    @Test
    void aTableIsRankedAndCheckedLikeAnyPlayer() throws IOException {
        String table = write("class/perfect.csv", "My table\n\n" + exported("piglet"));
        write("class/gradebook.csv", "name,mark\nAda,20\n");

        JsonNode standings = json(
                        "tournament", "piglet", home.resolve("class").toString(), "-p", "hold-at:1", "--strict")
                .get("standings");
        assertThat(standings.findValuesAsText("name")).containsExactly("perfect", "hold-at:1");
        assertThat(standings.at("/0/exact").asBoolean()).isTrue();
        run("check", table, "--game", "piglet").says(0, "Passed");
    }
}
