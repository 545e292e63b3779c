# Two-dice Pig: a 1 loses the turn, and two 1s lose everything.
game: pig
rules:
  goal: 100
  throw: 2d6
  finish: at-once
  head-start: []
  outcomes:
    - { when: { all: 1 }, then: wipe }
    - { when: { any: 1 }, then: bust }
players:
  - { name: You, type: human }
  - { name: Computer, type: hold-at, threshold: 20 }
dice: { type: fair }
difficulties:
  easy:
    computer: { type: hold-at, threshold: 6 }
  normal:
    computer: { type: hold-at, threshold: 20 }
  hard:
    computer: { type: optimal }
