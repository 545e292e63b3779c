package dev.rollcall.lab.shared;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Player;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.Progress;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.Interruption;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.internal.policy.PolicyWriter;
import dev.rollcall.lab.internal.solve.general.WorkBudget;
import dev.rollcall.lab.internal.train.CurvePage;
import dev.rollcall.lab.internal.train.Judge;
import dev.rollcall.lab.internal.train.TrainedFactory;
import dev.rollcall.lab.internal.train.Trainer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Supplier;

/** Trains a learner, and measures it along the way. One thread does the work, and any other may {@link #stop} it. */
public final class Training {
    public static final long MOST_GAMES = 1_000_000_000;

    /** The curve has this many points after the first. They lie closer together at the start, where most is learnt. */
    private static final int POINTS = 12;

    private static final int GAMES_PER_REPORT = 16;

    /** How a learner is trained. With no opponent, it plays against itself. */
    public record Lesson(long games, Optional<Contestant> opponent) {}

    /**
     * What the policy was worth after this many games: its chance to win, or its mean score.
     *
     * @param interval present if the value comes from a sample
     */
    public record Point(long games, double value, boolean exact, Optional<Interval> interval) {
        public Point(long games, double value, Optional<Interval> interval) {
            this(games, value, interval.isEmpty(), interval);
        }
    }

    /**
     * A learning curve.
     *
     * @param best the most that any policy can get, if the game can be solved
     * @param method sentences that say how the points were measured
     */
    public record Curve(String title, Aim aim, long seed, List<Point> points, OptionalDouble best, String method) {
        /** How many games were played. */
        public long games() {
            return last().games();
        }

        private Point last() {
            return points.get(points.size() - 1);
        }

        public String figureName() {
            return aim == Aim.WIN ? "Chance to win" : "Mean score";
        }

        /** A heading, and a row for each point. */
        public List<List<String>> table() {
            List<List<String>> rows = new ArrayList<>(List.of(List.of("Games", figureName(), "Method")));
            points.forEach(point -> rows.add(List.of(
                    Words.number(point.games()),
                    Chances.figure(aim, point.value()),
                    point.interval()
                            .map(interval -> "sampled: " + words(interval))
                            .orElse("exact"))));
            return rows;
        }

        private String words(Interval interval) {
            return Chances.figure(aim, interval.low()) + " to " + Chances.figure(aim, interval.high());
        }

        /** Where the learner has got to, and how far that is from the best. */
        public String summary() {
            String reached = "After " + Words.count(games(), "game") + ", its "
                    + figureName().toLowerCase(Locale.ROOT) + " is " + (last().exact() ? "" : "about ")
                    + Chances.figure(aim, last().value())
                    + last().interval()
                            .map(interval -> ", with a 95% interval of " + words(interval))
                            .orElse("") + ".";
            return best.isEmpty()
                    ? reached
                    : reached + " The best possible is " + Chances.figure(aim, best.getAsDouble()) + ".";
        }

        /** The curve as one HTML page. */
        public String page() {
            return new CurvePage(this).html();
        }
    }

    private final Setup setup;
    private final Lesson lesson;
    private final Solutions solutions;
    private final HiddenGames hiddenGames;
    private final Deadline deadline;
    private final Trainer<?, ?, ?> trainer;

    /** The set-up with the policy so far in every seat. */
    private final Setup trained;

    private volatile boolean stopped;

    /**
     * Makes the learners. Use this class only inside {@link Deadline#await}.
     *
     * @param setup has the learner in every seat
     */
    public Training(Setup setup, Lesson lesson, Solutions solutions, HiddenGames hiddenGames, Deadline deadline) {
        this.setup = setup;
        this.lesson = lesson;
        this.solutions = solutions;
        this.hiddenGames = hiddenGames;
        this.deadline = deadline;
        this.trainer = new Trainer<>(setup, setup.ruleSet(), lesson.opponent(), player -> {
            Duration limit = player.allowance();
            Supplier<PluginException> stuck = () -> player.stuck("in training, with the seed " + setup.seed());
            return () -> deadline.failAfter(limit, stuck);
        });
        deadline.end();
        this.trained =
                setup.withSeats(Collections.nCopies(setup.seats().size(), TrainedFactory.register(setup, trainer)));
    }

    /**
     * Trains a learner without measuring it, and gives what makes its players. They learn no more.
     *
     * @param setup has the learner in every seat
     * @param beforeCall runs before each call to a player
     */
    public static Function<Seat, Player<?, ?>> trained(Setup setup, Lesson lesson, Runnable beforeCall) {
        Trainer<?, ?, ?> trainer = new Trainer<>(setup, setup.ruleSet(), lesson.opponent(), player -> beforeCall);
        while (trainer.played() < lesson.games()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new Interruption();
            }
            trainer.playOne();
        }
        return trainer::create;
    }

    /** Plays all the games, or as many as there are before {@link #stop}. */
    public Curve run(Progress progress) {
        Judge judge = new Judge(trained, trainer.seats(), lesson, solutions, hiddenGames, deadline);
        List<Point> points = new ArrayList<>(List.of(judge.measure(0)));
        // A solved game may crowd the heap already, and that is no reason to stop.
        boolean heapHadRoom = !WorkBudget.isHeapCrowded();
        String task = "Training for " + Words.count(lesson.games(), "game");
        try {
            for (int point = 1; point <= POINTS; point++) {
                long before = trainer.played();
                long until = onCurve(point);
                while (trainer.played() < until && !stopped) {
                    if (trainer.played() % GAMES_PER_REPORT == 0) {
                        progress.report(task, (double) trainer.played() / lesson.games());
                        if (heapHadRoom && WorkBudget.hasHeapBecomeCrowded()) {
                            stopForMemory(progress);
                        }
                    }
                    trainer.playOne();
                }
                deadline.end();
                if (trainer.played() > before) {
                    points.add(judge.measure(trainer.played()));
                }
            }
        } finally {
            progress.report(task, 1);
        }
        String title = setup.seats().get(0).name() + " learns " + setup.title()
                + lesson.opponent().map(rival -> " against " + rival.name()).orElse("");
        return new Curve(title, setup.aim(), setup.seed(), List.copyOf(points), judge.best(), judge.method(points));
    }

    /** Stopping keeps what has been learnt. Otherwise Java would collect garbage for minutes, and then fail. */
    private void stopForMemory(Progress progress) {
        progress.note(
                "The training stops early, because what has been learnt fills most of the memory that Java was given. -Xmx can raise it.");
        stop();
    }

    /** After how many games a point is measured. All but the last are rounded to two digits. */
    private long onCurve(int point) {
        long exact = lesson.games() * point * point / (POINTS * POINTS);
        return point == POINTS
                ? exact
                : BigDecimal.valueOf(exact).round(new MathContext(2)).longValue();
    }

    /** Ends the training after the game that is under way. What has been learnt is then measured as usual. */
    public void stop() {
        stopped = true;
    }

    /** Throws {@link dev.rollcall.core.solve.UnsolvableException} if the game has too many positions for a policy table. */
    public void requirePolicyTable() {
        writer().requirePossible();
    }

    /** The policy so far, as the text of a CSV file. */
    public String policyTable() {
        return writer().text();
    }

    private PolicyWriter<?, ?> writer() {
        return new PolicyWriter<>(trained, setup.ruleSet(), solutions, hiddenGames, deadline);
    }
}
