# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: eletrika
puzzles:
- id: 158104
  rating: 853
  theme: light
  goal: 11
  solution: ['build pole 3,-2', 'score 1,-1 1,2 2,-2 3,-1']
  tempting: score 1,2 3,-1
  position:
    tiles: {'0,1': T15 0, '-1,1': T14 1, '-1,0': T09 2, '0,-1': T05 0, '-2,2': T36 0, '-3,3': T28 0, '1,1': T47
        2, '-4,3': T44 2, '-4,4': T23 3, '0,2': T48 4, '2,0': T27 1, '1,2': T01 2, '-2,0': T06 0, '-3,0': T30 2,
      '-3,-1': T25 0, '-4,0': T10 3, '1,0': T40 0, '1,-1': T19 0, '2,-2': T02 1, '2,1': T08 1, '-5,1': T42 0, '3,-1': T41
        1, '3,1': T43 2, '3,-2': T20 1, '4,1': T11 2}
    structures:
      -1,1: tower
      -1,0: pole
      0,1: tower
      0,-1: city
      -2,2: tower
      -3,3: tower
      -4,3: plant
      0,2: plant
      2,0: pole
      -2,0: substation
      1,2: {kind: tower, owner: 0}
      -3,0: tower
      1,0: plant
      -4,0: {kind: plant, owner: 1, lying: true}
      1,-1: {kind: pole, owner: 0, pawns: 2}
      2,1: {kind: substation, owner: 1, pawns: 2, lying: true}
      2,-2: {kind: substation, owner: 0}
      3,-1: {kind: city, owner: 0, pawns: 2}
      3,1: {kind: tower, owner: 1, pawns: 2}
    markers:
      3,-2: {owner: 0, value: 1}
      4,1: {owner: 1, value: 3}
    scores: [9, 22]
    open: [T34, T12, T18]
    bonus: [pole, city, tower, substation, plant]
    round: 18
- id: 255122
  rating: 853
  theme: different
  goal: 11
  solution: ['build plant -8,-5', 'score -8,-5 -8,-4 -7,-4 -7,-2']
  tempting: score -7,-4 -7,-2
  position:
    tiles: {'0,1': T37 0, '-1,1': T35 0, '-2,2': T39 0, '1,1': T47 0, '-1,0': T07 2, '-2,0': T04 1, '-2,3': T41
        0, '-3,1': T08 3, '-3,3': T21 0, '-2,-1': T34 0, '-2,-2': T27 2, '-3,-2': T09 1, '-3,-3': T14 0, '-4,-1': T28
        1, '-3,-4': T10 2, '-5,-1': T13 1, '-4,-4': T05 0, '-6,0': T11 4, '-5,-2': T38 0, '-6,-2': T40 1, '-7,-2': T15
        1, '-7,-3': T24 0, '-6,-4': T06 1, '-7,-4': T20 1, '-2,-5': T23 0, '-8,-4': T31 2, '-6,-5': T22 0, '-8,-5': T29
        2, '-5,-5': T02 2}
    structures:
      -1,1: tower
      0,1: pole
      -2,2: tower
      1,1: city
      -1,0: tower
      -2,0: tower
      -3,1: plant
      -3,3: plant
      -2,-1: pole
      -2,-2: city
      -3,-2: pole
      -3,-3: substation
      -4,-1: city
      -3,-4: tower
      -5,-1: pole
      -4,-4: plant
      -6,0: city
      -5,-2: city
      -6,-2: pole
      -7,-2: {kind: city, owner: 1, pawns: 2}
      -7,-3: {kind: pole, owner: 0, pawns: 2}
      -7,-4: {kind: substation, owner: 1, pawns: 2}
      -8,-4: {kind: tower, owner: 1, pawns: 2}
      -6,-5: {kind: pole, owner: 0, pawns: 2}
      -5,-5: {kind: city, owner: 0, pawns: 2}
    markers:
      -2,-5: {owner: 0, value: 3}
      -8,-5: {owner: 1, value: 3}
    scores: [23, 24]
    open: [T30, T32, T17]
    bonus: [substation, tower, city, plant, pole]
    current_player: 1
    round: 19
- id: 2821132
  rating: 853
  theme: identical
  goal: 9
  solution: ['build city 0,7', 'score -4,6 -2,6 0,6']
  tempting: score -4,6 -2,6
  position:
    tiles: {'0,1': T47 0, '1,0': T28 3, '2,0': T17 2, '-1,1': T37 0, '3,-1': T25 4, '-2,2': T48 1, '-3,3': T46 5,
      '-1,2': T41 0, '-4,3': T21 0, '-5,3': T11 1, '-6,4': T20 3, '-7,4': T07 4, '-8,4': T40 1, '-9,4': T06 1, '-6,5': T10
        0, '2,1': T42 0, '-5,2': T22 0, '-3,4': T39 0, '-2,4': T08 0, '-4,5': T35 3, '-4,6': T24 2, '-6,2': T43
        5, '-5,6': T23 1, '-4,1': T33 1, '-4,7': T04 0, '-3,6': T02 0, '-2,6': T18 0, '-1,6': T05 4, '0,6': T27
        0, '0,7': T14 0, '-1,3': T44 5}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      -1,1: city
      3,-1: plant
      -2,2: pole
      -3,3: city
      -4,3: pole
      -5,3: substation
      -6,4: tower
      -7,4: tower
      -8,4: tower
      -9,4: plant
      -6,5: plant
      -3,4: pole
      -2,4: {kind: substation, owner: 0, pawns: 2}
      -4,5: city
      -5,2: {kind: pole, owner: 0}
      -4,6: {kind: pole, owner: 1, pawns: 2}
      -6,2: city
      -4,1: city
      -3,6: city
      -2,6: {kind: pole, owner: 1, pawns: 2}
      -1,6: city
      0,6: {kind: pole, owner: 1, pawns: 2}
      -1,3: {kind: pole, owner: 0, pawns: 2}
    markers:
      2,1: {owner: 0, value: 3}
      0,7: {owner: 1, value: 3}
    scores: [27, 24]
    open: [T16, T34, T13]
    bonus: [plant, city, tower, pole, substation]
    current_player: 1
    round: 21
- id: 2700123
  rating: 854
  theme: light
  goal: 12
  solution: ['build plant -7,6', 'score -7,6 -6,4 -6,5 3,0']
  tempting: score 3,0 4,0
  position:
    tiles: {'1,0': T23 0, '0,1': T19 0, '2,-1': T35 0, '0,2': T27 3, '3,-1': T38 0, '-1,1': T21 0, '2,-2': T43 0,
      '0,-1': T11 0, '1,2': T30 0, '1,3': T22 1, '-2,1': T40 1, '0,4': T26 2, '-3,1': T03 0, '0,5': T47 0, '2,1': T28
        0, '-4,2': T46 0, '-5,2': T29 1, '3,0': T09 1, '-6,3': T39 0, '4,0': T42 4, '-7,4': T16 1, '-6,4': T20 0,
      '-1,4': T32 1, '-7,3': T10 0, '-6,5': T05 1, '-1,3': T12 3, '-7,6': T36 0}
    structures:
      1,0: tower
      0,1: pole
      2,-1: tower
      0,2: city
      3,-1: plant
      -1,1: city
      2,-2: plant
      1,2: pole
      1,3: city
      0,-1: substation
      -2,1: pole
      0,4: pole
      -3,1: city
      0,5: city
      2,1: city
      -4,2: pole
      -5,2: city
      3,0: {kind: pole, owner: 1, pawns: 2}
      -6,3: {kind: pole, owner: 0, pawns: 2}
      -6,4: {kind: substation, owner: 1}
      4,0: {kind: city, owner: 1}
      -1,4: {kind: substation, owner: 0}
      -6,5: {kind: tower, owner: 1, pawns: 2}
      -1,3: {kind: pole, owner: 0}
    markers:
      -7,3: {owner: 0, value: 2}
      -7,6: {owner: 1, value: 3}
    scores: [16, 16]
    open: [T34, T01, T08]
    bonus: [substation, pole, tower, city, plant]
    current_player: 1
    round: 20
- id: 187108
  rating: 855
  theme: different
  goal: 11
  solution: ['build pole 2,-3', 'score 2,-3 3,-6 3,-5 4,-5']
  tempting: score 3,-5 4,-5
  position:
    tiles: {'0,1': T18 0, '1,0': T41 1, '1,-1': T05 2, '0,-1': T33 0, '0,2': T13 5, '-1,0': T15 1, '2,0': T42 4,
      '-1,3': T19 3, '2,-2': T35 0, '1,2': T11 0, '3,-1': T39 3, '3,-2': T29 0, '4,-3': T24 0, '2,1': T03 0, '4,-4': T06
        0, '3,-4': T10 3, '5,-5': T09 4, '4,-5': T43 2, '-2,4': T37 2, '3,1': T12 0, '3,-5': T20 0, '2,-4': T23
        0, '3,-6': T47 3, '4,0': T36 0, '2,-3': T22 1}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      0,-1: city
      0,2: tower
      -1,0: {kind: tower, owner: 1}
      -1,3: plant
      2,-2: city
      2,0: pole
      1,2: plant
      3,-1: city
      3,-2: pole
      4,-3: city
      4,-4: pole
      4,-5: {kind: substation, owner: 1, pawns: 2}
      2,1: city
      3,1: {kind: pole, owner: 0, pawns: 2}
      3,-5: {kind: tower, owner: 1, pawns: 2}
      2,-4: {kind: tower, owner: 0, pawns: 2}
      4,0: {kind: city, owner: 0, pawns: 2}
      3,-6: {kind: plant, owner: 1}
    markers:
      2,-3: {owner: 0, value: 3}
    scores: [15, 12]
    open: [T08, T25, T17]
    bonus: [substation, pole, city, tower, plant]
    current_player: 1
    round: 18
- id: 2497124
  rating: 855
  theme: identical
  goal: 10
  solution: ['build city -5,6', 'score -5,7 -4,8 -2,4']
  tempting: score -4,8 -2,4
  position:
    tiles: {'1,0': T24 0, '0,1': T01 0, '0,2': T26 1, '1,2': T46 0, '-1,1': T22 0, '-2,1': T13 3, '1,-1': T41 3,
      '-3,2': T30 1, '-3,1': T10 0, '2,0': T42 1, '1,1': T17 2, '-1,3': T15 1, '2,-1': T38 2, '1,3': T07 0, '0,4': T39
        3, '2,3': T43 1, '-1,5': T31 1, '-2,5': T37 1, '-3,6': T35 0, '-4,7': T06 0, '0,5': T36 1, '-4,8': T18 0,
      '-3,8': T12 1, '-5,9': T11 4, '-5,7': T29 1, '-2,7': T19 0, '-2,4': T32 4, '-1,7': T04 1, '-5,6': T02 0}
    structures:
      0,1: tower
      0,2: pole
      1,0: tower
      1,2: city
      -1,1: tower
      -2,1: tower
      -3,1: plant
      2,-1: plant
      -1,3: city
      1,3: pole
      0,4: city
      -1,5: pole
      -2,5: city
      -3,6: pole
      -4,7: city
      2,3: city
      -4,8: {kind: pole, owner: 1, pawns: 2}
      -3,8: substation
      -5,7: {kind: pole, owner: 1, pawns: 2}
      -2,7: {kind: tower, owner: 0, pawns: 2}
      -2,4: {kind: pole, owner: 1, pawns: 2}
      -1,7: plant
    markers:
      -5,9: {owner: 1, value: 3}
      -5,6: {owner: 1, value: 2}
    scores: [26, 21]
    open: [T44, T33, T05]
    bonus: [city, tower, pole, plant, substation]
    current_player: 1
    round: 20
