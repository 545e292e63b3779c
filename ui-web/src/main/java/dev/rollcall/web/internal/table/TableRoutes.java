package dev.rollcall.web.internal.table;

import static j2html.TagCreator.a;
import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.p;
import static j2html.TagCreator.rawHtml;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.play.shared.Titles;
import dev.rollcall.web.internal.contest.ContestPaths;
import dev.rollcall.web.internal.contest.Contests;
import dev.rollcall.web.internal.contest.Ranking;
import dev.rollcall.web.internal.contest.Standings;
import dev.rollcall.web.internal.game.Rooms;
import dev.rollcall.web.internal.http.LivePages;
import dev.rollcall.web.internal.http.Part;
import dev.rollcall.web.internal.http.Refusal;
import dev.rollcall.web.internal.http.Router;
import dev.rollcall.web.internal.http.Visit;
import dev.rollcall.web.internal.page.Forms;
import dev.rollcall.web.internal.page.Invitation;
import dev.rollcall.web.internal.page.Page;
import dev.rollcall.web.internal.page.Times;
import dev.rollcall.web.internal.store.CodeStore.Version;
import dev.rollcall.web.internal.store.ContestStore.Contest;
import dev.rollcall.web.internal.store.ContestStore.Student;
import dev.rollcall.web.internal.store.GameStore.SeatedProgram;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The page to project: a contest's standings as they change, and replays of its pairings. It shows nobody's code. */
public final class TableRoutes {
    private static final String PATH = "/contests/{id}";

    /** The parts that show one ranking, under real names or under aliases. */
    private record Drawn(boolean hidesNames, List<Part> parts) {}

    private final Contests contests;
    private final Rooms rooms;
    private final LivePages live;
    private final Times times;

    /** A whole class may have the page open, so each ranking is drawn once. */
    private final Cache<Standings, Drawn> drawn =
            CacheBuilder.newBuilder().weakKeys().build();

    public TableRoutes(Contests contests, Rooms rooms, LivePages live, Times times) {
        this.contests = contests;
        this.rooms = rooms;
        this.live = live;
        this.times = times;
    }

    public void addTo(Router router) {
        router.get(PATH, this::showPage);
        router.get(PATH + "/live", visit -> {
            Contest contest = contests.contest(visit.part("id"));
            live.stream(visit, contests.ranking(contest).audience(), () -> parts(contest.id()));
        });
        router.postCostly(PATH + "/replay", this::replay);
    }

    private void showPage(Visit visit) {
        Contest contest = contests.contest(visit.part("id"));
        List<Part> parts = parts(contest.id());
        visit.show(Page.of(
                contest.title(),
                "table",
                div(
                                div(
                                        div(h1(contest.title()), wayBack(visit, contest))
                                                .withClass("title"),
                                        Page.slot(parts, "state").attr("role", "status"),
                                        Page.slot(parts, "standings")),
                                div(
                                                div(Invitation.of(visit, contest.code(), ContestPaths.joining(contest)))
                                                        .withClass("card"),
                                                Page.slot(parts, "map"),
                                                Page.slot(parts, "pairing"))
                                        .withClass("stack"))
                        .withClass("columns"),
                Page.liveFrom(ContestPaths.table(contest) + "/live")));
    }

    /** The page's script marks the row that has this student's name. */
    private DomContent wayBack(Visit visit, Contest contest) {
        return contests.remembered(visit, contest)
                .<DomContent>map(student -> a("Back to my player")
                        .withHref(ContestPaths.editor(student))
                        .withId("own")
                        .condAttr(!contest.hidesNames(), "data-name", student.name())
                        .withClass("button"))
                .orElse(each());
    }

    private List<Part> parts(String id) {
        Optional<Contest> found = contests.store().find(id);
        if (found.isEmpty()) {
            return withState(p("This contest has been deleted."), empty(each()));
        }
        Contest contest = found.get();
        Ranking ranking = contests.ranking(contest);
        String work = ranking.isBusy()
                ? " Ranking the latest entries…"
                : ranking.hasFailed() ? " The latest entries could not be ranked. The server's terminal says why." : "";
        DomContent state = p(Titles.of(ranking.setup()) + ", "
                        + Words.count(contests.store().students(id).size(), "student") + ". "
                        + times.deadline(contest.closingTime()) + work)
                .withClass("lead");
        return withState(
                state,
                ranking.standings()
                        .map(standings -> drawing(standings, contest))
                        .orElseGet(
                                () -> empty(p(ranking.isBusy() ? "One moment." : "Nobody has submitted a player yet.")
                                        .withClass("card"))));
    }

    private static List<Part> withState(DomContent state, List<Part> others) {
        return Stream.concat(Stream.of(new Part("state", state)), others.stream())
                .toList();
    }

    private static List<Part> empty(DomContent words) {
        return List.of(new Part("standings", words), new Part("map", each()), new Part("pairing", each()));
    }

    private List<Part> drawing(Standings standings, Contest contest) {
        return drawn.asMap()
                .compute(
                        standings,
                        (same, earlier) -> earlier != null && earlier.hidesNames() == contest.hidesNames()
                                ? earlier
                                : new Drawn(contest.hidesNames(), draw(ShownStandings.of(standings, contest), contest)))
                .parts();
    }

    private static List<Part> draw(ShownStandings shown, Contest contest) {
        int seats = shown.results().tournament().setup().seats().size();
        int entries = shown.placings().size();
        return List.of(
                new Part("standings", rawHtml(new StandingsView(shown).content().render())),
                new Part(
                        "map",
                        seats > 1 && entries > 1
                                ? rawHtml(div(new MapView(shown).content())
                                        .withClass("card")
                                        .render())
                                : each()),
                new Part(
                        "pairing",
                        entries >= seats
                                ? rawHtml(replayForm(shown, seats, contest).render())
                                : each()));
    }

    /** Its names are in the order of the alphabet, so that it changes only when somebody new is ranked. */
    private static DomContent replayForm(ShownStandings shown, int seats, Contest contest) {
        List<String> names = shown.placings().stream()
                .map(placing -> shown.name(placing.name()))
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
        return Forms.posting(
                        ContestPaths.table(contest) + "/replay",
                        Forms.labelled(seats == 1 ? "Player" : "First seat", Forms.menu("first", names, names.get(0))),
                        seats == 1 ? each() : Forms.labelled("Second seat", Forms.menu("second", names, names.get(1))),
                        button("Watch a game"))
                .withId("replay")
                .withClass("card row");
    }

    /** Plays one game of a pairing, with new dice, and shows it from the first seat. */
    private void replay(Visit visit) {
        Contest contest = contests.contest(visit.part("id"));
        Ranking ranking = contests.ranking(contest);
        ShownStandings shown = ShownStandings.of(
                ranking.standings().orElseThrow(() -> Refusal.notNow("There are no standings yet.")), contest);
        Setup setup = ranking.setup();
        List<SeatedProgram> programs = new ArrayList<>();
        for (int seat = 0; seat < setup.seats().size(); seat++) {
            String name = visit.field(seat == 0 ? "first" : "second");
            Student student = shown.student(name);
            Version version = shown.standings().versionOf(student);
            programs.add(new SeatedProgram(seat, student.id(), version.language(), version.source()));
            setup = setup.withSeat(
                    seat,
                    setup.seats()
                            .get(seat)
                            .named(seat > 0 && name.equals(visit.field("first")) ? name + " (2)" : name));
        }
        visit.goTo(rooms.openPractice(setup, programs, new Rooms.Host(visit.person(), 0)));
    }
}
