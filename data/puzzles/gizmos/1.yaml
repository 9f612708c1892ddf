# Written by `python -m training.puzzles`.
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
- id: 325140
  rating: 710
  theme: bonus
  goal: 7
  solution: [build L3-31 heat heat atomic atomic atomic battery battery, use L1-16, use L2-05]
  tempting: build L2-17 heat heat atomic L1-21
  position:
    seats:
    - spheres: {heat: 1, electric: 2, atomic: 2, battery: 2}
      gizmos: [L1-32, L1-24, L1-18, L1-33, L2-14, L1-06, L2-12, L1-27, L1-11, L1-07, L2-25]
    - spheres: {heat: 2, atomic: 3, battery: 2}
      gizmos: [L1-35, L2-16, L2-10, L1-09, L1-05, L2-02, L1-16, L1-25, L2-05, L1-21, L1-34]
      tokens: 3
    current_player: 1
    round: 19
    display:
      level1: [L1-10, L1-29, L1-14, L1-31]
      level2: [L2-04, L2-17, L2-19]
      level3: [L3-31, L3-02]
    deck_sizes: {level1: 17, level2: 26, level3: 14}
    row: [atomic, atomic, atomic, heat, atomic, heat]
- id: 154140
  rating: 718
  theme: bonus
  goal: 7
  solution: [build L3-31 heat heat electric electric battery L2-26 L2-32, use L2-06, use L2-08]
  tempting: build L2-17 heat heat L2-32
  position:
    seats:
    - spheres: {heat: 2, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-22, L1-11, L1-10, L1-20, L1-26, L2-35, L2-02, L2-07, L2-29, L2-12, L1-15]
    - spheres: {heat: 2, electric: 2, battery: 1}
      gizmos: [L2-04, L2-09, L1-35, L1-27, L2-14, L2-06, L2-26, L2-24, L2-32, L2-08, L2-03]
      tokens: 3
    current_player: 1
    round: 18
    display:
      level1: [L1-08, L1-01, L1-29, L1-34]
      level2: [L2-17, L2-27, L2-23]
      level3: [L3-08, L3-31]
    deck_sizes: {level1: 24, level2: 19, level3: 14}
    row: [battery, atomic, heat, battery, atomic, electric]
- id: 265195
  rating: 727
  theme: bonus
  goal: 6
  solution: [build L3-32 heat electric electric atomic atomic atomic L2-30, use L2-07, use L1-16]
  tempting: build L2-10 heat L2-30
  position:
    seats:
    - spheres: {heat: 1, electric: 2, atomic: 3}
      gizmos: [L1-10, L2-03, L2-02, L1-28, L2-13, L2-04, L2-22, L1-32, L2-07, L1-16, L2-18, L2-30, L2-11, L1-04]
      tokens: 2
    - spheres: {electric: 1, atomic: 1}
      gizmos: [L1-08, L1-20, L1-34, L1-21, L1-27, L2-09, L1-03, L2-23, L2-08, L2-14, L2-25, L2-29, L2-12, L2-19]
      tokens: 4
    round: 23
    display:
      level1: [L1-17, L1-06, L1-33, L1-01]
      level2: [L2-05, L2-33, L2-10]
      level3: [L3-32, L3-09]
    deck_sizes: {level1: 21, level2: 16, level3: 14}
    row: [battery, atomic, electric, heat, battery, electric]