- id: 366141
  rating: 857
  theme: different
  goal: 10
  solution: ['build plant -5,7', 'score -5,7 -4,7 -3,5 -3,6']
  tempting: score -3,5 -3,6
  position:
    tiles: {'0,1': T01 0, '-1,1': T03 0, '1,1': T09 0, '-2,2': T12 1, '1,2': T34 0, '-2,3': T44 3, '-2,4': T17 0,
      '-1,4': T40 1, '1,3': T18 0, '-1,5': T39 1, '1,4': T47 0, '0,5': T32 1, '-3,2': T16 1, '-4,2': T25 2, '-3,1': T24
        3, '2,0': T10 1, '-2,0': T20 0, '-1,0': T07 2, '-2,6': T27 0, '-2,7': T15 2, '-1,7': T21 4, '-1,8': T22
        0, '-2,-1': T35 0, '0,7': T23 4, '0,-1': T42 0, '1,6': T36 0, '-3,6': T37 0, '2,6': T29 4, '-4,7': T31 1,
      '-3,5': T41 0, '-4,5': T43 1, '-5,7': T45 1}
    structures:
      0,1: tower
      -1,1: pole
      1,1: tower
      -2,2: city
      1,2: plant
      -2,3: pole
      -2,4: city
      -1,4: pole
      1,3: tower
      -1,5: city
      1,4: tower
      0,5: pole
      -3,2: pole
      -3,1: city
      -2,0: pole
      -1,0: substation
      -2,6: pole
      -2,7: city
      -1,7: pole
      0,7: city
      1,6: {kind: pole, owner: 0, pawns: 2, lying: true}
      -3,6: {kind: substation, owner: 1, pawns: 2}
      2,6: city
      -4,7: {kind: tower, owner: 1, pawns: 2}
      -3,5: {kind: pole, owner: 1, pawns: 2}
      -4,5: {kind: city, owner: 0, pawns: 2, lying: true}
      -2,-1: {kind: substation, owner: 0}
    markers:
      2,0: {owner: 1, value: 3}
      0,-1: {owner: 1, value: 2}
      -5,7: {owner: 1, value: 1}
    scores: [34, 16]
    open: [T05, T04, T02]
    bonus: [tower, plant, pole, substation, city]
    current_player: 1
    round: 22
- id: 885069
  rating: 857
  theme: identical
  goal: 7
  solution: ['build city -1,0', 'score -6,3 -5,4 -1,0']
  tempting: score -6,3 -5,4
  position:
    tiles: {'0,1': T19 0, '-1,1': T35 0, '1,1': T36 1, '-2,2': T03 3, '1,2': T02 0, '-3,2': T41 2, '2,0': T08 0,
      '-4,2': T05 0, '-4,1': T26 2, '-5,2': T44 4, '-6,3': T17 0, '-6,4': T46 2, '-5,4': T48 0, '-7,3': T47 1, '-7,2': T23
        0, '-8,3': T24 4, '-1,0': T43 2}
    structures:
      0,1: tower
      -1,1: pole
      1,1: tower
      -2,2: city
      1,2: plant
      -3,2: pole
      2,0: plant
      -4,2: city
      -5,2: {kind: pole, owner: 0, pawns: 2}
      -6,3: {kind: city, owner: 0, pawns: 2}
      -6,4: pole
      -5,4: {kind: city, owner: 0, pawns: 2}
      -7,3: pole
      -8,3: {kind: city, owner: 1, pawns: 2}
    markers:
      -1,0: {owner: 0, value: 3}
    scores: [9, 15]
    open: [T16, T39, T33]
    bonus: [substation, city, plant, tower, pole]
    round: 11
- id: 2393065
  rating: 858
  theme: identical
  goal: 11
  solution: ['build city 5,2', 'score 0,1 4,0 5,1']
  tempting: score 0,1 2,0 4,0
  position:
    tiles: {'0,1': T34 0, '-1,1': T47 1, '-1,0': T07 2, '0,2': T43 3, '-1,-1': T46 3, '1,0': T45 3, '0,-2': T08
        0, '2,0': T03 1, '3,0': T02 0, '4,0': T11 0, '4,1': T13 1, '5,1': T36 0, '6,1': T12 0, '6,0': T16 3, '5,2': T14
        0, '5,-1': T15 0}
    structures:
      -1,1: {kind: substation, owner: 0, lying: true}
      0,1: {kind: pole, owner: 1}
      -1,0: tower
      0,2: city
      -1,-1: plant
      1,0: city
      0,-2: {kind: tower, owner: 0}
      2,0: {kind: pole, owner: 1}
      3,0: city
      4,0: {kind: pole, owner: 1, pawns: 2}
      4,1: city
      5,1: {kind: pole, owner: 1, pawns: 2}
      6,0: {kind: substation, owner: 0, pawns: 2}
      5,-1: {kind: city, owner: 0, pawns: 2, lying: true}
    markers:
      5,2: {owner: 1, value: 3}
    scores: [12, 4]
    open: [T37, T31, T48]
    bonus: [tower, pole, plant, city, substation]
    current_player: 1
    round: 11
- id: 471143
  rating: 860
  theme: different
  goal: 11
  solution: ['build plant 7,-3', 'score -4,2 3,-3 4,-3 7,-3']
  tempting: score 3,-3 4,-3
  position:
    tiles: {'0,1': T01 0, '-1,1': T47 1, '-1,0': T14 3, '0,2': T13 5, '0,-1': T33 1, '-2,0': T16 0, '1,0': T42 1,
      '-2,-1': T17 0, '1,-1': T35 1, '-3,1': T27 4, '2,0': T46 0, '3,0': T31 2, '4,-1': T10 1, '5,-2': T37 0, '6,-2': T11
        0, '3,-1': T25 4, '6,-1': T45 5, '3,1': T22 1, '7,-3': T48 4, '2,2': T02 4, '5,0': T15 1, '-4,2': T43 0,
      '-4,3': T03 0, '-5,2': T44 2, '-3,3': T09 0, '2,-2': T21 3, '1,2': T36 0, '5,-3': T28 2, '6,-4': T26 3, '3,-3': T18
        0, '4,-3': T29 4, '3,-4': T12 2}
    structures:
      -1,1: substation
      0,1: pole
      -1,0: tower
      0,2: city
      0,-1: plant
      -2,0: tower
      1,0: city
      -2,-1: plant
      2,0: pole
      3,0: substation
      4,-1: tower
      5,-2: tower
      6,-2: tower
      6,-1: plant
      3,1: pole
      2,2: city
      -3,1: tower
      -4,2: {kind: tower, owner: 0, pawns: 2}
      -4,3: plant
      -5,2: substation
      -3,3: tower
      1,-1: pole
      2,-2: {kind: city, owner: 1, pawns: 2}
      1,2: pole
      5,-3: tower
      6,-4: plant
      3,-3: {kind: pole, owner: 0, pawns: 2}
      4,-3: {kind: city, owner: 0, pawns: 2}
      3,-4: {kind: city, owner: 1, pawns: 2}
    markers:
      7,-3: {owner: 0, value: 2}
      5,0: {owner: 0, value: 1}
    scores: [23, 30]
    open: [T07, T05, T24]
    bonus: [city, plant, pole, substation, tower]
    round: 23
- id: 493078
  rating: 860
  theme: different
  goal: 11
  solution: ['build plant 5,1', 'score -1,1 0,3 4,0 5,1']
  tempting: score -1,1 4,0
  position:
    tiles: {'1,0': T13 1, '0,1': T48 0, '-1,1': T07 1, '2,0': T02 2, '-2,2': T32 1, '1,-1': T35 0, '-1,0': T26 1,
      '-3,2': T22 0, '3,0': T08 1, '0,-1': T15 4, '4,-1': T09 4, '-1,-1': T24 2, '4,0': T20 0, '5,0': T10 0, '5,1': T17
        0, '6,-1': T29 3, '6,1': T38 0, '4,2': T33 4, '0,2': T30 4, '0,3': T36 0, '1,3': T42 0}
    structures:
      0,1: substation
      1,0: {kind: pole, owner: 1}
      -1,1: {kind: tower, owner: 0, pawns: 2}
      2,0: city
      -2,2: plant
      1,-1: city
      3,0: {kind: pole, owner: 1, pawns: 2}
      0,-1: pole
      -1,-1: pole
      4,0: {kind: substation, owner: 0, pawns: 2}
      5,0: tower
      6,-1: plant
      0,2: {kind: pole, owner: 1, pawns: 2}
      0,3: {kind: city, owner: 0, pawns: 2}
      1,3: {kind: pole, owner: 1, pawns: 2}
    markers:
      5,1: {owner: 0, value: 3}
      6,1: {owner: 0, value: 2}
      4,2: {owner: 0, value: 1}
    scores: [4, 8]
    open: [T14, T40, T47]
    bonus: [pole, tower, city, substation, plant]
    round: 14
- id: 1639175
  rating: 860
  theme: light
  goal: 12
  solution: ['build plant -11,8', 'score -10,8 -9,7 -8,8 -1,0']
  tempting: score -8,8 -1,0
  position:
    tiles: {'1,0': T13 1, '0,1': T19 0, '2,0': T39 4, '0,2': T23 0, '3,0': T03 1, '-1,1': T30 2, '1,-1': T47 3,
      '-2,2': T14 5, '-3,2': T33 1, '2,-2': T38 1, '-3,3': T05 5, '4,0': T44 0, '-4,4': T01 4, '-5,5': T31 0, '2,-3': T34
        0, '-6,5': T46 1, '-6,4': T41 0, '2,-4': T42 0, '-7,6': T04 0, '3,-5': T07 3, '-6,3': T08 0, '3,-6': T43
        0, '-5,2': T24 0, '1,-4': T16 2, '-8,7': T20 0, '1,-5': T40 5, '-8,8': T25 0, '-9,7': T27 5, '-7,3': T12
        0, '0,-1': T15 5, '-9,6': T35 0, '-9,5': T29 0, '-10,8': T48 1, '-1,0': T11 2, '0,-2': T02 0, '4,-5': T09
        1, '5,-5': T36 1, '-11,8': T10 1}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      0,2: city
      3,0: plant
      -1,1: city
      1,-1: pole
      -2,2: pole
      -3,3: city
      -4,4: pole
      2,-2: city
      -5,5: city
      2,-3: pole
      -6,5: pole
      -6,4: city
      2,-4: substation
      -7,6: city
      3,-5: tower
      -6,3: pole
      3,-6: plant
      -5,2: city
      1,-4: pole
      -8,7: pole
      1,-5: city
      -8,8: {kind: city, owner: 0, pawns: 2}
      -7,3: city
      -9,7: {kind: substation, owner: 0}
      0,-1: substation
      -9,6: tower
      -9,5: {kind: substation, owner: 1}
      -1,0: {kind: pole, owner: 0, pawns: 2}
      4,-5: plant
      -10,8: {kind: tower, owner: 0}
    markers:
      0,-2: {owner: 1, value: 3}
      -11,8: {owner: 0, value: 3}
    scores: [25, 32]
    open: [T45, T37, T22]
    bonus: [substation, tower, city, pole, plant]
    round: 29
