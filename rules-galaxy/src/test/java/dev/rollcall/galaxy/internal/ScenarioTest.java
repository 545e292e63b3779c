package dev.rollcall.galaxy.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.game.Game;
import dev.rollcall.core.match.Lineup;
import dev.rollcall.core.match.Match;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Mission;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Possession;
import dev.rollcall.galaxy.internal.board.Rating;
import dev.rollcall.galaxy.internal.mission.ActionCards;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Missions;
import dev.rollcall.galaxy.internal.position.Position;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.scenario.Opening;
import dev.rollcall.galaxy.internal.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioTest {
    @TempDir
    Path folder;

    private Game file(String text) throws IOException {
        return Game.named(Files.writeString(folder.resolve("mine.yaml"), text).toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            set-up: [{ at: B7, pieces: [ilsa] }]                      | There is no environ 'B7'
            set-up: [{ at: B1, pieces: [ilse] }]                      | There is no character, ship or unit type 'ilse'. Did you mean
            set-up: [{ at: B1, pieces: [ilsa, Ilsa] }]                | is set up twice
            set-up: [{ at: B3, pieces: [levy, levy, levy] }]          | holds no more than 2 Rebel units
            set-up: [{ at: space, pieces: [levy] }]                   | A unit cannot begin in space
            set-up: [{ at: space, pieces: [ilsa, late-apology] }]     | a character with Pilot 1 or more
            set-up: [{ at: space, pieces: [tam] }]                    | must be one ship
            reinforcements: [{ unit: cohort, turn: 2 }]               | There is no unit type 'cohort'
            reinforcements: [{ unit: legion }]                        | either a 'turn' or
            extra-units: [tank]                                       | There is no unit type 'tank'
            troops: { levy: garrison }                                | 'garrison' is Imperial
            marks: { persaude: [1, 2] }                               | There is no mission 'persaude'
            marks: { spy: [4, 2] }                                    | the smaller first
            marks: { coup: [2, 4] }                                   | needs one number
            planets: []                                               | takes 1 to 9
            characters: []                                            | There is no character, ship or unit type 'calder'
            possessions: [{ name: A, rating: wits }, { name: a, rating: wits }] | only one of each
            ships: [{ id: ilsa ship, name: A, side: rebel, agility: 1, seats: 1 }] | An id is a letter
            ships: [{ id: levy, name: A, side: rebel, agility: 1, seats: 1 }] | already in use
            planets: [{ name: Io, environs: [{ id: I1, name: Lake, terrain: wild, size: 2, resources: 1 }] }] | There is no environ 'A1'
            planets: [{ name: Io, environs: [{ id: I1, name: Lake, terrain: wild, size: 2, resources: 1 }] }] | If you gave no 'set-up', the inherited one is at fault: a new map or cast needs its own.
            characters: []                                            | If you gave no 'set-up', the inherited one
            planets-to-win: 4                                         | 'planets-to-win' is 4, but the map has 3 planets
            set-up: [{ at: A1, pieces: [legion, late-apology] }]      | has no Rebel character or unit
            set-up: [{ at: A1, pieces: [levy] }]                      | the Empire would win after the first turn
            """)
    void aFaultIsReportedWithItsLine(String rule, String message) throws IOException {
        Game game = file("game: start-of-rebellion\nrules:\n  turns: 3\n  " + rule + "\n");

        assertThatThrownBy(() -> Games.lineup(game))
                .isInstanceOf(RollcallException.class)
                .hasMessageContainingAll("mine.yaml", "line 4", message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            rebel  | suppress | line 6 | Only Imperial characters can take the mission Suppress. Give 'jo' another
            empire | uprising | line 6 | Only Rebel characters can take the mission Uprising
            rebel  | spy      | line 3 | 'planets-to-win' is 2, but the map has 1 planet. Put 'planets-to-win: 1' in
            """)
    void aSmallScenarioMustMakeSense(String side, String talent, String line, String message) throws IOException {
        Game game = file("""
                game: armageddon
                rules:
                  planets: [{ name: Io, environs: [{ id: I1, name: Lake, terrain: wild, size: 2, resources: 1 }] }]
                  set-up: [{ at: I1, pieces: [jo] }]
                  characters:
                    - { id: jo, name: Jo, side: %s, combat: 1, health: 1, wits: 1, command: 1, charm: 1, pilot: 1, talent: %s }
                """.formatted(side, talent));

        assertThatThrownBy(() -> Games.lineup(game)).hasMessageContainingAll(line, message);
    }

    @Test
    void theManualsScenarioWithAnotherMapAndCastPlaysToTheEnd() throws IOException {
        String manual = Files.readString(Path.of("../docs/star-system-scenarios.md"));
        Matcher example = Pattern.compile("(?s)```yaml\n(# Twin Moons.*?)```").matcher(manual);
        assertThat(example.find()).isTrue();
        Lineup<Position, View, Action> lineup =
                Games.lineup(file(example.group(1)).players("rebel:random=20", "empire:random=20"));

        assertThat(LongStream.range(0, 100)
                        .mapToObj(seed -> Games.played(lineup, seed).result().winners()))
                .contains(List.of(0), List.of(1))
                .doesNotContain(List.of());
    }

    @Test
    void aGroupRollsAHundredBonusDiceAtMost() {
        Scenario scenario = ((StarSystem) Games.lineup(Game.named("armageddon").players("rebel", "empire"))
                        .rules())
                .scenario();
        Board board = Opening.board(scenario);
        Person ilsa = board.character("ilsa")
                .holding(Collections.nCopies(30, new Possession("Seal", Rating.CHARM, 5, false)));
        Missions.Group group = Missions.begin(ilsa.environ()).joinedBy(ilsa.index(), Mission.PERSUADE);

        assertThat(ActionCards.bonusDice(board.with(ilsa), group, Missions.Effects.NONE, scenario))
                .isEqualTo(100);
    }

    @Test
    void theSmallestMapPlaysToTheEndWithBothSidesArrivingFromSpace() throws IOException {
        Game game = file("""
                game: start-of-rebellion
                rules:
                  planets: [{ name: Io, environs: [{ id: I1, name: Lake, terrain: urban, size: 1, resources: 9 }] }]
                  set-up: [{ at: Space, pieces: [Tam, ilsa, late-apology, maeve, writ-of-seizure] }, { at: i1, pieces: [PICKET] }]
                """);
        Lineup<Position, View, Action> lineup = Games.lineup(game.players("rebel:random=50", "empire:random=50"));

        assertThat(LongStream.range(0, 50).mapToObj(seed -> Games.played(lineup, seed)))
                .allMatch(Match::isFinished);
    }
}
