package dev.rollcall.web.internal.student;

import static j2html.TagCreator.b;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.small;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;
import static j2html.TagCreator.ul;

import dev.rollcall.classroom.shared.Average;
import dev.rollcall.classroom.shared.Marks;
import dev.rollcall.classroom.shared.Placing;
import dev.rollcall.classroom.shared.ResultWords;
import dev.rollcall.classroom.shared.TournamentResults;
import dev.rollcall.classroom.shared.Verdict;
import dev.rollcall.core.Aim;
import dev.rollcall.core.shared.Words;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.web.internal.contest.Trial;
import dev.rollcall.web.internal.store.Language;
import j2html.tags.DomContent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** What a student is shown after trying or submitting code. */
final class TrialView {
    private TrialView() {}

    static DomContent beforeAnyTry() {
        return div(
                        h2("How it works"),
                        p(b("Try"), text(" shows how good your player is. Nobody else sees that.")),
                        p(b("Submit"), text(" puts it on the table. You can submit again, and the latest one counts.")))
                .withClass("card");
    }

    static DomContent submitted(long number) {
        return div(h2("Submission " + number + " is stored"), p("It counts until you submit again."))
                .withClass("card submitted");
    }

    static DomContent of(Trial.Report report, Language language) {
        return each(
                report.fault().map(fault -> fault(fault, language)).orElse(each()),
                report.strength().map(TrialView::strength).orElse(each()),
                report.marks().map(TrialView::marks).orElse(each()),
                iff(
                        report.isRubricBroken(),
                        p("The rubric cannot be run just now. That is not your fault: tell your teacher.")
                                .withClass("card")),
                report.mistakes().map(TrialView::mistakes).orElse(each()),
                iff(
                        !report.printed().isEmpty(),
                        div(h2("What it printed"), scrolling(Words.printable(report.printed())))
                                .withClass("card")));
    }

    private static DomContent scrolling(String text) {
        return pre(text).withTabindex(0);
    }

    /** The whole message. The editor's script puts each note that has a line number on that line. */
    static DomContent fault(Forfeit fault, Language language) {
        boolean isCompileError = fault.cause() == Forfeit.Cause.COMPILE_ERROR;
        // For Java, the details begin with the reason again.
        String message =
                isCompileError && language == Language.JAVA && !fault.details().isEmpty()
                        ? fault.details()
                        : fault.getMessage();
        return div(
                        h2(isCompileError ? "It does not compile" : "It has failed"),
                        scrolling(message),
                        each(
                                notes(message, fault, language),
                                (line, note) -> span(note).isHidden().withData("line", line)))
                .withClass("card failed");
    }

    /** The note for each line that a message names. A compiler's error has words of its own. */
    private static Map<String, String> notes(String message, Forfeit fault, Language language) {
        Map<String, String> notes = new LinkedHashMap<>();
        Pattern.compile(Pattern.quote(language.fileName()) + "(?::|\"?,? line )(\\d{1,6})(?:: error: (.*))?")
                .matcher(message)
                .results()
                .forEach(found ->
                        notes.putIfAbsent(found.group(1), Objects.requireNonNullElse(found.group(2), fault.reason())));
        return notes;
    }

    private static DomContent strength(TournamentResults results) {
        Placing placing = results.standings().get(0);
        Average average = placing.againstComputer().of(results.aim());
        String measure = results.aim() == Aim.WIN ? "Chance to win" : "Mean score";
        return div(
                        h2(results.tournament().isSolitaire() ? measure : measure + " against the computer"),
                        p(
                                        text(ResultWords.figure(average)),
                                        small(ResultWords.margin(average).replace("+/-", "±")))
                                .withClass("figure"),
                        p((average.margin() == 0
                                        ? "This is exact. "
                                        : "This comes from a sample of games"
                                                + placing.whySampled()
                                                        .map(why -> ": " + why)
                                                        .orElse("") + ". ")
                                + "The computer is " + results.tournament().computer() + "."
                                + placing.gap()
                                        .map(gap -> " Against perfect play, your player wins "
                                                + ResultWords.percent(0.5 - gap.size()) + ".")
                                        .orElse("")))
                .withClass("card");
    }

    private static DomContent marks(Marks marks) {
        return div(
                        h2("The rubric: " + marks.passed() + " of "
                                + Words.count(marks.verdicts().size(), "visible scenario")),
                        marks.breakdown()
                                .<DomContent>map(broken -> scrolling(broken.forTheStudent()))
                                .orElseGet(() -> ul(each(marks.verdicts(), TrialView::verdict))
                                        .withClass("verdicts")))
                .withClass("card");
    }

    private static DomContent verdict(Verdict verdict) {
        return li(
                b(verdict.passed() ? "Pass" : "Fail").withClass(verdict.passed() ? "gain" : "loss"),
                div(
                        text(verdict.scenario().name()),
                        iff(!verdict.passed(), p(verdict.account()).withClass("lines"))));
    }

    private static DomContent mistakes(List<Trial.Mistake> mistakes) {
        return div(
                        h2("The costliest mistakes"),
                        iff(
                                mistakes.size() > 1,
                                p("A mistake is higher in the list if it costs more, or if it happens more often.")
                                        .withClass("note")),
                        mistakes.isEmpty()
                                ? p("None was found.")
                                : ol(each(
                                        mistakes,
                                        mistake -> li(
                                                text("At " + mistake.position() + ", it chose "),
                                                b(mistake.chosen()),
                                                text(". Best was "),
                                                b(mistake.best()),
                                                text(", by " + mistake.cost() + ".")))))
                .withClass("card");
    }
}
