# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: gizmos
puzzles:
- id: 5558067
  rating: 1563
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L1-36 battery, use L1-17, pick atomic, use L2-07, use L1-05, use L1-11]
  tempting: build L1-29 battery L1-22
  position:
    seats:
    - spheres: {battery: 1}
      gizmos: [L1-22, L1-05, L1-17, L2-07, L1-11, L1-16]
      tokens: 2
    - spheres: {heat: 2, atomic: 2}
      gizmos: [L1-08, L1-06, L1-23, L1-15, L1-10, L1-27, L1-28]
      tokens: 2
    round: 13
    display:
      level1: [L1-29, L1-24, L1-36, L1-35]
      level2: [L2-18, L2-17, L2-25]
      level3: [L3-11, L3-08]
    deck_sizes: {level1: 20, level2: 32, level3: 14}
    row: [atomic, electric, electric, heat, battery, electric]
- id: 7343104
  rating: 1568
  theme: archive
  aim: chain
  goal: 4
  solution: [build L2-10 heat atomic L1-23, use L2-20, pick electric, pick atomic, use L1-16, use L1-12, use L1-11]
  tempting: build L2-30 heat atomic atomic L1-26
  position:
    seats:
    - spheres: {heat: 1, atomic: 2}
      gizmos: [L1-17, L2-20, L1-26, L1-08, L1-11, L1-16, L1-36, L1-12, L1-23]
      archive: [L2-10]
    - spheres: {electric: 1, atomic: 1, battery: 2}
      gizmos: [L1-14, L1-09, L2-15, L1-19, L1-27, L1-10, L1-21, L1-07, L1-22, L2-33]
      tokens: 3
    round: 16
    display:
      level1: [L1-25, L1-32, L1-05, L1-06]
      level2: [L2-34, L2-30, L2-22]
      level3: [L3-22, L3-28]
    deck_sizes: {level1: 16, level2: 29, level3: 14}
    row: [electric, electric, battery, electric, electric, atomic]
- id: 6654162
  rating: 1578
  theme: bonus
  goal: 12
  solution: [build L3-32 heat electric electric electric atomic battery battery, use L1-16, use L3-09]
  tempting: build L3-11 heat electric electric battery battery L2-21 L2-23
  position:
    seats:
    - spheres: {atomic: 2, battery: 5}
      gizmos: [L1-36, L2-19, L2-03, L1-23, L2-22, L2-15, L1-17, L1-12, L1-04, L2-27, L1-05, L1-29, L1-31]
    - spheres: {heat: 1, electric: 3, atomic: 1, battery: 2}
      gizmos: [L1-08, L1-06, L1-27, L1-16, L1-01, L2-04, L2-33, L2-23, L2-21, L3-09, L1-02]
      archive: [L1-35, L3-32]
      tokens: 6
    current_player: 1
    round: 24
    display:
      level1: [L1-10, L1-21, L1-24, L1-22]
      level2: [L2-35, L2-28, L2-07]
      level3: [L3-11, L3-01]
    deck_sizes: {level1: 17, level2: 24, level3: 12}
    row: [atomic, atomic, atomic, atomic, battery, heat]
- id: 3516132
  rating: 1582
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L1-20 battery, use L2-12, pick electric, use L2-11, pick atomic, use L1-06, use L1-11]
  tempting: build L2-14 atomic L2-27
  position:
    seats:
    - spheres: {electric: 3, atomic: 2, battery: 1}
      gizmos: [L1-05, L1-07, L1-10, L1-12, L2-09, L1-31, L2-15, L1-16, L1-17, L2-01, L2-07, L2-31]
      tokens: 3
    - spheres: {electric: 1, atomic: 3, battery: 1}
      gizmos: [L2-12, L1-28, L1-06, L1-19, L1-34, L1-18, L1-11, L2-27, L1-33, L2-11, L2-19, L1-30]
    current_player: 1
    round: 17
    display:
      level1: [L1-20, L1-13, L1-22, L1-29]
      level2: [L2-14, L2-34, L2-26]
      level3: [L3-05, L3-20]
    deck_sizes: {level1: 17, level2: 24, level3: 14}
    row: [electric, electric, heat, atomic, heat, battery]
- id: 5904115
  rating: 1582
  theme: archive
  aim: chain
  goal: 4
  solution: [build L2-23 heat atomic L2-22, use L1-14, use L2-18, pick electric, pick atomic, use L1-06, use L1-11]
  tempting: build L2-03 heat atomic L2-22
  position:
    seats:
    - spheres: {heat: 1, atomic: 1}
      gizmos: [L1-21, L1-11, L1-14, L2-22, L1-32, L1-06, L2-12, L2-24, L2-18]
      archive: [L2-23]
    - spheres: {heat: 1, atomic: 2, battery: 3}
      gizmos: [L1-20, L1-36, L1-07, L1-27, L2-14, L1-25, L1-28, L1-29, L1-08, L2-30, L2-05, L1-31, L1-33]
    round: 21
    display:
      level1: [L1-17, L1-34, L1-26, L1-01]
      level2: [L2-03, L2-19, L2-28]
      level3: [L3-13, L3-31]
    deck_sizes: {level1: 17, level2: 25, level3: 14}
    row: [electric, battery, electric, atomic, electric, electric]
- id: 573094
  rating: 1588
  theme: bonus
  goal: 6
  solution: [build L3-33 heat heat electric electric electric battery battery, use L2-09, pick heat, use L2-15,
    pick battery, use L1-10, use L2-04, use L1-07, use L1-09]
  tempting: build L2-02 electric electric
  position:
    seats:
    - spheres: {electric: 1}
      gizmos: [L1-16, L1-06, L1-36, L1-24, L1-33, L1-23, L1-28, L1-02, L1-32]
      archive: [L2-36]
      tokens: 2
    - spheres: {heat: 2, electric: 3, battery: 2}
      gizmos: [L1-07, L1-30, L1-09, L2-24, L2-09, L1-10, L1-35, L1-04, L2-04, L2-15]
    current_player: 1
    round: 17
    display:
      level1: [L1-15, L1-12, L1-19, L1-17]
      level2: [L2-02, L2-26, L2-19]
      level3: [L3-30, L3-33]
    deck_sizes: {level1: 17, level2: 28, level3: 14}
    row: [electric, heat, heat, electric, atomic, battery]
