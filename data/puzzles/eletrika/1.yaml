# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: eletrika
puzzles:
- id: 2251064
  rating: 700
  theme: identical
  goal: 10
  solution: ['build plant -5,3', 'score -4,2 -3,0 -3,1']
  tempting: score -3,0 -3,1
  position:
    tiles: {'1,0': T08 0, '0,1': T10 0, '1,-1': T09 3, '-1,1': T37 0, '1,-2': T35 0, '0,-2': T36 1, '-1,-2': T44
        1, '2,-3': T32 0, '-2,1': T38 0, '-3,1': T46 1, '0,2': T21 0, '-3,0': T48 3, '-2,-1': T27 3, '-4,2': T39
        0, '-5,3': T05 2}
    structures:
      1,0: tower
      0,1: pole
      1,-1: tower
      -1,1: city
      1,-2: tower
      0,-2: tower
      -1,-2: plant
      2,-3: plant
      -2,1: pole
      -3,1: {kind: tower, owner: 1, pawns: 2}
      -3,0: {kind: tower, owner: 1, pawns: 2}
      -2,-1: tower
      -4,2: {kind: tower, owner: 1, pawns: 2}
      0,2: city
    markers:
      -5,3: {owner: 1, value: 3}
    scores: [17, 8]
    open: [T04, T18, T33]
    bonus: [pole, city, substation, plant, tower]
    current_player: 1
    round: 10
- id: 1943156
  rating: 701
  theme: light
  goal: 7
  solution: ['build city 6,-7', 'score 0,-3 2,-4 6,-7']
  tempting: score 0,-3 2,-4
  position:
    tiles: {'1,0': T43 1, '0,1': T12 0, '-1,1': T06 0, '2,-1': T07 3, '-2,1': T30 1, '0,2': T23 1, '1,2': T14 1,
      '-1,3': T39 0, '2,1': T32 0, '3,-2': T33 0, '4,-2': T13 0, '3,-3': T22 0, '5,-3': T35 0, '6,-3': T21 0, '5,-4': T20
        0, '7,-4': T11 1, '7,-3': T45 4, '4,-1': T34 3, '2,-3': T05 0, '1,-2': T24 3, '3,0': T38 2, '2,-4': T28
        3, '0,-1': T08 3, '0,-2': T27 4, '-1,-1': T26 0, '0,-3': T25 1, '-2,-1': T17 0, '5,-5': T15 2, '5,-1': T47
        0, '3,-5': T29 3, '1,-4': T40 0, '-1,0': T18 3, '5,-6': T42 2, '-1,-2': T31 3, '6,-7': T03 0, '-3,0': T16
        1}
    structures:
      0,1: tower
      1,0: pole
      -1,1: tower
      2,-1: city
      -2,1: plant
      0,2: tower
      1,2: plant
      -1,3: plant
      2,1: tower
      3,-2: pole
      4,-2: substation
      5,-3: tower
      6,-3: tower
      3,-3: city
      7,-3: plant
      4,-1: tower
      2,-3: pole
      1,-2: city
      3,0: tower
      0,-2: pole
      -1,-1: {kind: city, owner: 0, pawns: 2, lying: true}
      0,-3: {kind: city, owner: 1, pawns: 2}
      2,-4: {kind: city, owner: 1}
      5,-4: tower
      5,-5: {kind: substation, owner: 1, pawns: 2}
      5,-1: plant
      5,-6: {kind: pole, owner: 1}
      -2,-1: {kind: pole, owner: 0}
      -3,0: {kind: city, owner: 0, pawns: 2, lying: true}
    markers:
      3,-5: {owner: 1, value: 3}
      1,-4: {owner: 1, value: 2}
      6,-7: {owner: 1, value: 1}
    scores: [30, 26]
    open: [T19, T46, T01]
    bonus: [tower, pole, substation, city, plant]
    current_player: 1
    round: 25
- id: 2751060
  rating: 701
  theme: different
  goal: 10
  solution: ['build plant -4,3', 'score -4,3 -3,2 3,2 3,3']
  tempting: score -3,2 3,2
  position:
    tiles: {'0,1': T03 0, '-1,1': T32 1, '-1,0': T44 3, '1,1': T27 2, '0,-1': T19 0, '2,1': T11 2, '3,1': T04 0,
      '-2,2': T14 5, '-3,3': T29 0, '-3,2': T12 1, '-3,1': T47 2, '-4,3': T25 3, '3,2': T26 0, '3,3': T16 0, '-2,0': T39
        0}
    structures:
      -1,1: substation
      0,1: pole
      -1,0: tower
      1,1: {kind: city, owner: 1, pawns: 2, lying: true}
      0,-1: plant
      2,1: pole
      3,1: city
      -2,2: {kind: tower, owner: 1, pawns: 2, lying: true}
      -3,2: {kind: tower, owner: 0, pawns: 2}
      3,2: {kind: pole, owner: 0, pawns: 2}
      -3,1: {kind: plant, owner: 1, lying: true}
      3,3: {kind: city, owner: 0, pawns: 2}
      -2,0: {kind: plant, owner: 1, pawns: 2, lying: true}
    markers:
      -4,3: {owner: 0, value: 3}
    scores: [6, 12]
    open: [T33, T34, T10]
    bonus: [city, pole, plant, substation, tower]
    round: 10
- id: 63060
  rating: 702
  theme: different
  goal: 11
  solution: ['build plant 1,3', 'score -4,2 -4,3 1,2 1,3']
  tempting: score -4,2 1,2
  position:
    tiles: {'1,0': T13 1, '0,1': T44 0, '2,0': T17 2, '-1,1': T21 0, '2,1': T14 0, '-2,1': T40 4, '-3,1': T29 3,
      '3,-1': T07 0, '0,2': T10 2, '-4,2': T34 0, '-4,3': T38 0, '1,2': T06 1, '-4,4': T08 0, '1,3': T15 0, '-5,5': T42
        0}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      -1,1: city
      2,1: plant
      -2,1: pole
      -3,1: city
      3,-1: plant
      -4,2: {kind: pole, owner: 0, pawns: 2}
      -4,3: {kind: city, owner: 0, pawns: 2}
      0,2: {kind: substation, owner: 1}
      1,2: {kind: tower, owner: 0, pawns: 2}
      -4,4: {kind: pole, owner: 1, pawns: 2}
      -5,5: {kind: city, owner: 1, pawns: 2}
    markers:
      1,3: {owner: 0, value: 3}
    scores: [10, 9]
    open: [T09, T16, T04]
    bonus: [substation, city, tower, plant, pole]
    round: 10
- id: 974136
  rating: 703
  theme: different
  goal: 12
  solution: ['build plant -1,-3', 'score -1,-3 0,-4 1,-4 1,-3']
  tempting: score 1,-4 1,-3
  position:
    tiles: {'1,0': T40 0, '0,1': T43 0, '0,2': T33 3, '1,-1': T37 0, '1,2': T06 0, '0,-1': T03 0, '-1,0': T46 3,
      '-1,1': T41 1, '2,0': T09 1, '2,-2': T17 0, '3,-2': T35 0, '3,-1': T47 0, '-1,3': T10 0, '4,-3': T31 0, '4,-4': T16
        2, '4,-1': T48 2, '5,-3': T14 3, '2,-3': T27 0, '6,-4': T45 3, '3,-4': T32 0, '7,-4': T18 2, '3,-5': T24
        5, '6,-5': T28 3, '2,-5': T20 0, '1,-4': T11 0, '2,-6': T13 2, '1,-3': T23 5, '-2,2': T12 0, '0,-4': T05
        0, '-1,-3': T21 2}
    structures:
      0,1: tower
      1,0: pole
      0,2: tower
      1,-1: city
      1,2: plant
      0,-1: pole
      -1,0: city
      -1,1: pole
      2,0: substation
      2,-2: pole
      3,-2: city
      3,-1: pole
      4,-3: pole
      4,-4: city
      5,-3: city
      2,-3: substation
      6,-4: pole
      3,-4: pole
      7,-4: city
      3,-5: city
      2,-5: {kind: pole, owner: 1, pawns: 2}
      1,-4: {kind: substation, owner: 0, pawns: 2}
      2,-6: city
      1,-3: {kind: pole, owner: 0, pawns: 2}
      -2,2: city
      0,-4: {kind: tower, owner: 0, pawns: 2}
      4,-1: city
    markers:
      -1,3: {owner: 0, value: 1}
      6,-5: {owner: 0, value: 3}
      -1,-3: {owner: 0, value: 2}
    scores: [18, 22]
    open: [T30, T04, T01]
    bonus: [plant, pole, tower, city, substation]
    round: 21
- id: 1431073
  rating: 704
  theme: different
  goal: 11
  solution: ['build city 2,-4', 'score -1,-2 -1,-1 1,-3 2,-4']
  tempting: score -1,-2 1,-3
  position:
    tiles: {'0,1': T35 0, '1,0': T45 1, '2,0': T09 2, '3,-1': T37 0, '0,2': T01 3, '2,1': T40 2, '-1,1': T10 1,
      '1,-1': T32 3, '2,2': T13 5, '1,-2': T15 0, '-1,2': T39 1, '1,-3': T21 0, '0,-3': T05 1, '2,-4': T12 4, '0,-4': T30
        3, '-1,-2': T04 0, '0,-5': T06 0, '-1,-1': T11 3}
    structures:
      1,0: substation
      2,0: pole
      0,1: tower
      3,-1: city
      0,2: plant
      2,1: city
      1,-1: pole
      1,-2: city
      1,-3: {kind: pole, owner: 1, pawns: 2}
      0,-3: {kind: tower, owner: 0, pawns: 2, lying: true}
      0,-4: {kind: tower, owner: 0, pawns: 2, lying: true}
      -1,-2: {kind: tower, owner: 1, pawns: 2}
      0,-5: {kind: plant, owner: 0, pawns: 2, lying: true}
      -1,-1: {kind: plant, owner: 1, pawns: 2}
      -1,1: {kind: plant, owner: 0, lying: true}
    markers:
      2,2: {owner: 1, value: 3}
      2,-4: {owner: 1, value: 2}
    scores: [21, 11]
    open: [T26, T41, T44]
    bonus: [substation, pole, city, tower, plant]
    current_player: 1
    round: 12
