# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: gizmos
puzzles:
- id: 134046
  rating: 630
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick battery, use L2-01, use L1-09]
  tempting: pick heat
  position:
    seats:
    - gizmos: [L2-13, L1-16, L2-01, L1-09]
      archive: [L2-14]
      tokens: 1
    - spheres: {heat: 1, battery: 2}
      gizmos: [L1-13, L1-07, L1-15, L1-22]
      archive: [L2-12]
      tokens: 1
    round: 10
    display:
      level1: [L1-25, L1-08, L1-29, L1-26]
      level2: [L2-30, L2-34, L2-29]
      level3: [L3-07, L3-15]
    deck_sizes: {level1: 26, level2: 29, level3: 14}
    row: [battery, electric, electric, electric, heat, battery]
- id: 420074
  rating: 630
  theme: pick_chain
  aim: draws
  goal: 2
  solution: [pick atomic, use L1-05, use L1-11]
  tempting: pick heat
  position:
    seats:
    - gizmos: [L1-21, L1-34, L1-26, L1-05, L1-36, L1-11, L1-18]
      archive: [L2-32]
    - gizmos: [L1-19, L1-04, L2-02, L1-01, L2-22, L2-23, L2-34, L1-10, L1-20]
      archive: [L1-13]
    round: 15
    display:
      level1: [L1-31, L1-09, L1-06, L1-23]
      level2: [L2-03, L2-25, L2-08]
      level3: [L3-35, L3-02]
    deck_sizes: {level1: 19, level2: 28, level3: 14}
    row: [battery, battery, electric, heat, electric, atomic]
- id: 960047
  rating: 632
  theme: pick_chain
  aim: chain
  goal: 3
  solution: [pick electric, use L1-06, use L2-04, use L1-12]
  tempting: pick heat
  position:
    seats:
    - gizmos: [L1-07, L1-33, L1-06, L2-04, L1-12]
      archive: [L1-24]
    - gizmos: [L1-22, L1-21, L1-14, L1-08, L1-15]
      archive: [L2-33]
      tokens: 1
    round: 11
    display:
      level1: [L1-01, L1-23, L1-05, L1-04]
      level2: [L2-25, L2-26, L2-21]
      level3: [L3-01, L3-20]
    deck_sizes: {level1: 22, level2: 31, level3: 14}
    row: [atomic, electric, battery, electric, heat, atomic]
- id: 210075
  rating: 638
  theme: archive
  aim: chain
  goal: 3
  solution: [build L1-04 battery, use L1-15, use L2-12, pick battery, use L1-09]
  tempting: build L1-31 atomic
  position:
    seats:
    - spheres: {atomic: 1, battery: 1}
      gizmos: [L1-28, L1-09, L1-15, L2-12, L1-16, L1-10]
      archive: [L1-04]
      tokens: 1
    - spheres: {electric: 2, battery: 1}
      gizmos: [L2-03, L2-22, L2-15, L1-02, L1-27, L1-19, L1-07]
    round: 15
    display:
      level1: [L1-24, L1-31, L1-13, L1-01]
      level2: [L2-35, L2-17, L2-10]
      level3: [L3-08, L3-36]
    deck_sizes: {level1: 22, level2: 29, level3: 14}
    row: [atomic, atomic, electric, electric, atomic, battery]
- id: 4372047
  rating: 645
  theme: archive
  aim: chain
  goal: 3
  solution: [build L1-25 atomic, use L1-14, use L1-20, pick electric, use L1-06]
  tempting: build L1-23 atomic L1-21
  position:
    seats:
    - spheres: {atomic: 1, battery: 1}
      gizmos: [L1-21, L1-14, L1-06, L1-20]
      archive: [L1-25]
    - spheres: {atomic: 1, battery: 2}
      gizmos: [L1-15, L2-09, L1-27, L1-19]
      tokens: 1
    round: 11
    display:
      level1: [L1-23, L1-07, L1-33, L1-02]
      level2: [L2-29, L2-05, L2-32]
      level3: [L3-24, L3-17]
    deck_sizes: {level1: 24, level2: 32, level3: 14}
    row: [battery, atomic, electric, electric, heat, electric]
- id: 7976087
  rating: 648
  theme: archive
  aim: chain
  goal: 3
  solution: [build L1-04 heat L1-28, use L2-19, pick heat, pick battery, use L1-08, use L1-09]
  tempting: build L1-12 heat L1-28
  position:
    seats:
    - spheres: {heat: 1}
      gizmos: [L1-36, L1-35, L1-33, L1-09, L1-05, L1-28, L1-08, L1-18, L2-19]
      archive: [L1-04]
    - spheres: {electric: 1, atomic: 1}
      gizmos: [L1-34, L1-29, L1-27, L1-21, L1-22, L1-20, L1-01, L1-06, L1-17]
      archive: [L2-10, L2-11]
    round: 20
    display:
      level1: [L1-12, L1-23, L1-19, L1-07]
      level2: [L2-31, L2-24, L2-26]
      level3: [L3-12, L3-14]
    deck_sizes: {level1: 14, level2: 30, level3: 14}
    row: [electric, electric, electric, heat, battery, battery]
- id: 1844093
  rating: 650
  theme: converters
  aim: chain
  goal: 4
  solution: [build L1-35 heat L1-28, use L1-20, pick electric, use L1-14, use L2-04, use L1-12]
  tempting: build L1-29 heat
  position:
    seats:
    - spheres: {heat: 2, electric: 1, battery: 1}
      gizmos: [L1-19, L1-16, L2-24, L1-23, L1-01, L1-30, L1-34, L1-21]
      archive: [L2-21, L3-19]
      tokens: 2
    - spheres: {heat: 1}
      gizmos: [L1-28, L1-02, L1-20, L1-09, L1-31, L1-14, L1-27, L1-25, L2-04, L1-12]
      archive: [L2-14, L3-06]
      tokens: 1
    current_player: 1
    round: 16
    display:
      level1: [L1-29, L1-35, L1-32, L1-06]
      level2: [L2-07, L2-13, L2-08]
      level3: [L3-22, L3-26]
    deck_sizes: {level1: 16, level2: 29, level3: 12}
    row: [electric, heat, electric, heat, electric, battery]
