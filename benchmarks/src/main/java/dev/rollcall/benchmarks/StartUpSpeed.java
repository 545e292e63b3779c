package dev.rollcall.benchmarks;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** How long a player waits for the first prompt. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class StartUpSpeed {
    /** Does nothing but show that it has started. */
    public static final class Empty {
        private Empty() {}

        public static void main(String[] args) {
            System.out.println('?');
        }
    }

    @Benchmark
    public void emptyMain(Launches launches) throws IOException {
        launches.alone('?', Empty.class);
    }

    @Benchmark
    @Ratio(to = "emptyMain", atLeast = 1 / 6.0)
    public void firstPrompt(Launches launches) throws IOException {
        launches.rollcall('?', "--seed", "1");
    }
}
