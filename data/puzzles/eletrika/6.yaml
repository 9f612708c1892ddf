# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: eletrika
puzzles:
- id: 1435114
  rating: 1455
  theme: identical
  goal: 8
  solution: ['build city 2,-2', 'score 3,-2 5,0 6,-2']
  tempting: score 5,0 6,-2
  position:
    tiles: {'1,0': T24 0, '0,1': T10 0, '1,-1': T19 0, '0,2': T31 0, '1,-2': T27 0, '0,-1': T44 4, '-1,0': T07 4,
      '-2,1': T13 0, '2,0': T39 0, '2,1': T38 1, '1,2': T46 3, '2,2': T17 0, '3,-1': T05 0, '4,-1': T23 1, '5,-1': T20
        0, '2,-2': T28 3, '5,0': T29 5, '2,3': T41 0, '6,0': T15 0, '2,4': T09 0, '3,-2': T12 4, '4,1': T40 0, '6,-2': T33
        0, '3,2': T22 2, '7,-2': T06 1, '6,-3': T21 0, '7,-1': T42 5}
    structures:
      1,0: tower
      0,1: pole
      1,-1: tower
      0,2: city
      0,-1: tower
      -1,0: tower
      -2,1: plant
      2,0: tower
      1,2: pole
      2,2: city
      3,-1: tower
      4,-1: pole
      5,-1: city
      5,0: {kind: pole, owner: 0, pawns: 2}
      2,3: {kind: pole, owner: 1, pawns: 2}
      6,0: city
      2,4: city
      3,-2: {kind: pole, owner: 0, pawns: 2}
      4,1: {kind: city, owner: 1, pawns: 2, lying: true}
      6,-2: {kind: pole, owner: 0}
      7,-2: {kind: substation, owner: 1, pawns: 2, lying: true}
      6,-3: {kind: city, owner: 0}
      7,-1: {kind: pole, owner: 1}
    markers:
      2,-2: {owner: 1, value: 3}
    scores: [16, 25]
    open: [T35, T01, T14]
    bonus: [tower, plant, city, pole, substation]
    round: 19
- id: 2623088
  rating: 1455
  theme: different
  goal: 10
  solution: ['build city -2,0', 'score -3,4 -3,5 -2,0 -2,5']
  tempting: score -3,4 -3,5
  position:
    tiles: {'0,1': T21 0, '1,0': T13 1, '2,0': T23 4, '0,2': T05 1, '3,-1': T11 1, '-1,1': T37 0, '1,-1': T25 3,
      '-2,1': T27 1, '-3,2': T06 0, '-4,2': T44 1, '-4,1': T35 0, '1,-2': T43 0, '-2,0': T36 0, '0,-2': T09 2, '-3,3': T18
        0, '-3,4': T30 0, '-5,2': T07 1, '-4,5': T34 0, '-1,2': T14 1, '-3,5': T10 5, '-4,6': T15 0, '-2,5': T41
        0}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      0,2: city
      3,-1: plant
      -1,1: city
      -2,1: pole
      -3,2: city
      -4,2: pole
      1,-1: tower
      -4,1: city
      1,-2: plant
      -3,3: {kind: pole, owner: 1, pawns: 2}
      -3,4: {kind: substation, owner: 0, pawns: 2}
      -3,5: {kind: tower, owner: 0, pawns: 2}
      -4,6: {kind: tower, owner: 1, pawns: 2}
      -2,5: {kind: plant, owner: 0, pawns: 2}
    markers:
      -2,0: {owner: 1, value: 3}
      0,-2: {owner: 0, value: 3}
    scores: [15, 16]
    open: [T12, T31, T42]
    bonus: [substation, tower, plant, city, pole]
    round: 15
- id: 238126
  rating: 1456
  theme: identical
  goal: 6
  solution: ['build city -2,-3', 'score -4,-2 -3,-1 -2,-3']
  tempting: score -4,-1 -3,-1
  position:
    tiles: {'1,0': T11 1, '0,1': T33 0, '0,2': T15 0, '2,0': T22 0, '-1,3': T37 2, '2,1': T07 0, '2,2': T30 0, '-1,1': T01
        0, '-2,2': T02 0, '-2,1': T16 2, '-2,3': T36 0, '-1,0': T46 3, '-1,-1': T26 2, '-1,-2': T24 1, '-3,4': T21
        0, '1,3': T34 0, '1,4': T25 0, '-2,-2': T23 1, '-3,-1': T09 0, '1,-1': T40 0, '-2,-3': T45 1, '-3,2': T31
        4, '1,-2': T14 0, '1,-3': T20 0, '-4,-1': T10 1, '0,-3': T44 3, '-4,-2': T06 0}
    structures:
      0,1: tower
      1,0: pole
      0,2: tower
      2,0: city
      -1,3: plant
      2,1: pole
      2,2: city
      -1,1: tower
      -1,0: substation
      -2,3: tower
      -1,-1: pole
      -2,2: tower
      -1,-2: city
      -3,4: plant
      1,4: city
      -2,-2: pole
      1,3: pole
      -3,-1: {kind: city, owner: 0, pawns: 2}
      1,-1: city
      -3,2: plant
      1,-2: pole
      1,-3: city
      -4,-1: {kind: pole, owner: 0, pawns: 2}
      -4,-2: {kind: city, owner: 0, pawns: 2}
    markers:
      -2,-3: {owner: 0, value: 3}
      0,-3: {owner: 1, value: 3}
    scores: [20, 25]
    open: [T42, T43, T41]
    bonus: [tower, substation, pole, plant, city]
    round: 20
- id: 285066
  rating: 1459
  theme: different
  goal: 9
  solution: ['build plant -2,-3', 'score -4,-2 -3,-1 -2,-3 0,-1']
  tempting: score -4,-2 0,-1
  position:
    tiles: {'1,0': T23 0, '0,1': T32 0, '1,-1': T14 0, '2,0': T42 1, '-1,1': T20 0, '3,0': T47 0, '-2,2': T36 3,
      '4,-1': T45 3, '0,-1': T33 0, '-1,-1': T29 1, '-1,-2': T17 2, '-2,-1': T27 0, '-3,-1': T30 1, '-3,-2': T18
        2, '-4,-2': T15 1, '-2,-3': T37 0, '-4,-3': T39 0}
    structures:
      0,1: substation
      1,0: pole
      1,-1: city
      2,0: substation
      -1,1: tower
      3,0: tower
      -2,2: plant
      4,-1: plant
      0,-1: {kind: pole, owner: 0, pawns: 2}
      -1,-1: {kind: substation, owner: 1, pawns: 2, lying: true}
      -2,-1: {kind: pole, owner: 1, pawns: 2, lying: true}
      -3,-1: {kind: substation, owner: 0, pawns: 2}
      -3,-2: {kind: tower, owner: 1, pawns: 2, lying: true}
      -4,-2: {kind: tower, owner: 0, pawns: 2}
      -4,-3: {kind: plant, owner: 1, lying: true}
    markers:
      -2,-3: {owner: 1, value: 3}
    scores: [14, 20]
    open: [T40, T05, T06]
    bonus: [pole, tower, city, plant, substation]
    round: 11
- id: 2703155
  rating: 1462
  theme: identical
  goal: 9
  solution: ['build pole -4,2', 'score -7,6 -5,4 -4,2']
  tempting: score -7,6 -5,4
  position:
    tiles: {'1,0': T13 1, '0,1': T31 0, '2,0': T12 0, '-1,1': T35 0, '3,0': T45 1, '3,-1': T23 0, '4,-2': T27 3,
      '2,1': T39 1, '1,-1': T37 0, '1,-2': T24 5, '-2,2': T01 0, '-2,3': T07 0, '-3,2': T17 0, '0,-2': T05 0, '-2,4': T19
        0, '-1,4': T40 2, '-3,5': T04 3, '-1,5': T18 3, '-1,6': T43 3, '-4,5': T32 2, '-4,4': T08 5, '2,-3': T41
        0, '2,-4': T46 0, '3,-3': T29 1, '-4,3': T20 0, '-1,-1': T26 0, '-5,4': T21 3, '-5,3': T33 0, '-6,5': T38
        2, '-1,0': T06 1, '-4,2': T30 4, '-7,6': T34 0, '-7,7': T22 0, '-8,7': T48 1, '-2,-1': T09 2}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      -1,1: city
      3,-1: tower
      4,-2: plant
      2,1: plant
      1,-1: tower
      -2,2: pole
      -2,3: city
      1,-2: tower
      0,-2: plant
      -2,4: pole
      -3,2: city
      -1,4: city
      -1,5: pole
      -3,5: city
      -4,5: pole
      -1,6: city
      -4,4: city
      2,-3: tower
      2,-4: plant
      3,-3: plant
      -1,-1: {kind: city, owner: 0, pawns: 2, lying: true}
      -5,4: {kind: pole, owner: 1, pawns: 2}
      -5,3: {kind: city, owner: 0, pawns: 2, lying: true}
      -6,5: city
      -1,0: {kind: pole, owner: 0, pawns: 2}
      -7,6: {kind: pole, owner: 1, pawns: 2}
      -8,7: {kind: city, owner: 1, pawns: 2}
    markers:
      -4,2: {owner: 0, value: 3}
      -2,-1: {owner: 0, value: 2}
    scores: [30, 30]
    open: [T16, T14, T11]
    bonus: [plant, pole, substation, city, tower]
    current_player: 1
    round: 24
- id: 1888054
  rating: 1476
  theme: light
  goal: 7
  solution: ['build tower -1,-1', 'score -2,0 -1,-1 0,3']
  tempting: score 0,1 0,3
  position:
    tiles: {'1,0': T45 1, '0,1': T16 0, '-1,1': T25 2, '2,0': T15 0, '-2,1': T30 2, '1,-1': T04 0, '-2,0': T18 0,
      '0,-1': T19 0, '-1,-1': T13 1, '3,-1': T07 0, '0,2': T48 3, '0,3': T37 0, '0,4': T20 0, '-3,0': T38 0}
    structures:
      0,1: {kind: substation, owner: 0}
      1,0: {kind: pole, owner: 1}
      -1,1: tower
      2,0: city
      -2,1: plant
      1,-1: city
      -2,0: {kind: tower, owner: 0}
      0,2: {kind: tower, owner: 1, pawns: 2}
      0,3: {kind: tower, owner: 0, pawns: 2}
      0,4: {kind: plant, owner: 1, pawns: 2}
      0,-1: {kind: pole, owner: 1}
    markers:
      -1,-1: {owner: 1, value: 3}
      3,-1: {owner: 0, value: 1}
      -3,0: {owner: 0, value: 3}
    scores: [4, 3]
    open: [T47, T34, T35]
    bonus: [city, pole, substation, plant, tower]
    round: 10
