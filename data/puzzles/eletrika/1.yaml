# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: eletrika
puzzles:
- id: 21202
  rating: 738
  theme: identical
  goal: 6
  solution: ['build plant -9,5', 'score -9,5 -8,8 -7,1']
  tempting: score -8,8 -7,1
  position:
    tiles: {'0,1': T05 0, '-1,1': T37 0, '-2,2': T47 0, '-3,2': T22 0, '0,2': T02 0, '1,0': T25 1, '-2,3': T46 4,
      '0,-1': T42 0, '-4,3': T17 0, '-5,3': T38 0, '2,-1': T16 0, '-5,4': T35 0, '3,-2': T29 1, '-1,0': T08 2, '0,-2': T40
        0, '-6,4': T44 1, '-4,4': T36 0, '-4,5': T21 0, '-2,0': T31 1, '-2,-1': T45 0, '-6,3': T09 2, '-7,3': T19
        0, '3,-3': T32 2, '-6,2': T13 1, '-7,2': T11 0, '-6,1': T26 3, '3,-4': T30 0, '-3,4': T20 0, '-8,3': T23
        2, '-3,5': T48 0, '-5,5': T33 0, '-6,5': T41 2, '-6,6': T28 0, '-4,6': T34 0, '-8,4': T18 0, '-7,7': T14
        0, '-7,4': T24 2, '-1,3': T43 0, '2,-4': T15 1, '-8,8': T12 0, '-8,2': T10 2, '-9,5': T27 0, '-7,1': T07
        0}
    structures:
      -1,1: tower
      0,1: tower
      -2,2: pole
      -3,2: city
      0,2: plant
      1,0: substation
      0,-1: pole
      -2,3: city
      2,-1: pole
      -5,3: city
      3,-2: city
      -1,0: substation
      -4,3: pole
      0,-2: city
      -2,0: tower
      -6,3: pole
      -2,-1: plant
      -6,2: tower
      -4,4: city
      -3,4: pole
      -7,2: tower
      -8,3: plant
      -3,5: city
      -5,5: pole
      -6,6: tower
      -4,6: {kind: pole, owner: 1, pawns: 2}
      -7,7: tower
      -7,4: substation
      -8,4: tower
      -8,8: {kind: plant, owner: 1}
      -7,1: {kind: plant, owner: 1, pawns: 2}
    markers:
      3,-3: {owner: 1, value: 3}
      3,-4: {owner: 0, value: 3}
      -1,3: {owner: 1, value: 2}
      2,-4: {owner: 0, value: 2}
      -9,5: {owner: 0, value: 1}
    scores: [29, 28]
    open: [T39, T04, T06]
    pile: [T01, T03]
    bonus: [plant, city, tower, substation, pole]
    current_player: 1
    last_round: 33
    round: 33
- id: 20174
  rating: 1350
  theme: new_site
  goal: 9
  solution: ['tile T46 0,-2 1', 'build plant 0,-2', 'score -3,5 -2,5 -2,6 0,-2']
  tempting: score -3,5 -2,5
  position:
    tiles: {'0,1': T33 0, '-1,1': T03 0, '0,2': T11 3, '-2,2': T26 0, '1,2': T39 4, '-2,3': T13 5, '-1,3': T34 4,
      '1,-1': T05 0, '-1,0': T31 2, '0,-1': T30 4, '2,-2': T40 0, '-2,0': T15 0, '2,2': T21 0, '1,0': T42 1, '-3,4': T07
        0, '3,-2': T24 0, '3,2': T06 0, '-4,5': T09 0, '3,3': T17 3, '2,0': T08 1, '-3,5': T25 1, '4,-2': T41 1,
      '4,-3': T23 3, '-3,1': T48 1, '-4,6': T19 0, '-2,5': T14 0, '3,-1': T22 0, '5,-3': T10 1, '4,2': T35 0, '5,1': T18
        0, '5,2': T12 5, '-4,4': T28 5, '-3,0': T02 2, '-2,6': T45 5, '-1,4': T44 0, '-4,1': T32 1, '-1,6': T27
        2, '-5,7': T43 4}
    structures:
      0,1: tower
      -1,1: tower
      0,2: pole
      -2,2: plant
      1,2: city
      -2,3: tower
      -1,3: substation
      1,-1: tower
      0,-1: tower
      -1,0: tower
      2,-2: substation
      1,0: tower
      -3,4: tower
      3,2: city
      2,0: plant
      -3,5: {kind: substation, owner: 0, pawns: 2}
      2,2: pole
      3,-2: pole
      4,-3: city
      -2,0: substation
      -2,5: {kind: pole, owner: 0, pawns: 2}
      3,-1: {kind: substation, owner: 1, pawns: 2}
      -4,6: {kind: tower, owner: 1, lying: true}
      4,2: pole
      5,2: city
      -4,4: plant
      -3,0: pole
      -4,1: city
      -2,6: {kind: city, owner: 0}
      -5,7: {kind: plant, owner: 1, pawns: 2, lying: true}
    markers:
      5,-3: {owner: 0, value: 3}
      -1,4: {owner: 1, value: 3}
      -1,6: {owner: 0, value: 1}
    scores: [23, 36]
    open: [T46, T20, T36]
    bonus: [tower, substation, pole, city, plant]
    round: 29
