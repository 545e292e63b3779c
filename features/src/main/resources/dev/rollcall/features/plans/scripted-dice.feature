Feature: scripted dice
  They show a list of faces in order, so that a game can be worked out by hand and then checked.

  Scenario: The faces come in the order of the list
    Given the dice are "scripted:6,1,4"
    And a die with 6 sides
    When it is thrown
    Then it shows 6
    When it is thrown
    Then it shows 1
    When it is thrown
    Then it shows 4

  Scenario: A pair takes two faces at a time
    Given the game "pig"
    And the game's dice are "scripted:3,4,6,6"
    When "You" choose "roll"
    And "You" choose "roll"
    Then the turn total is 19

  Scenario: A resumed game goes on from the same place in the list
    Given the game "pig"
    And the game's dice are "scripted:3,4,6,6"
    When "You" choose "roll"
    And the game is saved
    And the save is loaded
    And "You" choose "roll"
    Then the turn total is 19

  Scenario: Running out is an error
    Given the dice are "scripted:2,3,4"
    And a pair of dice
    When it is thrown
    Then throwing it is refused with "The scripted dice ran out after 3 faces."

  Scenario: So is a face that the die does not have
    Given the dice are "scripted:7"
    And a die with 6 sides
    Then throwing it is refused with "is 7, which a die with 6 sides cannot show"
