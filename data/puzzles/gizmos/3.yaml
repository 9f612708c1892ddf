# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: gizmos
puzzles:
- id: 1081132
  rating: 835
  theme: every_colour
  aim: chain
  goal: 5
  solution: [build L3-32 heat heat heat electric L1-27 L2-27 L2-29 L2-30, use L1-17, pick atomic, use L2-10, pick
      battery, use L1-15, use L1-11, use L2-03]
  tempting: build L2-33 heat heat L2-30
  position:
    seats:
    - spheres: {heat: 3, electric: 1}
      gizmos: [L1-17, L1-08, L1-11, L2-03, L2-10, L1-15, L1-36, L1-27, L2-30, L1-22, L1-24, L2-29, L2-27]
      tokens: 2
    - spheres: {heat: 1}
      gizmos: [L1-30, L1-01, L1-05, L1-18, L1-33, L1-06, L1-04, L1-26, L1-29, L1-31, L2-26, L2-28]
      archive: [L2-02, L2-20, L3-09]
    round: 20
    display:
      level1: [L1-34, L1-12, L1-10, L1-14]
      level2: [L2-35, L2-24, L2-33]
      level3: [L3-32, L3-30]
    deck_sizes: {level1: 14, level2: 24, level3: 13}
    row: [battery, battery, battery, battery, battery, atomic]
- id: 65109
  rating: 838
  theme: archive
  aim: chain
  goal: 4
  solution: [build L2-01 heat heat, use L1-18, pick battery, use L1-09, use L2-01, use L2-17]
  tempting: build L2-21 heat heat
  position:
    seats:
    - spheres: {heat: 2, atomic: 1}
      gizmos: [L1-02, L1-28, L1-32, L1-24, L1-34, L1-18, L1-09, L1-01, L2-17]
      archive: [L2-01, L2-25]
    - spheres: {heat: 1, electric: 1, atomic: 2, battery: 1}
      gizmos: [L1-12, L1-03, L2-11, L1-36, L1-14, L1-21, L1-27, L1-26, L1-20, L1-31, L2-30]
      tokens: 3
    round: 18
    display:
      level1: [L1-06, L1-29, L1-30, L1-05]
      level2: [L2-02, L2-16, L2-21]
      level3: [L3-11, L3-25]
    deck_sizes: {level1: 15, level2: 28, level3: 14}
    row: [atomic, atomic, atomic, battery, battery, heat]
- id: 449129
  rating: 838
  theme: bonus
  goal: 12
  solution: [build L3-31 electric electric electric atomic atomic atomic battery, use L1-16, use L2-05, use L1-13]
  tempting: build L2-07 atomic atomic atomic
  position:
    seats:
    - spheres: {electric: 3, atomic: 3, battery: 1}
      gizmos: [L1-16, L1-06, L1-07, L1-25, L1-33, L1-21, L2-12, L1-12, L2-05, L1-13, L1-36]
      tokens: 6
    - spheres: {electric: 1, atomic: 2, battery: 1}
      gizmos: [L1-14, L1-05, L1-26, L2-02, L1-19, L1-02, L1-20, L2-23, L2-29, L2-27, L1-15, L2-35]
      tokens: 6
    round: 19
    display:
      level1: [L1-03, L1-04, L1-08, L1-30]
      level2: [L2-16, L2-33, L2-07]
      level3: [L3-16, L3-31]
    deck_sizes: {level1: 16, level2: 26, level3: 14}
    row: [battery, battery, battery, battery, atomic, atomic]
- id: 5239125
  rating: 839
  theme: colour
  goal: 5
  solution: [build L2-33 heat heat battery L1-22, use L1-16, use L2-06]
  tempting: build L2-18 electric battery L1-22 L2-31
  position:
    seats:
    - spheres: {heat: 2, electric: 1, battery: 3}
      gizmos: [L1-10, L1-18, L2-01, L1-22, L2-11, L1-16, L1-21, L2-31, L2-09, L1-05, L2-06, L1-29]
      tokens: 5
    - spheres: {atomic: 4}
      gizmos: [L1-17, L1-11, L1-19, L1-33, L1-07, L1-27, L1-15, L2-15, L1-09, L2-05]
      tokens: 1
    round: 17
    display:
      level1: [L1-34, L1-03, L1-08, L1-04]
      level2: [L2-33, L2-18, L2-20]
      level3: [L3-19, L3-24]
    deck_sizes: {level1: 17, level2: 26, level3: 14}
    row: [heat, heat, electric, heat, heat, battery]
- id: 5687192
  rating: 839
  theme: colour
  goal: 5
  solution: [build L2-33 heat electric L2-21 L2-29, use L1-16, use L1-18, pick atomic, use L2-01, use L1-05]
  tempting: build L3-10 heat electric battery battery L1-26 L2-21 L2-29
  position:
    seats:
    - spheres: {heat: 2, electric: 2, battery: 1}
      gizmos: [L1-09, L1-17, L1-36, L1-28, L1-27, L2-16, L1-13, L2-08, L1-34, L1-02, L1-23, L2-11, L2-04, L1-14,
        L3-31]
      tokens: 13
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 2}
      gizmos: [L1-10, L1-16, L1-18, L1-06, L2-21, L2-10, L2-01, L1-26, L1-05, L2-29, L2-25, L3-33, L2-17]
      tokens: 8
    current_player: 1
    round: 19
    display:
      level1: [L1-01, L1-15, L1-32, L1-35]
      level2: [L2-36, L2-15, L2-33]
      level3: [L3-21, L3-10]
    deck_sizes: {level1: 16, level2: 23, level3: 12}
    row: [atomic, atomic, atomic, battery, atomic, atomic]
- id: 386182
  rating: 841
  theme: archive
  aim: chain
  goal: 5
  solution: [build L2-08 heat battery battery L1-28, use L2-05, use L2-12, pick battery, use L1-15, use L1-09, use
      L1-17]
  tempting: build L2-30 heat atomic atomic L1-28
  position:
    seats:
    - spheres: {heat: 1, atomic: 2, battery: 2}
      gizmos: [L1-36, L2-05, L2-12, L1-14, L1-15, L1-11, L1-28, L1-17, L1-13, L1-16, L1-09]
      archive: [L2-08]
      tokens: 10
    - spheres: {heat: 1, electric: 4, atomic: 1, battery: 2}
      gizmos: [L1-25, L2-17, L1-27, L1-19, L1-23, L1-08, L2-20, L1-02, L1-18, L1-29, L2-35, L3-09, L1-12]
      tokens: 2
    round: 24
    display:
      level1: [L1-31, L1-03, L1-35, L1-01]
      level2: [L2-06, L2-30, L2-34]
      level3: [L3-29, L3-08]
    deck_sizes: {level1: 14, level2: 27, level3: 13}
    row: [battery, battery, battery, heat, electric, heat]
