# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: gizmos
puzzles:
- id: 2673107
  rating: 982
  theme: converters
  aim: chain
  goal: 4
  solution: [build L1-35 electric L1-25, use L1-14, use L2-09, pick heat, use L1-08, use L1-20]
  tempting: build L1-01 heat
  position:
    seats:
    - spheres: {heat: 3, electric: 1}
      gizmos: [L1-30, L1-14, L1-29, L2-16, L1-08, L2-09, L1-25, L1-20]
      archive: [L2-24]
      tokens: 1
    - spheres: {heat: 4, battery: 1}
      gizmos: [L2-12, L1-09, L1-32, L1-19, L2-01, L2-08, L1-11, L1-15, L1-24, L1-26]
      tokens: 3
    round: 17
    display:
      level1: [L1-01, L1-35, L1-16, L1-04]
      level2: [L2-31, L2-32, L2-36]
      level3: [L3-29, L3-26]
    deck_sizes: {level1: 19, level2: 27, level3: 14}
    row: [electric, atomic, atomic, atomic, atomic, heat]
- id: 2693131
  rating: 986
  theme: converters
  aim: chain
  goal: 5
  solution: [build L1-03 battery L1-22, use L1-14, use L2-10, pick heat, use L1-20, pick battery, use L1-08, use
      L1-09]
  tempting: build L2-17 heat heat battery L1-22
  position:
    seats:
    - spheres: {atomic: 5}
      gizmos: [L1-11, L2-11, L1-10, L1-26, L1-13, L1-19, L1-35, L2-19, L2-06, L1-30, L1-31, L2-22, L2-08]
      tokens: 4
    - spheres: {heat: 2, battery: 1}
      gizmos: [L1-14, L1-08, L1-18, L2-21, L1-01, L1-33, L1-09, L2-10, L1-15, L1-22, L1-20, L1-34]
      archive: [L1-04]
      tokens: 3
    current_player: 1
    round: 18
    display:
      level1: [L1-12, L1-03, L1-32, L1-27]
      level2: [L2-17, L2-05, L2-14]
      level3: [L3-28, L3-29]
    deck_sizes: {level1: 13, level2: 26, level3: 14}
    row: [battery, electric, heat, electric, battery, atomic]
- id: 3497120
  rating: 986
  theme: archive
  aim: chain
  goal: 4
  solution: [build L1-07 electric, use L2-16, pick battery, use L2-05, use L1-07, use L2-17]
  tempting: build L2-21 heat L2-30
  position:
    seats:
    - spheres: {electric: 1}
      gizmos: [L1-13, L1-23, L1-29, L1-30, L1-32, L1-15, L1-19, L1-36, L1-34, L1-14]
      archive: [L2-15, L2-19]
      tokens: 5
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-10, L1-27, L1-20, L1-03, L1-31, L1-01, L1-33, L2-16, L2-30, L2-05, L2-17, L1-06]
      archive: [L1-07, L2-34]
    current_player: 1
    round: 19
    display:
      level1: [L1-26, L1-24, L1-11, L1-04]
      level2: [L2-02, L2-31, L2-21]
      level3: [L3-23, L3-11]
    deck_sizes: {level1: 13, level2: 26, level3: 14}
    row: [battery, atomic, atomic, battery, atomic, atomic]
- id: 7431193
  rating: 987
  theme: colour
  goal: 7
  solution: [build L2-19 electric atomic atomic L2-21, use L2-08, use L2-06]
  tempting: build L2-33 heat heat heat
  position:
    seats:
    - spheres: {electric: 1, atomic: 2, battery: 1}
      gizmos: [L1-30, L2-01, L2-15, L1-09, L1-35, L2-36, L1-15, L2-05, L2-32, L2-26, L2-02, L2-16]
      archive: [L2-23]
      tokens: 5
    - spheres: {heat: 3, electric: 1, atomic: 2, battery: 1}
      gizmos: [L2-04, L1-34, L2-21, L2-13, L2-12, L1-11, L2-10, L1-32, L1-19, L2-08, L2-06, L3-31, L2-28, L3-24]
      tokens: 4
    current_player: 1
    round: 21
    display:
      level1: [L1-17, L1-16, L1-06, L1-14]
      level2: [L2-33, L2-18, L2-19]
      level3: [L3-06, L3-29]
    deck_sizes: {level1: 24, level2: 16, level3: 12}
    row: [atomic, heat, atomic, heat, battery, atomic]
- id: 759155
  rating: 989
  theme: bonus
  goal: 6
  solution: [build L3-31 heat heat electric electric atomic atomic L2-25, use L1-15, use L1-16]
  tempting: build L2-17 heat heat electric L1-27
  position:
    seats:
    - spheres: {heat: 2, electric: 2, atomic: 2}
      gizmos: [L2-11, L1-19, L1-05, L1-22, L1-27, L1-07, L1-32, L1-15, L2-25, L1-12, L1-16]
      archive: [L3-31]
      tokens: 2
    - spheres: {atomic: 3, battery: 2}
      gizmos: [L1-28, L2-16, L1-06, L1-18, L1-21, L2-05, L1-13, L2-27, L1-14, L1-34, L2-06, L1-23]
      tokens: 10
    round: 19
    display:
      level1: [L1-33, L1-35, L1-29, L1-10]
      level2: [L2-01, L2-17, L2-08]
      level3: [L3-11, L3-14]
    deck_sizes: {level1: 15, level2: 27, level3: 13}
    row: [heat, heat, battery, battery, battery, battery]
- id: 2482122
  rating: 992
  theme: archive
  aim: chain
  goal: 4
  solution: [build L1-29 battery L1-22, use L1-18, pick atomic, use L1-11, use L1-05, use L2-17]
  tempting: build L2-02 battery L1-22 L2-29
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-07, L1-17, L1-16, L1-24, L2-03, L2-16, L2-07, L1-06, L1-01, L2-06, L2-22, L2-21]
      tokens: 7
    - spheres: {atomic: 2, battery: 1}
      gizmos: [L1-11, L1-18, L1-14, L1-32, L2-29, L1-05, L1-22, L2-17, L2-30]
      archive: [L1-29, L2-34]
      tokens: 2
    current_player: 1
    round: 17
    display:
      level1: [L1-25, L1-31, L1-28, L1-09]
      level2: [L2-02, L2-27, L2-33]
      level3: [L3-36, L3-34]
    deck_sizes: {level1: 19, level2: 23, level3: 14}
    row: [heat, heat, electric, atomic, electric, atomic]