- id: 1088184
  rating: 1479
  theme: identical
  goal: 7
  solution: ['build city 3,-7', 'score -2,-1 4,-7 5,-4']
  tempting: score -2,-1 5,-4
  position:
    tiles: {'0,1': T33 0, '1,0': T25 1, '1,-1': T44 5, '0,-1': T19 0, '0,2': T46 0, '-1,0': T38 2, '-1,3': T40 3,
      '2,-2': T29 0, '-1,1': T47 1, '-2,2': T14 5, '3,-3': T41 1, '3,-4': T27 0, '2,0': T12 0, '3,-1': T28 0, '2,1': T23
        1, '4,-2': T21 0, '0,-2': T01 0, '-1,-2': T42 1, '4,-3': T20 0, '1,-3': T48 0, '1,-4': T08 0, '1,-5': T24
        0, '0,-5': T10 0, '4,-5': T30 0, '1,-6': T37 2, '2,-6': T22 1, '3,-5': T09 2, '4,-6': T43 3, '3,-7': T16
        4, '5,-4': T35 0, '4,-7': T32 4, '-2,0': T02 0, '-3,0': T18 0, '5,-6': T05 0, '-2,-1': T34 0, '6,-6': T39
        4, '-3,-1': T26 2, '7,-6': T06 0, '6,-4': T45 0}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      0,-1: city
      0,2: tower
      -1,3: plant
      -1,0: plant
      -1,1: tower
      -2,2: plant
      3,-3: pole
      3,-4: city
      2,0: tower
      0,-2: pole
      3,-1: plant
      -1,-2: city
      2,-2: substation
      2,1: plant
      1,-4: tower
      1,-5: tower
      4,-2: tower
      1,-3: tower
      2,-6: plant
      4,-3: substation
      3,-5: pole
      4,-6: city
      4,-7: {kind: pole, owner: 1, pawns: 2}
      -2,0: city
      5,-6: {kind: pole, owner: 0, pawns: 2}
      -2,-1: {kind: pole, owner: 1, pawns: 2}
      6,-6: city
      5,-4: {kind: pole, owner: 1}
      6,-4: {kind: city, owner: 0, pawns: 2}
    markers:
      0,-5: {owner: 1, value: 3}
      3,-7: {owner: 0, value: 3}
      -3,-1: {owner: 1, value: 2}
      7,-6: {owner: 0, value: 2}
    scores: [35, 32]
    open: [T11, T36, T04]
    bonus: [plant, substation, city, tower, pole]
    current_player: 1
    round: 30
- id: 841038
  rating: 1483
  theme: different
  goal: 11
  solution: ['build plant 2,-3', 'score 1,0 2,-3 3,1 4,1']
  tempting: score 1,0 3,1
  position:
    tiles: {'1,0': T42 1, '-1,1': T45 0, '2,0': T33 0, '1,-1': T05 0, '3,0': T35 1, '0,-1': T21 0, '2,-2': T29 1,
      '3,1': T47 2, '3,-2': T31 0, '4,1': T36 1, '2,-3': T34 0}
    structures:
      1,0: {kind: substation, owner: 0}
      2,0: {kind: pole, owner: 1, pawns: 2, lying: true}
      1,-1: tower
      3,0: {kind: city, owner: 1, pawns: 2, lying: true}
      0,-1: plant
      3,1: {kind: pole, owner: 0, pawns: 2}
      2,-2: {kind: tower, owner: 1, lying: true}
      3,-2: {kind: plant, owner: 1, pawns: 2, lying: true}
      4,1: {kind: city, owner: 0, pawns: 2}
    markers:
      2,-3: {owner: 1, value: 3}
    scores: [4, 11]
    open: [T13, T24, T26]
    bonus: [substation, tower, city, pole, plant]
    round: 7
- id: 2457066
  rating: 1483
  theme: identical
  goal: 7
  solution: ['build city 2,-5', 'score -1,0 0,-2 1,-4']
  tempting: score -1,0 0,-2
  position:
    tiles: {'1,0': T23 0, '0,1': T40 0, '1,-1': T06 2, '0,-1': T21 0, '-1,2': T07 0, '-1,3': T47 2, '1,1': T39 0,
      '0,-2': T03 0, '-2,2': T41 0, '-1,-1': T04 0, '2,1': T28 2, '2,-2': T17 1, '1,-3': T36 0, '0,-3': T12 4, '-1,0': T18
        0, '-2,0': T48 1, '1,-4': T29 0, '2,-5': T42 1}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      0,-1: {kind: city, owner: 1, pawns: 2, lying: true}
      -1,2: tower
      -1,3: plant
      0,-2: {kind: pole, owner: 0}
      0,-3: {kind: city, owner: 1, pawns: 2, lying: true}
      -1,0: {kind: pole, owner: 0, pawns: 2}
      -2,0: {kind: city, owner: 1, pawns: 2, lying: true}
      1,-4: {kind: pole, owner: 0, pawns: 2}
    markers:
      -2,2: {owner: 0, value: 3}
      2,1: {owner: 0, value: 2}
      2,-2: {owner: 1, value: 2}
      2,-5: {owner: 1, value: 3}
    scores: [9, 15]
    open: [T31, T38, T37]
    bonus: [substation, pole, plant, tower, city]
    round: 12
- id: 200093
  rating: 1486
  theme: identical
  goal: 7
  solution: ['build city 5,-4', 'score 3,-4 3,-1 4,-3']
  tempting: score 3,-4 3,-1
  position:
    tiles: {'1,0': T11 1, '0,1': T09 0, '-1,1': T04 0, '2,-1': T30 4, '-2,2': T35 0, '3,-1': T10 4, '3,-2': T40
        1, '-1,0': T39 2, '4,-1': T44 2, '4,-2': T18 3, '2,-2': T31 1, '5,-2': T48 5, '2,-3': T34 0, '5,-1': T36
        2, '6,-1': T38 0, '3,-4': T19 0, '4,0': T05 0, '4,-3': T16 3, '5,-4': T32 0, '2,-4': T37 0, '3,-5': T01
        0}
    structures:
      0,1: tower
      1,0: pole
      -1,1: tower
      2,-1: city
      -2,2: plant
      -1,0: plant
      3,-1: {kind: pole, owner: 1}
      4,-2: substation
      2,-2: pole
      5,-2: tower
      2,-3: city
      5,-1: tower
      4,0: plant
      4,-3: {kind: pole, owner: 1, pawns: 2}
      3,-4: {kind: pole, owner: 1}
      3,-5: {kind: city, owner: 0, pawns: 2}
    markers:
      6,-1: {owner: 0, value: 1}
      5,-4: {owner: 0, value: 2}
    scores: [18, 8]
    open: [T20, T12, T17]
    bonus: [plant, pole, city, tower, substation]
    current_player: 1
    round: 15
- id: 407133
  rating: 1486
  theme: identical
  goal: 7
  solution: ['build city -1,-3', 'score -1,-2 4,-1 6,-1']
  tempting: score 4,-1 6,-1
  position:
    tiles: {'1,0': T44 2, '0,1': T10 3, '2,0': T19 0, '3,0': T46 0, '-1,2': T01 4, '-2,2': T31 1, '-2,1': T03 2,
      '-1,3': T24 0, '1,-1': T22 0, '0,-1': T21 1, '-1,0': T27 1, '0,-2': T45 0, '2,-2': T23 3, '1,-3': T26 3, '1,-4': T33
        0, '2,-3': T41 4, '-1,-2': T32 2, '3,-4': T12 0, '3,-5': T35 0, '1,-5': T06 0, '1,-6': T16 2, '3,-2': T40
        0, '4,-4': T09 1, '-1,-3': T17 2, '4,-1': T04 0, '5,-1': T02 0, '4,-2': T25 3, '6,-2': T18 0, '6,-1': T20
        0, '7,-1': T07 1}
    structures:
      1,0: tower
      2,0: pole
      0,1: tower
      3,0: city
      -1,2: tower
      -2,2: tower
      -2,1: plant
      -1,3: plant
      1,-1: tower
      0,-1: pole
      -1,0: city
      0,-2: city
      2,-2: tower
      1,-3: pole
      2,-3: tower
      1,-4: city
      3,-5: substation
      1,-5: pole
      1,-6: substation
      3,-4: {kind: tower, owner: 0}
      -1,-2: {kind: pole, owner: 1}
      4,-1: {kind: pole, owner: 1, pawns: 2}
      5,-1: {kind: city, owner: 0, pawns: 2}
      6,-1: {kind: pole, owner: 1, pawns: 2}
      7,-1: {kind: city, owner: 0, pawns: 2}
    markers:
      3,-2: {owner: 1, value: 3}
      4,-4: {owner: 0, value: 3}
      -1,-3: {owner: 0, value: 2}
      4,-2: {owner: 1, value: 2}
    scores: [19, 21]
    open: [T37, T36, T28]
    bonus: [substation, plant, tower, city, pole]
    current_player: 1
    round: 22
- id: 1754123
  rating: 1487
  theme: identical
  goal: 5
  solution: ['build city 1,3', 'score -3,-1 -3,5 1,3']
  tempting: score -3,-1 -3,5
  position:
    tiles: {'1,0': T13 1, '0,1': T33 0, '2,0': T22 0, '0,2': T39 0, '2,1': T45 1, '0,3': T42 0, '-1,4': T43 3, '-1,1': T19
        0, '0,-1': T07 0, '3,-1': T46 0, '3,-2': T02 0, '-2,4': T44 0, '-2,3': T37 2, '-3,5': T25 1, '2,2': T08
        1, '1,3': T11 1, '-3,3': T41 1, '-3,2': T27 0, '-4,4': T36 3, '-5,4': T16 1, '-5,3': T31 2, '-4,2': T06
        0, '-4,1': T30 0, '4,-1': T32 2, '2,3': T40 4, '-2,1': T05 1, '-4,0': T48 2, '-3,-1': T24 1}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      0,2: city
      2,1: plant
      0,3: pole
      -1,4: city
      3,-1: tower
      3,-2: plant
      -2,4: pole
      -2,3: city
      -3,3: {kind: pole, owner: 0, pawns: 2, lying: true}
      -3,2: substation
      -4,4: city
      -5,4: pole
      -5,3: city
      -4,2: pole
      -4,1: city
      4,-1: {kind: substation, owner: 1, pawns: 2}
      -3,5: {kind: city, owner: 1}
      -1,1: {kind: city, owner: 0}
      -4,0: {kind: pole, owner: 0, pawns: 2, lying: true}
      -3,-1: {kind: city, owner: 1, pawns: 2}
      2,2: {kind: tower, owner: 0}
    markers:
      0,-1: {owner: 1, value: 1}
      1,3: {owner: 1, value: 2}
      2,3: {owner: 0, value: 2}
      -2,1: {owner: 1, value: 3}
    scores: [25, 15]
    open: [T03, T34, T38]
    bonus: [substation, pole, city, tower, plant]
    current_player: 1
    round: 20
- id: 2637160
  rating: 1491
  theme: light
  goal: 8
  solution: ['build plant 3,4', 'score -2,6 2,3 3,-2 3,4']
  tempting: score -2,6 3,-2
  position:
    tiles: {'0,1': T37 0, '-1,1': T46 1, '-1,0': T48 3, '0,2': T30 0, '0,-1': T33 1, '-2,2': T10 0, '-3,3': T41
        3, '-2,1': T22 0, '-3,1': T17 0, '1,2': T31 2, '2,2': T12 1, '1,1': T21 0, '3,1': T32 4, '-1,3': T11 0,
      '4,1': T01 2, '-1,4': T36 2, '0,4': T04 1, '-2,5': T15 1, '1,0': T44 3, '-1,5': T02 4, '5,0': T38 1, '2,1': T28
        4, '4,2': T45 5, '-2,4': T09 3, '-1,6': T43 0, '0,5': T06 0, '2,3': T08 1, '2,-1': T34 1, '0,6': T40 0,
      '-1,7': T18 0, '3,-2': T13 1, '4,-2': T05 4, '5,-3': T24 0, '5,-2': T19 1, '1,6': T29 1, '3,3': T39 4, '2,4': T23
        4, '-2,6': T16 3, '3,4': T27 2}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      0,2: city
      0,-1: plant
      -2,2: tower
      -3,3: plant
      -3,1: pole
      1,2: pole
      2,2: substation
      3,1: tower
      -1,3: pole
      -1,4: city
      4,1: plant
      -1,5: pole
      0,5: city
      1,0: city
      0,6: pole
      -1,7: city
      2,-1: pole
      3,-2: {kind: substation, owner: 1, pawns: 2}
      4,-2: pole
      5,-2: {kind: city, owner: 0, pawns: 2}
      2,3: {kind: tower, owner: 1}
      2,4: {kind: tower, owner: 0, pawns: 2}
      -2,6: {kind: city, owner: 1, pawns: 2}
    markers:
      4,2: {owner: 0, value: 1}
      1,6: {owner: 0, value: 3}
      3,4: {owner: 0, value: 2}
    scores: [30, 22]
    open: [T25, T20, T03]
    bonus: [tower, substation, plant, city, pole]
    current_player: 1
    round: 26