- id: 1445074
  rating: 705
  theme: different
  goal: 10
  solution: ['build city 2,-2', 'score 2,-2 3,-1 4,-2 6,-2']
  tempting: score 3,-1 6,-2
  position:
    tiles: {'0,1': T14 0, '-1,1': T17 0, '-2,1': T08 4, '0,2': T31 0, '1,0': T23 3, '-3,1': T35 0, '-4,2': T32 0,
      '-3,0': T44 3, '-5,2': T45 1, '1,-1': T33 0, '2,-1': T02 0, '3,-1': T48 0, '-1,3': T22 2, '2,-2': T24 0, '-2,3': T10
        1, '4,-2': T03 0, '5,-2': T19 0, '6,-2': T29 0, '4,-3': T46 0}
    structures:
      -1,1: tower
      0,1: pole
      -2,1: tower
      1,0: city
      -3,1: tower
      -4,2: tower
      -3,0: plant
      -5,2: plant
      0,2: {kind: city, owner: 0, lying: true}
      2,-1: {kind: pole, owner: 0, pawns: 2, lying: true}
      3,-1: {kind: substation, owner: 1, pawns: 2}
      4,-2: {kind: tower, owner: 1, pawns: 2}
      5,-2: {kind: tower, owner: 0, pawns: 2, lying: true}
      6,-2: {kind: plant, owner: 1, pawns: 2}
      4,-3: {kind: plant, owner: 0, pawns: 2, lying: true}
    markers:
      -1,3: {owner: 0, value: 3}
      2,-2: {owner: 1, value: 3}
      -2,3: {owner: 0, value: 2}
    scores: [19, 13]
    open: [T27, T21, T18]
    bonus: [plant, substation, pole, city, tower]
    current_player: 1
    round: 12
- id: 48107
  rating: 706
  theme: different
  goal: 10
  solution: ['build pole 4,-3', 'score 2,-3 3,-4 4,-4 4,-3']
  tempting: score 3,-4 4,-4
  position:
    tiles: {'0,1': T02 0, '1,0': T11 1, '0,2': T35 0, '2,0': T30 0, '0,3': T23 0, '2,1': T20 2, '3,1': T29 0, '3,-1': T24
        0, '1,-1': T42 3, '4,0': T41 1, '5,-1': T27 1, '-1,1': T15 1, '-1,0': T22 2, '0,-1': T28 5, '-2,0': T12
        2, '3,-2': T45 2, '-3,0': T44 0, '4,-3': T43 1, '2,-2': T07 2, '2,-3': T03 0, '5,-3': T13 0, '3,-4': T21
        0, '4,-4': T48 5, '-3,-1': T09 0}
    structures:
      0,1: tower
      1,0: pole
      0,2: tower
      2,0: city
      0,3: plant
      2,1: pole
      3,1: city
      1,-1: city
      4,0: pole
      5,-1: city
      -1,1: tower
      -1,0: substation
      3,-1: pole
      0,-1: pole
      -2,0: pole
      3,-2: city
      -3,0: city
      2,-2: pole
      2,-3: {kind: substation, owner: 1, pawns: 2}
      5,-3: {kind: city, owner: 0, pawns: 2}
      3,-4: {kind: tower, owner: 1, pawns: 2}
      4,-4: {kind: plant, owner: 1, pawns: 2}
      -3,-1: {kind: pole, owner: 0, pawns: 2}
    markers:
      4,-3: {owner: 1, value: 1}
    scores: [18, 14]
    open: [T39, T14, T46]
    bonus: [plant, tower, substation, city, pole]
    current_player: 1
    round: 16
- id: 1125167
  rating: 706
  theme: light
  goal: 11
  solution: ['build plant 8,2', 'score -4,0 -3,-1 7,3 8,2']
  tempting: score -4,0 -3,-1
  position:
    tiles: {'1,0': T09 1, '0,1': T23 0, '2,-1': T21 0, '0,2': T33 3, '3,-1': T16 5, '1,2': T14 0, '2,2': T32 2,
      '-1,3': T07 0, '-1,2': T05 0, '3,2': T08 1, '-2,3': T39 0, '4,2': T38 0, '4,3': T31 0, '3,4': T47 1, '4,4': T30
        4, '-3,4': T03 3, '-2,2': T22 0, '-3,2': T35 0, '-2,1': T42 4, '5,4': T28 0, '2,-2': T36 0, '6,3': T17 1,
      '2,-3': T41 3, '3,-3': T34 2, '6,4': T11 3, '-2,4': T04 4, '-1,4': T44 0, '1,-2': T43 1, '5,5': T25 4, '-3,1': T06
        0, '-4,1': T46 1, '-4,0': T01 0, '7,2': T19 0, '-3,-1': T45 3, '6,2': T18 0, '7,3': T40 2, '7,4': T20 2,
      '8,2': T29 0, '6,5': T27 1}
    structures:
      1,0: tower
      0,1: pole
      2,-1: tower
      0,2: city
      3,-1: plant
      1,2: pole
      2,2: city
      -1,3: pole
      3,2: pole
      -2,3: city
      4,2: city
      4,3: pole
      4,4: tower
      -2,2: pole
      -2,1: substation
      5,4: tower
      2,-2: tower
      3,-3: plant
      -1,4: city
      5,5: plant
      -3,1: pole
      -4,1: city
      6,3: {kind: tower, owner: 1}
      -4,0: {kind: pole, owner: 0, pawns: 2}
      -3,-1: {kind: city, owner: 0, pawns: 2}
      7,3: {kind: tower, owner: 0, pawns: 2}
      6,2: {kind: substation, owner: 1}
      7,4: {kind: substation, owner: 1}
      6,5: {kind: pole, owner: 1, pawns: 2}
    markers:
      -3,4: {owner: 0, value: 3}
      1,-2: {owner: 1, value: 1}
      8,2: {owner: 0, value: 2}
    scores: [27, 17]
    open: [T15, T48, T37]
    bonus: [substation, pole, plant, city, tower]
    round: 28
- id: 372077
  rating: 707
  theme: different
  goal: 11
  solution: ['build plant 0,2', 'score 0,2 4,-4 4,-2 5,-5']
  tempting: score 4,-4 4,-2
  position:
    tiles: {'1,0': T09 1, '0,1': T46 0, '1,-1': T43 3, '1,-2': T13 0, '-1,1': T23 4, '0,2': T33 3, '2,0': T25 0,
      '2,-3': T26 1, '3,-4': T03 0, '3,-1': T44 4, '0,3': T04 2, '2,1': T02 0, '3,-5': T16 2, '-1,3': T24 1, '4,-4': T10
        0, '5,-5': T05 0, '4,-3': T17 0, '4,-2': T07 2, '5,-2': T32 0}
    structures:
      1,0: tower
      1,-1: pole
      1,-2: city
      0,1: tower
      -1,1: plant
      2,0: tower
      2,-3: pole
      3,-4: city
      3,-1: plant
      2,1: plant
      -1,3: tower
      4,-4: {kind: pole, owner: 1, pawns: 2}
      5,-5: {kind: city, owner: 1, pawns: 2}
      4,-3: {kind: substation, owner: 0, pawns: 2}
      4,-2: {kind: tower, owner: 1, pawns: 2}
      5,-2: {kind: tower, owner: 0, pawns: 2}
    markers:
      0,2: {owner: 1, value: 3}
      0,3: {owner: 1, value: 2}
      3,-5: {owner: 1, value: 1}
    scores: [11, 9]
    open: [T08, T15, T36]
    bonus: [substation, city, tower, pole, plant]
    current_player: 1
    round: 12
- id: 835166
  rating: 708
  theme: different
  goal: 11
  solution: ['build city -4,-3', 'score -6,7 -6,8 -4,-3 -4,-2']
  tempting: score -6,7 -6,8
  position:
    tiles: {'0,1': T16 0, '-1,1': T33 0, '1,1': T15 2, '2,0': T48 0, '1,2': T28 0, '-1,0': T47 3, '2,-1': T17 0,
      '2,-2': T03 0, '-2,2': T19 0, '0,3': T40 3, '-3,3': T38 2, '-4,4': T42 0, '-1,4': T11 0, '2,2': T27 1, '-2,4': T02
        0, '3,1': T26 1, '-1,-1': T32 0, '-2,-1': T24 1, '3,2': T07 4, '0,-2': T45 3, '4,1': T14 0, '4,0': T06 0,
      '3,0': T30 3, '5,0': T18 2, '-2,5': T29 5, '-3,-1': T09 2, '-3,6': T04 3, '-2,6': T44 4, '-3,5': T13 0, '-4,5': T37
        0, '-4,-1': T31 2, '-5,6': T35 0, '-4,-2': T41 3, '-6,7': T43 0, '-7,7': T10 1, '-6,8': T34 3, '5,-1': T20
        0, '-4,-3': T39 2, '5,-2': T05 0}
    structures:
      0,1: tower
      -1,1: pole
      1,1: tower
      2,0: tower
      -1,0: city
      2,-1: tower
      2,-2: plant
      1,2: substation
      -2,2: substation
      0,3: pole
      -3,3: pole
      -4,4: substation
      -1,4: substation
      2,2: pole
      -1,-1: pole
      3,2: city
      4,1: pole
      4,0: city
      3,0: pole
      -2,-1: city
      -2,5: tower
      -3,-1: pole
      -2,6: plant
      -3,5: tower
      -4,5: tower
      -4,-1: city
      -4,-2: {kind: pole, owner: 0, pawns: 2}
      -5,6: {kind: tower, owner: 1}
      -6,7: {kind: tower, owner: 0, pawns: 2}
      -6,8: {kind: plant, owner: 0, pawns: 2}
      5,-1: {kind: pole, owner: 1, pawns: 2}
      5,-2: {kind: city, owner: 1, pawns: 2}
    markers:
      0,-2: {owner: 0, value: 3}
      -7,7: {owner: 1, value: 3}
      -4,-3: {owner: 0, value: 2}
    scores: [27, 24]
    open: [T23, T46, T36]
    bonus: [city, tower, substation, plant, pole]
    round: 27
