# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: eletrika
puzzles:
- id: 99065
  rating: 704
  theme: different
  goal: 11
  solution: ['build city -4,0', 'score -4,0 0,4 1,4 1,5']
  tempting: score 1,4 1,5
  position:
    tiles: {'0,1': T33 0, '1,0': T25 1, '2,-1': T43 1, '0,2': T06 1, '2,-2': T36 0, '-1,1': T12 2, '3,-1': T32 5,
      '0,3': T34 0, '0,4': T10 1, '-2,1': T44 0, '-3,1': T22 1, '-3,0': T13 0, '1,4': T05 0, '-4,0': T24 4, '1,5': T16
        0, '-2,-1': T27 1}
    structures:
      1,0: substation
      0,1: pole
      2,-1: tower
      0,2: city
      2,-2: plant
      -1,1: city
      0,3: {kind: pole, owner: 1, pawns: 2, lying: true}
      0,4: {kind: substation, owner: 0, pawns: 2}
      -2,1: pole
      -3,1: city
      -3,0: {kind: pole, owner: 1, pawns: 2, lying: true}
      1,4: {kind: tower, owner: 0, pawns: 2}
      1,5: {kind: plant, owner: 0, pawns: 2}
      -2,-1: {kind: city, owner: 1, pawns: 2}
    markers:
      3,-1: {owner: 0, value: 3}
      -4,0: {owner: 1, value: 3}
    scores: [8, 13]
    open: [T46, T45, T40]
    bonus: [city, pole, tower, plant, substation]
    round: 11
- id: 134035
  rating: 835
  theme: different
  goal: 13
  solution: ['build plant -3,3', 'score -3,3 -2,2 2,-1 3,-1']
  tempting: score 2,-1 3,-1
  position:
    tiles: {'0,1': T19 0, '1,0': T25 1, '2,-1': T22 0, '3,-1': T20 1, '-1,2': T34 4, '-2,2': T21 1, '-1,3': T23
        0, '-2,1': T48 3, '-3,3': T39 0}
    structures:
      1,0: tower
      2,-1: {kind: pole, owner: 1, pawns: 2}
      0,1: tower
      3,-1: {kind: city, owner: 1, pawns: 2}
      -1,2: tower
      -2,2: {kind: tower, owner: 1, pawns: 2}
      -1,3: {kind: plant, owner: 0, pawns: 2}
      -2,1: substation
    markers:
      -3,3: {owner: 1, value: 3}
    scores: [8, 3]
    open: [T16, T31, T32]
    bonus: [city, tower, plant, pole, substation]
    current_player: 1
    round: 6
- id: 221041
  rating: 847
  theme: different
  goal: 11
  solution: ['build plant 2,0', 'score -3,0 -2,0 -1,0 2,0']
  tempting: score -2,0 -1,0
  position:
    tiles: {'1,0': T43 1, '0,1': T30 0, '-1,1': T20 0, '-2,2': T28 1, '1,-1': T25 3, '-1,0': T17 0, '2,0': T39 1,
      '-3,2': T48 1, '-2,0': T38 0, '2,1': T29 0, '-3,0': T31 2, '3,-1': T44 4}
    structures:
      0,1: {kind: tower, owner: 0, lying: true}
      -1,1: pole
      1,0: {kind: tower, owner: 0, lying: true}
      -2,2: city
      1,-1: {kind: plant, owner: 0, pawns: 2}
      -1,0: {kind: substation, owner: 1, pawns: 2}
      -3,2: {kind: pole, owner: 0, pawns: 2}
      -2,0: {kind: pole, owner: 1, pawns: 2}
      -3,0: {kind: city, owner: 1, pawns: 2}
    markers:
      2,0: {owner: 0, value: 1}
      2,1: {owner: 0, value: 2}
      3,-1: {owner: 0, value: 3}
    scores: [4, 6]
    open: [T06, T46, T45]
    bonus: [substation, tower, city, plant, pole]
    current_player: 1
    round: 7
- id: 146111
  rating: 850
  theme: identical
  goal: 7
  solution: ['build city -5,-4', 'score -4,-4 -3,-3 -1,-3']
  tempting: score -3,-3 -1,-3
  position:
    tiles: {'1,0': T39 0, '0,1': T38 0, '1,-1': T46 0, '1,-2': T41 3, '-1,1': T21 0, '-2,2': T44 0, '-1,0': T34
        0, '-3,2': T25 2, '-2,3': T45 0, '-1,-1': T23 0, '0,-2': T10 4, '-1,-2': T30 4, '0,2': T48 0, '-2,-1': T26
        0, '-2,0': T19 2, '-3,1': T11 1, '1,2': T15 2, '-1,3': T08 0, '-1,-3': T47 0, '-2,-3': T35 1, '-3,-3': T13
        1, '-4,-3': T42 0, '-4,-4': T20 0, '-3,-1': T37 0, '-5,-4': T06 0}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      1,-2: city
      -1,1: tower
      -2,2: tower
      -1,0: plant
      -3,2: plant
      -2,3: plant
      0,-2: pole
      -1,-2: tower
      -2,-1: tower
      0,2: pole
      -2,0: tower
      -3,1: plant
      -1,3: city
      -1,-3: {kind: pole, owner: 1, pawns: 2}
      -2,-3: city
      -3,-3: {kind: pole, owner: 1, pawns: 2}
      -4,-3: city
      -4,-4: {kind: pole, owner: 1, pawns: 2}
    markers:
      1,2: {owner: 1, value: 3}
      -3,-1: {owner: 0, value: 3}
      -5,-4: {owner: 1, value: 2}
    scores: [22, 22]
    open: [T31, T17, T14]
    bonus: [substation, tower, city, plant, pole]
    current_player: 1
    round: 17
- id: 95145
  rating: 857
  theme: identical
  goal: 8
  solution: ['build city -4,7', 'score -3,7 -2,5 -1,6']
  tempting: score -2,5 -1,6
  position:
    tiles: {'0,1': T01 0, '1,0': T12 3, '1,1': T19 0, '2,-1': T40 0, '2,1': T09 0, '0,2': T30 0, '3,-2': T34 0,
      '0,3': T05 1, '3,0': T32 4, '4,0': T02 0, '5,0': T08 2, '6,0': T16 0, '2,2': T25 0, '7,-1': T06 1, '2,3': T42
        0, '-1,1': T15 1, '3,2': T23 0, '-1,3': T22 1, '3,3': T11 1, '4,3': T39 1, '2,4': T03 3, '-2,4': T17 0,
      '2,5': T35 0, '1,5': T24 1, '-3,4': T31 2, '1,4': T26 5, '-2,5': T37 0, '-2,6': T45 1, '-1,6': T38 0, '0,6': T14
        0, '-3,7': T29 0, '-4,7': T43 5, '-3,3': T13 2}
    structures:
      1,0: substation
      1,1: pole
      2,-1: tower
      2,1: city
      0,2: city
      3,-2: plant
      3,0: pole
      4,0: substation
      5,0: tower
      6,0: plant
      2,2: pole
      3,2: substation
      -1,3: pole
      3,3: tower
      -2,4: city
      2,4: tower
      2,5: plant
      1,4: plant
      -2,5: {kind: pole, owner: 0, pawns: 2}
      -2,6: city
      -1,6: {kind: pole, owner: 0, pawns: 2}
      0,6: {kind: city, owner: 1, pawns: 2, lying: true}
      -3,7: {kind: pole, owner: 0, pawns: 2}
      -3,4: {kind: pole, owner: 1}
      -3,3: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      -1,1: {owner: 0, value: 2}
      4,3: {owner: 1, value: 3}
      -4,7: {owner: 0, value: 3}
    scores: [17, 27]
    open: [T44, T33, T21]
    bonus: [substation, tower, plant, pole, city]
    round: 24
- id: 87090
  rating: 863
  theme: different
  goal: 9
  solution: ['build tower -1,0', 'score -3,1 -2,0 3,2 4,2']
  tempting: score -3,1 3,2
  position:
    tiles: {'1,0': T27 1, '0,1': T22 0, '-1,1': T28 2, '2,-1': T03 0, '0,2': T12 0, '-1,3': T48 0, '-1,0': T32 3,
      '-2,3': T23 1, '-2,2': T25 5, '3,-1': T36 0, '-3,2': T17 0, '3,0': T06 1, '-3,1': T42 0, '3,1': T46 0, '2,2': T02
        4, '3,2': T47 1, '4,-2': T04 0, '4,2': T18 2, '5,2': T37 4, '-2,0': T15 5}
    structures:
      0,1: tower
      1,0: pole
      -1,1: tower
      2,-1: city
      0,2: tower
      -1,3: tower
      -2,3: plant
      -2,2: tower
      3,-1: pole
      -3,2: tower
      3,0: city
      3,1: pole
      -3,1: {kind: plant, owner: 0}
      3,2: {kind: city, owner: 0, pawns: 2}
      4,2: {kind: pole, owner: 0, pawns: 2}
      5,2: city
      4,-2: city
      -2,0: {kind: tower, owner: 0}
    markers:
      -1,0: {owner: 0, value: 3}
    scores: [14, 24]
    open: [T26, T35, T34]
    bonus: [substation, tower, plant, city, pole]
    round: 15