- id: 285149
  rating: 738
  theme: bonus
  goal: 5
  solution: [build L3-31 electric atomic battery battery battery battery L2-31, use L1-16]
  tempting: build L2-22 electric L2-31
  position:
    seats:
    - spheres: {electric: 1, atomic: 1, battery: 4}
      gizmos: [L1-32, L1-18, L1-23, L1-07, L1-17, L1-16, L2-10, L1-01, L1-29, L1-28, L2-31, L2-15, L1-31]
      archive: [L2-35]
      tokens: 3
    - spheres: {heat: 2, battery: 3}
      gizmos: [L1-05, L1-30, L2-21, L1-20, L1-15, L1-10, L1-26, L1-12, L1-09, L1-19, L2-02, L1-34, L2-07, L1-36]
      tokens: 3
    round: 21
    display:
      level1: [L1-11, L1-33, L1-08, L1-24]
      level2: [L2-26, L2-22, L2-25]
      level3: [L3-23, L3-31]
    deck_sizes: {level1: 11, level2: 26, level3: 14}
    row: [electric, battery, electric, electric, electric, atomic]
- id: 168053
  rating: 789
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-16 battery, use L1-17, pick battery, use L1-09, use L1-07]
  tempting: build L2-02 electric electric
  position:
    seats:
    - spheres: {electric: 2, battery: 1}
      gizmos: [L1-21, L1-09, L1-33, L1-17, L1-07]
      archive: [L1-18]
    - spheres: {atomic: 1, battery: 2}
      gizmos: [L1-14, L1-11, L1-13, L1-29, L1-26]
      archive: [L2-10]
      tokens: 1
    round: 12
    display:
      level1: [L1-34, L1-10, L1-16, L1-06]
      level2: [L2-05, L2-02, L2-20]
      level3: [L3-34, L3-28]
    deck_sizes: {level1: 21, level2: 32, level3: 14}
    row: [battery, battery, electric, atomic, electric, heat]
- id: 246053
  rating: 810
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-22 electric L1-25, use L1-18, pick atomic, use L1-16, use L1-11]
  tempting: build L1-34 electric
  position:
    seats:
    - spheres: {atomic: 2, battery: 4}
      gizmos: [L1-26, L1-09, L1-31]
      archive: [L1-28, L2-03]
    - spheres: {electric: 1, battery: 1}
      gizmos: [L1-18, L1-16, L1-17, L1-11, L1-25]
      tokens: 1
    current_player: 1
    round: 11
    display:
      level1: [L1-34, L1-08, L1-24, L1-22]
      level2: [L2-35, L2-29, L2-07]
      level3: [L3-27, L3-12]
    deck_sizes: {level1: 23, level2: 32, level3: 14}
    row: [atomic, electric, electric, atomic, heat, battery]
- id: 218135
  rating: 827
  theme: build_chain
  aim: chain
  goal: 5
  solution: [build L1-34 electric, use L1-13, use L2-14, pick electric, use L1-19, pick atomic, use L1-06, use L1-05]
  tempting: build L1-12 electric L1-25
  position:
    seats:
    - spheres: {heat: 2, electric: 2}
      gizmos: [L1-13, L1-21, L2-14, L1-06, L1-08, L1-36, L1-24, L1-19, L1-05, L3-23, L1-35, L1-25]
      tokens: 3
    - spheres: {heat: 4, electric: 1}
      gizmos: [L1-07, L1-33, L1-11, L1-16, L1-14, L1-03, L1-10, L1-31, L1-26]
      archive: [L2-24, L1-04]
      tokens: 4
    round: 20
    display:
      level1: [L1-12, L1-01, L1-34, L1-28]
      level2: [L2-08, L2-29, L2-32]
      level3: [L3-09, L3-11]
    deck_sizes: {level1: 12, level2: 31, level3: 13}
    row: [atomic, battery, electric, electric, electric, electric]
- id: 22148
  rating: 846
  theme: bonus
  goal: 10
  solution: [build L3-31 electric electric atomic atomic atomic atomic battery, use L1-16, use L1-13]
  tempting: build L2-19 atomic atomic atomic
  position:
    seats:
    - spheres: {electric: 2, atomic: 4, battery: 1}
      gizmos: [L1-30, L1-16, L2-12, L1-29, L1-33, L1-13, L1-17, L1-28, L1-05, L1-36, L1-06]
      archive: [L2-19, L1-18]
      tokens: 6
    - spheres: {heat: 1, electric: 2, atomic: 1, battery: 2}
      gizmos: [L1-20, L1-12, L1-26, L1-10, L2-24, L1-14, L1-08, L2-07, L1-25, L2-23, L2-03, L1-31]
      tokens: 5
    round: 18
    display:
      level1: [L1-34, L1-24, L1-03, L1-01]
      level2: [L2-08, L2-34, L2-05]
      level3: [L3-04, L3-31]
    deck_sizes: {level1: 13, level2: 27, level3: 14}
    row: [battery, battery, atomic, electric, atomic, electric]
