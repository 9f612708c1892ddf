# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: gizmos
puzzles:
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
- id: 5410117
  rating: 1137
  theme: bonus
  goal: 9
  solution: [build L3-31 heat electric atomic atomic atomic atomic battery, use L1-15, use L1-16]
  tempting: build L1-30 electric
  position:
    seats:
    - spheres: {heat: 3}
      gizmos: [L1-25, L1-24, L1-21, L2-04, L1-18, L1-13, L2-34, L1-01, L1-29]
      archive: [L2-19]
      tokens: 1
    - spheres: {heat: 1, electric: 1, atomic: 4, battery: 1}
      gizmos: [L1-12, L1-05, L2-11, L1-15, L1-16, L1-31, L2-01, L1-32, L1-27, L2-36]
      tokens: 5
    current_player: 1
    round: 17
    display:
      level1: [L1-30, L1-08, L1-11, L1-02]
      level2: [L2-31, L2-28, L2-12]
      level3: [L3-31, L3-12]
    deck_sizes: {level1: 18, level2: 27, level3: 14}
    row: [battery, battery, battery, heat, atomic, heat]
- id: 9147114
  rating: 1140
  theme: bonus
  goal: 7
  solution: [build L3-31 heat heat atomic atomic atomic atomic L2-27, use L1-14, use L1-13]
  tempting: build L2-35 atomic atomic L2-27
  position:
    seats:
    - spheres: {heat: 2, atomic: 4}
      gizmos: [L1-09, L1-24, L2-14, L1-01, L1-08, L1-14, L1-26, L1-22, L1-13, L2-34, L2-27]
      archive: [L2-35]
      tokens: 3
    - spheres: {heat: 1, atomic: 1, battery: 2}
      gizmos: [L1-25, L1-07, L2-01, L1-31, L2-19, L1-28, L2-07]
    round: 17
    display:
      level1: [L1-16, L1-04, L1-36, L1-15]
      level2: [L2-16, L2-02, L2-23]
      level3: [L3-14, L3-31]
    deck_sizes: {level1: 20, level2: 26, level3: 14}
    row: [electric, electric, heat, atomic, heat, electric]
- id: 5689151
  rating: 1143
  theme: bonus
  goal: 5
  solution: [build L3-34 heat electric atomic atomic battery battery L2-25, use L1-16, use L1-17, pick atomic, use
      L1-20, pick battery, use L1-11, use L2-03]
  tempting: build L2-35 atomic atomic L2-25
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 2, battery: 2}
      gizmos: [L1-11, L2-03, L1-26, L1-16, L1-23, L1-06, L2-21, L1-17, L1-20, L2-25, L1-12, L1-32]
      tokens: 4
    - spheres: {heat: 2, electric: 3, atomic: 1, battery: 2}
      gizmos: [L2-14, L1-27, L1-33, L1-10, L2-10, L1-21, L1-01, L1-24, L1-35, L1-18, L3-09, L1-08, L1-14, L2-33]
      tokens: 4
    round: 21
    display:
      level1: [L1-03, L1-07, L1-31, L1-25]
      level2: [L2-08, L2-27, L2-35]
      level3: [L3-34, L3-25]
    deck_sizes: {level1: 13, level2: 27, level3: 13}
    row: [battery, battery, atomic, battery, atomic, battery]
- id: 10561133
  rating: 1145
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L1-19 atomic, use L1-14, use L2-11, pick electric, use L1-12, use L1-06]
  tempting: build L2-28 electric electric electric
  position:
    seats:
    - spheres: {atomic: 1, battery: 1}
      gizmos: [L1-04, L1-31, L1-21, L1-07, L1-02, L2-36, L2-15, L1-26, L2-12, L1-27, L2-01, L3-04]
      archive: [L2-17, L3-19, L1-35]
    - spheres: {heat: 2, electric: 3, atomic: 1}
      gizmos: [L1-10, L1-12, L1-09, L1-29, L1-06, L1-14, L1-30, L1-36, L2-11, L2-19, L1-16, L1-03]
      tokens: 2
    current_player: 1
    round: 19
    display:
      level1: [L1-28, L1-08, L1-23, L1-19]
      level2: [L2-28, L2-33, L2-27]
      level3: [L3-27, L3-26]
    deck_sizes: {level1: 14, level2: 26, level3: 12}
    row: [electric, electric, atomic, heat, atomic, heat]
- id: 9243147
  rating: 1151
  theme: bonus
  goal: 6
  solution: [build L3-33 heat heat heat electric atomic battery battery, use L2-13, pick atomic, use L2-10, pick
      battery, use L1-05, use L1-11, use L2-03, use L1-07]
  tempting: build L2-17 heat heat heat
  position:
    seats:
    - spheres: {heat: 2, electric: 1, atomic: 1}
      gizmos: [L1-23, L1-18, L1-17, L2-04, L2-11, L2-24, L1-16, L2-21, L2-14, L2-31, L2-35]
      tokens: 1
    - spheres: {heat: 3, electric: 1, atomic: 1, battery: 2}
      gizmos: [L2-13, L1-05, L1-32, L1-34, L2-10, L2-03, L1-11, L1-07, L2-19]
      archive: [L2-17]
    current_player: 1
    round: 17
    display:
      level1: [L1-03, L1-25, L1-31, L1-26]
      level2: [L2-18, L2-02, L2-20]
      level3: [L3-33, L3-32]
    deck_sizes: {level1: 23, level2: 21, level3: 14}
    row: [battery, battery, heat, atomic, battery, electric]
