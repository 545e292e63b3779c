package dev.rollcall.lab.internal.policy;

import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Chances;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What one row of a policy table says to do.
 *
 * @param mix the chance of each action, by its name. It is empty if the row always takes one action.
 */
record RowChoice(String plays, Map<String, Double> mix) {
    static final String MIX = "mix";

    /** A table may be rounded to two places. */
    private static final double ROUNDING = 0.021;

    /** One action with its chance. A comma or a semicolon may stand before the next. */
    private static final Pattern PART = Pattern.compile("\\G(.+?) ?= ?([\\d.,]*\\d(?:[eE]-\\d+)?%?)(?:[,;]?\\s+|$)");

    /** A cell that does not begin like a number is a person's note. */
    private static final Pattern FIGURE = Pattern.compile("[-+]?[.,]?\\d");

    /** Reads the rows of one table. Most rows say the same as many others, and those share one object. */
    static final class Reader {
        private final PolicyText text;
        private final int plays;
        private final int mix;

        /** For a game with hidden information, {@code solve} writes "reach", the worth, and a column of chances for each action. */
        private final int[] chanceColumns;

        private final Map<RowChoice, RowChoice> known = new HashMap<>();

        Reader(PolicyText text, PolicyColumns position) {
            this.text = text;
            plays = text.column(PolicyText.PLAYS);
            mix = position.uses(text.column(MIX)) ? -1 : text.column(MIX);
            int reach = text.column("reach");
            List<Integer> figures = List.of(plays, reach, text.column("winRate"), text.column("meanScore"));
            chanceColumns = IntStream.range(
                            0,
                            mix >= 0 || reach < 0 || position.uses(reach)
                                    ? 0
                                    : text.headings().size())
                    .filter(i -> !position.uses(i)
                            && !figures.contains(i)
                            && !text.headings().get(i).isEmpty())
                    .toArray();
        }

        RowChoice read(List<String> cells, int row) {
            if (cells.get(plays).isEmpty()) {
                throw text.error(
                        row, "Its cell under '" + PolicyText.PLAYS + "' is empty. Write the name of an action there.");
            }
            Map<String, Double> chances = new LinkedHashMap<>();
            if (mix >= 0) {
                PART.matcher(cells.get(mix))
                        .results()
                        .forEach(part -> chances.put(part.group(1), chance(part.group(2), mix, row)));
                if (chances.isEmpty() && !cells.get(mix).isEmpty()) {
                    throw text.error(
                            row,
                            Words.quote(cells.get(mix))
                                    + " is not a mix. Write each action with its chance, as in: call=0.25 fold=0.75");
                }
            }
            for (int i : chanceColumns) {
                if (FIGURE.matcher(cells.get(i)).lookingAt()) {
                    chances.put(text.headings().get(i), chance(cells.get(i), i, row));
                }
            }
            return known.computeIfAbsent(new RowChoice(cells.get(plays), chances), choice -> checked(choice, row));
        }

        private double chance(String cell, int column, int row) {
            if (!cell.matches("(\\d+([.,]\\d*)?|[.,]\\d+)([eE]-\\d{1,3})? ?%?")) {
                throw text.error(
                        row,
                        Words.quote(cell) + " under "
                                + Words.quote(text.headings().get(column))
                                + " is not a chance. Write a number from 0 to 1.");
            }
            return Double.parseDouble(cell.replace(',', '.').replace("%", "")) / (cell.endsWith("%") ? 100 : 1);
        }

        /** Somebody who edits only one of the action and the chances must not have the change ignored. */
        private RowChoice checked(RowChoice choice, int row) {
            if (choice.mix.isEmpty()) {
                return choice;
            }
            if (Math.abs(choice.whole() - 1) > ROUNDING) {
                throw text.error(
                        row,
                        "Its chances add up to " + Chances.rounded(choice.whole(), 3) + ", but they must add up to 1.");
            }
            double likeliest = Collections.max(choice.mix.values());
            if (choice.mix.entrySet().stream()
                    .noneMatch(part ->
                            Words.same(part.getKey(), choice.plays) && part.getValue() >= likeliest - ROUNDING)) {
                throw text.error(
                        row,
                        "It plays " + Words.quote(choice.plays)
                                + ", but its chances favour another action. Write the likeliest action under '"
                                + PolicyText.PLAYS + "', or clear the chances.");
            }
            return choice;
        }
    }

    double whole() {
        return mix.values().stream().mapToDouble(Double::doubleValue).sum();
    }
}
