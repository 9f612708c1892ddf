# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: eletrika
puzzles:
- id: 2378132
  rating: 1009
  theme: identical
  goal: 8
  solution: ['build city 7,0', 'score 4,-4 6,-5 6,0']
  tempting: score 4,-4 6,-5
  position:
    tiles: {'0,1': T16 0, '1,0': T43 1, '-1,1': T33 0, '2,0': T19 1, '-2,2': T12 1, '-1,0': T28 2, '0,-1': T21 3,
      '-2,0': T41 0, '1,-1': T17 0, '2,-2': T08 0, '3,0': T09 0, '2,-3': T48 3, '2,1': T42 3, '1,2': T10 0, '3,1': T05
        0, '0,3': T07 2, '0,4': T03 2, '4,1': T13 0, '5,0': T35 0, '3,-3': T44 5, '4,2': T26 0, '-1,3': T23 1, '5,2': T45
        1, '4,-4': T29 0, '5,-5': T18 0, '6,-5': T01 0, '6,-4': T38 0, '6,0': T06 0, '7,-6': T20 3, '7,0': T34 2}
    structures:
      0,1: tower
      1,0: pole
      -1,1: tower
      2,0: city
      -2,2: plant
      -1,0: tower
      0,-1: plant
      -2,0: plant
      1,-1: city
      2,1: pole
      1,2: substation
      3,1: city
      0,3: tower
      0,4: plant
      4,1: pole
      5,0: city
      2,-2: pole
      3,-3: city
      4,2: city
      -1,3: plant
      4,-4: {kind: pole, owner: 1, pawns: 2}
      5,-5: city
      6,-5: {kind: pole, owner: 1, pawns: 2}
      6,-4: city
      6,0: {kind: pole, owner: 1, pawns: 2}
      7,-6: city
    markers:
      5,2: {owner: 0, value: 3}
      7,0: {owner: 1, value: 3}
    scores: [29, 21]
    open: [T15, T22, T02]
    bonus: [plant, substation, pole, tower, city]
    current_player: 1
    round: 20
- id: 2023083
  rating: 1010
  theme: identical
  goal: 8
  solution: ['build city 7,-3', 'score 6,-1 7,-3 8,-2']
  tempting: score 6,-1 7,-2
  position:
    tiles: {'1,0': T29 1, '0,1': T16 0, '-1,1': T01 0, '2,0': T44 0, '-1,0': T47 3, '1,-1': T33 0, '-2,2': T37 2,
      '3,0': T43 1, '4,0': T46 1, '5,-1': T06 0, '3,1': T11 4, '6,-1': T15 0, '0,2': T48 3, '0,3': T28 0, '7,-2': T03
        0, '8,-2': T22 0, '9,-2': T12 1, '10,-3': T23 0, '10,-2': T32 5, '7,-3': T21 0}
    structures:
      0,1: substation
      1,0: pole
      -1,1: tower
      2,0: city
      -1,0: plant
      1,-1: city
      3,0: pole
      4,0: substation
      5,-1: pole
      6,-1: {kind: city, owner: 1, pawns: 2}
      0,2: tower
      0,3: plant
      7,-2: {kind: pole, owner: 1, pawns: 2}
      8,-2: {kind: city, owner: 1, pawns: 2}
      9,-2: pole
      10,-2: city
    markers:
      -2,2: {owner: 0, value: 3}
      7,-3: {owner: 1, value: 3}
    scores: [15, 13]
    open: [T20, T08, T07]
    bonus: [tower, city, pole, plant, substation]
    current_player: 1
    round: 13
- id: 542112
  rating: 1012
  theme: different
  goal: 10
  solution: ['build plant -3,-1', 'score -3,-1 -1,-4 3,-2 4,-2']
  tempting: score -1,-4 4,-2
  position:
    tiles: {'0,1': T38 0, '1,0': T41 1, '1,-1': T01 2, '0,-1': T33 0, '-1,1': T19 0, '2,-2': T44 4, '-2,2': T03
        0, '0,-2': T09 3, '0,2': T35 0, '-1,-2': T11 0, '1,-3': T26 0, '-2,-1': T27 3, '1,-4': T14 3, '-2,0': T10
        0, '2,-5': T15 0, '0,-4': T47 0, '-3,-1': T25 0, '-4,0': T45 1, '1,-2': T20 1, '-1,-4': T42 3, '-2,-3': T12
        0, '-3,-3': T40 4, '3,-2': T08 1, '4,-3': T18 0, '4,-2': T06 0, '4,-1': T37 0}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      0,-1: city
      -1,1: tower
      -2,2: plant
      0,-2: pole
      0,2: plant
      -1,-2: tower
      1,-3: substation
      -2,-1: tower
      1,-4: tower
      -2,0: plant
      2,-5: plant
      2,-2: city
      0,-4: {kind: tower, owner: 0, lying: true}
      -1,-4: {kind: tower, owner: 1, pawns: 2}
      -2,-3: {kind: tower, owner: 0, pawns: 2, lying: true}
      -3,-3: {kind: plant, owner: 0, pawns: 2}
      3,-2: {kind: pole, owner: 1, pawns: 2}
      4,-2: {kind: city, owner: 1, pawns: 2}
      4,-1: {kind: pole, owner: 0, pawns: 2}
    markers:
      -3,-1: {owner: 1, value: 2}
      -4,0: {owner: 1, value: 3}
    scores: [25, 14]
    open: [T43, T02, T29]
    bonus: [city, plant, pole, substation, tower]
    current_player: 1
    round: 18
- id: 1096153
  rating: 1012
  theme: light
  goal: 11
  solution: ['build plant 1,7', 'score -8,3 -8,4 1,6 1,7']
  tempting: score -8,3 -8,4
  position:
    tiles: {'1,0': T27 1, '0,1': T35 0, '0,2': T17 0, '0,3': T34 3, '2,0': T16 5, '-1,4': T22 2, '1,-1': T03 0,
      '-2,5': T10 2, '-3,5': T07 1, '-2,6': T18 0, '-2,7': T12 2, '0,-1': T24 2, '-4,5': T30 2, '-1,7': T46 0, '-3,8': T29
        1, '0,6': T37 0, '-1,8': T47 0, '-5,5': T44 2, '-4,8': T45 0, '-6,5': T43 0, '0,5': T20 0, '-7,5': T11 1,
      '-8,6': T26 2, '-7,4': T21 0, '-8,4': T42 3, '-9,5': T28 1, '1,6': T23 1, '2,5': T40 1, '-8,3': T31 3, '-2,9': T06
        0, '-8,2': T15 0, '1,3': T36 0, '1,7': T41 2, '-7,1': T02 0}
    structures:
      0,1: tower
      0,2: pole
      1,0: tower
      0,3: city
      2,0: plant
      -1,4: pole
      -2,5: city
      -2,6: pole
      -2,7: substation
      -1,7: tower
      -3,5: pole
      -1,8: plant
      -4,5: city
      -3,8: tower
      -4,8: plant
      -5,5: pole
      -6,5: city
      -7,5: pole
      -8,6: city
      -7,4: city
      -8,4: {kind: pole, owner: 0, pawns: 2}
      0,6: {kind: tower, owner: 1}
      -9,5: city
      0,5: {kind: substation, owner: 1}
      1,6: {kind: tower, owner: 0, pawns: 2}
      2,5: {kind: substation, owner: 1, pawns: 2}
      -8,3: {kind: city, owner: 0, pawns: 2}
    markers:
      1,-1: {owner: 0, value: 3}
      0,-1: {owner: 0, value: 1}
      -2,9: {owner: 1, value: 1}
      -8,2: {owner: 0, value: 2}
      1,3: {owner: 1, value: 2}
      -7,1: {owner: 1, value: 3}
    scores: [21, 19]
    open: [T33, T32, T19]
    bonus: [tower, plant, pole, substation, city]
    round: 25
- id: 419113
  rating: 1015
  theme: different
  goal: 11
  solution: ['build city 2,-2', 'score 2,-2 4,-1 5,-3 5,-2']
  tempting: score 4,-1 5,-2
  position:
    tiles: {'0,1': T47 0, '-1,1': T37 0, '-2,1': T48 2, '0,2': T31 3, '-2,0': T22 0, '1,2': T02 2, '2,2': T17 0,
      '1,0': T08 0, '1,-1': T38 0, '3,2': T18 0, '3,3': T25 0, '4,1': T12 0, '3,4': T24 2, '4,0': T33 0, '4,-1': T07
        0, '0,-1': T05 0, '5,-2': T43 1, '-1,-1': T04 0, '5,-3': T09 3, '6,-3': T23 1, '6,-2': T41 2, '3,5': T19
        0, '-1,-2': T16 2, '3,0': T14 2, '4,-2': T27 4, '2,-2': T36 0}
    structures:
      -1,1: tower
      0,1: pole
      -2,1: tower
      0,2: city
      -2,0: plant
      1,2: pole
      2,2: city
      1,0: city
      3,2: pole
      3,3: city
      4,1: city
      4,0: pole
      4,-1: {kind: substation, owner: 0, pawns: 2}
      1,-1: pole
      0,-1: city
      5,-2: {kind: tower, owner: 0, pawns: 2}
      3,4: {kind: pole, owner: 0}
      -1,-1: pole
      5,-3: {kind: plant, owner: 0}
      3,5: {kind: substation, owner: 1}
      -1,-2: {kind: city, owner: 1}
    markers:
      6,-2: {owner: 0, value: 2}
      2,-2: {owner: 0, value: 3}
    scores: [15, 22]
    open: [T11, T35, T34]
    bonus: [substation, pole, tower, plant, city]
    round: 19
- id: 481109
  rating: 1015
  theme: different
  goal: 10
  solution: ['build city -3,5', 'score -8,0 -7,0 -7,2 -3,5']
  tempting: score -8,0 -7,0
  position:
    tiles: {'0,1': T37 0, '1,0': T08 0, '-1,2': T40 0, '-2,3': T35 0, '2,-1': T32 0, '1,-1': T26 3, '3,-2': T10
        1, '-3,4': T36 3, '-1,0': T01 0, '3,-3': T15 2, '4,-3': T17 1, '-3,3': T43 2, '-4,3': T30 1, '1,1': T20
        2, '-2,4': T42 0, '-4,2': T38 2, '-1,4': T41 1, '-5,2': T22 0, '-3,1': T24 0, '-6,2': T46 1, '-7,2': T09
        1, '-7,1': T23 0, '-7,0': T11 2, '-6,-1': T02 0, '-8,0': T21 0, '-3,5': T13 1, '-2,0': T33 1}
    structures:
      0,1: tower
      -1,2: pole
      -2,3: city
      1,0: tower
      2,-1: tower
      4,-3: plant
      3,-2: tower
      -3,3: pole
      -4,3: city
      -2,4: {kind: pole, owner: 0, pawns: 2, lying: true}
      -4,2: pole
      -5,2: city
      -1,4: city
      -6,2: {kind: pole, owner: 0, pawns: 2, lying: true}
      -7,2: {kind: substation, owner: 1, pawns: 2}
      -7,1: {kind: tower, owner: 0, pawns: 2}
      -7,0: {kind: tower, owner: 1, pawns: 2}
      -8,0: {kind: plant, owner: 1, pawns: 2}
      -3,1: {kind: city, owner: 0}
    markers:
      -6,-1: {owner: 0, value: 3}
      -3,5: {owner: 1, value: 3}
      -2,0: {owner: 0, value: 2}
    scores: [20, 22]
    open: [T27, T03, T28]
    bonus: [substation, plant, tower, city, pole]
    current_player: 1
    round: 18
