package dev.rollcall.features.internal.program;

import dev.rollcall.core.shared.Words;
import dev.rollcall.sandbox.shared.Transcript;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The rules that a console game of Pig is judged by. Each method returns if the rule holds, or throws a {@link ProgramFailure}. */
public final class PigRules {
    private static final List<String> NONSENSE = List.of("banana", "", "-7", "?!");
    private static final int FIRST_TURN = 15;
    private static final Pattern WINNER = Pattern.compile("(?i)\\b(wins?|won|winner)\\b");

    private final PigProgram program;
    private final PigThrows dice;
    private final PigScoring scoring;

    PigRules(PigProgram program) {
        this.program = program;
        this.dice = program.dice();
        this.scoring = new PigScoring(program);
    }

    public void throwsAtATime(int count) {
        if (dice.dice() != count) {
            throw program.firstDecision()
                    .wrong("It throws " + (dice.dice() == 1 ? "one die" : "two dice") + " at a time, and not " + count
                            + ".");
        }
    }

    /** No other rule deals a 6, or needs the faces to be printed. */
    public void printsFacesFromOneToSix() {
        Session first = program.firstDecision();
        if (program.hasLowDice()) {
            throw first.wrong("Its dice show 0 to 5, and not 1 to 6. Add 1 to the random number.");
        }
        for (List<Integer> faces : dice.withASix()) {
            Session next = program.roll(first, PigThrows.faces(List.of(faces, PigThrows.HARMLESS)));
            ProgramFailure.requireNoFault(next.transcript());
            Set<Integer> shown = TranscriptText.numbers(next.since(first));
            if (!shown.containsAll(faces)) {
                String message = "Rollcall dealt " + Words.series(faces, "and") + ", but the program did not print ";
                boolean sixBecameFive = shown.containsAll(
                                faces.stream().map(face -> Math.min(face, 5)).toList())
                        && !shown.contains(dice.highest() + PigThrows.sum(faces));
                throw sixBecameFive
                        ? next.wrongIfTheDiceAreUsual(
                                message + "a 6. Its die gave 5 for the highest random number, so it can never show 6.")
                        : next.unclear(message + "each face as a number.");
            }
        }
        if (first.has(Transcript.Sign.OTHER_RANGE)) {
            throw first.unclear(
                    "It does not draw each face from exactly six numbers, so its dice may show another number, or show some faces too often.");
        }
    }

    public void holdingBanks() {
        inOrdinaryTurns(scoring::holdingBanks);
    }

    public void oneLosesTheTurn() {
        inOrdinaryTurns(scoring::oneLosesTheTurn);
    }

    public void twoOnesLoseTheScore() {
        inOrdinaryTurns(scoring::twoOnesLoseTheScore);
    }

    private static void inOrdinaryTurns(Runnable check) {
        try {
            check.run();
        } catch (PigGame.TurnEnded ended) {
            throw (ProgramFailure) Objects.requireNonNull(ended.getCause());
        }
    }

    public void computerStopsAt(int limit) {
        inOrdinaryTurns(() -> {
            PigGame game = new PigGame(program);
            requireStopAfter(game, dice.adding(limit), limit);
            requireStopAfter(
                    game,
                    Stream.concat(dice.adding(limit - 1).stream(), Stream.of(dice.of(dice.lowest())))
                            .toList(),
                    limit);
            requireStopAfter(new PigGame(program), dice.adding(limit + 1), limit);
        });
    }

    private void requireStopAfter(PigGame game, List<List<Integer>> dealt, int limit) {
        int score = game.computer();
        PigGame.Round round = game.hold(dealt, dice.high(0));
        String rule = " It must stop when the total of this turn is " + limit + " or more, and not before.";
        if (round.computerThrows().size() < dealt.size()) {
            throw game.dialogue()
                    .wrong("The computer stopped with a turn total of " + round.computerTotal()
                            + (score > 0 ? ", when its score was " + score : "") + "." + rule);
        }
        if (round.computerThrows().size() > dealt.size()) {
            throw game.dialogue()
                    .wrong("The computer threw again with a turn total of " + PigThrows.sum(PigThrows.faces(dealt))
                            + "." + rule);
        }
    }