- id: 34160
  rating: 1475
  theme: bridge
  goal: 6
  solution: ['tile T14 -4,1 5', 'build substation -4,1', 'score -4,1 -2,0']
  tempting: build tower -2,-2
  players: 4
  position:
    tiles: {'1,0': T43 1, '-1,1': T29 0, '0,1': T09 1, '0,-1': T19 0, '1,-1': T30 0, '0,2': T42 2, '-1,0': T40 1,
      '-2,0': T16 1, '0,-2': T13 0, '2,-2': T01 0, '2,0': T47 0, '3,-1': T23 0, '2,-3': T03 2, '3,-3': T35 0, '-3,0': T48
        1, '-4,0': T21 1, '-5,1': T18 0, '-6,1': T20 1, '3,-2': T12 5, '-3,-1': T41 4, '-1,3': T45 1, '3,-4': T15
        4, '1,2': T08 1, '-2,-2': T26 1, '-6,0': T27 2, '-4,-1': T04 1, '1,-3': T33 0, '-1,-3': T31 0, '-5,-1': T44
        3, '-7,0': T37 1, '-7,-1': T36 0, '-2,-3': T39 2, '-4,-2': T06 0, '1,3': T24 1, '4,-3': T28 1, '-1,2': T02
        0, '3,0': T32 2, '-8,1': T11 0, '5,-4': T34 0}
    structures:
      1,0: tower
      0,1: tower
      1,-1: pole
      0,-1: city
      -1,1: plant
      0,2: pole
      -1,0: pole
      -2,0: {kind: substation, owner: 3, pawns: 2}
      3,-1: pole
      2,-3: tower
      -3,0: pole
      2,-2: city
      -5,1: {kind: pole, owner: 1, pawns: 2}
      -3,-1: substation
      2,0: {kind: pole, owner: 2}
      -6,1: {kind: city, owner: 0}
      -4,-1: tower
      -1,-3: {kind: plant, owner: 3, pawns: 2}
      -7,-1: plant
      -6,0: {kind: pole, owner: 1}
      3,-2: {kind: pole, owner: 0, lying: true}
      1,-3: {kind: substation, owner: 1}
      -5,-1: plant
      3,-4: {kind: tower, owner: 3}
      4,-3: {kind: city, owner: 0, lying: true}
      5,-4: {kind: pole, owner: 2, pawns: 2}
    markers:
      0,-2: {owner: 0, value: 3}
      -1,3: {owner: 1, value: 3}
      1,2: {owner: 1, value: 2}
      -2,-2: {owner: 2, value: 2}
      -7,0: {owner: 2, value: 1}
      1,3: {owner: 2, value: 3}
      -8,1: {owner: 1, value: 1}
    scores: [10, 7, 13, 9]
    open: [T14, T10, T25]
    bonus: [substation, city, tower, plant, pole]
    current_player: 3
    round: 14
