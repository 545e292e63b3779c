package dev.rollcall.pig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rollcall.core.Names;
import dev.rollcall.core.match.Lineup;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoxCarsTest {
    private final BoxCars usual = new BoxCars(1000, 6);

    @Test
    void theExpectedCountAndItsNormalRange() {
        assertThat(usual.expected()).isCloseTo(27.78, within(0.005));
        assertThat(List.of(usual.normalLow(), usual.normalHigh())).containsExactly(18, 38);
    }

    @Test
    void theNormalRangeOfFewThrowsStartsAtZero() {
        assertThat(new BoxCars(10, 6).normalLow()).isZero();
    }

    @Test
    void fairDiceGiveTheMeanAndDeviationOfTheory() {
        Lineup<BoxCars.Tally, BoxCars.Tally, BoxCars.Action> lineup =
                Lineup.of(usual).seat("Counter", (view, legal) -> legal.get(0));
        int[] counts = IntStream.range(0, 2000)
                .map(game -> lineup.startInBatch(1, game).play().scores().get(0))
                .toArray();
        double mean = Arrays.stream(counts).average().orElseThrow();
        double variance = Arrays.stream(counts)
                .mapToDouble(count -> (count - mean) * (count - mean))
                .average()
                .orElseThrow();

        assertThat(mean).isCloseTo(27.78, within(0.4));
        assertThat(Math.sqrt(variance)).isCloseTo(5.20, within(0.3));
    }

    @ParameterizedTest
    @CsvSource({"17, outside", "18, within", "38, within", "39, outside"})
    void theSummarySaysWhetherTheCountIsNormal(int count, String word) {
        assertThat(usual.summary(new BoxCars.Tally(true, count), Names.of(List.of("Counter"))))
                .contains("Double 6s: " + count, "This count is " + word + " the normal range.");
    }

    @Test
    void mainPrintsACount() {
        PrintStream original = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            BoxCars.main(new String[0]);
        } finally {
            System.setOut(original);
        }

        assertThat(printed.toString(StandardCharsets.UTF_8)).matches("Double sixes in 1,000 throws: \\d{1,2}\\R");
    }
}
