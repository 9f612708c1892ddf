# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: eletrika
puzzles:
- id: 383067
  rating: 1304
  theme: identical
  goal: 8
  solution: ['build city 2,5', 'score 1,1 2,5 3,3']
  tempting: score 1,1 3,3
  position:
    tiles: {'0,1': T22 0, '-1,1': T46 1, '-1,0': T41 2, '1,1': T07 4, '0,-1': T37 0, '2,1': T28 0, '3,1': T08 0,
      '2,0': T26 3, '3,2': T40 2, '-2,2': T35 0, '-3,3': T32 0, '-2,0': T33 0, '3,3': T25 3, '3,4': T06 0, '3,5': T43
        0, '4,4': T09 4, '2,5': T03 0}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      1,1: {kind: city, owner: 1, pawns: 2}
      0,-1: plant
      2,1: pole
      3,1: city
      -2,2: {kind: pole, owner: 1, pawns: 2}
      -3,3: city
      3,2: {kind: pole, owner: 0}
      3,3: {kind: city, owner: 1, pawns: 2}
      3,4: {kind: pole, owner: 0, pawns: 2}
      4,4: city
    markers:
      -2,0: {owner: 1, value: 3}
      2,5: {owner: 1, value: 2}
    scores: [13, 5]
    open: [T29, T13, T02]
    bonus: [substation, city, plant, pole, tower]
    current_player: 1
    round: 11
- id: 555143
  rating: 1304
  theme: identical
  goal: 6
  solution: ['build city 1,-4', 'score 1,-4 2,-3 7,-11']
  tempting: score 2,-3 7,-11
  position:
    tiles: {'1,0': T27 1, '0,1': T20 0, '0,2': T01 0, '1,2': T39 1, '-1,1': T06 0, '2,-1': T35 0, '2,1': T03 3,
      '3,0': T17 0, '3,-1': T08 2, '4,-2': T10 0, '4,-3': T21 2, '4,-4': T36 0, '-2,1': T45 3, '3,-4': T30 2, '-3,1': T25
        0, '3,-5': T23 2, '-3,0': T44 3, '3,-6': T32 3, '-1,3': T37 0, '5,-2': T13 1, '6,-2': T18 0, '1,3': T43
        2, '4,-6': T26 0, '5,-7': T11 3, '5,-8': T09 0, '5,-9': T31 2, '2,-3': T46 5, '6,-10': T04 0, '7,-10': T33
        0, '7,-11': T22 0, '6,-7': T40 1, '1,-3': T34 0, '1,-4': T12 2}
    structures:
      0,1: tower
      1,0: pole
      0,2: tower
      1,2: tower
      2,-1: city
      2,1: tower
      3,0: plant
      3,-1: pole
      4,-2: substation
      4,-3: pole
      4,-4: substation
      -1,1: tower
      -2,1: tower
      3,-4: pole
      -3,1: plant
      3,-5: city
      -1,3: plant
      5,-2: tower
      6,-2: plant
      1,3: plant
      4,-6: pole
      5,-7: {kind: city, owner: 1, pawns: 2}
      5,-8: pole
      5,-9: {kind: city, owner: 1, pawns: 2}
      2,-3: {kind: city, owner: 0, pawns: 2}
      6,-10: {kind: pole, owner: 1, pawns: 2}
      7,-11: {kind: city, owner: 0, pawns: 2}
      1,-3: {kind: pole, owner: 0, pawns: 2}
    markers:
      6,-7: {owner: 1, value: 3}
      1,-4: {owner: 1, value: 2}
    scores: [25, 24]
    open: [T15, T47, T48]
    bonus: [plant, city, tower, pole, substation]
    round: 23
- id: 399123
  rating: 1314
  theme: light
  goal: 7
  solution: ['build city 0,-2', 'score 0,-1 2,0 3,1']
  tempting: score -1,4 2,0
  position:
    tiles: {'0,1': T14 0, '-1,1': T20 0, '-2,2': T09 1, '0,2': T29 5, '-3,3': T24 3, '-4,3': T45 0, '-3,4': T46
        0, '-5,3': T12 2, '-4,2': T27 5, '-1,0': T31 2, '0,-1': T15 3, '1,-1': T39 1, '1,2': T30 0, '1,0': T44 3,
      '1,3': T33 3, '2,-2': T05 0, '2,1': T43 1, '2,0': T01 0, '3,1': T10 4, '3,-2': T34 2, '3,-1': T22 0, '4,-2': T03
        3, '4,-3': T02 1, '-1,3': T17 0, '-1,4': T48 1, '4,1': T26 1, '0,-2': T16 0, '0,4': T18 0}
    structures:
      -1,1: tower
      0,1: pole
      -2,2: tower
      0,2: city
      -3,3: tower
      -4,3: tower
      -3,4: plant
      -5,3: plant
      -1,0: {kind: substation, owner: 0, pawns: 2}
      0,-1: {kind: pole, owner: 1, pawns: 2}
      1,-1: tower
      1,2: pole
      1,0: tower
      2,1: city
      2,-2: plant
      2,0: {kind: pole, owner: 1}
      3,-2: tower
      4,-2: pole
      3,1: {kind: pole, owner: 1}
      -1,3: {kind: pole, owner: 0, pawns: 2}
      -1,4: {kind: city, owner: 1, pawns: 2}
      4,1: city
    markers:
      1,3: {owner: 1, value: 3}
      0,-2: {owner: 1, value: 2}
      0,4: {owner: 0, value: 3}
    scores: [20, 16]
    open: [T28, T21, T19]
    bonus: [substation, pole, tower, city, plant]
    current_player: 1
    round: 21
- id: 650163
  rating: 1314
  theme: identical
  goal: 7
  solution: ['build pole 2,-2', 'score -5,2 2,-2 6,-3']
  tempting: score 3,-2 6,-3
  position:
    tiles: {'1,0': T43 1, '0,1': T22 0, '0,2': T38 1, '2,0': T01 2, '-1,3': T32 1, '1,-1': T16 3, '1,2': T46 0,
      '-1,1': T25 1, '-2,1': T24 0, '3,0': T20 0, '3,1': T28 2, '4,1': T17 2, '4,-1': T33 1, '4,2': T18 3, '5,0': T06
        0, '5,1': T31 5, '4,-2': T42 2, '-3,2': T45 0, '5,-3': T05 0, '-4,2': T23 1, '6,-3': T48 5, '6,-2': T04
        0, '5,-4': T36 0, '7,-2': T27 2, '8,-3': T08 1, '5,-1': T34 0, '3,-2': T07 1, '7,-4': T14 2, '6,-5': T47
        4, '5,-5': T12 4, '-5,2': T37 0, '-6,2': T41 1, '-7,3': T40 3, '-7,4': T15 2, '-8,3': T10 0, '2,-2': T29
        1}
    structures:
      0,1: tower
      1,0: pole
      0,2: tower
      2,0: city
      -1,3: plant
      1,-1: city
      1,2: plant
      -1,1: tower
      -2,1: substation
      3,1: substation
      3,0: pole
      4,1: tower
      4,-1: city
      5,1: plant
      4,-2: pole
      -3,2: pole
      5,-3: city
      -4,2: city
      6,-3: {kind: pole, owner: 1, pawns: 2}
      6,-2: tower
      7,-2: tower
      8,-3: plant
      5,-1: pole
      7,-4: city
      5,-4: {kind: pole, owner: 1}
      5,-5: {kind: tower, owner: 0, pawns: 2}
      -5,2: {kind: pole, owner: 1, pawns: 2}
      -6,2: {kind: tower, owner: 0, pawns: 2, lying: true}
      3,-2: {kind: city, owner: 1}
      -7,3: {kind: tower, owner: 0, pawns: 2, lying: true}
      -8,3: {kind: plant, owner: 0}
    markers:
      -7,4: {owner: 1, value: 3}
      2,-2: {owner: 1, value: 2}
    scores: [39, 16]
    open: [T19, T44, T11]
    bonus: [pole, substation, plant, city, tower]
    current_player: 1
    round: 26
- id: 1720048
  rating: 1315
  theme: new_site
  goal: 4
  solution: ['tile T14 3,0 3', 'build plant 3,0', 'score -3,3 2,0']
  tempting: build city 0,-1
  position:
    tiles: {'0,1': T38 0, '-1,1': T31 1, '-1,0': T39 5, '-2,0': T29 1, '1,1': T13 4, '2,0': T32 0, '1,2': T40 2,
      '2,-1': T24 5, '0,-1': T42 0, '-2,2': T48 4, '-3,3': T03 0, '-4,4': T21 0}
    structures:
      -1,1: tower
      -1,0: pole
      0,1: tower
      -2,0: city
      1,1: tower
      2,0: {kind: tower, owner: 1, pawns: 2}
      1,2: {kind: plant, owner: 0, pawns: 2, lying: true}
      2,-1: {kind: substation, owner: 0}
      -2,2: {kind: tower, owner: 0, pawns: 2}
      -3,3: {kind: tower, owner: 1, pawns: 2}
      -4,4: {kind: plant, owner: 0, pawns: 2, lying: true}
    markers:
      0,-1: {owner: 1, value: 3}
    scores: [12, 8]
    open: [T17, T14, T44]
    bonus: [substation, city, tower, plant, pole]
    current_player: 1
    round: 8
- id: 313136
  rating: 1316
  theme: identical
  goal: 8
  solution: ['build city 12,-7', 'score 11,-5 12,-7 12,-4']
  tempting: score 11,-5 12,-4
  position:
    tiles: {'0,1': T06 0, '1,0': T09 1, '2,-1': T30 0, '2,-2': T44 2, '0,2': T10 0, '3,-1': T47 2, '-1,1': T05 0,
      '0,-1': T11 0, '3,-2': T14 4, '4,-2': T48 0, '4,-3': T31 3, '5,-4': T37 3, '6,-5': T03 0, '5,-5': T18 0, '6,-4': T23
        5, '5,-6': T29 0, '6,-7': T38 1, '7,-4': T39 4, '7,-3': T27 2, '8,-4': T19 3, '9,-5': T01 0, '10,-6': T13
        1, '4,-6': T15 1, '11,-6': T20 1, '11,-5': T08 2, '10,-7': T28 2, '12,-7': T07 3, '11,-8': T32 4, '12,-5': T22
        0, '12,-4': T36 2, '11,-3': T24 0}
    structures:
      1,0: substation
      2,-1: pole
      0,1: tower
      2,-2: city
      0,2: plant
      3,-1: city
      -1,1: plant
      4,-2: pole
      4,-3: substation
      5,-4: pole
      5,-5: substation
      6,-4: city
      5,-6: tower
      6,-7: plant
      7,-4: pole
      8,-4: city
      9,-5: pole
      10,-6: substation
      11,-6: pole
      11,-5: {kind: city, owner: 0, pawns: 2}
      10,-7: pole
      11,-8: {kind: city, owner: 1}
      12,-5: {kind: pole, owner: 0, pawns: 2}
      12,-4: {kind: city, owner: 0, pawns: 2}
      11,-3: {kind: pole, owner: 1, pawns: 2}
    markers:
      0,-1: {owner: 0, value: 2}
      4,-6: {owner: 1, value: 3}
      12,-7: {owner: 0, value: 3}
    scores: [23, 28]
    open: [T41, T25, T33]
    bonus: [plant, pole, tower, city, substation]
    round: 22