- id: 1983134
  rating: 842
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-31 heat heat electric electric electric atomic L2-30, use L2-13, pick electric, use L1-18,
    pick atomic, use L1-14, use L1-12, use L2-04, use L1-11]
  tempting: build L2-11 electric electric
  position:
    seats:
    - spheres: {heat: 2, electric: 3, atomic: 1}
      gizmos: [L2-13, L1-18, L1-28, L1-12, L1-11, L1-14, L1-02, L1-24, L2-04, L1-34, L2-30, L3-21]
      tokens: 1
    - spheres: {heat: 3, electric: 2, battery: 1}
      gizmos: [L1-06, L1-31, L2-12, L1-20, L1-10, L1-15, L1-04, L1-16, L1-21, L2-33, L1-22]
      archive: [L2-14]
      tokens: 5
    round: 17
    display:
      level1: [L1-35, L1-26, L1-07, L1-03]
      level2: [L2-35, L2-11, L2-31]
      level3: [L3-26, L3-31]
    deck_sizes: {level1: 15, level2: 27, level3: 13}
    row: [battery, battery, electric, atomic, electric, battery]
- id: 2379164
  rating: 844
  theme: converters
  aim: chain
  goal: 5
  solution: [build L2-15 electric atomic L1-23 L1-27, use L2-11, pick battery, use L3-09, use L2-07, use L2-03,
    use L1-17]
  tempting: build L2-34 electric electric atomic L1-23
  position:
    seats:
    - spheres: {electric: 3, battery: 2}
      gizmos: [L1-26, L1-16, L2-01, L2-12, L1-04, L1-36, L1-05, L1-20, L2-23, L1-35, L1-29, L2-26]
      archive: [L1-15]
      tokens: 4
    - spheres: {electric: 2, atomic: 2}
      gizmos: [L1-23, L1-06, L1-18, L1-27, L1-28, L2-11, L1-22, L1-17, L1-11, L2-03, L2-36, L3-09, L2-07]
    current_player: 1
    round: 20
    display:
      level1: [L1-10, L1-14, L1-02, L1-33]
      level2: [L2-02, L2-15, L2-34]
      level3: [L3-19, L3-35]
    deck_sizes: {level1: 15, level2: 25, level3: 13}
    row: [heat, heat, battery, heat, heat, heat]
- id: 782170
  rating: 845
  theme: bonus
  goal: 10
  solution: [build L3-31 heat heat electric electric battery L2-26 L2-30, use L1-16]
  tempting: build L2-06 electric electric battery L1-22
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 4}
      gizmos: [L1-13, L1-27, L1-12, L2-11, L1-15, L2-13, L1-11, L1-28, L2-12, L1-23, L1-34, L1-14, L1-32]
      archive: [L2-01]
      tokens: 8
    - spheres: {heat: 2, electric: 2, battery: 1}
      gizmos: [L1-10, L1-16, L2-15, L1-17, L1-33, L1-06, L1-26, L2-30, L2-26, L3-32, L1-22, L1-29, L1-09]
      tokens: 7
    current_player: 1
    round: 20
    display:
      level1: [L1-25, L1-03, L1-04, L1-07]
      level2: [L2-06, L2-19, L2-34]
      level3: [L3-35, L3-31]
    deck_sizes: {level1: 13, level2: 26, level3: 13}
    row: [battery, atomic, atomic, battery, electric, electric]
- id: 761141
  rating: 847
  theme: bonus
  goal: 15
  solution: [build L3-31 heat electric electric atomic battery battery battery, use L1-14, use L2-08, use L1-15]
  tempting: build L3-06 heat electric battery battery battery L1-25 L1-28
  position:
    seats:
    - spheres: {heat: 1, battery: 1}
      gizmos: [L1-20, L1-11, L1-23, L2-12, L1-17, L1-07, L1-12, L1-05, L1-32, L2-18, L1-13, L1-29, L2-06]
      archive: [L2-19]
      tokens: 1
    - spheres: {heat: 1, electric: 2, atomic: 1, battery: 3}
      gizmos: [L2-11, L1-14, L1-31, L1-09, L1-03, L2-08, L1-28, L1-35, L1-36, L1-15, L1-25]
      archive: [L1-01, L1-18]
      tokens: 9
    current_player: 1
    round: 19
    display:
      level1: [L1-21, L1-06, L1-22, L1-24]
      level2: [L2-29, L2-15, L2-05]
      level3: [L3-06, L3-31]
    deck_sizes: {level1: 11, level2: 27, level3: 14}
    row: [electric, electric, heat, heat, electric, electric]
- id: 3525122
  rating: 848
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-34 heat heat atomic atomic atomic atomic battery, use L2-09, pick atomic, use L1-15, use L1-05,
    use L1-11, use L2-02, use L2-13]
  tempting: build L1-03 atomic
  position:
    seats:
    - spheres: {heat: 5, atomic: 1, battery: 1}
      gizmos: [L1-18, L1-06, L1-28, L1-22, L2-12, L1-25, L2-01, L1-33, L1-29, L2-32, L1-17]
    - spheres: {heat: 2, atomic: 4, battery: 1}
      gizmos: [L1-27, L1-05, L2-09, L1-15, L1-36, L1-11, L2-13, L1-35, L1-04, L2-02]
      tokens: 3
    current_player: 1
    round: 16
    display:
      level1: [L1-02, L1-34, L1-03, L1-13]
      level2: [L2-28, L2-18, L2-08]
      level3: [L3-15, L3-34]
    deck_sizes: {level1: 17, level2: 27, level3: 14}
    row: [battery, battery, battery, atomic, atomic, electric]
