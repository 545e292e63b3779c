package dev.rollcall.web.internal.student;

import static j2html.TagCreator.a;
import static j2html.TagCreator.b;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.li;
import static j2html.TagCreator.link;
import static j2html.TagCreator.nav;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.script;
import static j2html.TagCreator.small;
import static j2html.TagCreator.span;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.text;
import static j2html.TagCreator.textarea;
import static j2html.TagCreator.ul;

import dev.rollcall.core.shared.Rules;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Values;
import dev.rollcall.web.internal.contest.ContestPaths;
import dev.rollcall.web.internal.contest.Contests;
import dev.rollcall.web.internal.game.GamePage;
import dev.rollcall.web.internal.http.Part;
import dev.rollcall.web.internal.http.Visit;
import dev.rollcall.web.internal.page.Assets;
import dev.rollcall.web.internal.page.Forms;
import dev.rollcall.web.internal.page.Invitation;
import dev.rollcall.web.internal.page.Page;
import dev.rollcall.web.internal.page.Times;
import dev.rollcall.web.internal.store.CodeStore.Draft;
import dev.rollcall.web.internal.store.CodeStore.Version;
import dev.rollcall.web.internal.store.ContestStore.Contest;
import dev.rollcall.web.internal.store.ContestStore.Student;
import dev.rollcall.web.internal.store.Language;
import dev.rollcall.web.shared.Starters;
import j2html.tags.DomContent;
import j2html.tags.specialized.ButtonTag;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The page on which a student writes a player. */
public record EditorPage(Contests contests, Starters starters, Times times) {
    /** With no language, it opens the draft that the student changed last. */
    DomContent of(Visit visit, Student student, Optional<Language> wanted) {
        Contest contest = contests.contest(student.contest());
        Setup setup = contests.ranking(contest).setup();
        List<Draft> drafts = contests.code().drafts(student).stream()
                .filter(each -> contests.languages().contains(each.language()))
                .toList();
        Language language = wanted.or(() -> drafts.stream().findFirst().map(Draft::language))
                .orElse(Language.JAVA);
        Draft draft = drafts.stream()
                .filter(each -> each.language() == language)
                .findFirst()
                .orElseGet(() -> new Draft(language, starter(language, setup.rules()), 0));
        String path = ContestPaths.editor(student);

        return Page.of(
                contest.title(),
                "editor",
                link().withRel("stylesheet").withHref(Assets.path("editor.css")),
                div(
                                h1(contest.title()),
                                a("See the table")
                                        .withHref(ContestPaths.table(contest))
                                        .withClass("button"))
                        .withClass("title"),
                form(writing(path, draft, setup), beside(visit, student, setup, drafts.isEmpty()))
                        .withId("editor")
                        .withMethod("post")
                        .withAction(path + "/draft")
                        .attr("autocomplete", "off"),
                Page.liveFrom(path + "/live"),
                script().withSrc(Assets.path("editor.js")));
    }

    private DomContent writing(String path, Draft draft, Setup setup) {
        DomContent tabs = nav(each(contests.languages(), language -> tab(path, language, draft)))
                .attr("aria-label", "Language");
        DomContent buttons = div(
                        action("Try", path + "/try").withId("try").withClass("primary"),
                        action("Submit", path + "/submit").withClass("submit"),
                        iff(setup.seats().size() > 1, action("Play against it", path + "/play")),
                        action("Watch it", path + "/watch"))
                .withClass("buttons");
        return div(
                        div(tabs, span().withId("saved")).withClass("tabs"),
                        Forms.hidden("language", Values.name(draft.language())),
                        Forms.hidden("revision", draft.revision()),
                        // A browser drops a line break at the start of a text area, so there is one for it to drop.
                        textarea("\n" + draft.source())
                                .withName("source")
                                .withId("source")
                                .attr("aria-label", "Your code")
                                .attr("autocomplete", "off"),
                        buttons,
                        small("Ctrl+Enter tries your code. To leave the editor by keyboard, press Escape.")
                                .withClass("on-wide-screens"))
                .withClass("writing");
    }

