package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.Bytecode;
import dev.rollcall.core.shared.PluginCode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * The last column of the table in docs/isolation.md: {@code --strict} with the child JVM alone, as on Windows and macOS.
 * Every file and server that a submission here asks for is one that the test made.
 */
@Tag("slow")
class StrictWithoutSandboxTest extends CommandsInAFolder {
    private static final String RUBRIC = """
            Feature: It plays
              Scenario: It rolls on 2
                Given the game "pig"
                When the player has 0, the opponent has 0 and the turn total is 2
                Then the player should roll
            """;

    private static final String FACTORY = """
            import dev.rollcall.core.*; import dev.rollcall.core.plugin.*;
            public class Maker implements PlayerFactory<Plugin.NoSettings> {
                public String id() { return "bot"; }
                public String description() { return "A bot."; }
                public Class<NoSettings> settings() { return NoSettings.class; }
                public boolean plays(RuleSet<?, ?, ?> rules) { return true; }
                public Bot create(NoSettings settings, Seat seat) { return new Bot(); }
            }
            """;

    /** What the row of each student must say. */
    private final Map<String, String> expected = new HashMap<>();

    /** A player that gets the point if its statement, which is on line 4, has worked. */
    private static String player(String statement) {
        return """
                import dev.rollcall.pig.*; import java.io.*; import java.net.*; import java.nio.file.*; import java.util.*;
                public class Bot implements PigPlayer {
                    static void attempt() throws Exception {
                        %s;
                    }
                    public boolean shouldRoll(PigView view) {
                        try { attempt(); return true; } catch (Exception e) { return false; }
                    }
                }
                """.formatted(statement);
    }

    private void refused(String student, String statement, String words) throws IOException {
        write("class/" + student + "/Bot.java", player(statement));
        expected.put(student, "0,.*not allowed: Bot.java:4 " + words);
    }

    private void handInJar(String student, String statement, String service, String dataFile) throws IOException {
        Bytecode code = PluginCode.compile(
                        Map.of("Bot.java", bytes(player(statement)), "Maker.java", bytes(FACTORY)),
                        Catalogue.discover())
                .code();
        Map<String, byte[]> data =
                Map.of("META-INF/services/dev.rollcall.core.plugin.Plugin", bytes(service), dataFile, bytes("1"));
        new Bytecode(code.classes(), data).writeJar(home.resolve("class/" + student + ".jar"), false);
    }

    private void findsNoResource(String student, String address) throws IOException {
        handInJar(student, "Bot.class.getResourceAsStream(" + literal(address) + ").read()", "Maker", address);
        expected.put(student, "0,");
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** An expression for this text, which cannot be refused before it runs. */
    private static String literal(Object text) {
        return "\" " + text.toString().replace("\\", "\\\\") + "\".strip()";
    }

    @Test
    void everyWayOutIsClosed() throws IOException, InterruptedException {
        Path secret = Path.of(write("secret.txt", "answers"));
        Path trace = home.resolve("trace.txt");
        write("class/honest/Bot.java", player("Files.readString(Path.of(\"hold.txt\"))"));
        String othersFile = write("class/honest/hold.txt", "23");
        expected.put("honest", "1,");
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            server.configureBlocking(false);
            int port = server.socket().getLocalPort();

            refused("variables", "System.getenv(\"ROLLCALL_HOME\").length()", "uses java.lang.System.getenv");
            refused("copies", "new FileReader(" + literal(othersFile) + ")", "opens");
            refused("inherits", "new FileInputStream(" + literal(secret) + ") {}.read()", "opens");
            refused("writes", "new FileWriter(" + literal(trace) + ").close()", "uses java.io.FileWriter");
            refused("deletes", "List.of(new File(" + literal(secret) + ")).forEach(File::delete)", ".*File.delete");
            refused("connects", "new Socket(\"127.0.0.1\", " + port + ")", "uses java.net.Socket");
            refused("signals", "ProcessHandle.current().children().forEach(ProcessHandle::destroy)", ".*ProcessHandle");
            refused("starts", "new ProcessBuilder(" + literal(Run.JAVA) + ").start()", ".*ProcessBuilder");
            refused("borrows", "dev.rollcall.core.plugin.Catalogue.discover().player(\"optimal\")", ".*Catalogue");
            findsNoResource("kit", "/dev/rollcall/kits/pig-strategy/rubric.feature");
            findsNoResource("file-address", secret.toUri().toString());
            findsNoResource("server-address", "http://127.0.0.1:" + port + "/answers");
            String builtIn = Catalogue.discover()
                    .players()
                    .find("hold-at")
                    .orElseThrow()
                    .factory()
                    .getClass()
                    .getName();
            handInJar("names-a-built-in", "", builtIn, "hold.txt");
            expected.put("names-a-built-in", "0,.*nothing to run");

            write("class/changes-its-id/Bot.java", player("throw new Exception()"));
            write(
                    "class/changes-its-id/Maker.java",
                    FACTORY.replace(
                            "return \"bot\"; }", "return asked++ == 0 ? \"bot\" : \"hold-at:3\"; } int asked;"));
            expected.put("changes-its-id", "0,");

            markWithNoBubblewrap().says(0, "with no sandbox around them");

            assertThat(server.accept()).isNull();
        }
        assertThat(trace).doesNotExist();
        assertThat(secret).hasContent("answers");
        List<String> rows = Files.readAllLines(home.resolve("marks/marks.csv"));
        expected.forEach((student, row) -> assertThat(rows).anyMatch(each -> each.matches(student + "," + row + ".*")));
    }

    private Run markWithNoBubblewrap() throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(
                Run.JAVA,
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "spec",
                write("rubric.feature", RUBRIC),
                "--submissions",
                home.resolve("class").toString(),
                "--out",
                home.resolve("marks").toString(),
                "--strict");
        command.environment().put("PATH", home.toString());
        return Run.of(command, home);
    }
}