- id: 121040
  rating: 1317
  theme: new_site
  goal: 5
  solution: ['tile T44 5,-2 3', 'build city 5,-2', 'score 2,-1 5,-2']
  tempting: build plant 0,2
  position:
    tiles: {'0,1': T30 0, '1,0': T26 1, '2,-1': T13 1, '3,-1': T46 0, '-1,1': T33 0, '2,-2': T34 0, '0,2': T45 5,
      '4,-2': T07 3, '4,-1': T15 2, '3,-3': T35 0, '4,0': T09 0}
    structures:
      1,0: {kind: substation, owner: 0, lying: true}
      2,-1: {kind: pole, owner: 1, pawns: 2}
      0,1: {kind: tower, owner: 0, lying: true}
      3,-1: city
      -1,1: {kind: plant, owner: 0, pawns: 2, lying: true}
      2,-2: city
      4,-1: {kind: pole, owner: 0, pawns: 2, lying: true}
      4,0: {kind: city, owner: 0}
    markers:
      0,2: {owner: 0, value: 3}
      3,-3: {owner: 1, value: 1}
    scores: [12, 5]
    open: [T44, T48, T21]
    bonus: [city, tower, plant, pole, substation]
    current_player: 1
    round: 7
- id: 429150
  rating: 1317
  theme: identical
  goal: 8
  solution: ['build pole -3,-2', 'score -3,-2 -2,-1 2,-5']
  tempting: score -2,-1 2,-5
  position:
    tiles: {'1,0': T09 1, '0,1': T30 0, '1,-1': T43 3, '1,-2': T45 0, '-1,1': T05 0, '-2,2': T19 0, '-3,3': T47
        0, '-4,3': T07 1, '2,-3': T22 0, '2,0': T02 2, '2,1': T11 3, '3,-3': T38 0, '4,-3': T21 0, '5,-3': T42 0,
      '6,-4': T23 3, '0,-2': T25 1, '0,-3': T14 0, '-1,-1': T37 2, '7,-4': T27 1, '2,-4': T36 0, '-1,0': T32 2,
      '-2,0': T31 0, '-2,-1': T39 2, '-1,-3': T24 1, '-3,-1': T33 0, '-2,-3': T06 0, '-3,-2': T26 2, '1,-4': T10
        1, '-4,-1': T29 1, '3,-1': T46 0, '2,-5': T08 3, '3,-6': T04 3, '1,-5': T28 5}
    structures:
      1,0: substation
      1,-1: pole
      0,1: tower
      1,-2: city
      -1,1: tower
      -2,2: tower
      -3,3: tower
      -4,3: plant
      2,-3: pole
      2,0: pole
      2,1: city
      3,-3: city
      4,-3: pole
      5,-3: substation
      6,-4: tower
      0,-2: pole
      0,-3: city
      7,-4: plant
      -1,0: tower
      -2,0: substation
      2,-4: city
      -2,-1: {kind: pole, owner: 0, pawns: 2}
      -1,-3: pole
      -3,-1: city
      -2,-3: city
      3,-1: city
      2,-5: {kind: pole, owner: 0, pawns: 2}
      3,-6: {kind: substation, owner: 1, pawns: 2}
      1,-5: {kind: city, owner: 0, pawns: 2}
    markers:
      -3,-2: {owner: 0, value: 3}
      -4,-1: {owner: 0, value: 2}
    scores: [34, 31]
    open: [T01, T41, T03]
    bonus: [plant, pole, substation, city, tower]
    round: 24
- id: 233042
  rating: 1322
  theme: identical
  goal: 7
  solution: ['build city 2,0', 'score 1,2 2,0 3,2']
  tempting: score 1,2 3,2
  position:
    tiles: {'0,1': T36 0, '-1,1': T01 0, '1,1': T03 0, '-1,2': T16 1, '1,2': T02 0, '-2,2': T37 0, '2,0': T42 3,
      '-3,2': T43 1, '2,2': T33 0, '2,3': T09 0, '3,2': T40 1}
    structures:
      0,1: tower
      1,1: pole
      -1,2: tower
      1,2: {kind: city, owner: 1, pawns: 2}
      -2,2: tower
      -3,2: plant
      2,2: {kind: pole, owner: 0, pawns: 2}
      3,2: {kind: city, owner: 1, pawns: 2}
    markers:
      2,0: {owner: 1, value: 3}
    scores: [9, 4]
    open: [T32, T30, T25]
    bonus: [substation, tower, pole, plant, city]
    current_player: 1
    round: 7
- id: 90159
  rating: 1323
  theme: different
  goal: 10
  solution: ['build city 7,-4', 'score 4,4 5,2 5,3 7,-4']
  tempting: score 4,4 5,3
  position:
    tiles: {'1,0': T41 1, '0,1': T01 0, '1,-1': T14 3, '0,2': T26 0, '2,-2': T16 0, '-1,1': T28 2, '0,-1': T32 5,
      '2,0': T07 1, '3,0': T34 0, '-2,1': T11 0, '4,0': T06 0, '4,1': T42 0, '-2,0': T31 3, '-1,-1': T30 1, '-1,-2': T02
        0, '1,2': T25 1, '5,-1': T05 0, '2,2': T15 0, '-2,-2': T23 1, '-3,-1': T17 4, '-3,2': T24 2, '-4,2': T29
        1, '6,-1': T13 0, '7,-2': T36 0, '6,0': T37 1, '-2,-3': T45 1, '-1,-4': T12 1, '0,-5': T20 3, '5,1': T08
        3, '5,2': T03 0, '-3,-3': T43 0, '5,3': T04 2, '7,-3': T48 2, '4,4': T18 0, '7,-4': T47 3}
    structures:
      1,0: tower
      0,1: pole
      1,-1: tower
      0,2: city
      2,-2: plant
      -1,1: city
      0,-1: plant
      2,0: pole
      3,0: substation
      4,0: pole
      -2,1: pole
      4,1: city
      -2,0: city
      -1,-1: pole
      -1,-2: substation
      1,2: pole
      5,-1: city
      2,2: city
      -2,-2: tower
      -3,-1: plant
      -3,2: city
      6,-1: pole
      7,-2: city
      6,0: substation
      -2,-3: tower
      -1,-4: tower
      0,-5: plant
      5,1: {kind: pole, owner: 1, pawns: 2, lying: true}
      5,2: {kind: substation, owner: 0, pawns: 2}
      -3,-3: {kind: plant, owner: 1, pawns: 2, lying: true}
      5,3: {kind: tower, owner: 0, pawns: 2}
      7,-3: {kind: pole, owner: 1, pawns: 2}
      4,4: {kind: plant, owner: 0, pawns: 2}
    markers:
      -4,2: {owner: 0, value: 1}
      7,-4: {owner: 1, value: 3}
    scores: [28, 27]
    open: [T39, T22, T21]
    bonus: [city, substation, pole, tower, plant]
    round: 25
- id: 541081
  rating: 1323
  theme: new_site
  goal: 6
  solution: ['tile T25 0,4 5', 'build pole 0,4', 'score -2,2 0,-2 0,4']
  tempting: score -2,2 0,-2
  position:
    tiles: {'1,0': T45 1, '0,1': T34 0, '2,0': T16 5, '0,2': T20 2, '2,1': T41 0, '-1,1': T28 2, '1,-1': T05 0,
      '2,-2': T09 4, '-1,3': T02 0, '0,-1': T03 0, '-1,4': T18 3, '2,2': T37 1, '-2,3': T42 1, '0,-2': T38 0, '-1,-2': T43
        5, '-1,0': T35 0, '1,2': T27 5, '-2,2': T11 3, '1,3': T13 0}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      0,2: city
      2,1: plant
      -1,1: city
      1,-1: pole
      -1,3: pole
      -1,4: city
      0,-1: city
      -2,3: city
      0,-2: {kind: pole, owner: 1, pawns: 2}
      -1,-2: city
      -1,0: {kind: pole, owner: 0, pawns: 2, lying: true}
      1,2: {kind: pole, owner: 0, pawns: 2, lying: true}
      -2,2: {kind: pole, owner: 1, pawns: 2}
      1,3: {kind: city, owner: 0, pawns: 2}
    markers:
      2,-2: {owner: 0, value: 3}
    scores: [18, 18]
    open: [T31, T30, T25]
    bonus: [substation, plant, tower, pole, city]
    current_player: 1
    round: 13
- id: 2375076
  rating: 1323
  theme: bridge
  goal: 8
  solution: ['tile T47 1,-2 0', 'build tower 1,-2', 'score 0,-2 1,-2 2,-2']
  tempting: build plant 2,-3
  position:
    tiles: {'0,1': T34 0, '-1,1': T30 1, '-1,0': T40 5, '1,1': T11 2, '-1,-1': T17 0, '0,2': T07 5, '-1,-2': T03
        0, '2,0': T36 0, '-2,2': T44 1, '0,-2': T01 1, '3,0': T18 2, '-3,2': T15 2, '-2,3': T24 1, '4,-1': T32 0,
      '4,-2': T10 2, '2,-1': T09 0, '3,-2': T21 3, '2,-2': T16 3, '2,-3': T31 0, '5,-3': T29 3}
    structures:
      -1,1: {kind: substation, owner: 0}
      0,1: pole
      -1,0: tower
      1,1: city
      -1,-1: plant
      -2,2: {kind: pole, owner: 0, pawns: 2, lying: true}
      2,0: pole
      3,0: city
      -2,3: city
      4,-1: {kind: pole, owner: 0, pawns: 2, lying: true}
      4,-2: {kind: city, owner: 0, pawns: 2}
      2,-1: {kind: substation, owner: 1, pawns: 2}
      2,-2: {kind: tower, owner: 1, pawns: 2}
      0,-2: {kind: tower, owner: 1}
    markers:
      -3,2: {owner: 0, value: 3}
      2,-3: {owner: 0, value: 2}
      5,-3: {owner: 0, value: 1}
    scores: [11, 13]
    open: [T47, T22, T20]
    bonus: [tower, city, substation, plant, pole]
    current_player: 1
    round: 13
- id: 2244104
  rating: 1325
  theme: bridge
  goal: 6
  solution: ['tile T26 3,0 3', 'build tower 3,0', 'score -2,2 2,0 3,0']
  tempting: build city -1,-2
  position:
    tiles: {'0,1': T19 0, '1,0': T09 1, '1,-1': T21 2, '0,-1': T12 2, '-1,2': T29 0, '2,-2': T03 0, '-1,3': T36
        0, '0,-2': T11 0, '-2,2': T31 1, '1,-3': T42 3, '-2,1': T07 2, '3,-2': T14 0, '2,0': T28 0, '3,-1': T05
        3, '-3,3': T30 5, '4,-2': T15 3, '-1,-2': T25 1, '4,-1': T40 2, '2,-3': T13 4, '5,-3': T47 4, '1,-4': T44
        2, '2,-5': T08 0, '0,-4': T45 0}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      0,-1: city
      -1,2: tower
      -1,3: plant
      0,-2: pole
      1,-3: {kind: city, owner: 1, lying: true}
      -2,2: {kind: tower, owner: 0}
      -2,1: plant
      2,-2: city
      3,-2: pole
      2,0: {kind: tower, owner: 0, pawns: 2}
      4,-2: city
      2,-3: pole
      4,-1: {kind: pole, owner: 0}
      1,-4: {kind: pole, owner: 1, pawns: 2}
      -3,3: plant
      2,-5: {kind: city, owner: 1, pawns: 2, lying: true}
      0,-4: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      -1,-2: {owner: 1, value: 3}
      5,-3: {owner: 0, value: 1}
    scores: [13, 21]
    open: [T46, T35, T26]
    bonus: [substation, tower, plant, city, pole]
    round: 18