- id: 1121132
  rating: 849
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-32 heat electric electric atomic battery L2-30 L2-31, use L1-17, pick heat, use L1-16, use
      L2-09, pick electric, use L1-08, use L1-12, use L1-06]
  tempting: build L2-18 electric electric L2-31
  position:
    seats:
    - spheres: {heat: 1, electric: 2, atomic: 1, battery: 1}
      gizmos: [L1-02, L1-05, L1-17, L1-12, L1-16, L2-30, L1-06, L1-08, L1-25, L1-29, L2-31, L2-09]
      archive: [L1-04, L3-01]
      tokens: 3
    - spheres: {battery: 1}
      gizmos: [L1-01, L1-27, L1-22, L1-10, L1-11, L1-15, L1-36, L2-16, L1-21, L1-14, L2-05, L2-27]
      tokens: 3
    round: 20
    display:
      level1: [L1-23, L1-09, L1-20, L1-07]
      level2: [L2-07, L2-19, L2-18]
      level3: [L3-32, L3-05]
    deck_sizes: {level1: 13, level2: 27, level3: 13}
    row: [battery, battery, electric, electric, heat, battery]
- id: 1287116
  rating: 850
  theme: bonus
  goal: 8
  solution: [build L3-31 heat heat electric electric atomic atomic atomic, use L2-05, use L1-13]
  tempting: build L2-35 atomic atomic atomic
  position:
    seats:
    - spheres: {heat: 2, electric: 2, atomic: 3}
      gizmos: [L1-25, L1-06, L2-13, L2-05, L1-18, L1-08, L1-34, L1-13, L1-36]
      archive: [L2-04]
      tokens: 4
    - spheres: {heat: 1, electric: 3, battery: 2}
      gizmos: [L1-14, L1-20, L1-03, L1-17, L1-32, L1-15, L1-26, L1-09, L1-31]
      archive: [L2-36, L3-18]
      tokens: 5
    round: 16
    display:
      level1: [L1-22, L1-05, L1-01, L1-04]
      level2: [L2-23, L2-35, L2-33]
      level3: [L3-12, L3-31]
    deck_sizes: {level1: 16, level2: 29, level3: 13}
    row: [atomic, battery, heat, battery, heat, battery]
- id: 1551129
  rating: 852
  theme: bonus
  goal: 9
  solution: [build L3-32 heat heat electric electric atomic atomic battery, use L1-15, use L1-16]
  tempting: build L2-21 heat heat
  position:
    seats:
    - spheres: {heat: 2, electric: 2, atomic: 2, battery: 1}
      gizmos: [L1-31, L1-15, L1-07, L1-16, L1-17, L1-36, L2-11, L1-12, L1-28]
      tokens: 5
    - spheres: {electric: 3, atomic: 2}
      gizmos: [L1-18, L1-05, L1-09, L2-09, L1-34, L1-11, L1-06, L2-29, L3-02, L1-27, L2-04]
    round: 17
    display:
      level1: [L1-01, L1-03, L1-29, L1-30]
      level2: [L2-21, L2-33, L2-08]
      level3: [L3-34, L3-32]
    deck_sizes: {level1: 17, level2: 29, level3: 13}
    row: [heat, heat, heat, electric, electric, heat]
- id: 625142
  rating: 853
  theme: bonus
  goal: 9
  solution: [build L3-31 heat heat heat atomic battery battery battery, use L1-13, use L1-15]
  tempting: build L3-03 heat heat heat battery L1-22
  position:
    seats:
    - spheres: {heat: 3, atomic: 1, battery: 3}
      gizmos: [L1-20, L1-10, L1-22, L1-02, L1-13, L1-25, L1-15, L1-03, L1-23, L2-13, L1-36, L1-04, L1-11, L1-34]
      archive: [L2-36]
      tokens: 5
    - spheres: {heat: 2, electric: 3, atomic: 1}
      gizmos: [L1-21, L1-12, L1-14, L1-27, L1-19, L1-06, L1-07, L1-24, L1-08, L1-18, L2-09, L2-35, L1-33]
      tokens: 2
    round: 20
    display:
      level1: [L1-16, L1-05, L1-01, L1-29]
      level2: [L2-18, L2-19, L2-23]
      level3: [L3-03, L3-31]
    deck_sizes: {level1: 8, level2: 29, level3: 14}
    row: [battery, battery, heat, atomic, atomic, heat]
- id: 6278176
  rating: 853
  theme: archive
  aim: chain
  goal: 5
  solution: [build L2-15 electric battery L1-25, use L2-09, pick electric, use L1-15, use L3-09, use L1-06, use
      L2-04]
  tempting: build L2-05 heat heat electric L1-25
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 2, battery: 4}
      gizmos: [L1-26, L1-09, L1-18, L1-21, L2-13, L1-28, L1-36, L2-12, L2-01, L2-16, L2-34, L2-08, L3-01, L2-22]
      archive: [L2-20]
      tokens: 2
    - spheres: {heat: 2, electric: 1, battery: 1}
      gizmos: [L1-06, L1-23, L1-16, L2-09, L1-04, L1-25, L1-15, L1-10, L2-36, L3-09, L2-04, L2-24]
      archive: [L2-15]
      tokens: 9
    current_player: 1
    round: 20
    display:
      level1: [L1-30, L1-34, L1-02, L1-31]
      level2: [L2-05, L2-06, L2-35]
      level3: [L3-29, L3-17]
    deck_sizes: {level1: 19, level2: 20, level3: 12}
    row: [atomic, atomic, battery, battery, atomic, electric]
- id: 1824117
  rating: 854
  theme: bonus
  goal: 7
  solution: [build L3-31 heat heat heat electric electric atomic atomic, use L1-15, use L1-14]
  tempting: build L1-33 heat
  position:
    seats:
    - spheres: {heat: 1, electric: 1}
      gizmos: [L1-21, L1-09, L1-11, L1-16, L1-23, L1-36, L1-22, L2-09, L1-04, L1-24]
      archive: [L2-33]
      tokens: 2
    - spheres: {heat: 3, electric: 2, atomic: 2}
      gizmos: [L1-07, L1-15, L1-29, L1-02, L2-10, L1-35, L1-14, L1-03, L1-20, L1-10]
      archive: [L2-27, L3-14]
      tokens: 3
    current_player: 1
    round: 19
    display:
      level1: [L1-12, L1-28, L1-33, L1-31]
      level2: [L2-24, L2-36, L2-19]
      level3: [L3-24, L3-31]
    deck_sizes: {level1: 14, level2: 29, level3: 13}
    row: [electric, heat, electric, heat, electric, atomic]
