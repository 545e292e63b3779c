package dev.rollcall.pig.internal;

import dev.rollcall.core.Handful;
import dev.rollcall.core.Throw;
import dev.rollcall.core.plugin.SettingException;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Tries an outcome table on every throw, to find rows that never apply and rules under which nobody can win. */
final class OutcomeCheck {
    private OutcomeCheck() {}

    static void run(Handful handful, List<Outcome> outcomes, PigSettings.Finish finish) {
        Set<Throw> unmatched = new LinkedHashSet<>(handful.odds().keySet());
        Set<Outcome.Then> possible = EnumSet.noneOf(Outcome.Then.class);
        for (int row = 0; row < outcomes.size(); row++) {
            Outcome.When when = outcomes.get(row).when();
            if (!unmatched.removeIf(when::matches)) {
                String why = handful.odds().keySet().stream().anyMatch(when::matches)
                        ? "with " + handful + ", the outcomes above it take all of its throws. Move it up or remove it."
                        : "no throw of " + handful + " fits it. Change it or remove it.";
                throw new SettingException(
                                "Outcome " + (row + 1) + " (" + PigRulesText.condition(when, handful)
                                        + ") can never match: " + why,
                                "outcomes",
                                row)
                        .orAt("throw");
            }
            possible.add(outcomes.get(row).then());
        }
        if (!unmatched.isEmpty()) {
            possible.add(Outcome.Then.CHOOSE);
        }
        if (possible.stream().allMatch(Outcome.Then::loses)) {
            throw new SettingException(
                            "Nobody can ever win: every throw of " + handful
                                    + " is a bust or a wipe. Let some throw score.",
                            "outcomes")
                    .orAt("throw");
        }
        if (finish == PigSettings.Finish.EQUAL_TURNS
                && !possible.contains(Outcome.Then.CHOOSE)
                && !possible.contains(Outcome.Then.BANK)) {
            throw new SettingException(
                            "Nobody can ever win: with equal-turns only banked points count, and no throw lets a player hold or bank.",
                            "outcomes")
                    .orAt("finish");
        }
    }
}
