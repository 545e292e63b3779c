Feature: typed dice
  A person throws real dice and types what they show.

  Scenario: The person is asked for each die
    Given the dice are "typed"
    And a pair of dice
    And the person will answer "2" and "5"
    When it is thrown
    Then it shows 2 and 5
    And the person has been asked 2 times

  Scenario: The person throws for the computer too
    Given the game "pig"
    And the game's dice are "typed"
    And the person will answer "1", "3", "6", "6", "5" and "4"
    When "You" play a turn
    And "Computer" plays a turn
    Then the scores are 0 and 21

  Scenario: Loading a save does not ask for the old throws again
    Given the game "pig"
    And the game's dice are "typed"
    And the person will answer "3" and "4"
    When "You" choose "roll"
    And the game is saved
    And the save is loaded
    Then the turn total is 7
    And the person has been asked 2 times