- id: 5823137
  rating: 1589
  theme: archive
  aim: chain
  goal: 4
  solution: [build L2-16 heat battery L1-26, use L1-17, pick atomic, use L1-15, use L1-11, use L2-01]
  tempting: build L3-16 heat atomic atomic atomic atomic atomic battery L1-24 L1-26
  position:
    seats:
    - spheres: {electric: 2, atomic: 2, battery: 1}
      gizmos: [L1-09, L2-24, L2-12, L1-22, L1-33, L1-12, L1-18, L1-21, L2-09, L2-21, L2-33]
    - spheres: {heat: 1, atomic: 5, battery: 1}
      gizmos: [L1-17, L1-11, L1-15, L1-24, L2-01, L1-26, L1-32, L2-35, L1-27, L1-16, L1-04]
      archive: [L2-16]
      tokens: 4
    current_player: 1
    round: 17
    display:
      level1: [L1-03, L1-34, L1-35, L1-25]
      level2: [L2-31, L2-27, L2-03]
      level3: [L3-27, L3-16]
    deck_sizes: {level1: 17, level2: 25, level3: 14}
    row: [heat, heat, heat, electric, atomic, battery]
- id: 9465093
  rating: 1589
  theme: converters
  aim: chain
  goal: 4
  solution: [build L1-07 atomic L2-24, use L1-19, pick battery, use L1-13, use L2-08, use L1-07]
  tempting: build L1-31 atomic
  position:
    seats:
    - spheres: {atomic: 1}
      gizmos: [L1-10, L1-17, L2-24, L1-19, L1-18, L1-13, L1-02, L2-08, L1-08]
      tokens: 3
    - spheres: {heat: 2, electric: 1, atomic: 1}
      gizmos: [L1-30, L1-27, L1-01, L2-04, L2-09, L1-09, L1-28, L1-15]
      archive: [L2-11, L1-34]
    round: 16
    display:
      level1: [L1-31, L1-25, L1-35, L1-07]
      level2: [L2-31, L2-19, L2-29]
      level3: [L3-15, L3-04]
    deck_sizes: {level1: 18, level2: 28, level3: 14}
    row: [electric, battery, electric, battery, atomic, battery]
- id: 761132
  rating: 1591
  theme: bonus
  goal: 13
  solution: [build L3-31 heat electric atomic atomic battery battery battery, use L1-14, use L2-08, use L1-15]
  tempting: build L2-29 heat atomic atomic L1-28
  position:
    seats:
    - spheres: {heat: 1, electric: 2, atomic: 1, battery: 1}
      gizmos: [L1-20, L1-11, L1-23, L2-12, L1-17, L1-07, L1-12, L1-05, L1-32, L2-18, L1-13, L1-29]
      archive: [L2-19]
    - spheres: {heat: 1, electric: 1, atomic: 2, battery: 3}
      gizmos: [L2-11, L1-14, L1-31, L1-09, L1-03, L2-08, L1-28, L1-35, L1-36, L1-15]
      archive: [L1-01, L1-18]
      tokens: 7
    current_player: 1
    round: 18
    display:
      level1: [L1-21, L1-06, L1-22, L1-25]
      level2: [L2-29, L2-06, L2-05]
      level3: [L3-06, L3-31]
    deck_sizes: {level1: 12, level2: 28, level3: 14}
    row: [electric, electric, electric, heat, heat, electric]
- id: 9588104
  rating: 1591
  theme: bonus
  goal: 6
  solution: [build L3-33 heat electric electric electric atomic atomic battery, use L1-18, pick electric, use L2-15,
    pick battery, use L1-06, use L2-04, use L1-07, use L1-09]
  tempting: build L2-18 electric electric electric
  position:
    seats:
    - spheres: {heat: 1, electric: 3, atomic: 2, battery: 1}
      gizmos: [L1-29, L1-07, L1-18, L2-15, L1-26, L1-04, L1-01, L1-09, L1-06, L2-04, L1-32]
      archive: [L2-25, L3-17]
    - spheres: {heat: 1}
      gizmos: [L1-12, L1-05, L1-28, L1-31, L1-30, L1-35, L1-19, L1-23, L1-25, L1-20]
      archive: [L1-13]
    round: 18
    display:
      level1: [L1-17, L1-02, L1-21, L1-22]
      level2: [L2-18, L2-33, L2-21]
      level3: [L3-35, L3-33]
    deck_sizes: {level1: 12, level2: 30, level3: 13}
    row: [electric, battery, battery, battery, atomic, electric]
- id: 684131
  rating: 1593
  theme: bonus
  goal: 6
  solution: [build L3-34 heat heat heat heat electric atomic atomic, use L1-16, use L2-13, pick electric, use L1-14,
    use L1-15, use L1-13, use L2-04]
  tempting: build L2-16 heat electric L1-25 L1-28
  position:
    seats:
    - spheres: {electric: 2}
      gizmos: [L1-24, L1-18, L1-03, L1-07, L1-23, L1-36, L1-12, L1-26, L1-34, L1-22, L2-28]
      archive: [L3-26]
    - spheres: {heat: 4, electric: 1, atomic: 2}
      gizmos: [L1-01, L1-25, L1-16, L2-13, L1-05, L1-33, L1-08, L1-14, L1-15, L1-13, L1-28, L1-32, L2-04, L1-02]
      archive: [L2-34]
      tokens: 8
    current_player: 1
    round: 23
    display:
      level1: [L1-19, L1-20, L1-09, L1-35]
      level2: [L2-16, L2-15, L2-36]
      level3: [L3-34, L3-27]
    deck_sizes: {level1: 10, level2: 29, level3: 13}
    row: [electric, electric, battery, electric, battery, electric]
- id: 10710143
  rating: 1593
  theme: every_colour
  aim: chain
  goal: 5
  solution: [build L3-34 electric electric atomic atomic battery battery battery, use L2-12, pick electric, use
      L2-05, use L2-04, use L1-12, use L2-11]
  tempting: build L2-27 electric electric battery L1-22
  position:
    seats:
    - spheres: {electric: 1, atomic: 4}
      gizmos: [L1-20, L1-25, L2-15, L1-05, L1-17, L1-11, L1-16, L1-28, L1-14, L1-33, L1-10, L3-19, L2-33]
      tokens: 4
    - spheres: {electric: 2, atomic: 2, battery: 3}
      gizmos: [L2-04, L1-22, L2-12, L1-29, L2-11, L1-35, L2-05, L1-12, L1-04]
      tokens: 2
    current_player: 1
    round: 18
    display:
      level1: [L1-21, L1-08, L1-34, L1-30]
      level2: [L2-27, L2-10, L2-17]
      level3: [L3-07, L3-34]
    deck_sizes: {level1: 17, level2: 27, level3: 13}
    row: [heat, heat, heat, battery, atomic, electric]
