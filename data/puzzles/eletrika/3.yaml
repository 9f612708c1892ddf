# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: eletrika
puzzles:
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
- id: 146037
  rating: 1145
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
- id: 301035
  rating: 1148
  theme: different
  goal: 10
  solution: ['build plant 1,3', 'score 0,3 1,3 2,0 2,1']
  tempting: score 0,3 2,0
  position:
    tiles: {'0,1': T01 0, '1,0': T42 1, '2,0': T06 1, '2,1': T40 2, '0,2': T21 1, '0,3': T39 0, '1,-1': T10 3, '0,4': T05
        0, '-1,4': T17 1, '1,3': T07 0}
    structures:
      1,0: tower
      2,0: {kind: pole, owner: 1, pawns: 2}
      0,1: tower
      2,1: {kind: city, owner: 1, pawns: 2}
      0,2: tower
      0,3: {kind: tower, owner: 1, pawns: 2}
      -1,4: {kind: plant, owner: 0, pawns: 2}
    markers:
      1,-1: {owner: 0, value: 3}
      1,3: {owner: 1, value: 3}
    scores: [8, 0]
    open: [T25, T35, T16]
    bonus: [substation, city, pole, tower, plant]
    current_player: 1
    round: 6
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
- id: 790118
  rating: 1149
  theme: identical
  goal: 5
  solution: ['build city 1,7', 'score -1,6 1,6']
  tempting: score -1,6 0,6
  position:
    tiles: {'0,1': T14 0, '-1,1': T18 0, '-1,0': T48 2, '0,2': T32 0, '-1,-1': T43 0, '0,-2': T19 3, '1,-3': T16
        0, '-2,-1': T25 1, '-1,3': T03 0, '-2,4': T31 0, '-3,4': T09 1, '-3,3': T08 0, '-3,2': T13 0, '-2,2': T07
        3, '-4,5': T23 0, '-4,6': T05 0, '1,0': T11 1, '-3,6': T04 0, '-2,5': T47 3, '-1,5': T21 0, '-1,6': T41
        0, '-3,7': T15 0, '0,6': T29 1, '-5,7': T22 2, '1,6': T27 2, '-4,8': T06 2, '1,7': T24 2}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      0,2: city
      -1,-1: tower
      0,-2: tower
      1,-3: plant
      -2,-1: plant
      -1,3: pole
      -2,4: substation
      -3,4: tower
      -3,3: tower
      -2,2: tower
      -4,5: plant
      -3,6: tower
      -4,6: {kind: tower, owner: 1, lying: true}
      -2,5: pole
      -1,5: city
      -1,6: {kind: pole, owner: 0, pawns: 2}
      -3,7: {kind: pole, owner: 1, pawns: 2, lying: true}
      0,6: {kind: city, owner: 0, pawns: 2}
      1,6: {kind: pole, owner: 0, pawns: 2}
      -4,8: {kind: city, owner: 1, pawns: 2, lying: true}
      -5,7: {kind: plant, owner: 1, lying: true}
    markers:
      1,0: {owner: 1, value: 2}
      1,7: {owner: 0, value: 3}
    scores: [18, 27]
    open: [T38, T10, T39]
    bonus: [substation, pole, plant, tower, city]
    round: 19
- id: 290052
  rating: 1150
  theme: different
  goal: 11
  solution: ['build plant -1,0', 'score -1,0 -1,1 3,-3 3,-2']
  tempting: score -1,1 3,-2
  position:
    tiles: {'0,1': T06 0, '1,0': T42 1, '2,0': T37 4, '2,1': T45 5, '0,2': T03 2, '-1,3': T07 3, '-1,1': T04 0,
      '-2,2': T29 0, '-1,0': T20 0, '3,-1': T41 1, '3,-2': T23 0, '3,-3': T48 3, '1,-1': T02 0}
    structures:
      1,0: tower
      2,0: pole
      0,1: tower
      2,1: city
      0,2: tower
      -1,3: plant
      -1,1: {kind: tower, owner: 0, pawns: 2}
      -2,2: plant
      3,-1: {kind: city, owner: 1, pawns: 2}
      3,-2: {kind: pole, owner: 0, pawns: 2}
      3,-3: {kind: city, owner: 0, pawns: 2}
      1,-1: {kind: pole, owner: 1, pawns: 2}
    markers:
      -1,0: {owner: 0, value: 3}
    scores: [8, 9]
    open: [T44, T38, T22]
    bonus: [substation, tower, city, pole, plant]
    round: 9
- id: 337037
  rating: 1150
  theme: identical
  goal: 9
  solution: ['build plant 3,-1', 'score 1,-1 1,0 2,0']
  tempting: score 1,0 2,-3
  position:
    tiles: {'1,0': T11 1, '0,1': T39 0, '1,-1': T44 3, '-1,2': T04 3, '2,0': T46 0, '2,-2': T31 0, '2,-3': T05 2,
      '0,-1': T42 0, '3,-1': T02 1}
    structures:
      1,0: {kind: tower, owner: 0}
      0,1: pole
      1,-1: {kind: tower, owner: 0}
      -1,2: city
      2,0: {kind: tower, owner: 0, pawns: 2}
      2,-2: tower
      2,-3: {kind: plant, owner: 0, pawns: 2}
      0,-1: plant
    markers:
      3,-1: {owner: 0, value: 3}
    scores: [0, 8]
    open: [T38, T20, T13]
    bonus: [substation, plant, pole, city, tower]
    round: 7