- id: 1061114
  rating: 1152
  theme: archive
  aim: chain
  goal: 4
  solution: [build L2-36 heat heat battery L2-22, use L2-20, pick electric, pick battery, use L1-12, use L1-09,
    use L1-17]
  tempting: build L3-21 heat heat heat battery L1-24
  position:
    seats:
    - spheres: {atomic: 5}
      gizmos: [L1-29, L1-05, L2-04, L1-28, L1-23, L1-10, L1-19, L1-14, L2-12, L2-18, L1-34]
      archive: [L1-02]
    - spheres: {heat: 3, atomic: 1, battery: 1}
      gizmos: [L1-24, L1-30, L1-09, L1-08, L1-17, L1-12, L1-27, L1-04, L2-22, L1-16, L1-36, L2-20]
      archive: [L2-36]
    current_player: 1
    round: 19
    display:
      level1: [L1-35, L1-33, L1-31, L1-22]
      level2: [L2-06, L2-08, L2-10]
      level3: [L3-21, L3-22]
    deck_sizes: {level1: 13, level2: 27, level3: 14}
    row: [atomic, atomic, battery, atomic, atomic, electric]
- id: 10441138
  rating: 1153
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-31 heat heat electric electric electric atomic battery, use L1-19, pick atomic, use L1-14,
    use L2-15, pick battery, use L1-05, use L2-02, use L1-09]
  tempting: build L2-18 electric electric electric
  position:
    seats:
    - spheres: {heat: 2, electric: 3, atomic: 1, battery: 1}
      gizmos: [L1-05, L1-19, L1-14, L1-10, L1-29, L1-23, L1-04, L2-15, L1-35, L1-09, L2-02, L1-22]
      tokens: 3
    - spheres: {heat: 3, electric: 2, atomic: 1, battery: 1}
      gizmos: [L1-18, L1-08, L1-11, L1-21, L1-36, L2-09, L1-12, L2-33, L1-25, L1-16, L1-32, L2-08, L1-13]
      tokens: 1
    round: 19
    display:
      level1: [L1-30, L1-34, L1-31, L1-02]
      level2: [L2-32, L2-35, L2-18]
      level3: [L3-35, L3-31]
    deck_sizes: {level1: 12, level2: 28, level3: 14}
    row: [battery, battery, battery, electric, battery, atomic]
- id: 2368110
  rating: 1156
  theme: converters
  aim: chain
  goal: 5
  solution: [build L2-33 heat electric atomic L1-21 L1-25, use L2-15, pick electric, use L2-16, pick battery, use
      L1-06, use L1-07, use L1-09]
  tempting: build L3-20 heat electric atomic battery battery L1-21 L1-25 L1-28
  position:
    seats:
    - spheres: {battery: 1}
      gizmos: [L1-08, L1-24, L1-19, L1-30, L1-14, L1-18, L1-26, L1-11, L1-31, L1-32, L1-04, L1-17]
      archive: [L2-12]
      tokens: 2
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 2}
      gizmos: [L1-06, L2-15, L1-07, L1-28, L1-25, L2-16, L1-03, L1-21, L1-09, L2-27, L1-01]
    current_player: 1
    round: 18
    display:
      level1: [L1-22, L1-36, L1-05, L1-34]
      level2: [L2-33, L2-34, L2-08]
      level3: [L3-20, L3-27]
    deck_sizes: {level1: 12, level2: 29, level3: 14}
    row: [atomic, atomic, electric, battery, battery, heat]
- id: 872136
  rating: 1162
  theme: bonus
  goal: 8
  solution: [build L3-32 heat electric electric electric atomic battery L2-32, use L1-16, use L2-07]
  tempting: build L3-29 heat electric electric electric L1-26 L1-28 L2-32
  position:
    seats:
    - spheres: {heat: 1, battery: 1}
      gizmos: [L1-14, L1-17, L1-19, L1-03, L1-13, L1-27, L1-01, L1-33, L1-32, L1-31, L1-10]
      archive: [L1-29]
      tokens: 4
    - spheres: {heat: 1, electric: 3, atomic: 1, battery: 1}
      gizmos: [L2-03, L2-11, L1-20, L1-30, L1-28, L2-24, L1-36, L1-26, L1-16, L2-07, L1-09, L1-11, L1-21, L2-32]
      tokens: 4
    current_player: 1
    round: 20
    display:
      level1: [L1-07, L1-22, L1-08, L1-18]
      level2: [L2-17, L2-10, L2-02]
      level3: [L3-32, L3-29]
    deck_sizes: {level1: 11, level2: 28, level3: 14}
    row: [heat, heat, atomic, heat, atomic, heat]
- id: 2619149
  rating: 1163
  theme: bonus
  goal: 7
  solution: [build L3-31 electric electric atomic atomic battery battery L2-31, use L2-05, use L1-16]
  tempting: build L3-02 electric atomic atomic battery L1-22 L1-27
  position:
    seats:
    - spheres: {heat: 4, electric: 2}
      gizmos: [L1-32, L2-23, L2-10, L1-10, L1-14, L1-18, L1-26, L1-17, L1-33, L1-03, L1-19, L1-35]
      archive: [L2-08]
      tokens: 4
    - spheres: {electric: 2, atomic: 2, battery: 2}
      gizmos: [L2-16, L1-05, L1-34, L1-22, L2-13, L1-08, L1-07, L2-22, L2-05, L2-31, L1-16, L1-27]
      tokens: 3
    current_player: 1
    round: 18
    display:
      level1: [L1-09, L1-31, L1-36, L1-28]
      level2: [L2-29, L2-17, L2-30]
      level3: [L3-31, L3-02]
    deck_sizes: {level1: 15, level2: 25, level3: 14}
    row: [electric, atomic, atomic, atomic, electric, battery]
- id: 4518182
  rating: 1163
  theme: bonus
  goal: 5
  solution: [build L3-31 heat electric atomic battery battery battery battery, use L1-16]
  tempting: build L2-35 heat electric atomic L1-25 L1-26
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 2, battery: 3}
      gizmos: [L1-13, L1-27, L1-19, L1-07, L1-34, L1-08, L1-22, L2-14, L1-02, L2-34, L2-22, L3-19, L2-12, L1-23]
      archive: [L2-25]
      tokens: 8
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 4}
      gizmos: [L1-10, L1-16, L1-20, L2-21, L1-26, L1-35, L2-15, L1-31, L1-25, L1-33, L1-09, L3-22, L1-29]
      archive: [L1-21]
      tokens: 3
    current_player: 1
    round: 20
    display:
      level1: [L1-11, L1-04, L1-06, L1-32]
      level2: [L2-26, L2-35, L2-33]
      level3: [L3-15, L3-31]
    deck_sizes: {level1: 12, level2: 26, level3: 12}
    row: [atomic, atomic, atomic, battery, electric, atomic]
