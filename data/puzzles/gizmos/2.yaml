# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: gizmos
puzzles:
- id: 2681139
  rating: 708
  theme: archive
  goal: 5
  solution: [build L2-07 atomic atomic battery L1-24, use L3-12]
  tempting: build L2-19 atomic atomic battery L1-24
  position:
    seats:
    - spheres: {heat: 1, electric: 1}
      gizmos: [L1-35, L1-36, L1-11, L1-12, L1-18, L1-26, L1-13, L2-02, L1-14, L2-23, L1-17, L2-21]
      archive: [L2-26]
      tokens: 3
    - spheres: {heat: 3, atomic: 2, battery: 2}
      gizmos: [L1-31, L1-33, L1-19, L1-02, L1-08, L2-14, L1-34, L1-24, L1-21, L2-17, L1-09, L3-12]
      archive: [L2-07]
    current_player: 1
    round: 20
    display:
      level1: [L1-10, L1-03, L1-28, L1-30]
      level2: [L2-22, L2-19, L2-04]
      level3: [L3-19, L3-23]
    deck_sizes: {level1: 14, level2: 26, level3: 13}
    row: [battery, battery, battery, heat, electric, heat]
- id: 6140133
  rating: 708
  theme: bonus
  goal: 7
  solution: [build L3-31 heat heat heat atomic atomic atomic battery, use L1-14, use L1-16]
  tempting: build L2-01 heat heat
  position:
    seats:
    - spheres: {heat: 2, electric: 1, battery: 1}
      gizmos: [L1-13, L1-26, L1-28, L1-12, L2-11, L2-23, L1-10, L2-12, L1-06, L1-33, L3-35, L1-32]
      tokens: 2
    - spheres: {heat: 3, atomic: 3, battery: 1}
      gizmos: [L1-25, L1-19, L1-14, L2-09, L1-16, L1-35, L1-09, L1-29, L1-11, L1-27, L1-04, L2-04, L1-08]
      tokens: 3
    current_player: 1
    round: 20
    display:
      level1: [L1-18, L1-24, L1-34, L1-05]
      level2: [L2-18, L2-01, L2-06]
      level3: [L3-24, L3-31]
    deck_sizes: {level1: 13, level2: 28, level3: 13}
    row: [battery, battery, heat, electric, electric, heat]
- id: 5388147
  rating: 714
  theme: bonus
  goal: 7
  solution: [build L3-32 heat electric electric battery battery L2-26 L2-32, use L1-15]
  tempting: build L1-05 heat
  position:
    seats:
    - spheres: {heat: 1, atomic: 4, battery: 1}
      gizmos: [L1-02, L1-27, L1-20, L1-22, L1-26, L2-01, L1-09, L1-03, L2-29, L1-35, L1-25, L2-12, L2-21, L2-03,
        L2-31]
      archive: [L2-02]
    - spheres: {heat: 1, electric: 2, battery: 2}
      gizmos: [L1-07, L1-15, L1-19, L1-29, L1-12, L1-23, L1-30, L1-04, L1-17, L2-32, L2-26, L2-16, L2-24]
      archive: [L1-33]
      tokens: 5
    current_player: 1
    round: 22
    display:
      level1: [L1-05, L1-10, L1-01, L1-06]
      level2: [L2-14, L2-05, L2-25]
      level3: [L3-32, L3-29]
    deck_sizes: {level1: 13, level2: 22, level3: 14}
    row: [heat, heat, heat, atomic, heat, battery]
- id: 2342169
  rating: 715
  theme: bonus
  goal: 20
  solution: [build L3-32 electric electric electric atomic battery battery battery, use L1-15, use L3-10]
  tempting: build L2-17 electric electric electric L1-25 L2-21
  position:
    seats:
    - spheres: {electric: 3, atomic: 1, battery: 3}
      gizmos: [L2-21, L1-07, L1-18, L1-33, L1-15, L3-10, L1-20, L1-31, L1-06, L1-05, L1-29, L2-03, L1-25]
      tokens: 14
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 2}
      gizmos: [L2-04, L2-01, L2-06, L2-23, L2-13, L1-23, L2-22, L2-08, L1-19, L1-14, L2-28, L3-23]
      tokens: 7
    round: 22
    display:
      level1: [L1-27, L1-02, L1-17, L1-13]
      level2: [L2-09, L2-17, L2-20]
      level3: [L3-32, L3-25]
    deck_sizes: {level1: 19, level2: 23, level3: 12}
    row: [battery, battery, heat, battery, atomic, heat]
- id: 5994148
  rating: 715
  theme: bonus
  goal: 10
  solution: [build L3-31 electric electric electric electric atomic battery battery, use L1-15, use L1-16]
  tempting: build L1-36 battery
  position:
    seats:
    - spheres: {electric: 4, atomic: 1, battery: 2}
      gizmos: [L1-15, L1-16, L1-06, L1-04, L1-17, L1-30, L2-15, L2-09, L1-35]
      archive: [L2-32, L3-31]
      tokens: 6
    - spheres: {heat: 2, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-18, L1-21, L1-01, L2-04, L1-07, L2-01, L1-19, L1-23, L1-34, L2-22, L2-02, L2-36, L2-05, L1-05]
    round: 21
    display:
      level1: [L1-36, L1-32, L1-12, L1-11]
      level2: [L2-03, L2-26, L2-07]
      level3: [L3-17, L3-11]
    deck_sizes: {level1: 17, level2: 24, level3: 13}
    row: [electric, electric, electric, battery, battery, battery]
- id: 3898144
  rating: 721
  theme: bonus
  goal: 9
  solution: [build L3-32 heat heat electric electric atomic atomic L2-27, use L1-14, use L2-07]
  tempting: build L2-22 electric electric
  position:
    seats:
    - spheres: {heat: 2, electric: 2, atomic: 2}
      gizmos: [L1-34, L1-19, L1-07, L1-20, L1-09, L1-28, L1-14, L2-23, L1-03, L2-27, L1-26, L2-07, L2-35]
      archive: [L2-09, L1-36]
      tokens: 5
    - spheres: {electric: 1, atomic: 5, battery: 1}
      gizmos: [L1-16, L1-25, L1-05, L1-12, L1-24, L2-14, L1-33, L1-06, L1-22, L1-01, L1-13, L1-30]
      tokens: 7
    round: 20
    display:
      level1: [L1-08, L1-10, L1-35, L1-21]
      level2: [L2-22, L2-16, L2-25]
      level3: [L3-32, L3-13]
    deck_sizes: {level1: 11, level2: 27, level3: 14}
    row: [electric, heat, heat, electric, battery, atomic]