- id: 679137
  rating: 1493
  theme: identical
  goal: 10
  solution: ['build pole 6,-2', 'score 2,3 5,-3 6,-2']
  tempting: score 5,-3 6,-3
  position:
    tiles: {'1,0': T39 0, '0,1': T27 0, '1,-1': T26 4, '0,-1': T08 2, '0,2': T23 0, '2,-2': T38 1, '-1,1': T25 2,
      '0,-2': T30 3, '2,-1': T42 3, '-1,-1': T18 0, '2,0': T29 1, '3,0': T33 2, '0,-3': T13 2, '1,-4': T40 0, '-1,0': T43
        5, '-2,1': T11 1, '-3,2': T19 0, '-4,3': T28 0, '4,-1': T05 0, '5,-1': T15 1, '3,1': T06 1, '4,-2': T12
        2, '3,2': T35 2, '3,-2': T41 0, '2,3': T31 0, '1,4': T09 0, '5,-3': T20 0, '0,4': T21 0, '6,-3': T04 1,
      '-1,4': T34 0, '6,-2': T48 0}
    structures:
      1,0: substation
      1,-1: pole
      0,1: tower
      0,-1: city
      0,2: plant
      2,0: pole
      0,-2: pole
      0,-3: city
      3,0: city
      -1,0: pole
      -2,1: substation
      -3,2: tower
      -4,3: substation
      4,-1: pole
      5,-1: city
      4,-2: city
      3,1: pole
      2,-2: city
      3,2: city
      2,3: {kind: pole, owner: 0, pawns: 2}
      1,4: {kind: substation, owner: 1, pawns: 2, lying: true}
      5,-3: {kind: pole, owner: 0, pawns: 2}
      0,4: {kind: tower, owner: 1, pawns: 2, lying: true}
      -1,4: {kind: plant, owner: 1, pawns: 2, lying: true}
      3,-2: {kind: pole, owner: 1, lying: true}
      6,-3: {kind: city, owner: 0}
    markers:
      1,-4: {owner: 1, value: 2}
      6,-2: {owner: 1, value: 3}
    scores: [22, 28]
    open: [T47, T44, T22]
    bonus: [city, tower, plant, pole, substation]
    round: 23
- id: 2119077
  rating: 1493
  theme: different
  goal: 11
  solution: ['build city -3,6', 'score -3,6 -1,4 0,5 1,4']
  tempting: score -1,4 0,5
  position:
    tiles: {'0,1': T19 0, '-1,1': T38 0, '0,2': T05 0, '1,2': T26 4, '-2,1': T30 2, '-2,0': T35 2, '-2,-1': T04
        2, '0,3': T12 1, '1,0': T40 0, '-1,3': T01 0, '-3,1': T41 1, '2,-1': T21 0, '-1,4': T43 3, '-1,5': T36 0,
      '0,5': T46 1, '-2,6': T24 3, '1,4': T37 0, '-2,7': T02 0, '-3,6': T09 0}
    structures:
      0,1: tower
      0,2: pole
      -1,1: tower
      1,2: city
      -2,1: tower
      -2,0: tower
      -2,-1: plant
      -1,3: city
      1,0: {kind: tower, owner: 0, lying: true}
      2,-1: plant
      -1,4: {kind: pole, owner: 1, pawns: 2}
      -1,5: {kind: substation, owner: 0, pawns: 2, lying: true}
      0,5: {kind: tower, owner: 1, pawns: 2}
      -2,6: {kind: pole, owner: 0, pawns: 2, lying: true}
      -2,7: {kind: city, owner: 0, pawns: 2, lying: true}
      1,4: {kind: plant, owner: 1}
    markers:
      -3,6: {owner: 0, value: 3}
    scores: [23, 10]
    open: [T20, T13, T29]
    bonus: [pole, city, plant, tower, substation]
    current_player: 1
    round: 13
- id: 2451161
  rating: 1493
  theme: identical
  goal: 6
  solution: ['build tower -6,4', 'score -7,4 -6,4 -5,-1']
  tempting: score -5,-1 -2,-4
  position:
    tiles: {'0,1': T33 0, '-1,1': T03 0, '1,1': T15 0, '-2,2': T44 1, '1,2': T30 4, '-3,2': T16 2, '-3,1': T25 3,
      '2,0': T17 0, '-3,0': T19 0, '-4,1': T39 3, '-5,2': T47 0, '-4,0': T28 3, '-6,2': T48 2, '-2,0': T09 0, '-6,1': T45
        2, '-1,-1': T29 3, '-5,0': T08 0, '-7,1': T04 0, '-1,-2': T10 2, '-1,-3': T07 1, '-3,-1': T34 1, '-7,3': T32
        4, '-4,3': T14 5, '0,-4': T20 0, '-5,3': T31 3, '-2,-2': T18 4, '-2,-3': T23 2, '1,-4': T38 0, '-3,-2': T42
        3, '1,-5': T36 0, '-6,4': T06 2, '-2,-4': T21 0, '0,-2': T11 2, '-7,4': T02 1, '-4,-2': T13 0, '-5,-1': T24
        5, '-6,-1': T22 1}
    structures:
      0,1: tower
      -1,1: pole
      1,1: tower
      -2,2: city
      1,2: plant
      -3,2: pole
      -3,1: city
      2,0: plant
      -4,1: pole
      -5,2: substation
      -4,0: city
      -6,2: tower
      -2,0: pole
      -6,1: plant
      -1,-1: city
      -1,-2: pole
      -1,-3: substation
      -7,3: plant
      -4,3: city
      0,-4: tower
      -5,3: pole
      -3,-1: pole
      -2,-3: pole
      -3,-2: {kind: substation, owner: 0, pawns: 2}
      1,-5: plant
      -7,4: {kind: tower, owner: 1, pawns: 2}
      -2,-4: {kind: city, owner: 1}
      -4,-2: {kind: tower, owner: 0}
      -5,-1: {kind: tower, owner: 1, pawns: 2}
      -6,-1: {kind: plant, owner: 0, pawns: 2}
    markers:
      -5,0: {owner: 1, value: 3}
      -6,4: {owner: 0, value: 3}
    scores: [31, 35]
    open: [T37, T46, T05]
    bonus: [plant, city, tower, substation, pole]
    current_player: 1
    round: 26
- id: 3155
  rating: 1494
  theme: different
  goal: 8
  solution: ['build plant -3,-1', 'score -4,1 -3,-1 -3,0 6,-3']
  tempting: score -4,1 6,-3
  position:
    tiles: {'0,1': T37 0, '-1,1': T21 0, '-2,1': T31 1, '0,2': T30 0, '-2,0': T19 0, '-1,3': T48 1, '-2,4': T46
        5, '1,0': T09 1, '-3,4': T35 0, '1,-1': T16 3, '-4,5': T43 4, '2,-2': T08 0, '0,-1': T47 5, '-1,-1': T27
        1, '-1,-2': T18 0, '3,-3': T07 3, '3,-4': T39 0, '-3,3': T05 0, '4,-5': T15 4, '4,-3': T13 1, '3,-5': T01
        0, '5,-5': T42 4, '6,-6': T14 4, '-4,3': T40 4, '-5,3': T06 0, '-6,3': T28 1, '-6,2': T02 0, '5,-3': T34
        0, '6,-3': T10 4, '-5,1': T29 3, '-5,0': T11 0, '-4,1': T41 0, '-3,0': T24 1, '-3,-1': T12 0}
    structures:
      -1,1: tower
      0,1: pole
      -2,1: tower
      0,2: city
      -2,0: plant
      -1,3: pole
      -2,4: city
      1,0: city
      -3,4: pole
      1,-1: pole
      -4,5: city
      2,-2: city
      0,-1: substation
      -1,-1: tower
      -1,-2: plant
      3,-3: pole
      3,-4: substation
      4,-5: tower
      4,-3: city
      5,-5: plant
      -3,3: city
      -4,3: pole
      -5,3: city
      -6,3: pole
      -6,2: {kind: city, owner: 0, pawns: 2, lying: true}
      5,-3: pole
      6,-3: {kind: city, owner: 1, pawns: 2}
      -5,1: {kind: pole, owner: 0, pawns: 2}
      -5,0: {kind: city, owner: 0, pawns: 2, lying: true}
      -4,1: {kind: substation, owner: 1, pawns: 2}
      -3,0: {kind: tower, owner: 1}
    markers:
      -3,-1: {owner: 0, value: 3}
    scores: [34, 29]
    open: [T26, T20, T25]
    bonus: [substation, city, tower, plant, pole]
    current_player: 1
    round: 24
- id: 2689044
  rating: 1495
  theme: different
  goal: 10
  solution: ['build plant 0,-2', 'score -2,-1 0,-2 0,1 0,2']
  tempting: score -2,-1 0,1
  position:
    tiles: {'0,1': T30 0, '-1,1': T34 0, '-1,0': T18 0, '0,2': T37 1, '-1,-1': T08 5, '-2,-1': T42 3, '-3,0': T06
        0, '-2,-2': T36 0, '1,2': T31 0, '1,0': T41 1, '2,1': T01 1, '0,-2': T25 0}
    structures:
      -1,1: {kind: tower, owner: 0, lying: true}
      0,1: {kind: pole, owner: 1}
      -1,0: {kind: tower, owner: 0, lying: true}
      0,2: {kind: city, owner: 1}
      -1,-1: {kind: tower, owner: 0, pawns: 2, lying: true}
      -2,-1: {kind: tower, owner: 1, pawns: 2}
      -3,0: {kind: plant, owner: 0, pawns: 2, lying: true}
      -2,-2: {kind: plant, owner: 0, lying: true}
    markers:
      1,2: {owner: 1, value: 3}
      1,0: {owner: 0, value: 3}
      2,1: {owner: 1, value: 2}
      0,-2: {owner: 0, value: 2}
    scores: [11, 3]
    open: [T39, T38, T05]
    bonus: [substation, city, pole, plant, tower]
    current_player: 1
    round: 8