- id: 187132
  rating: 863
  theme: different
  goal: 10
  solution: ['build city 4,-3', 'score -4,-1 -2,-2 -1,-2 4,-3']
  tempting: score -4,-1 -2,-2
  position:
    tiles: {'0,1': T17 0, '1,0': T41 1, '1,-1': T05 2, '2,-2': T33 1, '0,2': T13 5, '-1,3': T15 0, '1,2': T25 0,
      '0,-1': T42 2, '2,1': T11 1, '2,0': T18 0, '3,-1': T39 0, '3,-2': T29 2, '3,1': T24 1, '-1,-1': T03 0, '-2,0': T06
        0, '-3,0': T10 3, '-2,1': T09 0, '-4,1': T43 0, '-2,2': T37 0, '-4,2': T12 0, '-3,3': T19 0, '-4,4': T23
        0, '4,-3': T47 0, '-5,3': T35 3, '-1,-2': T22 0, '-2,-2': T08 4, '-3,-2': T04 0, '-4,-1': T31 0, '-3,-3': T32
        3}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      2,-2: city
      0,2: tower
      1,2: plant
      0,-1: city
      -1,3: plant
      2,1: tower
      2,0: tower
      3,-1: substation
      3,-2: pole
      3,1: plant
      -1,-1: pole
      -2,0: city
      -3,0: pole
      -2,1: pole
      -4,1: city
      -2,2: city
      -4,2: {kind: pole, owner: 1, pawns: 2, lying: true}
      -3,3: pole
      -4,4: city
      -1,-2: {kind: substation, owner: 0, pawns: 2}
      -5,3: {kind: city, owner: 1, lying: true}
      -2,-2: {kind: tower, owner: 0, pawns: 2}
      -3,-2: {kind: tower, owner: 1, pawns: 2, lying: true}
      -4,-1: {kind: plant, owner: 0, pawns: 2}
      -3,-3: {kind: plant, owner: 1, pawns: 2, lying: true}
    markers:
      4,-3: {owner: 0, value: 3}
    scores: [23, 32]
    open: [T34, T20, T36]
    bonus: [plant, substation, pole, city, tower]
    round: 21
- id: 47145
  rating: 865
  theme: different
  goal: 11
  solution: ['build plant -4,-1', 'score -5,1 -5,2 -4,-1 -4,0']
  tempting: score -5,1 -4,0
  position:
    tiles: {'1,0': T13 1, '0,1': T09 0, '2,0': T47 0, '-1,1': T19 0, '3,-1': T05 0, '-2,2': T12 1, '-3,3': T11 3,
      '0,2': T44 0, '1,-1': T33 0, '-4,3': T08 0, '2,-2': T35 0, '-5,4': T28 1, '3,-2': T41 0, '-6,4': T03 0, '-7,5': T24
        0, '-6,3': T38 0, '-8,6': T37 0, '-9,7': T42 0, '-7,3': T16 1, '-10,7': T34 0, '-7,2': T48 3, '-11,7': T22
        0, '-11,8': T14 0, '-4,2': T43 0, '-10,6': T20 0, '-5,2': T04 0, '-11,6': T39 2, '-5,1': T15 3, '-6,1': T31
        0, '-4,0': T06 1, '-4,-1': T29 2, '-3,0': T36 0}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      -1,1: city
      3,-1: plant
      -2,2: pole
      -3,3: city
      0,2: city
      1,-1: tower
      -4,3: pole
      -5,4: city
      2,-2: tower
      3,-2: tower
      -6,4: pole
      -7,5: city
      -6,3: city
      -8,6: pole
      -9,7: city
      -7,3: pole
      -10,7: pole
      -7,2: city
      -11,8: city
      -4,2: city
      -10,6: city
      -5,2: {kind: pole, owner: 0, pawns: 2}
      -5,1: {kind: substation, owner: 0, pawns: 2}
      -6,1: pole
      -4,0: {kind: tower, owner: 0, pawns: 2}
      -3,0: {kind: plant, owner: 1, pawns: 2}
    markers:
      -11,6: {owner: 1, value: 1}
      -4,-1: {owner: 0, value: 3}
    scores: [31, 28]
    open: [T27, T23, T01]
    bonus: [plant, substation, pole, city, tower]
    round: 23
- id: 64056
  rating: 880
  theme: different
  goal: 9
  solution: ['build pole -1,4', 'score -1,1 -1,4 -1,5 1,-1']
  tempting: score -1,1 1,-1
  position:
    tiles: {'0,1': T33 0, '1,0': T27 1, '0,2': T23 0, '0,3': T31 0, '1,-1': T17 0, '-1,0': T26 1, '-1,1': T41 2,
      '-1,4': T36 0, '2,0': T01 0, '-1,5': T21 0, '3,0': T30 0, '0,-1': T05 0, '0,5': T02 0, '-2,0': T13 0, '-1,-1': T34
        0}
    structures:
      0,1: tower
      0,2: pole
      1,0: tower
      0,3: city
      1,-1: {kind: plant, owner: 0, pawns: 2}
      -1,0: pole
      -1,5: {kind: city, owner: 0, pawns: 2}
      3,0: {kind: tower, owner: 1, pawns: 2}
      -1,1: {kind: substation, owner: 0}
      -1,-1: {kind: city, owner: 1, pawns: 2}
    markers:
      -1,4: {owner: 0, value: 2}
      2,0: {owner: 1, value: 1}
      0,5: {owner: 0, value: 1}
    scores: [5, 3]
    open: [T07, T25, T20]
    bonus: [city, tower, plant, substation, pole]
    round: 10
- id: 83045
  rating: 883
  theme: different
  goal: 11
  solution: ['build plant 1,2', 'score -4,3 -3,2 0,1 1,2']
  tempting: score -3,2 0,1
  position:
    tiles: {'0,1': T35 0, '-1,1': T21 0, '0,2': T29 5, '-2,2': T19 3, '-1,3': T34 4, '-1,0': T06 0, '1,2': T44 0,
      '-2,0': T32 1, '-3,2': T45 1, '-3,0': T11 5, '-4,3': T20 3, '-3,-1': T28 3}
    structures:
      0,1: {kind: substation, owner: 0}
      -1,1: {kind: pole, owner: 1, lying: true}
      0,2: tower
      -2,2: city
      -1,3: plant
      -1,0: city
      -2,0: {kind: pole, owner: 1, pawns: 2, lying: true}
      -3,2: {kind: pole, owner: 0, pawns: 2}
      -3,0: {kind: city, owner: 1, pawns: 2}
      -4,3: {kind: city, owner: 0, pawns: 2}
    markers:
      1,2: {owner: 0, value: 3}
      -3,-1: {owner: 1, value: 3}
    scores: [5, 9]
    open: [T07, T47, T43]
    bonus: [substation, tower, city, plant, pole]
    round: 8
- id: 205092
  rating: 905
  theme: different
  goal: 12
  solution: ['build plant 3,1', 'score -4,3 -3,3 2,2 3,1']
  tempting: score -4,3 2,2
  position:
    tiles: {'0,1': T01 0, '-1,1': T19 0, '0,2': T40 0, '-1,3': T48 0, '-2,2': T07 0, '-1,0': T20 0, '-1,-1': T32
        2, '1,2': T29 1, '-2,3': T27 3, '1,0': T42 1, '2,-1': T35 3, '-3,3': T26 0, '-3,4': T33 0, '3,-1': T14 0,
      '-2,4': T02 2, '2,2': T04 0, '-4,3': T37 0, '-2,5': T36 2, '3,2': T25 0, '3,1': T24 3, '-5,4': T43 4, '2,3': T11
        3}
    structures:
      0,1: tower
      0,2: pole
      -1,1: tower
      -1,3: city
      -2,2: plant
      -1,0: substation
      2,-1: city
      1,2: {kind: substation, owner: 1, lying: true}
      1,0: {kind: pole, owner: 0}
      -3,4: {kind: substation, owner: 1, pawns: 2, lying: true}
      -3,3: {kind: pole, owner: 0}
      -2,4: pole
      2,2: {kind: tower, owner: 0, pawns: 2}
      -2,5: city
      -4,3: {kind: city, owner: 0}
      2,3: {kind: plant, owner: 1, pawns: 2}
    markers:
      -1,-1: {owner: 0, value: 3}
      3,-1: {owner: 1, value: 1}
      3,1: {owner: 1, value: 2}
      -5,4: {owner: 0, value: 1}
    scores: [9, 13]
    open: [T18, T23, T09]
    bonus: [city, plant, tower, pole, substation]
    round: 16
