package dev.rollcall.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollcall.core.Dice;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.Progress;
import dev.rollcall.core.Prompt;
import dev.rollcall.core.Result;
import dev.rollcall.core.match.Cup;
import dev.rollcall.core.match.Lineup;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.DiceFactory;
import dev.rollcall.core.plugin.Plugin;
import dev.rollcall.core.shared.GameRequest;
import dev.rollcall.lab.shared.Coach;
import dev.rollcall.lab.shared.Solutions;
import dev.rollcall.play.Errands.Action;
import dev.rollcall.play.Errands.State;
import dev.rollcall.play.shared.Chance;
import dev.rollcall.play.shared.Command;
import dev.rollcall.play.shared.GameHost;
import dev.rollcall.play.shared.Home;
import dev.rollcall.play.shared.Line;
import dev.rollcall.play.shared.LiveGame;
import dev.rollcall.play.shared.MissingPluginException;
import dev.rollcall.play.shared.Question;
import dev.rollcall.play.shared.Reply;
import dev.rollcall.play.shared.Save;
import dev.rollcall.play.shared.SaveFiles;
import dev.rollcall.play.shared.SaveLoader;
import dev.rollcall.play.shared.Scene;
import dev.rollcall.play.shared.Viewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class LiveGameTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final BlockingQueue<Scene<State, Action>> resting = new LinkedBlockingQueue<>();
    private GameHost host;
    private LiveGame<State, Action> game;
    private Scene<State, Action> scene;

    @BeforeEach
    void open() {
        host = new GameHost(new Home(folder), new Coach(new Solutions(Progress.NONE)), Executors.newFixedThreadPool(2));
    }

    @AfterEach
    void close() {
        host.close();
    }

    private Catalogue catalogue(int revision, int bonus) {
        Catalogue catalogue = Catalogue.discover(factory -> {});
        catalogue.add(new Errands.Factory(revision, bonus));
        catalogue.add(
                new Errands.Kind("person", true, (view, legal) -> host.prompt().choose(0, view, legal)));
        catalogue.add(new Errands.Kind(
                "gambler", false, (view, legal) -> legal.contains(Action.GAMBLE) ? Action.GAMBLE : Action.WALK));
        catalogue.add(new Errands.Kind("stuck", false, (view, legal) -> {
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
            return Action.WALK;
        }));
        catalogue.add(new RealDice(host.prompt()));
        return catalogue;
    }

    private record RealDice(Prompt prompt) implements DiceFactory<Plugin.NoSettings> {
        @Override
        public String id() {
            return "real";
        }

        @Override
        public String description() {
            return "For tests.";
        }

        @Override
        public Class<NoSettings> settings() {
            return NoSettings.class;
        }

        @Override
        public Dice create(NoSettings settings, Cup cup) {
            return prompt::face;
        }
    }

    private static GameRequest request(String... players) {
        return new GameRequest("errands", GameRequest.Purpose.PLAY)
                .players(List.of(players))
                .seed(5L);
    }

    private void begin(String... players) throws InterruptedException {
        follow(host.begin(request(players).resolve(catalogue(1, 0)), warnings::add));
    }

    @SuppressWarnings("unchecked")
    private static LiveGame<State, Action> typed(LiveGame<?, ?> game) {
        return (LiveGame<State, Action>) game;
    }

    /** Starts a game, and waits until it needs somebody. */
    private void follow(LiveGame<?, ?> opened) throws InterruptedException {
        game = typed(opened);
        game.subscribe(Viewer.ONLOOKER, next -> {
            if (next.failure().isPresent() || next.chance().isPresent() || next.waitsForChoice() || next.isOver()) {
                resting.add(next);
            }
        });
        game.start();
        scene = resting.take();
    }

    private int seat() {
        return scene.seatToMove().orElseThrow();
    }

    private Question<Action> question() {
        return game.scene(new Viewer(seat())).question().orElseThrow();
    }

    private void send(Command command) throws InterruptedException {
        assertThat(game.submit(scene.hasBegun() ? seat() : 0, scene.version(), command))
                .isEqualTo(Reply.ACCEPTED);
        scene = resting.take();
    }

    private void play(Action... answers) throws InterruptedException {
        for (Action answer : answers) {
            send(new Command.Choose(question().indexOf(answer)));
        }
    }

    private List<String> moves() {
        game.saver().saveAs(folder.resolve("moves.json"));
        return Save.read(folder.resolve("moves.json")).moves();
    }

    @Test
    void undoTakesBackOneDecisionAtATime() throws InterruptedException {
        begin("person", "gambler");
        play(Action.WALK, Action.PASS);
        Scene<State, Action> before = scene;
        send(new Command.Undo());
        assertThat(moves()).containsExactly("walk");
        assertThat(scene.newsSince(before).retold()).isTrue();
        send(new Command.Undo());
        assertThat(moves()).isEmpty();
        assertThat(question().canUndo()).isFalse();
        assertThat(before.moves()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"GAMBLE", "PEEK"})
    void aThrowOrARevelationBarsUndo(Action action) throws InterruptedException {
        begin("person", "gambler");
        play(Action.WALK, action);
        assertThat(game.submit(0, scene.version(), new Command.Undo())).isEqualTo(Reply.NOT_OFFERED);
    }

    @Test
    void anotherSeatsMoveBarsUndo() throws InterruptedException {
        begin("person", "person");
        play(Action.WALK, Action.WALK, Action.WALK, Action.WALK, Action.WALK, Action.WALK);
        assertThat(question().canUndo()).isFalse();
    }

    @Test
    void skipPassesItsPhaseAndPausesWhereItCannot() throws InterruptedException {
        begin("person", "person");
        send(new Command.Skip());
        assertThat(moves()).containsExactly("pass", "pass", "pass");
        send(new Command.Skip());
        assertThat(moves()).hasSize(4);
        play(Action.WALK);
        assertThat(moves()).endsWith("pass", "walk", "pass").hasSize(6);
    }

    @Test
    void undoTakesBackAWholeSkip() throws InterruptedException {
        begin("person", "gambler");
        send(new Command.Skip());
        send(new Command.Undo());
        assertThat(moves()).isEmpty();
    }

    @Test
    void aDoubleClickAnotherSeatAndAnUnknownChoiceAreRefused() throws InterruptedException {
        begin("person", "person");
        long version = scene.version();
        assertThat(game.submit(1, version, new Command.Choose(0))).isEqualTo(Reply.NOT_YOUR_TURN);
        assertThat(game.submit(0, version, new Command.Choose(4))).isEqualTo(Reply.NOT_OFFERED);
        assertThat(game.submit(0, version, new Command.Face(1))).isEqualTo(Reply.NOT_OFFERED);
        assertThat(game.submit(0, version, new Command.Choose(0))).isEqualTo(Reply.ACCEPTED);
        assertThat(game.submit(0, version, new Command.Choose(0))).isEqualTo(Reply.STALE);
        assertThat(resting.take().moves()).isOne();
        assertThat(game.submit(0, version, new Command.Choose(0))).isEqualTo(Reply.STALE);
    }

    @Test
    void aSecretAndAQuestionReachOnlyTheirOwnSeat() throws InterruptedException {
        begin("person", "person");
        play(Action.PEEK);
        assertThat(game.scene(new Viewer(0)).newsSince(null).lines())
                .extracting(Line::text)
                .contains("A secret.");
        for (Viewer other : List.of(new Viewer(1), Viewer.ONLOOKER)) {
            assertThat(game.scene(other).newsSince(null).lines())
                    .extracting(Line::text)
                    .doesNotContain("A secret.");
            assertThat(game.scene(other).question()).isEmpty();
        }
    }

    @Test
    void realDiceAreAskedForInTheSetUpAndInAMove() throws InterruptedException {
        follow(host.begin(request("person", "gambler").dice("real").resolve(catalogue(1, 0)), warnings::add));
        assertThat(scene.hasBegun()).isFalse();
        assertThat(game.submit(0, scene.version(), new Command.Face(7))).isEqualTo(Reply.NOT_OFFERED);
        send(new Command.Face(2));
        play(Action.GAMBLE);
        send(new Command.Face(3));
        assertThat(scene.chance()).hasValue(new Chance(6, List.of()));
        send(new Command.Face(4));
        assertThat(moves()).containsExactly("gamble | 3 4");
        assertThat(scene.result().scores()).startsWith(9);
    }

    @Test
    void aPausedGameMakesOneMoveForEachTimeThatItIsLetGo() throws InterruptedException {
        game = typed(host.begin(request("gambler", "gambler").resolve(catalogue(1, 0)), warnings::add));
        BlockingQueue<LiveGame.Handle> pauses = new LinkedBlockingQueue<>();
        game.subscribe(Viewer.ONLOOKER, next -> pauses.add(game.pause()));
        game.start();
        for (int moves = 0; moves < 5; moves++) {
            LiveGame.Handle pause = pauses.take();
            assertThat(game.scene(Viewer.ONLOOKER).moves()).isEqualTo(moves);
            pause.close();
            pause.close();
        }
    }

    @Test
    void aStuckPlayerIsNamed() throws InterruptedException {
        begin("stuck", "gambler");
        assertThat(scene.failure().orElseThrow())
                .isInstanceOf(PluginException.class)
                .hasMessageContainingAll("stuck", "no answer in 1 second");
    }

    @Test
    void aGameInPlayIsNotOfferedForResumingAndAFinishedOneLeavesNothing() throws InterruptedException {
        begin("person", "gambler");
        play(Action.WALK);
        Home home = new Home(folder);
        assertThat(SaveFiles.latestAutosave(home)).isEmpty();
        game.close();
        follow(host.resume(
                new SaveLoader(SaveFiles.latestAutosave(home).orElseThrow(), catalogue(1, 0)), null, warnings::add));
        play(Action.WALK, Action.WALK, Action.WALK, Action.WALK, Action.WALK);
        assertThat(scene.moves()).isEqualTo(12);
        game.close();
        assertThat(home.autosaves()).isEmptyDirectory();
    }

    @Test
    void aHomeThatCannotBeWrittenIsReportedOnce() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("autosaves"), "in the way");
        begin("person", "gambler");
        play(Action.WALK, Action.WALK);
        assertThat(scene.moves()).isEqualTo(2);
        assertThat(warnings).singleElement().asString().contains("not being autosaved");
    }

    @Test
    void editedRulesFailLoudlyButANewRevisionKeepsOldSaves() throws InterruptedException {
        begin("person", "gambler");
        play(Action.WALK, Action.GAMBLE);
        Path file = folder.resolve("save.json");
        game.saver().saveAs(file);
        assertThatThrownBy(() -> host.resume(new SaveLoader(file, catalogue(1, 1)), null, warnings::add))
                .hasMessageContaining("rules of errands have changed");
        assertThatThrownBy(() -> host.resume(new SaveLoader(file, catalogue(3, 1)), null, warnings::add))
                .hasMessageContaining("revision 1 of errands");
        assertThatThrownBy(() -> host.resume(new SaveLoader(file, Catalogue.discover()), null, warnings::add))
                .isInstanceOf(MissingPluginException.class);
        LiveGame<State, Action> resumed =
                typed(host.resume(new SaveLoader(file, catalogue(2, 1)), null, warnings::add));
        assertThat(resumed.scene(new Viewer(0)).view())
                .isEqualTo(game.scene(new Viewer(0)).view());
        assertThat(resumed.setup().rules().revision()).isEqualTo(1);
    }

    /** Every game waits for its person at the same moment, which two threads could not do if a game held one. */
    @Test
    @Tag("slow")
    void fiveHundredGamesShareTwoThreadsAndNothingElse() throws Exception {
        Catalogue catalogue = catalogue(1, 0);
        List<LiveGame<State, Action>> games = new ArrayList<>();
        List<BlockingQueue<Scene<State, Action>>> asked = new ArrayList<>();
        List<CompletableFuture<Result>> results = new ArrayList<>();
        for (int number = 0; number < 500; number++) {
            LiveGame<State, Action> live = typed(host.begin(
                    request("person", "gambler")
                            .seed((long) number)
                            .set(List.of("stride=" + number))
                            .resolve(catalogue),
                    warnings::add));
            BlockingQueue<Scene<State, Action>> questions = new LinkedBlockingQueue<>();
            CompletableFuture<Result> result = new CompletableFuture<>();
            live.subscribe(new Viewer(0), next -> {
                if (next.waitsForChoice()) {
                    questions.add(next);
                } else if (next.isOver()) {
                    result.complete(next.result());
                }
            });
            live.start();
            games.add(live);
            asked.add(questions);
            results.add(result);
        }
        for (int decision = 0; decision < 6; decision++) {
            List<Scene<State, Action>> waiting = new ArrayList<>();
            for (BlockingQueue<Scene<State, Action>> questions : asked) {
                waiting.add(questions.take());
            }
            for (int number = 0; number < 500; number++) {
                assertThat(games.get(number)
                                .submit(0, waiting.get(number).version(), new Command.Choose(answer(number, decision))))
                        .isEqualTo(Reply.ACCEPTED);
            }
        }
        for (int number = 0; number < 500; number++) {
            int own = number;
            Result alone = Lineup.of(new Errands(number))
                    .seat("person", (view, legal) -> legal.get(answer(own, view.step())))
                    .seat("gambler", (view, legal) -> Action.GAMBLE)
                    .start(number)
                    .play();
            assertThat(results.get(number).get(1, TimeUnit.MINUTES)).isEqualTo(alone);
            games.get(number).close();
        }
        assertThat(warnings).isEmpty();
        assertThat(new Home(folder).autosaves()).isEmptyDirectory();
    }

    /** Each game has its own pattern of answers. */
    private static int answer(int game, int decision) {
        return game >> decision & 1;
    }
}