- id: 2669175
  rating: 709
  theme: identical
  goal: 6
  solution: ['build city -1,4', 'score -1,4 1,3 6,-6']
  tempting: score 1,3 6,-6
  position:
    tiles: {'0,1': T31 0, '1,0': T42 1, '2,0': T47 1, '3,-1': T35 0, '-1,1': T28 2, '-1,0': T30 2, '0,-1': T03 3,
      '-2,0': T04 0, '4,-1': T40 1, '5,-1': T33 2, '4,0': T45 2, '4,1': T25 0, '5,-2': T19 0, '1,-2': T27 1, '5,1': T43
        1, '6,-2': T01 0, '7,-2': T38 0, '8,-2': T17 0, '8,-1': T02 0, '9,-1': T13 0, '8,0': T23 5, '9,-3': T41
        4, '5,-3': T05 0, '4,-3': T11 1, '6,-4': T10 3, '3,-2': T36 0, '6,-5': T09 3, '2,-2': T46 1, '3,2': T44
        4, '2,3': T07 0, '1,-3': T29 0, '6,-6': T14 3, '2,-4': T16 4, '1,3': T08 0, '2,4': T34 0, '0,4': T18 4,
      '0,5': T48 0, '-1,4': T12 2, '1,4': T20 0}
    structures:
      1,0: tower
      2,0: pole
      0,1: tower
      3,-1: city
      -1,1: tower
      -1,0: tower
      0,-1: plant
      -2,0: plant
      4,-1: pole
      4,0: city
      4,1: pole
      5,-2: city
      5,1: city
      6,-2: pole
      7,-2: substation
      8,-2: tower
      8,-1: tower
      8,0: plant
      1,-2: tower
      5,-3: pole
      4,-3: city
      6,-4: city
      3,-2: pole
      9,-3: plant
      2,-2: substation
      3,2: city
      2,3: pole
      6,-5: pole
      1,-3: tower
      6,-6: {kind: city, owner: 0, pawns: 2}
      2,-4: plant
      1,3: {kind: city, owner: 0, pawns: 2}
      2,4: {kind: substation, owner: 1, pawns: 2}
      0,4: {kind: pole, owner: 0, pawns: 2}
      0,5: {kind: substation, owner: 1, pawns: 2}
    markers:
      -1,4: {owner: 0, value: 3}
    scores: [31, 38]
    open: [T26, T37, T22]
    bonus: [substation, city, tower, pole, plant]
    round: 28
- id: 1028129
  rating: 711
  theme: identical
  goal: 9
  solution: ['build plant 2,2', 'score 2,1 3,0 4,0']
  tempting: score 3,-1 4,0
  position:
    tiles: {'0,1': T04 0, '1,0': T27 1, '-1,2': T25 1, '1,-1': T06 0, '-2,2': T40 0, '0,-1': T17 0, '-1,3': T29
        0, '-1,0': T16 1, '2,-2': T30 4, '0,-2': T35 0, '-1,-2': T20 0, '-1,-3': T26 0, '2,0': T24 1, '3,0': T02
        0, '-2,-1': T31 1, '4,0': T18 2, '4,1': T07 0, '-3,-1': T22 0, '3,-1': T46 0, '-3,-2': T44 3, '2,1': T43
        2, '3,-2': T47 4, '2,-3': T14 1, '4,-2': T39 4, '3,-4': T09 1, '3,-5': T15 2, '4,-5': T36 0, '5,0': T28
        0, '2,2': T10 0, '6,-1': T08 0, '6,0': T41 3}
    structures:
      0,1: tower
      1,0: pole
      -1,2: tower
      1,-1: city
      -2,2: plant
      0,-1: pole
      -1,3: plant
      -1,0: city
      0,-2: tower
      3,0: {kind: tower, owner: 1, pawns: 2}
      -2,-1: tower
      4,0: {kind: tower, owner: 1, pawns: 2}
      -1,-2: tower
      -3,-1: plant
      2,-2: pole
      3,-2: city
      2,-3: city
      2,1: {kind: tower, owner: 1}
      3,-4: {kind: pole, owner: 0, pawns: 2, lying: true}
      4,-5: {kind: city, owner: 0, pawns: 2, lying: true}
      3,-1: {kind: pole, owner: 1}
      5,0: {kind: tower, owner: 0, pawns: 2, lying: true}
      6,-1: {kind: plant, owner: 0, lying: true}
    markers:
      -1,-3: {owner: 1, value: 1}
      -3,-2: {owner: 0, value: 1}
      2,2: {owner: 1, value: 3}
    scores: [33, 11]
    open: [T45, T34, T42]
    bonus: [substation, city, plant, tower, pole]
    current_player: 1
    round: 21
- id: 2676076
  rating: 711
  theme: different
  goal: 9
  solution: ['build city 2,1', 'score -2,2 2,1 7,-2 7,0']
  tempting: score 7,-2 7,0
  position:
    tiles: {'0,1': T04 0, '1,0': T42 1, '2,0': T29 0, '3,-1': T18 0, '-1,2': T33 4, '-2,2': T24 1, '-3,2': T46 1,
      '2,1': T45 5, '1,2': T36 0, '-1,3': T39 0, '4,-1': T10 0, '5,-2': T19 0, '5,-3': T13 2, '6,-2': T44 0, '7,-3': T21
        0, '7,-2': T25 3, '7,-1': T01 0, '7,0': T38 0, '4,0': T47 0}
    structures:
      1,0: tower
      2,0: pole
      0,1: tower
      3,-1: city
      -1,2: tower
      -2,2: {kind: tower, owner: 1, pawns: 2}
      -3,2: plant
      4,-1: pole
      -1,3: plant
      5,-2: city
      6,-2: {kind: pole, owner: 0, pawns: 2, lying: true}
      7,-2: {kind: substation, owner: 1, pawns: 2}
      7,-1: {kind: tower, owner: 0, pawns: 2, lying: true}
      7,0: {kind: plant, owner: 1, pawns: 2}
      4,0: {kind: city, owner: 0, pawns: 2}
    markers:
      2,1: {owner: 1, value: 3}
      1,2: {owner: 0, value: 1}
      5,-3: {owner: 1, value: 2}
    scores: [14, 9]
    open: [T17, T07, T40]
    bonus: [substation, city, pole, tower, plant]
    current_player: 1
    round: 12
- id: 157153
  rating: 712
  theme: different
  goal: 11
  solution: ['build city -2,4', 'score -7,3 -6,2 -6,4 -2,4']
  tempting: score -7,3 -6,2
  position:
    tiles: {'0,1': T31 0, '1,0': T09 1, '1,-1': T22 0, '-1,1': T23 1, '0,-1': T02 0, '2,-2': T03 3, '3,-3': T41
        1, '0,2': T15 3, '-1,-1': T21 0, '-2,2': T30 1, '-2,0': T45 0, '0,3': T43 0, '-3,0': T17 0, '-4,0': T10
        3, '0,4': T28 0, '-3,3': T37 2, '-3,2': T20 2, '-1,5': T47 1, '-3,4': T42 0, '-1,-2': T35 0, '-2,4': T25
        1, '-4,5': T08 2, '-4,3': T46 2, '-4,2': T18 0, '-4,6': T36 2, '-5,4': T16 4, '-5,7': T27 4, '-6,5': T12
        1, '-5,5': T38 0, '-6,4': T11 2, '-7,4': T14 1, '-7,3': T33 0, '-7,2': T48 2, '-6,2': T06 1, '-8,5': T07
        0}
    structures:
      1,0: substation
      0,1: pole
      1,-1: tower
      -1,1: city
      0,-1: plant
      2,-2: tower
      3,-3: plant
      0,2: city
      -2,0: substation
      -2,2: pole
      -1,-1: tower
      0,3: pole
      -3,0: pole
      -4,0: substation
      0,4: substation
      -3,3: city
      -3,4: {kind: pole, owner: 1}
      -4,3: pole
      -4,2: city
      -4,5: substation
      -4,6: tower
      -5,4: city
      -5,7: plant
      -5,5: pole
      -1,-2: {kind: substation, owner: 1}
      -6,4: {kind: pole, owner: 0, pawns: 2}
      -7,4: {kind: tower, owner: 1, pawns: 2}
      -7,3: {kind: tower, owner: 0, pawns: 2}
      -6,2: {kind: plant, owner: 0, pawns: 2}
      -8,5: {kind: tower, owner: 1, pawns: 2}
    markers:
      -1,5: {owner: 0, value: 1}
      -2,4: {owner: 0, value: 3}
    scores: [20, 22]
    open: [T13, T32, T05]
    bonus: [plant, tower, pole, city, substation]
    round: 25
