package dev.rollcall.players.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;

import dev.rollcall.core.Dice;
import dev.rollcall.core.Player;
import dev.rollcall.core.Prompt;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.game.Game;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.Plugin;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.pig.PigPlayer;
import dev.rollcall.pig.PigView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimplePlayersTest {
    private static final Catalogue CATALOGUE = Catalogue.discover();
    private static final RuleSet<?, ?, ?> PIG = Game.named("pig").lineup().rules();

    private static Seat seat(int number, long seed) {
        return Seat.of(PIG, number, 2, Dice.seeded(seed), CATALOGUE);
    }

    private static PigPlayer pigPlayer(String spec) {
        return (PigPlayer) CATALOGUE.player(spec).apply(seat(0, 1));
    }

    @Test
    void holdAtLooksAtNothingButTheTurnTotal() {
        qt().withFixedSeed(1)
                .withExamples(300)
                .forAll(
                        integers().between(1, 40),
                        integers().between(0, 50),
                        integers().between(0, 99),
                        integers().between(1, 49))
                .check((threshold, score, rival, turnTotal) ->
                        pigPlayer("hold-at:" + threshold).shouldRoll(PigView.of(score, rival, turnTotal, 100))
                                == (turnTotal < threshold));
    }

    @ParameterizedTest
    @CsvSource({
        "hold-at,               0,  0,   100, 20",
        "keep-pace,             0,  0,   100, 21",
        "keep-pace,             0,  3,   100, 21",
        "keep-pace,             0,  4,   100, 22",
        "keep-pace,             4,  0,   100, 21",
        "keep-pace,             5,  0,   100, 20",
        "keep-pace,             0,  70,  100, 30",
        "keep-pace,             0,  71,  100, 100",
        "keep-pace,             70, 0,   100, 12",
        "keep-pace,             71, 0,   100, 29",
        "keep-pace,             0,  71,  200, 30",
        "keep-pace,             90, 104, 100, 15",
        "keep-pace:pace=2,      0,  10,  100, 26",
        "keep-pace:end-race=50, 0,  50,  100, 100",
        "keep-pace:10,          0,  0,   100, 10"
    })
    void itRollsUpToOneTurnTotalAndHoldsFromThere(String spec, int score, int rival, int goal, int holdsAt) {
        PigPlayer player = pigPlayer(spec);

        assertThat(IntStream.range(1, 120).filter(total -> player.shouldRoll(PigView.of(score, rival, total, goal))))
                .containsExactlyElementsOf(IntStream.range(1, holdsAt).boxed().toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"hold-at:0", "keep-pace:pace=0", "keep-pace:end-race=-1"})
    void aSettingOutOfRangeIsRefused(String spec) {
        assertThatThrownBy(() -> pigPlayer(spec)).hasMessageContaining("out of range");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hold-at", "keep-pace"})
    void aPigPlayerIsNotSeatedAtAnotherGame(String spec) {
        assertThatThrownBy(() -> Game.named("boxcars").players(spec).lineup())
                .hasMessageContaining("cannot play boxcars");
    }

    private static List<Object> randomChoices(long seed) {
        Player<Object, Object> player = new RandomPlayer().create(new Plugin.NoSettings(), seat(0, seed));
        return Stream.generate(() -> player.choose("a view", List.of("a", "b", "c")))
                .limit(9000)
                .toList();
    }

    @Test
    void randomPicksEachActionEquallyOften() {
        List<Object> choices = randomChoices(1);

        assertThat(List.of("a", "b", "c"))
                .allSatisfy(action ->
                        assertThat(Collections.frequency(choices, action)).isCloseTo(3000, within(180)));
    }

    @Test
    void randomFollowsTheSeed() {
        assertThat(randomChoices(1)).isEqualTo(randomChoices(1)).isNotEqualTo(randomChoices(2));
    }

    @Test
    void humanPassesItsSeatAndViewToThePromptAndGivesItsAnswer() {
        List<Object> asked = new ArrayList<>();
        Human human = new Human();
        human.askThrough(() -> new Prompt() {
            @Override
            public <V, A> A choose(int seat, V view, List<A> legal) {
                asked.addAll(List.of(seat, view));
                return legal.get(1);
            }

            @Override
            public int face(int sides) {
                throw new AssertionError("a player is not dice");
            }
        });

        assertThat(human.create(new Plugin.NoSettings(), seat(1, 1)).choose("a view", List.of("a", "b")))
                .isEqualTo("b");
        assertThat(asked).containsExactly(1, "a view");
    }

    @Test
    void humanWithNobodyToAskSaysSo() {
        assertThatThrownBy(() -> CATALOGUE.player("human").apply(seat(0, 1)))
                .isInstanceOf(RollcallException.class)
                .hasMessageContaining("needs a person to ask");
    }
}
