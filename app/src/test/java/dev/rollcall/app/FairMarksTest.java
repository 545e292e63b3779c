package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hints, faults that cost one scenario, scenarios that are hidden for a time, and marks that are kept between runs. */
class FairMarksTest {
    private static final String RUBRIC = """
            @fault-costs-scenario
            Feature: Fair marks

              Background:
                Given the game "pig"

              @points-2 @low
              Scenario: It rolls on 10
                When the player has 0, the opponent has 0 and the turn total is 10
                Then the player should roll

              @points-3
              Scenario: It holds on 30
                This line is not for students.
                Hint: Compare the turn total
                with 20.
                When the player has 0, the opponent has 0 and the turn total is 30
                Then the player should hold

              @after-due-date
              Scenario: It holds on 41
                When the player has 0, the opponent has 0 and the turn total is 41
                Then the player should hold

              @hidden @after-published
              Scenario: It holds on 53
                When the player has 0, the opponent has 0 and the turn total is 53
                Then the player should hold
            """;

    @TempDir
    Path home;

    private Path player(String name, String body) throws IOException {
        Files.createDirectories(home.resolve("class"));
        return Files.writeString(
                home.resolve("class/" + name + ".java"),
                "import dev.rollcall.pig.*; public class " + name
                        + " implements PigPlayer { public boolean shouldRoll(PigView view) { " + body + " } }");
    }

    private Run spec(String rubric, String... more) throws IOException {
        Path file = Files.writeString(home.resolve("rubric.feature"), rubric);
        return Run.of(
                home,
                "",
                Stream.concat(Stream.of("spec", file.toString()), Stream.of(more))
                        .toArray(String[]::new));
    }

    private Run markClass(String rubric, String... more) throws IOException {
        return spec(
                rubric,
                Stream.concat(
                                Stream.of(
                                        "--submissions",
                                        home.resolve("class").toString(),
                                        "--out",
                                        home.resolve("marks").toString()),
                                Stream.of(more))
                        .toArray(String[]::new));
    }

    private String feedback(String name) throws IOException {
        return Files.readString(home.resolve("marks/feedback/" + name + ".txt")).replaceAll("\\s+", " ");
    }

    @Tag("slow")
    @Test
    void aFaultCostsOnlyItsScenarioAndTheFeedbackHelps() throws IOException {
        player(
                "Ann",
                "System.out.println(\"I see \" + view.turnTotal()); int[] none = {}; return view.turnTotal() == 30 ? none[0] > 0 : view.turnTotal() != 41;");
        markClass(RUBRIC).says(0, "3/7");
        assertThat(feedback("Ann"))
                .contains(
                        "ArrayIndexOutOfBoundsException",
                        "Try this: The indexes",
                        "Hint: Compare the turn total with 20.",
                        "| I see 30",
                        "2 hidden scenarios: 1 out of 2")
                .doesNotContain("not for students", "I see 10")
                .doesNotContainPattern("\\b(41|53)\\b");
        markClass(RUBRIC, "--reveal").says(0, "3/7");
        assertThat(feedback("Ann"))
                .contains("pass It holds on 41", "1 hidden scenario: 0 out of 1")
                .doesNotContainPattern("\\b53\\b");
        markClass(RUBRIC.replace("@fault-costs-scenario", "")).says(0, "0/7");
    }

    @Test
    void gradescopeIsToldWhenToShowAScenario() throws IOException {
        Path results = home.resolve("results.json");
        spec(RUBRIC.replace("@hidden ", ""), "-p", "hold-at:20", "--gradescope", results.toString())
                .says(0, "7 out of 7");
        assertThat(new ObjectMapper().readTree(results.toFile()).get("tests").findValuesAsText("visibility"))
                .containsExactly("visible", "visible", "after_due_date", "after_published");
    }

    @Test
    @Tag("slow")
    void aSecondRunRedoesOnlyWhatChanged() throws IOException {
        // The clock in what it prints shows whether a scenario was run again.
        player("Ann", "System.out.println(System.nanoTime()); return true;");
        player("Bob", "return view.turnTotal() < 20;");
        player("Cy", "return");
        assertThat(markClass(RUBRIC).says(0, "2/7", "7/7", "0/7").err()).doesNotContain("earlier run");
        String clock = feedback("Ann").replaceFirst(".*?\\| (-?\\d+).*", "$1");
        assertThat(clock).matches("-?\\d+");

        player("Bob", "return false;");
        markClass(RUBRIC.replace("@points-2", "@points-4"))
                .says(0, "2 of 3 submissions come from an earlier run", "4/9", "5/9", "compile error");
        assertThat(markClass(RUBRIC.replace("total is 10", "total is 11"))
                        .says(0, "2/7")
                        .err())
                .doesNotContain("earlier run");
        assertThat(feedback("Ann")).contains(clock);

        markClass("# A new first line\n" + RUBRIC).says(0, "2/7");
        assertThat(feedback("Ann")).contains("line 19").doesNotContain(clock);
    }

    @Test
    void tagsChooseScenariosAndMisspeltOnesAreRefused() throws IOException {
        spec(RUBRIC, "-p", "hold-at:20", "--tags", "@low or @hidden").says(0, "3 out of 3");
        spec(RUBRIC, "-p", "hold-at:20", "--tags", "low").isRefusedWith("No scenario matches", "'@low'");
        spec(RUBRIC, "-p", "hold-at:20", "--tags", "@low and (").isRefusedWith("is not a tag expression");
        spec(RUBRIC.replace("costs-scenario", "cost-scenario")).isRefusedWith("@fault-costs-scenario?");
        spec(RUBRIC.replace("after-due-date", "after-due-dates")).isRefusedWith("@after-due-date?");
    }
}