- id: 393106
  rating: 1016
  theme: different
  goal: 10
  solution: ['build city 4,-3', 'score 3,3 4,-3 4,2 5,2']
  tempting: score 3,3 4,2
  position:
    tiles: {'0,1': T47 0, '-1,1': T17 0, '-1,0': T44 3, '1,0': T24 0, '-2,2': T35 3, '-3,2': T45 3, '0,-1': T03
        0, '-4,3': T41 1, '-2,3': T05 1, '1,-1': T19 0, '2,-2': T01 1, '0,2': T48 3, '3,-3': T26 3, '0,3': T13 1,
      '4,-3': T22 0, '1,3': T39 4, '3,-4': T29 2, '2,3': T10 4, '4,-5': T36 0, '2,4': T06 1, '3,3': T07 0, '-1,4': T37
        2, '4,2': T43 1, '5,2': T14 0, '4,1': T09 0}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      1,0: city
      -2,2: tower
      -3,2: tower
      -4,3: plant
      0,-1: plant
      1,-1: pole
      2,-2: city
      0,2: city
      3,-3: pole
      0,3: pole
      1,3: city
      3,-4: city
      2,3: {kind: pole, owner: 0, pawns: 2}
      3,3: {kind: substation, owner: 1, pawns: 2}
      4,2: {kind: tower, owner: 1, pawns: 2}
      -1,4: {kind: city, owner: 0}
      5,2: {kind: plant, owner: 1, pawns: 2}
      4,1: {kind: tower, owner: 0, pawns: 2}
    markers:
      -2,3: {owner: 0, value: 2}
      4,-3: {owner: 1, value: 3}
      4,-5: {owner: 1, value: 2}
    scores: [18, 20]
    open: [T21, T28, T33]
    bonus: [substation, tower, pole, plant, city]
    current_player: 1
    round: 17
- id: 969149
  rating: 1016
  theme: identical
  goal: 9
  solution: ['build city 4,-3', 'score 1,2 4,-2 5,-1']
  tempting: score 1,2 5,-1
  position:
    tiles: {'1,0': T12 2, '0,1': T23 2, '2,-1': T47 4, '0,2': T27 3, '2,-2': T31 0, '-1,1': T22 0, '3,-1': T01 2,
      '-1,0': T48 3, '1,-2': T07 1, '-2,1': T39 1, '-3,1': T13 1, '-3,0': T40 0, '-4,0': T28 0, '-3,-1': T25 3,
      '-4,2': T24 3, '-5,3': T45 2, '-5,2': T44 0, '-3,-2': T06 0, '1,2': T21 0, '4,-1': T37 4, '2,2': T17 0, '2,3': T33
        0, '2,4': T02 0, '2,5': T10 0, '3,1': T03 0, '0,3': T38 2, '-5,4': T19 0, '2,6': T14 0, '3,3': T35 0, '4,1': T20
        0, '4,0': T46 5, '4,-2': T36 2, '5,-2': T42 4, '6,-3': T34 1, '5,-1': T16 1, '4,-3': T08 0, '7,-4': T18
        1}
    structures:
      1,0: substation
      0,1: pole
      2,-1: tower
      0,2: city
      2,-2: plant
      -1,1: city
      -2,1: pole
      -3,1: substation
      -3,0: tower
      -3,-1: plant
      -4,2: tower
      -5,2: plant
      1,2: {kind: pole, owner: 0}
      2,2: substation
      2,3: {kind: tower, owner: 0, pawns: 2}
      2,4: tower
      2,5: plant
      3,-1: plant
      3,1: pole
      4,0: city
      5,-2: {kind: city, owner: 1, pawns: 2}
      4,-2: {kind: pole, owner: 0}
      5,-1: {kind: pole, owner: 0, pawns: 2}
      6,-3: {kind: pole, owner: 1}
    markers:
      1,-2: {owner: 0, value: 1}
      -5,4: {owner: 1, value: 1}
      4,-3: {owner: 0, value: 3}
      7,-4: {owner: 1, value: 3}
    scores: [16, 25]
    open: [T43, T26, T15]
    bonus: [city, tower, plant, substation, pole]
    round: 26
- id: 1609158
  rating: 1016
  theme: bridge
  goal: 10
  solution: ['tile T47 3,-5 0', 'build plant 3,-5', 'score 2,-3 3,-5 3,-4 4,-4']
  tempting: build plant 6,-5
  position:
    tiles: {'1,0': T23 0, '0,1': T48 0, '-1,1': T17 0, '1,-1': T38 0, '-2,2': T13 0, '0,-1': T30 2, '0,-2': T14
        0, '2,0': T41 1, '-1,-1': T39 1, '3,-1': T19 0, '4,-1': T15 0, '0,-3': T35 0, '3,-2': T36 0, '0,-4': T08
        5, '5,-2': T18 1, '1,-4': T07 4, '0,-5': T40 0, '5,-3': T46 3, '1,-6': T25 4, '6,-2': T42 4, '-1,-5': T44
        0, '-2,-5': T01 0, '-3,-5': T20 0, '2,-2': T43 1, '2,-3': T04 0, '-4,-4': T27 4, '4,-3': T32 0, '-3,-6': T28
        3, '-2,-7': T12 4, '2,-4': T06 0, '-1,-7': T16 5, '4,-4': T22 0, '5,-5': T05 0, '3,-4': T31 4, '6,-5': T29
        4}
    structures:
      0,1: substation
      1,0: pole
      -1,1: tower
      1,-1: city
      -2,2: plant
      0,-1: pole
      0,-2: city
      2,0: city
      3,-1: pole
      4,-1: city
      0,-3: pole
      5,-2: pole
      3,-2: city
      0,-4: city
      0,-5: pole
      5,-3: city
      1,-6: city
      6,-2: city
      -1,-5: city
      -2,-5: pole
      -3,-5: substation
      2,-2: pole
      -4,-4: pole
      2,-3: {kind: city, owner: 0}
      -3,-6: {kind: tower, owner: 1, pawns: 2}
      -2,-7: plant
      4,-3: pole
      4,-4: {kind: substation, owner: 0, pawns: 2}
      5,-5: {kind: tower, owner: 1, pawns: 2}
      3,-4: {kind: tower, owner: 0, pawns: 2}
    markers:
      6,-5: {owner: 1, value: 3}
    scores: [28, 28]
    open: [T33, T02, T47]
    bonus: [tower, plant, city, pole, substation]
    round: 26
- id: 2652158
  rating: 1016
  theme: identical
  goal: 7
  solution: ['build pole 1,-3', 'score -1,-2 0,-4 1,-3']
  tempting: score -1,-4 0,-4
  position:
    tiles: {'1,0': T27 1, '0,1': T01 0, '0,2': T13 1, '2,0': T02 2, '1,2': T07 4, '2,1': T37 1, '1,-1': T26 3, '-1,1': T24
        1, '-2,1': T46 2, '-1,3': T34 0, '3,1': T17 0, '-2,3': T30 1, '-1,4': T03 2, '-2,0': T25 0, '2,2': T36 5,
      '-1,-1': T09 4, '3,0': T04 0, '2,3': T23 0, '4,1': T14 0, '4,2': T19 2, '5,1': T48 3, '0,-1': T39 0, '5,2': T05
        1, '4,3': T28 0, '-3,0': T18 0, '-4,0': T47 1, '2,-2': T10 0, '2,-3': T20 0, '4,-1': T11 1, '-1,-2': T42
        1, '0,-3': T31 0, '1,-3': T32 2, '0,-4': T38 2, '1,-5': T45 1, '-1,-4': T21 0}
    structures:
      0,1: tower
      1,0: pole
      0,2: tower
      2,0: city
      1,2: plant
      1,-1: city
      -1,1: tower
      -2,1: plant
      3,1: substation
      -2,0: tower
      2,2: tower
      -1,-1: substation
      3,0: pole
      2,3: plant
      4,1: pole
      5,1: tower
      5,2: tower
      0,-1: pole
      4,3: plant
      -1,3: plant
      -3,0: tower
      -4,0: plant
      2,-3: city
      2,-2: pole
      -1,-2: {kind: pole, owner: 1, pawns: 2}
      0,-3: {kind: city, owner: 0, pawns: 2, lying: true}
      0,-4: {kind: pole, owner: 1, pawns: 2}
      1,-5: {kind: city, owner: 0, pawns: 2, lying: true}
      -1,-4: {kind: city, owner: 1, pawns: 2}
      4,-1: {kind: city, owner: 0, lying: true}
    markers:
      -2,3: {owner: 1, value: 3}
      -1,4: {owner: 0, value: 1}
      1,-3: {owner: 1, value: 2}
    scores: [37, 20]
    open: [T33, T43, T15]
    bonus: [tower, substation, plant, pole, city]
    current_player: 1
    round: 24
- id: 540178
  rating: 1022
  theme: different
  goal: 10
  solution: ['build plant 4,-6', 'score 3,-4 4,-6 4,-4 5,-6']
  tempting: score 3,-4 5,-6
  position:
    tiles: {'1,0': T07 0, '0,1': T11 0, '1,-1': T22 2, '2,-2': T01 1, '0,2': T31 0, '0,-1': T06 0, '-1,1': T19 0,
      '-2,2': T35 3, '-1,-1': T28 1, '-1,-2': T26 0, '-2,0': T13 1, '-3,2': T48 1, '-1,-3': T33 0, '-4,2': T34 0,
      '-1,-4': T23 2, '-5,3': T09 1, '0,-5': T41 0, '-2,-4': T36 0, '-5,2': T15 3, '-6,3': T08 3, '2,-3': T17 0,
      '2,0': T45 1, '3,0': T39 4, '-2,3': T24 0, '-3,4': T32 1, '-5,1': T47 0, '1,-3': T18 1, '3,-4': T42 3, '-4,0': T30
        4, '-3,-3': T43 4, '1,-4': T25 3, '3,-5': T14 3, '4,-4': T03 1, '4,-6': T38 0, '1,-6': T46 0, '5,-5': T16
        0, '5,-6': T29 0, '6,-7': T37 3}
    structures:
      1,0: substation
      1,-1: pole
      0,1: tower
      2,-2: city
      0,2: plant
      0,-1: city
      -1,-1: pole
      -1,-2: city
      -1,1: tower
      -2,2: substation
      -3,2: pole
      -1,-3: pole
      -4,2: city
      -1,-4: city
      -5,2: pole
      -2,0: city
      -6,3: city
      2,0: tower
      3,0: plant
      -2,3: tower
      -3,4: plant
      -5,1: city
      2,-3: pole
      1,-3: city
      3,-4: {kind: city, owner: 0, pawns: 2}
      -3,-3: city
      -2,-4: {kind: substation, owner: 0}
      1,-4: {kind: pole, owner: 1}
      4,-4: {kind: pole, owner: 0}
      5,-5: {kind: substation, owner: 1, pawns: 2, lying: true}
      5,-6: {kind: tower, owner: 0, pawns: 2}
      6,-7: {kind: plant, owner: 1, pawns: 2, lying: true}
    markers:
      0,-5: {owner: 1, value: 2}
      -4,0: {owner: 1, value: 3}
      3,-5: {owner: 0, value: 3}
      4,-6: {owner: 1, value: 1}
      1,-6: {owner: 0, value: 1}
    scores: [25, 28]
    open: [T04, T20, T02]
    bonus: [plant, tower, city, pole, substation]
    round: 29