- id: 299100
  rating: 1328
  theme: different
  goal: 9
  solution: ['build city 0,-3', 'score 0,-3 1,-3 4,-8 5,-8']
  tempting: score 4,-8 5,-8
  position:
    tiles: {'0,1': T47 0, '1,0': T24 0, '-1,1': T31 2, '2,-1': T27 1, '-1,0': T37 0, '2,-2': T21 0, '1,-2': T30
        1, '3,-3': T38 1, '4,-3': T42 4, '3,-4': T19 0, '4,-5': T09 1, '3,-5': T13 0, '4,-6': T03 3, '5,-7': T48
        0, '5,-8': T17 0, '2,-5': T16 2, '6,-9': T32 0, '4,-8': T43 1, '5,-4': T08 0, '5,-3': T10 1, '0,-2': T20
        0, '3,-7': T40 3, '6,-5': T39 0, '1,-3': T18 0, '0,-3': T15 2}
    structures:
      0,1: tower
      1,0: pole
      -1,1: tower
      2,-1: city
      -1,0: plant
      2,-2: pole
      1,-2: city
      3,-3: city
      3,-4: pole
      3,-5: {kind: substation, owner: 1, pawns: 2}
      4,-6: pole
      5,-7: {kind: substation, owner: 1, pawns: 2}
      5,-8: {kind: tower, owner: 0, pawns: 2}
      4,-8: {kind: plant, owner: 0}
      4,-3: {kind: pole, owner: 1}
      5,-3: tower
      3,-7: {kind: tower, owner: 1}
      1,-3: {kind: pole, owner: 0, pawns: 2}
    markers:
      2,-5: {owner: 1, value: 2}
      6,-9: {owner: 0, value: 3}
      6,-5: {owner: 1, value: 1}
      0,-3: {owner: 1, value: 3}
    scores: [13, 9]
    open: [T29, T22, T04]
    bonus: [substation, plant, city, pole, tower]
    round: 17
- id: 303117
  rating: 1328
  theme: different
  goal: 9
  solution: ['build substation -3,2', 'score -3,1 -3,2 -2,2 3,-3']
  tempting: score -2,2 3,-3
  position:
    tiles: {'1,0': T45 1, '0,1': T26 0, '2,0': T35 0, '-1,1': T12 2, '1,-1': T31 3, '2,1': T33 3, '2,-2': T34 1,
      '3,-1': T48 4, '0,2': T06 1, '1,-2': T14 1, '3,0': T17 0, '-1,3': T23 0, '-1,4': T09 0, '2,-3': T25 4, '2,-4': T29
        1, '-2,3': T42 0, '0,-2': T21 0, '-1,-1': T39 3, '-2,0': T24 0, '0,-3': T02 2, '3,-3': T13 1, '4,-3': T32
        0, '-2,2': T28 4, '-3,2': T47 1, '-3,1': T15 2, '5,-4': T03 0}
    structures:
      1,0: tower
      0,1: pole
      2,0: tower
      1,-1: pole
      3,0: plant
      0,2: city
      1,-2: substation
      -1,3: pole
      -1,4: city
      2,-3: pole
      2,-4: city
      -2,3: city
      0,-2: tower
      -1,-1: tower
      -2,0: plant
      0,-3: plant
      -1,1: city
      3,-3: {kind: city, owner: 0}
      4,-3: {kind: pole, owner: 1, pawns: 2}
      -2,2: {kind: pole, owner: 0, pawns: 2}
      -3,1: {kind: tower, owner: 0, pawns: 2}
      5,-4: {kind: city, owner: 1, pawns: 2}
    markers:
      -3,2: {owner: 1, value: 3}
    scores: [20, 21]
    open: [T07, T20, T38]
    bonus: [tower, city, substation, plant, pole]
    round: 20
- id: 1554113
  rating: 1328
  theme: new_site
  goal: 7
  solution: ['tile T11 1,-3 4', 'build tower 1,-3', 'score -2,-1 -2,0 1,-3']
  tempting: score -2,-1 -2,0
  position:
    tiles: {'1,0': T42 1, '0,1': T31 0, '2,0': T15 1, '3,-1': T14 0, '-1,1': T04 0, '4,-2': T10 3, '2,1': T48 3,
      '5,-2': T12 0, '5,-3': T29 2, '-1,0': T36 0, '2,2': T09 0, '0,-1': T23 3, '1,3': T43 3, '-2,0': T19 0, '1,-1': T41
        3, '2,-2': T26 0, '6,-4': T16 4, '0,-2': T37 0, '-1,-2': T01 1, '7,-5': T30 2, '0,2': T46 4, '2,-3': T44
        2, '3,-4': T18 1, '-2,-1': T34 2, '4,-4': T25 0}
    structures:
      1,0: substation
      2,0: pole
      0,1: tower
      3,-1: city
      -1,1: plant
      2,1: city
      4,-2: pole
      5,-3: substation
      -1,0: tower
      2,2: pole
      0,-1: substation
      1,3: city
      1,-1: pole
      6,-4: tower
      0,-2: tower
      -1,-2: plant
      7,-5: plant
      2,-2: city
      2,-3: {kind: pole, owner: 0, pawns: 2}
      -2,-1: {kind: tower, owner: 1, pawns: 2}
      3,-4: {kind: city, owner: 0}
      -2,0: {kind: tower, owner: 1}
    markers:
      0,2: {owner: 1, value: 3}
      4,-4: {owner: 0, value: 3}
    scores: [22, 17]
    open: [T38, T11, T13]
    bonus: [tower, pole, city, plant, substation]
    current_player: 1
    round: 18
- id: 2050122
  rating: 1328
  theme: bridge
  goal: 9
  solution: ['tile T30 0,2 4', 'build substation 0,2', 'score 0,2 2,1 3,-1']
  tempting: build pole 3,-3
  position:
    tiles: {'0,1': T15 0, '-1,1': T37 0, '-2,1': T07 1, '1,0': T40 0, '-3,2': T35 3, '-2,0': T12 0, '-2,-1': T33
        2, '1,-1': T38 0, '2,-1': T02 0, '3,-1': T13 0, '2,-2': T36 0, '3,0': T29 1, '1,-2': T03 0, '4,-2': T34
        0, '0,-2': T21 0, '0,-1': T04 0, '5,-2': T47 0, '0,-3': T48 3, '4,-3': T08 0, '2,1': T22 2, '-1,-2': T39
        1, '4,0': T11 0, '1,-4': T05 0, '3,-3': T27 4, '0,-4': T14 1, '1,2': T06 2, '5,-4': T23 3}
    structures:
      -1,1: tower
      0,1: pole
      -2,1: tower
      1,0: city
      -3,2: plant
      -2,0: tower
      -2,-1: plant
      2,-1: pole
      3,-1: {kind: substation, owner: 1, pawns: 2}
      2,-2: city
      1,-2: pole
      4,-2: tower
      0,-2: city
      5,-2: plant
      4,-3: {kind: substation, owner: 0, pawns: 2}
      3,0: tower
      4,0: plant
      2,1: {kind: substation, owner: 1}
      0,-3: {kind: pole, owner: 0}
      0,-4: city
      1,2: {kind: pole, owner: 1, pawns: 2}
    markers:
      3,-3: {owner: 1, value: 2}
      5,-4: {owner: 0, value: 1}
    scores: [24, 12]
    open: [T30, T19, T18]
    bonus: [substation, city, pole, tower, plant]
    current_player: 1
    round: 20
- id: 614079
  rating: 1330
  theme: new_site
  goal: 6
  solution: ['tile T09 -3,1 1', 'build city -3,1', 'score -6,4 -4,3 -3,1']
  tempting: score -6,4 -4,3
  position:
    tiles: {'1,0': T11 1, '0,1': T21 0, '-1,1': T03 1, '0,2': T06 1, '-2,2': T23 0, '-1,3': T32 1, '-2,3': T08 2,
      '-1,4': T46 4, '1,-1': T14 3, '-1,0': T40 2, '-3,2': T29 0, '1,2': T38 0, '-4,3': T26 3, '1,3': T33 3, '-2,0': T43
        5, '-5,4': T37 0, '-5,5': T28 0, '-6,4': T41 1}
    structures:
      0,1: tower
      -1,1: pole
      0,2: tower
      -2,2: city
      -1,3: tower
      -1,4: plant
      1,0: tower
      1,-1: plant
      -1,0: {kind: tower, owner: 0, pawns: 2}
      -3,2: pole
      1,2: tower
      1,3: plant
      -4,3: {kind: city, owner: 0}
      -5,4: pole
      -5,5: city
      -6,4: {kind: city, owner: 0, pawns: 2}
    markers:
      -2,3: {owner: 1, value: 3}
      -2,0: {owner: 0, value: 1}
    scores: [12, 20]
    open: [T31, T09, T19]
    bonus: [substation, plant, city, tower, pole]
    round: 13
- id: 155032
  rating: 1332
  theme: different
  goal: 10
  solution: ['build plant 1,2', 'score -1,2 -1,3 1,1 1,2']
  tempting: score -1,2 1,1
  position:
    tiles: {'0,1': T35 0, '-1,1': T33 0, '-1,2': T28 0, '-2,2': T12 1, '1,1': T41 2, '-2,1': T24 5, '1,2': T48 0,
      '2,1': T37 4, '2,0': T38 0, '-1,3': T09 2}
    structures:
      0,1: {kind: tower, owner: 0}
      -1,2: {kind: pole, owner: 1, pawns: 2}
      -2,2: {kind: city, owner: 0, pawns: 2, lying: true}
      1,1: {kind: tower, owner: 1}
      2,0: {kind: plant, owner: 0, pawns: 2, lying: true}
      -1,3: {kind: city, owner: 1, pawns: 2}
      -2,1: {kind: pole, owner: 0}
    markers:
      1,2: {owner: 1, value: 2}
    scores: [6, 0]
    open: [T03, T15, T10]
    bonus: [substation, pole, tower, plant, city]
    current_player: 1
    round: 6
- id: 1733086
  rating: 1332
  theme: new_site
  goal: 7
  solution: ['tile T14 4,1 3', 'build city 4,1', 'score -1,-1 0,-3 4,1']
  tempting: score -1,-1 0,-3
  position:
    tiles: {'1,0': T13 1, '0,1': T40 0, '2,0': T19 0, '3,0': T06 0, '-1,2': T33 4, '-2,2': T48 1, '1,-1': T07 3,
      '-2,1': T22 0, '0,2': T39 5, '2,-2': T25 4, '1,-2': T20 2, '3,1': T47 0, '0,-2': T36 0, '-1,-1': T29 0, '2,2': T08
        3, '0,-3': T28 3, '-3,3': T15 4, '0,3': T34 0, '-2,-1': T37 0, '-3,-1': T45 3}
    structures:
      1,0: tower
      2,0: pole
      0,1: tower
      3,0: city
      -1,2: tower
      -2,2: tower
      -2,1: plant
      1,-1: tower
      1,-2: substation
      3,1: pole
      0,-2: pole
      -1,-1: {kind: city, owner: 1, pawns: 2}
      2,2: city
      -3,3: plant
      0,-3: {kind: city, owner: 1}
      0,3: {kind: substation, owner: 0, pawns: 2}
      -2,-1: {kind: pole, owner: 1, pawns: 2}
      -3,-1: {kind: tower, owner: 0, pawns: 2}
    scores: [19, 16]
    open: [T14, T18, T02]
    bonus: [tower, city, pole, plant, substation]
    current_player: 1
    round: 14