- id: 4610150
  rating: 854
  theme: every_colour
  aim: chain
  goal: 5
  solution: [build L3-33 heat heat heat heat electric battery L2-31, use L1-18, pick heat, use L2-10, pick battery,
    use L1-08, use L1-07, use L2-13]
  tempting: build L2-18 electric battery L1-24 L2-31
  position:
    seats:
    - spheres: {heat: 4, electric: 1, battery: 1}
      gizmos: [L1-18, L1-07, L2-24, L1-05, L1-08, L2-33, L1-24, L2-10, L2-13, L2-31, L3-23]
      archive: [L2-23]
    - spheres: {heat: 1, electric: 2, atomic: 2, battery: 1}
      gizmos: [L1-17, L1-12, L2-02, L2-01, L1-19, L1-35, L1-30, L1-16, L2-22, L2-06, L2-15, L2-21]
      archive: [L2-30]
      tokens: 2
    round: 20
    display:
      level1: [L1-02, L1-10, L1-03, L1-34]
      level2: [L2-07, L2-18, L2-14]
      level3: [L3-33, L3-02]
    deck_sizes: {level1: 21, level2: 20, level3: 13}
    row: [battery, battery, battery, electric, battery, heat]
- id: 4739154
  rating: 856
  theme: archive
  aim: chain
  goal: 6
  solution: [build L2-36 heat atomic battery L1-21 L1-28, use L1-15, use L2-18, pick heat, pick electric, use L2-02,
    use L1-10, use L1-06, use L2-11]
  tempting: build L2-28 heat atomic L1-21 L1-28 L2-31
  position:
    seats:
    - spheres: {heat: 1, atomic: 1, battery: 1}
      gizmos: [L1-21, L1-28, L2-02, L2-11, L1-15, L1-16, L1-13, L1-06, L1-10, L2-31, L2-27, L2-18, L1-32]
      archive: [L2-36]
      tokens: 7
    - spheres: {heat: 1, electric: 1}
      gizmos: [L1-14, L1-17, L1-31, L1-26, L1-35, L1-04, L1-27, L1-19, L1-24, L1-23, L2-04, L1-12, L2-06, L2-14]
      archive: [L2-01, L1-22]
      tokens: 6
    round: 22
    display:
      level1: [L1-01, L1-05, L1-34, L1-33]
      level2: [L2-33, L2-28, L2-20]
      level3: [L3-28, L3-17]
    deck_sizes: {level1: 12, level2: 23, level3: 14}
    row: [battery, battery, battery, electric, heat, electric]
- id: 1799134
  rating: 857
  theme: bonus
  goal: 6
  solution: [build L3-32 heat heat electric electric atomic battery L2-32, use L1-16, use L2-08]
  tempting: build L2-31 heat electric battery L1-26 L1-27
  position:
    seats:
    - spheres: {heat: 2, electric: 2, atomic: 1, battery: 1}
      gizmos: [L1-27, L1-09, L2-09, L1-32, L2-32, L1-20, L1-16, L1-03, L2-08, L1-26, L2-03]
      tokens: 2
    - spheres: {heat: 1, electric: 2, atomic: 1}
      gizmos: [L1-14, L2-14, L1-10, L1-02, L1-29, L1-05, L2-26, L2-23, L2-11, L2-35]
      tokens: 4
    round: 17
    display:
      level1: [L1-18, L1-33, L1-34, L1-01]
      level2: [L2-16, L2-02, L2-31]
      level3: [L3-05, L3-32]
    deck_sizes: {level1: 20, level2: 24, level3: 14}
    row: [heat, atomic, electric, heat, atomic, electric]
- id: 9216135
  rating: 858
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-33 electric electric electric atomic battery battery battery, use L1-18, pick electric, use
      L1-13, use L2-05, use L1-12, use L1-06, use L2-15]
  tempting: build L2-31 battery battery battery
  position:
    seats:
    - spheres: {electric: 3, atomic: 1, battery: 3}
      gizmos: [L1-18, L1-12, L1-31, L1-21, L1-22, L1-26, L1-06, L1-13, L1-29, L2-15, L2-18, L1-34, L2-05]
      tokens: 2
    - spheres: {heat: 3, electric: 1, atomic: 1, battery: 2}
      gizmos: [L1-24, L1-07, L1-17, L1-19, L2-06, L1-15, L1-14, L1-09, L1-28, L2-02, L1-32, L1-36]
      tokens: 6
    round: 20
    display:
      level1: [L1-35, L1-11, L1-23, L1-16]
      level2: [L2-31, L2-17, L2-29]
      level3: [L3-33, L3-17]
    deck_sizes: {level1: 12, level2: 28, level3: 14}
    row: [atomic, atomic, battery, atomic, electric, atomic]
- id: 675143
  rating: 859
  theme: bonus
  goal: 9
  solution: [build L3-32 heat atomic atomic atomic battery battery L2-25, use L1-13, use L2-06]
  tempting: build L1-35 atomic
  position:
    seats:
    - spheres: {heat: 1, atomic: 3, battery: 2}
      gizmos: [L2-16, L1-34, L1-24, L1-08, L1-13, L1-22, L1-30, L1-02, L1-07, L1-33, L2-06, L2-25]
      tokens: 5
    - spheres: {heat: 1, electric: 1, battery: 1}
      gizmos: [L1-21, L1-04, L1-16, L1-27, L2-03, L1-12, L2-15, L2-21, L2-35, L2-07]
      tokens: 1
    round: 19
    display:
      level1: [L1-35, L1-28, L1-31, L1-03]
      level2: [L2-36, L2-32, L2-34]
      level3: [L3-09, L3-32]
    deck_sizes: {level1: 18, level2: 25, level3: 14}
    row: [heat, battery, heat, battery, atomic, electric]
- id: 820153
  rating: 859
  theme: bonus
  goal: 8
  solution: [build L3-32 heat heat heat electric electric atomic battery, use L1-14, use L2-08]
  tempting: build L2-32 heat electric battery L1-25 L1-28
  position:
    seats:
    - spheres: {heat: 1}
      gizmos: [L1-23, L1-12, L1-22, L2-11, L1-31, L1-32, L1-07, L1-17, L1-04, L1-15, L2-27, L1-27, L1-33, L1-13,
        L1-24]
      tokens: 2
    - spheres: {heat: 3, electric: 2, atomic: 1, battery: 1}
      gizmos: [L1-25, L1-20, L1-28, L1-14, L1-06, L1-01, L2-35, L2-03, L1-09, L2-24, L1-03, L2-20, L2-08]
      archive: [L2-21]
      tokens: 4
    current_player: 1
    round: 23
    display:
      level1: [L1-30, L1-21, L1-34, L1-08]
      level2: [L2-32, L2-17, L2-29]
      level3: [L3-32, L3-22]
    deck_sizes: {level1: 11, level2: 25, level3: 14}
    row: [atomic, atomic, electric, atomic, battery, atomic]