- id: 6902124
  rating: 1594
  theme: build_chain
  aim: chain
  goal: 5
  solution: [build L1-22 heat, use L2-14, pick heat, use L2-12, pick atomic, use L2-06, use L1-08, use L1-05]
  tempting: build L3-06 heat battery battery battery L1-28 L2-26
  position:
    seats:
    - spheres: {heat: 2, battery: 3}
      gizmos: [L2-14, L2-24, L1-29, L1-05, L1-33, L1-08, L1-28, L2-12, L1-20, L2-06, L2-26, L2-33]
      tokens: 2
    - spheres: {electric: 2, atomic: 2, battery: 3}
      gizmos: [L1-34, L1-25, L1-09, L1-06, L1-12, L1-03, L1-01, L1-21, L1-31]
      archive: [L2-01, L3-33]
    round: 20
    display:
      level1: [L1-32, L1-02, L1-22, L1-19]
      level2: [L2-19, L2-34, L2-36]
      level3: [L3-06, L3-01]
    deck_sizes: {level1: 17, level2: 26, level3: 13}
    row: [electric, electric, electric, electric, atomic, heat]
- id: 724132
  rating: 1595
  theme: converters
  aim: chain
  goal: 5
  solution: [build L1-25 heat L1-28, use L1-14, use L1-20, pick heat, use L2-15, pick battery, use L1-10, use L1-09]
  tempting: build L2-33 heat heat L2-32
  position:
    seats:
    - spheres: {heat: 2, electric: 1, battery: 1}
      gizmos: [L1-14, L1-31, L1-19, L1-35, L1-10, L1-20, L1-09, L2-15, L1-28, L1-15, L1-17, L2-20, L2-32]
      tokens: 8
    - gizmos: [L1-36, L1-24, L1-22, L1-06, L1-23, L1-34, L1-05, L1-26, L1-27, L1-21, L1-32, L1-30, L1-04]
    round: 23
    display:
      level1: [L1-25, L1-29, L1-18, L1-33]
      level2: [L2-33, L2-35, L2-08]
      level3: [L3-02, L3-29]
    deck_sizes: {level1: 9, level2: 30, level3: 14}
    row: [electric, electric, atomic, heat, heat, battery]
- id: 10988109
  rating: 1595
  theme: bonus
  goal: 7
  solution: [build L3-33 electric electric electric atomic atomic battery battery, use L2-14, pick electric, use
      L1-17, pick atomic, use L1-16, use L1-12, use L1-06, use L1-05, use L1-11]
  tempting: build L2-11 electric electric
  position:
    seats:
    - spheres: {electric: 3, atomic: 2, battery: 2}
      gizmos: [L2-14, L1-12, L1-17, L1-16, L1-05, L1-11, L1-10, L1-06, L1-32, L1-35, L2-18, L1-01]
      tokens: 3
    - spheres: {atomic: 1, battery: 3}
      gizmos: [L2-22, L1-33, L1-09, L1-07, L2-30, L1-04, L1-25, L1-36]
      archive: [L1-30]
    round: 18
    display:
      level1: [L1-29, L1-02, L1-19, L1-26]
      level2: [L2-29, L2-11, L2-21]
      level3: [L3-25, L3-33]
    deck_sizes: {level1: 15, level2: 29, level3: 14}
    row: [atomic, battery, atomic, battery, electric, atomic]
- id: 144131
  rating: 1604
  theme: every_colour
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
- id: 6171139
  rating: 1605
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-33 heat heat electric electric atomic atomic battery, use L2-06, use L1-17, pick heat, use
      L1-20, pick electric, use L1-10, use L1-06, use L1-12]
  tempting: build L3-04 heat atomic atomic battery L1-26 L2-24
  position:
    seats:
    - spheres: {heat: 2, electric: 2, atomic: 2, battery: 1}
      gizmos: [L1-26, L1-06, L2-06, L1-17, L2-24, L1-36, L1-20, L1-35, L1-10, L1-11, L1-31, L1-12]
      tokens: 4
    - spheres: {atomic: 2, battery: 4}
      gizmos: [L1-28, L2-14, L1-22, L2-01, L1-13, L1-34, L1-21, L2-26, L1-24, L2-25, L3-22, L1-18, L1-07]
      tokens: 4
    round: 19
    display:
      level1: [L1-33, L1-32, L1-16, L1-23]
      level2: [L2-18, L2-29, L2-35]
      level3: [L3-33, L3-04]
    deck_sizes: {level1: 14, level2: 27, level3: 13}
    row: [electric, battery, electric, electric, electric, heat]
- id: 7853144
  rating: 1606
  theme: bonus
  goal: 5
  solution: [build L3-32 heat heat electric battery battery battery battery, use L2-05]
  tempting: build L2-33 heat heat electric L1-27
  position:
    seats:
    - spheres: {electric: 1, atomic: 1, battery: 2}
      gizmos: [L1-11, L1-31, L1-29, L2-11, L1-21, L1-03, L1-14, L1-26, L1-20, L1-24, L1-25, L1-19, L2-26]
      archive: [L3-09, L3-17]
      tokens: 3
    - spheres: {heat: 2, electric: 1, battery: 4}
      gizmos: [L1-17, L2-24, L1-32, L1-08, L1-06, L1-28, L1-09, L1-10, L1-27, L2-36, L2-05, L1-04, L1-23, L1-36]
      archive: [L1-13]
      tokens: 3
    current_player: 1
    round: 22
    display:
      level1: [L1-34, L1-07, L1-12, L1-33]
      level2: [L2-22, L2-33, L2-10]
      level3: [L3-13, L3-32]
    deck_sizes: {level1: 9, level2: 28, level3: 12}
    row: [battery, atomic, battery, atomic, atomic, heat]
- id: 3469119
  rating: 1608
  theme: bonus
  goal: 6
  solution: [build L3-34 heat electric atomic atomic battery battery L2-26, use L2-13, pick heat, use L1-20, pick
      battery, use L1-08, use L1-07, use L1-09, use L2-03]
  tempting: build L2-20 battery battery L2-26
  position:
    seats:
    - spheres: {electric: 2, atomic: 2, battery: 1}
      gizmos: [L1-12, L1-15, L1-23, L1-06, L1-11, L1-16, L1-18, L1-33, L2-16, L2-27, L1-30]
      tokens: 4
    - spheres: {heat: 1, electric: 1, atomic: 2, battery: 2}
      gizmos: [L1-24, L1-08, L1-27, L2-13, L1-02, L1-07, L1-34, L1-20, L1-31, L2-26, L1-09, L2-03]
    current_player: 1
    round: 19
    display:
      level1: [L1-10, L1-04, L1-19, L1-35]
      level2: [L2-19, L2-20, L2-25]
      level3: [L3-34, L3-10]
    deck_sizes: {level1: 14, level2: 28, level3: 14}
    row: [heat, heat, heat, heat, atomic, battery]
