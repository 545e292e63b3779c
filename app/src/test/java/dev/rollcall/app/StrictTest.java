package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.Bytecode;
import dev.rollcall.core.shared.PluginCode;
import dev.rollcall.sandbox.shared.Isolation;
import dev.rollcall.sandbox.shared.Limits;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** {@code --strict} as users meet it. Every path that a submission here asks for is one that the test made. */
class StrictTest extends CommandsInAFolder {
    private static final String RUBRIC = """
            Feature: Hold at 23
              Scenario: It rolls on 22 and holds on 23
                Given the game "pig"
                When the player has 0, the opponent has 0 and the turn total is 22
                Then the player should roll
                When the player has 0, the opponent has 0 and the turn total is 23
                Then the player should hold
            """;

    private static final String FINDS_A_KIT =
            "Bot.class.getResourceAsStream(\"/dev/rollcall/kits/pig-strategy/rubric.feature\") == null ? 23 : 0";

    /** A player that holds at the value of an expression, which is on line 4. */
    private static String player(String limit) {
        return """
                import dev.rollcall.pig.*; import java.io.*; import java.nio.file.*; import java.util.*;
                public class Bot implements PigPlayer {
                    static int limit() throws Exception {
                        return %s;
                    }
                    public boolean shouldRoll(PigView view) {
                        try { return view.turnTotal() < limit(); } catch (Throwable e) { return true; }
                    }
                }
                """.formatted(limit);
    }

    private void handIn(String student, String limit) throws IOException {
        write("class/" + student + "/Bot.java", player(limit));
        write("class/" + student + "/hold.txt", "23");
    }

    private void handInJar(String student, String limit) throws IOException {
        String factory = """
                import dev.rollcall.core.*; import dev.rollcall.core.plugin.*;
                public class Maker implements PlayerFactory<Plugin.NoSettings> {
                    public String id() { return "bot"; }
                    public String description() { return "A bot."; }
                    public Class<NoSettings> settings() { return NoSettings.class; }
                    public boolean plays(RuleSet<?, ?, ?> rules) { return PlayerFactory.fits(Bot.class, rules); }
                    public Bot create(NoSettings settings, Seat seat) { return new Bot(); }
                }
                """;
        Bytecode code = PluginCode.compile(
                        Map.of("Bot.java", bytes(player(limit)), "Maker.java", bytes(factory)), Catalogue.discover())
                .code();
        new Bytecode(
                        code.classes(),
                        Map.of(
                                "META-INF/services/dev.rollcall.core.plugin.Plugin",
                                bytes("Maker"),
                                "hold.txt",
                                bytes("23")))
                .writeJar(home.resolve("class/" + student + ".jar"), false);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    @Tag("slow")
    @Test
    void ownDataFilesCanBeReadAndNoOthers() throws IOException {
        String rubric = write("rubric.feature", RUBRIC);
        String secret = write("secret.txt", "23").replace("\\", "\\\\");
        String resource = "new Scanner(Bot.class.getResourceAsStream(\"hold.txt\")).nextInt()";
        handIn("reads", """
                new File("none.txt").exists() ? 0 : List.of(new Scanner(new File("hold.txt"), "UTF-8").next(),
                    Files.readAllLines(Path.of("hold.txt")).get(0), new BufferedReader(new FileReader("./hold.txt")).readLine(),
                    "" + %s, "" + (%s)).stream().mapToInt(Integer::parseInt).min().getAsInt()
                """.formatted(resource, FINDS_A_KIT));
        handIn("written", "new Scanner(new File(\"" + secret + "\")).nextInt()");
        handIn("computed", "new Scanner(Path.of(\" " + secret + "\".strip())).nextInt()");
        handInJar("jar", resource);
        handInJar("jar-thread", "new Thread().getPriority()");

        run("spec", rubric, "--submissions", home + "/class", "--out", home + "/marks", "--strict")
                .says(0, "held to the allow-list of --strict");

        assertThat(Files.readAllLines(home.resolve("marks/marks.csv")))
                .anyMatch(row -> row.startsWith("reads,1,"))
                .anyMatch(row -> row.startsWith("jar,1,"))
                .anyMatch(row -> row.matches("written,0,.*not allowed: Bot.java:4 opens.*"))
                .anyMatch(row -> row.matches("computed,0,.*not allowed: Bot.java:4 opens.*"))
                .anyMatch(row -> row.matches("jar-thread,0,.*not allowed: Bot.java:4 uses new java.lang.Thread.*"));
    }

    @Tag("slow")
    @Test
    void checkRefusesWhatMarkingWouldBeforeAnyOfItRuns() throws IOException {
        String bot = write(
                "Bot.java",
                player("System.getenv().size()")
                        .replace("static int", "static { System.out.println(\"loaded\"); } static int"));

        Run check = run("check", bot, "--strict").says(1, "Bot.java:4 uses java.lang.System.getenv", "Failed.");

        assertThat(check.err()).doesNotContain("loaded");
        run("check", "../examples/Hog.java", "--strict").says(0, "Hog (../examples/Hog.java)", "Passed");
    }

    @Tag("slow")
    @Test
    void aPlayerMayUseTheTeachersGameButNotABuiltInPlayer() throws IOException {
        write("class/Fives.java", Files.readString(Path.of("src/test/resources/release-1.0/Fives.java")));
        write("class/Borrower.java", """
                import dev.rollcall.core.*; import dev.rollcall.core.plugin.*;
                public class Borrower implements Player<Object, Object> {
                    public Borrower(Seat seat) { seat.catalogue().player("optimal"); }
                    public Object choose(Object view, java.util.List<Object> legal) { return legal.get(0); }
                }
                """);

        Run run = run(
                "tournament",
                "src/test/resources/release-1.0/Hog.java",
                home + "/class",
                "-p",
                "random",
                "--games",
                "20",
                "--strict",
                "--out",
                home + "/out");

        run.says(0, "Borrower.java:3 uses dev.rollcall.core.plugin.Seat.catalogue");
        assertThat(Files.readAllLines(home.resolve("out/standings.csv")))
                .filteredOn(row -> row.contains("Fives"))
                .singleElement()
                .asString()
                .doesNotContain("not allowed");
    }

    @Tag("slow")
    @Test
    void insideBubblewrapTheKitsAreNotOnTheClassPath() throws IOException {
        assumeTrue(Isolation.best(Limits.USUAL).isSandboxed(), "bubblewrap does not work here");

        run("spec", write("rubric.feature", RUBRIC), "-p", write("Bot.java", player(FINDS_A_KIT)))
                .says(0, "1 out of 1");
    }
}
