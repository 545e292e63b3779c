package dev.rollcall.features.internal.program;

import dev.rollcall.core.shared.Words;
import dev.rollcall.features.internal.program.PrintedScore.Whose;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Checks how a {@link PigProgram} keeps the score. Each check plays on for a turn or two after the throw that matters,
 * so that the right score is a number that a wrong program has no reason to print.
 */
final class PigScoring {
    /** Turn totals that are higher than any throw, and whose sums all differ. */
    private static final int FIRST = 15;

    private static final int SECOND = 16;
    private static final int THIRD = 17;
    private static final int FOURTH = 19;

    private static final String NOT_RESET = "Set the turn total to 0 at the start of each turn.";

    private static final String ONLY_PRINTED = " Rollcall can check only the scores that a program prints.";
    private static final String NOT_ADDED = "Add the turn total to the score with +=, and not with =.";

    private final PigProgram program;
    private final PigThrows dice;

    PigScoring(PigProgram program) {
        this.program = program;
        this.dice = program.dice();
    }

    /** The third turn shows that the sum which was printed after the second was also kept. */
    void holdingBanks() {
        PigGame game = new PigGame(program);
        game.rollTo(FIRST).hold();
        PigGame.Round round = game.rollTo(SECOND).hold();
        String story = "The person held at " + FIRST + ", then at " + SECOND;
        expectBanked(game, round, Whose.PERSON, story, Map.of(2 * FIRST + SECOND, NOT_RESET));
        round = game.rollTo(THIRD).hold();
        expectBanked(game, round, Whose.PERSON, story + ", then at " + THIRD, Map.of(SECOND + THIRD, NOT_ADDED));

        game = new PigGame(program);
        int first = computersTurn(game, List.of(), dice.high(0)).computerTotal();
        round = computersTurn(game, List.of(), dice.high(1));
        int second = round.computerTotal();
        story = "The computer threw " + first + " points in one turn, then " + second;
        expectBanked(game, round, Whose.COMPUTER, story, Map.of(first + game.computer(), NOT_RESET));
        if (!game.isOver()) {
            round = computersTurn(game, List.of(), dice.high(2));
            int third = round.computerTotal();
            expectBanked(game, round, Whose.COMPUTER, story + ", then " + third, Map.of(second + third, NOT_ADDED));
        }
    }

    void oneLosesTheTurn() {
        for (List<Integer> one : List.of(dice.oneFirst(), dice.oneSecond())) {
            PigGame game = new PigGame(program);
            personThrows(game, one);
            PigGame.Round round = game.rollTo(THIRD).hold();
            expect(
                    game,
                    round,
                    Whose.PERSON,
                    "The person held at " + FIRST + ", threw " + words(one) + " with a turn total of " + SECOND
                            + ", and held at " + THIRD,
                    keptTurn(game.person() + SECOND, one));

            game = new PigGame(program);
            int lostTurn = computerLosesPointsTo(game, one);
            int first = computersTurn(game, List.of(), dice.high(0)).computerTotal();
            requireComputerStops(game, List.of(one));
            round = computersTurn(game, List.of(), dice.high(2));
            expect(
                    game,
                    round,
                    Whose.COMPUTER,
                    "The computer lost a turn to a 1, threw " + first
                            + " points in its next turn, lost another turn, and then threw " + round.computerTotal()
                            + " points",
                    keptTurn(game.computer() + lostTurn, one));
            expectPersonUnharmed(game, round, one);
        }
    }

    private static Map<Integer, String> keptTurn(int score, List<Integer> one) {
        String slip = "The points of a turn that ends with a 1 must not count.";
        return Map.of(score, slip, score + PigThrows.sum(one), slip, score + 2 * PigThrows.sum(one), slip);
    }

    void twoOnesLoseTheScore() {
        if (dice.dice() == 1) {
            throw program.firstDecision().wrong("It throws one die at a time, so it can never throw two 1s.");
        }
        PigGame game = new PigGame(program);
        personThrows(game, PigThrows.TWO_ONES);
        game.rollTo(THIRD).hold();
        PigGame.Round round = game.rollTo(FOURTH).hold();
        expect(
                game,
                round,
                Whose.PERSON,
                "The person held at " + FIRST + ", threw two 1s with a turn total of " + SECOND + ", and then held at "
                        + THIRD + " and at " + FOURTH,
                keptAfterTwoOnes(game.person(), FIRST, SECOND));

        game = new PigGame(program);
        int lost = computersTurn(game, List.of(), dice.high(0)).computerTotal();
        int lostTurn = computerLosesPointsTo(game, PigThrows.TWO_ONES);
        int first = computersTurn(game, List.of(), dice.high(1)).computerTotal();
        round = computersTurn(game, List.of(), dice.high(2));
        expect(
                game,
                round,
                Whose.COMPUTER,
                "The computer banked " + lost + ", threw two 1s with a turn total of " + lostTurn + ", and then threw "
                        + first + " and " + round.computerTotal() + " points in its next two turns",
                keptAfterTwoOnes(game.computer(), lost, lostTurn));
        expectPersonUnharmed(game, round, PigThrows.TWO_ONES);
    }