- id: 3689109
  rating: 994
  theme: every_colour
  aim: chain
  goal: 5
  solution: [build L3-33 electric electric battery battery battery L1-24 L2-28 L2-30, use L1-16, use L2-13, pick
      battery, use L2-01, use L1-07, use L1-20]
  tempting: build L1-18 electric
  position:
    seats:
    - spheres: {heat: 2, electric: 1, atomic: 1, battery: 3}
      gizmos: [L1-32, L1-06, L2-12, L1-09, L1-12, L1-27, L1-01, L1-14, L1-22, L1-15, L1-29]
      archive: [L1-19]
      tokens: 1
    - spheres: {electric: 2, battery: 3}
      gizmos: [L2-01, L1-07, L1-16, L2-13, L1-20, L1-26, L1-24, L2-30, L2-28]
    current_player: 1
    round: 16
    display:
      level1: [L1-18, L1-11, L1-05, L1-08]
      level2: [L2-05, L2-25, L2-17]
      level3: [L3-22, L3-33]
    deck_sizes: {level1: 16, level2: 28, level3: 14}
    row: [atomic, heat, atomic, battery, heat, electric]
- id: 1852113
  rating: 996
  theme: converters
  aim: chain
  goal: 5
  solution: [build L2-36 heat electric battery L1-25 L1-26, use L1-17, pick atomic, use L2-11, pick battery, use
      L1-15, use L2-02, use L1-09]
  tempting: build L2-33 heat heat battery L1-22
  position:
    seats:
    - spheres: {heat: 1, battery: 2}
      gizmos: [L1-29, L1-32, L2-12, L1-36, L1-33, L1-18, L1-02, L2-21, L1-08, L1-01]
    - spheres: {heat: 2, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-09, L1-17, L1-10, L1-25, L1-12, L1-22, L2-11, L1-26, L2-02, L1-15, L1-19, L1-04]
      tokens: 1
    current_player: 1
    round: 19
    display:
      level1: [L1-07, L1-13, L1-06, L1-24]
      level2: [L2-33, L2-36, L2-23]
      level3: [L3-05, L3-10]
    deck_sizes: {level1: 14, level2: 29, level3: 14}
    row: [atomic, atomic, atomic, atomic, atomic, battery]
- id: 1977112
  rating: 996
  theme: bonus
  goal: 5
  solution: [build L3-31 electric electric atomic atomic atomic atomic atomic, use L1-15]
  tempting: build L1-11 electric L1-27
  position:
    seats:
    - spheres: {electric: 2, atomic: 5}
      gizmos: [L2-09, L1-19, L1-08, L1-30, L1-26, L1-03, L2-02, L1-02, L1-15, L1-32, L1-12, L1-07, L1-27]
      tokens: 3
    - spheres: {electric: 1}
      gizmos: [L1-04, L1-34, L1-05, L2-07, L1-24, L1-33, L1-36, L1-13]
      archive: [L2-04]
      tokens: 3
    round: 18
    display:
      level1: [L1-11, L1-06, L1-25, L1-29]
      level2: [L2-18, L2-27, L2-25]
      level3: [L3-31, L3-12]
    deck_sizes: {level1: 14, level2: 29, level3: 14}
    row: [battery, electric, electric, battery, heat, heat]
- id: 10186136
  rating: 997
  theme: every_colour
  aim: chain
  goal: 5
  solution: [build L3-33 heat heat heat atomic atomic battery battery, use L2-10, pick battery, use L1-15, use L2-05,
    use L1-07, use L1-18]
  tempting: build L2-17 heat heat heat
  position:
    seats:
    - spheres: {heat: 3, atomic: 2, battery: 2}
      gizmos: [L1-08, L2-10, L1-15, L1-10, L1-07, L1-34, L1-22, L1-06, L1-03, L1-31, L2-05, L1-18, L1-30]
      tokens: 2
    - spheres: {electric: 3, atomic: 1, battery: 1}
      gizmos: [L1-13, L1-12, L1-29, L1-20, L1-26, L2-14, L1-23, L1-14, L1-24, L1-02, L1-19]
      tokens: 5
    round: 18
    display:
      level1: [L1-09, L1-16, L1-01, L1-33]
      level2: [L2-32, L2-17, L2-08]
      level3: [L3-33, L3-24]
    deck_sizes: {level1: 11, level2: 30, level3: 14}
    row: [battery, atomic, atomic, battery, battery, battery]
- id: 4543108
  rating: 1000
  theme: build_chain
  aim: chain
  goal: 5
  solution: [build L1-20 battery, use L2-09, pick electric, use L2-13, pick atomic, use L2-05, use L1-12, use L1-11]
  tempting: build L2-14 atomic atomic
  position:
    seats:
    - spheres: {electric: 1, atomic: 2, battery: 1}
      gizmos: [L2-09, L1-11, L1-12, L1-14, L1-31, L1-36, L2-13, L1-24, L2-05]
      tokens: 2
    - spheres: {heat: 1, electric: 3}
      gizmos: [L2-02, L1-15, L2-15, L1-06, L1-17, L1-16, L1-26, L2-08]
      tokens: 3
    round: 15
    display:
      level1: [L1-20, L1-02, L1-03, L1-35]
      level2: [L2-17, L2-14, L2-24]
      level3: [L3-32, L3-02]
    deck_sizes: {level1: 21, level2: 27, level3: 14}
    row: [battery, electric, battery, electric, battery, atomic]
- id: 5265120
  rating: 1000
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-31 heat heat electric electric electric electric electric, use L2-09, pick heat, use L1-15,
    use L2-08, use L1-10, use L1-08, use L1-20]
  tempting: build L3-18 electric electric electric electric
  position:
    seats:
    - spheres: {heat: 2, electric: 5}
      gizmos: [L2-09, L1-20, L2-19, L1-12, L1-34, L1-10, L1-08, L1-36, L1-15, L1-32, L2-08]
      tokens: 2
    - spheres: {electric: 1, battery: 1}
      gizmos: [L1-02, L1-21, L1-13, L1-27, L1-31, L1-19, L1-18, L1-17, L1-14, L1-24, L1-06]
      archive: [L2-01, L2-11]
      tokens: 3
    round: 18
    display:
      level1: [L1-03, L1-29, L1-11, L1-23]
      level2: [L2-13, L2-20, L2-30]
      level3: [L3-31, L3-18]
    deck_sizes: {level1: 13, level2: 28, level3: 14}
    row: [heat, heat, heat, atomic, battery, atomic]
