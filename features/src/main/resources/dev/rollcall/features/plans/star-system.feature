Feature: The Star System Game: scenarios, difficulties and the turn sequence
  The other star-system plans take one part of the rules each. They clear the board and leave Oda and Lisle, undetected,
  in a far corner, so that each side always has a decision to come to.

  Scenario: Start of Rebellion opens with the fugitives in space
    Given the game "start-of-rebellion"
    Then it is the "Rebel Movement Segment" of turn 1
    And the legal actions are "go(A1)", "go(A2)", "go(B1)", "go(B2)", "go(B3)", "go(C1)" and "go(C2)"
    And the units in "A1" are "a Legion, a Picket and a Garrison"
    And the units in "B1" are "a Garrison and a Picket"
    And the units in "C1" are "a Garrison"
    And "Calder" and "Maeve" are now "in A1" and "undetected"
    And "Noor", "Pim", "Oda", "Dorn" and "Lisle" are now "waiting"
    And "Auber" is now "Imperial", "mood -1", "base 2" and "base up"

  Scenario: Arriving from space is a flight with Tam as pilot, and is the move of all aboard
    Given the game "start-of-rebellion"
    When "You" choose "go(B1)" and throw 4
    Then "Ilsa", "Tam" and "Hesk" are now "in B1" and "undetected"
    And "Late Apology" is now "in B1" and "unseen"
    And the legal action is "pass"

  Scenario: Armageddon opens with Corvane in Rebel hands
    Given the game "armageddon"
    Then "Corvane" is now "Rebel-controlled", "mood 2" and "base 1"
    And the units in "C1" are "2 Brigades and a Levy"
    And the units in "A1" are "2 Legions and a Garrison"
    And "Ilsa", "Tam", "Hesk" and "Noor" are now "in C1"
    And the scores are 8 and 0

  Scenario: Armageddon's Legion comes on turn 3, to a planet that the Empire owns
    Given the game "armageddon"
    And the board is cleared
    When play begins at the "Rebel Mission Phase" of turn 3
    Then the legal actions are "place(A1)", "place(A2)", "place(B1)", "place(B2)" and "place(B3)"
    When "Computer" chooses "place(B2)"
    Then the legal actions are "march(legion-1)" and "pass"

  Scenario Outline: The difficulty gives the Empire its extra unit
    Given the game "armageddon"
    And the difficulty "<difficulty>"
    Then the units in "A2" are "<units>"

    Examples:
      | difficulty | units                   |
      | easy       | a Garrison              |
      | normal     | a Garrison              |
      | hard       | a Garrison and a Picket |

  Scenario Outline: Imperial bonus dice follow the difficulty's modifier
    Given the game "start-of-rebellion"
    And the rule "imperial-bonus-dice" is <modifier>
    And the board is cleared
    And "Oda" begins "in C2"
    And "Calder" begins "in B3"
    When play begins at the "Imperial Mission Phase" of turn 1
    And "Computer" chooses "assign(persuade)" and throws 3, 4 and 1
    And "Computer" chooses "draw" and throws 3, 4, 1, <bonus dice>
    Then "Brume" is now "mood -1"

    Examples:
      | modifier | bonus dice |
      | -1       | 5, 6       |
      | 0        | 5, 6, 1    |
      | 1        | 5, 6, 1, 1 |

  Scenario: A game turn is two player-turns of five parts each, and the Interphase
    Given the game "start-of-rebellion"
    And "Rebels" and "Empire" sit down
    And the board is cleared
    And "Ilsa", "Calder" begin "in B1" and "detected"
    And "Levy", "Garrison" begin "in B1"
    And "Tam" and "Maeve" begin "in B2"
    When play begins at the "Rebel Movement Segment" of turn 1
    And "Rebels" choose "pass"
    Then it is the "Rebel Enemy Reaction Segment" of turn 1
    When "Empire" chooses "pass"
    Then it is the "Rebel Military Combat Segment" of turn 1
    When "Rebels" choose "pass"
    And "Empire" chooses "pass"
    Then it is the "Rebel Search Phase" of turn 1
    When "Empire" chooses "pass"
    Then it is the "Rebel Mission Phase" of turn 1
    When "Rebels" choose "pass"
    And "Rebels" choose "pass"
    Then it is the "Imperial Movement Segment" of turn 1
    When "Empire" chooses "pass"
    And "Rebels" choose "pass"
    And "Empire" chooses "pass"
    And "Rebels" choose "pass"
    And "Rebels" choose "pass"
    Then it is the "Imperial Mission Phase" of turn 1
    When "Empire" chooses "pass"
    And "Empire" chooses "pass"
    Then everybody has been told "Interphase of turn 1 of 8"
    And it is the "Rebel Movement Segment" of turn 2

  Scenario Outline: A saved game goes on as the unbroken one does
    Given the game "<game>"
    And the players "rebel" and "empire:random=10"
    When 40 moves are played
    And the game is saved
    Then the save, played to the end, is the same game as this one

    Examples:
      | game               |
      | start-of-rebellion |
      | armageddon         |

  Scenario Outline: The general players need no change to play it
    Given the game "armageddon"
    And the rule "turns" is 1
    And the players "<player>" and "<player>"
    When the game is played to the end
    Then the game is over

    Examples:
      | player          |
      | random          |
      | mcts:playouts=4 |

  Scenario: A reference to an unknown environ is reported with its line
    Given this game file:
      """
      game: start-of-rebellion
      rules:
        set-up:
          - { at: A1, pieces: [legion] }
          - { at: B7, pieces: [ilsa] }
      """
    Then the game is refused with "line 5: There is no environ 'B7'"
