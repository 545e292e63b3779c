Feature: The board of the Star System Game

  Scenario: The board shows the position, and only what the Rebels see of it
    Given I run "rollcall desktop armageddon --seed 1"
    Then "Game turn" says "1 of 8"
    And "Player-turn" says "Rebel"
    And "Phase" says "Operations"
    And "Segment" says "Movement"
    And "Skip" can be pressed
    And "Skip" is red
    And "Victory points" says "8 of"
    And "The Empire" says "The Empire is"
    And "Corvane" says "Rebel-controlled, Seething (+2), Base 1, up"
    And "Card of Ilsa Varrow" says "C1, undetected. Combat 2, Health 3"
    And "A1 Spires" says "with Garrison, mobile contact and mobile contact"
    And "Map" does not say "Legion"
    And "Map" does not say "Calder"
    And every control has an accessible name
    And everything fits in 1280 by 720
    When I resize the window to 1024 by 600
    Then everything fits in 1024 by 600

  Scenario: Click a piece, then a lit destination, and take it back
    Given I run "rollcall desktop armageddon --seed 1"
    And I choose "Orders for obvious choices" from the "Play" menu
    When I click the lit "Ilsa Varrow"
    Then the map has "C2 Steppe, Ilsa Varrow, Tam Okoro, Hesk Brannoch, Noor Quillon" lit
    When I click the lit "C2 Steppe"
    Then "C2 Steppe" says "Ilsa Varrow"
    When I click "Undo"
    Then "C1 Mines" says "Ilsa Varrow"

  Scenario: A piece with one destination still waits for the click
    Given I run "rollcall desktop armageddon --seed 1"
    And I choose "Orders for obvious choices" from the "Play" menu
    When I click the lit "Ilsa Varrow"
    And I click "Add Tam"
    And I click "Add Hesk"
    And I click "Add Noor"
    Then "Go to C2 Steppe" can be pressed
    And "C1 Mines" says "Noor Quillon"
    When I click the lit "Noor Quillon"
    Then "Add Noor" can be pressed

  Scenario: A ship with several pilots asks which
    Given I run "rollcall desktop armageddon --seed 1"
    And I choose "Orders for obvious choices" from the "Play" menu
    When I click the lit "Late Apology"
    And I click "Fly the Late Apology from C1 Mines, piloted by Noor" in the menu that opens
    Then "Situation" says "Aboard the Late Apology: Noor."

  Scenario: Standing orders take everyone along, and wait for the destination
    Given I run "rollcall desktop armageddon --seed 1"
    When I click the lit "Ilsa Varrow"
    Then "Situation" says "Walking: Ilsa, Tam, Hesk and Noor."
    When I click the lit "C2 Steppe"
    Then "C2 Steppe" says "Noor Quillon"

  Scenario: A guided game, with names and an opponent from the opening dialog
    Given I run "rollcall desktop --seed 3"
    When I click "Star System Game" in "Game type"
    And "Your seat" says "The Rebels"
    And I set "Against" to "random"
    And I click "Guide me"
    And I press "alt P"
    And I type "zelda"
    And I click "New Game"
    Then "Guide" says "Try this: Go to B1 Docks."
    And every choice has room for its words
    When I click in the log
    And I press "3"
    Then "Guide" says "Try this: Recruit."
    And every choice is in view
    When I press "F2"
    Then "Advice" says "An estimate of your chance"
    And "Advice" does not say "actions:"
    And every choice is in view
    And every choice has a hint
    When I press "ENTER"
    Then "Card of Ilsa Varrow" says "On Recruit"
    And everything fits in 1280 by 720
    When I press "ctrl S"
    And the "Save Game" dialog is open
    And I type "mine"
    And I press "ENTER"
    Then the file "saves/mine.json" says "zelda"
    And the file "saves/mine.json" says "random"

  Scenario: The keyboard lands the ship, and Skip passes as far as the Interphase
    Given I run "rollcall desktop start-of-rebellion --seed 1"
    And "Question" says "land"
    Then "Skip" cannot be pressed
    When I press "7"
    Then "C2 Steppe" says "Ilsa Varrow, Tam Okoro, Hesk Brannoch and Late Apology"
    And "Phase" says "Mission"
    When I skip until a dialog opens
    Then the "Interphase of turn 1 of 8" dialog says "No planet changes hands."
    And the "Interphase of turn 1 of 8" dialog says "Victory points:"
    When I press "ENTER"
    Then "Game turn" says "2 of 8"

  Scenario: Taking the Empire's seat shows the Empire's side of things
    Given I run "rollcall desktop --seed 1"
    When I click "Star System Game" in "Game type"
    And "Your seat" says "The Rebels"
    And I set "Your seat" to "The Empire"
    And I click "New Game"
    Then "Map" says "Imperial Legion"
    And "Card of Prefect Calder Ruhn" says "undetected"

  Scenario: Two people share the window without sharing their secrets
    Given I run "rollcall desktop armageddon --seed 1 -p human:name=Ann -p human:name=Bob"
    When I click "Show my view"
    Then "Map" says "Ilsa Varrow"
    When I skip until the window is handed over
    And I click "Show my view"
    Then "Map" says "Prefect Calder Ruhn"
    And "Map" does not say "Ilsa Varrow"

  Scenario: A user's own map draws too
    Given the file "own.yaml" holds:
      """
      game: start-of-rebellion
      rules:
        planets:
          - { name: <html>Io, environs: [{ id: I1, name: <html>Ash, terrain: exotic, size: 1, resources: 1 }] }
          - { name: Europa, mood: 2, environs: [{ id: E1, name: Ice, terrain: wild, size: 2, resources: 1 }] }
          - { name: Ganymede, environs: [{ id: G1, name: Domes, terrain: urban, size: 3, resources: 1 }] }
          - { name: Callisto, environs: [{ id: K1, name: Scars, terrain: wild, size: 2, resources: 1 }] }
          - { name: Thebe, environs: [{ id: T1, name: Rock, terrain: wild, size: 2, resources: 1 }] }
        set-up:
          - { at: G1, pieces: [garrison, calder] }
          - { at: space, pieces: [tam, late-apology] }
      """
    And I run "rollcall desktop HOME/own.yaml --seed 1"
    Then the map has "I1 <html>Ash, E1 Ice, G1 Domes, K1 Scars, T1 Rock" lit
    And "Europa" says "Seething"
    And nothing is shown as HTML
    When I click the lit "T1 Rock"
    Then "T1 Rock" says "Tam Okoro"

  Scenario: A whole game, with no dialog but the Interphase's
    Given I run "rollcall desktop armageddon --seed 5"
    When I play the Star System Game to the end, with the mouse
    Then I have read a report of each game turn
    And the "Game Over" dialog says "victory points, of"
    And the "Game Over" dialog says "Freedom in the Galaxy"
    And everything fits in 1280 by 720
    When I click "Debrief"
    Then "Chapter" says "Turn 1 of 8: Rebel player-turn"
    When I click "Next"
    Then "Chapter" says "Turn 1 of 8: Imperial player-turn"
    And "Summary" says "Your estimated chance went from"
    And every control has an accessible name
    And everything fits in 1280 by 720