- id: 185126
  rating: 1002
  theme: bonus
  goal: 10
  solution: [build L3-31 electric electric electric atomic battery battery battery, use L1-14, use L1-16]
  tempting: build L3-01 electric electric electric atomic L1-21
  position:
    seats:
    - spheres: {electric: 3, atomic: 1, battery: 3}
      gizmos: [L1-28, L2-14, L1-21, L1-30, L1-14, L1-16, L1-33, L1-20, L1-09, L1-01, L1-22, L1-07, L1-05, L1-29]
      tokens: 6
    - gizmos: [L1-12, L1-02, L1-11, L1-25, L1-26, L2-24, L1-19, L1-32, L1-34, L1-31, L1-36]
      archive: [L3-05]
    round: 21
    display:
      level1: [L1-08, L1-04, L1-06, L1-03]
      level2: [L2-28, L2-35, L2-08]
      level3: [L3-01, L3-31]
    deck_sizes: {level1: 9, level2: 31, level3: 13}
    row: [heat, heat, heat, heat, heat, electric]
- id: 1028140
  rating: 1002
  theme: bonus
  goal: 7
  solution: [build L3-32 heat electric electric atomic atomic atomic atomic, use L1-15]
  tempting: build L2-20 atomic atomic atomic L1-21 L2-24
  position:
    seats:
    - spheres: {heat: 1, electric: 2, atomic: 4}
      gizmos: [L1-15, L1-11, L2-12, L1-29, L1-12, L1-21, L1-22, L1-17, L1-27, L3-23, L2-24, L1-36]
      tokens: 5
    - spheres: {heat: 1, electric: 1, battery: 1}
      gizmos: [L1-08, L2-10, L1-10, L1-25, L1-28, L2-03, L1-23, L1-24, L1-03, L1-31, L1-35, L1-34, L3-21, L3-01]
    round: 19
    display:
      level1: [L1-09, L1-02, L1-01, L1-18]
      level2: [L2-22, L2-21, L2-20]
      level3: [L3-07, L3-32]
    deck_sizes: {level1: 13, level2: 29, level3: 11}
    row: [heat, electric, electric, heat, atomic, heat]
- id: 1603160
  rating: 1003
  theme: bonus
  goal: 7
  solution: [build L3-31 heat heat electric electric electric battery battery, use L1-14, use L1-15]
  tempting: build L2-26 heat heat battery L1-24
  position:
    seats:
    - spheres: {heat: 1, atomic: 1, battery: 1}
      gizmos: [L1-33, L2-12, L1-06, L1-26, L1-16, L1-21, L1-18, L1-20, L1-22, L2-03, L1-05, L1-13, L2-33, L3-23]
      tokens: 6
    - spheres: {heat: 2, electric: 3, battery: 2}
      gizmos: [L1-12, L1-14, L1-17, L1-04, L1-15, L2-20, L1-24, L1-29, L1-10, L1-34]
      archive: [L3-31]
      tokens: 3
    current_player: 1
    round: 20
    display:
      level1: [L1-30, L1-02, L1-03, L1-31]
      level2: [L2-31, L2-26, L2-05]
      level3: [L3-21, L3-19]
    deck_sizes: {level1: 13, level2: 29, level3: 12}
    row: [atomic, atomic, atomic, heat, heat, atomic]
- id: 873115
  rating: 1005
  theme: converters
  aim: chain
  goal: 5
  solution: [build L2-04 electric electric L2-21, use L1-17, pick electric, use L1-15, use L1-12, use L2-04, use
      L2-13]
  tempting: build L2-26 heat electric electric L2-21
  position:
    seats:
    - spheres: {heat: 2, atomic: 1, battery: 1}
      gizmos: [L1-22, L1-36, L1-13, L1-09, L1-02, L1-08, L1-21, L2-18, L1-11, L2-30]
      archive: [L1-30]
      tokens: 3
    - spheres: {heat: 1, electric: 2}
      gizmos: [L1-23, L1-16, L1-12, L1-17, L1-04, L1-24, L1-20, L1-15, L2-21, L2-13, L2-15]
      tokens: 3
    current_player: 1
    round: 19
    display:
      level1: [L1-35, L1-03, L1-29, L1-31]
      level2: [L2-35, L2-04, L2-26]
      level3: [L3-30, L3-24]
    deck_sizes: {level1: 15, level2: 28, level3: 14}
    row: [heat, heat, heat, heat, heat, electric]
- id: 692106
  rating: 1007
  theme: bonus
  goal: 7
  solution: [build L3-31 heat heat electric atomic battery battery L2-27, use L2-05, use L1-14]
  tempting: build L2-35 atomic battery L1-22 L2-27
  position:
    seats:
    - spheres: {electric: 1, atomic: 1, battery: 3}
      gizmos: [L1-07, L1-15, L1-27, L1-35, L1-20, L1-31, L1-26, L2-13, L2-15, L1-03]
      tokens: 3
    - spheres: {heat: 2, electric: 1, atomic: 1, battery: 2}
      gizmos: [L1-12, L1-18, L2-04, L2-05, L1-19, L1-14, L1-22, L2-27, L1-30]
      archive: [L3-16]
      tokens: 3
    current_player: 1
    round: 16
    display:
      level1: [L1-06, L1-11, L1-16, L1-21]
      level2: [L2-35, L2-33, L2-18]
      level3: [L3-24, L3-31]
    deck_sizes: {level1: 18, level2: 28, level3: 13}
    row: [atomic, heat, atomic, battery, atomic, electric]
- id: 2676130
  rating: 1013
  theme: bonus
  goal: 11
  solution: [build L3-32 heat heat electric electric atomic atomic atomic, use L1-16, use L1-15]
  tempting: build L3-21 heat heat electric electric L2-21
  position:
    seats:
    - spheres: {heat: 2, electric: 2, atomic: 3}
      gizmos: [L1-16, L1-25, L1-12, L1-06, L1-17, L1-01, L1-24, L1-18, L1-31, L1-05, L1-22, L2-21, L1-15, L1-29]
      tokens: 7
    - spheres: {electric: 1}
      gizmos: [L1-26, L1-20, L1-23, L1-32, L1-27, L1-35, L1-10, L1-34, L1-08, L1-36, L1-11, L1-28, L1-04]
      archive: [L2-19, L2-35]
    round: 24
    display:
      level1: [L1-19, L1-21, L1-02, L1-07]
      level2: [L2-32, L2-29, L2-26]
      level3: [L3-32, L3-21]
    deck_sizes: {level1: 6, level2: 30, level3: 14}
    row: [battery, battery, atomic, battery, heat, electric]
