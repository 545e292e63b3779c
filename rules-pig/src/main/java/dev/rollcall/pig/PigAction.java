package dev.rollcall.pig;

/** What a player of Pig can do. */
public enum PigAction {
    /** Throw the dice. */
    ROLL,
    /** Bank the turn total and pass the dice. */
    HOLD
}
