package dev.rollcall.lab.internal.isolation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollcall.core.Handful;
import dev.rollcall.core.PairOfDice;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.Throw;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ValueWriterTest {
    private enum Suit {
        CUPS,
        COINS {}
    }

    private record Card(Suit suit, int rank) {}

    private record Hand(List<Card> cards, Optional<Hand> other, Map<String, Set<Long>> notes, List<Object> rest) {}

    @Test
    void aTreeOfValuesArrivesEqual() {
        Hand empty = new Hand(List.of(), Optional.empty(), Map.of(), Arrays.asList(null, null));
        Hand hand = new Hand(
                List.of(new Card(Suit.COINS, -7), new Card(Suit.CUPS, Integer.MAX_VALUE)),
                Optional.of(empty),
                Map.of("Zoë", Set.of(Long.MIN_VALUE, 3L)),
                List.of(true, 0.1, 0.2f, (short) 3, (byte) 4, 'é', Throw.of(2, 5), Handful.of(3, 8), new PairOfDice()));

        assertThat(ValueWriter.roundTrip(hand, getClass().getClassLoader()))
                .isEqualTo(hand)
                .isNotSameAs(hand);
    }

    @Test
    void anythingElseIsRefusedByName() {
        assertThatThrownBy(() ->
                        ValueWriter.roundTrip(List.of(new int[0]), getClass().getClassLoader()))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("int[]");
    }
}