- id: 1287058
  rating: 1151
  theme: identical
  goal: 8
  solution: ['build city 1,-2', 'score 1,0 2,-2 3,-1']
  tempting: score 1,0 3,-1
  position:
    tiles: {'0,1': T36 0, '1,0': T40 0, '-1,2': T46 1, '2,-1': T29 3, '-2,2': T43 5, '3,-1': T07 4, '4,-2': T23
        0, '2,-2': T08 5, '4,-3': T47 3, '3,0': T09 2, '5,-3': T48 4, '4,0': T15 0, '5,0': T32 2, '-3,2': T05 0,
      '1,-2': T26 1}
    structures:
      0,1: tower
      1,0: {kind: pole, owner: 1}
      -1,2: tower
      2,-1: city
      -2,2: plant
      3,-1: {kind: pole, owner: 1, pawns: 2}
      4,-2: city
      3,0: city
      4,0: {kind: pole, owner: 1, pawns: 2}
      5,0: {kind: substation, owner: 0, pawns: 2}
      2,-2: {kind: pole, owner: 1}
    markers:
      4,-3: {owner: 0, value: 3}
      5,-3: {owner: 0, value: 2}
      1,-2: {owner: 1, value: 3}
    scores: [10, 4]
    open: [T33, T04, T38]
    bonus: [pole, plant, tower, city, substation]
    current_player: 1
    round: 10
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
- id: 1033038
  rating: 1152
  theme: identical
  goal: 10
  solution: ['build plant -4,3', 'score -3,2 -1,1 0,1']
  tempting: score -1,1 0,1
  position:
    tiles: {'1,0': T25 1, '0,1': T41 0, '2,-1': T08 1, '3,-2': T16 0, '-1,1': T17 0, '-2,2': T30 0, '-3,2': T38
        1, '-2,3': T03 2, '-1,0': T37 0, '-4,3': T18 4}
    structures:
      1,0: {kind: substation, owner: 0}
      2,-1: pole
      0,1: {kind: tower, owner: 0}
      3,-2: city
      -1,1: {kind: tower, owner: 0, pawns: 2}
      -2,2: tower
      -3,2: {kind: tower, owner: 0, pawns: 2}
      -2,3: plant
    markers:
      -1,0: {owner: 0, value: 3}
      -4,3: {owner: 0, value: 2}
    scores: [0, 9]
    open: [T13, T15, T35]
    bonus: [pole, substation, tower, city, plant]
    round: 7
- id: 1243039
  rating: 1152
  theme: identical
  goal: 7
  solution: ['build city -2,1', 'score -2,2 -1,3 0,1']
  tempting: score -1,2 0,1
  position:
    tiles: {'0,1': T03 0, '1,0': T41 1, '2,-1': T45 3, '-1,2': T29 0, '3,-1': T37 0, '-1,3': T10 0, '-1,4': T19
        0, '-2,2': T13 1, '0,4': T31 0, '-2,1': T17 0, '1,3': T21 0}
    structures:
      1,0: {kind: substation, owner: 0}
      0,1: {kind: pole, owner: 1}
      2,-1: tower
      -1,2: {kind: city, owner: 1, pawns: 2}
      3,-1: plant
      -1,3: {kind: pole, owner: 1, pawns: 2}
      -1,4: {kind: city, owner: 0, pawns: 2}
      -2,2: {kind: pole, owner: 1}
      0,4: {kind: pole, owner: 0, pawns: 2}
    markers:
      -2,1: {owner: 1, value: 3}
      1,3: {owner: 0, value: 3}
    scores: [4, 0]
    open: [T40, T28, T36]
    bonus: [substation, city, pole, plant, tower]
    current_player: 1
    round: 7