- id: 1034077
  rating: 1333
  theme: new_site
  goal: 7
  solution: ['tile T43 5,-1 2', 'build city 5,-1', 'score 5,-1 5,2 7,-2']
  tempting: score 5,2 7,-2
  position:
    tiles: {'1,0': T09 1, '0,1': T28 0, '1,-1': T03 2, '0,-1': T39 2, '-1,1': T44 2, '2,-2': T37 0, '2,0': T22 0,
      '-1,0': T12 4, '2,1': T01 3, '3,0': T33 0, '4,-1': T18 1, '4,0': T23 2, '4,1': T48 1, '5,1': T19 0, '5,2': T13
        5, '6,0': T41 1, '6,-1': T45 2, '7,-2': T05 0}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      0,-1: city
      -1,1: tower
      -1,0: plant
      2,0: pole
      3,0: city
      4,0: pole
      4,1: city
      5,1: pole
      5,2: {kind: city, owner: 0, pawns: 2}
      6,0: {kind: substation, owner: 1, pawns: 2}
      6,-1: {kind: pole, owner: 1, pawns: 2}
      7,-2: {kind: city, owner: 0, pawns: 2}
      2,-2: {kind: city, owner: 1}
    scores: [17, 13]
    open: [T43, T36, T35]
    bonus: [city, tower, substation, plant, pole]
    round: 13
- id: 1216139
  rating: 1334
  theme: new_site
  goal: 7
  solution: ['tile T47 6,1 3', 'build city 6,1', 'score 0,4 5,0 6,1']
  tempting: score 0,4 5,0
  position:
    tiles: {'0,1': T33 0, '1,0': T40 0, '0,2': T07 0, '-1,3': T48 1, '-1,1': T16 2, '-2,3': T25 2, '2,-1': T28 4,
      '2,0': T41 3, '-1,0': T06 0, '0,-1': T05 0, '1,2': T23 0, '1,-1': T21 4, '-3,3': T11 1, '1,3': T19 2, '-2,0': T04
        0, '2,3': T31 1, '2,1': T17 1, '-2,4': T15 5, '3,1': T20 1, '-3,5': T44 1, '3,2': T27 3, '4,2': T24 1, '-4,5': T10
        1, '-4,4': T43 2, '-5,6': T09 1, '5,2': T30 0, '5,3': T42 1, '0,4': T32 1, '-5,4': T22 0, '-6,4': T34 1,
      '5,1': T46 0, '5,0': T08 0, '-5,5': T12 5}
    structures:
      0,1: tower
      0,2: pole
      1,0: tower
      -1,3: city
      -1,1: tower
      2,0: plant
      -1,0: plant
      1,2: city
      1,-1: plant
      2,1: pole
      -2,4: pole
      3,1: city
      -3,5: city
      3,2: pole
      2,3: {kind: substation, owner: 0}
      4,2: city
      -4,5: {kind: pole, owner: 0, lying: true}
      -4,4: city
      -5,6: city
      -5,4: {kind: pole, owner: 0, pawns: 2}
      -6,4: {kind: substation, owner: 1, pawns: 2}
      1,3: {kind: pole, owner: 0, lying: true}
      0,4: {kind: city, owner: 1}
      5,1: {kind: pole, owner: 0, pawns: 2, lying: true}
      5,0: {kind: city, owner: 1, pawns: 2}
    markers:
      0,-1: {owner: 0, value: 3}
      -3,3: {owner: 0, value: 2}
      5,3: {owner: 0, value: 1}
    scores: [25, 27]
    open: [T47, T02, T38]
    bonus: [substation, tower, city, pole, plant]
    current_player: 1
    round: 23
- id: 62146
  rating: 1335
  theme: new_site
  goal: 8
  solution: ['tile T46 3,3 3', 'build city 3,3', 'score -5,1 -4,2 3,3']
  tempting: score -5,1 -4,2
  position:
    tiles: {'0,1': T34 0, '-1,1': T30 1, '-1,0': T26 2, '1,1': T11 2, '-2,0': T23 1, '0,-1': T38 0, '1,-1': T05
        4, '0,-2': T39 2, '-2,2': T40 0, '-3,3': T13 2, '-3,4': T19 0, '-4,5': T22 0, '-5,5': T32 1, '-4,6': T29
        5, '-6,5': T01 0, '-2,4': T03 0, '-2,5': T35 0, '-6,4': T12 3, '-1,3': T31 4, '2,1': T24 1, '2,2': T28 3,
      '0,3': T14 0, '2,3': T48 0, '-4,3': T09 1, '1,4': T45 0, '-4,2': T08 5, '0,4': T36 0, '-5,2': T06 0, '3,0': T43
        1, '-6,2': T44 1, '-5,1': T37 0, '3,-1': T25 3}
    structures:
      -1,1: substation
      0,1: pole
      -1,0: tower
      1,1: city
      -2,0: plant
      0,-1: tower
      1,-1: plant
      0,-2: plant
      -2,2: tower
      -3,3: tower
      -3,4: tower
      -4,5: tower
      -4,6: plant
      -5,5: tower
      -6,5: plant
      -2,4: tower
      -2,5: plant
      -6,4: tower
      2,1: pole
      -1,3: pole
      2,2: city
      0,3: city
      2,3: {kind: pole, owner: 0, pawns: 2}
      -4,3: pole
      1,4: city
      -4,2: {kind: city, owner: 1, pawns: 2}
      3,0: {kind: substation, owner: 0, pawns: 2}
      -5,2: {kind: pole, owner: 1}
      -5,1: {kind: city, owner: 1, pawns: 2}
    markers:
      0,4: {owner: 0, value: 3}
      3,-1: {owner: 0, value: 1}
    scores: [21, 27]
    open: [T46, T42, T27]
    bonus: [tower, substation, plant, pole, city]
    current_player: 1
    round: 23
- id: 424145
  rating: 1335
  theme: new_site
  goal: 7
  solution: ['tile T46 4,2 5', 'build pole 4,2', 'score 2,3 4,2 5,0']
  tempting: score 2,3 5,0
  position:
    tiles: {'1,0': T26 1, '-1,1': T45 0, '2,0': T31 1, '1,-1': T12 3, '3,-1': T27 1, '2,-2': T06 1, '0,-1': T25
        0, '-1,-1': T24 1, '0,1': T09 1, '0,2': T44 3, '-2,1': T02 0, '-3,1': T39 4, '2,1': T47 3, '3,-2': T08 2,
      '3,1': T07 1, '4,0': T33 1, '4,-1': T20 0, '5,-2': T48 0, '3,2': T43 2, '5,0': T03 1, '2,3': T23 2, '1,2': T36
        3, '1,3': T15 2, '2,4': T04 0, '3,3': T22 1, '5,-3': T18 0, '5,-4': T34 0, '6,-4': T41 5, '2,5': T30 0,
      '2,6': T28 0, '5,1': T14 2}
    structures:
      1,0: substation
      2,0: pole
      1,-1: tower
      3,-1: city
      0,-1: tower
      -1,-1: plant
      2,-2: plant
      0,1: pole
      -1,1: tower
      0,2: city
      -2,1: tower
      -3,1: plant
      3,1: pole
      2,1: tower
      4,0: city
      4,-1: pole
      5,-2: {kind: substation, owner: 1}
      3,2: city
      1,2: pole
      1,3: city
      5,-3: tower
      2,3: {kind: pole, owner: 0}
      2,4: city
      6,-4: plant
      2,5: {kind: pole, owner: 0, pawns: 2}
      2,6: {kind: substation, owner: 1, pawns: 2}
      5,0: {kind: pole, owner: 0}
      5,1: {kind: city, owner: 1, pawns: 2}
    markers:
      3,-2: {owner: 1, value: 2}
    scores: [30, 22]
    open: [T46, T35, T17]
    bonus: [pole, tower, city, substation, plant]
    round: 24
- id: 1351104
  rating: 1336
  theme: new_site
  goal: 8
  solution: ['tile T12 1,0 3', 'build city 1,0', 'score -6,7 -3,6 1,0']
  tempting: score -6,7 -3,6
  position:
    tiles: {'0,1': T19 0, '-1,1': T16 1, '-1,0': T30 3, '0,2': T03 2, '-1,-1': T45 2, '0,-2': T17 0, '1,-2': T14
        1, '0,-3': T20 0, '-2,-1': T04 0, '-1,3': T28 0, '-2,4': T35 0, '-2,2': T15 4, '-3,3': T42 0, '-3,5': T39
        0, '-4,3': T37 0, '-4,6': T48 1, '-3,6': T36 2, '-2,6': T21 0, '-5,4': T13 0, '-3,4': T41 3, '-6,5': T23
        2, '-3,7': T31 1, '-6,6': T05 1, '-6,7': T08 0, '-4,2': T02 0}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      0,2: city
      -1,-1: tower
      0,-2: tower
      1,-2: plant
      0,-3: plant
      -2,-1: plant
      -1,3: pole
      -2,4: substation
      -2,2: substation
      -3,3: pole
      -3,5: pole
      -4,3: {kind: city, owner: 1, lying: true}
      -3,6: {kind: city, owner: 0, pawns: 2}
      -5,4: pole
      -6,5: {kind: city, owner: 1, pawns: 2, lying: true}
      -6,6: {kind: pole, owner: 1, pawns: 2}
      -6,7: {kind: city, owner: 0, pawns: 2}
    markers:
      -2,6: {owner: 0, value: 3}
      -3,7: {owner: 0, value: 2}
      -4,2: {owner: 1, value: 3}
    scores: [17, 22]
    open: [T46, T18, T12]
    bonus: [tower, plant, city, pole, substation]
    round: 17
- id: 2016166
  rating: 1336
  theme: light
  goal: 10
  solution: ['build plant 5,-2', 'score 3,-4 4,-5 4,-2 5,-2']
  tempting: score 3,-4 4,-5
  position:
    tiles: {'1,0': T42 1, '0,1': T30 0, '2,0': T11 0, '2,1': T47 0, '-1,1': T03 0, '-2,2': T35 0, '-1,0': T21 0,
      '-3,2': T01 0, '-2,3': T29 1, '-1,3': T38 0, '0,3': T40 1, '3,-1': T02 0, '1,2': T39 3, '0,4': T09 2, '-1,5': T27
        3, '1,4': T14 1, '1,-1': T28 3, '2,3': T13 3, '2,-2': T34 1, '2,-3': T17 0, '3,2': T26 0, '4,1': T45 3,
      '-1,6': T48 0, '3,-3': T08 4, '4,-3': T37 0, '3,-4': T41 1, '-2,7': T44 1, '0,6': T16 2, '1,6': T18 0, '1,7': T25
        0, '-3,8': T24 2, '4,-2': T46 0, '-3,9': T43 3, '5,-2': T32 2, '4,-5': T36 0, '5,-5': T10 0}
    structures:
      1,0: tower
      2,0: pole
      0,1: tower
      2,1: city
      -1,1: tower
      -2,2: tower
      -1,0: plant
      -3,2: plant
      -2,3: plant
      -1,3: city
      0,3: city
      1,2: pole
      3,-1: tower
      0,4: pole
      1,4: substation
      1,-1: pole
      2,3: tower
      2,-2: city
      3,2: plant
      -1,5: city
      3,-3: pole
      4,-3: city
      -1,6: {kind: pole, owner: 0, lying: true}
      -2,7: city
      3,-4: {kind: substation, owner: 1}
      0,6: city
      1,6: pole
      1,7: city
      -3,8: {kind: pole, owner: 0, pawns: 2, lying: true}
      4,-2: {kind: tower, owner: 1, pawns: 2}
      -3,9: {kind: city, owner: 0, pawns: 2, lying: true}
      4,-5: {kind: pole, owner: 1, pawns: 2}
      5,-5: {kind: city, owner: 0, pawns: 2, lying: true}
    markers:
      4,1: {owner: 1, value: 1}
      5,-2: {owner: 0, value: 3}
    scores: [35, 27]
    open: [T07, T06, T12]
    bonus: [substation, pole, city, tower, plant]
    current_player: 1
    round: 26
