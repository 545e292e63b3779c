package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveTest {
    @TempDir
    Path home;

    private Run solve(String words) {
        return Run.of(home, "", ("solve " + words).split(" ", -1));
    }

    private JsonNode json(String words) throws IOException {
        Run run = solve(words + " --format json");
        assertThat(run.status()).as(run.err()).isZero();
        return new ObjectMapper().readTree(run.out());
    }

    @Test
    void seatsDefaultToOptimalAndPositionsAreTheFirstSeats() throws IOException {
        JsonNode answer = json("pig --at 0,0,21 --at 30,85,40");
        assertThat(answer.at("/players/0/winRate").asDouble()).isCloseTo(0.5195588939, within(1e-9));
        assertThat(answer.at("/players/1/winRate").asDouble()).isCloseTo(0.4804411061, within(1e-9));
        assertThat(answer.get("positions").findValuesAsText("at")).containsExactly("0,0,21", "30,85,40");
        assertThat(answer.get("positions").findValuesAsText("best")).containsExactly("hold", "roll");
        assertThat(answer.at("/positions/1/winRate").asDouble()).isCloseTo(0.2944973717, within(1e-9));
        assertThat(answer.fieldNames())
                .toIterable()
                .containsExactly("game", "seconds", "aim", "exact", "states", "draws", "players", "positions");
    }

    @Test
    void aLonePlayerMeetsOptimalPlay() {
        assertThat(solve("pig -p hold-at:20").out()).contains("1  hold-at:20  48.62%  0.486194673", "2  optimal ");
    }

    @Test
    void aBestResponseAndTheOpeningTurn() throws IOException {
        JsonNode answer = json("pig-one-die -p hold-at:20 -p best-response --turn");
        assertThat(answer.at("/players/0/winRate").asDouble()).isCloseTo(0.4776180276, within(1e-9));
        assertThat(answer.at("/turn/22").asDouble()).isCloseTo(0.074189, within(5e-7));
    }

    @Test
    void aPlayerIsAskedAboutAPositionThatItsOwnPlayNeverReaches() throws IOException {
        JsonNode position = json("piglet -p hold-at:2 --at 4,9,5").at("/positions/0");
        assertThat(position.get("plays").asText()).isEqualTo("hold");
        assertThat(position.get("best").asText()).isEqualTo("roll");
        assertThat(position.get("winRate")).isEqualTo(position.at("/chances/hold"));
    }

    @Test
    void csvIsThePolicyOrTheTableThatIsAskedFor() {
        assertThat(solve("piglet --set goal=2 --format csv").out()).isEqualTo("""
                player,score,opponent,turnTotal,plays,best,winRate,roll,hold
                optimal (1),0,0,1,roll,roll,0.7142857143,0.7142857143,0.6000000000
                optimal (1),0,1,1,roll,roll,0.6000000000,0.6000000000,0.3333333333
                """);
        assertThat(solve("piglet -p hold-at:2 --turn --format csv").out())
                .isEqualTo("points,chance\n0,0.7500000000\n2,0.2500000000\n");
        assertThat(solve("piglet -p hold-at:name==A1 --format csv").out())
                .contains("\n'=A1,0,0,1,", "\noptimal,0,0,1,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pig -p optimal -p hold-at -p keep-pace | 3 seats     | pig -p optimal -p hold-at -p keep-pace
            pig --set finish=equal-turns           | equal-turns | pig --set finish=equal-turns
            pig --set goal=501 --seed 4            | is 500      | pig --set goal=501 --seed 4
            pig --dice loaded                      | fair        | pig --dice loaded
            piglet -p mcts                         | by chance   | piglet -p mcts -p optimal
            piglet -p best-response -p mcts:5      | by chance   | piglet -p optimal -p mcts:5
            piglet --aim score                     | not always  | piglet --aim score
            """)
    void whatCannotBeSolvedIsRefusedWithASimulationThatRuns(String words, String reason, String twin) {
        Run refusal = solve(words);
        refusal.isRefusedWith(reason, "Simulate it instead: rollcall simulate " + twin + "\n");
        assertThat(refusal.out()).isEmpty();
        assertThat(Run.of(home, "", ("simulate " + twin + " --games 2").split(" ", -1))
                        .status())
                .isZero();
    }

    @Tag("slow")
    @Test
    void aPairingThatAllButNeverEndsIsRefused() throws IOException {
        Path game = Files.writeString(home.resolve("rare.yaml"), """
                game: pig
                rules:
                  throw: 30d2
                  goal: 60
                  outcomes: [{ when: { any: 1 }, then: bust }, { when: { all: 2 }, points: 1 }]
                """);
        Run.of(home, "", "solve", game.toString(), "-p", "hold-at:60", "-p", "hold-at:60")
                .isRefusedWith("never ends", "trial games did not end");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pig --at 1,2                          | --at '1,2': A position is three whole numbers
            pig --at 90,0,10                      | already over
            pig -p best-response -p best-response | Only one seat
            pig -p human                          | only in play
            pig --turn --at 0,0,4 --format csv    | one table
            """)
    void badUsageIsExplained(String words, String complaint) {
        solve(words).isRefusedWith(complaint);
    }

    @Test
    void bestResponseIsForSolveAlone() {
        Run.of(home, "", "simulate", "pig", "-p", "best-response").isRefusedWith("only the solve command");
    }

    @Test
    void theReportIsOnePageInWhichANameStaysText() throws IOException {
        Path page = home.resolve("key.html");
        String[] words = {"solve", "piglet", "-p", "hold-at:threshold=3,name=<script>", "--report", page.toString()};
        assertThat(Run.of(home, "", words).out()).contains("The report is in " + page);
        assertThat(Files.readString(page))
                .contains("<svg", "Where to hold", "Own score", "rolls for the goal", "&lt;script&gt;")
                .doesNotContain("<script", "://", "src=", "href=");
        assertThat(Files.readString(page))
                .as("a legend ends at the highest value")
                .contains(">100</text>")
                .doesNotContain(">101</text>");
        assertThat(Run.of(home, "", words).status())
                .as("an earlier report is replaced")
                .isZero();
    }

    @Test
    void aReportReplacesNothingButAPage() throws IOException {
        Path notes = Files.writeString(home.resolve("notes.txt"), "mine");
        Run.of(home, "", "solve", "piglet", "--report", notes.toString()).isRefusedWith("not an HTML page");
        assertThat(notes).hasContent("mine");
        Run.of(
                        home,
                        "",
                        "solve",
                        "piglet",
                        "--report",
                        home.resolve("no/key.html").toString())
                .isRefusedWith("no folder");
    }

    @Tag("slow")
    @Test
    void theExampleGameIsSolvedFromItsRulesAlone() throws IOException {
        JsonNode answer = json("../examples/Hog.java --at 0,0,0");
        assertThat(answer.at("/players/0/winRate").asDouble()).isCloseTo(0.5306649245, within(1e-9));
        assertThat(answer.at("/positions/0/best").asText()).isEqualTo("6");
    }
}
