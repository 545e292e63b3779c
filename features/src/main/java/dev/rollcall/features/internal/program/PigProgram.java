package dev.rollcall.features.internal.program;

import dev.rollcall.core.shared.Words;
import dev.rollcall.sandbox.shared.Transcript;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A console game of Pig, one person against the computer, that Rollcall has learnt to drive. It knows the questions, who
 * starts, and whether the first throw of the person's turn comes without a question.
 */
final class PigProgram {
    /** The most dice that may be thrown before the person's first turn, to decide who starts and for the computer. */
    private static final int MOST_OPENING_DICE = 8;

    private final QuestionLearner questions;
    private final Session start;
    private final Set<Long> askedDuringAGame = new HashSet<>();
    private final PigThrows dice;
    private final boolean computerStopsOnAOne;
    private final boolean firstThrowIsUnasked;
    private final Session firstDecision;
    private boolean learnt;

    /** Learns to drive it, or throws a {@link ProgramFailure}. A die of 0 to 5 is a fault of the die, and not of the game. */
    static PigProgram learn(ProgramRunner runner, Answers answers, Consumer<String> notes) {
        try {
            return new PigProgram(Session.start(runner, 0), answers);
        } catch (ProgramFailure failure) {
            try {
                PigProgram shifted = new PigProgram(Session.start(runner, 1), answers);
                notes.accept("Its dice show one less than they should, so Rollcall dealt faces that are one higher.");
                return shifted;
            } catch (ProgramFailure notThatEither) {
                throw failure;
            }
        }
    }

    private PigProgram(Session start, Answers answers) {
        this.start = start;
        this.questions = new QuestionLearner(answers, PigThrows.HARMLESS);
        Session first = anyDecision();
        Session second = requireDecision(roll(first, PigThrows.HARMLESS));
        int thrown = second.dice() - first.dice();
        if (thrown < 1 || thrown > 2) {
            throw second.unclear(
                    "It threw " + thrown
                            + " dice between two questions, so Rollcall cannot tell which of them count. A method that gives the total should not throw the dice again.");
        }
        this.dice = new PigThrows(thrown);
        requireDecision(hold(second, PigThrows.HARMLESS));
        int afterAOne = requireDecision(hold(second, PigThrows.faces(List.of(dice.oneFirst(), PigThrows.HARMLESS))))
                        .dice()
                - second.dice();
        this.computerStopsOnAOne = afterAOne <= 2 * thrown;
        this.firstThrowIsUnasked = computerStopsOnAOne ? afterAOne > thrown : first.dice() > 0;
        this.firstDecision = opening();
        requireThatItShowsTheDice();
        // The questions that follow the person's 1 are part of a game too.
        roll(firstDecision, PigThrows.faces(List.of(dice.oneFirst(), PigThrows.HARMLESS)));
        learnt = true;
    }

    private Session anyDecision() {
        Session at = questions.goOn(start, PigThrows.HARMLESS, this::isOver);
        boolean answered = !at.script().answers().isEmpty();
        if (at.asks()) {
            return at;
        }
        if (answered && !at.has(Transcript.Sign.READ_CLOSED_INPUT)) {
            throw at.unclear("Rollcall found no answers that mean roll and hold." + QuestionLearner.advice(at)
                    + (at.transcript().detail().isEmpty()
                            ? ""
                            : "\nThe last try ended like this: "
                                    + at.transcript().detail()));
        }
        ProgramFailure.requireNoFault(at.transcript());
        if (at.has(Transcript.Sign.USES_A_WINDOW)) {
            throw at.unclear("It asks nothing at the console, and seems to use a window.");
        }
        throw at.dice() == 0
                ? at.wrong(start.runner().name() + " ends without throwing a die or asking a question.")
                : at.unclear(start.runner().name() + " throws dice, but never asks whether to roll or hold.");
    }

    /** The person's first decision, with no points banked. Every throw before the person's has a 1 in it. */
    private Session opening() {
        List<Integer> faces = PigThrows.faces(
                Collections.nCopies(MOST_OPENING_DICE, dice.dice() == 1 ? List.of(1) : List.of(1, 3, 1, 4)));
        List<Integer> own = PigThrows.faces(List.of(dice.high(0), PigThrows.HARMLESS));
        for (int before = 0; before <= MOST_OPENING_DICE; before++) {
            Session at = questions.goOn(start, PigThrows.faces(List.of(faces.subList(0, before), own)), this::isOver);
            if (at.asks() && at.dice() == before && (!firstThrowIsUnasked || before == 0)) {
                at = roll(at, own);
            } else if (!firstThrowIsUnasked) {
                continue;
            }
            if (at.asks() && at.dice() == before + dice.dice()) {
                return at;
            }
        }
        throw anyDecision().unclear("Rollcall cannot tell when the person's first turn begins.");
    }

    /** Every later check relies on the program having seen the faces that Rollcall dealt. */
    private void requireThatItShowsTheDice() {
        Session at = firstDecision;
        int turnTotal = dice.highest();
        for (int sum : List.of(dice.lowest(), dice.highest() - 1, dice.highest())) {
            Session next = roll(at, PigThrows.faces(List.of(dice.of(sum), PigThrows.HARMLESS)));
            ProgramFailure.requireNoFault(next.transcript());
            Set<Integer> shown = TranscriptText.numbers(next.since(at));
            turnTotal += sum;
            if (!next.asks()
                    || next.dice() != at.dice() + dice.dice()
                    || !(shown.containsAll(dice.of(sum)) || shown.contains(sum) || shown.contains(turnTotal))) {
                throw next.unclear(
                        "Rollcall dealt " + Words.series(dice.of(sum), "and")
                                + ". It expected the program to print these faces, their sum or the turn total of "
                                + turnTotal
                                + ", and then to ask again. If it printed other faces, check that each of its dice can show 1 to 6.");
            }
            at = next;
        }
    }

    /** Whether the game has ended: the program has, or it asks something new, such as "Play again?", that can end it. */
    boolean isOver(Session at) {
        if (!at.asks() || at.dice() == 0) {
            return at.hasEnded();
        }
        if (!learnt) {
            askedDuringAGame.add(at.question());
        }
        return !askedDuringAGame.contains(at.question())
                && questions.meaning(at) instanceof QuestionLearner.Other other
                && other.canEnd();
    }

    /** Rolls, and goes on with these faces to the next decision or the end of the game. */
    Session roll(Session at, List<Integer> faces) {
        return questions.answer(at, decision(at).roll(), faces, this::isOver);
    }

    Session hold(Session at, List<Integer> faces) {
        return questions.answer(at, decision(at).hold(), faces, this::isOver);
    }

    private QuestionLearner.Decision decision(Session at) {
        return (QuestionLearner.Decision) questions.meaning(requireDecision(at));
    }

    Session requireDecision(Session at) {
        ProgramFailure.requireNoFault(at.transcript());
        if (isOver(at)) {
            throw at.unclear("The game ended before anybody had many points, so Rollcall could not finish this test.");
        }
        if (!at.asks()) {
            throw at.unclear("It goes on throwing dice, and does not ask the person again.");
        }
        return at;
    }

    /** The person is asked after one throw, which is the highest. Neither player has any points. */
    Session firstDecision() {
        return firstDecision;
    }

    /** Whether its dice show 0 to 5. */
    boolean hasLowDice() {
        return start.shift() > 0;
    }

    PigThrows dice() {
        return dice;
    }

    boolean firstThrowIsUnasked() {
        return firstThrowIsUnasked;
    }

    boolean computerStopsOnAOne() {
        return computerStopsOnAOne;
    }
}
