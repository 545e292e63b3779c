package dev.rollcall.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiceTest {
    @Test
    void aSeedGivesTheSameFacesOnEveryMachine() {
        // SplitMix64 is also the JDK's SplittableRandom, so the faces can be worked out independently.
        SplittableRandom reference = new SplittableRandom(new SplittableRandom(42).nextLong());
        Dice dice = Dice.seeded(42);
        for (int i = 0; i < 1000; i++) {
            assertThat(dice.roll(6)).isEqualTo((int) (((reference.nextLong() >>> 32) * 6) >>> 32) + 1);
        }
    }

    @Test
    void neighbouringSeedsDoNotShareTheirFirstCoin() {
        assertThat(IntStream.range(0, 1000)
                        .filter(seed -> Dice.seeded(seed).roll(2) == 1)
                        .count())
                .isBetween(440L, 560L);
    }

    @ParameterizedTest
    @CsvSource({"1d1,1", "1d6,6", "2d6,21", "3d4,20", "10d6,3003"})
    void theOddsCoverEveryThrowAndAddUpToOne(String notation, int distinct) {
        Handful handful = Handful.parse(notation);
        assertThat(handful.distinctThrows()).isEqualTo(distinct);
        assertThat(handful.odds()).hasSize(distinct);
        assertThat(handful.odds().values().stream()
                        .mapToDouble(Double::doubleValue)
                        .sum())
                .isCloseTo(1, within(1e-12));
    }

    @Test
    void theOddsAreThoseOfCountingOrderedThrows() {
        Map<Throw, Double> counted = new HashMap<>();
        for (int i = 0; i < 64; i++) {
            counted.merge(Throw.of(List.of(i % 4 + 1, i / 4 % 4 + 1, i / 16 + 1)), 1.0 / 64, Double::sum);
        }
        Handful.of(3, 4)
                .odds()
                .forEach((thrown, chance) -> assertThat(chance).isCloseTo(counted.get(thrown), within(1e-15)));
    }

    @Test
    void aThrowHasNoOrder() {
        assertThat(Throw.of(5, 2)).isEqualTo(Throw.of(List.of(2, 5))).hasToString("2 and 5");
        assertThat(Throw.of(20, 13).faces()).containsExactly(13, 20);
        assertThat(Throw.of(4).isDoubles()).isFalse();
    }

    @Test
    void twoSixSidedDiceAreThePair() {
        assertThat(Handful.parse(" 2D6 ")).isInstanceOf(PairOfDice.class);
        assertThat(Handful.of(100, 1000).distinctThrows()).isEqualTo(Long.MAX_VALUE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "6", "0d6", "2d0", "101d6", "1d1001", "2d6+1", "99999999999d6"})
    void impossibleNotationIsRefused(String notation) {
        assertThatThrownBy(() -> Handful.parse(notation)).isExactlyInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aThrowOfAnySizeAgreesWithItsSortedFaces() {
        Dice dice = Dice.seeded(1);
        for (int trial = 0; trial < 500; trial++) {
            List<Integer> faces = IntStream.range(0, dice.roll(5))
                    .mapToObj(die -> dice.roll(3))
                    .toList();
            List<Integer> sorted = faces.stream().sorted().toList();
            Throw thrown = Throw.of(faces);
            assertThat(thrown.faces()).isEqualTo(sorted);
            assertThat(thrown.lowest()).isEqualTo(Collections.min(faces));
            assertThat(thrown.highest()).isEqualTo(Collections.max(faces));
            assertThat(thrown.count(2)).isEqualTo(Collections.frequency(faces, 2));
            assertThat(thrown).isEqualTo(Throw.of(sorted)).hasSameHashCodeAs(Throw.of(sorted));
        }
        assertThat(Throw.of(4, 2)).isEqualTo(Throw.of(List.of(2, 4)));
        assertThat(Throw.of(2)).isEqualTo(Throw.of(List.of(2))).isNotEqualTo(Throw.of(2, 2));
    }
}
