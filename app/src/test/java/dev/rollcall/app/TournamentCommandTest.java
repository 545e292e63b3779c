package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One class with every kind of fault is run once, and each test looks at one thing that came of it. */
class TournamentCommandTest {
    private static final String AT = " at score 0, opponent 0, turn total 4";

    @TempDir
    static Path folder;

    private static Run run;
    private static JsonNode json;
    private static List<ProcessHandle> survivors;

    private static void handIn(String file, String members, String body) throws IOException {
        Path path = folder.resolve("class").resolve(file);
        Files.createDirectories(path.getParent());
        Files.writeString(
                path,
                "import dev.rollcall.pig.*;\npublic class Bot implements PigPlayer { " + members
                        + "\npublic boolean shouldRoll(PigView v) { " + body + " } }");
    }

    private static Run tournament(String... arguments) {
        return Run.of(
                folder.resolve("home"),
                "",
                Stream.concat(Stream.of("tournament"), Stream.of(arguments)).toArray(String[]::new));
    }

    private static String written(String file) throws IOException {
        return Files.readString(folder.resolve("class/out").resolve(file));
    }

    @BeforeAll
    static void runTheClass() throws IOException {
        handIn(
                "lovelace_123_Bot-2.java",
                "static { System.setProperty(\"submitted\", \"ran\"); }",
                "return v.turnTotal() < 12;");
        handIn("Grace Hopper/src/Bot.java", "", "System.out.println(v); return 12 > v.turnTotal();");
        handIn("gambler.java", "", "return v.turnTotal() < 6 || Math.random() < 0.5;");
        handIn("typo.java", "", "return true");
        handIn("divider.java", "", "return 20 / (v.turnTotal() - 4) > 1;");
        handIn("looper.java", "", "while (true) {}");
        handIn("quitter.java", "static { System.exit(0); }", "return true;");
        handIn("hoarder.java", "", "return new long[500_000_000].length > 0;");
        handIn("typist.java", "", "return new java.util.Scanner(System.in).hasNext();");
        handIn(
                "cheat.java",
                "public PigAction choose(PigView v, java.util.List<PigAction> legal) { return null; }",
                "return true;");
        handIn(
                "latecomer.java",
                "static int asked;",
                "if (++asked > 3_500) throw new Error(\"tired\"); return Math.random() < 0.8;");
        Files.writeString(folder.resolve("class/notes.java"), "class Notes {}");
        Files.writeString(folder.resolve("class/syllabus.pdf"), "");
        Set<ProcessHandle> before = ProcessHandle.current().descendants().collect(Collectors.toSet());

        run = tournament(
                "pig",
                folder.resolve("class").toString(),
                "--set",
                "goal=20",
                "--allowance",
                "3",
                "--seed",
                "987654321",
                "-p",
                "hold-at:4,name=<script>",
                "-p",
                "hold-at:6,name==1+1",
                "--out",
                folder.resolve("class/out").toString());

        survivors = ProcessHandle.current()
                .descendants()
                .filter(each -> !before.contains(each))
                .toList();
        assertThat(run.status()).as(run.err()).isZero();
        json = new ObjectMapper().readTree(written("results.json"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "typo | compile error: typo.java:3: ';' expected",
                "notes | nothing to run: No class here is a player, a rule set or dice.",
                "divider | exception: java.lang.ArithmeticException: / by zero" + AT,
                "looper | out of time: no answer within 3 s" + AT,
                "quitter | called System.exit: it ended its process while it was being made",
                "hoarder | out of memory: it filled its heap" + AT,
                "typist | read standard input: it waited for typing" + AT,
                "cheat | illegal move: it answered null" + AT,
                "latecomer | exception: java.lang.Error: tired at score "
            })
    void aForfeitNamesItsCauseAndPositionAndKeepsItsRow(String name, String reason) throws IOException {
        assertThat(json.get("forfeits"))
                .filteredOn(each -> each.get("name").asText().equals(name))
                .singleElement()
                .satisfies(each -> assertThat(each.get("reason").asText()).startsWith(reason));
        assertThat(written("standings.csv").lines())
                .anyMatch(row -> row.startsWith("," + name + ",,") && row.contains(reason));
        assertThat(written("teacher.txt")).contains(reason);
        assertThat(written("report.html")).contains(name).doesNotContain(reason);
        assertThat(json.get("pairs").findValuesAsText("first")).doesNotContain(name);
    }

    @Test
    void theRestAreRankedByTheirMeanOverOpponentsAndSeats() {
        assertThat(json.get("pairs"))
                .hasSize(20)
                .allSatisfy(pair -> assertThat(pair.get("exact").asBoolean())
                        .isEqualTo(!pair.toString().contains("gambler")));
        assertThat(json.get("standings")).hasSize(5).allSatisfy(row -> {
            double sum = 0;
            for (JsonNode pair : json.get("pairs")) {
                double rate = pair.get("firstWinRate").asDouble();
                sum += pair.get("first").equals(row.get("name"))
                        ? rate
                        : pair.get("second").equals(row.get("name")) ? 1 - rate : 0;
            }
            assertThat(row.get("winRate").asDouble()).isCloseTo(sum / 8, within(1e-12));
        });
        assertThat(run.out()).containsPattern("1  Grace Hopper .*\n +1  lovelace_123_Bot-2 ");
    }

    @Test
    void theTeacherAloneSeesErrorsAndIdenticalTables() throws IOException {
        assertThat(written("teacher.txt"))
                .contains(
                        "Grace Hopper and lovelace_123_Bot-2 make the same choice",
                        "Bot.shouldRoll(divider.java:3)",
                        "syllabus.pdf: not a .java");
        assertThat(written("report.html"))
                .contains("Head to head", "The costliest positions")
                .doesNotContain("same choice", "src=", "href=");
        assertThat(run.out()).contains("syllabus.pdf", "Submitted code ran in child JVMs");
    }

    @Test
    void namesStayText() throws IOException {
        assertThat(written("report.html")).contains("&lt;script&gt;").doesNotContain("<script");
        assertThat(written("standings.csv")).contains(",'=1+1,").doesNotContain(",=1+1");
    }

    @Test
    void nothingSubmittedRanHereAndNoChildIsLeft() {
        assertThat(System.getProperty("submitted")).isNull();
        assertThat(survivors).isEmpty();
    }

    @Test
    void anAnonymousPageHasAliasesAndTheKeyHasTheNames(@TempDir Path out) throws IOException {
        Run anonymous = tournament(
                "pig",
                "--set",
                "goal=20",
                "-p",
                "hold-at:8,name=Adalind",
                "-p",
                "random:name=Bertrand",
                "-p",
                "keep-pace",
                "--seed",
                "987654321",
                "--anonymous",
                "--out",
                out.toString(),
                "--format",
                "csv");
        List<String> key = Files.readAllLines(out.resolve("key.csv"));

        assertThat(key).hasSize(4).contains("keep-pace,keep-pace,keep-pace,");
        assertThat(key.get(1)).matches("Adalind,\\w+ \\w+,Adalind,");
        assertThat(Files.readString(out.resolve("report.html")))
                .contains(key.get(1).split(",", -1)[1], key.get(2).split(",", -1)[1])
                .doesNotContain("Adalind", "Bertrand", "987654321", "child JVMs");
        assertThat(Files.readString(out.resolve("standings.csv")))
                .isEqualTo("\ufeff" + anonymous.out())
                .contains("Adalind");
    }

    @Tag("slow")
    @Test
    void aPluginGameIsSolvedWithItsPlayersInChildren(@TempDir Path own) throws IOException {
        Path game = Files.writeString(own.resolve("Higher.java"), """
                import dev.rollcall.core.*;
                import java.util.List;
                public class Higher implements OpenRuleSet<Higher.Picks, Integer> {
                    public record Picks(List<Integer> made) {}
                    public Picks start(int seats, Table table) { return new Picks(List.of()); }
                    public int seatToMove(Picks p) { return p.made().size() % 2; }
                    public List<Integer> legalActions(Picks p) { return p.made().size() < 2 ? List.of(1, 2) : List.of(); }
                    public Picks apply(Picks p, Integer n, Table table) { return new Picks(p.made().isEmpty() ? List.of(n) : List.of(p.made().get(0), n)); }
                    public Result result(Picks p) { return Result.highestWins(p.made().size() < 2 ? List.of(0, 0) : p.made()); }
                }
                """);
        for (int pick = 1; pick <= 2; pick++) {
            Files.writeString(
                    own.resolve("pick" + pick + ".java"),
                    "public class Bot implements dev.rollcall.core.Player<Higher.Picks, Integer> { public Integer choose(Higher.Picks p, java.util.List<Integer> legal) { return "
                            + pick + "; } }");
        }

        Run sampled = tournament(game.toString(), own.toString(), "--games", "20", "--format", "json");
        JsonNode standings = new ObjectMapper().readTree(sampled.out()).get("standings");

        assertThat(standings)
                .as(sampled.err())
                .map(row -> row.get("name").asText() + " " + row.get("winRate") + " " + row.get("exact"))
                .containsExactly("pick2 1.0 true", "pick1 0.0 true");
    }

    @Test
    void badUsageIsRefusedBeforeAnythingRuns() throws IOException {
        Path three = Files.writeString(folder.resolve("three.yaml"), "game: pig\nplayers: [random, random, random]\n");
        tournament(three.toString(), "-p", "random", "-p", "random").isRefusedWith("one or two seats", "3 seats");
        tournament("pig", "-p", "random").isRefusedWith("two entries or more", "only random");
        tournament("pig", "-p", "human", "-p", "random").isRefusedWith("A person can take a seat only in play");
        tournament("pig", folder.resolve("nowhere").toString()).isRefusedWith("no such folder or zip");
        tournament("pig", "--games", "0").isRefusedWith("--games must be from 1 to 1,000,000");
        tournament("pig", "--anonymous").isRefusedWith("Add --out");
        tournament(
                        "pig",
                        "-p",
                        "random",
                        "-p",
                        "random",
                        "--out",
                        folder.resolve("class/typo.java").toString())
                .isRefusedWith("cannot be made");
    }
}
