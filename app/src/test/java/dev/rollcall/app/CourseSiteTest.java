package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a course site's download to its gradebook, through the commands. */
class CourseSiteTest {
    private static final String EXPORT = """
            Student,ID,Section,Pig (4711)
                Points Possible,,,20
            "Leigh, Ada",11,A,
            <b>Bob</b>,12,A,
            "Ng, Cy",13,A,
            """;
    private static final String SPEC = "spec @/rubric.feature --submissions @/class --out @/out";

    private final Desk desk;

    CourseSiteTest(@TempDir Path folder) {
        this.desk = new Desk(folder);
    }

    @BeforeEach
    void download() throws IOException {
        desk.write("rubric.feature", """
                Feature: Pig
                  Scenario: It rolls
                    Given the game "pig"
                    When the player has 0, the opponent has 0 and the turn total is 8
                    Then the player should roll
                """);
        desk.write("class/leighada_LATE_11_501_Bot-1.java", Desk.pigPlayer("", "view.turnTotal() < Limit.HOLD"));
        desk.write("class/leighada_LATE_11_502_Limit.java", "public class Limit { static final int HOLD = 20; }");
        desk.write("class/raybob_12_503_Bot.docx", "");
        desk.write("class/export.csv", EXPORT);
    }

    private Path out(String name) {
        return desk.folder().resolve("out/" + name);
    }

    @Test
    void aDownloadIsMarkedIntoTheGradebook() throws IOException {
        Run run = desk.run(SPEC + " --gradebook @/class/export.csv --format json")
                .says(
                        0,
                        "scaled from 1 to the column's 20 points",
                        "Handed in nothing",
                        "- Ng, Cy (13)",
                        "feedback.zip to Canvas");

        JsonNode students = new ObjectMapper().readTree(run.out()).get("students");
        assertThat(students)
                .extracting(each -> Stream.of("student", "id", "late", "needsALook", "score")
                        .map(field -> each.get(field).asText())
                        .collect(Collectors.joining(" ")))
                .containsExactly("Leigh, Ada 11 true false 1", "<b>Bob</b> 12 false true 0");
        assertThat(out("gradebook.csv")).hasContent(EXPORT.replace("11,A,", "11,A,20"));
        assertThat(desk.folder().resolve("class/export.csv")).hasContent(EXPORT);
        assertThat(out("feedback/raybob_12_503_Bot.txt"))
                .content()
                .contains("Feedback for <b>Bob</b>", "only Bot.docx");
    }

    @Test
    @Tag("slow")
    void onlyWorkThatIsSurelyWrongGetsAFinalZero() throws IOException {
        desk.write("plain.feature", """
                @fault-costs-scenario
                Feature: Pig
                  Scenario: It greets
                    Hint: Say hello first.

                    Given the program "Pig"
                    When the program runs
                    Then it prints "hello"
                """);
        String pig = "public class Pig { public static void main(String[] a) { System.out.println(\"hello\"); %s } }";
        desk.write("plain/leighada_11_501_Pig.java", pig.formatted("new PairOfDice();"));
        desk.write("plain/raybob_12_502_Pig.java", pig.formatted("int x = 1"));
        desk.write("plain/raybob_12_503_Die.java", "class Die {}");
        Files.writeString(
                desk.folder().resolve("plain/ngcy_13_504_Pig.java"),
                pig.formatted("System.out.println(\"W\u00fcrfel\");"),
                StandardCharsets.ISO_8859_1);

        desk.run("spec @/plain.feature --submissions @/plain --gradebook @/class/export.csv --out @/out")
                .says(0, "cannot find symbol: class PairOfDice", "Pig.java:1: ';' expected");

        assertThat(out("gradebook.csv")).hasContent(EXPORT.replace("12,A,", "12,A,0"));
        assertThat(out("feedback/leighada_11_501_Pig.txt"))
                .content()
                .containsIgnoringWhitespaces("PairOfDice.java was not handed in")
                .doesNotContain("no points");
        assertThat(out("feedback/raybob_12_502_Pig.txt")).content().doesNotContain("Say hello", "not final");
        assertThat(out("feedback/ngcy_13_504_Pig.txt"))
                .content()
                .containsOnlyOnce("is not UTF-8 text")
                .contains("not final");
    }

