package dev.rollcall.web.internal.game;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.figure;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.p;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import dev.rollcall.core.picture.Picture;
import dev.rollcall.lab.shared.Pictures;
import dev.rollcall.lab.shared.Review;
import dev.rollcall.play.shared.ReviewGraph;
import dev.rollcall.play.shared.Viewer;
import dev.rollcall.web.internal.page.Page;
import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;

/** The page that looks back on a finished game. */
final class ReviewView {
    private static final int MOST_MISTAKES = 6;

    private ReviewView() {}

    static DomContent page(RoomState state, DomContent body, Viewing viewing) {
        String title = "Review of " + state.game().title();
        return Page.of(
                title,
                "medium",
                h1(title),
                p(state.moment().scene(Viewer.ONLOOKER).verdict().orElse("The game is over."))
                        .withClass("lead"),
                body,
                p(a("Back to the game").withHref(viewing.path()).withClass("button")));
    }

    static DomContent of(Optional<Review> review, Viewing viewing) {
        return review.map(found -> of(found, Math.max(0, viewing.viewer().seat())))
                .orElse(
                        p("This game cannot be solved quickly, so there are no exact figures for its decisions. Its log has every move.")
                                .withClass("card"));
    }

    private static DomContent of(Review review, int seat) {
        ReviewGraph graph = new ReviewGraph(review, seat);

        List<Review.Step> mistakes = review.mistakes().stream()
                .filter(step -> step.seat() == seat)
                .limit(MOST_MISTAKES)
                .toList();
        return each(
                Pictures.svg(graph.picture(820, 340), "graph", List.of()).withClass("graph on-wide-screens"),
                Pictures.svg(graph.picture(400, 320), "smallgraph", List.of()).withClass("graph on-phones"),
                h2("Skill and luck"),
                p("Changes are in " + review.unit() + " of the " + review.worthName() + "."),
                Page.wide("Skill and luck", account(review.account())),
                h2("The costliest decisions: " + review.names().name(seat)),
                mistakes.isEmpty()
                        ? p("No decision cost anything.")
                        : div(each(mistakes, mistake -> position(review, mistake)))
                                .withClass("positions"));
    }

    /** The first row has the names of the seats, and each other row begins with its heading. */
    private static DomContent account(List<List<String>> rows) {
        DomContent names = each(rows.get(0).stream().skip(1).map(name -> th(name).withClass("number")));
        return table(thead(tr(td(), names)), tbody(each(rows.stream().skip(1).map(ReviewView::row))));
    }

    private static DomContent row(List<String> cells) {
        return tr(th(cells.get(0)), each(cells.stream().skip(1).map(cell -> td(cell).withClass("number"))));
    }

    private static DomContent position(Review review, Review.Step mistake) {
        Picture board = mistake.choice().orElseThrow().board().get();
        return figure(Pictures.svg(board, "board" + mistake.move(), List.of()), figcaption(review.describe(mistake)))
                .withClass("card");
    }
}