    public void endsAt(int goal) {
        try {
            inOrdinaryTurns(() -> {
                personReaches(goal - 1, goal);
                personReaches(goal, goal);
                personReaches(goal + 1, goal);
                computerReaches(goal);
            });
        } catch (ProgramFailure failure) {
            throw failure.needsALook()
                            || scoring.failureOfBanking()
                                    .filter(other -> !other.needsALook())
                                    .isEmpty()
                    ? failure
                    : failure.butUnclear("The program adds up its scores wrongly, which may be the only cause.");
        }
    }

    /** The game may end as soon as a throw reaches the goal, or when the person then holds. */
    private void personReaches(int score, int goal) {
        PigGame game = new PigGame(program);
        game.rollTo(FIRST_TURN).hold();
        try {
            game.rollTo(score - FIRST_TURN);
        } catch (PigGame.TurnEnded ended) {
            int reached = game.person() + game.turnTotal();
            throw game.dialogue()
                    .wrong(
                            reached < goal
                                    ? "The person's turn was ended at " + reached + " points, before the goal of "
                                            + goal + "."
                                    : wentOn("person", reached, goal));
        }
        Session beforeHolding = game.dialogue();
        int reached = game.person() + game.turnTotal();
        boolean computerThrew = !game.isOver() && !game.hold().computerThrows().isEmpty();
        // If the computer threw, the game may have ended rightly, with the first throw of the person's next turn.
        if (score < goal && game.isOver() && !computerThrew) {
            throw game.dialogue().wrong(endedEarly("person", reached, goal));
        }
        if (score >= goal && (computerThrew || !game.isOver())) {
            throw goesOn(game, beforeHolding, wentOn("person", reached, goal));
        }
    }

    private void computerReaches(int goal) {
        PigGame game = new PigGame(program);
        int thrown = 0;
        while (!game.isOver()) {
            Session before = game.dialogue();
            if (game.person() + game.turnTotal() + PigThrows.sum(dice.fives()) >= goal) {
                throw banksTooLittle(game);
            }
            // A computer that holds after one throw can only overtake a person who gets lower throws.
            PigGame.Round round = thrown == 1
                    ? game.hold(List.of(dice.fives()), dice.of(dice.lowest()))
                    : game.hold(List.of(), dice.fives());
            thrown = round.computerThrows().size();
            if (thrown == 0) {
                throw banksTooLittle(game);
            }
            if (game.computer() >= goal && !game.isOver()) {
                throw goesOn(game, before, wentOn("computer", game.computer(), goal));
            }
        }
        if (game.computer() < goal) {
            throw game.dialogue().wrong(endedEarly("computer", game.computer(), goal));
        }
    }

    private static ProgramFailure banksTooLittle(PigGame game) {
        return game.dialogue().unclear("The computer banks so little that Rollcall could not make it win.");
    }

    /** A program that names a winner and goes on may have begun a new game. */
    private static ProgramFailure goesOn(PigGame game, Session before, String message) {
        return !game.isOver()
                        && WINNER.matcher(game.dialogue().since(before).printed())
                                .find()
                ? game.dialogue().unclear(message + " It seems to name a winner, so it may have begun a new game.")
                : game.dialogue().wrong(message);
    }

    private static String wentOn(String who, int score, int goal) {
        return "The " + who + " reached " + score
                + " points, but the game went on. It must end as soon as a player banks " + goal
                + " or more, and the other player gets no last turn.";
    }

    private static String endedEarly(String who, int score, int goal) {
        return "The game ended when the " + who + " had " + score + " points. It must go on until a player has " + goal
                + " or more.";
    }

    /** The program may ask again, or take the nonsense as a roll or a hold. */
    public void survivesNonsense() {
        for (String nonsense : NONSENSE) {
            Session after = program.firstDecision().tryAnswer(nonsense, PigThrows.HARMLESS);
            String typed = nonsense.isEmpty() ? "an empty line" : "\"" + nonsense + "\"";
            if (after.hasEnded()) {
                throw after.unclear(
                        "After " + typed + " it ended the game. That is not a crash, but the game is lost.");
            }
            if (!after.asks()) {
                String detail = after.transcript().detail();
                throw ProgramFailure.wrong(
                        "Rollcall typed " + typed + ". "
                                + (after.wantsADie()
                                        ? "It then threw dice without end."
                                        : after.transcript().ending() == Transcript.Ending.CRASHED
                                                ? "It crashed with " + detail
                                                : detail),
                        after.transcript());
            }
        }
    }
}
