package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.core.Dice;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.play.internal.Autosave;
import dev.rollcall.play.shared.Home;
import dev.rollcall.play.shared.SaveLoader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar, copied away from everything else, in real processes. */
class JarIT {
    @TempDir
    static Path folder;

    @TempDir
    Path home;

    private static Path jar;

    @BeforeAll
    static void copyTheJarAlone() throws IOException {
        jar = Files.copy(
                Path.of("target/rollcall.jar"),
                Files.createDirectory(folder.resolve("a folder")).resolve("rollcall.jar"));
    }

    private Process start(String... arguments) throws IOException {
        return start(List.of("-Xmx64m", "-XX:TieredStopAtLevel=1"), arguments);
    }

    private Process start(List<String> options, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(options);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-jar", jar.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
        builder.environment().put("ROLLCALL_HOME", home.toString());
        return builder.start();
    }

    private static String read(InputStream in) throws IOException {
        return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }

    private static void awaitPrompt(Process game) throws IOException {
        for (int c = 0; c != '?'; c = game.getInputStream().read()) {
            assertThat(c).as("the game ended before its prompt").isNotNegative();
        }
    }

    @Test
    void playsAWholeGameInASmallHeapWithNoWarning() throws Exception {
        Process game = start("--seed", "1");
        try (OutputStream keys = game.getOutputStream()) {
            keys.write("h\n".repeat(500).getBytes(StandardCharsets.UTF_8));
        }
        assertThat(read(game.getInputStream())).containsPattern("wins?!");
        assertThat(read(game.getErrorStream())).isEmpty();
        assertThat(game.waitFor()).isZero();
    }

    @Tag("slow")
    @Test
    void runsItsOwnPlansInTurkish() throws Exception {
        Process plans = start(List.of("-Duser.language=tr", "-Duser.country=TR"), "spec");

        assertThat(read(plans.getInputStream()))
                .contains("pass  PairOfDice")
                .containsPattern("(?m)^(\\d+) of \\1 scenarios passed");
        assertThat(read(plans.getErrorStream())).isEmpty();
        assertThat(plans.waitFor()).isZero();
    }

    @Tag("slow")
    @Test
    void marksAPlayerInGerman() throws Exception {
        Path examples = Path.of("../examples").toAbsolutePath();
        Process marking = start(
                List.of("-Duser.language=de", "-Duser.country=DE"),
                "spec",
                examples.resolve("class/rubric.feature").toString(),
                "-p",
                examples.resolve("Ada.java").toString());

        assertThat(read(marking.getInputStream())).contains("wins 50.48% against hold-at", "Mark: 6 out of 10.");
        assertThat(marking.waitFor()).isEqualTo(1);
    }

    @Test
    void knowsItsVersion() throws IOException {
        assertThat(read(start("--version").getInputStream())).containsPattern("^Rollcall \\d+\\.\\d+\\.\\d+");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalLeavesTheGameSavedWithTheWayBack() throws Exception {
        Process game = start("--faces", "3,4");
        awaitPrompt(game);
        game.toHandle().destroy();
        assertThat(read(game.getInputStream())).contains("To resume it: java -jar '" + jar + "' play --load");
        assertThat(game.waitFor()).isZero();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalEndsASimulationWithWhatIsKnown() throws Exception {
        Process run = start("simulate", "pig", "--games", "1000000000000");
        assertThat(run.getInputStream().read()).isPositive();
        run.toHandle().destroy();
        assertThat(read(run.getInputStream()))
                .containsPattern("Stopped after ([\\d,]+) of 1,000,000,000,000 games.\npig: \\1 game");
        assertThat(run.waitFor()).isZero();
    }

    @Tag("slow")
    @Test
    void aSimulationKeepsNothingOfItsGames() throws Exception {
        Process run = start("simulate", "piglet", "--set", "goal=1", "--games", "4000000");
        assertThat(read(run.getInputStream())).contains("piglet: 4,000,000 games");
        assertThat(run.waitFor()).isZero();
    }

    @Test
    void twoGamesAtOnceKeepSeparateAutosavesThatSurviveAKill() throws Exception {
        Process first = start("--faces", "3,4");
        Process second = start("--faces", "5,6");
        awaitPrompt(first);
        awaitPrompt(second);
        Run.of(home, "", "play", "--resume").isRefusedWith("no unfinished game");
        first.destroyForcibly().waitFor();
        assertThat(Run.of(home, "", "play", "--resume").out()).contains("+7 at risk");
        second.destroyForcibly().waitFor();
        try (Stream<Path> files = Files.list(new Home(home).autosaves())) {
            assertThat(files.filter(file -> file.toString().endsWith(".json"))).hasSize(2);
        }
    }

    /** Input is always waiting, so the game spends its time saving. CI asks for 50 kills. */
    @Tag("slow")
    @Test
    void killsAtRandomMomentsOfSavingLeaveAWholeGame() throws Exception {
        Dice moments = Dice.seeded(1);
        Run.of(home, "", "play", "-p", "human", "-p", "human", "--set", "goal=100000", "--seed", "1");
        int moves = 0;
        for (int kill = 0; kill < Integer.getInteger("kills", 4); kill++) {
            Process game = start("play", "--resume");
            awaitPrompt(game);
            game.getOutputStream().write("h\n".repeat(200).getBytes(StandardCharsets.UTF_8));
            game.getOutputStream().flush();
            awaitPrompt(game);
            TimeUnit.MICROSECONDS.sleep(moments.roll(20_000));
            game.destroyForcibly().waitFor();
            SaveLoader loader = new SaveLoader(Autosave.latest(new Home(home)).orElseThrow(), Catalogue.discover());
            int now = loader.replay(loader.setup(null).lineup()).moves();
            assertThat(now).isGreaterThan(moves);
            moves = now;
        }
    }
}
