Feature: The Star System Game: assigning missions, action cards and bonus draws
  A card is a die to pick the group if there are several, 2d6 for the event, and a die for each live group's mark.
  B3 Trench has size 2, and so two cards.

  Background:
    Given the game "start-of-rebellion"
    And "Rebels" and "Empire" sit down
    And the board is cleared
    And "Oda" and "Lisle" begin "in C2"
    And "Ilsa" begins "in B3"

  Scenario: Only missions whose requirement holds are offered
    When play begins at the "Rebel Mission Phase" of turn 2
    Then the legal actions are "assign(sabotage)", "assign(spy)", "assign(scavenge)", "assign(recruit)", "assign(persuade)" and "pass"

  Scenario: The Rebels can be offered eleven missions
    Given "Tam" begins "in A1"
    And "Hesk" begins "in A1" and "captive"
    And "Calder" and "Maeve" begin "in A1" and "detected"
    And "Garrison" begins "in A1"
    And "Auber" begins "mood 1"
    When play begins at the "Rebel Mission Phase" of turn 2
    Then the legal actions are "assign(rescue)", "assign(assassinate)", "assign(sabotage)", "assign(raid)", "assign(subvert)", "assign(spy)", "assign(scavenge)", "assign(recruit)", "assign(persuade)", "assign(coup)", "assign(uprising)" and "pass"
    When "Rebels" choose "assign(assassinate)"
    Then the legal actions are "target(calder)" and "target(maeve)"

  Scenario: In a rebellion the Empire can Suppress but not Persuade, and with three characters it cannot Recruit
    Given "Brume" begins "in rebellion"
    And "Calder", "Maeve" and "Levy" begin "in B1"
    When play begins at the "Imperial Mission Phase" of turn 2
    Then the legal actions are "assign(raid)", "assign(spy)", "assign(suppress)" and "pass"

  Scenario: Bonus dice are the best rating, 1 for each further member and 2 for a talent
    Given "Tam" begins "in B3"
    When play begins at the "Rebel Mission Phase" of turn 2
    And "Rebels" choose "assign(persuade)"
    And "Rebels" choose "assign(persuade)" and throw 3, 4 and 5
    And "Rebels" choose "draw" and throw 3, 4, 4, 1, 2, 3, 4, 5 and 6
    Then "Rebels" have been told "Persuade succeeds with 3 marks."
    And "Ilsa" and "Tam" are now "busy" and "last on Persuade"

  Scenario: Stopping forgoes the bonus dice
    When play begins at the "Rebel Mission Phase" of turn 2
    And "Rebels" choose "assign(persuade)" and throw 3, 4 and 6
    And "Rebels" choose "stop"
    Then "Rebels" have been told "Persuade fails with 1 mark."

  Scenario: With two groups a die picks whose event it is, and both roll in mission order
    Given "Tam" begins "in B3"
    When play begins at the "Rebel Mission Phase" of turn 2
    And "Rebels" choose "assign(persuade)"
    And "Rebels" choose "assign(sabotage)" and throw 1, 3, 3, 5 and 2
    Then "Tam" is now "detected"
    And "Ilsa" is now "undetected"
    And "Rebels" have been told "Sabotage rolls 5: a mark. Persuade rolls 2: no mark."

  Scenario: Informer: the group is detected and aborted, with no result good or bad
    Given "Hesk" begins "in B1"
    When play begins at the "Rebel Mission Phase" of turn 2
    And "Rebels" choose "assign(coup)" and throw 1 and 1
    Then "Hesk" is now "detected"
    And "Brume" is now "mood 0"

  Scenario: Ambush: the group defends against a squad, and fleeing aborts it
    Given "Garrison" begins "in B3"
    When play begins at the "Rebel Mission Phase" of turn 2
    And "Rebels" choose "assign(persuade)" and throw 1 and 2
    And "Empire" chooses "kill"
    And "Rebels" choose "flee" and throw 6
    Then "Rebels" have been told "The mission is aborted."
    And "Ilsa" is now "detected"

  Scenario Outline: <event>: the mission goes on
    When play begins at the "Rebel Mission Phase" of turn 2
    And "Rebels" choose "assign(persuade)" and throw <dice> and 1
    Then "Ilsa" is now "<seen>" and "<wounds>"
    And the legal actions are "draw" and "stop"

    Examples:
      | event                | dice | seen       | wounds    |
      | Ambush with no units | 1, 2 | detected   | unhurt    |
      | Mishap               | 2, 2 | undetected | wounded 1 |
      | Recognised           | 3, 3 | detected   | unhurt    |
      | Quiet                | 3, 4 | undetected | unhurt    |

  Scenario: A member who dies leaves the group, and an empty group gets no more cards
    Given "Ilsa" begins "wounded 2"
    When play begins at the "Rebel Mission Phase" of turn 2
    And "Rebels" choose "assign(persuade)" and throw 2 and 2
    Then "Ilsa" is now "dead"
    And "Rebels" have heard nothing of "Persuade rolls"

  Scenario: Hazard: the reed stalker of wild terrain is fought in secret, and a later Hazard is Quiet
    Given "Hesk" begins "in B2"
    When play begins at the "Rebel Mission Phase" of turn 2
    And "Rebels" choose "assign(spy)" and throw 2 and 3
    Then "Rebels" have been told "the reed stalker (Combat 3) against Hesk"
    When "Rebels" choose "fight" and throw 1 and 6
    And "Rebels" choose "fight" and throw 1, 6 and 1
    And "Rebels" choose "draw" and throw 2, 3 and 1
    Then "Rebels" have been told "One has been met here already, so nothing happens."
    And "Hesk" is now "undetected"
    And "Empire" has heard nothing of "Hesk" and "Skirmish"

  Scenario: Hazard: the street gang of urban terrain, which nobody tells to kill or capture
    Given "Hesk" begins "in B1"
    When play begins at the "Rebel Mission Phase" of turn 2
    And "Rebels" choose "assign(spy)" and throw 2 and 3
    Then "Rebels" have been told "the street gang (Combat 4)"
    And the legal actions are "fight" and "flee"

  Scenario: Hazard: the vent crawler of exotic terrain
    When play begins at the "Rebel Mission Phase" of turn 2
    And "Rebels" choose "assign(spy)" and throw 2 and 3
    Then "Rebels" have been told "the vent crawler (Combat 5) against Ilsa"

  Scenario: Sweep: the enemy may search for this group alone
    Given "Tam" begins "in B3" and "detected"
    And "Garrison" begins "in B3"
    When play begins at the "Rebel Mission Phase" of turn 2
    And "Rebels" choose "assign(persuade)"
    And "Rebels" choose "pass" and throw 4 and 4
    And "Empire" chooses "search-with-units" and throws 1 and 1
    Then everybody has been told "search B3 Trench for Ilsa: 1"
    And the legal actions are "draw" and "stop"

  Scenario Outline: <event> changes the bonus dice, and such changes add up
    When play begins at the "Rebel Mission Phase" of turn 2
    And "Rebels" choose "assign(persuade)" and throw <dice> and 1
    And "Rebels" choose "draw" and throw <dice>, 1, <bonus dice>
    Then "Brume" is now "mood 1"

    Examples:
      | event      | dice | bonus dice          |
      | Open doors | 4, 5 | 1, 1, 1, 1, 1, 5, 5 |
      | Curfew     | 5, 5 | 1, 5, 5             |

  Scenario Outline: Safe house: a later <event> only detects
    Given "Legion" begins "in B3"
    When play begins at the "Rebel Mission Phase" of turn 2
    And "Rebels" choose "assign(persuade)" and throw 5, 6 and 1
    And "Rebels" choose "draw" and throw <dice>, 1, 1, 1, 1, 5 and 5
    Then "Ilsa" is now "detected" and "unhurt"
    And "Brume" is now "mood 1"

    Examples:
      | event  | dice |
      | Ambush | 1, 2 |
      | Sweep  | 4, 4 |

  Scenario: Lucky break: the group gains a mark
    When play begins at the "Rebel Mission Phase" of turn 2
    And "Rebels" choose "assign(persuade)" and throw 6, 6 and 5
    And "Rebels" choose "stop"
    Then "Brume" is now "mood 1"