- id: 103030
  rating: 994
  theme: different
  goal: 11
  solution: ['build plant 3,1', 'score 2,-1 2,2 3,-1 3,1']
  tempting: score 2,-1 3,-1
  position:
    tiles: {'1,0': T12 2, '0,1': T45 1, '2,-1': T06 0, '1,1': T10 0, '3,-1': T03 1, '1,2': T34 3, '2,2': T23 1,
      '0,3': T04 3, '3,1': T26 3}
    structures:
      1,0: tower
      2,-1: {kind: pole, owner: 1, pawns: 2}
      1,1: tower
      3,-1: {kind: city, owner: 1, pawns: 2}
      1,2: tower
      2,2: {kind: tower, owner: 1, pawns: 2}
      0,3: {kind: plant, owner: 0, pawns: 2}
    markers:
      3,1: {owner: 1, value: 3}
    scores: [9, 0]
    open: [T38, T07, T33]
    bonus: [substation, city, plant, tower, pole]
    current_player: 1
    round: 5
- id: 226030
  rating: 1001
  theme: different
  goal: 12
  solution: ['build plant 0,4', 'score 0,3 0,4 2,-2 2,-1']
  tempting: score 0,3 2,-1
  position:
    tiles: {'1,0': T28 2, '-1,1': T16 0, '2,-1': T43 3, '1,1': T23 0, '2,-2': T18 0, '1,2': T05 1, '0,3': T30 0,
      '-1,3': T12 1, '0,4': T04 2}
    structures:
      1,0: tower
      2,-1: {kind: pole, owner: 1, pawns: 2}
      1,1: tower
      2,-2: {kind: city, owner: 1, pawns: 2}
      1,2: tower
      0,3: {kind: tower, owner: 1, pawns: 2}
      -1,3: {kind: plant, owner: 0, pawns: 2}
    markers:
      0,4: {owner: 1, value: 3}
    scores: [7, 0]
    open: [T37, T29, T26]
    bonus: [city, substation, tower, pole, plant]
    current_player: 1
    round: 5
- id: 214029
  rating: 1143
  theme: different
  goal: 10
  solution: ['build plant -3,3', 'score -3,3 -2,2 0,-1 1,-1']
  tempting: score 0,-1 1,-1
  position:
    tiles: {'1,0': T07 0, '0,1': T37 0, '1,-1': T34 2, '0,-1': T05 0, '-1,2': T14 1, '-2,2': T23 1, '-1,3': T30
        4, '-3,3': T08 3}
    structures:
      1,0: tower
      1,-1: {kind: pole, owner: 1, pawns: 2}
      0,1: tower
      0,-1: {kind: city, owner: 1, pawns: 2}
      -1,2: tower
      -2,2: {kind: tower, owner: 1, pawns: 2}
      -1,3: {kind: plant, owner: 0, pawns: 2}
    markers:
      -3,3: {owner: 1, value: 3}
    scores: [7, 0]
    open: [T48, T17, T20]
    bonus: [substation, tower, plant, city, pole]
    current_player: 1
    round: 5
- id: 188105
  rating: 1149
  theme: identical
  goal: 8
  solution: ['build city -4,-2', 'score -3,-2 -2,-1 1,-1']
  tempting: score -2,-1 1,-1
  position:
    tiles: {'0,1': T35 0, '-1,1': T14 1, '-1,0': T06 0, '-2,0': T03 0, '1,1': T37 0, '-3,1': T04 0, '-2,-1': T01
        0, '0,-1': T11 3, '-3,2': T46 0, '-4,1': T44 1, '-3,-1': T32 1, '2,1': T33 0, '0,-2': T24 0, '-4,0': T30
        5, '-5,1': T38 0, '1,-1': T09 4, '-6,1': T40 1, '-3,-2': T27 0, '0,-3': T43 0, '1,2': T23 0, '1,0': T07
        0, '-2,-3': T17 0, '2,-1': T26 1, '-4,-2': T20 0, '-2,-4': T34 0, '2,-2': T41 3}
    structures:
      -1,1: tower
      -1,0: pole
      0,1: tower
      -2,0: city
      1,1: {kind: plant, owner: 0, pawns: 2, lying: true}
      0,-1: city
      -3,2: {kind: tower, owner: 0, pawns: 2}
      -3,1: {kind: pole, owner: 1}
      -3,-1: city
      -4,0: pole
      -5,1: tower
      -2,-1: {kind: pole, owner: 1}
      -3,-2: {kind: pole, owner: 1}
      -2,-3: {kind: substation, owner: 1}
      1,-1: {kind: pole, owner: 1}
      0,-2: {kind: plant, owner: 1}
      2,-2: {kind: city, owner: 0, pawns: 2, lying: true}
    markers:
      -6,1: {owner: 0, value: 2}
      0,-3: {owner: 1, value: 1}
      -4,-2: {owner: 0, value: 3}
      -2,-4: {owner: 1, value: 2}
    scores: [17, 8]
    open: [T36, T45, T13]
    bonus: [pole, substation, tower, city, plant]
    current_player: 1
    round: 19
- id: 225115
  rating: 1149
  theme: identical
  goal: 6
  solution: ['build city 4,-6', 'score 0,-4 2,-5 4,-6']
  tempting: score 0,-4 2,-5
  position:
    tiles: {'1,0': T25 1, '0,1': T27 0, '1,-1': T17 0, '0,2': T43 3, '2,-2': T03 0, '2,-3': T02 2, '3,-4': T11 3,
      '-1,1': T46 2, '1,-3': T24 4, '3,-5': T30 3, '0,-1': T16 2, '1,2': T35 0, '-1,-1': T47 0, '4,-4': T33 0, '0,-2': T39
        3, '4,-3': T36 2, '3,-2': T04 0, '4,-6': T23 0, '2,-5': T15 0, '3,-1': T42 0, '2,1': T20 0, '1,-5': T28
        2, '0,-4': T13 1, '3,0': T34 1}
    structures:
      1,0: tower
      0,1: tower
      1,-1: pole
      0,2: plant
      2,-2: city
      2,-3: pole
      -1,1: plant
      3,-4: city
      1,-3: substation
      0,-1: city
      1,2: {kind: tower, owner: 0, pawns: 2, lying: true}
      0,-2: pole
      4,-3: city
      3,-2: pole
      3,-1: {kind: tower, owner: 0, pawns: 2, lying: true}
      3,-5: {kind: pole, owner: 1, lying: true}
      4,-4: pole
      1,-5: {kind: pole, owner: 1, pawns: 2, lying: true}
      2,1: {kind: tower, owner: 0, lying: true}
      2,-5: {kind: city, owner: 1}
      0,-4: {kind: city, owner: 1, pawns: 2}
      3,0: {kind: tower, owner: 0, pawns: 2}
    markers:
      4,-6: {owner: 1, value: 3}
    scores: [30, 22]
    open: [T48, T19, T21]
    bonus: [plant, tower, substation, city, pole]
    current_player: 1
    round: 19
- id: 198086
  rating: 1152
  theme: different
  goal: 11
  solution: ['build plant 1,2', 'score -2,0 -1,0 1,2 2,-2']
  tempting: score -1,0 2,-2
  position:
    tiles: {'1,0': T10 1, '0,1': T02 0, '2,0': T31 0, '0,2': T29 5, '1,-1': T26 3, '3,-1': T41 1, '4,-2': T48 0,
      '-1,1': T30 2, '2,1': T47 3, '2,-2': T13 0, '1,-2': T17 5, '2,2': T03 0, '3,1': T24 1, '1,3': T27 0, '0,-1': T07
        3, '-1,0': T21 0, '1,2': T46 2, '-2,0': T14 2, '2,-3': T42 1}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      0,2: city
      3,-1: tower
      4,-2: plant
      -1,1: city
      1,-1: {kind: tower, owner: 0, lying: true}
      2,1: tower
      3,1: {kind: plant, owner: 0, pawns: 2, lying: true}
      -1,0: {kind: pole, owner: 1, pawns: 2}
      -2,0: {kind: city, owner: 1, pawns: 2}
      1,3: {kind: pole, owner: 1}
      0,-1: {kind: city, owner: 0}
      2,-2: {kind: tower, owner: 1}
      2,-3: {kind: plant, owner: 0}
    markers:
      1,2: {owner: 0, value: 2}
    scores: [12, 8]
    open: [T38, T35, T25]
    bonus: [plant, city, substation, pole, tower]
    current_player: 1
    round: 15
