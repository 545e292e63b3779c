package dev.rollcall.web.internal.game;

import static j2html.TagCreator.a;
import static j2html.TagCreator.b;
import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.kbd;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.span;

import dev.rollcall.core.Names;
import dev.rollcall.core.Result;
import dev.rollcall.core.picture.Region;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.Values;
import dev.rollcall.lab.shared.Coach.Hint;
import dev.rollcall.lab.shared.Pictures;
import dev.rollcall.play.shared.Choice;
import dev.rollcall.play.shared.Question;
import dev.rollcall.play.shared.Scene;
import dev.rollcall.play.shared.Titles;
import dev.rollcall.web.internal.page.Forms;
import dev.rollcall.web.internal.page.Page;
import dev.rollcall.web.internal.store.ContestStore.Student;
import j2html.tags.DomContent;
import j2html.tags.specialized.ButtonTag;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The panel of choices. It shows the result instead once the game is over. */
record DecisionView<A>(RoomState state, Viewing viewing, Scene<?, A> scene) {
    private static final int NUMBER_KEYS = 9;

    DomContent of(Optional<Question<A>> question) {
        if (state.failure().isPresent()) {
            return failure(state.failure().get());
        }
        if (scene.isOver()) {
            return ending();
        }
        if (!state.openSeats().isEmpty()) {
            return div(h2("The game starts when every seat has been taken.")).withClass("card");
        }
        boolean plays = state.setup().humanSeats().contains(viewing.viewer().seat());
        return div(
                        Forms.hidden("stamp", state.moment().stamp()),
                        div(h2(scene.heading()), iff(plays, help(question))).withClass("asking"),
                        each(
                                question.map(Question::words).orElse(List.of()),
                                paragraph -> p(paragraph).withClass("lines")),
                        iff(plays, mainButtons(question)),
                        question.map(this::otherButtons).orElse(each()))
                .withClass(question.isPresent() ? "card asked" : "card");
    }

    /** They stay in place while they cannot be used, so that they keep the keyboard's focus. */
    private DomContent mainButtons(Optional<Question<A>> question) {
        List<DomContent> buttons = new ArrayList<>();
        Set<String> keys = new HashSet<>();
        for (A action : scene.mainActions()) {
            int index = question.map(asked -> asked.indexOf(action)).orElse(-1);
            String name = Titles.of(Values.name(action));
            String key = name.matches("(?s)[A-Z].*") && keys.add(name.substring(0, 1)) ? name.substring(0, 1) : "";
            buttons.add(choice(
                            index < 0
                                    ? name
                                    : question.orElseThrow()
                                            .choices()
                                            .get(index)
                                            .caption(),
                            String.valueOf(index),
                            key,
                            index >= 0)
                    .withId("main" + buttons.size())
                    .withCondClass(buttons.isEmpty(), "primary"));
        }
        return buttons.isEmpty() ? each() : div().with(buttons).withClass("main-choices");
    }

    private DomContent otherButtons(Question<A> question) {
        List<A> main = scene.mainActions();
        Optional<A> suggested = state.game().hasHints() ? question.preferred() : question.usual();
        List<DomContent> buttons = new ArrayList<>();
        for (int index = 0; index < question.choices().size(); index++) {
            Choice<A> choice = question.choices().get(index);
            if (!main.contains(choice.action())) {
                String key = buttons.size() < NUMBER_KEYS ? String.valueOf(buttons.size() + 1) : "";
                buttons.add(withKey(button(span(choice.caption()), b().withId(figureId(index))), key)
                        .withName("choice")
                        .withValue(String.valueOf(index))
                        .withCondClass(suggested.equals(Optional.of(choice.action())), "usual primary"));
            }
        }
        return buttons.isEmpty() ? each() : div().with(buttons).withClass("choices");
    }

