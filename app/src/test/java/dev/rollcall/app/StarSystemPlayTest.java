package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The wargame at the prompt. With seed 3, the landing in B1 goes undetected. */
class StarSystemPlayTest {
    @TempDir
    Path home;

    private String play(String input) {
        return Run.of(home, input, "play", "start-of-rebellion", "--seed", "3").out();
    }

    @Test
    void undoTakesBackAMissionButNotAFlightThatThrewADie() {
        assertThat(play("go b1\npersuade\nundo\nundo\n"))
                .containsSubsequence("What does Tam do", "taken back", "What does Ilsa do", "nothing to undo");
    }

    @Test
    void skipPassesTheRestOfThePhaseAndNoMore() {
        assertThat(play("go b1\nskip\n"))
                .doesNotContain("What does Tam do")
                .containsSubsequence("Interphase of turn 1 of 8", "Turn 2 of 8 > Rebel player-turn > Operations Phase");
    }

    @Test
    void theMapIsShownOnceInAPhaseUnlessItIsAskedFor() {
        assertThat(maps(play("go b1\npersuade\npersuade\n"))).isEqualTo(2);
        assertThat(maps(play("go b1\npersuade\npersuade\nboard\n"))).isEqualTo(3);
    }

    private static long maps(String out) {
        return out.lines().filter(line -> line.startsWith("AUBER:")).count();
    }

    @Test
    void aGameSavedInASkirmishGoesOnFromThatRound() {
        String save = home.resolve("fight.json").toString();
        String input = "go b1\npass\npass\nspy\nfight\nsave " + save + "\n";
        Run.of(home, input, "play", "start-of-rebellion", "--faces", "6,2,3,1,3");

        assertThat(Run.of(home, "", "play", "--load", save).out())
                .contains("Round 2 of 3 in B1 Docks: the street gang (Combat 3, Health 1)");
    }

    @Test
    void aWholeGameEndsWithItsItemisedScore() {
        Run run = Run.of(home, "1\n".repeat(2_000), "play", "armageddon", "--seed", "4");

        assertThat(run.out()).containsSubsequence("Final score, after turn", "victory points, of 16 needed", " win");
        assertThat(run.status()).isZero();
    }
}
