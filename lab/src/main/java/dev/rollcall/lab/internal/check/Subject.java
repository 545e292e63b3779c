package dev.rollcall.lab.internal.check;

import dev.rollcall.core.PluginException;
import java.util.List;
import java.util.function.Function;

/** One thing to check: a player, dice, or a rule set under one preset. */
record Subject(String title, Function<Watchdog, List<Finding>> check) {
    static final String IN_TIME = "every answer comes in time";
    static final String RUNS = "it runs to the end of its check";

    Report examine(Watchdog watchdog) {
        try {
            return new Report(title, watchdog.watch(() -> check.apply(watchdog)));
        } catch (Watchdog.Stuck stuck) {
            return new Report(title, List.of(Finding.failed(IN_TIME, String.valueOf(stuck.getMessage()))));
        } catch (PluginException e) {
            return new Report(title, List.of(Finding.failed(RUNS, Finding.thrown(e))));
        }
    }
}