- id: 1104157
  rating: 725
  theme: bonus
  goal: 7
  solution: [build L3-31 heat heat electric electric electric electric atomic, use L1-13]
  tempting: build L2-27 electric electric electric
  position:
    seats:
    - spheres: {heat: 4, electric: 1, atomic: 3, battery: 1}
      gizmos: [L1-14, L1-32, L1-20, L1-10, L1-25, L1-31, L1-35, L1-17, L1-11, L2-29, L2-11, L1-36, L1-09]
      archive: [L3-33, L2-09, L3-07]
      tokens: 6
    - spheres: {heat: 2, electric: 4, atomic: 1}
      gizmos: [L1-01, L2-12, L1-13, L1-04, L1-30, L1-22, L1-12, L1-06, L2-34, L1-29, L1-18, L1-24, L1-07]
      archive: [L3-31, L2-35, L2-14]
      tokens: 5
    current_player: 1
    round: 21
    display:
      level1: [L1-16, L1-02, L1-26, L1-08]
      level2: [L2-27, L2-13, L2-36]
      level3: [L3-14, L3-30]
    deck_sizes: {level1: 10, level2: 26, level3: 11}
    row: [battery, heat, battery, atomic, battery, battery]
- id: 566184
  rating: 730
  theme: bonus
  goal: 9
  solution: [build L3-31 heat electric electric battery battery battery L2-30, use L1-15, use L2-07]
  tempting: build L2-26 heat electric L1-25 L2-30
  position:
    seats:
    - spheres: {heat: 2, electric: 3, battery: 3}
      gizmos: [L1-01, L1-34, L1-26, L1-14, L2-04, L2-14, L1-08, L1-13, L2-16, L1-06, L2-27, L2-02, L2-35]
      archive: [L3-18, L3-24]
      tokens: 4
    - spheres: {heat: 1, electric: 2, battery: 3}
      gizmos: [L1-15, L1-12, L1-02, L1-05, L1-32, L2-11, L1-36, L1-25, L2-07, L1-04, L1-31, L2-30, L1-09]
      archive: [L2-34, L3-08]
      tokens: 5
    current_player: 1
    round: 22
    display:
      level1: [L1-30, L1-17, L1-03, L1-10]
      level2: [L2-26, L2-21, L2-18]
      level3: [L3-14, L3-31]
    deck_sizes: {level1: 15, level2: 23, level3: 11}
    row: [heat, atomic, atomic, heat, electric, battery]
- id: 1733144
  rating: 733
  theme: bonus
  goal: 9
  solution: [build L3-32 heat heat atomic battery battery battery battery, use L1-15]
  tempting: build L2-28 heat heat battery L1-22 L1-26 L1-28
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 3, battery: 1}
      gizmos: [L1-10, L1-19, L1-24, L2-02, L2-10, L1-21, L1-14, L1-18, L1-35, L2-01, L2-19, L2-06, L2-25]
      tokens: 3
    - spheres: {heat: 2, atomic: 1, battery: 4}
      gizmos: [L1-09, L1-17, L1-11, L1-15, L1-12, L1-26, L1-32, L1-28, L1-27, L1-36, L2-15, L1-22, L1-20]
      tokens: 7
    current_player: 1
    round: 17
    display:
      level1: [L1-07, L1-34, L1-01, L1-30]
      level2: [L2-11, L2-28, L2-17]
      level3: [L3-32, L3-13]
    deck_sizes: {level1: 13, level2: 26, level3: 14}
    row: [heat, electric, atomic, heat, heat, atomic]
- id: 72093
  rating: 780
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick heat, use L1-08, use L1-10]
  tempting: pick atomic
  position:
    seats:
    - spheres: {atomic: 1}
      gizmos: [L1-08, L1-22, L1-33, L1-25, L1-10, L1-30, L1-09, L2-16]
      archive: [L2-19, L2-09]
    - spheres: {atomic: 2, battery: 1}
      gizmos: [L1-17, L1-11, L1-12, L1-16, L1-29, L1-13, L1-18, L1-26, L1-07, L1-02]
      archive: [L3-34, L3-17]
      tokens: 5
    round: 17
    display:
      level1: [L1-20, L1-06, L1-01, L1-04]
      level2: [L2-15, L2-18, L2-29]
      level3: [L3-22, L3-12]
    deck_sizes: {level1: 15, level2: 30, level3: 12}
    row: [atomic, electric, electric, electric, atomic, heat]
- id: 168046
  rating: 780
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick battery, use L1-09, use L1-07]
  tempting: pick electric
  position:
    seats:
    - gizmos: [L1-21, L1-09, L1-33, L1-17, L1-07]
      archive: [L1-18]
    - spheres: {atomic: 2, battery: 2}
      gizmos: [L1-14, L1-11, L1-13, L1-29]
      archive: [L2-10]
    round: 11
    display:
      level1: [L1-34, L1-10, L1-16, L1-26]
      level2: [L2-05, L2-02, L2-20]
      level3: [L3-34, L3-28]
    deck_sizes: {level1: 22, level2: 32, level3: 14}
    row: [battery, battery, battery, electric, atomic, electric]
- id: 236027
  rating: 780
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick electric, use L1-12, use L1-06]
  tempting: pick heat
  position:
    seats:
    - gizmos: [L1-12, L1-06, L1-16]
      archive: [L2-02]
    - spheres: {battery: 1}
      gizmos: [L1-27, L2-15]
      archive: [L1-07]
    round: 7
    display:
      level1: [L1-02, L1-15, L1-14, L1-29]
      level2: [L2-10, L2-30, L2-31]
      level3: [L3-21, L3-36]
    deck_sizes: {level1: 27, level2: 31, level3: 14}
    row: [electric, heat, electric, battery, heat, battery]
