# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: gizmos
puzzles:
- id: 2093079
  rating: 960
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-28 battery, use L2-11, pick electric, use L1-15, use L1-12]
  tempting: build L1-01 heat
  position:
    seats:
    - spheres: {heat: 1, electric: 2, battery: 1}
      gizmos: [L2-11, L1-32, L1-12, L1-16, L1-15, L1-20, L1-09, L1-35, L1-21]
      tokens: 2
    - spheres: {electric: 1, atomic: 1}
      gizmos: [L1-23, L1-03, L1-07, L1-18, L1-14, L1-05]
      archive: [L2-02]
    round: 13
    display:
      level1: [L1-10, L1-01, L1-28, L1-30]
      level2: [L2-17, L2-26, L2-31]
      level3: [L3-02, L3-16]
    deck_sizes: {level1: 18, level2: 31, level3: 14}
    row: [heat, heat, heat, electric, heat, heat]
- id: 4530080
  rating: 960
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-11 battery, use L2-12, pick atomic, use L1-05, use L1-11]
  tempting: build L1-25 atomic
  position:
    seats:
    - spheres: {heat: 2, electric: 1, atomic: 1}
      gizmos: [L2-22, L2-02, L2-15, L1-26, L1-21, L2-07, L1-29]
      tokens: 1
    - spheres: {electric: 1, atomic: 1, battery: 2}
      gizmos: [L2-12, L1-36, L1-09, L1-10, L1-16, L1-05, L1-13]
      tokens: 2
    current_player: 1
    round: 13
    display:
      level1: [L1-25, L1-02, L1-11, L1-14]
      level2: [L2-33, L2-05, L2-34]
      level3: [L3-08, L3-20]
    deck_sizes: {level1: 23, level2: 28, level3: 14}
    row: [electric, electric, atomic, electric, atomic, battery]
- id: 5080130
  rating: 960
  theme: converters
  aim: chain
  goal: 5
  solution: [build L1-03 heat L1-26, use L1-14, use L2-08, use L1-20, pick battery, use L1-09, use L1-07]
  tempting: build L1-02 heat L1-26
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1}
      gizmos: [L1-36, L1-32, L1-05, L1-33, L1-31, L1-17, L1-24, L1-22, L1-04, L1-08, L1-18, L1-16]
      archive: [L2-01, L1-34]
    - spheres: {heat: 1}
      gizmos: [L1-09, L1-14, L1-15, L1-07, L2-08, L1-27, L1-20, L2-35, L1-12, L1-26, L1-25, L3-24]
      archive: [L3-20]
      tokens: 12
    current_player: 1
    round: 22
    display:
      level1: [L1-02, L1-06, L1-01, L1-03]
      level2: [L2-33, L2-22, L2-32]
      level3: [L3-21, L3-09]
    deck_sizes: {level1: 10, level2: 30, level3: 12}
    row: [heat, atomic, heat, battery, battery, atomic]
- id: 1216123
  rating: 961
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L1-08 electric, use L2-10, pick heat, use L1-13, use L2-08, use L1-08]
  tempting: build L1-16 electric L1-27
  position:
    seats:
    - spheres: {electric: 1}
      gizmos: [L1-28, L1-18, L1-24, L1-11, L1-01, L2-10, L1-13, L1-02, L2-08, L1-26, L1-35, L1-27]
      archive: [L1-32]
      tokens: 3
    - spheres: {electric: 1, atomic: 2}
      gizmos: [L2-23, L1-07, L1-25, L1-09, L2-15, L1-05, L2-35, L1-21, L2-25, L2-30, L3-09]
    round: 20
    display:
      level1: [L1-16, L1-04, L1-08, L1-03]
      level2: [L2-16, L2-32, L2-28]
      level3: [L3-30, L3-06]
    deck_sizes: {level1: 16, level2: 26, level3: 13}
    row: [heat, heat, heat, heat, heat, electric]
