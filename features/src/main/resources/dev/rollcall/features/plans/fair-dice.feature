Feature: fair dice
  Every face is equally likely. These are the dice of a game that names no others.

  Scenario: Each face comes up one time in six
    Given the dice are "fair"
    And a die with 6 sides
    When it is thrown 60000 times
    Then 1 came up about 16.67% of the time
    And 2 came up about 16.67% of the time
    And 3 came up about 16.67% of the time
    And 4 came up about 16.67% of the time
    And 5 came up about 16.67% of the time
    And 6 came up about 16.67% of the time

  Scenario: They serve a die of any size
    Given the dice are "fair"
    And a die with 20 sides
    When it is thrown 20000 times
    Then 1 came up about 5% of the time
    And 20 came up about 5% of the time

  Scenario: The seed decides every throw, so a game can be played again
    Given the game "pig"
    And the players "hold-at:15" and "hold-at:25"
    And the seed 2024
    When the game is saved
    Then the save, played to the end, is the same game as this one