    private DomContent help(Optional<Question<A>> question) {
        return div(
                iff(
                        question.flatMap(Question::pass).isPresent(),
                        choice("Skip", "skip", ">", true).withId("skip").withTitle("Pass for the rest of this phase")),
                iff(
                        question.filter(Question::canUndo).isPresent(),
                        choice("Undo", "undo", "<", true).withId("undo").withTitle("Take back your last decision")),
                iff(
                        state.game().hasHints(),
                        withKey(button("Hint"), "?")
                                .withType("button")
                                .withId("hint")
                                .attr("hx-post", viewing.path() + "/hint")
                                .attr("hx-target", "#advice")
                                .attr("hx-swap", "innerHTML")
                                .attr("hx-sync", "#advice:drop")
                                .condAttr(question.isEmpty(), "aria-disabled", "true")));
    }

    private static ButtonTag choice(String words, String value, String key, boolean isLegal) {
        return withKey(button(span(words)), key)
                .withName("choice")
                .withValue(value)
                .condAttr(!isLegal, "aria-disabled", "true");
    }

    private static ButtonTag withKey(ButtonTag button, String key) {
        return key.isEmpty()
                ? button
                : button.attr("aria-keyshortcuts", key).with(kbd(key).attr("aria-hidden", "true"));
    }

    private DomContent ending() {
        return div(
                        h2(scene.verdict().orElse("The game is over.")),
                        scene.summary().isEmpty()
                                ? scores(state.setup().names(), scene.result())
                                : Page.blocks(scene.summary()),
                        scene.picture(Region.CLOSING, 620, 260)
                                .<DomContent>map(picture -> Pictures.svg(picture, "closing", List.of()))
                                .orElse(each()),
                        div(
                                        a(Abilities.debriefing(state.setup().ruleSet())
                                                                .isPresent()
                                                        ? "See what really happened"
                                                        : "Review the game")
                                                .withHref(viewing.path() + "/review")
                                                .withClass("button primary"),
                                        again("Play again"),
                                        a("Download the save")
                                                .withHref(viewing.path() + "/save")
                                                .withClass("button"))
                                .withClass("buttons"))
                .withClass("card ending");
    }

    private DomContent failure(RoomState.Failure failure) {
        boolean isOwnCode = viewing.ticket()
                .filter(ticket -> Student.isStudent(ticket.person()))
                .isPresent();
        return div(
                        h2("The game cannot go on"),
                        p(failure.words()).withClass("lines"),
                        iff(isOwnCode && !failure.details().isEmpty(), pre(failure.details())),
                        again("Try again"))
                .withClass("card");
    }

    private DomContent again(String words) {
        return viewing.isHost() ? Forms.action(words, viewing.path() + "/again") : each();
    }

    static DomContent scores(Names names, Result result) {
        return each(IntStream.range(0, result.scores().size())
                .mapToObj(seat -> p(b(String.valueOf(result.scores().get(seat))), Page.name(names.name(seat)))
                        .withClass("item")));
    }

    private static String figureId(int choice) {
        return "figure" + choice;
    }

    /** The figures of a hint, which the page's script moves onto the buttons of the choices. */
    DomContent figures(Hint hint) {
        List<Choice<A>> choices = scene.question().orElseThrow().choices();
        return each(IntStream.range(0, hint.options().size())
                .filter(index ->
                        !scene.mainActions().contains(choices.get(index).action()))
                .mapToObj(index -> {
                    Hint.Option option = hint.options().get(index);
                    return b((option.best() ? "★ " : "") + option.figure())
                            .withId(figureId(index))
                            .withCondClass(option.best(), "gain")
                            .attr("hx-swap-oob", "true");
                }));
    }

    static DomContent advice(Hint hint) {
        return div(
                        // The rows may be shown on the buttons instead, and then nothing would follow a colon.
                        p(hint.heading().replaceFirst(":$", ".")),
                        each(
                                hint.rows(),
                                row -> p(
                                                b(row.get(0)),
                                                span(row.get(1) + (row.get(2).isEmpty() ? "" : " ★ " + row.get(2))))
                                        .withClass(row.get(2).isEmpty() ? "item" : "item gain")))
                .withClass("card");
    }
}
