# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: eletrika
puzzles:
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
- id: 909053
  rating: 1332
  theme: identical
  goal: 8
  solution: ['build city 2,1', 'score -3,2 -2,3 2,1']
  tempting: score -3,2 -2,3
  position:
    tiles: {'1,0': T09 1, '0,1': T37 0, '1,-1': T35 0, '-1,1': T32 2, '1,-2': T18 0, '0,2': T27 3, '2,0': T36 1,
      '2,-1': T22 0, '-2,2': T15 4, '2,1': T19 2, '-2,3': T02 3, '3,0': T24 1, '-3,2': T31 1, '3,-1': T10 5}
    structures:
      1,0: substation
      0,1: pole
      1,-1: tower
      -1,1: city
      1,-2: {kind: plant, owner: 0, pawns: 2}
      0,2: city
      2,0: {kind: pole, owner: 0, pawns: 2}
      -2,2: pole
      -2,3: {kind: city, owner: 1, pawns: 2}
      -3,2: {kind: city, owner: 1, pawns: 2}
      3,-1: {kind: city, owner: 0, pawns: 2}
    markers:
      2,1: {owner: 0, value: 3}
    scores: [5, 10]
    open: [T47, T01, T33]
    bonus: [city, plant, tower, substation, pole]
    current_player: 1
    round: 9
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
- id: 1167105
  rating: 1333
  theme: identical
  goal: 8
  solution: ['build city -5,6', 'score -5,6 -4,4 -1,1']
  tempting: score -4,4 -1,1
  position:
    tiles: {'1,0': T25 1, '0,1': T10 0, '2,-1': T01 1, '0,2': T03 2, '3,-2': T26 3, '3,-3': T16 2, '4,-2': T36 1,
      '3,-4': T15 3, '-1,3': T13 0, '-2,4': T44 4, '-3,5': T04 0, '-3,6': T45 1, '-4,5': T48 2, '-2,6': T06 0, '-1,1': T18
        0, '4,-3': T24 5, '-1,0': T30 3, '-4,4': T14 0, '-5,6': T46 5, '-1,6': T39 4, '-2,3': T11 5, '-2,2': T29
        0, '-4,7': T09 0, '-1,-1': T32 2, '-2,7': T37 1, '-1,-2': T05 0, '-4,6': T41 0}
    structures:
      1,0: tower
      0,1: pole
      2,-1: tower
      0,2: city
      3,-2: tower
      3,-3: tower
      4,-2: plant
      3,-4: plant
      -1,3: {kind: pole, owner: 0, pawns: 2, lying: true}
      -2,4: tower
      -3,5: tower
      -3,6: tower
      -2,6: {kind: plant, owner: 1, pawns: 2, lying: true}
      -1,1: {kind: city, owner: 1}
      -4,5: {kind: pole, owner: 0, lying: true}
      -1,0: {kind: pole, owner: 1, lying: true}
      -1,-1: {kind: city, owner: 0, pawns: 2}
      -4,4: {kind: city, owner: 1}
    markers:
      -5,6: {owner: 0, value: 3}
      -2,2: {owner: 1, value: 1}
      -4,7: {owner: 0, value: 2}
      -1,-2: {owner: 0, value: 1}
    scores: [21, 18]
    open: [T08, T28, T27]
    bonus: [substation, city, pole, plant, tower]
    current_player: 1
    round: 18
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
- id: 1119139
  rating: 1337
  theme: identical
  goal: 6
  solution: ['build city 1,2', 'score 0,-4 1,-3 1,2']
  tempting: score 0,-3 1,-3
  position:
    tiles: {'0,1': T19 0, '1,0': T25 1, '1,-1': T21 2, '0,-1': T37 0, '-1,2': T48 1, '2,-2': T24 0, '-2,2': T18
        0, '-1,0': T40 1, '-2,0': T34 1, '-3,2': T20 0, '1,-2': T23 3, '-4,2': T06 0, '-3,1': T01 3, '-4,1': T15
        2, '-4,3': T04 3, '-5,3': T28 2, '-1,3': T16 3, '-2,-1': T39 0, '-2,-2': T44 3, '-2,-3': T29 1, '-2,-4': T22
        2, '2,-3': T07 0, '3,-4': T10 3, '1,-3': T11 0, '0,-3': T38 0, '-4,4': T05 0, '2,0': T35 0, '2,1': T31 0,
      '1,2': T43 0, '3,1': T47 2, '0,-4': T12 3}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      0,-1: city
      -1,2: tower
      -2,2: plant
      2,-2: city
      -1,0: pole
      -2,0: substation
      -3,1: tower
      -3,2: tower
      -4,3: tower
      -4,1: plant
      -5,3: plant
      -2,-1: tower
      -2,-2: tower
      -2,-3: tower
      -2,-4: plant
      2,-3: pole
      3,-4: city
      1,-3: {kind: city, owner: 1, pawns: 2}
      -1,3: plant
      2,0: {kind: substation, owner: 0, pawns: 2, lying: true}
      0,-3: {kind: pole, owner: 1}
      2,1: {kind: pole, owner: 0, pawns: 2, lying: true}
      3,1: {kind: city, owner: 0, pawns: 2, lying: true}
      0,-4: {kind: city, owner: 1, pawns: 2}
      -4,4: {kind: plant, owner: 0, lying: true}
    markers:
      1,2: {owner: 1, value: 3}
    scores: [36, 25]
    open: [T27, T02, T13]
    bonus: [plant, pole, tower, city, substation]
    current_player: 1
    round: 22