- id: 1457106
  rating: 653
  theme: pick_chain
  aim: chain
  goal: 3
  solution: [pick electric, use L1-06, use L1-12, use L2-04]
  tempting: pick atomic
  position:
    seats:
    - spheres: {electric: 2, atomic: 1, battery: 3}
      gizmos: [L1-09, L1-22, L1-21, L2-10, L1-23, L1-36, L1-25, L1-10, L1-07, L1-19, L2-05, L2-12]
      tokens: 1
    - spheres: {atomic: 1}
      gizmos: [L1-13, L1-06, L1-12, L2-04, L1-29, L1-31, L2-17, L2-18]
      archive: [L2-20]
      tokens: 1
    current_player: 1
    round: 18
    display:
      level1: [L1-30, L1-33, L1-05, L1-01]
      level2: [L2-26, L2-13, L2-33]
      level3: [L3-26, L3-14]
    deck_sizes: {level1: 18, level2: 26, level3: 14}
    row: [atomic, atomic, atomic, atomic, atomic, electric]
- id: 4392061
  rating: 655
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-11 battery, use L1-17, pick atomic, use L1-05, use L1-11]
  tempting: build L1-21 heat
  position:
    seats:
    - spheres: {heat: 1, battery: 1}
      gizmos: [L1-17, L1-20, L1-08, L1-16, L1-29, L1-25, L1-05]
      archive: [L2-11]
      tokens: 2
    - gizmos: [L1-31, L1-36, L1-23, L1-03, L1-13, L1-26]
      archive: [L1-02]
    round: 12
    display:
      level1: [L1-14, L1-24, L1-21, L1-11]
      level2: [L2-02, L2-20, L2-24]
      level3: [L3-03, L3-20]
    deck_sizes: {level1: 18, level2: 32, level3: 14}
    row: [atomic, battery, atomic, battery, battery, battery]
- id: 4916036
  rating: 655
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-09 atomic, use L1-20, pick battery, use L1-07, use L1-09]
  tempting: build L1-05 heat
  position:
    seats:
    - spheres: {electric: 1}
      gizmos: [L1-01, L1-35, L1-13, L1-19]
      archive: [L2-12]
    - spheres: {heat: 2, atomic: 1}
      gizmos: [L1-32, L1-07, L1-20]
    current_player: 1
    round: 9
    display:
      level1: [L1-05, L1-16, L1-27, L1-09]
      level2: [L2-33, L2-27, L2-06]
      level3: [L3-27, L3-13]
    deck_sizes: {level1: 25, level2: 32, level3: 14}
    row: [heat, battery, battery, electric, electric, heat]
- id: 2659109
  rating: 656
  theme: converters
  aim: chain
  goal: 3
  solution: [build L1-05 electric L1-25, use L2-15, pick atomic, use L1-16, use L1-05]
  tempting: build L1-30 electric
  position:
    seats:
    - spheres: {electric: 1, atomic: 2}
      gizmos: [L2-15, L1-01, L1-25, L1-10, L1-26, L1-15, L1-35, L1-22, L1-16, L1-33]
      archive: [L2-34]
      tokens: 2
    - spheres: {atomic: 2, battery: 2}
      gizmos: [L1-08, L1-07, L1-19, L1-17, L1-04, L1-20, L2-24, L2-35]
      archive: [L2-01]
    round: 15
    display:
      level1: [L1-30, L1-14, L1-24, L1-05]
      level2: [L2-22, L2-17, L2-27]
      level3: [L3-11, L3-26]
    deck_sizes: {level1: 17, level2: 28, level3: 14}
    row: [battery, battery, atomic, battery, atomic, atomic]
- id: 9391060
  rating: 658
  theme: converters
  aim: chain
  goal: 3
  solution: [build L1-07 battery L1-24, use L2-10, pick battery, use L1-13, use L1-07]
  tempting: build L1-04 battery
  position:
    seats:
    - spheres: {battery: 1}
      gizmos: [L2-10, L1-23, L1-24, L2-02, L1-13, L1-30]
      tokens: 1
    - spheres: {electric: 1, battery: 2}
      gizmos: [L1-20, L1-05, L1-09, L2-09]
    round: 11
    display:
      level1: [L1-04, L1-11, L1-07, L1-29]
      level2: [L2-17, L2-14, L2-24]
      level3: [L3-19, L3-09]
    deck_sizes: {level1: 25, level2: 30, level3: 14}
    row: [electric, electric, electric, electric, battery, battery]
- id: 4027068
  rating: 659
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-06 heat, use L2-12, pick electric, use L1-06, use L1-18]
  tempting: build L1-02 electric
  position:
    seats:
    - spheres: {heat: 1, electric: 1}
      gizmos: [L1-24, L1-29, L2-12, L1-18]
      archive: [L2-15, L1-27]
    - spheres: {electric: 1, atomic: 2}
      gizmos: [L2-13, L1-11, L1-22, L1-15, L1-28, L1-20]
      tokens: 2
    round: 12
    display:
      level1: [L1-02, L1-35, L1-06, L1-03]
      level2: [L2-32, L2-33, L2-17]
      level3: [L3-21, L3-18]
    deck_sizes: {level1: 23, level2: 30, level3: 14}
    row: [heat, electric, electric, battery, atomic, battery]
- id: 765065
  rating: 660
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-12 battery, use L2-12, pick electric, use L2-03, use L1-12]
  tempting: build L1-03 atomic
  position:
    seats:
    - spheres: {electric: 1, atomic: 1, battery: 1}
      gizmos: [L2-12, L1-29, L1-11, L2-03, L1-33, L1-32]
      archive: [L2-13]
    - spheres: {electric: 1, battery: 2}
      gizmos: [L1-16, L1-06, L1-19, L1-23, L2-11, L1-35]
      archive: [L1-17]
      tokens: 1
    round: 11
    display:
      level1: [L1-13, L1-03, L1-12, L1-30]
      level2: [L2-10, L2-31, L2-26]
      level3: [L3-26, L3-01]
    deck_sizes: {level1: 22, level2: 29, level3: 14}
    row: [heat, heat, battery, electric, heat, atomic]