    private static Map<Integer, String> keptAfterTwoOnes(int score, int lostScore, int lostTurnTotal) {
        // The two keys may be the same, which Map.of does not allow.
        Map<Integer, String> slips = new HashMap<>();
        slips.put(score + lostTurnTotal, "Two 1s must set the turn total to 0, as well as the score.");
        slips.put(score + lostScore, "Two 1s must set the score to 0. Test for two 1s before you test for one.");
        return slips;
    }

    /** The person banks one turn, and loses the next to these faces. */
    private void personThrows(PigGame game, List<Integer> faces) {
        game.rollTo(FIRST).hold();
        PigGame.Round round = game.rollTo(SECOND).bust(faces, dice.high(0));
        if (round.computerThrows().isEmpty()) {
            throw game.dialogue()
                    .wrong("The person threw " + words(faces)
                            + ", and could then roll again. A 1 must end the turn at once.");
        }
        requireComputerUnharmed(faces);
    }

    /** In a game of its own, because a computer with a wrong limit may not throw once it has points. */
    private void requireComputerUnharmed(List<Integer> faces) {
        PigGame game = new PigGame(program);
        int first = game.hold(List.of(), dice.high(0)).computerTotal();
        PigGame.Round round = game.rollTo(SECOND).bust(faces, dice.high(2));
        expect(
                game,
                round,
                Whose.COMPUTER,
                "The person threw " + words(faces)
                        + ", which must not change the computer's score. The computer's throws added up to " + first
                        + " before that, and to " + round.computerTotal() + " after it",
                Map.of(game.computer() + SECOND, "Set the turn total to 0 when the person throws a 1."));
    }

    private void expectPersonUnharmed(PigGame game, PigGame.Round round, List<Integer> faces) {
        expect(
                game,
                round,
                Whose.PERSON,
                "The computer threw " + words(faces)
                        + ", which must not change the person's score. The person held in every turn",
                Map.of());
    }

    /** Deals the computer one good throw, unless it would hold after that, and then these faces. Gives the points lost. */
    private int computerLosesPointsTo(PigGame game, List<Integer> faces) {
        List<Integer> good = dice.high(1);
        boolean throwsAgain =
                computersTurn(game.copy(), List.of(), good).computerThrows().size() > 1;
        requireComputerStops(game, throwsAgain ? List.of(good, faces) : List.of(faces));
        return throwsAgain ? PigThrows.sum(good) : 0;
    }

    private void requireComputerStops(PigGame game, List<List<Integer>> endingInAOne) {
        if (computersTurn(game, endingInAOne, dice.high(0)).computerThrows().size() > endingInAOne.size()) {
            throw game.dialogue()
                    .wrong("The computer threw " + words(endingInAOne.get(endingInAOne.size() - 1))
                            + ", and then threw again. A 1 must end its turn too.");
        }
    }

    private static PigGame.Round computersTurn(PigGame game, List<List<Integer>> first, List<Integer> afterwards) {
        PigGame.Round round = game.hold(first, afterwards);
        if (round.computerThrows().isEmpty()) {
            throw game.dialogue()
                    .unclear(
                            "The person held, and the computer did not throw, so Rollcall could not finish this test.");
        }
        return round;
    }

    /** A program that prints no score may still keep it rightly, so that needs a look. */
    private void expectBanked(
            PigGame game, PigGame.Round round, Whose whose, String story, Map<Integer, String> slips) {
        Optional<String> missing = PrintedScore.missing(game, round, whose, story, slips);
        if (missing.isPresent()) {
            throw game.dialogue().unclear(missing.get() + ONLY_PRINTED);
        }
    }

    /** The right score must be printed, if the program has shown that it prints its scores. */
    private void expect(PigGame game, PigGame.Round round, Whose whose, String story, Map<Integer, String> slips) {
        Optional<String> missing = PrintedScore.missing(game, round, whose, story, slips);
        if (missing.isPresent()) {
            throw failureOfBanking().isEmpty()
                    ? game.dialogue().wrong(missing.get())
                    : game.dialogue().unclear(missing.get() + ONLY_PRINTED);
        }
    }

    /** Why Rollcall cannot rely on the program's scores, if it cannot. */
    Optional<ProgramFailure> failureOfBanking() {
        try {
            holdingBanks();
            return Optional.empty();
        } catch (ProgramFailure failure) {
            return Optional.of(failure);
        }
    }

    private static String words(List<Integer> faces) {
        return faces.size() == 1 ? "a 1" : faces.equals(PigThrows.TWO_ONES) ? "two 1s" : Words.series(faces, "and");
    }
}