    private static DomContent tab(String path, Language language, Draft open) {
        return a(language.fileName())
                .withHref(path + "?language=" + Values.name(language))
                .condAttr(language == open.language(), "aria-current", "page");
    }

    /** Somebody who has no draft yet is shown their private link at once. */
    private DomContent beside(Visit visit, Student student, Setup setup, boolean isNew) {
        List<Part> parts = parts(student);
        DomContent link = Invitation.ofPrivateLink(
                "Keep it, to come back on any device. Do not share it.", visit.linkTo(ContestPaths.editor(student)));
        return div(
                        Page.slot(parts, "standing").attr("role", "status").withClass("stack"),
                        div(TrialView.beforeAnyTry()).withId("result").attr("aria-live", "polite"),
                        details(summary("Your private link"), link)
                                .withCondOpen(isNew)
                                .withClass("card"),
                        details(summary("Your versions"), Page.slot(parts, "versions"))
                                .withClass("card"),
                        GamePage.rules(setup))
                .withClass("stack");
    }

    private String starter(Language language, Rules rules) {
        return language == Language.JAVA
                ? starters.java(language.fileName().replace(".java", ""), rules)
                : starters.python(rules);
    }

    /** A button that sends the editor's text, and shows the answer beside it. */
    private static ButtonTag action(String words, String path) {
        return Forms.action(words, path).attr("hx-target", "#result").attr("hx-swap", "innerHTML");
    }

    List<Part> parts(Student student) {
        Contest contest = contests.contest(student.contest());
        List<Version> versions = contests.code().versionsWithoutSource(student);
        Optional<Version> latest =
                versions.stream().filter(Version::isSubmitted).findFirst();
        String words = standing(contest, student, latest) + " " + times.deadline(contest.closingTime());
        DomContent standing = each(
                p(b(Page.name(student.name())), text(". " + words)).withClass("card"),
                latest.flatMap(version -> version.fault().map(fault -> TrialView.fault(fault, version.language())))
                        .orElse(each()));
        return List.of(new Part("standing", standing), new Part("versions", versions(student, versions)));
    }

    private String standing(Contest contest, Student student, Optional<Version> latest) {
        if (latest.isEmpty()) {
            return "You have not submitted a player yet.";
        }
        if (latest.get().fault().isPresent()) {
            return "Your latest submission has forfeited, so you are not on the table. Fix it, and submit again.";
        }
        return contests.ranking(contest)
                .standings()
                .filter(standings -> standings.versions().containsKey(student.id())
                        && standings.versionOf(student).id() == latest.get().id())
                .flatMap(standings -> standings
                        .placingOf(student.id())
                        .map(placing -> "You are number " + placing.place() + " of "
                                + standings.results().standings().size() + "."))
                .orElse("Your submission is stored, and is being ranked.");
    }

    private DomContent versions(Student student, List<Version> versions) {
        if (versions.isEmpty()) {
            return p("Each version that you submit is kept here. The latest one counts.");
        }
        long number = versions.stream().filter(Version::isSubmitted).count();
        List<DomContent> rows = new ArrayList<>();
        for (Version version : versions) {
            String name = version.isSubmitted() ? "Submission " + number-- : "A draft that was replaced";
            rows.add(li(
                    div(
                            b(name),
                            small(times.shown(Instant.ofEpochMilli(version.saved())) + ", "
                                    + version.language().title())),
                    Forms.action("Open in the editor", ContestPaths.editor(student) + "/restore")
                            .withName("version")
                            .withValue(String.valueOf(version.id()))
                            .withId("version" + version.id()),
                    version.fault()
                            .<DomContent>map(fault -> pre(fault.getMessage()))
                            .orElse(each())));
        }
        return ul().with(rows).withClass("rows");
    }
}
