format: megawatt-puzzles
version: 1
game: gizmos
puzzles:
- id: 144131
  rating: 704
  theme: build_chain
  aim: chain
  goal: 6
  solution: [build L3-32 electric electric electric atomic atomic atomic battery, use L2-12, pick electric, use
      L2-08, use L2-05, use L1-06, use L1-12, use L1-17]
  tempting: build L2-30 atomic atomic atomic
  position:
    seats:
    - spheres: {electric: 3, atomic: 3, battery: 1}
      gizmos: [L1-33, L1-35, L1-28, L2-12, L1-06, L1-27, L1-11, L1-17, L1-12, L2-08, L2-05]
    - spheres: {electric: 1, battery: 1}
      gizmos: [L1-08, L1-18, L1-16, L1-05, L1-26, L1-13, L1-24, L1-07, L1-23, L1-22, L1-21, L2-17]
      tokens: 8
    round: 18
    display:
      level1: [L1-03, L1-31, L1-04, L1-36]
      level2: [L2-32, L2-30, L2-20]
      level3: [L3-32, L3-26]
    deck_sizes: {level1: 13, level2: 29, level3: 14}
    row: [electric, battery, electric, electric, electric, electric]
