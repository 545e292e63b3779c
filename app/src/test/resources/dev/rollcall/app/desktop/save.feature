Feature: Saving from the window
  These dice always show 4, so each throw adds 8.

  Background:
    Given I run "rollcall desktop pig --dice loaded:0,0,0,1,0,0"
    And I click "Roll"
    And "Scores" says "16 at risk"

  Scenario: Ctrl-S, a name and Enter make a save that the console opens
    When I press "ctrl S"
    Then the "Save Game" dialog is open
    And every control has an accessible name
    When I type "mine"
    And I press "ENTER"
    Then "Note" says "mine.json"
    When I run "rollcall play --load HOME/saves/mine.json" in the console and answer "hold"
    Then the console says "You hold and bank 16."

  Scenario: The menu and the button do the same, and Open finds the save
    When I choose "Save" from the "Game" menu
    And I click "Save Game"
    Then "Note" says "Saved in"
    When I click "Roll"
    Then "Scores" says "24 at risk"
    When I choose "Open" from the "Game" menu
    And I click "No"
    And I click "Open"
    Then "Scores" says "16 at risk"

  Scenario: Cancel returns to the game
    When I press "ctrl S"
    And I click "Cancel"
    And I click "Roll"
    Then "Scores" says "24 at risk"
    And nothing has been saved

  Scenario: It asks before overwriting
    Given the file "saves/mine.json" holds "precious"
    When I press "ctrl S"
    Then the "Save Game" dialog is open
    When I type "mine"
    And I press "ENTER"
    Then the "Overwrite it?" dialog says "mine.json"
    When I click "Cancel"
    Then the "Save Game" dialog is open
    And the file "saves/mine.json" says "precious"
    When I click "Save Game"
    And I click "Overwrite"
    Then the file "saves/mine.json" says "moves"

  Scenario: A name cannot lead out of the saves folder
    When I press "ctrl S"
    Then the "Save Game" dialog is open
    When I type "../out"
    And I press "ENTER"
    Then the "Choose another name" dialog says "A name cannot hold"
    And nothing has been saved

  Scenario: A failed save says why, and the game goes on
    Given the file "saves" holds "a file where the folder should be"
    When I press "ctrl S"
    And I click "Save Game"
    Then the "The game was not saved" dialog says "saves"
    When I click "OK"
    And I click "Roll"
    Then "Scores" says "24 at risk"
