package dev.rollcall.lab.internal.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class SumsTest {
    @Test
    void theLargestScoresDoNotOverflow() {
        Sums sums = new Sums();
        for (int i = 0; i < 500; i++) {
            sums.add(Integer.MIN_VALUE);
            sums.add(Integer.MIN_VALUE + 2);
        }
        assertThat(sums.mean(1000)).isEqualTo(Integer.MIN_VALUE + 1.0);
        assertThat(sums.deviation(1000)).isCloseTo(Math.sqrt(1000 / 999.0), within(1e-12));
    }
}
