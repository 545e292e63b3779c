package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollcall.classic.KuhnPoker;
import dev.rollcall.core.Dice;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.search.Model;
import dev.rollcall.core.search.Outcome;
import dev.rollcall.core.search.Position;
import dev.rollcall.core.shared.GameRequest;
import dev.rollcall.pig.PigAction;
import dev.rollcall.pig.PigView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelTest extends CommandsInAFolder {

    private static <V, A> Model<V, A> model(String game) {
        return new GameRequest(game, GameRequest.Purpose.UNATTENDED)
                .resolve(Catalogue.discover())
                .seat(0, Dice.seeded(1))
                .model();
    }

    @Test
    void aRollInPigHasTheOutcomesOfItsDie() {
        Model<PigView, PigAction> model = model("pig-one-die");
        Position<PigView, PigAction> here = model.position(PigView.of(90, 50, 5, 100));

        List<Outcome<PigView, PigAction>> outcomes = here.outcomes(PigAction.ROLL);
        assertThat(outcomes).allMatch(outcome -> Math.abs(outcome.chance() - 1 / 6.0) < 1e-12);
        assertThat(outcomes.stream()
                        .map(Outcome::position)
                        .map(next -> next.isOver()
                                ? "worth " + next.worth(0)
                                : next.seatToMove() + ": " + next.view(0).turnTotal()))
                .containsExactly("1: 0", "0: 7", "0: 8", "0: 9", "worth 1.0", "worth 1.0");
        assertThat(here.after(PigAction.ROLL, sides -> 3))
                .isEqualTo(outcomes.get(2).position())
                .hasSameHashCodeAs(outcomes.get(2).position());
        assertThatThrownBy(() -> here.worth(0)).hasMessageContaining("not over");
        assertThatThrownBy(() -> outcomes.get(0).position().outcomes(PigAction.HOLD))
                .hasMessageContaining("'hold' is not legal");
    }

    @Test
    void withHiddenInformationItImaginesWhatTheViewAllows() {
        Model<KuhnPoker.View, KuhnPoker.Action> model = model("kuhn-poker");
        KuhnPoker.View view = new KuhnPoker.View(0, "Q", List.of(), Optional.empty());

        assertThat(model.openings()).hasSize(6);
        assertThat(Stream.generate(() -> model.imagine(view).view(1).card())
                        .limit(50)
                        .distinct())
                .containsExactlyInAnyOrder("J", "K");
        assertThatThrownBy(() -> model.position(view)).hasMessageContaining("imagine(view)");
    }

    @Tag("slow")
    @Test
    void aPlayerHearsHowItsGameEndedWhereverItPlays() throws IOException {
        String player = write("Sore.java", """
                import dev.rollcall.core.*;
                import dev.rollcall.pig.*;
                public class Sore implements PigPlayer {
                    public boolean shouldRoll(PigView view) { return Math.random() < 0.5; }
                    public void finished(PigView view, Result result) {
                        throw new IllegalStateException(result.winners().size() + " winner with " + Math.max(view.score(), view.opponentScore()));
                    }
                }
                """);

        run("simulate", "piglet", "-p", player).says(1, "at the end of the game", "1 winner with 10");
        run("play", "piglet", "-p", player, "-p", "random").says(1, "1 winner with 10");
        run("check", player, "--game", "piglet").says(1, "1 winner with 10");
        run("tournament", "piglet", "-p", player, "-p", "hold-at:1", "-p", "hold-at:2")
                .says(0, "1 winner with 10");
    }

    @ParameterizedTest
    @CsvSource({"../examples/Hog.java,'Player<Hog.State, Integer>'", "start-of-rebellion,implements StarPlayer"})
    void aStarterHasTheGamesOwnTypes(String game, String types) throws IOException {
        String player = home.resolve("Mine.java").toString();
        run("new", "player", player, "--game", game).says(0, "Wrote");

        assertThat(Path.of(player))
                .content()
                .contains(types, "        // view.")
                .doesNotContain("Object");
        assertThat(json("simulate", game, "-p", player, "-p", "random", "--games", "2")
                        .get("games")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aSearchRarelyLosesAtTicTacToe() throws IOException {
        assertThat(json("simulate", "tic-tac-toe", "-p", "optimal", "-p", "mcts", "--games", "300", "--seed", "1")
                        .at("/players/0/winRate")
                        .asDouble())
                .isLessThan(0.01);
    }

    @Tag("slow")
    @Test
    void aSearchGrowsWithItsBudget() throws IOException {
        assertThat(json(
                                "simulate",
                                "four-in-a-row",
                                "-p",
                                "mcts:900",
                                "-p",
                                "mcts:30",
                                "--rotate",
                                "--games",
                                "100",
                                "--seed",
                                "1")
                        .at("/players/0/winRate")
                        .asDouble())
                .isGreaterThanOrEqualTo(0.9);
    }

    @Test
    void anEstimatedHintSaysWhatItRestsOnAndFindsAForcedMove() {
        Run run = Run.of(
                        home,
                        "1\n7\n1\n7\n1\nhint\n",
                        "play",
                        "four-in-a-row",
                        "-p",
                        "human",
                        "-p",
                        "human",
                        "--seed",
                        "1")
                .says(0, "An estimate", "the rest were random", "only to compare the actions");

        assertThat(run.out().lines().filter(line -> line.contains("best")))
                .singleElement()
                .asString()
                .contains("1 (looks best)");
    }
}
