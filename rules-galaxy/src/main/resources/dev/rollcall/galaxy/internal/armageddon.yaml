# The Star System Game: the Rebels hold one planet, and the Legions are coming.
game: start-of-rebellion
rules:
  title: Armageddon
  turns: 8
  points-needed: 16
  planets-to-win: 2
  empire-wins-with: no-rebel-unit
  empire-priority: retake
  planets:
    - name: Auber
      mood: -1
      base: 2
      environs:
        - { id: A1, name: Spires, terrain: urban, size: 4, resources: 4 }
        - { id: A2, name: Gardens, terrain: wild, size: 2, resources: 2 }
    - name: Brume
      mood: 0
      base: 1
      environs:
        - { id: B1, name: Docks, terrain: urban, size: 4, resources: 3 }
        - { id: B2, name: Fens, terrain: wild, size: 3, resources: 3 }
        - { id: B3, name: Trench, terrain: exotic, size: 2, resources: 2 }
    - name: Corvane
      state: rebel
      mood: 2
      base: 1
      environs:
        - { id: C1, name: Mines, terrain: exotic, size: 3, resources: 4 }
        - { id: C2, name: Steppe, terrain: wild, size: 3, resources: 2 }
  set-up:
    - { at: A1, pieces: [legion, legion, garrison, calder, maeve, dorn, writ-of-seizure] }
    - { at: A2, pieces: [garrison] }
    - { at: B1, pieces: [legion, garrison] }
    - { at: B2, pieces: [picket] }
    - { at: C1, pieces: [brigade, brigade, levy, ilsa, tam, hesk, noor, late-apology] }
    - { at: C2, pieces: [brigade, levy] }
  reinforcements:
    - { unit: legion, turn: 3 }
    - { unit: picket, turn: 5 }
difficulties:
  # A search gains so much here that a larger budget leaves the Rebels almost no chance.
  hard:
    rules: { extra-units: [picket] }
    players: [{ type: rebel }, { type: mcts, guide: empire, playouts: 10 }]