- id: 275030
  rating: 1337
  theme: different
  goal: 11
  solution: ['build city 1,-1', 'score -3,3 -1,2 0,1 1,-1']
  tempting: score -3,3 0,1
  position:
    tiles: {'0,1': T32 0, '1,0': T29 1, '-1,2': T15 1, '2,0': T07 4, '-1,1': T12 3, '1,-1': T05 0, '-2,1': T39 0,
      '-2,2': T27 1, '-3,3': T08 0, '-1,3': T48 3}
    structures:
      0,1: {kind: substation, owner: 0}
      1,0: {kind: pole, owner: 1, lying: true}
      -1,2: {kind: tower, owner: 0, pawns: 2}
      2,0: {kind: city, owner: 1, pawns: 2, lying: true}
      -2,2: {kind: tower, owner: 1, pawns: 2, lying: true}
      -3,3: {kind: plant, owner: 0, pawns: 2}
      -1,3: {kind: plant, owner: 1, pawns: 2, lying: true}
    markers:
      1,-1: {owner: 1, value: 3}
      -2,1: {owner: 0, value: 3}
    scores: [0, 10]
    open: [T37, T23, T21]
    bonus: [city, pole, plant, substation, tower]
    round: 6
- id: 1399138
  rating: 1338
  theme: light
  goal: 11
  solution: ['build plant 5,1', 'score -2,-1 2,3 4,2 5,1']
  tempting: score -2,-1 2,3
  position:
    tiles: {'0,1': T05 0, '-1,1': T03 0, '-2,2': T11 4, '0,2': T12 0, '-2,3': T07 0, '1,0': T23 0, '-2,4': T38 1,
      '-1,0': T47 2, '0,-1': T06 1, '1,-1': T42 4, '-3,2': T19 0, '-1,4': T46 0, '-1,3': T39 3, '-4,3': T37 2, '0,3': T28
        3, '1,3': T24 1, '2,3': T20 1, '-5,3': T33 0, '-1,5': T40 2, '-3,1': T25 0, '-6,3': T34 0, '3,3': T09 2,
      '2,2': T22 1, '2,4': T26 5, '-2,0': T14 0, '-2,-1': T04 0, '3,2': T43 5, '-2,-2': T16 3, '-2,-3': T48 0, '0,5': T36
        0, '2,-1': T27 3, '4,2': T32 0, '5,1': T08 1}
    structures:
      -1,1: tower
      0,1: pole
      -2,2: tower
      0,2: city
      -2,3: tower
      -2,4: plant
      -1,0: tower
      0,-1: plant
      1,-1: {kind: tower, owner: 0, pawns: 2}
      -4,3: city
      -1,4: city
      -3,2: pole
      0,3: pole
      1,3: city
      -5,3: pole
      -3,1: city
      -6,3: city
      2,3: {kind: pole, owner: 1}
      2,4: city
      -2,0: pole
      -2,-1: {kind: city, owner: 1, pawns: 2}
      -2,-2: pole
      -2,-3: {kind: substation, owner: 0, pawns: 2}
      3,2: {kind: substation, owner: 0}
      4,2: {kind: tower, owner: 1, pawns: 2}
    markers:
      1,0: {owner: 1, value: 3}
      -1,5: {owner: 0, value: 3}
      0,5: {owner: 1, value: 2}
      5,1: {owner: 0, value: 1}
    scores: [21, 25]
    open: [T01, T02, T45]
    bonus: [substation, tower, pole, plant, city]
    current_player: 1
    round: 23
- id: 1456104
  rating: 1338
  theme: new_site
  goal: 7
  solution: ['tile T42 -2,-1 5', 'build tower -2,-1', 'score -2,-1 -2,0 -1,-2']
  tempting: score -4,4 -1,-2
  position:
    tiles: {'1,0': T40 0, '-1,1': T45 0, '0,1': T24 0, '1,-1': T06 0, '-1,2': T39 0, '0,-1': T10 2, '0,-2': T29
        1, '2,-2': T14 4, '0,-3': T22 0, '1,-3': T43 0, '-1,-2': T25 0, '-1,-3': T48 2, '-1,0': T09 5, '2,0': T28
        2, '3,0': T05 4, '-1,3': T21 0, '-2,4': T38 2, '0,3': T46 0, '1,2': T18 1, '-2,0': T23 1, '-3,1': T08 3,
      '-3,4': T33 0, '-4,4': T34 1, '1,3': T16 2}
    structures:
      1,0: tower
      0,1: pole
      1,-1: tower
      -1,2: city
      0,-1: tower
      0,-2: tower
      1,-3: plant
      2,-2: plant
      -1,-3: plant
      -1,0: plant
      2,0: tower
      3,0: plant
      -1,3: pole
      -2,4: city
      -1,-2: {kind: tower, owner: 0}
      0,3: city
      -2,0: {kind: tower, owner: 0, pawns: 2}
      -3,4: {kind: pole, owner: 1, pawns: 2}
      -4,4: {kind: city, owner: 0, pawns: 2}
      1,3: {kind: pole, owner: 1, pawns: 2}
    markers:
      -3,1: {owner: 0, value: 1}
    scores: [20, 24]
    open: [T42, T17, T36]
    bonus: [substation, plant, pole, tower, city]
    round: 17
- id: 91110
  rating: 1339
  theme: different
  goal: 11
  solution: ['build city -3,4', 'score -3,4 -2,5 -1,3 -1,4']
  tempting: score -1,3 -1,4
  position:
    tiles: {'0,1': T04 0, '-1,1': T35 0, '0,2': T40 2, '-2,2': T27 4, '1,2': T01 2, '-1,0': T28 3, '2,1': T46 4,
      '-2,0': T45 0, '-3,0': T48 1, '-3,-1': T17 2, '-3,-2': T06 2, '-1,3': T44 4, '-2,-3': T09 4, '-2,1': T41 1,
      '-4,-2': T14 2, '-1,-4': T31 0, '-2,-4': T13 3, '-4,-3': T25 0, '-2,3': T43 5, '-3,4': T18 4, '-5,-3': T02
        0, '-6,-3': T30 2, '-1,4': T37 1, '-2,5': T12 0, '-3,5': T08 5}
    structures:
      0,1: substation
      -1,1: pole
      0,2: tower
      -2,2: city
      1,2: plant
      -1,0: city
      -2,0: pole
      -3,0: city
      -3,-1: pole
      -3,-2: substation
      -2,-3: tower
      -1,-4: substation
      -4,-2: pole
      -1,3: {kind: substation, owner: 1}
      -4,-3: city
      -2,3: pole
      -5,-3: {kind: pole, owner: 0, pawns: 2}
      -6,-3: city
      -1,4: {kind: tower, owner: 1, pawns: 2}
      -2,5: {kind: plant, owner: 1, pawns: 2}
      -3,5: {kind: tower, owner: 0, pawns: 2}
    markers:
      2,1: {owner: 0, value: 1}
      -3,4: {owner: 1, value: 3}
    scores: [18, 11]
    open: [T29, T05, T10]
    bonus: [tower, plant, substation, pole, city]
    current_player: 1
    round: 18
- id: 339085
  rating: 1339
  theme: different
  goal: 10
  solution: ['build pole -1,3', 'score -1,3 1,0 1,4 2,3']
  tempting: score 1,0 2,3
  position:
    tiles: {'1,0': T25 1, '0,1': T07 0, '1,-1': T02 0, '0,2': T34 3, '0,-1': T39 2, '-1,1': T08 0, '2,-2': T37 0,
      '-2,2': T44 0, '-3,2': T42 1, '2,0': T05 4, '3,0': T38 1, '-2,3': T27 2, '3,1': T03 2, '2,2': T09 0, '1,2': T04
        1, '-1,3': T13 4, '2,3': T46 0, '4,1': T23 1, '1,4': T15 1, '5,1': T48 5}
    structures:
      1,0: {kind: substation, owner: 0}
      0,1: pole
      1,-1: tower
      0,2: city
      0,-1: plant
      -1,1: city
      -2,2: pole
      -3,2: city
      2,0: pole
      3,0: city
      -2,3: city
      3,1: pole
      2,2: substation
      1,2: pole
      2,3: {kind: tower, owner: 0, pawns: 2}
      4,1: {kind: substation, owner: 1, pawns: 2}
      1,4: {kind: plant, owner: 0, pawns: 2}
      5,1: {kind: tower, owner: 1, pawns: 2}
    markers:
      2,-2: {owner: 0, value: 3}
      -1,3: {owner: 1, value: 3}
    scores: [13, 13]
    open: [T01, T35, T11]
    bonus: [tower, pole, city, plant, substation]
    round: 14
- id: 711136
  rating: 1342
  theme: new_site
  goal: 8
  solution: ['tile T11 -1,5 2', 'build pole -1,5', 'score -1,5 1,4 2,-5']
  tempting: score 1,4 2,-5
  position:
    tiles: {'0,1': T14 0, '-1,1': T01 0, '-1,0': T12 3, '1,0': T42 1, '0,-1': T38 1, '0,-2': T31 2, '1,-3': T44
        0, '1,-1': T05 0, '-2,0': T41 0, '-2,-1': T02 0, '2,0': T47 0, '-1,-2': T32 0, '3,-1': T43 1, '-1,-3': T23
        2, '-1,-4': T18 0, '0,-4': T10 0, '-2,-3': T26 1, '0,-5': T04 0, '-3,-1': T48 2, '1,-4': T08 0, '0,2': T20
        0, '2,-5': T45 3, '0,3': T29 5, '2,-6': T36 0, '-1,4': T25 1, '1,3': T21 4, '1,-6': T37 0, '1,4': T07 0,
      '3,-5': T13 0, '0,5': T28 1, '2,4': T27 1}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      1,0: city
      0,-1: tower
      0,-2: tower
      1,-3: plant
      1,-1: plant
      -2,0: plant
      -2,-1: tower
      2,0: pole
      -1,-2: tower
      -1,-3: tower
      0,-4: pole
      0,-5: city
      3,-1: city
      1,-4: city
      0,2: city
      0,3: pole
      2,-5: {kind: pole, owner: 1}
      2,-6: city
      -1,4: {kind: city, owner: 0, pawns: 2, lying: true}
      1,3: city
      1,-6: pole
      1,4: {kind: pole, owner: 1, pawns: 2}
      3,-5: {kind: city, owner: 0, pawns: 2, lying: true}
      0,5: {kind: city, owner: 1, pawns: 2}
      2,4: {kind: city, owner: 0, pawns: 2, lying: true}
    markers:
      -2,-3: {owner: 1, value: 3}
      -3,-1: {owner: 1, value: 2}
    scores: [33, 29]
    open: [T46, T17, T11]
    bonus: [plant, substation, city, tower, pole]
    current_player: 1
    round: 21