- id: 43125
  rating: 1026
  theme: different
  goal: 12
  solution: ['build plant 3,2', 'score 1,3 1,4 3,1 3,2']
  tempting: score 1,3 3,1
  position:
    tiles: {'1,0': T09 1, '0,1': T27 0, '2,-1': T35 0, '0,2': T33 3, '3,-1': T10 4, '2,-2': T29 0, '-1,1': T22 0,
      '3,-3': T36 0, '-1,0': T37 0, '-2,1': T21 0, '-3,1': T01 0, '1,-2': T06 0, '-4,1': T34 0, '0,-2': T45 3, '1,2': T11
        0, '-4,0': T17 0, '1,3': T25 0, '2,1': T47 0, '1,4': T08 2, '2,4': T44 1, '0,5': T28 4, '3,0': T05 0, '3,1': T32
        2, '3,4': T02 2, '4,1': T13 4, '4,0': T42 5, '0,4': T43 5, '5,0': T04 1, '5,-1': T41 0, '3,2': T24 2}
    structures:
      1,0: substation
      0,1: pole
      2,-1: tower
      0,2: city
      3,-1: plant
      2,-2: tower
      -1,1: city
      3,-3: plant
      -2,1: pole
      -3,1: substation
      -4,1: pole
      1,-2: {kind: tower, owner: 1}
      0,-2: plant
      1,2: pole
      -4,0: city
      1,3: {kind: city, owner: 1}
      2,1: substation
      1,4: {kind: pole, owner: 1, pawns: 2}
      2,4: city
      3,1: {kind: tower, owner: 1, pawns: 2}
      4,0: tower
      5,0: plant
    markers:
      0,5: {owner: 1, value: 3}
      3,4: {owner: 0, value: 1}
      3,2: {owner: 1, value: 2}
    scores: [33, 15]
    open: [T26, T23, T38]
    bonus: [city, pole, tower, plant, substation]
    current_player: 1
    round: 20
- id: 152087
  rating: 1028
  theme: new_site
  goal: 9
  solution: ['tile T46 0,2 4', 'build plant 0,2', 'score 0,2 2,-3 4,-4 5,-1']
  tempting: score 2,-3 4,-4
  position:
    tiles: {'1,0': T45 1, '0,1': T16 0, '2,0': T05 0, '3,0': T47 0, '-1,1': T31 2, '4,-1': T08 0, '1,-1': T33 0,
      '1,-2': T04 0, '4,-2': T35 0, '3,-2': T29 1, '2,-3': T34 1, '3,-3': T19 0, '3,-4': T36 2, '2,-4': T41 3, '4,-4': T09
        4, '3,-5': T40 2, '4,-5': T43 5, '5,-1': T13 1, '5,-4': T42 1}
    structures:
      0,1: tower
      2,0: pole
      1,0: substation
      3,0: city
      -1,1: plant
      1,-1: tower
      4,-1: pole
      4,-2: city
      1,-2: plant
      3,-2: {kind: pole, owner: 1, lying: true}
      2,-3: {kind: tower, owner: 0, pawns: 2}
      3,-3: {kind: substation, owner: 1, lying: true}
      2,-4: plant
      4,-4: {kind: pole, owner: 0}
      3,-5: {kind: tower, owner: 1, pawns: 2}
      4,-5: {kind: city, owner: 1, pawns: 2}
      5,-1: {kind: city, owner: 0, pawns: 2}
    markers:
      5,-4: {owner: 1, value: 3}
    scores: [12, 16]
    open: [T22, T46, T17]
    bonus: [plant, substation, city, tower, pole]
    round: 15
- id: 18149
  rating: 1032
  theme: new_site
  goal: 8
  solution: ['tile T15 -1,4 2', 'build city -1,4', 'score -7,1 -6,-1 -1,4']
  tempting: score -7,1 -6,-1
  position:
    tiles: {'0,1': T47 0, '1,0': T29 1, '2,0': T10 4, '-1,1': T17 0, '3,-1': T18 1, '-2,2': T38 2, '-3,2': T31 1,
      '-2,3': T09 0, '1,-1': T11 3, '1,-2': T40 5, '-3,1': T25 0, '-4,1': T30 2, '-2,0': T14 0, '-2,4': T46 0, '-2,-1': T35
        0, '-3,-1': T27 1, '-3,4': T43 5, '-4,5': T39 0, '-4,4': T01 2, '0,2': T16 3, '-1,-2': T37 0, '-4,0': T45
        2, '-5,4': T33 0, '-5,0': T22 0, '-5,3': T02 0, '-6,4': T48 2, '-6,1': T05 2, '2,1': T41 0, '-5,-1': T06
        0, '-1,0': T32 2, '-7,1': T12 2, '-6,0': T20 0, '-6,-1': T42 2, '-1,3': T44 3}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      -1,1: city
      3,-1: plant
      -2,2: pole
      -3,2: city
      -2,3: city
      1,-1: tower
      1,-2: plant
      -3,1: pole
      -4,1: city
      -2,0: substation
      -2,-1: tower
      -3,-1: plant
      -3,4: pole
      -4,4: tower
      -4,0: pole
      -5,4: tower
      -5,0: city
      -5,3: plant
      0,2: city
      2,1: plant
      -7,1: {kind: city, owner: 1, pawns: 2}
      -6,0: {kind: pole, owner: 0, pawns: 2}
      -6,-1: {kind: city, owner: 1, pawns: 2}
      -1,3: {kind: pole, owner: 0, pawns: 2}
    markers:
      -1,-2: {owner: 0, value: 3}
      -1,0: {owner: 0, value: 2}
    scores: [31, 26]
    open: [T15, T26, T07]
    bonus: [tower, substation, pole, plant, city]
    current_player: 1
    round: 23
- id: 897072
  rating: 1033
  theme: new_site
  goal: 9
  solution: ['tile T27 0,-1 0', 'build plant 0,-1', 'score 0,-1 1,-1 2,2 5,-2']
  tempting: score 1,-1 2,2
  position:
    tiles: {'0,1': T01 0, '1,0': T28 3, '2,0': T21 4, '2,1': T26 0, '0,2': T08 2, '3,-1': T19 0, '-1,1': T39 1,
      '0,3': T13 5, '2,2': T24 2, '2,-1': T30 4, '-1,0': T45 1, '3,2': T32 5, '4,-1': T29 0, '5,-2': T33 0, '4,0': T25
        0, '1,-1': T10 1, '2,-2': T14 1}
    structures:
      1,0: substation
      2,0: pole
      0,1: tower
      2,1: city
      0,2: plant
      3,-1: city
      -1,1: plant
      2,2: {kind: pole, owner: 1}
      3,2: city
      4,-1: pole
      5,-2: {kind: city, owner: 1, pawns: 2}
      4,0: city
      1,-1: {kind: tower, owner: 1, pawns: 2}
      2,-2: {kind: plant, owner: 0, pawns: 2}
    markers:
      0,3: {owner: 0, value: 1}
      -1,0: {owner: 1, value: 2}
    scores: [14, 11]
    open: [T44, T40, T27]
    bonus: [tower, plant, pole, city, substation]
    current_player: 1
    round: 12
- id: 1788110
  rating: 1033
  theme: new_site
  goal: 10
  solution: ['tile T30 -1,0 4', 'build tower -1,0', 'score -1,-1 -1,0 3,-4 3,-3']
  tempting: score 3,-4 3,-3
  position:
    tiles: {'1,0': T09 1, '0,1': T11 0, '1,-1': T03 2, '1,-2': T04 0, '0,2': T39 0, '2,-3': T10 3, '2,0': T46 0,
      '1,-3': T41 0, '-1,1': T33 0, '3,-1': T23 0, '2,1': T31 0, '-2,2': T28 0, '0,-3': T37 0, '2,-4': T38 0, '-1,-3': T35
        0, '-1,-2': T06 0, '3,-2': T07 2, '-2,-2': T34 0, '3,-3': T24 5, '2,-5': T16 3, '-1,-1': T32 0, '1,-5': T14
        0, '3,-4': T29 2, '3,-6': T02 1, '4,-5': T47 0}
    structures:
      1,0: substation
      1,-1: pole
      0,1: tower
      1,-2: city
      0,2: plant
      2,0: pole
      3,-1: substation
      2,1: city
      -1,1: plant
      1,-3: pole
      0,-3: city
      2,-4: {kind: substation, owner: 0, pawns: 2, lying: true}
      -1,-2: pole
      3,-2: pole
      -2,-2: city
      3,-3: {kind: city, owner: 1, pawns: 2}
      2,-5: {kind: tower, owner: 0, lying: true}
      3,-4: {kind: pole, owner: 1, pawns: 2}
      3,-6: {kind: plant, owner: 0, pawns: 2, lying: true}
      -1,-1: {kind: substation, owner: 1}
      4,-5: {kind: city, owner: 0, pawns: 2, lying: true}
    markers:
      -2,2: {owner: 1, value: 2}
      1,-5: {owner: 0, value: 3}
    scores: [28, 13]
    open: [T42, T01, T30]
    bonus: [substation, city, tower, pole, plant]
    current_player: 1
    round: 18
- id: 1256081
  rating: 1034
  theme: new_site
  goal: 8
  solution: ['tile T26 1,2 3', 'build pole 1,2', 'score 1,2 2,3 3,1']
  tempting: score 3,1 3,2
  position:
    tiles: {'0,1': T35 0, '1,0': T41 1, '1,-1': T46 3, '-1,2': T40 3, '2,-2': T39 3, '0,-1': T31 5, '-1,-1': T47
        2, '-1,3': T21 0, '-1,4': T33 3, '2,0': T36 1, '2,1': T28 2, '3,-1': T34 1, '3,1': T03 0, '3,2': T20 2,
      '0,4': T37 0, '0,5': T10 0, '2,3': T06 2, '1,3': T13 3}
    structures:
      1,0: substation
      0,1: pole
      1,-1: tower
      -1,2: city
      2,-2: plant
      -1,-1: tower
      -1,3: pole
      -1,4: city
      0,-1: plant
      2,0: pole
      2,1: city
      3,1: {kind: pole, owner: 1, pawns: 2}
      0,4: {kind: pole, owner: 0, pawns: 2}
      0,5: {kind: city, owner: 0, pawns: 2, lying: true}
      3,2: {kind: city, owner: 1}
      3,-1: {kind: city, owner: 0, lying: true}
      2,3: {kind: pole, owner: 1, pawns: 2}
      1,3: {kind: city, owner: 0, pawns: 2, lying: true}
    scores: [20, 8]
    open: [T29, T17, T26]
    bonus: [substation, tower, city, plant, pole]
    current_player: 1
    round: 13