- id: 51107
  rating: 861
  theme: different
  goal: 13
  solution: ['build plant 3,1', 'score 2,0 3,-7 3,-6 3,1']
  tempting: score 2,0 3,-6
  position:
    tiles: {'0,1': T48 0, '1,0': T43 1, '-1,2': T45 0, '1,-1': T30 3, '-1,3': T10 0, '-2,2': T27 1, '-3,3': T09
        0, '-2,1': T13 2, '2,0': T05 0, '2,-2': T14 0, '2,1': T19 2, '2,-3': T08 5, '1,2': T11 4, '3,-3': T07 4,
      '3,1': T04 1, '2,-4': T18 0, '3,-1': T20 0, '3,-5': T37 3, '2,-5': T42 3, '0,3': T26 1, '2,-6': T33 0, '1,3': T32
        0, '1,-4': T34 4, '3,-6': T40 2, '4,-6': T28 0, '3,-7': T47 3, '5,-7': T35 0}
    structures:
      0,1: tower
      1,0: pole
      -1,2: tower
      1,-1: city
      -1,3: plant
      -2,2: tower
      -3,3: plant
      -2,1: plant
      2,0: {kind: substation, owner: 0, pawns: 2}
      2,-2: pole
      2,1: tower
      2,-3: city
      1,2: plant
      2,-4: pole
      2,-5: city
      3,-6: {kind: pole, owner: 0, pawns: 2}
      4,-6: {kind: substation, owner: 1, pawns: 2}
      3,-7: {kind: city, owner: 0, pawns: 2}
      5,-7: {kind: pole, owner: 1, pawns: 2}
    markers:
      3,1: {owner: 0, value: 3}
      3,-1: {owner: 0, value: 2}
    scores: [15, 21]
    open: [T15, T06, T24]
    bonus: [substation, city, plant, tower, pole]
    round: 18
- id: 604135
  rating: 861
  theme: different
  goal: 9
  solution: ['build plant 1,5', 'score -7,8 -7,9 -6,3 1,5']
  tempting: score -7,8 -6,3
  position:
    tiles: {'0,1': T19 0, '-1,1': T17 0, '0,2': T24 0, '-1,3': T03 0, '-2,2': T43 4, '-2,3': T11 1, '-3,2': T22
        0, '-4,2': T15 1, '-1,4': T31 0, '0,4': T16 2, '-2,5': T07 0, '1,4': T33 2, '-3,4': T26 0, '1,5': T34 0,
      '-3,5': T28 0, '2,3': T20 0, '-4,6': T12 1, '-1,0': T18 0, '-4,4': T40 1, '-5,6': T21 0, '-5,7': T13 1, '-6,7': T08
        0, '-5,4': T04 1, '-6,4': T45 1, '-7,8': T39 0, '-6,6': T35 0, '-6,3': T29 0, '-5,2': T27 3, '-7,9': T02
        3}
    structures:
      0,1: tower
      0,2: pole
      -1,1: tower
      -1,3: city
      -2,2: tower
      -2,3: plant
      -3,2: tower
      -4,2: plant
      -1,4: pole
      0,4: substation
      -2,5: city
      1,4: tower
      -3,4: city
      2,3: plant
      -3,5: pole
      -4,6: city
      -1,0: plant
      -5,7: pole
      -6,7: city
      -4,4: pole
      -5,4: city
      -6,4: pole
      -7,8: {kind: pole, owner: 1, pawns: 2}
      -6,6: {kind: pole, owner: 0, pawns: 2}
      -6,3: {kind: tower, owner: 1, pawns: 2}
      -5,2: tower
      -7,9: {kind: city, owner: 1, pawns: 2}
    markers:
      1,5: {owner: 1, value: 3}
    scores: [28, 17]
    open: [T41, T30, T46]
    bonus: [pole, city, plant, substation, tower]
    current_player: 1
    round: 21
- id: 297088
  rating: 862
  theme: different
  goal: 10
  solution: ['build plant -4,0', 'score -4,0 1,-4 1,-3 2,-2']
  tempting: score 1,-3 2,-2
  position:
    tiles: {'1,0': T43 1, '-1,1': T29 0, '1,-1': T32 3, '0,1': T08 0, '-2,1': T26 1, '2,0': T01 0, '-2,0': T24 5,
      '-2,-1': T27 2, '-3,-1': T16 1, '-1,-1': T23 5, '-3,-2': T04 0, '-1,-2': T42 3, '-1,-3': T30 0, '0,-2': T45
        0, '-4,0': T47 4, '-5,1': T21 0, '1,-3': T35 0, '2,-3': T34 0, '2,-2': T31 0, '3,-4': T48 4, '1,-4': T36
        0, '-6,1': T07 1}
    structures:
      1,0: tower
      -1,1: pole
      0,1: substation
      1,-1: plant
      -2,1: city
      2,0: plant
      -2,0: pole
      -2,-1: substation
      -3,-1: tower
      -3,-2: plant
      -1,-2: pole
      0,-2: city
      -5,1: {kind: tower, owner: 0, pawns: 2}
      1,-3: {kind: pole, owner: 1, pawns: 2}
      2,-3: {kind: substation, owner: 0, pawns: 2}
      2,-2: {kind: tower, owner: 1, pawns: 2}
      1,-4: {kind: city, owner: 1, pawns: 2}
    markers:
      -1,-3: {owner: 1, value: 3}
      -4,0: {owner: 1, value: 2}
      3,-4: {owner: 0, value: 1}
      -6,1: {owner: 0, value: 2}
    scores: [12, 11]
    open: [T40, T03, T05]
    bonus: [tower, substation, plant, city, pole]
    current_player: 1
    round: 14
- id: 475141
  rating: 862
  theme: different
  goal: 11
  solution: ['build city 5,-3', 'score 4,-1 5,-3 5,-1 5,0']
  tempting: score 4,-1 5,-1
  position:
    tiles: {'0,1': T18 0, '1,0': T40 0, '0,2': T47 0, '1,-1': T10 3, '-1,3': T29 0, '1,-2': T22 0, '0,-2': T09 1,
      '2,-3': T48 4, '3,-3': T41 0, '3,-4': T30 2, '4,-4': T46 0, '0,-3': T11 0, '3,-5': T37 0, '0,-4': T04 0, '-1,-3': T06
        1, '-1,-4': T23 2, '1,-4': T05 0, '-1,-5': T16 3, '0,-5': T08 2, '2,-5': T14 4, '1,-5': T35 1, '-2,-4': T44
        1, '4,-6': T01 1, '2,0': T25 1, '5,-7': T24 0, '3,-1': T45 1, '4,-1': T33 0, '3,-2': T19 0, '5,-1': T36
        1, '4,-3': T13 3, '5,0': T38 1, '5,-3': T21 4, '-2,-2': T43 0}
    structures:
      0,1: tower
      1,0: pole
      0,2: tower
      1,-1: city
      -1,3: plant
      1,-2: pole
      0,-2: city
      2,-3: city
      3,-4: pole
      4,-4: city
      0,-3: pole
      -1,-3: city
      -1,-4: pole
      1,-4: city
      3,-5: substation
      0,-5: city
      1,-5: pole
      -2,-4: city
      4,-6: tower
      2,0: city
      5,-7: plant
      3,-1: {kind: pole, owner: 1, pawns: 2, lying: true}
      4,-1: {kind: substation, owner: 0, pawns: 2}
      3,-2: {kind: city, owner: 1, pawns: 2, lying: true}
      5,-1: {kind: tower, owner: 0, pawns: 2}
      5,0: {kind: plant, owner: 0, pawns: 2}
      4,-3: {kind: pole, owner: 1}
      -2,-2: {kind: pole, owner: 1, pawns: 2}
    markers:
      5,-3: {owner: 0, value: 3}
    scores: [29, 27]
    open: [T39, T26, T02]
    bonus: [pole, tower, plant, substation, city]
    round: 22
- id: 913154
  rating: 862
  theme: identical
  goal: 10
  solution: ['build pole 5,-6', 'score 5,-6 5,-4 5,1']
  tempting: score 5,-4 5,1
  position:
    tiles: {'0,1': T03 0, '-1,1': T31 1, '-1,0': T26 2, '0,2': T01 3, '0,-1': T16 3, '1,0': T13 3, '1,-1': T28 5,
      '-2,0': T45 1, '1,-2': T22 1, '1,2': T17 0, '2,-2': T44 1, '2,0': T30 0, '1,3': T27 0, '3,-1': T33 1, '3,0': T14
        3, '4,0': T02 0, '3,1': T38 1, '3,-3': T23 0, '3,-4': T24 0, '3,-5': T21 0, '2,2': T35 1, '2,-5': T18 0,
      '3,2': T09 0, '3,3': T39 0, '4,1': T11 5, '5,1': T07 4, '4,-6': T20 0, '6,0': T12 4, '4,-3': T10 1, '5,-4': T06
        0, '6,-4': T25 0, '5,-5': T05 0, '7,-5': T04 0, '5,-6': T40 5, '7,-6': T37 0}
    structures:
      -1,1: substation
      0,1: pole
      -1,0: tower
      0,2: city
      0,-1: plant
      1,0: substation
      1,-1: pole
      2,0: tower
      3,0: tower
      4,0: plant
      2,-2: city
      3,-3: pole
      3,-4: substation
      1,2: pole
      3,-5: pole
      2,2: city
      2,-5: city
      -2,0: plant
      3,2: pole
      3,3: city
      4,1: city
      5,1: {kind: pole, owner: 0, pawns: 2}
      4,-6: city
      6,0: city
      4,-3: city
      5,-4: {kind: pole, owner: 0, pawns: 2}
      6,-4: {kind: substation, owner: 1, pawns: 2}
      5,-5: {kind: city, owner: 0, pawns: 2}
      7,-5: {kind: tower, owner: 1, pawns: 2}
    markers:
      5,-6: {owner: 0, value: 3}
      7,-6: {owner: 1, value: 3}
    scores: [29, 33]
    open: [T29, T43, T19]
    bonus: [tower, substation, city, pole, plant]
    round: 25
- id: 2661129
  rating: 864
  theme: identical
  goal: 7
  solution: ['build city -1,0', 'score -8,0 -6,2 -1,0']
  tempting: score -7,2 -6,2
  position:
    tiles: {'1,0': T44 2, '-1,1': T03 0, '2,-1': T13 3, '0,1': T40 2, '-2,2': T38 2, '3,-1': T17 0, '3,-2': T42
        0, '0,2': T31 0, '-2,3': T26 0, '1,1': T01 3, '-1,0': T18 0, '-1,3': T25 1, '-2,4': T23 3, '1,2': T16 2,
      '-3,3': T30 1, '-4,3': T41 1, '-4,4': T11 2, '1,3': T10 0, '-5,4': T39 1, '-6,4': T14 1, '-4,2': T05 0, '-6,3': T21
        0, '-5,2': T43 5, '-6,2': T04 1, '-7,5': T22 2, '-3,1': T48 4, '-7,2': T06 0, '-8,2': T45 1, '-6,1': T07
        3, '-8,1': T08 5, '-8,0': T19 2, '-5,5': T28 4}
    structures:
      1,0: tower
      -1,1: pole
      0,1: substation
      2,-1: tower
      -2,2: city
      3,-2: plant
      0,2: tower
      -1,3: city
      -3,3: pole
      1,2: plant
      -4,3: substation
      -5,4: pole
      -6,4: city
      -4,2: tower
      -6,3: pole
      -6,2: {kind: city, owner: 0, pawns: 2}
      -3,1: plant
      -7,2: {kind: pole, owner: 0, pawns: 2}
      -8,2: {kind: substation, owner: 1, pawns: 2, lying: true}
      -8,1: {kind: pole, owner: 1, pawns: 2}
      -8,0: {kind: city, owner: 0, pawns: 2}
      -5,5: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      -1,0: {owner: 0, value: 3}
      -2,4: {owner: 0, value: 2}
      1,3: {owner: 0, value: 1}
    scores: [19, 28]
    open: [T47, T29, T34]
    bonus: [substation, plant, pole, tower, city]
    round: 22