- id: 1745122
  rating: 963
  theme: converters
  aim: chain
  goal: 4
  solution: [build L1-28 electric L1-27, use L1-15, use L1-17, pick atomic, use L1-11, use L1-05]
  tempting: build L1-30 electric
  position:
    seats:
    - spheres: {electric: 2}
      gizmos: [L1-24, L1-15, L1-16, L1-17, L1-31, L1-11, L1-05, L1-21, L1-06, L1-27]
      archive: [L2-15]
      tokens: 7
    - spheres: {heat: 2, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-18, L1-03, L1-33, L1-12, L1-01, L1-14, L1-32, L2-06, L1-10, L1-25, L1-35, L1-22]
      archive: [L1-36, L2-23]
      tokens: 7
    round: 20
    display:
      level1: [L1-30, L1-28, L1-08, L1-09]
      level2: [L2-07, L2-30, L2-19]
      level3: [L3-29, L3-12]
    deck_sizes: {level1: 10, level2: 30, level3: 14}
    row: [electric, heat, electric, battery, battery, atomic]
- id: 4356092
  rating: 965
  theme: converters
  aim: chain
  goal: 3
  solution: [build L1-26 heat L1-28, use L1-14, use L1-20, pick heat, use L1-10]
  tempting: build L1-18 electric
  position:
    seats:
    - spheres: {heat: 1, electric: 1}
      gizmos: [L1-35, L1-34, L1-22, L1-14, L1-20, L1-10, L1-15, L1-31, L1-28]
      tokens: 4
    - spheres: {heat: 1, electric: 1, atomic: 1}
      gizmos: [L1-25, L1-19, L1-36, L1-13, L1-23, L1-05, L1-07, L1-30, L1-17, L1-11]
      tokens: 3
    round: 17
    display:
      level1: [L1-18, L1-16, L1-12, L1-26]
      level2: [L2-19, L2-08, L2-34]
      level3: [L3-13, L3-34]
    deck_sizes: {level1: 13, level2: 33, level3: 14}
    row: [heat, heat, heat, battery, electric, battery]
- id: 4233149
  rating: 968
  theme: archive
  aim: chain
  goal: 5
  solution: [build L1-12 electric L1-27, use L1-15, use L2-17, pick heat, pick electric, use L1-08, use L1-10, use
      L1-12]
  tempting: build L1-24 electric
  position:
    seats:
    - spheres: {electric: 1}
      gizmos: [L1-27, L1-15, L1-22, L1-08, L1-21, L1-20, L1-35, L1-10, L2-17, L1-26, L1-36, L1-32]
      archive: [L1-12, L3-16]
      tokens: 3
    - spheres: {heat: 2, electric: 1, atomic: 3, battery: 1}
      gizmos: [L1-09, L2-35, L1-30, L1-16, L1-06, L1-17, L1-11, L1-19, L1-07, L1-34, L2-24, L2-28, L1-04, L2-02]
      archive: [L3-12]
      tokens: 2
    round: 23
    display:
      level1: [L1-24, L1-02, L1-05, L1-28]
      level2: [L2-09, L2-34, L2-06]
      level3: [L3-06, L3-07]
    deck_sizes: {level1: 10, level2: 28, level3: 12}
    row: [electric, electric, electric, electric, heat, heat]
- id: 1536114
  rating: 969
  theme: archive
  aim: chain
  goal: 3
  solution: [build L1-12 atomic L1-23, use L1-17, pick electric, use L1-12, use L2-19]
  tempting: build L1-32 atomic L1-23
  position:
    seats:
    - spheres: {heat: 2, atomic: 3, battery: 1}
      gizmos: [L1-08, L1-16, L1-04, L1-29, L2-09, L1-11, L1-15, L1-10, L1-07, L2-16, L1-18, L1-22, L2-15]
      archive: [L3-07]
      tokens: 5
    - spheres: {atomic: 1}
      gizmos: [L1-34, L1-24, L1-35, L1-36, L1-14, L1-17, L2-19, L1-23]
      archive: [L1-12]
      tokens: 1
    current_player: 1
    round: 20
    display:
      level1: [L1-32, L1-01, L1-28, L1-26]
      level2: [L2-17, L2-13, L2-27]
      level3: [L3-33, L3-08]
    deck_sizes: {level1: 14, level2: 29, level3: 13}
    row: [electric, electric, electric, electric, electric, atomic]