- id: 521127
  rating: 1038
  theme: new_site
  goal: 10
  solution: ['tile T14 2,2 4', 'build pole 2,2', 'score -3,8 1,3 2,1 2,2']
  tempting: score -3,8 1,3
  position:
    tiles: {'1,0': T23 0, '0,1': T33 0, '1,-1': T03 0, '0,2': T46 0, '0,-1': T18 0, '-1,1': T35 0, '-1,0': T19 3,
      '-2,2': T32 1, '0,3': T41 0, '2,-2': T13 1, '-3,2': T45 1, '3,-2': T39 4, '-2,3': T30 4, '3,-1': T11 2, '-1,4': T43
        3, '2,0': T26 3, '2,1': T16 0, '-1,5': T44 0, '-2,6': T06 0, '0,5': T42 1, '-2,7': T15 0, '-2,4': T12 5,
      '-3,8': T10 0, '-3,4': T21 0, '-3,6': T02 0, '1,5': T36 1, '1,3': T25 1}
    structures:
      1,0: substation
      0,1: pole
      1,-1: tower
      0,2: city
      0,-1: plant
      -1,1: substation
      -1,0: city
      -2,2: tower
      2,-2: plant
      3,-2: tower
      -3,2: plant
      0,3: pole
      3,-1: tower
      2,0: tower
      -1,4: city
      2,1: {kind: substation, owner: 0, pawns: 2}
      -1,5: pole
      -2,6: substation
      -2,7: tower
      -2,4: pole
      -3,4: city
      -3,8: {kind: plant, owner: 0}
      0,5: {kind: city, owner: 1}
      1,5: {kind: pole, owner: 1, pawns: 2}
      1,3: {kind: city, owner: 0, pawns: 2}
    markers:
      -3,6: {owner: 0, value: 2}
    scores: [22, 23]
    open: [T14, T37, T20]
    bonus: [city, substation, plant, pole, tower]
    round: 21
- id: 94064
  rating: 1039
  theme: different
  goal: 10
  solution: ['build plant 0,3', 'score 0,3 1,0 4,-3 6,-3']
  tempting: score 4,-3 6,-3
  position:
    tiles: {'1,0': T23 0, '-1,1': T29 0, '0,1': T11 1, '2,-1': T41 4, '-1,2': T31 1, '-2,1': T16 1, '-3,1': T22
        1, '3,-2': T19 0, '3,-3': T32 2, '4,-3': T37 5, '0,2': T45 0, '0,3': T36 0, '5,-3': T02 0, '6,-3': T24 1,
      '7,-4': T08 1}
    structures:
      -1,1: tower
      1,0: {kind: pole, owner: 1}
      0,1: substation
      2,-1: city
      -2,1: tower
      -3,1: plant
      3,-2: pole
      4,-3: {kind: substation, owner: 1}
      5,-3: tower
      6,-3: {kind: tower, owner: 1, pawns: 2}
      7,-4: plant
      0,2: {kind: tower, owner: 1}
    markers:
      0,3: {owner: 1, value: 1}
    scores: [14, 4]
    open: [T14, T20, T04]
    bonus: [tower, substation, city, plant, pole]
    current_player: 1
    round: 11
- id: 532123
  rating: 1044
  theme: different
  goal: 10
  solution: ['build plant -3,3', 'score -4,1 -3,0 -3,3 0,-4']
  tempting: score -4,1 -3,0
  position:
    tiles: {'1,0': T07 0, '0,1': T03 0, '1,-1': T36 2, '0,-1': T39 2, '-1,2': T29 0, '-2,2': T32 1, '-1,3': T08
        2, '-2,1': T30 3, '-1,-1': T41 1, '-1,-2': T02 0, '2,-2': T28 0, '2,-3': T18 0, '-1,-3': T42 2, '-1,-4': T25
        1, '-2,-3': T26 2, '1,-3': T27 5, '0,-4': T43 4, '-2,0': T38 0, '-3,0': T21 0, '1,-4': T24 0, '3,-4': T31
        0, '3,-5': T11 2, '1,-5': T46 0, '1,-6': T44 3, '-4,0': T13 1, '-3,3': T47 4, '-4,1': T45 0, '-1,-5': T34
        0}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      0,-1: city
      -1,2: tower
      -2,2: tower
      -1,3: plant
      -2,1: plant
      -1,-1: pole
      -1,-2: city
      2,-2: substation
      2,-3: tower
      -1,-3: pole
      -2,-3: city
      1,-3: plant
      0,-4: {kind: substation, owner: 0, pawns: 2}
      -2,0: city
      3,-4: tower
      3,-5: plant
      1,-5: tower
      1,-6: {kind: plant, owner: 1, pawns: 2}
      -3,0: {kind: pole, owner: 0}
      -4,1: {kind: city, owner: 0, pawns: 2}
    markers:
      -3,3: {owner: 0, value: 3}
      -1,-5: {owner: 1, value: 3}
    scores: [18, 23]
    open: [T19, T04, T20]
    bonus: [pole, city, tower, substation, plant]
    round: 20
- id: 2441123
  rating: 1051
  theme: new_site
  goal: 10
  solution: ['tile T30 -6,4 4', 'build plant -6,4', 'score -6,4 -5,1 -2,2 -2,5']
  tempting: score -2,2 -2,5
  position:
    tiles: {'1,0': T12 2, '0,1': T41 3, '2,0': T14 0, '0,2': T29 5, '2,1': T46 0, '1,2': T33 2, '3,-1': T39 3, '0,3': T13
        0, '-1,1': T10 0, '1,-1': T22 0, '0,-1': T48 2, '-2,2': T28 4, '-2,3': T09 0, '-3,2': T21 0, '2,2': T01
        2, '-4,2': T40 1, '-5,2': T03 0, '2,-2': T11 1, '-6,3': T15 0, '-7,3': T34 0, '-8,4': T35 0, '-8,3': T37
        2, '-5,1': T44 3, '-2,4': T18 0, '-2,5': T36 0, '-1,5': T25 2, '-5,0': T26 1, '-3,6': T19 3, '0,5': T45
        4}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      0,2: city
      3,-1: plant
      -1,1: city
      1,-1: tower
      0,-1: plant
      -2,2: {kind: pole, owner: 0, pawns: 2}
      -2,3: city
      1,2: pole
      -3,2: city
      2,2: city
      -4,2: pole
      -5,2: substation
      2,-2: plant
      -6,3: tower
      -7,3: tower
      -8,3: plant
      -2,4: {kind: pole, owner: 1, pawns: 2, lying: true}
      -2,5: {kind: city, owner: 0, pawns: 2}
      -1,5: {kind: pole, owner: 1, pawns: 2}
      -5,1: {kind: tower, owner: 0}
      -5,0: {kind: plant, owner: 1, pawns: 2, lying: true}
    markers:
      0,5: {owner: 1, value: 3}
    scores: [19, 27]
    open: [T30, T06, T17]
    bonus: [city, plant, tower, substation, pole]
    round: 20
- id: 326028
  rating: 1131
  theme: different
  goal: 12
  solution: ['build plant 3,-3', 'score -2,2 -1,1 2,-2 3,-3']
  tempting: score -2,2 -1,1
  position:
    tiles: {'1,0': T08 0, '0,1': T28 0, '-1,1': T19 0, '-2,2': T32 1, '2,-1': T33 1, '2,-2': T10 0, '3,-1': T45
        4, '3,-3': T09 4, '-1,0': T07 2}
    structures:
      0,1: {kind: tower, owner: 0, lying: true}
      -1,1: {kind: pole, owner: 1, pawns: 2}
      1,0: {kind: tower, owner: 0, lying: true}
      -2,2: {kind: city, owner: 1, pawns: 2}
      2,-1: {kind: tower, owner: 0, pawns: 2, lying: true}
      2,-2: {kind: tower, owner: 1, pawns: 2}
      3,-1: {kind: plant, owner: 0, pawns: 2}
    markers:
      3,-3: {owner: 1, value: 3}
      -1,0: {owner: 0, value: 3}
    scores: [8, 0]
    open: [T31, T13, T44]
    bonus: [pole, tower, plant, city, substation]
    current_player: 1
    round: 5
- id: 119100
  rating: 1141
  theme: light
  goal: 10
  solution: ['build plant 0,-3', 'score -2,2 0,-3 1,-2 4,-2']
  tempting: score -2,2 4,-2
  position:
    tiles: {'0,1': T19 0, '1,0': T10 1, '2,-1': T12 4, '-1,2': T01 4, '3,-2': T44 1, '2,-2': T43 1, '3,-3': T36
        3, '-1,1': T20 0, '4,-4': T37 0, '-2,2': T21 0, '-3,2': T02 0, '3,-1': T40 1, '-3,1': T31 3, '-3,0': T30
        1, '-2,0': T48 4, '2,0': T42 0, '-4,3': T24 3, '0,-1': T03 0, '-2,1': T05 0, '4,-1': T27 0, '4,-2': T46
        5, '5,-2': T07 4, '-5,4': T08 3, '1,-2': T28 5, '0,-2': T16 3, '0,-3': T15 0}
    structures:
      1,0: substation
      0,1: pole
      2,-1: tower
      -1,2: city
      2,-2: tower
      3,-3: plant
      -2,2: {kind: pole, owner: 1, pawns: 2}
      -3,2: substation
      3,-1: pole
      -3,1: tower
      -4,3: pole
      4,-2: {kind: city, owner: 1, pawns: 2}
      -2,0: plant
      -5,4: city
      1,-2: {kind: tower, owner: 1, pawns: 2}
      0,-2: {kind: tower, owner: 0, pawns: 2}
    markers:
      5,-2: {owner: 1, value: 3}
      0,-3: {owner: 1, value: 2}
    scores: [19, 10]
    open: [T29, T23, T09]
    bonus: [plant, pole, city, tower, substation]
    current_player: 1
    round: 17
- id: 1311082
  rating: 1142
  theme: light
  goal: 13
  solution: ['build plant -2,3', 'score -4,0 -4,1 -3,3 -2,3']
  tempting: score -4,0 -4,1
  position:
    tiles: {'0,1': T19 0, '-1,1': T47 1, '-1,0': T36 0, '1,1': T18 2, '-2,0': T04 0, '0,-1': T44 3, '1,-1': T31
        4, '0,-2': T09 1, '2,-1': T48 5, '-3,1': T37 0, '-4,1': T15 1, '-3,2': T01 3, '-4,0': T40 5, '-4,-1': T24
        0, '2,0': T12 5, '-4,3': T43 0, '-4,-2': T42 2, '-3,0': T05 2, '-3,3': T28 2, '-2,3': T22 0}
    structures:
      -1,1: substation
      0,1: pole
      -1,0: tower
      1,1: city
      -2,0: plant
      0,-1: tower
      1,-1: plant
      0,-2: plant
      -3,1: tower
      -4,1: {kind: substation, owner: 0, pawns: 2}
      -3,2: {kind: tower, owner: 1, pawns: 2}
      -4,0: {kind: pole, owner: 0, pawns: 2}
      -4,-1: city
      2,-1: {kind: city, owner: 0}
      -3,3: {kind: tower, owner: 0}
      -4,-2: {kind: pole, owner: 1}
    markers:
      2,0: {owner: 1, value: 3}
      -2,3: {owner: 0, value: 3}
    scores: [8, 15]
    open: [T06, T14, T25]
    bonus: [pole, plant, tower, substation, city]
    round: 14
