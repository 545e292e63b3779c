package dev.rollcall.features.internal.steps;

import dev.rollcall.classroom.shared.SubmittedGame;
import dev.rollcall.core.Aim;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.core.steps.Expect;
import dev.rollcall.core.steps.UnmetExpectation;
import dev.rollcall.features.internal.judging.AnswerMemory;
import dev.rollcall.features.internal.scenario.Expectations;
import dev.rollcall.features.internal.scenario.GameUnderTest;
import dev.rollcall.lab.shared.AnswerKey;
import dev.rollcall.lab.shared.AnswerKey.Figures;
import dev.rollcall.lab.shared.Chances;
import dev.rollcall.lab.shared.Deadline;
import dev.rollcall.lab.shared.HiddenGames;
import dev.rollcall.lab.shared.Solutions;
import dev.rollcall.lab.shared.Solvable;
import dev.rollcall.lab.shared.StrategyProfile;
import io.cucumber.java.en.Then;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Steps that check the figures of the seated players, as the solve command gives them. */
public final class SolveSteps {
    /** Half of the last digit of a percentage with four places. */
    private static final double ROUNDING = 5e-7;

    /** Half of the last digit of a score with four places. */
    private static final double SCORE_ROUNDING = 5e-5;

    private final GameUnderTest table;
    private final AnswerMemory memory;
    private final Solutions solutions;
    private final HiddenGames hiddenGames;

    @Inject
    SolveSteps(GameUnderTest table, AnswerMemory memory, Solutions solutions, HiddenGames hiddenGames) {
        this.solutions = solutions;
        this.hiddenGames = hiddenGames;
        this.table = table;
        this.memory = memory;
    }

    @Then("solving gives the {order} seat {percent}")
    public void solvingGives(int seat, double expected) {
        try {
            require("The chance", Aim.WIN, expected, chanceOf(seat));
        } catch (SubmittedGame.Refusal refusal) {
            throw new UnmetExpectation(refusal.getMessage());
        }
    }

    @Then("solving gives seat {number} {percent}")
    public void solvingGivesSeat(int seat, double expected) {
        solvingGives(seat - 1, expected);
    }

    @Then("solving gives the {order} seat a mean score of {double}")
    public void solvingGivesAMeanScore(int seat, double expected) {
        Setup given = setup();
        Setup forPoints = new Setup(
                given.title(),
                given.rules().withAim(Aim.SCORE),
                given.seats(),
                given.dice(),
                given.seed(),
                given.catalogue(),
                given.notes());
        require("The mean score", Aim.SCORE, expected, seat(solve(forPoints), seat));
    }

    @Then("solving gives seat {number} a mean score of {double}")
    public void solvingGivesSeatAMeanScore(int seat, double expected) {
        solvingGivesAMeanScore(seat - 1, expected);
    }

    @Then("solving gives a draw {percent} of the time")
    public void solvingGivesADraw(double expected) {
        double draws = solve(setup())
                .draws()
                .orElseThrow(() -> new RollcallException("The solver of this game cannot tell the chance of a draw."));
        require("The chance of a draw", Aim.WIN, expected, exactChance(draws));
    }

    @Then("solving is refused with {string}")
    public void solvingIsRefused(String words) {
        Expectations.refusal(words, () -> chanceOf(0));
    }

    /** A seat's figures, with bounds on its chance to win. */
    private Figures.Seat chanceOf(int seat) {
        Optional<SubmittedGame.Session> submitted = requireComputers();
        double chance;
        if (submitted.isPresent()) {
            if (table.request().choices().dice().isPresent()) {
                throw new RollcallException(
                        "The submitted game is solved with its own dice. Leave out the step that names other dice.");
            }
            chance = submitted.get().winRate(seat);
        } else {
            Figures.Seat figures = seat(solve(table.setup()), seat);
            if (table.setup().aim() == Aim.WIN) {
                return figures;
            }
            chance = figures.winRate();
        }
        return exactChance(chance);
    }

    private static Figures.Seat exactChance(double chance) {
        return Figures.Seat.exact(Aim.WIN, chance, chance, 0);
    }

    /** Checks that the expected chance or score, as it is written with four places, is within the solver's bounds. */
    private static void require(String what, Aim measure, double expected, Figures.Seat found) {
        boolean isChance = measure == Aim.WIN;
        double rounding = isChance ? ROUNDING : SCORE_ROUNDING;
        Expect.that(
                found.low() - rounding <= expected && expected <= found.high() + rounding,
                what + " should be "
                        + (isChance
                                ? Chances.percent(expected, 4) + ", not " + Chances.percent(found.winRate(), 4)
                                : Chances.rounded(expected, 4) + ", not " + Chances.rounded(found.worth(), 4))
                        + ".");
    }

    private static Figures.Seat seat(Figures figures, int seat) {
        if (seat < 0 || seat >= figures.seats().size()) {
            throw new RollcallException("There is no seat " + (seat + 1) + ". This game has "
                    + Words.count(figures.seats().size(), "seat") + ".");
        }
        return figures.seats().get(seat);
    }

    /** Returns the submitted game, if that is the one being solved. */
    private Optional<SubmittedGame.Session> requireComputers() {
        table.requireOwnDice();
        table.request().admitting(AnswerKey.BEST_RESPONSE);
        Optional<SubmittedGame.Session> submitted = table.session();
        if (submitted
                .map(SubmittedGame.Session::seatsAPerson)
                .orElseGet(() -> !table.setup().humanSeats().isEmpty())) {
            throw table.wrongSeats(
                    "A person cannot be solved. Name both seats with a step such as: Given the players \"optimal\" and \"optimal\"");
        }
        return submitted;
    }

    private Setup setup() {
        if (requireComputers().isPresent()) {
            throw new RollcallException("For a submitted game, solving gives only a seat's chance to win.");
        }
        return table.setup();
    }

    private Figures solve(Setup setup) {
        Deadline deadline = new Deadline();
        return deadline.await(() -> HiddenGames.hidesInformation(setup.ruleSet())
                ? solveHidden(setup, deadline)
                : solveOpen(setup, deadline));
    }

    private Figures solveOpen(Setup setup, Deadline deadline) {
        Solvable<?, ?> game = setup.seats().size() > 2 ? solutions.withAnySeats(setup) : memory.game(setup);
        return AnswerKey.of(setup, game, deadline, false).figures();
    }

    private Figures solveHidden(Setup setup, Deadline deadline) {
        if (AnswerKey.areAllFixed(setup)) {
            return Figures.ofFixedPlayers(setup, deadline, Solutions.USUAL_POSITIONS);
        }
        StrategyProfile<?, ?> profile =
                hiddenGames.solve(setup, setup.ruleSet(), HiddenGames.Limits.USUAL, deadline, false);
        List<Figures.Seat> seats = IntStream.range(0, setup.seats().size())
                .mapToObj(seat -> new Figures.Seat(
                        profile.mean(result -> result.share(seat)),
                        profile.worth(seat),
                        profile.low(seat),
                        profile.high(seat)))
                .toList();
        double draws =
                profile.mean(result -> seats.size() > 1 && result.winners().isEmpty() ? 1 : 0);
        return new Figures(setup, seats, Optional.of(draws), Optional.empty(), Optional.empty());
    }
}
