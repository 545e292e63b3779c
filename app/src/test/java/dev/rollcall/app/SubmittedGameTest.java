package dev.rollcall.app;

import static dev.rollcall.app.PigRulesSamples.ROLL;
import static dev.rollcall.app.PigRulesSamples.solution;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollcall.classroom.internal.game.RemoteWork;
import dev.rollcall.classroom.internal.submission.SubmissionCompiler;
import dev.rollcall.classroom.shared.PlayerFile;
import dev.rollcall.classroom.shared.Submission;
import dev.rollcall.classroom.shared.Submissions;
import dev.rollcall.core.Dice;
import dev.rollcall.core.match.Cup;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.Isolation;
import dev.rollcall.sandbox.shared.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A rule set, a game file or dice as the submission. */
class SubmittedGameTest {
    private static final String RULES = """
            Feature: Rules
            Background:
              Given the submitted game
            Scenario: hold
              Given "Ann" and "Bob" sit down
              When "Ann" throws 3 and 4
              Then the legal actions are "roll" and "hold"
              When "Ann" throws 5 and 5
              And "Ann" holds
              And "Bob" throws 1 and 2
              Then the scores are 17 and 0
              And "Ann" is to move
              And everybody has been told "Ann throws 5"
            Scenario: win
              Given "Ann", "Bob" and "Cy" sit down
              When "Ann" throws 4 and 4
              And "Ann" throws 6 and 6
              Then "Ann" has won
            Scenario: computers
              Given the players "random" and "random"
              When the game is played to the end
              Then the game is over
            Scenario: same
              Then it plays by the same rules as "short.yaml"
            """;

    private static final String DICE = """
            Feature: Dice
            Background:
              Given the submitted dice
            Scenario: alone
              Given a die with 6 sides
              When it is thrown 60,000 times
              Then 6 came up about 16.67% of the time
            Scenario: in a game
              Given the game "boxcars"
              When the game is played to the end
              Then "Counter" has between 10 and 50 points
            Scenario: even
              Then the submitted dice pass the check "faces are equally likely"
            Scenario: all
              Then the submitted dice pass the check
            """;

    private Desk desk;

    @BeforeEach
    void writeTheReference(@TempDir Path folder) throws IOException {
        desk = new Desk(folder);
        desk.write("short.yaml", PigRulesSamples.REFERENCE);
    }

    /** Each student's name and the points for each scenario. */
    private List<String> mark(String rubric, String options) throws IOException {
        desk.write("rubric.feature", rubric);
        desk.run("spec @/rubric.feature --submissions @/class --out @/out" + options)
                .says(0, "The marks are in");
        return Files.readAllLines(desk.folder().resolve("out/marks.csv")).stream()
                .skip(1)
                .map(row -> row.replaceFirst("^([^,]*),\\d+,\\d+,(\\d+(?:,\\d+)*),.*", "$1 $2"))
                .toList();
    }

    private String feedback(String name) throws IOException {
        return Files.readString(desk.folder().resolve("out/feedback/" + name + ".txt"))
                .replaceAll("\\s+", " ");
    }

    private void handIn(String name, String... changes) throws IOException {
        desk.write("class/" + name + "/PigRules.java", solution(changes));
    }

    private void handInDice(String name, String roll) throws IOException {
        desk.write(
                "class/" + name + ".java",
                "import dev.rollcall.core.*;\npublic class " + name + " implements Dice { Dice fair; int count; public "
                        + name + "(Dice fair) { this.fair = fair; } public int roll(int sides) { " + roll + " } }");
    }

    private Run one(String steps, String options) throws IOException {
        desk.write("one.feature", "Feature: One\nScenario: One\nGiven the submitted game\n" + steps);
        return desk.run("spec @/one.feature " + options);
    }