- id: 1405048
  rating: 781
  theme: pick_chain
  aim: chain
  goal: 3
  solution: [pick battery, use L1-09, use L2-01, use L1-07]
  tempting: pick heat
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1}
      gizmos: [L1-16, L1-24, L1-10, L2-21]
      archive: [L2-07]
      tokens: 1
    - gizmos: [L1-09, L1-13, L2-01, L1-07]
      archive: [L1-03]
      tokens: 1
    current_player: 1
    round: 10
    display:
      level1: [L1-35, L1-27, L1-29, L1-15]
      level2: [L2-13, L2-31, L2-18]
      level3: [L3-19, L3-06]
    deck_sizes: {level1: 25, level2: 30, level3: 14}
    row: [heat, electric, battery, atomic, battery, battery]
- id: 2398082
  rating: 791
  theme: converters
  aim: chain
  goal: 3
  solution: [build L1-32 atomic L2-24, use L1-17, pick electric, use L1-15, use L1-12]
  tempting: build L1-03 atomic
  position:
    seats:
    - spheres: {atomic: 1, battery: 2}
      gizmos: [L2-04, L1-31, L1-23, L2-09, L1-28, L1-14, L1-20]
    - spheres: {atomic: 1}
      gizmos: [L1-30, L2-24, L1-17, L1-04, L1-15, L1-27, L1-12]
      archive: [L2-05, L2-14]
      tokens: 2
    current_player: 1
    round: 14
    display:
      level1: [L1-03, L1-32, L1-13, L1-02]
      level2: [L2-35, L2-20, L2-29]
      level3: [L3-09, L3-35]
    deck_sizes: {level1: 21, level2: 28, level3: 14}
    row: [battery, battery, atomic, battery, battery, electric]
- id: 2986071
  rating: 791
  theme: converters
  aim: chain
  goal: 3
  solution: [build L1-07 heat L1-28, use L1-19, pick battery, use L1-09, use L1-07]
  tempting: build L1-01 heat
  position:
    seats:
    - spheres: {heat: 2, battery: 1}
      gizmos: [L2-13, L1-24, L1-34, L1-02, L1-18, L1-16, L1-33]
      tokens: 1
    - spheres: {heat: 2, battery: 1}
      gizmos: [L1-11, L1-28, L1-09, L1-19, L1-08, L1-14]
      archive: [L2-08]
    current_player: 1
    round: 12
    display:
      level1: [L1-01, L1-25, L1-36, L1-07]
      level2: [L2-07, L2-33, L2-36]
      level3: [L3-13, L3-31]
    deck_sizes: {level1: 20, level2: 31, level3: 14}
    row: [electric, atomic, atomic, atomic, atomic, battery]
- id: 2472083
  rating: 794
  theme: converters
  aim: chain
  goal: 4
  solution: [build L1-07 battery L3-17, use L1-19, pick heat, use L1-13, use L1-08, use L1-10]
  tempting: build L1-32 battery
  position:
    seats:
    - gizmos: [L1-27, L1-17, L1-06, L1-35, L1-26, L1-24, L1-36, L1-15, L1-28, L1-02]
      tokens: 1
    - spheres: {battery: 1}
      gizmos: [L1-21, L1-08, L1-25, L1-20, L1-10, L1-03, L1-19, L3-17, L1-13]
      archive: [L2-20]
    current_player: 1
    round: 16
    display:
      level1: [L1-32, L1-07, L1-12, L1-05]
      level2: [L2-32, L2-30, L2-34]
      level3: [L3-33, L3-14]
    deck_sizes: {level1: 14, level2: 32, level3: 13}
    row: [atomic, atomic, atomic, atomic, atomic, heat]
- id: 3412089
  rating: 794
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L1-11 battery, use L1-17, pick atomic, use L1-15, use L1-05, use L1-11]
  tempting: build L1-25 battery L1-22
  position:
    seats:
    - spheres: {battery: 1}
      gizmos: [L1-22, L1-17, L1-15, L1-02, L1-05, L1-30, L1-01, L1-36, L1-12]
      archive: [L2-16, L1-29]
      tokens: 2
    - spheres: {electric: 1, battery: 4}
      gizmos: [L1-04, L1-28, L1-08, L1-09, L1-16, L1-31, L1-27, L1-07, L1-19]
      archive: [L2-10, L3-18]
    round: 17
    display:
      level1: [L1-25, L1-03, L1-11, L1-13]
      level2: [L2-05, L2-27, L2-21]
      level3: [L3-36, L3-28]
    deck_sizes: {level1: 13, level2: 31, level3: 13}
    row: [atomic, atomic, atomic, heat, heat, atomic]
- id: 2851057
  rating: 795
  theme: archive
  aim: chain
  goal: 3
  solution: [build L2-04 heat battery L1-26, use L1-17, pick electric, use L1-12, use L2-04]
  tempting: build L3-18 heat electric electric electric L1-26
  position:
    seats:
    - spheres: {heat: 1, electric: 3, battery: 1}
      gizmos: [L1-17, L1-32, L1-12, L1-26]
      archive: [L2-04, L2-09]
    - spheres: {heat: 2, atomic: 1}
      gizmos: [L1-09, L1-14, L1-04, L1-28]
      archive: [L2-11]
    round: 11
    display:
      level1: [L1-15, L1-30, L1-24, L1-05]
      level2: [L2-20, L2-30, L2-28]
      level3: [L3-18, L3-32]
    deck_sizes: {level1: 24, level2: 30, level3: 14}
    row: [atomic, atomic, battery, electric, heat, heat]
- id: 982057
  rating: 797
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-12 battery, use L1-17, pick electric, use L1-06, use L1-12]
  tempting: build L2-30 atomic atomic battery L1-22
  position:
    seats:
    - spheres: {heat: 1, atomic: 1, battery: 1}
      gizmos: [L1-18, L1-14, L1-10, L1-29, L2-11]
      archive: [L2-15]
      tokens: 1
    - spheres: {atomic: 2, battery: 1}
      gizmos: [L1-16, L1-07, L1-22, L1-06, L1-17]
      archive: [L1-05]
      tokens: 3
    current_player: 1
    round: 11
    display:
      level1: [L1-26, L1-31, L1-01, L1-12]
      level2: [L2-12, L2-24, L2-30]
      level3: [L3-28, L3-18]
    deck_sizes: {level1: 22, level2: 31, level3: 14}
    row: [electric, electric, atomic, battery, heat, battery]