- id: 705074
  rating: 1589
  theme: identical
  goal: 9
  solution: ['build pole -2,2', 'score -2,1 0,6 2,5']
  tempting: score 0,6 2,5
  position:
    tiles: {'0,1': T33 0, '-1,1': T22 0, '1,1': T47 0, '-1,2': T34 4, '1,2': T16 3, '-1,3': T25 0, '2,0': T41 4,
      '-1,4': T08 2, '1,3': T20 2, '0,4': T04 4, '1,4': T43 0, '1,5': T09 0, '1,6': T42 0, '2,5': T40 3, '-2,2': T31
        1, '-1,5': T48 0, '-2,1': T32 2, '0,6': T29 1, '3,4': T23 0}
    structures:
      0,1: tower
      1,1: pole
      -1,2: tower
      1,2: city
      -1,3: tower
      -1,4: {kind: plant, owner: 0, pawns: 2}
      1,3: pole
      1,4: substation
      2,0: city
      1,5: pole
      2,5: {kind: city, owner: 1, pawns: 2}
      -2,1: {kind: city, owner: 1, pawns: 2}
      0,6: {kind: city, owner: 1, pawns: 2}
      3,4: {kind: pole, owner: 0, pawns: 2}
    markers:
      -2,2: {owner: 0, value: 3}
      -1,5: {owner: 0, value: 1}
    scores: [16, 9]
    open: [T11, T27, T03]
    bonus: [city, tower, pole, plant, substation]
    current_player: 1
    round: 12
- id: 1297052
  rating: 1592
  theme: light
  goal: 14
  solution: ['build tower 3,-2', 'score 1,-1 1,0 2,0 2,2']
  tempting: score 1,0 2,2
  position:
    tiles: {'0,1': T04 0, '1,0': T42 1, '2,0': T26 4, '-1,2': T12 1, '3,-1': T40 0, '2,1': T19 0, '2,2': T21 0,
      '-1,1': T02 0, '1,-1': T32 3, '0,2': T07 5, '1,3': T28 1, '-2,2': T16 2, '2,-2': T39 3, '3,-2': T23 0}
    structures:
      1,0: {kind: substation, owner: 0}
      0,1: pole
      2,0: {kind: tower, owner: 0, pawns: 2}
      -1,2: city
      2,1: tower
      2,2: {kind: plant, owner: 0, pawns: 2}
      1,-1: {kind: pole, owner: 0}
      3,-1: plant
      2,-2: {kind: substation, owner: 1}
    markers:
      1,3: {owner: 0, value: 1}
      -2,2: {owner: 1, value: 3}
      3,-2: {owner: 0, value: 3}
    scores: [6, 13]
    open: [T22, T47, T29]
    bonus: [substation, tower, plant, city, pole]
    round: 10
- id: 1992066
  rating: 1596
  theme: different
  goal: 10
  solution: ['build substation -2,3', 'score -2,2 -2,3 0,-1 1,3']
  tempting: score 0,-1 1,3
  position:
    tiles: {'0,1': T38 0, '-1,1': T47 1, '-1,0': T03 0, '0,2': T08 2, '0,-1': T04 0, '-1,3': T40 2, '1,-1': T23
        4, '-1,4': T27 3, '2,-1': T11 2, '-2,5': T30 1, '-2,3': T12 1, '-2,2': T48 4, '1,2': T35 1, '-3,3': T46
        1, '1,3': T06 0, '2,1': T09 4}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      0,2: {kind: city, owner: 1, pawns: 2, lying: true}
      0,-1: {kind: plant, owner: 0, pawns: 2}
      1,-1: tower
      -1,3: pole
      -1,4: {kind: city, owner: 1, pawns: 2, lying: true}
      2,-1: substation
      -2,2: {kind: tower, owner: 0, pawns: 2}
      1,2: {kind: pole, owner: 1}
      1,3: {kind: city, owner: 0, pawns: 2}
      2,1: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      -2,5: {owner: 1, value: 1}
      -2,3: {owner: 1, value: 3}
      -3,3: {owner: 0, value: 3}
    scores: [4, 12]
    open: [T28, T20, T18]
    bonus: [substation, city, tower, pole, plant]
    round: 12
- id: 728090
  rating: 1600
  theme: light
  goal: 10
  solution: ['build plant 5,1', 'score -2,-2 -2,-1 3,2 5,1']
  tempting: score -2,-2 -2,-1
  position:
    tiles: {'1,0': T25 1, '0,1': T33 0, '1,-1': T27 3, '1,-2': T19 2, '0,2': T37 0, '0,-2': T17 0, '2,0': T02 2,
      '-1,-2': T21 0, '3,-1': T48 4, '-1,-1': T32 1, '-1,1': T10 1, '2,1': T45 5, '0,-3': T12 3, '-1,0': T15 3,
      '3,1': T18 0, '3,2': T36 0, '-2,-1': T39 1, '4,2': T22 1, '-2,-2': T13 1, '5,1': T20 0}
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
      3,1: {kind: pole, owner: 1}
      3,2: {kind: tower, owner: 0, pawns: 2}
      -2,-1: {kind: pole, owner: 0, pawns: 2}
      4,2: {kind: tower, owner: 1, pawns: 2}
      -2,-2: {kind: city, owner: 0, pawns: 2}
    markers:
      5,1: {owner: 1, value: 3}
    scores: [13, 15]
    open: [T04, T09, T06]
    bonus: [plant, tower, substation, pole, city]
    round: 15
- id: 1172120
  rating: 1602
  theme: light
  goal: 11
  solution: ['build plant 9,-3', 'score -4,2 -4,3 6,-1 9,-3']
  tempting: score -4,2 -4,3
  position:
    tiles: {'1,0': T25 1, '0,1': T37 0, '1,-1': T05 2, '2,-2': T45 1, '-1,2': T31 1, '-2,2': T01 0, '-1,3': T46
        4, '-2,1': T26 2, '-3,3': T32 1, '-3,1': T17 0, '-3,0': T12 3, '3,-2': T38 0, '3,-1': T21 0, '0,-1': T43
        2, '4,-1': T23 1, '-1,-1': T07 1, '5,-1': T33 0, '2,0': T08 1, '6,-1': T16 0, '-2,-1': T20 0, '7,-1': T14
        3, '7,-2': T24 0, '-4,2': T18 0, '8,-2': T41 1, '-4,3': T03 2, '-5,4': T13 0, '9,-3': T36 0}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      2,-2: city
      -1,2: tower
      -2,2: tower
      -1,3: plant
      -2,1: substation
      -3,3: plant
      -3,1: pole
      -3,0: city
      3,-2: pole
      3,-1: city
      0,-1: city
      4,-1: pole
      -1,-1: pole
      5,-1: city
      2,0: pole
      6,-1: {kind: pole, owner: 1, pawns: 2}
      -2,-1: city
      7,-2: {kind: tower, owner: 0, pawns: 2}
      -4,2: {kind: substation, owner: 1, pawns: 2}
      8,-2: {kind: tower, owner: 0, pawns: 2}
      -4,3: {kind: tower, owner: 1, pawns: 2}
    markers:
      -5,4: {owner: 1, value: 3}
      9,-3: {owner: 0, value: 3}
    scores: [24, 18]
    open: [T27, T04, T02]
    bonus: [plant, pole, city, tower, substation]
    current_player: 1
    round: 19
- id: 1671128
  rating: 1609
  theme: identical
  goal: 7
  solution: ['build city -1,6', 'score -1,6 0,7 1,5']
  tempting: score 0,6 1,5
  position:
    tiles: {'1,0': T39 0, '0,1': T37 0, '1,-1': T21 0, '0,2': T33 3, '0,-1': T03 0, '-1,1': T28 1, '-1,0': T12 2,
      '1,2': T42 4, '2,-2': T38 1, '2,2': T10 1, '1,3': T22 0, '-1,3': T35 3, '2,-1': T19 2, '-2,0': T25 0, '2,-3': T04
        0, '-2,2': T44 4, '-3,3': T47 0, '-3,2': T46 2, '-2,3': T30 3, '-2,4': T11 0, '1,4': T43 0, '1,5': T08 0,
      '2,1': T05 0, '3,-2': T41 4, '0,6': T45 0, '3,1': T18 0, '4,1': T29 0, '-1,6': T36 0, '0,7': T16 0, '-2,5': T48
        0}
    structures:
      1,0: substation
      0,1: pole
      1,-1: tower
      0,2: city
      0,-1: plant
      -1,1: substation
      -1,0: pole
      1,2: pole
      1,3: city
      2,-2: tower
      -2,0: pole
      2,-3: plant
      -2,2: tower
      -3,2: plant
      -2,3: {kind: tower, owner: 0, pawns: 2}
      -2,4: substation
      1,4: pole
      1,5: {kind: city, owner: 1, pawns: 2}
      2,1: city
      0,6: {kind: pole, owner: 1, pawns: 2}
      3,1: pole
      4,1: city
      0,7: {kind: city, owner: 1, pawns: 2}
      -2,5: {kind: pole, owner: 0, pawns: 2}
    markers:
      3,-2: {owner: 1, value: 3}
      -1,6: {owner: 1, value: 2}
    scores: [23, 14]
    open: [T24, T17, T27]
    bonus: [substation, pole, plant, tower, city]
    current_player: 1
    round: 21
- id: 1919088
  rating: 1611
  theme: identical
  goal: 9
  solution: ['build city 2,0', 'score 2,0 7,-4 8,-6']
  tempting: score 7,-4 8,-6
  position:
    tiles: {'1,0': T08 0, '0,1': T33 0, '0,2': T27 0, '1,-1': T19 0, '0,3': T35 2, '-1,1': T09 1, '-2,1': T25 0,
      '2,-2': T20 0, '3,-2': T02 0, '4,-2': T42 0, '2,0': T45 1, '5,-3': T16 4, '6,-4': T30 2, '7,-4': T26 4, '4,-1': T11
        0, '6,-5': T39 0, '7,-6': T21 0, '8,-6': T36 1, '3,0': T12 4, '8,-5': T22 1, '3,1': T46 0}
    structures:
      0,1: tower
      1,0: pole
      0,2: tower
      1,-1: city
      0,3: plant
      -1,1: tower
      -2,1: plant
      2,-2: pole
      3,-2: substation
      4,-2: pole
      5,-3: city
      6,-4: pole
      7,-4: {kind: city, owner: 0, pawns: 2}
      4,-1: city
      6,-5: city
      7,-6: {kind: pole, owner: 0, pawns: 2}
      8,-6: {kind: city, owner: 0, pawns: 2}
      3,0: {kind: pole, owner: 1, pawns: 2}
      3,1: {kind: city, owner: 1, pawns: 2}
    markers:
      2,0: {owner: 0, value: 3}
      8,-5: {owner: 0, value: 2}
    scores: [11, 17]
    open: [T28, T38, T07]
    bonus: [tower, pole, plant, substation, city]
    round: 14
- id: 537140
  rating: 1617
  theme: different
  goal: 8
  solution: ['build plant 5,-6', 'score 0,-3 1,2 2,1 5,-6']
  tempting: score 0,-3 1,2
  position:
    tiles: {'0,1': T16 0, '1,0': T27 1, '-1,1': T31 2, '2,0': T08 1, '-1,0': T39 2, '3,-1': T13 3, '3,-2': T02 2,
      '4,-1': T33 2, '4,-3': T26 3, '1,-1': T04 0, '2,-2': T35 0, '5,-4': T43 0, '2,-3': T07 2, '6,-5': T38 1, '6,-6': T48
        2, '7,-5': T32 5, '7,-7': T45 3, '3,-4': T11 0, '4,-5': T22 1, '5,-2': T40 0, '6,-3': T25 1, '7,-4': T17
        0, '8,-5': T15 3, '5,-6': T46 0, '7,-3': T18 2, '1,-3': T24 1, '2,1': T29 0, '0,-3': T19 1, '-1,-3': T42
        1, '1,2': T10 3, '-1,-4': T34 0, '-2,-3': T28 0}
    structures:
      0,1: tower
      1,0: pole
      -1,1: tower
      2,0: city
      -1,0: plant
      3,-1: pole
      3,-2: city
      4,-1: city
      1,-1: city
      2,-2: pole
      4,-3: pole
      5,-4: substation
      6,-5: tower
      6,-6: tower
      7,-7: plant
      5,-2: pole
      6,-3: {kind: substation, owner: 1, pawns: 2, lying: true}
      7,-4: tower
      3,-4: tower
      8,-5: plant
      2,-3: city
      2,1: {kind: pole, owner: 0, pawns: 2}
      1,-3: {kind: pole, owner: 1, lying: true}
      0,-3: {kind: substation, owner: 0, pawns: 2}
      -1,-3: {kind: tower, owner: 1, pawns: 2, lying: true}
      1,2: {kind: city, owner: 0, pawns: 2}
      -2,-3: {kind: plant, owner: 1, pawns: 2, lying: true}
    markers:
      4,-5: {owner: 1, value: 2}
      5,-6: {owner: 1, value: 3}
    scores: [24, 24]
    open: [T36, T03, T12]
    bonus: [city, tower, substation, plant, pole]
    round: 23
