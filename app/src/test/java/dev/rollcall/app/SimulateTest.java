package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rollcall.console.internal.terminal.Screen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateTest {
    private static final String UNEQUAL = "pig -p hold-at:20 -p hold-at:5 --games 500 --seed 1";

    @TempDir
    Path home;

    private Run simulate(String options) {
        return Run.of(home, "", ("simulate " + options).split(" "));
    }

    private JsonNode json(String options) throws IOException {
        Run run = simulate(options + " --format json");
        assertThat(run.status()).as(run.err()).isZero();
        return new ObjectMapper().readTree(run.out());
    }

    @Test
    void aComputerStandsInForThePersonAndTheOutputSaysSo() {
        assertThat(simulate("pig --games 100").out())
                .contains("hold-at takes the human's place in seat 1", "Computer (hold-at)")
                .containsPattern("pig: 100 games, seed \\d+");
    }

    @Test
    void aLonePlayerTakesTheFirstSeat() throws IOException {
        assertThat(json("pig -p keep-pace --games 10").findValuesAsText("name"))
                .containsExactly("keep-pace", "Computer");
    }

    @Test
    void jsonIsOneDocumentWhoseIntervalHoldsTheExactChance() throws IOException {
        JsonNode result = json("pig-one-die --games 20000 --seed 1");
        assertThat(result.fieldNames())
                .toIterable()
                .contains("game", "seed", "games", "draws", "unfinished", "meanMoves", "seconds", "players");
        JsonNode first = result.at("/players/0");
        assertThat(0.5346983262)
                .isBetween(first.get("low").asDouble(), first.get("high").asDouble());
        assertThat(first.get("high").asDouble() - first.get("low").asDouble()).isCloseTo(0.0138, within(0.0001));
        assertThat(first.get("winRate").asDouble()).isEqualTo(first.get("wins").asLong() / 20_000.0);
        assertThat(first.get("wins").asLong() + result.at("/players/1/wins").asLong())
                .isEqualTo(20_000);
    }

    @Test
    void csvIsOnlyTheTableAndANameStaysText() {
        Run run = simulate("pig -p hold-at:20,name=@Ann --games 10 --seed 4 --format csv");
        assertThat(run.out().lines()).hasSize(3);
        assertThat(run.out())
                .startsWith("name,games,wins,winRate,low,high,meanScore,scoreDeviation")
                .contains("'@Ann");
        assertThat(run.err()).contains("seed 4", "--rotate");
    }

    @Test
    void theOutputForASeedIsTheSameOnAnyNumberOfThreads() {
        assertThat(simulate(UNEQUAL + " --rotate --threads 7")).isEqualTo(simulate(UNEQUAL + " --rotate --threads 1"));
    }

    @Test
    void fixedSeatsPointToRotate() {
        assertThat(simulate(UNEQUAL).out()).contains("The seats were fixed", "--rotate");
        assertThat(simulate("pig --games 10").out()).contains("these figures compare the seats", "--rotate");
        assertThat(simulate(UNEQUAL + " --rotate").out())
                .contains("seats rotated")
                .doesNotContain("--rotate");
    }

    @Test
    void itSaysWhetherALeadIsMoreThanLuck() {
        assertThat(simulate(UNEQUAL).out())
                .contains("The lead of hold-at:20 over hold-at:5 is more than luck explains.");
        assertThat(simulate("pig -p hold-at:20 -p hold-at:21 --games 4 --rotate --seed 3862513")
                        .out())
                .containsPattern("hold-at:21 +4 ")
                .contains("Luck alone could explain");
    }

    @Test
    void aGameForOneShowsItsMeanScore() {
        assertThat(simulate("boxcars --games 5 --dice loaded:0,0,0,0,0,1").out())
                .containsPattern("1,000.00 +1,000.00 to 1,000.00 +0.00")
                .doesNotContain("Win", "--rotate");
    }

    @Test
    void gamesThatNeverEndAreReported() {
        Run run = simulate("pig --games 2 --dice loaded:1,0,0,0,0,0");
        assertThat(run.out()).contains("Unfinished: 2 games (100.0%)");
        assertThat(run.status()).isZero();
    }

    @Test
    void aDifficultyChangesTheComputer() throws IOException {
        assertThat(json("pig --difficulty easy --games 1000 --seed 1")
                        .at("/players/0/low")
                        .asDouble())
                .isGreaterThan(0.6);
    }

    @Test
    void aLongRunShowsABarOnlyOnATerminal() throws IOException {
        Path slow = Files.writeString(home.resolve("Slow.java"), """
                import dev.rollcall.pig.*;

                public class Slow implements PigPlayer {
                    public boolean shouldRoll(PigView view) {
                        java.util.concurrent.locks.LockSupport.parkNanos(350_000_000);
                        return true;
                    }
                }
                """);
        String[] words = {
            "simulate", "pig", "-p", slow.toString(), "--set", "goal=30", "--dice", "loaded:0,0,0,0,0,1", "--games", "1"
        };
        assertThat(Run.on(new Screen.Looks(true, true, false, false), home, "", words)
                        .err())
                .contains("Playing 1 game", "0%");
        assertThat(Run.of(home, "", words).err()).isEmpty();
    }

    @Test
    void aNumberMayHaveTheCommasThatRollcallPrints() {
        simulate("piglet --games 1,200").says(0, "1,200 games");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pig --games 1,5     | not a whole number
            pig --games 0       | --games must be 1 or more
            pig --games many    | not a whole number
            pig --threads 0     | --threads must be from 1 to 256
            pig --threads 257   | --threads must be from 1 to 256
            pig -p human        | only in play
            pig --dice typed    | need a person
            --games 5           | GAME
            """)
    void badUsageIsRefused(String options, String message) {
        simulate(options).isRefusedWith(message);
    }
}