- id: 3293113
  rating: 1013
  theme: build_chain
  aim: chain
  goal: 6
  solution: [build L1-36 battery, use L1-15, use L2-13, pick battery, use L2-05, use L1-07, use L1-09, use L1-17]
  tempting: build L1-35 atomic
  position:
    seats:
    - spheres: {heat: 2, electric: 1, battery: 1}
      gizmos: [L1-21, L1-06, L1-34, L1-01, L1-16, L2-10, L1-29, L1-18, L1-13, L1-03]
      archive: [L2-17, L3-34]
      tokens: 3
    - spheres: {electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-07, L1-15, L1-32, L1-24, L2-13, L1-02, L1-30, L1-09, L2-05, L1-14, L1-17]
      archive: [L3-08, L3-26]
      tokens: 2
    current_player: 1
    round: 19
    display:
      level1: [L1-35, L1-36, L1-31, L1-08]
      level2: [L2-19, L2-25, L2-33]
      level3: [L3-12, L3-03]
    deck_sizes: {level1: 14, level2: 29, level3: 11}
    row: [heat, atomic, atomic, battery, battery, battery]
- id: 5947138
  rating: 1015
  theme: colour
  goal: 5
  solution: [build L2-36 heat atomic battery L1-21 L1-28, use L1-15, use L2-07]
  tempting: build L2-19 heat atomic atomic L1-28
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1}
      gizmos: [L1-17, L1-19, L1-27, L1-16, L1-23, L1-20, L1-26, L2-14, L1-07, L2-08, L2-16]
    - spheres: {heat: 1, electric: 1, atomic: 2, battery: 1}
      gizmos: [L1-08, L2-09, L2-15, L1-15, L1-21, L1-11, L2-07, L1-36, L1-34, L1-28, L2-04]
      tokens: 7
    current_player: 1
    round: 17
    display:
      level1: [L1-33, L1-02, L1-29, L1-14]
      level2: [L2-19, L2-36, L2-27]
      level3: [L3-33, L3-05]
    deck_sizes: {level1: 17, level2: 26, level3: 14}
    row: [battery, heat, heat, battery, electric, electric]
- id: 857144
  rating: 1022
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-33 electric electric atomic atomic battery battery L2-28, use L1-19, pick heat, use L1-18,
    pick battery, use L1-13, use L2-02, use L1-07, use L1-17]
  tempting: build L3-17 electric electric atomic atomic L2-21 L2-24
  position:
    seats:
    - spheres: {electric: 2, atomic: 2, battery: 2}
      gizmos: [L1-11, L1-34, L1-19, L1-24, L1-07, L1-18, L1-13, L2-28, L2-24, L2-21, L2-02, L2-18, L1-17]
      tokens: 3
    - spheres: {electric: 3, battery: 1}
      gizmos: [L1-31, L1-33, L1-27, L2-11, L1-10, L1-28, L1-16, L1-25, L2-23, L2-14, L1-05, L1-06, L2-25]
      archive: [L1-02]
      tokens: 3
    round: 20
    display:
      level1: [L1-08, L1-22, L1-14, L1-35]
      level2: [L2-07, L2-13, L2-34]
      level3: [L3-17, L3-33]
    deck_sizes: {level1: 14, level2: 24, level3: 14}
    row: [battery, electric, battery, battery, electric, heat]
- id: 1685118
  rating: 1025
  theme: converters
  aim: chain
  goal: 5
  solution: [build L1-36 heat L1-28, use L1-15, use L2-11, pick electric, use L1-12, use L2-04, use L2-13]
  tempting: build L2-18 heat electric electric L1-28
  position:
    seats:
    - spheres: {battery: 2}
      gizmos: [L1-34, L1-19, L1-14, L1-23, L1-30, L1-26, L1-35, L1-24, L1-07, L2-22, L1-29]
      archive: [L2-20]
      tokens: 2
    - spheres: {heat: 1, electric: 2, atomic: 1}
      gizmos: [L1-32, L1-15, L1-12, L2-11, L1-28, L1-16, L2-13, L1-04, L1-02, L2-04]
      tokens: 5
    current_player: 1
    round: 17
    display:
      level1: [L1-22, L1-06, L1-36, L1-03]
      level2: [L2-25, L2-18, L2-31]
      level3: [L3-34, L3-29]
    deck_sizes: {level1: 15, level2: 28, level3: 14}
    row: [atomic, heat, atomic, atomic, electric, atomic]
- id: 7398161
  rating: 1026
  theme: colour
  goal: 5
  solution: [build L2-20 heat electric battery L1-25 L1-28, use L1-15, use L2-07]
  tempting: build L2-19 electric atomic atomic L1-25
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 2, battery: 1}
      gizmos: [L1-15, L1-20, L1-19, L2-15, L1-02, L1-25, L1-28, L2-29, L2-07, L2-09, L1-05, L1-03]
      archive: [L2-33]
      tokens: 5
    - spheres: {heat: 2, electric: 2, atomic: 2, battery: 2}
      gizmos: [L1-09, L1-18, L2-12, L2-01, L1-26, L1-12, L2-13, L1-32, L1-06, L2-27, L2-35, L2-24, L2-28, L3-14]
    round: 21
    display:
      level1: [L1-34, L1-24, L1-30, L1-29]
      level2: [L2-19, L2-25, L2-20]
      level3: [L3-07, L3-36]
    deck_sizes: {level1: 18, level2: 21, level3: 13}
    row: [atomic, atomic, atomic, heat, heat, electric]
- id: 6175149
  rating: 1029
  theme: colour
  goal: 5
  solution: [build L1-35 atomic, use L1-14, use L2-08]
  tempting: build L2-24 battery battery
  position:
    seats:
    - spheres: {heat: 2, atomic: 1, battery: 2}
      gizmos: [L1-20, L2-10, L1-07, L1-03, L1-23, L1-08, L1-14, L1-31, L2-08, L1-34, L1-19, L1-02, L3-31]
      tokens: 7
    - spheres: {heat: 1, electric: 3, atomic: 1}
      gizmos: [L1-10, L1-24, L1-22, L1-28, L1-15, L1-26, L2-16, L1-33, L1-29, L1-06]
      tokens: 1
    round: 19
    display:
      level1: [L1-04, L1-12, L1-35, L1-16]
      level2: [L2-27, L2-28, L2-24]
      level3: [L3-28, L3-16]
    deck_sizes: {level1: 13, level2: 30, level3: 13}
    row: [electric, electric, battery, heat, battery, battery]