- id: 2214118
  rating: 798
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-22 heat, use L2-07, use L1-16, use L1-18]
  tempting: build L3-36 battery battery battery battery
  position:
    seats:
    - spheres: {heat: 1}
      gizmos: [L1-12, L1-13, L1-27, L2-22, L2-16, L1-34, L1-30, L1-07, L2-23]
      archive: [L2-05]
      tokens: 4
    - spheres: {heat: 1, electric: 1, battery: 4}
      gizmos: [L1-18, L1-09, L1-32, L1-21, L1-33, L1-01, L2-07, L1-16, L1-06]
      archive: [L1-28, L2-14]
      tokens: 3
    current_player: 1
    round: 17
    display:
      level1: [L1-22, L1-31, L1-15, L1-26]
      level2: [L2-08, L2-36, L2-20]
      level3: [L3-36, L3-27]
    deck_sizes: {level1: 17, level2: 27, level3: 14}
    row: [atomic, atomic, heat, atomic, atomic, heat]
- id: 3410084
  rating: 799
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-16 battery, use L1-17, pick heat, use L1-08, use L2-09]
  tempting: build L2-17 heat heat heat
  position:
    seats:
    - spheres: {heat: 3, battery: 1}
      gizmos: [L1-23, L1-05, L1-17, L1-08, L2-09, L2-24, L1-35]
      archive: [L2-19]
    - spheres: {electric: 1}
      gizmos: [L1-33, L1-25, L1-11, L2-26, L2-14, L1-29]
      archive: [L2-34]
    round: 15
    display:
      level1: [L1-14, L1-26, L1-02, L1-16]
      level2: [L2-23, L2-22, L2-17]
      level3: [L3-06, L3-14]
    deck_sizes: {level1: 23, level2: 27, level3: 14}
    row: [heat, heat, heat, battery, heat, battery]
- id: 2936053
  rating: 801
  theme: archive
  aim: chain
  goal: 3
  solution: [build L1-06 electric L1-25, use L2-20, pick electric, pick atomic, use L1-06, use L1-11]
  tempting: build L1-33 electric L1-25
  position:
    seats:
    - spheres: {electric: 1, atomic: 1}
      gizmos: [L1-11, L1-13, L2-20, L1-25]
      archive: [L1-06]
    - spheres: {heat: 1}
      gizmos: [L1-08, L2-01, L1-10, L1-28, L1-19, L1-16]
      archive: [L3-32]
    round: 12
    display:
      level1: [L1-33, L1-20, L1-18, L1-34]
      level2: [L2-28, L2-27, L2-02]
      level3: [L3-03, L3-12]
    deck_sizes: {level1: 23, level2: 31, level3: 13}
    row: [heat, atomic, atomic, electric, heat, heat]
- id: 630097
  rating: 802
  theme: converters
  aim: chain
  goal: 3
  solution: [build L1-11 heat L1-26, use L1-17, pick atomic, use L1-11, use L2-11]
  tempting: build L2-22 heat L1-26 L2-31
  position:
    seats:
    - spheres: {heat: 2}
      gizmos: [L1-17, L1-35, L1-26, L1-36, L1-08, L1-27, L2-31, L1-12, L2-11]
      archive: [L2-22]
    - spheres: {electric: 2, atomic: 1, battery: 1}
      gizmos: [L2-24, L2-03, L1-16, L1-23, L2-15, L1-29]
      tokens: 1
    round: 16
    display:
      level1: [L1-02, L1-01, L1-34, L1-11]
      level2: [L2-19, L2-05, L2-33]
      level3: [L3-10, L3-15]
    deck_sizes: {level1: 22, level2: 27, level3: 14}
    row: [battery, battery, battery, atomic, battery, battery]
- id: 6288097
  rating: 803
  theme: archive
  aim: chain
  goal: 3
  solution: [build L1-34 electric, use L2-19, pick heat, pick atomic, use L1-10, use L1-11]
  tempting: build L1-24 electric
  position:
    seats:
    - spheres: {heat: 1, atomic: 4, battery: 1}
      gizmos: [L1-25, L1-28, L2-15, L1-31, L1-05, L2-09, L2-03, L2-11, L1-16]
      archive: [L2-05]
    - spheres: {electric: 1, atomic: 3}
      gizmos: [L1-10, L1-14, L1-01, L2-19, L1-11, L2-33, L1-27]
      archive: [L3-17, L1-34]
      tokens: 1
    current_player: 1
    round: 16
    display:
      level1: [L1-24, L1-08, L1-09, L1-15]
      level2: [L2-21, L2-34, L2-18]
      level3: [L3-34, L3-15]
    deck_sizes: {level1: 21, level2: 26, level3: 13}
    row: [battery, battery, battery, battery, heat, atomic]
- id: 2642047
  rating: 804
  theme: pick_chain
  aim: chain
  goal: 3
  solution: [pick heat, use L2-04, use L1-08, use L1-10]
  tempting: pick atomic
  position:
    seats:
    - spheres: {battery: 2}
      gizmos: [L2-03, L2-12, L1-33, L2-23]
    - spheres: {atomic: 1}
      gizmos: [L2-04, L1-14, L1-08, L1-10]
      tokens: 1
    current_player: 1
    round: 9
    display:
      level1: [L1-02, L1-34, L1-30, L1-36]
      level2: [L2-28, L2-36, L2-21]
      level3: [L3-12, L3-19]
    deck_sizes: {level1: 28, level2: 29, level3: 14}
    row: [heat, heat, atomic, atomic, atomic, heat]
