package dev.rollcall.pig.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.core.Handful;
import dev.rollcall.core.Throw;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutcomeTableTest {
    private static final Outcome ANY_ONE_BUSTS = new Outcome(
            new Outcome.When(Optional.empty(), Optional.of(1), Optional.empty(), Optional.empty()),
            Outcome.Then.BUST,
            Optional.empty(),
            Optional.empty());

    @ParameterizedTest
    @ValueSource(strings = {"1d6", "2d6", "2d31", "2d32", "1d100", "3d4"})
    void everyThrowHasItsOwnEffect(String dice) {
        Handful handful = Handful.parse(dice);
        OutcomeTable table = new OutcomeTable(
                new PigSettings(100, handful, PigSettings.Finish.AT_ONCE, List.of(), List.of(ANY_ONE_BUSTS)));
        for (Throw thrown : handful.odds().keySet()) {
            assertThat(table.effectOf(thrown))
                    .isEqualTo(new OutcomeTable.Effect(
                            thrown.any(1) ? Outcome.Then.BUST : Outcome.Then.CHOOSE, thrown.sum()));
        }
    }
}
