package dev.rollcall.web.internal.student;

import static j2html.TagCreator.a;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.p;
import static j2html.TagCreator.text;

import dev.rollcall.play.shared.Titles;
import dev.rollcall.web.internal.contest.ContestPaths;
import dev.rollcall.web.internal.contest.Contests;
import dev.rollcall.web.internal.http.Router;
import dev.rollcall.web.internal.http.Visit;
import dev.rollcall.web.internal.page.Forms;
import dev.rollcall.web.internal.page.Page;
import dev.rollcall.web.internal.page.Times;
import dev.rollcall.web.internal.store.ContestStore.Contest;
import dev.rollcall.web.internal.store.ContestStore.Student;
import j2html.tags.DomContent;
import java.util.Optional;

/** Lets a student into a contest. There is no password: the student gets a private link. */
public record JoinRoutes(Contests contests, Times times) {

    public void addTo(Router router) {
        router.get("/contests/{id}/join", this::showForm);
        router.postCostly("/contests/{id}/join", this::join);
    }

    private void showForm(Visit visit) {
        Contest contest = contests.contest(visit.part("id"));
        Optional<Student> known = contests.remembered(visit, contest);
        visit.show(Page.of(
                contest.title(),
                "narrow",
                h1(contest.title()),
                p("Write a player for " + Titles.of(contests.ranking(contest).setup()) + ". "
                                + times.deadline(contest.closingTime()))
                        .withClass("lead"),
                known.<DomContent>map(student -> p(a(text("Go on as "), Page.name(student.name()))
                                .withHref(ContestPaths.editor(student))
                                .withClass("button primary")))
                        .orElse(each()),
                iff(
                        contests.isOpen(contest),
                        Forms.posting(
                                        ContestPaths.joining(contest),
                                        Forms.labelled(
                                                known.isPresent() ? "Somebody else's name" : "Your name",
                                                Forms.nameField().isRequired(),
                                                "The class will see it on the table."),
                                        Forms.primary("Join the contest"))
                                .withClass("card stack")),
                p(a("See the table").withHref(ContestPaths.table(contest)))));
    }

    private void join(Visit visit) {
        Contest contest = contests.contest(visit.part("id"));
        Student student = contests.join(contest, visit.name());

        visit.goTo(ContestPaths.editor(student));
    }
}