- id: 4092105
  rating: 804
  theme: archive
  aim: chain
  goal: 4
  solution: [build L1-31 heat L1-28, use L2-20, pick heat, pick battery, use L1-08, use L1-07, use L1-09]
  tempting: build L1-25 heat L1-28
  position:
    seats:
    - spheres: {heat: 1}
      gizmos: [L1-11, L1-28, L1-07, L1-03, L1-32, L1-13, L1-30, L1-08, L1-35, L1-09, L2-20]
      archive: [L1-31, L2-33, L3-20]
      tokens: 2
    - spheres: {heat: 1, electric: 4}
      gizmos: [L1-21, L1-06, L1-36, L1-18, L1-33, L1-01, L1-05, L1-34, L1-20, L1-16, L1-29]
      archive: [L2-06]
      tokens: 1
    round: 20
    display:
      level1: [L1-25, L1-19, L1-02, L1-26]
      level2: [L2-32, L2-08, L2-21]
      level3: [L3-33, L3-25]
    deck_sizes: {level1: 10, level2: 30, level3: 13}
    row: [battery, battery, battery, heat, electric, battery]
- id: 672058
  rating: 805
  theme: pick_chain
  aim: chain
  goal: 3
  solution: [pick atomic, use L2-01, use L1-05, use L1-11]
  tempting: build L1-28 battery
  position:
    seats:
    - spheres: {atomic: 1, battery: 1}
      gizmos: [L2-01, L1-31, L1-26, L1-05, L1-11]
      archive: [L2-14]
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-02, L2-09, L1-32, L1-06, L1-35]
      archive: [L1-17, L3-21]
    round: 12
    display:
      level1: [L1-33, L1-28, L1-24, L1-01]
      level2: [L2-35, L2-24, L2-03]
      level3: [L3-19, L3-36]
    deck_sizes: {level1: 23, level2: 30, level3: 13}
    row: [battery, battery, electric, electric, battery, atomic]
- id: 1420099
  rating: 807
  theme: pick_chain
  aim: chain
  goal: 3
  solution: [pick atomic, use L1-11, use L1-05, use L2-01]
  tempting: pick heat
  position:
    seats:
    - gizmos: [L1-31, L1-27, L1-11, L1-13, L2-24, L1-05, L2-17, L1-34, L2-01]
      tokens: 1
    - spheres: {heat: 1}
      gizmos: [L1-09, L1-35, L1-18, L2-30, L1-01, L2-21, L2-04, L1-22, L2-26, L1-12]
    round: 19
    display:
      level1: [L1-03, L1-14, L1-07, L1-06]
      level2: [L2-07, L2-31, L2-36]
      level3: [L3-30, L3-17]
    deck_sizes: {level1: 20, level2: 26, level3: 14}
    row: [battery, atomic, battery, battery, battery, heat]
- id: 411053
  rating: 808
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-12 battery, use L1-15, use L2-11, pick electric, use L1-12]
  tempting: build L1-34 battery L1-24
  position:
    seats:
    - spheres: {battery: 1}
      gizmos: [L1-24, L1-15, L2-11, L1-27]
      tokens: 1
    - spheres: {electric: 2, atomic: 1, battery: 1}
      gizmos: [L1-17, L2-15, L1-05, L1-03, L1-13]
    round: 10
    display:
      level1: [L1-34, L1-21, L1-12, L1-06]
      level2: [L2-06, L2-35, L2-09]
      level3: [L3-01, L3-10]
    deck_sizes: {level1: 25, level2: 31, level3: 14}
    row: [atomic, atomic, electric, atomic, atomic, electric]
- id: 1173068
  rating: 810
  theme: converters
  aim: chain
  goal: 3
  solution: [build L1-09 electric L1-25, use L1-20, pick battery, use L1-14, use L1-09]
  tempting: build L1-08 electric
  position:
    seats:
    - spheres: {electric: 1, battery: 1}
      gizmos: [L1-17, L1-20, L1-32, L1-25, L1-31, L1-14]
      archive: [L2-13]
    - spheres: {atomic: 1}
      gizmos: [L1-13, L1-12, L2-11, L1-21, L1-19, L1-02, L1-18]
      tokens: 3
    round: 12
    display:
      level1: [L1-08, L1-16, L1-09, L1-29]
      level2: [L2-35, L2-33, L2-27]
      level3: [L3-27, L3-02]
    deck_sizes: {level1: 20, level2: 31, level3: 14}
    row: [heat, heat, heat, battery, heat, heat]
- id: 1662142
  rating: 810
  theme: converters
  aim: chain
  goal: 3
  solution: [build L1-05 electric L1-25, use L2-15, pick atomic, use L2-06, use L1-05]
  tempting: build L1-24 electric
  position:
    seats:
    - spheres: {heat: 2, electric: 2}
      gizmos: [L2-12, L1-17, L1-06, L1-34, L1-01, L1-26, L1-12, L2-04, L1-36, L2-05, L1-27, L2-31, L3-11]
      tokens: 2
    - spheres: {electric: 1}
      gizmos: [L1-09, L2-15, L2-06, L1-21, L1-31, L1-19, L1-25, L1-10, L1-22]
      archive: [L2-13]
      tokens: 6
    current_player: 1
    round: 17
    display:
      level1: [L1-24, L1-23, L1-05, L1-07]
      level2: [L2-02, L2-19, L2-35]
      level3: [L3-06, L3-03]
    deck_sizes: {level1: 17, level2: 26, level3: 13}
    row: [atomic, atomic, atomic, atomic, atomic, atomic]
- id: 2869142
  rating: 811
  theme: archive
  aim: chain
  goal: 3
  solution: [build L3-17 heat heat electric battery L1-24 L2-21, use L2-20, pick heat, pick atomic, use L2-04, use
      L1-05]
  tempting: build L3-20 heat heat electric battery battery L2-21 L2-22
  position:
    seats:
    - spheres: {heat: 2, electric: 1, battery: 2}
      gizmos: [L1-06, L1-31, L1-21, L1-04, L1-05, L2-22, L1-24, L2-21, L1-15, L2-20, L2-04]
      archive: [L3-15, L3-17]
      tokens: 2
    - spheres: {heat: 1, atomic: 1, battery: 2}
      gizmos: [L1-35, L1-25, L1-14, L1-20, L2-13, L1-23, L2-31, L1-11, L2-34, L2-01, L1-12, L2-06]
      tokens: 1
    round: 24
    display:
      level1: [L1-02, L1-30, L1-13, L1-01]
      level2: [L2-27, L2-26, L2-19]
      level3: [L3-20, L3-07]
    deck_sizes: {level1: 18, level2: 24, level3: 12}
    row: [heat, heat, heat, heat, battery, atomic]