- id: 2799157
  rating: 1619
  theme: identical
  goal: 7
  solution: ['build city -3,-3', 'score -10,3 -8,2 -3,-3']
  tempting: score -10,3 -8,2
  position:
    tiles: {'1,0': T11 1, '0,1': T19 0, '-1,2': T35 0, '1,1': T13 4, '-1,3': T29 5, '1,2': T01 0, '1,3': T15 2,
      '2,3': T33 0, '0,4': T14 5, '2,0': T12 0, '-2,2': T48 1, '-2,4': T21 0, '-3,2': T31 2, '-4,2': T46 0, '-4,1': T22
        2, '-5,1': T41 1, '-3,0': T37 0, '-5,0': T27 0, '-5,-1': T10 0, '-4,-1': T39 3, '-1,4': T07 1, '-2,5': T24
        0, '-3,6': T36 0, '-4,7': T44 0, '-6,2': T42 0, '-6,0': T26 3, '-6,3': T03 2, '-6,-1': T06 0, '-7,1': T32
        0, '-4,-2': T20 0, '-8,2': T17 4, '-5,-2': T34 0, '-3,-3': T40 0, '-9,3': T38 2, '-10,3': T30 2, '-9,4': T45
        1}
    structures:
      0,1: tower
      -1,2: pole
      1,1: tower
      -1,3: city
      1,2: tower
      1,3: tower
      2,3: plant
      0,4: plant
      2,0: plant
      -2,2: substation
      -3,2: pole
      -4,2: substation
      -4,1: tower
      -5,1: tower
      -3,0: plant
      -5,0: pole
      -4,-1: city
      -1,4: pole
      -2,5: tower
      -3,6: tower
      -4,7: plant
      -6,2: plant
      -6,0: city
      -7,1: pole
      -4,-2: pole
      -8,2: {kind: city, owner: 0, pawns: 2}
      -5,-2: {kind: city, owner: 1, pawns: 2}
      -9,3: {kind: pole, owner: 0, pawns: 2}
      -10,3: {kind: city, owner: 0, pawns: 2}
      -9,4: {kind: city, owner: 1, pawns: 2}
    markers:
      -6,3: {owner: 1, value: 3}
      -6,-1: {owner: 0, value: 3}
      -3,-3: {owner: 1, value: 2}
    scores: [31, 30]
    open: [T04, T43, T25]
    bonus: [substation, city, tower, plant, pole]
    round: 25
- id: 353160
  rating: 1626
  theme: different
  goal: 11
  solution: ['build plant -3,6', 'score -3,-4 -3,6 -2,-5 -2,0']
  tempting: score -3,-4 -2,0
  position:
    tiles: {'0,1': T01 0, '1,0': T25 1, '2,-1': T33 1, '0,2': T13 5, '2,-2': T23 2, '-1,1': T15 2, '3,-1': T22 0,
      '1,2': T40 1, '2,2': T37 4, '-1,0': T39 2, '-1,-1': T26 0, '-1,3': T48 0, '2,3': T08 2, '0,-1': T12 2, '3,3': T34
        2, '-2,0': T07 2, '2,4': T35 3, '0,-2': T46 3, '3,1': T02 1, '-1,-2': T47 5, '3,0': T11 3, '-2,4': T16 0,
      '-2,-1': T21 0, '-3,-1': T30 1, '1,-3': T32 4, '-3,-2': T31 3, '-2,-3': T36 0, '-3,-3': T14 1, '4,-2': T43
        1, '-3,-4': T19 0, '-3,5': T04 3, '-4,5': T42 1, '-2,-5': T09 4, '-4,-4': T06 0, '-3,6': T38 1}
    structures:
      1,0: substation
      0,1: pole
      2,-1: tower
      0,2: city
      2,-2: plant
      -1,1: city
      1,2: pole
      2,2: substation
      -1,0: pole
      2,3: tower
      0,-1: city
      2,4: plant
      0,-2: pole
      3,1: tower
      -1,-2: city
      3,0: tower
      -1,3: {kind: pole, owner: 1}
      3,-1: tower
      -2,4: {kind: substation, owner: 0, pawns: 2}
      -2,-1: pole
      -2,0: {kind: substation, owner: 1}
      -3,-1: city
      -3,-2: pole
      -3,-3: city
      -3,-4: {kind: pole, owner: 1, pawns: 2}
      1,-3: city
      -3,5: {kind: tower, owner: 0, pawns: 2}
      -4,5: {kind: plant, owner: 0, pawns: 2}
      -2,-5: {kind: city, owner: 1, pawns: 2}
      4,-2: {kind: pole, owner: 0}
    markers:
      -4,-4: {owner: 1, value: 3}
      -3,6: {owner: 0, value: 3}
    scores: [30, 25]
    open: [T24, T03, T10]
    bonus: [plant, pole, substation, tower, city]
    current_player: 1
    round: 26
- id: 1176097
  rating: 1627
  theme: identical
  goal: 7
  solution: ['build pole -2,5', 'score -2,5 1,-1 1,2']
  tempting: score 1,-1 1,2
  position:
    tiles: {'1,0': T45 1, '0,1': T30 0, '2,0': T43 2, '-1,1': T08 4, '3,-1': T41 4, '0,2': T04 2, '2,1': T48 0,
      '-1,3': T05 0, '-2,3': T01 1, '1,2': T46 1, '-1,4': T20 0, '1,-1': T33 0, '-2,2': T11 0, '2,-2': T36 0, '1,-2': T14
        4, '2,-3': T38 0, '-3,2': T29 1, '2,-4': T13 2, '-3,4': T17 0, '3,-3': T02 2, '-3,5': T28 0, '-2,5': T26
        1}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      -1,1: city
      3,-1: plant
      0,2: city
      2,1: tower
      -1,3: pole
      -2,3: city
      1,2: {kind: pole, owner: 0, pawns: 2}
      -1,4: city
      1,-1: {kind: pole, owner: 0, pawns: 2}
      1,-2: {kind: tower, owner: 1, pawns: 2, lying: true}
      -3,4: {kind: pole, owner: 1, pawns: 2, lying: true}
      2,-3: tower
      -2,2: {kind: pole, owner: 1, lying: true}
      3,-3: plant
      -3,5: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      -3,2: {owner: 1, value: 1}
      2,-4: {owner: 0, value: 2}
      -2,5: {owner: 1, value: 2}
    scores: [15, 20]
    open: [T21, T15, T40]
    bonus: [plant, city, pole, substation, tower]
    round: 16
- id: 2194022
  rating: 1630
  theme: different
  goal: 9
  solution: ['build plant 1,2', 'score -1,3 1,0 1,2 2,-1']
  tempting: score -1,3 1,0
  position:
    tiles: {'1,0': T27 1, '0,1': T17 0, '0,2': T22 1, '-1,3': T08 0, '1,2': T25 0, '2,-1': T45 3, '-2,4': T26 2}
    structures:
      0,1: {kind: tower, owner: 0, lying: true}
      1,0: {kind: pole, owner: 1}
      0,2: {kind: tower, owner: 0, pawns: 2, lying: true}
      -1,3: {kind: tower, owner: 1, pawns: 2}
      2,-1: {kind: city, owner: 1, pawns: 2}
      -2,4: {kind: plant, owner: 0, pawns: 2}
    markers:
      1,2: {owner: 0, value: 3}
    scores: [7, 0]
    open: [T15, T44, T35]
    bonus: [pole, plant, city, substation, tower]
    current_player: 1
    round: 4
- id: 2657152
  rating: 1631
  theme: identical
  goal: 9
  solution: ['build city 9,-7', 'score 5,-6 7,-7 8,-6']
  tempting: score 5,-6 7,-7
  position:
    tiles: {'1,0': T24 0, '0,1': T02 0, '0,2': T22 1, '-1,3': T07 3, '1,2': T09 0, '1,-1': T17 0, '-2,4': T48 0,
      '2,0': T10 1, '3,-1': T21 0, '4,-2': T42 1, '1,-2': T36 0, '0,-1': T27 2, '5,-3': T19 3, '-1,-1': T40 4, '5,-4': T06
        0, '6,-3': T15 0, '4,-4': T28 2, '7,-4': T05 0, '4,-5': T13 2, '8,-5': T26 3, '6,-5': T18 1, '5,-2': T47
        0, '6,-6': T38 2, '7,-6': T39 4, '3,-3': T08 2, '8,-6': T32 5, '7,-7': T23 1, '8,-8': T30 0, '6,-7': T37
        0, '8,-9': T20 0, '8,-10': T43 0, '5,-6': T33 0, '2,-2': T44 4, '9,-7': T14 2}
    structures:
      0,1: tower
      1,0: pole
      0,2: tower
      -1,3: tower
      1,-1: city
      -2,4: plant
      1,2: plant
      2,0: city
      3,-1: pole
      4,-2: substation
      0,-1: pole
      5,-3: pole
      -1,-1: city
      5,-4: city
      6,-3: substation
      4,-4: pole
      7,-4: tower
      4,-5: city
      8,-5: plant
      6,-5: pole
      7,-6: city
      3,-3: {kind: city, owner: 0, lying: true}
      7,-7: {kind: pole, owner: 1, pawns: 2}
      8,-8: {kind: city, owner: 0, pawns: 2, lying: true}
      6,-7: city
      8,-9: {kind: pole, owner: 0, pawns: 2}
      8,-10: {kind: city, owner: 0, pawns: 2, lying: true}
      5,-6: {kind: pole, owner: 1, pawns: 2}
      8,-6: {kind: pole, owner: 1}
    markers:
      2,-2: {owner: 0, value: 3}
      9,-7: {owner: 0, value: 2}
    scores: [33, 26]
    open: [T01, T04, T25]
    bonus: [plant, city, pole, substation, tower]
    current_player: 1
    round: 24
