package dev.rollcall.lab.shared;

import dev.rollcall.core.shared.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;

/** Statistical tests of a run of values, each of which should be the sum of some fair dice. */
public final class Fairness {
    /** How often fair dice fail one test. */
    public static final double FALSE_ALARM = 1e-6;

    /** With more values than this, each pair of them comes up too rarely to be tested. */
    private static final int MOST_VALUES_FOR_PAIRS = 50;

    private static final int FURTHEST_LAG = 4;

    // The claims of the tests.
    public static final String IN_RANGE = "faces are in range";
    public static final String EVERY_FACE = "every face occurs";
    public static final String EQUALLY_LIKELY = "faces are equally likely";
    public static final String INDEPENDENT = "successive throws are independent";

    private final int[] values;
    private final int lowest;
    private final double[] chances;
    private final String source;

    /** {@code source} is the subject of a sentence, such as "60,000 rolls". */
    public Fairness(int[] values, int dice, int sides, String source) {
        this.values = values;
        this.lowest = dice;
        this.chances = chancesOfSums(dice, sides);
        this.source = source;
    }

    private static double[] chancesOfSums(int dice, int sides) {
        if (dice == 0) {
            return new double[] {1};
        }
        double[] fewer = chancesOfSums(dice - 1, sides);
        double[] chances = new double[fewer.length + sides - 1];
        for (int sum = 0; sum < fewer.length; sum++) {
            for (int face = 0; face < sides; face++) {
                chances[sum + face] += fewer[sum] / sides;
            }
        }
        return chances;
    }

    /** The first test that fails. */
    public Optional<Finding> firstFault() {
        return Stream.<Supplier<Optional<Finding>>>of(
                        () -> Optional.of(inRange()),
                        () -> Optional.of(everyValueOccurs()),
                        () -> Optional.of(proportions()),
                        this::independence)
                .flatMap(test -> test.get().stream())
                .filter(finding -> finding.outcome() == Finding.Outcome.FAILED)
                .findFirst();
    }

    /** The other tests need this one to have passed. */
    private Finding inRange() {
        int least = Arrays.stream(values).min().orElse(lowest);
        int most = Arrays.stream(values).max().orElse(lowest);
        int highest = lowest + chances.length - 1;
        return least >= lowest && most <= highest
                ? Finding.passed(IN_RANGE, "")
                : Finding.failed(
                        IN_RANGE,
                        source + " gave values from " + least + " to " + most + ", and they should be from " + lowest
                                + " to " + highest
                                + "."
                                + (least == 0 && most == highest - lowest
                                        ? "\nEvery face is 1 too low. Mind that nextInt(6) and (int) (Math.random() * 6) give 0 to 5."
                                        : ""));
    }

    public Finding everyValueOccurs() {
        int[] counts = counts();
        List<Integer> missing = IntStream.range(0, counts.length)
                .filter(i -> counts[i] == 0)
                .mapToObj(i -> lowest + i)
                .toList();
        if (missing.isEmpty()) {
            return Finding.passed(EVERY_FACE, "");
        }
        String remedy = missing.size() == counts.length - 1
                ? "It always gives the same value. Draw a new number for every roll, and make a Random only once, with no seed."
                : lowest == 2 && Arrays.stream(values).allMatch(value -> value % 2 == 0)
                        ? "The two dice always show the same face. Roll two separate dice, and do not count one die twice."
                        : "Mind that nextInt(n) gives 0 to n - 1, and that not every die has six sides.";
        return Finding.failed(EVERY_FACE, source + " never gave " + Words.series(missing, "or") + ".\n" + remedy);
    }

    public Finding proportions() {
        int[] counts = counts();
        if (unevenness().survivalProbability(statistic(counts)) >= FALSE_ALARM) {
            return Finding.passed(EQUALLY_LIKELY, "");
        }
        boolean endsAreRare =
                lowest == 1 && Math.max(counts[0], counts[counts.length - 1]) < 0.7 * values.length / counts.length;
        String expected = lowest == 1
                ? "each face about " + Words.count(values.length / counts.length, "time")
                : "counts near "
                        + Arrays.toString(Arrays.stream(chances)
                                .mapToLong(chance -> Math.round(chance * values.length))
                                .toArray());
        return Finding.failed(
                EQUALLY_LIKELY,
                source + " should give " + expected + ". From " + lowest + " up, the counts were "
                        + Arrays.toString(counts) + "."
                        + (endsAreRare
                                ? "\nMath.round makes the lowest and the highest face half as likely. Cut off the fraction with (int) instead."
                                : ""));
    }

    /** Empty if there are too many different values for this test. */
    public Optional<Finding> independence() {
        if (chances.length > MOST_VALUES_FOR_PAIRS) {
            return Optional.empty();
        }
        int[] counts = counts();
        return IntStream.rangeClosed(1, FURTHEST_LAG)
                .mapToObj(lag -> patternAt(lag, counts))
                .flatMap(Optional::stream)
                .findFirst()
                .map(example -> source + " had a pattern: " + example + ".\nThey began "
                        + Arrays.toString(Arrays.copyOf(values, 12)) + ". Draw each face afresh.")
                .or(() -> tooEven(counts))
                .map(fault -> Finding.failed(INDEPENDENT, fault))
                .or(() -> Optional.of(Finding.passed(INDEPENDENT, "")));
    }

    /** The strongest sign that a value depends on the one this many rolls before it, if it does. */
    private Optional<String> patternAt(int lag, int[] counts) {
        int[][] pairs = new int[counts.length][counts.length];
        for (int i = 0; i < values.length; i++) {
            pairs[values[i] - lowest][values[(i + lag) % values.length] - lowest]++;
        }
        double total = 0;
        double worst = 0;
        String example = "";
        for (int first = 0; first < counts.length; first++) {
            for (int second = 0; second < counts.length; second++) {
                // Uses the actual count of each face, so that loaded dice do not also fail the independence test.
                double expected = (double) counts[first] * counts[second] / values.length;
                double surprise = expected == 0 ? 0 : Math.pow(pairs[first][second] - expected, 2) / expected;
                total += surprise;
                if (surprise > worst) {
                    worst = surprise;
                    example = "a " + (second + lowest) + " came " + Words.count(lag, "roll") + " after a "
                            + (first + lowest) + " " + Words.count(pairs[first][second], "time") + ", not about "
                            + Words.number(Math.round(expected));
                }
            }
        }
        return ChiSquaredDistribution.of(Math.pow(counts.length - 1, 2)).survivalProbability(total) < FALSE_ALARM
                ? Optional.of(example)
                : Optional.empty();
    }

    /** With two or three sides, fair dice give exactly equal counts too often for this test. */
    private Optional<String> tooEven(int[] counts) {
        return counts.length > 3 && unevenness().cumulativeProbability(statistic(counts)) < FALSE_ALARM
                ? Optional.of(source + " gave the counts " + Arrays.toString(counts)
                        + ", which is too even for chance. Dice do not make up for earlier rolls.")
                : Optional.empty();
    }

    private int[] counts() {
        int[] counts = new int[chances.length];
        for (int value : values) {
            counts[value - lowest]++;
        }
        return counts;
    }

    private ChiSquaredDistribution unevenness() {
        return ChiSquaredDistribution.of(chances.length - 1);
    }

    /** Pearson's chi-squared statistic. */
    private double statistic(int[] counts) {
        return IntStream.range(0, counts.length)
                .mapToDouble(i -> Math.pow(counts[i] - chances[i] * values.length, 2) / (chances[i] * values.length))
                .sum();
    }
}
