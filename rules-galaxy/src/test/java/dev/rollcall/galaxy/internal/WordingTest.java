package dev.rollcall.galaxy.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rollcall.core.Names;
import dev.rollcall.core.game.Game;
import dev.rollcall.core.match.Match;
import dev.rollcall.galaxy.internal.combat.Skirmishing;
import dev.rollcall.galaxy.internal.mission.MissionChances;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Position;
import dev.rollcall.galaxy.internal.position.Question;
import dev.rollcall.galaxy.internal.position.Skirmish;
import dev.rollcall.galaxy.internal.position.View;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordingTest {
    private static final Names NAMES = Names.of(List.of("You", "Computer"));

    @Test
    void everyPositionFitsEightyColumnsAndEveryActionHasWordsOfItsOwn() {
        Set<Question> asked = EnumSet.of(Question.NONE);
        Games.forEachMove((rules, move) -> {
            View view = rules.view(move.before(), move.seat());
            asked.add(view.decision().question());
            if (move.wasChosen()) {
                List<String> labels = rules.legalActions(move.before()).stream()
                        .map(action -> rules.describeAction(view, action))
                        .toList();

                assertThat(labels).doesNotHaveDuplicates().allMatch(WordingTest::isAscii);
                assertThat(rules.question(view)).allMatch(WordingTest::isAscii);
                assertThat(rules.describe(view, NAMES)).allMatch(line -> isAscii(line) && line.length() <= 80);
                assertThat(String.join(" > ", rules.phase(view)))
                        .startsWith("Turn ")
                        .hasSizeLessThanOrEqualTo(80);
            }
        });

        assertThat(asked).containsExactlyInAnyOrder(Question.values());
    }

    @Test
    void aWoundIsToldWithTheHealthLeftExceptToTheEmpireOfARebel() {
        List<String> rebelsHear = new ArrayList<>();
        List<String> empireHears = new ArrayList<>();
        Games.forEachMove((rules, move) -> {
            move.trace().eventsFor(0).forEach(event -> rebelsHear.add(event.words(NAMES)));
            move.trace().eventsFor(1).forEach(event -> empireHears.add(event.words(NAMES)));
        });

        assertThat(rebelsHear)
                .anyMatch(line -> line.matches("Hesk has [1-6] Health left\\."))
                .anyMatch(line -> line.matches("Maeve takes 1 wound, and has [1-4] Health left\\."));
        assertThat(empireHears).contains("Hesk takes 1 wound.").noneMatch(line -> line.matches("Hesk .*Health left.*"));
    }

    @Test
    void theQuestionOfASkirmishGivesTheEdge() {
        List<String> attacks = new ArrayList<>();
        Games.forEachMove((rules, move) -> {
            if (move.before().decision().question() == Question.STAND) {
                int edge = Skirmishing.edge(move.before().board(), move.before().current(Skirmish.class));
                String attack =
                        rules.question(rules.view(move.before(), move.seat())).get(1);
                assertThat(attack).startsWith("The attack, at Edge " + (edge > 0 ? "+" : "") + edge + ": ");
                attacks.add(attack);
            }
        });

        assertThat(attacks).anyMatch(attack -> attack.contains("% capture"));
    }

    private static boolean isAscii(String text) {
        return text.chars().allMatch(letter -> letter >= ' ' && letter <= '~');
    }

    @Test
    void aLandingShowsItsOdds() {
        Match<Position, View, Action> match = Games.lineup(
                        Game.named("start-of-rebellion").players("rebel", "empire"))
                .start(1);
        StarSystemWithAbilities rules = (StarSystemWithAbilities) match.lineup().rules();

        assertThat(rules.describeAction(match.view(0), new Action.Go("A1")))
                .isEqualTo("Go to A1 Spires: 17% undetected, 66% detected, 17% hit (1 wound)");
    }

    @ParameterizedTest
    @CsvSource({"0,0,1", "1,0,0", "1,1,0.333333", "2,2,0.111111", "2,9,0.856932", "5,9,0.144846", "4,3,0", "-1,3,1"})
    void theChanceOfMarksIsBinomial(int marks, int dice, double chance) {
        assertThat(MissionChances.ofMarks(marks, dice)).isCloseTo(chance, within(1e-6));
    }

    @Test
    void theRulesGiveTheScenariosOwnNumbers() {
        StarSystemWithAbilities rules = (StarSystemWithAbilities) Games.lineup(Game.named("armageddon")
                        .players("rebel", "empire")
                        .set("points-needed=21")
                        .set("turns=5"))
                .rules();

        assertThat(String.join("\n", rules.explainRules()))
                .contains("21 victory points after turn 5", "2 planets are Rebel-controlled", "a Legion on turn 3");
    }
}
