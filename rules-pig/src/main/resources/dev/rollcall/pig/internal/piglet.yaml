# Pig with a coin, to 10: a 2 scores one point, and a 1 loses the turn.
game: pig
rules:
  goal: 10
  throw: 1d2
  outcomes:
    - { when: { any: 1 }, then: bust }
    - { when: { any: 2 }, points: 1 }
players:
  - { name: You, type: human }
  - { name: Computer, type: hold-at, threshold: 2 }
difficulties:
  easy:
    computer: { type: hold-at, threshold: 5 }
  normal:
    computer: { type: hold-at, threshold: 2 }
