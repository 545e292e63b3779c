package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar holds only parts of its libraries. It must hold all that Rollcall needs, and credit all that it holds. */
class JarContentsIT {
    private static final String JAR = "target/rollcall.jar";

    private static List<String> names;
    private static List<String> credited;

    @BeforeAll
    static void readTheJar() throws IOException {
        try (ZipFile zip = new ZipFile(JAR)) {
            names = zip.stream().map(ZipEntry::getName).toList();
            byte[] notices =
                    zip.getInputStream(zip.getEntry("META-INF/THIRD-PARTY.txt")).readAllBytes();
            credited = List.of(new String(notices, StandardCharsets.UTF_8).split("[\\s,]+"));
        }
    }

    @Test
    void holdsEveryClassThatRollcallNames() {
        StringWriter missing = new StringWriter();
        PrintWriter out = new PrintWriter(missing);

        int status = ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(out, out, "--multi-release", "17", "--missing-deps", "-include", "dev\\.rollcall\\..*", JAR);

        assertThat(missing.toString()).isEmpty();
        assertThat(status).isZero();
    }

    @Test
    void holdsWhatTheParsersNeedToReportAFault(@TempDir Path home) throws Exception {
        Path table = Files.writeString(home.resolve("table.csv"), "a,b\n\"1\"2,\"3\n");
        Path game = Files.writeString(home.resolve("game.yaml"), "game: pig\nrules: [\n");

        Run.packaged("128m", home, "simulate", "piglet", "-p", table.toString()).isRefusedWith("table.csv");
        Run.packaged("128m", home, "simulate", game.toString()).isRefusedWith("game.yaml");
    }

    @Test
    void holdsNoTestLibraryAndNoneOfCucumbersReports() {
        assertThat(names)
                .noneMatch(name -> name.matches("(org/(junit|assertj|quicktheories|openjdk/jmh)|com/tngtech)/.*"))
                .noneMatch(name -> name.matches("io/cucumber/(\\w+formatter|messages/ndjson)/.*"));
    }

    @Test
    void creditsEveryLibraryScriptAndFont() {
        assertThat(names).contains("META-INF/LICENSE", "META-INF/NOTICE");
        assertThat(credited)
                .containsAll(names.stream()
                        .filter(name -> name.matches(".*(\\.js|LICENSE\\.txt)"))
                        .filter(name -> !name.contains("/fonts/") && !name.startsWith("dev/rollcall/"))
                        .toList());
        assertThat(credited)
                .containsAll(names.stream()
                        .filter(name -> name.matches(".*\\.[ot]tf"))
                        .map(name -> name.replaceFirst("/[^/]*$", "").replace('/', '.'))
                        .toList());
        assertThat(names.stream()
                        .filter(name -> name.endsWith(".class") && !name.matches("(META-INF|dev/rollcall)/.*")))
                .allMatch(name -> credited.stream().anyMatch(each -> name.startsWith(each.replace('.', '/') + "/")));
    }
}
