# Throw a pair of dice 1,000 times and count the double sixes.
game: boxcars
rules:
  rolls: 1000
  face: 6
players:
  - { name: Counter, type: random }
