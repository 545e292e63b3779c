# Two dice, and only a sum of 7 loses the turn.
game: pig
rules:
  outcomes:
    - { when: { sum: 7 }, then: bust }
