package dev.rollcall.galaxy.internal.position;

/** What a side is asked, and the actions that can answer. */
public enum Question {
    /** Nothing. In a view, the other side is deciding or the game is over. Otherwise only Pass. */
    NONE,
    /** Go, for those in space. */
    ARRIVE,
    /** Place, for the side's first reinforcement that is due. */
    PLACE,
    /** Walk, March, Fly or Pass. */
    MOVE,
    /** Add or Go. */
    STACK,
    /** React or Pass. */
    REACT,
    /** Attack or Pass. */
    ATTACK,
    /** Lead or Pass. */
    LEAD,
    /** SearchWithUnits, SearchWithCharacters or Pass. */
    SEARCH,
    /** Kill or Capture. */
    INTENT,
    /** Fight or Flee. */
    STAND,
    /** Wound. */
    WOUND,
    /** Assign or Pass. */
    ASSIGN,
    /** Target. */
    TARGET,
    /** Draw or Stop. */
    DRAW,
    /** Give. */
    GIVE
}
