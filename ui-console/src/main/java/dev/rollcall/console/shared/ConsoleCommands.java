package dev.rollcall.console.shared;

import dev.rollcall.console.internal.check.CheckCommand;
import dev.rollcall.console.internal.coach.ReviewCommand;
import dev.rollcall.console.internal.list.ListCommand;
import dev.rollcall.console.internal.play.PlayCommand;
import dev.rollcall.console.internal.simulate.SimulateCommand;
import dev.rollcall.console.internal.solve.SolveCommand;
import dev.rollcall.console.internal.spec.SpecCommand;
import dev.rollcall.console.internal.starter.NewCommand;
import dev.rollcall.console.internal.tournament.TournamentCommand;
import dev.rollcall.console.internal.train.TrainCommand;
import dev.rollcall.core.shared.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** The commands that work in a terminal. */
public final class ConsoleCommands {

    private ConsoleCommands() {}

    /** By name, in the order that the help shows them. The first runs when none is named. */
    public static Map<String, Class<? extends Callable<Integer>>> all() {
        Map<String, Class<? extends Callable<Integer>>> commands = new LinkedHashMap<>();
        commands.put("play", PlayCommand.class);
        commands.put("simulate", SimulateCommand.class);
        commands.put("solve", SolveCommand.class);
        commands.put("train", TrainCommand.class);
        commands.put("review", ReviewCommand.class);
        commands.put("tournament", TournamentCommand.class);
        commands.put("spec", SpecCommand.class);
        commands.put("check", CheckCommand.class);
        commands.put("new", NewCommand.class);
        commands.put("list", ListCommand.class);
        return commands;
    }

    /** Whether this command line reads a rubric. */
    public static boolean readsRubric(List<String> words) {
        return words.indexOf("spec") == 0
                || (words.indexOf("new") == 0 && words.stream().anyMatch(word -> Words.same(word, "gradescope")));
    }
}