- id: 2407089
  rating: 1142
  theme: light
  goal: 12
  solution: ['build plant 4,-4', 'score 3,-2 4,-4 4,-3 4,-1']
  tempting: score 3,-2 4,-1
  position:
    tiles: {'1,0': T43 1, '0,1': T35 0, '-1,2': T40 3, '2,0': T19 1, '-2,3': T39 0, '2,1': T25 0, '1,2': T29 1,
      '1,-1': T26 3, '1,-2': T01 0, '2,-2': T44 1, '2,-3': T14 3, '3,-2': T02 0, '3,-1': T42 1, '4,-3': T09 4, '3,1': T41
        1, '5,-4': T47 4, '3,-4': T45 3, '4,-1': T06 0, '4,-2': T37 1, '5,-3': T23 3, '4,0': T30 0, '4,1': T04 1,
      '4,-4': T11 5, '5,-2': T48 0}
    structures:
      0,1: tower
      1,0: pole
      -1,2: tower
      2,0: city
      -2,3: plant
      2,1: pole
      1,2: city
      1,-1: city
      2,-2: pole
      2,-3: {kind: city, owner: 0, pawns: 2}
      3,-2: {kind: substation, owner: 1, pawns: 2}
      3,-1: pole
      4,-3: {kind: tower, owner: 1, pawns: 2}
      4,-1: {kind: city, owner: 1, pawns: 2}
      5,-3: {kind: substation, owner: 0, pawns: 2}
      5,-2: {kind: pole, owner: 0, pawns: 2}
    markers:
      3,1: {owner: 0, value: 3}
      3,-4: {owner: 0, value: 2}
      4,0: {owner: 1, value: 3}
      4,1: {owner: 0, value: 1}
      4,-4: {owner: 1, value: 2}
    scores: [14, 9]
    open: [T38, T03, T17]
    bonus: [substation, city, pole, tower, plant]
    current_player: 1
    round: 14
- id: 2555131
  rating: 1142
  theme: light
  goal: 9
  solution: ['build plant 8,-1', 'score 3,-3 4,-4 6,0 8,-1']
  tempting: score 3,-3 4,-4
  position:
    tiles: {'1,0': T23 0, '0,1': T09 0, '2,-1': T47 0, '2,-2': T28 3, '-1,1': T38 0, '3,-3': T40 0, '0,2': T39 0,
      '-2,1': T05 0, '3,-1': T31 2, '-1,0': T10 3, '3,0': T19 2, '-2,2': T12 1, '4,-2': T03 0, '5,-3': T37 0, '1,1': T11
        3, '6,-3': T44 0, '7,-4': T07 0, '8,-5': T41 4, '2,1': T32 1, '9,-6': T16 4, '6,-2': T08 1, '4,0': T02 0,
      '7,-2': T46 0, '5,-1': T34 4, '5,0': T20 0, '6,0': T48 0, '0,3': T15 0, '4,-4': T29 3, '5,-4': T45 0, '7,-1': T24
        3, '8,-1': T43 1}
    structures:
      1,0: substation
      2,-1: pole
      0,1: tower
      2,-2: city
      -1,1: plant
      3,-1: city
      4,-2: pole
      5,-3: city
      6,-3: pole
      7,-4: substation
      3,0: pole
      8,-5: tower
      2,1: city
      9,-6: plant
      6,-2: city
      4,0: city
      5,0: {kind: pole, owner: 0, pawns: 2}
      6,0: {kind: substation, owner: 1, pawns: 2}
      0,2: {kind: substation, owner: 0}
      3,-3: {kind: pole, owner: 1}
      4,-4: {kind: city, owner: 1, pawns: 2}
      7,-2: {kind: pole, owner: 1}
      7,-1: {kind: tower, owner: 0, pawns: 2}
      0,3: {kind: pole, owner: 0}
    markers:
      -1,0: {owner: 0, value: 2}
      5,-4: {owner: 0, value: 3}
      8,-1: {owner: 1, value: 3}
    scores: [24, 21]
    open: [T30, T13, T42]
    bonus: [substation, tower, pole, city, plant]
    current_player: 1
    round: 22
- id: 199101
  rating: 1143
  theme: different
  goal: 6
  solution: ['build plant 7,-6', 'score 6,-5 6,-4']
  tempting: score -2,1 6,-4
  position:
    tiles: {'1,0': T29 1, '-1,1': T13 0, '2,0': T35 0, '3,0': T12 0, '1,-1': T37 0, '2,-2': T39 0, '0,-1': T38 0,
      '3,-3': T16 4, '4,-1': T09 1, '4,-2': T34 0, '2,-3': T15 3, '4,-3': T08 5, '0,1': T07 0, '5,-1': T46 0, '-2,1': T11
        5, '5,-3': T02 2, '5,-2': T36 0, '0,2': T04 0, '6,-4': T21 3, '6,-5': T48 3, '7,-6': T25 4, '7,-4': T44
        1, '8,-5': T24 1, '7,-5': T17 3}
    structures:
      1,0: substation
      2,0: pole
      3,0: city
      -1,1: tower
      1,-1: tower
      0,-1: plant
      2,-2: tower
      3,-3: plant
      4,-1: pole
      4,-2: city
      0,1: tower
      -2,1: {kind: plant, owner: 1, pawns: 2}
      5,-3: pole
      6,-4: {kind: substation, owner: 1, pawns: 2}
      5,-1: city
      6,-5: {kind: tower, owner: 1, pawns: 2}
      7,-4: pole
      8,-5: {kind: city, owner: 0}
    markers:
      0,2: {owner: 1, value: 3}
      7,-6: {owner: 1, value: 2}
    scores: [26, 13]
    open: [T40, T20, T14]
    bonus: [substation, tower, pole, city, plant]
    current_player: 1
    round: 17
- id: 250068
  rating: 1143
  theme: different
  goal: 10
  solution: ['build plant 1,-1', 'score -2,0 -1,0 0,-1 1,-1']
  tempting: score -2,0 -1,0
  position:
    tiles: {'0,1': T17 0, '-1,1': T33 0, '1,1': T12 0, '-2,2': T28 1, '2,0': T18 1, '-3,2': T44 2, '-3,1': T22 2,
      '-4,3': T25 3, '1,2': T13 0, '-2,0': T19 0, '-1,0': T34 0, '-4,1': T32 1, '-2,-1': T31 3, '-4,0': T47 2, '0,-1': T08
        0, '-5,2': T48 4, '1,-1': T45 1, '2,-1': T06 1}
    structures:
      0,1: tower
      -1,1: pole
      1,1: tower
      -2,2: city
      2,0: plant
      -3,2: pole
      -3,1: city
      -4,3: city
      -2,0: {kind: pole, owner: 0, pawns: 2}
      -1,0: {kind: substation, owner: 0, pawns: 2}
      -4,1: {kind: pole, owner: 1, pawns: 2}
      0,-1: {kind: tower, owner: 0, pawns: 2}
      2,-1: {kind: tower, owner: 1, pawns: 2}
    markers:
      1,2: {owner: 1, value: 1}
      -2,-1: {owner: 0, value: 3}
      -4,0: {owner: 1, value: 2}
      -5,2: {owner: 1, value: 3}
      1,-1: {owner: 0, value: 1}
    scores: [7, 8]
    open: [T42, T01, T16]
    bonus: [tower, substation, plant, city, pole]
    round: 11
- id: 1273063
  rating: 1143
  theme: light
  goal: 11
  solution: ['build plant 0,-3', 'score 0,-3 1,-3 1,-1 1,0']
  tempting: score -1,3 1,0
  position:
    tiles: {'1,0': T42 1, '0,1': T14 0, '2,0': T17 0, '3,0': T25 0, '-1,1': T40 4, '-2,2': T19 0, '0,2': T43 3,
      '-3,3': T20 3, '-1,3': T01 4, '1,2': T30 0, '1,-1': T48 3, '1,-2': T32 0, '1,-3': T33 2, '2,2': T31 2, '0,-3': T18
        0, '3,2': T04 1}
    structures:
      1,0: {kind: substation, owner: 0}
      2,0: pole
      0,1: tower
      3,0: city
      -1,1: tower
      -2,2: tower
      0,2: tower
      -3,3: plant
      -1,3: {kind: plant, owner: 0}
      1,2: {kind: substation, owner: 1, pawns: 2}
      1,-1: {kind: pole, owner: 0, pawns: 2}
      1,-2: {kind: substation, owner: 1, pawns: 2}
      1,-3: {kind: tower, owner: 0, pawns: 2}
      2,2: {kind: pole, owner: 1, pawns: 2}
    markers:
      0,-3: {owner: 0, value: 3}
      3,2: {owner: 1, value: 3}
    scores: [9, 11]
    open: [T39, T41, T15]
    bonus: [substation, pole, plant, tower, city]
    round: 11
- id: 70108
  rating: 1144
  theme: different
  goal: 7
  solution: ['build city 4,0', 'score 3,1 4,0']
  tempting: score 2,1 3,1
  position:
    tiles: {'0,1': T38 0, '1,0': T45 1, '2,0': T39 4, '0,2': T01 3, '1,-1': T33 0, '1,2': T42 4, '1,-2': T10 2,
      '2,-2': T34 0, '3,0': T17 0, '3,-2': T35 0, '3,-1': T26 3, '2,-3': T27 3, '-1,1': T16 1, '0,3': T36 3, '0,4': T44
        0, '-1,4': T23 4, '1,3': T41 5, '-2,4': T46 2, '-2,3': T06 0, '4,-1': T19 0, '0,-1': T25 3, '2,1': T08 1,
      '-1,5': T29 0, '3,1': T02 2, '-3,5': T32 4, '3,2': T28 0, '4,0': T30 5}
    structures:
      1,0: tower
      0,1: pole
      2,0: tower
      0,2: city
      1,-1: tower
      2,-2: tower
      3,-2: plant
      3,-1: tower
      -1,1: city
      0,3: pole
      -1,4: substation
      1,3: city
      -2,4: tower
      -2,3: {kind: substation, owner: 1, pawns: 2}
      2,1: {kind: substation, owner: 1, pawns: 2}
      3,1: {kind: pole, owner: 1, pawns: 2}
      -3,5: plant
      3,2: city
    markers:
      2,-3: {owner: 1, value: 2}
      4,-1: {owner: 0, value: 3}
      0,-1: {owner: 0, value: 1}
      -1,5: {owner: 0, value: 2}
      4,0: {owner: 1, value: 1}
    scores: [22, 16]
    open: [T13, T14, T37]
    bonus: [city, plant, tower, pole, substation]
    current_player: 1
    round: 17
- id: 117086
  rating: 1147
  theme: identical
  goal: 10
  solution: ['build city 0,4', 'score -4,0 -2,2 0,3']
  tempting: score -4,0 -2,2
  position:
    tiles: {'0,1': T37 0, '1,0': T23 0, '1,-1': T16 3, '-1,1': T08 4, '0,2': T25 0, '2,-2': T18 0, '3,-3': T32 0,
      '0,-1': T46 0, '-1,-1': T13 1, '-2,2': T24 0, '-3,2': T42 0, '-2,3': T22 1, '-3,1': T05 0, '-4,1': T06 0,
      '-3,0': T35 2, '-1,3': T27 5, '-4,0': T04 0, '-5,1': T33 0, '0,3': T11 0, '-5,2': T02 3, '0,4': T29 5, '-6,1': T09
        2}
    structures:
      1,0: substation
      0,1: pole
      1,-1: tower
      -1,1: city
      0,2: city
      2,-2: tower
      3,-3: plant
      0,-1: plant
      -1,-1: tower
      -2,2: {kind: pole, owner: 1, pawns: 2}
      -3,2: {kind: substation, owner: 0, pawns: 2, lying: true}
      -3,1: {kind: pole, owner: 0, pawns: 2}
      -2,3: city
      -3,0: city
      -4,0: {kind: pole, owner: 1, pawns: 2}
      -5,1: {kind: city, owner: 0, pawns: 2, lying: true}
      0,3: {kind: pole, owner: 1, pawns: 2}
    markers:
      0,4: {owner: 1, value: 3}
      -6,1: {owner: 0, value: 3}
    scores: [17, 11]
    open: [T41, T38, T28]
    bonus: [pole, tower, city, plant, substation]
    current_player: 1
    round: 14
