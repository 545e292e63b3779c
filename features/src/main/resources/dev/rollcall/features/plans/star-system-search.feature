Feature: The Star System Game: the Search Phase

  Background:
    Given the game "start-of-rebellion"
    And "Rebels" and "Empire" sit down
    And the board is cleared
    And "Oda" and "Lisle" begin "in C2"

  Scenario Outline: Targets are found on d6 + Search of Hide + 4, and stay detected either way
    # Hide is Wits 3 + Size 4 / 2 + 1 unit - 1 for the second target. Search is Strength 6, which counts as 4.
    Given "Ilsa" and "Tam" begin "in B1" and "detected"
    And "Levy", "Legion", "Legion" and "Noor" begin "in B1"
    When play begins at the "Rebel Search Phase" of turn 2
    Then the legal actions are "search-with-units" and "pass"
    When "Empire" chooses "search-with-units" and throws <die>
    Then everybody has been told "for Ilsa and Tam: <die>, needing 5. <outcome>"
    And "Ilsa" and "Tam" are now "detected"
    And "Noor" is now "undetected"

    Examples:
      | die | outcome                                                    |
      | 4   | Not found.                                                 |
      | 5   | Found! Skirmish in B1 Docks: the Imperial squad (Combat 7) |

  Scenario: Characters search with their best Wits, plus 1 for each further one, and are detected
    Given "Ilsa" begins "in B1" and "detected"
    And "Calder" and "Maeve" begin "in B1"
    When play begins at the "Rebel Search Phase" of turn 2
    And "Empire" chooses "search-with-characters" and throws 4
    Then everybody has been told "needing 4. Found! Skirmish in B1 Docks: Calder and Maeve (Combat 7) against Ilsa"
    And "Calder" and "Maeve" are now "detected"

  Scenario: A 6 always finds
    Given "Noor" begins "in B1" and "detected"
    And "Garrison" begins "in B1"
    When play begins at the "Rebel Search Phase" of turn 2
    And "Empire" chooses "search-with-units" and throws 6
    Then the legal actions are "kill" and "capture"

  Scenario: A 1 never finds
    Given "Tam" and "Hesk" begin "in B3" and "detected"
    And "Calder", "Maeve" and "Dorn" begin "in B3"
    When play begins at the "Rebel Search Phase" of turn 2
    And "Empire" chooses "search-with-characters" and throws 1
    Then it is the "Rebel Mission Phase" of turn 2

  Scenario: The Rebels search in the Imperial player-turn
    Given "Calder" begins "in B1" and "detected"
    And "Brigade" and "Tam" begin "in B1"
    When play begins at the "Imperial Search Phase" of turn 2
    Then "Rebels" are to move
    And the legal actions are "search-with-units", "search-with-characters" and "pass"
