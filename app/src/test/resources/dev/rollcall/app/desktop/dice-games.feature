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

  Scenario: A whole game of Hog with no picture, on the general board
    Given I run "rollcall desktop src/test/resources/release-1.0/Hog.java --seed 1 --dice loaded:0,0,0,0,0,1"
    And "Throw 1 die" can be pressed
    Then every control has an accessible name
    When I press "7"
    Then "Log" says "You score 42."
    And "Scores" says "You: 42; Computer: "
    And "Board" does not say "scores"
    When I click "Throw 10 dice" until the game is over
    Then the "Game Over" dialog says "You win!"
    And "Chance to win" says "skill came to"
    When I click "Quit"
    Then the program has ended

  Scenario: A card game with secrets ends with its graph too
    Given I run "rollcall desktop kuhn-poker --seed 1"
    When I click "Hint"
    Then "Advice" says "How often the equilibrium"
    When I click "Bet"
    Then the "Game Over" dialog is open
    And "Chance to win" says "skill came to"
    And everything fits in 1280 by 720

  Scenario: Hog is played by a click on its own picture
    Given I run "rollcall desktop ../examples/Hog.java --seed 1 --dice loaded:0,0,0,0,0,1"
    When I click the lit "throw 3 dice"
    Then "Scores" says "You: 18 of 100"
    And every control has an accessible name
    And everything fits in 1280 by 720

  Scenario: A one-file game is played to its end on its own grid
    Given the file "Line.java" holds:
      """
      import dev.rollcall.core.*;
      import dev.rollcall.core.picture.*;
      import java.util.*;
      public class Line implements OpenRuleSet<List<Integer>, Integer>, Drawing<List<Integer>, Integer> {
          public List<Integer> start(int seats, Table table) { return List.of(); }
          public int seatToMove(List<Integer> taken) { return taken.size() % 2; }
          public List<Integer> legalActions(List<Integer> taken) {
              return taken.size() == 3 ? List.of() : List.of(0, 1, 2, 3).stream().filter(cell -> !taken.contains(cell)).toList();
          }
          public List<Integer> apply(List<Integer> taken, Integer cell, Table table) {
              List<Integer> next = new ArrayList<>(taken);
              next.add(cell);
              return List.copyOf(next);
          }
          public Result result(List<Integer> taken) { return Result.wonBy(0, List.of(1, 0)); }
          public Picture draw(List<Integer> taken, Situation<Integer> now) {
              return Pieces.grid(2, 2, (column, row) -> taken.contains(2 * row + column)
                      ? Pieces.token(Colour.seat(0), "<html><b>taken").withTooltip("<html><b>taken")
                      : Pieces.blank().onClick(2 * row + column));
          }
      }
      """
    And I run "rollcall desktop HOME/Line.java -p human:name=Ann -p human:name=Bob"
    When I click the lit "Column 2, row 1"
    Then the map has "Column 1, row 1|Column 1, row 2|Column 2, row 2" lit
    And "Column 2, row 1" says "<html><b>taken"
    And nothing is shown as HTML
    When I click the lit "Column 1, row 2"
    And I click the lit "Column 1, row 1"
    Then the "Game Over" dialog says "Ann wins!"
