package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.app.Visitor.Answer;
import dev.rollcall.sandbox.shared.Isolation;
import dev.rollcall.sandbox.shared.Limits;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ServerContestTest extends WithServer {
    private static final String RUBRIC = """
  Feature: A player
    Background:
      Given the game "pig"

    Scenario: It rolls on 5
      When the player has 0, the opponent has 0 and the turn total is 5
      Then the player should roll

    Scenario: It holds on 15
      When the player has 0, the opponent has 0 and the turn total is 15
      Then the player should hold

    @hidden
    Scenario: The secret one
      When the player has 0, the opponent has 0 and the turn total is 60
      Then the player should hold
  """;

    private Visitor browser;
    private String contest;
    private String table;

    @BeforeEach
    void openContest() throws IOException {

        browser = server.visitor();
        Files.writeString(
                Files.createDirectories(server.data().resolve("rubrics")).resolve("pig.feature"), RUBRIC);
        contest = browser.openContest(server.teacherPath(), "pig", "rubric", "pig.feature");
        table = Visitor.tableOf(contest);
    }

    private static String player(String body) {
        return "import dev.rollcall.pig.*;\npublic class Mine implements PigPlayer {\npublic boolean shouldRoll(PigView view) {\n"
                + body + "\n}}";
    }

    private static String holdingAt(int total) {
        return player("return view.turnTotal() < " + total + ";");
    }

    private String join(String name) {
        return server.visitor().post(table + "/join", "name", name).leadsTo();
    }

    private Answer press(String editor, String button, String source) {
        return browser.post(editor + "/" + button, "language", "java", "revision", "0", "source", source);
    }

    private String enter(String name, String source) {
        String editor = join(name);
        press(editor, "submit", source).isAccepted();
        return editor;
    }

    private Answer ranked() {
        return browser.await(table, page -> !page.words().contains("Ranking the latest"));
    }

    private String studentPage(String name) {
        return browser.get(contest).find("href=\"([^\"]*)\" id=\"student\\d+\"><bdi>" + name);
    }

    private Map<String, String> export(String kind) throws IOException {
        Answer download = browser.get(contest + "/export/" + kind).isAccepted();
        assertThat(download.header("Content-Disposition")).endsWith("-" + kind + ".zip");
        return download.unzipped();
    }

    @Test
    void tryShowsErrorsOnTheirLinesAndThenAllThatThePlayerDid() {
        String editor = join("Ada");
        assertThat(browser.get(editor).text()).contains("public class MyPlayer implements PigPlayer");
        assertThat(press(editor, "try", player("return view.total() < 20;")).text())
                .contains("does not compile", "data-line=\"4\">cannot find symbol");
        assertThat(press(editor, "try", player("System.out.println(\"<before>\");\nreturn 1 / view.score() > 0;"))
                        .text())
                .contains("ArithmeticException", "data-line=\"5\"", "&lt;before&gt;");
        assertThat(press(editor, "try", player("return new ProcessBuilder() == null;"))
                        .text())
                .contains("not allowed", "data-line=\"4\"");

        assertThat(press(editor, "try", holdingAt(20)).words())
                .contains(
                        "Chance to win against the computer 50.00%",
                        "This is exact",
                        "1 of 2 visible scenarios",
                        "Pass It rolls on 5",
                        "Fail It holds on 15",
                        "The costliest mistakes A mistake is higher in the list",
                        "happens more often. At score")
                .doesNotContain("secret", home.toString());
        assertThat(browser.get(table).words()).contains("Nobody has submitted");
    }

    @Test
    void tryFindsMistakesInAGameWithNoSolverOfItsOwn() {
        for (String game : List.of("tic-tac-toe", "kuhn-poker", "shut-the-box")) {
            table = Visitor.tableOf(browser.openContest(server.teacherPath(), game));
            String first =
                    "public class First implements dev.rollcall.core.Player<Object, Object> { public Object choose(Object view, java.util.List<Object> legal) { return legal.get(0); } }";
            assertThat(press(join("Ada"), "try", first).words()).as(game).contains("The costliest mistakes");
        }
    }

    @Test
    void theTableIsWhatTheCommandsGiveForTheExportedSubmissions() throws IOException {
        String ada = enter("Ada", holdingAt(5));
        enter("=Bo/..", holdingAt(9));
        enter("Cy", holdingAt(30));
        assertThat(ranked().words()).containsSubsequence("Cy", "Bo", "Ada", "All 6 pairings were solved exactly");
        press(ada, "submit", holdingAt(21)).isAccepted();
        assertThat(ranked().words()).contains("1 ▲2 Ada");
        assertThat(export("versions"))
                .containsEntry("Ada/1/MyPlayer.java", holdingAt(5))
                .containsEntry("Ada/2/MyPlayer.java", holdingAt(21));
        assertThat(export("submissions").keySet()).hasSize(3).noneMatch(name -> name.contains("../"));
        assertThat(export("standings").get("standings.csv")).contains("'=Bo/..");
        browser.post(studentPage("=Bo") + "/rename", "name", "Bo").isAccepted();

        Path zip = Files.write(
                home.resolve("class.zip"),
                browser.get(contest + "/export/submissions").bytes());
        Path out = home.resolve("out");
        Run.of(home, "", "tournament", "pig", zip.toString(), "--strict", "--out", out.toString())
                .says(0, "Ada");
        Run.of(
                        home,
                        "",
                        "spec",
                        server.data().resolve("rubrics/pig.feature").toString(),
                        "--submissions",
                        zip.toString(),
                        "--out",
                        out.toString())
                .says(0, "Ada");
        assertThat(export("standings"))
                .containsEntry("standings.csv", Files.readString(out.resolve("standings.csv")))
                .containsKeys("report.html", "results.json");
        assertThat(export("marks"))
                .containsEntry("marks.csv", Files.readString(out.resolve("marks.csv")))
                .containsKey("feedback/Ada.txt");
    }

    @Test
    void onlyANewEntrysWorkIsDoneEvenAfterARestart() throws IOException {
        enter("Ada", holdingAt(21));
        enter("Bo", holdingAt(10));
        ranked();
        Map<Path, FileTime> before = keptWork();
        server.restart();
        browser = server.visitor();
        assertThat(ranked().words()).containsSubsequence("Ada", "Bo", "All 2 pairings");
        before.entrySet().retainAll(keptWork().entrySet());
        assertThat(before)
                .as("all but the seed is untouched")
                .hasSize(keptWork().size() - 1);
    }

    private Map<Path, FileTime> keptWork() throws IOException {
        Map<Path, FileTime> times = new HashMap<>();
        try (Stream<Path> files = Files.walk(server.data().resolve("work"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                times.put(file, Files.getLastModifiedTime(file));
            }
        }
        return times;
    }

    @Test
    void anEndlessLoopForfeitsOnceAndMovesGoOnMeanwhile() {
        String loop = enter("Loop", player("while (true) { }"));
        String seat = browser.open("tic-tac-toe");
        browser.move(seat, 4);
        assertThat(browser.get(table).words()).contains("Ranking the latest");

        assertThat(ranked().words()).contains("Forfeited: Loop (out of time)");
        assertThat(browser.get(loop).words()).contains("has forfeited", "Fix it, and submit again");
        enter("Ada", holdingAt(20));
        assertThat(ranked().words()).contains("Ada", "Forfeited: Loop (out of time)");
        press(loop, "submit", holdingAt(10)).isAccepted();
        assertThat(ranked().words()).contains("All 2 pairings").doesNotContain("Forfeited");
    }

    @Test
    void aStudentPlaysAgainstTheirDraftAcrossARestartAndSeesItsFault() {
        String editor = join("Ada");
        String seat = press(editor, "play", holdingAt(1)).leadsTo();
        browser.post(seat + "/options", "pace", "instant").isAccepted();
        browser.get(editor).isAccepted();
        assertThat(browser.get("/").text()).contains(seat, "Pig: You and My player");
        server.restart();
        browser = server.visitor();
        while (!browser.await(seat, Answer::asks).words().contains("My player holds")) {
            browser.move(seat, 1);
        }
        assertThat(browser.get(seat).words()).doesNotContainPattern("My player holds and banks (1[3-9]|2\\d)");

        String watching = press(editor, "watch", player("throw new IllegalStateException(\"my own words\");"))
                .leadsTo();
        Answer failed = browser.await(watching, "My player has failed: exception");
        assertThat(failed.words()).contains("my own words");
        assertThat(server.visitor().get(failed.invitation()).words())
                .contains("has failed")
                .doesNotContain("my own words");
        browser.get(seat).isRefused(404, "no such game");
    }

    @Test
    void hiddenNamesStayOutOfTheTableAndOfAReplay() {
        enter("Ada Lovelace", holdingAt(20));
        enter("Bo Diddley", holdingAt(10));
        ranked();
        browser.post(contest + "/names", "hide", "on").isAccepted();
        Answer page = browser.get(table);
        String replay = browser.post(
                        table + "/replay",
                        "first",
                        page.find("data-first=\"([^\"]*)"),
                        "second",
                        page.find("data-second=\"([^\"]*)"))
                .leadsTo();
        browser.post(replay + "/options", "pace", "instant").isAccepted();

        assertThat(page.text()
                        + browser.await(replay, Answer::isOver).text()
                        + browser.get(replay + "/save").text())
                .contains("wins!")
                .doesNotContain("Lovelace", "Diddley", "shouldRoll");
        browser.post(table + "/replay", "first", "Ada Lovelace", "second", "Bo Diddley")
                .isRefused(409, "no longer on the table");
    }

    @Test
    void theTeacherGivesBackALinkClosesTheContestAndDeletesEveryTrace() throws IOException {
        String ada = enter("Ada Lovelace", player("return false; // a very private remark"));
        String bo = enter("Bo", holdingAt(10));
        server.visitor()
                .post(table + "/join", "name", "ada  LOVELACE")
                .isRefused(400, "ask your teacher for your link");
        assertThat(browser.get(studentPage("Ada")).text()).contains(ada);
        browser.post(studentPage("Ada") + "/link").isAccepted();
        browser.get(ada).isRefused(404, "does not work any more");
        ada = browser.get(studentPage("Ada")).find("(/students/[\\w-]{22})");

        browser.post(studentPage("Bo") + "/remove").isAccepted();
        browser.get(bo).isRefused(404, "does not work any more");
        assertThat(ranked().words()).contains("1 student.", "Ada Lovelace").doesNotContainPattern("\\bBo\\b");

        server.skip(Duration.ofDays(1));
        press(ada, "submit", holdingAt(33)).isRefused(409, "has closed");
        assertThat(browser.get(ada).text()).contains("turnTotal() &lt; 33");
        browser.post(
                        contest + "/time",
                        "closes",
                        LocalDateTime.now(ZoneOffset.UTC).plusDays(2).toString())
                .isAccepted();
        press(ada, "submit", holdingAt(33)).isAccepted();
        String game = press(ada, "watch", player("return false; // a very private remark"))
                .leadsTo();
        browser.post(contest + "/close").isAccepted();
        server.visitor().post(table + "/join", "name", "Late").isRefused(409, "has closed");

        browser.post(contest + "/delete").isAccepted();
        Stream.of(table, ada, game)
                .forEach(path -> assertThat(browser.get(path).status()).isEqualTo(404));
        try (Stream<Path> files = Files.walk(server.data())) {
            for (Path file : files.filter(Files::isRegularFile)
                    .filter(each -> !each.endsWith("server.lock"))
                    .toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)
                                .matches("(?s).*(Lovelace|private remark).*"))
                        .as(file.toString())
                        .isFalse();
            }
        }
    }

    @Test
    void underBubblewrapPythonMeetsJava() {
        Assumptions.assumeTrue(Isolation.best(Limits.USUAL).isSandboxed());
        enter("Ada", holdingAt(20));
        String editor = join("Py");
        String starter = browser.get(editor + "?language=python")
                .find("<textarea[^>]*>(.*?)</textarea>")
                .replace("&quot;", "\"")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&#x27;", "'");
        assertThat(browser.post(
                                editor + "/try",
                                "language",
                                "python",
                                "revision",
                                "0",
                                "source",
                                "\ndef choose(view, legal)\n")
                        .text())
                .contains("data-line=\"2\"");
        browser.post(editor + "/submit", "language", "python", "revision", "0", "source", starter)
                .isAccepted();

        assertThat(ranked().words()).containsSubsequence("Ada", "Py", "All 2 pairings were solved exactly");
    }
}