- id: 460127
  rating: 867
  theme: different
  goal: 10
  solution: ['build city 3,2', 'score -3,5 -2,4 3,-2 3,2']
  tempting: score -3,5 3,-2
  position:
    tiles: {'1,0': T26 1, '0,1': T28 0, '2,0': T30 1, '3,-1': T06 0, '-1,1': T18 0, '2,1': T48 3, '0,2': T43 2,
      '1,-1': T47 3, '2,2': T08 0, '1,3': T23 0, '3,2': T10 1, '0,4': T14 1, '0,3': T40 0, '-1,4': T19 0, '4,-1': T42
        0, '5,-1': T25 1, '-1,5': T05 0, '0,-1': T46 0, '-2,6': T27 4, '6,-2': T13 3, '0,5': T16 4, '7,-2': T35
        0, '2,-2': T36 0, '6,-3': T24 5, '3,-2': T15 4, '-2,4': T20 0, '4,-3': T32 1, '-3,5': T45 0}
    structures:
      1,0: substation
      2,0: pole
      0,1: tower
      3,-1: city
      -1,1: plant
      2,1: city
      2,2: pole
      1,3: city
      0,3: pole
      -1,4: substation
      4,-1: pole
      5,-1: substation
      -1,5: pole
      1,-1: pole
      0,-1: city
      -2,6: city
      6,-2: tower
      0,5: city
      2,-2: city
      7,-2: plant
      3,-2: {kind: pole, owner: 1, pawns: 2}
      -2,4: {kind: tower, owner: 1, pawns: 2}
      4,-3: {kind: city, owner: 0, pawns: 2}
      -3,5: {kind: plant, owner: 1, pawns: 2}
      0,2: {kind: city, owner: 0}
    markers:
      3,2: {owner: 1, value: 3}
      6,-3: {owner: 0, value: 2}
    scores: [18, 20]
    open: [T09, T04, T02]
    bonus: [pole, city, tower, substation, plant]
    current_player: 1
    round: 20
- id: 1611176
  rating: 869
  theme: identical
  goal: 6
  solution: ['build city -10,6', 'score -10,6 -9,7 -8,5']
  tempting: score -9,6 -8,5
  position:
    tiles: {'0,1': T22 0, '-1,1': T48 1, '-2,1': T30 2, '0,2': T37 1, '-2,0': T20 0, '-1,3': T28 1, '-3,2': T47
        4, '-2,3': T32 1, '-3,3': T33 0, '1,2': T10 0, '2,1': T34 0, '1,3': T11 3, '-4,4': T35 3, '-1,4': T08 1,
      '-5,4': T18 0, '-6,4': T46 1, '3,1': T13 0, '4,1': T45 1, '-2,2': T16 5, '0,4': T41 4, '-2,5': T39 0, '-3,6': T24
        3, '5,1': T14 0, '-6,3': T21 0, '6,0': T12 0, '0,5': T09 0, '-7,3': T31 1, '-7,5': T36 0, '-5,2': T44 4,
      '-7,6': T26 0, '5,2': T06 0, '5,3': T07 2, '-8,5': T03 0, '1,0': T29 1, '2,0': T15 5, '-9,6': T40 3, '-9,7': T04
        2, '-10,6': T42 0, '6,3': T05 0}
    structures:
      -1,1: tower
      0,1: pole
      -2,1: tower
      0,2: city
      -2,0: plant
      -1,3: pole
      -3,2: plant
      -2,3: city
      -3,3: pole
      1,2: pole
      2,1: city
      -4,4: city
      -1,4: substation
      -5,4: pole
      -6,4: substation
      3,1: pole
      4,1: substation
      1,3: city
      0,4: pole
      -2,5: tower
      -3,6: plant
      5,1: tower
      -6,3: tower
      6,0: plant
      0,5: city
      -7,3: plant
      -7,5: pole
      -7,6: city
      5,2: tower
      5,3: {kind: plant, owner: 0, pawns: 2}
      -8,5: {kind: city, owner: 1, pawns: 2}
      1,0: city
      -9,6: {kind: pole, owner: 1, pawns: 2}
      -9,7: {kind: city, owner: 1, pawns: 2}
      2,0: {kind: pole, owner: 0}
    markers:
      -5,2: {owner: 1, value: 3}
      -10,6: {owner: 1, value: 2}
    scores: [27, 30]
    open: [T19, T23, T27]
    bonus: [substation, plant, city, pole, tower]
    current_player: 1
    round: 28
- id: 555153
  rating: 870
  theme: identical
  goal: 8
  solution: ['build city 0,-2', 'score 0,-2 5,-9 5,-7']
  tempting: score 5,-9 5,-7
  position:
    tiles: {'1,0': T27 1, '0,1': T20 0, '0,2': T01 0, '1,2': T39 1, '-1,1': T06 0, '2,-1': T35 0, '2,1': T03 3,
      '3,0': T17 0, '3,-1': T08 2, '4,-2': T10 0, '4,-3': T21 2, '4,-4': T36 0, '-2,1': T45 3, '3,-4': T30 2, '-3,1': T25
        0, '3,-5': T23 2, '-3,0': T44 3, '3,-6': T32 3, '-1,3': T37 0, '5,-2': T13 1, '6,-2': T18 0, '1,3': T43
        2, '4,-6': T26 0, '5,-7': T11 3, '5,-8': T09 0, '5,-9': T31 2, '2,-3': T46 5, '6,-10': T04 0, '7,-10': T33
        0, '7,-11': T22 0, '6,-7': T40 1, '1,-3': T34 0, '1,-4': T12 2, '0,-2': T15 0}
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
      2,-3: city
      6,-10: {kind: pole, owner: 1, pawns: 2}
      7,-11: city
      1,-3: {kind: pole, owner: 0, pawns: 2}
      1,-4: city
    markers:
      6,-7: {owner: 1, value: 3}
      0,-2: {owner: 1, value: 2}
    scores: [31, 26]
    open: [T05, T47, T48]
    bonus: [plant, city, tower, pole, substation]
    current_player: 1
    round: 24
- id: 671027
  rating: 870
  theme: new_site
  goal: 12
  solution: ['tile T43 1,-1 3', 'build tower 1,-1', 'score 0,1 0,2 1,-1 1,0']
  tempting: score 0,1 0,2
  position:
    tiles: {'0,1': T03 0, '-1,1': T15 1, '-1,0': T23 2, '0,2': T47 0, '0,-1': T42 0, '1,0': T45 3, '-2,0': T13 1,
      '2,0': T33 2, '1,-2': T10 3}
    structures:
      -1,1: {kind: substation, owner: 0}
      0,1: {kind: pole, owner: 1}
      -1,0: {kind: tower, owner: 0, pawns: 2, lying: true}
      0,2: {kind: city, owner: 1, pawns: 2}
      0,-1: {kind: plant, owner: 0, pawns: 2, lying: true}
      1,0: {kind: substation, owner: 1, pawns: 2}
      -2,0: {kind: plant, owner: 0, pawns: 2}
    markers:
      2,0: {owner: 1, value: 1}
    scores: [4, 0]
    open: [T43, T19, T17]
    bonus: [city, plant, pole, substation, tower]
    current_player: 1
    round: 5
- id: 1679021
  rating: 870
  theme: new_site
  goal: 10
  solution: ['tile T30 -3,2 5', 'build city -3,2', 'score -3,2 -1,1 1,1 2,1']
  tempting: score 1,1 2,1
  position:
    tiles: {'0,1': T35 0, '-1,1': T06 0, '-2,1': T16 1, '1,1': T02 0, '-2,0': T28 2, '2,1': T36 1, '-1,-1': T47
        4}
    structures:
      0,1: {kind: tower, owner: 0}
      -1,1: {kind: substation, owner: 1}
      -2,1: {kind: pole, owner: 0, pawns: 2}
      1,1: {kind: tower, owner: 1, pawns: 2}
      -2,0: {kind: city, owner: 0, pawns: 2}
      2,1: {kind: plant, owner: 1, pawns: 2}
    markers:
      -1,-1: {owner: 0, value: 3}
    scores: [0, 0]
    open: [T30, T27, T41]
    bonus: [substation, tower, pole, city, plant]
    current_player: 1
    round: 4
- id: 276164
  rating: 871
  theme: different
  goal: 10
  solution: ['build plant -7,6', 'score -7,6 -3,-5 -3,-4 -1,-3']
  tempting: score -3,-5 -1,-3
  position:
    tiles: {'1,0': T08 0, '-1,1': T13 0, '1,-1': T19 0, '-2,1': T15 2, '0,1': T27 1, '2,-1': T20 4, '3,-2': T07
        0, '-2,0': T24 5, '0,2': T45 0, '0,3': T17 3, '-3,0': T30 2, '-4,0': T42 1, '-4,-1': T03 2, '-4,-2': T38
        2, '-3,-3': T35 0, '-5,-2': T09 2, '-5,1': T01 0, '-5,2': T14 0, '-5,3': T46 0, '-6,1': T16 2, '-6,4': T36
        3, '-6,0': T44 3, '-7,4': T28 2, '-2,-3': T21 0, '-1,-3': T12 0, '-6,5': T02 0, '0,-4': T48 0, '-6,-1': T41
        5, '0,-5': T10 2, '-5,5': T33 2, '-7,6': T23 0, '-1,-1': T29 0, '-3,-4': T25 0, '-3,-5': T32 3, '-7,-1': T11
        5}
    structures:
      1,0: tower
      -1,1: pole
      -2,1: city
      0,1: tower
      2,-1: tower
      3,-2: plant
      0,2: pole
      -2,0: pole
      -3,0: city
      0,3: city
      -4,0: pole
      -4,-1: city
      -4,-2: pole
      -3,-3: city
      -5,-2: city
      -5,1: substation
      -5,2: pole
      -5,3: substation
      -6,1: tower
      -6,4: tower
      -7,4: plant
      -6,0: plant
      -2,-3: pole
      -1,-3: {kind: substation, owner: 0, pawns: 2}
      0,-4: tower
      0,-5: plant
      -6,5: tower
      -5,5: plant
      -1,-1: city
      -3,-4: {kind: pole, owner: 0, pawns: 2}
      -3,-5: {kind: city, owner: 0, pawns: 2}
      -7,-1: {kind: city, owner: 1, pawns: 2}
    markers:
      -6,-1: {owner: 1, value: 1}
      -7,6: {owner: 0, value: 3}
    scores: [28, 37]
    open: [T31, T34, T04]
    bonus: [city, substation, plant, tower, pole]
    round: 26