- id: 1795158
  rating: 1611
  theme: every_colour
  aim: chain
  goal: 5
  solution: [build L3-34 electric electric atomic atomic battery battery L2-25, use L2-14, pick battery, use L1-14,
    use L1-16, use L1-07, use L2-15]
  tempting: build L2-35 atomic atomic L2-25
  position:
    seats:
    - spheres: {electric: 2, atomic: 2, battery: 2}
      gizmos: [L1-07, L2-14, L1-29, L1-14, L1-02, L1-16, L1-33, L2-15, L2-25, L1-01]
      archive: [L2-17]
      tokens: 3
    - spheres: {heat: 1, electric: 1, battery: 5}
      gizmos: [L1-08, L2-10, L1-34, L1-19, L1-30, L1-18, L2-33, L1-25, L2-03, L2-06, L1-22, L2-29, L2-12]
      tokens: 2
    round: 18
    display:
      level1: [L1-36, L1-24, L1-35, L1-28]
      level2: [L2-28, L2-05, L2-35]
      level3: [L3-34, L3-12]
    deck_sizes: {level1: 18, level2: 23, level3: 14}
    row: [electric, atomic, atomic, atomic, atomic, battery]
- id: 1485123
  rating: 1613
  theme: bonus
  goal: 5
  solution: [build L3-32 heat electric atomic atomic atomic atomic battery, use L1-15]
  tempting: build L2-18 heat electric atomic L1-21 L1-28
  position:
    seats:
    - spheres: {battery: 1}
      gizmos: [L1-25, L1-13, L1-18, L1-22, L2-03, L1-07, L1-35, L1-34, L1-01, L1-10, L1-26]
      tokens: 3
    - spheres: {heat: 1, electric: 1, atomic: 4, battery: 1}
      gizmos: [L2-12, L1-29, L1-21, L1-12, L1-36, L1-27, L1-11, L1-04, L1-15, L1-28, L2-20, L1-33, L1-20, L1-31]
      tokens: 3
    current_player: 1
    round: 19
    display:
      level1: [L1-16, L1-06, L1-19, L1-32]
      level2: [L2-18, L2-17, L2-23]
      level3: [L3-16, L3-32]
    deck_sizes: {level1: 10, level2: 30, level3: 14}
    row: [heat, heat, electric, electric, atomic, atomic]
- id: 2860113
  rating: 1613
  theme: free_build
  aim: chain
  goal: 6
  solution: [build L1-18 heat L2-22, use L3-08, build L1-06, use L2-15, pick electric, use L1-18, pick atomic, use
      L1-06, use L1-11, use L1-05]
  tempting: build L1-30 heat L2-22
  position:
    seats:
    - spheres: {heat: 1, electric: 1, battery: 3}
      gizmos: [L1-32, L1-20, L1-24, L1-12, L1-10, L1-17, L1-13, L1-07, L1-04, L1-26, L1-15, L2-35]
      archive: [L3-21]
      tokens: 1
    - spheres: {heat: 1}
      gizmos: [L1-22, L2-22, L1-25, L1-03, L1-11, L2-15, L2-23, L1-33, L1-05, L3-08]
    current_player: 1
    round: 20
    display:
      level1: [L1-30, L1-18, L1-06, L1-35]
      level2: [L2-28, L2-08, L2-17]
      level3: [L3-28, L3-18]
    deck_sizes: {level1: 15, level2: 29, level3: 12}
    row: [electric, electric, battery, battery, atomic, heat]
- id: 3390113
  rating: 1616
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-33 electric electric electric electric atomic battery L2-29, use L1-14, use L2-10, pick battery,
    use L1-13, use L2-03, use L1-07, use L2-12]
  tempting: build L1-26 atomic
  position:
    seats:
    - spheres: {electric: 4, atomic: 1, battery: 1}
      gizmos: [L1-14, L2-03, L2-10, L1-24, L2-12, L1-33, L2-29, L1-13, L1-07]
      tokens: 3
    - spheres: {heat: 2, atomic: 3, battery: 1}
      gizmos: [L1-05, L1-15, L2-04, L1-31, L2-11, L1-04, L1-17, L1-19, L1-36]
      archive: [L2-34, L2-16]
      tokens: 3
    round: 17
    display:
      level1: [L1-26, L1-29, L1-12, L1-30]
      level2: [L2-20, L2-21, L2-08]
      level3: [L3-33, L3-11]
    deck_sizes: {level1: 20, level2: 25, level3: 14}
    row: [heat, heat, atomic, battery, battery, electric]
- id: 8740153
  rating: 1618
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-33 electric electric atomic atomic battery battery L2-31, use L1-18, pick atomic, use L1-20,
    pick battery, use L1-13, use L1-05, use L1-09, use L2-14]
  tempting: build L3-19 electric electric atomic atomic L1-27 L2-21 L2-31
  position:
    seats:
    - spheres: {heat: 2, electric: 2, battery: 1}
      gizmos: [L2-04, L1-17, L1-33, L1-15, L1-34, L1-10, L1-06, L1-23, L1-16, L2-33, L1-24, L1-28, L3-23, L1-32,
        L1-04]
      archive: [L2-13]
      tokens: 5
    - spheres: {electric: 2, atomic: 2, battery: 2}
      gizmos: [L1-02, L1-21, L2-17, L1-27, L1-18, L1-20, L1-29, L1-09, L2-14, L1-13, L2-31, L1-05, L2-21]
    current_player: 1
    round: 24
    display:
      level1: [L1-36, L1-01, L1-03, L1-26]
      level2: [L2-05, L2-35, L2-34]
      level3: [L3-33, L3-19]
    deck_sizes: {level1: 11, level2: 26, level3: 13}
    row: [battery, battery, battery, atomic, atomic, battery]
- id: 3487173
  rating: 1621
  theme: bonus
  goal: 7
  solution: [build L3-34 heat heat heat electric atomic atomic atomic, use L1-17, pick atomic, use L1-16, use L2-14,
    pick battery, use L1-13, use L2-08, use L2-02, use L1-09]
  tempting: build L2-20 heat electric atomic L1-21 L1-25 L1-28
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-11, L1-27, L1-24, L2-10, L1-34, L2-19, L1-18, L1-26, L1-19, L2-06, L1-29, L3-02, L2-33]
      tokens: 3
    - spheres: {heat: 3, electric: 1, atomic: 3}
      gizmos: [L1-25, L1-17, L1-36, L1-28, L1-16, L1-09, L2-14, L1-06, L1-33, L1-13, L2-08, L1-08, L2-02, L1-21]
      tokens: 8
    current_player: 1
    round: 21
    display:
      level1: [L1-01, L1-03, L1-22, L1-05]
      level2: [L2-11, L2-20, L2-24]
      level3: [L3-34, L3-15]
    deck_sizes: {level1: 13, level2: 26, level3: 13}
    row: [battery, atomic, atomic, battery, atomic, battery]