- id: 3882092
  rating: 662
  theme: converters
  aim: chain
  goal: 3
  solution: [build L2-24 heat battery L1-28, use L1-17, pick battery, use L1-15, use L1-07]
  tempting: build L2-29 heat atomic atomic L1-28
  position:
    seats:
    - spheres: {heat: 1, atomic: 2, battery: 1}
      gizmos: [L1-28, L1-05, L1-16, L1-17, L1-15, L1-11, L1-32, L1-07]
      archive: [L2-08]
      tokens: 3
    - spheres: {heat: 2, battery: 1}
      gizmos: [L1-08, L1-26, L1-19, L1-34, L1-23, L1-14, L1-24, L2-34]
      archive: [L2-07]
    round: 15
    display:
      level1: [L1-13, L1-29, L1-31, L1-21]
      level2: [L2-24, L2-29, L2-27]
      level3: [L3-24, L3-18]
    deck_sizes: {level1: 17, level2: 30, level3: 14}
    row: [battery, battery, electric, battery, heat, battery]
- id: 4730105
  rating: 662
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-19 atomic, use L1-20, pick atomic, use L3-10, use L1-05]
  tempting: build L1-08 atomic L1-23
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 3, battery: 1}
      gizmos: [L1-34, L1-10, L1-16, L1-18, L1-17, L1-04, L1-27, L1-06, L1-12]
      archive: [L3-29]
      tokens: 2
    - spheres: {atomic: 1}
      gizmos: [L1-20, L1-05, L1-31, L1-26, L1-15, L1-07, L1-23, L1-35, L3-10]
      tokens: 1
    current_player: 1
    round: 16
    display:
      level1: [L1-08, L1-01, L1-30, L1-19]
      level2: [L2-01, L2-36, L2-25]
      level3: [L3-18, L3-28]
    deck_sizes: {level1: 15, level2: 33, level3: 12}
    row: [electric, atomic, atomic, heat, electric, heat]
- id: 5025056
  rating: 662
  theme: archive
  aim: chain
  goal: 3
  solution: [build L2-15 battery battery, use L2-17, pick heat, pick atomic, use L1-08, use L1-11]
  tempting: build L2-24 battery battery
  position:
    seats:
    - spheres: {battery: 2}
      gizmos: [L1-11, L1-30, L1-08, L2-17]
      archive: [L2-15]
    - spheres: {electric: 1}
      gizmos: [L1-19, L1-20, L1-27, L1-15, L1-23, L1-01]
    round: 12
    display:
      level1: [L1-16, L1-31, L1-36, L1-28]
      level2: [L2-30, L2-24, L2-23]
      level3: [L3-29, L3-17]
    deck_sizes: {level1: 23, level2: 31, level3: 14}
    row: [heat, battery, atomic, atomic, electric, battery]
- id: 775104
  rating: 663
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-16 battery, use L1-17, pick battery, use L2-01, use L2-13]
  tempting: build L1-01 heat
  position:
    seats:
    - spheres: {heat: 1, battery: 1}
      gizmos: [L1-23, L1-27, L1-05, L1-17, L1-12, L1-36, L2-01, L2-13]
    - spheres: {heat: 1, electric: 2, atomic: 1}
      gizmos: [L2-14, L1-33, L1-21, L1-18, L1-13, L1-19, L1-14, L1-34, L1-30, L2-26]
      tokens: 3
    round: 15
    display:
      level1: [L1-01, L1-16, L1-35, L1-26]
      level2: [L2-36, L2-07, L2-32]
      level3: [L3-18, L3-35]
    deck_sizes: {level1: 18, level2: 29, level3: 14}
    row: [battery, battery, battery, heat, heat, heat]
- id: 2068081
  rating: 663
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L1-12 battery, use L2-11, pick electric, use L1-15, use L1-06, use L1-12]
  tempting: build L1-24 electric
  position:
    seats:
    - spheres: {electric: 2, battery: 1}
      gizmos: [L1-14, L2-11, L1-26, L1-31, L1-35, L1-15, L1-09, L1-20, L1-06]
      archive: [L1-33]
      tokens: 6
    - gizmos: [L1-27, L1-29, L1-04, L1-16, L1-01, L1-11, L1-17]
      archive: [L2-09, L3-10]
      tokens: 2
    round: 15
    display:
      level1: [L1-21, L1-24, L1-12, L1-13]
      level2: [L2-07, L2-33, L2-08]
      level3: [L3-14, L3-31]
    deck_sizes: {level1: 16, level2: 31, level3: 13}
    row: [battery, heat, electric, heat, atomic, heat]
- id: 3798106
  rating: 664
  theme: archive
  aim: chain
  goal: 4
  solution: [build L2-07 heat electric atomic L1-26 L2-21, use L2-20, pick heat, pick battery, use L1-14, use L2-02,
    use L2-01]
  tempting: build L2-34 heat electric atomic L1-21 L1-26
  position:
    seats:
    - spheres: {heat: 1, atomic: 2}
      gizmos: [L1-20, L1-12, L1-13, L2-15, L1-34, L1-33, L2-04, L2-12, L1-24, L1-03]
      tokens: 3
    - spheres: {heat: 2, electric: 1, atomic: 1}
      gizmos: [L1-21, L2-01, L2-02, L2-20, L1-26, L1-14, L2-21]
      archive: [L2-07]
    current_player: 1
    round: 18
    display:
      level1: [L1-30, L1-36, L1-06, L1-04]
      level2: [L2-34, L2-27, L2-30]
      level3: [L3-01, L3-27]
    deck_sizes: {level1: 22, level2: 25, level3: 14}
    row: [battery, heat, heat, battery, heat, battery]
- id: 7788073
  rating: 665
  theme: converters
  aim: chain
  goal: 4
  solution: [build L1-27 atomic L1-21, use L1-15, use L1-17, pick atomic, use L1-11, use L1-05]
  tempting: build L2-01 heat atomic L1-21
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 1}
      gizmos: [L1-30, L1-08, L1-34, L1-19, L1-23, L2-15, L2-10]
      archive: [L1-32]
    - spheres: {heat: 1, atomic: 1}
      gizmos: [L1-11, L1-15, L1-05, L1-09, L1-29, L1-16, L1-21, L1-17]
      tokens: 3
    current_player: 1
    round: 14
    display:
      level1: [L1-33, L1-27, L1-31, L1-22]
      level2: [L2-33, L2-01, L2-20]
      level3: [L3-10, L3-17]
    deck_sizes: {level1: 18, level2: 31, level3: 14}
    row: [electric, heat, atomic, atomic, heat, battery]