- id: 449120
  rating: 873
  theme: identical
  goal: 8
  solution: ['build pole -1,-4', 'score -2,-2 -1,-4 4,-1']
  tempting: score -2,-2 4,-1
  position:
    tiles: {'0,1': T31 0, '-1,1': T35 0, '-2,2': T23 0, '-3,3': T37 0, '-1,0': T19 0, '1,0': T29 1, '-4,4': T27
        0, '2,0': T45 4, '0,-1': T20 0, '-1,-1': T02 1, '0,-2': T09 3, '-2,-1': T47 2, '-2,1': T30 2, '3,-1': T26
        3, '3,0': T39 0, '0,-3': T36 0, '0,-4': T05 0, '4,-1': T32 4, '5,-1': T28 0, '-2,-2': T03 0, '6,-2': T22
        1, '-2,-3': T41 3, '6,-3': T25 3, '7,-3': T18 0, '8,-4': T42 1, '-1,-4': T11 2}
    structures:
      -1,1: tower
      0,1: pole
      -2,2: tower
      -3,3: tower
      1,0: city
      -4,4: plant
      2,0: pole
      -1,0: tower
      -1,-1: pole
      0,-2: city
      3,0: city
      -2,-1: city
      4,-1: {kind: pole, owner: 1, pawns: 2}
      5,-1: substation
      0,-3: pole
      -2,-2: {kind: pole, owner: 1}
      6,-2: tower
      0,-4: {kind: city, owner: 0}
      7,-3: {kind: tower, owner: 1, pawns: 2}
      -2,-3: {kind: city, owner: 1}
      8,-4: plant
    markers:
      -1,-4: {owner: 1, value: 3}
    scores: [26, 18]
    open: [T06, T44, T33]
    bonus: [substation, city, pole, plant, tower]
    current_player: 1
    round: 20
- id: 1647177
  rating: 873
  theme: identical
  goal: 9
  solution: ['build plant 7,1', 'score 5,1 5,2 6,2']
  tempting: score 5,1 5,2
  position:
    tiles: {'0,1': T36 0, '1,0': T29 1, '2,0': T15 0, '0,2': T26 0, '3,0': T48 2, '-1,1': T30 2, '1,-1': T01 0,
      '1,-2': T06 2, '3,1': T25 0, '-2,1': T19 0, '-3,2': T33 0, '-2,0': T46 3, '-3,3': T41 0, '-2,3': T07 0, '-4,2': T38
        0, '-5,2': T04 1, '-4,4': T43 3, '-6,3': T34 4, '-5,1': T42 2, '1,2': T09 1, '-7,4': T02 4, '-4,1': T20
        0, '2,2': T08 2, '-8,4': T32 2, '-8,3': T23 2, '2,3': T44 0, '1,4': T13 0, '-6,1': T21 0, '3,3': T10 1,
      '4,3': T12 0, '5,2': T39 0, '3,2': T05 0, '5,1': T40 5, '6,2': T24 0, '4,4': T45 0, '7,1': T22 1, '5,0': T47
        3}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      0,2: city
      3,0: plant
      -1,1: city
      1,-1: tower
      1,-2: plant
      -2,1: pole
      -3,2: city
      -3,3: pole
      -2,3: city
      -4,2: pole
      -5,2: substation
      -4,4: city
      -6,3: pole
      1,2: pole
      -7,4: city
      2,2: city
      -8,4: pole
      -8,3: city
      2,3: pole
      -5,1: pole
      1,4: city
      3,1: pole
      -6,1: city
      -2,0: city
      3,3: substation
      4,3: tower
      5,1: {kind: tower, owner: 1, pawns: 2}
      5,2: {kind: tower, owner: 1}
      6,2: {kind: tower, owner: 1}
      4,4: plant
      5,0: {kind: plant, owner: 1, pawns: 2}
    markers:
      7,1: {owner: 1, value: 3}
    scores: [34, 28]
    open: [T17, T35, T16]
    bonus: [plant, pole, substation, city, tower]
    current_player: 1
    round: 28
- id: 481130
  rating: 876
  theme: different
  goal: 11
  solution: ['build plant -6,-1', 'score -7,1 -6,-1 -3,1 -2,0']
  tempting: score -7,1 -3,1
  position:
    tiles: {'0,1': T37 0, '1,0': T08 0, '-1,2': T40 0, '-2,3': T35 0, '2,-1': T32 0, '1,-1': T26 3, '3,-2': T10
        1, '-3,4': T36 3, '-1,0': T01 0, '3,-3': T15 2, '4,-3': T17 1, '-3,3': T43 2, '-4,3': T30 1, '1,1': T20
        2, '-2,4': T42 0, '-4,2': T38 2, '-1,4': T41 1, '-5,2': T22 0, '-3,1': T24 0, '-6,2': T46 1, '-7,2': T09
        1, '-7,1': T23 0, '-7,0': T11 2, '-6,-1': T02 0, '-8,0': T21 0, '-3,5': T13 1, '-2,0': T33 1, '-2,-1': T27
        0, '0,-1': T28 5}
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
      -2,4: pole
      -4,2: pole
      -5,2: city
      -1,4: city
      -6,2: pole
      -7,2: substation
      -7,1: {kind: tower, owner: 0, pawns: 2}
      -7,0: tower
      -8,0: plant
      -3,1: {kind: city, owner: 0}
      -3,5: city
      -2,0: {kind: pole, owner: 0}
      -1,0: {kind: substation, owner: 1}
      -2,-1: {kind: city, owner: 0, pawns: 2}
      0,-1: {kind: tower, owner: 1, pawns: 2}
    markers:
      -6,-1: {owner: 0, value: 3}
    scores: [20, 32]
    open: [T29, T03, T04]
    bonus: [plant, tower, city, pole, substation]
    round: 22
- id: 2600150
  rating: 877
  theme: new_site
  goal: 8
  solution: ['tile T14 -5,7 3', 'build pole -5,7', 'score -6,4 -6,7 -5,7 -2,5']
  tempting: score -6,4 -2,5
  position:
    tiles: {'0,1': T35 0, '-1,1': T01 0, '0,2': T30 0, '-1,3': T36 3, '-1,0': T21 0, '-2,4': T27 4, '-2,2': T37
        0, '1,2': T16 2, '-3,4': T19 1, '2,2': T45 4, '3,2': T11 1, '1,0': T08 0, '-3,3': T05 0, '2,0': T13 1, '-4,5': T29
        0, '1,3': T24 2, '-5,5': T17 1, '-4,6': T18 3, '-6,6': T03 3, '-7,6': T23 1, '-4,3': T43 1, '-5,4': T10
        0, '-4,2': T06 0, '-2,5': T28 0, '-5,2': T04 0, '-6,3': T07 0, '-6,4': T41 1, '-3,6': T12 0, '-3,1': T34
        0, '3,3': T44 3, '3,4': T46 0, '-7,5': T09 1, '2,5': T38 2, '-6,7': T31 0, '1,-1': T39 0}
    structures:
      0,1: tower
      0,2: pole
      -1,1: tower
      -1,3: city
      -1,0: plant
      -2,2: plant
      1,2: substation
      -3,4: substation
      2,2: pole
      3,2: substation
      -3,3: tower
      -4,5: pole
      -5,5: substation
      -4,6: city
      -6,6: tower
      -7,6: plant
      -4,3: substation
      -2,4: pole
      -5,4: pole
      -4,2: tower
      -2,5: {kind: city, owner: 1}
      -5,2: plant
      -6,3: tower
      -6,4: {kind: tower, owner: 1, pawns: 2}
      -3,1: plant
      3,3: {kind: tower, owner: 0, pawns: 2, lying: true}
      3,4: {kind: plant, owner: 0, pawns: 2, lying: true}
      -6,7: {kind: substation, owner: 1, pawns: 2}
    markers:
      1,0: {owner: 1, value: 2}
      2,0: {owner: 1, value: 1}
      -3,6: {owner: 0, value: 3}
      -7,5: {owner: 1, value: 3}
      1,-1: {owner: 0, value: 1}
    scores: [32, 19]
    open: [T26, T14, T20]
    bonus: [city, substation, pole, tower, plant]
    current_player: 1
    round: 24
- id: 2341170
  rating: 880
  theme: new_site
  goal: 5
  solution: ['tile T48 0,6 2', 'build city 0,6', 'score 0,5 1,3']
  tempting: build city 5,-9
  position:
    tiles: {'0,1': T03 0, '-1,1': T38 0, '0,2': T13 1, '1,2': T14 0, '-2,1': T45 1, '-2,0': T01 0, '-3,2': T46 1,
      '-3,0': T10 1, '-1,-1': T28 0, '1,0': T26 1, '2,-1': T31 0, '-1,3': T27 0, '2,-2': T25 3, '-1,4': T08 2, '2,-3': T30
        3, '-1,5': T19 2, '0,4': T37 3, '3,-4': T41 4, '-1,6': T47 0, '4,-5': T22 0, '5,-5': T29 0, '4,-6': T43
        0, '6,-6': T04 0, '4,-7': T15 3, '5,-7': T09 5, '5,-4': T24 2, '3,-6': T05 3, '1,3': T40 0, '1,4': T35 2,
      '3,-7': T16 5, '2,-7': T20 0, '3,-8': T23 3, '2,-6': T44 1, '0,5': T36 3, '4,-9': T39 3, '4,-10': T33 0, '5,-9': T12
        2}
    structures:
      0,1: tower
      0,2: pole
      -1,1: tower
      1,2: city
      -2,1: tower
      -2,0: tower
      -3,2: plant
      -3,0: plant
      -1,-1: plant
      1,0: tower
      2,-1: substation
      -1,3: substation
      2,-2: pole
      -1,4: tower
      2,-3: city
      -1,5: plant
      3,-4: pole
      4,-5: substation
      5,-5: tower
      4,-6: pole
      6,-6: plant
      5,-4: plant
      4,-7: city
      1,3: {kind: pole, owner: 1, pawns: 2}
      3,-7: pole
      1,4: city
      2,-6: city
      3,-8: {kind: city, owner: 0}
      0,5: {kind: pole, owner: 1, pawns: 2}
      4,-9: pole
      4,-10: {kind: city, owner: 0, pawns: 2}
    markers:
      5,-9: {owner: 1, value: 3}
    scores: [38, 33]
    open: [T02, T06, T48]
    bonus: [tower, city, substation, pole, plant]
    current_player: 1
    round: 27