- id: 1478126
  rating: 1037
  theme: bonus
  goal: 11
  solution: [build L3-31 heat electric electric atomic atomic battery L2-29, use L1-14, use L2-06]
  tempting: build L2-18 electric electric L2-29
  position:
    seats:
    - spheres: {heat: 1, electric: 2, atomic: 2, battery: 1}
      gizmos: [L1-06, L2-13, L1-14, L1-27, L2-09, L1-26, L2-06, L1-20, L1-31, L2-29, L1-35]
      tokens: 7
    - spheres: {electric: 1, battery: 1}
      gizmos: [L1-22, L1-21, L2-11, L1-11, L2-15, L1-07, L1-10, L1-33, L2-26, L1-05, L2-28]
    round: 17
    display:
      level1: [L1-23, L1-29, L1-08, L1-04]
      level2: [L2-18, L2-25, L2-05]
      level3: [L3-31, L3-28]
    deck_sizes: {level1: 18, level2: 25, level3: 14}
    row: [battery, battery, battery, heat, heat, atomic]
- id: 360058
  rating: 1080
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick electric, use L1-06, use L1-12]
  tempting: build L1-36 battery
  position:
    seats:
    - spheres: {heat: 1}
      gizmos: [L1-18, L1-04, L1-09, L1-31, L1-34, L1-35]
      archive: [L2-16]
    - spheres: {electric: 1, battery: 1}
      gizmos: [L1-06, L1-02, L1-21, L1-15, L1-12]
      archive: [L1-08]
      tokens: 1
    current_player: 1
    round: 12
    display:
      level1: [L1-05, L1-36, L1-22, L1-33]
      level2: [L2-18, L2-10, L2-28]
      level3: [L3-07, L3-34]
    deck_sizes: {level1: 20, level2: 32, level3: 14}
    row: [atomic, electric, atomic, electric, electric, battery]
- id: 390115
  rating: 1080
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick electric, use L1-06, use L1-12]
  tempting: build L1-22 heat
  position:
    seats:
    - spheres: {heat: 2}
      gizmos: [L1-06, L1-31, L1-29, L1-12, L1-35, L1-27, L1-16, L1-20]
      archive: [L2-05, L2-28, L3-27]
    - spheres: {electric: 2, atomic: 1, battery: 2}
      gizmos: [L2-02, L1-23, L1-08, L1-18, L2-26, L1-19, L1-30, L1-34, L1-33, L1-13, L2-11, L2-10]
      tokens: 1
    round: 19
    display:
      level1: [L1-22, L1-02, L1-26, L1-36]
      level2: [L2-20, L2-31, L2-08]
      level3: [L3-06, L3-12]
    deck_sizes: {level1: 16, level2: 27, level3: 13}
    row: [battery, battery, battery, battery, battery, electric]
- id: 437067
  rating: 1080
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick heat, use L1-08, use L1-10]
  tempting: build L1-35 atomic
  position:
    seats:
    - spheres: {electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-08, L1-31, L1-13, L1-10]
      archive: [L2-10, L2-35]
    - spheres: {electric: 1, battery: 1}
      gizmos: [L1-02, L1-15, L1-28, L1-17, L2-24, L1-04]
      tokens: 3
    round: 12
    display:
      level1: [L1-06, L1-35, L1-11, L1-22]
      level2: [L2-36, L2-34, L2-06]
      level3: [L3-21, L3-01]
    deck_sizes: {level1: 23, level2: 30, level3: 14}
    row: [battery, battery, battery, battery, electric, heat]
- id: 554154
  rating: 1080
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick battery, use L1-07, use L2-03]
  tempting: pick heat
  position:
    seats:
    - spheres: {heat: 2, electric: 1, atomic: 2, battery: 3}
      gizmos: [L2-12, L1-05, L1-21, L1-12, L1-33, L1-04, L2-33, L2-15, L1-16, L1-29, L2-08, L2-01, L3-05]
      archive: [L3-03, L3-21, L3-04]
      tokens: 3
    - spheres: {heat: 3, electric: 1}
      gizmos: [L1-07, L1-34, L2-14, L1-30, L1-20, L1-03, L1-35, L2-03, L1-02, L3-24]
      archive: [L2-19, L3-33]
    current_player: 1
    round: 20
    display:
      level1: [L1-10, L1-15, L1-27, L1-11]
      level2: [L2-20, L2-29, L2-30]
      level3: [L3-17, L3-02]
    deck_sizes: {level1: 18, level2: 25, level3: 8}
    row: [heat, heat, heat, heat, battery, heat]
- id: 620067
  rating: 1080
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick battery, use L1-09, use L1-07]
  tempting: build L2-02 electric electric
  position:
    seats:
    - spheres: {battery: 1}
      gizmos: [L1-14, L1-17, L1-18, L1-36, L1-20, L1-35, L1-03, L1-15]
      archive: [L1-23]
      tokens: 3
    - spheres: {electric: 2, battery: 1}
      gizmos: [L1-09, L1-11, L1-07, L1-01, L1-16, L1-33]
      archive: [L3-19]
      tokens: 1
    current_player: 1
    round: 12
    display:
      level1: [L1-28, L1-22, L1-29, L1-02]
      level2: [L2-02, L2-31, L2-26]
      level3: [L3-03, L3-14]
    deck_sizes: {level1: 17, level2: 33, level3: 13}
    row: [battery, heat, heat, electric, electric, heat]
- id: 750083
  rating: 1080
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick atomic, use L1-05, use L1-11]
  tempting: build L1-07 electric
  position:
    seats:
    - spheres: {electric: 1}
      gizmos: [L1-15, L1-13, L1-05, L1-30, L1-11, L1-21, L1-01]
      archive: [L2-33, L2-25]
      tokens: 2
    - spheres: {heat: 2, atomic: 1, battery: 2}
      gizmos: [L1-28, L1-08, L1-24, L1-23, L2-02, L1-25, L2-15, L1-26]
    round: 16
    display:
      level1: [L1-27, L1-07, L1-31, L1-35]
      level2: [L2-19, L2-23, L2-24]
      level3: [L3-12, L3-21]
    deck_sizes: {level1: 19, level2: 29, level3: 14}
    row: [battery, battery, battery, electric, battery, atomic]