- id: 186119
  rating: 847
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L1-05 electric L1-25, use L1-18, pick atomic, use L2-07, use L1-05, use L2-15]
  tempting: build L1-30 electric
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1}
      gizmos: [L2-12, L1-22, L1-20, L1-33, L1-19, L1-06, L2-22, L1-31, L1-14, L1-27, L2-02, L2-23]
      tokens: 1
    - spheres: {electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-26, L1-25, L1-08, L1-18, L2-15, L1-35, L1-01, L2-09, L2-07]
    current_player: 1
    round: 15
    display:
      level1: [L1-30, L1-05, L1-02, L1-36]
      level2: [L2-29, L2-21, L2-17]
      level3: [L3-15, L3-03]
    deck_sizes: {level1: 18, level2: 26, level3: 14}
    row: [battery, atomic, battery, battery, battery, atomic]
- id: 68164
  rating: 869
  theme: bonus
  goal: 16
  solution: [build L3-31 heat heat heat heat atomic battery battery, use L1-16, use L2-05, use L1-14, use L2-08]
  tempting: build L2-28 heat heat atomic L1-23 L2-22
  position:
    seats:
    - spheres: {heat: 2, electric: 2, atomic: 1, battery: 1}
      gizmos: [L1-20, L1-17, L1-24, L1-21, L2-12, L2-10, L1-10, L1-03, L1-12, L2-34, L2-27, L1-07, L2-07, L2-19]
    - spheres: {heat: 4, atomic: 1, battery: 2}
      gizmos: [L1-09, L2-13, L1-08, L1-23, L1-16, L2-05, L2-36, L1-34, L1-27, L1-05, L1-14, L2-22, L2-08]
      tokens: 8
    current_player: 1
    round: 22
    display:
      level1: [L1-01, L1-04, L1-35, L1-33]
      level2: [L2-28, L2-29, L2-11]
      level3: [L3-31, L3-23]
    deck_sizes: {level1: 16, level2: 22, level3: 14}
    row: [electric, heat, atomic, electric, heat, battery]
- id: 9185
  rating: 883
  theme: bonus
  goal: 10
  solution: [build L3-32 heat electric electric atomic atomic battery battery, use L1-13, use L1-16]
  tempting: build L2-06 electric electric battery L1-22
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-15, L1-11, L1-28, L1-04, L1-36, L2-13, L1-14, L2-03, L2-23, L1-24, L2-36, L1-19, L1-27, L2-02]
      tokens: 9
    - spheres: {heat: 1, electric: 2, atomic: 2, battery: 2}
      gizmos: [L2-24, L1-05, L1-13, L1-17, L1-34, L1-08, L1-20, L1-16, L1-12, L1-22, L1-18, L1-29, L1-01]
      archive: [L3-32]
      tokens: 6
    current_player: 1
    round: 25
    display:
      level1: [L1-02, L1-32, L1-10, L1-35]
      level2: [L2-06, L2-26, L2-19]
      level3: [L3-20, L3-09]
    deck_sizes: {level1: 11, level2: 27, level3: 13}
    row: [electric, electric, electric, heat, electric, heat]
