package dev.rollcall.features.internal.bench;

import dev.rollcall.core.Names;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.Abilities;
import dev.rollcall.core.internal.Words;
import dev.rollcall.core.internal.game.Request;
import dev.rollcall.core.internal.game.Setup;
import dev.rollcall.core.internal.play.Narration;
import dev.rollcall.core.internal.save.Loader;
import dev.rollcall.core.match.Lineup;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.match.Move;
import dev.rollcall.core.match.Trace;
import io.cucumber.guice.ScenarioScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The game of one scenario. It is described by the first steps, and starts when a step first needs a position. */
@ScenarioScoped
public final class Tabletop {
    /** The seed of a scenario that names none, so that a plan gives the same verdict every time. */
    public static final long USUAL_SEED = 1;

    private final Bench bench;
    private final Script script;
    private @Nullable Request request;
    private @Nullable Setup setup;
    private @Nullable Match<?, ?, ?> match;

    @Inject
    Tabletop(Bench bench, Script script) {
        this.bench = bench;
        this.script = script;
    }

    /** Clears the table for a preset, a rule set or a game file. */
    public void choose(String game) {
        request = new Request(game, Request.Purpose.PLAY).seed(USUAL_SEED);
        setup = null;
        match = null;
    }

    /** The game as asked for so far, for a step that changes it. */
    public Request request() {
        if (match != null) {
            throw new RollcallException("The game has begun. Move this step above the first move.");
        }
        setup = null;
        return chosen();
    }

    private Request chosen() {
        if (request == null) {
            throw new RollcallException("No game has been chosen. Begin with a step such as: Given the game \"pig\"");
        }
        return request;
    }

    public Setup setup() {
        if (setup == null) {
            setup = chosen().resolve(bench.catalogue());
        }
        return setup;
    }

    public Match<?, ?, ?> match() {
        if (match == null) {
            match = lineup(setup()).start(setup().seed());
        }
        return match;
    }

    /** Goes on with a saved game in place of this one. */
    public void load(Loader loader) {
        Setup saved = loader.setup(null);
        match = loader.replay(lineup(saved));
        setup = saved;
    }

    private Lineup<?, ?, ?> lineup(Setup game) {
        return game.lineup()
                .dice(
                        game.dice().entry().toString(),
                        cup -> script.before(game.dice().create(cup)));
    }

    /** The seat with this name. */
    public int seat(String name) {
        List<String> names = setup().names().all();
        return IntStream.range(0, names.size())
                .filter(seat -> Words.same(names.get(seat), name))
                .findFirst()
                .orElseThrow(() -> new RollcallException(
                        "Nobody called " + Words.quote(name) + " is playing. " + Words.suggest(name, names)));
    }

    /** The match, which must be waiting for this seat's move. */
    public Match<?, ?, ?> awaiting(String name) {
        int seat = seat(name);
        Expect.that(!match().isOver(), name + " should be to move, but the game is over.");
        Names names = setup().names();
        Expect.equal("The player to move", names.name(seat), names.name(match().seatToMove()));
        return match();
    }

    /** All that a seat, or {@link Trace#NOBODY}, has been told, with the verdict and summary of a finished game. */
    public String narration(int seat) {
        return narration(match(), seat);
    }

    private static <S, V, A> String narration(Match<S, V, A> match, int seat) {
        List<String> lines = new ArrayList<>();
        Narration.ofSetUp(match, seat).forEach(line -> lines.add(line.text()));
        for (Move<S, A> move : match.history()) {
            Narration.of(match.lineup(), move, seat).forEach(line -> lines.add(line.text()));
        }
        if (match.isOver()) {
            Narration.verdict(match).ifPresent(lines::add);
            lines.addAll(Abilities.presenting(match.lineup().rules())
                    .summary(match.view(Math.max(seat, 0)), match.lineup().names()));
        }
        return String.join("\n", lines);
    }
}