- id: 1218054
  rating: 812
  theme: converters
  aim: chain
  goal: 3
  solution: [build L1-07 battery L1-24, use L2-16, pick battery, use L1-13, use L1-07]
  tempting: build L1-35 atomic
  position:
    seats:
    - spheres: {heat: 1, atomic: 1, battery: 1}
      gizmos: [L1-10, L2-16, L1-24, L1-13, L1-29]
    - spheres: {atomic: 2, battery: 1}
      gizmos: [L2-02, L1-21, L2-09, L1-15, L1-20]
      tokens: 1
    round: 10
    display:
      level1: [L1-35, L1-03, L1-07, L1-11]
      level2: [L2-31, L2-22, L2-30]
      level3: [L3-16, L3-24]
    deck_sizes: {level1: 25, level2: 30, level3: 14}
    row: [atomic, electric, battery, atomic, battery, electric]
- id: 3330104
  rating: 812
  theme: archive
  aim: chain
  goal: 4
  solution: [build L2-36 electric atomic L1-23 L1-27 L2-26, use L2-17, pick electric, pick atomic, use L1-06, use
      L2-02, use L1-11]
  tempting: build L2-20 electric atomic L1-23 L1-27 L2-26
  position:
    seats:
    - spheres: {electric: 1, atomic: 1}
      gizmos: [L2-02, L1-23, L1-11, L1-27, L2-26, L1-06, L2-17]
      archive: [L2-36]
    - spheres: {heat: 3, atomic: 1, battery: 2}
      gizmos: [L1-20, L1-14, L1-35, L1-22, L1-07, L1-31, L1-03, L1-09, L1-19, L2-21, L2-13]
      tokens: 6
    round: 17
    display:
      level1: [L1-30, L1-33, L1-04, L1-02]
      level2: [L2-24, L2-19, L2-20]
      level3: [L3-19, L3-36]
    deck_sizes: {level1: 19, level2: 27, level3: 14}
    row: [battery, electric, atomic, heat, electric, battery]
- id: 1357089
  rating: 813
  theme: converters
  aim: chain
  goal: 4
  solution: [build L2-08 electric electric battery L1-25 L1-27, use L1-15, use L1-17, pick electric, use L1-06,
    use L1-12]
  tempting: build L3-02 electric electric atomic atomic L1-25 L1-27
  position:
    seats:
    - spheres: {electric: 2, atomic: 2, battery: 1}
      gizmos: [L1-25, L1-06, L1-12, L1-28, L1-15, L1-17, L1-27, L1-04]
      archive: [L2-02]
      tokens: 2
    - spheres: {electric: 2, atomic: 1, battery: 2}
      gizmos: [L1-05, L2-14, L1-13, L1-01, L1-35, L1-18, L1-30, L1-22]
      tokens: 2
    round: 14
    display:
      level1: [L1-26, L1-10, L1-08, L1-19]
      level2: [L2-35, L2-06, L2-08]
      level3: [L3-11, L3-02]
    deck_sizes: {level1: 17, level2: 31, level3: 14}
    row: [battery, heat, heat, heat, heat, electric]
- id: 1984076
  rating: 813
  theme: pick_chain
  aim: chain
  goal: 3
  solution: [pick electric, use L2-04, use L1-06, use L1-12]
  tempting: build L1-02 battery L1-24
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-25, L1-09, L1-23, L1-05, L1-04, L1-16, L1-08, L2-22]
      archive: [L3-05]
    - spheres: {battery: 1}
      gizmos: [L2-04, L1-24, L1-06, L1-34, L3-17, L1-07, L1-12]
    current_player: 1
    round: 17
    display:
      level1: [L1-02, L1-22, L1-26, L1-10]
      level2: [L2-02, L2-33, L2-32]
      level3: [L3-23, L3-33]
    deck_sizes: {level1: 20, level2: 31, level3: 12}
    row: [atomic, atomic, heat, atomic, electric, battery]
- id: 273105
  rating: 814
  theme: converters
  aim: chain
  goal: 3
  solution: [build L1-10 battery L1-24, use L1-20, pick heat, use L1-14, use L1-10]
  tempting: build L1-36 battery
  position:
    seats:
    - spheres: {electric: 2, battery: 1}
      gizmos: [L1-21, L1-31, L1-19, L2-15, L1-22, L1-26, L1-12, L1-02, L2-06, L1-25, L1-13]
      archive: [L2-35]
      tokens: 2
    - spheres: {battery: 1}
      gizmos: [L1-20, L1-15, L1-27, L1-24, L1-14, L1-33, L1-28, L1-35, L1-32]
      archive: [L1-23]
      tokens: 4
    current_player: 1
    round: 18
    display:
      level1: [L1-36, L1-29, L1-10, L1-16]
      level2: [L2-01, L2-21, L2-19]
      level3: [L3-23, L3-19]
    deck_sizes: {level1: 13, level2: 30, level3: 14}
    row: [atomic, battery, atomic, battery, heat, atomic]
- id: 1060079
  rating: 814
  theme: archive
  aim: chain
  goal: 4
  solution: [build L1-02 atomic L1-23, use L1-13, use L2-20, pick heat, pick battery, use L1-10, use L1-07]
  tempting: build L1-16 atomic L1-23
  position:
    seats:
    - spheres: {atomic: 1}
      gizmos: [L1-01, L1-10, L1-13, L1-07, L1-26, L1-23, L1-30, L2-20]
      archive: [L1-02, L3-10]
      tokens: 3
    - spheres: {electric: 1, battery: 1}
      gizmos: [L1-33, L1-27, L1-22, L2-23, L1-04, L2-26]
      archive: [L3-31]
    round: 16
    display:
      level1: [L1-16, L1-11, L1-08, L1-19]
      level2: [L2-29, L2-19, L2-30]
      level3: [L3-04, L3-14]
    deck_sizes: {level1: 20, level2: 30, level3: 12}
    row: [atomic, atomic, battery, electric, atomic, heat]
