package dev.rollcall.app;

import static dev.rollcall.app.StudentProgram.program;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The scenarios are, in order: holding, one 1, two 1s, the computer's limit, the goal, nonsense, the faces. The program "numbers" prints only sums, so its faces need a look. */
class PigProgramsTest {
    @TempDir
    Path home;

    @Test
    void aRightAWrongAndAnUndrivableProgram() throws IOException {
        StudentProgram.markAll(
                "pig-program",
                List.of(
                        program("pauses", "pauses", "PPPPPPP", "Rollcall ran the class Main."),
                        program(
                                "over-twenty",
                                "asks-first",
                                "PPPFPPP",
                                "threw again with a turn total of 20",
                                "round < 20",
                                "round <= 20"),
                        program("window", "window", "LLLLLLL", "needs a look from the teacher")),
                home);
    }

    @Test
    @Tag("slow")
    void rightRulesPassInManyStyles() throws IOException {
        StudentProgram.markAll(
                "pig-program",
                Stream.concat(
                                Stream.of("asks-first", "objects", "menu", "dutch")
                                        .map(style -> program(style, style, "PPPPPPP", "20 out of 20")),
                                Stream.of(
                                        program("only-sums", "numbers", "PPPPPPL", "each face as a number"),
                                        program(
                                                "rounded-die",
                                                "asks-first",
                                                "PPPPPPL",
                                                "too often",
                                                "(int) (Math.random() * 6) + 1",
                                                "(int) Math.round(Math.random() * 5) + 1"),
                                        program(
                                                "enter-rolls",
                                                "asks-first",
                                                "PPPPPPP",
                                                "",
                                                "(r)oll or (h)old?",
                                                "Press Enter to roll, or h to hold:",
                                                "equals(\"r\")",
                                                "isEmpty()"),
                                        program(
                                                "asks-who-starts",
                                                "pig-program",
                                                "PPPPPPP",
                                                "",
                                                "boolean personsTurn = true;",
                                                "System.out.println(\"Do you want to start? (y/n)\"); boolean personsTurn = KEYBOARD.nextLine().equals(\"y\");"),
                                        program(
                                                "two-names",
                                                "pig-program",
                                                "PPPPPPP",
                                                "",
                                                "int person = 0;",
                                                "for (int i = 1; i <= 2; i++) { System.out.print(\"Player \" + i + \": \"); KEYBOARD.nextLine(); } int person = 0;"),
                                        program(
                                                "fixed-seed",
                                                "numbers",
                                                "PPPPPPL",
                                                "",
                                                "new Random()",
                                                "new Random(42)")))
                        .toList(),
                home);
    }

    @Test
    @Tag("slow")
    void aFaultyDieNeverGetsFullMarks() throws IOException {
        StudentProgram.markAll(
                "pig-program",
                List.of(
                        program("die-from-zero", "asks-first", "PPPPPPF", "show 0 to 5", "* 6) + 1", "* 6)"),
                        program("never-six", "pauses", "PPPPPPF", "can never show 6", "nextInt(1, 7)", "nextInt(1, 6)"),
                        program(
                                "zero-to-six",
                                "pauses",
                                "PPPPPPL",
                                "exactly six numbers",
                                "nextInt(1, 7)",
                                "nextInt(7)"),
                        program("times-five", "asks-first", "LLLLLLL", "can show 1 to 6", "* 6) + 1", "* 5) + 1"),
                        program(
                                "no-faces",
                                "pig-program",
                                "PPPPPPL",
                                "each face as a number",
                                "\"The dice show \" + DICE.getDie1() + \" and \" + DICE.getDie2() + \".\"",
                                "")),
                home);
    }

