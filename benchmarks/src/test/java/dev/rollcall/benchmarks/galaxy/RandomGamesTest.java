package dev.rollcall.benchmarks.galaxy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollcall.core.Dice;
import dev.rollcall.core.Table;
import dev.rollcall.core.game.Game;
import dev.rollcall.galaxy.internal.StarSystem;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

class RandomGamesTest {
    @Test
    void randomGamesEndKeepTheInvariantsAndReachEveryMissionEventAndEnding() {
        RandomGames run = new RandomGames();
        Game armageddon = Game.named("armageddon");
        run.play("start-of-rebellion", Game.named("start-of-rebellion"), 400);
        run.play("armageddon", armageddon, 300);
        // Random Rebels win about one game in a thousand, so a short run has to lower the bar to see them do it.
        run.play("armageddon for few points", armageddon.set("points-needed=5"), 20);
        run.play("armageddon for one planet", armageddon.set("planets-to-win=1"), 20);

        assertThat(run.missing()).isEmpty();
    }

    @Test
    void aBrokenInvariantIsNoticed() {
        StarSystem rules = (StarSystem) Game.named("armageddon").lineup().rules();
        Position start = rules.start(2, Table.with(Dice.seeded(1)));
        Board crowded = start.board()
                .withNew(rules.scenario().levy(), start.board().environ("C1").index());
        Position broken = new Position(crowded, start.clock(), start.decision(), start.underWay(), start.ending());

        assertThatThrownBy(() -> new Invariants(rules.scenario()).check(start, broken, List.of(Action.PASS)))
                .hasMessageContaining("stacking");
    }
}