- id: 10788125
  rating: 665
  theme: archive
  aim: chain
  goal: 4
  solution: [build L2-14 heat electric L1-25 L1-26, use L1-20, pick heat, use L1-14, use L2-04, use L1-10]
  tempting: build L2-16 heat electric L1-25 L1-26
  position:
    seats:
    - spheres: {heat: 1, electric: 1}
      gizmos: [L1-26, L1-20, L1-07, L2-04, L1-14, L2-23, L1-21, L1-09, L1-10, L2-24, L1-30, L1-25]
      archive: [L2-14]
      tokens: 4
    - spheres: {heat: 1, electric: 3, atomic: 2}
      gizmos: [L1-18, L1-29, L1-32, L1-19, L1-28, L2-15, L1-08, L1-06, L2-03, L1-24, L1-16]
      archive: [L3-31, L3-27]
    round: 20
    display:
      level1: [L1-04, L1-02, L1-12, L1-11]
      level2: [L2-05, L2-16, L2-31]
      level3: [L3-30, L3-13]
    deck_sizes: {level1: 14, level2: 27, level3: 12}
    row: [electric, atomic, atomic, atomic, electric, heat]
- id: 4233130
  rating: 666
  theme: archive
  aim: chain
  goal: 5
  solution: [build L1-12 heat L1-26, use L1-15, use L2-17, pick heat, pick electric, use L1-08, use L1-10, use L1-12]
  tempting: build L1-32 heat L1-26
  position:
    seats:
    - spheres: {heat: 1}
      gizmos: [L1-27, L1-15, L1-22, L1-08, L1-21, L1-20, L1-35, L1-10, L2-17, L1-26, L1-36]
      archive: [L1-12]
      tokens: 2
    - spheres: {heat: 2, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-09, L2-35, L1-30, L1-16, L1-06, L1-17, L1-11, L1-19, L1-07, L1-34, L2-24, L2-28]
      archive: [L3-12]
      tokens: 2
    round: 21
    display:
      level1: [L1-32, L1-02, L1-04, L1-28]
      level2: [L2-02, L2-34, L2-06]
      level3: [L3-06, L3-07]
    deck_sizes: {level1: 12, level2: 29, level3: 13}
    row: [electric, electric, electric, electric, electric, heat]
- id: 2107156
  rating: 667
  theme: bonus
  goal: 10
  solution: [build L3-31 heat electric electric battery battery L1-26 L2-25 L2-32, use L1-16, use L2-05]
  tempting: build L2-31 heat battery battery L1-26
  position:
    seats:
    - spheres: {heat: 1, electric: 2, atomic: 3, battery: 2}
      gizmos: [L1-05, L2-23, L1-17, L1-30, L1-12, L1-28, L1-20, L2-03, L2-16, L2-13, L2-06, L2-12, L2-33]
      archive: [L2-09]
      tokens: 1
    - spheres: {heat: 1, electric: 2, battery: 2}
      gizmos: [L1-07, L1-16, L1-26, L2-32, L1-21, L1-18, L1-01, L1-29, L1-06, L2-25, L2-05]
      archive: [L1-09, L3-09]
      tokens: 6
    current_player: 1
    round: 20
    display:
      level1: [L1-34, L1-10, L1-31, L1-24]
      level2: [L2-07, L2-19, L2-31]
      level3: [L3-28, L3-31]
    deck_sizes: {level1: 17, level2: 22, level3: 13}
    row: [atomic, heat, battery, electric, atomic, battery]
- id: 3667050
  rating: 668
  theme: build_chain
  aim: chain
  goal: 3
  solution: [build L1-36 battery, use L2-12, pick electric, use L1-12, use L1-17]
  tempting: build L1-26 atomic
  position:
    seats:
    - spheres: {atomic: 1, battery: 1}
      gizmos: [L2-12, L1-17, L1-12, L1-25]
    - spheres: {electric: 1, atomic: 2, battery: 1}
      gizmos: [L2-01, L1-14, L1-35]
      archive: [L2-20]
      tokens: 1
    round: 9
    display:
      level1: [L1-23, L1-26, L1-34, L1-36]
      level2: [L2-03, L2-29, L2-25]
      level3: [L3-04, L3-26]
    deck_sizes: {level1: 27, level2: 30, level3: 14}
    row: [heat, heat, electric, atomic, heat, battery]
- id: 9818140
  rating: 669
  theme: archive
  aim: chain
  goal: 5
  solution: [build L2-20 electric battery L1-25 L2-26, use L2-17, pick heat, pick battery, use L2-07, use L2-04,
    use L1-10, use L2-03]
  tempting: build L2-06 electric battery L1-24 L2-29
  position:
    seats:
    - spheres: {heat: 1, electric: 3, atomic: 1}
      gizmos: [L1-12, L1-21, L1-26, L1-02, L2-10, L1-23, L1-19, L1-08, L3-05, L2-13, L2-28, L2-16, L2-31]
      archive: [L2-15]
    - spheres: {electric: 1, battery: 1}
      gizmos: [L2-04, L1-24, L1-25, L1-10, L2-17, L2-07, L1-33, L1-20, L2-03, L2-29, L2-26]
      archive: [L2-20]
      tokens: 3
    current_player: 1
    round: 21
    display:
      level1: [L1-11, L1-29, L1-36, L1-05]
      level2: [L2-35, L2-06, L2-24]
      level3: [L3-12, L3-07]
    deck_sizes: {level1: 20, level2: 20, level3: 13}
    row: [battery, battery, battery, battery, battery, heat]
- id: 2224076
  rating: 670
  theme: build_chain
  aim: chain
  goal: 4
  solution: [build L1-33 heat, use L1-18, pick heat, use L2-14, pick electric, use L1-10, use L1-12]
  tempting: build L1-16 heat L1-26
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 3, battery: 1}
      gizmos: [L1-20, L2-12, L1-35, L1-17, L1-27, L1-11, L2-03, L2-15]
    - spheres: {heat: 1, atomic: 1}
      gizmos: [L1-10, L1-22, L1-26, L1-12, L1-18, L2-14]
    current_player: 1
    round: 13
    display:
      level1: [L1-16, L1-03, L1-33, L1-32]
      level2: [L2-18, L2-10, L2-22]
      level3: [L3-05, L3-22]
    deck_sizes: {level1: 22, level2: 29, level3: 14}
    row: [electric, electric, electric, heat, heat, heat]