    @Test
    void workThatNeedsALookIsShownWithItsFeedbackFile() throws IOException {
        desk.write("rar/leighada_LATE_11_501_Pig.rar", "");

        desk.run("spec @/rubric.feature --submissions @/rar --out @/out")
                .says(
                        0,
                        "leighada 0?/1 0/1 needs a look; late",
                        "- leighada: " + out("feedback/leighada_LATE_11_501_Pig.txt"));
    }

    @Test
    void aTournamentShowsNamesAndGivesTheWinRateAgainstTheComputer() throws IOException {
        desk.run("tournament pig @/class --set goal=30 --gradebook @/class/export.csv --out @/out")
                .says(
                        0,
                        "1 Leigh, Ada",
                        "- <b>Bob</b>: nothing to run",
                        "Late - Leigh, Ada",
                        "percentage of games won");

        assertThat(out("gradebook.csv")).hasContent(EXPORT.replace("11,A,", "11,A,10"));
        assertThat(out("report.html"))
                .content()
                .contains("Leigh, Ada", "&lt;b&gt;Bob")
                .doesNotContain("leighada");
        assertThat(out("teacher.txt")).content().contains("Ng, Cy (13)");
        assertThat(out("standings.csv"))
                .content()
                .contains("forfeit,student,id,late,meanScore", ",\"Leigh, Ada\",11,true,");
        assertThat(out("results.json")).content().contains("\"student\": \"Leigh, Ada\"", "\"id\": \"11\"");
    }

    @Test
    void anAliasSurvivesAResubmission() throws IOException {
        List<String> aliases = new ArrayList<>();
        for (String file : List.of("raybob_12_503_Bot.docx", "raybob_LATE_12_777_Better.docx")) {
            desk.write(file + ".all/" + file, "");
            desk.write(file + ".all/ngcy_13_504_Bot.docx", "");
            desk.run("tournament pig @/" + file + ".all --set goal=10 --seed 5 --anonymous --out @/out")
                    .says(0, "who has which alias");
            aliases.add(Files.readAllLines(out("key.csv")).get(2).split(",", 2)[1]);
        }

        assertThat(aliases.get(0)).matches("\\w+ \\w+,raybob,12").isEqualTo(aliases.get(1));
        assertThat(out("report.html")).content().doesNotContain("raybob");
    }

    @Test
    void mistakesAreFoundBeforeAnythingIsMarkedOrWritten() throws IOException {
        desk.write("two.csv", "Student,ID,Section,Pig (1),Essay (2)\nAda,11,A,,\n");
        desk.run(SPEC + " --gradebook @/two.csv").isRefusedWith("--column", "Pig (1)", "Essay (2)");
        desk.run(SPEC + " --gradebook @/none.csv").isRefusedWith("none.csv cannot be read");
        desk.run(SPEC + " --column Pig").isRefusedWith("Add --gradebook");
        desk.run(SPEC + " --due 01/02/2026").isRefusedWith("2026-09-20T23:59");
        desk.run("spec @/rubric.feature -p hold-at --gradebook @/two.csv").isRefusedWith("--submissions");
        desk.run("tournament pig @/class --gradebook @/two.csv").isRefusedWith("Add --out");
        assertThat(out("")).doesNotExist();
    }

    @Test
    void theTeachersOwnFileIsNeverWrittenOver() throws IOException {
        for (String name : List.of("gradebook.csv", "marks.csv", "standings.csv")) {
            desk.write("out/" + name, EXPORT);
            String command = name.startsWith("standings") ? "tournament pig @/class --out @/out" : SPEC;

            desk.run(command + " --gradebook @/class/../out/" + name).isRefusedWith("would be written over");
            assertThat(out(name)).hasContent(EXPORT);
        }
    }
}
