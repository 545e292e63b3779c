Feature: Pig presets
  Each variant of Pig is a few lines of YAML over the same rule set.

  Scenario: pig-one-die has one die, and a 1 loses only the turn
    Given the game "pig-one-die"
    And the rule "head-start" is [40]
    When "You" throw 6
    And "You" throw 2
    Then the turn total is 8
    When "You" throw 1
    Then the scores are 40 and 0
    And "Computer" is to move

  Scenario Outline: In big-pig, <throw> scores <points>
    Given the game "big-pig"
    When "You" throw <throw>
    Then the turn total is <points>
    And the legal actions are "roll" and "hold"

    Examples:
      | throw   | points |
      | 1 and 1 | 25     |
      | 4 and 4 | 16     |
      | 4 and 5 | 9      |

  Scenario: In big-pig, a single 1 still loses the turn
    Given the game "big-pig"
    When "You" throw 1 and 1
    And "You" throw 1 and 5
    Then the scores are 0 and 0
    And "Computer" is to move

  Scenario: In pig-doubles, doubles must roll again
    Given the game "pig-doubles"
    When "You" throw 4 and 4
    Then the turn total is 8
    And the legal action is "roll"
    When "You" throw 4 and 5
    Then the legal actions are "roll" and "hold"

  Scenario: In pig-doubles, two 1s still lose everything
    Given the game "pig-doubles"
    And the rule "head-start" is [40]
    When "You" throw 1 and 1
    Then the scores are 0 and 0
    And "Computer" is to move

  Scenario: In pig-sevens, 1s are harmless and a sum of 7 loses the turn
    Given the game "pig-sevens"
    When "You" throw 1 and 1
    And "You" throw 1 and 5
    Then the turn total is 8
    When "You" throw 3 and 4
    Then the scores are 0 and 0
    And "Computer" is to move

  Scenario: In piglet, a coin scores one point at a time toward 10
    Given the game "piglet"
    And the rule "head-start" is [0, 8]
    When "You" throw 2
    Then the turn total is 1
    When "You" throw 1
    And "Computer" throws 2
    And "Computer" throws 2
    Then "Computer" has won
    And the scores are 0 and 10