- id: 1243100
  rating: 1152
  theme: identical
  goal: 10
  solution: ['build city 4,3', 'score -2,0 2,3 3,4']
  tempting: score -2,0 2,3
  position:
    tiles: {'0,1': T03 0, '1,0': T41 1, '2,-1': T45 3, '-1,2': T29 0, '3,-1': T37 0, '-1,3': T10 0, '-1,4': T19
        0, '-2,2': T13 1, '0,4': T31 0, '-2,1': T17 0, '1,3': T21 0, '2,2': T40 0, '-2,0': T44 3, '-1,-1': T09 4,
      '-2,5': T46 0, '-3,5': T28 2, '2,3': T11 0, '2,4': T34 0, '3,4': T39 1, '4,4': T36 1, '3,5': T08 1, '4,3': T48
        4, '4,5': T02 0}
    structures:
      1,0: substation
      0,1: pole
      2,-1: tower
      -1,2: city
      3,-1: plant
      -1,3: pole
      -1,4: city
      -2,2: pole
      0,4: pole
      -2,1: city
      1,3: city
      -2,0: {kind: pole, owner: 1, pawns: 2}
      -1,-1: city
      -2,5: pole
      -3,5: {kind: city, owner: 0, pawns: 2}
      2,3: {kind: pole, owner: 1, pawns: 2}
      2,4: city
      3,4: {kind: pole, owner: 1, pawns: 2}
      3,5: {kind: substation, owner: 0, pawns: 2}
      4,5: {kind: tower, owner: 0, pawns: 2}
    markers:
      4,3: {owner: 1, value: 3}
    scores: [19, 16]
    open: [T05, T20, T06]
    bonus: [plant, tower, substation, city, pole]
    current_player: 1
    round: 16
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
- id: 1141117
  rating: 1153
  theme: identical
  goal: 6
  solution: ['build plant -8,2', 'score -7,2 -6,1']
  tempting: score -6,1 -4,0
  position:
    tiles: {'1,0': T10 1, '0,1': T24 0, '2,-1': T43 3, '2,-2': T14 3, '-1,2': T30 1, '3,-1': T12 0, '2,-3': T27
        0, '4,-2': T08 0, '1,-3': T07 1, '2,-4': T48 3, '0,-2': T46 1, '5,-3': T42 3, '0,-3': T33 0, '-1,-2': T40
        1, '-2,-2': T38 1, '-3,-1': T34 4, '-2,-3': T28 2, '0,-1': T16 3, '3,-4': T26 4, '-4,0': T41 1, '-5,1': T31
        0, '-6,1': T22 1, '-6,0': T02 0, '-7,2': T15 1, '-5,-1': T23 3, '-8,2': T18 0}
    structures:
      1,0: substation
      2,-1: pole
      0,1: tower
      2,-2: city
      -1,2: plant
      3,-1: city
      2,-3: pole
      1,-3: city
      4,-2: pole
      0,-2: pole
      5,-3: city
      -1,-2: city
      -2,-2: pole
      -3,-1: city
      -2,-3: city
      0,-1: city
      -4,0: {kind: pole, owner: 0, pawns: 2}
      -5,1: substation
      3,-4: city
      -6,1: {kind: tower, owner: 0, pawns: 2}
      -6,0: tower
      -7,2: {kind: tower, owner: 0, pawns: 2}
      -5,-1: plant
    markers:
      -8,2: {owner: 0, value: 3}
    scores: [24, 26]
    open: [T35, T21, T03]
    bonus: [city, tower, plant, pole, substation]
    round: 19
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
- id: 1169073
  rating: 1154
  theme: identical
  goal: 6
  solution: ['build city -3,-1', 'score -3,-1 -3,2 -2,0']
  tempting: score -3,2 -2,0
  position:
    tiles: {'1,0': T11 1, '0,1': T37 0, '-1,2': T24 0, '1,1': T40 1, '-2,3': T35 3, '2,1': T46 0, '3,0': T03 3,
      '3,-1': T33 2, '4,0': T28 0, '-3,3': T13 1, '-3,2': T43 0, '-3,1': T09 0, '-4,1': T42 1, '-2,0': T36 3, '-4,4': T34
        0, '-2,-1': T47 3, '-3,-1': T14 0, '-4,5': T02 0}
    structures:
      0,1: tower
      -1,2: pole
      1,1: tower
      -2,3: city
      2,1: tower
      3,0: tower
      3,-1: plant
      4,0: plant
      -3,3: pole
      -3,2: {kind: city, owner: 0, pawns: 2}
      -3,1: {kind: pole, owner: 1, pawns: 2}
      -4,1: city
      -2,0: {kind: city, owner: 0, pawns: 2}
      -4,4: city
      -2,-1: {kind: pole, owner: 0, pawns: 2}
      -4,5: {kind: pole, owner: 1, pawns: 2}
    markers:
      -3,-1: {owner: 0, value: 3}
    scores: [12, 13]
    open: [T20, T05, T10]
    bonus: [substation, pole, tower, city, plant]
    round: 12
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
- id: 895156
  rating: 1157
  theme: identical
  goal: 10
  solution: ['build city 10,-5', 'score 8,-6 9,-8 9,-5']
  tempting: score 8,-6 9,-8
  position:
    tiles: {'1,0': T28 2, '0,1': T08 2, '-1,1': T38 0, '2,-1': T47 4, '-2,1': T31 2, '3,-1': T26 4, '4,-1': T41
        1, '5,-2': T17 0, '6,-3': T11 1, '4,0': T24 1, '6,-4': T09 3, '4,1': T23 1, '5,1': T43 0, '3,2': T13 0,
      '5,2': T15 0, '6,0': T21 0, '4,3': T48 1, '7,-4': T30 1, '8,-5': T01 1, '8,-6': T22 0, '3,3': T06 3, '7,-6': T33
        0, '0,2': T37 0, '0,3': T14 0, '9,-7': T40 0, '2,2': T25 1, '9,-8': T45 2, '8,-8': T03 1, '9,-6': T36 1,
      '10,-9': T20 3, '9,-5': T05 0, '11,-10': T02 1, '11,-11': T07 0, '12,-11': T29 3, '10,-5': T34 2}
    structures:
      0,1: substation
      1,0: pole
      -1,1: tower
      2,-1: city
      -2,1: plant
      3,-1: pole
      4,-1: city
      5,-2: pole
      6,-3: substation
      4,0: pole
      4,1: substation
      5,1: tower
      5,2: tower
      6,0: plant
      4,3: plant
      7,-4: pole
      8,-5: city
      3,2: pole
      8,-6: {kind: pole, owner: 1, pawns: 2}
      3,3: city
      7,-6: city
      0,2: tower
      0,3: plant
      9,-7: city
      2,2: {kind: substation, owner: 0, pawns: 2}
      9,-8: {kind: pole, owner: 1, pawns: 2}
      10,-9: {kind: substation, owner: 0, pawns: 2}
      9,-5: {kind: pole, owner: 1, pawns: 2}
      11,-10: {kind: tower, owner: 0, pawns: 2, lying: true}
      12,-11: {kind: plant, owner: 0, lying: true}
    markers:
      8,-8: {owner: 0, value: 3}
      10,-5: {owner: 1, value: 2}
    scores: [29, 23]
    open: [T19, T27, T10]
    bonus: [city, substation, pole, tower, plant]
    current_player: 1
    round: 25