- id: 193152
  rating: 883
  theme: bonus
  goal: 14
  solution: [build L3-32 heat heat electric atomic battery L2-31 L2-32, use L1-16, use L2-06, use L2-05]
  tempting: build L3-11 heat heat electric L2-21 L2-31 L2-32
  position:
    seats:
    - spheres: {heat: 2, electric: 1, atomic: 1, battery: 1}
      gizmos: [L2-12, L1-02, L1-06, L1-17, L1-12, L1-16, L2-21, L2-06, L1-21, L2-32, L3-17, L2-31, L2-05, L2-04]
      archive: [L1-15]
      tokens: 8
    - spheres: {heat: 2}
      gizmos: [L1-14, L1-34, L1-10, L1-31, L1-01, L1-30, L1-08, L1-27, L2-23]
      archive: [L1-04, L2-27]
      tokens: 3
    round: 20
    display:
      level1: [L1-32, L1-18, L1-23, L1-07]
      level2: [L2-18, L2-35, L2-16]
      level3: [L3-11, L3-32]
    deck_sizes: {level1: 16, level2: 24, level3: 13}
    row: [battery, battery, atomic, atomic, atomic, battery]
- id: 215170
  rating: 890
  theme: bonus
  goal: 10
  solution: [build L3-32 heat heat heat electric atomic atomic atomic, use L1-15, use L1-16]
  tempting: build L3-23 heat electric atomic atomic L1-26 L2-24
  position:
    seats:
    - spheres: {heat: 3, electric: 1, atomic: 3}
      gizmos: [L1-17, L1-15, L1-16, L1-19, L1-20, L1-12, L1-22, L1-34, L2-02, L1-10, L1-26, L2-36, L2-24]
      archive: [L1-30]
      tokens: 6
    - spheres: {electric: 3, battery: 1}
      gizmos: [L2-12, L1-05, L1-14, L1-11, L1-13, L1-24, L2-35, L1-36, L1-21, L2-15, L1-33, L2-21, L2-29, L2-10]
      tokens: 3
    round: 20
    display:
      level1: [L1-25, L1-03, L1-07, L1-01]
      level2: [L2-14, L2-28, L2-17]
      level3: [L3-23, L3-32]
    deck_sizes: {level1: 13, level2: 24, level3: 14}
    row: [heat, heat, battery, battery, battery, atomic]
- id: 339175
  rating: 907
  theme: bonus
  goal: 11
  solution: [build L3-31 heat electric electric atomic atomic battery L2-28, use L1-13, use L1-14]
  tempting: build L3-03 heat atomic battery L1-23 L2-23 L2-28
  position:
    seats:
    - spheres: {heat: 3, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-18, L1-01, L1-09, L2-11, L1-25, L2-33, L1-17, L2-24, L2-31, L1-11, L3-24]
    - spheres: {heat: 1, electric: 2, atomic: 2, battery: 1}
      gizmos: [L1-23, L2-15, L1-26, L1-13, L2-13, L1-07, L1-08, L1-14, L2-03, L1-36, L2-23, L2-14, L2-28]
      tokens: 7
    current_player: 1
    round: 19
    display:
      level1: [L1-02, L1-06, L1-22, L1-03]
      level2: [L2-25, L2-19, L2-29]
      level3: [L3-31, L3-03]
    deck_sizes: {level1: 19, level2: 23, level3: 13}
    row: [heat, heat, electric, electric, electric, electric]
- id: 338072
  rating: 944
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-36 atomic L1-23, use L1-17, pick electric, use L1-12, use L1-06]
  tempting: build L2-22 electric atomic L1-23
  position:
    seats:
    - spheres: {electric: 1}
      gizmos: [L1-10, L1-33, L1-09, L1-18, L1-07, L1-19, L1-01]
      archive: [L1-20]
    - spheres: {heat: 1, electric: 1, atomic: 1}
      gizmos: [L1-16, L1-05, L1-23, L1-17, L1-12, L1-06]
      archive: [L2-15]
      tokens: 3
    current_player: 1
    round: 12
    display:
      level1: [L1-35, L1-24, L1-36, L1-15]
      level2: [L2-26, L2-22, L2-33]
      level3: [L3-15, L3-35]
    deck_sizes: {level1: 18, level2: 32, level3: 14}
    row: [electric, electric, atomic, atomic, electric, heat]
