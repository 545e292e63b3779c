Feature: The Star System Game: hidden information

  Background:
    Given the game "start-of-rebellion"
    And "Rebels" and "Empire" sit down
    And the board is cleared
    And "Oda" and "Lisle" begin "in C2"

  Scenario: A character is seen exactly while detected, a prisoner or dead
    Given "Ilsa" begins "in B1" and "wounded 1"
    And "Tam" begins "in B1", "detected", "wounded 1" and "last on Raid"
    And "Hesk" begins "in B1" and "captive"
    And "Noor" begins "in B1" and "dead"
    When play begins at the "Rebel Movement Segment" of turn 2
    Then "Empire" sees "Ilsa" and "Pim" as "unseen", "nowhere" and "unhurt"
    And "Empire" sees "Tam" as "in B1" and "wounded 1"
    And "Empire" sees "Hesk" and "Noor" as "in B1"

  Scenario: A Legion is a contact until it searches, and again once it changes planet
    Given "Legion" and "Garrison" begin "in B1"
    And "Ilsa" begins "in B1" and "detected"
    When play begins at the "Rebel Search Phase" of turn 2
    Then "Rebels" see the units in "B1" as "a Garrison and a mobile contact"
    When "Empire" chooses "search-with-units" and throws 1
    Then "Rebels" see the units in "B1" as "a Legion and a Garrison"
    When "Rebels" choose "pass"
    And "Rebels" choose "pass"
    And "Empire" chooses "march(legion-1)"
    And "Empire" chooses "go(A1)"
    Then "Rebels" see the units in "A1" as "a mobile contact"
    And "Rebels" have been told "A mobile contact marches from B1 Docks to A1 Spires."

  Scenario: A move that ends unseen shows no destination
    Given "Tam" begins "in B1" and "detected"
    And "Late Apology" begins "in B1"
    When play begins at the "Rebel Movement Segment" of turn 2
    And "Rebels" choose "fly(late-apology,tam)"
    And "Rebels" choose "go(C1)" and throw 6
    Then "Empire" has been told "Tam drops out of sight."
    And "Empire" has heard nothing of "C1" and "Apology"
    And "Empire" sees "Tam" and "Late Apology" as "nowhere"

  Scenario: A possession is seen once its holder is in a search
    Given "Noor" begins "in B1", "detected" and "holding Arc Pistol"
    And "Garrison" begins "in B1"
    When play begins at the "Rebel Search Phase" of turn 2
    Then "Empire" sees "Noor" as "empty-handed" and "Combat 2"
    When "Empire" chooses "search-with-units" and throws 1
    Then "Empire" sees "Noor" as "holding Arc Pistol" and "Combat 4"

  Scenario: A mission is not reported, but its effect on a planet is
    Given "Ilsa" begins "in B3"
    When play begins at the "Rebel Mission Phase" of turn 2
    And "Rebels" choose "assign(persuade)" and throw 6, 6 and 6
    And "Rebels" choose "stop"
    Then "Empire" has been told "Brume goes from Wavering (0) to Resentful (+1)."
    And "Empire" has heard nothing of "Ilsa", "Persuade", "Lucky break", "mark" and "B3"