- id: 342125
  rating: 1158
  theme: different
  goal: 9
  solution: ['build city -1,4', 'score -3,5 -3,7 -2,2 -1,4']
  tempting: score -3,5 -3,7
  position:
    tiles: {'0,1': T01 0, '1,0': T09 1, '1,-1': T17 0, '0,2': T21 1, '2,-2': T03 0, '0,3': T46 0, '1,3': T32 2,
      '-1,1': T19 0, '-1,0': T41 3, '-1,-1': T28 2, '-2,2': T24 0, '-3,3': T11 0, '-1,4': T12 0, '0,-1': T08 2,
      '-2,-1': T45 0, '-4,3': T29 1, '-4,2': T18 0, '-5,3': T43 0, '-3,4': T34 0, '-5,2': T35 0, '-4,5': T04 0,
      '-2,4': T42 5, '-3,5': T36 1, '-3,6': T02 0, '-5,1': T37 0, '-2,6': T39 4, '-4,7': T48 1, '-6,2': T16 1, '-4,1': T25
        4, '-3,7': T27 0}
    structures:
      1,0: substation
      0,1: pole
      1,-1: tower
      0,2: city
      2,-2: plant
      0,3: pole
      1,3: city
      -1,1: city
      -1,-1: tower
      -2,2: {kind: pole, owner: 0, pawns: 2}
      -3,3: substation
      0,-1: plant
      -4,3: pole
      -2,-1: substation
      -5,3: substation
      -3,4: {kind: pole, owner: 1}
      -3,5: {kind: substation, owner: 0, pawns: 2}
      -3,6: {kind: tower, owner: 1, pawns: 2}
      -5,2: tower
      -6,2: plant
      -3,7: {kind: plant, owner: 0, pawns: 2}
      -4,1: {kind: tower, owner: 1}
    markers:
      -1,4: {owner: 0, value: 3}
    scores: [12, 16]
    open: [T26, T14, T10]
    bonus: [tower, plant, pole, city, substation]
    round: 21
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
- id: 942098
  rating: 1160
  theme: identical
  goal: 9
  solution: ['build city -1,4', 'score -1,0 0,4 4,-2']
  tempting: score -1,0 4,-2
  position:
    tiles: {'1,0': T45 1, '0,1': T04 0, '2,0': T42 4, '0,2': T46 0, '2,1': T38 1, '-1,1': T26 1, '3,-1': T06 0,
      '4,-2': T21 3, '-1,0': T17 0, '1,-1': T05 0, '1,2': T16 2, '0,-1': T19 4, '1,3': T37 1, '2,-2': T35 0, '0,-2': T14
        3, '0,4': T29 0, '-2,0': T18 0, '0,-3': T25 3, '1,-3': T20 1, '5,-2': T24 1, '-1,4': T41 2}
    structures:
      1,0: {kind: substation, owner: 0, lying: true}
      0,1: pole
      2,0: tower
      0,2: city
      2,1: plant
      -1,1: city
      3,-1: substation
      -1,0: {kind: pole, owner: 1, pawns: 2}
      1,-1: {kind: tower, owner: 0, pawns: 2}
      1,2: pole
      0,-1: {kind: substation, owner: 0, pawns: 2, lying: true}
      1,3: city
      0,-2: tower
      -2,0: city
      0,4: {kind: pole, owner: 1}
      4,-2: {kind: pole, owner: 1}
      0,-3: plant
      5,-2: {kind: city, owner: 1, pawns: 2}
      2,-2: {kind: tower, owner: 0}
    markers:
      -1,4: {owner: 1, value: 3}
    scores: [16, 13]
    open: [T33, T48, T02]
    bonus: [tower, pole, city, plant, substation]
    current_player: 1
    round: 17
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
- id: 1041120
  rating: 1162
  theme: identical
  goal: 8
  solution: ['build city -2,-1', 'score -7,3 -6,4 -2,-1']
  tempting: score -7,3 -7,4
  position:
    tiles: {'0,1': T02 0, '-1,1': T17 0, '1,1': T30 0, '-2,2': T39 0, '1,2': T40 0, '2,0': T19 0, '3,0': T12 1,
      '2,-1': T46 3, '-1,0': T35 0, '-3,3': T48 0, '-4,3': T47 1, '-3,4': T32 3, '-4,2': T33 0, '-3,1': T24 0, '-3,5': T10
        0, '-5,3': T36 4, '-3,6': T28 0, '-2,0': T03 0, '-5,2': T23 2, '-2,-1': T20 2, '-6,2': T04 0, '-7,3': T45
        2, '-6,1': T43 0, '-7,4': T11 3, '-8,5': T29 0, '-6,4': T26 4, '-8,3': T13 1}
    structures:
      0,1: tower
      -1,1: pole
      1,1: tower
      -2,2: city
      1,2: plant
      2,0: tower
      3,0: plant
      2,-1: plant
      -1,0: city
      -3,3: pole
      -4,3: city
      -4,2: pole
      -3,4: city
      -3,5: pole
      -3,6: city
      -3,1: city
      -5,2: city
      -2,0: pole
      -6,2: pole
      -7,3: {kind: city, owner: 1, pawns: 2}
      -7,4: {kind: pole, owner: 1, pawns: 2}
      -8,5: {kind: substation, owner: 0, pawns: 2}
      -6,4: {kind: city, owner: 1, pawns: 2}
      -6,1: {kind: city, owner: 0}
    markers:
      -2,-1: {owner: 1, value: 3}
      -8,3: {owner: 1, value: 2}
    scores: [26, 20]
    open: [T15, T41, T37]
    bonus: [plant, pole, substation, tower, city]
    current_player: 1
    round: 19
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
- id: 1093097
  rating: 1163
  theme: identical
  goal: 6
  solution: ['build city -3,4', 'score -3,4 -3,7 -1,5']
  tempting: score -3,7 -1,4
  position:
    tiles: {'0,1': T18 0, '-1,1': T05 0, '1,1': T10 4, '-2,2': T43 4, '1,2': T32 0, '-3,2': T14 2, '-3,1': T23 0,
      '-1,0': T46 3, '-2,3': T11 3, '-3,0': T29 0, '-2,-1': T16 0, '-2,-2': T07 0, '-1,3': T21 0, '-1,-3': T08 0,
      '-3,4': T31 1, '-1,4': T09 0, '-4,0': T20 0, '2,0': T36 0, '-1,5': T03 0, '-2,6': T24 0, '-3,7': T27 0, '0,5': T01
        0}
    structures:
      0,1: tower
      -1,1: pole
      1,1: tower
      -2,2: city
      1,2: plant
      -3,2: pole
      -3,1: city
      -1,0: city
      -3,0: pole
      -2,-1: city
      -2,3: pole
      -2,-2: pole
      -1,3: city
      -1,-3: city
      -1,4: {kind: pole, owner: 1, pawns: 2}
      -4,0: city
      -1,5: {kind: city, owner: 1, pawns: 2}
      -2,6: {kind: pole, owner: 0, pawns: 2}
      -3,7: {kind: city, owner: 1, pawns: 2}
      0,5: {kind: pole, owner: 0, pawns: 2}
    markers:
      -3,4: {owner: 1, value: 3}
      2,0: {owner: 1, value: 2}
    scores: [19, 13]
    open: [T38, T33, T37]
    bonus: [plant, city, tower, substation, pole]
    current_player: 1
    round: 15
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
- id: 669127
  rating: 1164
  theme: identical
  goal: 8
  solution: ['build city 5,0', 'score -3,4 4,1 5,-2']
  tempting: score -2,4 5,-2
  position:
    tiles: {'0,1': T17 0, '1,0': T43 1, '0,2': T15 0, '2,0': T06 0, '-1,1': T10 1, '-1,0': T30 2, '-1,3': T33 0,
      '0,-1': T12 4, '-2,2': T19 3, '1,2': T16 2, '3,0': T13 0, '2,2': T29 4, '4,-1': T08 0, '3,1': T39 0, '5,-2': T11
        1, '-3,2': T27 1, '-2,3': T03 4, '-2,4': T32 1, '1,-1': T47 4, '5,-3': T02 0, '6,-2': T04 1, '-2,0': T38
        0, '2,-2': T14 2, '-3,4': T20 0, '4,0': T23 3, '-4,5': T26 2, '4,1': T07 0, '-5,5': T25 2, '5,0': T41 1}
    structures:
      0,1: tower
      1,0: pole
      0,2: tower
      2,0: city
      -1,1: tower
      -1,0: tower
      0,-1: plant
      1,2: plant
      3,0: pole
      4,-1: city
      2,2: tower
      3,1: city
      -2,2: tower
      -3,2: plant
      -1,3: {kind: pole, owner: 0}
      -2,4: {kind: substation, owner: 1, pawns: 2}
      5,-2: {kind: pole, owner: 1}
      5,-3: city
      1,-1: city
      -3,4: {kind: pole, owner: 1}
      -4,5: city
      4,1: {kind: pole, owner: 1, pawns: 2}
    markers:
      6,-2: {owner: 1, value: 3}
      -2,0: {owner: 0, value: 3}
      2,-2: {owner: 0, value: 2}
      -5,5: {owner: 0, value: 1}
      5,0: {owner: 1, value: 2}
    scores: [21, 17]
    open: [T22, T34, T44]
    bonus: [substation, plant, pole, tower, city]
    current_player: 1
    round: 21
