package dev.rollcall.lab.internal.hidden;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.span;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Presenting;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Chances;
import dev.rollcall.lab.shared.HtmlPage;
import dev.rollcall.lab.shared.StrategyProfile;
import dev.rollcall.lab.shared.StrategyProfile.Decision;
import dev.rollcall.lab.shared.StrategyProfile.Option;
import dev.rollcall.lab.shared.Svg;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The strategies of a game with hidden information as one HTML page, with a bar for the mix at each view. */
public final class StrategyPage<V, A> {
    private static final int MOST_ROWS = 150;
    private static final int BAR_WIDTH = 280;
    private static final int BAR_HEIGHT = 14;

    /** The first eight stay distinct under the common kinds of colour blindness. Each action is also named. */
    private static final List<String> COLOURS = List.of(
            "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#555555", "#332288",
            "#999933", "#882255", "#88ccaa", "#aa7744");

    private static final String STYLE = """
            .mixes { width: 100% }
            .mixes th { white-space: normal }
            .mixes svg { max-width: none; margin: .2rem 0 }
            .share { display: inline-block; margin-right: .8rem; font-size: .9rem }
            .key { display: inline-block; width: .7rem; height: .7rem; margin-right: .3rem }
            .wide { overflow-x: auto }
            """;

    private final Setup setup;
    private final Presenting<V, A> words;
    private final StrategyProfile<V, A> profile;
    private final String worth;
    private final Map<A, String> colours = new HashMap<>();

    public StrategyPage(Setup setup, RuleSet<?, V, A> rules, StrategyProfile<V, A> profile) {
        this.setup = setup;
        this.words = Abilities.presenting(rules);
        this.profile = profile;
        worth = profile.aim() == Aim.WIN ? "Chance to win" : "Mean score";
    }

    public String html(List<Decision<V, A>> inFull) {
        List<List<String>> summary = profile.summary(setup.names());
        List<DomContent> content = new ArrayList<>();
        content.add(HtmlPage.note((profile.isExact()
                        ? "Exact figures for these players, with fair dice."
                        : "An approximate equilibrium, with fair dice. Two exact best responses prove the bounds: a"
                                + " seat's strategy gets at least the lower one against any opponent, and no player in"
                                + " that seat gets more than the higher one against the other strategy.")
                + (profile.aim() == Aim.WIN && summary.size() > 2 ? " A draw is shared." : "")));
        content.add(HtmlPage.grid(summary.get(0), summary.subList(1, summary.size())));
        if (!inFull.isEmpty()) {
            content.add(h2("Positions"));
            content.add(positions(inFull));
        }
        for (int seat = 0; seat < setup.seats().size(); seat++) {
            content.add(chart(seat));
        }
        content.add(HtmlPage.rules(words.explainRules()));
        return HtmlPage.styled(setup.title() + ", solved", STYLE, content.toArray(DomContent[]::new));
    }

    private DomContent positions(List<Decision<V, A>> decisions) {
        return HtmlPage.grid(
                List.of("Seat", "Position", "Action", "Played", worth),
                decisions.stream()
                        .flatMap(decision -> decision.options().stream()
                                .map(option -> List.of(
                                        Integer.toString(decision.seat() + 1),
                                        profile.describe(decision.view()),
                                        words.describeAction(decision.view(), option.action()),
                                        Chances.percent(option.chance(), 1),
                                        Chances.figure(profile.aim(), option.worth()))))
                        .toList());
    }

    private DomContent chart(int seat) {
        List<Decision<V, A>> all = profile.decisions(seat).toList();
        if (all.isEmpty()) {
            return each();
        }
        List<Decision<V, A>> shown = all.size() <= MOST_ROWS ? all : mostReached(all);
        List<DomContent> headings = new ArrayList<>();
        profile.label(all.get(0).view()).keySet().forEach(name -> headings.add(th(heading(name))));
        headings.add(th("Reached").withClass("number"));
        headings.add(th("How often each action is played"));
        headings.add(th(worth).withClass("number"));
        return each(
                h2("Seat " + (seat + 1) + ": " + setup.names().name(seat)),
                HtmlPage.note((shown.size() == all.size()
                                ? "Each row is a view at which this seat has a choice."
                                : "This seat has a choice at " + Words.count(all.size(), "view") + ". These are the "
                                        + shown.size() + " that games reach most often; --format csv lists them all.")
                        + " The last column uses only what the seat knows."),
                div(table(thead(tr().with(headings)), tbody(each(shown, this::row)))
                                .withClass("mixes"))
                        .withClass("wide"));
    }

    private static String heading(String member) {
        String words = Words.kebab(member).replace('-', ' ');
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** The order of the decisions is kept. */
    private List<Decision<V, A>> mostReached(List<Decision<V, A>> all) {
        return IntStream.range(0, all.size())
                .filter(index -> all.get(index).reach() > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -all.get(index).reach()))
                .limit(MOST_ROWS)
                .sorted()
                .map(all::get)
                .toList();
    }

    private DomContent row(Decision<V, A> decision) {
        Svg.Element bar = Svg.picture(BAR_WIDTH, BAR_HEIGHT, "The mix, which is given in words below");
        List<DomContent> shares = new ArrayList<>();
        double left = 0;
        for (Option<A> option : decision.options()) {
            String colour =
                    colours.computeIfAbsent(option.action(), any -> COLOURS.get(colours.size() % COLOURS.size()));
            if (decision.mix().contains(option)) {
                String share = words.describeAction(decision.view(), option.action()) + " ("
                        + Chances.percent(option.chance(), 1) + ")";
                bar.with(Svg.rect(left, 0, BAR_WIDTH * option.chance(), BAR_HEIGHT, colour)
                        .attr("stroke", "#fff")
                        .tip(share));
                shares.add(span(span().withClass("key").withStyle("background: " + colour))
                        .withText(share)
                        .withClass("share"));
                left += BAR_WIDTH * option.chance();
            }
        }
        return tr(
                each(profile.words(decision.view()).values(), value -> td(ViewLabels.cell(value))),
                td(decision.reach() == 0 ? "never" : Chances.percent(decision.reach(), 2))
                        .withClass("number"),
                td(bar).with(shares),
                td(Chances.figure(profile.aim(), decision.worth())).withClass("number"));
    }
}