- id: 305107
  rating: 968
  theme: build_chain
  aim: chain
  goal: 5
  solution: [build L3-31 electric electric electric electric battery battery battery, use L2-11, pick battery, use
      L1-16, use L2-08, use L1-09, use L2-03]
  tempting: build L2-27 electric electric electric
  position:
    seats:
    - spheres: {electric: 1, atomic: 2}
      gizmos: [L1-07, L1-18, L1-21, L1-22, L1-13, L2-01, L1-34, L2-26, L2-16, L2-28]
      archive: [L2-20]
      tokens: 2
    - spheres: {electric: 4, battery: 3}
      gizmos: [L1-28, L2-11, L1-09, L1-32, L2-03, L1-16, L2-08, L1-35]
      tokens: 1
    current_player: 1
    round: 15
    display:
      level1: [L1-01, L1-30, L1-11, L1-23]
      level2: [L2-07, L2-27, L2-06]
      level3: [L3-31, L3-03]
    deck_sizes: {level1: 21, level2: 25, level3: 14}
    row: [heat, atomic, electric, heat, heat, battery]
- id: 165168
  rating: 1006
  theme: archive
  goal: 5
  solution: [build L2-28 heat electric atomic L1-28 L2-24, use L3-12]
  tempting: build L2-18 heat electric atomic L1-28 L2-24
  position:
    seats:
    - spheres: {heat: 2, electric: 1, atomic: 1, battery: 2}
      gizmos: [L1-19, L1-30, L2-16, L1-25, L1-22, L1-08, L1-26, L2-12, L2-25, L2-21, L2-04, L2-10, L2-31, L3-33]
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-11, L1-07, L2-13, L1-02, L1-05, L1-04, L1-28, L2-30, L2-09, L2-36, L2-24, L3-22, L3-12]
      archive: [L2-28]
    current_player: 1
    round: 19
    display:
      level1: [L1-24, L1-10, L1-31, L1-06]
      level2: [L2-14, L2-18, L2-19]
      level3: [L3-13, L3-23]
    deck_sizes: {level1: 20, level2: 20, level3: 11}
    row: [battery, heat, atomic, atomic, battery, battery]
- id: 334155
  rating: 1018
  theme: bonus
  goal: 10
  solution: [build L3-32 heat heat heat heat electric L2-22 L2-26 L2-27, use L1-13, use L2-08]
  tempting: build L3-21 heat heat heat L2-22 L2-24 L2-27
  position:
    seats:
    - spheres: {heat: 2, battery: 4}
      gizmos: [L2-13, L1-11, L2-11, L1-36, L1-34, L1-26, L1-10, L1-35, L2-03, L2-12, L2-36, L3-19]
      archive: [L2-35]
    - spheres: {heat: 4, electric: 1}
      gizmos: [L1-23, L2-16, L1-13, L1-08, L1-17, L1-24, L2-04, L2-26, L2-08, L2-24, L2-22, L2-27]
      tokens: 6
    current_player: 1
    round: 17
    display:
      level1: [L1-09, L1-31, L1-01, L1-02]
      level2: [L2-18, L2-14, L2-20]
      level3: [L3-21, L3-32]
    deck_sizes: {level1: 21, level2: 20, level3: 13}
    row: [atomic, battery, electric, battery, electric, heat]