- id: 948105
  rating: 1338
  theme: identical
  goal: 7
  solution: ['build pole -3,1', 'score -3,1 -3,4 -2,2']
  tempting: score -3,4 -2,2
  position:
    tiles: {'0,1': T19 0, '-1,1': T14 1, '-1,0': T02 2, '-2,0': T12 2, '1,1': T45 4, '2,0': T07 0, '1,2': T10 0,
      '3,-1': T28 4, '-3,1': T29 1, '0,-1': T23 0, '-3,2': T40 1, '4,-1': T04 1, '-3,0': T24 0, '5,-1': T32 0, '0,-2': T09
        3, '-2,2': T13 4, '1,3': T38 1, '1,-2': T41 4, '-1,-2': T42 0, '2,-3': T31 4, '-2,3': T37 1, '3,-3': T36
        1, '5,0': T15 3, '-3,4': T05 0, '-4,5': T20 0}
    structures:
      -1,1: tower
      -1,0: pole
      0,1: tower
      -2,0: city
      1,1: tower
      2,0: tower
      1,2: plant
      3,-1: {kind: substation, owner: 0}
      -3,2: substation
      4,-1: {kind: pole, owner: 0}
      5,-1: substation
      0,-1: city
      1,-2: pole
      2,-3: {kind: city, owner: 0, pawns: 2, lying: true}
      -2,2: {kind: pole, owner: 1}
      -2,3: city
      -3,4: {kind: pole, owner: 1, pawns: 2}
      -4,5: {kind: city, owner: 0, pawns: 2, lying: true}
    markers:
      -3,1: {owner: 1, value: 3}
      -3,0: {owner: 1, value: 2}
      -1,-2: {owner: 0, value: 2}
      3,-3: {owner: 0, value: 3}
      5,0: {owner: 0, value: 1}
    scores: [18, 8]
    open: [T22, T08, T01]
    bonus: [substation, tower, pole, city, plant]
    current_player: 1
    round: 18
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
- id: 681121
  rating: 1341
  theme: identical
  goal: 5
  solution: ['build city 8,-5', 'score 0,-2 7,-4']
  tempting: score 0,-2 7,-2
  position:
    tiles: {'1,0': T23 0, '0,1': T15 0, '2,-1': T14 0, '2,-2': T44 2, '-1,1': T39 1, '-1,0': T13 1, '-2,2': T02
        4, '-1,-1': T37 0, '3,-3': T07 3, '-3,2': T19 0, '-2,-1': T09 2, '3,-4': T34 0, '-3,-1': T43 5, '4,-3': T12
        2, '0,2': T30 4, '0,-2': T16 4, '5,-3': T45 0, '6,-4': T06 0, '5,-2': T05 1, '6,-2': T26 4, '1,-2': T29
        4, '4,-1': T03 0, '7,-4': T48 0, '4,0': T31 0, '8,-5': T08 0, '7,-2': T40 0, '5,-1': T21 2}
    structures:
      1,0: substation
      2,-1: pole
      0,1: tower
      2,-2: city
      -1,1: tower
      -1,0: tower
      -2,2: plant
      -1,-1: substation
      3,-3: pole
      -2,-1: pole
      3,-4: city
      4,-3: city
      -3,-1: city
      0,-2: {kind: pole, owner: 0}
      5,-3: pole
      6,-4: city
      5,-2: city
      1,-2: city
      4,-1: {kind: pole, owner: 1, pawns: 2, lying: true}
      7,-4: {kind: pole, owner: 0, pawns: 2}
      4,0: {kind: city, owner: 1, pawns: 2}
      6,-2: {kind: pole, owner: 1, lying: true}
      7,-2: {kind: city, owner: 0, pawns: 2}
    markers:
      0,2: {owner: 1, value: 3}
      8,-5: {owner: 0, value: 3}
    scores: [21, 26]
    open: [T38, T36, T18]
    bonus: [plant, city, substation, tower, pole]
    round: 20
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
- id: 1162109
  rating: 1347
  theme: identical
  goal: 8
  solution: ['build city 3,1', 'score 3,-2 3,1 4,-1']
  tempting: score 3,-2 4,-1
  position:
    tiles: {'0,1': T03 0, '-1,1': T19 0, '1,1': T27 0, '1,2': T15 0, '-2,2': T32 1, '-3,3': T31 4, '-2,1': T33 0,
      '2,0': T05 0, '-2,0': T42 0, '0,-1': T28 2, '-4,3': T01 1, '-3,4': T41 3, '-1,0': T11 3, '-5,4': T35 0, '-2,4': T21
        0, '-1,4': T16 0, '3,0': T25 0, '3,1': T04 0, '4,-1': T34 0, '0,3': T22 1, '5,-1': T38 0, '6,-1': T36 0,
      '4,-2': T37 0, '3,-2': T06 0, '5,-3': T39 0}
    structures:
      0,1: tower
      1,1: pole
      -1,1: tower
      1,2: city
      -2,2: tower
      -3,3: tower
      -3,4: plant
      -1,0: plant
      2,0: city
      -5,4: {kind: city, owner: 1, pawns: 2}
      -2,4: tower
      0,-1: tower
      -1,4: substation
      3,0: pole
      4,-1: {kind: city, owner: 0, pawns: 2}
      5,-1: pole
      6,-1: city
      0,3: {kind: pole, owner: 1}
      4,-2: {kind: pole, owner: 0}
      3,-2: {kind: city, owner: 0, pawns: 2}
      5,-3: {kind: city, owner: 1, pawns: 2}
    markers:
      -2,0: {owner: 0, value: 3}
      -4,3: {owner: 0, value: 2}
      3,1: {owner: 1, value: 1}
    scores: [15, 15]
    open: [T24, T20, T29]
    bonus: [tower, city, pole, plant, substation]
    round: 19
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