- id: 671163
  rating: 1632
  theme: identical
  goal: 11
  solution: ['build city 4,4', 'score 2,4 4,3 8,-3']
  tempting: score 2,4 8,-3
  position:
    tiles: {'0,1': T03 0, '-1,1': T15 1, '-1,0': T23 2, '0,2': T47 0, '0,-1': T42 0, '1,0': T45 3, '-2,0': T13 1,
      '2,0': T33 2, '1,-2': T10 3, '1,-1': T43 3, '3,0': T21 4, '2,-2': T39 2, '4,0': T32 5, '4,1': T37 0, '4,-1': T19
        0, '3,1': T17 4, '5,1': T07 1, '3,2': T06 2, '6,1': T40 1, '6,0': T29 1, '7,0': T08 4, '6,-1': T01 0, '5,2': T41
        2, '2,2': T27 1, '3,-1': T18 0, '5,-1': T16 1, '6,-2': T34 2, '7,-3': T20 0, '3,3': T05 0, '8,-3': T35 1,
      '8,-2': T02 0, '9,-4': T31 4, '8,-1': T46 0, '8,0': T04 2, '2,4': T11 0, '2,5': T25 0, '4,3': T24 2, '1,4': T26
        1, '4,4': T22 0}
    structures:
      -1,1: substation
      0,1: pole
      -1,0: tower
      0,2: city
      0,-1: plant
      1,0: substation
      -2,0: plant
      1,-1: tower
      2,0: pole
      3,0: city
      2,-2: plant
      4,0: pole
      4,1: substation
      5,1: tower
      6,0: tower
      7,0: plant
      3,2: pole
      2,2: city
      5,-1: city
      6,-2: pole
      7,-3: city
      3,3: city
      8,-3: {kind: pole, owner: 0}
      8,-2: {kind: substation, owner: 1, pawns: 2, lying: true}
      9,-4: city
      8,-1: {kind: tower, owner: 1, pawns: 2, lying: true}
      2,4: {kind: pole, owner: 0, pawns: 2}
      2,5: {kind: city, owner: 1, pawns: 2, lying: true}
      4,3: {kind: pole, owner: 0, pawns: 2}
      5,2: {kind: plant, owner: 1, lying: true}
    markers:
      1,4: {owner: 0, value: 3}
      4,4: {owner: 1, value: 3}
    scores: [29, 45]
    open: [T44, T38, T28]
    bonus: [pole, substation, tower, city, plant]
    round: 27
- id: 776068
  rating: 1633
  theme: identical
  goal: 8
  solution: ['build city -5,5', 'score -4,4 -3,2 -2,-2']
  tempting: score -3,2 -2,-2
  position:
    tiles: {'1,0': T11 1, '-1,1': T45 0, '0,1': T42 1, '-2,1': T30 2, '1,-1': T34 0, '-2,0': T47 3, '-2,-1': T46
        1, '-3,2': T32 4, '0,2': T44 3, '-2,-2': T21 0, '0,3': T02 3, '-3,-2': T39 1, '1,3': T08 1, '-4,3': T13
        2, '-4,4': T48 0, '-5,5': T17 0}
    structures:
      1,0: tower
      -1,1: pole
      0,1: substation
      -2,1: city
      1,-1: plant
      -2,0: pole
      -2,-1: city
      0,2: tower
      -2,-2: {kind: pole, owner: 1, pawns: 2}
      0,3: tower
      -3,-2: city
      1,3: {kind: plant, owner: 0, pawns: 2}
      -3,2: {kind: pole, owner: 1}
      -4,3: {kind: city, owner: 0, pawns: 2}
      -4,4: {kind: pole, owner: 1, pawns: 2}
    markers:
      -5,5: {owner: 0, value: 3}
    scores: [14, 7]
    open: [T03, T19, T23]
    bonus: [substation, pole, plant, tower, city]
    current_player: 1
    round: 11
- id: 2076130
  rating: 1640
  theme: identical
  goal: 6
  solution: ['build pole 0,-3', 'score -3,0 -3,5 0,-3']
  tempting: score -3,0 -3,5
  position:
    tiles: {'1,0': T28 2, '0,1': T44 5, '-1,1': T11 1, '-2,2': T45 2, '2,0': T33 2, '-2,3': T06 1, '-2,4': T22 0,
      '1,-1': T42 3, '-1,0': T40 2, '-1,-1': T13 0, '-1,4': T35 0, '-1,5': T30 2, '0,4': T16 0, '0,-2': T41 4, '1,3': T46
        4, '-2,-1': T14 1, '0,-3': T25 1, '0,-4': T20 2, '0,2': T02 0, '-1,-4': T27 5, '-3,5': T37 0, '1,2': T15
        1, '-2,-2': T03 0, '-3,-2': T12 2, '1,-4': T38 0, '-3,6': T36 2, '-4,5': T31 1, '-3,0': T32 0, '-4,1': T04
        0}
    structures:
      1,0: tower
      0,1: substation
      -1,1: pole
      -2,2: city
      2,0: plant
      -2,3: pole
      -2,4: city
      1,-1: plant
      -1,-1: pole
      -1,4: pole
      0,4: city
      0,-2: city
      -1,0: substation
      -2,-1: city
      0,-4: {kind: city, owner: 0, pawns: 2}
      0,2: tower
      1,2: plant
      -2,-2: pole
      -1,-4: tower
      -3,-2: city
      -3,6: city
      -3,5: {kind: pole, owner: 0}
      -4,5: city
      -3,0: {kind: pole, owner: 0}
      -4,1: {kind: city, owner: 1, pawns: 2}
    markers:
      1,3: {owner: 0, value: 2}
      0,-3: {owner: 1, value: 3}
      1,-4: {owner: 0, value: 3}
    scores: [21, 29]
    open: [T19, T10, T01]
    bonus: [tower, substation, plant, pole, city]
    round: 21
- id: 1689126
  rating: 1649
  theme: different
  goal: 12
  solution: ['build plant 4,-7', 'score -4,3 2,-3 3,-6 4,-7']
  tempting: score 2,-3 3,-6
  position:
    tiles: {'0,1': T16 0, '-1,1': T03 0, '1,0': T13 3, '-2,2': T01 4, '2,0': T25 0, '-1,0': T48 2, '1,-1': T27 3,
      '2,-1': T45 2, '1,-2': T44 2, '2,1': T36 2, '2,-3': T05 0, '-1,2': T09 0, '-2,3': T11 3, '-1,3': T31 1, '-3,4': T26
        0, '-3,2': T08 1, '1,2': T34 0, '-4,4': T23 1, '1,-3': T17 0, '-5,5': T47 1, '3,0': T40 3, '3,-3': T32 5,
      '-5,4': T38 0, '0,-1': T12 5, '3,-4': T37 0, '-1,-1': T39 2, '3,-5': T14 3, '4,-6': T21 0, '3,-6': T18 2,
      '2,-6': T04 0, '3,-7': T15 3, '-4,3': T07 1, '4,-7': T43 4}
    structures:
      0,1: substation
      -1,1: pole
      1,0: tower
      -2,2: city
      2,0: plant
      -1,0: city
      1,-2: city
      -2,3: pole
      -3,4: city
      1,2: {kind: substation, owner: 0}
      2,-3: {kind: pole, owner: 1}
      -4,4: {kind: pole, owner: 0, pawns: 2, lying: true}
      -5,5: city
      0,-1: pole
      3,-4: {kind: substation, owner: 0, pawns: 2, lying: true}
      -1,3: city
      3,-5: {kind: tower, owner: 0, lying: true}
      3,-6: {kind: tower, owner: 1, pawns: 2}
      2,-6: {kind: plant, owner: 0, lying: true}
      -4,3: {kind: city, owner: 1, pawns: 2}
    markers:
      2,1: {owner: 0, value: 2}
      -3,2: {owner: 1, value: 3}
      4,-7: {owner: 0, value: 3}
    scores: [24, 13]
    open: [T20, T30, T06]
    bonus: [tower, plant, city, pole, substation]
    current_player: 1
    round: 22
- id: 2459072
  rating: 1743
  theme: different
  goal: 6
  solution: ['build city -4,1', 'score -5,2 -5,3']
  tempting: score -5,3 -3,2
  position:
    tiles: {'1,0': T09 1, '0,1': T19 0, '2,-1': T22 1, '-1,2': T08 3, '2,-2': T03 0, '3,-1': T24 1, '4,-1': T02
        0, '-2,2': T43 0, '5,-2': T32 4, '-2,1': T40 5, '-3,2': T44 4, '-4,3': T46 0, '-5,3': T30 1, '-4,4': T45
        5, '-5,2': T36 0, '-6,3': T47 2, '-5,5': T06 2, '-4,1': T41 4, '-6,5': T29 1}
    structures:
      1,0: substation
      0,1: pole
      2,-1: tower
      -1,2: city
      2,-2: plant
      3,-1: tower
      4,-1: plant
      -2,2: pole
      -3,2: {kind: substation, owner: 0, pawns: 2}
      -4,3: pole
      -5,3: {kind: city, owner: 0, pawns: 2}
      -4,4: {kind: city, owner: 1, pawns: 2, lying: true}
      -5,2: {kind: pole, owner: 0, pawns: 2}
      -5,5: {kind: pole, owner: 1, pawns: 2}
      -6,5: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      -4,1: {owner: 0, value: 3}
    scores: [8, 16]
    open: [T16, T26, T12]
    bonus: [plant, tower, pole, city, substation]
    round: 12
- id: 698132
  rating: 1750
  theme: identical
  goal: 6
  solution: ['build city -4,3', 'score -5,2 -4,3 -3,1']
  tempting: score -5,2 -3,1
  position:
    tiles: {'1,0': T08 0, '0,1': T20 0, '0,2': T18 0, '1,-1': T28 3, '1,2': T32 5, '0,-1': T24 0, '-1,3': T15 0,
      '2,0': T29 1, '-1,0': T31 3, '-2,3': T21 0, '-1,1': T04 0, '-2,2': T25 2, '0,-2': T36 0, '-3,2': T30 1, '3,0': T48
        5, '4,-1': T16 1, '5,-2': T40 1, '3,1': T33 0, '-1,-2': T22 0, '1,-3': T27 1, '-3,1': T45 2, '2,-3': T01
        2, '-4,3': T47 1, '1,-4': T06 0, '-3,0': T42 1, '-4,1': T02 4, '1,-5': T43 0, '-4,0': T39 0, '-5,2': T11
        4}
    structures:
      0,1: tower
      1,0: pole
      0,2: tower
      1,-1: city
      1,2: plant
      -1,3: plant
      2,0: {kind: substation, owner: 1, lying: true}
      -1,0: substation
      -2,3: tower
      -1,1: pole
      -2,2: city
      0,-1: pole
      0,-2: tower
      3,0: tower
      4,-1: tower
      5,-2: plant
      3,1: plant
      -3,2: {kind: pole, owner: 0, lying: true}
      1,-3: tower
      -3,1: {kind: city, owner: 0, pawns: 2}
      1,-4: {kind: plant, owner: 1, pawns: 2, lying: true}
      -4,1: {kind: pole, owner: 0, lying: true}
      -4,0: {kind: city, owner: 1, pawns: 2}
      -5,2: {kind: city, owner: 0, pawns: 2}
      -1,-2: {kind: tower, owner: 1}
    markers:
      2,-3: {owner: 1, value: 2}
      -4,3: {owner: 0, value: 3}
    scores: [28, 18]
    open: [T12, T34, T13]
    bonus: [substation, tower, city, plant, pole]
    round: 22
