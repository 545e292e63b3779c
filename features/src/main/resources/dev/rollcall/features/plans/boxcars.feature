Feature: BoxCars
  BoxCars throws a pair of dice 1,000 times and counts the double sixes.
  It shows the count beside the count that fair dice lead us to expect.

  Background:
    Given the game "boxcars"

  Scenario: Only double sixes count
    Given the rule "rolls" is 5
    And the dice will show 6,6, 6,5, 1,1, 5,6, 6,6
    When the game is played to the end
    Then the score is 2
    And every listed face has been thrown

  Scenario: Two sixes from different throws are not a double
    Given the rule "rolls" is 2
    And the dice will show 1,6, 6,1
    When the game is played to the end
    Then the score is 0

  Scenario: The pair is thrown 1,000 times
    Given the game's dice are "loaded:0,0,0,0,0,1"
    When the game is played to the end
    Then the score is 1000
    And everybody has been told "This count is outside the normal range."

  Scenario: The count is shown beside the expected count
    When the game is played to the end
    Then "Counter" has between 18 and 38 points
    And everybody has been told "Expected: 27.8, with a normal range of 18 to 38"
    And everybody has been told "This count is within the normal range."

  Scenario: Another double can be counted
    Given the rule "face" is 1
    And the rule "rolls" is 3
    And the dice will show 1,1, 6,6, 1,1
    When the game is played to the end
    Then the score is 2
    And everybody has been told "Double 1s: 2"

  Scenario: Nobody is asked anything, and nobody wins
    When the game is played to the end
    Then the game is over
    And nobody has won
    And the person has been asked 0 times

  Scenario: A face that the dice do not have is refused
    Given the rule "face" is 7
    Then the game is refused with "'face' must be a whole number from 1 to 6"