- id: 1591181
  rating: 712
  theme: different
  goal: 11
  solution: ['build plant 3,3', 'score -6,2 -5,7 -4,7 3,3']
  tempting: score -6,2 -5,7
  position:
    tiles: {'0,1': T21 0, '1,0': T41 1, '2,-1': T19 0, '-1,1': T46 2, '3,-1': T40 1, '0,2': T38 1, '2,-2': T48 3,
      '-1,3': T24 0, '-2,4': T30 0, '-2,3': T11 0, '0,-1': T22 0, '-3,4': T43 3, '-4,4': T39 0, '-4,3': T05 0, '-3,5': T35
        0, '-5,3': T37 0, '-3,2': T13 1, '-5,5': T12 1, '-2,2': T16 5, '-3,1': T20 0, '-1,4': T32 2, '0,4': T45
        0, '1,4': T27 1, '-3,0': T33 0, '-6,5': T44 2, '-2,-1': T14 4, '-2,0': T15 0, '-5,6': T28 3, '-1,-1': T06
        0, '2,3': T17 1, '-4,0': T04 0, '2,2': T10 2, '-5,1': T08 0, '-6,2': T02 0, '-6,3': T09 3, '-5,7': T29 1,
      '-4,7': T25 0, '3,3': T34 0, '-7,4': T23 0}
    structures:
      1,0: substation
      0,1: pole
      2,-1: tower
      -1,1: city
      3,-1: plant
      0,2: city
      2,-2: plant
      -1,3: pole
      -2,3: city
      0,-1: substation
      -3,4: pole
      -4,4: substation
      -4,3: tower
      -2,2: pole
      -5,3: plant
      -3,2: tower
      -1,4: city
      0,4: pole
      1,4: substation
      -3,1: substation
      -5,5: pole
      -3,0: pole
      -2,-1: city
      -6,5: city
      -5,6: city
      -1,-1: {kind: pole, owner: 1, pawns: 2}
      2,3: tower
      -4,0: city
      2,2: plant
      -5,1: pole
      -6,2: {kind: tower, owner: 0, pawns: 2}
      -6,3: tower
      -5,7: {kind: pole, owner: 0, pawns: 2}
      -3,5: {kind: city, owner: 1}
      -4,7: {kind: city, owner: 0, pawns: 2}
      -7,4: {kind: tower, owner: 1, pawns: 2}
    markers:
      3,3: {owner: 0, value: 3}
    scores: [34, 32]
    open: [T07, T36, T42]
    bonus: [pole, city, substation, plant, tower]
    round: 29
- id: 706132
  rating: 719
  theme: different
  goal: 11
  solution: ['build pole -3,4', 'score -9,9 -8,8 -7,7 -3,4']
  tempting: score -8,8 -7,7
  position:
    tiles: {'1,0': T23 0, '0,1': T33 0, '2,-1': T35 0, '0,2': T07 0, '3,-1': T27 2, '-1,3': T39 0, '-2,3': T12 0,
      '-1,4': T03 2, '0,4': T25 0, '-2,2': T09 0, '-3,2': T45 1, '-1,1': T05 3, '2,-2': T48 2, '-1,0': T17 0, '-3,1': T11
        0, '0,-1': T02 1, '-3,0': T32 3, '-2,5': T44 0, '-3,5': T19 0, '-3,4': T08 0, '-2,0': T28 4, '-4,6': T37
        0, '-4,7': T13 1, '-5,6': T41 1, '-6,7': T47 1, '-7,7': T22 1, '-5,5': T42 2, '-8,8': T06 2, '-6,8': T46
        4, '-9,9': T21 2, '-2,-1': T24 1}
    structures:
      1,0: tower
      0,1: pole
      2,-1: tower
      0,2: city
      3,-1: plant
      -1,3: pole
      -2,3: city
      -1,4: city
      -2,2: pole
      -3,2: city
      -1,1: substation
      -1,0: tower
      -3,1: pole
      0,-1: plant
      -2,5: pole
      -3,5: city
      -2,0: tower
      2,-2: plant
      -4,6: pole
      -4,7: city
      -5,6: {kind: city, owner: 0, pawns: 2, lying: true}
      -6,7: {kind: pole, owner: 0, pawns: 2}
      -7,7: {kind: substation, owner: 1, pawns: 2}
      -8,8: {kind: tower, owner: 1, pawns: 2}
      -6,8: {kind: city, owner: 0, pawns: 2, lying: true}
      -9,9: {kind: plant, owner: 1, pawns: 2}
    markers:
      0,4: {owner: 1, value: 3}
      -3,4: {owner: 1, value: 2}
      -5,5: {owner: 0, value: 3}
      -2,-1: {owner: 0, value: 2}
    scores: [28, 22]
    open: [T04, T36, T38]
    bonus: [substation, city, plant, tower, pole]
    current_player: 1
    round: 20
- id: 1997157
  rating: 719
  theme: different
  goal: 13
  solution: ['build plant 4,3', 'score -1,4 -1,5 3,-1 4,3']
  tempting: score -1,4 3,-1
  position:
    tiles: {'0,1': T33 0, '1,0': T40 0, '0,2': T23 0, '-1,3': T39 0, '-1,1': T30 2, '2,-1': T43 3, '-1,0': T19 0,
      '-2,1': T11 1, '1,-1': T25 4, '-3,2': T26 0, '-2,0': T01 0, '-3,3': T03 2, '2,0': T42 1, '2,-2': T14 4, '1,2': T28
        2, '3,-1': T05 3, '2,2': T09 0, '3,2': T13 1, '4,2': T16 0, '3,1': T47 3, '5,1': T02 1, '5,0': T06 2, '2,3': T44
        1, '4,-1': T38 0, '4,1': T10 2, '3,-2': T45 4, '5,-1': T22 2, '4,3': T32 3, '4,-3': T12 4, '5,-3': T37 0,
      '-2,4': T17 0, '6,-3': T21 0, '-1,4': T36 0, '-2,5': T20 0, '-1,5': T18 4, '-2,6': T48 1, '4,-4': T08 1}
    structures:
      0,1: tower
      0,2: pole
      1,0: tower
      -1,3: city
      -1,1: tower
      -2,1: tower
      1,-1: plant
      -3,2: plant
      -2,0: plant
      1,2: city
      3,-1: {kind: tower, owner: 0, pawns: 2}
      2,2: pole
      3,2: substation
      4,2: tower
      5,1: plant
      2,-2: tower
      3,-2: tower
      4,-1: pole
      5,-1: substation
      2,0: plant
      4,-3: {kind: pole, owner: 1}
      5,-3: tower
      -1,4: {kind: pole, owner: 0, pawns: 2}
      -1,5: {kind: city, owner: 0, pawns: 2}
      4,-4: {kind: city, owner: 1, pawns: 2}
    markers:
      -3,3: {owner: 0, value: 3}
      5,0: {owner: 0, value: 1}
      4,3: {owner: 0, value: 2}
      6,-3: {owner: 1, value: 2}
    scores: [18, 35]
    open: [T04, T34, T35]
    bonus: [plant, city, pole, substation, tower]
    round: 28
- id: 1347174
  rating: 726
  theme: different
  goal: 10
  solution: ['build plant -6,-2', 'score -7,-1 -6,-2 -6,0 1,0']
  tempting: score -7,-1 1,0
  position:
    tiles: {'1,0': T09 1, '0,1': T11 0, '1,-1': T07 3, '0,2': T29 5, '2,-2': T06 1, '-1,1': T35 0, '2,0': T14 0,
      '-2,1': T17 0, '2,1': T31 0, '3,0': T16 3, '0,-1': T39 0, '-3,1': T15 2, '0,-2': T46 3, '-3,0': T26 2, '1,-3': T45
        3, '-2,0': T32 4, '-3,-1': T24 1, '1,2': T38 0, '0,-3': T43 0, '-3,2': T23 0, '-4,-1': T01 1, '-5,0': T03
        0, '-4,-2': T19 0, '-6,0': T04 0, '-5,1': T13 5, '2,2': T48 4, '-6,2': T37 0, '2,3': T44 0, '3,3': T41 1,
      '1,3': T36 4, '1,4': T20 0, '-7,3': T47 0, '-8,3': T02 0, '-7,0': T05 1, '-7,-1': T27 2, '-8,2': T42 2, '-8,-1': T18
        0, '-6,-2': T25 4, '-8,1': T12 1}
    structures:
      1,0: {kind: substation, owner: 0}
      0,1: pole
      1,-1: tower
      0,2: city
      2,-2: plant
      -1,1: city
      2,0: pole
      3,0: pole
      -2,1: pole
      -3,1: city
      0,-1: tower
      0,-2: plant
      -3,0: pole
      -3,-1: city
      -4,-1: pole
      -5,0: city
      -4,-2: city
      -5,1: pole
      1,2: pole
      2,2: city
      -6,2: {kind: substation, owner: 1, pawns: 2, lying: true}
      2,3: pole
      3,3: city
      1,4: city
      -7,3: {kind: tower, owner: 0, pawns: 2}
      -8,3: {kind: plant, owner: 1, pawns: 2, lying: true}
      -6,0: {kind: pole, owner: 0}
      -7,0: {kind: substation, owner: 1, pawns: 2, lying: true}
      -7,-1: {kind: tower, owner: 0, pawns: 2}
      -8,-1: {kind: plant, owner: 1, lying: true}
    markers:
      -8,2: {owner: 1, value: 3}
      -6,-2: {owner: 0, value: 1}
      -8,1: {owner: 1, value: 1}
    scores: [22, 33]
    open: [T30, T28, T40]
    bonus: [city, pole, tower, plant, substation]
    round: 30