- id: 63144
  rating: 1048
  theme: bonus
  goal: 7
  solution: [build L3-32 heat electric electric electric electric atomic battery, use L1-15, use L2-07]
  tempting: build L2-06 electric electric electric
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 2, battery: 3}
      gizmos: [L1-26, L2-14, L1-18, L2-21, L1-21, L2-33, L2-02, L2-01, L2-26]
      archive: [L2-19, L3-29]
    - spheres: {heat: 1, electric: 4, atomic: 1, battery: 1}
      gizmos: [L1-24, L2-13, L1-05, L1-30, L1-12, L2-12, L1-20, L1-15, L1-36, L2-07, L1-11]
      tokens: 3
    current_player: 1
    round: 17
    display:
      level1: [L1-07, L1-09, L1-17, L1-03]
      level2: [L2-31, L2-17, L2-06]
      level3: [L3-32, L3-30]
    deck_sizes: {level1: 21, level2: 23, level3: 13}
    row: [atomic, heat, heat, heat, atomic, electric]
- id: 92134
  rating: 1052
  theme: bonus
  goal: 6
  solution: [build L3-31 electric battery battery battery battery battery L1-25 L2-32, use L1-15, use L1-16]
  tempting: build L1-24 electric
  position:
    seats:
    - spheres: {heat: 1, atomic: 1, battery: 1}
      gizmos: [L1-20, L1-21, L2-02, L1-04, L1-27, L1-17, L1-33, L1-08, L1-22, L1-34, L1-07, L2-26]
      archive: [L3-23]
    - spheres: {electric: 1, battery: 5}
      gizmos: [L1-25, L1-31, L1-15, L2-10, L1-09, L1-35, L1-16, L1-10, L1-26, L2-12, L2-11, L2-32, L1-18]
      tokens: 2
    current_player: 1
    round: 22
    display:
      level1: [L1-24, L1-23, L1-06, L1-30]
      level2: [L2-18, L2-29, L2-07]
      level3: [L3-31, L3-01]
    deck_sizes: {level1: 13, level2: 27, level3: 13}
    row: [atomic, atomic, battery, battery, electric, battery]
- id: 162188
  rating: 1166
  theme: build_chain
  aim: chain
  goal: 5
  solution: [build L2-08 heat atomic atomic L1-26 L2-24, use L2-09, pick electric, use L1-15, use L2-12, pick battery,
    use L1-12, use L1-09]
  tempting: build L2-07 heat atomic atomic L1-26
  position:
    seats:
    - spheres: {electric: 2, atomic: 1, battery: 3}
      gizmos: [L1-16, L2-21, L1-21, L2-16, L1-06, L1-18, L1-33, L2-17, L2-04, L1-22, L2-05, L2-25, L2-10]
      tokens: 9
    - spheres: {heat: 1, electric: 2, atomic: 2}
      gizmos: [L1-23, L2-09, L1-26, L1-15, L1-04, L1-32, L1-09, L1-36, L2-24, L1-19, L1-12, L2-12, L2-20]
      archive: [L3-09]
      tokens: 6
    current_player: 1
    round: 20
    display:
      level1: [L1-03, L1-14, L1-35, L1-34]
      level2: [L2-07, L2-08, L2-06]
      level3: [L3-19, L3-28]
    deck_sizes: {level1: 17, level2: 22, level3: 13}
    row: [atomic, atomic, heat, atomic, battery, electric]
- id: 167155
  rating: 1476
  theme: build_chain
  aim: chain
  goal: 6
  solution: [build L3-31 heat electric atomic atomic battery L2-28 L2-29, use L1-18, pick atomic, use L1-13, use
      L2-15, pick battery, use L1-05, use L1-07, use L2-10]
  tempting: build L2-12 electric L2-29
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 2, battery: 1}
      gizmos: [L1-07, L1-05, L1-18, L1-13, L1-33, L2-15, L2-29, L1-01, L2-10, L2-28]
      archive: [L1-31]
      tokens: 1
    - spheres: {heat: 3, electric: 1, atomic: 1, battery: 1}
      gizmos: [L2-11, L1-03, L1-21, L1-11, L1-17, L1-36, L1-25, L2-07, L1-16, L2-31, L1-27, L2-24]
      tokens: 4
    round: 18
    display:
      level1: [L1-32, L1-29, L1-14, L1-34]
      level2: [L2-25, L2-12, L2-30]
      level3: [L3-31, L3-13]
    deck_sizes: {level1: 17, level2: 25, level3: 14}
    row: [battery, battery, heat, heat, electric, atomic]