- id: 7220099
  rating: 1165
  theme: bonus
  goal: 5
  solution: [build L3-31 heat heat electric electric atomic atomic battery, use L1-14, use L1-16]
  tempting: build L1-04 battery
  position:
    seats:
    - spheres: {heat: 2, electric: 2, atomic: 2, battery: 1}
      gizmos: [L1-19, L1-20, L1-35, L1-34, L1-03, L2-11, L1-14, L1-09, L1-16]
      archive: [L2-26]
      tokens: 1
    - spheres: {heat: 1, battery: 1}
      gizmos: [L1-15, L1-24, L1-08, L1-07, L1-18, L1-29, L1-22, L1-27, L2-14]
      tokens: 1
    round: 16
    display:
      level1: [L1-04, L1-30, L1-10, L1-33]
      level2: [L2-05, L2-36, L2-17]
      level3: [L3-29, L3-31]
    deck_sizes: {level1: 16, level2: 30, level3: 14}
    row: [atomic, electric, electric, electric, electric, atomic]
- id: 5374151
  rating: 1167
  theme: bonus
  goal: 6
  solution: [build L3-32 heat electric atomic battery battery battery battery, use L1-15]
  tempting: build L2-34 heat electric L1-26
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1}
      gizmos: [L1-18, L1-21, L1-22, L2-13, L1-02, L1-24, L1-34, L1-07, L1-23, L1-13, L1-04, L1-33, L1-12]
      archive: [L2-15]
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 4}
      gizmos: [L1-20, L1-15, L2-11, L1-35, L1-28, L1-10, L1-25, L2-22, L1-32, L1-36, L3-30, L2-20, L2-35, L1-26]
      tokens: 4
    current_player: 1
    round: 19
    display:
      level1: [L1-09, L1-17, L1-16, L1-19]
      level2: [L2-34, L2-19, L2-09]
      level3: [L3-32, L3-12]
    deck_sizes: {level1: 11, level2: 27, level3: 13}
    row: [electric, electric, electric, battery, battery, electric]
- id: 1473152
  rating: 1168
  theme: bonus
  goal: 12
  solution: [build L3-32 heat heat electric electric electric atomic battery, use L1-15, use L2-06]
  tempting: build L2-25 heat heat atomic L1-21
  position:
    seats:
    - spheres: {heat: 2, electric: 3, atomic: 1, battery: 1}
      gizmos: [L1-21, L1-06, L1-15, L1-27, L2-04, L2-13, L2-06, L1-32, L2-14, L1-33, L1-29, L2-09, L1-12]
      tokens: 8
    - spheres: {heat: 2, electric: 1, atomic: 2}
      gizmos: [L1-24, L1-08, L1-35, L1-05, L1-02, L2-15, L1-19, L1-13, L1-18, L2-21, L2-29, L2-05, L2-19]
      tokens: 1
    round: 22
    display:
      level1: [L1-09, L1-22, L1-25, L1-31]
      level2: [L2-25, L2-03, L2-24]
      level3: [L3-32, L3-06]
    deck_sizes: {level1: 16, level2: 23, level3: 14}
    row: [battery, battery, battery, atomic, battery, battery]
- id: 2053135
  rating: 1170
  theme: bonus
  goal: 8
  solution: [build L3-32 heat electric electric electric electric atomic battery, use L1-16, use L1-15]
  tempting: build L2-25 heat atomic battery L1-22 L1-23
  position:
    seats:
    - spheres: {heat: 1, electric: 4, atomic: 1, battery: 1}
      gizmos: [L1-12, L1-17, L1-26, L1-16, L1-23, L1-08, L2-11, L2-24, L1-15, L1-22, L1-36, L1-32, L3-36]
      tokens: 4
    - spheres: {heat: 1, electric: 1, atomic: 1}
      gizmos: [L1-07, L1-35, L1-31, L1-18, L1-13, L2-08, L1-27, L1-29, L1-20, L1-10, L1-06, L1-02]
      archive: [L2-17]
      tokens: 3
    round: 22
    display:
      level1: [L1-30, L1-09, L1-04, L1-01]
      level2: [L2-25, L2-33, L2-30]
      level3: [L3-32, L3-21]
    deck_sizes: {level1: 11, level2: 29, level3: 13}
    row: [atomic, atomic, atomic, battery, battery, heat]
- id: 1373119
  rating: 1250
  theme: converters
  aim: chain
  goal: 3
  solution: [build L2-08 heat electric atomic L1-21 L1-27 L1-28, use L1-17, pick atomic, use L1-05, use L1-11]
  tempting: build L2-34 electric electric electric
  position:
    seats:
    - spheres: {heat: 3, battery: 2}
      gizmos: [L1-22, L1-30, L1-10, L1-03, L1-19, L1-14, L1-20, L1-33, L1-25, L1-09]
      archive: [L2-15, L2-35]
      tokens: 2
    - spheres: {heat: 2, electric: 3, atomic: 2}
      gizmos: [L1-02, L1-21, L1-05, L1-17, L1-11, L1-28, L1-27, L3-24, L1-36, L2-18, L1-12, L1-32]
    current_player: 1
    round: 18
    display:
      level1: [L1-24, L1-35, L1-15, L1-04]
      level2: [L2-34, L2-19, L2-08]
      level3: [L3-11, L3-15]
    deck_sizes: {level1: 12, level2: 30, level3: 13}
    row: [battery, atomic, battery, battery, heat, heat]