- id: 2578059
  rating: 815
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L1-05 heat, use L1-16, use L2-14, pick atomic, use L1-11, use L1-05]
  tempting: build L1-04 heat L1-26
  position:
    seats:
    - spheres: {electric: 4}
      gizmos: [L2-13, L1-12, L1-13, L2-10]
    - spheres: {heat: 1}
      gizmos: [L1-11, L1-16, L1-22, L1-26, L2-14]
      tokens: 1
    current_player: 1
    round: 11
    display:
      level1: [L1-04, L1-27, L1-36, L1-05]
      level2: [L2-20, L2-17, L2-30]
      level3: [L3-03, L3-32]
    deck_sizes: {level1: 26, level2: 30, level3: 14}
    row: [electric, electric, heat, atomic, battery, battery]
- id: 1900094
  rating: 817
  theme: archive
  aim: chain
  goal: 3
  solution: [build L2-34 electric electric atomic L1-23, use L2-20, pick electric, pick atomic, use L1-12, use L1-11]
  tempting: build L2-27 electric electric atomic L1-23
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1}
      gizmos: [L1-21, L1-14, L1-04, L1-08, L1-22, L1-17, L1-01, L1-03, L1-05, L2-12, L1-13]
      archive: [L2-17]
      tokens: 1
    - spheres: {electric: 2, atomic: 1}
      gizmos: [L1-32, L1-15, L1-35, L1-12, L1-23, L1-11, L2-20]
      archive: [L2-34]
      tokens: 3
    current_player: 1
    round: 19
    display:
      level1: [L1-31, L1-10, L1-19, L1-27]
      level2: [L2-27, L2-29, L2-23]
      level3: [L3-36, L3-35]
    deck_sizes: {level1: 16, level2: 29, level3: 14}
    row: [heat, battery, atomic, electric, heat, battery]
- id: 2863104
  rating: 817
  theme: converters
  aim: chain
  goal: 4
  solution: [build L1-04 heat L1-26, use L2-09, pick heat, use L1-15, use L2-05, use L1-10]
  tempting: build L2-34 heat electric electric L1-26
  position:
    seats:
    - spheres: {electric: 1, battery: 2}
      gizmos: [L1-08, L1-06, L1-18, L1-25, L2-01, L1-21, L1-13, L1-17, L2-36, L2-26]
    - spheres: {heat: 1, electric: 2}
      gizmos: [L2-09, L1-26, L1-11, L1-31, L1-12, L1-10, L1-15, L1-32, L2-30, L2-05]
      tokens: 1
    current_player: 1
    round: 14
    display:
      level1: [L1-04, L1-30, L1-24, L1-23]
      level2: [L2-35, L2-34, L2-02]
      level3: [L3-16, L3-05]
    deck_sizes: {level1: 18, level2: 27, level3: 14}
    row: [battery, battery, battery, battery, battery, heat]
- id: 2391102
  rating: 818
  theme: converters
  aim: chain
  goal: 4
  solution: [build L2-31 heat electric battery L1-27 L1-28, use L1-17, pick battery, use L1-15, use L1-09, use L1-07]
  tempting: build L2-28 heat electric electric L1-28
  position:
    seats:
    - spheres: {heat: 1, electric: 2, atomic: 1, battery: 3}
      gizmos: [L2-02, L2-10, L1-16, L1-21, L1-18, L2-12, L2-21, L1-33, L1-29]
      tokens: 4
    - spheres: {heat: 3, electric: 2, battery: 1}
      gizmos: [L1-17, L1-15, L1-28, L1-09, L1-07, L1-32, L1-27]
      archive: [L2-19]
      tokens: 3
    current_player: 1
    round: 14
    display:
      level1: [L1-02, L1-23, L1-19, L1-12]
      level2: [L2-28, L2-25, L2-31]
      level3: [L3-02, L3-14]
    deck_sizes: {level1: 20, level2: 28, level3: 14}
    row: [battery, battery, electric, battery, heat, heat]
- id: 731184
  rating: 823
  theme: bonus
  goal: 7
  solution: [build L3-32 heat electric atomic atomic atomic battery battery, use L1-14]
  tempting: build L2-08 atomic battery battery L1-21
  position:
    seats:
    - spheres: {heat: 1, electric: 2, atomic: 1, battery: 2}
      gizmos: [L1-19, L1-18, L2-15, L2-09, L1-17, L1-36, L2-23, L2-06, L1-05, L2-30, L2-25, L2-14, L2-02, L3-09,
        L3-17]
      tokens: 6
    - spheres: {heat: 1, electric: 1, atomic: 3, battery: 2}
      gizmos: [L1-14, L1-20, L2-21, L1-31, L1-10, L1-21, L1-09, L1-03, L1-12, L2-03, L1-33]
      archive: [L3-32, L1-32]
      tokens: 5
    current_player: 1
    round: 21
    display:
      level1: [L1-23, L1-13, L1-01, L1-34]
      level2: [L2-04, L2-22, L2-08]
      level3: [L3-27, L3-13]
    deck_sizes: {level1: 17, level2: 23, level3: 11}
    row: [electric, electric, battery, electric, electric, heat]
- id: 782121
  rating: 826
  theme: bonus
  goal: 6
  solution: [build L3-32 heat electric electric electric atomic L1-26 L2-26 L2-30, use L1-16]
  tempting: build L2-06 electric electric electric
  position:
    seats:
    - spheres: {electric: 1, battery: 4}
      gizmos: [L1-13, L1-27, L1-12, L2-11, L1-15, L2-13, L1-11, L1-28, L2-12]
      archive: [L2-01]
      tokens: 4
    - spheres: {heat: 1, electric: 3, atomic: 1}
      gizmos: [L1-10, L1-16, L2-15, L1-17, L1-33, L1-06, L1-26, L2-30, L2-26]
      tokens: 4
    current_player: 1
    round: 16
    display:
      level1: [L1-23, L1-14, L1-34, L1-07]
      level2: [L2-06, L2-19, L2-34]
      level3: [L3-35, L3-32]
    deck_sizes: {level1: 20, level2: 26, level3: 14}
    row: [battery, battery, battery, atomic, battery, atomic]