- id: 744087
  rating: 1752
  theme: light
  goal: 6
  solution: ['build plant -2,2', 'score -2,0 0,3']
  tempting: score 0,2 0,3
  position:
    tiles: {'0,1': T47 0, '-1,1': T16 1, '-1,0': T11 2, '-2,0': T17 1, '-3,1': T26 0, '1,0': T27 1, '-3,2': T22
        1, '-2,2': T31 4, '1,-1': T37 2, '0,-1': T06 5, '2,0': T42 4, '-2,-1': T12 3, '0,-2': T43 0, '2,-2': T08
        0, '3,-1': T33 1, '0,2': T48 3, '2,1': T23 0, '0,3': T25 0, '3,-3': T46 4, '0,4': T38 1}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      -2,0: {kind: pole, owner: 1, pawns: 2}
      -3,1: {kind: city, owner: 0, pawns: 2}
      1,0: city
      0,-1: plant
      1,-1: pole
      2,0: pole
      2,-2: {kind: city, owner: 0, pawns: 2, lying: true}
      3,-1: city
      0,2: {kind: city, owner: 1, pawns: 2}
      2,1: {kind: substation, owner: 0}
      0,3: {kind: pole, owner: 1, pawns: 2}
      0,4: {kind: city, owner: 0, lying: true}
    markers:
      -3,2: {owner: 0, value: 3}
      -2,2: {owner: 1, value: 2}
      -2,-1: {owner: 1, value: 1}
      0,-2: {owner: 0, value: 1}
      3,-3: {owner: 0, value: 2}
    scores: [13, 9]
    open: [T02, T04, T03]
    bonus: [substation, tower, plant, city, pole]
    current_player: 1
    round: 15
- id: 2209129
  rating: 1753
  theme: light
  goal: 10
  solution: ['build plant 3,-6', 'score -4,2 -1,-3 0,-5']
  tempting: score -4,2 -1,-3
  position:
    tiles: {'0,1': T35 0, '1,0': T07 0, '1,-1': T44 3, '0,2': T11 3, '2,-2': T14 4, '-1,1': T01 0, '3,-2': T06 0,
      '-2,1': T32 1, '-2,0': T25 0, '-2,-1': T41 0, '-2,-2': T38 0, '0,-1': T12 5, '-3,2': T30 5, '0,-2': T28 3,
      '-3,-2': T29 1, '2,0': T43 1, '3,-1': T21 1, '-3,-3': T36 0, '-3,-4': T17 0, '-4,2': T24 4, '-2,-4': T18 2,
      '-5,3': T23 0, '-2,-5': T31 3, '-1,-4': T39 1, '0,-5': T05 0, '1,-6': T19 0, '-1,-3': T42 4, '2,-6': T22 0,
      '0,-4': T37 1, '3,-6': T02 0}
    structures:
      1,0: substation
      0,1: pole
      1,-1: tower
      0,2: city
      2,-2: plant
      -1,1: city
      -2,1: pole
      -2,0: city
      -2,-1: pole
      -2,-2: substation
      -3,-2: pole
      2,0: tower
      3,-1: plant
      -3,-3: city
      -3,2: city
      -4,2: {kind: pole, owner: 0, pawns: 2}
      -2,-4: pole
      -5,3: city
      -2,-5: city
      -1,-4: city
      0,-1: plant
      0,-5: {kind: pole, owner: 0, pawns: 2}
      1,-6: {kind: substation, owner: 1, pawns: 2}
      -1,-3: {kind: pole, owner: 0, pawns: 2}
      2,-6: {kind: tower, owner: 1, pawns: 2}
    markers:
      3,-2: {owner: 0, value: 1}
      0,-2: {owner: 1, value: 2}
      3,-6: {owner: 1, value: 3}
    scores: [21, 22]
    open: [T45, T46, T03]
    bonus: [substation, tower, pole, city, plant]
    round: 21
- id: 1368161
  rating: 1761
  theme: different
  goal: 9
  solution: ['build plant 2,-3', 'score 0,-3 0,-2 1,-4 2,-3']
  tempting: score 0,-3 0,-2
  position:
    tiles: {'0,1': T38 0, '-1,1': T35 0, '-2,2': T39 0, '0,2': T04 0, '-3,2': T09 0, '1,2': T19 0, '2,2': T31 0,
      '-1,3': T36 3, '3,1': T32 0, '-2,3': T01 0, '3,0': T46 3, '4,1': T16 2, '-1,0': T42 2, '-3,4': T17 0, '5,1': T33
        0, '5,2': T08 2, '-3,5': T25 0, '1,0': T13 1, '-4,4': T21 0, '-3,6': T28 0, '-1,4': T40 0, '6,0': T24 0,
      '2,0': T15 0, '-5,5': T34 4, '1,-1': T02 0, '0,-1': T06 0, '2,-2': T11 1, '2,-3': T20 0, '3,-3': T48 0, '3,-2': T30
        4, '0,-2': T47 2, '4,-1': T27 1, '0,-3': T44 3, '1,-4': T14 4, '-1,-3': T29 0}
    structures:
      -1,1: tower
      0,1: pole
      -2,2: tower
      0,2: city
      -3,2: plant
      1,2: pole
      2,2: city
      -1,3: pole
      3,1: pole
      -2,3: substation
      3,0: city
      4,1: city
      -1,0: plant
      -3,4: tower
      5,1: pole
      5,2: city
      -3,5: tower
      -3,6: plant
      -1,4: city
      6,0: city
      2,0: pole
      1,0: tower
      -4,4: tower
      -5,5: plant
      1,-1: tower
      0,-1: tower
      2,-2: tower
      3,-2: plant
      0,-2: {kind: substation, owner: 0, pawns: 2}
      0,-3: {kind: pole, owner: 0, pawns: 2}
      1,-4: {kind: city, owner: 0, pawns: 2}
      -1,-3: {kind: city, owner: 1, pawns: 2}
    markers:
      2,-3: {owner: 1, value: 3}
      4,-1: {owner: 1, value: 2}
    scores: [31, 28]
    open: [T41, T26, T12]
    bonus: [substation, plant, city, tower, pole]
    round: 25
- id: 1713164
  rating: 1762
  theme: different
  goal: 9
  solution: ['build plant 6,-2', 'score 2,4 3,3 4,2 6,-2']
  tempting: score 3,3 4,2
  position:
    tiles: {'0,1': T03 0, '-1,1': T01 0, '-1,2': T27 0, '1,1': T02 2, '-1,3': T23 0, '1,2': T19 0, '-2,2': T46 1,
      '2,0': T14 4, '0,3': T09 1, '3,0': T22 0, '2,-1': T47 0, '0,4': T45 0, '0,5': T37 1, '1,-1': T17 0, '3,-2': T20
        0, '-1,5': T08 2, '4,-2': T29 4, '-1,6': T33 3, '4,-1': T25 1, '5,-1': T42 4, '0,6': T36 0, '0,7': T11 0,
      '6,-2': T28 0, '5,0': T24 2, '-2,5': T06 0, '6,0': T31 0, '0,8': T21 0, '0,9': T10 0, '3,1': T26 0, '4,1': T41
        3, '4,2': T34 3, '-2,1': T15 2, '-1,0': T48 4, '3,3': T18 0, '2,4': T04 3, '1,4': T13 3}
    structures:
      0,1: substation
      -1,2: pole
      1,1: tower
      -1,3: city
      1,2: plant
      -2,2: city
      2,0: tower
      0,3: pole
      3,0: plant
      0,4: city
      2,-1: pole
      1,-1: city
      3,-2: substation
      -1,5: pole
      4,-2: tower
      -1,6: city
      4,-1: tower
      0,6: pole
      0,7: city
      5,-1: tower
      5,0: tower
      6,0: plant
      0,8: pole
      0,9: city
      3,1: tower
      -2,5: city
      4,1: tower
      4,2: {kind: substation, owner: 0, pawns: 2}
      -2,1: pole
      -1,0: {kind: city, owner: 1, pawns: 2}
      3,3: {kind: pole, owner: 0, pawns: 2}
      2,4: {kind: city, owner: 0, pawns: 2}
      1,4: {kind: pole, owner: 1, pawns: 2}
    markers:
      6,-2: {owner: 1, value: 3}
    scores: [33, 35]
    open: [T39, T40, T05]
    bonus: [plant, city, pole, substation, tower]
    round: 26
- id: 1305061
  rating: 1766
  theme: new_site
  goal: 6
  solution: ['tile T48 -2,3 3', 'build plant -2,3', 'score -2,2 1,0']
  tempting: build plant 0,-1
  position:
    tiles: {'0,1': T15 0, '-1,1': T03 0, '-2,2': T14 1, '-1,2': T06 5, '-3,2': T10 1, '-1,0': T21 0, '1,0': T11
        3, '-2,0': T37 0, '0,2': T32 4, '0,-1': T33 1, '-3,1': T18 0, '-4,2': T24 0, '-3,0': T05 0, '1,-1': T34
        0, '-2,-1': T07 3, '2,0': T45 4, '3,0': T43 1}
    structures:
      -1,1: tower
      0,1: {kind: pole, owner: 1}
      -2,2: {kind: tower, owner: 0, pawns: 2}
      -1,0: {kind: tower, owner: 1}
      -3,2: tower
      -2,0: {kind: plant, owner: 1, pawns: 2}
      0,2: city
      -4,2: city
      1,0: {kind: city, owner: 0}
    markers:
      0,-1: {owner: 1, value: 3}
      1,-1: {owner: 0, value: 3}
      2,0: {owner: 0, value: 2}
      3,0: {owner: 1, value: 2}
    scores: [5, 0]
    open: [T48, T27, T09]
    bonus: [tower, plant, substation, pole, city]
    round: 12
- id: 1577148
  rating: 1767
  theme: different
  goal: 10
  solution: ['build plant -3,2', 'score -3,2 -1,-4 0,-4 9,-2']
  tempting: score 0,-4 9,-2
  position:
    tiles: {'0,1': T05 0, '-1,1': T03 0, '-2,2': T01 4, '0,2': T29 1, '-2,3': T04 2, '1,2': T23 1, '2,2': T47 0,
      '1,0': T40 0, '2,-1': T12 4, '2,0': T26 1, '3,0': T10 4, '4,0': T43 1, '5,-1': T37 3, '5,0': T21 0, '6,0': T24
        2, '1,-1': T02 0, '7,0': T31 0, '1,-2': T06 0, '8,-1': T25 4, '9,-2': T09 1, '-3,2': T45 1, '0,-2': T39
        1, '4,-1': T30 4, '2,-3': T46 4, '9,-3': T22 2, '8,-3': T08 4, '0,-3': T28 0, '10,-4': T13 3, '-1,-1': T11
        4, '10,-5': T19 0, '0,-4': T35 0, '-2,0': T48 0, '1,-5': T27 1, '10,-6': T42 2, '-1,-4': T18 0, '11,-6': T38
        1}
    structures:
      -1,1: tower
      0,1: pole
      -2,2: tower
      0,2: city
      -2,3: plant
      1,2: pole
      2,2: city
      1,0: city
      2,0: pole
      3,0: city
      4,0: pole
      5,0: city
      6,0: pole
      1,-1: pole
      7,0: city
      1,-2: city
      8,-1: pole
      9,-2: {kind: substation, owner: 1, pawns: 2}
      0,-2: pole
      9,-3: {kind: tower, owner: 0, pawns: 2, lying: true}
      8,-3: {kind: tower, owner: 0, pawns: 2}
      0,-3: city
      10,-4: {kind: tower, owner: 0, pawns: 2, lying: true}
      0,-4: {kind: pole, owner: 1, pawns: 2}
      10,-5: {kind: plant, owner: 0}
      -1,-4: {kind: city, owner: 1, pawns: 2}
    markers:
      -3,2: {owner: 0, value: 3}
      -1,-1: {owner: 1, value: 3}
      -2,0: {owner: 0, value: 1}
      1,-5: {owner: 1, value: 2}
    scores: [28, 18]
    open: [T16, T34, T15]
    bonus: [substation, city, pole, tower, plant]
    current_player: 1
    round: 24