- id: 223064
  rating: 1153
  theme: different
  goal: 10
  solution: ['build city 2,-2', 'score 2,-2 3,2 4,2 5,1']
  tempting: score 3,2 4,2
  position:
    tiles: {'1,0': T39 0, '0,1': T25 0, '2,-1': T18 0, '3,-1': T36 1, '-1,1': T32 2, '2,-2': T37 0, '-1,0': T21
        0, '3,0': T28 0, '-2,2': T46 5, '2,1': T45 0, '2,2': T01 3, '3,2': T09 2, '1,3': T04 3, '4,2': T26 4, '5,1': T08
        0}
    structures:
      1,0: tower
      2,-1: pole
      0,1: tower
      3,-1: city
      -1,1: tower
      -1,0: plant
      3,0: pole
      -2,2: plant
      2,1: {kind: city, owner: 1, pawns: 2}
      2,2: pole
      3,2: {kind: substation, owner: 0, pawns: 2}
      4,2: {kind: tower, owner: 0, pawns: 2}
      1,3: {kind: city, owner: 1}
      5,1: {kind: plant, owner: 0, pawns: 2}
    markers:
      2,-2: {owner: 1, value: 1}
    scores: [10, 11]
    open: [T13, T23, T12]
    bonus: [substation, pole, tower, city, plant]
    round: 11
- id: 119120
  rating: 1162
  theme: different
  goal: 9
  solution: ['build plant 2,1', 'score -7,1 -2,0 -1,0 2,1']
  tempting: score -7,1 -1,0
  position:
    tiles: {'0,1': T19 0, '1,0': T10 1, '2,0': T12 0, '0,2': T01 3, '3,-1': T36 0, '-1,1': T43 1, '2,1': T44 3,
      '-2,2': T48 0, '-3,2': T37 1, '-4,3': T02 0, '-3,1': T40 5, '-4,4': T31 0, '1,-1': T05 0, '-4,1': T30 1, '-4,0': T42
        0, '-3,-1': T28 4, '-5,0': T24 1, '-6,0': T03 0, '-7,1': T27 0, '-6,-1': T20 0, '-7,2': T07 0, '-7,3': T21
        1, '-6,-2': T46 3, '-5,-3': T16 4, '-2,0': T23 2, '-1,0': T15 4, '-5,3': T29 1}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      0,2: city
      3,-1: plant
      -1,1: city
      -2,2: pole
      -3,2: city
      -4,3: pole
      -3,1: pole
      -4,4: city
      -4,1: city
      -4,0: pole
      -3,-1: city
      -5,0: city
      -6,0: pole
      -7,1: {kind: substation, owner: 0, pawns: 2}
      -6,-1: city
      -7,2: tower
      -7,3: plant
      -6,-2: pole
      -5,-3: {kind: city, owner: 1, pawns: 2, lying: true}
      -2,0: {kind: city, owner: 0, pawns: 2}
      -1,0: {kind: pole, owner: 0, pawns: 2}
      -5,3: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      2,1: {owner: 0, value: 3}
      1,-1: {owner: 0, value: 1}
    scores: [18, 29]
    open: [T06, T09, T08]
    bonus: [tower, substation, plant, pole, city]
    round: 19
- id: 107113
  rating: 1165
  theme: identical
  goal: 7
  solution: ['build city 1,-5', 'score 0,-3 1,-5 2,-4']
  tempting: score 0,-3 2,-4
  position:
    tiles: {'0,1': T05 0, '-1,1': T38 0, '-2,1': T11 5, '0,2': T44 0, '-3,2': T36 3, '-2,0': T02 0, '-2,-1': T30
        0, '-1,3': T16 1, '1,0': T43 3, '-2,3': T46 2, '-2,4': T32 5, '-3,4': T14 5, '-4,5': T42 0, '-3,3': T20
        0, '-5,5': T31 1, '1,-1': T23 0, '1,-2': T12 2, '2,-3': T45 1, '3,-3': T48 0, '2,-4': T03 0, '0,-2': T07
        0, '0,-3': T47 2, '-4,6': T26 0, '1,-4': T27 5, '4,-4': T34 1, '1,-5': T17 0}
    structures:
      -1,1: tower
      0,1: pole
      -2,1: tower
      0,2: city
      -3,2: plant
      -2,0: tower
      -2,-1: plant
      -1,3: pole
      -2,4: substation
      1,0: city
      -3,4: tower
      -4,5: tower
      -3,3: tower
      -5,5: plant
      1,-1: pole
      1,-2: {kind: substation, owner: 0, pawns: 2}
      2,-3: pole
      2,-4: {kind: city, owner: 1, pawns: 2}
      3,-3: {kind: city, owner: 0}
      0,-2: {kind: tower, owner: 0, pawns: 2}
      0,-3: {kind: city, owner: 1, pawns: 2}
      1,-4: {kind: pole, owner: 1, pawns: 2}
      4,-4: {kind: pole, owner: 0}
    markers:
      -4,6: {owner: 0, value: 3}
      1,-5: {owner: 1, value: 3}
    scores: [16, 22]
    open: [T35, T21, T19]
    bonus: [plant, city, tower, substation, pole]
    current_player: 1
    round: 18
- id: 139118
  rating: 1165
  theme: different
  goal: 9
  solution: ['build tower 6,-3', 'score -2,6 -1,5 0,4 6,-3']
  tempting: score -1,5 0,4
  position:
    tiles: {'0,1': T14 0, '-1,1': T04 0, '-2,2': T08 3, '0,2': T42 0, '-3,2': T43 0, '-2,3': T46 0, '-3,4': T05
        0, '1,0': T23 0, '0,3': T30 0, '2,-1': T26 1, '3,-2': T28 4, '-1,0': T48 2, '-1,4': T18 4, '4,-2': T11 0,
      '4,-1': T12 2, '5,-3': T32 4, '5,-1': T13 4, '5,0': T25 0, '5,-4': T47 0, '5,-5': T34 0, '6,-2': T29 3, '6,-3': T45
        0, '0,4': T06 1, '-1,5': T09 1, '-2,6': T38 0, '-3,6': T15 1}
    structures:
      -1,1: tower
      0,1: pole
      -2,2: tower
      0,2: city
      -3,2: plant
      -2,3: tower
      -3,4: plant
      1,0: city
      2,-1: pole
      3,-2: city
      -1,0: substation
      4,-2: pole
      4,-1: tower
      5,-1: tower
      5,-3: substation
      5,-4: tower
      5,-5: plant
      6,-2: plant
      0,3: {kind: pole, owner: 1}
      0,4: {kind: substation, owner: 0, pawns: 2}
      5,0: plant
      -1,5: {kind: pole, owner: 0, pawns: 2}
      -2,6: {kind: city, owner: 0, pawns: 2}
      -3,6: {kind: pole, owner: 1, pawns: 2}
    markers:
      6,-3: {owner: 0, value: 3}
    scores: [21, 14]
    open: [T35, T37, T20]
    bonus: [city, plant, tower, pole, substation]
    round: 19
- id: 111133
  rating: 1168
  theme: light
  goal: 7
  solution: ['build city -1,8', 'score -2,6 -2,7 2,4']
  tempting: score -2,6 2,4
  position:
    tiles: {'1,0': T28 2, '0,1': T08 2, '-1,1': T19 0, '2,-1': T47 4, '-2,2': T07 0, '-1,0': T06 2, '0,-1': T44
        3, '-2,0': T29 1, '0,2': T27 3, '0,3': T40 0, '-1,4': T34 0, '-1,5': T38 0, '-2,4': T22 0, '0,5': T17 0,
      '1,5': T35 0, '2,4': T12 0, '1,6': T18 3, '-2,6': T09 0, '-3,6': T16 1, '-2,7': T14 0, '-2,8': T21 1, '1,3': T41
        1, '-3,8': T01 1, '2,3': T13 4, '3,4': T39 0, '-1,7': T32 3, '4,3': T11 1, '3,5': T02 3, '-1,8': T46 0,
      '-4,9': T23 0}
    structures:
      0,1: substation
      1,0: pole
      -1,1: tower
      2,-1: city
      -2,2: plant
      -1,0: tower
      0,-1: plant
      -2,0: plant
      0,2: {kind: pole, owner: 0, pawns: 2}
      0,3: {kind: substation, owner: 1, pawns: 2}
      -1,4: tower
      -1,5: tower
      0,5: tower
      1,5: tower
      1,6: plant
      -2,6: {kind: tower, owner: 0}
      -3,6: plant
      -2,7: {kind: tower, owner: 0}
      -3,8: {kind: substation, owner: 1, pawns: 2}
      2,4: {kind: tower, owner: 0}
      2,3: city
      1,3: pole
      3,4: {kind: plant, owner: 1}
      -1,7: {kind: pole, owner: 0}
      -4,9: {kind: pole, owner: 1, pawns: 2}
    markers:
      -2,4: {owner: 1, value: 3}
      4,3: {owner: 0, value: 1}
      -1,8: {owner: 0, value: 3}
    scores: [15, 24]
    open: [T04, T43, T36]
    bonus: [plant, tower, substation, pole, city]
    round: 23
