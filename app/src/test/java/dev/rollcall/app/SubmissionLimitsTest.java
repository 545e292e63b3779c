package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Submitted work that is at a limit of docs/limits.md, or over it. */
@Tag("slow")
class SubmissionLimitsTest {
    private Desk desk;

    @BeforeEach
    void useAFolder(@TempDir Path folder) {
        desk = new Desk(folder);
    }

    private Run mark(String work, String steps) throws IOException {
        desk.write("rubric.feature", "Feature: Limits\nScenario: One\n" + steps);
        return desk.run("spec @/rubric.feature -p @/" + work);
    }

    private String kitSolution(String file) throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/dev/rollcall/kits/pig-program/solution/" + file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    void aPlainPigWithTheLowestGoalAndLimitIsJudged() throws IOException {
        desk.write("work/Die.java", kitSolution("Die.java"));
        desk.write("work/PairOfDice.java", kitSolution("PairOfDice.java"));
        String right =
                kitSolution("Pig.java").replace("GOAL = 100", "GOAL = 50").replace("HOLDS_AT = 20", "HOLDS_AT = 10");
        String steps = """
                Given the program "Pig"
                Then the computer stops at 10 or more and not before
                And the game ends at 50
                """;

        desk.write("work/Pig.java", right);
        mark("work", steps).says(0, "1 out of 1");

        desk.write("work/Pig.java", right.replace("computer < GOAL", "computer <= GOAL"));
        mark("work", steps).says(1, "The computer reached 50 points");
    }

    @Test
    void aGameWithTooLongARecordIsToldTheLimit() throws IOException {
        desk.write("Talk.java", """
                import dev.rollcall.core.*;
                import java.util.List;
                public class Talk implements OpenRuleSet<Integer, String> {
                    public Integer start(int seats, Table table) { return 0; }
                    public int seatToMove(Integer moves) { return moves % 2; }
                    public List<String> legalActions(Integer moves) { return List.of("talk"); }
                    public Integer apply(Integer moves, String action, Table table) {
                        table.tell(names -> "x".repeat(7_000));
                        return moves + 1;
                    }
                    public Result result(Integer moves) { return Result.highestWins(List.of(0, 0)); }
                }
                """);

        mark("Talk.java", """
                Given the submitted game
                And the players "random" and "random"
                When the game is played to the end
                Then the game is over
                """).says(1, "20,000,000 characters");
    }

    @Test
    void codeThatTakesTooLongToCompileIsToldTheLimit() throws IOException {
        String entries = IntStream.range(0, 4_000)
                .mapToObj(i -> "java.util.Map.entry(" + i + ", java.util.List.of(1))")
                .collect(Collectors.joining(", "));
        desk.write("Bot.java", Desk.pigPlayer("Object table = java.util.Map.ofEntries(" + entries + ");", "true"));

        mark("Bot.java", "Given the game \"pig\"\nThen the player wins at least 1% against \"random\"")
                .says(1, "too much for the compiler", "30 s and 384 MB");
    }

    @Test
    void checkShowsNoFramesOfRollcallWhenTheCompilerRunsOutOfMemory() throws IOException {
        String doubled = IntStream.range(0, 32)
                .mapToObj(i -> "static final String S%d = S%d + S%d;".formatted(i + 1, i, i))
                .collect(Collectors.joining("\n"));
        desk.write("Bot.java", Desk.pigPlayer("static final String S0 = \"x\";\n" + doubled, "true"));

        Run run = desk.run("check @/Bot.java");

        run.isRefusedWith("too much for the Java compiler");
        assertThat(run.out() + run.err()).doesNotContain("at dev.rollcall");
    }
}
