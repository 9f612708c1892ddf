format: megawatt-position
version: 1
game: gizmos
name: Laboratório
components:
  limits: {storage: 6}
  ending: {gizmos: 12, level3: 3}
  cards:
    L1-01: {points: 2}
    QS-01: {level: 1, energy: heat, cost: 2, points: 1, trigger: build heat, effect: draw 2}
    QS-02: {level: 1, energy: electric, cost: 2, points: 1, trigger: build electric, effect: draw 2}
    QS-03: {level: 1, energy: atomic, cost: 2, points: 1, trigger: build atomic, effect: draw 2}
    QS-04: {level: 1, energy: battery, cost: 2, points: 1, trigger: build battery, effect: draw 2}
    L3-21: remove
    L3-22: remove
position:
  seats:
  - spheres: {heat: 2, atomic: 1, battery: 2}
    gizmos: [L1-12, L1-02, L1-09, L1-32, L2-12, L1-06, L2-16, L1-15, L1-24, L2-17, L2-34]
  - spheres: {electric: 1, atomic: 1}
    gizmos: [L1-29, L1-21, L1-14, L1-05, L1-31, L1-35, L1-25, L2-31]
    tokens: 3
  current_player: 1
  round: 17
  display: {level1: [QS-02, QS-04, L1-18, L1-23], level2: [L2-19, L2-28, L2-33], level3: [L3-32, L3-17]}
  deck_sizes: {level1: 22, level2: 28, level3: 12}
  row: [heat, heat, battery, battery, atomic, electric]