- id: 2133
  rating: 1486
  theme: identical
  goal: 8
  solution: ['build pole 6,-5', 'score 3,-2 4,-4 6,-5']
  tempting: score 3,-2 4,-4
  players: 3
  position:
    tiles: {'0,1': T17 0, '-1,1': T18 0, '1,0': T28 3, '1,1': T48 0, '2,0': T07 1, '3,-1': T03 0, '-1,2': T16 0,
      '3,-2': T11 2, '4,-1': T02 2, '4,0': T47 0, '5,-2': T45 1, '6,-3': T44 1, '4,-3': T33 0, '4,-4': T25 0, '3,1': T37
        0, '1,2': T15 3, '5,-3': T21 1, '7,-4': T42 1, '6,-4': T08 0, '6,-5': T26 0, '3,-4': T19 0, '2,-2': T35
        1, '1,-1': T24 1, '2,2': T36 3, '4,-5': T09 3, '8,-4': T41 2, '8,-3': T27 0, '2,-3': T13 2, '4,1': T31 4,
      '6,-6': T40 5, '4,2': T38 1, '5,-5': T12 4}
    structures:
      1,1: tower
      0,1: tower
      2,0: pole
      3,-1: city
      -1,2: plant
      4,-1: pole
      4,0: city
      5,-2: city
      4,-3: city
      4,-4: {kind: pole, owner: 2, pawns: 2}
      3,-2: {kind: pole, owner: 2}
      6,-4: city
      1,2: tower
      2,2: plant
      5,-3: {kind: pole, owner: 1, lying: true}
      7,-4: pole
      2,-2: {kind: substation, owner: 1}
      8,-3: tower
      2,-3: {kind: tower, owner: 1, pawns: 2}
      8,-4: city
      4,1: {kind: pole, owner: 0, pawns: 2, lying: true}
      4,2: {kind: city, owner: 0, pawns: 2, lying: true}
      5,-5: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      6,-5: {owner: 1, value: 3}
      3,-4: {owner: 2, value: 2}
      1,-1: {owner: 2, value: 3}
      6,-6: {owner: 1, value: 1}
    scores: [20, 10, 6]
    open: [T30, T20, T22]
    bonus: [substation, tower, city, pole, plant]
    current_player: 2
    round: 14
- id: 32086
  rating: 1794
  theme: identical
  goal: 6
  solution: ['build tower 0,-1', 'score -2,-2 -2,0 0,-1']
  tempting: score -2,-2 -1,0
  players: 3
  position:
    tiles: {'1,0': T27 1, '0,1': T19 0, '-1,1': T33 0, '0,2': T06 0, '1,2': T01 0, '1,-1': T34 0, '-1,3': T20 3,
      '1,3': T02 3, '2,3': T41 0, '2,0': T45 0, '0,4': T16 0, '3,2': T21 0, '-1,0': T39 2, '-2,4': T11 0, '-2,2': T40
        3, '0,-1': T28 2, '-2,0': T46 2, '-2,-1': T04 2, '-1,-2': T09 1, '-2,-2': T25 0, '-3,-2': T47 1}
    structures:
      0,1: tower
      1,0: {kind: tower, owner: 1, lying: true}
      0,2: pole
      1,2: city
      1,-1: {kind: plant, owner: 1, pawns: 2, lying: true}
      -1,3: city
      1,3: pole
      2,3: city
      2,0: plant
      -1,1: {kind: pole, owner: 1, lying: true}
      0,4: city
      -2,2: {kind: city, owner: 1, pawns: 2, lying: true}
      -1,0: {kind: substation, owner: 2}
      -2,0: {kind: tower, owner: 2, pawns: 2}
      -2,-1: {kind: tower, owner: 0, pawns: 2, lying: true}
      -2,-2: {kind: tower, owner: 2, pawns: 2}
      -3,-2: {kind: plant, owner: 0, pawns: 2, lying: true}
      -2,4: {kind: pole, owner: 1}
    markers:
      3,2: {owner: 0, value: 1}
      0,-1: {owner: 1, value: 3}
    scores: [12, 10, 6]
    open: [T36, T23, T24]
    bonus: [substation, tower, city, plant, pole]
    current_player: 2
    round: 9