- id: 4166136
  rating: 672
  theme: converters
  aim: chain
  goal: 4
  solution: [build L1-18 heat L1-26, use L2-05, use L1-19, pick atomic, use L2-02, use L2-16]
  tempting: build L1-31 heat L1-26
  position:
    seats:
    - spheres: {heat: 1, atomic: 2, battery: 1}
      gizmos: [L1-07, L1-08, L1-16, L1-21, L1-24, L2-01, L1-14, L1-25, L2-17, L2-14, L1-22]
      tokens: 6
    - spheres: {heat: 1}
      gizmos: [L1-02, L1-27, L2-05, L1-04, L1-32, L1-26, L1-23, L1-19, L2-02, L1-34, L2-16]
      archive: [L2-23, L2-34]
      tokens: 6
    current_player: 1
    round: 21
    display:
      level1: [L1-31, L1-03, L1-18, L1-10]
      level2: [L2-35, L2-26, L2-08]
      level3: [L3-14, L3-17]
    deck_sizes: {level1: 16, level2: 25, level3: 14}
    row: [electric, atomic, electric, atomic, electric, battery]
- id: 9072083
  rating: 672
  theme: archive
  aim: chain
  goal: 3
  solution: [build L1-01 heat, use L1-18, pick electric, use L1-06, use L2-18]
  tempting: build L1-04 heat L1-26
  position:
    seats:
    - spheres: {battery: 2}
      gizmos: [L1-11, L1-15, L1-27, L2-14, L1-29, L1-33, L2-04, L1-28, L2-13]
      archive: [L3-28]
      tokens: 3
    - spheres: {heat: 1}
      gizmos: [L1-22, L1-26, L1-35, L1-24, L1-18, L2-18, L1-06]
      archive: [L1-01]
    current_player: 1
    round: 17
    display:
      level1: [L1-04, L1-12, L1-03, L1-34]
      level2: [L2-01, L2-09, L2-23]
      level3: [L3-35, L3-06]
    deck_sizes: {level1: 19, level2: 29, level3: 13}
    row: [heat, heat, electric, electric, battery, heat]
- id: 3809089
  rating: 679
  theme: build_chain
  aim: chain
  goal: 5
  solution: [build L1-06 heat, use L2-15, pick electric, use L1-18, pick atomic, use L1-16, use L1-06, use L1-11]
  tempting: build L1-04 battery
  position:
    seats:
    - spheres: {atomic: 1, battery: 2}
      gizmos: [L1-22, L1-07, L1-09, L1-29, L2-22, L1-01, L1-23, L1-02, L1-13]
      archive: [L3-36]
    - spheres: {heat: 1, battery: 1}
      gizmos: [L1-11, L1-10, L1-15, L1-21, L2-15, L1-18, L1-33, L1-16]
      tokens: 2
    current_player: 1
    round: 16
    display:
      level1: [L1-35, L1-34, L1-04, L1-06]
      level2: [L2-29, L2-25, L2-17]
      level3: [L3-34, L3-35]
    deck_sizes: {level1: 17, level2: 31, level3: 13}
    row: [atomic, atomic, electric, electric, atomic, atomic]
- id: 3875153
  rating: 679
  theme: archive
  aim: chain
  goal: 5
  solution: [build L1-36 battery, use L2-07, use L1-15, use L2-17, pick heat, pick electric, use L1-10, use L1-06]
  tempting: build L1-32 battery
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 2, battery: 2}
      gizmos: [L1-30, L1-17, L1-18, L2-33, L1-19, L1-16, L1-07, L1-05, L2-24, L2-15, L2-01]
      archive: [L1-04, L1-29]
      tokens: 2
    - spheres: {heat: 3, battery: 2}
      gizmos: [L1-31, L1-25, L1-10, L2-07, L1-06, L1-15, L1-01, L2-17, L1-33]
      archive: [L2-35, L1-36]
      tokens: 4
    current_player: 1
    round: 20
    display:
      level1: [L1-02, L1-32, L1-26, L1-35]
      level2: [L2-34, L2-06, L2-13]
      level3: [L3-01, L3-08]
    deck_sizes: {level1: 15, level2: 26, level3: 14}
    row: [battery, battery, atomic, electric, electric, heat]
- id: 6107069
  rating: 679
  theme: archive
  aim: chain
  goal: 4
  solution: [build L2-02 electric battery L1-24, use L2-20, pick heat, pick battery, use L2-02, use L1-07, use L1-19]
  tempting: build L2-23 atomic battery L1-24
  position:
    seats:
    - spheres: {electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-19, L1-24, L1-34, L2-20, L1-07]
      archive: [L2-02]
    - spheres: {battery: 1}
      gizmos: [L1-23, L1-18, L1-13, L1-33, L1-05, L2-12]
      tokens: 1
    round: 12
    display:
      level1: [L1-32, L1-22, L1-21, L1-26]
      level2: [L2-23, L2-24, L2-34]
      level3: [L3-29, L3-06]
    deck_sizes: {level1: 23, level2: 30, level3: 14}
    row: [heat, battery, battery, electric, electric, electric]
- id: 2450132
  rating: 680
  theme: bonus
  goal: 7
  solution: [build L3-32 heat heat electric electric battery battery battery, use L1-14, use L1-13]
  tempting: build L1-22 heat
  position:
    seats:
    - spheres: {heat: 2, electric: 2, battery: 3}
      gizmos: [L1-14, L1-32, L1-10, L1-23, L1-20, L1-09, L1-18, L1-13, L1-35, L1-33]
      archive: [L2-14, L3-32]
      tokens: 3
    - spheres: {heat: 3, electric: 1, atomic: 3}
      gizmos: [L1-29, L1-26, L1-02, L1-16, L1-08, L1-28, L2-12, L1-17, L1-36, L1-27, L1-06, L1-01]
      archive: [L1-15]
      tokens: 3
    round: 20
    display:
      level1: [L1-03, L1-22, L1-25, L1-12]
      level2: [L2-17, L2-03, L2-05]
      level3: [L3-01, L3-17]
    deck_sizes: {level1: 10, level2: 31, level3: 13}
    row: [electric, electric, electric, electric, electric, battery]