- id: 135119
  rating: 1165
  theme: different
  goal: 10
  solution: ['build plant 6,-8', 'score 0,-6 5,-6 6,-8 6,-7']
  tempting: score 5,-6 6,-7
  position:
    tiles: {'1,0': T41 1, '0,1': T24 0, '1,-1': T43 3, '1,-2': T40 5, '-1,2': T27 4, '-2,3': T17 0, '2,0': T26 4,
      '2,1': T30 0, '3,0': T13 1, '1,-3': T39 2, '-1,3': T19 2, '1,-4': T06 2, '2,-5': T38 0, '0,-4': T05 0, '-1,-4': T02
        0, '-1,-3': T32 0, '0,-5': T07 3, '3,-5': T12 0, '3,-6': T47 3, '0,-6': T28 3, '1,-7': T33 0, '-1,-6': T42
        0, '4,-6': T35 0, '5,-6': T45 0, '4,-7': T36 0, '6,-7': T37 0, '7,-7': T20 0, '6,-8': T11 0}
    structures:
      1,0: substation
      1,-1: pole
      0,1: tower
      1,-2: city
      -1,2: tower
      -2,3: plant
      2,0: tower
      3,0: substation
      1,-3: pole
      1,-4: city
      2,-5: pole
      0,-4: pole
      -1,-3: city
      0,-5: city
      3,-5: city
      0,-6: {kind: pole, owner: 0, pawns: 2}
      1,-7: city
      -1,-6: city
      4,-6: {kind: pole, owner: 1, pawns: 2}
      5,-6: {kind: substation, owner: 0, pawns: 2}
      6,-7: {kind: tower, owner: 0, pawns: 2}
      7,-7: {kind: plant, owner: 1, pawns: 2}
      4,-7: {kind: city, owner: 1}
    markers:
      6,-8: {owner: 0, value: 3}
    scores: [18, 18]
    open: [T14, T25, T09]
    bonus: [plant, substation, tower, city, pole]
    round: 20
- id: 160131
  rating: 1165
  theme: different
  goal: 10
  solution: ['build plant 2,-2', 'score 1,2 2,-2 9,-1 10,-2']
  tempting: score 1,2 9,-1
  position:
    tiles: {'1,0': T12 2, '0,1': T39 2, '2,0': T31 1, '3,-1': T01 1, '0,2': T37 1, '4,-2': T02 0, '1,-1': T20 0,
      '0,-1': T35 0, '5,-2': T29 4, '2,-2': T36 0, '-1,0': T06 0, '-1,1': T33 3, '4,-3': T21 2, '-2,0': T32 1, '6,-2': T25
        1, '7,-3': T27 3, '6,-1': T07 1, '7,-4': T22 0, '6,-4': T13 1, '8,-5': T03 0, '7,-1': T38 0, '8,-1': T34
        0, '9,-5': T04 0, '9,-4': T17 0, '9,-1': T23 1, '10,-2': T47 4, '2,1': T46 4, '1,2': T28 0, '10,-4': T11
        2}
    structures:
      1,0: tower
      2,0: pole
      0,1: tower
      3,-1: city
      0,2: plant
      4,-2: pole
      1,-1: tower
      5,-2: city
      0,-1: plant
      -1,0: tower
      -1,1: tower
      -2,0: plant
      6,-2: pole
      7,-3: city
      6,-1: city
      7,-4: pole
      6,-4: city
      8,-5: city
      7,-1: pole
      8,-1: city
      9,-5: pole
      9,-4: {kind: city, owner: 1, pawns: 2}
      9,-1: {kind: pole, owner: 0, pawns: 2}
      10,-2: {kind: city, owner: 0, pawns: 2}
      2,1: {kind: substation, owner: 1, pawns: 2}
      1,2: {kind: tower, owner: 0, pawns: 2}
      10,-4: {kind: pole, owner: 1, pawns: 2}
    markers:
      2,-2: {owner: 0, value: 2}
      4,-3: {owner: 0, value: 3}
    scores: [20, 23]
    open: [T44, T05, T40]
    bonus: [substation, city, pole, tower, plant]
    round: 21
- id: 979089
  rating: 1166
  theme: new_site
  goal: 4
  solution: ['tile T12 -3,2 3', 'build plant -3,2', 'score -3,2 -2,2']
  tempting: build plant -3,3
  position:
    tiles: {'0,1': T03 0, '-1,1': T48 1, '-1,0': T30 3, '0,2': T13 5, '-2,1': T22 5, '0,-1': T27 3, '0,-2': T41
        0, '1,0': T07 3, '1,-1': T17 4, '1,2': T05 0, '-1,-2': T26 1, '2,2': T33 0, '-1,3': T40 0, '-2,4': T04 0,
      '-2,-1': T23 0, '-3,5': T43 4, '-4,5': T11 5, '-3,6': T35 0, '-4,4': T31 3, '-3,1': T45 1, '-2,2': T16 5,
      '-3,3': T36 0}
    structures:
      -1,1: substation
      0,1: pole
      -1,0: tower
      0,2: city
      0,-1: tower
      0,-2: plant
      1,-1: plant
      1,2: {kind: pole, owner: 1}
      2,2: pole
      -1,3: {kind: pole, owner: 1, pawns: 2}
      -2,4: {kind: substation, owner: 0, pawns: 2, lying: true}
      -3,5: {kind: pole, owner: 0, pawns: 2}
      1,0: city
      -4,5: {kind: city, owner: 0, pawns: 2, lying: true}
      -4,4: {kind: pole, owner: 0}
      -2,2: {kind: tower, owner: 1, pawns: 2}
    markers:
      -1,-2: {owner: 0, value: 1}
      -2,-1: {owner: 1, value: 2}
      -3,6: {owner: 1, value: 3}
      -3,1: {owner: 1, value: 1}
      -3,3: {owner: 0, value: 3}
    scores: [15, 8]
    open: [T29, T12, T24]
    bonus: [tower, plant, city, pole, substation]
    current_player: 1
    round: 15
