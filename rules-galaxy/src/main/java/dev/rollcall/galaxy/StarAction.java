package dev.rollcall.galaxy;

/** Something that a side can choose in the Star System Game. Rollcall makes these: a player returns one of those that are legal. */
public interface StarAction {
    /** What an action does. */
    enum Kind {
        /** Declines. During movement, it ends the segment. */
        PASS,
        /** Puts a new unit in the environ that is the subject. */
        PLACE,
        /** Begins a walk with the character that is the subject. */
        WALK,
        /** Begins a march with the unit that is the subject. */
        MARCH,
        /** Begins a flight whose pilot is the subject. There is one such action for each ship that this pilot can take. */
        FLY,
        /** Adds the subject, a character or a unit, to the walk, the march or the flight. */
        ADD,
        /** Sends those who are moving to the environ that is the subject. */
        GO,
        /** Moves the subject, a character or a unit, to the environ of the decision. */
        REACT,
        /** Starts a battle. */
        ATTACK,
        /** Makes the subject the leader in a battle. */
        LEAD,
        /** Searches for detected enemies with your units. */
        SEARCH_WITH_UNITS,
        /** Searches for detected enemies with your characters. */
        SEARCH_WITH_CHARACTERS,
        /** Attacks in a skirmish to kill. */
        KILL,
        /** Attacks in a skirmish to capture. */
        CAPTURE,
        /** Stays in a skirmish for another round. */
        FIGHT,
        /** Tries to leave a skirmish. */
        FLEE,
        /** Gives the next wound to the subject. */
        WOUND,
        /** Sends the character who is being asked on the mission that is the subject, such as "persuade". */
        ASSIGN,
        /** Makes the subject the target of an assassination. */
        TARGET,
        /** Draws another action card. */
        DRAW,
        /** Draws no more cards, and gives up the bonus dice. */
        STOP,
        /** Gives a possession that has been found to the subject. */
        GIVE
    }

    /** What it does. */
    Kind kind();

    /** The id of the environ, the character, the unit or the mission that it names. It is empty if the action names nothing. */
    String subject();
}