- id: 645134
  rating: 1623
  theme: bonus
  goal: 6
  solution: [build L3-34 electric electric atomic atomic atomic battery L2-27, use L2-10, pick heat, use L1-19,
    pick electric, use L2-16, pick battery, use L1-08, use L1-12, use L1-07]
  tempting: build L2-07 atomic atomic L2-27
  position:
    seats:
    - spheres: {heat: 1, electric: 2, atomic: 1, battery: 3}
      gizmos: [L1-10, L1-20, L1-15, L1-21, L1-01, L1-05, L1-31, L2-20, L2-14, L1-29, L2-26]
      tokens: 1
    - spheres: {electric: 2, atomic: 3, battery: 1}
      gizmos: [L1-12, L1-35, L1-24, L2-22, L2-10, L1-19, L1-08, L2-16, L1-07, L2-27]
    current_player: 1
    round: 18
    display:
      level1: [L1-25, L1-02, L1-33, L1-32]
      level2: [L2-01, L2-08, L2-07]
      level3: [L3-04, L3-34]
    deck_sizes: {level1: 18, level2: 26, level3: 14}
    row: [battery, battery, battery, heat, atomic, electric]
- id: 3390125
  rating: 1625
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-33 heat electric electric electric electric battery L2-29, use L1-14, use L2-10, pick battery,
    use L1-13, use L2-03, use L1-07, use L2-12]
  tempting: build L2-21 heat battery L1-24
  position:
    seats:
    - spheres: {heat: 1, electric: 4, battery: 1}
      gizmos: [L1-14, L2-03, L2-10, L1-24, L2-12, L1-33, L2-29, L1-13, L1-07, L1-26]
      tokens: 4
    - spheres: {heat: 2, atomic: 3, battery: 2}
      gizmos: [L1-05, L1-15, L2-04, L1-31, L2-11, L1-04, L1-17, L1-19, L1-36, L1-12]
      archive: [L2-34, L2-16]
      tokens: 4
    round: 18
    display:
      level1: [L1-34, L1-29, L1-21, L1-30]
      level2: [L2-20, L2-21, L2-08]
      level3: [L3-33, L3-11]
    deck_sizes: {level1: 18, level2: 25, level3: 14}
    row: [heat, atomic, electric, battery, atomic, electric]
- id: 3161073
  rating: 1701
  theme: converters
  aim: chain
  goal: 4
  solution: [build L1-11 electric L1-27, use L1-17, pick atomic, use L2-07, use L1-05, use L1-11]
  tempting: build L1-07 electric
  position:
    seats:
    - spheres: {electric: 1}
      gizmos: [L1-05, L1-27, L1-04, L1-17, L1-16, L1-36, L2-07, L1-09]
      archive: [L2-08]
    - spheres: {heat: 1, electric: 1, battery: 2}
      gizmos: [L1-18, L1-13, L2-04, L1-32, L1-10, L2-09]
      archive: [L3-29]
    round: 14
    display:
      level1: [L1-07, L1-11, L1-02, L1-30]
      level2: [L2-35, L2-06, L2-31]
      level3: [L3-03, L3-32]
    deck_sizes: {level1: 21, level2: 29, level3: 13}
    row: [battery, battery, atomic, battery, heat, heat]
- id: 493146
  rating: 1715
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L2-12 electric electric, use L1-19, pick heat, use L2-14, pick battery, use L1-08, use L2-01]
  tempting: build L2-19 atomic atomic L2-27
  position:
    seats:
    - spheres: {electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-25, L1-07, L2-11, L1-32, L1-20, L1-35, L2-24, L1-26, L2-32, L2-16, L1-18, L1-21, L2-10, L3-01]
    - spheres: {heat: 3, electric: 2, atomic: 2}
      gizmos: [L2-01, L2-09, L1-19, L1-24, L1-30, L2-14, L3-23, L1-08, L1-17, L2-35, L2-27, L1-31]
    current_player: 1
    round: 18
    display:
      level1: [L1-12, L1-28, L1-36, L1-03]
      level2: [L2-19, L2-12, L2-18]
      level3: [L3-26, L3-21]
    deck_sizes: {level1: 18, level2: 23, level3: 12}
    row: [heat, heat, heat, electric, electric, battery]
- id: 6098136
  rating: 1719
  theme: every_colour
  aim: chain
  goal: 4
  solution: [build L3-34 heat heat electric electric electric atomic L2-25, use L2-12, pick heat, use L2-05, use
      L2-04, use L1-18]
  tempting: build L2-18 electric electric electric
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 2, battery: 1}
      gizmos: [L1-22, L1-15, L2-16, L1-07, L1-23, L1-27, L1-33, L1-12, L2-02, L1-34, L2-15, L1-05]
      tokens: 4
    - spheres: {heat: 2, electric: 3, atomic: 1}
      gizmos: [L1-24, L2-04, L1-31, L2-12, L1-01, L1-06, L1-18, L2-05, L2-25]
      archive: [L1-10, L3-34]
    current_player: 1
    round: 18
    display:
      level1: [L1-25, L1-03, L1-32, L1-19]
      level2: [L2-07, L2-18, L2-23]
      level3: [L3-11, L3-29]
    deck_sizes: {level1: 17, level2: 26, level3: 13}
    row: [atomic, atomic, atomic, heat, atomic, battery]
- id: 5012155
  rating: 1720
  theme: archive
  aim: chain
  goal: 5
  solution: [build L1-11 battery, use L1-17, pick atomic, use L1-15, use L3-09, use L1-05, use L1-11]
  tempting: build L2-19 atomic atomic battery L1-24
  position:
    seats:
    - spheres: {electric: 2, atomic: 2, battery: 1}
      gizmos: [L1-14, L1-01, L1-10, L1-24, L1-30, L1-18, L1-29, L1-17, L1-15, L1-05, L1-02, L1-31, L1-36, L3-09]
      archive: [L1-11, L2-08, L2-31, L1-23]
      tokens: 4
    - spheres: {electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-09, L1-32, L1-06, L1-16, L1-33, L2-28, L2-13, L1-20, L3-32, L1-27, L3-04, L2-06]
      tokens: 2
    round: 23
    display:
      level1: [L1-25, L1-21, L1-03, L1-35]
      level2: [L2-33, L2-19, L2-30]
      level3: [L3-30, L3-12]
    deck_sizes: {level1: 10, level2: 28, level3: 11}
    row: [atomic, electric, battery, atomic, electric, battery]
- id: 2335113
  rating: 1721
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L1-11 battery, use L1-17, pick atomic, use L2-12, pick battery, use L1-11, use L2-03]
  tempting: build L2-35 atomic atomic battery L1-22
  position:
    seats:
    - spheres: {heat: 1, atomic: 2, battery: 1}
      gizmos: [L1-29, L1-17, L1-10, L1-27, L1-32, L2-03, L2-12, L1-22]
      archive: [L2-08]
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 3}
      gizmos: [L1-06, L1-07, L1-36, L1-25, L1-16, L2-09, L1-20, L1-03, L1-33, L2-13]
      tokens: 2
    round: 18
    display:
      level1: [L1-24, L1-11, L1-05, L1-23]
      level2: [L2-35, L2-05, L2-17]
      level3: [L3-07, L3-02]
    deck_sizes: {level1: 18, level2: 28, level3: 14}
    row: [atomic, atomic, atomic, atomic, battery, atomic]
