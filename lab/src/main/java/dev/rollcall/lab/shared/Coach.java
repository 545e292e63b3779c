package dev.rollcall.lab.shared;

import dev.rollcall.core.Aim;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.internal.coach.Adviser;
import dev.rollcall.lab.internal.coach.HiddenReviewer;
import dev.rollcall.lab.internal.coach.OpenReviewer;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;

/** Gives hints and reviews. Either can take seconds the first time; interrupting the thread ends the work. */
public final class Coach {
    /**
     * What each action is worth to the seat to move.
     *
     * @param heading what the figures are, and whether they are exact
     * @param options in the order of the legal actions; none if the game can be neither solved nor searched
     */
    public record Hint(boolean exact, String heading, List<Option> options) {
        private static final int MOST_SHOWN = 12;

        /**
         * An action in the words of its menu, with its chance to win or its mean score.
         *
         * @param played how often an equilibrium takes it, in a game with hidden information
         */
        public record Option(String action, double worth, String figure, boolean best, OptionalDouble played) {}

        /** The options, best first, as rows of figure, action and remark. Only the start of a long list is given. */
        public List<List<String>> rows() {
            List<List<String>> rows = new ArrayList<>();
            options.stream()
                    .sorted(Comparator.comparingDouble(
                                    (Option option) -> option.played().orElse(0))
                            .thenComparing(Option::best)
                            .thenComparingDouble(Option::worth)
                            .reversed())
                    .limit(MOST_SHOWN)
                    .forEach(option -> rows.add(row(option)));
            if (options.size() > MOST_SHOWN) {
                rows.add(List.of("", "and " + (options.size() - MOST_SHOWN) + " more that are no better", ""));
            }
            return rows;
        }

        private List<String> row(Option option) {
            if (option.played().isEmpty()) {
                boolean alone = options.stream().filter(Option::best).count() == 1;
                String remark = exact ? "best" : alone ? "looks best" : "may be best";
                return List.of(option.figure(), option.action(), option.best() ? remark : "");
            }
            double played = option.played().getAsDouble();
            return List.of(
                    Chances.percent(played, 1),
                    option.action() + ": " + option.figure(),
                    played == 0 || !option.best() ? "" : played == 1 ? "best" : "in the mix");
        }
    }

    private final Solutions solutions;
    private final HiddenGames hiddenGames;

    @Inject
    Coach(Solutions solutions, HiddenGames hiddenGames) {
        this.solutions = solutions;
        this.hiddenGames = hiddenGames;
    }

    /** A coach that shares its equilibria with nobody. */
    public Coach(Solutions solutions) {
        this(solutions, new HiddenGames(solutions.progress()));
    }

    /**
     * The aim that best play follows. A game for one may have no way to win, and then the score is what counts.
     *
     * @param bestWorth gives the first seat's worth with best play for the given aim
     */
    public static Aim aimToFollow(Aim aim, int seats, DoubleSupplier bestWorth) {
        return seats == 1 && aim == Aim.WIN && bestWorth.getAsDouble() == 0 ? Aim.SCORE : aim;
    }

    /** A hint for the seat to move. It is made from that seat's view alone. */
    public <V, A> Hint hint(Setup setup, RuleSet<?, V, A> rules, int seat, V view, List<A> legal) {
        Adviser<V, A> adviser = new Adviser<>(setup, rules, seat, view, legal);
        int seats = setup.seats().size();
        try {
            return hiddenGames.isFor(rules)
                    ? adviser.mixed(equilibrium(rules, seats, setup.aim(), HiddenGames.Limits.QUICK))
                    : adviser.solved(solved(rules, seats, setup.aim(), Solvable::ifQuick));
        } catch (UnsolvableException unsolvable) {
            return adviser.searched(unsolvable, solutions.progress());
        }
    }

    /** The review of a game that keeps its history, as far as it has gone. Empty if the game cannot be solved quickly. */
    public Optional<Review> review(Setup setup, Match<?, ?, ?> match) {
        try {
            return Optional.of(
                    review(match, setup.aim(), setup.dice().entry().factory().isFair(), true));
        } catch (UnsolvableException unsolvable) {
            return Optional.empty();
        }
    }

    /**
     * The same for a game whose set-up is not available, however long the solving takes.
     *
     * @throws UnsolvableException with the reason
     */
    public Review review(Match<?, ?, ?> match, Aim aim, boolean fairDice) {
        return review(match, aim, fairDice, false);
    }

    private <S, V, A> Review review(Match<S, V, A> match, Aim aim, boolean fairDice, boolean quickly) {
        RuleSet<S, V, A> rules = match.lineup().rules();
        int seats = match.lineup().names().all().size();
        if (!hiddenGames.isFor(rules)) {
            Solvable<V, A> game = solved(rules, seats, aim, any -> quickly ? any.ifQuick() : any);
            return new OpenReviewer<>(match, game).review(fairDice);
        }
        StrategyProfile<V, A> equilibrium =
                equilibrium(rules, seats, aim, quickly ? HiddenGames.Limits.QUICK : HiddenGames.Limits.USUAL);
        if (!match.isOver() && seats > 1) {
            throw new UnsolvableException(
                    "its seats do not see the whole position, and until the game is over, a review must not show it");
        }
        return new HiddenReviewer<>(match, equilibrium).review(fairDice);
    }

    /** {@code limit} may refuse a game before it is solved. */
    private <V, A> Solvable<V, A> solved(
            RuleSet<?, V, A> rules, int seats, Aim aim, UnaryOperator<Solvable<V, A>> limit) {
        Solvable<V, A> game = limit.apply(solutions.of(rules, seats, aim));
        Aim followed = aimToFollow(aim, seats, () -> game.optimal().worth(0));
        return followed == aim ? game : limit.apply(solutions.of(rules, seats, followed));
    }

    private <V, A> StrategyProfile<V, A> equilibrium(
            RuleSet<?, V, A> rules, int seats, Aim aim, HiddenGames.Limits limits) {
        StrategyProfile<V, A> found = hiddenGames.equilibrium(rules, seats, aim, limits);
        Aim followed = aimToFollow(aim, seats, () -> found.worth(0));
        return followed == aim ? found : hiddenGames.equilibrium(rules, seats, followed, limits);
    }
}
