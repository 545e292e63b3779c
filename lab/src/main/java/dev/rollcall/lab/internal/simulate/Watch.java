package dev.rollcall.lab.internal.simulate;

import dev.rollcall.core.PluginException;
import dev.rollcall.core.internal.Words;
import dev.rollcall.core.internal.game.Contestant;
import dev.rollcall.core.internal.game.Setup;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.match.Trace;
import dev.rollcall.core.plugin.PlayerFactory;
import java.time.Duration;

/**
 * Looks in on one worker now and then, and names whoever has held its game up for too long. Looking costs the games
 * nothing, where timing each decision would cost more than most decisions do.
 */
final class Watch {
    private record Sight(long game, int move, int awaitedSeat) {}

    private final Setup setup;
    private final Worker worker;
    private final Thread thread;
    private Sight last = new Sight(0, 0, Trace.NOBODY);
    private Duration still = Duration.ZERO;

    Watch(Setup setup, Worker worker) {
        this.setup = setup;
        this.worker = worker;
        this.thread = new Thread(worker, "simulation");
        thread.setDaemon(true);
        thread.start();
    }

    /** Whether the worker may yet add something to the batch. */
    boolean isBusy(Batch batch) {
        return thread.isAlive() && batch.wants(worker.playing().game());
    }

    void await(Duration most) throws InterruptedException {
        thread.join(most.toMillis());
    }

    /** Time is counted in looks and not by the clock, so that a suspended run does not wake to find everybody stuck. */
    void look(Duration sinceLastLook) {
        Worker.Playing playing = worker.playing();
        Match<?, ?, ?> match = playing.match();
        Sight sight = match == null
                ? new Sight(playing.game(), 0, Trace.NOBODY)
                : new Sight(playing.game(), match.moves() + 1, match.awaitedSeat());
        still = sight.equals(last) ? still.plus(sinceLastLook) : Duration.ZERO;
        last = sight;
        String when = sight.move() == 0 ? "at the start" : "at move " + sight.move();
        if (sight.awaitedSeat() != Trace.NOBODY) {
            int player = (sight.awaitedSeat() + worker.firstPlayer(sight.game()))
                    % setup.seats().size();
            Contestant awaited = setup.seats().get(player);
            if (still.compareTo(awaited.allowance()) > 0) {
                worker.fail(sight.game(), awaited.stuck(when));
            }
        } else if (still.compareTo(PlayerFactory.USUAL_ALLOWANCE) > 0) {
            worker.fail(sight.game(), rulesStuck(when));
        }
    }

    private PluginException rulesStuck(String when) {
        String orDice = setup.dice().entry().path().isPresent()
                ? ", or the dice " + setup.dice().entry() + ","
                : "";
        return new PluginException("The rule set " + setup.rules().entry() + orDice + " is stuck " + when
                + ": nothing has happened for " + Words.count(PlayerFactory.USUAL_ALLOWANCE.toSeconds(), "second")
                + ".\nLook for a loop that never ends, or for code that waits for input.");
    }

    /** Asks a player that is still thinking to give up. */
    void dismiss() {
        thread.interrupt();
    }
}