- id: 5217103
  rating: 1722
  theme: bonus
  goal: 7
  solution: [build L3-31 heat electric electric electric atomic battery battery, use L1-16]
  tempting: build L2-08 atomic battery battery L1-21
  position:
    seats:
    - spheres: {heat: 1, electric: 3, atomic: 1, battery: 2}
      gizmos: [L2-15, L1-26, L1-16, L1-08, L1-33, L1-21, L1-01, L1-29, L1-06]
      tokens: 5
    - spheres: {heat: 1, electric: 1}
      gizmos: [L1-11, L1-27, L1-19, L1-02, L1-31, L1-13, L1-14, L1-34, L2-24]
      archive: [L2-31]
      tokens: 2
    round: 17
    display:
      level1: [L1-35, L1-12, L1-15, L1-36]
      level2: [L2-05, L2-08, L2-18]
      level3: [L3-33, L3-31]
    deck_sizes: {level1: 16, level2: 30, level3: 14}
    row: [battery, battery, battery, battery, atomic, battery]
- id: 11017122
  rating: 1733
  theme: build_chain
  aim: chain
  goal: 5
  solution: [build L1-32 battery, use L2-12, pick electric, use L1-15, use L1-17, pick atomic, use L1-12, use L1-05]
  tempting: build L1-14 electric
  position:
    seats:
    - spheres: {heat: 3, electric: 1, battery: 2}
      gizmos: [L1-28, L1-16, L1-21, L1-20, L1-09, L1-11, L1-31, L1-10, L1-18, L1-13, L1-01, L1-29]
      archive: [L2-25]
      tokens: 4
    - spheres: {electric: 2, atomic: 2, battery: 2}
      gizmos: [L1-05, L2-12, L1-35, L1-04, L1-15, L1-33, L1-36, L1-12, L1-19, L1-34, L1-17]
      archive: [L2-35]
      tokens: 2
    current_player: 1
    round: 18
    display:
      level1: [L1-06, L1-14, L1-32, L1-02]
      level2: [L2-18, L2-19, L2-27]
      level3: [L3-22, L3-33]
    deck_sizes: {level1: 10, level2: 30, level3: 14}
    row: [electric, electric, battery, atomic, atomic, battery]
- id: 9056134
  rating: 1736
  theme: bonus
  goal: 6
  solution: [build L3-32 heat heat heat heat electric electric electric, use L1-16]
  tempting: build L2-25 heat heat heat
  position:
    seats:
    - spheres: {heat: 4, electric: 3}
      gizmos: [L1-16, L1-23, L1-06, L2-28, L1-29, L1-18, L2-16, L1-04, L1-33, L1-01]
      archive: [L1-25, L1-19]
      tokens: 4
    - spheres: {heat: 1, atomic: 3, battery: 3}
      gizmos: [L1-24, L1-09, L1-05, L1-17, L1-20, L1-35, L2-29, L1-14, L1-03, L2-09, L1-34, L1-22, L1-31, L1-28]
      tokens: 2
    round: 22
    display:
      level1: [L1-36, L1-21, L1-13, L1-02]
      level2: [L2-32, L2-31, L2-25]
      level3: [L3-10, L3-32]
    deck_sizes: {level1: 10, level2: 29, level3: 14}
    row: [heat, heat, battery, battery, atomic, heat]
- id: 3580140
  rating: 1737
  theme: converters
  aim: chain
  goal: 5
  solution: [build L1-12 heat L1-26, use L2-13, pick electric, use L2-07, use L1-15, use L2-04, use L1-12]
  tempting: build L1-19 heat L1-26
  position:
    seats:
    - spheres: {heat: 1, electric: 1}
      gizmos: [L1-20, L1-26, L2-04, L1-03, L2-13, L1-16, L1-11, L2-07, L1-15, L1-32, L1-24, L3-23, L1-13, L1-33]
      tokens: 6
    - spheres: {heat: 1, electric: 2, atomic: 1, battery: 1}
      gizmos: [L2-10, L1-07, L1-30, L1-23, L1-06, L1-05, L1-08, L1-28, L1-09, L2-31, L1-25, L1-17, L2-20, L1-04]
    round: 20
    display:
      level1: [L1-19, L1-29, L1-12, L1-14]
      level2: [L2-33, L2-18, L2-19]
      level3: [L3-22, L3-29]
    deck_sizes: {level1: 11, level2: 27, level3: 13}
    row: [atomic, atomic, atomic, atomic, battery, electric]
- id: 6361095
  rating: 1741
  theme: bonus
  goal: 6
  solution: [build L3-33 heat heat heat electric electric atomic atomic, use L1-18, pick heat, use L1-17, pick atomic,
    use L1-08, use L1-10, use L1-11, use L1-05]
  tempting: build L2-03 atomic atomic
  position:
    seats:
    - spheres: {electric: 1, atomic: 1, battery: 3}
      gizmos: [L1-23, L1-34, L1-19, L1-30, L1-07, L1-26, L1-09, L1-02]
      archive: [L2-13]
    - spheres: {heat: 3, electric: 2, atomic: 2}
      gizmos: [L1-18, L1-11, L1-17, L1-08, L1-10, L1-22, L1-36, L1-31, L1-05, L1-21]
    current_player: 1
    round: 15
    display:
      level1: [L1-03, L1-01, L1-15, L1-29]
      level2: [L2-03, L2-32, L2-29]
      level3: [L3-13, L3-33]
    deck_sizes: {level1: 14, level2: 32, level3: 14}
    row: [battery, electric, atomic, atomic, heat, heat]
- id: 7573120
  rating: 1745
  theme: converters
  aim: chain
  goal: 5
  solution: [build L1-12 electric L1-27, use L2-11, pick electric, use L1-15, use L1-17, pick atomic, use L1-12,
    use L1-05]
  tempting: build L2-07 atomic atomic atomic
  position:
    seats:
    - spheres: {heat: 2, atomic: 1, battery: 1}
      gizmos: [L1-25, L1-33, L1-35, L1-22, L2-10, L1-13, L1-08, L2-01, L1-09]
      tokens: 1
    - spheres: {electric: 1, atomic: 4}
      gizmos: [L1-05, L2-11, L1-31, L1-14, L1-27, L1-15, L2-16, L1-16, L1-29, L1-28, L1-30, L1-36, L1-17]
      tokens: 7
    current_player: 1
    round: 19
    display:
      level1: [L1-02, L1-06, L1-12, L1-01]
      level2: [L2-34, L2-21, L2-07]
      level3: [L3-06, L3-24]
    deck_sizes: {level1: 14, level2: 29, level3: 14}
    row: [battery, electric, battery, battery, battery, atomic]
