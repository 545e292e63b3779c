package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.Preset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Does what a newcomer does, in a shell, away from the checkout. The profile {@code stranger} turns it on. */
@EnabledIfSystemProperty(named = "stranger.repository", matches = ".+")
class StrangerIT {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+) ?([^\\n]*)\\n(.*?)^```$");

    @TempDir
    static Path machine;

    @TempDir
    Path folder;

    private static Path checkout;

    @BeforeAll
    static void installACopy() throws Exception {
        checkout = machine.resolve("checkout");
        Path root = Path.of("..").toRealPath();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.map(root::relativize).toList()) {
                if (file.toString().matches("([^/]+/)?pom.xml|[^/]+/src/main/.*|examples/.*|app/target/rollcall.jar")
                        && Files.isRegularFile(root.resolve(file))) {
                    Files.createDirectories(checkout.resolve(file).getParent());
                    Files.copy(root.resolve(file), checkout.resolve(file));
                }
            }
        }
        Path launcher = Files.createDirectory(machine.resolve("bin")).resolve("rollcall");
        Files.writeString(
                launcher,
                "#!/bin/sh\nexec java -Drollcall.launcher=rollcall -jar \"$ROLLCALL/app/target/rollcall.jar\" \"$@\"\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
    }

    /** A Maven repository that shares every download with the user's own, and nothing of Rollcall's. */
    private static Path repository(Path fresh) throws IOException {
        Path own = Path.of(System.getProperty("stranger.repository"));
        for (String level : List.of("", "dev")) {
            Files.createDirectories(fresh.resolve(level));
            for (String name :
                    Objects.requireNonNullElse(own.resolve(level).toFile().list(), new String[0])) {
                if (!name.equals("dev") && !name.equals("rollcall")) {
                    Files.createSymbolicLink(
                            fresh.resolve(level).resolve(name),
                            own.resolve(level).resolve(name));
                }
            }
        }
        return fresh;
    }

    private Path repository;

    @BeforeEach
    void knowNothingOfRollcall() throws IOException {
        repository = repository(Files.createTempDirectory(machine, "repository"));
    }

    /** JUnit warns about every link that it has to delete itself. */
    @AfterAll
    static void deleteTheLinks() throws IOException {
        try (Stream<Path> files = Files.walk(machine)) {
            for (Path link : files.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
    }

    /** Runs commands with nobody at the keyboard. Each must succeed, unless the last is meant to fail. */
    private String sh(String commands, int status) throws IOException, InterruptedException {
        Path output = machine.resolve("output");
        ProcessBuilder builder = new ProcessBuilder("sh", "-ec", commands)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        Map<String, String> environment = builder.environment();
        environment.put(
                "PATH",
                machine.resolve("bin") + ":" + Path.of(System.getProperty("java.home"), "bin") + ":"
                        + environment.get("PATH"));
        environment.put("ROLLCALL", checkout.toString());
        environment.put("ROLLCALL_HOME", folder.resolve(".rollcall").toString());
        environment.put("MAVEN_SKIP_RC", "true");
        environment.put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -Dmaven.repo.local=" + repository);
        Process shell = builder.start();
        shell.getOutputStream().close();
        int actual = shell.waitFor();
        String printed = Files.readString(output);
        assertThat(actual).as(commands + printed).isEqualTo(status);
        return printed;
    }

    /** A block with a file's name is saved, a block of shell is run, and each line of a block of text was printed. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "first-player.md",
                "first-rule-set.md",
                "first-card-game.md",
                "first-jar.md",
                "first-search.md",
                "first-star-player.md",
                "python.md"
            })
    void aTutorialCanBeFollowed(String page) throws Exception {
        List<MatchResult> blocks = BLOCK.matcher(Files.readString(Path.of("../docs", page)))
                .results()
                .toList();
        assertThat(blocks).isNotEmpty();
        String printed = "";
        for (MatchResult block : blocks) {
            switch (block.group(1)) {
                case "sh" -> printed = sh(block.group(3), block.group(2).equals("fails") ? 1 : 0);
                case "text" ->
                    assertThat(printed).contains(block.group(3).lines().toList());
                default -> {
                    assertThat(block.group(2))
                            .as("the file for\n" + block.group(3))
                            .isNotEmpty();
                    Files.createDirectories(folder.resolve(block.group(2)).getParent());
                    Files.writeString(folder.resolve(block.group(2)), block.group(3));
                }
            }
        }
    }

    /** Of the others, best-response only names a seat for solve, and scripted shows whatever it is given. */
    static Stream<String> builtIns() {
        Catalogue catalogue = Catalogue.discover();
        return Stream.of(
                        catalogue.presets().stream().map(Preset::id).toList(),
                        catalogue.players().ids(),
                        catalogue.dice().ids())
                .flatMap(List::stream)
                .filter(id -> !id.equals("best-response") && !id.equals("scripted"));
    }

    @ParameterizedTest
    @MethodSource("builtIns")
    void everyBuiltInPassesItsCheckButTheLoadedDice(String id) throws Exception {
        boolean loaded = id.equals("loaded");

        assertThat(sh("rollcall check " + id + " --seed 1", loaded ? 1 : 0))
                .contains(loaded ? "FAIL  faces are equally likely" : "Passed");
    }

    @Test
    void hogPassesItsCheckAndIsSolvedWithNoFurtherCode() throws Exception {
        assertThat(sh(
                        "cp \"$ROLLCALL/examples/Hog.java\" .; rollcall check Hog.java; rollcall solve Hog.java --format json",
                        0))
                .containsPattern("\"winRate\": 0.530664924(4[5-9]|5[0-4])");
    }

    private String followAdvice(String command) throws IOException, InterruptedException {
        return sh(
                sh(command, 0)
                        .lines()
                        .filter(line -> line.startsWith("  "))
                        .map(line -> line.replace("rollcall simulate", "rollcall simulate --games 4"))
                        .collect(Collectors.joining("\n")),
                0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "game mine",
                "player Ada",
                "rules Race",
                "dice Mine",
                "player Bob --maven",
                "player Cy --maven --game armageddon"
            })
    void theCommandsThatNewPrintsAllWork(String words) throws Exception {
        assertThat(followAdvice("rollcall new " + words)).contains("Passed (seed ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rules Race", "dice Mine"})
    void theJarAloneIsEnoughForAMavenProject(String words) throws Exception {
        assertThat(followAdvice(
                        "cp \"$ROLLCALL/app/target/rollcall.jar\" .; java -Drollcall.launcher=rollcall -jar rollcall.jar new "
                                + words + " --maven"))
                .contains("Passed (seed ");
        assertThat(folder.resolve(words.split(" ", -1)[1]).resolve("target/surefire-reports"))
                .isNotEmptyDirectory();
    }

    @Test
    void aProjectPlaysAGameWithTheInstalledArtifactsAlone() throws Exception {
        String advice = sh("rollcall new player Host --maven", 0);
        Files.writeString(folder.resolve("Host/src/test/java/org/example/HostTest.java"), """
                package org.example;

                class HostTest {
                    @org.junit.jupiter.api.Test
                    void plays() {
                        System.out.println(dev.rollcall.core.game.Game.named("pig").players("host", "keep-pace").lineup().start(42).play());
                    }
                }
                """);

        String printed =
                sh(advice.lines().filter(line -> line.startsWith("  mvn")).collect(Collectors.joining("\n")), 0);

        assertThat(printed).containsPattern("scores \\[\\d+, \\d+], winners \\[[01]]");
    }
}
