package dev.rollcall.galaxy.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.core.Table;
import dev.rollcall.core.game.Game;
import dev.rollcall.core.match.Lineup;
import dev.rollcall.core.match.Match;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Mission;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Clock;
import dev.rollcall.galaxy.internal.position.Decision;
import dev.rollcall.galaxy.internal.position.Ending;
import dev.rollcall.galaxy.internal.position.Missions;
import dev.rollcall.galaxy.internal.position.Position;
import dev.rollcall.galaxy.internal.position.Procedure;
import dev.rollcall.galaxy.internal.position.Question;
import dev.rollcall.galaxy.internal.position.Segment;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.scenario.Opening;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class AssistanceTest {
    private static final int GAMES = 501;

    /** The person is played by the suggestions. A game goes the same way with orders and without, since orders are suggestions too. */
    @Test
    @Tag("slow")
    void standingOrdersHalveTheQuestionsOfTheMedianGame() {
        Lineup<Position, View, Action> lineup =
                Games.lineup(Game.named("start-of-rebellion").players("rebel", "empire:15"));
        StarSystemWithAbilities rules = (StarSystemWithAbilities) lineup.rules();
        int[] without = new int[GAMES];
        int[] with = new int[GAMES];
        for (int game = 0; game < GAMES; game++) {
            Match<Position, View, Action> match = lineup.startInBatch(1, game);
            while (!match.isOver()) {
                List<Action> legal = match.legalActions();
                boolean isAsked = match.seatToMove() == 0 && legal.size() > 1;
                without[game] += isAsked ? 1 : 0;
                with[game] +=
                        isAsked && rules.standingOrder(match.view(0), legal).isEmpty() ? 1 : 0;
                match.move(isAsked ? rules.suggestion(match.view(0), legal) : match.decide());
            }
        }
        Arrays.sort(without);
        Arrays.sort(with);

        assertThat(2 * with[GAMES / 2]).isPositive().isLessThanOrEqualTo(without[GAMES / 2]);
    }

    private record Decided(StarSystemWithAbilities rules, Position position, View view, List<Action> legal) {}

    private static List<Decided> decisions() {
        List<Decided> all = new ArrayList<>();
        Games.forEachMove((rules, move) -> {
            if (move.wasChosen()) {
                all.add(new Decided(
                        rules,
                        move.before(),
                        rules.view(move.before(), move.seat()),
                        rules.legalActions(move.before())));
            }
        });
        return all;
    }

    @Test
    void noOrderForAWoundOrARoundCanCostACharacterAtOnce() {
        Set<Question> answered = EnumSet.noneOf(Question.class);
        for (Decided each : decisions()) {
            Question question = each.view().decision().question();
            each.rules().standingOrder(each.view(), each.legal()).ifPresent(order -> {
                answered.add(question);
                assertThat(each.legal()).contains(order);
                if (question == Question.WOUND || question == Question.STAND) {
                    // Sixes are the worst that an attack can throw.
                    Position after = each.rules().apply(each.position(), order, Table.with(sides -> sides));
                    Side side = each.view().side();
                    assertThat(after.board().count(side, Person.Status.FREE))
                            .isGreaterThanOrEqualTo(each.position().board().count(side, Person.Status.FREE));
                }
            });
        }
        assertThat(answered)
                .contains(Question.STACK, Question.DRAW, Question.STAND, Question.WOUND)
                .doesNotContain(Question.MOVE, Question.INTENT, Question.LEAD);
    }

    @Test
    void aSuggestionIsLegalHasAReasonAndIsNeverCertainToLose() {
        for (Decided each : decisions()) {
            Action suggestion = each.rules().suggestion(each.view(), each.legal());
            assertThat(each.legal()).contains(suggestion);
            assertThat(each.rules().reasonFor(each.view(), suggestion)).endsWith(".");
            assertThat(each.rules().lessons(each.view(), each.legal()))
                    .isNotEmpty()
                    .allMatch(lesson -> lesson.length() < 270);
            assertThat(each.rules().describeAction(each.view(), suggestion))
                    .doesNotContain("100% shot down", "Flee: 0%", ": 0% to destroy a unit, 100%", "Persuade: nothing");
            for (String loss : List.of("who dies of it", "100% to be beaten")) {
                if (each.rules().describeAction(each.view(), suggestion).contains(loss)) {
                    assertThat(each.legal())
                            .allMatch(other -> each.rules()
                                    .describeAction(each.view(), other)
                                    .contains(loss));
                }
            }
        }
    }

    @Test
    void aLeaderIsSuggestedWhoCostsNoMissionAndMakesAWinCertain() {
        int battles = 0;
        for (Decided each : decisions()) {
            if (each.view().decision().question() == Question.LEAD
                    && !each.rules().question(each.view()).get(0).contains("no mission")) {
                List<String> odds = each.legal().stream()
                        .map(action -> each.rules().describeAction(each.view(), action))
                        .toList();
                Action suggestion = each.rules().suggestion(each.view(), each.legal());
                assertThat(each.rules().reasonFor(each.view(), suggestion)).doesNotContain("mission");
                if (each.view().isRebel() && odds.stream().anyMatch(words -> words.contains("100% to destroy all"))) {
                    assertThat(odds.get(each.legal().indexOf(suggestion))).contains("100% to destroy all");
                    battles++;
                }
            }
        }
        assertThat(battles).isPositive();
    }

    @Test
    void aWeakCharacterWhoIsAskedLastJoinsAGroupWhereTheEnemyHasUnits() {
        StarSystemWithAbilities rules = (StarSystemWithAbilities)
                Games.lineup(Game.named("start-of-rebellion").players("rebel", "empire"))
                        .rules();
        Board board = Opening.board(rules.scenario());
        int docks = board.environ("B1").index();
        for (String id : List.of("hesk", "noor", "maeve")) {
            board = board.with(
                    board.character(id).withStatus(Person.Status.FREE).at(docks, true));
        }
        Missions missions = Missions.begin(docks);
        Position position = new Position(
                board,
                new Clock(2, Side.REBEL, Segment.MISSIONS, docks + 1),
                new Decision(
                        Side.REBEL,
                        Question.ASSIGN,
                        docks,
                        board.character("noor").index()),
                List.of(missions.with(missions.joinedBy(board.character("hesk").index(), Mission.RECRUIT))),
                Ending.NOT_YET);

        assertThat(rules.suggestion(rules.view(position, 0), rules.legalActions(position)))
                .isEqualTo(new Action.Assign(Mission.RECRUIT));
    }

    @Test
    void aWalkIsNotExplainedByShipsOrOtherPlanets() {
        assertThat(decisions())
                .filteredOn(each -> each.view().decision().question() == Question.STACK
                        && each.view().current(Procedure.Party.class).way() == Procedure.Party.Way.WALK)
                .isNotEmpty()
                .allSatisfy(each -> {
                    assertThat(each.rules().lessons(each.view(), each.legal()).get(0))
                            .startsWith("A walk ");
                    assertThat(each.rules()
                                    .reasonFor(
                                            each.view(),
                                            each.legal().get(each.legal().size() - 1)))
                            .doesNotContain("planet");
                    assertThat(each.rules().question(each.view()).get(0).contains("Add anyone"))
                            .isEqualTo(each.legal().get(0) instanceof Action.Add);
                });
    }

    @Test
    void theGuideGivesIlsaACompanionInTheFirstTurn() {
        Match<Position, View, Action> match = Games.lineup(
                        Game.named("start-of-rebellion").players("rebel", "empire"))
                .start(3);
        StarSystemWithAbilities rules = (StarSystemWithAbilities) match.lineup().rules();
        IntStream.range(0, 3).forEach(step -> {
            while (match.legalActions().size() == 1 || match.seatToMove() != 0) {
                match.move(match.decide());
            }
            match.move(rules.suggestion(match.view(0), match.legalActions()));
        });
        assertThat(match.view(0).current(Missions.class).groups().get(0).members())
                .containsExactly(0, 1);
    }
}
