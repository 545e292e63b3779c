package dev.rollcall.lab.internal.train;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Progress;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.Place;
import dev.rollcall.core.shared.PluginSpec;
import dev.rollcall.core.shared.SeededDice;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.shared.AnswerKey;
import dev.rollcall.lab.shared.Deadline;
import dev.rollcall.lab.shared.HiddenGames;
import dev.rollcall.lab.shared.Interval;
import dev.rollcall.lab.shared.Simulation;
import dev.rollcall.lab.shared.Solutions;
import dev.rollcall.lab.shared.Solvable;
import dev.rollcall.lab.shared.Totals;
import dev.rollcall.lab.shared.Training;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Measures a learner's policy so far: exactly if that can be done, and otherwise in a sample of games. */
public final class Judge {
    private static final int FEWEST_SAMPLED = 50;
    private static final int MOST_SAMPLED = 5_000;

    /** A sample has one game in each seat for every this many training games. */
    private static final int TRAINED_PER_SAMPLED = 100;

    private final Setup setup;
    private final Contestant policy;
    private final List<Integer> seats;
    private final Solutions solutions;
    private final HiddenGames hiddenGames;
    private final Deadline deadline;
    private final int sampled;

    /** Who is in the other seats. */
    private Contestant rival;

    private OptionalDouble best = OptionalDouble.empty();
    private Optional<String> whyNoBest = Optional.empty();
    private Optional<String> whySampled = Optional.empty();
    private boolean triesExact = true;

    /** {@code setup} has the trained policy in every seat. */
    public Judge(
            Setup setup,
            List<Integer> seats,
            Training.Lesson lesson,
            Solutions solutions,
            HiddenGames hiddenGames,
            Deadline deadline) {
        this.setup = setup;
        this.policy = setup.seats().get(0);
        this.seats = seats;
        this.solutions = solutions;
        this.hiddenGames = hiddenGames;
        this.deadline = deadline;
        this.sampled = (int) Math.max(FEWEST_SAMPLED, Math.min(MOST_SAMPLED, lesson.games() / TRAINED_PER_SAMPLED));
        this.rival = lesson.opponent().orElseGet(() -> builtIn(AnswerKey.BEST_RESPONSE));
        findBest(lesson.opponent().isPresent());
    }

    private Contestant builtIn(String id) {
        return Contestant.read(PluginSpec.parse(id, Place.of(id)), setup.catalogue());
    }

    /** With no opponent, the policy is judged against the best response to it, which only optimal play can hold off. */
    private void findBest(boolean hasOpponent) {
        Contestant optimal = builtIn(Solutions.PLAYER_ID);
        try {
            best = OptionalDouble.of(
                    hasOpponent ? exact(builtIn(AnswerKey.BEST_RESPONSE), rival) : exact(optimal, optimal));
        } catch (UnsolvableException refusal) {
            whyNoBest = Optional.of(refusal.reason());
            triesExact = !hasOpponent && Solvable.hasNoOptimalPlay(refusal);
            if (!hasOpponent) {
                rival = triesExact ? policy : builtIn("random");
            }
        }
    }

    public Training.Point measure(long games) {
        if (triesExact) {
            try {
                return new Training.Point(games, exact(policy, rival), Optional.empty());
            } catch (UnsolvableException refusal) {
                whySampled = Optional.of(refusal.reason());
                // A refusal can take seconds, and more training is likely to mend only an endless game.
                triesExact = refusal.reason().matches(".*(never end|for ever).*");
            }
        }
        return sample(games);
    }

    /** The player's worth against the others, as a mean over the learner's seats. */
    private double exact(Contestant player, Contestant others) {
        double sum = 0;
        for (int seat : seats) {
            Setup seated = Trainer.among(setup, seat, player, others);
            sum += hiddenGames.isFor(setup.ruleSet())
                    ? hiddenGames
                            .solve(seated, setup.ruleSet(), HiddenGames.Limits.USUAL, deadline, false)
                            .worth(seat)
                    : AnswerKey.of(seated, solutions.withAnySeats(seated), deadline, false)
                            .solution()
                            .worth(seat);
        }
        return sum / seats.size();
    }

    private Training.Point sample(long games) {
        double sum = 0;
        double variances = 0;
        for (int seat : seats) {
            Setup seated = Trainer.among(setup, seat, policy, sampledRival());
            Totals totals = Simulation.of(
                            seated.withSeed(SeededDice.derive(setup.seed(), Long.MIN_VALUE + seat)), sampled)
                    .run(Progress.NONE);
            Totals.Showing own = totals.players().get(seat);
            double drawn =
                    (double) totals.draws() / totals.games() / setup.seats().size();
            sum += setup.aim() == Aim.WIN ? own.winRate() + drawn : own.meanScore();
            variances += own.scoreDeviation() * own.scoreDeviation();
        }
        double mean = sum / seats.size();
        long played = (long) sampled * seats.size();
        Interval interval = setup.aim() == Aim.WIN
                ? Interval.ofRate(mean * played, played)
                : Interval.ofMean(mean, Math.sqrt(variances / seats.size()), played);
        return new Training.Point(games, mean, Optional.of(interval));
    }

    /** A best response cannot be simulated. */
    private Contestant sampledRival() {
        return rival.entry().id().equals(AnswerKey.BEST_RESPONSE) ? builtIn(Solutions.PLAYER_ID) : rival;
    }

    /** The most that any policy can get, if the game can be solved. */
    public OptionalDouble best() {
        return best;
    }

    /** Sentences that say what the figures of these points are. */
    public String method(List<Training.Point> points) {
        String figure = setup.aim() == Aim.WIN ? "chance to win" : "mean score";
        String text = "Each figure is the " + figure + " of the policy so far" + against(rival)
                + ", when the learner does not explore."
                + (seats.size() > 1 ? " It is the mean over the seats." : "")
                + (setup.aim() == Aim.WIN && setup.seats().size() > 1
                        ? " A draw counts as an equal share of a win."
                        : "");
        if (points.stream().allMatch(Training.Point::exact)) {
            return text + " The figures are exact."
                    + whyNoBest
                            .map(why -> " The game has no best possible figure, because " + why + ".")
                            .orElse("");
        }
        return text + (points.stream().anyMatch(Training.Point::exact) ? " Some figures come" : " The figures come")
                + " from a sample of "
                + Words.count((long) sampled * seats.size(), "game")
                + (sampledRival().equals(rival) ? "" : against(sampledRival()))
                + ". They are not exact"
                + whySampled.or(() -> whyNoBest).map(why -> ", because " + why).orElse("") + ".";
    }

    private String against(Contestant other) {
        if (setup.seats().size() == 1) {
            return "";
        }
        return " against "
                + (other.equals(policy)
                        ? "itself"
                        : other.entry().id().equals(AnswerKey.BEST_RESPONSE)
                                ? "the best response to it"
                                : other.name());
    }
}