- id: 401046
  rating: 1081
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick electric, use L1-06, use L1-12]
  tempting: build L1-11 battery
  position:
    seats:
    - spheres: {battery: 1}
      gizmos: [L1-01, L1-24, L1-06, L1-12]
      archive: [L3-15]
    - spheres: {heat: 2, battery: 1}
      gizmos: [L1-19, L1-08, L1-07, L1-30, L1-21]
    round: 9
    display:
      level1: [L1-11, L1-03, L1-26, L1-31]
      level2: [L2-27, L2-30, L2-35]
      level3: [L3-05, L3-17]
    deck_sizes: {level1: 23, level2: 33, level3: 13}
    row: [atomic, atomic, atomic, atomic, heat, electric]
- id: 261079
  rating: 1085
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick battery, use L1-07, use L1-09]
  tempting: build L1-32 battery
  position:
    seats:
    - spheres: {heat: 2}
      gizmos: [L1-18, L2-16, L1-24, L1-34, L1-08, L2-05, L1-28, L1-10]
      tokens: 1
    - spheres: {heat: 1, electric: 1, battery: 1}
      gizmos: [L1-15, L1-13, L1-35, L1-07, L1-09, L1-36]
      archive: [L2-10]
      tokens: 2
    current_player: 1
    round: 14
    display:
      level1: [L1-32, L1-16, L1-14, L1-31]
      level2: [L2-18, L2-07, L2-12]
      level3: [L3-31, L3-11]
    deck_sizes: {level1: 20, level2: 30, level3: 14}
    row: [battery, heat, atomic, battery, heat, electric]
- id: 869102
  rating: 1089
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick heat, use L1-08, use L1-10]
  tempting: build L1-06 battery L1-24
  position:
    seats:
    - spheres: {heat: 1, atomic: 5, battery: 1}
      gizmos: [L1-20, L1-07, L1-27, L2-13, L1-16, L1-19, L1-23, L1-11, L2-36, L1-04, L1-28, L1-36]
    - spheres: {battery: 1}
      gizmos: [L1-08, L1-24, L2-23, L1-30, L1-21, L1-10, L3-21, L1-09]
    current_player: 1
    round: 17
    display:
      level1: [L1-06, L1-31, L1-01, L1-14]
      level2: [L2-05, L2-17, L2-06]
      level3: [L3-36, L3-01]
    deck_sizes: {level1: 16, level2: 30, level3: 13}
    row: [electric, electric, atomic, atomic, electric, heat]
- id: 10382158
  rating: 1092
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-04 battery, use L1-15, use L1-17, pick battery, use L1-09]
  tempting: build L1-22 battery L1-24
  position:
    seats:
    - spheres: {battery: 2}
      gizmos: [L1-20, L1-28, L1-15, L1-11, L1-14, L1-09, L1-23, L2-20, L1-24, L1-26, L1-17, L1-33]
      archive: [L2-09]
      tokens: 4
    - spheres: {heat: 1, electric: 3, battery: 2}
      gizmos: [L2-11, L1-05, L1-27, L1-31, L1-16, L1-35, L1-10, L2-08, L2-13, L1-06, L1-02, L2-02, L1-19, L3-31]
      tokens: 7
    round: 21
    display:
      level1: [L1-22, L1-04, L1-29, L1-30]
      level2: [L2-26, L2-17, L2-34]
      level3: [L3-33, L3-09]
    deck_sizes: {level1: 12, level2: 27, level3: 13}
    row: [battery, electric, heat, heat, battery, electric]
- id: 378049
  rating: 1093
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick battery, use L1-07, use L2-03]
  tempting: build L2-23 atomic battery L1-24
  position:
    seats:
    - spheres: {heat: 1, electric: 1, battery: 1}
      gizmos: [L1-26, L2-11, L1-15, L1-19]
    - spheres: {atomic: 1, battery: 1}
      gizmos: [L1-07, L1-14, L2-03, L1-24]
      archive: [L1-05]
      tokens: 1
    current_player: 1
    round: 10
    display:
      level1: [L1-35, L1-31, L1-10, L1-32]
      level2: [L2-35, L2-23, L2-19]
      level3: [L3-26, L3-08]
    deck_sizes: {level1: 25, level2: 31, level3: 14}
    row: [heat, heat, heat, atomic, atomic, battery]
- id: 250153
  rating: 1094
  theme: archive
  aim: chain
  goal: 3
  solution: [build L1-18 battery L1-22, use L2-18, pick heat, pick battery, use L1-10, use L1-07]
  tempting: build L1-03 battery L1-22
  position:
    seats:
    - spheres: {heat: 2, electric: 4, atomic: 1, battery: 1}
      gizmos: [L1-15, L1-20, L1-31, L1-06, L1-36, L1-12, L1-17, L2-23, L1-21, L1-27, L2-05, L1-32, L1-04, L2-20]
      archive: [L2-36]
      tokens: 10
    - spheres: {battery: 1}
      gizmos: [L2-24, L1-07, L1-16, L1-11, L1-29, L1-22, L1-05, L2-22, L1-33, L2-18, L1-10]
      archive: [L2-34, L1-18]
      tokens: 4
    current_player: 1
    round: 23
    display:
      level1: [L1-03, L1-26, L1-24, L1-02]
      level2: [L2-16, L2-35, L2-28]
      level3: [L3-15, L3-26]
    deck_sizes: {level1: 12, level2: 25, level3: 14}
    row: [heat, heat, heat, heat, heat, battery]
- id: 792163
  rating: 1095
  theme: archive
  aim: chain
  goal: 3
  solution: [build L1-27 battery, use L2-18, pick electric, pick battery, use L2-04, use L1-09]
  tempting: build L2-15 battery battery
  position:
    seats:
    - spheres: {battery: 2}
      gizmos: [L1-13, L1-36, L1-14, L1-09, L1-31, L1-33, L1-08, L1-26, L2-04, L1-34, L1-04, L1-03, L2-18]
      archive: [L2-09, L1-27]
      tokens: 8
    - spheres: {heat: 1, atomic: 2}
      gizmos: [L1-29, L1-15, L1-16, L2-12, L1-17, L2-10, L2-08, L1-24, L1-19, L1-21, L1-30, L2-02, L3-09]
      tokens: 10
    round: 25
    display:
      level1: [L1-32, L1-06, L1-20, L1-12]
      level2: [L2-05, L2-15, L2-28]
      level3: [L3-04, L3-27]
    deck_sizes: {level1: 12, level2: 26, level3: 13}
    row: [atomic, atomic, atomic, battery, electric, electric]
