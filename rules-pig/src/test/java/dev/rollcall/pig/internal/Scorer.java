package dev.rollcall.pig.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.core.Result;
import dev.rollcall.core.match.Match;
import dev.rollcall.pig.PigView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Keeps the score of a variant by hand, from the rules as the manual states them, to check {@link Pig} against. */
final class Scorer {
    private final Variant variant;
    private final List<Integer> scores;
    private int seat;
    private int turnTotal;
    private boolean mayHold;
    private int winner = -1;

    Scorer(Variant variant) {
        this.variant = variant;
        this.scores = new ArrayList<>(variant.headStart());
        scores.addAll(Collections.nCopies(variant.seats() - scores.size(), 0));
    }

    /** No faces is a hold. */
    void note(List<Integer> faces) {
        String then = faces.isEmpty() ? "bank" : variant.rowFor(faces).then();
        if (then.matches("bust|wipe")) {
            endTurn(then.equals("wipe") ? 0 : scores.get(seat));
            return;
        }
        turnTotal += faces.isEmpty() ? 0 : variant.rowFor(faces).points(faces);
        mayHold = then.equals("choose");
        int total = scores.get(seat) + turnTotal;
        if (variant.finish().equals("at-once") && total >= variant.goal()) {
            scores.set(seat, total);
            winner = seat;
        } else if (then.equals("bank")) {
            endTurn(total);
        }
    }

    private void endTurn(int score) {
        scores.set(seat, score);
        turnTotal = 0;
        mayHold = false;
        seat = (seat + 1) % scores.size();
        int top = Collections.max(scores);
        if (seat == 0 && top >= variant.goal() && scores.indexOf(top) == scores.lastIndexOf(top)) {
            winner = scores.indexOf(top);
        }
    }

    void assertAgreesWith(Match<?, ?, ?> match) {
        assertThat(match.result()).isEqualTo(winner < 0 ? Result.noWinner(scores) : Result.wonBy(winner, scores));
        assertThat(match.legalActions()).hasSize(winner >= 0 ? 0 : mayHold ? 2 : 1);
        if (winner < 0) {
            assertThat(match.seatToMove()).isEqualTo(seat);
            assertThat(((PigView) match.view(seat)).turnTotal()).isEqualTo(turnTotal);
        }
    }
}
