package dev.rollcall.galaxy.internal.position;

import dev.rollcall.galaxy.internal.board.Mission;

/** Whatever a side can choose. Pieces and environs are named by id, and those names go into saves. */
public sealed interface Action extends NamedAction {
    Action PASS = new Pass();

    /** Declines. In the Movement Segment it ends the segment. */
    record Pass() implements Action {}

    /** Puts the next reinforcement in an environ. */
    record Place(String environ) implements Action {
        @Override
        public String subject() {
            return environ;
        }
    }

    /** Begins a stack on foot. */
    record Walk(String character) implements Action {
        @Override
        public String subject() {
            return character;
        }
    }

    /** Begins a stack of units. */
    record March(String unit) implements Action {
        @Override
        public String subject() {
            return unit;
        }
    }

    /** Begins a flight. */
    record Fly(String ship, String pilot) implements Action {
        @Override
        public String subject() {
            return pilot;
        }
    }

    /** Adds a character or a unit to the stack. */
    record Add(String piece) implements Action {
        @Override
        public String subject() {
            return piece;
        }
    }

    /** Sends the stack, or those who arrive from space, to an environ. */
    record Go(String environ) implements Action {
        @Override
        public String subject() {
            return environ;
        }
    }

    /** Moves a character or a unit to the environ that the decision is about. */
    record React(String piece) implements Action {
        @Override
        public String subject() {
            return piece;
        }
    }

    record Attack() implements Action {}

    record Lead(String character) implements Action {
        @Override
        public String subject() {
            return character;
        }
    }

    record SearchWithUnits() implements Action {}

    record SearchWithCharacters() implements Action {}

    record Kill() implements Action {}

    record Capture() implements Action {}

    record Fight() implements Action {}

    record Flee() implements Action {}

    record Wound(String character) implements Action {
        @Override
        public String subject() {
            return character;
        }
    }

    /** Gives a mission to the character that the decision is about. */
    record Assign(Mission mission) implements Action {
        @Override
        public String subject() {
            return mission.id();
        }
    }

    record Target(String character) implements Action {
        @Override
        public String subject() {
            return character;
        }
    }

    record Draw() implements Action {}

    record Stop() implements Action {}

    record Give(String character) implements Action {
        @Override
        public String subject() {
            return character;
        }
    }
}