- id: 2651070
  rating: 1776
  theme: forests
  goal: 6
  solution: ['tile T12 1,-2 5', 'score 0,-2 0,-1']
  tempting: score 0,-2 0,-1
  position:
    tiles: {'1,0': T40 0, '0,1': T22 0, '-1,1': T02 0, '0,2': T45 5, '-1,3': T26 0, '1,-1': T06 0, '1,2': T19 1,
      '-2,1': T23 1, '-2,2': T39 1, '1,1': T10 0, '1,3': T34 3, '-1,2': T11 0, '-1,0': T17 1, '2,-1': T32 0, '0,-1': T14
        3, '0,-2': T15 3, '1,-3': T04 0, '-3,3': T08 3}
    structures:
      0,1: tower
      -1,1: pole
      0,2: tower
      1,0: pole
      -1,3: plant
      -1,0: city
      2,-1: pole
      0,-1: {kind: pole, owner: 1, pawns: 2}
      1,2: plant
      0,-2: {kind: city, owner: 1, pawns: 2}
      -2,2: {kind: city, owner: 0}
      -3,3: {kind: pole, owner: 0, pawns: 2}
    markers:
      1,-3: {owner: 1, value: 3}
    scores: [11, 5]
    open: [T46, T47, T12]
    bonus: [substation, pole, tower, city, plant]
    current_player: 1
    round: 12
- id: 164088
  rating: 1780
  theme: bridge
  goal: 7
  solution: ['tile T44 0,6 3', 'build pole 0,6', 'score 0,6 1,2 1,4']
  tempting: score 1,2 1,3
  position:
    tiles: {'1,0': T42 1, '0,1': T19 0, '2,0': T48 5, '0,2': T20 2, '2,1': T43 3, '-1,1': T26 1, '0,-1': T29 0,
      '1,2': T13 0, '-1,3': T11 0, '-1,4': T33 0, '-2,3': T46 1, '1,3': T07 0, '1,-2': T08 1, '-1,5': T14 0, '-1,6': T41
        0, '-1,7': T32 0, '1,4': T25 0, '2,3': T23 3, '1,5': T06 0, '2,-2': T01 0, '2,5': T24 1}
    structures:
      1,0: tower
      0,1: pole
      2,0: tower
      0,2: city
      2,1: plant
      1,2: {kind: pole, owner: 0, pawns: 2}
      -1,3: pole
      -1,4: city
      -2,3: city
      -1,5: pole
      -1,6: city
      1,3: {kind: city, owner: 0}
      -1,1: {kind: tower, owner: 1}
      1,4: {kind: pole, owner: 0}
      1,5: {kind: substation, owner: 1, pawns: 2}
      2,5: {kind: pole, owner: 1, pawns: 2}
    markers:
      0,-1: {owner: 1, value: 2}
      1,-2: {owner: 0, value: 2}
      -1,7: {owner: 1, value: 1}
      2,-2: {owner: 0, value: 3}
    scores: [9, 11]
    open: [T44, T03, T35]
    bonus: [substation, plant, city, tower, pole]
    round: 15
- id: 564110
  rating: 1782
  theme: new_site
  goal: 7
  solution: ['tile T46 1,2 3', 'build pole 1,2', 'score -2,6 -1,4 1,2']
  tempting: score -2,6 -1,4
  position:
    tiles: {'1,0': T42 1, '0,1': T06 0, '2,0': T37 4, '2,1': T17 0, '0,2': T16 0, '-1,1': T26 1, '1,-1': T20 0,
      '-1,3': T29 0, '2,-2': T44 4, '3,-1': T28 0, '-1,0': T21 0, '3,-2': T03 1, '0,-1': T22 1, '-2,0': T24 4, '0,-2': T08
        0, '-1,4': T43 3, '-2,5': T33 0, '-1,5': T14 1, '2,-3': T27 1, '-2,6': T41 0, '3,-4': T18 1, '4,-3': T39
        0, '-3,6': T04 0}
    structures:
      1,0: tower
      2,0: pole
      0,1: tower
      2,1: city
      0,2: {kind: tower, owner: 0, pawns: 2, lying: true}
      -1,1: plant
      1,-1: tower
      3,-1: city
      2,-2: tower
      -1,0: tower
      3,-2: pole
      0,-1: tower
      -2,0: plant
      0,-2: plant
      -1,3: substation
      -1,4: {kind: pole, owner: 1, pawns: 2}
      -1,5: city
      2,-3: {kind: tower, owner: 0, pawns: 2, lying: true}
      -2,6: {kind: pole, owner: 1, pawns: 2}
      3,-4: {kind: plant, owner: 0, lying: true}
      -3,6: {kind: city, owner: 0, pawns: 2, lying: true}
    markers:
      4,-3: {owner: 1, value: 3}
    scores: [22, 18]
    open: [T45, T46, T01]
    bonus: [plant, pole, substation, tower, city]
    current_player: 1
    round: 18
- id: 2465112
  rating: 1783
  theme: light
  goal: 6
  solution: ['build pole -3,-1', 'score -4,1 -3,-1']
  tempting: score -2,-1 -1,4
  position:
    tiles: {'0,1': T32 0, '-1,1': T33 0, '-1,0': T02 2, '-2,2': T10 0, '1,0': T12 3, '2,0': T17 0, '1,-1': T09 1,
      '2,1': T08 2, '-1,-1': T35 0, '-2,0': T46 3, '-2,-1': T34 2, '-3,1': T40 3, '0,2': T30 4, '-1,3': T36 3, '-2,3': T13
        1, '1,2': T44 5, '-3,2': T19 2, '-1,4': T14 0, '-4,3': T15 1, '-4,2': T21 4, '-4,1': T29 0, '-5,1': T24
        4, '-4,0': T41 1, '-1,5': T39 0, '1,3': T03 0, '3,-1': T47 0, '3,-2': T11 2, '-3,-1': T20 1}
    structures:
      0,1: tower
      -1,1: pole
      -1,0: city
      -2,2: tower
      1,0: tower
      2,0: tower
      1,-1: plant
      2,1: plant
      -2,0: pole
      -3,1: city
      0,2: tower
      -1,3: tower
      -2,3: {kind: substation, owner: 1, pawns: 2}
      1,2: tower
      -3,2: {kind: tower, owner: 1, pawns: 2}
      -1,4: {kind: plant, owner: 0}
      -4,3: plant
      -4,1: {kind: pole, owner: 0, pawns: 2}
      -4,0: {kind: substation, owner: 1, pawns: 2}
      -2,-1: {kind: city, owner: 0}
    markers:
      1,3: {owner: 1, value: 3}
      3,-1: {owner: 0, value: 2}
      3,-2: {owner: 1, value: 2}
    scores: [16, 16]
    open: [T06, T27, T25]
    bonus: [substation, tower, city, pole, plant]
    round: 19
- id: 2396039
  rating: 1784
  theme: different
  goal: 8
  solution: ['build plant 2,1', 'score 1,-1 1,0 2,-2 2,1']
  tempting: score 1,-1 1,0
  position:
    tiles: {'0,1': T30 0, '1,0': T45 1, '2,0': T27 2, '-1,1': T01 0, '3,-1': T42 3, '-1,0': T18 0, '1,-1': T15 3,
      '-2,0': T20 0, '1,-2': T14 1, '2,-2': T12 4, '2,1': T23 0}
    structures:
      1,0: {kind: substation, owner: 0}
      0,1: {kind: pole, owner: 1, lying: true}
      2,0: tower
      -1,1: {kind: city, owner: 1, pawns: 2, lying: true}
      3,-1: plant
      -1,0: {kind: pole, owner: 1, pawns: 2, lying: true}
      1,-1: {kind: pole, owner: 0, pawns: 2}
      -2,0: {kind: city, owner: 1, pawns: 2, lying: true}
      2,-2: {kind: city, owner: 0, pawns: 2}
    markers:
      2,1: {owner: 1, value: 3}
    scores: [4, 8]
    open: [T10, T24, T09]
    bonus: [tower, city, substation, pole, plant]
    round: 7
- id: 1985049
  rating: 1786
  theme: different
  goal: 9
  solution: ['build plant 3,-1', 'score -2,-1 -1,-1 1,0 3,-1']
  tempting: score -1,-1 1,0
  position:
    tiles: {'0,1': T16 0, '1,0': T12 3, '2,0': T35 1, '-1,1': T31 2, '2,1': T36 0, '-1,0': T40 5, '-1,-1': T27 2,
      '-1,2': T24 3, '1,-1': T43 1, '1,-2': T17 2, '-2,-1': T44 2, '-3,-1': T13 0, '3,-1': T45 1}
    structures:
      1,0: {kind: substation, owner: 0}
      0,1: pole
      2,0: tower
      -1,1: {kind: city, owner: 1, pawns: 2, lying: true}
      2,1: plant
      -1,0: pole
      -1,-1: {kind: city, owner: 0, pawns: 2}
      1,-1: tower
      1,-2: {kind: substation, owner: 1, pawns: 2}
      -2,-1: {kind: pole, owner: 0, pawns: 2}
      -3,-1: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      3,-1: {owner: 1, value: 3}
    scores: [3, 8]
    open: [T46, T09, T05]
    bonus: [tower, substation, plant, city, pole]
    round: 9
- id: 2429143
  rating: 1788
  theme: different
  goal: 10
  solution: ['build plant 6,0', 'score 3,2 4,1 5,0 6,0']
  tempting: score 3,2 4,1
  position:
    tiles: {'1,0': T08 0, '0,1': T41 0, '-1,1': T03 0, '1,-1': T33 0, '-2,2': T27 0, '-1,0': T34 2, '-2,0': T26
        3, '0,-1': T35 0, '2,0': T24 0, '-2,3': T05 0, '-1,3': T22 0, '0,3': T01 0, '-3,4': T40 0, '3,-1': T13 3,
      '4,-1': T19 0, '2,1': T07 0, '3,-2': T28 3, '2,-2': T11 4, '1,3': T44 0, '5,-2': T16 4, '2,-3': T12 0, '-1,2': T42
        3, '6,-2': T36 0, '3,-3': T45 3, '7,-2': T10 0, '2,2': T25 3, '0,2': T06 1, '0,4': T02 4, '7,-1': T43 0,
      '-3,5': T21 0, '3,2': T20 1, '5,-1': T47 0, '4,1': T18 1, '5,0': T14 4, '6,0': T39 2}
    structures:
      0,1: tower
      1,0: pole
      -1,1: tower
      1,-1: city
      -2,2: plant
      -1,0: tower
      -2,0: plant
      0,-1: plant
      -2,3: tower
      2,0: city
      -1,3: tower
      0,3: substation
      -3,4: {kind: substation, owner: 1, pawns: 2}
      3,-1: pole
      4,-1: {kind: substation, owner: 1, lying: true}
      3,-2: city
      2,1: pole
      2,2: city
      1,3: pole
      5,-1: {kind: tower, owner: 1, pawns: 2, lying: true}
      3,2: {kind: pole, owner: 0}
      6,-2: {kind: plant, owner: 1, lying: true}
      4,1: {kind: city, owner: 0, pawns: 2}
      2,-2: {kind: pole, owner: 1, lying: true}
      5,0: {kind: tower, owner: 0, pawns: 2}
    markers:
      2,-3: {owner: 0, value: 2}
      6,0: {owner: 1, value: 3}
    scores: [27, 26]
    open: [T38, T09, T37]
    bonus: [plant, pole, city, substation, tower]
    round: 25