- id: 3323128
  rating: 969
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L1-10 atomic, use L2-11, pick heat, use L2-08, use L2-04, use L1-10]
  tempting: build L3-23 electric electric atomic L1-21 L2-31
  position:
    seats:
    - spheres: {electric: 2, atomic: 1}
      gizmos: [L2-11, L2-04, L1-21, L1-26, L1-35, L1-11, L1-15, L2-08, L2-28, L2-31, L1-16]
      tokens: 4
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 2}
      gizmos: [L1-19, L1-12, L1-14, L1-08, L1-30, L1-20, L1-31, L1-34, L2-24, L2-10, L1-03]
      archive: [L1-04]
      tokens: 2
    round: 17
    display:
      level1: [L1-05, L1-17, L1-10, L1-33]
      level2: [L2-33, L2-18, L2-35]
      level3: [L3-08, L3-23]
    deck_sizes: {level1: 16, level2: 26, level3: 14}
    row: [battery, battery, battery, atomic, atomic, heat]
- id: 8320096
  rating: 972
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-09 atomic, use L2-09, pick battery, use L1-09, use L1-20]
  tempting: build L2-02 electric atomic L1-23
  position:
    seats:
    - spheres: {heat: 1, electric: 1, battery: 1}
      gizmos: [L1-15, L1-21, L2-15, L1-12, L1-26, L1-35, L1-19, L1-31, L1-27, L1-14, L2-03]
      tokens: 4
    - spheres: {electric: 1, atomic: 1}
      gizmos: [L1-16, L1-23, L1-36, L2-09, L1-13, L1-20, L2-24]
      tokens: 2
    current_player: 1
    round: 17
    display:
      level1: [L1-09, L1-33, L1-24, L1-07]
      level2: [L2-02, L2-33, L2-27]
      level3: [L3-05, L3-13]
    deck_sizes: {level1: 18, level2: 29, level3: 14}
    row: [heat, heat, heat, heat, battery, battery]
- id: 3027134
  rating: 975
  theme: bonus
  goal: 10
  solution: [build L3-32 heat electric electric electric electric atomic atomic, use L1-15, use L1-16]
  tempting: build L2-35 electric atomic atomic L1-27
  position:
    seats:
    - spheres: {heat: 1, electric: 3, battery: 2}
      gizmos: [L1-06, L1-23, L1-14, L2-15, L1-13, L1-22, L2-16, L1-33, L1-25, L2-33, L1-07]
      tokens: 2
    - spheres: {heat: 1, electric: 4, atomic: 2}
      gizmos: [L1-05, L1-28, L1-15, L1-11, L2-03, L2-13, L1-32, L1-36, L1-27, L1-16, L1-04]
      tokens: 6
    current_player: 1
    round: 18
    display:
      level1: [L1-03, L1-18, L1-17, L1-30]
      level2: [L2-20, L2-36, L2-35]
      level3: [L3-30, L3-32]
    deck_sizes: {level1: 15, level2: 28, level3: 14}
    row: [heat, heat, heat, heat, heat, battery]
- id: 4841095
  rating: 975
  theme: converters
  aim: chain
  goal: 4
  solution: [build L1-27 atomic L2-24, use L1-17, pick heat, use L2-11, pick battery, use L1-10, use L1-07]
  tempting: build L2-19 atomic atomic atomic
  position:
    seats:
    - spheres: {atomic: 3}
      gizmos: [L1-28, L1-10, L1-35, L1-07, L1-17, L2-24, L1-11, L1-16, L2-11]
    - spheres: {electric: 1, atomic: 1}
      gizmos: [L1-04, L1-18, L1-05, L1-22, L1-06, L1-29, L1-08, L1-15, L1-23, L2-25, L1-30]
      archive: [L1-36, L3-34]
    round: 16
    display:
      level1: [L1-27, L1-19, L1-25, L1-26]
      level2: [L2-31, L2-19, L2-35]
      level3: [L3-32, L3-08]
    deck_sizes: {level1: 14, level2: 30, level3: 13}
    row: [battery, battery, battery, heat, heat, heat]