- id: 748183
  rating: 743
  theme: identical
  goal: 6
  solution: ['build pole 6,-3', 'score -3,5 6,-6 6,-3']
  tempting: score -3,5 7,-6
  position:
    tiles: {'0,1': T38 0, '1,0': T42 1, '2,-1': T30 0, '2,-2': T43 0, '0,2': T17 3, '-1,1': T24 1, '1,2': T45 4,
      '-1,0': T11 1, '1,-2': T19 0, '0,-1': T01 4, '-2,2': T09 0, '-3,2': T32 1, '-2,3': T18 3, '-1,3': T20 1, '-1,4': T12
        0, '-2,5': T27 4, '3,-1': T31 2, '4,-2': T37 0, '-4,2': T13 1, '5,-2': T44 0, '4,-3': T15 2, '5,-4': T29
        1, '6,-4': T16 0, '5,-5': T36 0, '7,-5': T28 4, '8,-5': T22 0, '4,-5': T21 0, '3,-4': T07 0, '4,-6': T03
        2, '3,-6': T41 2, '1,-3': T34 0, '2,-6': T04 0, '0,-3': T14 2, '1,-4': T06 1, '6,-3': T47 3, '7,-6': T23
        1, '-3,4': T05 0, '6,-6': T02 0, '-3,5': T10 5}
    structures:
      1,0: tower
      2,-1: pole
      0,1: tower
      2,-2: city
      0,2: tower
      -1,1: tower
      1,2: plant
      -1,0: plant
      1,-2: pole
      0,-1: city
      -2,2: tower
      -2,3: tower
      -3,2: tower
      -1,3: tower
      -1,4: pole
      -2,5: city
      3,-1: city
      4,-2: pole
      -4,2: plant
      5,-2: city
      4,-3: city
      5,-4: pole
      6,-4: substation
      5,-5: city
      7,-5: tower
      8,-5: plant
      4,-5: pole
      3,-4: city
      4,-6: city
      3,-6: pole
      1,-3: city
      2,-6: city
      7,-6: {kind: substation, owner: 0, pawns: 2}
      -3,4: {kind: substation, owner: 1, pawns: 2}
      6,-6: {kind: pole, owner: 0, pawns: 2}
      -3,5: {kind: pole, owner: 0}
    markers:
      0,-3: {owner: 1, value: 3}
      6,-3: {owner: 1, value: 2}
    scores: [35, 34]
    open: [T40, T35, T33]
    bonus: [plant, pole, substation, tower, city]
    round: 29
- id: 1556166
  rating: 744
  theme: different
  goal: 11
  solution: ['build plant -1,1', 'score -1,1 2,4 9,-7 9,-6']
  tempting: score 9,-7 9,-6
  position:
    tiles: {'1,0': T26 1, '0,1': T01 0, '2,0': T30 1, '3,-1': T19 0, '0,2': T03 2, '-1,3': T37 0, '1,2': T14 0,
      '3,-2': T28 3, '4,-1': T38 0, '4,0': T16 0, '2,1': T31 4, '5,-2': T40 0, '1,-1': T27 3, '3,1': T29 0, '3,2': T23
        0, '1,3': T35 0, '3,-3': T41 1, '4,-3': T05 4, '6,-3': T12 0, '6,-4': T10 0, '7,-3': T07 0, '6,-5': T17
        0, '8,-4': T02 1, '9,-5': T11 3, '7,-2': T44 0, '7,-6': T24 0, '7,-7': T18 2, '0,4': T36 0, '8,-3': T42
        3, '7,-8': T25 0, '6,-6': T13 2, '8,-7': T33 0, '9,-7': T34 0, '-1,1': T08 1, '9,-6': T21 0, '2,3': T20
        0, '10,-8': T47 4, '2,4': T04 0, '2,5': T32 1}
    structures:
      1,0: tower
      2,0: pole
      0,1: tower
      3,-1: city
      0,2: tower
      -1,3: plant
      1,2: tower
      4,-1: pole
      4,0: city
      2,1: tower
      5,-2: city
      3,1: pole
      3,-2: {kind: pole, owner: 1}
      3,2: substation
      4,-3: tower
      6,-3: pole
      6,-4: substation
      7,-3: city
      6,-5: tower
      8,-4: pole
      6,-6: plant
      9,-5: city
      1,-1: plant
      9,-7: {kind: city, owner: 0}
      1,3: plant
      9,-6: {kind: pole, owner: 0, pawns: 2}
      2,3: tower
      2,4: {kind: tower, owner: 0, pawns: 2}
      2,5: {kind: plant, owner: 1, pawns: 2}
    markers:
      7,-2: {owner: 1, value: 1}
      0,4: {owner: 0, value: 3}
      -1,1: {owner: 0, value: 2}
      10,-8: {owner: 0, value: 1}
    scores: [26, 21]
    open: [T39, T45, T22]
    bonus: [pole, city, tower, substation, plant]
    round: 28
- id: 53029
  rating: 832
  theme: different
  goal: 10
  solution: ['build plant -1,-1', 'score -2,0 -1,-1 1,1 1,2']
  tempting: score 1,1 1,2
  position:
    tiles: {'0,1': T35 0, '-1,1': T06 0, '1,1': T05 4, '1,2': T25 0, '-2,1': T11 5, '-2,0': T40 0, '-3,2': T13 0,
      '-1,-1': T42 3}
    structures:
      0,1: tower
      1,1: {kind: pole, owner: 1, pawns: 2}
      -1,1: tower
      1,2: {kind: city, owner: 1, pawns: 2}
      -2,1: tower
      -2,0: {kind: tower, owner: 1, pawns: 2}
      -3,2: {kind: plant, owner: 0, pawns: 2}
    markers:
      -1,-1: {owner: 1, value: 3}
    scores: [9, 0]
    open: [T27, T07, T24]
    bonus: [city, tower, plant, substation, pole]
    current_player: 1
    round: 5
- id: 120029
  rating: 834
  theme: different
  goal: 9
  solution: ['build plant -3,2', 'score -3,2 -2,2 1,-2 1,-1']
  tempting: score 1,-2 1,-1
  position:
    tiles: {'0,1': T19 0, '1,0': T39 0, '1,-1': T40 0, '1,-2': T36 0, '-1,2': T25 1, '-2,2': T43 0, '-1,3': T45
        0, '-3,2': T04 0}
    structures:
      1,0: tower
      1,-1: {kind: pole, owner: 1, pawns: 2}
      0,1: tower
      1,-2: {kind: city, owner: 1, pawns: 2}
      -1,2: tower
      -2,2: {kind: tower, owner: 1, pawns: 2}
      -1,3: {kind: plant, owner: 0, pawns: 2}
    markers:
      -3,2: {owner: 1, value: 3}
    scores: [7, 0]
    open: [T28, T15, T42]
    bonus: [substation, tower, city, pole, plant]
    current_player: 1
    round: 5
- id: 144029
  rating: 834
  theme: different
  goal: 11
  solution: ['build plant 1,3', 'score 1,2 1,3 2,0 2,1']
  tempting: score 2,0 2,1
  position:
    tiles: {'0,1': T01 0, '1,0': T26 1, '2,0': T17 0, '2,1': T22 1, '0,2': T45 5, '1,2': T12 1, '-1,3': T09 1, '1,3': T13
        0}
    structures:
      1,0: tower
      2,0: {kind: pole, owner: 1, pawns: 2}
      0,1: tower
      2,1: {kind: city, owner: 1, pawns: 2}
      0,2: tower
      1,2: {kind: tower, owner: 1, pawns: 2}
      -1,3: {kind: plant, owner: 0, pawns: 2}
    markers:
      1,3: {owner: 1, value: 3}
    scores: [8, 0]
    open: [T21, T43, T11]
    bonus: [city, tower, substation, plant, pole]
    current_player: 1
    round: 5
- id: 406026
  rating: 834
  theme: light
  goal: 12
  solution: ['build plant 1,3', 'score 0,3 1,3 2,0 2,1']
  tempting: score 2,0 2,1
  position:
    tiles: {'0,1': T17 0, '1,0': T26 1, '2,0': T04 0, '2,1': T22 1, '0,2': T41 0, '0,3': T31 2, '-1,1': T46 2, '1,3': T27
        2}
    structures:
      1,0: {kind: tower, owner: 0}
      2,0: {kind: pole, owner: 1, pawns: 2}
      0,1: {kind: tower, owner: 0}
      2,1: {kind: city, owner: 1, pawns: 2}
      0,2: {kind: tower, owner: 0, pawns: 2}
      0,3: {kind: tower, owner: 1, pawns: 2}
      -1,1: {kind: plant, owner: 0}
    markers:
      1,3: {owner: 1, value: 3}
    scores: [0, 0]
    open: [T24, T10, T19]
    bonus: [city, substation, tower, plant, pole]
    current_player: 1
    round: 5
- id: 748029
  rating: 834
  theme: different
  goal: 10
  solution: ['build plant -1,0', 'score -1,0 -1,1 2,-2 2,-1']
  tempting: score 2,-2 2,-1
  position:
    tiles: {'0,1': T38 0, '1,0': T42 1, '2,-1': T30 0, '2,-2': T43 0, '0,2': T17 3, '-1,1': T24 1, '1,2': T45 4,
      '-1,0': T11 1}
    structures:
      1,0: tower
      2,-1: {kind: pole, owner: 1, pawns: 2}
      0,1: tower
      2,-2: {kind: city, owner: 1, pawns: 2}
      0,2: tower
      -1,1: {kind: tower, owner: 1, pawns: 2}
      1,2: {kind: plant, owner: 0, pawns: 2}
    markers:
      -1,0: {owner: 1, value: 3}
    scores: [8, 0]
    open: [T20, T27, T13]
    bonus: [substation, tower, city, plant, pole]
    current_player: 1
    round: 5
- id: 2245035
  rating: 835
  theme: light
  goal: 8
  solution: ['build tower -3,2', 'score -3,1 -3,2 -1,1']
  tempting: score -1,1 1,0
  position:
    tiles: {'1,0': T44 2, '0,1': T11 3, '2,-1': T29 1, '-1,1': T28 0, '-1,0': T02 2, '-2,2': T15 1, '-2,0': T25
        2, '-3,2': T46 1, '-3,1': T42 3}
    structures:
      0,1: substation
      1,0: {kind: pole, owner: 1}
      2,-1: city
      -1,1: {kind: tower, owner: 1, pawns: 2}
      -1,0: tower
      -2,0: plant
      -2,2: {kind: tower, owner: 1}
      -3,1: {kind: tower, owner: 1, pawns: 2}
    markers:
      -3,2: {owner: 0, value: 3}
    scores: [11, 0]
    open: [T19, T35, T09]
    bonus: [plant, pole, substation, tower, city]
    current_player: 1
    round: 6
