package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own shows about one-file plug-ins. */
class OneFileIT {
    @TempDir
    Path home;

    private Run java(String option, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                option,
                "-jar",
                "target/rollcall.jar"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(home.resolve("out").toFile())
                .redirectError(home.resolve("err").toFile());
        builder.environment().put("ROLLCALL_HOME", home.toString());
        Process process = builder.start();
        process.getOutputStream().close();
        return new Run(process.waitFor(), Files.readString(home.resolve("out")), Files.readString(home.resolve("err")));
    }

    @Test
    void printsGoToStandardErrorAndAreCappedAndTheAnnotationIsAllowed() throws Exception {
        Path loud = Files.writeString(home.resolve("Loud.java"), """
                @com.google.auto.service.AutoService(dev.rollcall.core.Player.class)
                public class Loud implements dev.rollcall.pig.PigPlayer {
                    public boolean shouldRoll(dev.rollcall.pig.PigView view) {
                        System.out.println("thinking\\n".repeat(10_000));
                        return false;
                    }
                }
                """);

        Run run = java("-Xmx128m", "simulate", "pig", "-p", loud.toString(), "--games", "5", "--format", "json");

        assertThat(run.out()).startsWith("{").doesNotContain("thinking");
        assertThat(run.err())
                .contains("thinking")
                .containsOnlyOnce("The rest is not shown")
                .hasSizeLessThan(66_000);
        assertThat(run.status()).isZero();
    }

    @Test
    void aJavaWithNoCompilerSaysSo() throws Exception {
        java("--limit-modules=java.base,java.logging,java.xml,java.desktop", "play", "-p", PluginsTest.ADA)
                .isRefusedWith("Ada.java must be compiled", "Install a JDK");
    }
}
