# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: gizmos
puzzles:
- id: 32147
  rating: 974
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L3-33 heat electric electric electric electric atomic battery, use L1-17, pick atomic, use L1-18,
    pick battery, use L1-11, use L1-09]
  tempting: build L2-34 electric electric electric
  players: 3
  position:
    seats:
    - spheres: {electric: 1, atomic: 4, battery: 2}
      gizmos: [L1-01, L1-16, L1-06, L1-36, L2-01, L1-27, L1-19, L1-33, L1-20, L1-31, L1-02]
      archive: [L2-36]
      tokens: 3
    - spheres: {heat: 1, electric: 4, atomic: 1, battery: 1}
      gizmos: [L1-09, L1-11, L1-17, L1-29, L1-30, L1-18, L1-26]
      archive: [L2-29, L2-28]
    - gizmos: [L1-10, L1-14, L1-07, L1-22, L1-21, L1-24, L3-17, L1-32, L1-04]
      archive: [L2-15]
    current_player: 1
    round: 19
    display:
      level1: [L1-05, L1-28, L1-23, L1-13]
      level2: [L2-34, L2-31, L2-30]
      level3: [L3-02, L3-33]
    deck_sizes: {level1: 7, level2: 28, level3: 13}
    row: [heat, heat, battery, battery, atomic, electric]
- id: 58147
  rating: 1052
  theme: build_chain
  aim: chain
  goal: 8
  solution: [build L3-34 heat heat heat electric atomic atomic battery, use L1-20, pick heat, use L1-19, pick atomic,
    use L1-14, use L3-10, use L1-08, use L1-10, use L1-05, use L2-13]
  tempting: build L2-26 heat heat heat
  position:
    seats:
    - spheres: {atomic: 1, battery: 3}
      gizmos: [L1-09, L1-24, L1-17, L1-32, L2-04, L1-07, L2-21, L2-36, L2-24, L2-09, L2-14, L2-22, L1-01]
    - spheres: {heat: 3, electric: 1, atomic: 2, battery: 1}
      gizmos: [L1-05, L1-20, L1-08, L1-25, L1-03, L1-33, L1-19, L1-10, L1-34, L1-21, L2-13, L1-14, L3-10, L1-31]
      tokens: 3
    current_player: 1
    round: 19
    display:
      level1: [L1-30, L1-35, L1-06, L1-29]
      level2: [L2-34, L2-26, L2-06]
      level3: [L3-34, L3-27]
    deck_sizes: {level1: 14, level2: 25, level3: 13}
    row: [heat, atomic, heat, electric, heat, electric]
- id: 19252
  rating: 1053
  theme: bonus
  goal: 10
  solution: [build L3-31 heat heat heat heat electric electric atomic, use L1-15, use L1-16]
  tempting: build L2-30 electric electric atomic L1-25 L1-27
  players: 4
  position:
    seats:
    - spheres: {heat: 1, atomic: 2, battery: 1}
      gizmos: [L1-10, L1-09, L1-06, L2-18, L1-29, L1-05, L2-02, L1-14, L2-03, L2-12]
      archive: [L2-07]
      tokens: 1
    - spheres: {electric: 1, atomic: 1, battery: 3}
      gizmos: [L1-22, L1-01, L1-24, L1-18, L1-35, L1-19, L1-23, L2-10, L1-11, L1-07, L1-02, L2-31, L2-26]
    - spheres: {heat: 4, electric: 2, atomic: 1}
      gizmos: [L1-03, L1-08, L1-31, L1-21, L1-20, L1-36, L1-15, L1-16, L1-17, L1-12, L1-27, L1-25, L2-16, L2-04]
      archive: [L2-34]
      tokens: 6
    - spheres: {heat: 2, battery: 2}
      gizmos: [L1-13, L1-30, L2-01, L1-32, L1-04, L1-26, L1-28, L1-34, L1-33, L2-13]
      archive: [L3-20, L2-36, L3-15]
      tokens: 2
    current_player: 2
    round: 21
    display:
      level1: [null, null, null, null]
      level2: [L2-30, L2-29, L2-08]
      level3: [L3-27, L3-31]
    deck_sizes: {level1: 0, level2: 19, level3: 12}
    row: [heat, heat, electric, heat, atomic, atomic]
- id: 37162
  rating: 1591
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L3-33 heat heat electric atomic battery battery battery, use L1-17, pick heat, use L1-20, pick
      atomic, use L1-10, use L1-11]
  tempting: build L2-34 electric atomic battery L1-22 L1-23
  players: 3
  position:
    seats:
    - spheres: {heat: 2, electric: 2, atomic: 1, battery: 3}
      gizmos: [L1-26, L1-19, L1-34, L1-35, L1-18, L1-07, L2-15, L1-30, L1-08, L1-16, L1-09, L1-01]
      tokens: 1
    - spheres: {atomic: 1, battery: 1}
      gizmos: [L1-05, L1-27, L1-21, L1-13, L1-15, L2-24, L1-28, L1-12, L1-06]
      tokens: 3
    - spheres: {heat: 2, electric: 1, atomic: 1, battery: 3}
      gizmos: [L1-02, L1-17, L1-23, L1-20, L1-10, L2-21, L1-33, L1-11, L1-22, L1-32, L1-25]
      archive: [L2-22, L1-24]
    current_player: 2
    round: 18
    display:
      level1: [L1-31, L1-14, L1-36, L1-04]
      level2: [L2-34, L2-19, L2-29]
      level3: [L3-33, L3-18]
    deck_sizes: {level1: 2, level2: 29, level3: 14}
    row: [battery, electric, heat, atomic, battery, electric]