- id: 2858026
  rating: 835
  theme: light
  goal: 12
  solution: ['build plant 3,-1', 'score 0,2 0,3 2,-1 3,-1']
  tempting: score 0,2 0,3
  position:
    tiles: {'0,1': T19 0, '1,0': T11 1, '0,2': T27 0, '0,3': T22 1, '-1,1': T02 0, '2,-1': T33 0, '-2,1': T41 2,
      '3,-1': T48 5}
    structures:
      0,1: {kind: tower, owner: 0}
      0,2: {kind: pole, owner: 1, pawns: 2}
      1,0: {kind: tower, owner: 0}
      0,3: {kind: city, owner: 1, pawns: 2}
      -1,1: {kind: tower, owner: 0, pawns: 2}
      2,-1: {kind: tower, owner: 1, pawns: 2}
      -2,1: {kind: plant, owner: 0}
    markers:
      3,-1: {owner: 1, value: 3}
    scores: [0, 0]
    open: [T09, T17, T13]
    bonus: [pole, substation, tower, city, plant]
    current_player: 1
    round: 5
- id: 271029
  rating: 838
  theme: different
  goal: 10
  solution: ['build plant -3,3', 'score -3,3 -2,2 2,-1 3,-1']
  tempting: score 2,-1 3,-1
  position:
    tiles: {'1,0': T39 0, '0,1': T04 0, '2,-1': T22 0, '3,-1': T33 2, '-1,2': T38 2, '-2,2': T45 1, '-1,3': T10
        0, '-3,3': T32 0}
    structures:
      1,0: tower
      2,-1: {kind: pole, owner: 1, pawns: 2}
      0,1: tower
      3,-1: {kind: city, owner: 1, pawns: 2}
      -1,2: tower
      -2,2: {kind: tower, owner: 1, pawns: 2}
      -1,3: {kind: plant, owner: 0, pawns: 2}
    markers:
      -3,3: {owner: 1, value: 3}
    scores: [8, 0]
    open: [T23, T19, T16]
    bonus: [substation, plant, city, pole, tower]
    current_player: 1
    round: 5
- id: 312029
  rating: 839
  theme: different
  goal: 10
  solution: ['build plant -3,0', 'score -3,0 -2,0 1,1 2,0']
  tempting: score 1,1 2,0
  position:
    tiles: {'0,1': T35 0, '-1,1': T22 0, '1,1': T42 0, '2,0': T02 0, '-2,1': T18 0, '-2,0': T38 0, '-3,2': T26 0,
      '-3,0': T16 2}
    structures:
      0,1: tower
      1,1: {kind: pole, owner: 1, pawns: 2}
      -1,1: tower
      2,0: {kind: city, owner: 1, pawns: 2}
      -2,1: tower
      -2,0: {kind: tower, owner: 1, pawns: 2}
      -3,2: {kind: plant, owner: 0, pawns: 2}
    markers:
      -3,0: {owner: 1, value: 3}
    scores: [9, 0]
    open: [T20, T12, T15]
    bonus: [substation, plant, pole, tower, city]
    current_player: 1
    round: 5
- id: 769026
  rating: 839
  theme: light
  goal: 10
  solution: ['build plant -2,0', 'score -2,0 -1,0 2,0 3,-1']
  tempting: score 2,0 3,-1
  position:
    tiles: {'0,1': T46 0, '1,0': T28 3, '2,0': T30 1, '3,-1': T22 1, '-1,1': T14 2, '-1,0': T04 0, '0,2': T05 1,
      '-2,0': T35 0}
    structures:
      1,0: {kind: tower, owner: 0}
      2,0: {kind: pole, owner: 1, pawns: 2}
      0,1: {kind: tower, owner: 0}
      3,-1: {kind: city, owner: 1, pawns: 2}
      -1,1: {kind: tower, owner: 0, pawns: 2}
      -1,0: {kind: tower, owner: 1, pawns: 2}
      0,2: {kind: plant, owner: 0}
    markers:
      -2,0: {owner: 1, value: 3}
    scores: [0, 0]
    open: [T16, T25, T19]
    bonus: [substation, tower, plant, pole, city]
    current_player: 1
    round: 5
- id: 1592061
  rating: 839
  theme: identical
  goal: 11
  solution: ['build plant 1,4', 'score -2,5 -1,4 0,4']
  tempting: score -2,5 -1,4
  position:
    tiles: {'0,1': T34 0, '-1,1': T30 1, '-1,0': T12 3, '0,2': T41 0, '0,-1': T26 3, '0,3': T37 1, '-1,3': T07 5,
      '-1,4': T35 0, '-2,3': T36 0, '-2,5': T46 1, '0,4': T31 0, '-3,4': T08 3, '-3,5': T18 0, '-3,6': T21 0, '1,4': T14
        3}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      0,2: city
      0,-1: plant
      -1,3: pole
      -1,4: {kind: tower, owner: 1, pawns: 2}
      -2,3: city
      -2,5: {kind: tower, owner: 1, pawns: 2}
      0,4: {kind: tower, owner: 1, pawns: 2}
      -3,4: {kind: pole, owner: 0, pawns: 2}
      -3,6: plant
    markers:
      1,4: {owner: 1, value: 1}
    scores: [12, 5]
    open: [T48, T02, T25]
    bonus: [tower, substation, pole, plant, city]
    current_player: 1
    round: 10
- id: 1093062
  rating: 840
  theme: identical
  goal: 5
  solution: ['build city -1,-3', 'score -3,0 -2,-2']
  tempting: score -3,0 -2,-1
  position:
    tiles: {'0,1': T18 0, '-1,1': T05 0, '1,1': T10 4, '-2,2': T43 4, '1,2': T32 0, '-3,2': T14 2, '-3,1': T23 0,
      '-1,0': T46 3, '-2,3': T11 3, '-3,0': T29 0, '-2,-1': T16 0, '-2,-2': T07 0, '-1,3': T21 0, '-1,-3': T08 0,
      '-3,4': T31 1}
    structures:
      0,1: tower
      -1,1: pole
      1,1: tower
      -2,2: city
      1,2: plant
      -3,2: pole
      -3,1: city
      -1,0: city
      -3,0: {kind: pole, owner: 0, pawns: 2}
      -2,-1: {kind: city, owner: 0, pawns: 2}
      -2,3: {kind: pole, owner: 1, lying: true}
      -2,-2: {kind: pole, owner: 0, pawns: 2}
      -1,3: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      -1,-3: {owner: 0, value: 3}
      -3,4: {owner: 1, value: 3}
    scores: [7, 13]
    open: [T09, T33, T37]
    bonus: [plant, city, tower, substation, pole]
    round: 10
- id: 2451067
  rating: 840
  theme: identical
  goal: 6
  solution: ['build city -1,-1', 'score -4,1 -2,0']
  tempting: score -4,0 -4,1
  position:
    tiles: {'0,1': T33 0, '-1,1': T04 0, '1,1': T15 0, '-2,2': T44 1, '1,2': T30 4, '-3,2': T16 2, '-3,1': T25 3,
      '2,0': T18 0, '-3,0': T19 0, '-4,1': T39 3, '-5,2': T47 0, '-4,0': T28 3, '-6,2': T48 2, '-2,0': T09 0, '-6,1': T45
        2, '-1,-1': T29 3}
    structures:
      0,1: tower
      -1,1: pole
      1,1: tower
      -2,2: city
      1,2: plant
      -3,2: pole
      -3,1: city
      2,0: plant
      -4,1: {kind: pole, owner: 0, pawns: 2}
      -5,2: substation
      -4,0: {kind: city, owner: 0, pawns: 2}
      -6,2: tower
      -2,0: {kind: pole, owner: 0, pawns: 2}
      -6,1: {kind: plant, owner: 1, pawns: 2}
    markers:
      -1,-1: {owner: 0, value: 3}
    scores: [8, 17]
    open: [T03, T08, T42]
    bonus: [substation, pole, plant, city, tower]
    round: 11
- id: 447049
  rating: 842
  theme: light
  goal: 12
  solution: ['build plant -2,3', 'score -1,1 -1,3 0,1 0,2']
  tempting: score -1,1 0,1
  position:
    tiles: {'1,0': T13 1, '0,1': T09 0, '2,0': T35 1, '-1,1': T16 2, '2,1': T11 3, '0,2': T23 0, '1,2': T41 1, '-1,0': T15
        3, '2,2': T34 3, '3,-1': T18 0, '1,3': T10 2, '-1,3': T12 1, '1,-1': T08 0, '-2,3': T26 1, '3,0': T27 0}
    structures:
      1,0: {kind: substation, owner: 0}
      0,1: {kind: pole, owner: 1}
      2,0: tower
      -1,1: {kind: city, owner: 1, pawns: 2}
      2,1: plant
      0,2: {kind: substation, owner: 1, pawns: 2}
      1,2: {kind: pole, owner: 0, pawns: 2}
      -1,3: {kind: tower, owner: 1}
    markers:
      -1,0: {owner: 1, value: 1}
      3,-1: {owner: 1, value: 3}
      1,3: {owner: 0, value: 3}
      1,-1: {owner: 0, value: 2}
      -2,3: {owner: 1, value: 2}
    scores: [6, 0]
    open: [T02, T06, T03]
    bonus: [pole, plant, substation, city, tower]
    current_player: 1
    round: 9
- id: 1657066
  rating: 842
  theme: light
  goal: 10
  solution: ['build pole 3,0', 'score 1,2 2,-1 2,1 4,-4']
  tempting: score 2,-1 4,-4
  position:
    tiles: {'1,0': T23 0, '0,1': T14 0, '2,-1': T43 3, '2,-2': T47 2, '-1,1': T18 0, '3,-1': T08 1, '0,2': T27 3,
      '-1,0': T02 0, '1,2': T29 0, '-2,2': T07 0, '4,-2': T22 0, '-2,1': T12 2, '2,1': T35 0, '3,-3': T38 0, '4,-4': T46
        0, '4,-5': T26 0, '3,0': T42 4, '4,-6': T04 0}
    structures:
      1,0: substation
      2,-1: {kind: pole, owner: 1, pawns: 2}
      0,1: {kind: tower, owner: 0}
      2,-2: city
      -1,1: plant
      3,-1: city
      0,2: {kind: plant, owner: 0}
      2,1: {kind: substation, owner: 1}
      3,-3: {kind: pole, owner: 0, pawns: 2}
      1,2: {kind: tower, owner: 1}
      4,-4: {kind: city, owner: 1, pawns: 2}
      4,-5: {kind: pole, owner: 0, pawns: 2}
    markers:
      -1,0: {owner: 0, value: 1}
      4,-2: {owner: 1, value: 2}
      3,0: {owner: 1, value: 3}
      4,-6: {owner: 0, value: 3}
    scores: [6, 3]
    open: [T31, T24, T32]
    bonus: [pole, city, tower, plant, substation]
    current_player: 1
    round: 12