- id: 9512105
  rating: 1745
  theme: bonus
  goal: 7
  solution: [build L3-33 atomic atomic atomic atomic battery battery battery, use L1-17, pick electric, use L1-19,
    pick atomic, use L1-16, use L1-12, use L1-06, use L1-11, use L1-05]
  tempting: build L2-19 atomic atomic atomic
  position:
    seats:
    - spheres: {atomic: 4, battery: 3}
      gizmos: [L1-33, L1-17, L1-19, L1-16, L1-36, L1-12, L1-30, L1-11, L1-06, L1-05]
      archive: [L2-19, L1-34]
      tokens: 2
    - spheres: {heat: 1}
      gizmos: [L1-15, L2-21, L1-31, L1-23, L1-04, L1-28, L1-18, L1-32]
      archive: [L2-10, L3-31]
      tokens: 3
    round: 19
    display:
      level1: [L1-24, L1-22, L1-14, L1-08]
      level2: [L2-34, L2-05, L2-02]
      level3: [L3-19, L3-33]
    deck_sizes: {level1: 14, level2: 30, level3: 13}
    row: [battery, battery, electric, heat, heat, atomic]
- id: 6361101
  rating: 1746
  theme: bonus
  goal: 6
  solution: [build L3-33 heat heat electric electric atomic atomic battery, use L1-18, pick heat, use L1-17, pick
      atomic, use L1-08, use L1-10, use L1-11, use L1-05]
  tempting: build L2-29 atomic atomic battery L1-22
  position:
    seats:
    - spheres: {electric: 1, battery: 3}
      gizmos: [L1-23, L1-34, L1-19, L1-30, L1-07, L1-26, L1-09, L1-02, L1-01]
      archive: [L2-13]
    - spheres: {heat: 2, electric: 2, atomic: 2, battery: 1}
      gizmos: [L1-18, L1-11, L1-17, L1-08, L1-10, L1-22, L1-36, L1-31, L1-05, L1-21, L1-29]
    current_player: 1
    round: 16
    display:
      level1: [L1-03, L1-12, L1-15, L1-04]
      level2: [L2-03, L2-32, L2-29]
      level3: [L3-13, L3-33]
    deck_sizes: {level1: 12, level2: 32, level3: 14}
    row: [electric, atomic, atomic, heat, heat, heat]
- id: 2588125
  rating: 1747
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-34 heat heat heat heat electric atomic battery, use L2-13, pick atomic, use L1-18, pick battery,
    use L2-01, use L1-11, use L1-09, use L1-07]
  tempting: build L3-25 heat heat heat heat atomic L1-21
  position:
    seats:
    - spheres: {heat: 2, electric: 1, atomic: 2, battery: 1}
      gizmos: [L1-12, L1-15, L1-08, L1-17, L1-20, L1-02, L1-25, L1-34, L1-27, L2-03, L1-35, L1-36, L3-32]
      archive: [L1-30]
      tokens: 4
    - spheres: {heat: 4, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-31, L1-09, L1-07, L1-21, L1-04, L2-01, L2-13, L1-11, L1-32, L1-18]
      archive: [L2-25, L3-24]
    current_player: 1
    round: 19
    display:
      level1: [L1-23, L1-06, L1-03, L1-01]
      level2: [L2-18, L2-02, L2-28]
      level3: [L3-34, L3-25]
    deck_sizes: {level1: 12, level2: 29, level3: 12}
    row: [heat, atomic, heat, battery, atomic, electric]
- id: 495156
  rating: 1753
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-34 heat heat heat electric electric electric battery, use L1-17, pick battery, use L2-06,
    use L1-16, use L2-03, use L1-09, use L1-20]
  tempting: build L2-18 electric electric electric
  position:
    seats:
    - spheres: {heat: 2, electric: 1, atomic: 2}
      gizmos: [L1-12, L1-22, L2-14, L1-33, L1-19, L1-24, L1-13, L1-18, L2-12, L2-26, L2-24, L3-33]
      tokens: 3
    - spheres: {heat: 3, electric: 3, battery: 1}
      gizmos: [L1-17, L1-32, L1-20, L1-08, L1-26, L2-03, L1-35, L2-06, L1-16, L1-09, L1-03]
      archive: [L2-01]
      tokens: 2
    current_player: 1
    round: 17
    display:
      level1: [L1-31, L1-29, L1-15, L1-05]
      level2: [L2-18, L2-32, L2-35]
      level3: [L3-09, L3-34]
    deck_sizes: {level1: 16, level2: 26, level3: 13}
    row: [atomic, atomic, atomic, electric, electric, battery]
- id: 3483184
  rating: 1754
  theme: every_colour
  aim: chain
  goal: 6
  solution: [build L3-32 heat heat heat heat electric atomic atomic, use L1-20, pick heat, use L1-15, use L2-16,
    pick battery, use L1-10, use L2-04, use L1-09]
  tempting: build L2-33 heat heat heat
  position:
    seats:
    - spheres: {electric: 2, atomic: 1, battery: 6}
      gizmos: [L1-23, L2-12, L1-05, L1-36, L1-17, L1-28, L2-13, L1-12, L2-01, L2-14, L1-34, L2-36, L3-29, L2-05]
    - spheres: {heat: 4, electric: 1, atomic: 2}
      gizmos: [L1-26, L1-20, L1-15, L1-10, L1-24, L1-03, L1-09, L2-21, L2-04, L2-23, L2-16, L2-35]
      archive: [L2-08, L3-24]
      tokens: 2
    current_player: 1
    round: 20
    display:
      level1: [L1-04, L1-02, L1-35, L1-29]
      level2: [L2-27, L2-33, L2-06]
      level3: [L3-23, L3-32]
    deck_sizes: {level1: 18, level2: 21, level3: 12}
    row: [heat, heat, electric, atomic, battery, heat]
- id: 8321117
  rating: 1755
  theme: converters
  aim: chain
  goal: 5
  solution: [build L2-04 heat battery L1-26, use L1-17, pick electric, use L2-11, pick atomic, use L1-12, use L2-04,
    use L1-11]
  tempting: build L2-01 heat L2-30
  position:
    seats:
    - spheres: {heat: 1, battery: 1}
      gizmos: [L1-17, L2-11, L1-30, L1-12, L1-24, L1-08, L1-03, L1-18, L1-26, L1-11, L1-13, L2-30, L2-34]
      tokens: 1
    - spheres: {battery: 1}
      gizmos: [L1-16, L1-20, L1-33, L1-06, L1-09, L1-21, L1-05, L1-32, L1-27, L1-29]
      archive: [L2-19]
      tokens: 5
    round: 19
    display:
      level1: [L1-31, L1-15, L1-35, L1-10]
      level2: [L2-08, L2-04, L2-01]
      level3: [L3-25, L3-32]
    deck_sizes: {level1: 12, level2: 29, level3: 14}
    row: [atomic, atomic, atomic, atomic, electric, electric]