    @Test
    @Tag("slow")
    void aWrongRuleCostsOnlyItsOwnScenario() throws IOException {
        StudentProgram.markAll(
                "pig-program",
                List.of(
                        program(
                                "stops-at-19",
                                "pauses",
                                "PPPFPPP",
                                "stopped with a turn total of 19",
                                "sum < 20",
                                "sum < 19"),
                        program("stops-at-25", "objects", "PPPFPPP", "threw again", "turn < 20", "turn < 25"),
                        program(
                                "stops-by-score",
                                "pauses",
                                "PPPFPPP",
                                "when its score was 20",
                                "sum < 20",
                                "machine + sum < 20"),
                        program(
                                "over-a-hundred",
                                "menu",
                                "PPPPFPP",
                                "reached 100 points",
                                "score[0] < 100",
                                "score[0] <= 100"),
                        program(
                                "exactly-a-hundred",
                                "asks-first",
                                "PPPPFPP",
                                "reached 101 points",
                                "you >= 100",
                                "you == 100"),
                        program(
                                "goal-of-ninety",
                                "pig-program",
                                "PPPPFPP",
                                "must go on until",
                                "GOAL = 100",
                                "GOAL = 90"),
                        program(
                                "computer-never-wins",
                                "asks-first",
                                "PPPPFPP",
                                "The computer reached 100",
                                "cpu >= 100",
                                "cpu >= 1000"),
                        program(
                                "last-word",
                                "pauses",
                                "PPPPFPP",
                                "reached 100 points",
                                "human += sum;\n            board();",
                                "human += sum; System.out.println(human);"),
                        program(
                                "no-snake-eyes",
                                "numbers",
                                "PPFPPPL",
                                "Test for two 1s before",
                                "x == 1 && y == 1",
                                "false"),
                        program(
                                "computer-keeps-score",
                                "asks-first",
                                "PPFPPPP",
                                "computer's score is 45",
                                "if (dice.a + dice.b == 2) cpu = 0;",
                                ""),
                        program(
                                "keeps-the-turn",
                                "asks-first",
                                "PFPPPPP",
                                "must not count",
                                "if (dice.a == 1 || dice.b == 1) break;",
                                "if (dice.a == 1 || dice.b == 1) { you += round; break; }"),
                        program(
                                "first-die-only",
                                "pig-program",
                                "PFPPPPP",
                                "threw 4 and 1, and could then roll again",
                                "DICE.getDie1() == 1 || DICE.getDie2() == 1",
                                "DICE.getDie1() == 1"),
                        program(
                                "one-loses-all",
                                "numbers",
                                "PFPPPPL",
                                "did not print that number",
                                "x == 1 && y == 1",
                                "x == 1 || y == 1"),
                        program(
                                "computer-ignores-one",
                                "asks-first",
                                "PFPPPPP",
                                "must end its turn too",
                                "Math.min(dice.a, dice.b) == 1",
                                "dice.a + dice.b == 2"),
                        program(
                                "turn-not-reset",
                                "menu",
                                "FLLFLPP",
                                "Set the turn total to 0",
                                "score[seat] += pot; pot = 0;",
                                "score[seat] += pot; if (!me) pot = 0; else held = pot;",
                                "if (me) {",
                                "if (me) { if (pot == 0) { pot = held; held = 0; }",
                                "int pot = 0;",
                                "int pot = 0, held = 0;"),
                        program("one-die", "dutch", "FPFPPPP", "one die at a time", "b = gooi()", "b = 0"),
                        program(
                                "next-int",
                                "numbers",
                                "PPPPPFL",
                                "Test with hasNextInt first",
                                "while (!in.hasNextInt())",
                                "while (false && !in.hasNextInt() || in == null)"),
                        program(
                                "char-at",
                                "dutch",
                                "PPPPPFP",
                                "test isEmpty first",
                                "invoer.next()",
                                "invoer.nextLine()"),
                        program(
                                "prints-for-ever",
                                "pauses",
                                "PPPPPFP",
                                "printing without end",
                                "System.out.print(\"Y or N: \"); line = IN.readLine();",
                                "System.out.print(\"Y or N: \");"),
                        program(
                                "loops-for-ever",
                                "pauses",
                                "PPPPPFP",
                                "loop without end",
                                "System.out.print(\"Y or N: \"); line = IN.readLine();",
                                ""),
                        program(
                                "closes-its-scanner",
                                "asks-first",
                                "FFFFFFF",
                                "closes System.in for good",
                                "String choice = new Scanner(System.in).nextLine();",
                                "Scanner in = new Scanner(System.in); String choice = in.nextLine(); in.close();"),
                        program(
                                "null-dice",
                                "pig-program",
                                "FFFFFFF",
                                "holds no object yet",
                                "DICE = new PairOfDice()",
                                "DICE = null"),
                        program(
                                "does-not-compile",
                                "pig-program",
                                "XXXXXXX",
                                "A semicolon is missing",
                                "int person = 0;",
                                "int person = 0")),
                home);
    }

    @Test
    @Tag("slow")
    void whatCannotBeDrivenOrSeenNeedsALook() throws IOException {
        StudentProgram.markAll(
                "pig-program",
                List.of(
                        program(
                                "dialogs",
                                "asks-first",
                                "LLLLLLL",
                                "opens a window",
                                "new Scanner(System.in).nextLine()",
                                "javax.swing.JOptionPane.showInputDialog(\"?\")"),
                        program(
                                "console",
                                "asks-first",
                                "LLLLLLL",
                                "System.console()",
                                "new Scanner(System.in).nextLine()",
                                "System.console().readLine()"),
                        program(
                                "two-people",
                                "pig-program",
                                "LLLLLLL",
                                "one person against the computer",
                                "playTurn(computer, false)",
                                "playTurn(computer, true)"),
                        program(
                                "double-equals",
                                "pig-program",
                                "LLLLLLL",
                                "Use equals",
                                "answer.equalsIgnoreCase(\"y\")",
                                "answer == \"y\"",
                                "answer.equalsIgnoreCase(\"n\")",
                                "answer == \"n\""),
                        program(
                                "clock-dice",
                                "pauses",
                                "LLLLLLL",
                                "",
                                "ThreadLocalRandom.current().nextInt(1, 7)",
                                "(int) (System.nanoTime() / 1000 % 6) + 1"),
                        program(
                                "no-scores",
                                "asks-first",
                                "LLLPPPP",
                                "only the scores that a program prints",
                                "System.out.println(\"You: \" + you + \"  CPU: \" + cpu);",
                                ""),
                        program(
                                "secret-words",
                                "asks-first",
                                "LLLLLLL",
                                "[typed: ",
                                "equals(\"h\")",
                                "equals(\"basta\")",
                                "equals(\"r\")",
                                "equals(\"tira\")")),
                home);
    }

