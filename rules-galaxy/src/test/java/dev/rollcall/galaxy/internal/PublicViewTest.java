package dev.rollcall.galaxy.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.core.game.Game;
import dev.rollcall.galaxy.StarAction;
import dev.rollcall.galaxy.StarView;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PublicViewTest {
    @Test
    void theRebelsSeeTheirOwnPiecesAndOnlyWhatIsKnownOfTheEmpires() {
        StarView view = Games.lineup(Game.named("armageddon").players("rebel", "empire"))
                .start(1)
                .view(0);
        assertThat(List.of(view.isRebel(), view.turn(), view.points())).containsExactly(true, 1, 8);
        assertThat(view.environ("C1"))
                .extracting("id", "terrain", "size", "resources")
                .containsExactly("C1", "exotic", 3, 4);
        assertThat(view.environ("C1").planet())
                .extracting("name", "state", "mood", "base")
                .containsExactly("Corvane", StarView.State.REBEL, 2, 1);
        assertThat(view.characters()).extracting(StarView.Person::id).containsExactly("ilsa", "tam", "hesk", "noor");
        assertThat(view.character("ilsa"))
                .extracting(
                        "id",
                        "isMine",
                        "environ",
                        "isDetected",
                        "isPrisoner",
                        "combat",
                        "healthLeft",
                        "wits",
                        "command",
                        "charm",
                        "pilot",
                        "talent")
                .containsExactly("ilsa", true, "C1", false, false, 2, 3, 3, 1, 3, 0, "persuade");
        assertThat(view.units())
                .filteredOn(unit -> unit.environ().equals("A1"))
                .extracting(StarView.Unit::strength)
                .containsExactly(1, 0, 0);
        assertThat(view.here()).isEmpty();
    }

    @Test
    void aSideSeesItsOwnMissionsWhileTheEnemyDecidesAndNeverTheEnemys() {
        List<Map<String, Integer>> waiting = new ArrayList<>();
        Games.forEachMove((rules, move) -> {
            int active = move.before().clock().active().seat();
            assertThat(rules.view(move.before(), 1 - active).marks()).isEmpty();
            if (move.seat() != active) {
                waiting.add(rules.view(move.before(), active).marks());
            }
        });
        assertThat(waiting).anyMatch(marks -> marks.containsKey("persuade"));
    }

    @Test
    void everyActionHasAKindAndASubjectThatTheViewKnows() {
        Set<StarAction.Kind> kinds = EnumSet.noneOf(StarAction.Kind.class);
        Games.forEachMove((rules, move) -> {
            StarView view = rules.view(move.before(), move.seat());
            for (StarAction action : rules.legalActions(move.before())) {
                kinds.add(action.kind());
                switch (action.kind()) {
                    case GO -> {
                        assertThat(view.environ(action.subject()).size()).isPositive();
                        assertThat(view.moving()).isNotEmpty();
                    }
                    case WALK, LEAD, WOUND, GIVE ->
                        assertThat(view.character(action.subject()).isMine()).isTrue();
                    case FLY ->
                        assertThat(view.character(action.subject()).pilot()).isPositive();
                    case TARGET ->
                        assertThat(view.character(action.subject()).isMine()).isFalse();
                    case MARCH ->
                        assertThat(view.units()).anyMatch(unit -> unit.id().equals(action.subject()));
                    case ASSIGN ->
                        assertThat(view.asked().orElseThrow().environ())
                                .isEqualTo(view.here().orElseThrow().id());
                    case DRAW -> assertThat(view.marks()).isNotEmpty();
                    default -> assertThat(action.subject()).doesNotContain(" ");
                }
            }
        });
        assertThat(kinds).containsExactlyInAnyOrder(StarAction.Kind.values());
    }
}
