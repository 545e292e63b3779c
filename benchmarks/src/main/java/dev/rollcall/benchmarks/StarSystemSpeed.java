package dev.rollcall.benchmarks;

import dev.rollcall.core.Result;
import dev.rollcall.core.game.Game;
import dev.rollcall.core.match.Lineup;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Games a second between two random players, of the Star System Game and of Pig. */
@State(Scope.Benchmark)
public class StarSystemSpeed {
    private final Lineup<?, ?, ?> pig = random("pig");
    private final Lineup<?, ?, ?> startOfRebellion = random("start-of-rebellion");
    private final Lineup<?, ?, ?> armageddon = random("armageddon");
    private long games;

    private static Lineup<?, ?, ?> random(String game) {
        return Game.named(game).players("random", "random").lineup();
    }

    @Benchmark
    public Result pig() {
        return pig.startInBatch(1, games++).play();
    }

    @Benchmark
    @Ratio(to = "pig", atLeast = 1.0 / 200)
    public Result startOfRebellion() {
        return startOfRebellion.startInBatch(1, games++).play();
    }

    @Benchmark
    @Ratio(to = "pig", atLeast = 1.0 / 200)
    public Result armageddon() {
        return armageddon.startInBatch(1, games++).play();
    }
}
