Feature: Saving
  A save is the record of a game: its rules, its players, and every action with the faces that it threw.
  Loading plays the record again.

  Background:
    Given the game "pig"

  Scenario: A game is saved in the middle of a turn, and goes on from there
    When "You" throw 3 and 4
    And "You" hold
    And "Computer" throws 1 and 2
    And "You" throw 5 and 6
    And the game is saved
    And "You" throw 1 and 1
    And the save is loaded
    Then the scores are 7 and 0
    And "You" are to move
    And the turn total is 11

  Scenario: A save keeps the rules and the names
    Given the rule "goal" is 30
    And "Zoë" and "李" sit down
    When the game is saved
    And the game "piglet"
    And the save is loaded
    Then the rules say "Be first to reach 30."
    And the seats are called "Zoë" and "李"

  Scenario: A save is a record that a person can read
    When "You" throw 3 and 4
    And "You" hold
    And the game is saved
    Then the save holds '"roll | 3 4", "hold"'

  Scenario: A finished game stays finished
    Given the rule "goal" is 10
    When "You" throw 6 and 6
    And the game is saved
    And the save is loaded
    Then "You" have won

  Scenario: A resumed game goes on exactly as the unbroken one would have
    Given the players "random" and "keep-pace"
    When 9 moves are played
    And the game is saved
    Then the save, played to the end, is the same game as this one

  Scenario Outline: A save with <damage> is refused
    When "You" throw 3 and 4
    And "You" hold
    And the game is saved
    And '<old>' in the save is changed to '<new>'
    Then the save is left untouched and refused with "<reason>"

    Examples:
      | damage            | old           | new           | reason                            |
      | a better throw    | 3 4           | 6 6           | lead to another position          |
      | an unknown action | "hold"        | "cheat"       | 'cheat' is not a legal action     |
      | a newer format    | "format": 1   | "format": 99  | Open it with a newer Rollcall     |
      | newer rules       | "revision": 1 | "revision": 9 | played under revision 9 of pig    |
      | a path for an id  | "hold-at"     | "Ada.java"    | A save never loads code           |

  Scenario: Half a save is refused
    When the game is saved
    And the save is cut short
    Then the save is left untouched and refused with "The save is damaged"
