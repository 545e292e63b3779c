package dev.rollcall.lab.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AxesTest {
    @Test
    void ticksMayBeLargerThanAnInt() {
        assertThat(new Axes.Axis("Mean score", 3e9, 3e9 + 2, 100, "", 3).ticks())
                .containsExactly(3_000_000_000L, 3_000_000_001L, 3_000_000_002L);
    }
}
