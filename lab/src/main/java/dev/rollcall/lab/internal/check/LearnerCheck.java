package dev.rollcall.lab.internal.check;

import dev.rollcall.core.PluginException;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.internal.train.Trainer;
import dev.rollcall.lab.shared.Deadline;
import dev.rollcall.lab.shared.Finding;
import java.time.Duration;
import java.util.Optional;

/** Trains a learner for a short time, because an ordinary game never calls {@code explore} or {@code learn}. */
public final class LearnerCheck {
    private static final String TRAINS = "it can be trained";
    private static final int GAMES = 200;
    private static final Duration LONGEST = Duration.ofSeconds(5);

    private LearnerCheck() {}

    /** {@code setup} has the learner in every seat. */
    public static Finding run(Setup setup, Deadline deadline) {
        try {
            Trainer<?, ?, ?> trainer = new Trainer<>(
                    setup,
                    setup.ruleSet(),
                    Optional.empty(),
                    player -> () ->
                            deadline.begin(player.allowance(), () -> "in training, with seed " + setup.seed() + "."));
            long stopAt = System.nanoTime() + LONGEST.toNanos();
            while (trainer.played() < GAMES && System.nanoTime() - stopAt < 0) {
                trainer.playOne();
            }
            return Finding.passed(
                    TRAINS,
                    Words.count(trainer.played(), "training game")
                            + ". The other figures are from before any training.");
        } catch (PluginException fault) {
            return Finding.failed(TRAINS, Finding.thrown(fault));
        } catch (RollcallException seatRefused) {
            return Finding.note(TRAINS, "Not tested. " + seatRefused.getMessage());
        }
    }
}
