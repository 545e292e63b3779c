Feature: Plug-in discovery
  Games, players and dice are found at run time: on the class path, in jars and in single Java files.

  Scenario Outline: Built-ins arrive through ServiceLoader, with nothing to load
    Then the plug-in "<id>" comes from "built in"

    Examples:
      | id      |
      | pig     |
      | boxcars |
      | hold-at |
      | fair    |

  Scenario: One Java file is enough, whatever it is called
    Given the plug-in file "homework 3.java" holds "a player called Ada"
    When the plug-ins are loaded
    Then the plug-in "ada" comes from "homework 3.java"
    And loading has no complaint

  Scenario: A jar names its plug-ins in a service file
    Given the plug-in jar "mine.jar" holds "dice called Sixes", with a service file for "dev.rollcall.core.Dice"
    When the plug-ins are loaded
    Then the plug-in "sixes" comes from "mine.jar"
    And loading has no complaint

  Scenario: A jar with no service file for Rollcall is explained
    Given the plug-in jar "mine.jar" holds "dice called Sixes", with a service file for "java.lang.Runnable"
    When the plug-ins are loaded
    Then loading has one complaint, which says "mine.jar", "no service file" and "@AutoService"

  Scenario Outline: One broken file does not stop the others
    Given the plug-in file "<file>" holds "<contents>"
    And the plug-in file "Zoe.java" holds "a player called Ada"
    When the plug-ins are loaded
    Then the plug-in "Ada" comes from "Zoe.java"
    And loading has one complaint, which says "<file>" and "<cause>"

    Examples:
      | file           | contents          | cause                     |
      | Typo.java      | a misspelt method | error: cannot find symbol |
      | Notes.java     | no plug-in        | No class here is a player |
      | Sixes.java.txt | dice called Sixes | Rename it to Sixes.java   |

  Scenario: Of two plug-ins with one id, the first keeps it
    Given the plug-in file "first.java" holds "a player called Ada"
    And the plug-in file "second.java" holds "a player called Ada"
    When the plug-ins are loaded
    Then the plug-in "Ada" comes from "first.java"
    And the plug-in "Ada@second" comes from "second.java"
    And loading has one complaint, which says "used twice", "first.java" and "second.java"
