# Two-dice Pig in which doubles must roll again.
game: pig
rules:
  outcomes:
    - { when: { all: 1 }, then: wipe }
    - { when: { any: 1 }, then: bust }
    - { when: { doubles: true }, then: must-roll }