- id: 2538146
  rating: 860
  theme: build_chain
  aim: chain
  goal: 6
  solution: [build L1-29 heat, use L2-16, pick atomic, use L1-16, use L2-06, use L1-05, use L2-02, use L1-18]
  tempting: build L1-12 heat L1-28
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 2}
      gizmos: [L2-16, L1-18, L1-01, L1-05, L1-28, L1-16, L1-13, L2-02, L1-33, L1-34, L1-14, L2-06, L3-33]
      archive: [L1-04]
      tokens: 10
    - spheres: {heat: 4, battery: 3}
      gizmos: [L1-22, L1-09, L1-20, L1-25, L1-11, L1-36, L1-06, L1-15, L1-07, L1-35, L2-35]
    round: 18
    display:
      level1: [L1-12, L1-24, L1-27, L1-29]
      level2: [L2-25, L2-31, L2-04]
      level3: [L3-28, L3-05]
    deck_sizes: {level1: 12, level2: 29, level3: 13}
    row: [electric, electric, electric, heat, atomic, battery]
- id: 1401132
  rating: 864
  theme: build_chain
  aim: chain
  goal: 5
  solution: [build L2-36 battery battery battery, use L1-17, pick electric, use L2-09, pick battery, use L1-06,
    use L1-09, use L2-11]
  tempting: build L2-18 electric electric L2-31
  position:
    seats:
    - spheres: {electric: 2, atomic: 1, battery: 3}
      gizmos: [L1-17, L1-06, L1-08, L2-09, L1-32, L1-26, L2-11, L1-09, L2-31, L2-27, L2-23, L3-22]
    - spheres: {electric: 4, atomic: 1, battery: 1}
      gizmos: [L1-15, L1-21, L1-19, L1-07, L1-02, L1-22, L1-24, L1-18, L2-12, L1-33, L2-04, L2-21]
      tokens: 1
    round: 18
    display:
      level1: [L1-04, L1-35, L1-14, L1-05]
      level2: [L2-10, L2-36, L2-18]
      level3: [L3-25, L3-09]
    deck_sizes: {level1: 17, level2: 25, level3: 13}
    row: [electric, electric, electric, atomic, atomic, battery]
- id: 2706153
  rating: 865
  theme: every_colour
  aim: chain
  goal: 5
  solution: [build L3-34 heat electric electric electric atomic battery L2-26, use L1-18, pick heat, use L1-17,
    pick electric, use L1-10, use L1-06, use L2-11]
  tempting: build L3-01 electric electric electric atomic L1-21
  position:
    seats:
    - spheres: {heat: 1, electric: 3, atomic: 1, battery: 1}
      gizmos: [L1-31, L1-10, L1-06, L1-18, L1-05, L1-21, L1-17, L2-21, L2-17, L1-27, L2-11, L2-26, L2-20]
    - spheres: {heat: 1, atomic: 3, battery: 2}
      gizmos: [L1-20, L1-09, L1-28, L1-35, L1-24, L1-25, L2-12, L1-16, L1-11, L2-14, L2-07, L1-13, L1-34]
      tokens: 3
    round: 18
    display:
      level1: [L1-02, L1-22, L1-07, L1-04]
      level2: [L2-29, L2-34, L2-04]
      level3: [L3-34, L3-01]
    deck_sizes: {level1: 14, level2: 25, level3: 14}
    row: [electric, electric, heat, heat, battery, heat]
- id: 1173142
  rating: 868
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-34 heat electric electric battery battery battery L2-26, use L1-13, use L2-11, pick heat,
    use L1-19, pick battery, use L1-08, use L1-07, use L1-18]
  tempting: build L1-01 heat
  position:
    seats:
    - spheres: {heat: 1, electric: 1, battery: 1}
      gizmos: [L1-17, L1-20, L1-32, L1-25, L1-31, L1-14, L1-09, L1-36, L2-13, L1-35, L1-16, L1-28, L3-02]
      tokens: 4
    - spheres: {heat: 1, electric: 2, battery: 3}
      gizmos: [L1-13, L1-12, L2-11, L1-21, L1-19, L1-02, L1-18, L1-08, L2-26, L1-07, L1-34, L1-29]
      archive: [L2-33]
      tokens: 6
    current_player: 1
    round: 18
    display:
      level1: [L1-01, L1-33, L1-22, L1-26]
      level2: [L2-35, L2-21, L2-27]
      level3: [L3-27, L3-34]
    deck_sizes: {level1: 11, level2: 29, level3: 13}
    row: [heat, heat, heat, heat, atomic, battery]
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
- id: 842150
  rating: 870
  theme: bonus
  goal: 10
  solution: [build L3-31 heat electric electric atomic atomic atomic battery, use L1-16, use L2-07, use L1-15]
  tempting: build L2-18 heat electric electric L1-26
  position:
    seats:
    - spheres: {heat: 1, atomic: 1}
      gizmos: [L1-19, L1-14, L1-12, L1-21, L1-34, L2-02, L1-02, L2-23, L2-11, L2-06, L3-21]
      tokens: 2
    - spheres: {heat: 1, electric: 2, atomic: 3, battery: 1}
      gizmos: [L1-27, L1-06, L2-09, L1-28, L1-16, L1-26, L1-35, L1-03, L1-20, L1-31, L2-07, L1-15, L2-36, L1-11]
      archive: [L2-18]
      tokens: 4
    current_player: 1
    round: 19
    display:
      level1: [L1-04, L1-17, L1-29, L1-01]
      level2: [L2-26, L2-13, L2-33]
      level3: [L3-31, L3-11]
    deck_sizes: {level1: 15, level2: 25, level3: 13}
    row: [battery, battery, battery, battery, heat, heat]
- id: 7684135
  rating: 870
  theme: every_colour
  aim: chain
  goal: 5
  solution: [build L3-32 heat atomic battery battery battery battery battery, use L2-09, pick atomic, use L1-20,
    pick battery, use L2-02, use L1-09, use L1-19]
  tempting: build L1-07 battery L1-24
  position:
    seats:
    - spheres: {heat: 3, electric: 1, atomic: 3}
      gizmos: [L1-02, L1-16, L1-13, L1-30, L2-12, L1-17, L1-04, L1-18, L1-05, L1-28, L1-29]
      archive: [L2-04, L2-16]
      tokens: 7
    - spheres: {heat: 1, atomic: 1, battery: 5}
      gizmos: [L1-24, L2-22, L2-09, L1-27, L1-09, L1-20, L1-26, L1-19, L2-35, L2-02, L1-03]
    current_player: 1
    round: 18
    display:
      level1: [L1-07, L1-34, L1-15, L1-14]
      level2: [L2-05, L2-06, L2-25]
      level3: [L3-32, L3-01]
    deck_sizes: {level1: 15, level2: 26, level3: 14}
    row: [atomic, atomic, atomic, atomic, electric, battery]
