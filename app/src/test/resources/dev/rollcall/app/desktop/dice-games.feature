Feature: The boards of Pig, BoxCars and a plug-in

  Scenario: Roll and Hold have keys
    Given I run "rollcall desktop pig --dice loaded:0,0,0,1,0,0"
    And "Roll" can be pressed
    Then "Dice" says "4 and 4"
    And every control has an accessible name
    And everything fits in 1280 by 720
    When I press "R"
    Then "Scores" says "You: 0 of 100, and 16 at risk"
    And "Hold" can be pressed
    When I press "H"
    Then "Scores" says "You: 16 of 100, and 8 at risk; Computer: 24 of 100"

  Scenario: A hint
    Given I run "rollcall desktop pig-one-die --set goal=20 --dice loaded:0,1,0,0,0,0"
    When I click "Hint"
    Then "Advice" says "roll  ★ best"

  Scenario: A whole game of Pig against perfect play, with its graph and the way to another
    Given I run "rollcall desktop pig --difficulty hard --seed 3"
    When I play Pig to the end, holding at 20
    Then the "Game Over" dialog says "★ winner"
    And the "Game Over" dialog says "Thank you for playing"
    And "Chance to win" says "skill came to"
    And everything fits in 1280 by 720
    When I click "New Game"
    Then the "New Game" dialog is open
    When I click "New Game"
    Then "Roll" can be pressed

  Scenario: A whole game of BoxCars
    Given I run "rollcall desktop boxcars --dice loaded:0,0,0,0,0,1"
    Then the "Game Over" dialog is open
    When I click "See the Board"
    Then "Count" says "1,000 doubles in 1,000 throws. Outside the normal range"
    When I press "ESCAPE"
    And I click "Quit"
    Then the program has ended

  Scenario: A whole game of Hog, on the general board
    Given I run "rollcall desktop ../examples/Hog.java --seed 1 --dice loaded:0,0,0,0,0,1"
    And "Throw 1 die" can be pressed
    Then every control has an accessible name
    When I press "7"
    Then "Log" says "You score 42."
    When I click "Throw 10 dice" until the game is over
    Then the "Game Over" dialog says "You win!"
    When I click "Quit"
    Then the program has ended
