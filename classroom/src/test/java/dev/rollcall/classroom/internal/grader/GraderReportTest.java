package dev.rollcall.classroom.internal.grader;

import static dev.rollcall.classroom.internal.marking.Verdicts.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.classroom.shared.Marks;
import dev.rollcall.classroom.shared.RubricScenario.Visibility;
import dev.rollcall.classroom.shared.Verdict;
import dev.rollcall.classroom.shared.Verdict.Outcome;
import dev.rollcall.core.shared.Json;
import dev.rollcall.sandbox.shared.Forfeit;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GraderReportTest {
    private static final Verdict PASSED = verdict("It rolls", "2.5", Visibility.VISIBLE, Outcome.PASSED, "");
    private static final Verdict SECRET = verdict("At 23", "4", Visibility.HIDDEN, Outcome.FAILED, "It held at 22.");
    private static final Verdict OPEN =
            verdict("It ends", "3", Visibility.VISIBLE, Outcome.NEEDS_A_LOOK, "It opened a window.");

    private static GraderReport report(Optional<Marks.Breakdown> breakdown, Verdict... verdicts) {
        return GraderReport.of(new Marks("Ada", List.of(verdicts), breakdown, List.of()), List.of(), Duration.ZERO);
    }

    private static String flat(Map<String, Object> json) {
        return Json.of(json).replaceAll("\\s+", " ").replace('"', '\'');
    }

    private static String forClassroom50(GraderReport report) {
        return flat(Classroom50Result.of(
                report,
                Map.of("CLASSROOM", "cs1", "ASSIGNMENT", "dice", "SUBMISSION_TAG", "submit/1", "COMMIT_URL", "c"),
                Instant.parse("2026-09-01T10:00:00.123Z")));
    }

    @Test
    void gradescopeIsToldPlainlyWhatCouldNotBeJudged() {
        assertThat(flat(GradescopeResults.of(report(Optional.empty(), PASSED, OPEN))))
                .containsSubsequence(
                        "'score': 2.5, 'output': 'This mark is not final",
                        "1 scenario, worth 3 of the 5.5 points",
                        "'needs_a_look': true",
                        "'name': 'It ends (needs a look)'",
                        "neither passed nor failed.\\nIt opened a window.");
        assertThat(flat(GradescopeResults.of(report(Optional.empty(), PASSED, SECRET))))
                .contains("'output': ''", "'needs_a_look': false")
                .doesNotContain("needs a look");
    }

    @Test
    void aFaultInAHiddenScenarioIsNotExplainedInOneThatIsShownLater() {
        Verdict later = verdict("Later", "1", Visibility.AFTER_DUE_DATE, Outcome.FORFEITED, "");
        Forfeit fault = new Forfeit(Forfeit.Cause.EXCEPTION, "at turn total 23", "");

        GraderReport report =
                report(Optional.of(new Marks.Breakdown(fault, Optional.of(SECRET.scenario()))), later, SECRET);

        assertThat(report.summary() + report.tests().get(0).output())
                .contains("in a hidden scenario")
                .doesNotContain("23");
        assertThat(report.tests().get(1).output()).contains("at turn total 23");
    }

    @Test
    void classroom50GetsWholeNumbersInProportionAndNothingOfAHiddenScenario() {
        assertThat(forClassroom50(report(Optional.empty(), PASSED, SECRET)))
                .containsSubsequence(
                        "'schema': 'classroom50/result/v1', 'classroom': 'cs1', 'assignment': 'dice'",
                        "'submission': 'submit/1'",
                        "'review': 'c', 'datetime': '2026-09-01T10:00:00Z', 'score': 25, 'max-score': 65,",
                        "'test-name': 'It rolls', 'passed': true, 'score': 25, 'max-score': 25,",
                        "'test-name': 'Hidden scenario 1', 'passed': false, 'score': 0, 'max-score': 40,")
                .doesNotContain("At 23", "held at");
        assertThat(forClassroom50(report(Optional.empty(), OPEN)))
                .containsSubsequence("'max-score': 3,", "This mark is not final", "It ends (needs a look)");
    }

    @Test
    void classroom50DoesNotPassWorkThatWasNotMarked() {
        assertThat(forClassroom50(GraderReport.unmarked("Tell your teacher.")))
                .contains("'test-name': 'Tell your teacher.', 'passed': false");
    }
}