- id: 10507180
  rating: 872
  theme: colour
  goal: 7
  solution: [build L2-07 heat electric atomic L1-25 L1-28, use L1-14, use L2-06]
  tempting: build L2-32 electric battery battery L1-25
  position:
    seats:
    - gizmos: [L1-16, L2-01, L1-24, L2-29, L2-11, L1-27, L2-03, L1-11, L2-23, L2-25, L2-19, L2-34, L1-29]
      tokens: 3
    - spheres: {heat: 1, electric: 3, atomic: 1, battery: 2}
      gizmos: [L1-19, L1-14, L2-14, L1-17, L1-18, L2-10, L2-06, L1-28, L1-10, L2-33, L1-08, L3-32, L1-03, L1-25]
      tokens: 10
    current_player: 1
    round: 21
    display:
      level1: [L1-23, L1-30, L1-01, L1-09]
      level2: [L2-09, L2-32, L2-07]
      level3: [L3-03, L3-20]
    deck_sizes: {level1: 18, level2: 21, level3: 13}
    row: [electric, electric, electric, battery, battery, electric]
- id: 131163
  rating: 875
  theme: bonus
  goal: 9
  solution: [build L3-31 heat heat electric electric atomic atomic battery, use L2-05, use L3-09]
  tempting: build L2-18 electric electric battery L1-22
  position:
    seats:
    - spheres: {heat: 2, electric: 2, atomic: 2, battery: 1}
      gizmos: [L2-16, L1-33, L1-09, L1-18, L1-22, L1-07, L1-02, L2-05, L1-29, L3-09, L2-34, L2-01]
      archive: [L2-06]
      tokens: 3
    - spheres: {heat: 1, electric: 1, atomic: 3, battery: 1}
      gizmos: [L2-13, L1-11, L1-19, L1-36, L1-24, L1-14, L2-11, L2-23, L2-35, L2-24, L2-22, L3-01]
      tokens: 2
    round: 17
    display:
      level1: [L1-15, L1-31, L1-25, L1-21]
      level2: [L2-18, L2-14, L2-03]
      level3: [L3-27, L3-31]
    deck_sizes: {level1: 20, level2: 22, level3: 12}
    row: [heat, atomic, heat, atomic, electric, atomic]
- id: 1591207
  rating: 884
  theme: bonus
  goal: 12
  solution: [build L3-31 heat electric electric atomic atomic battery battery, use L2-08, use L1-14]
  tempting: build L2-27 electric electric battery L1-24
  position:
    seats:
    - spheres: {heat: 1, electric: 2, atomic: 2, battery: 2}
      gizmos: [L2-13, L1-08, L1-27, L1-26, L1-28, L2-08, L1-12, L1-20, L1-03, L1-14, L2-35, L1-07, L1-35, L1-24]
      archive: [L3-31]
      tokens: 8
    - spheres: {heat: 1, atomic: 2}
      gizmos: [L1-13, L2-12, L1-15, L1-33, L1-06, L1-22, L1-04, L1-17, L1-32, L2-18, L1-36, L3-32, L1-11, L2-28]
      tokens: 9
    round: 22
    display:
      level1: [L1-01, L1-18, L1-02, L1-34]
      level2: [L2-27, L2-33, L2-07]
      level3: [L3-15, L3-08]
    deck_sizes: {level1: 11, level2: 27, level3: 12}
    row: [atomic, atomic, atomic, battery, atomic, battery]
- id: 2519168
  rating: 887
  theme: colour
  goal: 5
  solution: [build L2-36 heat battery battery L1-26, use L2-13, pick electric, use L2-11, pick atomic, use L2-04,
    use L1-05, use L2-02]
  tempting: build L3-29 heat electric electric battery battery L1-26 L2-23
  position:
    seats:
    - spheres: {heat: 1, electric: 2, atomic: 2, battery: 2}
      gizmos: [L2-15, L1-05, L2-02, L1-26, L2-13, L1-20, L2-23, L2-34, L2-04, L2-11, L2-30, L3-34]
    - spheres: {heat: 2, electric: 2, atomic: 1, battery: 1}
      gizmos: [L2-14, L1-23, L1-29, L1-08, L1-18, L2-26, L2-32, L1-22, L2-05, L2-33, L1-21, L2-17]
      archive: [L1-25]
    round: 19
    display:
      level1: [L1-28, L1-36, L1-30, L1-31]
      level2: [L2-16, L2-36, L2-24]
      level3: [L3-29, L3-25]
    deck_sizes: {level1: 22, level2: 19, level3: 13}
    row: [electric, battery, electric, battery, electric, atomic]
- id: 336084
  rating: 930
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick heat, use L1-10, use L2-04]
  tempting: build L1-14 electric
  position:
    seats:
    - spheres: {electric: 1, atomic: 1}
      gizmos: [L1-02, L1-25, L2-14, L1-23, L1-20, L1-13, L1-15, L1-01, L1-12]
      archive: [L1-34]
      tokens: 1
    - spheres: {electric: 1, atomic: 1}
      gizmos: [L1-36, L1-03, L1-04, L1-31, L1-16, L1-10, L1-22, L2-04]
      archive: [L1-29, L1-08]
      tokens: 1
    current_player: 1
    round: 15
    display:
      level1: [L1-27, L1-14, L1-11, L1-35]
      level2: [L2-26, L2-28, L2-09]
      level3: [L3-12, L3-36]
    deck_sizes: {level1: 14, level2: 31, level3: 14}
    row: [heat, heat, heat, heat, heat, heat]
- id: 381047
  rating: 930
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick atomic, use L1-11, use L1-05]
  tempting: build L1-08 electric
  position:
    seats:
    - spheres: {electric: 1}
      gizmos: [L1-11, L1-05, L1-03, L1-15, L1-20]
      archive: [L2-22]
      tokens: 1
    - spheres: {heat: 1, atomic: 1}
      gizmos: [L1-09, L1-31, L1-18, L1-10]
      archive: [L1-30]
    round: 10
    display:
      level1: [L1-16, L1-08, L1-28, L1-27]
      level2: [L2-31, L2-02, L2-17]
      level3: [L3-08, L3-18]
    deck_sizes: {level1: 22, level2: 32, level3: 14}
    row: [heat, atomic, battery, atomic, heat, battery]
