Feature: The empire player
  It follows a script, from the Empire's view alone.

  Rule: In Start of Rebellion it hunts the fugitives

    Background:
      Given the game "start-of-rebellion"
      And "Rebels" and "Empire" sit down
      And the board is cleared
      And "Oda" and "Lisle" begin "in C2"
      And the player is "empire"

    Scenario: It sends a spare unit after a detected character on another planet
      Given "Garrison" and "Legion" begin "in A1"
      And "Ilsa" begins "in B2" and "detected"
      When play begins at the "Imperial Movement Segment" of turn 2
      Then the player should choose "march(legion-2)"
      When "Empire" chooses "march(legion-2)"
      Then the player should choose "go(B2)"

    Scenario: It does not know where an undetected character is
      Given "Garrison" and "Legion" begin "in A1"
      And "Ilsa" begins "in B2"
      And "Lisle" begins "in B1"
      When play begins at the "Imperial Movement Segment" of turn 2
      Then the player should choose "pass"

    Scenario: It keeps one unit behind
      Given "Legion" begins "in A1"
      And "Brume" begins "in rebellion"
      And "Lisle" begins "in B1"
      When play begins at the "Imperial Movement Segment" of turn 2
      Then the player should choose "pass"

    Scenario: A standing order overrides its random choices
      Given the player is "empire:random=100"
      And "Garrison" and "Picket" begin "in A1"
      And "Brume" begins "in rebellion"
      When play begins at the "Imperial Movement Segment" of turn 2
      Then the player should choose "march(picket-2)"

    Scenario: Its other decisions are random as often as it is told
      Given the player is "empire:random=30"
      And "Ilsa" begins "in B1" and "detected"
      And "Garrison" begins "in B1"
      When play begins at the "Rebel Search Phase" of turn 2
      Then the player should choose "pass" about 15% of the time

    Scenario: Its characters fly to the largest environ of the most restless planet
      Given "Calder", "Maeve" and "Writ of Seizure" begin "in A1"
      When play begins at the "Imperial Movement Segment" of turn 2
      Then the player should choose "fly(writ-of-seizure,maeve)"
      When "Empire" chooses "fly(writ-of-seizure,maeve)"
      Then the player should choose "add(calder)"
      When "Empire" chooses "add(calder)"
      Then the player should choose "go(B1)"

    Scenario Outline: It attacks when at least as strong
      Given "Brigade" and "<unit>" begin "in B1"
      When play begins at the "Imperial Military Combat Segment" of turn 2
      Then the player should choose "<choice>"

      Examples:
        | unit     | choice |
        | Legion   | attack |
        | Garrison | pass   |

    Scenario Outline: It reacts when that makes it at least as strong
      Given "Brigade" begins "in B1"
      And "<unit>" begins "in B2"
      When play begins at the "Rebel Enemy Reaction Segment" of turn 2
      Then the player should choose "<choice>"

      Examples:
        | unit     | choice          |
        | Legion   | react(legion-2) |
        | Garrison | pass            |

    Scenario Outline: It always searches, captures a lone target and kills a group
      Given <targets> begin "in B1" and "detected"
      And "Garrison" begins "in B1"
      When play begins at the "Rebel Search Phase" of turn 2
      Then the player should choose "search-with-units"
      When "Empire" chooses "search-with-units" and throws 6
      Then the player should choose "<intent>"

      Examples:
        | targets          | intent  |
        | "Ilsa"           | capture |
        | "Ilsa" and "Tam" | kill    |

    Scenario Outline: Its missions go by the character, its wounds and its last mission
      Given "<who>" begins <facts>
      And "Brume" begins "<state>"
      And "Levy" begins "in B1"
      When play begins at the "Imperial Mission Phase" of turn 2
      Then the player should choose "<choice>"

      Examples:
        | who    | facts                     | state        | choice           |
        | Calder | "in B1"                   | Imperial     | assign(persuade) |
        | Calder | "in B1"                   | in rebellion | assign(suppress) |
        | Calder | "in B1" and "wounded 2"   | in rebellion | pass             |
        | Maeve  | "in B1"                   | Imperial     | assign(spy)      |
        | Maeve  | "in B1" and "last on Spy" | Imperial     | assign(raid)     |

    Scenario: Maeve assassinates whoever she can see
      Given "Maeve" begins "in B1"
      And "Ilsa" begins "in B1" and "detected"
      When play begins at the "Imperial Mission Phase" of turn 2
      Then the player should choose "assign(assassinate)"

  Rule: In Armageddon it retakes planets

    Scenario: Legions invade a Rebel-controlled planet, past fugitives, and Pickets stay to hunt them
      Given the game "armageddon"
      And the player is "empire"
      And the board is cleared
      And "Garrison", "Legion" and "Picket" begin "in B1"
      And "Ilsa" begins "in B2" and "detected"
      And "Levy" begins "in C2"
      When play begins at the "Imperial Movement Segment" of turn 2
      And "Computer" chooses "march(legion-2)"
      Then the player should choose "go(C2)"
      When "Computer" chooses "go(C2)" and throws 1
      And "Computer" chooses "march(picket-3)"
      And "Computer" chooses "add(garrison-1)"
      Then the player should choose "go(B2)"