- id: 4565144
  rating: 976
  theme: archive
  goal: 5
  solution: [build L2-08 electric atomic battery L1-21 L1-25, use L1-15, use L2-07]
  tempting: build L2-30 electric atomic atomic L1-25
  position:
    seats:
    - spheres: {heat: 1, battery: 1}
      gizmos: [L1-28, L1-27, L1-19, L1-23, L1-34, L2-09, L2-12, L1-13, L1-03, L1-33, L1-22, L1-06, L1-07, L2-27]
      tokens: 2
    - spheres: {electric: 1, atomic: 2, battery: 1}
      gizmos: [L1-15, L1-32, L1-25, L2-11, L1-04, L2-07, L1-11, L1-35, L1-36, L1-16, L1-21]
      archive: [L2-08, L2-29]
      tokens: 10
    current_player: 1
    round: 21
    display:
      level1: [L1-29, L1-14, L1-09, L1-30]
      level2: [L2-22, L2-25, L2-30]
      level3: [L3-06, L3-11]
    deck_sizes: {level1: 12, level2: 26, level3: 14}
    row: [heat, heat, electric, heat, heat, atomic]
- id: 2254168
  rating: 982
  theme: colour
  goal: 5
  solution: [build L1-09 heat L1-28, use L2-06, use L1-20, pick battery, use L1-14, use L1-07, use L1-09]
  tempting: build L1-22 heat
  position:
    seats:
    - spheres: {heat: 2, electric: 1, battery: 1}
      gizmos: [L1-28, L1-12, L2-07, L2-06, L1-20, L1-35, L1-15, L1-19, L1-07, L1-14, L1-31, L3-34]
      tokens: 10
    - spheres: {heat: 2, electric: 1, atomic: 3}
      gizmos: [L1-27, L1-10, L1-13, L1-11, L1-26, L1-30, L1-24, L2-29, L2-12, L1-36, L1-16, L1-17, L1-33, L1-04]
      archive: [L1-25]
      tokens: 5
    round: 23
    display:
      level1: [L1-22, L1-08, L1-23, L1-09]
      level2: [L2-26, L2-27, L2-32]
      level3: [L3-25, L3-08]
    deck_sizes: {level1: 10, level2: 29, level3: 13}
    row: [battery, atomic, electric, battery, battery, heat]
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
- id: 3273150
  rating: 1000
  theme: bonus
  goal: 5
  solution: [build L3-34 electric atomic atomic battery L1-21 L2-25 L2-29 L2-32, use L1-18, pick atomic, use L2-16,
    pick battery, use L2-08, use L1-05, use L2-01]
  tempting: build L2-20 atomic battery L1-21 L2-22 L2-32
  position:
    seats:
    - spheres: {electric: 1, atomic: 2, battery: 1}
      gizmos: [L1-18, L1-10, L1-21, L1-01, L2-16, L1-05, L2-22, L2-01, L2-32, L1-06, L2-25, L2-08, L2-29, L1-08]
      tokens: 2
    - spheres: {heat: 1, electric: 1, atomic: 2, battery: 1}
      gizmos: [L1-19, L1-34, L1-11, L1-33, L1-24, L1-26, L1-25, L2-11, L2-30, L1-12, L1-27, L1-20, L2-07, L2-19]
    round: 20
    display:
      level1: [L1-32, L1-36, L1-09, L1-29]
      level2: [L2-33, L2-20, L2-17]
      level3: [L3-34, L3-09]
    deck_sizes: {level1: 15, level2: 22, level3: 14}
    row: [battery, battery, battery, battery, atomic, battery]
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
