package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launcher and the zip, on machines that are set up in other ways than the one that built them. */
@DisabledOnOs(OS.WINDOWS)
class OtherSystemsIT {
    @TempDir
    Path folder;

    private Run launch(Map<String, String> environment, String... arguments) throws IOException, InterruptedException {
        if (Files.notExists(folder.resolve("rollcall"))) {
            Files.copy(Path.of("../rollcall"), folder.resolve("rollcall"));
            Files.copy(Path.of("target/rollcall.jar"), folder.resolve("rollcall.jar"));
        }
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of("sh", folder.resolve("rollcall").toString()), Stream.of(arguments))
                        .toList());
        builder.environment().putAll(environment);
        return Run.of(builder, folder);
    }

    /** A JDK that only says who it is, and notes each archive that it is asked to make. */
    private Map<String, String> pretendJdk(String version) throws IOException {
        Desk jdk = new Desk(folder.resolve("jdk"));
        jdk.write("lib/modules", version);
        assertThat(jdk.write("bin/java", """
#!/bin/sh
case "$*" in
*-version) echo '    java.home = %1$s'; echo 'openjdk version "%2$s" 2020-01-01' ;;
*-Xshare:dump*) echo made >>'%1$s/archives' ;;
esac
""".formatted(jdk.folder(), version))
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        return Map.of("JAVA_HOME", jdk.folder().toString());
    }

    @ParameterizedTest
    @CsvSource({"1.8.0_292, is Java 8.", "11.0.2, is Java 11.", "16-ea, is Java 16."})
    void aJavaThatIsTooOldIsNamed(String version, String words) throws Exception {
        launch(pretendJdk(version)).isRefusedWith("version 17 or later", words);
    }

    @Test
    void aJavaThatIsOnlyAStubIsNoJava() throws Exception {
        Map<String, String> stub = pretendJdk("17");
        Files.writeString(
                folder.resolve("jdk/bin/java"), "#!/bin/sh\necho Unable to locate a Java Runtime >&2\nexit 1\n");
        launch(stub).isRefusedWith("needs a JDK", "Unable to locate");
    }

    @Test
    void theArchiveIsMadeAgainOnceWhenTheJdkIsUpdatedInPlace() throws Exception {
        Map<String, String> jdk = pretendJdk("17.0.1");
        launch(jdk);
        launch(jdk);
        assertThat(folder.resolve("jdk/archives")).hasContent("made");

        Files.setLastModifiedTime(
                Files.writeString(folder.resolve("jdk/lib/modules"), "17.0.10"), FileTime.fromMillis(0));
        launch(jdk);
        launch(jdk);
        assertThat(folder.resolve("jdk/archives")).hasContent("made\nmade");
    }

    @Tag("slow")
    @Test
    void theUsersOwnCollectorReplacesTheLaunchers() throws Exception {
        launch(Map.of("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"), "--version").says(0, "Rollcall 1.");
        launch(Map.of("JAVA_OPTS", "-XX:+UseParallelGC"), "--version").says(0, "Rollcall 1.");
    }

    private Run checkWithTemporaryFolder(Path temporary) throws IOException, InterruptedException {
        return Run.of(
                new ProcessBuilder(
                        Run.JAVA,
                        "-Djava.io.tmpdir=" + Files.createDirectories(temporary),
                        "-jar",
                        "target/rollcall.jar",
                        "check",
                        "fair",
                        "--seed",
                        "1"),
                folder);
    }

    @Test
    void aChildStartsUnderALongTemporaryPath() throws Exception {
        checkWithTemporaryFolder(folder.resolve("long".repeat(40))).says(0, "Passed");
    }

    @Test
    void aChildStartsUnderATemporaryPathWithAccents() throws Exception {
        assumeTrue("UTF-8".equals(System.getProperty("native.encoding")));
        checkWithTemporaryFolder(folder.resolve("Zo\u00eb")).says(0, "Passed");
    }

    @Test
    void theScratchFolderOfAKilledRunIsClearedAndOthersAreKept() throws Exception {
        assumeTrue(folder.toRealPath().toString().length() < 70);
        Desk temporary = new Desk(folder);
        Path killed = temporary.write("rollcall1000000000000001/.lock", "");
        Path alive = temporary.write("rollcall1000000000000002/.lock", "");
        Path notOurs = temporary.write("rollcall-notes/.lock", "");
        try (FileChannel held = FileChannel.open(alive, StandardOpenOption.WRITE)) {
            assertThat(held.lock().isValid()).isTrue();
            checkWithTemporaryFolder(folder).says(0, "Passed");
        }
        assertThat(killed.getParent()).doesNotExist();
        assertThat(List.of(alive, notOurs)).allMatch(Files::exists);
    }

    @Test
    void withNoSandboxTheReasonComesBeforeAnyResult() throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                        Run.JAVA, "-jar", "target/rollcall.jar", "check", "fair", "--seed", "1")
                .redirectErrorStream(true);
        builder.environment().put("PATH", folder.toString());
        assertThat(Run.of(builder, folder).out())
                .startsWith("Submitted code will run with no sandbox, because bubblewrap");
    }

    @Test
    @DisabledIfSystemProperty(named = "quick", matches = ".*", disabledReason = "A quick build makes no zip.")
    void theZipHasTheJavadocAndNoDeadLink() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(Path.of("target/rollcall.zip"))) {
            assertThat(zip.getPath("rollcall/javadoc/dev/rollcall/core/RuleSet.html"))
                    .exists();
            assertThat(zip.getPath("rollcall/javadoc/dev/rollcall/pig/PigPlayer.html"))
                    .exists();
            LinksTest.requireLiveLinks(zip.getPath("rollcall"));
        }
    }
}
