# Rollcall does not judge a program's words. If these parts of the handout matter to you, check them yourself:
# whether it names the right winner, and whether it asks again after nonsense or takes it as an answer.
@fault-costs-scenario
Feature: A game of Pig against the computer

  Background:
    Given the program "Pig"
    # Rollcall finds the usual answers by itself. If your handout fixes others, say so like this:
    # And "j" means roll and "nee" means hold

  @points-3
  Scenario: Holding banks the turn total
    Hint: Keep the turn total apart from the score, and add it to the score when the player holds.

    Then it throws 2 dice at a time
    And holding banks the turn total

  @points-3
  Scenario: A 1 loses the turn
    Hint: Look at both dice, for the person and for the computer.

    Then a 1 loses the turn

  @points-3
  Scenario: Two 1s lose the score
    Hint: Two 1s set the score and the turn total to 0, for the person and for the computer.

    Then two 1s lose the score

  @points-4
  Scenario: The computer holds at 20 or more
    Hint: Try turn totals of 19, 20 and 21 by hand.

    Then the computer stops at 20 or more and not before

  @points-3
  Scenario: The game ends at 100
    Hint: Look for a winner after each player's turn. A score of exactly 100 wins.

    Then the game ends at 100

  @points-2
  Scenario: Nonsense does not crash it
    Hint: Read a whole line, and ask again if it is not one of your answers.

    Then nonsense does not crash it

  @points-2
  Scenario: The dice show 1 to 6
    Hint: A die is (int) (Math.random() * 6) + 1. Print both faces of every roll.

    Then it prints faces from 1 to 6