- id: 212116
  rating: 1103
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick battery, use L1-09, use L1-07]
  tempting: build L1-06 heat
  position:
    seats:
    - spheres: {electric: 1, battery: 1}
      gizmos: [L1-32, L1-05, L1-22, L1-02, L1-20, L2-19, L1-13, L1-19, L1-12, L2-05, L2-28, L1-11]
      tokens: 3
    - spheres: {heat: 1, electric: 1, atomic: 1}
      gizmos: [L1-21, L1-24, L1-30, L1-09, L1-16, L1-29, L1-07, L1-34, L2-06, L1-36]
      archive: [L2-36, L3-07, L3-23]
      tokens: 1
    current_player: 1
    round: 21
    display:
      level1: [L1-06, L1-04, L1-03, L1-15]
      level2: [L2-29, L2-35, L2-20]
      level3: [L3-17, L3-18]
    deck_sizes: {level1: 14, level2: 28, level3: 12}
    row: [heat, heat, heat, heat, electric, battery]
- id: 612118
  rating: 1105
  theme: pick_chain
  aim: chain
  goal: 3
  solution: [pick atomic, use L1-11, use L2-02, use L1-05]
  tempting: build L1-01 heat
  position:
    seats:
    - spheres: {heat: 1}
      gizmos: [L1-11, L1-13, L1-27, L1-19, L1-30, L1-07, L2-23, L1-08, L2-02, L1-31, L1-05, L1-21]
      tokens: 4
    - spheres: {heat: 1}
      gizmos: [L1-26, L1-06, L2-12, L1-25, L1-15, L1-09, L1-12, L1-36, L2-16, L2-14, L1-24, L3-24]
      tokens: 4
    round: 19
    display:
      level1: [L1-20, L1-03, L1-01, L1-02]
      level2: [L2-29, L2-34, L2-07]
      level3: [L3-09, L3-18]
    deck_sizes: {level1: 14, level2: 28, level3: 13}
    row: [atomic, atomic, atomic, atomic, atomic, battery]
- id: 1614085
  rating: 1106
  theme: converters
  aim: chain
  goal: 4
  solution: [build L2-04 atomic atomic L2-24, use L2-09, pick electric, use L1-15, use L1-12, use L2-04]
  tempting: build L2-27 electric atomic atomic L2-24
  position:
    seats:
    - spheres: {heat: 1, atomic: 1}
      gizmos: [L1-09, L1-13, L1-18, L1-17, L1-23, L1-32, L1-36]
      archive: [L3-18]
      tokens: 2
    - spheres: {electric: 1, atomic: 2}
      gizmos: [L1-08, L1-28, L1-16, L2-09, L1-12, L1-15, L2-24]
      archive: [L2-20]
      tokens: 2
    current_player: 1
    round: 13
    display:
      level1: [L1-02, L1-31, L1-03, L1-30]
      level2: [L2-04, L2-27, L2-07]
      level3: [L3-30, L3-33]
    deck_sizes: {level1: 20, level2: 30, level3: 13}
    row: [electric, electric, atomic, electric, atomic, electric]
- id: 8769137
  rating: 1106
  theme: converters
  aim: chain
  goal: 3
  solution: [build L1-12 electric L1-27, use L1-17, pick electric, use L1-15, use L1-12]
  tempting: build L1-13 electric L1-27
  position:
    seats:
    - spheres: {electric: 1, atomic: 1}
      gizmos: [L1-28, L1-17, L1-36, L1-27, L1-19, L1-15, L1-04, L1-35, L1-16, L1-22, L1-34]
      archive: [L2-32]
      tokens: 3
    - spheres: {heat: 1, electric: 2, atomic: 3}
      gizmos: [L1-26, L2-11, L1-32, L1-08, L2-03, L1-11, L2-08, L2-12, L1-06, L1-07, L1-14, L1-20, L2-07]
      tokens: 5
    round: 21
    display:
      level1: [L1-13, L1-25, L1-12, L1-18]
      level2: [L2-19, L2-31, L2-21]
      level3: [L3-26, L3-02]
    deck_sizes: {level1: 13, level2: 27, level3: 14}
    row: [battery, atomic, battery, electric, heat, heat]
- id: 10923111
  rating: 1106
  theme: converters
  aim: chain
  goal: 3
  solution: [build L2-36 heat battery battery L1-28, use L1-17, pick electric, use L1-12, use L2-03]
  tempting: build L2-34 electric electric electric
  position:
    seats:
    - spheres: {heat: 1, electric: 3, atomic: 2, battery: 1}
      gizmos: [L1-06, L2-15, L1-24, L1-26, L1-29, L1-27, L1-05, L1-10, L1-33, L2-10, L2-23]
    - spheres: {heat: 1, electric: 3, battery: 2}
      gizmos: [L1-16, L1-28, L1-17, L1-36, L1-12, L2-03]
      tokens: 1
    current_player: 1
    round: 16
    display:
      level1: [L1-30, L1-34, L1-01, L1-22]
      level2: [L2-34, L2-36, L2-05]
      level3: [L3-33, L3-26]
    deck_sizes: {level1: 19, level2: 29, level3: 14}
    row: [atomic, atomic, atomic, battery, atomic, electric]
- id: 46140
  rating: 1107
  theme: converters
  aim: chain
  goal: 3
  solution: [build L2-08 heat atomic battery L1-23 L1-26, use L1-15, use L1-17, pick heat, use L2-04]
  tempting: build L2-33 heat atomic battery L1-23 L1-24
  position:
    seats:
    - spheres: {heat: 1, electric: 4, battery: 1}
      gizmos: [L1-28, L2-14, L1-14, L1-05, L1-22, L1-29, L1-06, L1-21, L2-15, L1-33, L1-19, L3-23, L1-30, L2-09]
      tokens: 1
    - spheres: {heat: 1, electric: 2, atomic: 1, battery: 1}
      gizmos: [L1-23, L1-24, L1-15, L1-17, L1-12, L1-11, L2-04, L1-26, L1-16, L1-01]
      archive: [L2-35]
      tokens: 5
    current_player: 1
    round: 19
    display:
      level1: [L1-35, L1-02, L1-03, L1-09]
      level2: [L2-33, L2-08, L2-29]
      level3: [L3-07, L3-24]
    deck_sizes: {level1: 13, level2: 28, level3: 13}
    row: [battery, battery, battery, heat, battery, heat]
