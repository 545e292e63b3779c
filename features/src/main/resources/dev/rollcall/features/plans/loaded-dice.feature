Feature: loaded dice
  Each face has a weight, and comes up in proportion to it.

  Background:
    Given a die with 6 sides

  Scenario: As they come, a 6 weighs three times as much as any other face
    Given the dice are "loaded"
    When it is thrown 40000 times
    Then 6 came up about 37.5% of the time
    And 1 came up about 12.5% of the time

  Scenario: A face that weighs 0 never comes up, and faces past the list weigh 1
    Given the dice are "loaded:0,5"
    When it is thrown 9000 times
    Then the sums that came up are 2, 3, 4, 5 and 6
    And 2 came up about 55.6% of the time
    And 6 came up about 11.1% of the time

  Scenario: They change a game
    Given the game "pig"
    And the game's dice are "loaded:0,0,0,0,0,1"
    And the players "hold-at:20,name=Ann" and "hold-at:20,name=Bob"
    When the game is played to the end
    Then the scores are 108 and 96

  Scenario: Some face must have a weight
    Given the game "pig"
    And the game's dice are "loaded:0,0,0,0,0,0"
    Then the game is refused with "At least one weight must be above 0."
