package dev.rollcall.lab.internal.hidden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.lab.shared.StrategyProfile.Decision;
import java.util.List;
import org.junit.jupiter.api.Test;

class ViewLabelsTest {
    record Card(int rank) {
        @Override
        public String toString() {
            return rank + "♥";
        }
    }

    record View(List<Card> hand) {}

    private final View low = new View(List.of(new Card(7), new Card(8)));
    private final View high = new View(List.of(new Card(9)));
    private final ViewLabels<View> labels = new ViewLabels<>(List.of(List.of(low, high)));

    @Test
    void peopleSeeACardsOwnNameAndTablesKeepTheNameOfASave() {
        assertThat(labels.describe(low)).isEqualTo("hand [7♥,8♥]");
        assertThat(labels.label(low)).containsEntry("hand", "[card(7),card(8)]");
    }

    @Test
    void aViewIsFoundByEitherName() {
        Decision<View, Card> wanted = new Decision<>(0, low, 1, List.of());
        List<Decision<View, Card>> all = List.of(wanted, new Decision<>(0, high, 1, List.of()));

        assertThat(labels.find("7♥, 8♥", all)).containsExactly(wanted);
        assertThat(labels.find("[card(7),card(8)]", all)).containsExactly(wanted);
    }
}
