game: pig
seed: 7
rules:
  goal: 80
  throw: 3d8
  finish: equal-turns
  head-start: [0, 5]
  outcomes:
    - { when: { all: 1 }, then: wipe }
    - { when: { any: 1 }, then: bust }
    - { when: { doubles: true }, then: must-roll, times: 2 }
    - { when: { sum: 13 }, then: bank, points: 1 }
    - { when: { any: 8, sum: 12 }, then: choose }
players:
  - { name: Ann, type: hold-at, threshold: 30 }
  - keep-pace
  - { type: random }
dice: { type: fair }
difficulties:
  easy:
    rules: { goal: 60 }
    players: [ hold-at:25, keep-pace, random ]
  hard:
    computer: { type: optimal }
