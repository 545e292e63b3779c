package dev.rollcall.web.internal.home;

import static j2html.TagCreator.a;
import static j2html.TagCreator.b;
import static j2html.TagCreator.br;
import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.img;
import static j2html.TagCreator.input;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.small;
import static j2html.TagCreator.text;
import static j2html.TagCreator.ul;

import dev.rollcall.play.shared.GameOffer;
import dev.rollcall.web.internal.contest.ContestPaths;
import dev.rollcall.web.internal.contest.Contests;
import dev.rollcall.web.internal.game.GameRoutes;
import dev.rollcall.web.internal.game.OpeningRoutes;
import dev.rollcall.web.internal.http.Router;
import dev.rollcall.web.internal.http.Visit;
import dev.rollcall.web.internal.page.Forms;
import dev.rollcall.web.internal.page.Page;
import dev.rollcall.web.internal.start.GameShelf;
import dev.rollcall.web.internal.store.ContestStore.Student;
import dev.rollcall.web.internal.store.GameStore;
import dev.rollcall.web.internal.store.GameStore.OwnGame;
import j2html.tags.DomContent;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The first page: a box for a code, the games to choose from, and the visitor's own players and games. */
public record HomeRoutes(GameShelf shelf, GameStore games, Contests contests) {
    private static final int MOST_OWN_GAMES = 20;

    public void addTo(Router router) {
        router.get("/", this::home);
    }

    private void home(Visit visit) {
        List<Student> students = contests.remembered(visit);
        List<OwnGame> own = Stream.concat(students.stream().map(Student::person), Stream.of(visit.person()))
                .flatMap(person -> games.joinedBy(person).stream())
                .limit(MOST_OWN_GAMES)
                .toList();
        visit.show(Page.of(
                "Play",
                "home",
                section(
                                div(
                                        h1(text("Roll the dice. "), br(), text("Beat the class.")),
                                        p(
                                                "Play a friend or the computer, or write a player of your own and watch it climb the table.")),
                                Forms.posting(
                                                CodeRoutes.PATH,
                                                Forms.labelled(
                                                        "Have a code?",
                                                        input().withName("code")
                                                                .withPlaceholder("BCD234")
                                                                .isRequired()
                                                                .attr("autocomplete", "off")
                                                                .attr("autocapitalize", "characters")
                                                                .attr("spellcheck", "false")),
                                                Forms.primary("Join"))
                                        .withClass("row"))
                        .withClass("hero"),
                chips("Your players", students, this::ownPlayer),
                chips("Your games", own, HomeRoutes::ownGame),
                h2("Start a game"),
                ul(each(shelf.offers(), HomeRoutes::card)).withClass("cards"),
                h2("Go on with a save"),
                Forms.posting(
                                OpeningRoutes.LOAD,
                                Forms.labelled(
                                        "A save from a terminal, a window or a browser",
                                        input().withType("file")
                                                .withName("save")
                                                .withAccept(".json")
                                                .isRequired()),
                                button("Open it"))
                        .withEnctype("multipart/form-data")
                        .attr("hx-encoding", "multipart/form-data")
                        .withClass("card row")));
    }

    private static <T> DomContent chips(String heading, List<T> items, Function<T, DomContent> chip) {
        return items.isEmpty()
                ? each()
                : each(h2(heading), ul(each(items, chip)).withClass("chips"));
    }

    private DomContent ownPlayer(Student student) {
        return li(a(b(contests.contest(student.contest()).title()), small(Page.name(student.name())))
                .withHref(ContestPaths.editor(student))
                .withClass("button"));
    }

    private static DomContent ownGame(OwnGame game) {
        return li(a(b(game.title()), small(game.code() + (game.isOver() ? ", finished" : ", not finished")))
                .withHref(GameRoutes.seatPath(game.secret()))
                .withClass("button"));
    }

    private static DomContent card(GameOffer offer) {
        return li(a(
                        img().withSrc(Previews.pathOf(offer)).withAlt("").attr("loading", "lazy"),
                        h3(offer.title()),
                        p(offer.description()))
                .withHref(OpeningRoutes.pathOf(offer)));
    }
}
