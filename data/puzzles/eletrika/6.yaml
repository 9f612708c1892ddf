# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: eletrika
puzzles:
- id: 1007119
  rating: 1754
  theme: identical
  goal: 9
  solution: ['build plant -1,4', 'score 0,3 1,3 1,4']
  tempting: score 1,3 1,4
  position:
    tiles: {'1,0': T41 1, '0,1': T12 0, '1,-1': T10 3, '-1,1': T03 0, '1,-2': T45 2, '0,2': T29 0, '2,0': T13 4,
      '2,-3': T17 1, '-2,2': T31 0, '-3,2': T34 0, '2,1': T42 0, '3,-1': T18 0, '2,2': T30 0, '1,2': T27 3, '1,3': T38
        0, '4,-1': T01 0, '5,-1': T04 0, '3,0': T23 0, '0,3': T02 0, '-1,4': T09 0, '0,4': T08 3, '3,2': T48 2,
      '3,-2': T07 0, '4,-3': T35 3, '3,-3': T22 0, '-2,4': T43 1, '4,-4': T37 0, '1,4': T28 2, '2,4': T32 0, '3,3': T25
        1, '2,5': T16 3}
    structures:
      1,0: substation
      0,1: pole
      1,-1: tower
      -1,1: city
      1,-2: plant
      0,2: city
      2,0: pole
      -2,2: pole
      -3,2: city
      2,1: city
      3,-1: city
      2,2: {kind: pole, owner: 0, lying: true}
      1,3: {kind: tower, owner: 1, pawns: 2}
      4,-1: pole
      5,-1: substation
      0,3: {kind: tower, owner: 1, pawns: 2}
      3,-2: pole
      3,-3: {kind: city, owner: 0, pawns: 2, lying: true}
      1,4: {kind: tower, owner: 1, pawns: 2}
      2,4: {kind: tower, owner: 0, pawns: 2, lying: true}
      2,5: {kind: plant, owner: 0, pawns: 2, lying: true}
    markers:
      -1,4: {owner: 0, value: 3}
      3,2: {owner: 1, value: 3}
      4,-4: {owner: 0, value: 2}
      3,3: {owner: 1, value: 2}
    scores: [22, 11]
    open: [T40, T06, T46]
    bonus: [substation, plant, city, pole, tower]
    current_player: 1
    round: 20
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
- id: 988110
  rating: 1781
  theme: identical
  goal: 6
  solution: ['build city -6,5', 'score -7,4 -6,5 -3,-1']
  tempting: score -7,4 -3,-1
  position:
    tiles: {'0,1': T22 0, '-1,1': T31 1, '-1,0': T19 0, '0,2': T38 1, '-2,0': T28 2, '-1,3': T27 4, '0,-1': T25
        3, '-2,3': T37 0, '-3,4': T18 4, '-3,3': T03 0, '-4,4': T36 3, '-5,4': T45 1, '-5,3': T43 2, '-6,3': T44
        1, '-6,2': T42 2, '-4,2': T20 0, '-3,2': T07 5, '-4,1': T46 0, '-1,4': T41 0, '-4,0': T39 0, '-3,-1': T26
        1, '1,0': T08 0, '1,-1': T09 4, '-7,4': T29 1, '-6,5': T06 0}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      0,2: city
      -2,0: plant
      -1,3: pole
      0,-1: plant
      -2,3: city
      -3,3: pole
      -4,4: city
      -5,4: pole
      -5,3: substation
      -6,3: pole
      -6,2: city
      -4,2: pole
      -3,2: substation
      -4,1: city
      -1,4: city
      -4,0: pole
      -3,-1: {kind: city, owner: 0, pawns: 2}
      1,0: {kind: substation, owner: 1, pawns: 2}
      1,-1: {kind: tower, owner: 1, pawns: 2}
      -7,4: {kind: city, owner: 0, pawns: 2}
    markers:
      -6,5: {owner: 1, value: 1}
    scores: [22, 21]
    open: [T33, T02, T14]
    bonus: [tower, city, plant, substation, pole]
    round: 17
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
- id: 1383097
  rating: 1782
  theme: identical
  goal: 6
  solution: ['build city -2,4', 'score -1,3 0,-1 3,-1']
  tempting: score 0,-1 3,-1
  position:
    tiles: {'0,1': T05 0, '1,0': T43 1, '-1,1': T26 1, '0,2': T01 0, '-1,3': T07 0, '1,-1': T21 0, '1,2': T03 1,
      '-2,2': T16 1, '2,0': T31 0, '1,1': T42 4, '-1,0': T47 2, '1,3': T19 0, '1,-2': T41 0, '2,-1': T17 3, '1,-3': T23
        0, '2,-2': T12 3, '3,-1': T30 0, '0,-1': T44 4, '3,-3': T34 0, '4,-1': T14 3, '1,-4': T24 0, '-2,4': T46
        0}
    structures:
      0,1: tower
      -1,1: pole
      0,2: tower
      1,0: pole
      1,2: tower
      2,-1: city
      1,3: {kind: plant, owner: 1}
      -1,0: city
      2,-2: pole
      1,-2: city
      0,-1: {kind: pole, owner: 0, pawns: 2}
      3,-3: city
      3,-1: {kind: pole, owner: 0}
      4,-1: city
      1,-3: {kind: pole, owner: 0}
      1,-4: {kind: substation, owner: 1, pawns: 2}
      -1,3: {kind: pole, owner: 0}
    markers:
      -2,2: {owner: 1, value: 3}
      -2,4: {owner: 1, value: 2}
    scores: [18, 17]
    open: [T36, T02, T29]
    bonus: [tower, substation, plant, city, pole]
    round: 18
