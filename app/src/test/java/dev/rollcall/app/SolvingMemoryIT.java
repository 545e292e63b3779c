package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The largest games, each in the heap that the manual promises. */
class SolvingMemoryIT {
    @TempDir
    Path home;

    private String solve(String heap, String... words) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-XX:+UseSerialGC",
                "-jar",
                "target/rollcall.jar",
                "solve"));
        command.addAll(List.of(words));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("ROLLCALL_HOME", home.toString());
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(out).isZero();
        return out;
    }

    @Test
    void pigToFiveHundred() throws Exception {
        assertThat(solve("256m", "pig", "--set", "goal=500")).contains("solved exactly");
    }

    @Test
    void oneDiePigByTheGeneralSolver() throws Exception {
        assertThat(solve("1g", "src/test/resources/solving/OneDie.java")).contains("0.530592725");
    }
}
