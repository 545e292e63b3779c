game: matrix
rules:
  moves: [one, two]
  payoffs:
    - [[2, -2], [-3, 3]]
    - [[-3, 3], [4, -4]]
  rounds: 5
players:
  - human
  - tit-for-tat
seed: 7