- id: 894109
  rating: 1783
  theme: identical
  goal: 7
  solution: ['build pole -1,0', 'score -1,0 2,0 3,-2']
  tempting: score 2,0 3,-2
  position:
    tiles: {'1,0': T25 1, '0,1': T10 0, '1,-1': T19 0, '0,2': T35 2, '2,-2': T20 0, '0,-1': T08 2, '0,-2': T40 0,
      '0,3': T16 0, '-1,1': T03 0, '-1,3': T27 1, '-2,4': T37 2, '2,0': T01 0, '2,1': T30 2, '3,-1': T33 1, '-3,4': T28
        1, '3,-2': T04 0, '4,-3': T45 1, '-3,3': T48 2, '-1,0': T24 2, '-2,2': T39 0, '5,-3': T21 4, '5,-2': T34
        3, '-4,5': T29 1, '6,-4': T17 0}
    structures:
      1,0: tower
      0,1: pole
      1,-1: tower
      0,2: city
      2,-2: plant
      0,-1: tower
      0,-2: plant
      -1,1: city
      -1,3: pole
      -2,4: city
      2,0: {kind: pole, owner: 1, pawns: 2}
      2,1: {kind: substation, owner: 0, pawns: 2}
      3,-1: city
      -3,4: pole
      3,-2: {kind: pole, owner: 1, pawns: 2}
      4,-3: {kind: substation, owner: 0, pawns: 2, lying: true}
      -3,3: city
      5,-3: tower
      -2,2: pole
      5,-2: plant
      6,-4: {kind: plant, owner: 0, pawns: 2, lying: true}
    markers:
      -1,0: {owner: 0, value: 3}
      -4,5: {owner: 0, value: 1}
    scores: [20, 16]
    open: [T18, T43, T38]
    bonus: [tower, pole, city, plant, substation]
    current_player: 1
    round: 17
- id: 771115
  rating: 1787
  theme: identical
  goal: 6
  solution: ['build city 0,-2', 'score -1,-1 -1,7 0,5']
  tempting: score -1,7 0,5
  position:
    tiles: {'0,1': T35 0, '-1,1': T38 0, '-1,2': T10 0, '1,1': T12 0, '-1,3': T28 0, '1,2': T13 0, '-2,2': T01 0,
      '2,0': T34 1, '1,3': T47 0, '-2,1': T14 2, '-1,0': T25 3, '-3,1': T06 0, '-1,-1': T15 3, '-4,1': T31 2, '-3,0': T17
        0, '3,-1': T07 3, '-3,-1': T45 0, '-4,0': T26 3, '0,4': T04 3, '-1,4': T44 4, '-2,5': T02 4, '0,5': T19
        2, '0,6': T08 0, '-1,7': T37 0, '-2,8': T20 0, '0,-2': T42 1}
    structures:
      0,1: substation
      -1,2: pole
      1,1: tower
      -1,3: city
      1,2: plant
      -2,2: city
      -2,1: pole
      -1,0: city
      -3,1: city
      2,0: tower
      3,-1: plant
      -3,0: pole
      -4,0: city
      0,4: substation
      -1,4: pole
      1,3: tower
      -2,5: {kind: city, owner: 1, pawns: 2, lying: true}
      0,5: {kind: pole, owner: 0, pawns: 2}
      0,6: {kind: city, owner: 1, pawns: 2, lying: true}
      -1,7: {kind: pole, owner: 0, pawns: 2}
      -2,8: {kind: city, owner: 1, pawns: 2, lying: true}
      -1,-1: {kind: pole, owner: 0}
    markers:
      0,-2: {owner: 1, value: 3}
    scores: [20, 25]
    open: [T05, T18, T03]
    bonus: [plant, city, pole, tower, substation]
    round: 19
- id: 963121
  rating: 1792
  theme: identical
  goal: 8
  solution: ['build city 5,1', 'score 3,2 4,0 5,1']
  tempting: score 3,2 4,0
  position:
    tiles: {'1,0': T12 2, '-1,1': T03 0, '2,-1': T16 0, '1,1': T19 2, '2,-2': T10 2, '0,2': T35 3, '-1,2': T43 1,
      '0,3': T17 3, '-1,4': T32 1, '-2,3': T11 0, '0,4': T28 0, '2,-3': T13 1, '2,-4': T33 2, '1,3': T26 4, '2,2': T29
        1, '1,4': T09 1, '2,1': T27 0, '3,-1': T14 3, '4,-1': T38 1, '2,4': T20 0, '3,-2': T44 4, '3,4': T04 1,
      '3,2': T15 0, '3,3': T47 3, '3,0': T36 2, '4,1': T18 1, '4,0': T22 0, '4,-2': T34 1, '5,1': T24 2}
    structures:
      1,0: substation
      2,-1: pole
      1,1: tower
      2,-2: city
      0,2: tower
      -1,2: tower
      0,3: tower
      -1,1: plant
      -2,3: plant
      -1,4: plant
      2,-3: pole
      2,-4: plant
      1,3: pole
      2,2: {kind: pole, owner: 1, pawns: 2}
      1,4: city
      4,-1: tower
      3,-1: {kind: city, owner: 1}
      3,4: city
      2,1: {kind: substation, owner: 1}
      3,2: {kind: city, owner: 0, pawns: 2}
      3,3: plant
      4,0: {kind: city, owner: 0, pawns: 2}
      4,1: {kind: pole, owner: 0}
    markers:
      5,1: {owner: 1, value: 3}
    scores: [14, 15]
    open: [T30, T25, T05]
    bonus: [tower, plant, substation, city, pole]
    round: 21
