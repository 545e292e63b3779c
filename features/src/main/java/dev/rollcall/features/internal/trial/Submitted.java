package dev.rollcall.features.internal.trial;

import dev.rollcall.core.internal.game.Rules;
import dev.rollcall.core.internal.game.Setup;
import dev.rollcall.lab.internal.isolation.Isolation;
import dev.rollcall.lab.internal.solve.Policy;
import dev.rollcall.lab.internal.solve.Solvable;
import dev.rollcall.lab.internal.submission.Compiled;
import dev.rollcall.lab.internal.submission.RemotePlayer;
import org.jspecify.annotations.Nullable;

/** A student's player. It has at most one child JVM, which serves every scenario until the rules change. */
public final class Submitted implements Candidate, AutoCloseable {
    private record Hosting(Rules rules, int seats, RemotePlayer player) {}

    private final Compiled compiled;
    private final Isolation isolation;
    private @Nullable Hosting hosting;

    public Submitted(Compiled compiled, Isolation isolation) {
        this.compiled = compiled;
        this.isolation = isolation;
    }

    @Override
    public String name() {
        return compiled.submission().name();
    }

    @Override
    public RemotePlayer side(Setup setup) {
        int seats = setup.seats().size();
        if (hosting == null || hosting.seats() != seats || !hosting.rules().equals(setup.rules())) {
            close();
            hosting = new Hosting(setup.rules(), seats, RemotePlayer.start(compiled, setup, isolation));
        }
        return hosting.player();
    }

    @Override
    public <V, A> Policy<V, A> tabulate(Setup setup, Solvable<V, A> game) {
        return side(setup).tabulate(game);
    }

    @Override
    public void close() {
        if (hosting != null) {
            hosting.player().close();
            hosting = null;
        }
    }
}