- id: 1077059
  rating: 1147
  theme: light
  goal: 9
  solution: ['build plant -2,3', 'score -2,3 -1,3 1,2 2,2']
  tempting: score 1,2 2,2
  position:
    tiles: {'0,1': T37 0, '-1,1': T32 1, '-1,0': T38 0, '1,1': T19 1, '-2,0': T03 0, '0,-1': T44 3, '1,-1': T07
        1, '0,-2': T26 1, '1,2': T16 0, '0,3': T46 0, '-1,3': T28 1, '-2,3': T31 1, '2,2': T15 2, '0,4': T02 3}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      1,1: city
      -2,0: plant
      0,-1: tower
      1,-1: plant
      0,-2: plant
      1,2: {kind: pole, owner: 0, pawns: 2}
      0,3: {kind: substation, owner: 1, pawns: 2}
      -1,3: {kind: tower, owner: 0, pawns: 2}
      2,2: {kind: city, owner: 0, pawns: 2}
    markers:
      -2,3: {owner: 1, value: 3}
      0,4: {owner: 1, value: 1}
    scores: [9, 9]
    open: [T01, T09, T05]
    bonus: [city, substation, plant, tower, pole]
    round: 10
- id: 269057
  rating: 1148
  theme: identical
  goal: 8
  solution: ['build city -1,4', 'score -1,-1 0,1 0,3']
  tempting: score -1,-2 0,1
  position:
    tiles: {'1,0': T23 0, '0,1': T20 0, '1,-1': T25 3, '0,2': T41 0, '1,-2': T30 3, '-1,1': T24 1, '1,-3': T15 3,
      '0,3': T17 3, '-2,1': T48 1, '-2,0': T22 0, '-1,4': T33 4, '-3,0': T47 2, '-1,-1': T28 0, '-3,1': T42 1, '-1,-2': T10
        2}
    structures:
      1,0: substation
      0,1: {kind: pole, owner: 1}
      1,-1: tower
      0,2: city
      1,-2: plant
      -1,1: city
      -2,1: pole
      0,3: {kind: pole, owner: 1}
      -2,0: {kind: city, owner: 0, pawns: 2}
      -3,0: {kind: pole, owner: 0, pawns: 2}
      -1,-1: {kind: pole, owner: 1, pawns: 2}
      -1,-2: {kind: city, owner: 1, pawns: 2}
    markers:
      -1,4: {owner: 1, value: 3}
    scores: [9, 4]
    open: [T16, T21, T31]
    bonus: [city, tower, plant, pole, substation]
    current_player: 1
    round: 10
- id: 351141
  rating: 1149
  theme: light
  goal: 9
  solution: ['build city 1,-1', 'score 1,-1 3,-1 3,1 5,1']
  tempting: score 3,1 5,1
  position:
    tiles: {'0,1': T30 0, '-1,1': T21 0, '-2,1': T19 0, '1,1': T46 3, '-3,2': T20 3, '1,2': T45 5, '-2,0': T35 0,
      '2,2': T38 0, '2,0': T43 1, '2,3': T25 0, '3,3': T26 1, '2,4': T12 0, '3,1': T36 0, '4,0': T37 3, '0,3': T27
        0, '-1,3': T14 2, '4,-1': T41 3, '0,4': T01 3, '4,-2': T48 3, '5,-2': T10 0, '5,0': T39 4, '3,0': T03 0,
      '3,-1': T11 4, '-2,3': T06 1, '0,5': T15 0, '6,-1': T29 1, '5,1': T08 1, '1,-1': T34 0, '2,1': T09 2, '-3,3': T02
        0, '2,-1': T17 5, '-1,6': T44 0, '-2,6': T18 0}
    structures:
      -1,1: tower
      0,1: pole
      -2,1: tower
      1,1: city
      -3,2: plant
      1,2: pole
      -2,0: plant
      2,2: city
      2,3: pole
      2,4: pole
      3,1: {kind: pole, owner: 0, pawns: 2}
      4,0: substation
      0,3: city
      4,-1: tower
      0,4: pole
      3,-1: {kind: substation, owner: 0}
      0,5: city
      5,-2: plant
      5,0: {kind: tower, owner: 1}
      -2,3: substation
      5,1: {kind: plant, owner: 0}
      -3,3: tower
      -1,3: {kind: tower, owner: 0}
      -1,6: {kind: pole, owner: 1, pawns: 2}
      2,-1: {kind: pole, owner: 0}
      -2,6: {kind: city, owner: 1, pawns: 2}
    markers:
      6,-1: {owner: 0, value: 2}
      1,-1: {owner: 1, value: 2}
    scores: [16, 22]
    open: [T13, T23, T22]
    bonus: [tower, pole, plant, city, substation]
    round: 25
- id: 352034
  rating: 1151
  theme: different
  goal: 12
  solution: ['build plant 2,-2', 'score -1,0 2,-2 2,0 2,1']
  tempting: score -1,0 2,0
  position:
    tiles: {'1,0': T44 2, '-1,1': T18 0, '2,0': T22 1, '1,-1': T38 0, '2,1': T37 1, '0,-1': T03 0, '-1,0': T06 0,
      '-2,0': T16 2, '2,-2': T09 1, '3,-1': T01 0}
    structures:
      1,0: {kind: tower, owner: 0, lying: true}
      2,0: {kind: pole, owner: 1, pawns: 2}
      1,-1: {kind: tower, owner: 0, pawns: 2, lying: true}
      2,1: {kind: city, owner: 1, pawns: 2}
      0,-1: {kind: tower, owner: 0, pawns: 2, lying: true}
      -1,0: {kind: tower, owner: 1, pawns: 2}
      -1,1: {kind: plant, owner: 0, lying: true}
      -2,0: {kind: plant, owner: 0, lying: true}
    markers:
      2,-2: {owner: 1, value: 3}
      3,-1: {owner: 0, value: 3}
    scores: [12, 3]
    open: [T43, T17, T23]
    bonus: [pole, city, tower, plant, substation]
    current_player: 1
    round: 6
- id: 212126
  rating: 1152
  theme: identical
  goal: 11
  solution: ['build city 2,-4', 'score 2,-3 3,3 5,-3']
  tempting: score 3,3 5,-3
  position:
    tiles: {'1,0': T28 2, '-1,1': T33 0, '2,0': T34 0, '0,1': T39 2, '2,1': T29 5, '0,2': T44 0, '3,-1': T15 0,
      '-1,0': T09 3, '2,2': T40 1, '-2,2': T47 0, '2,3': T08 1, '1,3': T35 1, '0,3': T24 1, '3,2': T48 0, '1,4': T03
        0, '0,5': T13 0, '3,-2': T38 0, '2,-2': T14 1, '4,-3': T42 1, '5,-3': T25 0, '2,4': T41 2, '2,-3': T04 0,
      '1,-1': T11 4, '5,-2': T45 5, '2,5': T05 1, '3,3': T31 4, '2,-4': T10 2, '1,6': T26 0}
    structures:
      1,0: substation
      2,0: pole
      0,1: tower
      2,1: city
      0,2: plant
      -1,1: tower
      3,-1: city
      -1,0: plant
      2,2: pole
      1,3: tower
      1,4: tower
      0,3: tower
      3,-2: pole
      2,-2: substation
      4,-3: city
      0,5: plant
      5,-3: {kind: pole, owner: 1, pawns: 2}
      2,-3: {kind: pole, owner: 1, pawns: 2}
      1,-1: {kind: pole, owner: 0, pawns: 2}
      5,-2: city
      2,4: {kind: tower, owner: 0, lying: true}
      3,2: city
      3,3: {kind: pole, owner: 1, pawns: 2}
      2,5: {kind: tower, owner: 0}
      1,6: {kind: plant, owner: 0, pawns: 2, lying: true}
    markers:
      -2,2: {owner: 1, value: 3}
      2,-4: {owner: 1, value: 2}
    scores: [25, 21]
    open: [T30, T20, T21]
    bonus: [pole, tower, city, substation, plant]
    current_player: 1
    round: 20
- id: 609117
  rating: 1152
  theme: identical
  goal: 8
  solution: ['build city 2,-7', 'score 0,-4 2,-5 3,-7']
  tempting: score 0,-4 2,-5
  position:
    tiles: {'1,0': T07 0, '0,1': T03 0, '1,-1': T20 2, '1,-2': T13 2, '-1,2': T45 0, '-2,2': T22 0, '-3,2': T28
        1, '-1,3': T04 0, '2,-3': T21 0, '1,-3': T42 5, '0,-3': T41 1, '0,-4': T48 2, '0,-5': T25 0, '-1,-2': T47
        0, '-2,-2': T46 2, '1,-4': T36 0, '-1,-5': T18 0, '-3,-2': T44 2, '-2,-4': T31 1, '2,-4': T09 0, '-1,-1': T32
        3, '2,-5': T05 0, '3,-6': T12 0, '3,-7': T15 2, '4,-6': T26 1, '2,-7': T30 0, '5,-7': T24 0}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      1,-2: city
      -1,2: tower
      -2,2: tower
      -3,2: plant
      -1,3: plant
      1,-3: pole
      0,-3: substation
      0,-4: {kind: pole, owner: 0, pawns: 2}
      -1,-2: pole
      0,-5: substation
      -2,-2: city
      -1,-5: tower
      -2,-4: plant
      2,-4: city
      -1,-1: city
      2,-5: {kind: pole, owner: 0, pawns: 2}
      3,-6: {kind: substation, owner: 1, pawns: 2}
      3,-7: {kind: pole, owner: 0, pawns: 2}
      4,-6: {kind: pole, owner: 1, pawns: 2, lying: true}
      5,-7: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      -3,-2: {owner: 0, value: 3}
      2,-7: {owner: 0, value: 2}
    scores: [19, 26]
    open: [T14, T19, T11]
    bonus: [city, tower, substation, plant, pole]
    round: 19
- id: 577106
  rating: 1153
  theme: identical
  goal: 6
  solution: ['build city 4,-6', 'score -2,0 4,-5 4,-2']
  tempting: score -2,0 4,-2
  position:
    tiles: {'1,0': T45 1, '0,1': T03 0, '2,0': T38 1, '2,1': T43 3, '0,2': T10 0, '3,-1': T41 4, '0,3': T06 1, '4,-2': T16
        4, '5,-3': T15 1, '5,-4': T35 0, '-1,1': T22 0, '6,-5': T29 1, '4,-4': T17 0, '-1,0': T46 3, '0,-1': T33
        1, '1,-1': T20 0, '-2,2': T30 0, '-3,2': T09 1, '-3,1': T31 3, '4,-5': T11 0, '-4,3': T21 2, '4,-6': T14
        3, '-2,0': T32 0}
    structures:
      1,0: tower
      2,0: pole
      0,1: tower
      2,1: city
      0,2: tower
      0,3: plant
      3,-1: city
      4,-2: {kind: pole, owner: 1, pawns: 2}
      5,-3: substation
      5,-4: pole
      -1,1: pole
      -1,0: city
      4,-4: city
      1,-1: plant
      -2,2: city
      -3,2: {kind: pole, owner: 0, pawns: 2}
      -3,1: city
      4,-5: {kind: pole, owner: 1, pawns: 2}
      -4,3: city
      6,-5: city
      -2,0: {kind: pole, owner: 1, pawns: 2}
    markers:
      0,-1: {owner: 1, value: 3}
      4,-6: {owner: 1, value: 2}
    scores: [23, 13]
    open: [T05, T27, T01]
    bonus: [tower, plant, city, pole, substation]
    current_player: 1
    round: 17
