Feature: matrix games
  Both seats choose a move at once, and a table gives their points.

  Scenario Outline: In rock-paper-scissors, <first> meets <second>
    Given the game "rock-paper-scissors"
    When "You" choose "<first>"
    And "Computer" chooses "<second>"
    Then the scores are <scores>
    And the game is over

    Examples:
      | first    | second   | scores   |
      | rock     | scissors | 1 and -1 |
      | scissors | paper    | 1 and -1 |
      | rock     | paper    | -1 and 1 |
      | paper    | paper    | 0 and 0  |

  Scenario: A choice is hidden until both have chosen
    Given the game "prisoners-dilemma"
    And "Ann" and "Bob" sit down
    When "Ann" chooses "defect"
    Then "Bob" has heard nothing of "defect"
    And the scores are 0 and 0
    When "Bob" chooses "cooperate"
    Then everybody has been told "Ann chooses defect and Bob chooses cooperate."
    And the scores are 5 and 0

  Scenario: A save keeps a choice that is still hidden
    Given the game "prisoners-dilemma"
    When "You" choose "defect"
    And the game is saved
    And the save is loaded
    And "Computer" chooses "defect"
    Then the scores are 1 and 1

  Scenario: A game file alone makes a new game
    Given this game file:
      """
      game: matrix
      rules:
        moves: [one finger, two fingers]
        payoffs:
          - [[2, -2], [-3, 3]]
          - [[-3, 3], [4, -4]]
        rounds: 2
      """
    And "Ann" and "Bob" sit down
    And the person will answer "two fingers", "two fingers", "one finger" and "two fingers"
    When the game is played to the end
    Then the scores are 1 and -1
    And the rules say "one finger against two fingers gives -3 and 3."

  Scenario Outline: A table must fit its moves: <moves> with <payoffs>
    Given the game "prisoners-dilemma"
    And the rule "moves" is <moves>
    And the rule "payoffs" is <payoffs>
    Then the game is refused with "<message>"

    Examples:
      | moves  | payoffs                              | message                                            |
      | [a]    | [[[1, 1]]]                           | 'moves' needs 2 to 100 names                       |
      | [a, A] | [[[1, 1], [0, 0]], [[0, 0], [1, 1]]] | has the name of an earlier move                    |
      | [a, b] | [[[1, 1], [0, 0]]]                   | needs a row for each of the 2 moves, but it has 1  |
      | [a, b] | [[[1, 1], [0, 0]], [[0, 0]]]         | The row of 'payoffs' for b needs 2 pairs of points |
      | [a, b] | [[[1, 1], [0]], [[0, 0], [1, 1]]]    | The row of 'payoffs' for a needs 2 pairs of points |

  Scenario: A single number in place of a pair is refused
    Given this game file:
      """
      game: matrix
      rules:
        moves: [one, two]
        payoffs: [[2, -3], [-3, 4]]
      """
    Then the game is refused with "has '2' where it needs a list in square brackets. A row for each move"

  Scenario: A table from a book may have its minus signs and dashes, and moves named yes and no
    Given this game file:
      """
      game: matrix
      rules:
        moves: [yes, no]
        payoffs:
          - [[2, −2], [–3, 3]]
          - [[-3, 3], [4.0, −4]]
      """
    Then the rules say "yes against yes gives 2 and -2."
    And the rules say "yes against no gives -3 and 3."
    And the rules say "no against no gives 4 and -4."

  Scenario Outline: A slip in a file is named: <moves> with <payoffs>
    Given this game file:
      """
      game: matrix
      rules:
        moves: <moves>
        payoffs: <payoffs>
      """
    Then the game is refused with "<message>"

    Examples:
      | moves      | payoffs                                | message                  |
      | [“a”, “b”] | [[[1, 1], [0, 0]], [[0, 0], [1, 1]]]   | with no curly quotes     |
      | [a, b]     | [[[0.5, 1], [0, 0]], [[0, 0], [1, 1]]] | must be a whole number   |
      | [a, b]     | 1,1 0,0 0,0 1,1                        | such as [[3, 3], [0, 5]] |