- id: 187163
  rating: 1622
  theme: build_chain
  aim: chain
  goal: 8
  solution: [build L3-31 heat heat atomic atomic battery battery battery, use L2-12, pick electric, use L1-15, use
      L2-13, pick atomic, use L1-06, use L2-04, use L1-12, use L1-11, use L1-05]
  tempting: build L2-35 atomic atomic battery L1-22
  position:
    seats:
    - spheres: {heat: 2, electric: 2, atomic: 1, battery: 1}
      gizmos: [L1-27, L1-09, L1-17, L2-15, L1-10, L1-28, L2-07, L2-32, L2-21, L2-23, L2-16, L2-01, L1-29]
      tokens: 5
    - spheres: {heat: 2, atomic: 2, battery: 3}
      gizmos: [L2-12, L1-22, L1-15, L1-11, L1-05, L1-06, L2-13, L1-33, L2-04, L2-34, L1-12]
      tokens: 3
    current_player: 1
    round: 18
    display:
      level1: [L1-20, L1-03, L1-02, L1-35]
      level2: [L2-35, L2-08, L2-18]
      level3: [L3-05, L3-31]
    deck_sizes: {level1: 19, level2: 22, level3: 14}
    row: [atomic, atomic, atomic, electric, electric, electric]
- id: 149129
  rating: 1750
  theme: bonus
  goal: 6
  solution: [build L3-31 heat heat electric electric electric atomic atomic, use L1-16, use L1-13]
  tempting: build L2-19 electric atomic atomic L1-27
  position:
    seats:
    - spheres: {heat: 2, electric: 3, atomic: 2}
      gizmos: [L1-09, L1-16, L1-11, L2-09, L1-03, L1-27, L1-31, L2-12, L1-28, L1-13, L2-04, L1-32]
      tokens: 2
    - spheres: {heat: 2, electric: 1}
      gizmos: [L1-12, L1-18, L1-22, L1-01, L2-11, L1-19, L2-27, L2-21, L1-07, L1-21, L2-26, L1-10, L2-31]
    round: 18
    display:
      level1: [L1-24, L1-02, L1-26, L1-15]
      level2: [L2-08, L2-19, L2-18]
      level3: [L3-31, L3-11]
    deck_sizes: {level1: 15, level2: 25, level3: 14}
    row: [atomic, atomic, atomic, atomic, atomic, heat]
- id: 327209
  rating: 1820
  theme: bonus
  goal: 10
  solution: [build L3-34 heat heat electric electric atomic atomic battery, use L2-13, pick heat, use L1-14, use
      L2-10, pick electric, use L2-11, pick battery, use L2-07, use L1-10, use L1-12, use L1-09]
  tempting: build L3-35 electric electric atomic atomic L2-21
  position:
    seats:
    - spheres: {heat: 2, electric: 2, atomic: 2, battery: 1}
      gizmos: [L2-21, L2-13, L1-14, L2-10, L1-35, L1-09, L1-12, L2-23, L2-11, L2-35, L2-07, L1-10, L2-36, L3-32]
      archive: [L3-34]
      tokens: 9
    - spheres: {heat: 1, electric: 4, atomic: 1}
      gizmos: [L1-15, L2-04, L2-03, L2-06, L2-15, L1-05, L1-29, L1-06, L1-16, L1-21, L1-17, L2-17, L2-31]
      tokens: 13
    round: 23
    display:
      level1: [L1-36, L1-03, L1-28, L1-07]
      level2: [L2-22, L2-02, L2-12]
      level3: [L3-35, L3-15]
    deck_sizes: {level1: 20, level2: 19, level3: 12}
    row: [heat, atomic, electric, battery, atomic, electric]