- id: 103128
  rating: 1167
  theme: identical
  goal: 7
  solution: ['build city 5,1', 'score 5,-5 5,1 8,-1']
  tempting: score 5,-5 5,0
  position:
    tiles: {'1,0': T12 2, '0,1': T45 1, '2,-1': T06 0, '1,1': T10 0, '3,-1': T03 1, '1,2': T34 3, '0,3': T23 3,
      '-1,4': T04 0, '2,-2': T07 2, '-2,5': T26 0, '2,2': T40 1, '1,-2': T19 0, '0,-2': T17 1, '3,0': T31 0, '-1,-1': T39
        0, '-2,0': T13 0, '-1,0': T25 1, '4,-2': T18 0, '5,-2': T28 0, '4,-3': T20 0, '-2,1': T08 3, '4,0': T46
        3, '4,1': T35 2, '5,0': T11 4, '6,-1': T02 0, '5,1': T37 1, '7,-1': T36 0, '8,-1': T44 0, '5,-4': T48 0,
      '5,-5': T09 0}
    structures:
      1,0: tower
      2,-1: pole
      1,1: tower
      3,-1: city
      1,2: tower
      0,3: tower
      -1,4: plant
      2,-2: city
      2,2: plant
      1,-2: pole
      0,-2: substation
      3,0: pole
      -1,-1: tower
      -1,0: plant
      4,-2: pole
      5,-2: city
      4,0: city
      4,-3: city
      5,0: {kind: pole, owner: 0, pawns: 2}
      6,-1: city
      7,-1: pole
      8,-1: {kind: city, owner: 0, pawns: 2}
      5,-4: {kind: pole, owner: 1, pawns: 2}
      5,-5: {kind: city, owner: 0, pawns: 2}
    markers:
      5,1: {owner: 0, value: 3}
    scores: [20, 20]
    open: [T32, T38, T33]
    bonus: [tower, pole, substation, city, plant]
    round: 21
- id: 192065
  rating: 1167
  theme: different
  goal: 12
  solution: ['build pole 0,-1', 'score -1,-1 0,-1 2,0 2,1']
  tempting: score 2,0 2,1
  position:
    tiles: {'0,1': T48 0, '-1,1': T37 0, '-2,1': T17 1, '1,-1': T23 0, '1,0': T10 1, '2,-2': T31 4, '2,0': T19 1,
      '-3,2': T18 0, '-3,3': T03 0, '0,-1': T28 5, '-3,4': T24 0, '-1,-1': T44 2, '-4,5': T16 1, '2,1': T09 0, '-2,4': T25
        1}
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
      -1,-1: {kind: city, owner: 1, pawns: 2}
      -4,5: city
      2,0: {kind: tower, owner: 1}
      2,1: {kind: plant, owner: 1, pawns: 2}
      -2,4: {kind: tower, owner: 0, pawns: 2}
    markers:
      0,-1: {owner: 1, value: 1}
    scores: [14, 8]
    open: [T32, T29, T13]
    bonus: [plant, substation, tower, city, pole]
    current_player: 1
    round: 10
- id: 249159
  rating: 1167
  theme: identical
  goal: 8
  solution: ['build pole -5,4', 'score -5,2 -5,4 -1,5']
  tempting: score -5,2 -1,5
  position:
    tiles: {'1,0': T29 1, '0,1': T14 0, '2,0': T43 2, '-1,1': T19 0, '2,1': T01 0, '0,2': T20 2, '3,-1': T18 1,
      '-2,2': T45 0, '-1,3': T22 0, '-2,3': T25 1, '-1,4': T35 0, '-3,2': T47 1, '-1,5': T48 0, '-2,6': T16 0, '-3,1': T03
        0, '-3,6': T11 5, '-2,0': T44 4, '-4,7': T15 1, '-1,0': T23 5, '-3,5': T05 0, '-1,-1': T26 2, '-5,7': T41
        2, '-4,1': T36 0, '0,-1': T24 2, '-4,5': T21 0, '-5,5': T02 1, '-6,6': T08 0, '-7,7': T12 0, '-8,7': T38
        0, '-5,4': T30 3, '-9,7': T10 1, '-5,2': T33 0, '0,5': T46 3, '-5,3': T34 3, '-6,2': T09 1}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      -1,1: city
      2,1: plant
      0,2: city
      -2,2: pole
      -1,3: pole
      -2,3: city
      -1,4: city
      -3,2: city
      3,-1: plant
      -1,5: {kind: pole, owner: 1, pawns: 2}
      -2,6: substation
      -3,1: pole
      -3,6: tower
      -2,0: city
      -4,1: city
      -4,7: plant
      -1,0: pole
      0,-1: city
      -3,5: tower
      -4,5: tower
      -5,5: tower
      -6,6: tower
      -7,7: tower
      -8,7: {kind: plant, owner: 0, pawns: 2, lying: true}
      -5,2: {kind: pole, owner: 1, pawns: 2}
      -5,3: {kind: city, owner: 1, pawns: 2}
      -6,2: {kind: city, owner: 0, pawns: 2, lying: true}
    markers:
      -5,7: {owner: 0, value: 1}
      -5,4: {owner: 1, value: 3}
      0,5: {owner: 0, value: 2}
    scores: [41, 32]
    open: [T37, T40, T06]
    bonus: [substation, plant, pole, tower, city]
    current_player: 1
    round: 25
