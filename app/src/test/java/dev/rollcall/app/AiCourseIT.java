package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What needs a process of its own: Ctrl-C, and a machine with no Python. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class AiCourseIT {
    @TempDir
    Path home;

    @Test
    void ctrlCKeepsWhatWasLearnt() throws Exception {
        Path learner = Files.writeString(home.resolve("Loud.java"), """
                import dev.rollcall.core.search.*;
                import dev.rollcall.pig.*;
                public class Loud implements PigPlayer, Learner<PigView, PigAction> {
                    int steps;
                    public boolean shouldRoll(PigView view) { return steps < 1000; }
                    public void learn(Step<PigView, PigAction> step) { if (steps < 1000 && ++steps == 1000) System.out.println("learnt"); }
                }
                """);
        Path table = home.resolve("policy.csv");
        ProcessBuilder command = new ProcessBuilder(
                Run.JAVA,
                "-jar",
                "target/rollcall.jar",
                "train",
                "piglet",
                "-p",
                learner.toString(),
                "--games",
                "1000000000",
                "--out",
                table.toString());
        command.redirectErrorStream(true).environment().put("ROLLCALL_HOME", home.toString());
        Process process = command.start();
        try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
            assertThat(List.of(output.readLine(), output.readLine())).containsExactly("learnt", "learnt");
            process.toHandle().destroy();

            assertThat(output.lines().collect(Collectors.joining("\n")))
                    .contains("Stopped after", "The best possible is 50.00%");
            assertThat(process.waitFor()).isZero();
        } finally {
            process.destroyForcibly();
        }
        assertThat(table)
                .content(StandardCharsets.UTF_8)
                .contains("Seat 2,0,0,1,hold")
                .doesNotContain("roll");
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"solve pig -p", "check", "tournament piglet -p hold-at -p random -p"})
    void aMissingPythonIsExplainedAndIsNoFaultOfThePlayer(String words) throws Exception {
        List<String> command = new ArrayList<>(List.of(Run.JAVA, "-jar", "target/rollcall.jar"));
        command.addAll(List.of((words + " ../examples/ada.py").split(" ", -1)));
        ProcessBuilder withoutPython = new ProcessBuilder(command);
        withoutPython.environment().put("PATH", home.toString());

        Run.of(withoutPython, home).isRefusedWith("needs Python 3.9 or later", "python3 was not found");
    }
}
