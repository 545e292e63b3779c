package dev.rollcall.pig.internal.solve;

import dev.rollcall.core.solve.Solver;
import java.util.function.IntUnaryOperator;

/** A fixed way of playing, with how its turn ends from every pair of scores. */
final class Plan implements Solver.Strategy {
    /** Whether to roll or hold. */
    @FunctionalInterface
    interface Rule {
        int choice(int score, int rival, int turnTotal);
    }

    final Rule rule;

    /** By own score, then the rival's. */
    final Turn[][] turns;

    Plan(ThrowOdds odds, Rule rule) {
        this.rule = rule;
        turns = new Turn[odds.goal][odds.goal];
        Turns follower = new Turns(odds);
        for (int score = 0; score < odds.goal; score++) {
            for (int rival = 0; rival < odds.goal; rival++) {
                turns[score][rival] = follower.from(score, choices(rule, score, rival));
            }
        }
    }

    static IntUnaryOperator choices(Rule rule, int score, int rival) {
        return turnTotal -> rule.choice(score, rival, turnTotal);
    }
}
