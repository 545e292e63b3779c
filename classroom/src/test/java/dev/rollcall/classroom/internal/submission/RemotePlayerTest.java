package dev.rollcall.classroom.internal.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollcall.classroom.shared.PlayerSource;
import dev.rollcall.classroom.shared.Sample;
import dev.rollcall.classroom.shared.Submissions;
import dev.rollcall.core.Dice;
import dev.rollcall.core.Progress;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.GameRequest;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.shared.Policy;
import dev.rollcall.lab.shared.PolicyProbe;
import dev.rollcall.lab.shared.Solutions;
import dev.rollcall.lab.shared.Solvable;
import dev.rollcall.pig.PigAction;
import dev.rollcall.pig.PigView;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.Isolation;
import dev.rollcall.sandbox.shared.Limits;
import dev.rollcall.sandbox.shared.MessageWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RemotePlayerTest {
    @TempDir
    static Path folder;

    private static final Catalogue CATALOGUE = Catalogue.discover();
    private static final Setup PIG = new GameRequest("pig", GameRequest.Purpose.UNATTENDED)
            .set(List.of("goal=30"))
            .seed(1L)
            .resolve(CATALOGUE);
    private static final Solvable<?, ?> GAME = new Solutions(Progress.NONE).of(PIG);
    private static final PlayerSource HOLD_AT_12 = CATALOGUE.player("hold-at:12")::apply;
    private static final Isolation ISOLATION = Isolation.best(Limits.USUAL);
    private static final Submissions SUBMISSIONS = new Submissions();
    private static final SubmissionCompiler COMPILING = new SubmissionCompiler(CATALOGUE, ISOLATION);

    @AfterAll
    static void close() {
        COMPILING.close();
        SUBMISSIONS.close();
    }

    private static RemotePlayer start(String source) throws IOException {
        Path file = Files.writeString(folder.resolve("ada_17_Bot-2.java"), "import dev.rollcall.pig.*;\n" + source);
        return RemotePlayer.start(COMPILING.compile(SUBMISSIONS.addFile(file)), PIG, ISOLATION);
    }

    private static String bot(String members, String body) {
        return "public class Bot implements PigPlayer { " + members + "\npublic boolean shouldRoll(PigView v) { " + body
                + " } }";
    }

    private static Policy<?, ?> tableOfHoldAt12() {
        return new PolicyProbe<>(GAME, "hold-at", HOLD_AT_12::create, CATALOGUE).tabulate();
    }

    @Test
    void everyWayOfAskingGetsTheAnswersOfTheSamePlayerRunHere() throws IOException {
        try (RemotePlayer ada = start(bot(
                "static { System.setProperty(\"ada\", \"ran\"); }",
                "System.out.println(v); return v.turnTotal() < 12;"))) {
            List<PigAction> both = List.of(PigAction.ROLL, PigAction.HOLD);
            PlayerSource random = CATALOGUE.player("random")::apply;
            PlayerSource oneAtATime = seat -> ada.create(seat.imagined(0, Dice.seeded(1)));

            assertThat(ada.choices(0, List.of(PigView.of(0, 0, 11, 30), PigView.of(0, 0, 12, 30)), List.of(both, both)))
                    .isEqualTo(both);
            assertThat(Tabulation.of(ada, GAME)).isEqualTo(tableOfHoldAt12());
            assertThat(Sample.play(PIG, random, ada, 500, 1)).isEqualTo(Sample.play(PIG, random, HOLD_AT_12, 500, 1));
            assertThat(Sample.play(PIG, oneAtATime, random, 20, 1))
                    .isEqualTo(Sample.play(PIG, HOLD_AT_12, random, 20, 1));
            assertThat(System.getProperty("ada")).isNull();
        }
    }

    @Test
    void aPlayerThatKeepsAHistoryIsSampledWithAnInstanceForEachGame() throws IOException {
        try (RemotePlayer ada = start(bot(
                "int[] seen = new int[200]; int count;", "seen[count++] = v.score(); return v.turnTotal() < 12;"))) {
            assertThatThrownBy(() -> Tabulation.of(ada, GAME))
                    .isInstanceOf(UnsolvableException.class)
                    .hasMessageContaining("asked before");
            assertThat(Sample.play(PIG, ada, HOLD_AT_12, 20_000, 1))
                    .isEqualTo(Sample.play(PIG, HOLD_AT_12, HOLD_AT_12, 20_000, 1));
        }
    }

    @Test
    void aDamagedTableIsAForfeitOrStillAWholeTableOfLegalChoices() {
        byte[] sound = tableOfHoldAt12().toBytes();
        SplittableRandom random = new SplittableRandom(5);
        int forfeits = 0;
        for (int trial = 0; trial < 200; trial++) {
            byte[] bytes = sound.clone();
            bytes[random.nextInt(trial % 2 == 0 ? 6 : bytes.length)] = (byte) random.nextInt();
            try {
                Policy<?, ?> table = Tabulation.table(
                        new MessageWriter().flag(true).bytes(bytes).toReader(), GAME);
                assertThat(Sample.play(PIG, seat -> table.player(0), seat -> table.player(1), 5, 1)
                                .unfinished())
                        .isZero();
            } catch (Forfeit forfeit) {
                assertThat(forfeit.cause()).isEqualTo(Forfeit.Cause.GARBLED);
                forfeits++;
            }
        }
        assertThat(forfeits).isBetween(20, 180);
    }

    @Test
    void aPairingThatCannotEndStopsEarlyAsDraws() {
        Setup equalTurns = new GameRequest("pig", GameRequest.Purpose.UNATTENDED)
                .set(List.of("finish=equal-turns"))
                .resolve(CATALOGUE);
        PlayerSource neverBanks = CATALOGUE.player("hold-at:1000000")::apply;

        assertThat(Sample.play(equalTurns, neverBanks, neverBanks, 2_000, 1))
                .isEqualTo(new Sample(4, 8, 8, new Sample.Scores(0, 0, 0, 0, 0)));
    }
}