- id: 362083
  rating: 884
  theme: different
  goal: 9
  solution: ['build city 0,-2', 'score -1,5 0,-2 0,-1 0,5']
  tempting: score -1,5 0,5
  position:
    tiles: {'0,1': T15 0, '1,0': T24 0, '-1,1': T37 0, '-2,1': T13 3, '-3,1': T42 0, '1,-1': T21 0, '-2,0': T09
        4, '-3,2': T03 3, '-3,0': T39 2, '0,2': T30 4, '-1,3': T27 0, '-1,4': T14 0, '-1,5': T32 1, '1,2': T33 2,
      '-3,3': T34 0, '0,-1': T20 0, '2,0': T23 0, '0,-2': T41 0, '0,5': T43 2, '0,6': T11 0}
    structures:
      0,1: tower
      1,0: pole
      -1,1: tower
      -2,1: tower
      1,-1: city
      -2,0: tower
      -3,2: plant
      -3,0: plant
      0,2: pole
      -1,3: city
      -1,4: {kind: pole, owner: 1, pawns: 2}
      -1,5: {kind: substation, owner: 0, pawns: 2}
      0,-1: {kind: pole, owner: 0, pawns: 2}
      2,0: city
      1,2: {kind: substation, owner: 1}
      0,5: {kind: tower, owner: 0}
      0,6: {kind: plant, owner: 1, pawns: 2}
    markers:
      -3,3: {owner: 1, value: 2}
      0,-2: {owner: 0, value: 3}
    scores: [12, 14]
    open: [T48, T01, T04]
    bonus: [substation, city, plant, tower, pole]
    round: 14
- id: 1457121
  rating: 887
  theme: new_site
  goal: 8
  solution: ['tile T42 6,-3 3', 'build pole 6,-3', 'score 1,0 5,-3 6,-2']
  tempting: score 1,0 5,-3
  position:
    tiles: {'1,0': T25 1, '0,1': T11 0, '2,-1': T03 3, '3,-2': T17 1, '0,2': T41 0, '-1,1': T22 0, '0,3': T15 0,
      '-2,1': T48 2, '-1,4': T13 0, '3,-3': T05 0, '2,-3': T10 3, '4,-4': T07 3, '1,-2': T09 1, '2,-4': T04 0, '3,-5': T08
        0, '2,-5': T43 0, '0,-1': T35 0, '4,-2': T33 0, '4,-1': T29 5, '5,-3': T39 0, '5,-4': T27 3, '1,3': T47
        2, '6,-4': T34 1, '5,-1': T45 4, '6,-2': T37 3, '5,0': T28 0, '7,-2': T36 1, '3,0': T46 1}
    structures:
      1,0: {kind: substation, owner: 0}
      2,-1: pole
      0,1: tower
      3,-2: city
      0,2: tower
      -1,1: tower
      0,3: tower
      -2,1: plant
      -1,4: plant
      3,-3: pole
      2,-3: city
      4,-4: city
      1,-2: pole
      2,-4: pole
      2,-5: pole
      0,-1: city
      4,-2: pole
      4,-1: {kind: city, owner: 1, pawns: 2, lying: true}
      5,-3: {kind: substation, owner: 0, pawns: 2}
      5,-4: pole
      5,-1: {kind: pole, owner: 1, pawns: 2}
      6,-2: {kind: substation, owner: 0}
      5,0: {kind: city, owner: 1, lying: true}
    markers:
      1,3: {owner: 0, value: 3}
      7,-2: {owner: 0, value: 1}
      3,0: {owner: 1, value: 3}
    scores: [15, 24]
    open: [T42, T14, T18]
    bonus: [plant, substation, tower, city, pole]
    round: 20
- id: 2384152
  rating: 888
  theme: identical
  goal: 8
  solution: ['build city 5,-1', 'score 1,-8 5,-1 8,-4']
  tempting: score 1,-8 8,-4
  position:
    tiles: {'1,0': T23 0, '-1,1': T13 0, '1,-1': T07 0, '1,-2': T48 2, '2,0': T41 1, '3,-1': T32 0, '2,1': T44 3,
      '-1,0': T28 1, '3,-2': T17 0, '4,-1': T47 2, '4,-3': T24 0, '3,-3': T42 0, '5,-1': T10 4, '2,-3': T38 0, '2,-4': T18
        0, '-1,-1': T31 2, '4,-4': T02 0, '5,-4': T43 4, '4,-5': T34 0, '6,-5': T19 0, '3,-5': T03 0, '6,-6': T45
        2, '7,-5': T27 0, '3,-6': T09 0, '2,-6': T30 2, '2,-7': T14 0, '5,-6': T20 0, '1,-7': T15 2, '7,-4': T26
        0, '1,-8': T40 0, '6,-3': T12 4, '1,-9': T21 0, '8,-4': T11 1, '6,-2': T37 1}
    structures:
      1,0: substation
      1,-1: pole
      1,-2: city
      -1,1: tower
      2,0: tower
      2,1: plant
      3,-1: tower
      3,-2: pole
      4,-1: plant
      3,-3: city
      2,-3: pole
      2,-4: city
      4,-4: pole
      5,-4: city
      4,-5: substation
      6,-5: pole
      3,-5: pole
      7,-5: city
      3,-6: city
      2,-6: pole
      2,-7: substation
      6,-6: city
      1,-7: pole
      7,-4: pole
      1,-8: {kind: city, owner: 1, pawns: 2}
      6,-3: {kind: city, owner: 0}
      8,-4: {kind: city, owner: 1, pawns: 2}
      6,-2: {kind: pole, owner: 0, pawns: 2}
    markers:
      -1,0: {owner: 1, value: 1}
      -1,-1: {owner: 0, value: 3}
      5,-6: {owner: 1, value: 3}
      1,-9: {owner: 1, value: 2}
    scores: [28, 17]
    open: [T04, T22, T33]
    bonus: [plant, city, tower, substation, pole]
    current_player: 1
    round: 24
- id: 1362057
  rating: 891
  theme: new_site
  goal: 10
  solution: ['tile T30 3,-1 3', 'build plant 3,-1', 'score -4,2 -3,2 1,0 3,-1']
  tempting: score -3,2 1,0
  position:
    tiles: {'0,1': T05 0, '1,0': T40 0, '-1,1': T14 1, '0,2': T37 1, '-1,0': T06 0, '0,3': T35 0, '0,4': T12 0,
      '1,2': T09 5, '-1,5': T33 4, '1,1': T02 1, '-2,2': T41 0, '-3,2': T24 1, '2,-1': T16 0, '-4,2': T46 2, '2,-2': T07
        2}
    structures:
      0,1: tower
      -1,1: pole
      0,2: tower
      -1,0: city
      0,3: tower
      0,4: tower
      -1,5: plant
      1,0: {kind: tower, owner: 0}
      -2,2: {kind: substation, owner: 1, pawns: 2}
      -3,2: {kind: pole, owner: 0, pawns: 2}
      2,-1: {kind: tower, owner: 1, pawns: 2, lying: true}
      -4,2: {kind: city, owner: 0, pawns: 2}
      2,-2: {kind: plant, owner: 1, pawns: 2, lying: true}
    scores: [12, 16]
    open: [T04, T18, T30]
    bonus: [tower, substation, city, pole, plant]
    round: 10
- id: 1074130
  rating: 893
  theme: new_site
  goal: 9
  solution: ['tile T43 1,-1 3', 'build tower 1,-1', 'score -4,5 0,-4 1,-5 1,-1']
  tempting: score -4,5 0,-4
  position:
    tiles: {'0,1': T01 0, '-1,1': T46 1, '-1,0': T33 2, '-2,0': T37 0, '0,2': T03 2, '1,0': T08 0, '-3,1': T16 0,
      '0,-1': T40 0, '-4,2': T48 1, '0,-2': T25 3, '-2,2': T30 1, '0,-3': T05 0, '-5,2': T02 0, '-1,-2': T45 0,
      '-3,3': T04 3, '-4,4': T36 0, '1,-3': T29 0, '2,-4': T39 0, '2,-5': T17 0, '-2,-1': T11 3, '-4,3': T31 3,
      '-1,-3': T10 1, '0,-4': T32 3, '-3,4': T23 2, '-2,4': T27 0, '-4,5': T09 3, '-2,5': T19 2, '1,-5': T44 3,
      '-2,-3': T26 0}
    structures:
      -1,1: tower
      -1,0: pole
      0,1: tower
      -2,0: city
      0,2: plant
      -3,1: pole
      0,-1: substation
      -4,2: city
      0,-2: pole
      -2,2: pole
      -1,-2: city
      1,0: plant
      -3,3: city
      1,-3: city
      2,-4: pole
      2,-5: city
      -2,-1: pole
      -4,3: pole
      -1,-3: {kind: pole, owner: 1, pawns: 2}
      0,-4: {kind: substation, owner: 0, pawns: 2}
      -3,4: pole
      -2,4: city
      -4,5: {kind: city, owner: 0, pawns: 2}
      1,-5: {kind: pole, owner: 0}
      -2,-3: {kind: substation, owner: 1, pawns: 2}
    markers:
      -5,2: {owner: 0, value: 1}
      -2,5: {owner: 1, value: 1}
    scores: [19, 23]
    open: [T06, T43, T21]
    bonus: [substation, plant, tower, pole, city]
    round: 21
- id: 2038066
  rating: 987
  theme: light
  goal: 11
  solution: ['build tower 2,1', 'score 2,-2 2,1 3,-2 3,0']
  tempting: score 2,-2 3,-2
  position:
    tiles: {'0,1': T30 0, '1,0': T08 0, '-1,1': T16 2, '1,-1': T44 3, '0,2': T05 1, '-1,3': T24 0, '-2,4': T02 0,
      '1,2': T17 0, '-1,0': T10 2, '2,-2': T37 0, '3,-2': T21 0, '3,-1': T39 2, '3,0': T25 3, '4,-3': T20 0, '2,-3': T12
        2, '2,1': T40 3, '2,-1': T36 0}
    structures:
      0,1: tower
      1,0: pole
      -1,1: {kind: tower, owner: 0, pawns: 2}
      1,-1: city
      0,2: tower
      -1,3: tower
      -2,4: plant
      1,2: plant
      2,-2: {kind: pole, owner: 1, pawns: 2}
      -1,0: plant
      3,-2: {kind: city, owner: 1, pawns: 2}
      3,-1: {kind: pole, owner: 0, pawns: 2}
      3,0: {kind: substation, owner: 1, pawns: 2}
    markers:
      4,-3: {owner: 0, value: 3}
      2,-3: {owner: 1, value: 3}
      2,1: {owner: 1, value: 2}
    scores: [9, 9]
    open: [T29, T43, T31]
    bonus: [substation, pole, plant, city, tower]
    current_player: 1
    round: 11
- id: 2213081
  rating: 988
  theme: light
  goal: 12
  solution: ['build plant 3,-6', 'score 2,-6 3,-6 3,-2 3,-1']
  tempting: score 3,-2 3,-1
  position:
    tiles: {'0,1': T15 0, '1,0': T25 1, '1,-1': T01 2, '0,-1': T28 2, '-1,1': T35 0, '0,-2': T14 3, '2,-2': T36
        0, '1,-3': T26 3, '0,-3': T12 5, '-1,-3': T40 1, '-2,-3': T38 0, '-2,-2': T09 1, '3,-2': T46 0, '1,-4': T43
        0, '0,-4': T04 0, '3,-1': T48 0, '2,0': T07 1, '1,-5': T39 0, '2,-6': T22 0, '2,-4': T44 2, '3,-6': T45
        4}
    structures:
      1,0: substation
      1,-1: pole
      0,1: tower
      0,-1: city
      -1,1: plant
      0,-2: pole
      2,-2: city
      0,-3: substation
      -1,-3: tower
      -2,-3: plant
      3,-2: {kind: pole, owner: 0, pawns: 2}
      1,-4: {kind: tower, owner: 1, pawns: 2}
      3,-1: {kind: city, owner: 0, pawns: 2}
      1,-5: {kind: tower, owner: 1, pawns: 2}
      2,-6: {kind: tower, owner: 0, pawns: 2}
      2,-4: {kind: tower, owner: 1}
    markers:
      2,0: {owner: 0, value: 3}
      3,-6: {owner: 0, value: 2}
    scores: [12, 11]
    open: [T11, T27, T13]
    bonus: [substation, city, tower, pole, plant]
    round: 14
