package dev.rollcall.galaxy.internal.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.core.game.Game;
import dev.rollcall.core.match.Match;
import dev.rollcall.galaxy.internal.StarSystem;
import dev.rollcall.galaxy.internal.position.View;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StarMapTest {
    @ParameterizedTest
    @CsvSource({"500,500", "342,342", "300,370"})
    void theMapFitsALowRoomAndScrollsInOneThatIsTooLow(double room, double height) {
        Match<?, ?, ?> match =
                Game.named("armageddon").players("rebel", "empire").lineup().start(1);
        View view = (View) match.view(0);
        Clicks clicks = new Clicks(view, List.of(), ((StarSystem) match.lineup().rules()).scenario());

        assertThat(new StarMap(view.board(), clicks, 887, room)
                        .picture(sketch -> {})
                        .height())
                .isEqualTo(height);
    }
}
