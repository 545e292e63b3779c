package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.rollcall.app.Visitor.Answer;
import dev.rollcall.core.shared.Json;
import dev.rollcall.sandbox.shared.Isolation;
import dev.rollcall.sandbox.shared.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;

/** What the server refuses, and what it keeps to itself. Every request goes to a server that the test has started. */
class ServerTrustTest extends WithServer {

    private String statusLineFor(String host) throws IOException {
        return server.statusLine("127.0.0.1", "GET / HTTP/1.1\r\nHost: " + host + "\r\n\r\n");
    }

    @Test
    void onlyItsOwnHostAndOriginAreServed() throws IOException {
        assertThat(server.url()).startsWith("http://127.0.0.1:");
        assertThat(statusLineFor("localhost:80")).contains("200");
        assertThat(statusLineFor("other.example")).contains("403");
        assertThat(statusLineFor("127.0.0.1.other.example")).contains("403");
        for (String origin : List.of("http://other.example", "null", "http://127.0.0.1:1")) {
            ada.send(ada.form("/new/pig", "pace", "instant").header("Origin", origin))
                    .isRefused(403, "another site");
        }
        ada.send(ada.form("/new/pig", "pace", "instant").header("Origin", server.url()))
                .isAccepted();
    }

    @Test
    void behindAProxyItsLinksAndCookiesAreThoseOfTheProxy() {
        String[] forwarded = {"X-Forwarded-Host", "games.school.example", "X-Forwarded-Proto", "https"};
        Answer opened = ada.send(ada.form("/new/pig", "pace", "instant")
                .headers(forwarded)
                .header("Origin", "https://games.school.example"));

        assertThat(opened.header("Set-Cookie")).contains("Secure", "HttpOnly", "SameSite=Lax");
        assertThat(ada.send(ada.request(opened.leadsTo()).headers(forwarded)).text())
                .contains("https://games.school.example/games/")
                .doesNotContain("127.0.0.1");
        ada.send(ada.request(opened.leadsTo()).header("X-Forwarded-Host", "x".repeat(4_000)))
                .isRefused(400, "too long");
    }