- id: 214029
  rating: 843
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
- id: 30029
  rating: 845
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
- id: 10029
  rating: 846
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
- id: 56029
  rating: 846
  theme: different
  goal: 10
  solution: ['build plant -2,0', 'score -2,0 -2,1 2,0 3,-1']
  tempting: score -2,1 2,0
  position:
    tiles: {'0,1': T31 0, '1,0': T45 1, '2,0': T32 0, '3,-1': T37 0, '-1,1': T22 0, '-2,1': T35 0, '-3,2': T33 0,
      '-2,0': T26 2}
    structures:
      1,0: tower
      2,0: {kind: pole, owner: 1, pawns: 2}
      0,1: tower
      3,-1: {kind: city, owner: 1, pawns: 2}
      -1,1: tower
      -2,1: {kind: tower, owner: 1, pawns: 2}
      -3,2: {kind: plant, owner: 0, pawns: 2}
    markers:
      -2,0: {owner: 1, value: 3}
    scores: [7, 0]
    open: [T13, T19, T16]
    bonus: [substation, city, tower, pole, plant]
    current_player: 1
    round: 5
- id: 140107
  rating: 846
  theme: different
  goal: 10
  solution: ['build city 3,-5', 'score 2,-4 3,-5 6,-2 6,-1']
  tempting: score 6,-2 6,-1
  position:
    tiles: {'1,0': T43 1, '0,1': T48 0, '-1,1': T30 1, '2,0': T25 0, '-1,0': T16 3, '3,-1': T22 1, '3,-2': T46 0,
      '4,-1': T38 0, '2,1': T04 0, '2,-2': T44 1, '2,-3': T27 0, '1,2': T07 3, '1,-1': T41 3, '1,-3': T15 1, '3,1': T11
        0, '-2,2': T02 0, '4,0': T12 5, '5,0': T28 2, '6,-1': T36 3, '2,-4': T33 0, '1,-4': T26 2, '6,-2': T13 0,
      '5,1': T10 0, '3,-5': T31 4, '7,-1': T09 0}
    structures:
      0,1: tower
      1,0: pole
      -1,1: tower
      2,0: city
      -1,0: plant
      3,-1: pole
      3,-2: city
      2,-2: pole
      2,-3: city
      1,2: city
      2,1: pole
      3,1: city
      1,-1: city
      4,-1: city
      4,0: pole
      5,0: {kind: substation, owner: 1, pawns: 2}
      6,-1: {kind: tower, owner: 0, pawns: 2}
      2,-4: {kind: pole, owner: 0, pawns: 2}
      1,-4: {kind: substation, owner: 1, pawns: 2}
      6,-2: {kind: plant, owner: 0, pawns: 2}
    markers:
      -2,2: {owner: 1, value: 3}
      5,1: {owner: 1, value: 1}
      3,-5: {owner: 0, value: 3}
      7,-1: {owner: 1, value: 2}
    scores: [16, 16]
    open: [T34, T45, T14]
    bonus: [substation, tower, plant, city, pole]
    round: 17
- id: 812163
  rating: 846
  theme: identical
  goal: 9
  solution: ['build city -8,1', 'score -7,1 -5,1 -4,3']
  tempting: score -5,1 -4,3
  position:
    tiles: {'0,1': T22 0, '-1,1': T01 0, '-1,0': T17 0, '0,2': T12 0, '0,-1': T39 3, '1,0': T27 1, '-2,0': T38 0,
      '1,-1': T09 3, '2,0': T05 0, '2,-2': T45 0, '3,-3': T31 4, '2,1': T30 2, '3,-1': T48 4, '3,1': T03 1, '2,2': T25
        0, '-2,2': T46 0, '-3,2': T33 0, '-2,3': T35 0, '0,3': T26 2, '-2,4': T21 0, '1,3': T43 5, '-1,4': T44 5,
      '-4,3': T19 0, '-3,5': T37 2, '-3,1': T18 0, '-4,1': T15 2, '-5,1': T14 0, '-4,0': T36 3, '-5,0': T10 3, '-6,1': T06
        2, '-5,4': T02 4, '0,4': T42 1, '-5,3': T20 2, '-7,1': T24 1, '-8,1': T07 1, '-4,4': T16 1}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      0,2: city
      0,-1: plant
      1,0: substation
      -2,0: plant
      1,-1: tower
      2,-2: tower
      2,0: tower
      3,-3: plant
      2,1: tower
      3,-1: plant
      3,1: plant
      -2,2: pole
      -3,2: city
      -2,4: tower
      1,3: {kind: tower, owner: 0, pawns: 2}
      -1,4: {kind: city, owner: 1, pawns: 2}
      -3,5: plant
      -3,1: pole
      -2,3: {kind: substation, owner: 1, lying: true}
      -4,1: city
      -5,1: {kind: pole, owner: 0}
      -6,1: city
      -4,3: {kind: pole, owner: 0}
      -5,3: city
      -7,1: {kind: pole, owner: 0, pawns: 2}
      -4,4: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      0,3: {owner: 0, value: 3}
      0,4: {owner: 1, value: 1}
      -8,1: {owner: 0, value: 2}
    scores: [19, 30]
    open: [T28, T11, T23]
    bonus: [tower, plant, city, pole, substation]
    round: 26
- id: 1703061
  rating: 846
  theme: identical
  goal: 8
  solution: ['build city -2,7', 'score -3,5 -2,6 3,-1']
  tempting: score -3,5 3,-1
  position:
    tiles: {'1,0': T28 2, '0,1': T11 3, '-1,2': T41 1, '2,-1': T45 3, '0,2': T34 3, '-2,2': T08 0, '-3,3': T14 0,
      '-4,3': T29 1, '-3,4': T23 0, '3,-1': T01 0, '4,-1': T16 0, '-3,5': T18 0, '-3,6': T47 2, '-2,6': T27 0, '-2,7': T40
        2, '2,-2': T06 0}
    structures:
      0,1: {kind: substation, owner: 0}
      1,0: pole
      -1,2: tower
      2,-1: city
      -2,2: tower
      -3,3: tower
      -4,3: plant
      -3,4: {kind: tower, owner: 0, pawns: 2}
      3,-1: {kind: pole, owner: 1, pawns: 2}
      4,-1: city
      -3,5: {kind: pole, owner: 1, pawns: 2}
      -3,6: city
      -2,6: {kind: pole, owner: 1, pawns: 2}
      2,-2: {kind: pole, owner: 0, pawns: 2}
    markers:
      -2,7: {owner: 1, value: 3}
    scores: [9, 10]
    open: [T46, T09, T30]
    bonus: [pole, substation, city, plant, tower]
    current_player: 1
    round: 10
- id: 2555142
  rating: 847
  theme: light
  goal: 9
  solution: ['build city 1,3', 'score 0,2 1,3 5,0 7,-1']
  tempting: score 5,0 7,-1
  position:
    tiles: {'1,0': T23 0, '0,1': T09 0, '2,-1': T47 0, '2,-2': T28 3, '-1,1': T38 0, '3,-3': T40 0, '0,2': T39 0,
      '-2,1': T05 0, '3,-1': T31 2, '-1,0': T10 3, '3,0': T19 2, '-2,2': T12 1, '4,-2': T03 0, '5,-3': T37 0, '1,1': T11
        3, '6,-3': T44 0, '7,-4': T07 0, '8,-5': T41 4, '2,1': T32 1, '9,-6': T16 4, '6,-2': T08 1, '4,0': T02 0,
      '7,-2': T46 0, '5,-1': T34 4, '5,0': T20 0, '6,0': T48 0, '0,3': T15 0, '4,-4': T29 3, '5,-4': T45 0, '7,-1': T24
        3, '8,-1': T43 1, '1,3': T30 3}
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
      6,0: substation
      0,2: {kind: substation, owner: 0}
      3,-3: pole
      4,-4: city
      7,-2: {kind: pole, owner: 1}
      7,-1: {kind: tower, owner: 0, pawns: 2}
      0,3: {kind: pole, owner: 0}
      8,-1: plant
    markers:
      -1,0: {owner: 0, value: 2}
      5,-4: {owner: 0, value: 3}
      1,3: {owner: 0, value: 1}
    scores: [24, 30]
    open: [T01, T13, T42]
    bonus: [tower, pole, city, plant, substation]
    round: 24
- id: 1881099
  rating: 848
  theme: identical
  goal: 10
  solution: ['build city -5,-1', 'score -4,-1 -3,0 -2,1']
  tempting: score -3,0 -2,1
  position:
    tiles: {'1,0': T12 2, '-1,1': T22 0, '2,0': T35 0, '1,-1': T14 3, '2,1': T01 3, '1,-2': T24 5, '0,1': T08 2,
      '0,2': T19 2, '2,-1': T10 4, '1,-3': T38 0, '3,1': T18 0, '-2,1': T26 1, '-3,1': T42 0, '3,-1': T45 1, '-3,0': T20
        2, '-3,2': T31 0, '-3,-1': T43 0, '-4,2': T28 4, '-4,3': T34 0, '-5,3': T37 0, '2,-2': T25 5, '-4,0': T27
        3, '-4,-1': T02 0, '-2,-1': T29 1, '-5,-1': T40 1}
    structures:
      1,0: substation
      2,0: pole
      1,-1: tower
      2,1: city
      0,1: tower
      -1,1: substation
      0,2: plant
      1,-2: plant
      -2,1: {kind: pole, owner: 0, pawns: 2}
      -3,1: substation
      -3,0: {kind: pole, owner: 0, pawns: 2}
      -4,2: pole
      -5,3: city
      -4,0: city
      -4,-1: {kind: pole, owner: 0, pawns: 2}
      -2,-1: city
    markers:
      1,-3: {owner: 0, value: 2}
      3,1: {owner: 1, value: 3}
      3,-1: {owner: 1, value: 2}
      -5,-1: {owner: 0, value: 3}
    scores: [10, 23]
    open: [T11, T48, T16]
    bonus: [pole, city, plant, substation, tower]
    round: 17
