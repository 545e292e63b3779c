Feature: The Star System Game: movement and enemy reaction

  Background:
    Given the game "start-of-rebellion"
    And "Rebels" and "Empire" sit down
    And the board is cleared
    And "Oda" and "Lisle" begin "in C2"

  Scenario: Undetected characters walk within their planet with no roll, once
    Given "Ilsa" and "Tam" begin "in B1"
    When play begins at the "Rebel Movement Segment" of turn 2
    And "Rebels" choose "walk(ilsa)"
    Then the legal actions are "add(tam)", "go(B2)" and "go(B3)"
    When "Rebels" choose "add(tam)"
    And "Rebels" choose "go(B3)"
    Then "Ilsa" and "Tam" are now "in B3" and "undetected"
    And the legal actions are "walk(oda)" and "pass"

  Scenario Outline: With one of them detected, walkers share the fate of d6 + best Wits against 7
    Given "Ilsa" begins "in B1"
    And "Tam" begins "in B1" and "detected"
    When play begins at the "Rebel Movement Segment" of turn 2
    And "Rebels" choose "walk(tam)"
    And "Rebels" choose "add(ilsa)"
    And "Rebels" choose "go(B2)" and throw <die>
    Then "Ilsa" and "Tam" are now "in B2" and "<fate>"

    Examples:
      | die | fate       |
      | 4   | undetected |
      | 3   | detected   |

  Scenario: Interchangeable units are offered once, and only mobile ones leave the planet
    Given "Levy", "Levy" and "Brigade" begin "in B1"
    When play begins at the "Rebel Movement Segment" of turn 2
    Then the legal actions are "walk(oda)", "march(levy-1)", "march(brigade-3)" and "pass"
    When "Rebels" choose "march(brigade-3)"
    Then the legal actions are "add(levy-1)", "go(A1)", "go(A2)", "go(B2)", "go(B3)", "go(C1)" and "go(C2)"
    When "Rebels" choose "add(levy-1)"
    Then the legal actions are "add(levy-2)", "go(B2)" and "go(B3)"

  Scenario: Stacking rules out a destination, and an addition that would leave none
    Given "Levy", "Levy" and "Levy" begin "in B1"
    And "Levy" begins "in B2"
    And "Levy" and "Levy" begin "in B3"
    And "Ilsa" begins "in B1"
    When play begins at the "Rebel Movement Segment" of turn 2
    And "Rebels" choose "march(levy-1)"
    And "Rebels" choose "add(levy-2)"
    Then the legal actions are "add(ilsa)" and "go(B2)"

  Scenario Outline: A hostile base fires on units from another planet, and their characters arrive detected
    Given "Brigade" and "Hesk" begin "in B1"
    When play begins at the "Rebel Movement Segment" of turn 2
    And "Rebels" choose "march(brigade-1)"
    And "Rebels" choose "add(hesk)"
    And "Rebels" choose "go(A2)" and throw <die>
    Then the units in "A2" are "<units>"
    And "Hesk" is now "in A2" and "detected"

    Examples:
      | die | units     |
      | 2   | a Brigade |
      | 3   | none      |

  Scenario: A base of level 0 does not fire
    Given "Brigade" begins "in B1"
    And the dice will show 6
    When play begins at the "Rebel Movement Segment" of turn 2
    And "Rebels" choose "march(brigade-1)"
    And "Rebels" choose "go(C1)"
    Then the units in "C1" are "a Brigade"

  Scenario Outline: A flight past a hostile base is d6 + Pilot + Agility - 2 x level, less 1 if anyone is detected
    Given "Hesk" begins "in B1" and "detected"
    And "Late Apology" begins "in B1"
    And "Auber" begins "base <level>"
    When play begins at the "Rebel Movement Segment" of turn 2
    And "Rebels" choose "fly(late-apology,hesk)"
    And "Rebels" choose "go(A1)" and throw <die>
    Then "Hesk" is now "in A1", "<seen>" and "<wounds>"
    And "Late Apology" is now "<ship>"

    Examples:
      | level | die | total | seen       | wounds    | ship      |
      | 0     | 6   | 8     | undetected | unhurt    | unseen    |
      | 0     | 5   | 7     | detected   | unhurt    | seen      |
      | 2     | 6   | 4     | detected   | unhurt    | seen      |
      | 2     | 5   | 3     | detected   | wounded 1 | seen      |
      | 2     | 4   | 2     | detected   | wounded 1 | in A1     |
      | 2     | 3   | 1     | detected   | wounded 3 | destroyed |

  Scenario: A flight to a planet whose base is down needs no roll, and ends undetected
    Given "Tam" begins "in B1" and "detected"
    And "Late Apology" begins "in B1"
    And "Auber" begins "base down"
    When play begins at the "Rebel Movement Segment" of turn 2
    And "Rebels" choose "fly(late-apology,tam)"
    And "Rebels" choose "go(A1)"
    Then "Tam" is now "in A1" and "undetected"

  Scenario: A ship needs a pilot, and takes no more than its seats
    Given "Ilsa", "Tam", "Hesk", "Noor", "Pim" and "Late Apology" begin "in C1"
    When play begins at the "Rebel Movement Segment" of turn 2
    Then the legal actions are "walk(ilsa)", "walk(tam)", "walk(hesk)", "walk(noor)", "walk(pim)", "walk(oda)", "fly(late-apology,tam)", "fly(late-apology,hesk)", "fly(late-apology,noor)", "fly(late-apology,pim)" and "pass"
    When "Rebels" choose "fly(late-apology,tam)"
    And "Rebels" choose "add(ilsa)"
    And "Rebels" choose "add(hesk)"
    And "Rebels" choose "add(noor)"
    Then the legal actions are "go(A1)", "go(A2)", "go(B1)", "go(B2)", "go(B3)" and "go(C2)"

  Scenario: The other side reacts with one piece from the same planet, and each piece reacts once
    Given "Ilsa" begins "in B1" and "detected"
    And "Levy" begins "in B2"
    And "Garrison" and "Maeve" begin "in B3"
    And "Legion" begins "in A1"
    When play begins at the "Rebel Enemy Reaction Segment" of turn 2
    Then the legal actions are "react(garrison-2)", "react(maeve)" and "pass"
    When "Empire" chooses "react(maeve)"
    Then "Maeve" is now "in B1" and "undetected"
    And the legal actions are "react(garrison-2)" and "pass"
    When "Empire" chooses "react(garrison-2)"
    Then the units in "B2" are "a Levy and a Garrison"

  Scenario: Nobody reacts to an undetected character
    Given "Ilsa" begins "in B1"
    And "Garrison" begins "in B2"
    When play begins at the "Rebel Enemy Reaction Segment" of turn 2
    Then it is the "Rebel Mission Phase" of turn 2

  Scenario: A unit cannot react to an environ that is full
    Given "Ilsa" begins "in B3" and "detected"
    And "Garrison" and "Garrison" begin "in B3"
    And "Legion" and "Maeve" begin "in B1"
    When play begins at the "Rebel Enemy Reaction Segment" of turn 2
    Then the legal actions are "react(maeve)" and "pass"