- id: 4435150
  rating: 681
  theme: archive
  aim: chain
  goal: 4
  solution: [build L3-10 electric electric atomic atomic battery L2-21 L2-24, use L2-12, pick electric, use L1-15,
    use L1-12, use L1-17]
  tempting: build L3-08 electric electric atomic atomic atomic atomic L2-21
  position:
    seats:
    - spheres: {heat: 2, atomic: 2, battery: 2}
      gizmos: [L1-20, L1-07, L1-26, L1-16, L2-09, L1-14, L1-19, L2-11, L2-15, L2-35]
      tokens: 3
    - spheres: {electric: 2, atomic: 4, battery: 1}
      gizmos: [L2-12, L1-15, L1-32, L1-17, L1-36, L1-04, L1-12, L2-21, L2-24]
      archive: [L1-25, L3-10]
      tokens: 5
    current_player: 1
    round: 17
    display:
      level1: [L1-24, L1-09, L1-34, L1-33]
      level2: [L2-25, L2-26, L2-27]
      level3: [L3-08, L3-27]
    deck_sizes: {level1: 19, level2: 26, level3: 13}
    row: [electric, electric, electric, heat, electric, battery]
- id: 3867086
  rating: 683
  theme: build_chain
  aim: chain
  goal: 5
  solution: [build L1-12 battery, use L2-11, pick electric, use L1-15, use L1-17, pick battery, use L1-12, use L1-07]
  tempting: build L1-29 heat
  position:
    seats:
    - spheres: {electric: 2, battery: 1}
      gizmos: [L2-04, L1-24, L2-33, L2-01]
      archive: [L2-14]
    - spheres: {heat: 1, battery: 1}
      gizmos: [L2-11, L1-15, L1-17, L1-27, L1-07, L1-16, L1-21]
      tokens: 3
    current_player: 1
    round: 12
    display:
      level1: [L1-03, L1-30, L1-29, L1-12]
      level2: [L2-25, L2-17, L2-31]
      level3: [L3-31, L3-03]
    deck_sizes: {level1: 25, level2: 28, level3: 14}
    row: [electric, battery, atomic, atomic, heat, battery]
- id: 6965131
  rating: 686
  theme: converters
  aim: chain
  goal: 4
  solution: [build L1-34 atomic L1-23, use L1-19, pick heat, use L1-13, use L1-10, use L1-08]
  tempting: build L2-24 atomic battery L1-23
  position:
    seats:
    - spheres: {heat: 4, atomic: 1, battery: 1}
      gizmos: [L1-19, L1-10, L1-23, L1-02, L1-13, L1-07, L1-30, L1-11, L2-17, L1-08, L1-36, L3-01]
      archive: [L3-06]
      tokens: 4
    - spheres: {heat: 1, atomic: 1, battery: 1}
      gizmos: [L1-18, L1-05, L1-14, L1-15, L1-16, L1-35, L1-20, L1-29, L1-01, L1-06, L1-21]
      tokens: 8
    round: 19
    display:
      level1: [L1-32, L1-27, L1-12, L1-34]
      level2: [L2-24, L2-32, L2-07]
      level3: [L3-32, L3-16]
    deck_sizes: {level1: 11, level2: 32, level3: 12}
    row: [electric, battery, electric, battery, battery, heat]
- id: 3247160
  rating: 689
  theme: bonus
  goal: 14
  solution: [build L3-31 heat heat heat atomic atomic battery battery, use L1-14, use L2-06, use L1-15]
  tempting: build L2-17 heat heat heat
  position:
    seats:
    - spheres: {heat: 3, atomic: 2, battery: 2}
      gizmos: [L2-09, L2-04, L1-14, L1-36, L1-05, L1-35, L2-06, L2-03, L1-15, L1-27, L1-03]
      tokens: 8
    - spheres: {heat: 3, atomic: 3}
      gizmos: [L1-16, L2-14, L1-33, L2-32, L2-10, L1-21, L1-19, L1-13, L1-18, L1-17, L1-07]
      tokens: 7
    round: 19
    display:
      level1: [L1-08, L1-23, L1-32, L1-12]
      level2: [L2-28, L2-31, L2-17]
      level3: [L3-31, L3-23]
    deck_sizes: {level1: 17, level2: 26, level3: 14}
    row: [battery, battery, battery, battery, battery, electric]
- id: 10687108
  rating: 689
  theme: converters
  aim: chain
  goal: 6
  solution: [build L1-06 electric L1-27, use L2-12, pick atomic, use L1-18, pick battery, use L2-07, use L1-05,
    use L1-11, use L1-07]
  tempting: build L1-03 electric L1-27
  position:
    seats:
    - spheres: {electric: 2, battery: 1}
      gizmos: [L2-12, L1-05, L1-11, L1-27, L1-07, L1-18, L1-36, L1-33, L2-07]
    - spheres: {heat: 1, battery: 1}
      gizmos: [L1-28, L1-13, L2-14, L1-08, L1-22, L1-01, L2-33, L2-13]
      archive: [L2-32]
      tokens: 1
    round: 15
    display:
      level1: [L1-03, L1-31, L1-06, L1-25]
      level2: [L2-30, L2-20, L2-17]
      level3: [L3-36, L3-18]
    deck_sizes: {level1: 20, level2: 27, level3: 14}
    row: [battery, battery, battery, battery, atomic, atomic]
- id: 5583174
  rating: 690
  theme: colour
  goal: 5
  solution: [build L2-19 heat atomic L1-28 L3-20, use L1-14, use L2-08]
  tempting: build L2-32 atomic battery L2-24 L3-20
  position:
    seats:
    - spheres: {heat: 2, electric: 1, atomic: 3, battery: 2}
      gizmos: [L1-20, L1-08, L1-25, L2-16, L1-35, L1-13, L1-24, L1-07, L1-30, L2-14, L1-22, L1-29, L2-26, L2-06,
        L2-30]
      tokens: 5
    - spheres: {heat: 1, atomic: 1, battery: 1}
      gizmos: [L1-28, L1-17, L2-15, L1-05, L1-14, L1-11, L1-21, L2-24, L3-20, L2-08, L3-21, L2-02, L1-03, L2-18]
      tokens: 4
    current_player: 1
    round: 20
    display:
      level1: [L1-02, L1-18, L1-06, L1-10]
      level2: [L2-32, L2-05, L2-19]
      level3: [L3-11, L3-16]
    deck_sizes: {level1: 15, level2: 23, level3: 12}
    row: [electric, heat, electric, heat, heat, heat]