- id: 1902122
  rating: 848
  theme: light
  goal: 9
  solution: ['build plant -4,7', 'score -4,7 -3,7 0,-1 2,-2']
  tempting: score 0,-1 2,-2
  position:
    tiles: {'0,1': T05 0, '-1,1': T38 0, '-2,1': T03 0, '0,2': T34 3, '-3,2': T23 0, '-1,3': T36 0, '-1,4': T40
        0, '-2,3': T44 2, '-2,0': T29 0, '-1,-1': T12 0, '-1,-2': T24 0, '-2,5': T11 0, '-2,6': T37 0, '-1,-3': T04
        2, '-3,0': T01 0, '1,0': T25 1, '-3,5': T16 1, '0,-3': T18 2, '-4,5': T42 1, '-4,1': T26 0, '-3,-1': T28
        3, '0,-1': T10 3, '1,-1': T21 4, '2,-2': T39 0, '-3,7': T48 0, '-3,4': T41 3, '-4,7': T30 1}
    structures:
      -1,1: tower
      0,1: pole
      -2,1: tower
      0,2: city
      -3,2: plant
      -1,3: pole
      -1,4: city
      -2,3: city
      -2,0: tower
      -1,-1: tower
      -1,-2: tower
      -2,5: pole
      -2,6: substation
      -3,0: {kind: tower, owner: 0}
      -3,5: city
      -1,-3: plant
      1,0: city
      -4,1: plant
      0,-1: {kind: substation, owner: 1, pawns: 2}
      1,-1: pole
      2,-2: {kind: city, owner: 1, pawns: 2}
      -3,7: {kind: tower, owner: 1, pawns: 2}
      -3,4: pole
    markers:
      -3,-1: {owner: 0, value: 1}
      -4,7: {owner: 1, value: 3}
    scores: [19, 15]
    open: [T15, T19, T22]
    bonus: [substation, tower, plant, city, pole]
    current_player: 1
    round: 19
- id: 422123
  rating: 850
  theme: identical
  goal: 5
  solution: ['build city -1,6', 'score -1,6 0,4 2,-2']
  tempting: score 0,4 2,-2
  position:
    tiles: {'1,0': T13 1, '0,1': T41 0, '2,0': T17 0, '3,0': T01 2, '-1,1': T26 1, '-2,1': T11 0, '1,-1': T15 3,
      '-2,0': T32 3, '0,2': T20 2, '-1,3': T05 2, '3,1': T27 0, '3,2': T34 0, '3,3': T23 2, '3,4': T47 0, '-2,4': T24
        3, '-3,2': T12 4, '-3,3': T21 1, '2,-2': T28 4, '0,-1': T16 5, '1,2': T35 0, '1,3': T42 1, '0,4': T39 3,
      '3,-3': T45 0, '-4,2': T14 1, '0,5': T18 0, '-1,6': T30 0, '1,5': T38 0}
    structures:
      1,0: tower
      2,0: pole
      0,1: tower
      3,0: city
      -1,1: tower
      -2,1: tower
      -2,0: plant
      0,2: tower
      3,1: pole
      3,2: city
      3,3: pole
      3,4: city
      -1,3: tower
      -2,4: plant
      -3,2: tower
      1,-1: {kind: pole, owner: 0, lying: true}
      -3,3: plant
      2,-2: {kind: city, owner: 0, pawns: 2}
      0,-1: city
      1,2: {kind: tower, owner: 0, pawns: 2, lying: true}
      1,3: {kind: pole, owner: 1, pawns: 2, lying: true}
      0,4: {kind: city, owner: 0}
      0,5: {kind: pole, owner: 1, pawns: 2, lying: true}
      1,5: {kind: city, owner: 1, pawns: 2}
    markers:
      3,-3: {owner: 0, value: 3}
      -4,2: {owner: 1, value: 3}
      -1,6: {owner: 0, value: 2}
    scores: [19, 25]
    open: [T10, T09, T37]
    bonus: [substation, plant, pole, city, tower]
    round: 20
- id: 121037
  rating: 851
  theme: different
  goal: 12
  solution: ['build city 4,0', 'score -1,1 0,1 1,0 4,-1']
  tempting: score -1,1 0,1
  position:
    tiles: {'0,1': T30 0, '1,0': T26 1, '2,-1': T13 1, '3,-1': T46 0, '-1,1': T33 0, '2,-2': T34 0, '0,2': T45 5,
      '4,-2': T07 3, '4,-1': T15 2, '3,-3': T35 0, '4,0': T09 0}
    structures:
      1,0: {kind: substation, owner: 0}
      2,-1: {kind: pole, owner: 1, pawns: 2}
      0,1: {kind: tower, owner: 0}
      3,-1: city
      -1,1: {kind: plant, owner: 0, pawns: 2}
      2,-2: city
      4,-1: {kind: pole, owner: 0, pawns: 2}
    markers:
      0,2: {owner: 0, value: 3}
      3,-3: {owner: 1, value: 1}
      4,0: {owner: 0, value: 2}
    scores: [0, 5]
    open: [T44, T48, T21]
    bonus: [substation, city, tower, plant, pole]
    round: 7
- id: 343132
  rating: 852
  theme: different
  goal: 12
  solution: ['build plant 4,-6', 'score -2,-3 2,-5 3,-6 4,-6']
  tempting: score -2,-3 2,-5
  position:
    tiles: {'0,1': T47 0, '-1,1': T15 1, '-1,0': T36 0, '1,0': T13 3, '0,-1': T16 4, '-2,0': T30 1, '-2,-1': T46
        0, '-3,1': T09 1, '0,2': T48 3, '2,-1': T29 0, '3,-2': T32 0, '3,-3': T27 2, '0,3': T04 2, '2,-3': T26 1,
      '-1,4': T37 2, '-2,4': T23 1, '-1,5': T10 0, '2,-4': T43 0, '2,-5': T34 2, '1,-5': T25 2, '0,-5': T40 4, '4,-4': T24
        0, '-1,-5': T19 0, '-1,-4': T20 0, '-2,-3': T22 0, '-3,-3': T12 1, '3,-6': T21 0, '-3,-4': T08 0, '4,-6': T31
        0, '-3,-5': T01 0}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      1,0: city
      0,-1: plant
      -2,0: tower
      -2,-1: plant
      -3,1: plant
      0,2: substation
      2,-1: pole
      3,-2: city
      3,-3: pole
      0,3: tower
      2,-3: city
      -1,4: tower
      -2,4: plant
      2,-4: pole
      2,-5: {kind: substation, owner: 0, pawns: 2}
      -1,5: plant
      1,-5: pole
      0,-5: city
      -1,-4: {kind: pole, owner: 1, pawns: 2, lying: true}
      -2,-3: {kind: city, owner: 0, pawns: 2}
      -3,-3: {kind: pole, owner: 1, pawns: 2, lying: true}
      3,-6: {kind: tower, owner: 0, pawns: 2}
      -3,-4: {kind: city, owner: 1, pawns: 2}
    markers:
      4,-4: {owner: 1, value: 3}
      4,-6: {owner: 0, value: 3}
      -3,-5: {owner: 1, value: 2}
    scores: [30, 23]
    open: [T41, T45, T05]
    bonus: [tower, substation, plant, pole, city]
    round: 21
- id: 11135
  rating: 853
  theme: identical
  goal: 7
  solution: ['build city -4,-4', 'score -5,-2 -5,4 -4,-4']
  tempting: score -5,-2 -5,4
  position:
    tiles: {'1,0': T13 1, '0,1': T40 0, '2,0': T14 0, '-1,2': T36 3, '3,-1': T11 1, '2,1': T33 0, '2,2': T03 0,
      '-2,2': T41 2, '3,2': T39 4, '-2,3': T34 4, '3,-2': T06 0, '-2,1': T29 1, '-2,0': T19 0, '2,-2': T26 1, '-2,-1': T17
        0, '1,-1': T05 2, '0,-1': T12 2, '-3,1': T10 0, '-3,0': T20 3, '-3,-1': T31 4, '-4,2': T07 2, '-4,-1': T18
        0, '-3,3': T42 3, '-4,-2': T38 0, '-5,-2': T25 1, '-3,-3': T45 3, '-5,-3': T43 0, '-5,-4': T32 3, '-4,3': T44
        0, '-5,4': T21 0, '-6,-3': T48 2, '-4,-4': T30 4}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      -1,2: city
      3,-1: plant
      2,1: tower
      2,2: plant
      -2,2: pole
      -2,1: city
      3,-2: tower
      2,-2: tower
      1,-1: tower
      0,-1: plant
      -3,1: pole
      -3,0: city
      -3,-1: pole
      -4,2: city
      -4,-1: city
      -3,3: city
      -4,-2: pole
      -5,-2: {kind: city, owner: 1, pawns: 2}
      -3,-3: city
      -5,-3: {kind: pole, owner: 1, pawns: 2}
      -4,3: pole
      -5,4: {kind: city, owner: 1, pawns: 2}
      -6,-3: {kind: substation, owner: 0, pawns: 2}
    markers:
      -4,-4: {owner: 1, value: 3}
    scores: [29, 20]
    open: [T15, T35, T16]
    bonus: [tower, pole, city, substation, plant]
    current_player: 1
    round: 21
