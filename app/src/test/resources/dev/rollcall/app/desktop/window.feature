Feature: The window

  Scenario: A save from the console opens in the window
    Given I run "rollcall play pig --dice loaded:0,0,0,1,0,0" in the console and answer "roll, roll, save HOME/mine.json"
    When I run "rollcall desktop HOME/mine.json"
    Then "Scores" says "You: 0 of 100, and 24 at risk"

  Scenario: Help gives the rules as they are configured
    Given I run "rollcall desktop pig --set goal=73"
    And the board of "Pig" is in front
    When I choose "Rules" from the "Help" menu
    Then the "Rules" dialog says "73"

  Scenario: The dark theme is remembered
    Given I run "rollcall desktop pig"
    Then the window is light
    When I choose "Dark" from the "View" menu
    Then the window is dark
    And the file "desktop.properties" says "theme=dark"

  Scenario: A name that begins with <html> stays text
    Given I run "rollcall desktop pig --set goal=10 --dice loaded:0,0,0,1,0,0 -p human:name=<html><b>Ann -p random"
    Then "Log" says "<html><b>Ann"
    And nothing is shown as HTML
    When I click "Roll"
    Then the "Game Over" dialog says "<html><b>Ann wins!"
    And nothing is shown as HTML

  Scenario: Real dice are typed in
    Given I run "rollcall desktop pig-one-die --dice typed"
    Then "Face" says ""
    When I type "5"
    And I press "ENTER"
    Then "Scores" says "5 at risk"

  Scenario: A player that fails stops its game, and not the window
    Given the file "Clumsy.java" holds:
      """
      import dev.rollcall.pig.*;

      public class Clumsy implements PigPlayer {
          public boolean shouldRoll(PigView view) {
              throw new IllegalStateException("dropped the dice");
          }
      }
      """
    And I run "rollcall desktop pig -p HOME/Clumsy.java --dice loaded:0,0,0,1,0,0"
    When I click "Hold"
    Then the "The game cannot go on" dialog says "dropped the dice"
    When I click "OK"
    Then "Note" says "This game has stopped"

  Scenario: Quit cuts in while a game is being opened, and that game never starts
    Given the file "plugins/Slow.java" holds:
      """
      import dev.rollcall.core.*;
      import java.nio.file.*;
      import java.util.*;

      public class Slow implements OpenRuleSet<Integer, Integer> {
          public Integer start(int seats, Table table) {
              // Only the window's own start is slow, and not the trial that the command makes first.
              if (!Thread.currentThread().getName().equals("background task")) {
                  return 0;
              }
              try {
                  Files.writeString(Path.of("HOME", "diary"), "starting");
                  while (Files.notExists(Path.of("HOME", "go"))) {
                      Thread.sleep(10);
                  }
              } catch (Exception e) {
                  throw new IllegalStateException(e);
              }
              return 0;
          }

          public int seatToMove(Integer state) { return 0; }
          public List<Integer> legalActions(Integer state) { return List.of(1, 2); }
          public Integer apply(Integer state, Integer action, Table table) { return action; }
          public Result result(Integer state) { return Result.noWinner(List.of(0, 0)); }
      }
      """
    And I run "rollcall desktop slow"
    And the file "diary" says "starting"
    When I click the close box
    And I click "Quit"
    Then the program has ended
    When the file "go" holds "now"
    Then no game is being played

  Rule: The window answers while a player thinks, and leaving the game interrupts the player

    Background:
      Given the file "Sleepy.java" holds:
        """
        import dev.rollcall.pig.*;
        import java.nio.file.*;

        public class Sleepy implements PigPlayer {
            public boolean shouldRoll(PigView view) {
                note("thinking");
                try {
                    Thread.sleep(Long.MAX_VALUE);
                } catch (InterruptedException e) {
                    note("interrupted");
                }
                return false;
            }

            private void note(String text) {
                try {
                    Files.writeString(Path.of("HOME", "diary"), text);
                } catch (java.io.IOException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        """
      And I run "rollcall desktop pig -p HOME/Sleepy.java --dice loaded:0,0,0,1,0,0"
      And I click "Hold"
      And the file "diary" says "thinking"

    Scenario: New
      When I press "ctrl N"
      And I click "No"
      Then the "New Game" dialog is open
      When I click "New Game"
      Then the file "diary" says "interrupted"
      And "Roll" can be pressed

    Scenario: Quit
      When I press "ESCAPE"
      And I click "Quit"
      And I click "No"
      Then the program has ended
      And the file "diary" says "interrupted"
