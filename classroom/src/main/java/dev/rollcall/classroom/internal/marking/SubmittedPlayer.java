package dev.rollcall.classroom.internal.marking;

import dev.rollcall.classroom.internal.submission.CompiledEntry;
import dev.rollcall.classroom.internal.submission.RemoteInterview;
import dev.rollcall.classroom.internal.submission.RemotePlayer;
import dev.rollcall.classroom.internal.submission.Tabulation;
import dev.rollcall.classroom.shared.MarkedPlayer;
import dev.rollcall.core.shared.Rules;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.lab.shared.ExactGame;
import dev.rollcall.lab.shared.FixedPlayer;
import dev.rollcall.lab.shared.Policy;
import dev.rollcall.lab.shared.Solvable;
import dev.rollcall.sandbox.shared.Isolation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A student's player. One child JVM runs every scenario until the rules change, and reloads the player for each. */
public final class SubmittedPlayer implements MarkedPlayer, AutoCloseable {
    private record Hosting(Rules rules, int seats, RemotePlayer player) {}

    private final CompiledEntry compiled;
    private final Isolation isolation;
    private @Nullable Hosting hosting;
    private boolean mustForget;
    private final Map<Lesson, SubmittedPlayer> trained = new LinkedHashMap<>();
    private final StringBuilder printed = new StringBuilder();

    public SubmittedPlayer(CompiledEntry compiled, Isolation isolation) {
        this.compiled = compiled;
        this.isolation = isolation;
    }

    @Override
    public String name() {
        return compiled.submission().name();
    }

    @Override
    public MarkedPlayer trained(Lesson lesson) {
        SubmittedPlayer player =
                trained.computeIfAbsent(lesson, any -> new SubmittedPlayer(compiled.withLesson(lesson), isolation));
        // Only one child at a time is kept for a student.
        endChild();
        trained.values().stream().filter(other -> !other.equals(player)).forEach(SubmittedPlayer::close);
        return player;
    }

    @Override
    public RemotePlayer side(Setup setup) {
        int seats = setup.seats().size();
        if (hosting == null
                || hosting.player().forfeit().isPresent()
                || hosting.seats() != seats
                || !hosting.rules().equals(setup.rules())) {
            close();
            hosting = new Hosting(setup.rules(), seats, RemotePlayer.start(compiled, setup, isolation));
        } else if (mustForget) {
            hosting.player().forget();
        }
        mustForget = false;
        return hosting.player();
    }

    @Override
    public void forget() {
        mustForget = true;
        trained.values().forEach(SubmittedPlayer::forget);
    }

    @Override
    public <V, A> Policy<V, A> tabulate(Setup setup, Solvable<V, A> game) {
        // Many scenarios share the table, so it must neither depend on the current scenario nor affect it.

        try (RemotePlayer apart = RemotePlayer.start(compiled, setup, isolation)) {
            return Tabulation.of(apart, game);
        }
    }

    /** The start of what it has printed since this was last called. */
    public String takePrinted() {
        String text = printed
                + (hosting == null ? "" : hosting.player().takePrinted())
                + trained.values().stream().map(SubmittedPlayer::takePrinted).collect(Collectors.joining());
        printed.setLength(0);
        return text;
    }

    @Override
    public <V, A> Optional<ExactGame.Table<V, A>> examine(Setup setup, ExactGame<V, A> game, List<Integer> seats) {
        try (RemotePlayer apart = RemotePlayer.start(compiled, setup, isolation)) {
            return RemoteInterview.examine(apart, game, seats);
        }
    }

    @Override
    public <V, A> FixedPlayer<V, A> fixed(Setup setup) {
        return RemoteInterview.of(side(setup));
    }

    @Override
    public void close() {
        trained.values().forEach(SubmittedPlayer::close);
        endChild();
    }

    private void endChild() {
        if (hosting != null) {
            printed.append(hosting.player().takePrinted());
            hosting.player().close();
            hosting = null;
        }
    }
}
