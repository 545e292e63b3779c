package dev.rollcall.lab.internal.solve;

import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.p;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Names;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.solve.Chart;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.internal.report.HeatMap;
import dev.rollcall.lab.shared.AnswerKey;
import dev.rollcall.lab.shared.Chances;
import dev.rollcall.lab.shared.HtmlPage;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** An answer key as one HTML page. */
public final class SolvePage {
    /** A game that has no charts shows this many of each seat's first decisions instead. */
    private static final int FIRST_DECISIONS = 10;

    private SolvePage() {}

    public static String of(AnswerKey.Figures figures) {
        return page(figures, List.of());
    }

    public static <V, A> String of(AnswerKey<V, A> key, List<AnswerKey.Position<V, A>> positions, boolean withTurn) {
        Names names = key.setup().names();
        List<DomContent> content = new ArrayList<>();
        if (!positions.isEmpty()) {
            content.add(h2("Positions"));
            content.add(positions(key, positions));
        }
        if (withTurn) {
            content.add(h2("The opening turn"));
            content.add(HtmlPage.grid(
                    List.of("Points banked", "Chance"),
                    key.solution().openingTurn().entrySet().stream()
                            .map(each -> List.of(each.getKey().toString(), Chances.percent(each.getValue(), 4)))
                            .toList()));
        }
        List<List<Chart>> charts = IntStream.range(0, key.game().seats())
                .mapToObj(key.solution()::charts)
                .toList();
        boolean alike = charts.size() == 2
                && key.isOptimal()
                && !charts.get(0).isEmpty()
                && HeatMap.lookAlike(charts.get(0), charts.get(1));
        for (int seat = 0; seat < (alike ? 1 : charts.size()); seat++) {
            String heading = alike ? "Optimal play, in either seat" : "Seat " + (seat + 1) + ": " + names.name(seat);
            content.add(
                    charts.get(seat).isEmpty()
                            ? firstDecisions(heading, key, seat)
                            : charts(heading, charts.get(seat)));
        }
        return page(key.figures(), content);
    }

    private static <V, A> DomContent firstDecisions(String heading, AnswerKey<V, A> key, int seat) {
        try {
            List<AnswerKey.Position<V, A>> first =
                    key.policy(seat).limit(FIRST_DECISIONS).toList();
            return first.isEmpty()
                    ? each()
                    : each(
                            h2(heading),
                            HtmlPage.note("Its first decisions. --format csv lists them all."),
                            positions(key, first));
        } catch (UnsolvableException refusal) {
            return each(h2(heading), HtmlPage.note("Its decisions are not shown, because " + refusal.reason() + "."));
        }
    }

    private static String page(AnswerKey.Figures figures, List<DomContent> details) {
        List<List<String>> table = figures.table();
        List<DomContent> content = new ArrayList<>();
        content.add(
                HtmlPage.note(figures.isExact() ? "Exact figures with fair dice." : "Sampled figures with fair dice."));
        content.add(HtmlPage.grid(table.get(0), table.subList(1, table.size())));
        figures.remarks().forEach(remark -> content.add(p(remark)));
        content.addAll(details);
        content.add(
                HtmlPage.rules(Abilities.presenting(figures.setup().ruleSet()).explainRules()));
        return HtmlPage.of(
                figures.setup().title() + (figures.isExact() ? ", solved" : ", sampled"),
                content.toArray(DomContent[]::new));
    }

    private static <V, A> DomContent positions(AnswerKey<V, A> key, List<AnswerKey.Position<V, A>> positions) {
        boolean toWin = key.game().aim() == Aim.WIN;
        List<List<String>> rows = new ArrayList<>();
        for (AnswerKey.Position<V, A> position : positions) {
            position.chances()
                    .forEach((action, chance) -> rows.add(List.of(
                            key.game().describe(position.view()),
                            key.describe(position.view(), action),
                            toWin ? Chances.percent(chance, 4) : Chances.rounded(chance, 6),
                            position.remark(action))));
        }
        return HtmlPage.grid(List.of("Position", "Action", toWin ? "Chance to win" : "Mean score", "Remark"), rows);
    }

    private static DomContent charts(String heading, List<Chart> charts) {
        List<HeatMap> maps =
                charts.stream().map(HeatMap::new).filter(HeatMap::hasValues).toList();
        return maps.isEmpty() ? each() : each(h2(heading), each(maps, map -> each(h3(map.title()), map.figure())));
    }
}
