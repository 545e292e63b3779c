Feature: The Star System Game: military combat

  Background:
    Given the game "start-of-rebellion"
    And "Rebels" and "Empire" sit down
    And the board is cleared
    And "Oda" and "Lisle" begin "in C2"

  Scenario: If the active side passes the other may attack, and the active side still rolls first
    Given "Levy" and "Garrison" begin "in B1"
    When play begins at the "Rebel Military Combat Segment" of turn 2
    And "Rebels" choose "pass"
    And "Empire" chooses "attack" and throws 1 and 1
    Then everybody has been told "The Rebels roll 1 + 2 power, for 1 damage. The Empire rolls 1 + 1 power, for 0 damage"
    And the units in "B1" are "a Levy"

  Scenario: Both results are applied, so both sides can be wiped out
    Given "Levy" and "Garrison" begin "in B1"
    When play begins at the "Rebel Military Combat Segment" of turn 2
    And "Rebels" choose "attack" and throw 1 and 2
    Then the units in "B1" are "none"

  Scenario Outline: Damage passes once through the units: strongest first, then those that are not mobile
    Given "Picket", "Garrison" and "Legion" begin "in B1"
    And "Brigade", "Brigade" and "Brigade" begin "in B1"
    When play begins at the "Rebel Military Combat Segment" of turn 2
    And "Rebels" choose "attack" and throw <die> and 1
    Then the units in "B1" are "<left>"

    Examples:
      | die | damage | left                                |
      | 1   | 2      | a Legion and 2 Brigades             |
      | 2   | 3      | a Picket, a Garrison and 2 Brigades |
      | 5   | 4      | a Picket and 2 Brigades             |

  Scenario: Away from their home terrain the Rebels lose their bonus
    Given "Levy" begins "in B2"
    And "Garrison" begins "in B1"
    When play begins at the "Rebel Movement Segment" of turn 2
    And "Rebels" choose "march(levy-1)"
    And "Rebels" choose "go(B1)"
    And "Rebels" choose "pass"
    And "Rebels" choose "attack" and throw 1 and 1
    Then everybody has been told "The Rebels roll 1 + 1 power"

  Scenario Outline: In exotic terrain the Empire loses 1 power unless it is led
    Given "Levy", "Legion" and "Calder" begin "in B3"
    When play begins at the "Rebel Military Combat Segment" of turn 2
    And "Rebels" choose "attack"
    And "Empire" chooses "<choice>" and throws 1 and 1
    Then everybody has been told "The Empire rolls 1 + <power> power"

    Examples:
      | choice       | power |
      | pass         | 2     |
      | lead(calder) | 4     |

  Scenario: A leader needs Command, adds it, is detected and, on the active side, is busy
    Given "Brigade", "Hesk", "Noor", "Legion", "Garrison" and "Dorn" begin "in B1"
    And "Brigade" begins "in B1"
    When play begins at the "Rebel Military Combat Segment" of turn 2
    And "Rebels" choose "attack"
    Then the legal actions are "lead(hesk)" and "pass"
    When "Rebels" choose "lead(hesk)"
    And "Empire" chooses "lead(dorn)" and throws 1 and 1
    Then everybody has been told "The Rebels roll 1 + 8 power"
    And "Hesk" is now "detected" and "busy"
    And "Dorn" is now "detected" and "idle"

  Scenario: A beaten leader defends alone against a squad
    Given "Levy", "Hesk", "Tam" and "Legion" begin "in B1"
    When play begins at the "Rebel Military Combat Segment" of turn 2
    And "Rebels" choose "attack"
    And "Rebels" choose "lead(hesk)" and throw 1 and 1
    Then everybody has been told "the Imperial squad (Combat 6) against Hesk (Combat 4)"
    And the legal actions are "kill" and "capture"