- id: 190152
  rating: 1169
  theme: identical
  goal: 7
  solution: ['build city -2,6', 'score -2,6 0,8 1,6']
  tempting: score 1,6 1,7
  position:
    tiles: {'0,1': T33 0, '-1,1': T03 0, '0,2': T25 0, '0,3': T43 3, '1,0': T29 3, '-2,2': T32 0, '1,-1': T47 3,
      '-3,2': T08 4, '-1,0': T40 5, '-1,-1': T35 0, '-2,0': T18 0, '2,0': T44 0, '-3,0': T41 2, '-2,-1': T12 4,
      '0,4': T01 0, '0,5': T39 2, '1,5': T48 0, '2,1': T07 1, '2,4': T42 3, '2,3': T02 2, '-1,6': T11 3, '3,4': T09
        0, '3,5': T23 2, '4,3': T38 1, '-1,7': T10 0, '-2,6': T28 0, '3,-1': T36 3, '2,2': T26 2, '1,6': T14 4,
      '4,5': T31 0, '1,7': T19 2, '0,8': T04 3, '3,0': T13 3}
    structures:
      0,1: tower
      0,2: pole
      -1,1: tower
      0,3: city
      1,0: tower
      -2,2: tower
      1,-1: plant
      -3,2: plant
      -1,0: tower
      -2,0: tower
      -3,0: plant
      0,4: pole
      0,5: city
      1,5: pole
      2,4: substation
      2,3: pole
      -1,6: pole
      3,4: tower
      4,3: plant
      -1,7: city
      2,2: city
      1,6: {kind: city, owner: 1, pawns: 2}
      3,5: tower
      4,5: plant
      1,7: {kind: pole, owner: 1, pawns: 2}
      0,8: {kind: city, owner: 1, pawns: 2}
      3,0: {kind: city, owner: 0, pawns: 2}
    markers:
      2,0: {owner: 0, value: 3}
      2,1: {owner: 0, value: 2}
      -2,6: {owner: 1, value: 3}
      3,-1: {owner: 1, value: 2}
    scores: [34, 26]
    open: [T20, T05, T37]
    bonus: [plant, city, substation, pole, tower]
    current_player: 1
    round: 24
- id: 117022
  rating: 1171
  theme: new_site
  goal: 8
  solution: ['tile T46 0,-1 0', 'build plant 0,-1', 'score -1,1 0,-1 0,1 2,-2']
  tempting: score -1,1 0,1
  position:
    tiles: {'0,1': T37 0, '1,0': T23 0, '1,-1': T16 3, '-1,1': T08 4, '0,2': T25 0, '2,-2': T18 0, '3,-3': T32 0}
    structures:
      1,0: {kind: substation, owner: 0, lying: true}
      0,1: {kind: pole, owner: 1}
      1,-1: {kind: tower, owner: 0, pawns: 2, lying: true}
      -1,1: {kind: city, owner: 1, pawns: 2}
      0,2: {kind: city, owner: 0, pawns: 2, lying: true}
      2,-2: {kind: tower, owner: 1, pawns: 2}
      3,-3: {kind: plant, owner: 0, pawns: 2, lying: true}
    scores: [10, 0]
    open: [T46, T29, T02]
    bonus: [substation, pole, tower, city, plant]
    current_player: 1
    round: 4
- id: 887044
  rating: 1171
  theme: bridge
  goal: 7
  solution: ['tile T14 3,-5 1', 'build city 3,-5', 'score 2,-3 3,-5 3,-4 3,-1']
  tempting: build city -1,3
  position:
    tiles: {'1,0': T08 0, '0,1': T18 0, '0,2': T13 1, '1,2': T25 0, '2,-1': T38 1, '2,-2': T16 2, '3,-1': T40 1,
      '2,-3': T45 2, '-1,3': T22 2, '3,-4': T47 4, '4,-4': T05 4}
    structures:
      0,1: tower
      0,2: pole
      1,0: tower
      1,2: city
      2,-1: tower
      2,-2: {kind: tower, owner: 1, pawns: 2}
      3,-1: {kind: plant, owner: 0, pawns: 2}
      2,-3: {kind: substation, owner: 0}
      3,-4: {kind: pole, owner: 0, pawns: 2}
      4,-4: {kind: substation, owner: 1, pawns: 2}
    markers:
      -1,3: {owner: 1, value: 3}
    scores: [8, 9]
    open: [T14, T36, T24]
    bonus: [tower, city, plant, substation, pole]
    round: 8
- id: 953128
  rating: 1172
  theme: identical
  goal: 6
  solution: ['build pole 1,-1', 'score 1,-1 3,-2 3,1']
  tempting: score 2,1 7,-3
  position:
    tiles: {'0,1': T15 0, '-1,1': T48 1, '-1,0': T16 3, '1,0': T40 0, '0,-1': T24 0, '0,-2': T11 2, '-1,-2': T43
        1, '1,-3': T28 4, '-2,0': T46 0, '2,0': T27 1, '3,-1': T36 0, '4,-1': T45 0, '5,-2': T17 0, '6,-2': T29
        0, '7,-3': T08 0, '4,0': T26 0, '6,-1': T30 0, '2,1': T09 2, '7,-4': T06 0, '6,-4': T38 1, '5,-3': T05 0,
      '4,-3': T10 1, '8,-5': T42 1, '3,1': T41 5, '3,2': T12 3, '3,-2': T31 2, '4,2': T13 4, '2,3': T02 4, '1,-1': T25
        3}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      1,0: city
      0,-1: tower
      0,-2: tower
      -1,-2: plant
      1,-3: plant
      -2,0: plant
      2,0: pole
      3,-1: city
      4,-1: pole
      5,-2: city
      6,-2: pole
      7,-3: {kind: city, owner: 0, pawns: 2}
      4,0: city
      6,-1: city
      7,-4: pole
      6,-4: city
      5,-3: pole
      4,-3: city
      2,1: {kind: city, owner: 0}
      8,-5: city
      3,1: {kind: pole, owner: 0, pawns: 2}
      3,2: {kind: city, owner: 1, pawns: 2}
      3,-2: {kind: pole, owner: 0}
      2,3: {kind: pole, owner: 1}
    markers:
      1,-1: {owner: 0, value: 3}
    scores: [18, 25]
    open: [T37, T35, T19]
    bonus: [tower, substation, city, plant, pole]
    round: 21