- id: 3215044
  rating: 1255
  theme: pick_chain
  aim: chain
  goal: 3
  solution: [pick battery, use L1-07, use L1-09, use L2-03]
  tempting: build L1-21 heat
  position:
    seats:
    - spheres: {heat: 1}
      gizmos: [L1-07, L1-09, L2-03, L2-04]
    - spheres: {electric: 1, atomic: 1, battery: 2}
      gizmos: [L1-20, L1-35, L1-25]
      archive: [L2-06]
    round: 9
    display:
      level1: [L1-32, L1-34, L1-21, L1-30]
      level2: [L2-11, L2-30, L2-02]
      level3: [L3-25, L3-22]
    deck_sizes: {level1: 27, level2: 30, level3: 14}
    row: [heat, heat, heat, heat, heat, battery]
- id: 3860142
  rating: 1255
  theme: converters
  aim: chain
  goal: 3
  solution: [build L1-17 electric L1-25, use L2-15, pick battery, use L1-09, use L1-18]
  tempting: build L3-36 electric battery battery battery L1-25
  position:
    seats:
    - spheres: {electric: 6, atomic: 1, battery: 1}
      gizmos: [L1-12, L1-33, L1-06, L1-31, L1-01, L1-21, L1-16, L1-05, L1-36, L1-22, L2-14, L1-34, L1-08]
      archive: [L1-20]
      tokens: 2
    - spheres: {electric: 1, battery: 3}
      gizmos: [L1-09, L1-03, L2-15, L1-26, L1-15, L1-32, L1-29, L1-23, L2-32, L1-25, L3-23, L1-18]
      archive: [L3-33, L2-13, L2-30]
      tokens: 2
    current_player: 1
    round: 22
    display:
      level1: [L1-17, L1-30, L1-04, L1-14]
      level2: [L2-11, L2-31, L2-28]
      level3: [L3-36, L3-30]
    deck_sizes: {level1: 10, level2: 28, level3: 12}
    row: [heat, battery, battery, atomic, atomic, atomic]
- id: 7910127
  rating: 1257
  theme: converters
  aim: chain
  goal: 3
  solution: [build L2-36 heat atomic battery L1-21 L1-28, use L1-17, pick electric, use L1-06, use L1-12]
  tempting: build L2-06 heat electric atomic L1-21 L1-28
  position:
    seats:
    - spheres: {heat: 2, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-16, L1-06, L1-21, L1-17, L1-04, L1-12, L1-32, L1-28, L1-13]
      archive: [L2-34, L2-27]
      tokens: 4
    - spheres: {heat: 2, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-08, L1-27, L1-19, L1-34, L1-30, L1-23, L1-14, L1-24, L1-18, L2-09, L2-15, L1-10]
      archive: [L2-16]
      tokens: 1
    round: 18
    display:
      level1: [L1-01, L1-33, L1-05, L1-31]
      level2: [L2-06, L2-07, L2-36]
      level3: [L3-33, L3-04]
    deck_sizes: {level1: 13, level2: 28, level3: 14}
    row: [battery, battery, battery, atomic, heat, electric]
- id: 683150
  rating: 1259
  theme: converters
  aim: chain
  goal: 4
  solution: [build L2-20 atomic battery battery L1-21, use L1-17, pick heat, use L1-15, use L1-10, use L1-08]
  tempting: build L2-33 heat heat atomic L1-21
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 5}
      gizmos: [L1-06, L1-25, L2-09, L1-11, L2-29, L1-28, L1-36, L2-07, L1-04, L2-13, L1-32, L2-08, L2-06, L2-34]
      tokens: 5
    - spheres: {heat: 2, atomic: 1, battery: 2}
      gizmos: [L1-10, L1-16, L1-22, L1-08, L1-21, L1-17, L1-12, L1-27, L1-20, L1-15]
      archive: [L1-23]
      tokens: 3
    current_player: 1
    round: 19
    display:
      level1: [L1-13, L1-24, L1-34, L1-30]
      level2: [L2-33, L2-28, L2-20]
      level3: [L3-11, L3-24]
    deck_sizes: {level1: 14, level2: 26, level3: 14}
    row: [atomic, battery, atomic, atomic, heat, battery]
- id: 5872116
  rating: 1268
  theme: bonus
  goal: 9
  solution: [build L3-32 electric electric electric atomic battery battery battery, use L1-14, use L1-16, use L1-15]
  tempting: build L2-06 electric electric electric
  position:
    seats:
    - spheres: {heat: 1, electric: 1}
      gizmos: [L1-19, L1-32, L1-01, L2-02, L1-25, L1-21, L1-33, L1-08, L2-03, L2-17, L1-11]
      archive: [L1-02, L1-03]
    - spheres: {electric: 3, atomic: 1, battery: 3}
      gizmos: [L1-23, L1-12, L1-06, L2-09, L1-36, L1-04, L1-14, L1-35, L1-09, L1-16, L1-28, L1-15]
      archive: [L2-10]
      tokens: 3
    current_player: 1
    round: 18
    display:
      level1: [L1-24, L1-31, L1-29, L1-10]
      level2: [L2-29, L2-06, L2-30]
      level3: [L3-16, L3-32]
    deck_sizes: {level1: 11, level2: 28, level3: 14}
    row: [heat, heat, heat, heat, atomic, heat]
- id: 10972157
  rating: 1269
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L1-27 battery, use L2-13, pick atomic, use L1-05, use L2-02, use L2-12]
  tempting: build L2-23 atomic atomic
  position:
    seats:
    - spheres: {atomic: 4, battery: 1}
      gizmos: [L1-14, L1-02, L1-36, L2-16, L2-13, L1-06, L2-28, L1-05, L2-02, L1-33, L2-08, L3-35, L2-12]
      archive: [L1-17]
      tokens: 4
    - spheres: {heat: 1, electric: 4, battery: 4}
      gizmos: [L1-26, L1-32, L1-03, L1-04, L2-35, L2-11, L2-03, L2-27, L1-16, L1-15, L1-12, L1-35]
      archive: [L1-29, L2-10, L2-30]
      tokens: 1
    round: 24
    display:
      level1: [L1-07, L1-24, L1-27, L1-22]
      level2: [L2-23, L2-25, L2-01]
      level3: [L3-19, L3-08]
    deck_sizes: {level1: 16, level2: 21, level3: 13}
    row: [heat, battery, battery, heat, heat, atomic]