- id: 3879107
  rating: 1109
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-03 atomic, use L1-14, use L1-20, pick electric, use L2-03]
  tempting: build L1-06 heat
  position:
    seats:
    - spheres: {electric: 3, battery: 2}
      gizmos: [L1-07, L1-27, L2-13, L1-28, L1-08, L1-19, L2-11, L1-15, L3-20, L1-12, L2-29]
      tokens: 2
    - spheres: {heat: 1, atomic: 1, battery: 2}
      gizmos: [L1-16, L1-14, L2-03, L1-25, L1-31, L1-20, L1-09]
      archive: [L2-22]
      tokens: 4
    current_player: 1
    round: 15
    display:
      level1: [L1-06, L1-22, L1-03, L1-17]
      level2: [L2-10, L2-05, L2-28]
      level3: [L3-12, L3-27]
    deck_sizes: {level1: 19, level2: 28, level3: 13}
    row: [atomic, heat, heat, heat, heat, electric]
- id: 1398142
  rating: 1110
  theme: every_colour
  aim: chain
  goal: 3
  solution: [build L3-34 heat heat heat heat atomic atomic battery, use L1-19, pick atomic, use L1-11, use L1-17]
  tempting: build L3-11 heat heat heat heat battery L1-24
  position:
    seats:
    - spheres: {heat: 2, electric: 1, atomic: 4}
      gizmos: [L2-11, L1-18, L1-03, L1-22, L2-04, L1-15, L1-26, L1-32, L2-27, L1-05, L1-16, L1-36, L1-33]
      tokens: 4
    - spheres: {heat: 4, atomic: 2, battery: 1}
      gizmos: [L1-19, L1-30, L1-27, L1-17, L1-10, L1-11, L1-24, L1-04, L1-08, L1-34, L3-02]
      archive: [L1-13, L1-02]
    current_player: 1
    round: 19
    display:
      level1: [L1-06, L1-14, L1-21, L1-31]
      level2: [L2-19, L2-28, L2-24]
      level3: [L3-11, L3-34]
    deck_sizes: {level1: 10, level2: 30, level3: 13}
    row: [battery, battery, battery, battery, battery, atomic]
- id: 5496085
  rating: 1112
  theme: archive
  aim: chain
  goal: 3
  solution: [build L1-27 battery, use L1-17, pick electric, use L1-12, use L1-06]
  tempting: build L1-21 heat
  position:
    seats:
    - spheres: {heat: 2, electric: 2, battery: 1}
      gizmos: [L1-17, L1-12, L1-07, L1-16, L2-24, L1-06, L1-30, L1-33, L1-08, L1-20]
      archive: [L1-27]
      tokens: 2
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-05, L1-04, L1-26, L1-36, L1-28, L1-15, L1-32]
      archive: [L2-34, L1-35]
      tokens: 1
    round: 16
    display:
      level1: [L1-21, L1-29, L1-09, L1-22]
      level2: [L2-26, L2-06, L2-27]
      level3: [L3-12, L3-22]
    deck_sizes: {level1: 14, level2: 31, level3: 14}
    row: [electric, electric, heat, electric, electric, battery]
- id: 5972137
  rating: 1117
  theme: archive
  aim: chain
  goal: 5
  solution: [build L1-31 atomic, use L2-17, pick heat, pick electric, use L2-02, use L1-10, use L1-12, use L1-06]
  tempting: build L2-15 atomic atomic L2-24
  position:
    seats:
    - spheres: {heat: 1, electric: 3, atomic: 2, battery: 2}
      gizmos: [L1-22, L1-19, L1-24, L2-01, L1-23, L2-18, L1-13, L2-11, L1-08, L2-35, L1-33, L2-10, L1-30, L2-30]
      tokens: 3
    - spheres: {atomic: 2}
      gizmos: [L1-12, L1-25, L1-36, L2-02, L1-28, L1-35, L1-10, L1-06, L2-24, L1-07, L1-03, L2-17]
      archive: [L1-31]
    current_player: 1
    round: 22
    display:
      level1: [L1-27, L1-01, L1-04, L1-11]
      level2: [L2-05, L2-15, L2-26]
      level3: [L3-11, L3-36]
    deck_sizes: {level1: 14, level2: 24, level3: 14}
    row: [heat, electric, heat, electric, electric, battery]
- id: 10205143
  rating: 1133
  theme: converters
  aim: chain
  goal: 5
  solution: [build L1-20 atomic L2-24, use L1-15, use L1-17, pick heat, use L1-10, use L1-08, use L2-11]
  tempting: build L1-19 atomic
  position:
    seats:
    - spheres: {atomic: 1}
      gizmos: [L1-15, L1-17, L1-32, L1-28, L1-10, L2-11, L2-31, L2-24, L1-35, L3-23, L1-08]
      archive: [L3-27]
      tokens: 4
    - spheres: {heat: 2, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-16, L1-18, L1-06, L1-33, L1-22, L1-25, L1-21, L2-26, L2-15, L1-31, L1-29, L2-33, L1-09, L1-26]
      tokens: 7
    round: 20
    display:
      level1: [L1-19, L1-03, L1-20, L1-24]
      level2: [L2-06, L2-30, L2-03]
      level3: [L3-20, L3-18]
    deck_sizes: {level1: 14, level2: 27, level3: 12}
    row: [atomic, atomic, atomic, atomic, heat, electric]
- id: 6363176
  rating: 1135
  theme: converters
  aim: chain
  goal: 4
  solution: [build L3-29 heat heat heat electric battery L1-24 L1-28 L2-22, use L1-19, pick heat, use L2-13, pick
      battery, use L1-10, use L1-09]
  tempting: build L3-21 heat heat heat battery L1-24
  position:
    seats:
    - spheres: {heat: 3, electric: 1, battery: 2}
      gizmos: [L1-19, L1-15, L1-27, L1-24, L2-11, L1-09, L1-10, L1-23, L1-28, L2-22, L2-13, L3-23, L1-30]
      tokens: 2
    - spheres: {electric: 5, battery: 3}
      gizmos: [L1-05, L1-21, L1-07, L2-08, L2-12, L1-17, L1-16, L2-34, L1-20, L1-33, L2-04, L2-23, L1-01]
      tokens: 5
    round: 21
    display:
      level1: [L1-22, L1-35, L1-31, L1-08]
      level2: [L2-26, L2-35, L2-17]
      level3: [L3-29, L3-21]
    deck_sizes: {level1: 15, level2: 25, level3: 13}
    row: [electric, heat, battery, heat, electric, electric]