- id: 39112
  rating: 1169
  theme: different
  goal: 10
  solution: ['build city 8,-4', 'score 8,-4 11,-3 11,-2 12,-2']
  tempting: score 11,-3 11,-2
  position:
    tiles: {'0,1': T31 0, '1,0': T26 1, '2,0': T28 1, '3,-1': T21 0, '-1,1': T06 0, '4,-1': T17 2, '5,-1': T03 0,
      '0,2': T14 4, '6,-1': T35 0, '6,0': T37 0, '7,-2': T11 1, '3,-2': T32 3, '5,1': T02 0, '8,-3': T19 0, '5,2': T38
        0, '4,1': T46 2, '9,-3': T05 4, '10,-3': T36 0, '11,-3': T27 0, '8,-4': T23 2, '11,-2': T42 0, '6,2': T24
        1, '12,-4': T09 1, '7,2': T25 0, '12,-2': T08 0}
    structures:
      1,0: substation
      2,0: pole
      0,1: tower
      3,-1: city
      -1,1: plant
      4,-1: pole
      5,-1: city
      6,-1: pole
      6,0: city
      7,-2: city
      5,1: pole
      5,2: city
      4,1: city
      8,-3: pole
      9,-3: city
      10,-3: {kind: pole, owner: 0, pawns: 2}
      11,-3: {kind: substation, owner: 1, pawns: 2}
      11,-2: {kind: tower, owner: 1, pawns: 2}
      6,2: pole
      7,2: city
      12,-2: {kind: plant, owner: 1, pawns: 2}
    markers:
      0,2: {owner: 1, value: 3}
      3,-2: {owner: 1, value: 2}
      8,-4: {owner: 0, value: 3}
      12,-4: {owner: 1, value: 1}
    scores: [20, 19]
    open: [T43, T04, T16]
    bonus: [tower, substation, city, plant, pole]
    current_player: 1
    round: 18
- id: 156082
  rating: 1185
  theme: different
  goal: 8
  solution: ['build city -2,0', 'score -2,0 -1,0 2,-3 3,-4']
  tempting: score 2,-3 3,-4
  position:
    tiles: {'0,1': T06 0, '1,0': T39 0, '1,-1': T34 0, '0,-1': T41 2, '-1,1': T38 0, '2,-2': T37 0, '0,2': T17 0,
      '-1,0': T40 2, '1,2': T22 0, '3,-2': T25 0, '-2,0': T08 1, '2,-3': T45 0, '3,-1': T10 0, '2,0': T13 1, '2,2': T47
        0, '2,3': T14 4, '-3,1': T12 0, '4,-3': T21 0, '2,-4': T27 1, '3,-4': T01 0}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      0,-1: city
      -1,1: plant
      2,-2: substation
      0,2: plant
      -1,0: {kind: pole, owner: 0}
      3,-2: tower
      2,-3: {kind: tower, owner: 0, pawns: 2}
      3,-1: {kind: tower, owner: 1, pawns: 2}
      2,0: tower
      2,2: {kind: pole, owner: 1, pawns: 2}
      -3,1: tower
      2,3: {kind: city, owner: 1}
      3,-4: {kind: plant, owner: 0, pawns: 2}
    markers:
      1,2: {owner: 1, value: 3}
      -2,0: {owner: 1, value: 2}
      4,-3: {owner: 0, value: 2}
    scores: [14, 7]
    open: [T31, T20, T02]
    bonus: [city, pole, substation, tower, plant]
    round: 14
- id: 174029
  rating: 1287
  theme: different
  goal: 9
  solution: ['build plant -3,3', 'score -3,3 -2,2 2,0 3,-1']
  tempting: score 2,0 3,-1
  position:
    tiles: {'1,0': T42 1, '0,1': T40 0, '2,0': T14 1, '3,-1': T25 1, '-1,2': T12 1, '-2,2': T23 1, '-1,3': T29 0,
      '-3,3': T46 1}
    structures:
      1,0: tower
      2,0: {kind: pole, owner: 1, pawns: 2}
      0,1: tower
      3,-1: {kind: city, owner: 1, pawns: 2}
      -1,2: tower
      -2,2: {kind: tower, owner: 1, pawns: 2}
      -1,3: {kind: plant, owner: 0, pawns: 2}
    markers:
      -3,3: {owner: 1, value: 3}
    scores: [7, 0]
    open: [T09, T21, T20]
    bonus: [substation, tower, plant, pole, city]
    current_player: 1
    round: 5
- id: 30029
  rating: 1295
  theme: different
  goal: 8
  solution: ['build plant -3,1', 'score -3,1 -3,2 -1,3 0,2']
  tempting: score -3,2 0,2
  position:
    tiles: {'0,1': T36 0, '-1,1': T04 0, '0,2': T23 0, '-1,3': T28 0, '-2,2': T30 1, '-3,2': T11 1, '-4,3': T10
        2, '-3,1': T20 0}
    structures:
      0,1: tower
      0,2: {kind: pole, owner: 1, pawns: 2}
      -1,1: tower
      -1,3: {kind: city, owner: 1, pawns: 2}
      -2,2: tower
      -3,2: {kind: tower, owner: 1, pawns: 2}
      -4,3: {kind: plant, owner: 0, pawns: 2}
    markers:
      -3,1: {owner: 1, value: 3}
    scores: [8, 0]
    open: [T03, T12, T13]
    bonus: [substation, tower, plant, pole, city]
    current_player: 1
    round: 5
- id: 146037
  rating: 1295
  theme: different
  goal: 12
  solution: ['build plant -2,3', 'score -2,2 -2,3 1,-2 1,-1']
  tempting: score -2,2 1,-1
  position:
    tiles: {'1,0': T39 0, '0,1': T38 0, '1,-1': T46 0, '1,-2': T41 3, '-1,1': T21 0, '-2,2': T44 0, '-1,0': T34
        0, '-3,2': T25 2, '-2,3': T45 0}
    structures:
      1,0: tower
      1,-1: {kind: pole, owner: 1, pawns: 2}
      0,1: tower
      1,-2: {kind: city, owner: 1, pawns: 2}
      -1,1: tower
      -2,2: {kind: tower, owner: 1, pawns: 2}
      -1,0: plant
      -3,2: plant
    markers:
      -2,3: {owner: 1, value: 3}
    scores: [12, 1]
    open: [T23, T10, T20]
    bonus: [city, plant, pole, substation, tower]
    current_player: 1
    round: 6
- id: 169112
  rating: 1295
  theme: different
  goal: 9
  solution: ['build plant 5,-3', 'score 4,-3 4,0 4,1 5,-3']
  tempting: score 4,0 4,1
  position:
    tiles: {'0,1': T20 0, '1,0': T27 1, '0,2': T17 3, '1,-1': T35 0, '-1,3': T32 1, '2,0': T46 0, '3,-1': T43 3,
      '4,-1': T22 0, '1,2': T39 1, '-2,3': T10 1, '-3,3': T41 0, '3,-2': T18 2, '2,-2': T33 1, '2,-3': T09 0, '2,2': T47
        0, '-1,1': T42 1, '4,0': T38 0, '2,1': T21 1, '4,1': T12 0, '4,-3': T23 0, '5,-4': T40 0, '4,-4': T11 0,
      '5,1': T08 0, '5,-3': T25 3, '-4,3': T36 0}
    structures:
      0,1: tower
      1,0: tower
      0,2: pole
      1,-1: plant
      -1,3: city
      3,-1: pole
      4,-1: city
      -2,3: pole
      -3,3: city
      3,-2: substation
      2,-2: tower
      2,2: city
      2,0: {kind: substation, owner: 0}
      -1,1: {kind: tower, owner: 0}
      4,0: {kind: pole, owner: 1, pawns: 2}
      2,1: pole
      4,1: {kind: city, owner: 1, pawns: 2}
      4,-3: {kind: tower, owner: 1, pawns: 2}
      2,-3: {kind: substation, owner: 0}
      4,-4: {kind: tower, owner: 0}
    markers:
      5,1: {owner: 1, value: 2}
      5,-3: {owner: 0, value: 2}
      -4,3: {owner: 1, value: 1}
    scores: [20, 17]
    open: [T26, T30, T44]
    bonus: [substation, plant, tower, city, pole]
    current_player: 1
    round: 19
- id: 10029
  rating: 1296
  theme: different
  goal: 10
  solution: ['build plant 1,2', 'score -1,3 1,-2 1,-1 1,2']
  tempting: score -1,3 1,-1
  position:
    tiles: {'1,0': T07 0, '0,1': T33 0, '1,-1': T19 2, '1,-2': T25 0, '0,2': T03 2, '-1,3': T18 0, '-1,4': T13 1,
      '1,2': T43 0}
    structures:
      1,0: tower
      1,-1: {kind: pole, owner: 1, pawns: 2}
      0,1: tower
      1,-2: {kind: city, owner: 1, pawns: 2}
      0,2: tower
      -1,3: {kind: tower, owner: 1, pawns: 2}
      -1,4: {kind: plant, owner: 0, pawns: 2}
    markers:
      1,2: {owner: 1, value: 3}
    scores: [7, 0]
    open: [T24, T46, T48]
    bonus: [pole, tower, city, substation, plant]
    current_player: 1
    round: 5