- id: 6935128
  rating: 1279
  theme: converters
  aim: chain
  goal: 4
  solution: [build L2-18 heat heat electric L2-22, use L2-14, pick heat, use L1-13, use L1-08, use L1-19]
  tempting: build L2-31 heat heat electric L1-27 L2-22
  position:
    seats:
    - spheres: {heat: 2, electric: 1}
      gizmos: [L2-14, L1-13, L1-08, L1-21, L1-22, L1-14, L1-23, L1-19, L1-30, L2-09, L2-22, L3-24, L1-27]
      tokens: 6
    - spheres: {electric: 1, atomic: 1, battery: 2}
      gizmos: [L1-26, L2-03, L1-12, L1-20, L2-34, L1-09, L2-06, L1-35]
      archive: [L3-10]
      tokens: 1
    round: 17
    display:
      level1: [L1-05, L1-06, L1-01, L1-16]
      level2: [L2-31, L2-20, L2-18]
      level3: [L3-16, L3-33]
    deck_sizes: {level1: 18, level2: 27, level3: 12}
    row: [battery, battery, heat, battery, electric, electric]
- id: 6894143
  rating: 1287
  theme: colour
  goal: 7
  solution: [build L2-31 battery battery battery, use L1-15, use L2-07]
  tempting: build L2-33 heat battery L1-22 L2-30
  position:
    seats:
    - spheres: {heat: 1, atomic: 1, battery: 3}
      gizmos: [L1-08, L1-20, L1-11, L1-35, L1-15, L1-18, L1-09, L1-22, L2-07, L1-19, L2-25, L2-30, L3-35, L3-31]
      tokens: 3
    - spheres: {heat: 1, electric: 4}
      gizmos: [L2-22, L1-16, L1-26, L1-34, L1-10, L2-09, L1-30, L1-27]
      archive: [L2-34, L2-01]
      tokens: 1
    round: 20
    display:
      level1: [L1-36, L1-01, L1-04, L1-32]
      level2: [L2-33, L2-31, L2-05]
      level3: [L3-28, L3-20]
    deck_sizes: {level1: 17, level2: 26, level3: 12}
    row: [electric, electric, electric, atomic, electric, battery]
- id: 11045132
  rating: 1292
  theme: every_colour
  aim: chain
  goal: 5
  solution: [build L3-33 atomic atomic battery battery battery battery L2-27, use L1-19, pick battery, use L1-14,
    use L1-09, use L2-01, use L2-16]
  tempting: build L2-19 atomic atomic L2-27
  position:
    seats:
    - spheres: {atomic: 2, battery: 4}
      gizmos: [L1-27, L1-30, L1-19, L1-33, L1-14, L1-28, L1-09, L2-16, L1-02, L1-22, L2-27, L2-01]
      archive: [L2-15, L3-29]
      tokens: 1
    - spheres: {heat: 1, atomic: 2, battery: 1}
      gizmos: [L1-21, L1-05, L2-23, L1-13, L1-25, L2-22, L2-18, L1-07, L1-10, L1-35]
      tokens: 3
    round: 23
    display:
      level1: [L1-26, L1-20, L1-23, L1-06]
      level2: [L2-36, L2-24, L2-19]
      level3: [L3-17, L3-33]
    deck_sizes: {level1: 16, level2: 26, level3: 13}
    row: [heat, heat, atomic, heat, battery, heat]
- id: 7467142
  rating: 1293
  theme: every_colour
  aim: chain
  goal: 5
  solution: [build L3-33 electric electric electric electric atomic battery battery, use L2-09, pick atomic, use
      L1-18, pick battery, use L1-16, use L1-05, use L1-09]
  tempting: build L2-28 electric electric electric
  position:
    seats:
    - spheres: {heat: 2, electric: 2, atomic: 1}
      gizmos: [L1-19, L2-02, L1-25, L1-26, L1-24, L2-15, L1-35, L1-08, L2-03, L2-05, L2-35, L1-34]
      tokens: 1
    - spheres: {electric: 4, atomic: 1, battery: 2}
      gizmos: [L1-12, L2-09, L1-09, L2-34, L1-18, L1-16, L1-06, L1-05, L1-03, L1-31]
      tokens: 2
    current_player: 1
    round: 17
    display:
      level1: [L1-33, L1-01, L1-07, L1-30]
      level2: [L2-31, L2-20, L2-28]
      level3: [L3-33, L3-15]
    deck_sizes: {level1: 17, level2: 26, level3: 14}
    row: [battery, atomic, atomic, atomic, atomic, heat]
- id: 10806155
  rating: 1294
  theme: every_colour
  aim: chain
  goal: 5
  solution: [build L3-34 heat heat electric atomic battery L2-29 L2-31, use L2-11, pick atomic, use L1-16, use L1-05,
    use L1-11, use L2-13]
  tempting: build L2-02 electric L2-29
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 2}
      gizmos: [L1-20, L1-09, L2-14, L1-14, L1-08, L2-01, L1-22, L2-12, L1-19, L3-21, L2-22, L2-15, L2-27, L3-30]
      archive: [L2-24]
      tokens: 2
    - spheres: {heat: 2, electric: 1, atomic: 1, battery: 1}
      gizmos: [L2-11, L1-05, L2-13, L1-16, L1-03, L1-27, L2-31, L2-29, L2-18, L1-11, L2-23]
    current_player: 1
    round: 17
    display:
      level1: [L1-07, L1-02, L1-13, L1-01]
      level2: [L2-10, L2-09, L2-02]
      level3: [L3-04, L3-34]
    deck_sizes: {level1: 21, level2: 20, level3: 12}
    row: [electric, heat, atomic, atomic, electric, atomic]
