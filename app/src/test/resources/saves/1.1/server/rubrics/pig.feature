Feature: A player of Pig

  Scenario: It rolls on 10
    Given the game "pig"
    When the player has 0, the opponent has 0 and the turn total is 10
    Then the player should roll