- id: 165128
  rating: 1343
  theme: identical
  goal: 7
  solution: ['build city -1,-4', 'score -4,-1 -3,-3 -1,-4']
  tempting: score -4,-1 -3,-3
  position:
    tiles: {'0,1': T22 0, '1,0': T12 3, '2,0': T44 0, '0,2': T01 3, '3,-1': T07 3, '-1,1': T46 1, '2,1': T41 2,
      '-1,0': T24 2, '-1,-1': T43 2, '1,1': T05 1, '-2,-1': T32 2, '1,2': T28 5, '1,3': T14 0, '-2,-2': T39 2, '0,4': T23
        0, '3,1': T36 0, '4,1': T48 0, '-2,-3': T04 0, '-1,-4': T26 3, '0,3': T21 0, '-3,-3': T20 0, '0,5': T30
        0, '-1,4': T45 0, '-4,-2': T34 4, '-5,-2': T13 1, '-4,-1': T11 0, '-1,5': T31 1, '-4,0': T27 3, '-4,1': T38
        0}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      0,2: city
      3,-1: plant
      -1,1: city
      -1,0: pole
      -1,-1: substation
      -2,-1: pole
      1,2: pole
      2,1: substation
      1,3: city
      -2,-2: city
      0,4: {kind: pole, owner: 1, lying: true}
      3,1: tower
      4,1: plant
      -2,-3: pole
      0,5: city
      -1,4: city
      -3,-3: {kind: city, owner: 0}
      -4,-2: {kind: pole, owner: 1, lying: true}
      -5,-2: {kind: city, owner: 1, pawns: 2}
      -4,-1: {kind: city, owner: 0, pawns: 2}
      -4,0: {kind: pole, owner: 0, pawns: 2}
      -4,1: {kind: city, owner: 1, pawns: 2}
    markers:
      -1,-4: {owner: 0, value: 3}
    scores: [22, 28]
    open: [T47, T37, T15]
    bonus: [plant, tower, substation, pole, city]
    round: 22
- id: 607086
  rating: 1344
  theme: identical
  goal: 7
  solution: ['build city 1,-3', 'score 1,-3 5,-6 7,-4']
  tempting: score 5,-6 7,-4
  position:
    tiles: {'1,0': T27 1, '0,1': T31 0, '2,-1': T13 1, '3,-1': T40 2, '2,-2': T37 0, '-1,1': T42 1, '1,-2': T35
        0, '4,-1': T44 0, '3,-3': T45 3, '-2,2': T23 0, '0,-1': T01 0, '4,-4': T29 0, '5,-5': T17 0, '6,-5': T39
        1, '5,-6': T32 3, '1,-3': T30 0, '3,-4': T05 0, '6,-7': T24 0, '7,-5': T11 0, '7,-4': T28 0, '8,-6': T34
        1}
    structures:
      0,1: {kind: tower, owner: 0}
      1,0: {kind: substation, owner: 1, lying: true}
      2,-1: pole
      3,-1: city
      2,-2: city
      -1,1: plant
      1,-2: pole
      0,-1: city
      3,-3: pole
      4,-4: {kind: substation, owner: 1, pawns: 2, lying: true}
      5,-5: pole
      5,-6: {kind: city, owner: 0, pawns: 2}
      6,-5: city
      7,-5: {kind: pole, owner: 1, pawns: 2, lying: true}
      7,-4: {kind: city, owner: 0, pawns: 2}
      8,-6: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      4,-1: {owner: 1, value: 3}
      1,-3: {owner: 0, value: 3}
      6,-7: {owner: 0, value: 2}
    scores: [12, 16]
    open: [T09, T26, T06]
    bonus: [plant, city, tower, substation, pole]
    round: 15
- id: 425122
  rating: 1349
  theme: light
  goal: 7
  solution: ['build city 3,1', 'score 0,-5 2,-2 2,1']
  tempting: score 0,-5 2,-2
  position:
    tiles: {'1,0': T43 1, '0,1': T22 0, '-1,1': T44 2, '2,-1': T26 3, '0,2': T33 3, '-2,2': T39 2, '-2,3': T16 1,
      '-3,2': T41 2, '-1,3': T17 4, '-1,0': T48 2, '0,-1': T14 4, '0,-2': T47 0, '0,-3': T07 0, '0,-4': T19 0, '-1,4': T18
        0, '0,-5': T01 0, '1,2': T32 0, '0,-6': T13 0, '2,-2': T21 0, '1,-7': T24 1, '2,1': T11 3, '-1,-6': T08
        4, '2,-8': T03 3, '3,1': T34 2, '-2,-6': T38 0, '3,-3': T37 0, '-2,-7': T30 3}
    structures:
      0,1: substation
      1,0: pole
      -1,1: tower
      2,-1: city
      0,2: tower
      -2,2: tower
      -2,3: plant
      -3,2: plant
      -1,3: tower
      -1,0: substation
      0,-1: {kind: pole, owner: 1, pawns: 2, lying: true}
      0,-2: substation
      0,-3: pole
      0,-4: substation
      0,-5: {kind: pole, owner: 0}
      0,-6: {kind: city, owner: 1, lying: true}
      1,-7: pole
      1,2: {kind: tower, owner: 1}
      2,1: {kind: pole, owner: 0}
      2,-8: pole
      -1,-6: {kind: pole, owner: 1, lying: true}
      2,-2: {kind: pole, owner: 0}
      -2,-6: {kind: city, owner: 1, pawns: 2, lying: true}
      3,-3: {kind: city, owner: 0, pawns: 2}
    markers:
      -1,4: {owner: 1, value: 3}
      3,1: {owner: 0, value: 2}
      -2,-7: {owner: 1, value: 2}
    scores: [18, 20]
    open: [T15, T36, T04]
    bonus: [tower, pole, plant, city, substation]
    round: 21
- id: 1631126
  rating: 1349
  theme: new_site
  goal: 11
  solution: ['tile T46 -2,2 5', 'build pole -2,2', 'score -9,9 -8,9 -3,6 -2,2']
  tempting: score -8,9 -3,6
  position:
    tiles: {'0,1': T05 0, '1,0': T10 1, '2,0': T44 0, '-1,1': T31 2, '1,-1': T34 0, '2,-2': T07 0, '3,-1': T15 4,
      '2,-3': T25 3, '3,0': T27 3, '0,2': T08 0, '-1,3': T13 2, '-1,4': T23 0, '-2,3': T29 1, '-2,5': T16 1, '-3,6': T47
        4, '-4,7': T28 0, '-5,7': T17 0, '-6,7': T19 1, '-6,8': T06 0, '-7,8': T09 1, '-5,6': T42 3, '-7,7': T18
        0, '-8,9': T45 0, '-6,9': T35 0, '-9,9': T04 0, '-8,10': T02 3, '0,-1': T20 0, '-3,7': T43 3, '-4,8': T26
        2, '-10,9': T24 4, '-1,5': T37 0}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      -1,1: city
      1,-1: tower
      2,-2: tower
      2,-3: plant
      3,0: plant
      0,2: city
      -1,3: pole
      -1,4: city
      -2,3: city
      -2,5: {kind: pole, owner: 1, pawns: 2}
      -3,6: {kind: substation, owner: 0, pawns: 2}
      -4,7: tower
      -5,7: tower
      -6,8: tower
      -7,8: tower
      -7,7: plant
      -8,9: {kind: tower, owner: 0}
      -6,9: plant
      -9,9: {kind: plant, owner: 0, pawns: 2}
    markers:
      -5,6: {owner: 0, value: 3}
      -8,10: {owner: 0, value: 2}
      0,-1: {owner: 1, value: 3}
      -4,8: {owner: 1, value: 2}
    scores: [20, 25]
    open: [T46, T41, T39]
    bonus: [substation, city, tower, plant, pole]
    round: 21
- id: 417146
  rating: 1351
  theme: different
  goal: 9
  solution: ['build city 2,-3', 'score -5,4 -4,4 -3,3 2,-3']
  tempting: score -4,4 -3,3
  position:
    tiles: {'1,0': T44 2, '0,1': T29 1, '2,0': T28 0, '-1,2': T22 2, '3,-1': T43 1, '1,-1': T18 2, '0,-1': T07 5,
      '-1,-1': T33 0, '2,1': T45 0, '2,2': T30 0, '-2,3': T42 0, '-3,3': T34 0, '-2,4': T21 0, '-2,5': T37 0, '-1,5': T14
        0, '-3,6': T27 4, '-1,3': T08 0, '-4,6': T46 2, '2,-2': T05 0, '0,4': T35 0, '-3,7': T48 0, '1,4': T20 0,
      '-1,6': T40 2, '0,3': T23 0, '-1,4': T36 0, '2,4': T25 0, '3,4': T11 1, '-3,2': T26 2, '3,-2': T06 0, '-4,2': T04
        0, '2,-3': T13 2, '-4,4': T32 1, '-5,5': T31 4, '-5,4': T16 1}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      -1,2: city
      1,-1: tower
      0,-1: tower
      -1,-1: plant
      2,1: plant
      -2,3: pole
      -2,4: substation
      -2,5: pole
      -1,5: substation
      -3,6: city
      0,4: pole
      1,4: city
      0,3: city
      -3,3: {kind: substation, owner: 1}
      2,4: pole
      3,4: substation
      2,-2: pole
      -3,2: tower
      3,-2: city
      -4,2: plant
      3,-1: plant
      -4,4: {kind: tower, owner: 1, pawns: 2}
      -5,4: {kind: plant, owner: 1, pawns: 2}
    markers:
      -4,6: {owner: 1, value: 2}
      -3,7: {owner: 1, value: 1}
      -1,6: {owner: 0, value: 1}
      2,-3: {owner: 0, value: 2}
    scores: [26, 27]
    open: [T02, T19, T10]
    bonus: [tower, substation, pole, plant, city]
    current_player: 1
    round: 23
- id: 515106
  rating: 1351
  theme: new_site
  goal: 8
  solution: ['tile T14 -2,-4 0', 'build city -2,-4', 'score -4,1 -2,-4 -1,-3']
  tempting: score -3,2 -1,-3
  position:
    tiles: {'0,1': T38 0, '-1,1': T46 1, '-1,0': T36 2, '-1,-1': T33 0, '1,1': T12 0, '2,0': T44 0, '2,-1': T01
        2, '3,0': T27 1, '-2,2': T45 0, '-3,2': T03 1, '-2,3': T48 0, '-4,2': T42 1, '1,2': T11 2, '-5,3': T29 0,
      '1,3': T07 2, '2,2': T28 1, '-4,1': T17 0, '3,2': T47 0, '-3,0': T15 4, '-1,-2': T39 0, '-1,-3': T19 2, '-1,-4': T16
        2, '0,-5': T34 0, '0,-3': T37 0, '0,-6': T20 0}
    structures:
      -1,1: tower
      -1,0: pole
      0,1: tower
      -1,-1: city
      1,1: tower
      2,0: tower
      2,-1: plant
      3,0: plant
      -2,2: tower
      -3,2: {kind: substation, owner: 1, pawns: 2}
      -2,3: plant
      -4,2: pole
      1,2: tower
      -5,3: city
      2,2: tower
      3,2: plant
      -1,-2: {kind: pole, owner: 0, pawns: 2, lying: true}
      -1,-3: {kind: city, owner: 1, pawns: 2}
      -1,-4: {kind: pole, owner: 0, pawns: 2, lying: true}
      -4,1: {kind: city, owner: 1}
      0,-5: {kind: city, owner: 0, pawns: 2}
    markers:
      -3,0: {owner: 1, value: 2}
      0,-6: {owner: 0, value: 3}
    scores: [23, 14]
    open: [T14, T04, T35]
    bonus: [substation, plant, pole, city, tower]
    current_player: 1
    round: 17