- id: 6721124
  rating: 1297
  theme: converters
  aim: chain
  goal: 5
  solution: [build L2-04 heat heat L2-22, use L2-09, pick electric, use L2-05, use L1-15, use L1-06, use L2-04]
  tempting: build L2-28 heat heat electric L2-22
  position:
    seats:
    - spheres: {heat: 2, atomic: 4}
      gizmos: [L1-04, L2-13, L2-17, L1-24, L1-36, L1-10, L1-31, L1-19, L2-18, L1-09]
      archive: [L3-08]
    - spheres: {heat: 2, electric: 1}
      gizmos: [L1-08, L1-06, L1-16, L1-14, L2-09, L1-03, L2-20, L2-05, L1-18, L2-22, L1-15]
      tokens: 6
    current_player: 1
    round: 19
    display:
      level1: [L1-01, L1-22, L1-05, L1-35]
      level2: [L2-28, L2-04, L2-29]
      level3: [L3-13, L3-26]
    deck_sizes: {level1: 18, level2: 26, level3: 13}
    row: [battery, atomic, electric, battery, electric, electric]
- id: 8204119
  rating: 1301
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-34 electric electric electric atomic atomic battery L2-31, use L1-15, use L1-20, pick heat,
    use L1-17, pick battery, use L2-04, use L2-01, use L1-09]
  tempting: build L2-03 atomic atomic
  position:
    seats:
    - spheres: {electric: 3, atomic: 2, battery: 1}
      gizmos: [L1-15, L1-04, L2-04, L1-23, L2-01, L1-20, L1-35, L1-09, L2-31, L1-03, L1-17, L1-24, L1-29]
      archive: [L3-34, L1-01]
      tokens: 4
    - spheres: {heat: 1, electric: 1, battery: 1}
      gizmos: [L1-36, L1-31, L1-07, L1-30, L2-10, L1-12, L1-16, L1-08, L1-25, L2-32]
      archive: [L2-21, L2-18]
    round: 21
    display:
      level1: [L1-33, L1-02, L1-32, L1-22]
      level2: [L2-25, L2-03, L2-14]
      level3: [L3-36, L3-13]
    deck_sizes: {level1: 13, level2: 26, level3: 13}
    row: [heat, battery, battery, atomic, heat, battery]
- id: 10060124
  rating: 1302
  theme: bonus
  goal: 6
  solution: [build L3-34 electric atomic atomic atomic battery battery L1-25 L2-32, use L1-13, use L2-11, pick electric,
    use L1-19, pick atomic, use L1-12, use L1-05, use L2-01]
  tempting: build L2-35 atomic atomic atomic
  position:
    seats:
    - spheres: {electric: 1, atomic: 3, battery: 2}
      gizmos: [L1-13, L1-05, L2-32, L2-01, L1-31, L1-25, L1-29, L1-12, L2-11, L1-19, L1-26]
      tokens: 1
    - spheres: {electric: 3, atomic: 2, battery: 1}
      gizmos: [L2-36, L1-09, L2-06, L1-28, L1-18, L1-06, L1-15, L2-15, L1-22]
      archive: [L1-03]
      tokens: 4
    round: 22
    display:
      level1: [L1-33, L1-11, L1-10, L1-16]
      level2: [L2-34, L2-05, L2-35]
      level3: [L3-13, L3-34]
    deck_sizes: {level1: 17, level2: 27, level3: 14}
    row: [heat, heat, heat, battery, electric, atomic]
- id: 5822154
  rating: 1305
  theme: every_colour
  aim: chain
  goal: 5
  solution: [build L3-34 heat electric atomic atomic atomic L2-31 L2-32, use L2-09, pick battery, use L1-14, use
      L1-13, use L1-09, use L2-16]
  tempting: build L2-18 heat electric L1-26 L2-31
  position:
    seats:
    - spheres: {heat: 1, electric: 3, atomic: 2, battery: 1}
      gizmos: [L1-19, L1-29, L1-02, L1-07, L1-11, L1-18, L1-21, L1-22, L2-05, L2-01, L2-26, L2-21, L1-34, L1-08]
      archive: [L3-22]
      tokens: 2
    - spheres: {heat: 1, electric: 1, atomic: 3}
      gizmos: [L2-09, L1-14, L1-35, L1-31, L1-26, L1-12, L1-13, L1-09, L2-31, L2-16, L3-01, L2-32]
      archive: [L1-30]
      tokens: 5
    current_player: 1
    round: 21
    display:
      level1: [L1-33, L1-05, L1-15, L1-16]
      level2: [L2-20, L2-08, L2-18]
      level3: [L3-29, L3-34]
    deck_sizes: {level1: 14, level2: 25, level3: 12}
    row: [heat, heat, heat, heat, atomic, battery]
- id: 6013118
  rating: 1314
  theme: bonus
  goal: 6
  solution: [build L3-31 heat heat electric electric battery battery L2-26, use L1-13]
  tempting: build L2-17 heat heat battery L1-22
  position:
    seats:
    - spheres: {heat: 2, electric: 2, battery: 2}
      gizmos: [L1-22, L2-16, L1-21, L1-13, L1-17, L2-12, L1-12, L1-08, L1-30, L1-02, L2-26]
      tokens: 4
    - spheres: {electric: 1, atomic: 5}
      gizmos: [L1-07, L1-32, L1-36, L1-20, L1-26, L2-11, L1-35, L1-11, L1-03, L2-31]
    round: 17
    display:
      level1: [L1-18, L1-24, L1-27, L1-09]
      level2: [L2-24, L2-22, L2-17]
      level3: [L3-31, L3-16]
    deck_sizes: {level1: 16, level2: 28, level3: 14}
    row: [heat, heat, heat, heat, heat, electric]
