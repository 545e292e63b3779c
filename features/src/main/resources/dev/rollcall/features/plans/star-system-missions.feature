Feature: The Star System Game: the twelve missions, possessions and rebellion

  Background:
    Given the game "start-of-rebellion"
    And "Rebels" and "Empire" sit down
    And the board is cleared
    And "Oda" and "Lisle" begin "in C2"
    And "Hesk" begins "in B1"

  Scenario Outline: Rescue with <marks> marks
    Given "Ilsa" and "Tam" begin "in B1" and "captive"
    And "Garrison" begins "in B1"
    And "Hesk" has <marks> marks for "Rescue"
    When the missions get their results
    Then "Ilsa" is now <Ilsa>
    And "Tam" is now "<Tam>"

    Examples:
      | marks | Ilsa                          | Tam     |
      | 1     | "captive"                     | captive |
      | 2     | "free", "detected" and "busy" | captive |
      | 4     | "free"                        | free    |

  Scenario Outline: Assassinate with <marks> marks
    Given "Maeve" begins "in B1" and "detected"
    And "Hesk" has <marks> marks for "Assassinate"
    When the missions get their results
    Then "Maeve" is now "<Maeve>"
    And "Hesk" is now <Hesk>

    Examples:
      | marks | Maeve     | Hesk                       |
      | 2     | unhurt    | "detected" and "wounded 2" |
      | 3     | wounded 2 | "undetected" and "unhurt"  |
      | 5     | dead      | "undetected" and "unhurt"  |

  Scenario Outline: Sabotage with <marks> marks
    Given "Hesk" has <marks> marks for "Sabotage"
    When the missions get their results
    Then "Brume" is now "<state>" and "base <level>"

    Examples:
      | marks | state     | level |
      | 1     | base up   | 1     |
      | 2     | base down | 1     |
      | 4     | base down | 0     |

  Scenario Outline: <mission> with <marks> marks
    Given "Picket", "Legion" and "Garrison" begin "in B1"
    And "Hesk" has <marks> marks for "<mission>"
    When the missions get their results
    Then the units in "B1" are "<units>"

    Examples:
      | mission | marks | units                             |
      | Raid    | 2     | a Picket, a Legion and a Garrison |
      | Raid    | 3     | a Picket and a Legion             |
      | Raid    | 5     | a Picket and a Garrison           |
      | Subvert | 2     | a Picket, a Legion and a Garrison |
      | Subvert | 3     | a Picket, a Legion and a Levy     |
      | Subvert | 5     | a Picket, a Garrison and a Levy   |

  Scenario: Subvert adds no Levy if no unit is destroyed
    Given "Legion" begins "in B1"
    And "Hesk" has 4 marks for "Subvert"
    When the missions get their results
    Then the units in "B1" are "a Legion"

  Scenario: A group whose requirement no longer holds gets nothing
    Given "Tam" and "Garrison" begin "in B1"
    And "Hesk" has 3 marks for "Subvert"
    And "Tam" has 3 marks for "Raid"
    When the missions get their results
    Then the units in "B1" are "none"

  Scenario: Spy shows all that is on this planet, and nothing elsewhere
    Given "Maeve", "Legion" and "Writ of Seizure" begin "in B3"
    And "Calder" and "Picket" begin "in A1"
    And "Hesk" has 2 marks for "Spy"
    When the missions get their results
    Then "Rebels" see "Maeve" and "Writ of Seizure" as "in B3"
    And "Rebels" see the units in "B3" as "a Legion"
    But "Rebels" see "Calder" as "unseen"
    And "Rebels" see the units in "A1" as "a mobile contact"
    And the scores are 0 and 0

  Scenario Outline: Spy with 4 marks learns the secret, but not on its own side's planet
    Given "Brume" begins "<state>"
    And "Maeve" begins "in B1"
    And "<spy>" has 4 marks for "Spy"
    When the missions get their results
    Then the scores are <points> and 0

    Examples:
      | spy   | state            | points |
      | Hesk  | Imperial         | 1      |
      | Hesk  | Rebel-controlled | 8      |
      | Maeve | Imperial         | 0      |
      | Maeve | Rebel-controlled | 7      |

  Scenario: The secret is learned once
    Given "Noor" begins "in B3"
    And "Hesk" has 4 marks for "Spy"
    When the missions get their results
    And "Rebels" choose "assign(spy)" and throw 3, 4 and 6
    And "Rebels" choose "draw" and throw 3, 4, 6, 6, 6, 6, 6, 6 and 6
    Then the scores are 1 and 0

  Scenario: Scavenge with 2 marks finds one possession, which adds 2 to a rating
    Given "Hesk" has 2 marks for "Scavenge"
    And the dice will show 4
    When the missions get their results
    Then "Hesk" is now "holding Old Banner" and "Command 5"

  Scenario: Scavenge with 4 marks finds two, and each is given to a member
    Given "Tam" begins "in B1"
    And "Tam" and "Hesk" have 4 marks for "Scavenge"
    And the dice will show 1 and 1
    When the missions get their results
    And "Rebels" choose "give(hesk)"
    And "Rebels" choose "give(tam)"
    Then "Hesk" is now "holding Arc Pistol" and "Combat 6"
    And "Tam" is now "holding Mesh Vest" and "Health 6"

  Scenario: Recruit brings a random character from the pool
    Given "Hesk" has 3 marks for "Recruit"
    And the dice will show 3
    When the missions get their results
    Then "Noor" is now "free", "in B1", "undetected" and "busy"
    And "Empire" has heard nothing of "Noor"

  Scenario Outline: <mission> by <who> with <marks> marks, from mood <from>
    Given "Calder" begins "in B1"
    And "Brume" begins "mood <from>"
    And "<who>" has <marks> marks for "<mission>"
    When the missions get their results
    Then "Brume" is now "mood <to>"
    And "<who>" is now "<seen>"

    Examples:
      | mission  | who    | marks | from | to | seen       |
      | Persuade | Hesk   | 1     | 0    | 0  | undetected |
      | Persuade | Hesk   | 2     | 0    | 1  | undetected |
      | Persuade | Hesk   | 5     | 0    | 2  | undetected |
      | Persuade | Hesk   | 5     | 1    | 2  | undetected |
      | Persuade | Calder | 2     | 0    | -1 | undetected |
      | Persuade | Calder | 5     | -1   | -2 | undetected |
      | Coup     | Hesk   | 3     | 0    | 2  | undetected |
      | Coup     | Hesk   | 2     | 0    | -1 | detected   |
      | Coup     | Calder | 3     | 0    | -2 | undetected |
      | Coup     | Calder | 2     | 0    | 1  | detected   |

  Scenario: After one side's Coup, the other cannot stage one there
    Given "Calder" begins "in B1"
    And "Hesk" has 3 marks for "Coup"
    When the missions get their results
    And "Rebels" choose "pass"
    And "Empire" chooses "pass"
    Then the legal actions are "assign(spy)", "assign(recruit)", "assign(persuade)" and "pass"

  Scenario Outline: Suppress with <marks> marks, which leaves Rebel units standing
    Given "Brume" begins "in rebellion" and "mood 2"
    And "Calder" and "Levy" begin "in B2"
    And "Calder" has <marks> marks for "Suppress"
    When the missions get their results
    Then "Brume" is now "<state>" and "mood <mood>"
    And the units in "B2" are "a Levy"

    Examples:
      | marks | state        | mood |
      | 3     | in rebellion | 2    |
      | 4     | Imperial     | 2    |
      | 6     | Imperial     | 1    |

  Scenario Outline: Uprising with <marks> marks at mood <mood>
    Given "Brume" begins "mood <mood>"
    And "Hesk" has <marks> marks for "Uprising"
    When the missions get their results
    Then "Brume" is now "<state>"
    And the units in "B1" are "<Docks>"
    And the units in "B3" are "<Trench>"

    Examples:
      | marks | mood | state        | Docks                | Trench    |
      | 2     | 2    | Imperial     | none                 | none      |
      | 5     | 1    | Imperial     | none                 | none      |
      | 3     | 2    | in rebellion | a Brigade            | 2 Levies  |
      | 5     | 2    | in rebellion | a Brigade and a Levy | a Brigade |

  Scenario: Persuade resolves first, and so prepares an Uprising
    Given "Brume" begins "mood 1"
    And "Ilsa" begins "in B1"
    And "Hesk" has 3 marks for "Uprising"
    And "Ilsa" has 2 marks for "Persuade"
    When the missions get their results
    Then "Brume" is now "in rebellion"

  Scenario: Troops without room are lost, and the Empire gains a Legion in its next Movement Segment
    Given "Brume" begins "mood 2"
    And "Brigade" begins "in B3"
    And "Hesk" has 3 marks for "Uprising"
    When the missions get their results
    Then the units in "B3" are "a Brigade and a Levy"
    When "Rebels" choose "pass"
    Then the legal actions are "place(A1)", "place(A2)", "place(C1)" and "place(C2)"

  Scenario: A reinforcement with nowhere to go is lost
    Given "Auber" and "Corvane" begin "in rebellion"
    And "Brume" begins "mood 2"
    And "Hesk" has 3 marks for "Uprising"
    When the missions get their results
    And "Rebels" choose "pass"
    Then the legal actions are "walk(lisle)" and "pass"

  Scenario: A second rebellion raises no troops and brings no Legion
    Given "Brume" begins "in rebellion", "Imperial" and "mood 2"
    And "Hesk" has 3 marks for "Uprising"
    When the missions get their results
    And "Rebels" choose "pass"
    Then the units in "B1" are "none"
    And the legal actions are "walk(lisle)" and "pass"

  Scenario: In a rebellion the Rebels alone may attack, environ by environ, and the Mission Phase then resumes
    Given "Brume" begins "mood 2"
    And "Garrison" begins "in B1"
    And "Garrison" begins "in B2"
    And "Hesk" has 3 marks for "Uprising"
    When the missions get their results
    And "Rebels" choose "pass"
    And "Rebels" choose "attack" and throw 1 and 1
    Then the units in "B1" are "a Garrison and a Brigade"
    And the units in "B2" are "a Brigade"
    And it is the "Rebel Mission Phase" of turn 1
