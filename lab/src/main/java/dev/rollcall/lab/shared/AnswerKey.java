package dev.rollcall.lab.shared;

import dev.rollcall.core.Aim;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.solve.Solution;
import dev.rollcall.core.solve.Solver;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.internal.solve.FiguresText;
import dev.rollcall.lab.internal.solve.PlayersAlone;
import dev.rollcall.lab.internal.solve.SolvePage;
import dev.rollcall.lab.internal.solve.fixed.Refusals;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The exact answers for the players of a set-up, in a game with nothing hidden.
 *
 * @param mixed whether any of them chooses by chance
 */
public record AnswerKey<V, A>(Setup setup, Solvable<V, A> game, Solution<V, A> solution, boolean mixed) {
    /** The id of a seat that makes the best possible reply to the others. */
    public static final String BEST_RESPONSE = "best-response";

    /**
     * One position, for the seat to move.
     *
     * @param plays what the seated player does, or most often does
     * @param best the action with the highest worth, if all players keep to their strategies afterwards
     * @param chances the worth of each action: the chance to win, or the mean score
     * @param mix the chance that the seated player takes each action
     */
    public record Position<V, A>(V view, A plays, A best, Map<A, Double> chances, Map<A, Double> mix) {
        public double worth() {
            double worth = 0;
            for (Map.Entry<A, Double> taken : mix.entrySet()) {
                worth += taken.getValue() * Objects.requireNonNull(chances.get(taken.getKey()));
            }
            return worth;
        }

        /** "best" if no action is better, and "played" if it is played although it is not best, or only sometimes. */
        public String remark(A action) {
            boolean isBest = Chances.cost(chances, action) == 0;
            if (mix.size() > 1 && mix.containsKey(action)) {
                return (isBest ? "best, " : "") + "played " + Chances.percent(mix.get(action), 1);
            }
            return isBest ? "best" : action.equals(plays) ? "played" : "";
        }
    }

    /**
     * How the players of a set-up do, before the game begins.
     *
     * @param draws the chance that a game has no winner
     * @param sample present if the figures are not exact
     */
    public record Figures(
            Setup setup,
            List<Seat> seats,
            Optional<Double> draws,
            Optional<Positions> positions,
            Optional<Sample> sample) {
        /** {@code worth} follows the aim. Its bounds are proven, or for a sample they are the 95% interval. */
        public record Seat(double winRate, double worth, double low, double high) {
            public static Seat exact(Aim aim, double winRate, double worth, double error) {
                return aim == Aim.WIN
                        ? new Seat(winRate, worth, Math.max(0, worth - error), Math.min(1, worth + error))
                        : new Seat(winRate, worth, worth - error, worth + error);
            }
        }

        /** The positions of the whole game, or only those that the players can reach. Finished games count. */
        public record Positions(long count, boolean ofWholeGame) {}

        /** {@code reason} is a clause that says why there are no exact figures. */
        public record Sample(long games, String reason) {}

        /** Exact figures for a fixed player in every seat of any game, from what those players can reach. */
        public static Figures ofFixedPlayers(Setup setup, Deadline deadline, int mostPositions) {
            return new PlayersAlone(setup, deadline, mostPositions).followed();
        }

        /**
         * Figures for a set-up that a solver has refused. They are exact if the game was too large but fixed players
         * reach little of it. They are sampled if a player has chance of its own. Otherwise the refusal stands.
         */
        public static Figures instead(UnsolvableException refusal, Setup setup, Deadline deadline, int mostPositions) {
            return new PlayersAlone(setup, deadline, mostPositions).instead(refusal);
        }

        public boolean isExact() {
            return sample.isEmpty();
        }

        /** A heading, and a row for each seat. */
        public List<List<String>> table() {
            return new FiguresText(this).table();
        }

        /** Paragraphs to show below the table. */
        public List<String> remarks() {
            return new FiguresText(this).remarks();
        }

        /** The figures alone as one HTML page. */
        public String page() {
            return SolvePage.of(this);
        }
    }

    /**
     * Solves the game for the set-up's players. They may be asked for more choices for as long as the key is used.
     *
     * @param everywhere whether the caller will ask about positions that a player's own play never reaches
     */
    public static <V, A> AnswerKey<V, A> of(Setup setup, Solvable<V, A> game, Deadline deadline, boolean everywhere) {
        requireSolvableSeats(setup, game);
        if (count(setup, Solutions.PLAYER_ID) == setup.seats().size()) {
            return new AnswerKey<>(setup, game, game.optimal(), false);
        }
        return new SeatStrategies<>(setup, game, deadline, everywhere).solve();
    }

    /** Refuses players that cannot sit together in this game. It is quick, because it lists no positions. */
    public static void requireSolvableSeats(Setup setup, Solvable<?, ?> game) {
        Refusals.requireAtMostOneBestResponse(setup);
        if (count(setup, Solutions.PLAYER_ID) > 0) {
            game.requireOptimalPlay();
        }
    }

    /** How many seats have the player with this id. */
    public static int count(Setup setup, String id) {
        return (int) setup.seats().stream()
                .filter(seat -> seat.entry().id().equals(id))
                .count();
    }

    /** Whether every seat makes its own choices, so that there is no best play to find. */
    public static boolean areAllFixed(Setup setup) {
        return count(setup, BEST_RESPONSE) + count(setup, Solutions.PLAYER_ID) == 0;
    }

    /** Whether all seats play their best, so that the answers are those of the game itself. */
    public boolean isOptimal() {
        return count(setup, BEST_RESPONSE) + count(setup, Solutions.PLAYER_ID) == game.seats();
    }

    /** Whether one table fits both seats: play is optimal, and positions are written as the mover sees them. */
    public boolean playsAlikeInBothSeats() {
        Solver<V, A> solver = game.solver();
        return game.seats() == 2
                && isOptimal()
                && solver.decisions(1)
                        .limit(1)
                        .mapToObj(decision -> solver.view(1, decision))
                        .anyMatch(view -> !view.equals(solver.position(game.at(view))));
    }

    public double winRate(int seat) {
        return solution.winRate(seat);
    }

    public Figures figures() {
        return game.watched(progress -> new Figures(
                setup,
                IntStream.range(0, game.seats())
                        .mapToObj(seat -> Figures.Seat.exact(
                                game.aim(), solution.winRate(seat), solution.worth(seat), solution.error()))
                        .toList(),
                solution.draws().stream().boxed().findFirst(),
                game.solver().positions().stream()
                        .mapToObj(count -> new Figures.Positions(count, true))
                        .findFirst(),
                Optional.empty()));
    }

    public Position<V, A> at(V view) {
        Map<A, Double> chances = solution.chances(view);
        A plays = solution.choice(view);
        return new Position<>(
                view,
                plays,
                Chances.cost(chances, plays) == 0 ? plays : Chances.best(chances),
                chances,
                solution.mix(view));
    }

    /** Every decision that this seat can reach by any way of playing, simplest first. */
    public Stream<Position<V, A>> policy(int seat) {
        return game.solver()
                .decisions(seat)
                .mapToObj(decision -> at(game.solver().view(seat, decision)));
    }

    /** An action in the words of a menu. */
    public String describe(V view, A action) {
        return Abilities.presenting(game.rules()).describeAction(view, action);
    }

    /** The answers as one HTML page, with these positions in full. */
    public String page(List<Position<V, A>> positions, boolean withTurn) {
        return SolvePage.of(this, positions, withTurn);
    }
}
