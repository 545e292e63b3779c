# Two 1s score 25, and other doubles count twice.
game: pig
rules:
  outcomes:
    - { when: { all: 1 }, points: 25 }
    - { when: { any: 1 }, then: bust }
    - { when: { doubles: true }, times: 2 }