- id: 1727142
  rating: 1351
  theme: new_site
  goal: 6
  solution: ['tile T44 1,-4 3', 'build city 1,-4', 'score 1,-4 4,-7 5,-9']
  tempting: score 4,-8 4,-7
  position:
    tiles: {'1,0': T24 0, '0,1': T19 0, '-1,2': T20 3, '1,-1': T17 0, '-2,2': T13 1, '2,-1': T18 2, '-1,3': T39
        0, '3,-2': T08 0, '0,2': T41 5, '3,-1': T26 5, '3,-3': T30 0, '1,1': T25 0, '3,-4': T15 2, '4,-5': T32 4,
      '3,-5': T33 0, '4,-3': T31 3, '3,-6': T38 0, '2,-5': T40 4, '2,-6': T45 3, '4,-7': T03 0, '1,-5': T42 1, '0,-5': T43
        0, '5,-3': T05 0, '0,-6': T04 0, '4,-2': T28 2, '0,-7': T01 0, '-1,-5': T09 2, '6,-3': T29 4, '5,-4': T10
        3, '5,-5': T02 0, '4,-8': T16 3, '6,-2': T12 0, '5,-9': T06 1}
    structures:
      0,1: tower
      1,0: pole
      -1,2: tower
      -2,2: plant
      2,-1: city
      -1,3: plant
      3,-2: pole
      3,-3: substation
      3,-4: pole
      3,-5: substation
      3,-6: pole
      2,-6: city
      1,-5: pole
      0,-5: substation
      0,-6: tower
      4,-2: city
      5,-3: pole
      0,-7: plant
      6,-3: city
      5,-4: city
      4,-7: {kind: city, owner: 0}
      4,-8: {kind: pole, owner: 0, pawns: 2}
      5,-9: {kind: city, owner: 0, pawns: 2}
    markers:
      5,-5: {owner: 1, value: 3}
      6,-2: {owner: 1, value: 2}
    scores: [28, 29]
    open: [T37, T44, T22]
    bonus: [plant, city, substation, tower, pole]
    round: 24
- id: 443154
  rating: 1354
  theme: new_site
  goal: 7
  solution: ['tile T30 2,2 4', 'build pole 2,2', 'score 0,3 2,-5 2,2']
  tempting: score 0,3 2,-5
  position:
    tiles: {'0,1': T47 0, '-1,1': T36 0, '-2,2': T39 0, '1,0': T42 3, '-3,3': T41 1, '-4,3': T12 0, '-5,3': T14
        1, '-3,4': T45 0, '-6,4': T05 2, '-1,0': T07 2, '2,-1': T08 2, '2,-2': T19 2, '3,-1': T37 0, '2,-3': T03
        0, '2,-4': T29 2, '1,-3': T44 4, '3,-4': T11 1, '0,-2': T04 3, '-1,-2': T33 0, '3,0': T17 0, '4,0': T31
        0, '1,-4': T23 1, '2,-5': T09 1, '0,-4': T06 0, '-1,-3': T18 4, '2,1': T15 0, '3,-6': T25 1, '0,2': T32
        3, '3,-7': T13 2, '4,-8': T20 0, '0,3': T27 0, '1,3': T43 1, '5,-8': T48 5, '5,-7': T34 0, '-1,4': T24 2}
    structures:
      -1,1: tower
      0,1: pole
      -2,2: tower
      1,0: city
      -3,3: tower
      -4,3: tower
      -5,3: plant
      -3,4: plant
      -1,0: substation
      2,-1: pole
      2,-2: city
      3,-1: city
      2,-3: pole
      1,-3: substation
      0,-2: tower
      3,-4: city
      -1,-2: plant
      3,0: pole
      4,0: city
      1,-4: tower
      0,-4: tower
      -1,-3: tower
      2,1: city
      2,-5: {kind: pole, owner: 1}
      3,-6: substation
      0,2: city
      3,-7: pole
      4,-8: {kind: city, owner: 0, pawns: 2}
      0,3: {kind: pole, owner: 1, pawns: 2}
      1,3: {kind: city, owner: 1, pawns: 2}
      5,-8: {kind: pole, owner: 0, pawns: 2}
      -1,4: {kind: city, owner: 0, pawns: 2}
    markers:
      5,-7: {owner: 1, value: 3}
    scores: [39, 24]
    open: [T01, T02, T30]
    bonus: [plant, city, substation, tower, pole]
    current_player: 1
    round: 24
- id: 964103
  rating: 1440
  theme: identical
  goal: 9
  solution: ['build city 3,-4', 'score -1,-2 -1,3 3,-4']
  tempting: score -1,-2 -1,3
  position:
    tiles: {'0,1': T15 0, '1,0': T41 1, '1,-1': T22 2, '2,-2': T26 1, '-1,1': T06 0, '-2,1': T28 1, '-2,0': T12
        2, '0,-1': T38 0, '3,-2': T27 2, '4,-3': T24 1, '3,-1': T19 2, '2,0': T08 1, '-3,2': T25 3, '0,2': T46 4,
      '0,-2': T05 0, '-1,-1': T20 0, '-1,-2': T47 2, '0,3': T14 0, '-3,3': T45 5, '1,-3': T11 1, '0,-3': T09 4,
      '2,-3': T18 2, '3,-4': T40 0, '-1,3': T16 1, '3,-5': T44 3}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      2,-2: city
      -1,1: tower
      -2,1: tower
      -2,0: plant
      0,-1: city
      3,-2: pole
      4,-3: {kind: tower, owner: 0, pawns: 2}
      3,-1: city
      2,0: {kind: substation, owner: 0, pawns: 2}
      -1,-1: pole
      -1,-2: {kind: city, owner: 1}
      0,-3: {kind: pole, owner: 1, pawns: 2, lying: true}
      1,-3: {kind: substation, owner: 0}
      2,-3: {kind: pole, owner: 0, pawns: 2}
      0,2: {kind: pole, owner: 1, lying: true}
      -1,3: {kind: city, owner: 1, pawns: 2}
    markers:
      -3,2: {owner: 0, value: 3}
      -3,3: {owner: 0, value: 1}
      3,-4: {owner: 0, value: 2}
    scores: [12, 20]
    open: [T39, T36, T29]
    bonus: [substation, city, tower, plant, pole]
    current_player: 1
    round: 17
- id: 533064
  rating: 1446
  theme: light
  goal: 8
  solution: ['build pole 3,-4', 'score 3,-4 4,-3 5,-5']
  tempting: score 4,-3 5,-4
  position:
    tiles: {'0,1': T31 0, '1,0': T27 1, '-1,1': T28 2, '1,-1': T17 0, '-2,1': T29 0, '2,-2': T34 1, '3,-3': T38
        0, '0,-1': T47 2, '4,-3': T12 0, '0,-2': T21 0, '5,-4': T40 0, '5,-5': T22 0, '4,-5': T09 1, '6,-5': T26
        4, '4,-6': T23 2, '3,-4': T46 0}
    structures:
      0,1: tower
      1,0: pole
      -1,1: tower
      1,-1: city
      -2,1: plant
      2,-2: pole
      3,-3: city
      0,-1: {kind: pole, owner: 1, pawns: 2}
      4,-3: {kind: pole, owner: 0, pawns: 2}
      0,-2: city
      5,-4: {kind: city, owner: 0, pawns: 2}
      5,-5: {kind: pole, owner: 0, pawns: 2}
      4,-5: {kind: substation, owner: 1, pawns: 2}
      4,-6: {kind: tower, owner: 1}
    markers:
      3,-4: {owner: 0, value: 3}
    scores: [8, 7]
    open: [T33, T19, T01]
    bonus: [substation, pole, city, tower, plant]
    round: 11
- id: 2090115
  rating: 1447
  theme: identical
  goal: 8
  solution: ['build tower 4,0', 'score 3,1 4,0 5,-3']
  tempting: score 4,-3 5,-3
  position:
    tiles: {'1,0': T27 1, '-1,1': T13 0, '1,-1': T15 5, '0,1': T09 1, '0,-1': T02 0, '2,-2': T16 1, '2,0': T08 1,
      '3,-1': T21 3, '0,2': T43 2, '-1,-1': T34 0, '2,1': T26 2, '3,-2': T20 0, '4,-1': T42 0, '5,-2': T29 3, '-2,-1': T46
        2, '-1,-2': T38 1, '4,0': T24 0, '0,-3': T06 0, '1,2': T07 5, '4,-3': T36 0, '-1,-3': T12 2, '0,-4': T03
        0, '5,-3': T37 0, '3,1': T44 0, '-2,0': T48 0}
    structures:
      1,0: substation
      1,-1: pole
      0,1: tower
      0,-1: city
      -1,1: plant
      2,-2: city
      2,0: tower
      3,-1: substation
      -1,-1: pole
      2,1: plant
      3,-2: pole
      4,-1: tower
      5,-2: plant
      -1,-2: {kind: city, owner: 1, pawns: 2, lying: true}
      0,2: tower
      1,2: tower
      4,-3: {kind: substation, owner: 0, pawns: 2}
      -1,-3: pole
      0,-4: city
      5,-3: {kind: tower, owner: 0, pawns: 2}
      3,1: {kind: tower, owner: 0, pawns: 2}
      -2,0: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      4,0: {owner: 1, value: 3}
    scores: [19, 22]
    open: [T05, T11, T01]
    bonus: [plant, substation, tower, pole, city]
    round: 19
- id: 1997030
  rating: 1449
  theme: light
  goal: 9
  solution: ['build plant -3,2', 'score -1,1 0,1 1,0']
  tempting: score 0,1 1,0
  position:
    tiles: {'0,1': T33 0, '1,0': T40 0, '0,2': T23 0, '-1,3': T39 0, '-1,1': T30 2, '2,-1': T43 3, '-1,0': T19 0,
      '-2,1': T11 1, '1,-1': T25 4, '-3,2': T26 0}
    structures:
      0,1: {kind: tower, owner: 0}
      0,2: {kind: pole, owner: 1, pawns: 2}
      1,0: {kind: tower, owner: 0}
      -1,3: {kind: city, owner: 1, pawns: 2}
      -1,1: {kind: tower, owner: 0, pawns: 2}
      -2,1: {kind: tower, owner: 1, pawns: 2}
      1,-1: {kind: plant, owner: 0, pawns: 2}
    markers:
      -3,2: {owner: 1, value: 3}
    scores: [0, 0]
    open: [T01, T03, T38]
    bonus: [pole, substation, tower, plant, city]
    round: 6
