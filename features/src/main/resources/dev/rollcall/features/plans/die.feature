Feature: Die
  A die has a number of sides. Rolling it gives one face, from 1 up to that number.
  It has no chance of its own: it shows what the dice that it rolls on decide.

  Scenario Outline: A six-sided die can show <face>
    Given a die with 6 sides
    And the dice will show <face>
    When it is thrown
    Then it shows <face>

    Examples:
      | face |
      | 1    |
      | 2    |
      | 3    |
      | 4    |
      | 5    |
      | 6    |

  Scenario: Each roll is a new one
    Given a die with 6 sides
    And the dice will show 2 and 5
    When it is thrown
    And it is thrown
    Then it shows 5
    And every listed face has been thrown

  Scenario Outline: A die with <sides> sides shows all of its faces and no others
    Given a die with <sides> sides
    When it is thrown 1000 times
    Then the sums that came up are <faces>

    Examples:
      | sides | faces                     |
      | 2     | 1 and 2                   |
      | 6     | 1, 2, 3, 4, 5 and 6       |
      | 8     | 1, 2, 3, 4, 5, 6, 7 and 8 |

  Scenario Outline: There is no die with <sides> sides
    Then a die with <sides> sides is refused with "a die has 1 to 1000 sides"

    Examples:
      | sides |
      | 0     |
      | -6    |
      | 1001  |