- id: 102112
  rating: 1296
  theme: light
  goal: 11
  solution: ['build tower 2,-2', 'score -3,1 -2,0 1,-2 2,-2']
  tempting: score -3,1 -2,0
  position:
    tiles: {'0,1': T35 0, '-1,1': T36 0, '0,2': T38 0, '1,2': T44 0, '-2,2': T11 4, '-1,3': T42 0, '-3,2': T45 1,
      '-1,0': T18 0, '-1,-1': T27 2, '-2,0': T12 4, '0,-2': T34 0, '2,1': T28 0, '2,0': T19 2, '1,0': T29 3, '3,-1': T01
        0, '4,-1': T08 1, '-2,3': T14 2, '0,-1': T06 1, '1,-2': T22 0, '3,-2': T31 2, '3,1': T39 0, '4,-3': T02
        1, '-3,1': T04 3, '-2,-1': T41 1, '2,-2': T46 0, '1,3': T25 2}
    structures:
      0,1: tower
      0,2: pole
      -1,1: tower
      1,2: city
      -2,2: tower
      -3,2: plant
      -1,0: {kind: substation, owner: 1}
      2,1: pole
      2,0: substation
      1,0: pole
      3,-1: tower
      -1,3: city
      4,-1: plant
      0,-1: {kind: pole, owner: 1, pawns: 2}
      1,-2: {kind: substation, owner: 0, pawns: 2}
      -2,3: {kind: tower, owner: 0}
      3,-2: plant
      -2,0: {kind: pole, owner: 0}
      -3,1: {kind: city, owner: 0, pawns: 2}
    markers:
      3,1: {owner: 0, value: 3}
      4,-3: {owner: 1, value: 1}
      -2,-1: {owner: 1, value: 3}
      2,-2: {owner: 0, value: 2}
      1,3: {owner: 1, value: 2}
    scores: [15, 15]
    open: [T13, T10, T33]
    bonus: [plant, pole, substation, city, tower]
    round: 19
- id: 200123
  rating: 1298
  theme: identical
  goal: 6
  solution: ['build pole -1,-2', 'score -2,3 -1,-2 0,-4']
  tempting: score -2,3 0,-4
  position:
    tiles: {'1,0': T11 1, '0,1': T09 0, '-1,1': T30 1, '-1,0': T38 0, '-2,1': T35 0, '1,-1': T10 3, '-3,2': T40
        0, '-2,2': T39 0, '-2,3': T44 0, '-3,4': T17 0, '-3,1': T31 2, '-4,3': T48 0, '-1,-1': T33 0, '0,-2': T36
        0, '-2,0': T05 0, '-2,-1': T18 0, '0,-1': T12 5, '-4,5': T16 0, '1,-3': T32 0, '1,-4': T37 0, '-1,-2': T01
        0, '2,-5': T20 0, '0,-4': T34 0, '-1,-4': T25 1, '-5,6': T08 0, '0,-5': T06 0, '-1,-3': T43 2}
    structures:
      0,1: tower
      1,0: tower
      -1,1: pole
      -1,0: city
      1,-1: plant
      -2,2: city
      -2,3: {kind: pole, owner: 0, pawns: 2}
      -3,2: pole
      0,-2: city
      -3,1: tower
      -2,0: tower
      0,-1: pole
      -4,3: city
      -2,-1: plant
      -3,4: {kind: substation, owner: 1}
      1,-3: pole
      1,-4: {kind: city, owner: 1, pawns: 2, lying: true}
      0,-4: {kind: pole, owner: 0}
      -5,6: {kind: plant, owner: 0, pawns: 2, lying: true}
      -4,5: {kind: tower, owner: 0, lying: true}
      -1,-3: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      -1,-2: {owner: 0, value: 1}
      2,-5: {owner: 1, value: 3}
      0,-5: {owner: 1, value: 1}
    scores: [10, 17]
    open: [T29, T19, T04]
    bonus: [substation, plant, pole, city, tower]
    round: 21
- id: 38127
  rating: 1312
  theme: different
  goal: 9
  solution: ['build city -5,0', 'score -5,0 -5,1 -5,4 2,-2']
  tempting: score -5,4 2,-2
  position:
    tiles: {'1,0': T40 0, '0,1': T42 0, '1,-1': T17 0, '-1,1': T19 0, '0,-1': T01 0, '-1,0': T44 3, '-1,-1': T27
        5, '0,2': T25 0, '-2,0': T43 4, '-2,1': T02 0, '-3,2': T20 3, '2,-2': T34 0, '-4,2': T03 0, '0,3': T14 0,
      '-1,3': T12 4, '-2,4': T26 0, '-5,3': T11 0, '-4,1': T30 3, '-3,3': T10 0, '-5,4': T04 2, '-5,5': T35 0, '-6,5': T41
        1, '-3,4': T29 1, '-4,4': T28 5, '-4,5': T37 1, '-5,1': T32 0, '-5,0': T31 2}
    structures:
      1,0: tower
      0,1: pole
      1,-1: tower
      -1,1: city
      0,-1: tower
      -1,-1: plant
      -2,1: pole
      -2,0: city
      0,2: city
      -4,2: pole
      -1,3: pole
      -2,4: city
      -3,2: city
      -5,3: substation
      -5,4: {kind: tower, owner: 0, pawns: 2}
      -6,5: plant
      -3,3: {kind: pole, owner: 1}
      -4,4: {kind: substation, owner: 1, pawns: 2}
      -4,1: {kind: city, owner: 0}
      -4,5: {kind: pole, owner: 1}
      -5,1: {kind: pole, owner: 0, pawns: 2}
      2,-2: {kind: plant, owner: 0}
    markers:
      -5,0: {owner: 1, value: 1}
    scores: [20, 18]
    open: [T38, T18, T22]
    bonus: [plant, tower, pole, city, substation]
    round: 22
- id: 197151
  rating: 1315
  theme: identical
  goal: 8
  solution: ['build pole -1,5', 'score -1,5 1,4 4,-2']
  tempting: score 1,4 4,-2
  position:
    tiles: {'0,1': T15 0, '1,0': T13 1, '2,0': T07 4, '-1,1': T34 0, '3,-1': T06 1, '1,-1': T39 0, '2,1': T28 3,
      '1,-2': T25 3, '1,2': T21 0, '2,2': T16 0, '4,-1': T10 0, '4,-2': T37 2, '1,3': T01 0, '0,3': T19 1, '5,-1': T08
        0, '-1,4': T22 2, '0,2': T32 3, '5,-2': T35 0, '-1,5': T40 0, '-2,4': T02 0, '-3,5': T04 0, '-2,2': T30
        0, '3,2': T31 2, '1,4': T48 0, '-2,3': T42 0, '-3,2': T12 1, '4,-3': T14 0, '4,-4': T38 0, '0,5': T09 1,
      '3,-4': T05 0, '4,0': T17 0}
    structures:
      1,0: tower
      0,1: tower
      2,0: pole
      -1,1: plant
      3,-1: city
      1,-1: tower
      2,1: city
      1,-2: plant
      2,2: pole
      0,3: pole
      -1,4: city
      1,3: city
      0,2: city
      -2,4: pole
      -3,5: city
      -2,2: tower
      3,2: city
      -2,3: tower
      -3,2: substation
      4,-2: {kind: pole, owner: 0}
      4,-3: substation
      5,-2: {kind: city, owner: 0, lying: true}
      1,4: {kind: pole, owner: 0}
      4,-4: tower
      5,-1: pole
      4,0: {kind: city, owner: 0, pawns: 2, lying: true}
      3,-4: plant
      0,5: {kind: city, owner: 0}
    markers:
      -1,5: {owner: 0, value: 1}
    scores: [24, 25]
    open: [T03, T36, T11]
    bonus: [city, pole, plant, tower, substation]
    round: 24
- id: 201019
  rating: 1328
  theme: new_site
  goal: 9
  solution: ['tile T30 0,2 4', 'build plant 0,2', 'score -2,2 -2,3 -1,1 0,2']
  tempting: score -2,2 -1,1
  position:
    tiles: {'0,1': T15 0, '-1,1': T03 0, '-2,2': T46 0, '-3,2': T08 1, '-2,3': T32 0, '1,0': T23 0}
    structures:
      -1,1: {kind: tower, owner: 0}
      0,1: {kind: tower, owner: 1}
      -2,2: {kind: pole, owner: 0, pawns: 2}
      -3,2: {kind: city, owner: 1, pawns: 2, lying: true}
      -2,3: {kind: city, owner: 0, pawns: 2}
      1,0: {kind: plant, owner: 1, pawns: 2, lying: true}
    scores: [0, 3]
    open: [T02, T30, T18]
    bonus: [tower, pole, substation, plant, city]
    round: 4
