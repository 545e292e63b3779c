Feature: Quitting, and the guard on unsaved play

  Background:
    Given I run "rollcall desktop pig --dice loaded:0,0,0,1,0,0"
    And I click "Roll"
    And "Scores" says "16 at risk"

  Scenario Outline: Quit asks for confirmation, and Cancel resumes
    When <I ask to quit>
    Then the "Quit" dialog is open
    When I click "Cancel"
    Then the board of "Pig" is in front
    When I press "R"
    Then "Scores" says "24 at risk"

    Examples:
      | I ask to quit                        |
      | I choose "Quit" from the "Game" menu |
      | I press "ESCAPE"                     |
      | I click the close box                |

  Scenario: No leaves without saving
    When I press "ESCAPE"
    And I click "Quit"
    Then the "Save this game?" dialog is open
    When I click "No"
    Then the program has ended
    And nothing has been saved

  Scenario: Yes saves and leaves, all from the keyboard
    When I press "ESCAPE"
    Then the "Quit" dialog is open
    When I press "ENTER"
    Then the "Save this game?" dialog is open
    When I press "alt Y"
    Then the "Save Game" dialog is open
    When I type "last"
    And I press "ENTER"
    Then the program has ended
    And the file "saves/last.json" says "moves"

  Scenario: Cancelling that save does not quit
    When I press "ESCAPE"
    And I click "Quit"
    And I click "Yes"
    Then the "Save Game" dialog is open
    When I click "Cancel"
    And I click "Roll"
    Then "Scores" says "24 at risk"

  Scenario: The failure of that save does not quit
    Given the file "saves" holds "a file where the folder should be"
    When I press "ESCAPE"
    And I click "Quit"
    And I click "Yes"
    And I click "Save Game"
    Then the "The game was not saved" dialog is open
    When I click "OK"
    And I click "Roll"
    Then "Scores" says "24 at risk"

  Scenario: A game that has not changed since it was saved is not offered again
    When I press "ctrl S"
    And I click "Save Game"
    Then "Note" says "Saved in"
    When I press "ESCAPE"
    And I click "Quit"
    Then the program has ended

  Scenario Outline: New and Open guard unsaved play in the same way
    When I choose "<item>" from the "Game" menu
    Then the "Save this game?" dialog is open
    When I click "Yes"
    Then the "Save Game" dialog is open
    When I click "Cancel"
    Then the board of "Pig" is in front
    When I choose "<item>" from the "Game" menu
    And I click "No"
    Then the "<dialog>" dialog is open
    When I click "Cancel"
    And I click "Roll"
    Then "Scores" says "24 at risk"

    Examples:
      | item | dialog          |
      | New  | New Game        |
      | Open | Open Saved Game |
