package dev.rollcall.app;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The desktop where there is no screen. A JVM decides that once, so each case has a process of its own. */
class NoDisplayIT {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"desktop big-pig --seed 4,play big-pig --seed 4", "desktop mine.json,play --load mine.json"})
    void itPointsToTheSameGameInTheTerminal(String typed, String suggested) throws Exception {
        Run.of(home, "save " + home.resolve("mine.json") + "\n", "play", "--faces", "2,3");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.awt.headless=true",
                "-XX:TieredStopAtLevel=1",
                "-jar",
                Path.of("target/rollcall.jar").toAbsolutePath().toString()));
        command.addAll(List.of(typed.split(" ")));
        ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
        builder.environment().put("ROLLCALL_HOME", home.toString());
        Process process = builder.start();
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);

        new Run(process.waitFor(), "", err).isRefusedWith("There is no display", suggested);
    }
}
