Feature: The Star System Game: skirmishes, wounds and prisoners

  Background:
    Given the game "start-of-rebellion"
    And "Rebels" and "Empire" sit down
    And the board is cleared
    And "Oda" and "Lisle" begin "in C2"

  Rule: Against a squad of Combat 6, Ilsa and Tam are at Edge 0

    Background:
      Given "Ilsa" and "Tam" begin "in B1" and "detected"
      And "Legion" begins "in B1"
      And play begins at the "Rebel Search Phase" of turn 2
      And "Empire" chooses "search-with-units" and throws 6

    Scenario: The owner shares out attack / 3 wounds, and each lowers Combat
      When "Empire" chooses "kill"
      And "Rebels" choose "fight" and throw 6 and 1
      Then the legal actions are "wound(ilsa)" and "wound(tam)"
      When "Rebels" choose "wound(tam)"
      And "Rebels" choose "wound(ilsa)"
      Then "Tam" is now "wounded 1" and "Combat 3"
      When "Rebels" choose "fight" and throw 1 and 1
      Then everybody has been told "Round 2: the attack is 1 + 2 Edge = 3, for 1 wound"

    Scenario: The reply weakens a squad and then beats it, and no unit is harmed
      When "Empire" chooses "kill"
      And "Rebels" choose "fight" and throw 1 and 6
      And "Rebels" choose "fight" and throw 4 and 1
      Then everybody has been told "the attack is 4 - 2 Edge = 2"
      And everybody has been told "The attack is beaten off."
      And the units in "B1" are "a Legion"

    Scenario: A skirmish lasts three rounds at most
      When "Empire" chooses "kill"
      And "Rebels" choose "fight" and throw 1 and 1
      And "Rebels" choose "fight" and throw 1 and 1
      And "Rebels" choose "fight" and throw 1 and 1
      Then it is the "Rebel Mission Phase" of turn 2

    Scenario: The defenders flee on d6 + best Wits of 7, and stay in the environ
      When "Empire" chooses "kill"
      And "Rebels" choose "flee" and throw 4
      Then it is the "Rebel Mission Phase" of turn 2
      And "Ilsa" and "Tam" are now "in B1", "detected" and "unhurt"

    Scenario: Failing to flee gives no reply
      When "Empire" chooses "kill"
      And "Rebels" choose "flee" and throw 3 and 2
      Then the legal actions are "fight" and "flee"

    Scenario: Capture costs 2 Edge, and below 6 it wounds
      When "Empire" chooses "capture"
      And "Rebels" choose "fight" and throw 6 and 1
      Then everybody has been told "the attack is 6 - 2 Edge = 4, for 1 wound"

  Rule: Capture, death and release

    Scenario: An attack of 6 captures the defender with the least Health left, and wounds nobody
      Given "Ilsa" begins "in B1" and "detected"
      And "Hesk" begins "in B1", "detected" and "wounded 3"
      And "Legion" and "Garrison" begin "in B1"
      When play begins at the "Rebel Search Phase" of turn 2
      And "Empire" chooses "search-with-units" and throws 6
      And "Empire" chooses "capture"
      And "Rebels" choose "fight" and throw 4 and 1
      Then "Hesk" is now "captive" and "wounded 3"
      And "Ilsa" is now "free" and "unhurt"
      And the scores are -2 and 0

    Scenario: Edge is at most 4, and wounds that reach Health kill
      Given "Ilsa" begins "in B1", "detected" and "wounded 1"
      And "Maeve" and "Dorn" begin "in B1"
      When play begins at the "Rebel Search Phase" of turn 2
      And "Empire" chooses "search-with-characters" and throws 6
      And "Empire" chooses "kill"
      And "Rebels" choose "fight" and throw 6 and 6
      Then everybody has been told "the attack is 6 + 4 Edge = 10, for 3 wounds"
      And "Ilsa" is now "dead"
      And the scores are -1 and 0

    Scenario: The attacker takes the reply even when no defender is left
      Given "Tam" begins "in B1", "detected" and "wounded 3"
      And "Calder" begins "in B1"
      When play begins at the "Rebel Search Phase" of turn 2
      And "Empire" chooses "search-with-characters" and throws 6
      And "Empire" chooses "kill"
      And "Rebels" choose "fight" and throw 2 and 4
      Then "Tam" is now "dead"
      And "Calder" is now "wounded 1"

    Scenario: A prisoner who is left unguarded walks free at the end of the segment
      Given "Ilsa" begins "in B1" and "captive"
      And "Garrison" begins "in B1"
      When play begins at the "Imperial Movement Segment" of turn 2
      And "Empire" chooses "march(garrison-1)"
      And "Empire" chooses "go(B2)"
      Then "Ilsa" is now "captive"
      When "Empire" chooses "pass"
      Then "Ilsa" is now "free" and "detected"
      And the scores are 0 and 0

    Scenario: Only free characters with no mission heal
      Given "Ilsa" begins "in B1", "wounded 2" and "captive"
      And "Garrison" begins "in B1"
      And "Tam" and "Hesk" begin "in B3" and "wounded 2"
      When play begins at the "Rebel Mission Phase" of turn 2
      And "Rebels" choose "pass"
      And "Rebels" choose "assign(spy)" and throw 3, 4 and 1
      And "Rebels" choose "stop"
      And "Rebels" choose "pass"
      Then "Tam" is now "unhurt"
      And "Ilsa" and "Hesk" are now "wounded 2"