- id: 10557114
  rating: 1755
  theme: bonus
  goal: 6
  solution: [build L3-34 heat electric electric atomic atomic battery battery, use L1-15, use L2-12, pick atomic,
    use L1-17, pick battery, use L2-01, use L1-05, use L1-09]
  tempting: build L2-29 atomic atomic battery L1-22
  position:
    seats:
    - spheres: {heat: 1, electric: 2, atomic: 2, battery: 2}
      gizmos: [L1-15, L1-22, L2-01, L1-09, L2-12, L1-36, L1-05, L1-17, L2-20, L1-32]
      tokens: 3
    - spheres: {heat: 4}
      gizmos: [L1-18, L2-04, L1-06, L1-02, L1-31, L1-14, L2-02]
      archive: [L3-15, L2-06]
    round: 18
    display:
      level1: [L1-10, L1-20, L1-04, L1-12]
      level2: [L2-29, L2-31, L2-13]
      level3: [L3-26, L3-34]
    deck_sizes: {level1: 20, level2: 27, level3: 13}
    row: [atomic, atomic, electric, electric, battery, heat]
- id: 4432127
  rating: 1759
  theme: every_colour
  aim: chain
  goal: 7
  solution: [build L3-32 electric electric electric battery battery battery battery, use L1-16, use L1-19, pick
      electric, use L1-20, pick battery, use L1-15, use L1-12, use L1-09, use L1-07]
  tempting: build L2-32 battery battery battery
  position:
    seats:
    - spheres: {heat: 1, atomic: 1}
      gizmos: [L1-01, L1-34, L1-10, L1-14, L1-22, L1-18, L1-26, L1-03, L1-31, L1-05, L1-21, L3-08, L1-29, L1-28]
      archive: [L2-16]
      tokens: 4
    - spheres: {electric: 3, battery: 4}
      gizmos: [L1-27, L1-32, L1-23, L1-16, L1-19, L1-20, L1-12, L1-09, L1-35, L1-15, L1-25, L1-07]
      archive: [L3-32]
    current_player: 1
    round: 21
    display:
      level1: [L1-33, L1-36, L1-30, L1-11]
      level2: [L2-35, L2-33, L2-32]
      level3: [L3-35, L3-11]
    deck_sizes: {level1: 7, level2: 32, level3: 12}
    row: [atomic, atomic, heat, heat, battery, electric]
- id: 4520097
  rating: 1760
  theme: every_colour
  aim: chain
  goal: 5
  solution: [build L3-33 heat heat heat electric atomic atomic battery, use L1-19, pick heat, use L2-13, pick battery,
    use L1-10, use L1-07, use L1-18]
  tempting: build L3-03 heat heat heat battery L1-22
  position:
    seats:
    - spheres: {electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-02, L1-25, L1-04, L1-05, L1-26, L1-32, L2-11, L1-16, L1-35, L1-11, L1-03]
      archive: [L3-16]
    - spheres: {heat: 3, electric: 1, atomic: 2, battery: 1}
      gizmos: [L1-34, L1-19, L1-36, L1-10, L1-22, L1-07, L2-13, L1-18]
    current_player: 1
    round: 18
    display:
      level1: [L1-30, L1-20, L1-08, L1-06]
      level2: [L2-22, L2-32, L2-18]
      level3: [L3-03, L3-33]
    deck_sizes: {level1: 15, level2: 31, level3: 13}
    row: [heat, electric, electric, battery, heat, battery]
- id: 7933107
  rating: 1761
  theme: colour
  goal: 5
  solution: [build L2-33 heat electric battery L1-24 L1-27, use L2-07, use L1-16]
  tempting: build L2-29 electric atomic battery L1-24 L1-27
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-12, L2-10, L1-27, L1-24, L1-28, L2-07, L2-12, L1-11, L1-16, L1-17, L1-02]
      tokens: 4
    - gizmos: [L1-26, L1-15, L1-14, L1-07, L1-04, L1-36, L1-31, L1-21, L1-10, L1-30]
      archive: [L3-09]
      tokens: 4
    round: 19
    display:
      level1: [L1-33, L1-09, L1-08, L1-20]
      level2: [L2-29, L2-18, L2-33]
      level3: [L3-33, L3-16]
    deck_sizes: {level1: 14, level2: 30, level3: 13}
    row: [heat, atomic, atomic, heat, atomic, heat]
- id: 6107140
  rating: 1771
  theme: colour
  goal: 5
  solution: [build L2-06 atomic atomic battery L1-21 L1-22 L1-23, use L1-13, use L2-05]
  tempting: build L2-29 atomic atomic atomic
  position:
    seats:
    - spheres: {heat: 3, battery: 3}
      gizmos: [L1-19, L1-24, L1-34, L2-20, L1-07, L2-02, L2-24, L2-34, L2-10, L1-02, L2-22]
    - spheres: {heat: 1, atomic: 3, battery: 2}
      gizmos: [L1-23, L1-18, L1-13, L1-33, L1-05, L2-12, L1-32, L1-22, L2-15, L1-21, L2-05]
      tokens: 1
    current_player: 1
    round: 17
    display:
      level1: [L1-25, L1-10, L1-11, L1-26]
      level2: [L2-23, L2-29, L2-06]
      level3: [L3-29, L3-06]
    deck_sizes: {level1: 19, level2: 24, level3: 14}
    row: [electric, electric, electric, electric, electric, battery]
- id: 3782130
  rating: 1788
  theme: bonus
  goal: 7
  solution: [build L3-34 heat heat electric electric atomic atomic battery, use L2-12, pick heat, use L1-16, use
      L2-16, pick electric, use L1-13, use L1-10, use L1-08, use L1-12]
  tempting: build L2-20 electric atomic battery L1-21 L1-27
  position:
    seats:
    - spheres: {heat: 2, electric: 1, atomic: 2, battery: 3}
      gizmos: [L1-34, L2-15, L1-06, L1-26, L2-09, L1-35, L1-03, L1-09, L2-14, L1-36]
    - spheres: {heat: 2, electric: 2, atomic: 2, battery: 1}
      gizmos: [L1-12, L2-12, L1-27, L1-16, L1-10, L1-28, L1-21, L2-16, L2-34, L1-08, L1-13]
      tokens: 2
    current_player: 1
    round: 16
    display:
      level1: [L1-07, L1-11, L1-19, L1-01]
      level2: [L2-20, L2-18, L2-30]
      level3: [L3-16, L3-34]
    deck_sizes: {level1: 17, level2: 27, level3: 14}
    row: [atomic, atomic, heat, atomic, electric, heat]