    @Test
    void wrongRulesFailTheirScenariosAndNeverStopTheClass() throws IOException {
        handIn("right");
        handIn("three-dice", "roll(2, 6)", "roll(3, 6)");
        desk.write("class/file.yaml", PigRulesSamples.REFERENCE);
        desk.write("class/typo.yaml", "game: pig\nrules:\n  gaol: 20\n");

        assertThat(mark(RULES, ""))
                .containsExactly("file 1,1,1,1", "right 1,1,1,1", "three-dice 0,0,1,0", "typo 0,0,0,0");
        assertThat(feedback("three-dice"))
                .contains("Your game throws more dice than it should", "the rules throw 3 dice with 6 sides here");
        assertThat(feedback("typo")).contains("typo.yaml, line 3: There is no key 'gaol'");
    }

    @Test
    @Tag("slow")
    void rightAndWrongGamesInManyStylesGetTheirMarks() throws IOException {
        handIn("above", ">= GOAL", "> GOAL");
        handIn("bank", "HOLD", "BANK");
        handIn("exits", ROLL, ROLL + " System.exit(0);");
        handIn("loops", ROLL, ROLL + " while (thrown.sum() == 10) {}");
        handIn("no-seat", "(state.seat() + 1) % scores.size()", "state.seat() + 1");
        handIn("no-wipe", "thrown.all(1)", "false");
        handIn("own-chance", "table.roll(2, 6)", "Throw.of(new Random().nextInt(5) + 2, 2)");
        handIn("several", "return endTurn(state, 0);", "return endTurn(state, Zero.POINTS);");
        desk.write("class/several/Zero.java", "class Zero { static final int POINTS = Integer.parseInt(\"0\"); }");
        handIn("throws", ROLL, ROLL + " List.of().get(state.turnTotal());");
        handIn("two-seats", "Collections.nCopies(seats, 0)", "List.of(0, 0)");
        desk.write("class/mutable/Pig.java", PigRulesSamples.MUTABLE);
        desk.write("class/player.java", Desk.pigPlayer("", "true"));
        desk.write("class/names-code.yaml", "game: ../several/PigRules.java\n");
        desk.write("class/names-file.yaml", "game: " + desk.folder().resolve("short.yaml") + "\n");
        desk.write("class/typed.yaml", PigRulesSamples.REFERENCE + "dice: typed\n");

        assertThat(mark(RULES, " --allowance 3"))
                .containsExactly(
                        "above 1,0,1,0",
                        "bank 0,1,1,0",
                        "exits 0,0,0,0",
                        "loops 0,0,0,0",
                        "mutable 1,1,1,1",
                        "names-code 0,0,0,0",
                        "names-file 0,0,0,0",
                        "no-seat 0,1,0,0",
                        "no-wipe 1,1,1,0",
                        "own-chance 0,0,1,0",
                        "player 0,0,0,0",
                        "several 1,1,1,1",
                        "throws 0,0,0,0",
                        "two-seats 1,0,1,1",
                        "typed 1,1,0,0");
        assertThat(feedback("exits")).contains("called System.exit");
        assertThat(feedback("loops")).contains("out of time", "at move 2, \"roll\", after the throw 5 and 5");
        assertThat(feedback("throws")).contains("IndexOutOfBoundsException", "at PigRules.apply(PigRules.java:");
        assertThat(feedback("no-seat")).contains("seatToMove gives 2, but the seats are 0 to 1");
        assertThat(feedback("own-chance")).contains("Every die must be thrown with table.roll");
        assertThat(feedback("two-seats")).contains("PigRules has 2 seats, but 3 players are given");
        assertThat(feedback("player")).contains("It has no rule set");
        assertThat(feedback("names-code")).contains("A file cannot load code");
        assertThat(feedback("names-file")).contains("There is no game");
    }

    @Test
    @Tag("slow")
    void diceAreThrownAloneInAGameAndInTheCheck() throws IOException {
        handInDice("Cycle", "return count++ % sides + 1;");
        // Rolls are made ahead of need, and a fault in one that is never used must not count.
        handInDice("Tiring", "if (++count > 60_000) throw new IllegalStateException(); return fair.roll(sides);");
        handInDice("Zero", "return fair.roll(sides) - 1;");

        assertThat(mark(DICE, "")).containsExactly("Cycle 1,0,1,0", "Tiring 1,1,1,1", "Zero 0,0,0,0");
        assertThat(feedback("Zero"))
                .contains("Your dice gave 0 for a die with 6 sides", "could not test that faces are equally likely");
    }