- id: 2749084
  rating: 1153
  theme: light
  goal: 11
  solution: ['build plant 8,-5', 'score 3,0 4,-2 5,-3 8,-5']
  tempting: score 3,0 4,-2
  position:
    tiles: {'0,1': T04 0, '1,0': T40 0, '-1,2': T37 2, '2,-1': T42 3, '-2,3': T39 0, '-3,3': T23 0, '-3,2': T30
        0, '-4,4': T01 4, '-2,4': T25 0, '3,-1': T11 0, '3,0': T38 0, '3,1': T02 0, '3,2': T14 0, '4,0': T16 5,
      '4,-2': T47 0, '4,-3': T41 0, '5,-3': T10 3, '6,-4': T28 1, '7,-4': T13 0, '7,-5': T29 3, '2,-2': T06 0, '8,-5': T20
        1}
    structures:
      0,1: tower
      1,0: pole
      -1,2: tower
      2,-1: city
      -2,3: tower
      -3,3: tower
      -3,2: plant
      -4,4: plant
      -2,4: plant
      3,-1: {kind: pole, owner: 1, pawns: 2}
      3,0: {kind: substation, owner: 0, pawns: 2}
      3,1: tower
      3,2: plant
      4,-2: {kind: city, owner: 0, pawns: 2}
      5,-3: {kind: pole, owner: 0, pawns: 2}
      6,-4: {kind: substation, owner: 1, pawns: 2}
      7,-5: {kind: tower, owner: 1, pawns: 2}
    markers:
      2,-2: {owner: 0, value: 1}
      8,-5: {owner: 1, value: 1}
    scores: [12, 13]
    open: [T12, T24, T35]
    bonus: [plant, pole, substation, city, tower]
    round: 14
- id: 273105
  rating: 1154
  theme: different
  goal: 10
  solution: ['build city 3,3', 'score -2,-5 -2,-4 3,2 3,3']
  tempting: score -2,-5 -2,-4
  position:
    tiles: {'0,1': T21 0, '-1,1': T04 0, '-2,2': T23 0, '1,1': T37 0, '-3,2': T29 0, '-2,3': T19 0, '-2,4': T20
        0, '-1,0': T41 2, '0,-1': T46 4, '-1,-1': T27 1, '-1,-2': T48 3, '2,1': T40 1, '3,0': T47 4, '3,1': T22
        0, '0,-3': T45 1, '-2,-2': T32 0, '-2,0': T35 0, '-3,-2': T26 1, '-2,-3': T36 3, '-2,-4': T14 0, '-4,-1': T30
        0, '-2,-5': T15 2, '-1,-6': T24 0, '3,2': T07 0, '0,-7': T01 1, '3,3': T12 0}
    structures:
      -1,1: tower
      0,1: pole
      -2,2: tower
      1,1: city
      -2,3: tower
      -2,4: plant
      -3,2: plant
      -1,0: tower
      -1,-1: substation
      2,1: pole
      -1,-2: pole
      3,1: city
      -2,-2: city
      -2,-3: pole
      -2,-4: {kind: substation, owner: 1, pawns: 2}
      -2,-5: {kind: tower, owner: 1, pawns: 2}
      -1,-6: {kind: plant, owner: 0, pawns: 2}
      3,2: {kind: pole, owner: 1, pawns: 2}
    markers:
      0,-3: {owner: 0, value: 3}
      -4,-1: {owner: 0, value: 2}
      3,3: {owner: 1, value: 3}
    scores: [19, 16]
    open: [T18, T11, T09]
    bonus: [tower, pole, plant, substation, city]
    current_player: 1
    round: 17
- id: 313120
  rating: 1155
  theme: identical
  goal: 8
  solution: ['build city 11,-8', 'score 7,-4 9,-5 10,-7']
  tempting: score 7,-4 9,-5
  position:
    tiles: {'0,1': T06 0, '1,0': T09 1, '2,-1': T30 0, '2,-2': T44 2, '0,2': T10 0, '3,-1': T47 2, '-1,1': T05 0,
      '0,-1': T11 0, '3,-2': T14 4, '4,-2': T48 0, '4,-3': T31 3, '5,-4': T37 3, '6,-5': T03 0, '5,-5': T18 0, '6,-4': T23
        5, '5,-6': T29 0, '6,-7': T38 1, '7,-4': T39 4, '7,-3': T27 2, '8,-4': T19 3, '9,-5': T01 0, '10,-6': T13
        1, '4,-6': T15 1, '11,-6': T20 1, '11,-5': T08 2, '10,-7': T28 2, '12,-7': T07 3, '11,-8': T32 4}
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
      7,-4: {kind: pole, owner: 1, pawns: 2}
      8,-4: city
      9,-5: {kind: pole, owner: 1, pawns: 2}
      10,-6: substation
      11,-6: pole
      11,-5: {kind: city, owner: 0, pawns: 2}
      10,-7: {kind: pole, owner: 1, pawns: 2}
    markers:
      0,-1: {owner: 0, value: 2}
      4,-6: {owner: 1, value: 3}
      12,-7: {owner: 0, value: 3}
      11,-8: {owner: 1, value: 2}
    scores: [23, 20]
    open: [T22, T25, T33]
    bonus: [plant, pole, tower, city, substation]
    current_player: 1
    round: 19
- id: 593107
  rating: 1156
  theme: identical
  goal: 10
  solution: ['build city -3,5', 'score -7,-1 -6,0 -2,4']
  tempting: score -7,-1 -6,0
  position:
    tiles: {'0,1': T03 0, '-1,1': T20 0, '-2,2': T16 0, '-1,0': T17 0, '-3,2': T31 2, '1,1': T48 0, '-1,-1': T47
        2, '1,0': T12 3, '-3,1': T43 0, '-4,1': T04 1, '-5,1': T09 1, '-5,0': T11 2, '-6,2': T02 4, '-6,0': T14
        2, '-7,1': T15 4, '-7,0': T46 1, '-8,2': T42 0, '-7,-1': T38 0, '-8,-1': T27 1, '-6,-2': T44 4, '-2,3': T30
        4, '-2,4': T21 0, '-2,5': T25 0, '-1,4': T05 0, '-3,5': T33 0, '-1,5': T28 2}
    structures:
      0,1: tower
      -1,1: substation
      -2,2: pole
      -1,0: pole
      -3,2: city
      1,1: plant
      -1,-1: pole
      -3,1: pole
      -4,1: city
      -5,1: pole
      -5,0: city
      -6,2: city
      -6,0: {kind: pole, owner: 1, pawns: 2}
      -7,0: city
      -8,2: {kind: substation, owner: 0, pawns: 2}
      -7,-1: {kind: pole, owner: 1, pawns: 2}
      -8,-1: city
      -2,3: city
      -2,4: {kind: pole, owner: 1, pawns: 2}
      -1,4: {kind: substation, owner: 0, pawns: 2}
      -1,5: {kind: tower, owner: 0, pawns: 2}
    markers:
      -6,-2: {owner: 1, value: 3}
      -3,5: {owner: 1, value: 2}
    scores: [14, 12]
    open: [T40, T06, T36]
    bonus: [tower, plant, substation, city, pole]
    current_player: 1
    round: 17
- id: 176085
  rating: 1157
  theme: different
  goal: 11
  solution: ['build plant 5,0', 'score 2,4 3,3 4,1 5,0']
  tempting: score 2,4 4,1
  position:
    tiles: {'0,1': T16 0, '1,0': T28 3, '2,0': T30 0, '-1,1': T44 2, '3,-1': T11 1, '2,1': T17 0, '0,2': T48 3,
      '3,1': T14 0, '1,2': T41 0, '0,-1': T25 0, '0,3': T07 2, '1,3': T38 1, '1,4': T04 0, '0,5': T13 0, '2,4': T08
        1, '-1,4': T42 3, '3,3': T01 1, '4,2': T31 0, '4,1': T46 3, '5,0': T19 0, '-1,5': T43 3}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      -1,1: city
      3,-1: plant
      2,1: tower
      0,2: city
      3,1: plant
      0,-1: {kind: tower, owner: 1, pawns: 2}
      0,3: pole
      1,3: city
      1,4: pole
      0,5: city
      2,4: {kind: city, owner: 0, pawns: 2}
      3,3: {kind: pole, owner: 0, pawns: 2}
      4,2: {kind: substation, owner: 1, pawns: 2}
      4,1: {kind: tower, owner: 0, pawns: 2}
      -1,4: {kind: city, owner: 1}
    markers:
      5,0: {owner: 0, value: 3}
      -1,5: {owner: 1, value: 1}
    scores: [13, 14]
    open: [T27, T33, T06]
    bonus: [plant, tower, city, substation, pole]
    round: 14
- id: 219097
  rating: 1157
  theme: different
  goal: 11
  solution: ['build plant 4,-1', 'score -2,0 -1,3 -1,4 4,-1']
  tempting: score -2,0 -1,3
  position:
    tiles: {'1,0': T10 1, '0,1': T35 0, '2,0': T03 1, '0,2': T36 2, '2,1': T11 3, '3,-1': T27 1, '-1,1': T15 1,
      '3,-2': T39 2, '-1,0': T06 0, '-2,0': T05 1, '0,-1': T01 1, '-3,0': T04 0, '-4,1': T29 0, '-3,-1': T20 0,
      '4,-1': T38 0, '-4,2': T14 0, '-5,2': T41 5, '-2,-1': T18 2, '-4,3': T33 3, '-5,1': T26 2, '-1,3': T30 0,
      '-2,3': T31 1, '-1,4': T43 3}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      0,2: city
      2,1: plant
      3,-1: tower
      -1,1: city
      3,-2: plant
      -1,0: pole
      -2,0: {kind: substation, owner: 1, pawns: 2}
      0,-1: city
      -3,0: tower
      -4,1: tower
      -3,-1: plant
      -4,2: tower
      -4,3: plant
      -5,1: plant
      -1,3: {kind: pole, owner: 1, pawns: 2}
      -1,4: {kind: city, owner: 1, pawns: 2}
    markers:
      4,-1: {owner: 1, value: 3}
      -2,3: {owner: 0, value: 3}
    scores: [22, 15]
    open: [T13, T44, T23]
    bonus: [city, substation, tower, plant, pole]
    current_player: 1
    round: 15
- id: 649082
  rating: 1157
  theme: identical
  goal: 9
  solution: ['build city -2,4', 'score -5,2 -2,2 -1,3']
  tempting: score -5,2 -2,2
  position:
    tiles: {'1,0': T41 1, '0,1': T24 0, '1,-1': T46 3, '-1,2': T21 2, '2,-2': T44 4, '-1,3': T31 0, '2,0': T42 4,
      '-2,2': T23 1, '0,2': T30 0, '2,1': T15 0, '3,0': T07 0, '3,-2': T38 0, '-3,2': T27 1, '-4,3': T34 4, '-2,4': T40
        3, '-3,1': T39 2, '-5,4': T10 0, '-5,3': T20 4, '-5,2': T09 0, '-6,4': T05 2, '-6,2': T26 1, '-4,1': T35
        0}
    structures:
      1,0: {kind: substation, owner: 0, lying: true}
      0,1: pole
      1,-1: tower
      -1,2: city
      2,-2: plant
      2,0: pole
      3,0: plant
      -2,2: {kind: pole, owner: 1}
      -3,2: {kind: city, owner: 0, pawns: 2, lying: true}
      -1,3: {kind: pole, owner: 1}
      -4,3: {kind: pole, owner: 0, pawns: 2, lying: true}
      -5,3: {kind: city, owner: 0, pawns: 2, lying: true}
      -5,2: {kind: pole, owner: 1, pawns: 2}
      -6,2: {kind: city, owner: 1, pawns: 2}
    markers:
      -2,4: {owner: 1, value: 3}
      -3,1: {owner: 0, value: 1}
      -6,4: {owner: 0, value: 2}
      -4,1: {owner: 0, value: 3}
    scores: [16, 8]
    open: [T29, T33, T37]
    bonus: [tower, city, substation, pole, plant]
    current_player: 1
    round: 14