    @Test
    @Tag("slow")
    void whatElseARightProgramAsksDrawsOrPrintsDoesNotMatter() throws IOException {
        StudentProgram.markAll(
                "pig-program",
                List.of(
                        program(
                                "asks-in-vain",
                                "pauses",
                                "PPPPPPP",
                                "",
                                "if (p == 1 || q == 1) { sum = 0; if (p == q) human = 0; break; }\n                sum += p + q;",
                                "lost = p == 1 || q == 1; sum = lost ? 0 : sum + p + q; if (p + q == 2) human = 0;",
                                "String line;",
                                "String line; boolean lost;",
                                "while (line.equals(\"N\"));",
                                "while (line.equals(\"N\") && !lost);"),
                        program(
                                "cheers",
                                "pig-program",
                                "PPPPPPP",
                                "",
                                "turnTotal += DICE.getTotal();",
                                "turnTotal += DICE.getTotal(); System.out.println(\"!\".repeat(new java.util.Random().nextInt(5)));"),
                        program(
                                "taunts",
                                "asks-first",
                                "PPPPPPP",
                                "",
                                "cpu += round;",
                                "cpu += round; String[] words = {\"Ha\", \"Oink\", \"Hm\"}; System.out.println(words[(int) (words.length * Math.random())]);"),
                        program(
                                "score-at-the-start",
                                "pig-program",
                                "PPPPPPP",
                                "",
                                "System.out.println(\"You have \" + person + \", and the computer has \" + computer + \".\");",
                                "",
                                "int turnTotal = 0;",
                                "int turnTotal = 0; System.out.println(\"Score: \" + score);"),
                        program(
                                "points-to-go",
                                "pig-program",
                                "PPPPPPP",
                                "",
                                "\"The turn total is \" + turnTotal + \".\"",
                                "(GOAL - score - turnTotal) + \" to go\""),
                        program(
                                "reads-one-byte",
                                "asks-first",
                                "PPPPPPP",
                                "",
                                "String[] args)",
                                "String[] args) throws Exception",
                                "new Scanner(System.in).nextLine();",
                                "\"\" + (char) System.in.read();")),
                home);
    }

    @Test
    @Tag("slow")
    void pointsThatAreKeptOrLostByMistakeAreFound() throws IOException {
        StudentProgram.markAll(
                "pig-program",
                List.of(
                        program(
                                "rolls-on-after-one",
                                "pauses",
                                "PFFPPPP",
                                "could then roll again",
                                "if (p == q) human = 0; break; }\n                sum += p + q;",
                                "if (p == q) human = 0; } else sum += p + q;"),
                        program(
                                "computer-keeps-turn",
                                "pauses",
                                "PPFPPPP",
                                "must set the turn total to 0",
                                "{ sum = 0; if (p == q) machine = 0; break; }",
                                "{ if (p == q) machine = 0; else sum = 0; break; }"),
                        program(
                                "person-keeps-turn",
                                "pauses",
                                "PPFPPPP",
                                "must set the turn total to 0",
                                "{ sum = 0; if (p == q) human = 0; break; }",
                                "{ if (p == q) human = 0; else sum = 0; break; }"),
                        program(
                                "both-lose-all",
                                "numbers",
                                "PPFPPPL",
                                "must not change the computer's score",
                                "total[who] = 0;",
                                "total[0] = 0; total[1] = 0;"),
                        program(
                                "computer-inherits-turn",
                                "asks-first",
                                "PFFPPPP",
                                "when the person throws a 1",
                                "you += round; break;",
                                "you += round; round = 0; break;",
                                "round = 0;\n            while (round < 20)",
                                "while (round < 20)"),
                        program(
                                "forgets-the-sum",
                                "asks-first",
                                "FPPPLPP",
                                "with +=",
                                "cpu += round;",
                                "System.out.println(cpu + round); if (round > 0) cpu = round;")),
                home);
    }
}
