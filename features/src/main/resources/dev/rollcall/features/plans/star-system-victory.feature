Feature: The Star System Game: the Interphase, victory points and the ways to win

  Rule: Start of Rebellion

    Background:
      Given the game "start-of-rebellion"
      And "Rebels" and "Empire" sit down
      And the board is cleared
      And "Oda" and "Lisle" begin "in C2"

    Scenario Outline: Points for a planet that is <state> at mood <mood>
      Given "Brume" begins "<state>" and "mood <mood>"
      When play begins at the "Rebel Movement Segment" of turn 2
      Then the scores are <points> and 0

      Examples:
        | state            | mood | points |
        | Rebel-controlled | 2    | 8      |
        | in rebellion     | 2    | 5      |
        | Imperial         | 2    | 2      |
        | Imperial         | 1    | 1      |
        | Imperial         | 0    | 0      |
        | Imperial         | -1   | 0      |
        | Imperial         | -2   | -1     |

    Scenario Outline: Points when <who> is <fate>
      Given "<who>" begins "in B1" and "<fate>"
      And "Levy" and "Garrison" begin "in B1"
      When play begins at the "Interphase" of turn 2
      Then the scores are <points> and 0
      And everybody has been told "<item>"

      Examples:
        | who    | fate    | points | item                                 |
        | Calder | captive | 2      | +2 Prefect Calder Ruhn is a prisoner |
        | Calder | dead    | 1      | +1 Prefect Calder Ruhn is dead       |
        | Ilsa   | captive | -2     | -2 Ilsa Varrow is a prisoner         |
        | Ilsa   | dead    | -1     | -1 Ilsa Varrow is dead               |

    Scenario: Points that were gained are lost again
      Given "Brume" begins "in rebellion"
      And "Calder" begins "in B1"
      And "Calder" has 6 marks for "Suppress"
      When the missions get their results
      Then the scores are 1 and 0

    Scenario Outline: A down base comes up on 4 or more
      Given "Brume" begins "base down"
      And the dice will show <die>
      When play begins at the "Interphase" of turn 2
      Then "Brume" is now "<base>"

      Examples:
        | die | base      |
        | 3   | base down |
        | 4   | base up   |

    Scenario: A rebellion with no units at all goes on, and its base stays down
      Given "Brume" begins "in rebellion" and "base down"
      And the dice will show 6
      When play begins at the "Interphase" of turn 2
      Then "Brume" is now "in rebellion" and "base down"

    Scenario: One Imperial unit anywhere on the planet keeps it from the Rebels
      Given "Brume" begins "in rebellion"
      And "Brigade" begins "in B1"
      And "Garrison" begins "in B3"
      When play begins at the "Interphase" of turn 2
      Then "Brume" is now "in rebellion"
      And the game is not over

    Scenario: The Rebels win at once when a planet becomes theirs
      Given "Brume" begins "in rebellion"
      And "Levy" begins "in B3"
      When play begins at the "Interphase" of turn 2
      Then "Rebels" have won
      And everybody has been told "Brume becomes Rebel-controlled."
      And everybody has been told "Instant victory for the Rebels: a planet is Rebel-controlled."

    Scenario: The Empire wins at once with every planet and no free Rebel
      Given "Oda" begins "captive"
      When play begins at the "Interphase" of turn 2
      Then "Empire" has won
      And everybody has been told "Instant victory for the Empire"

    Scenario: A rebellion outlives its leaders
      Given "Oda" begins "captive"
      And "Brume" begins "in rebellion"
      When play begins at the "Interphase" of turn 2
      Then the game is not over

    Scenario Outline: After the last turn the points decide, and the score is itemised
      Given "Brume" begins "in rebellion"
      And "Auber" begins "mood <mood>"
      When play begins at the "Interphase" of turn 8
      Then "<winner>" has won
      And everybody has been told "+5 Brume is in rebellion = <points> victory points, of 5 needed"

      Examples:
        | mood | points | winner |
        | -1   | 5      | Rebels |
        | -2   | 4      | Empire |

  Rule: Armageddon

    Background:
      Given the game "armageddon"
      And "Rebels" and "Empire" sit down
      And the board is cleared
      And "Oda" and "Lisle" begin "in C2"

    Scenario: One Rebel-controlled planet is not enough
      When play begins at the "Interphase" of turn 1
      Then the game is not over

    Scenario: The Rebels win at once with two
      Given "Brume" begins "in rebellion"
      And "Levy" begins "in B1"
      When play begins at the "Interphase" of turn 1
      Then "Rebels" have won

    Scenario: An overrun planet falls back into rebellion, and raises no troops
      Given "Legion" begins "in C1"
      When play begins at the "Interphase" of turn 1
      Then "Corvane" is now "in rebellion"
      And the units in "C1" are "a Legion"
      And the scores are 5 and 0

    Scenario: The Empire wins at once with every planet and no Rebel unit
      Given "Corvane" begins "Imperial"
      When play begins at the "Interphase" of turn 1
      Then "Empire" has won

    Scenario: One Levy keeps the Empire from it
      Given "Corvane" begins "Imperial"
      And "Levy" begins "in C1"
      When play begins at the "Interphase" of turn 1
      Then the game is not over
