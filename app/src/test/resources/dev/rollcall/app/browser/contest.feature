Feature: A contest in browsers

  Background:
    Given Teacher has a laptop in light mode
    And Ada has a laptop in dark mode
    When Teacher opens the teacher's link
    And Teacher clicks "Next"
    And Teacher clicks "Open the contest"
    And Ada enters the code that Teacher is shown
    And Ada types "Ada" as "Your name"
    And Ada clicks "Join the contest"

  Scenario: Two students write players, and the table changes as they arrive
    Given Wall has a projector in dark mode
    And Bo has a phone in light mode
    When Wall follows Teacher's link "Show the table"
    And Ada changes the line that returns to "return view.total() < 20;"
    And Ada clicks "Try"
    Then Ada sees the note "cannot find symbol" under "view.total()"
    And Ada's page "editor-error" fits and passes axe
    When Ada changes the line that returns to "return view.turnTotal() < 20;"
    And Ada clicks "Try"
    Then Ada sees "50.00%"
    And Ada's page "editor" fits and passes axe
    When Ada clicks "Submit"
    Then Wall sees "The pairings begin with the second entry"
    When Bo enters the code that Wall is shown
    Then Bo sees "Write a player for Pig"
    And Bo's page "join-phone" fits and passes axe
    When Bo types "Bo" as "Your name"
    And Bo clicks "Join the contest"
    And Bo clicks "Submit"
    Then Bo sees "You are number 2 of 2"
    And Bo's page "editor-phone" fits and passes axe
    And Wall sees "All 2 pairings were solved exactly"
    And Wall's page "table" fits and passes axe
    And Teacher sees "Bo 1 Number 2"
    And Teacher's page "teacher" fits and passes axe
    When Teacher clicks "Hide names"
    Then Wall does not see "Ada"
    When Wall clicks a square of the map
    Then Wall sees "throws"
    When Bo clicks "See the table"
    Then Bo sees "Head to head"
    And Bo's page "table-phone" fits and passes axe
    When Teacher clicks "Show names"
    And Bo sees "Ada"
    And Bo reloads the page
    Then Bo's own row of the table is marked
    When Bo clicks "Back to my player"
    Then Bo sees "You are number 2 of 2"
    When Ada clicks "Play against it"
    Then Ada sees "My player"
    When Ada clicks "Back"
    Then Ada's editor holds "view.turnTotal() < 20"

  Scenario: On a phone, a submission's error is shown on its line, and the code is replaced
    Given Phone has a phone in light mode
    When Ada sees "MyPlayer.java"
    And Phone opens the page that Ada has open
    And Phone changes the line that returns to "return view.total() < 20;"
    And Phone clicks "Submit"
    Then Phone sees "Fix it, and submit again"
    And Phone sees the note "cannot find symbol" under "view.total()"
    And Phone's page "forfeit-phone" fits and passes axe
    When Phone replaces all the code from an on-screen keyboard with:
      """
      class One {
      }
      """
    Then Phone's editor holds exactly that code

  Scenario: A draft outlives a stopped server, and a lost link is given back
    When Ada sees "MyPlayer.java"
    And the server stops
    And Ada changes the line that returns to "return false;"
    Then Ada sees "Kept only in this browser"
    When the server starts again
    And Ada reloads the page
    Then Ada's editor holds "return false;"
    And Ada sees "Saved"
    When Teacher reloads the page
    And Teacher clicks "Ada"
    Then Teacher sees "This student's private link"
    And Teacher's page "student" fits and passes axe
    Given Phone has a phone in light mode
    When Phone opens the page that Ada has open
    Then Phone's editor holds "return false;"
    When Phone changes the line that returns to "return true;"
    And Phone sees "Saved"
    And Ada changes the line that returns to "return 1 > 2;"
    And Ada sees "Saved"
    And Ada reloads the page
    And Ada clicks "Your versions"
    And Ada clicks "Open in the editor"
    Then Ada's editor holds "return true;"
    When Teacher clicks "Remove this student"
    And Teacher agrees
    Then Teacher sees "Nobody has joined yet"