    @Test
    void aPageNeedsNothingFromElsewhereAndNoInlineCode() {
        Answer page = ada.get(ada.open("start-of-rebellion"));

        assertThat(page.header("Content-Security-Policy"))
                .contains("default-src 'none'", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
        assertThat(page.text())
                .doesNotContainPattern("(src|href)=\"(https?:)?//")
                .doesNotContain(" style=", "<style", "<script>");
        ada.get(page.find("src=\"(/assets[^\"]*site.js)")).isAccepted();
        ada.get("/assets/1/rollcall.db").isRefused(404, "no such file");
    }

    @Test
    void wrongCodesAreSlowedForOnePersonAndNotForTheirNeighbour() {
        String code = bo.get(bo.open("pig")).code();
        for (int guess = 0; guess < 5; guess++) {
            ada.post("/code", "code", "AAAAAA").isRefused(404, "No game or contest");
        }
        ada.post("/code", "code", code).isRefused(429, "several wrong codes");
        for (int time = 0; time < 10; time++) {
            bo.post("/code", "code", " " + code.substring(0, 3).toLowerCase(Locale.ROOT) + "-" + code.substring(3))
                    .isAccepted();
        }
        server.skip(Duration.ofSeconds(10));
        ada.post("/code", "code", code).isAccepted();
    }

    private String postWithoutCookie(String address, String path) throws IOException {
        return server.statusLine(address, "POST " + path + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: 0\r\n\r\n");
    }

    @Test
    void aGuesserWhoDropsTheirCookieSlowsOnlyTheirOwnAddress() throws IOException {
        useUpTheLimitOfOneAddress("/code", 200);
    }

    @Test
    @Tag("slow")
    void openingGamesWithoutACookieSlowsOnlyThatAddress() throws IOException {
        useUpTheLimitOfOneAddress("/load", 1_000);
    }

    private void useUpTheLimitOfOneAddress(String path, int limit) throws IOException {
        String invitation = bo.get(bo.open("pig")).invitation();
        server.stopClock();
        server.skip(Duration.ofSeconds(1));
        for (int time = 0; time < limit; time++) {
            assertThat(postWithoutCookie("127.0.0.1", path)).doesNotContain("429");
        }
        assertThat(postWithoutCookie("127.0.0.1", path)).contains("429");
        ada.get(invitation).isAccepted();

        assumeFalse(OS.MAC.isCurrentOs(), "macOS has only one loopback address");
        assertThat(postWithoutCookie("127.0.0.2", path)).containsPattern("40[04]");
    }

    @Test
    void aSeatSeesItsOwnCardAndNobodyGetsTheSaveUntilTheEnd() {
        String first = ada.open("kuhn-poker", "name", "Ada", "seat1", "classmate");
        String invitation = ada.get(first).invitation();
        String second = bo.post(invitation + "/join", "name", "Bo").leadsTo();
        Visitor onlooker = server.visitor();
        Pattern card = Pattern.compile("\\b[JQK]\\b");
        List<Set<String>> seen = Stream.of(ada.await(first, Answer::asks), bo.get(second), onlooker.get(invitation))
                .map(page -> card.matcher(page.find("(<div class=\"play\">.*)<div class=\"more\">")
                                .replaceAll(
                                        "value=\"[^\"]*\"|data-for=\"[^\"]*\"|/seats/[\\w-]*|/games/[\\w-]*| d=\"[^\"]*\"",
                                        ""))
                        .results()
                        .map(MatchResult::group)
                        .collect(Collectors.toSet()))
                .toList();

        assertThat(seen.get(0)).hasSize(1);
        assertThat(seen.get(1)).hasSize(1).isNotEqualTo(seen.get(0));
        assertThat(seen.get(2)).isEmpty();
        assertThat(bo.get(second).text() + onlooker.get(invitation).text()).doesNotContain(first);
        ada.get(first + "/save").isRefused(403, "stays on the server");
        onlooker.get(invitation + "/save").isRefused(403, "stays on the server");
        ada.get(first + "/review").isRefused(409, "once it is over");
        ada.move(first, 0);
        bo.move(second, 0);
        onlooker.get(invitation + "/save").isAccepted();
    }

    @Test
    void theSeedIsInNoPageAndNoSave() throws SQLException {
        String seat = ada.open("pig");
        String sent = ada.await(seat, Answer::asks).text()
                + ada.get(seat + "/save").isAccepted().text();
        String seed =
                server.rows("SELECT json_extract(save, '$.seed') FROM games").get(0);

        assertThat(Long.parseLong(seed)).isGreaterThan(1_000_000_000);
        assertThat(sent).doesNotContain(seed);
    }

    @Test
    void namesStayText() {
        String name = "<img src=x>\"'&";
        String first = ada.open("pig", "name", name, "seat1", "classmate");
        String second = bo.post(ada.get(first).invitation() + "/join", "name", "  Bo\u00a0\n Li ")
                .leadsTo();
        String contest = ada.openContest(server.teacherPath(), "pig", "title", name);
        String editor =
                bo.post(Visitor.tableOf(contest) + "/join", "name", name).leadsTo();
        bo.post(editor + "/draft", "language", "java", "revision", "0", "source", "</textarea>" + name)
                .isAccepted();

        for (String path : List.of(first, second, contest, Visitor.tableOf(contest), editor, server.teacherPath())) {
            assertThat(bo.get(path).text()).contains("&lt;img src=x&gt;").doesNotContain("<img src=x");
        }
        assertThat(ada.get(first).words()).contains("Bo Li");
        ada.tryToOpen("pig", "name", "a" + (char) 0x202e + "b").isRefused(400, "invisible control character");
        ada.tryToOpen("pig", "name", "x".repeat(31)).isRefused(400, "up to 30 characters");
    }

    @Test
    void aNameIsTakenWhicheverApostropheWasTyped() {
        String joining = Visitor.tableOf(ada.openContest(server.teacherPath(), "pig")) + "/join";
        ada.post(joining, "name", "Siobhán O’Neill").isAccepted();
        bo.post(joining, "name", "siobhán o'neill").isRefused(400, "Somebody has joined with that name");

        String seat = ada.open("pig", "name", "O’Neill", "seat1", "classmate");
        bo.post(ada.get(seat).invitation() + "/join", "name", "O'Neill").isRefused(400, "has that name already");
    }

    @Test
    void aBrowserLeadsItsOwnStudentBackToEachEditorAndNobodyElse() {
        String pig = Visitor.tableOf(bo.openContest(server.teacherPath(), "pig"));
        String box = Visitor.tableOf(bo.openContest(server.teacherPath(), "shut-the-box"));
        String pigEditor = ada.post(pig + "/join", "name", "Ada").leadsTo();
        String boxEditor = ada.post(box + "/join", "name", "Ada").leadsTo();
        assertThat(ada.get(pigEditor).header("Set-Cookie")).contains("HttpOnly").doesNotContain("Max-Age", "Expires");
        ada.get(boxEditor).isAccepted();

        assertThat(ada.get("/").text()).contains("Your players", pigEditor, boxEditor);
        assertThat(ada.get(pig).text()).contains("Back to my player", pigEditor).doesNotContain(boxEditor);
        assertThat(ada.get(box + "/join").text()).contains("Go on as", boxEditor);
        assertThat(bo.get("/").text()
                        + bo.get(pig).text()
                        + bo.get(pig + "/join").text())
                .doesNotContain("/students/");
    }

    @Test
    void aBrowserCannotNameAFile() throws IOException {
        Path game = Files.writeString(home.resolve("mine.yaml"), "game: pig");
        Path player = Files.copy(Path.of("../examples/Ada.java"), home.resolve("Ada.java"));
        Path rubric = Files.writeString(home.resolve("mine.feature"), "Feature: Mine");
        String save = ada.get(ada.open("pig", "seat1", "player mcts") + "/save").text();

        ada.get(server.teacherPath() + "/new?game=" + URLEncoder.encode(game.toString(), StandardCharsets.UTF_8))
                .isRefused(404, "no such game");
        ada.tryToOpen("pig", "seat1", "player " + player).isRefused(400, "Reload the page");
        for (String name : List.of(rubric.toString(), "../../mine.feature")) {
            ada.post(server.teacherPath() + "/new", "game", "pig", "rubric", name)
                    .isRefused(404, "not in the server's folder");
        }
        ada.upload(save.replace("\"type\": \"mcts\"", "\"type\": " + Json.of(player.toString()))
                        .getBytes(StandardCharsets.UTF_8))
                .isRefused(400, "not loaded");
        ada.upload(save.replace("\"playouts\"", "\"guide\": \"bot:table=x.csv\", \"playouts\"")
                        .getBytes(StandardCharsets.UTF_8))
                .isRefused(400, "may not give it new text");
        ada.upload(save.replace("\"playouts\": 1000", "\"playouts\": 1000000").getBytes(StandardCharsets.UTF_8))
                .isRefused(400, "think for too long");
    }

    @Test
    void aPlugInIsPlayedAndGetsNumbersButNoNewText() throws IOException {
        Path plugin = Files.writeString(home.resolve("Race.java"), """
   import dev.rollcall.core.*;
   import dev.rollcall.core.plugin.*;
   import java.util.*;

   public class Race implements OpenRuleSet<Integer, Integer> {
       public record Settings(
               @Setting(value = "The end.", byDefault = "9") int goal,
               @Setting(value = "A file.", byDefault = "words.txt") String file) {}
       private final int goal;
       public Race(Settings settings) { goal = settings.goal(); }
       public Integer start(int seats, Table table) { return 0; }
       public int seatToMove(Integer state) { return state % 2; }
       public List<Integer> legalActions(Integer state) { return state >= goal ? List.of() : List.of(1, 3); }
       public Integer apply(Integer state, Integer step, Table table) { return state + step; }
       public Result result(Integer state) { return Result.highestWins(List.of(state % 2, 1 - state % 2)); }
   }
   """);
        server.close();
        use(new TestServer(home, plugin));

        ada.tryToOpen("race", "rule.file", "other.txt").isRefused(400, "may not give it new text");
        String seat = ada.open("race", "rule.goal", "3");
        ada.move(seat, 1);
        assertThat(ada.await(seat, Answer::isOver).words()).contains("You win!");
        assertThat(ada.get(seat + "/save").text())
                .contains("\"Race.java\"")
                .doesNotContain(home.getFileName().toString());
    }

    @Test
    void theTeachersPagesNeedTheTeachersLink() {
        String contest = ada.openContest(server.teacherPath(), "pig");
        String guessed = contest.replace(server.teacherPath(), "/teacher/" + "A".repeat(22));
        Stream.of("", "/live", "/students/1", "/export/submissions")
                .forEach(path -> bo.get(guessed + path).isRefused(404, "not the teacher's link"));
        Stream.of(
                        "/delete",
                        "/close",
                        "/names",
                        "/time",
                        "/students/1/remove",
                        "/students/1/rename",
                        "/students/1/link")
                .forEach(path -> bo.post(guessed + path).isRefused(404, "not the teacher's link"));
        assertThat(bo.get(Visitor.tableOf(contest)).text()).doesNotContain(server.teacherPath());
    }

    @Test
    void withoutBubblewrapPythonIsRefused() {
        server.close();
        use(new TestServer(home, Isolation.withoutSandbox(Limits.USUAL)));
        String editor = ada.post(Visitor.tableOf(ada.openContest(server.teacherPath(), "pig")) + "/join", "name", "Ada")
                .leadsTo();

        assertThat(ada.get(editor).text()).doesNotContain("my_player.py");
        ada.post(editor + "/submit", "language", "python", "revision", "0", "source", "pass")
                .isRefused(403, "only Java");
    }

    @Test
    void pastALimitTheAnswerIsARefusalForThatPersonAlone() throws IOException, InterruptedException {
        String table = Visitor.tableOf(ada.openContest(server.teacherPath(), "pig"));
        String editor = ada.post(table + "/join", "name", "Ada").leadsTo();
        ada.post(editor + "/draft", "language", "java", "revision", "0", "source", "x".repeat(50_001))
                .isRefused(413, "50,000 characters");
        ada.post(editor + "/draft", "language", "java", "revision", "0", "source", "\u4e2d".repeat(50_000))
                .isAccepted();

        List<HttpResponse<InputStream>> streams = new ArrayList<>();
        for (int page = 0; page < 13; page++) {
            streams.add(ada.listen(table + "/live"));
            assertThat(streams.get(page).body().read()).isPositive();
        }
        assertThat(streams.stream().map(HttpResponse::statusCode))
                .containsOnlyOnce(429)
                .endsWith(429);
        streams.add(bo.listen(table + "/live"));
        assertThat(streams.get(13).statusCode()).isEqualTo(200);
        for (HttpResponse<InputStream> stream : streams) {
            stream.body().close();
        }

        server.stopClock();
        assertThat(IntStream.rangeClosed(0, 200)
                        .anyMatch(time -> ada.get("/assets/1/icon.svg").status() == 429))
                .isTrue();
        bo.get("/").isAccepted();
    }
}