- id: 281153
  rating: 1159
  theme: identical
  goal: 8
  solution: ['build city 7,-14', 'score 4,-12 5,-11 6,-13']
  tempting: score 4,-12 5,-11
  position:
    tiles: {'1,0': T28 2, '-1,1': T20 0, '2,-1': T29 1, '1,1': T47 0, '3,-1': T39 1, '0,2': T09 1, '-1,2': T27 0,
      '-2,2': T36 0, '2,-2': T45 0, '4,-1': T16 0, '5,-2': T08 0, '-3,3': T17 4, '0,3': T13 0, '3,-3': T01 0, '4,-3': T32
        0, '3,-4': T44 3, '5,-4': T03 0, '4,-5': T18 1, '4,-6': T23 2, '6,-4': T06 0, '5,-5': T12 4, '4,-7': T43
        0, '4,-8': T05 2, '5,-6': T42 5, '3,-8': T10 1, '5,-9': T40 0, '2,-7': T07 0, '5,-10': T30 0, '5,-11': T26
        0, '5,-12': T22 2, '6,-13': T21 3, '7,-14': T41 1, '4,-12': T48 1, '4,-13': T33 0, '3,-12': T14 3}
    structures:
      1,0: tower
      2,-1: pole
      1,1: tower
      3,-1: city
      0,2: tower
      -1,2: tower
      -2,2: plant
      4,-1: pole
      5,-2: city
      2,-2: city
      0,3: plant
      3,-3: pole
      4,-3: substation
      3,-4: city
      4,-5: pole
      5,-4: tower
      6,-4: plant
      4,-6: city
      4,-7: pole
      4,-8: substation
      3,-8: tower
      5,-9: pole
      2,-7: plant
      5,-5: city
      5,-10: {kind: city, owner: 1}
      5,-11: {kind: pole, owner: 0, pawns: 2}
      5,-12: {kind: city, owner: 1, pawns: 2}
      6,-13: {kind: pole, owner: 0, pawns: 2}
      4,-12: {kind: pole, owner: 0, pawns: 2}
      3,-12: {kind: city, owner: 1, pawns: 2}
    markers:
      7,-14: {owner: 1, value: 3}
    scores: [33, 22]
    open: [T04, T34, T38]
    bonus: [city, pole, plant, substation, tower]
    round: 25
- id: 728171
  rating: 1161
  theme: identical
  goal: 6
  solution: ['build city 5,-2', 'score -3,0 3,-3 5,-2']
  tempting: score -2,2 3,-3
  position:
    tiles: {'1,0': T25 1, '0,1': T33 0, '1,-1': T27 3, '1,-2': T19 2, '0,2': T37 0, '0,-2': T17 0, '2,0': T01 2,
      '-1,-2': T21 0, '3,-1': T48 4, '-1,-1': T32 1, '-1,1': T10 1, '2,1': T45 5, '0,-3': T12 3, '-1,0': T15 3,
      '3,1': T18 0, '3,2': T36 0, '-2,-1': T39 1, '4,2': T22 1, '-2,-2': T13 1, '5,1': T20 0, '2,3': T03 0, '2,4': T44
        0, '4,0': T04 3, '4,-1': T43 0, '4,3': T28 0, '5,-2': T14 4, '1,2': T02 0, '1,3': T29 1, '0,4': T09 1, '5,0': T24
        2, '-1,5': T26 0, '-2,2': T34 0, '-2,3': T38 0, '-3,0': T31 0, '3,-2': T46 1, '3,-3': T07 0, '-3,2': T05
        1}
    structures:
      1,0: tower
      1,-1: pole
      1,-2: city
      0,1: tower
      0,2: plant
      0,-2: pole
      2,0: pole
      -1,-1: city
      3,-1: city
      -1,1: substation
      0,-3: city
      -1,0: pole
      2,1: city
      3,1: {kind: pole, owner: 1, lying: true}
      3,2: tower
      -2,-1: pole
      4,2: tower
      -2,-2: city
      5,1: plant
      2,3: tower
      2,4: plant
      4,0: substation
      4,-1: pole
      4,3: plant
      1,2: pole
      1,3: substation
      0,4: {kind: pole, owner: 1, pawns: 2, lying: true}
      5,0: tower
      -1,5: city
      -2,2: {kind: tower, owner: 0, pawns: 2}
      -2,3: {kind: plant, owner: 1, pawns: 2, lying: true}
      -3,0: {kind: city, owner: 0, pawns: 2}
      3,-2: {kind: pole, owner: 1, pawns: 2, lying: true}
      3,-3: {kind: city, owner: 0, pawns: 2}
    markers:
      5,-2: {owner: 0, value: 3}
      -3,2: {owner: 1, value: 3}
    scores: [31, 38]
    open: [T16, T30, T06]
    bonus: [tower, substation, pole, city, plant]
    round: 27
- id: 879117
  rating: 1163
  theme: light
  goal: 10
  solution: ['build plant 6,-4', 'score 2,-2 3,-2 3,-1 6,-4']
  tempting: score 2,-2 3,-2
  position:
    tiles: {'0,1': T01 0, '-1,1': T30 1, '-1,0': T06 0, '0,2': T19 2, '-2,0': T24 4, '1,1': T32 5, '0,-1': T22 1,
      '-1,3': T15 1, '-2,2': T36 0, '-2,3': T27 3, '1,-1': T21 0, '0,-2': T20 0, '1,0': T23 3, '-3,2': T10 1, '-1,4': T48
        3, '-1,5': T41 0, '-1,6': T33 3, '2,-2': T05 0, '-2,7': T04 3, '3,-2': T26 4, '-3,7': T17 1, '-2,8': T11
        3, '4,-2': T42 1, '4,-3': T08 3, '3,-1': T40 0, '5,-4': T13 3, '3,0': T34 3, '6,-4': T46 0}
    structures:
      -1,1: substation
      0,1: pole
      -1,0: tower
      0,2: city
      -2,0: plant
      0,-1: plant
      -2,2: tower
      -2,3: plant
      1,-1: tower
      1,0: city
      -3,2: plant
      -1,3: pole
      -1,4: city
      -1,5: pole
      -1,6: city
      2,-2: {kind: substation, owner: 1, pawns: 2}
      -2,7: pole
      3,-2: {kind: pole, owner: 1, pawns: 2}
      -3,7: city
      -2,8: {kind: city, owner: 0, pawns: 2}
      4,-3: {kind: substation, owner: 0, pawns: 2}
      3,-1: {kind: city, owner: 1, pawns: 2}
      5,-4: {kind: tower, owner: 0, pawns: 2}
    markers:
      3,0: {owner: 1, value: 3}
      6,-4: {owner: 0, value: 3}
    scores: [19, 20]
    open: [T12, T37, T45]
    bonus: [plant, tower, substation, city, pole]
    current_player: 1
    round: 19
- id: 1297096
  rating: 1163
  theme: light
  goal: 11
  solution: ['build plant 6,-4', 'score 2,-2 3,-3 4,-3 6,-4']
  tempting: score 2,-2 3,-3
  position:
    tiles: {'0,1': T04 0, '1,0': T42 1, '2,0': T26 4, '-1,2': T12 1, '3,-1': T40 0, '2,1': T19 0, '2,2': T21 0,
      '-1,1': T01 0, '1,-1': T32 3, '0,2': T07 5, '1,3': T28 1, '-2,2': T16 2, '2,-2': T39 3, '3,-2': T23 0, '2,3': T22
        3, '3,-3': T46 5, '4,-3': T24 4, '3,-4': T25 0, '0,-1': T47 5, '5,-4': T29 3, '-3,2': T48 0, '6,-4': T02
        2, '-3,1': T36 0, '-4,1': T33 0}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      -1,2: city
      2,1: tower
      2,2: plant
      1,-1: pole
      3,-1: plant
      2,-2: {kind: substation, owner: 1}
      3,-3: {kind: pole, owner: 1, pawns: 2}
      4,-3: {kind: tower, owner: 1}
      3,-4: {kind: city, owner: 0, lying: true}
      -2,2: {kind: pole, owner: 1}
      -3,2: {kind: substation, owner: 0, pawns: 2, lying: true}
      -3,1: {kind: tower, owner: 0, pawns: 2, lying: true}
      5,-4: {kind: tower, owner: 1}
      -4,1: {kind: plant, owner: 0, pawns: 2, lying: true}
    markers:
      1,3: {owner: 0, value: 1}
      0,-1: {owner: 1, value: 2}
      6,-4: {owner: 1, value: 3}
    scores: [33, 13]
    open: [T30, T06, T27]
    bonus: [plant, city, pole, substation, tower]
    current_player: 1
    round: 17
- id: 92141
  rating: 1164
  theme: identical
  goal: 8
  solution: ['build pole -2,-1', 'score -2,-1 -1,-3 1,-4']
  tempting: score -1,-3 1,-4
  position:
    tiles: {'1,0': T25 1, '0,1': T27 0, '1,-1': T40 0, '2,-2': T22 1, '0,2': T46 0, '-1,3': T30 0, '-2,3': T19 1,
      '-1,4': T17 3, '1,2': T14 3, '2,0': T04 0, '2,-3': T20 0, '0,-1': T41 0, '2,-4': T21 0, '1,-3': T24 4, '3,-4': T43
        4, '0,-2': T31 2, '4,-5': T10 1, '5,-5': T39 4, '-1,1': T06 0, '-2,1': T45 1, '-2,0': T09 3, '-3,2': T01
        0, '1,-4': T26 1, '2,-5': T05 0, '-1,-2': T16 0, '4,-6': T07 0, '-1,-3': T18 0, '0,-4': T28 0, '-1,-4': T02
        1, '-2,-3': T33 0, '-2,-1': T34 0}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      2,-2: city
      0,2: tower
      -1,3: tower
      -2,3: plant
      -1,4: plant
      1,2: plant
      2,-3: pole
      3,-4: substation
      1,-3: city
      0,-1: substation
      4,-5: tower
      5,-5: plant
      -1,1: substation
      -2,1: pole
      0,-2: pole
      -2,0: city
      -3,2: city
      2,0: plant
      1,-4: {kind: pole, owner: 1, pawns: 2}
      2,-5: {kind: city, owner: 0, pawns: 2, lying: true}
      -1,-2: {kind: city, owner: 1, pawns: 2}
      -1,-3: {kind: pole, owner: 1, pawns: 2}
      -2,-3: {kind: city, owner: 0, pawns: 2, lying: true}
      0,-4: {kind: city, owner: 0, lying: true}
    markers:
      4,-6: {owner: 0, value: 1}
      -2,-1: {owner: 1, value: 3}
    scores: [34, 22]
    open: [T47, T37, T42]
    bonus: [tower, pole, plant, substation, city]
    current_player: 1
    round: 22