- id: 37076
  rating: 1330
  theme: new_site
  goal: 10
  solution: ['tile T09 -1,0 5', 'build tower -1,0', 'score -2,0 -1,0 0,2 0,3']
  tempting: score 0,2 0,3
  position:
    tiles: {'0,1': T31 0, '1,0': T43 1, '-1,1': T07 1, '-2,2': T45 0, '-3,2': T42 3, '-2,3': T22 1, '0,-1': T41
        0, '-4,3': T25 0, '0,2': T16 3, '-3,1': T05 0, '-4,4': T40 2, '-5,3': T18 0, '0,3': T38 1, '-1,3': T39 4,
      '-1,4': T08 1, '1,3': T06 1, '-2,0': T35 3}
    structures:
      0,1: tower
      -1,1: tower
      1,0: plant
      -2,2: pole
      -3,2: city
      -4,3: pole
      0,2: {kind: substation, owner: 1}
      -2,3: city
      0,-1: {kind: city, owner: 0}
      -5,3: city
      0,3: {kind: pole, owner: 1}
      -1,4: {kind: city, owner: 0, pawns: 2}
      -2,0: {kind: plant, owner: 1, pawns: 2}
      -3,1: {kind: tower, owner: 0}
    markers:
      -4,4: {owner: 1, value: 3}
      1,3: {owner: 0, value: 2}
    scores: [7, 8]
    open: [T47, T14, T09]
    bonus: [substation, tower, pole, plant, city]
    current_player: 1
    round: 13
- id: 227146
  rating: 1333
  theme: different
  goal: 9
  solution: ['build plant 0,-3', 'score -3,0 0,-3 0,-2 2,-4']
  tempting: score -3,0 2,-4
  position:
    tiles: {'0,1': T47 0, '-1,1': T35 0, '-2,2': T36 3, '0,2': T48 3, '-3,2': T44 2, '0,3': T19 2, '-1,4': T31 0,
      '1,3': T46 0, '2,2': T20 0, '-2,4': T24 1, '-3,4': T17 0, '1,0': T29 1, '2,0': T22 0, '2,1': T41 0, '3,-1': T28
        4, '3,1': T43 3, '4,-1': T38 0, '3,2': T10 0, '1,-1': T37 0, '0,-1': T33 1, '-1,0': T05 0, '-2,0': T21 0,
      '2,-2': T34 1, '-3,0': T12 2, '4,0': T09 0, '5,-1': T30 0, '-3,-1': T01 0, '2,-3': T15 3, '2,-4': T16 0, '-4,0': T23
        3, '-5,1': T18 4, '0,-2': T42 0, '0,-3': T32 2}
    structures:
      -1,1: tower
      0,1: pole
      -2,2: tower
      0,2: city
      -3,2: plant
      0,3: pole
      -1,4: city
      1,3: city
      -2,4: pole
      -3,4: city
      1,0: substation
      2,0: tower
      2,1: tower
      3,-1: plant
      3,1: tower
      3,2: plant
      1,-1: pole
      0,-1: substation
      -1,0: pole
      -2,0: city
      -3,0: {kind: pole, owner: 0, pawns: 2}
      4,0: tower
      5,-1: plant
      2,-2: {kind: city, owner: 1, lying: true}
      2,-3: {kind: pole, owner: 1, pawns: 2}
      -4,0: {kind: city, owner: 1, pawns: 2, lying: true}
      2,-4: {kind: city, owner: 0}
      -5,1: {kind: pole, owner: 1, pawns: 2}
      0,-2: {kind: tower, owner: 0, pawns: 2}
    markers:
      0,-3: {owner: 1, value: 3}
    scores: [25, 26]
    open: [T40, T07, T03]
    bonus: [plant, pole, substation, tower, city]
    round: 23
- id: 82080
  rating: 1334
  theme: new_site
  goal: 5
  solution: ['tile T10 -1,3 2', 'build city -1,3', 'score -5,5 -2,5 -1,3']
  tempting: score -5,5 -2,5
  position:
    tiles: {'0,1': T34 0, '-1,1': T19 0, '1,1': T24 1, '-2,2': T32 1, '2,0': T45 3, '-1,0': T01 0, '-2,3': T48 3,
      '-3,3': T15 5, '1,2': T41 2, '-4,3': T21 0, '-3,4': T37 0, '-5,4': T03 3, '-2,4': T23 5, '-2,5': T40 2, '0,3': T07
        2, '-6,4': T17 0, '-5,5': T20 0, '-4,5': T31 1}
    structures:
      0,1: tower
      -1,1: pole
      1,1: tower
      -2,2: city
      2,0: plant
      1,2: plant
      -3,3: pole
      -4,3: city
      -3,4: city
      -2,4: pole
      -1,0: city
      -2,5: {kind: city, owner: 0, pawns: 2}
      -5,4: {kind: pole, owner: 1, lying: true}
      -6,4: {kind: city, owner: 1, pawns: 2}
      -5,5: {kind: city, owner: 0, pawns: 2}
      -4,5: {kind: pole, owner: 1, pawns: 2, lying: true}
    markers:
      0,3: {owner: 0, value: 1}
    scores: [14, 17]
    open: [T10, T04, T06]
    bonus: [substation, city, pole, tower, plant]
    round: 13
- id: 170054
  rating: 1345
  theme: different
  goal: 10
  solution: ['build city 3,-1', 'score -2,2 -2,3 2,2 3,-1']
  tempting: score -2,2 2,2
  position:
    tiles: {'1,0': T13 1, '0,1': T41 0, '2,0': T27 0, '2,1': T06 1, '-1,1': T19 0, '-2,2': T46 0, '-3,2': T30 1,
      '3,-1': T03 0, '-1,0': T36 0, '-2,3': T20 2, '2,2': T17 0, '3,2': T48 0, '1,3': T21 0}
    structures:
      1,0: tower
      2,0: pole
      0,1: tower
      2,1: city
      -1,1: tower
      -2,2: {kind: tower, owner: 1, pawns: 2}
      -3,2: plant
      -1,0: plant
      2,2: {kind: pole, owner: 1, pawns: 2}
      3,2: {kind: city, owner: 0, pawns: 2}
      -2,3: {kind: plant, owner: 1}
      1,3: {kind: city, owner: 0, pawns: 2}
    markers:
      3,-1: {owner: 1, value: 3}
    scores: [10, 6]
    open: [T32, T02, T15]
    bonus: [tower, substation, pole, plant, city]
    current_player: 1
    round: 9
- id: 107137
  rating: 1346
  theme: different
  goal: 9
  solution: ['build plant -4,6', 'score -4,6 1,-4 5,-6 5,-5']
  tempting: score 5,-6 5,-5
  position:
    tiles: {'0,1': T05 0, '-1,1': T38 0, '-2,1': T11 5, '0,2': T44 0, '-3,2': T35 3, '-2,0': T02 0, '-2,-1': T30
        0, '-1,3': T16 1, '1,0': T43 3, '-2,3': T46 2, '-2,4': T32 5, '-3,4': T14 5, '-4,5': T42 0, '-3,3': T20
        0, '-5,5': T31 1, '1,-1': T23 0, '1,-2': T12 2, '2,-3': T45 1, '3,-3': T48 0, '2,-4': T03 0, '0,-2': T07
        0, '0,-3': T47 2, '-4,6': T26 0, '1,-4': T27 5, '4,-4': T34 1, '1,-5': T17 0, '4,-5': T36 0, '5,-5': T15
        0, '5,-6': T21 0, '5,-7': T13 0}
    structures:
      -1,1: tower
      0,1: pole
      -2,1: tower
      0,2: city
      -3,2: plant
      -2,0: tower
      -2,-1: plant
      -1,3: pole
      -2,4: substation
      1,0: city
      -3,4: tower
      -4,5: tower
      -3,3: tower
      -5,5: plant
      1,-1: pole
      1,-2: {kind: substation, owner: 0, pawns: 2, lying: true}
      2,-3: pole
      2,-4: city
      3,-3: {kind: city, owner: 0, lying: true}
      0,-2: tower
      0,-3: city
      1,-4: {kind: pole, owner: 1, pawns: 2}
      4,-4: {kind: pole, owner: 0, lying: true}
      1,-5: city
      5,-5: {kind: substation, owner: 1}
      5,-6: {kind: tower, owner: 1, pawns: 2}
      5,-7: {kind: plant, owner: 0, pawns: 2, lying: true}
    markers:
      -4,6: {owner: 0, value: 3}
    scores: [28, 29]
    open: [T18, T37, T19]
    bonus: [city, tower, substation, pole, plant]
    current_player: 1
    round: 22
