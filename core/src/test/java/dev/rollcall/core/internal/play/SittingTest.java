package dev.rollcall.core.internal.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollcall.core.Errands;
import dev.rollcall.core.Errands.Action;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.internal.Home;
import dev.rollcall.core.internal.Interruption;
import dev.rollcall.core.internal.game.Request;
import dev.rollcall.core.internal.save.Autosave;
import dev.rollcall.core.internal.save.Loader;
import dev.rollcall.core.match.Move;
import dev.rollcall.core.plugin.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SittingTest {
    @TempDir
    Path folder;

    private final Deque<Supplier<Action>> script = new ArrayDeque<>();
    private final List<String> warnings = new ArrayList<>();
    private Sitting<?, ?, ?> sitting;

    private Catalogue catalogue(int revision, int bonus) {
        Catalogue catalogue = Catalogue.discover();
        catalogue.add(new Errands.Factory(revision, bonus));
        catalogue.add(new Errands.Kind("person", true, (view, legal) -> {
            if (script.isEmpty()) {
                throw new Interruption();
            }
            return script.remove().get();
        }));
        catalogue.add(new Errands.Kind("gambler", false, (view, legal) -> Action.GAMBLE));
        catalogue.add(new Errands.Kind("stuck", false, (view, legal) -> {
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
            return Action.WALK;
        }));
        return catalogue;
    }

    private void begin(String... players) {
        sitting = Sitting.begin(
                new Request("errands", Request.Purpose.PLAY)
                        .players(List.of(players))
                        .seed(5L)
                        .resolve(catalogue(1, 0)),
                new Home(folder));
    }

    /** Plays the given answers, and stops at the next question. */
    private List<String> play(Action... answers) {
        Arrays.stream(answers).forEach(answer -> script.add(() -> answer));
        try {
            play(sitting);
        } catch (Interruption outOfAnswers) {
            assertThat(script).isEmpty();
        }
        return sitting.match().history().stream().map(Move::actionName).toList();
    }

    private <S, V, A> void play(Sitting<S, V, A> game) {
        game.play(new Sitting.Audience<>() {
            @Override
            public void moved(Move<S, A> move) {}

            @Override
            public void warn(String message) {
                warnings.add(message);
            }
        });
    }

    private void undo() {
        script.add(() -> {
            throw new Sitting.Undo();
        });
    }

    private void skip() {
        script.add(() -> {
            sitting.skipPhase();
            return Action.PASS;
        });
    }

    @AfterEach
    void close() {
        sitting.close();
    }

    @Test
    void undoTakesBackOneDecisionAtATime() {
        begin("person", "gambler");
        play(Action.WALK, Action.PASS);
        undo();
        assertThat(play()).containsExactly("walk");
        undo();
        assertThat(play()).isEmpty();
        assertThat(sitting.canUndo()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"GAMBLE", "PEEK"})
    void aThrowOrARevelationBarsUndo(Action action) {
        begin("person", "gambler");
        play(Action.WALK, action);
        assertThat(sitting.canUndo()).isFalse();
    }

    @Test
    void anotherSeatsMoveBarsUndo() {
        begin("person", "person");
        play(Action.WALK, Action.WALK, Action.WALK, Action.WALK, Action.WALK, Action.WALK);
        assertThat(sitting.canUndo()).isFalse();
    }

    @Test
    void skipPassesItsPhaseAndPausesWhereItCannot() {
        begin("person", "person");
        skip();
        assertThat(play()).containsExactly("pass", "pass", "pass");
        skip();
        assertThat(play()).hasSize(4);
        assertThat(play(Action.WALK)).endsWith("pass", "walk", "pass").hasSize(6);
    }

    @Test
    void undoTakesBackAWholeSkip() {
        begin("person", "gambler");
        skip();
        undo();
        assertThat(play()).isEmpty();
    }

    @Test
    void aStuckPlayerIsNamed() {
        begin("stuck", "gambler");
        assertThatThrownBy(this::play)
                .isInstanceOf(PluginException.class)
                .hasMessageContainingAll("stuck", "no answer in 1 second");
    }

    @Test
    void aGameInPlayIsNotOfferedForResumingAndAFinishedOneLeavesNothing() {
        begin("person", "gambler");
        play(Action.WALK);
        Home home = new Home(folder);
        assertThat(Autosave.latest(home)).isEmpty();
        sitting.close();
        sitting = Sitting.resume(new Loader(Autosave.latest(home).orElseThrow(), catalogue(1, 0)), null, home);
        assertThat(play(Action.WALK, Action.WALK, Action.WALK, Action.WALK, Action.WALK))
                .hasSize(12);
        sitting.close();
        assertThat(home.autosaves()).isEmptyDirectory();
    }

    @Test
    void aHomeThatCannotBeWrittenIsReportedOnce() throws IOException {
        Files.writeString(folder.resolve("autosaves"), "in the way");
        begin("person", "gambler");
        assertThat(play(Action.WALK, Action.WALK)).hasSize(2);
        assertThat(warnings).singleElement().asString().contains("not being autosaved");
    }

    @Test
    void editedRulesFailLoudlyButANewRevisionKeepsOldSaves() {
        begin("person", "gambler");
        play(Action.WALK, Action.GAMBLE);
        Path file = folder.resolve("save.json");
        sitting.keeper().saveAs(file);
        Home home = new Home(folder);
        assertThatThrownBy(() -> Sitting.resume(new Loader(file, catalogue(1, 1)), null, home))
                .hasMessageContaining("rules of errands have changed");
        assertThatThrownBy(() -> Sitting.resume(new Loader(file, catalogue(3, 1)), null, home))
                .hasMessageContaining("revision 1 of errands");
        try (Sitting<?, ?, ?> resumed = Sitting.resume(new Loader(file, catalogue(2, 1)), null, home)) {
            assertThat(resumed.match().state()).isEqualTo(sitting.match().state());
            assertThat(resumed.setup().rules().revision()).isEqualTo(1);
        }
    }
}
