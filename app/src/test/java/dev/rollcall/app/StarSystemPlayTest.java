package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.core.shared.PluginCode;
import dev.rollcall.galaxy.internal.StarSystemPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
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

        assertThat(run.out()).containsSubsequence("Final score, after turn", "victory points, of 10 needed", " win");
        assertThat(run.status()).isZero();
    }

    @Test
    void aNameOrAPlaceAlonePicksTheObviousChoice() {
        assertThat(play("c1\n")).contains("fly to C1 Mines");
        assertThat(Run.of(home, "hesk\n", "play", "armageddon", "--seed", "3").out())
                .contains("Walking: Hesk.");
    }

    @Test
    void aPipeIsAskedEverythingUnlessItWantsStandingOrders() {
        String input = "go b1\npersuade\npersuade\npersuade\n";
        assertThat(play(input)).contains("Draw card 2 of 4");
        assertThat(Run.of(home, input, "play", "start-of-rebellion", "--seed", "3", "--orders", "on")
                        .out())
                .contains("Card 2 of 4")
                .doesNotContain("Draw card 2 of 4");
    }

    @Test
    void theGuideTeachesEachIdeaOnceAndEnterFollowsItToTheEnd() {
        Run run = Run.of(home, "\n".repeat(500), "play", "start-of-rebellion", "--seed", "3", "--guide");
        run.says(0, "Try this: Go to B1 Docks.", "Final score, after turn");
        assertThat(run.out()).containsOnlyOnce("A mission needs marks to succeed.");
    }

    @Test
    void theCommandToResumeKeepsTheGuideOn() {
        Run.of(home, "quit\ny\n", "play", "start-of-rebellion", "--guide")
                .says(0, "The guide is on", ".json --guide", "--resume --guide");
    }

    @Test
    void aSmallTerminalPausesBetweenTablesAndNeverScrollsTheDebriefAway() {
        Screen.Looks terminal = new Screen.Looks(true, false, false, false);
        String[] words = {"play", "start-of-rebellion", "--seed", "3", "--pace", "0", "--guide"};
        assertThat(Run.on(terminal, home, "quit\ny\n", words).out())
                .containsPattern("C2 Steppe.*\nPress Enter to go on. Quit this game");

        String whole = Run.on(terminal, home, "\n".repeat(200) + "y\n" + "\n".repeat(100), words)
                .out();
        assertThat(whole).contains("Your choice (Enter: 3)?");
        String debrief = whole.substring(whole.lastIndexOf("See every turn"), whole.indexOf("Play again?"));
        assertThat(debrief.split("Press Enter to go on, or type stop.", -1))
                .hasSizeGreaterThan(4)
                .allMatch(page -> page.lines().count() < Screen.HEIGHT);
    }

    @Test
    void aReviewRevealsTheEmpiresTurnsOnlyOnceTheGameIsOver() throws IOException {
        String save = home.resolve("game.json").toString();
        Run.of(home, "go b1\nskip\nsave " + save + "\n", "play", "start-of-rebellion", "--seed", "3");
        assertThat(Run.of(home, "", "review", save).out()).doesNotContain("for Calder", "Estimated chance");
        String finished = home.resolve("finished.json").toString();
        Run.of(home, "\n".repeat(500), "play", "start-of-rebellion", "--seed", "3", "--guide", "--record", finished);
        Path report = home.resolve("debrief.html");
        Run.of(home, "", "review", finished, "--report", report.toString())
                .says(0, "for Calder", "Estimated chance to win: You", "(1) Turn ");
        assertThat(Files.readString(report)).contains("Turn 1 of 8: Imperial player-turn", "Imperial Legion");
    }

    @Test
    void aDifficultyHasRulesOfItsOwnForAPersonInTheSecondSeat() {
        Run.of(home, "rules\n", "play", "start-of-rebellion", "--seat", "2", "--difficulty", "hard")
                .says(0, "You are the Empire.", "Uprising (Command). 1:");
        Run.of(home, "rules\n", "play", "start-of-rebellion", "--seat", "2").says(0, "Uprising (Command). 2:");
        Run.of(home, "rules\n", "play", "start-of-rebellion", "-p", "rebel", "-p", "human")
                .says(0, "Uprising (Command). 3:");
        Run.of(home, "", "play", "start-of-rebellion", "--seat", "3").isRefusedWith("there is no seat 3");
    }

    @Tag("slow")
    @Test
    void theStarterBeatsRandomOnEitherSideAndTakesPartInATournament() throws IOException {
        Path entries = Files.createDirectory(home.resolve("entries"));
        Path starter = Files.writeString(
                entries.resolve("Starter.java"),
                PluginCode.template(StarSystemPlugin.class, "star-system.player")
                        .orElseThrow());
        JsonNode rates = new ObjectMapper()
                .readTree(Run.of(
                                home,
                                "",
                                "simulate",
                                "start-of-rebellion",
                                "-p",
                                starter.toString(),
                                "-p",
                                "random",
                                "--rotate",
                                "--games",
                                "200",
                                "--seed",
                                "1",
                                "--format",
                                "json")
                        .out())
                .at("/players/0/winRateBySide");
        assertThat(rates).hasSize(2).allMatch(rate -> rate.asDouble() > 0.55);
        Run.of(
                        home,
                        "",
                        "tournament",
                        "start-of-rebellion",
                        entries.toString(),
                        "-p",
                        "rebel",
                        "--games",
                        "10",
                        "--seed",
                        "1")
                .says(0, "The Rebels The Empire", "Starter");
    }

    @Test
    void theScriptsStandInForEachOtherWhenTheSeatsRotate() {
        Run.of(
                        home,
                        "",
                        "simulate",
                        "armageddon",
                        "-p",
                        "rebel",
                        "-p",
                        "random",
                        "--rotate",
                        "--games",
                        "20",
                        "--seed",
                        "1")
                .says(0, "Win rate as The Rebels The Empire", "stand in for each other");
    }

    @Test
    void thePointsOfDifferentSidesAreNotCompared() {
        Run run = Run.of(
                home,
                "",
                "simulate",
                "start-of-rebellion",
                "--games",
                "100",
                "--seed",
                "1",
                "--set",
                "points-needed=15",
                "--set",
                "planets-to-win=3");
        assertThat(run.says(0, "The lead of Computer").out()).doesNotContain("Wins and points disagree");
    }
}