- id: 1101083
  rating: 991
  theme: identical
  goal: 8
  solution: ['build city -2,8', 'score -4,7 -3,8 -1,4']
  tempting: score -4,7 -1,4
  position:
    tiles: {'0,1': T03 0, '1,0': T45 1, '2,0': T19 1, '-1,2': T29 0, '2,1': T46 0, '1,-1': T26 4, '1,-2': T11 1,
      '-2,3': T27 3, '-2,4': T38 0, '-1,4': T23 1, '0,3': T30 0, '1,2': T42 1, '-3,5': T37 2, '-4,6': T17 0, '3,-1': T25
        1, '-4,7': T21 0, '-4,8': T22 0, '-3,8': T18 0, '-2,8': T08 1}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      -1,2: city
      2,1: plant
      1,-1: tower
      1,-2: substation
      -2,3: pole
      -2,4: city
      -1,4: {kind: pole, owner: 1, pawns: 2}
      0,3: substation
      -3,5: pole
      -4,6: city
      -4,7: {kind: pole, owner: 1, pawns: 2}
      -4,8: city
      -3,8: {kind: pole, owner: 1, pawns: 2}
      1,2: tower
    markers:
      3,-1: {owner: 0, value: 3}
      -2,8: {owner: 1, value: 3}
    scores: [18, 10]
    open: [T13, T48, T47]
    bonus: [plant, pole, substation, city, tower]
    current_player: 1
    round: 13
- id: 1183096
  rating: 998
  theme: identical
  goal: 8
  solution: ['build city -2,-4', 'score -2,-4 -1,-3 1,-4']
  tempting: score -1,-3 1,-4
  position:
    tiles: {'1,0': T11 1, '0,1': T05 0, '-1,1': T31 1, '0,2': T13 5, '-1,3': T45 0, '-1,0': T44 2, '1,2': T04 1,
      '2,-1': T19 0, '1,3': T21 1, '0,-1': T46 0, '0,-2': T43 2, '-1,-2': T01 0, '1,-3': T42 3, '-1,-3': T37 0,
      '-1,-4': T17 0, '2,-3': T47 0, '-2,-3': T23 1, '0,-4': T02 0, '1,-4': T40 2, '0,-5': T26 3, '-3,-3': T34 0,
      '-3,-2': T18 0, '-2,-4': T41 1}
    structures:
      0,1: tower
      -1,1: pole
      0,2: tower
      1,0: tower
      -1,0: city
      1,2: tower
      2,-1: plant
      1,3: plant
      0,-1: pole
      0,-2: substation
      -1,-2: pole
      -1,-3: {kind: city, owner: 1, pawns: 2}
      1,-3: pole
      2,-3: city
      -2,-3: {kind: pole, owner: 1, pawns: 2}
      0,-4: pole
      1,-4: {kind: city, owner: 1, pawns: 2}
      0,-5: city
      -3,-2: {kind: substation, owner: 0, pawns: 2}
    markers:
      -1,3: {owner: 0, value: 3}
      -2,-4: {owner: 1, value: 3}
    scores: [25, 14]
    open: [T07, T09, T38]
    bonus: [pole, tower, plant, substation, city]
    current_player: 1
    round: 15
- id: 1621099
  rating: 999
  theme: identical
  goal: 8
  solution: ['build city 6,-9', 'score 3,-7 4,-9 6,-10']
  tempting: score 3,-7 4,-9
  position:
    tiles: {'1,0': T23 0, '0,1': T08 0, '1,-1': T36 2, '0,-1': T26 2, '-1,2': T45 0, '2,-2': T19 0, '3,-2': T41
        2, '2,-3': T14 3, '4,-3': T28 4, '4,-2': T17 0, '2,-4': T37 2, '2,-5': T30 0, '2,-6': T15 2, '3,-7': T40
        0, '3,-8': T29 0, '4,-9': T09 1, '5,-10': T11 1, '4,-7': T07 0, '5,-11': T10 2, '6,-10': T20 0, '2,-8': T31
        2, '4,-11': T16 1, '6,-12': T05 0, '6,-9': T39 0}
    structures:
      1,0: substation
      1,-1: pole
      0,1: tower
      0,-1: city
      -1,2: plant
      2,-2: city
      3,-2: pole
      4,-3: city
      2,-3: pole
      2,-4: city
      2,-5: pole
      2,-6: city
      3,-7: {kind: pole, owner: 1, pawns: 2}
      3,-8: {kind: substation, owner: 0, pawns: 2, lying: true}
      4,-9: {kind: pole, owner: 1, pawns: 2}
      5,-10: {kind: substation, owner: 0, pawns: 2, lying: true}
      5,-11: {kind: pole, owner: 0, pawns: 2}
      6,-10: {kind: pole, owner: 1, pawns: 2}
      6,-12: {kind: city, owner: 0}
    markers:
      4,-7: {owner: 1, value: 3}
      2,-8: {owner: 0, value: 1}
      4,-11: {owner: 1, value: 2}
      6,-9: {owner: 1, value: 1}
    scores: [24, 14]
    open: [T12, T47, T46]
    bonus: [city, tower, plant, pole, substation]
    current_player: 1
    round: 16
- id: 146111
  rating: 1000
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
- id: 1671163
  rating: 1000
  theme: identical
  goal: 7
  solution: ['build city -5,7', 'score -5,7 -3,6 6,-1']
  tempting: score -3,6 6,-1
  position:
    tiles: {'1,0': T39 0, '0,1': T37 0, '1,-1': T21 0, '0,2': T33 3, '0,-1': T03 0, '-1,1': T28 1, '-1,0': T12 2,
      '1,2': T42 4, '2,-2': T38 1, '2,2': T10 1, '1,3': T22 0, '-1,3': T35 3, '2,-1': T19 2, '-2,0': T25 0, '2,-3': T04
        0, '-2,2': T44 4, '-3,3': T47 0, '-3,2': T46 2, '-2,3': T30 3, '-2,4': T11 0, '1,4': T43 0, '1,5': T08 0,
      '2,1': T05 0, '3,-2': T41 4, '0,6': T45 0, '3,1': T17 0, '4,1': T29 0, '-1,6': T36 0, '0,7': T16 0, '-2,5': T48
        0, '-3,6': T24 0, '-1,5': T15 3, '-4,7': T32 1, '5,0': T23 0, '6,-1': T02 0, '-5,7': T18 0}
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
      -2,3: tower
      -2,4: substation
      1,4: pole
      1,5: city
      2,1: city
      0,6: pole
      3,1: pole
      4,1: city
      0,7: city
      -2,5: pole
      -1,6: city
      -3,6: {kind: city, owner: 0, pawns: 2}
      -4,7: {kind: pole, owner: 0, pawns: 2}
      5,0: pole
      6,-1: {kind: city, owner: 0, pawns: 2}
      -1,5: {kind: city, owner: 1}
    markers:
      3,-2: {owner: 1, value: 3}
      -5,7: {owner: 0, value: 3}
    scores: [27, 27]
    open: [T07, T26, T27]
    bonus: [substation, pole, plant, tower, city]
    round: 27
- id: 1984161
  rating: 1000
  theme: identical
  goal: 9
  solution: ['build city 4,-3', 'score 0,6 1,2 3,-2']
  tempting: score 0,6 1,2
  position:
    tiles: {'0,1': T19 0, '-1,1': T47 1, '-1,0': T25 3, '0,2': T29 5, '-1,-1': T33 0, '1,0': T26 3, '-1,3': T20
        3, '-2,3': T08 1, '-1,4': T45 1, '0,4': T48 5, '1,-1': T38 0, '1,-2': T03 0, '0,5': T34 3, '2,-2': T09 5,
      '0,6': T17 3, '-2,5': T10 0, '1,2': T40 1, '-3,5': T31 2, '2,2': T22 1, '-3,3': T15 1, '-3,2': T05 0, '-2,6': T32
        0, '1,-3': T06 0, '-3,7': T18 4, '3,-3': T07 2, '2,-3': T46 5, '2,-4': T16 4, '1,6': T13 4, '2,3': T24 2,
      '3,3': T27 2, '0,7': T41 3, '3,-2': T44 0, '4,-3': T04 0, '-1,7': T28 0}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      0,2: city
      -1,-1: plant
      -2,3: substation
      -1,3: pole
      -1,4: city
      1,0: city
      1,-1: pole
      0,4: pole
      0,5: city
      2,-2: city
      -3,5: substation
      1,2: {kind: pole, owner: 0}
      2,2: substation
      -3,3: tower
      -2,5: pole
      -3,2: plant
      -2,6: city
      2,-3: pole
      1,-3: {kind: city, owner: 0, lying: true}
      2,3: tower
      0,6: {kind: pole, owner: 0}
      1,6: {kind: city, owner: 0, lying: true}
      3,3: {kind: plant, owner: 1}
      3,-2: {kind: pole, owner: 0, pawns: 2}
      -1,7: {kind: substation, owner: 1, pawns: 2}
    markers:
      -3,7: {owner: 1, value: 1}
      4,-3: {owner: 0, value: 3}
    scores: [24, 22]
    open: [T42, T43, T14]
    bonus: [pole, substation, plant, city, tower]
    round: 27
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
- id: 507051
  rating: 1003
  theme: different
  goal: 13
  solution: ['build city 3,0', 'score 1,-1 1,0 2,-2 2,0']
  tempting: score 1,-1 2,-2
  position:
    tiles: {'0,1': T37 0, '1,0': T39 0, '1,-1': T47 3, '-1,1': T19 0, '2,-2': T45 3, '0,2': T32 0, '0,-1': T46 0,
      '2,-3': T11 0, '0,-2': T12 2, '3,-2': T07 4, '-1,-1': T24 2, '2,0': T43 1, '1,-3': T48 4, '1,1': T30 0, '3,0': T04
        1, '-2,0': T13 1}
    structures:
      1,0: {kind: substation, owner: 0}
      0,1: {kind: pole, owner: 1}
      1,-1: {kind: tower, owner: 0, pawns: 2}
      -1,1: city
      2,-2: {kind: plant, owner: 0, pawns: 2}
      0,2: city
      0,-2: {kind: plant, owner: 1, pawns: 2}
      2,0: {kind: pole, owner: 0}
    markers:
      0,-1: {owner: 0, value: 3}
      3,-2: {owner: 0, value: 2}
      -1,-1: {owner: 1, value: 3}
      3,0: {owner: 0, value: 1}
      -2,0: {owner: 1, value: 2}
    scores: [0, 4]
    open: [T03, T06, T29]
    bonus: [substation, tower, pole, city, plant]
    round: 10