- id: 5203151
  rating: 692
  theme: converters
  aim: chain
  goal: 6
  solution: [build L2-20 electric atomic atomic L2-21 L2-24, use L1-17, pick heat, use L2-12, pick atomic, use L3-09,
    use L2-04, use L1-05, use L1-11]
  tempting: build L2-18 electric atomic atomic L2-24
  position:
    seats:
    - spheres: {electric: 1, atomic: 3}
      gizmos: [L1-05, L1-17, L1-11, L1-19, L1-24, L2-24, L2-34, L2-04, L2-12, L2-21, L3-24, L3-09]
    - spheres: {heat: 1, electric: 2, battery: 3}
      gizmos: [L1-09, L2-10, L1-07, L2-31, L1-10, L1-21, L2-27, L2-14, L1-06, L2-06, L2-22, L2-08, L1-30]
      tokens: 1
    round: 18
    display:
      level1: [L1-01, L1-14, L1-29, L1-15]
      level2: [L2-18, L2-19, L2-20]
      level3: [L3-05, L3-34]
    deck_sizes: {level1: 21, level2: 21, level3: 12}
    row: [battery, battery, battery, heat, heat, atomic]
- id: 1109106
  rating: 693
  theme: converters
  aim: chain
  goal: 5
  solution: [build L1-11 atomic L1-23, use L2-07, use L2-11, pick atomic, use L1-05, use L1-11, use L2-13]
  tempting: build L3-02 atomic atomic atomic atomic
  position:
    seats:
    - spheres: {atomic: 4}
      gizmos: [L1-36, L1-05, L1-26, L1-34, L1-32, L2-07, L2-11, L2-13, L1-23]
      archive: [L2-01]
    - spheres: {atomic: 1, battery: 2}
      gizmos: [L1-15, L1-09, L1-27, L2-17, L1-20, L1-01, L1-16, L1-10, L1-13, L1-35, L1-17]
      archive: [L2-23]
      tokens: 5
    round: 20
    display:
      level1: [L1-02, L1-29, L1-11, L1-24]
      level2: [L2-32, L2-05, L2-26]
      level3: [L3-28, L3-02]
    deck_sizes: {level1: 16, level2: 27, level3: 14}
    row: [battery, battery, electric, heat, atomic, atomic]
- id: 6102128
  rating: 693
  theme: archive
  aim: chain
  goal: 5
  solution: [build L2-35 heat atomic atomic L1-26, use L2-18, pick heat, pick atomic, use L1-10, use L2-04, use
      L1-11, use L2-11]
  tempting: build L2-19 heat atomic atomic L1-26
  position:
    seats:
    - spheres: {heat: 1, atomic: 2, battery: 1}
      gizmos: [L1-11, L1-10, L2-04, L1-26, L1-13, L1-34, L2-18, L2-11, L1-31]
      archive: [L2-35]
      tokens: 3
    - spheres: {electric: 3, atomic: 1, battery: 2}
      gizmos: [L1-06, L1-21, L2-12, L1-04, L2-10, L2-34, L2-02, L2-09, L2-36, L2-05]
      archive: [L2-33]
    round: 18
    display:
      level1: [L1-25, L1-22, L1-30, L1-29]
      level2: [L2-19, L2-27, L2-07]
      level3: [L3-14, L3-13]
    deck_sizes: {level1: 23, level2: 21, level3: 14}
    row: [battery, battery, battery, battery, heat, atomic]
- id: 4920164
  rating: 694
  theme: bonus
  goal: 11
  solution: [build L3-32 electric electric electric atomic atomic battery battery, use L1-13, use L1-15, use L1-16]
  tempting: build L2-29 electric atomic atomic L1-25
  position:
    seats:
    - spheres: {electric: 3, atomic: 2, battery: 2}
      gizmos: [L1-11, L1-30, L1-01, L1-25, L1-23, L1-13, L1-27, L1-02, L1-29, L2-11, L1-15, L1-16, L1-05, L1-04]
      archive: [L3-14, L2-34, L3-32]
      tokens: 5
    - spheres: {heat: 3, electric: 1, battery: 3}
      gizmos: [L1-19, L1-34, L1-31, L1-07, L1-26, L2-24, L1-09, L1-08, L2-08, L2-15, L1-14, L1-35, L1-03, L1-24]
      archive: [L2-28]
      tokens: 6
    round: 25
    display:
      level1: [L1-32, L1-17, L1-18, L1-06]
      level2: [L2-01, L2-29, L2-18]
      level3: [L3-27, L3-07]
    deck_sizes: {level1: 8, level2: 27, level3: 12}
    row: [heat, atomic, heat, atomic, electric, electric]
- id: 3732140
  rating: 697
  theme: bonus
  goal: 8
  solution: [build L3-32 heat atomic atomic atomic atomic battery battery, use L1-13]
  tempting: build L2-33 heat atomic battery L1-23 L1-24
  position:
    seats:
    - spheres: {heat: 3, electric: 3}
      gizmos: [L2-11, L2-14, L1-06, L1-16, L1-02, L1-28, L1-27, L1-15, L1-04, L2-12, L1-32, L2-29, L1-36]
      tokens: 3
    - spheres: {heat: 1, atomic: 4, battery: 2}
      gizmos: [L1-19, L1-13, L1-11, L1-30, L1-33, L1-03, L1-24, L1-20, L1-08, L1-23, L1-07, L1-34]
      archive: [L3-01]
      tokens: 6
    current_player: 1
    round: 19
    display:
      level1: [L1-31, L1-35, L1-05, L1-10]
      level2: [L2-33, L2-17, L2-05]
      level3: [L3-08, L3-32]
    deck_sizes: {level1: 11, level2: 29, level3: 13}
    row: [battery, battery, battery, battery, heat, battery]