- id: 6179154
  rating: 1317
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-31 electric electric atomic atomic battery battery battery, use L1-16, use L2-08, use L2-18,
    pick electric, pick battery, use L1-12, use L1-09, use L1-17]
  tempting: build L3-18 electric electric battery battery L2-23
  position:
    seats:
    - spheres: {electric: 2, battery: 1}
      gizmos: [L2-10, L1-14, L1-18, L1-05, L1-27, L1-21, L1-22, L2-15, L1-25, L1-19, L2-07, L2-21, L1-33, L3-09]
      tokens: 6
    - spheres: {electric: 2, atomic: 2, battery: 3}
      gizmos: [L1-30, L1-09, L1-28, L1-17, L1-16, L1-32, L1-12, L1-04, L2-08, L2-18, L2-23]
      archive: [L3-31, L3-04]
      tokens: 2
    current_player: 1
    round: 18
    display:
      level1: [L1-01, L1-02, L1-07, L1-08]
      level2: [L2-20, L2-32, L2-09]
      level3: [L3-32, L3-18]
    deck_sizes: {level1: 15, level2: 26, level3: 11}
    row: [heat, heat, battery, battery, electric, electric]
- id: 3824123
  rating: 1382
  theme: pick_chain
  aim: draws
  goal: 3
  solution: [pick electric, use L1-12, use L1-06, use L2-03]
  tempting: pick heat
  position:
    seats:
    - gizmos: [L1-02, L1-17, L1-25, L1-04, L1-28, L1-05, L1-24, L1-16, L1-36, L2-29, L1-12, L1-06, L2-03]
      archive: [L2-30]
      tokens: 1
    - spheres: {electric: 1}
      gizmos: [L1-07, L1-26, L2-12, L1-08, L1-11, L1-14, L1-21, L1-09, L1-29, L1-15, L1-30, L1-32, L3-24, L1-35]
      tokens: 5
    round: 21
    display:
      level1: [L1-03, L1-18, L1-13, L1-33]
      level2: [L2-07, L2-28, L2-01]
      level3: [L3-06, L3-03]
    deck_sizes: {level1: 9, level2: 29, level3: 13}
    row: [heat, heat, electric, electric, atomic, battery]
- id: 2269105
  rating: 1408
  theme: pick_chain
  aim: draws
  goal: 3
  solution: [pick atomic, use L1-11, use L2-01, use L1-05]
  tempting: build L2-23 atomic atomic
  position:
    seats:
    - spheres: {atomic: 2}
      gizmos: [L1-12, L1-25, L1-34, L1-22, L1-15, L1-11, L1-32, L2-01, L1-05]
      archive: [L2-13]
      tokens: 2
    - spheres: {heat: 3, electric: 1, battery: 1}
      gizmos: [L1-06, L1-26, L1-31, L2-10, L1-23, L1-19, L1-08, L2-34, L1-30, L2-29, L1-13]
    round: 19
    display:
      level1: [L1-17, L1-14, L1-01, L1-29]
      level2: [L2-19, L2-23, L2-35]
      level3: [L3-36, L3-22]
    deck_sizes: {level1: 16, level2: 28, level3: 14}
    row: [battery, battery, battery, electric, atomic, electric]
- id: 1595108
  rating: 1420
  theme: archive
  aim: chain
  goal: 4
  solution: [build L2-01 heat atomic L1-21, use L2-20, pick heat, pick battery, use L1-10, use L1-09, use L2-01]
  tempting: build L2-19 heat atomic atomic L1-28
  position:
    seats:
    - spheres: {heat: 1, atomic: 2}
      gizmos: [L1-10, L1-21, L2-11, L1-35, L1-09, L1-28, L2-20]
      archive: [L2-01]
    - spheres: {heat: 1, electric: 2, atomic: 1, battery: 1}
      gizmos: [L1-22, L2-12, L1-17, L1-33, L1-11, L1-20, L1-25, L2-07, L1-04]
      archive: [L1-19]
      tokens: 1
    round: 15
    display:
      level1: [L1-24, L1-01, L1-23, L1-29]
      level2: [L2-22, L2-14, L2-19]
      level3: [L3-08, L3-25]
    deck_sizes: {level1: 19, level2: 28, level3: 14}
    row: [electric, electric, electric, heat, heat, battery]
- id: 2546120
  rating: 1420
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L1-16 battery, use L1-17, skip, use L1-15, use L2-07, use L2-09]
  tempting: build L2-21 heat heat
  position:
    seats:
    - spheres: {heat: 2, battery: 4}
      gizmos: [L2-03, L1-09, L1-07, L1-27, L1-17, L1-32, L2-09, L1-15, L2-07]
    - spheres: {electric: 3, atomic: 1, battery: 2}
      gizmos: [L2-16, L1-06, L1-05, L1-13, L1-34, L2-36, L2-27, L1-02, L2-13, L1-23, L2-01]
      tokens: 4
    round: 18
    display:
      level1: [L1-31, L1-01, L1-16, L1-35]
      level2: [L2-29, L2-21, L2-33]
      level3: [L3-22, L3-11]
    deck_sizes: {level1: 20, level2: 25, level3: 14}
    row: [heat, heat, heat, electric, heat, battery]
- id: 10145137
  rating: 1453
  theme: bonus
  goal: 5
  solution: [build L3-33 heat heat electric atomic L2-27 L3-20, use L2-13, pick electric, use L1-20, pick battery,
    use L1-12, use L1-07, use L1-09]
  tempting: build L2-29 atomic L2-27 L3-20
  position:
    seats:
    - spheres: {heat: 1, electric: 2, atomic: 2, battery: 1}
      gizmos: [L1-28, L1-18, L1-17, L2-15, L1-15, L1-10, L1-19, L1-04, L2-07, L1-05, L1-29, L1-16]
      archive: [L1-30]
      tokens: 5
    - spheres: {heat: 2, electric: 1, atomic: 1}
      gizmos: [L2-13, L1-34, L1-32, L1-07, L1-12, L1-09, L1-27, L2-27, L1-08, L1-23, L1-20, L3-20]
    current_player: 1
    round: 17
    display:
      level1: [L1-25, L1-06, L1-01, L1-36]
      level2: [L2-23, L2-28, L2-29]
      level3: [L3-33, L3-31]
    deck_sizes: {level1: 12, level2: 29, level3: 13}
    row: [atomic, atomic, atomic, atomic, battery, electric]
