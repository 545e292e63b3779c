package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.app.Visitor.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A copy of the data that the server of release 1.1 wrote must open whole, and the links that it gave out must work. */
class ReleasedServerDataTest {
    private static final Path DATA = Path.of("src/test/resources/saves/1.1/server");

    /** The day after the data was written. Later, the contest would be closed and the games deleted. */
    private static final Instant NOW = Instant.parse("2027-01-01T12:00:00Z");

    private static final String TEACHER = "/teacher/dEcymazTQJmPlwVbhZGnpw";
    private static final String TABLE = "/contests/jm88Y-Xc-flqdzXrLFU1xQ";
    private static final String ADA = "/students/yy_KfeR2EIU3R_LU9vpRmg";

    @TempDir
    Path home;

    private TestServer server;
    private Visitor browser;

    @BeforeEach
    void openACopy() throws IOException {
        Files.createDirectories(home.resolve("server/rubrics"));
        for (String file : List.of("rollcall.db", "rubrics/pig.feature")) {
            Files.copy(DATA.resolve(file), home.resolve("server").resolve(file));
        }
        server = new TestServer(home, NOW);
        browser = server.visitor();
    }

    @AfterEach
    void stop() {
        server.close();
        assertThat(server.warnings()).isEmpty();
    }

    private String words(String path) {
        return browser.get(path).isAccepted().words();
    }

    @Test
    void aFinishedGameKeepsItsResultAndItsHost() {
        assertThat(words("/seats/uso3gKppm8uZM0BBqfw41w")).contains("Ada wins!", "Play again");
        assertThat(words("/seats/aPx2PhIz79CcI6bjUOgFFw")).contains("Ada wins!").doesNotContain("Play again");
        assertThat(words("/games/zBz15_Ba6d-uO0ut2A0bCg")).contains("Ada wins!");
    }

    @Test
    void unfinishedGamesGoOn() {
        String ada = "/seats/lV9u4mN-W2u4wg6Ki9pTUA";
        assertThat(browser.post("/code", "code", "9VR8DG").leadsTo()).isEqualTo("/games/Rw7b2a9zn8b_avP4hKWtHA");
        browser.move("/seats/gUozhjMEwvIsvvn8ISF-1A", 0);
        assertThat(browser.await(ada, Answer::asks).words())
                .containsPattern("Ada[^.]*4\\. Bo[^.]*4\\. Ada[^.]*4\\. Bo[^.]*1\\.");
        assertThat(server.visitor()
                        .send(browser.request("/").header("Cookie", "rollcall-person=qHTZUk6pG09eWQ83CFqiPQ"))
                        .text())
                .contains(ada);

        String lobby = "/seats/ieV1Wb7_VgCKYGGhb34VRw";
        assertThat(words(lobby)).contains("Waiting for 1 more player");
        browser.post("/games/CAguALqxiiLoHnRaKii68A/join", "name", "Cy").isAccepted();
        assertThat(browser.await(lobby, Answer::asks).words()).contains("Cy").doesNotContain("Hint");

        assertThat(browser.await("/seats/ZVPkju-SKmFKaenw40WDIQ", Answer::asks).words())
                .contains("What does Ilsa do in A1 Spires?", "Try this:");
    }

    @Test
    void theContestKeepsEveryStudentDraftAndSubmission() throws IOException, SQLException {
        String contest = TEACHER + TABLE;
        assertThat(server.teacherPath()).isEqualTo(TEACHER);
        assertThat(browser.get(TEACHER).text()).contains(contest, "Pig to 50");
        assertThat(browser.get(contest + "/students/1").text()).contains(ADA);
        assertThat(browser.post("/code", "code", "MDQ53B").leadsTo()).isEqualTo(TABLE + "/join");
        assertThat(words(TABLE + "/join")).contains("closes on Tue 1 Jun, 12:00");

        assertThat(words(ADA))
                .contains("turnTotal() &lt; 23;", "A draft that was replaced", "Submission 2", "reach 50");
        assertThat(words("/students/o8eOL7GuDFM9RHszYspqCg")).contains("Zoë O’Neill", "turnTotal() &lt; 8;");
        assertThat(words("/students/dkfWpVap1JP-5xPDlBt36A")).contains("has forfeited", "cannot find symbol");
        assertThat(words("/students/hNanhPo041kCQmDA_HLQiw")).contains("You have not submitted");
        // A server without bubblewrap does not show a draft in Python, but it must keep it.
        assertThat(server.rows("SELECT source FROM drafts"))
                .contains("def choose(view, legal):\n    return legal[0]\n");

        Map<String, String> versions = browser.get(contest + "/export/versions").unzipped();
        assertThat(versions).hasSize(4);
        assertThat(versions.get("Ada/1/MyPlayer.java")).contains("turnTotal() < 5;");
        assertThat(versions.get("Ada/2/MyPlayer.java")).contains("turnTotal() < 21;");
    }

    @Test
    @Tag("slow")
    void theStudentsCodeIsRankedMarkedAndPlayedAgain() throws IOException {
        assertThat(browser.await(TABLE, "All 2 pairings").words())
                .containsSubsequence("Ada", "65.43%", "Zoë O’Neill", "Forfeited: Cy (compile error)");
        assertThat(browser.get(TEACHER + TABLE + "/export/marks").unzipped().get("feedback/Ada.txt"))
                .contains("It rolls on 10");

        String practice = "/seats/iQFsJRpL2bHuCFzsBTmHLQ";
        browser.move(practice, 1);
        assertThat(browser.await(practice, Answer::asks).words())
                .containsSubsequence("from 0 to 10.", "from 10 to 16.", "My player throws");
    }
}