- id: 440067
  rating: 930
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick atomic, use L1-05, use L1-11]
  tempting: build L1-22 heat
  position:
    seats:
    - spheres: {heat: 2, electric: 2, battery: 1}
      gizmos: [L1-03, L1-01, L1-33, L1-30, L1-09, L1-34]
      archive: [L3-07, L1-25]
    - spheres: {heat: 1}
      gizmos: [L1-16, L1-23, L1-05, L1-19, L2-04, L1-11]
      archive: [L1-02]
      tokens: 1
    current_player: 1
    round: 14
    display:
      level1: [L1-36, L1-22, L1-35, L1-31]
      level2: [L2-24, L2-29, L2-31]
      level3: [L3-14, L3-12]
    deck_sizes: {level1: 19, level2: 32, level3: 13}
    row: [atomic, atomic, battery, battery, atomic, atomic]
- id: 24089
  rating: 935
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick heat, use L1-08, use L1-10]
  tempting: build L1-29 atomic L1-23
  position:
    seats:
    - spheres: {heat: 2, electric: 1, atomic: 2}
      gizmos: [L1-06, L1-22, L1-19, L1-11, L1-18, L1-15, L1-30, L1-05, L2-12, L2-26]
    - spheres: {atomic: 1}
      gizmos: [L1-08, L1-23, L1-28, L1-10, L1-04, L2-28, L2-08]
      archive: [L2-30]
    current_player: 1
    round: 15
    display:
      level1: [L1-29, L1-36, L1-31, L1-35]
      level2: [L2-01, L2-27, L2-06]
      level3: [L3-06, L3-03]
    deck_sizes: {level1: 19, level2: 28, level3: 14}
    row: [atomic, atomic, heat, electric, heat, heat]
- id: 134052
  rating: 935
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-20 battery, use L2-13, pick battery, use L2-01, use L1-09]
  tempting: build L1-29 heat
  position:
    seats:
    - spheres: {heat: 1, battery: 2}
      gizmos: [L2-13, L1-16, L2-01, L1-09]
      archive: [L2-14]
      tokens: 1
    - spheres: {heat: 1, battery: 1}
      gizmos: [L1-13, L1-07, L1-15, L1-22, L1-26]
      archive: [L2-12]
      tokens: 1
    round: 11
    display:
      level1: [L1-25, L1-08, L1-29, L1-20]
      level2: [L2-30, L2-34, L2-29]
      level3: [L3-07, L3-15]
    deck_sizes: {level1: 25, level2: 29, level3: 14}
    row: [electric, electric, electric, heat, battery, heat]
- id: 4188066
  rating: 938
  theme: archive
  aim: chain
  goal: 3
  solution: [build L2-15 battery battery, use L1-17, pick battery, use L1-15, use L1-09]
  tempting: build L2-03 atomic atomic
  position:
    seats:
    - spheres: {battery: 1}
      gizmos: [L1-10, L1-20, L2-36, L1-21, L1-23, L1-06]
    - spheres: {electric: 1, atomic: 2, battery: 3}
      gizmos: [L1-11, L1-04, L1-17, L1-32, L1-15, L1-09, L1-01]
      archive: [L2-15, L3-17]
    current_player: 1
    round: 13
    display:
      level1: [L1-05, L1-31, L1-14, L1-33]
      level2: [L2-19, L2-30, L2-03]
      level3: [L3-32, L3-23]
    deck_sizes: {level1: 20, level2: 31, level3: 13}
    row: [heat, heat, electric, battery, electric, battery]
- id: 1380068
  rating: 945
  theme: converters
  aim: chain
  goal: 3
  solution: [build L1-19 heat L1-26, use L1-20, pick heat, use L1-14, use L1-08]
  tempting: build L1-16 battery
  position:
    seats:
    - spheres: {electric: 2, battery: 1}
      gizmos: [L1-25, L1-29, L1-35, L1-18, L1-12, L1-05]
    - spheres: {heat: 3, electric: 1, battery: 1}
      gizmos: [L1-20, L1-04, L1-14, L1-31, L1-08, L1-26]
      archive: [L2-06, L3-13]
      tokens: 2
    current_player: 1
    round: 12
    display:
      level1: [L1-16, L1-30, L1-19, L1-13]
      level2: [L2-34, L2-20, L2-35]
      level3: [L3-27, L3-04]
    deck_sizes: {level1: 20, level2: 32, level3: 13}
    row: [battery, atomic, battery, heat, heat, battery]
- id: 748095
  rating: 947
  theme: converters
  aim: chain
  goal: 3
  solution: [build L1-16 atomic L1-23, use L1-15, use L1-17, pick atomic, use L1-11]
  tempting: build L2-23 atomic atomic
  position:
    seats:
    - spheres: {electric: 1, atomic: 2}
      gizmos: [L1-15, L1-02, L1-30, L1-17, L1-36, L1-04, L1-26, L1-23, L1-11]
      archive: [L2-05, L2-06]
      tokens: 3
    - spheres: {heat: 2, battery: 1}
      gizmos: [L1-07, L1-20, L1-31, L1-28, L1-12, L1-35, L1-10, L1-21, L1-18, L1-08, L1-24, L1-19]
    round: 17
    display:
      level1: [L1-25, L1-16, L1-29, L1-34]
      level2: [L2-01, L2-31, L2-23]
      level3: [L3-07, L3-05]
    deck_sizes: {level1: 11, level2: 31, level3: 14}
    row: [heat, atomic, battery, heat, battery, electric]
- id: 3220044
  rating: 948
  theme: archive
  aim: chain
  goal: 3
  solution: [build L2-01 atomic battery L1-21 L1-22, use L1-18, pick atomic, use L1-05, use L2-01]
  tempting: build L2-04 battery battery
  position:
    seats:
    - spheres: {atomic: 1, battery: 2}
      gizmos: [L1-21, L1-05, L1-18, L1-22]
      archive: [L2-01]
    - spheres: {heat: 1}
      gizmos: [L1-28, L1-20, L2-03, L1-26]
      archive: [L1-17]
    round: 9
    display:
      level1: [L1-27, L1-02, L1-14, L1-30]
      level2: [L2-04, L2-11, L2-24]
      level3: [L3-29, L3-35]
    deck_sizes: {level1: 24, level2: 31, level3: 14}
    row: [atomic, atomic, atomic, atomic, battery, heat]
