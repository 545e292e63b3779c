package dev.rollcall.lab.internal.check;

import dev.rollcall.core.Dice;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.match.Cup;
import dev.rollcall.core.shared.SeededDice;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Deadline;
import dev.rollcall.lab.shared.Fairness;
import dev.rollcall.lab.shared.Finding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BinomialDistribution;

/**
 * Checks dice against their contract. With the usual sides there are ten statistical tests. Fair dice fail each test
 * once in a million runs, so they fail the whole check about once in 100,000 runs.
 */
public final class DiceCheck {

    private static final int ROLLS = 60_000;
    public static final List<Integer> USUAL_SIDES = List.of(6, 2, 20);

    private static final int OPENING = 30;
    static final String DOUBLE_SIXES = "double sixes come up as often as they should";

    private record FreshCup(Dice fair, long facesShown) implements Cup {}

    private final Function<Cup, Dice> maker;
    private final List<Integer> sidesToTry;
    private final long seed;
    private final Deadline deadline;

    /** The first of the {@code sidesToTry} gets the most tests. */
    public DiceCheck(Function<Cup, Dice> maker, List<Integer> sidesToTry, long seed, Deadline deadline) {
        this.sidesToTry = sidesToTry;
        this.maker = maker;
        this.seed = seed;
        this.deadline = deadline;
    }

    public List<Finding> run() {
        Map<Integer, int[]> faces = new LinkedHashMap<>();
        List<Finding> findings = new ArrayList<>();
        String outOfRange = "";
        for (int sides : sidesToTry) {
            try {
                faces.put(sides, roll(sides, sides, ROLLS));
            } catch (Throwable thrown) {
                outOfRange = Finding.thrown(thrown)
                        + (faces.isEmpty() || !sidesToTry.equals(USUAL_SIDES)
                                ? ""
                                : "\nIf these dice are for one game only, name that game with --game.");
                break;
            }
        }
        findings.add(
                outOfRange.isEmpty()
                        ? Finding.passed(
                                Fairness.IN_RANGE,
                                Words.count(ROLLS, "roll") + (sidesToTry.size() == 1 ? " with " : " each with ")
                                        + Words.series(sidesToTry, "and") + " sides.")
                        : Finding.failed(Fairness.IN_RANGE, outOfRange));
        int first = sidesToTry.get(0);
        if (faces.containsKey(first)) {
            List<Fairness> tests = faces.entrySet().stream()
                    .map(die -> new Fairness(die.getValue(), 1, die.getKey(), calls(die.getKey())))
                    .toList();
            findings.add(worst(tests, Fairness::everyValueOccurs));
            findings.add(worst(tests, Fairness::proportions));
            tests.get(0).independence().ifPresent(findings::add);
            Optional.ofNullable(faces.get(6)).map(this::doubleSixes).ifPresent(findings::add);
            followsTheSeed(first).ifPresent(findings::add);
        }
        return findings;
    }

    private int[] roll(int game, int sides, int rolls) {
        deadline.begin(() -> "in " + Words.count(rolls, "call") + " of roll(" + sides + "), with seed " + seed + ".");
        Dice dice = Objects.requireNonNull(
                maker.apply(new FreshCup(Dice.seeded(SeededDice.derive(seed, game)), 0)), "create gave null");
        int[] faces = new int[rolls];
        for (int i = 0; i < rolls; i++) {
            faces[i] = dice.roll(sides);
            if (faces[i] < 1 || faces[i] > sides) {
                throw new PluginException("With seed " + seed + ", call " + Words.number(i + 1L) + " of roll(" + sides
                        + ") gave " + faces[i] + ".\nroll(sides) must return a number from 1 to sides.");
            }
        }
        return faces;
    }

    /** The first failure among the dice, or else a pass. */
    private static Finding worst(List<Fairness> dice, Function<Fairness, Finding> test) {
        List<Finding> findings = dice.stream().map(test).toList();
        return findings.stream()
                .filter(finding -> finding.outcome() == Finding.Outcome.FAILED)
                .findFirst()
                .orElse(findings.get(0));
    }

    private Finding doubleSixes(int[] faces) {
        int pairs = ROLLS / 2;
        long count = IntStream.range(0, pairs)
                .filter(i -> faces[2 * i] == 6 && faces[2 * i + 1] == 6)
                .count();
        BinomialDistribution fair = BinomialDistribution.of(pairs, 1.0 / 36);
        int least = fair.inverseCumulativeProbability(Fairness.FALSE_ALARM);
        int most = fair.inverseSurvivalProbability(Fairness.FALSE_ALARM);
        return new Finding(
                count >= least && count <= most ? Finding.Outcome.PASSED : Finding.Outcome.FAILED,
                DOUBLE_SIXES,
                Words.number(count) + " in " + Words.count(pairs, "throw") + " of a pair. Fair dice give " + least
                        + " to " + most + ".");
    }

    /** Dice may ignore the seed. That is allowed, but their author gets a note about the effect. */
    private Optional<Finding> followsTheSeed(int sides) {
        int[] opening = roll(0, sides, OPENING);
        if (Arrays.equals(opening, roll(1, sides, OPENING))) {
            return Optional.of(Finding.note(
                    "every game gets the same faces",
                    "They are made anew for each game. Take a Dice in the constructor, and draw from that."));
        }
        return Arrays.equals(opening, roll(0, sides, OPENING))
                ? Optional.empty()
                : Optional.of(Finding.note(
                        "--seed does not fix these dice",
                        "To let it, take a Dice in the constructor, and draw from that."));
    }

    private String calls(int sides) {
        return "With seed " + seed + ", " + Words.count(ROLLS, "call") + " of roll(" + sides + ")";
    }
}
