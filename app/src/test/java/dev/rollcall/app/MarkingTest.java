package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Submitted code, marked in child JVMs. */
class MarkingTest {
    private static final String RUBRIC = "../examples/class/rubric.feature";

    @TempDir
    Path home;

    private static String guideRubric(int number) throws IOException {
        return Pattern.compile("(?s)```gherkin\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/teaching.md")))
                .results()
                .toList()
                .get(number)
                .group(1);
    }

    private String write(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        return Files.writeString(home.resolve(name), text).toString();
    }

    @Tag("slow")
    @Test
    void theExampleClassGetsItsMarksAndFeedback() throws IOException {
        Path out = home.resolve("marks");
        Run run = Run.of(home, "", "spec", RUBRIC, "--submissions", "../examples/class", "--out", out.toString());

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).contains("Submitted code ran in child JVMs");
        assertThat(Files.readAllLines(out.resolve("marks.csv")))
                .satisfiesExactly(
                        row -> assertThat(row)
                                .contains("name,total,out of,")
                                .endsWith(",It beats the computer,reason,student,id,late,needsALook"),
                        row -> assertThat(row)
                                .startsWith("Divider,0,10,0,0,0,0,0,0,")
                                .contains("by zero", "turn total 8"),
                        row -> assertThat(row).isEqualTo("Sprinter,10,10,1,1,2,2,2,2,,Sprinter,,false,false"),
                        row -> assertThat(row).isEqualTo("Steady,6,10,1,1,2,0,2,0,,Steady,,false,false"),
                        row -> assertThat(row).isEqualTo("Timid,1,10,0,1,0,0,0,0,,Timid,,false,false"),
                        row -> assertThat(row)
                                .startsWith("Unfinished,0,10,0,0,0,0,0,0,")
                                .contains("compile error", "';' expected"),
                        row -> assertThat(row)
                                .isEqualTo("chaser_1042_Bot-2,10,10,1,1,2,2,2,2,,chaser_1042_Bot-2,,false,false"));
        assertThat(out.resolve("feedback/Steady.txt"))
                .content()
                .contains("FAIL  It takes a risk", "1 hidden scenario: 0 out of 2.", "Mark: 6 out of 10.")
                .doesNotContain("beats the computer", "hold-at");
        assertThat(out.resolve("feedback/Unfinished.txt"))
                .content()
                .contains("Unfinished.java:6", "Mark: 0 out of 10.");
    }

    @Tag("slow")
    @Test
    void aForfeitInAHiddenScenarioCostsEveryPointAndGivesNothingAway() throws IOException {
        String rubric = write("rubric.feature", guideRubric(0));
        write("class/=1+1.java", """
                import dev.rollcall.pig.*;
                public class Bot implements PigPlayer {
                    static { System.setProperty("rollcall.test.ran", "here"); }
                    public boolean shouldRoll(PigView view) {
                        if (view.opponentScore() == 77) System.exit(0);
                        return view.turnTotal() < 23;
                    }
                }""");
        write("class/_1_1/essay.pdf", "");
        Path out = home.resolve("marks");
        Run.of(home, "", "spec", rubric, "--submissions", home.resolve("class").toString(), "--out", out.toString());

        assertThat(out.resolve("marks.csv")).content().contains("\n'=1+1,0,10,0,0,0,", "opponent 77");
        assertThat(out.resolve("feedback/_1_1.txt")).content().contains("Feedback for _1_1", "only essay.pdf");
        assertThat(out.resolve("feedback/_1_1 (2).txt"))
                .content()
                .contains("called System.exit, in a hidden scenario", "rollcall check")
                .doesNotContainPattern("\\b77\\b");
        assertThat(System.getProperty("rollcall.test.ran")).isNull();
    }

    @Test
    void gradescopeGetsResultsForAFolderThatDoesNotCompile() throws IOException {
        write("submission/src/Bot.java", "public class Bot {");
        Path results = home.resolve("results.json");
        Run run = Run.of(
                home,
                "",
                "spec",
                RUBRIC,
                "-p",
                home.resolve("submission").toString(),
                "--gradescope",
                results.toString());

        assertThat(run.status()).isEqualTo(1);
        assertThat(results)
                .content()
                .contains("Bot.java:1", "\"max_score\": 2", "\"hidden\"")
                .doesNotContain("passed");
        assertThat(run.out()).doesNotContain("--submissions");
    }

    @Test
    @Tag("slow")
    void aClassThatIsGivenAsOnePlayerIsPointedToSubmissions() throws IOException {
        Path folder = Files.createDirectory(home.resolve("class"));
        for (String name : List.of("Steady.java", "Timid.java")) {
            Files.copy(Path.of("../examples/class", name), folder.resolve(name));
        }

        assertThat(Run.of(home, "", "spec", RUBRIC, "-p", folder.toString()).out())
                .contains("class forfeits", "--submissions");
        assertThat(Run.of(home, "", "spec", RUBRIC, "-p", "../examples/class").out())
                .contains("compile error", "--submissions");
    }

    @Test
    void feedbackFromAnEarlierRunIsKeptAndNamed() throws IOException {
        write("class/Ann/essay.pdf", "");
        write("marks/feedback/Ann.txt", "earlier");
        write("marks/feedback/Bob.txt", "earlier");
        Path out = home.resolve("marks");
        Run run = Run.of(
                home, "", "spec", RUBRIC, "--submissions", home.resolve("class").toString(), "--out", out.toString());

        assertThat(run.out().split("not from this run", 2)[1])
                .contains("Bob.txt")
                .doesNotContain("Ann.txt");
        assertThat(out.resolve("feedback/Ann.txt")).content().contains("Feedback for Ann");
        assertThat(out.resolve("feedback/Bob.txt")).hasContent("earlier");
    }

    @Test
    @Tag("slow")
    void theStepsWorkOnAPlugInGame() throws IOException {
        String rubric = write("hog.feature", guideRubric(1) + """
                  Scenario: It wins
                    Given the game "Hog"
                    And the game's dice are "loaded:1,1,1,1,1,2"
                    And a sample has 200 games in each seat
                    Then the player wins at least 55% against "random"
                """);
        String player = write("Five.java", """
                import dev.rollcall.core.*;
                public class Five implements Player<Hog.State, Integer> {
                    public Integer choose(Hog.State state, java.util.List<Integer> legal) { return 5; }
                }""");
        Run run = Run.of(home, "", "spec", rubric, "--plugins", "../examples/Hog.java", "-p", player);

        assertThat(run.out()).as(run.err()).contains("Mark: 2 out of 2.", "400 sampled games");
        assertThat(run.status()).isZero();
    }

    @Test
    void aMistakeInTheRubricIsChargedToNobody() throws IOException {
        String rubric =
                write("rubric.feature", "Feature: F\nScenario: S\nGiven the game \"pog\"\nThen the game is over");
        write("class/Empty.java", "class Empty {}");
        Path out = home.resolve("marks");

        Run.of(home, "", "spec", rubric, "--submissions", home.resolve("class").toString(), "--out", out.toString())
                .isRefusedWith("Did you mean 'pig'?", "no marks were written");
        assertThat(out.resolve("marks.csv")).doesNotExist();
    }
}