- id: 256081
  rating: 1004
  theme: different
  goal: 10
  solution: ['build plant 1,4', 'score 0,3 1,4 3,2 3,4']
  tempting: score 0,3 3,2
  position:
    tiles: {'0,1': T30 0, '-1,1': T17 0, '-1,0': T31 3, '1,0': T27 1, '0,-1': T18 1, '0,2': T23 0, '1,-1': T11 4,
      '0,3': T13 1, '1,3': T12 1, '2,2': T05 0, '3,2': T47 0, '2,1': T33 0, '3,0': T08 1, '4,1': T19 0, '-1,4': T43
        4, '4,2': T46 3, '1,4': T25 2, '4,3': T20 2, '3,4': T02 0, '5,3': T21 0}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      1,0: city
      0,-1: plant
      0,2: city
      0,3: {kind: pole, owner: 1, pawns: 2}
      1,3: tower
      2,2: tower
      3,2: {kind: tower, owner: 1, pawns: 2}
      2,1: tower
      3,0: {kind: plant, owner: 0, lying: true}
      4,2: {kind: substation, owner: 0, pawns: 2, lying: true}
      4,3: {kind: pole, owner: 0, pawns: 2, lying: true}
      3,4: {kind: city, owner: 1, pawns: 2}
      5,3: {kind: city, owner: 0, pawns: 2, lying: true}
    markers:
      1,-1: {owner: 1, value: 3}
      -1,4: {owner: 1, value: 1}
      1,4: {owner: 1, value: 2}
    scores: [26, 7]
    open: [T32, T16, T26]
    bonus: [plant, tower, pole, city, substation]
    current_player: 1
    round: 13
- id: 122049
  rating: 1006
  theme: different
  goal: 8
  solution: ['build city 3,-2', 'score -1,0 -1,1 0,1 3,-2']
  tempting: score -1,1 0,1
  position:
    tiles: {'0,1': T34 0, '-1,1': T48 1, '1,1': T20 0, '1,2': T47 0, '-1,0': T25 3, '2,0': T41 4, '-2,2': T14 5,
      '1,-1': T30 0, '-3,2': T39 4, '3,-1': T15 4, '-2,3': T37 0, '4,-1': T13 4, '3,-2': T16 0}
    structures:
      -1,1: {kind: tower, owner: 0}
      1,1: pole
      0,1: {kind: substation, owner: 0}
      1,2: city
      -1,0: {kind: plant, owner: 0, pawns: 2}
      2,0: city
      -2,2: {kind: tower, owner: 1}
      -3,2: {kind: substation, owner: 0, pawns: 2}
      3,-1: {kind: pole, owner: 1, pawns: 2}
      4,-1: city
    markers:
      1,-1: {owner: 0, value: 1}
      -2,3: {owner: 0, value: 2}
      3,-2: {owner: 0, value: 3}
    scores: [3, 9]
    open: [T03, T01, T08]
    bonus: [substation, city, tower, plant, pole]
    round: 9
- id: 2556173
  rating: 1006
  theme: identical
  goal: 6
  solution: ['build city -6,9', 'score -6,9 -4,8 -1,-2']
  tempting: score -4,8 -1,-2
  position:
    tiles: {'0,1': T48 0, '-1,1': T31 1, '-1,0': T21 0, '-2,0': T29 1, '1,0': T42 3, '0,-1': T19 0, '1,-1': T46
        4, '2,-2': T22 1, '0,2': T16 3, '0,3': T40 2, '1,3': T01 0, '0,4': T14 0, '-1,5': T36 3, '1,4': T47 2, '-1,6': T03
        2, '-2,7': T11 0, '0,6': T15 0, '-2,8': T37 0, '-2,9': T44 0, '-2,5': T38 0, '-3,5': T45 1, '-3,6': T08
        1, '-2,4': T26 0, '-2,3': T17 2, '-3,7': T25 2, '-4,6': T02 1, '-5,7': T13 2, '-4,5': T07 3, '-5,6': T27
        1, '0,-2': T30 0, '-1,-2': T24 4, '-2,2': T32 4, '-3,2': T43 5, '-4,8': T09 3, '1,-3': T20 0, '-5,8': T28
        0, '-2,-1': T04 0, '-6,9': T10 0}
    structures:
      0,1: tower
      -1,0: pole
      -1,1: substation
      -2,0: city
      1,0: plant
      1,-1: tower
      0,2: tower
      0,3: tower
      0,4: tower
      0,-1: tower
      1,4: plant
      -1,5: substation
      2,-2: plant
      -1,6: pole
      -2,7: substation
      0,6: city
      -2,8: pole
      -2,9: city
      -2,5: tower
      -3,6: substation
      -2,4: plant
      -2,3: tower
      -3,7: pole
      -4,6: pole
      -5,6: city
      0,-2: pole
      -1,-2: {kind: city, owner: 0, pawns: 2}
      -2,2: tower
      -4,8: {kind: city, owner: 0, pawns: 2}
      1,-3: city
      -5,8: {kind: pole, owner: 0, pawns: 2}
    markers:
      -3,2: {owner: 1, value: 3}
      -2,-1: {owner: 1, value: 2}
      -6,9: {owner: 0, value: 3}
    scores: [31, 34]
    open: [T41, T34, T18]
    bonus: [plant, substation, tower, pole, city]
    round: 27
- id: 195153
  rating: 1007
  theme: identical
  goal: 9
  solution: ['build city -2,0', 'score -4,3 -3,1 -2,2']
  tempting: score -4,3 -2,2
  position:
    tiles: {'1,0': T23 0, '0,1': T33 0, '1,-1': T02 0, '0,2': T13 5, '0,-1': T17 0, '-1,1': T06 0, '-1,0': T10 2,
      '-1,3': T40 3, '2,-2': T24 0, '1,2': T48 5, '-1,2': T08 3, '2,-1': T31 0, '1,3': T19 2, '0,-2': T42 2, '-2,4': T21
        2, '-2,3': T26 0, '2,1': T47 1, '0,4': T35 3, '-1,4': T30 1, '0,5': T32 0, '-2,2': T41 0, '-3,2': T18 0,
      '-3,5': T37 0, '-3,1': T28 2, '-2,5': T22 0, '-4,3': T38 2, '-3,4': T43 3, '-2,6': T03 0, '-3,7': T07 0, '-3,8': T04
        2, '-5,3': T44 2, '-4,9': T45 0, '-2,0': T12 4, '-4,10': T15 0}
    structures:
      1,0: substation
      0,1: pole
      1,-1: tower
      0,2: city
      0,-1: plant
      -1,1: substation
      -1,0: city
      2,-2: plant
      1,2: pole
      1,3: substation
      -1,3: pole
      -2,3: city
      2,1: city
      0,4: tower
      0,5: plant
      -1,4: city
      -2,2: {kind: pole, owner: 0, pawns: 2}
      -3,2: city
      -3,5: substation
      -2,5: pole
      -3,4: pole
      -2,6: city
      -3,7: pole
      -3,1: {kind: pole, owner: 0}
      -3,8: {kind: city, owner: 1, pawns: 2, lying: true}
      -4,3: {kind: pole, owner: 0}
      -5,3: {kind: city, owner: 0, pawns: 2}
      -4,9: {kind: pole, owner: 1, pawns: 2}
      -4,10: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      -2,0: {owner: 0, value: 3}
    scores: [27, 33]
    open: [T27, T20, T16]
    bonus: [plant, city, substation, pole, tower]
    round: 26
- id: 1949097
  rating: 1007
  theme: identical
  goal: 8
  solution: ['build city 1,-6', 'score 0,-3 0,-1 1,-5']
  tempting: score 0,-3 0,-2
  position:
    tiles: {'1,0': T27 1, '0,1': T35 0, '-1,2': T26 0, '2,0': T05 0, '-2,2': T47 2, '2,1': T28 0, '1,2': T32 0,
      '1,-1': T15 3, '3,-1': T30 4, '-1,0': T16 1, '-1,3': T10 0, '0,-1': T31 5, '-1,4': T09 0, '0,-2': T36 0, '-2,0': T43
        1, '0,-3': T46 3, '0,-4': T04 2, '-1,-2': T44 2, '-1,-4': T12 2, '1,-5': T01 0, '-1,-5': T20 0, '1,-6': T11
        0}
    structures:
      0,1: tower
      1,0: pole
      -1,2: tower
      2,0: city
      -2,2: plant
      2,1: pole
      1,2: city
      1,-1: city
      -1,0: substation
      -1,3: tower
      0,-1: {kind: pole, owner: 0, pawns: 2}
      0,-2: {kind: city, owner: 0}
      -2,0: {kind: substation, owner: 1}
      -1,4: plant
      0,-3: {kind: pole, owner: 0}
      0,-4: substation
      -1,-4: tower
      1,-5: {kind: pole, owner: 0, pawns: 2}
      -1,-5: {kind: plant, owner: 1, pawns: 2}
    markers:
      3,-1: {owner: 1, value: 3}
      1,-6: {owner: 0, value: 3}
    scores: [9, 16]
    open: [T24, T21, T19]
    bonus: [tower, pole, city, plant, substation]
    round: 17
- id: 2444176
  rating: 1008
  theme: identical
  goal: 6
  solution: ['build city -6,-2', 'score -6,-1 -5,0']
  tempting: score -5,-1 -5,0
  position:
    tiles: {'0,1': T03 0, '1,0': T28 3, '2,0': T47 0, '0,2': T09 0, '3,-1': T22 1, '1,-1': T12 0, '1,-2': T19 2,
      '-1,1': T06 0, '0,3': T01 3, '-2,1': T45 1, '-2,0': T15 2, '-3,2': T02 4, '-1,-1': T43 1, '0,-2': T31 3, '1,2': T29
        3, '1,3': T24 4, '-1,4': T20 3, '2,3': T35 1, '2,4': T13 1, '3,2': T23 3, '-4,2': T42 3, '4,1': T46 4, '-2,5': T17
        4, '4,2': T10 1, '-3,6': T08 3, '5,2': T36 1, '-4,1': T04 0, '-5,3': T05 2, '-5,2': T25 0, '3,1': T33 0,
      '-6,2': T11 5, '-6,1': T39 0, '-5,0': T27 1, '-5,-1': T37 0, '-7,3': T21 2, '-6,-1': T18 0, '-4,0': T32 4,
      '-6,-2': T41 3, '-8,3': T14 2}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      0,2: city
      3,-1: plant
      1,-1: tower
      1,-2: plant
      -1,1: city
      -2,1: pole
      -2,0: substation
      -1,-1: tower
      0,-2: plant
      0,3: pole
      1,3: city
      2,3: pole
      2,4: city
      3,2: substation
      -1,4: substation
      -2,5: tower
      4,2: tower
      -3,6: plant
      5,2: plant
      -3,2: city
      -4,2: pole
      -5,2: city
      -6,2: {kind: pole, owner: 0, pawns: 2, lying: true}
      -6,1: city
      -5,0: {kind: pole, owner: 1, pawns: 2}
      -5,-1: {kind: city, owner: 1, pawns: 2}
      -7,3: {kind: city, owner: 0, pawns: 2, lying: true}
      -6,-1: {kind: pole, owner: 1, pawns: 2}
      -8,3: {kind: pole, owner: 0, pawns: 2}
    markers:
      3,1: {owner: 1, value: 3}
      -4,0: {owner: 0, value: 3}
      -6,-2: {owner: 1, value: 2}
    scores: [37, 25]
    open: [T48, T07, T38]
    bonus: [plant, tower, substation, pole, city]
    current_player: 1
    round: 27
