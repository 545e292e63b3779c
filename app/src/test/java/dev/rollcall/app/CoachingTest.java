package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoachingTest {
    private static final String TIMID = "h\n".repeat(200);

    @TempDir
    Path home;

    private Run run(String input, String words) {
        return Run.of(
                home,
                input,
                Stream.of(words.split(" ", -1))
                        .map(word -> word.matches(".*\\.(json|html)")
                                ? home.resolve(word).toString()
                                : word)
                        .toArray(String[]::new));
    }

    private JsonNode review() throws IOException {
        return new ObjectMapper()
                .readTree(run("", "review game.json --format json").out());
    }

    @Test
    void aHintIsExactWhereTheGameCanBeSolved() {
        assertThat(run("r\nhint\n", "play pig --faces 5,5,5,5").out())
                .contains(
                        "Your exact chance to win",
                        "57.60%  roll (best)",
                        "57.57%  hold and bank 20\n",
                        "if the dice are");
    }

    @Test
    void elsewhereItIsCalledAnEstimateAndChangesNothing() throws IOException {
        String game = "play pig --set goal=30 --set finish=equal-turns --seed 2 --record game.json";
        run(TIMID, game);
        String unaided = Files.readString(home.resolve("game.json"));
        assertThat(run("hint\n" + TIMID, game).out())
                .contains("An estimate of your chance to win", "(looks best)")
                .doesNotContain("exact", "Skill and luck");
        assertThat(home.resolve("game.json")).hasContent(unaided);
    }

    @Test
    void hardIsPerfectOrSaysThatItIsNot() throws IOException {
        assertThat(run(TIMID, "play pig --set goal=40 --difficulty hard --seed 3 --record game.json")
                        .err())
                .isEmpty();
        assertThat(review().at("/players/1/cost").asDouble()).isZero();
        Run unsolvable = run(TIMID, "play pig --set goal=15 --set finish=equal-turns --difficulty hard --seed 3");
        assertThat(unsolvable.err().replace('\n', ' ')).containsOnlyOnce("searches instead");
        assertThat(unsolvable.out()).containsPattern("wins?!");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void theStartTheCostsAndTheLuckAddUpToTheResult(int seed) throws IOException {
        String out = run(TIMID, "play pig --set goal=40 --record game.json --seed " + seed)
                .out();
        JsonNode review = review();
        JsonNode you = review.at("/players/0");
        JsonNode rival = review.at("/players/1");
        assertThat(you.get("start").asDouble()
                        - you.get("cost").asDouble()
                        + rival.get("cost").asDouble()
                        + you.get("luck").asDouble()
                        - rival.get("luck").asDouble())
                .isCloseTo(out.contains("You win!") ? 1 : 0, within(1e-9));
        assertThat(review.get("decisions").findValues("cost").stream()
                        .mapToDouble(JsonNode::asDouble)
                        .sum())
                .isCloseTo(you.get("cost").asDouble() + rival.get("cost").asDouble(), within(1e-12));

        List<BigDecimal> printed = Pattern.compile("(?m)^(?:Chance at|Own|Opponent's|Result)[ a-z]+([-+]?[\\d.]+)")
                .matcher(out)
                .results()
                .map(row -> new BigDecimal(row.group(1)))
                .toList();
        assertThat(printed.subList(0, 5).stream().reduce(BigDecimal::add)).contains(printed.get(5));
    }

    @Test
    void aCostIsWhatTheBestActionWouldHaveKept() throws IOException {
        // To 2, holding on 1 leaves 3/5 where rolling has 5/7. The first throw raised 4/7 to that.
        run("h\n", "play piglet --set goal=2 --faces 2,2,2 --record game.json");
        JsonNode review = review();
        assertThat(review.at("/decisions/0/move").asInt()).isEqualTo(2);
        assertThat(review.at("/decisions/0/best").asText()).isEqualTo("roll");
        assertThat(review.at("/decisions/0/cost").asDouble()).isCloseTo(5 / 7.0 - 0.6, within(1e-9));
        assertThat(review.at("/players/0/luck").asDouble()).isCloseTo(1 / 7.0, within(1e-9));
        assertThat(review.at("/players/1/luck").asDouble()).isCloseTo(0.6, within(1e-9));
        assertThat(run("", "review game.json --format csv").out())
                .contains("2,You,\"score 0, opponent 0, turn total 1\",hold,roll,0.1142857143\n");
        assertThat(run("", "review game.json --report game.html").out()).contains("roll, by 11.43", "Computer wins!");
        assertThat(Files.readString(home.resolve("game.html")))
                .contains("<polyline", "<title>Move 2, at score 0", "Mistake: You")
                .doesNotContain("://");
        run("", "review game.json --report game.json").isRefusedWith("not an HTML page");
    }

    @Test
    void anUnfinishedGameIsReviewedAsFarAsItWent() {
        run("h\n", "play piglet --faces 2,1,2 --record game.json");
        assertThat(run("", "review game.json").out()).contains("unfinished after 4 moves", "Chance now");
    }

    @Test
    void aGameThatCannotBeSolvedIsReplayedWithoutCosts() throws IOException {
        run("", "play piglet -p hold-at:2 -p hold-at:3 -p random --seed 1 --record game.json");
        Run text = run("", "review game.json");
        assertThat(text.status()).isZero();
        assertThat(text.out()).contains("hold-at:2 throws", "wins!", "it has 3 seats");
        assertThat(review().get("decisions")).isNotEmpty().allMatch(each -> each.has("action") && !each.has("cost"));
        run("", "review game.json --report game.html").isRefusedWith("3 seats", "Leave out --report");
    }
}
