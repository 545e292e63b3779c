package dev.rollcall.lab.internal.standings;

import dev.rollcall.lab.internal.tournament.Placing;
import dev.rollcall.lab.internal.tournament.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The standings as rows for a spreadsheet, with one for every entry. */
public final class Gradebook {
    private static final List<String> HEADINGS = List.of(
            "rank",
            "name",
            "winRate",
            "exact",
            "low",
            "high",
            "bestRank",
            "worstRank",
            "vsComputer",
            "vsComputerLow",
            "vsComputerHigh",
            "gapToOptimal",
            "source",
            "forfeit");

    private Gradebook() {}

    public static List<List<?>> rows(Results results) {
        List<List<?>> rows = new ArrayList<>(List.of(HEADINGS));
        for (Placing placing : results.standings()) {
            Figures.Standing row = Figures.Standing.of(placing);
            rows.add(List.of(
                    row.rank(),
                    row.name(),
                    row.winRate(),
                    row.exact(),
                    row.low(),
                    row.high(),
                    row.bestRank(),
                    row.worstRank(),
                    row.vsComputer(),
                    row.vsComputerLow(),
                    row.vsComputerHigh(),
                    row.gapToOptimal(),
                    row.source(),
                    ""));
        }
        for (Results.Forfeited out : results.forfeits()) {
            Map<String, String> cells = Map.of(
                    "name",
                    out.entrant().name(),
                    "source",
                    out.entrant().origin(),
                    "forfeit",
                    out.forfeit().reason());
            rows.add(HEADINGS.stream()
                    .map(heading -> cells.getOrDefault(heading, ""))
                    .toList());
        }
        return rows;
    }
}
