Feature: Pig
  Two or more players race to 100. On a turn, a player throws two dice again and again
  and adds up the throws, until they hold, which banks the turn total, or throw a 1.

  Background:
    Given the game "pig"
    And "Ann" and "Bob" sit down

  Rule: A turn is a run of throws

    Scenario: The first seat opens with a throw, so nobody holds on nothing
      Then "Ann" is to move
      And the scores are 0 and 0
      And the legal action is "roll"

    Scenario: A throw with no 1 adds its sum to the turn total
      When "Ann" throws 3 and 4
      And "Ann" throws 6 and 6
      Then the turn total is 19
      And the scores are 0 and 0
      And the legal actions are "roll" and "hold"

    Scenario: Holding banks the turn total and passes the dice
      When "Ann" throws 3 and 4
      And "Ann" holds
      Then the scores are 7 and 0
      And "Bob" is to move
      And the turn total is 0
      And everybody has been told "Ann holds and banks 7. The score goes from 0 to 7."

  Rule: Ones lose

    Scenario Outline: A single 1 loses the turn total and passes the dice
      Given the rule "head-start" is [30, 10]
      When "Ann" throws 5 and 6
      And "Ann" throws <throw>
      Then the scores are 30 and 10
      And "Bob" is to move
      And everybody has been told "The turn total of 11 is lost"

      Examples:
        | throw   |
        | 1 and 4 |
        | 6 and 1 |

    Scenario: Two 1s lose the whole score and pass the dice
      Given the rule "head-start" is [95, 10]
      When "Ann" throws 2 and 2
      And "Ann" throws 1 and 1
      Then the scores are 0 and 10
      And "Bob" is to move
      And everybody has been told "The score falls from 95 to 0."

  Rule: Reaching the goal wins at once

    Scenario: 99 is not enough
      Given the rule "head-start" is [90]
      When "Ann" throws 4 and 5
      And "Ann" holds
      Then the game is not over

    Scenario Outline: A turn total of <sum> on top of 90 wins with <score>
      Given the rule "head-start" is [90]
      When "Ann" throws <throw>
      Then "Ann" has won
      And the scores are <score> and 0
      And everybody has been told "The score goes from 90 to <score>."

      Examples:
        | throw   | sum | score |
        | 4 and 6 | 10  | 100   |
        | 6 and 6 | 12  | 102   |

    Scenario: The goal can be changed
      Given the rule "goal" is 10
      Then the rules say "Be first to reach 10."
      When "Ann" throws 1 and 2
      And "Bob" throws 5 and 5
      Then "Bob" has won

  Rule: With equal turns, the round is played out

    Background:
      Given the rule "finish" is equal-turns
      And the rule "head-start" is [95, 95]

    Scenario: Only banked points count
      When "Ann" throws 6 and 6
      Then the game is not over
      When "Ann" throws 1 and 6
      And "Bob" throws 1 and 6
      Then the game is not over
      And the scores are 95 and 95

    Scenario: The second seat may overtake the first
      When "Ann" throws 3 and 3
      And "Ann" holds
      And "Bob" throws 4 and 4
      And "Bob" holds
      Then "Bob" has won
      And the scores are 101 and 103

    Scenario: The first seat wins when the round ends with it ahead
      When "Ann" throws 3 and 3
      And "Ann" holds
      And "Bob" throws 1 and 4
      Then "Ann" has won

    Scenario: A tie plays on
      When "Ann" throws 3 and 3
      And "Ann" holds
      And "Bob" throws 2 and 4
      And "Bob" holds
      Then the game is not over
      When "Ann" throws 1 and 1
      And "Bob" throws 1 and 2
      Then "Bob" has won
      And the scores are 0 and 101

  Rule: Two to ten may play

    Scenario: The dice go round the table
      Given "Cy" sits down
      When "Ann" throws 1 and 2
      And "Bob" throws 2 and 2
      And "Bob" holds
      And "Cy" throws 3 and 3
      And "Cy" holds
      Then the scores are 0, 4 and 6
      And "Ann" is to move

    Scenario: Eleven are too many
      Given "C", "D", "E", "F", "G", "H", "I", "J" and "K" sit down
      Then the game is refused with "pig has 2 to 10 seats, but 11 players are given."

  Rule: The throw and the outcome table are rules too

    Scenario: Three dice
      Given the rule "throw" is 3d8
      When "Ann" throws 8, 7 and 2
      Then the turn total is 17
      And the rules say "a throw of 3 dice with 8 sides"

    Scenario: The first outcome that matches decides
      Given the rule "outcomes" is [{when: {all: 6}, points: 50}, {when: {any: 6}, then: bust}]
      When "Ann" throws 6 and 6
      Then the turn total is 50
      When "Ann" throws 6 and 5
      Then "Bob" is to move

    Scenario: Several conditions must all hold
      Given the rule "outcomes" is [{when: {sum: 8, doubles: true}, times: 3}]
      When "Ann" throws 3 and 5
      And "Ann" throws 3 and 3
      Then the turn total is 14
      When "Ann" throws 4 and 4
      Then the turn total is 38

    Scenario: A throw that banks is counted, and passes the dice
      Given the rule "outcomes" is [{when: {sum: 7}, then: bank}]
      When "Ann" throws 2 and 3
      And "Ann" throws 3 and 4
      Then the scores are 12 and 0
      And "Bob" is to move

    Scenario: Reaching the goal wins even on a throw that must roll again
      Given the rule "outcomes" is [{when: {doubles: true}, then: must-roll}]
      And the rule "head-start" is [95]
      When "Ann" throws 3 and 3
      Then "Ann" has won