- id: 33104
  rating: 1351
  theme: different
  goal: 11
  solution: ['build plant 3,2', 'score -3,1 -2,3 2,1 3,2']
  tempting: score -3,1 -2,3
  position:
    tiles: {'0,1': T32 0, '-1,1': T35 0, '1,0': T40 0, '-2,2': T37 2, '1,-1': T16 3, '-1,0': T22 0, '-2,0': T23
        4, '-2,-1': T44 0, '0,2': T46 4, '0,3': T28 2, '1,2': T17 2, '-3,0': T21 3, '-1,3': T13 0, '2,2': T06 0,
      '2,1': T03 2, '-3,1': T34 0, '-2,3': T02 0, '2,0': T24 0, '-3,4': T09 1, '3,1': T11 4, '-4,2': T29 0, '4,0': T38
        1, '3,2': T41 0}
    structures:
      0,1: tower
      -1,1: tower
      1,0: pole
      -2,2: plant
      1,-1: city
      -1,0: {kind: substation, owner: 1, pawns: 2, lying: true}
      -2,0: pole
      0,2: pole
      1,2: city
      -2,-1: city
      -1,3: city
      2,1: {kind: tower, owner: 0, pawns: 2}
      -3,1: {kind: city, owner: 0}
      3,1: {kind: tower, owner: 1, pawns: 2, lying: true}
      2,0: {kind: substation, owner: 1, lying: true}
      -2,3: {kind: pole, owner: 0}
      4,0: {kind: plant, owner: 1, lying: true}
      -3,4: {kind: city, owner: 0}
    markers:
      -4,2: {owner: 0, value: 3}
      3,2: {owner: 1, value: 1}
    scores: [15, 17]
    open: [T25, T30, T26]
    bonus: [city, plant, pole, tower, substation]
    round: 18
- id: 167050
  rating: 1453
  theme: different
  goal: 9
  solution: ['build plant -3,2', 'score -3,2 -1,-2 0,-2 0,1']
  tempting: score 0,-2 0,1
  position:
    tiles: {'0,1': T36 0, '-1,1': T14 1, '-1,0': T03 2, '-2,0': T32 1, '0,2': T45 5, '0,-1': T27 3, '-2,2': T15
        1, '1,-1': T25 5, '-3,2': T22 1, '0,-2': T24 0, '1,-3': T26 1, '-1,-2': T40 0, '1,-4': T33 0}
    structures:
      -1,1: substation
      -1,0: pole
      0,1: {kind: tower, owner: 0}
      -2,0: city
      0,2: plant
      0,-1: {kind: city, owner: 1, pawns: 2, lying: true}
      -2,2: {kind: tower, owner: 0}
      0,-2: {kind: pole, owner: 0, pawns: 2}
      1,-3: {kind: city, owner: 1, pawns: 2, lying: true}
      -1,-2: {kind: city, owner: 0, pawns: 2}
    markers:
      1,-1: {owner: 1, value: 1}
      -3,2: {owner: 1, value: 3}
      1,-4: {owner: 1, value: 2}
    scores: [4, 8]
    open: [T12, T18, T35]
    bonus: [plant, city, tower, pole, substation]
    round: 9
- id: 38108
  rating: 1470
  theme: different
  goal: 11
  solution: ['build plant 2,-2', 'score -4,2 -4,4 -3,2 2,-2']
  tempting: score -4,2 -3,2
  position:
    tiles: {'1,0': T40 0, '0,1': T42 0, '1,-1': T17 0, '-1,1': T19 0, '0,-1': T01 0, '-1,0': T44 3, '-1,-1': T27
        5, '0,2': T25 0, '-2,0': T43 4, '-2,1': T02 0, '-3,2': T20 3, '2,-2': T34 0, '-4,2': T03 0, '0,3': T14 0,
      '-1,3': T12 4, '-2,4': T26 0, '-5,3': T11 0, '-4,1': T30 3, '-3,3': T10 0, '-5,4': T04 2, '-5,5': T35 0, '-6,5': T41
        1, '-3,4': T29 1, '-4,4': T28 5}
    structures:
      1,0: tower
      0,1: pole
      1,-1: tower
      -1,1: city
      0,-1: tower
      -1,-1: plant
      -2,1: pole
      -2,0: city
      0,2: city
      -4,2: {kind: pole, owner: 1, pawns: 2}
      -1,3: pole
      -2,4: city
      -3,2: {kind: city, owner: 1}
      -5,3: substation
      -5,4: {kind: tower, owner: 0, pawns: 2}
      -6,5: plant
      -3,3: {kind: pole, owner: 1}
      -4,4: {kind: substation, owner: 1, pawns: 2}
    markers:
      2,-2: {owner: 0, value: 3}
      -4,1: {owner: 1, value: 3}
    scores: [20, 10]
    open: [T37, T18, T22]
    bonus: [plant, tower, pole, city, substation]
    current_player: 1
    round: 18
- id: 130119
  rating: 1477
  theme: light
  goal: 8
  solution: ['build pole -5,3', 'score -5,3 -4,1 0,3']
  tempting: score 0,3 1,2
  position:
    tiles: {'0,1': T16 0, '-1,1': T33 0, '1,0': T24 0, '-2,2': T01 4, '2,-1': T40 0, '-3,3': T36 3, '-1,0': T46
        2, '-2,3': T21 0, '-2,4': T06 0, '-3,4': T30 1, '-4,4': T22 0, '-1,3': T34 0, '0,-1': T09 3, '0,2': T47
        3, '0,-2': T41 3, '-4,3': T17 0, '-5,5': T13 0, '-3,2': T38 1, '-3,1': T05 0, '-5,3': T48 2, '-2,0': T28
        3, '-5,2': T04 2, '0,-3': T32 2, '-4,1': T44 3, '0,-4': T37 0, '0,3': T02 3, '1,2': T23 1}
    structures:
      0,1: tower
      -1,1: pole
      1,0: tower
      -2,2: city
      2,-1: plant
      -1,0: city
      -2,3: pole
      -3,4: city
      -1,3: city
      0,-1: pole
      0,-2: city
      -4,3: city
      -4,4: pole
      -5,5: city
      -3,2: pole
      -3,1: city
      -2,0: pole
      -5,2: {kind: substation, owner: 0, pawns: 2}
      0,-3: pole
      -4,1: {kind: pole, owner: 1, pawns: 2}
      0,-4: city
      0,3: {kind: pole, owner: 1, pawns: 2}
      1,2: {kind: city, owner: 1}
    markers:
      -5,3: {owner: 1, value: 2}
    scores: [19, 18]
    open: [T27, T29, T03]
    bonus: [substation, tower, city, plant, pole]
    current_player: 1
    round: 18
- id: 156086
  rating: 1477
  theme: bridge
  goal: 9
  solution: ['tile T42 2,1 4', 'build substation 2,1', 'score 2,1 2,2 2,3 3,-1']
  tempting: build city -2,0
  position:
    tiles: {'0,1': T06 0, '1,0': T39 0, '1,-1': T34 0, '0,-1': T41 2, '-1,1': T38 0, '2,-2': T37 0, '0,2': T17 0,
      '-1,0': T40 2, '1,2': T22 0, '3,-2': T25 0, '-2,0': T08 1, '2,-3': T45 0, '3,-1': T10 0, '2,0': T13 1, '2,2': T47
        0, '2,3': T14 4, '-3,1': T12 0, '4,-3': T21 0, '2,-4': T27 1, '3,-4': T01 0, '1,-3': T31 1}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      0,-1: city
      -1,1: plant
      2,-2: substation
      0,2: plant
      -1,0: {kind: pole, owner: 0}
      3,-2: tower
      2,-3: {kind: tower, owner: 0, pawns: 2}
      3,-1: {kind: tower, owner: 1, pawns: 2}
      2,0: tower
      2,2: {kind: pole, owner: 1, pawns: 2}
      -3,1: tower
      2,3: {kind: city, owner: 1}
      3,-4: {kind: plant, owner: 0, pawns: 2, lying: true}
      1,-3: {kind: plant, owner: 0, pawns: 2, lying: true}
    markers:
      1,2: {owner: 1, value: 3}
      -2,0: {owner: 1, value: 2}
      4,-3: {owner: 0, value: 2}
    scores: [18, 7]
    open: [T42, T20, T02]
    bonus: [city, pole, substation, tower, plant]
    current_player: 1
    round: 14
- id: 151060
  rating: 1737
  theme: light
  goal: 11
  solution: ['build plant 2,-3', 'score 2,-3 2,-1 2,0 3,0']
  tempting: score 2,0 3,0
  position:
    tiles: {'0,1': T37 0, '-1,1': T14 1, '-1,0': T38 0, '1,1': T17 2, '-2,0': T09 2, '-2,2': T46 0, '-3,2': T45
        3, '-2,3': T23 0, '0,-1': T35 0, '1,-1': T36 0, '2,-1': T02 0, '1,-2': T47 3, '2,0': T43 3, '3,0': T16 5,
      '2,-3': T24 0}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      1,1: city
      -2,0: plant
      -2,2: tower
      -3,2: plant
      -2,3: plant
      1,-1: {kind: tower, owner: 1, pawns: 2}
      2,-1: {kind: substation, owner: 0, pawns: 2}
      2,0: {kind: pole, owner: 0, pawns: 2}
      1,-2: {kind: tower, owner: 1}
      3,0: {kind: city, owner: 0, pawns: 2}
    markers:
      2,-3: {owner: 1, value: 3}
    scores: [10, 10]
    open: [T29, T41, T05]
    bonus: [plant, pole, tower, substation, city]
    round: 10
