package dev.rollcall.galaxy.internal.position;

import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Side;

/** Who must decide what, with the environ and the character that it is about, where there is one. */
public record Decision(Side side, Question question, int environ, int character) {
    public static Decision none(Side side) {
        return new Decision(side, Question.NONE, Environ.NOWHERE, Person.NOBODY);
    }
}
