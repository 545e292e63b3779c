# Classic Pig with one die: a 1 loses the turn.
game: pig
rules:
  throw: 1d6
  outcomes:
    - { when: { any: 1 }, then: bust }
