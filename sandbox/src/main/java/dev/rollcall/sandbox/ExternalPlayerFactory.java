package dev.rollcall.sandbox;

import dev.rollcall.core.Player;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.plugin.PlayerFactory;
import dev.rollcall.core.plugin.Plugin;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.sandbox.internal.external.ExternalPlayer;
import dev.rollcall.sandbox.internal.external.ExternalProgram;
import java.util.HashMap;
import java.util.Map;

/**
 * Makes players from a program in any language. The program reads questions and writes answers as lines of JSON, which the
 * page "Python and other languages" of the manual describes. Extend this class, and say how to start the program.
 */
public abstract class ExternalPlayerFactory implements PlayerFactory<Plugin.NoSettings> {
    /** Each thread has a program of its own, so that a simulation can use every core. */
    private final Map<Thread, ExternalProgram> programs = new HashMap<>();

    /** Starts nothing. A program is started when the first player is made. */
    protected ExternalPlayerFactory() {}

    /** The command that starts the program. Its standard input and output are then connected to Rollcall. */
    protected abstract ProcessBuilder program();

    @Override
    public String description() {
        return "A player that is a program of its own.";
    }

    @Override
    public final Class<NoSettings> settings() {
        return NoSettings.class;
    }

    /** By default it is taken to play any game. */
    @Override
    public boolean plays(RuleSet<?, ?, ?> rules) {
        return true;
    }

    @Override
    public final Player<?, ?> create(NoSettings settings, Seat seat) {
        return ExternalPlayer.of(programOfThisThread(), seat);
    }

    /** A thread that has ended leaves its program to the next one. */
    private synchronized ExternalProgram programOfThisThread() {
        ExternalProgram program = programs.get(Thread.currentThread());
        if (program == null) {
            program = programs.keySet().stream()
                    .filter(thread -> !thread.isAlive())
                    .findFirst()
                    .map(programs::remove)
                    .orElse(null);
        }
        if (program == null || program.hasEnded()) {
            program = ExternalProgram.start(program());
        }
        programs.put(Thread.currentThread(), program);
        return program;
    }
}