- id: 338018
  rating: 1176
  theme: different
  goal: 8
  solution: ['build city 2,-2', 'score 0,1 0,2 1,0 2,-2']
  tempting: score 0,1 0,2
  position:
    tiles: {'0,1': T18 0, '1,0': T09 1, '1,-1': T02 2, '0,-1': T44 2, '0,2': T03 2, '2,-2': T10 3}
    structures:
      1,0: {kind: substation, owner: 0}
      1,-1: {kind: pole, owner: 1, pawns: 2}
      0,1: {kind: tower, owner: 0}
      0,-1: {kind: city, owner: 1, pawns: 2}
      0,2: {kind: plant, owner: 0, pawns: 2}
    markers:
      2,-2: {owner: 1, value: 1}
    scores: [0, 0]
    open: [T38, T45, T29]
    bonus: [pole, substation, city, plant, tower]
    round: 4
- id: 1434085
  rating: 1176
  theme: new_site
  goal: 6
  solution: ['tile T14 -2,2 5', 'build tower -2,2', 'score -2,2 -2,3 2,0']
  tempting: build plant 3,-1
  position:
    tiles: {'1,0': T08 0, '0,1': T44 0, '-1,1': T16 1, '-1,0': T46 3, '1,-1': T10 3, '-2,1': T41 2, '1,-2': T07
        2, '-1,-1': T48 3, '0,-2': T12 3, '0,2': T25 2, '1,2': T35 0, '-1,3': T39 2, '-1,4': T43 3, '2,0': T40 0,
      '3,0': T11 1, '-2,-1': T30 0, '3,-1': T34 1, '2,1': T24 0, '-2,3': T18 0, '-3,0': T02 4}
    structures:
      0,1: tower
      -1,1: pole
      1,0: tower
      -1,0: city
      1,-1: tower
      1,-2: plant
      -1,-1: {kind: pole, owner: 1, pawns: 2}
      0,-2: {kind: substation, owner: 0, pawns: 2}
      0,2: tower
      1,2: plant
      -1,3: tower
      -1,4: {kind: plant, owner: 1, lying: true}
      2,0: {kind: tower, owner: 0}
      2,1: {kind: plant, owner: 1, pawns: 2, lying: true}
      -2,-1: {kind: city, owner: 1}
      -2,3: {kind: tower, owner: 0}
    markers:
      3,-1: {owner: 0, value: 2}
      -3,0: {owner: 1, value: 1}
    scores: [12, 14]
    open: [T17, T36, T14]
    bonus: [substation, tower, city, plant, pole]
    round: 15
- id: 220144
  rating: 1177
  theme: different
  goal: 10
  solution: ['build city 10,-3', 'score 7,-6 7,-5 9,-2 10,-3']
  tempting: score 7,-6 7,-5
  position:
    tiles: {'1,0': T24 0, '0,1': T22 0, '-1,1': T17 0, '2,-1': T31 4, '-2,2': T18 4, '0,2': T36 0, '1,2': T34 0,
      '-1,3': T29 0, '2,-2': T14 1, '3,-1': T02 0, '4,-1': T28 0, '3,0': T23 3, '4,-2': T21 0, '2,1': T03 3, '2,-3': T40
        0, '5,-2': T12 0, '4,-3': T37 0, '3,-3': T43 1, '6,-3': T39 0, '5,-4': T45 3, '6,-2': T42 1, '7,-2': T47
        0, '-1,0': T09 2, '-2,0': T13 3, '0,-1': T32 4, '8,-2': T15 2, '9,-2': T48 0, '6,-4': T30 0, '7,-5': T44
        0, '10,-3': T41 1, '7,-6': T38 0, '6,-6': T16 1}
    structures:
      0,1: tower
      1,0: pole
      -1,1: tower
      2,-1: city
      -2,2: plant
      0,2: tower
      1,2: plant
      -1,3: plant
      3,-1: pole
      3,0: substation
      4,-2: city
      2,1: tower
      2,-3: city
      5,-2: pole
      4,-3: pole
      3,-3: city
      6,-2: city
      7,-2: pole
      -1,0: tower
      0,-1: plant
      5,-4: city
      8,-2: {kind: city, owner: 0}
      9,-2: {kind: pole, owner: 1, pawns: 2}
      6,-4: {kind: pole, owner: 0, pawns: 2}
      7,-5: {kind: substation, owner: 1}
      -2,0: {kind: plant, owner: 0, lying: true}
      7,-6: {kind: tower, owner: 1, pawns: 2}
      6,-6: {kind: plant, owner: 0, pawns: 2, lying: true}
    markers:
      10,-3: {owner: 0, value: 3}
    scores: [25, 30]
    open: [T07, T26, T20]
    bonus: [pole, substation, city, tower, plant]
    current_player: 1
    round: 23
- id: 298045
  rating: 1179
  theme: new_site
  goal: 9
  solution: ['tile T14 0,-1 0', 'build plant 0,-1', 'score -3,1 -2,1 0,-1 1,0']
  tempting: score -2,1 1,0
  position:
    tiles: {'0,1': T37 0, '1,0': T07 0, '1,-1': T32 3, '-1,1': T38 0, '2,-2': T08 0, '0,2': T46 0, '-2,1': T01 0,
      '-1,3': T45 0, '-2,3': T03 1, '-2,4': T40 5, '-3,1': T04 0, '-2,5': T12 0}
    structures:
      1,0: {kind: substation, owner: 0}
      0,1: {kind: pole, owner: 1, lying: true}
      1,-1: tower
      -1,1: city
      2,-2: plant
      0,2: city
      -2,1: {kind: pole, owner: 0, pawns: 2}
      -1,3: {kind: pole, owner: 1, pawns: 2, lying: true}
      -2,4: {kind: city, owner: 1, pawns: 2}
      -3,1: {kind: city, owner: 0, pawns: 2}
      -2,5: {kind: pole, owner: 1, pawns: 2}
    scores: [4, 8]
    open: [T42, T39, T14]
    bonus: [substation, tower, pole, city, plant]
    round: 8