- id: 4115116
  rating: 697
  theme: build_chain
  aim: chain
  goal: 5
  solution: [build L1-06 heat, use L2-16, pick electric, use L2-06, use L1-12, use L1-06, use L1-18]
  tempting: build L1-34 heat L1-26
  position:
    seats:
    - spheres: {heat: 2, battery: 1}
      gizmos: [L1-28, L2-11, L1-12, L1-31, L2-16, L2-06, L1-26, L1-18]
      tokens: 1
    - spheres: {electric: 1, atomic: 3, battery: 2}
      gizmos: [L1-17, L2-13, L1-04, L1-22, L2-22, L1-32, L1-11, L2-24, L2-12]
      archive: [L1-21]
    round: 15
    display:
      level1: [L1-34, L1-24, L1-06, L1-03]
      level2: [L2-19, L2-05, L2-33]
      level3: [L3-01, L3-27]
    deck_sizes: {level1: 21, level2: 26, level3: 14}
    row: [atomic, battery, atomic, heat, electric, heat]
- id: 5966168
  rating: 697
  theme: bonus
  goal: 15
  solution: [build L3-31 heat electric electric atomic atomic atomic L2-32, use L1-15, use L1-16, use L1-13]
  tempting: build L2-06 heat electric electric L1-28
  position:
    seats:
    - spheres: {heat: 1, electric: 4, battery: 2}
      gizmos: [L1-23, L1-07, L1-27, L1-20, L1-31, L2-14, L1-06, L1-18, L1-33, L2-23, L2-26, L3-17, L2-33, L3-34]
    - spheres: {heat: 1, electric: 2, atomic: 3}
      gizmos: [L1-15, L1-16, L2-09, L1-35, L1-28, L2-12, L1-11, L1-13, L1-32, L2-32, L1-12, L2-36]
      tokens: 9
    current_player: 1
    round: 20
    display:
      level1: [L1-03, L1-29, L1-24, L1-34]
      level2: [L2-05, L2-06, L2-22]
      level3: [L3-15, L3-31]
    deck_sizes: {level1: 16, level2: 25, level3: 12}
    row: [battery, battery, battery, heat, battery, heat]
- id: 8127134
  rating: 698
  theme: converters
  aim: chain
  goal: 6
  solution: [build L2-24 electric battery L1-27, use L1-15, use L2-09, pick atomic, use L2-07, use L1-11, use L1-05,
    use L2-12]
  tempting: build L2-18 electric electric battery L2-23
  position:
    seats:
    - spheres: {electric: 2, battery: 1}
      gizmos: [L1-11, L1-15, L1-06, L1-27, L1-26, L2-09, L2-12, L1-05, L2-07, L2-23]
      archive: [L2-32]
      tokens: 1
    - spheres: {heat: 2, electric: 2, atomic: 3}
      gizmos: [L1-20, L1-09, L2-02, L2-04, L2-16, L1-31, L1-35, L2-10, L2-11, L2-15]
      archive: [L2-35]
    round: 18
    display:
      level1: [L1-03, L1-02, L1-30, L1-08]
      level2: [L2-08, L2-18, L2-24]
      level3: [L3-05, L3-04]
    deck_sizes: {level1: 22, level2: 21, level3: 14}
    row: [battery, heat, battery, battery, heat, atomic]
- id: 6467195
  rating: 701
  theme: archive
  aim: chain
  goal: 5
  solution: [build L2-19 electric atomic battery L1-25 L2-23, use L1-14, use L2-20, pick electric, pick battery,
    use L1-12, use L1-09, use L2-09]
  tempting: build L2-27 electric atomic battery L1-23 L2-23
  position:
    seats:
    - spheres: {electric: 1, atomic: 3}
      gizmos: [L1-18, L2-10, L1-08, L1-35, L2-13, L1-17, L1-24, L1-30, L2-35, L2-11, L1-16, L2-21, L2-15, L3-16,
        L1-33, L3-33]
      tokens: 2
    - spheres: {electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-14, L1-28, L1-25, L2-23, L1-23, L2-09, L1-09, L1-12, L1-15, L2-20, L1-04]
      archive: [L2-19]
      tokens: 6
    current_player: 1
    round: 21
    display:
      level1: [L1-19, L1-07, L1-01, L1-34]
      level2: [L2-22, L2-27, L2-02]
      level3: [L3-15, L3-32]
    deck_sizes: {level1: 16, level2: 23, level3: 12}
    row: [battery, electric, heat, heat, heat, battery]
- id: 6965163
  rating: 701
  theme: bonus
  goal: 14
  solution: [build L3-32 heat heat atomic atomic atomic atomic battery, use L1-14, use L1-15, use L1-16]
  tempting: build L2-07 atomic atomic atomic
  position:
    seats:
    - spheres: {heat: 1, battery: 4}
      gizmos: [L1-19, L1-10, L1-23, L1-02, L1-13, L1-07, L1-30, L1-11, L2-17, L1-08, L1-36, L3-01, L1-34, L3-31,
        L1-24]
      archive: [L3-06]
      tokens: 7
    - spheres: {heat: 2, atomic: 4, battery: 1}
      gizmos: [L1-18, L1-05, L1-14, L1-15, L1-16, L1-35, L1-20, L1-29, L1-01, L1-06, L1-21]
      archive: [L3-32, L1-28]
      tokens: 8
    current_player: 1
    round: 21
    display:
      level1: [L1-32, L1-27, L1-12, L1-33]
      level2: [L2-24, L2-32, L2-07]
      level3: [L3-23, L3-16]
    deck_sizes: {level1: 8, level2: 32, level3: 10}
    row: [electric, electric, battery, battery, electric, electric]
- id: 1109121
  rating: 703
  theme: converters
  aim: chain
  goal: 5
  solution: [build L2-32 heat atomic battery L1-23 L1-26, use L2-07, use L2-11, pick atomic, use L1-05, use L1-11,
    use L2-13]
  tempting: build L3-02 atomic atomic atomic atomic
  position:
    seats:
    - spheres: {heat: 1, electric: 1, atomic: 4, battery: 1}
      gizmos: [L1-36, L1-05, L1-26, L1-34, L1-32, L2-07, L2-11, L2-13, L1-23, L1-11]
      archive: [L2-01]
      tokens: 1
    - spheres: {heat: 1, electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-15, L1-09, L1-27, L2-17, L1-20, L1-01, L1-16, L1-10, L1-13, L1-35, L1-17, L1-12]
      archive: [L2-23]
      tokens: 6
    round: 21
    display:
      level1: [L1-02, L1-29, L1-19, L1-24]
      level2: [L2-32, L2-05, L2-26]
      level3: [L3-28, L3-02]
    deck_sizes: {level1: 14, level2: 27, level3: 14}
    row: [battery, heat, atomic, heat, battery, electric]