- id: 2452087
  rating: 826
  theme: archive
  aim: chain
  goal: 4
  solution: [build L1-07 electric, use L2-10, pick battery, use L1-09, use L1-07, use L2-20]
  tempting: build L2-01 electric L1-27 L3-19
  position:
    seats:
    - spheres: {atomic: 1, battery: 1}
      gizmos: [L1-25, L1-13, L1-14, L1-36, L1-01, L1-20, L1-31, L2-36]
      archive: [L1-35, L2-35]
      tokens: 2
    - spheres: {electric: 1}
      gizmos: [L1-27, L3-19, L1-09, L2-20, L2-10, L1-28, L1-24]
      archive: [L1-07]
    current_player: 1
    round: 18
    display:
      level1: [L1-02, L1-18, L1-11, L1-08]
      level2: [L2-34, L2-01, L2-17]
      level3: [L3-11, L3-36]
    deck_sizes: {level1: 19, level2: 29, level3: 13}
    row: [heat, heat, heat, heat, heat, battery]
- id: 1602139
  rating: 829
  theme: archive
  aim: chain
  goal: 4
  solution: [build L1-06 battery L1-22, use L1-18, pick electric, use L1-12, use L1-06, use L2-18]
  tempting: build L1-26 atomic
  position:
    seats:
    - spheres: {heat: 1, atomic: 2, battery: 2}
      gizmos: [L2-16, L1-21, L1-02, L1-24, L2-01, L1-19, L2-13, L1-17, L1-28, L2-34, L1-14, L1-23, L2-26, L3-12]
    - spheres: {atomic: 1, battery: 1}
      gizmos: [L2-18, L1-27, L1-18, L1-22, L1-01, L1-12, L1-35, L1-05, L1-36, L1-31]
      archive: [L3-07, L1-06]
    current_player: 1
    round: 19
    display:
      level1: [L1-26, L1-07, L1-16, L1-30]
      level2: [L2-15, L2-35, L2-17]
      level3: [L3-11, L3-03]
    deck_sizes: {level1: 14, level2: 27, level3: 12}
    row: [heat, heat, heat, heat, battery, electric]
- id: 1537119
  rating: 831
  theme: every_colour
  aim: chain
  goal: 5
  solution: [build L3-34 heat heat heat atomic atomic atomic battery, use L1-14, use L2-13, pick electric, use L1-17,
    pick battery, use L1-12, use L1-09]
  tempting: build L2-05 heat heat heat
  position:
    seats:
    - spheres: {heat: 3, atomic: 3, battery: 1}
      gizmos: [L1-05, L1-35, L1-14, L1-03, L1-09, L2-13, L1-02, L1-17, L1-32, L1-12]
      archive: [L2-12]
      tokens: 3
    - spheres: {heat: 2, electric: 3, atomic: 1}
      gizmos: [L2-10, L1-34, L1-21, L1-18, L1-20, L1-33, L1-26, L1-25, L1-10, L1-19]
      archive: [L2-22]
    round: 17
    display:
      level1: [L1-23, L1-08, L1-22, L1-30]
      level2: [L2-08, L2-05, L2-31]
      level3: [L3-15, L3-34]
    deck_sizes: {level1: 14, level2: 29, level3: 14}
    row: [battery, battery, electric, electric, electric, heat]
- id: 1596093
  rating: 831
  theme: bonus
  goal: 7
  solution: [build L3-31 heat heat battery battery battery battery battery, use L1-13, use L1-14]
  tempting: build L2-36 battery battery battery
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1}
      gizmos: [L1-16, L1-04, L1-06, L1-23, L1-08, L1-27, L2-33]
      archive: [L2-12, L1-15]
      tokens: 2
    - spheres: {heat: 2, battery: 5}
      gizmos: [L1-19, L1-13, L1-03, L1-07, L1-31, L1-36, L1-30, L1-14]
      archive: [L2-36, L2-13]
      tokens: 3
    current_player: 1
    round: 16
    display:
      level1: [L1-29, L1-09, L1-10, L1-24]
      level2: [L2-35, L2-27, L2-05]
      level3: [L3-11, L3-31]
    deck_sizes: {level1: 17, level2: 29, level3: 14}
    row: [heat, heat, atomic, atomic, electric, atomic]
- id: 7202159
  rating: 832
  theme: free_build
  aim: chain
  goal: 5
  solution: [build L1-19 atomic, use L3-07, build L1-07, use L2-09, pick battery, use L1-09, use L1-07, use L1-19]
  tempting: build L1-07 atomic L1-23
  position:
    seats:
    - spheres: {atomic: 1}
      gizmos: [L1-23, L2-09, L1-31, L1-09, L2-21, L3-24, L1-22, L1-12, L1-28, L1-32, L3-07]
      archive: [L1-24]
    - spheres: {electric: 5, atomic: 3, battery: 1}
      gizmos: [L1-06, L1-17, L1-36, L1-05, L1-04, L1-11, L1-18, L1-29, L1-13, L1-16, L2-12, L2-14, L2-34, L1-01]
      archive: [L3-23]
      tokens: 3
    round: 21
    display:
      level1: [L1-07, L1-19, L1-30, L1-02]
      level2: [L2-05, L2-27, L2-02]
      level3: [L3-02, L3-36]
    deck_sizes: {level1: 13, level2: 28, level3: 11}
    row: [heat, battery, heat, heat, heat, heat]
- id: 2435061
  rating: 833
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L1-16 battery, use L2-13, pick heat, use L1-15, use L1-08, use L2-12]
  tempting: build L1-01 battery L1-22
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1}
      gizmos: [L1-28, L1-11, L1-23, L2-09, L1-25, L1-35]
    - spheres: {battery: 1}
      gizmos: [L2-13, L1-08, L1-22, L2-12, L1-15]
    current_player: 1
    round: 11
    display:
      level1: [L1-01, L1-05, L1-16, L1-02]
      level2: [L2-19, L2-36, L2-26]
      level3: [L3-20, L3-11]
    deck_sizes: {level1: 24, level2: 30, level3: 14}
    row: [battery, atomic, electric, battery, battery, heat]