- id: 872119
  rating: 1460
  theme: every_colour
  aim: chain
  goal: 7
  solution: [build L3-32 heat electric electric electric battery battery battery, use L2-11, pick atomic, use L1-20,
    pick battery, use L1-16, use L2-07, use L1-11, use L2-03, use L1-09]
  tempting: build L2-32 battery battery battery
  position:
    seats:
    - spheres: {heat: 1, atomic: 2, battery: 1}
      gizmos: [L1-14, L1-17, L1-19, L1-03, L1-13, L1-27, L1-01, L1-33, L1-32]
      archive: [L1-29]
      tokens: 2
    - spheres: {heat: 1, electric: 3, battery: 3}
      gizmos: [L2-03, L2-11, L1-20, L1-30, L1-28, L2-24, L1-36, L1-26, L1-16, L2-07, L1-09, L1-11]
      tokens: 1
    current_player: 1
    round: 18
    display:
      level1: [L1-31, L1-22, L1-08, L1-21]
      level2: [L2-17, L2-10, L2-32]
      level3: [L3-32, L3-29]
    deck_sizes: {level1: 14, level2: 29, level3: 14}
    row: [heat, heat, atomic, heat, atomic, battery]
- id: 3290148
  rating: 1474
  theme: every_colour
  aim: chain
  goal: 7
  solution: [build L3-33 heat heat heat heat electric atomic atomic, use L2-12, pick electric, use L2-05, use L2-08,
    use L2-15, pick battery, use L2-04, use L1-09, use L2-01]
  tempting: build L2-35 electric atomic atomic L1-27
  position:
    seats:
    - spheres: {heat: 3, electric: 2, atomic: 2, battery: 1}
      gizmos: [L2-34, L2-16, L1-26, L1-18, L1-29, L1-24, L2-02, L1-30, L2-09, L1-17, L1-11]
    - spheres: {heat: 4, electric: 1, atomic: 2}
      gizmos: [L1-09, L2-04, L2-12, L1-22, L1-21, L1-27, L2-01, L2-05, L2-24, L2-08, L2-15, L1-31, L1-32]
      tokens: 5
    current_player: 1
    round: 18
    display:
      level1: [L1-05, L1-01, L1-04, L1-23]
      level2: [L2-35, L2-06, L2-31]
      level3: [L3-33, L3-29]
    deck_sizes: {level1: 19, level2: 22, level3: 14}
    row: [electric, electric, battery, battery, battery, electric]
- id: 4279114
  rating: 1558
  theme: converters
  aim: chain
  goal: 4
  solution: [build L1-11 electric L1-25, use L1-15, use L1-17, pick atomic, use L1-05, use L1-11]
  tempting: build L2-13 electric atomic L1-25
  position:
    seats:
    - spheres: {heat: 1, electric: 5}
      gizmos: [L1-12, L1-26, L2-12, L1-19, L1-04, L1-08, L1-16, L1-21, L1-06, L2-36, L2-16]
      tokens: 2
    - spheres: {electric: 1, atomic: 1}
      gizmos: [L1-13, L1-05, L3-22, L1-01, L1-03, L1-25, L1-20, L1-15, L1-17]
    current_player: 1
    round: 18
    display:
      level1: [L1-02, L1-30, L1-11, L1-10]
      level2: [L2-13, L2-29, L2-22]
      level3: [L3-04, L3-26]
    deck_sizes: {level1: 16, level2: 30, level3: 13}
    row: [battery, atomic, atomic, heat, battery, atomic]
- id: 3895149
  rating: 1560
  theme: every_colour
  aim: chain
  goal: 4
  solution: [build L3-33 heat heat heat atomic atomic atomic battery, use L1-13, use L2-12, pick battery, use L1-15,
    use L2-03]
  tempting: build L2-05 heat heat heat
  position:
    seats:
    - spheres: {heat: 1, electric: 1, battery: 2}
      gizmos: [L1-17, L1-25, L1-16, L1-05, L1-04, L1-21, L1-20, L1-33, L1-09, L2-31, L1-27, L2-30, L2-26, L2-20]
      archive: [L1-03]
      tokens: 4
    - spheres: {heat: 3, atomic: 3, battery: 1}
      gizmos: [L2-03, L1-13, L1-31, L2-12, L1-11, L1-15, L1-06, L1-29, L1-12, L3-01]
      archive: [L2-36, L2-08]
      tokens: 3
    current_player: 1
    round: 21
    display:
      level1: [L1-10, L1-07, L1-14, L1-30]
      level2: [L2-05, L2-35, L2-13]
      level3: [L3-33, L3-19]
    deck_sizes: {level1: 14, level2: 25, level3: 13}
    row: [heat, heat, heat, heat, heat, battery]
- id: 2391089
  rating: 1563
  theme: converters
  aim: chain
  goal: 4
  solution: [build L2-31 heat battery battery L1-28, use L1-17, pick battery, use L1-15, use L1-09, use L1-07]
  tempting: build L2-28 heat electric electric L1-28
  position:
    seats:
    - spheres: {electric: 2, atomic: 1, battery: 2}
      gizmos: [L2-02, L2-10, L1-16, L1-21, L1-18, L2-12, L2-21, L1-33]
      tokens: 3
    - spheres: {heat: 2, electric: 2, battery: 2}
      gizmos: [L1-17, L1-15, L1-28, L1-09, L1-07, L1-32]
      archive: [L2-19]
      tokens: 2
    current_player: 1
    round: 13
    display:
      level1: [L1-02, L1-23, L1-27, L1-29]
      level2: [L2-28, L2-25, L2-31]
      level3: [L3-02, L3-14]
    deck_sizes: {level1: 22, level2: 28, level3: 14}
    row: [battery, battery, heat, electric, electric, battery]
