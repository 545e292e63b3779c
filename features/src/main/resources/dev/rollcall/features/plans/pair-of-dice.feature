Feature: PairOfDice
  A pair is two six-sided dice, thrown together. There are 36 ways for it to fall.
  BoxCars throws a real pair, so one throw of BoxCars tests each of them.

  Scenario Outline: The pair falls <first> and <second>
    Given a pair of dice
    And the dice will show <first> and <second>
    When it is thrown
    Then it shows <first> and <second>
    And the sum is <sum>

    Given the game "boxcars"
    And the rule "rolls" is 1
    When "Counter" throws <first> and <second>
    Then the score is <boxcars>

    Examples:
      | first | second | sum | boxcars |
      | 1     | 1      | 2   | 0       |
      | 1     | 2      | 3   | 0       |
      | 1     | 3      | 4   | 0       |
      | 1     | 4      | 5   | 0       |
      | 1     | 5      | 6   | 0       |
      | 1     | 6      | 7   | 0       |
      | 2     | 1      | 3   | 0       |
      | 2     | 2      | 4   | 0       |
      | 2     | 3      | 5   | 0       |
      | 2     | 4      | 6   | 0       |
      | 2     | 5      | 7   | 0       |
      | 2     | 6      | 8   | 0       |
      | 3     | 1      | 4   | 0       |
      | 3     | 2      | 5   | 0       |
      | 3     | 3      | 6   | 0       |
      | 3     | 4      | 7   | 0       |
      | 3     | 5      | 8   | 0       |
      | 3     | 6      | 9   | 0       |
      | 4     | 1      | 5   | 0       |
      | 4     | 2      | 6   | 0       |
      | 4     | 3      | 7   | 0       |
      | 4     | 4      | 8   | 0       |
      | 4     | 5      | 9   | 0       |
      | 4     | 6      | 10  | 0       |
      | 5     | 1      | 6   | 0       |
      | 5     | 2      | 7   | 0       |
      | 5     | 3      | 8   | 0       |
      | 5     | 4      | 9   | 0       |
      | 5     | 5      | 10  | 0       |
      | 5     | 6      | 11  | 0       |
      | 6     | 1      | 7   | 0       |
      | 6     | 2      | 8   | 0       |
      | 6     | 3      | 9   | 0       |
      | 6     | 4      | 10  | 0       |
      | 6     | 5      | 11  | 0       |
      | 6     | 6      | 12  | 1       |

  Scenario: The two dice fall independently
    Given a pair of dice
    When it is thrown 36000 times
    Then the sums that came up are 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 and 12
    And 2 came up about 2.78% of the time
    And 7 came up about 16.67% of the time
    And 12 came up about 2.78% of the time
