Feature: keep-pace
  A computer player of Pig that watches the scores. It holds at 21, plus one point for every 8
  that it is behind, rounded to the nearest. Once either score is within 29 of the goal, it rolls for the goal.

  Background:
    Given the game "pig"
    And the player is "keep-pace"

  Scenario Outline: With <score> against <rival> it holds at <threshold>
    When the player has <score>, the opponent has <rival> and the turn total is <below>
    Then the player should roll
    When the player has <score>, the opponent has <rival> and the turn total is <threshold>
    Then the player should hold

    Examples:
      | score | rival | below | threshold |
      | 0     | 0     | 20    | 21        |
      | 0     | 3     | 20    | 21        |
      | 0     | 4     | 21    | 22        |
      | 10    | 50    | 25    | 26        |
      | 50    | 10    | 15    | 16        |
      | 0     | 70    | 29    | 30        |

  Scenario Outline: With <score> against <rival> it races for the goal
    When the player has <score>, the opponent has <rival> and the turn total is <total>
    Then the player should roll

    Examples:
      | score | rival | total |
      | 0     | 71    | 99    |
      | 71    | 0     | 28    |

  Scenario: Well ahead, it banks a small turn
    Given the rule "head-start" is [50, 10]
    And the player goes first
    And the dice will show 6,6, 2,2
    When the player plays a turn
    Then the scores are 66 and 10

  Scenario: In the end race it rolls until it wins
    Given the rule "head-start" is [60, 80]
    And the player goes first
    And the dice will show 6,6, 6,6, 6,6, 2,3
    When the player plays a turn
    Then the player has won
    And the scores are 101 and 80

  Scenario: With equal turns, it rolls on to overtake a rival who is past the goal
    Given the rule "finish" is "equal-turns"
    And the player goes second
    When the player has 90, the opponent has 105 and the turn total is 15
    Then the player should roll
    When the player has 90, the opponent has 105 and the turn total is 16
    Then the player should hold

  Scenario: With no pace to keep and no end race, it is hold-at
    Given the player is "keep-pace:threshold=20,pace=1000,end-race=0"
    Then the player plays like "hold-at" everywhere

  Scenario: It beats hold-at
    Then the player wins at least 52% against "hold-at"
