Feature: Playing in a browser

  Scenario: Two classmates play on the board while a third watches, and the server restarts in the middle
    Given Ada has a laptop in light mode
    And Bo has a phone in dark mode
    And Cy has a projector in dark mode
    Then Ada's page "home" fits and passes axe
    And Bo's page "home-phone" fits and passes axe
    When Ada clicks "Tic Tac Toe"
    And Ada types "Ada" as "Your name"
    And Ada picks "A classmate" as "Second seat"
    Then Ada's page "new-game" fits and passes axe
    When Ada clicks "Start the game"
    Then Ada sees "Waiting for 1 more player"
    And Ada's page "lobby" fits and passes axe
    When Bo enters the code that Ada is shown
    And Bo types "<b>Bo" as "Your name"
    And Bo clicks "Take a seat"
    Then Ada sees "<b>Bo"
    When Cy enters the code that Ada is shown
    And Ada clicks the first free square
    And Bo clicks the first free square
    And Ada clicks the first free square
    Then Cy sees "<b>Bo to play"
    When the server stops
    Then Bo sees "Reconnecting"
    When the server starts again
    Then Bo does not see "Reconnecting"
    When Bo clicks the first free square
    And Ada clicks the first free square
    And Bo reloads the page
    Then Bo's page "board-phone" fits and passes axe
    When Bo clicks the first free square
    And Ada clicks the first free square
    Then Bo sees "Ada wins!"
    And Cy sees "Ada wins!"
    And Cy's page "ending" fits and passes axe
    When Bo clicks "Review the game"
    Then Bo sees "The costliest decisions"
    And Bo's page "review-phone" fits and passes axe

  Scenario: A whole game by keyboard, with changed rules and a hint
    Given Ada has a laptop in dark mode
    When Ada tabs to "Pig Two-dice" and presses Enter
    And Ada sees "Start the game"
    And Ada tabs to "Change the rules" and presses Enter
    And Ada types "lots" as "Goal"
    And Ada picks "Instant" as "Pace of the throws"
    And Ada tabs to "Start the game" and presses Enter
    Then Ada sees "Check the rule goal"
    And Ada's page "rules-form" fits and passes axe
    When Ada types "70" as "Goal"
    And Ada tabs to "Start the game" and presses Enter
    And Ada presses "?" when asked to choose
    Then Ada sees "Your exact chance to win"
    And Ada's page "pig" fits and passes axe
    When Ada tabs to "The rules" and presses Enter
    Then Ada sees "Be first to reach 70"
    When Ada presses "h" until the game is over
    And Ada tabs to "Review the game" and presses Enter
    Then Ada sees "Skill and luck"
    And Ada's page "review" fits and passes axe

  Scenario: The wargame goes on in a second browser, where a choice is taken back
    Given Ada has a laptop in light mode
    And Phone has a phone in light mode
    When Ada clicks "Armageddon"
    And Ada clicks "Start the game"
    And Ada presses "1" when asked to choose
    Then Ada sees "Walking: Ilsa, Tam, Hesk and Noor."
    And Ada's page "wargame" fits and passes axe
    When Phone opens the page that Ada has open
    Then Phone's page "wargame-phone" fits and passes axe
    When Phone clicks "Undo"
    Then Ada sees "Add Noor"

  Scenario: The wargame's guide teaches, and a hint appears on the choices
    Given Ada has a laptop in dark mode
    When Ada clicks "Start of Rebellion"
    And Ada ticks "Guide me: teach the game as I play"
    And Ada clicks "Start the game"
    Then Ada sees "Try this: Go to B1 Docks."
    And Ada's page "wargame-landing" fits and passes axe
    When Ada presses "Enter" when asked to choose
    Then Ada sees "A mission needs marks to succeed."
    When Ada presses "?" when asked to choose
    Then Ada sees "★"
    And Ada's page "wargame-missions" fits and passes axe

  Scenario: The computer replaces somebody who has left
    Given Ada has a laptop in light mode
    And Bo has a phone in light mode
    When Ada clicks "Four in a Row"
    And Ada types "Ada" as "Your name"
    And Ada picks "A classmate" as "Second seat"
    And Ada clicks "Start the game"
    And Bo enters the code that Ada is shown
    And Bo types "Bo" as "Your name"
    And Bo clicks "Take a seat"
    And Ada clicks the first free square
    And Ada sees "Bo to play"
    And a minute passes
    And Ada clicks "Seat the computer"
    Then Ada sees "Computer 2"
    When Bo clicks "Take my seat back"
    Then Ada does not see "Computer 2"
