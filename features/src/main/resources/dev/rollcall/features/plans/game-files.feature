Feature: Game files
  A game file names a game to start from and says what is different.
  It is read as its author meant it, or it is refused with the line and the reason.

  Scenario: A file changes the rules and the seats
    Given this game file:
      """
      game: pig-one-die
      rules:
        goal: 30
        head-start: [0, 4]
      players:
        - { name: Ann, type: human }
        - { name: Robot, type: hold-at, threshold: 5 }
      """
    And the dice will show 1, 6
    When "Ann" plays a turn
    And "Robot" plays a turn
    Then the scores are 0 and 10
    And the rules say "Be first to reach 30."

  Scenario: What a file leaves out stays as in the preset
    Given this game file:
      """
      game: big-pig
      rules:
        goal: 50
      """
    When "You" throw 1 and 1
    Then the turn total is 25

  Scenario: A list replaces the whole list
    Given this game file:
      """
      game: pig
      rules:
        outcomes:
          - { when: { sum: 12 }, then: bust }
      """
    When "You" throw 1 and 1
    Then the turn total is 2

  Scenario: A rule that is set afterwards wins over the file
    Given this game file:
      """
      game: pig
      rules: { goal: 30 }
      """
    And the rule "goal" is 40
    Then the rules say "Be first to reach 40."

  Scenario: A difficulty changes the computer and leaves the names alone
    Given the game "pig"
    And the difficulty "easy"
    And the dice will show 1,2, 3,3
    When "You" play a turn
    And "Computer" plays a turn
    Then the scores are 0 and 6

  Scenario Outline: <written> means a head start of ten
    Given this game file:
      """
      game: PIG
      rules:
        <written>
      """
    Then the scores are 10 and 0

    Examples:
      | written            |
      | head-start: [10]   |
      | head_start: [10]   |
      | headStart: ["10"]  |
      | HEAD-START: [10.0] |
      | head-start: [010]  |

  Scenario: Names stay as they were written
    Given this game file:
      """
      game: pig
      players:
        - { name: No, type: human }
        - { name: Zoë, type: random }
        - { name: 李, type: random }
        - { name: 007, type: random }
      """
    Then the seats are called "No", "Zoë", "李" and "007"

  Scenario Outline: <mistake> is refused with its line
    Given this game file:
      """
      game: pig
      rules:
        finish: at-once
        <written>
      """
    Then the game is refused with "game.yaml, line 4"
    And the game is refused with "<reason>"

    Examples:
      | mistake                     | written                             | reason                  |
      | A misspelt key              | gaol: 50                            | Did you mean 'goal'?    |
      | A duplicate key             | finish: equal-turns                 | is a duplicate          |
      | A fraction                  | goal: 100.5                         | must be a whole number  |
      | A blank value               | goal:                               | is blank                |
      | A value out of range        | goal: 0                             | out of range            |
      | An outcome that never fits  | outcomes: [{when: {sum: 13}}]       | can never match         |
      | A game that nobody can win  | outcomes: [{when: {}, then: bust}]  | Nobody can ever win     |

  Scenario: A misspelt id is refused with the nearest one
    Given this game file:
      """
      game: pig
      players:
        - { type: human }
        - { type: hold-ta }
      """
    Then the game is refused with "line 4: There is no player 'hold-ta'. Did you mean 'hold-at'?"

  Scenario: A game that does not end stops at the move limit
    Given the game "pig"
    And the players "hold-at" and "hold-at"
    And the game's dice are "loaded:1,0,0,0,0,0"
    When the game is played to the end
    Then nobody has won
    And everybody has been told "The game is unfinished"