    @Test
    @Tag("slow")
    void aSubmittedGameHasSettingsAndCanBeSolved() throws IOException {
        desk.write(
                "PigRules.java",
                solution(
                        "private static final int GOAL = 20;",
                        "public record Settings(@dev.rollcall.core.plugin.Setting(byDefault = \"100\", min = 1) int goal) {}"
                                + " private final int GOAL; public PigRules(Settings settings) { GOAL = settings.goal(); }"));

        one("""
            And the rule "goal" is 20
            And the players "optimal" and "optimal"
            Then solving gives the first seat 60.2858%
            And it plays by the same rules as "pig"
            And the submitted game passes the check
            And the submitted game is written in Java
            Scenario: Two
            Given the submitted game
            And the rule "goal" is 0
            Then the game is refused with "goal"
            """, "-p @/PigRules.java").says(0, "2 of 2 scenarios passed");
    }

    @Test
    @Tag("slow")
    void aPlayerEarnsPointsForTheCheck() throws IOException {
        desk.write("class/Good.java", Desk.pigPlayer("", "view.turnTotal() < 20"));
        desk.write("class/Thrower.java", Desk.pigPlayer("", "1 / view.score() > 0"));
        String rubric = """
                Feature: Player
                Background:
                  Given the game "piglet"
                Scenario: legal
                  Then the player passes the check "every answer is legal"
                Scenario: all
                  Then the player passes the check
                """;

        assertThat(mark(rubric, "")).containsExactly("Good 1,1", "Thrower 0,0");
        desk.run("spec @/rubric.feature -p hold-at:2").says(0, "2 of 2 scenarios passed");
    }

    @Test
    void whatTheRubricItselfGetsWrongIsStillItsMistake() throws IOException {
        one("""
            Then the submitted game passes the check "games ned"
            Scenario: Two
            Given the submitted game
            And the players "randon" and "random"
            Then nobody has won
            Scenario: Three
            Given the submitted game
            Then it plays by the same rules as "pgi"
            Scenario: Four
            Given the submitted game
            And the player goes first
            Then the player should roll
            """, "-p @/short.yaml")
                .says(
                        2,
                        "Did you mean \"games end\"?",
                        "Did you mean 'random'?",
                        "Did you mean 'pig'?",
                        "cannot be used with the submitted game");
    }

    @Test
    void eachScenarioHasItsOwnStaticFieldsAndOutputAndOutlivesAForfeit() throws IOException {
        Path source = desk.write("Counter.java", """
            public class Counter implements dev.rollcall.core.Dice {
                static int rolls;
                public int roll(int sides) {
                    if (sides == 2) System.out.println("two");
                    if (sides == 3) { System.out.println("three"); System.exit(0); }
                    return ++rolls;
                }
            }
            """);
        Catalogue catalogue = Catalogue.discover();
        Isolation isolation = Isolation.best(Limits.USUAL);
        Cup cup = new FreshCup(Dice.seeded(1), 0);
        try (Submissions submissions = new Submissions(true);
                SubmissionCompiler compiler = new SubmissionCompiler(catalogue, isolation)) {
            Submission submission = submissions.addPlayer(new PlayerFile(source, "", Optional.empty()), List.of());
            try (RemoteWork work =
                    new RemoteWork(submission, Optional.of(compiler.compile(submission)), catalogue, isolation)) {
                assertThat(List.of(work.dice(cup).roll(6), work.dice(cup).roll(6)))
                        .containsExactly(1, 2);
                work.forget();
                assertThat(work.dice(cup).roll(2)).isEqualTo(1);
                assertThat(work.takePrinted().strip()).isEqualTo("two");
                work.forget();
                assertThatThrownBy(() -> work.dice(cup).roll(3)).isInstanceOf(Forfeit.class);
                assertThat(work.takePrinted().strip()).isEqualTo("three");
                work.forget();
                assertThat(work.dice(cup).roll(6)).isEqualTo(1);
                assertThat(work.takePrinted()).isEmpty();
            }
        }
    }

    private record FreshCup(Dice fair, long facesShown) implements Cup {}
}