- id: 1748135
  rating: 1451
  theme: light
  goal: 9
  solution: ['build plant -1,-2', 'score -6,2 -5,1 -2,1 -1,-2']
  tempting: score -6,2 -5,1
  position:
    tiles: {'0,1': T19 0, '-1,1': T22 0, '-1,2': T44 0, '1,1': T34 0, '-2,2': T26 1, '2,1': T11 0, '2,2': T17 0,
      '3,2': T21 0, '1,3': T08 3, '-3,3': T46 0, '3,0': T37 0, '-4,3': T29 3, '-3,4': T05 0, '-5,4': T02 0, '-2,4': T15
        0, '-5,5': T18 0, '-6,4': T09 1, '-4,5': T14 0, '-1,3': T41 4, '-6,3': T32 2, '-6,2': T35 0, '-4,6': T31
        0, '-2,1': T30 2, '-2,0': T23 0, '-2,-1': T28 3, '-2,5': T48 3, '-4,2': T12 2, '-5,1': T20 0, '-1,-2': T39
        0, '-4,1': T47 4}
    structures:
      0,1: tower
      -1,2: pole
      1,1: tower
      -2,2: city
      2,1: tower
      2,2: tower
      3,2: plant
      1,3: plant
      -4,3: city
      3,0: plant
      -3,3: pole
      -2,4: tower
      -5,4: pole
      -5,5: city
      -6,4: city
      -3,4: city
      -4,5: pole
      -6,3: {kind: pole, owner: 0, pawns: 2, lying: true}
      -6,2: {kind: substation, owner: 1, pawns: 2}
      -4,6: substation
      -2,1: {kind: pole, owner: 1, pawns: 2}
      -2,0: {kind: substation, owner: 0, pawns: 2}
      -1,3: {kind: substation, owner: 1}
      -2,-1: {kind: tower, owner: 0}
      -5,1: {kind: tower, owner: 1}
      -4,1: {kind: plant, owner: 0, pawns: 2, lying: true}
    markers:
      -2,5: {owner: 1, value: 3}
      -4,2: {owner: 0, value: 3}
      -1,-2: {owner: 1, value: 2}
    scores: [21, 24]
    open: [T24, T10, T04]
    bonus: [tower, substation, city, pole, plant]
    current_player: 1
    round: 22
- id: 2645127
  rating: 1451
  theme: identical
  goal: 7
  solution: ['build city 8,2', 'score 4,2 6,1 7,2']
  tempting: score 4,2 6,1
  position:
    tiles: {'1,0': T28 2, '-1,1': T16 0, '2,0': T27 0, '2,1': T43 0, '1,-1': T47 3, '2,-2': T04 3, '2,2': T37 0,
      '1,3': T48 0, '3,2': T41 0, '3,-1': T19 0, '0,3': T38 0, '-1,3': T25 1, '-2,4': T10 0, '-3,4': T32 2, '4,-1': T06
        0, '4,0': T23 0, '4,2': T09 1, '5,1': T13 3, '4,3': T07 1, '5,-2': T33 0, '5,3': T40 1, '6,2': T20 0, '-1,2': T30
        4, '-1,0': T44 3, '7,2': T21 0, '8,2': T45 0, '6,1': T01 0}
    structures:
      1,0: substation
      2,0: pole
      2,1: city
      -1,1: tower
      1,-1: tower
      2,-2: plant
      2,2: pole
      3,2: city
      1,3: city
      3,-1: city
      0,3: pole
      -1,3: substation
      -2,4: tower
      -3,4: plant
      4,-1: pole
      4,0: city
      4,2: {kind: pole, owner: 0, pawns: 2}
      5,1: city
      4,3: city
      5,-2: city
      5,3: pole
      6,2: city
      -1,2: tower
      -1,0: plant
      7,2: {kind: pole, owner: 0, pawns: 2}
      6,1: {kind: pole, owner: 0, pawns: 2}
    markers:
      8,2: {owner: 1, value: 3}
    scores: [25, 29]
    open: [T17, T03, T31]
    bonus: [city, pole, tower, substation, plant]
    round: 20
- id: 572103
  rating: 1452
  theme: identical
  goal: 7
  solution: ['build plant 2,4', 'score 0,5 2,4 8,-4']
  tempting: score 0,5 8,-4
  position:
    tiles: {'1,0': T08 0, '0,1': T24 0, '-1,2': T42 0, '1,-1': T03 0, '-2,2': T26 1, '-1,3': T15 0, '2,0': T23 0,
      '-2,4': T41 1, '3,-1': T10 1, '3,-2': T37 0, '2,-2': T32 3, '4,-1': T30 0, '5,-2': T46 0, '6,-3': T04 3, '2,1': T39
        0, '7,-4': T31 4, '1,2': T12 1, '2,2': T19 0, '8,-4': T17 0, '1,3': T28 3, '1,4': T22 1, '1,5': T47 0, '0,5': T34
        4, '2,4': T35 0}
    structures:
      0,1: tower
      1,0: pole
      -1,2: tower
      1,-1: city
      -2,2: plant
      -1,3: tower
      2,0: city
      -2,4: plant
      3,-1: pole
      3,-2: substation
      2,-2: pole
      4,-1: city
      5,-2: {kind: pole, owner: 0, pawns: 2, lying: true}
      6,-3: substation
      2,1: {kind: pole, owner: 0, pawns: 2, lying: true}
      7,-4: tower
      2,2: {kind: tower, owner: 1, pawns: 2, lying: true}
      8,-4: {kind: plant, owner: 1}
      1,3: {kind: tower, owner: 0, pawns: 2}
      1,4: {kind: tower, owner: 1, lying: true}
      0,5: {kind: plant, owner: 1, pawns: 2}
    markers:
      2,4: {owner: 0, value: 3}
    scores: [16, 19]
    open: [T21, T38, T25]
    bonus: [plant, pole, city, tower, substation]
    current_player: 1
    round: 16
- id: 2120099
  rating: 1453
  theme: different
  goal: 11
  solution: ['build plant -2,0', 'score -4,7 -3,7 -2,0 -2,6']
  tempting: score -3,7 -2,6
  position:
    tiles: {'0,1': T01 0, '1,0': T23 0, '1,-1': T19 0, '0,2': T24 2, '0,-1': T21 0, '1,2': T02 2, '-1,0': T44 1,
      '1,3': T43 3, '-1,1': T41 2, '1,4': T05 1, '0,4': T46 2, '-2,0': T07 1, '0,5': T42 0, '-1,4': T36 0, '1,5': T29
        1, '2,5': T45 0, '-2,5': T27 0, '-2,6': T37 0, '-1,6': T08 2, '-3,7': T31 1, '-1,3': T11 3, '-4,7': T48
        2, '-1,7': T15 0}
    structures:
      1,0: tower
      0,1: pole
      1,-1: tower
      0,2: city
      0,-1: plant
      1,2: pole
      -1,0: tower
      1,3: city
      -1,1: tower
      0,4: pole
      0,5: substation
      -1,4: city
      1,5: tower
      2,5: plant
      -2,5: {kind: pole, owner: 1, pawns: 2, lying: true}
      -2,6: {kind: substation, owner: 0, pawns: 2}
      -1,6: {kind: pole, owner: 1, pawns: 2, lying: true}
      -3,7: {kind: pole, owner: 0, pawns: 2}
      -1,3: {kind: pole, owner: 1, pawns: 2, lying: true}
      -4,7: {kind: city, owner: 0, pawns: 2}
    markers:
      -2,0: {owner: 1, value: 2}
      -1,7: {owner: 1, value: 3}
    scores: [19, 22]
    open: [T06, T13, T47]
    bonus: [city, tower, pole, plant, substation]
    round: 16
- id: 192161
  rating: 1455
  theme: identical
  goal: 8
  solution: ['build pole -6,4', 'score -6,3 -3,0 -2,6']
  tempting: score -3,0 -2,6
  position:
    tiles: {'0,1': T48 0, '-1,1': T37 0, '-2,1': T17 1, '1,-1': T23 0, '1,0': T10 1, '2,-2': T31 4, '2,0': T19 1,
      '-3,2': T18 0, '-3,3': T03 0, '0,-1': T28 5, '-3,4': T24 0, '-1,-1': T44 2, '-4,5': T16 1, '2,1': T09 0, '-2,4': T25
        1, '-1,3': T32 4, '0,3': T29 4, '-5,5': T35 0, '-6,6': T30 1, '3,-1': T08 0, '-7,7': T33 4, '-8,8': T01
        0, '-4,2': T15 1, '-5,4': T20 0, '-6,4': T22 1, '-8,9': T02 3, '-4,1': T42 2, '-8,10': T07 0, '-5,1': T13
        1, '-6,3': T47 2, '-2,5': T12 3, '-2,6': T21 0, '-2,0': T27 3, '-3,0': T41 4}
    structures:
      0,1: tower
      -1,1: pole
      -2,1: city
      1,-1: tower
      1,0: tower
      2,-2: plant
      -3,2: pole
      -3,3: city
      -3,4: pole
      -1,-1: city
      -4,5: city
      2,0: tower
      2,1: plant
      -2,4: tower
      0,-1: pole
      -1,3: tower
      0,3: plant
      -5,5: pole
      -6,6: city
      3,-1: plant
      -7,7: pole
      -8,8: substation
      -4,2: tower
      -8,9: tower
      -4,1: tower
      -8,10: plant
      -5,4: city
      -5,1: {kind: plant, owner: 1}
      -6,3: {kind: city, owner: 0, pawns: 2}
      -2,5: pole
      -2,6: {kind: city, owner: 0, pawns: 2}
      -2,0: pole
      -3,0: {kind: city, owner: 0, pawns: 2}
    markers:
      -6,4: {owner: 1, value: 1}
    scores: [31, 35]
    open: [T04, T40, T36]
    bonus: [city, pole, plant, substation, tower]
    round: 25
- id: 999106
  rating: 1455
  theme: light
  goal: 10
  solution: ['build plant 2,-4', 'score 2,-4 3,-3 3,-2 4,-2']
  tempting: score 3,-2 4,-2
  position:
    tiles: {'0,1': T38 0, '-1,1': T19 0, '-2,2': T43 4, '0,2': T20 2, '-3,3': T29 0, '-4,3': T22 1, '-5,4': T35
        0, '-4,2': T31 3, '-3,4': T41 0, '-1,3': T37 0, '-1,4': T02 0, '-1,0': T48 2, '0,-1': T16 4, '1,2': T23
        1, '2,2': T33 2, '1,0': T26 1, '2,-1': T46 4, '3,-2': T10 1, '-2,0': T15 0, '4,-2': T06 0, '5,-2': T08 2,
      '3,-3': T42 0, '5,-1': T47 0, '3,-4': T03 0, '2,-4': T25 1, '6,-2': T05 0}
    structures:
      -1,1: tower
      0,1: pole
      -2,2: tower
      0,2: city
      -3,3: tower
      -4,3: tower
      -5,4: plant
      -4,2: plant
      -3,4: plant
      -1,3: pole
      -1,4: pole
      -1,0: tower
      0,-1: plant
      1,2: pole
      2,2: city
      1,0: {kind: city, owner: 1, pawns: 2, lying: true}
      2,-1: {kind: pole, owner: 1, pawns: 2}
      3,-2: {kind: substation, owner: 0, pawns: 2}
      4,-2: {kind: pole, owner: 0, pawns: 2}
      5,-2: {kind: city, owner: 1, pawns: 2, lying: true}
      3,-3: {kind: tower, owner: 0, pawns: 2}
      3,-4: {kind: tower, owner: 1}
    markers:
      -2,0: {owner: 1, value: 3}
      5,-1: {owner: 1, value: 2}
      2,-4: {owner: 0, value: 3}
      6,-2: {owner: 1, value: 1}
    scores: [19, 21]
    open: [T40, T21, T30]
    bonus: [substation, plant, tower, pole, city]
    round: 17