- id: 3997052
  rating: 949
  theme: archive
  aim: chain
  goal: 3
  solution: [build L2-03 heat atomic L1-28, use L2-20, pick heat, pick battery, use L1-08, use L2-03]
  tempting: build L2-10 heat heat
  position:
    seats:
    - spheres: {heat: 2, atomic: 1}
      gizmos: [L2-20, L1-08, L1-28]
      archive: [L2-03]
    - spheres: {electric: 1}
      gizmos: [L1-07, L1-11, L2-11, L1-27, L2-13]
      archive: [L1-36]
    round: 11
    display:
      level1: [L1-31, L1-29, L1-01, L1-20]
      level2: [L2-05, L2-10, L2-32]
      level3: [L3-32, L3-36]
    deck_sizes: {level1: 26, level2: 29, level3: 14}
    row: [heat, heat, heat, heat, atomic, battery]
- id: 1630143
  rating: 951
  theme: converters
  aim: chain
  goal: 4
  solution: [build L1-01 atomic L2-24, use L1-16, use L2-14, pick atomic, use L2-01, use L1-05]
  tempting: build L1-10 atomic
  position:
    seats:
    - spheres: {atomic: 1}
      gizmos: [L2-01, L2-24, L1-16, L1-22, L2-14, L1-06, L1-05, L2-21, L2-25, L2-26, L3-31, L3-24]
      tokens: 7
    - spheres: {electric: 3, atomic: 2}
      gizmos: [L1-30, L1-19, L1-24, L2-23, L1-11, L1-07, L1-34, L1-23, L1-18, L1-13, L1-17, L1-32, L1-28]
    round: 20
    display:
      level1: [L1-10, L1-15, L1-20, L1-01]
      level2: [L2-07, L2-30, L2-35]
      level3: [L3-03, L3-33]
    deck_sizes: {level1: 16, level2: 26, level3: 12}
    row: [electric, heat, heat, heat, electric, atomic]
- id: 6176107
  rating: 954
  theme: archive
  aim: chain
  goal: 4
  solution: [build L1-01 heat, use L2-20, pick heat, pick atomic, use L1-10, use L1-08, use L1-11]
  tempting: build L1-36 heat L1-26
  position:
    seats:
    - spheres: {heat: 1}
      gizmos: [L1-25, L1-26, L1-10, L1-08, L1-11, L2-05, L1-12, L1-31, L1-23, L2-20]
      archive: [L1-01, L2-11]
      tokens: 3
    - spheres: {electric: 2, atomic: 1, battery: 1}
      gizmos: [L1-24, L1-34, L1-03, L1-28, L1-09, L2-16, L1-18, L2-13, L1-06, L2-21, L2-28]
    round: 19
    display:
      level1: [L1-36, L1-35, L1-32, L1-02]
      level2: [L2-17, L2-27, L2-29]
      level3: [L3-25, L3-29]
    deck_sizes: {level1: 16, level2: 26, level3: 14}
    row: [atomic, atomic, heat, atomic, heat, atomic]
- id: 4037076
  rating: 956
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-27 battery, use L1-17, pick heat, use L1-10, use L2-04]
  tempting: build L2-35 atomic atomic atomic
  position:
    seats:
    - spheres: {atomic: 3, battery: 1}
      gizmos: [L1-25, L1-32, L1-06, L1-10, L1-17, L2-04, L2-22]
      archive: [L2-35]
    - spheres: {heat: 1}
      gizmos: [L1-13, L1-12, L1-34, L1-01, L1-29, L1-16, L1-26, L1-08]
      archive: [L3-14, L3-07]
      tokens: 2
    round: 15
    display:
      level1: [L1-09, L1-27, L1-03, L1-02]
      level2: [L2-08, L2-05, L2-28]
      level3: [L3-31, L3-20]
    deck_sizes: {level1: 19, level2: 30, level3: 12}
    row: [heat, heat, heat, heat, battery, heat]
- id: 305058
  rating: 957
  theme: pick_chain
  aim: chain
  goal: 3
  solution: [pick battery, use L1-09, use L2-01, use L1-07]
  tempting: build L1-01 battery L1-22
  position:
    seats:
    - spheres: {battery: 1}
      gizmos: [L1-09, L2-01, L1-21, L1-22, L1-07, L2-25]
    - spheres: {atomic: 1, battery: 1}
      gizmos: [L1-18, L1-28, L2-11, L1-16, L1-34]
    round: 13
    display:
      level1: [L1-01, L1-30, L1-35, L1-23]
      level2: [L2-20, L2-27, L2-32]
      level3: [L3-31, L3-03]
    deck_sizes: {level1: 24, level2: 30, level3: 14}
    row: [atomic, atomic, electric, electric, electric, battery]
- id: 6254043
  rating: 957
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-11 battery, use L1-17, pick atomic, use L1-15, use L1-11]
  tempting: build L1-13 heat
  position:
    seats:
    - spheres: {heat: 1, electric: 1}
      gizmos: [L1-28, L1-03, L1-18, L1-16]
      archive: [L1-29]
    - spheres: {heat: 1, electric: 1, battery: 1}
      gizmos: [L1-10, L1-17, L1-15, L1-32]
      archive: [L2-16]
      tokens: 1
    current_player: 1
    round: 9
    display:
      level1: [L1-13, L1-11, L1-02, L1-33]
      level2: [L2-08, L2-31, L2-35]
      level3: [L3-28, L3-25]
    deck_sizes: {level1: 23, level2: 32, level3: 14}
    row: [electric, atomic, electric, atomic, electric, electric]
- id: 1745110
  rating: 959
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-27 battery, use L1-15, use L1-17, pick electric, use L1-06]
  tempting: build L1-22 battery L1-24
  position:
    seats:
    - spheres: {battery: 1}
      gizmos: [L1-24, L1-15, L1-16, L1-17, L1-31, L1-11, L1-05, L1-21, L1-06]
      archive: [L2-15]
      tokens: 6
    - spheres: {heat: 2, atomic: 1, battery: 1}
      gizmos: [L1-18, L1-03, L1-33, L1-12, L1-01, L1-14, L1-32, L2-06, L1-10, L1-25, L1-35]
      archive: [L1-36, L2-23]
      tokens: 6
    round: 19
    display:
      level1: [L1-22, L1-27, L1-08, L1-09]
      level2: [L2-07, L2-30, L2-19]
      level3: [L3-29, L3-12]
    deck_sizes: {level1: 12, level2: 30, level3: 14}
    row: [electric, electric, electric, heat, electric, battery]
