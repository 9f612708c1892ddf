# Written by `python -m training.puzzles`.
format: megawatt-puzzles
version: 1
game: eletrika
puzzles:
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
- id: 1804048
  rating: 1172
  theme: bridge
  goal: 7
  solution: ['tile T30 1,-1 5', 'build tower 1,-1', 'score -2,2 1,-1 2,-2']
  tempting: build city 2,1
  position:
    tiles: {'1,0': T26 1, '0,1': T04 0, '2,0': T44 1, '3,-1': T28 4, '-1,2': T33 4, '-2,2': T08 1, '-3,2': T06 1,
      '3,-2': T12 0, '-1,3': T27 0, '2,-2': T47 2, '2,1': T42 2, '4,-1': T13 0}
    structures:
      1,0: tower
      2,0: pole
      0,1: tower
      3,-1: city
      -1,2: tower
      -2,2: {kind: tower, owner: 1, pawns: 2}
      -3,2: {kind: plant, owner: 0, pawns: 2, lying: true}
      -1,3: {kind: plant, owner: 0, pawns: 2, lying: true}
      2,-2: {kind: tower, owner: 1, pawns: 2}
      3,-2: {kind: pole, owner: 1}
      4,-1: {kind: pole, owner: 0, pawns: 2}
    markers:
      2,1: {owner: 0, value: 3}
    scores: [10, 5]
    open: [T30, T02, T35]
    bonus: [tower, substation, plant, city, pole]
    current_player: 1
    round: 8
- id: 2231076
  rating: 1172
  theme: bridge
  goal: 8
  solution: ['tile T43 0,-2 5', 'build tower 0,-2', 'score -2,0 -1,-2 0,-2']
  tempting: build plant 1,-1
  position:
    tiles: {'0,1': T33 0, '-1,1': T34 0, '1,1': T41 0, '-2,2': T27 4, '1,2': T39 0, '-2,3': T10 0, '2,0': T21 0,
      '-2,4': T38 1, '-3,5': T12 1, '-2,5': T35 0, '-2,6': T42 0, '-1,0': T09 2, '0,-1': T44 4, '-2,0': T46 1, '-2,-1': T07
        0, '-1,-2': T36 0, '1,-1': T40 1, '-3,1': T29 0, '-1,6': T24 0}
    structures:
      0,1: tower
      -1,1: pole
      1,1: tower
      -2,2: city
      1,2: plant
      -2,3: pole
      2,0: plant
      -2,4: city
      -2,5: pole
      -2,6: city
      -1,0: {kind: substation, owner: 1, pawns: 2, lying: true}
      0,-1: {kind: tower, owner: 1, pawns: 2}
      -2,0: {kind: tower, owner: 0, pawns: 2}
      -2,-1: {kind: plant, owner: 1, pawns: 2, lying: true}
      -1,-2: {kind: tower, owner: 0, pawns: 2}
    markers:
      1,-1: {owner: 1, value: 3}
      -3,1: {owner: 0, value: 3}
      -1,6: {owner: 1, value: 2}
    scores: [13, 12]
    open: [T43, T19, T30]
    bonus: [city, pole, plant, tower, substation]
    round: 12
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
- id: 1718111
  rating: 1176
  theme: new_site
  goal: 9
  solution: ['tile T11 2,0 1', 'build tower 2,0', 'score -3,2 -2,1 2,0 3,-1']
  tempting: score -3,2 -2,1
  position:
    tiles: {'0,1': T35 0, '1,0': T39 0, '1,-1': T19 2, '0,-1': T41 2, '-1,2': T23 0, '-2,2': T25 0, '-2,3': T20
        0, '-1,-1': T28 2, '2,-2': T14 0, '-1,-2': T47 3, '2,-3': T46 3, '1,-3': T30 0, '0,-3': T08 1, '0,-4': T07
        1, '3,-2': T31 2, '1,-5': T38 0, '4,-3': T15 4, '2,-5': T05 0, '3,-1': T16 0, '-2,0': T42 3, '-2,1': T37
        0, '1,-6': T21 0, '-3,2': T02 0, '-3,3': T13 1}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      0,-1: city
      -1,2: tower
      -2,3: plant
      -1,-1: pole
      2,-2: city
      2,-3: pole
      -1,-2: city
      1,-3: city
      0,-3: pole
      0,-4: city
      3,-2: pole
      1,-5: pole
      4,-3: city
      2,-5: city
      3,-1: {kind: substation, owner: 0, pawns: 2}
      -2,0: city
      -2,1: {kind: pole, owner: 0, pawns: 2}
      1,-6: city
      -3,2: {kind: city, owner: 0}
      -3,3: {kind: pole, owner: 1, pawns: 2}
    scores: [17, 22]
    open: [T48, T36, T11]
    bonus: [substation, city, plant, tower, pole]
    round: 18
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
- id: 1717133
  rating: 1177
  theme: bridge
  goal: 6
  solution: ['tile T30 -1,3 4', 'build tower -1,3', 'score -1,3 -1,4 0,-3']
  tempting: build plant 2,-5
  position:
    tiles: {'0,1': T35 0, '1,0': T27 1, '-1,2': T31 1, '2,0': T03 1, '-2,2': T46 2, '1,-1': T04 0, '2,1': T47 0,
      '1,2': T06 0, '-1,0': T01 0, '1,-2': T29 2, '1,-3': T26 1, '3,1': T14 3, '2,-4': T33 1, '3,-5': T25 4, '3,-4': T05
        0, '3,-3': T28 0, '2,-5': T22 0, '4,-5': T39 0, '1,3': T08 0, '0,4': T09 0, '4,1': T17 0, '5,0': T15 4,
      '5,1': T36 0, '2,3': T41 1, '0,-3': T40 0, '6,1': T02 0, '7,1': T32 0, '-1,-2': T13 2, '-1,4': T18 0}
    structures:
      0,1: tower
      1,0: pole
      -1,2: tower
      2,0: city
      -2,2: plant
      2,1: pole
      1,2: city
      1,-1: city
      -1,0: tower
      1,-2: pole
      1,-3: substation
      3,1: city
      2,-4: tower
      3,-4: tower
      3,-3: plant
      1,3: pole
      0,4: substation
      4,1: pole
      5,1: substation
      2,3: city
      0,-3: {kind: tower, owner: 0}
      6,1: pole
      7,1: {kind: substation, owner: 0, pawns: 2}
      -1,-2: plant
      -1,4: {kind: tower, owner: 0, pawns: 2}
    markers:
      2,-5: {owner: 0, value: 3}
      4,-5: {owner: 0, value: 2}
    scores: [14, 24]
    open: [T20, T10, T30]
    bonus: [city, tower, pole, substation, plant]
    round: 22
- id: 2836113
  rating: 1178
  theme: light
  goal: 9
  solution: ['build plant -3,-2', 'score -3,-2 -3,-1 -2,1 -1,0']
  tempting: score -2,1 -1,0
  position:
    tiles: {'0,1': T03 0, '-1,1': T06 0, '-1,2': T48 0, '1,1': T22 0, '-1,3': T32 3, '1,2': T27 0, '1,3': T23 2,
      '2,1': T25 4, '1,4': T19 2, '2,3': T08 1, '-2,2': T04 0, '0,4': T45 1, '2,0': T13 1, '-1,4': T24 0, '-2,5': T47
        0, '2,-1': T26 2, '-3,5': T28 2, '-3,4': T46 3, '-4,6': T07 2, '-3,2': T44 1, '-3,1': T16 2, '-2,1': T20
        0, '-1,0': T41 3, '-3,0': T33 0, '-2,-1': T09 4, '-3,-1': T17 1, '-3,-2': T15 2}
    structures:
      0,1: tower
      -1,2: pole
      1,1: tower
      -1,3: city
      1,2: tower
      1,3: tower
      2,3: plant
      0,4: plant
      -1,4: pole
      -2,5: substation
      -3,5: tower
      -2,2: city
      -3,4: plant
      -4,6: plant
      2,0: plant
      -2,1: {kind: pole, owner: 1, pawns: 2}
      -3,1: {kind: substation, owner: 0}
      -3,0: {kind: tower, owner: 0, pawns: 2}
      -1,0: {kind: city, owner: 1}
      -3,-1: {kind: tower, owner: 1, pawns: 2}
    markers:
      2,-1: {owner: 1, value: 2}
      -3,-2: {owner: 0, value: 3}
    scores: [22, 14]
    open: [T01, T05, T36]
    bonus: [tower, plant, pole, substation, city]
    current_player: 1
    round: 18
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
- id: 310019
  rating: 1179
  theme: different
  goal: 10
  solution: ['build city 3,-1', 'score 0,-1 1,-1 1,0 3,-1']
  tempting: score 0,-1 1,-1
  position:
    tiles: {'1,0': T28 2, '-1,1': T14 0, '2,0': T27 0, '1,-1': T06 0, '2,1': T11 0, '0,-1': T23 2, '3,-1': T40 0}
    structures:
      1,0: {kind: substation, owner: 0}
      2,0: {kind: pole, owner: 1, pawns: 2}
      1,-1: {kind: tower, owner: 0, pawns: 2}
      2,1: {kind: city, owner: 1, pawns: 2}
      0,-1: {kind: plant, owner: 0, pawns: 2}
    markers:
      3,-1: {owner: 1, value: 1}
    scores: [0, 0]
    open: [T32, T05, T48]
    bonus: [tower, substation, pole, city, plant]
    round: 4
- id: 854175
  rating: 1179
  theme: new_site
  goal: 5
  solution: ['tile T46 0,2 4', 'build tower 0,2', 'score 0,2 1,2']
  tempting: build city 4,-6
  position:
    tiles: {'1,0': T25 1, '0,1': T47 0, '1,-1': T01 2, '0,-1': T30 2, '-1,1': T19 0, '-2,2': T15 0, '2,0': T48 5,
      '0,-2': T16 3, '2,-2': T45 1, '3,-2': T20 0, '2,1': T07 0, '1,-3': T05 0, '2,-3': T13 2, '4,-2': T21 0, '5,-2': T37
        0, '6,-2': T42 0, '3,-4': T24 0, '7,-3': T35 0, '8,-3': T12 0, '6,-1': T39 0, '5,0': T43 4, '3,-5': T18
        0, '1,2': T38 0, '7,-4': T32 2, '2,-5': T33 0, '4,-6': T34 1, '7,-5': T08 5, '7,-6': T36 0, '3,1': T44 2,
      '1,-4': T11 0, '0,-4': T02 1, '7,-1': T23 0, '-1,-3': T27 4, '1,3': T29 5, '-1,-2': T31 0}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      0,-1: city
      -1,1: tower
      -2,2: plant
      2,0: substation
      2,-2: city
      0,-2: pole
      1,-3: city
      3,-2: pole
      4,-2: city
      2,-3: pole
      5,-2: pole
      6,-2: substation
      7,-3: pole
      8,-3: city
      6,-1: tower
      3,-4: city
      5,0: plant
      2,1: {kind: pole, owner: 0, lying: true}
      1,2: {kind: tower, owner: 1, pawns: 2}
      3,-5: pole
      2,-5: city
      7,-4: substation
      7,-5: tower
      7,-6: plant
      3,1: city
      1,-4: pole
      0,-4: city
      7,-1: {kind: plant, owner: 1, pawns: 2}
      -1,-3: {kind: pole, owner: 0, pawns: 2, lying: true}
      -1,-2: {kind: substation, owner: 0, pawns: 2}
    markers:
      4,-6: {owner: 0, value: 3}
      1,3: {owner: 1, value: 3}
    scores: [32, 35]
    open: [T46, T04, T17]
    bonus: [tower, substation, plant, city, pole]
    current_player: 1
    round: 28
- id: 1800181
  rating: 1180
  theme: new_site
  goal: 9
  solution: ['tile T11 -1,-2 5', 'build substation -1,-2', 'score -1,-2 -1,-1 0,-3 5,-3']
  tempting: score 0,-3 5,-3
  position:
    tiles: {'1,0': T28 2, '-1,1': T46 0, '2,-1': T10 1, '1,1': T48 0, '3,-1': T37 0, '0,2': T17 4, '3,0': T06 1,
      '2,-2': T42 0, '3,1': T34 0, '4,1': T29 0, '5,0': T35 0, '3,-3': T21 0, '4,-4': T45 3, '6,0': T24 1, '5,-1': T18
        0, '4,-3': T07 1, '4,2': T01 0, '1,-2': T32 2, '3,-4': T40 0, '4,3': T08 2, '0,-1': T14 5, '4,4': T15 0,
      '1,-3': T23 0, '7,-1': T13 1, '8,-1': T47 1, '9,-2': T36 0, '2,-4': T43 4, '7,-2': T02 0, '0,-3': T25 0, '6,-2': T27
        1, '7,-3': T22 0, '2,-5': T26 1, '3,-6': T12 0, '6,-3': T20 0, '5,-3': T44 1, '5,4': T31 2, '0,-4': T04
        2, '-1,-1': T39 1}
    structures:
      1,0: tower
      2,-1: pole
      1,1: tower
      3,-1: city
      0,2: plant
      3,0: pole
      3,1: city
      4,1: pole
      5,0: city
      3,-3: tower
      2,-2: substation
      4,-3: plant
      4,2: city
      3,-4: plant
      1,-2: tower
      4,3: pole
      0,-1: plant
      4,4: city
      6,0: pole
      7,-1: substation
      8,-1: tower
      9,-2: plant
      2,-4: tower
      1,-3: tower
      7,-2: pole
      7,-3: city
      2,-5: tower
      3,-6: plant
      5,-1: pole
      6,-3: pole
      5,-3: {kind: city, owner: 0, pawns: 2}
      0,-3: {kind: pole, owner: 0}
      0,-4: {kind: city, owner: 1, pawns: 2}
      -1,-1: {kind: tower, owner: 0, pawns: 2}
    markers:
      5,4: {owner: 1, value: 3}
    scores: [31, 33]
    open: [T16, T11, T03]
    bonus: [substation, plant, city, tower, pole]
    round: 29
- id: 880156
  rating: 1181
  theme: light
  goal: 10
  solution: ['build tower 2,-3', 'score -1,4 0,4 2,-3 3,-4']
  tempting: score -1,4 0,4
  position:
    tiles: {'1,0': T12 2, '-1,1': T16 0, '2,0': T08 2, '1,-1': T41 3, '2,1': T01 3, '1,-2': T44 3, '3,-1': T09 0,
      '3,-2': T21 0, '3,-3': T29 0, '4,-3': T24 0, '-1,0': T06 0, '4,-4': T02 2, '2,2': T35 0, '3,2': T22 1, '3,3': T26
        0, '1,3': T17 4, '3,4': T19 0, '5,-4': T20 0, '2,-3': T05 0, '6,-4': T48 0, '0,4': T42 0, '2,5': T37 0,
      '1,5': T32 1, '2,6': T18 3, '4,4': T34 0, '5,3': T11 1, '4,5': T40 0, '5,-5': T36 0, '4,-5': T28 4, '6,-5': T47
        5, '3,-4': T27 1, '4,-6': T45 1, '-1,4': T38 0, '0,5': T23 2}
    structures:
      1,0: substation
      2,0: pole
      1,-1: tower
      2,1: city
      1,-2: plant
      3,-1: city
      -1,1: {kind: tower, owner: 0}
      3,-2: pole
      4,-3: city
      -1,0: {kind: plant, owner: 0, pawns: 2}
      2,2: pole
      3,2: city
      3,3: pole
      3,4: substation
      1,3: city
      6,-4: city
      2,5: tower
      1,5: plant
      2,6: plant
      5,-4: pole
      4,4: tower
      4,5: plant
      4,-5: pole
      5,-5: city
      3,-4: {kind: substation, owner: 1}
      0,4: {kind: pole, owner: 1}
      4,-6: {kind: substation, owner: 0}
      -1,4: {kind: city, owner: 1, pawns: 2}
    markers:
      2,-3: {owner: 0, value: 2}
      5,3: {owner: 0, value: 3}
      0,5: {owner: 0, value: 1}
    scores: [16, 31]
    open: [T39, T31, T25]
    bonus: [substation, plant, city, tower, pole]
    current_player: 1
    round: 26
- id: 116019
  rating: 1182
  theme: different
  goal: 10
  solution: ['build city 0,2', 'score 0,2 1,0 2,-2 2,-1']
  tempting: score 1,0 2,-1
  position:
    tiles: {'0,1': T19 0, '1,0': T28 3, '1,1': T34 0, '2,-1': T43 1, '2,1': T08 1, '2,-2': T20 0, '0,2': T26 0}
    structures:
      1,0: {kind: substation, owner: 0}
      1,1: {kind: pole, owner: 1, pawns: 2}
      2,-1: {kind: tower, owner: 0, pawns: 2}
      2,1: {kind: city, owner: 1, pawns: 2}
      2,-2: {kind: plant, owner: 0, pawns: 2}
    markers:
      0,2: {owner: 1, value: 3}
    scores: [0, 0]
    open: [T39, T45, T36]
    bonus: [tower, plant, substation, city, pole]
    round: 4
- id: 2258134
  rating: 1182
  theme: light
  goal: 10
  solution: ['build plant 4,2', 'score 4,1 4,2 5,-6 6,-2']
  tempting: score 5,-6 6,-2
  position:
    tiles: {'0,1': T48 0, '1,0': T42 1, '2,-1': T13 1, '3,-1': T25 0, '-1,1': T24 4, '2,-2': T15 2, '3,-3': T04
        0, '4,-3': T12 0, '4,-4': T21 0, '4,-5': T17 0, '5,-4': T31 0, '6,-5': T18 0, '3,0': T36 0, '3,1': T16 1,
      '3,-5': T33 1, '4,-2': T27 4, '6,-6': T19 0, '5,-6': T06 4, '7,-5': T26 4, '7,-4': T47 0, '8,-6': T23 3, '5,-2': T10
        1, '5,-7': T20 2, '6,-2': T14 0, '5,-8': T02 0, '6,-1': T07 0, '5,0': T08 0, '4,1': T09 0, '4,2': T29 1}
    structures:
      0,1: tower
      2,-1: pole
      1,0: substation
      3,-1: city
      -1,1: plant
      2,-2: city
      3,-3: pole
      4,-4: city
      5,-4: pole
      3,0: pole
      3,1: tower
      6,-5: substation
      4,-5: pole
      4,-2: pole
      7,-5: tower
      5,-6: {kind: substation, owner: 1}
      7,-4: plant
      6,-6: pole
      5,-2: city
      5,-7: tower
      6,-2: {kind: pole, owner: 1, pawns: 2}
      5,-8: plant
      6,-1: city
      5,0: {kind: pole, owner: 0, pawns: 2}
      4,1: {kind: tower, owner: 1, pawns: 2}
    markers:
      3,-5: {owner: 1, value: 1}
      8,-6: {owner: 0, value: 3}
      4,2: {owner: 0, value: 1}
    scores: [27, 18]
    open: [T45, T03, T01]
    bonus: [tower, substation, pole, plant, city]
    current_player: 1
    round: 22
- id: 2390038
  rating: 1183
  theme: new_site
  goal: 10
  solution: ['tile T14 2,1 4', 'build plant 2,1', 'score 0,1 0,2 1,0 2,1']
  tempting: score 0,1 1,0
  position:
    tiles: {'1,0': T41 1, '-1,1': T45 0, '1,-1': T23 0, '2,0': T31 0, '2,-2': T30 0, '3,-1': T20 0, '3,-3': T25
        4, '2,-3': T18 0, '0,1': T24 3, '0,2': T05 1, '4,-4': T28 4}
    structures:
      1,0: {kind: substation, owner: 0}
      1,-1: {kind: pole, owner: 1, pawns: 2, lying: true}
      2,0: tower
      2,-2: {kind: city, owner: 1, pawns: 2, lying: true}
      3,-1: plant
      0,1: {kind: pole, owner: 0, pawns: 2}
      3,-3: {kind: pole, owner: 1}
      0,2: {kind: city, owner: 0, pawns: 2}
    markers:
      4,-4: {owner: 1, value: 3}
    scores: [3, 5]
    open: [T43, T35, T14]
    bonus: [plant, substation, city, pole, tower]
    round: 7
- id: 1291089
  rating: 1184
  theme: new_site
  goal: 7
  solution: ['tile T32 -2,0 5', 'build city -2,0', 'score -3,2 -2,0 1,3']
  tempting: score -3,2 1,3
  position:
    tiles: {'0,1': T15 0, '1,0': T28 3, '2,0': T01 2, '-1,1': T02 0, '2,1': T44 0, '0,2': T14 4, '1,2': T18 4, '-1,3': T19
        3, '3,-1': T38 1, '-2,4': T07 0, '1,3': T36 2, '-1,4': T39 0, '2,-1': T46 3, '-1,2': T20 0, '-2,3': T47
        3, '-2,2': T30 1, '-3,4': T29 0, '-2,1': T03 0, '-1,0': T16 3, '-3,2': T48 1, '0,4': T24 3, '0,5': T43 0}
    structures:
      1,0: substation
      0,1: {kind: pole, owner: 1, lying: true}
      2,0: tower
      -1,1: city
      2,1: plant
      0,2: substation
      1,2: pole
      -1,3: {kind: tower, owner: 1, pawns: 2, lying: true}
      -2,3: tower
      1,3: {kind: city, owner: 0}
      -3,4: plant
      -2,1: {kind: pole, owner: 1, lying: true}
      -3,2: {kind: city, owner: 0, pawns: 2}
      -1,4: {kind: tower, owner: 1}
      0,4: {kind: pole, owner: 0, pawns: 2}
      0,5: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      3,-1: {owner: 0, value: 3}
    scores: [17, 16]
    open: [T34, T11, T32]
    bonus: [tower, plant, substation, pole, city]
    round: 16
- id: 18153
  rating: 1186
  theme: identical
  goal: 7
  solution: ['build pole -1,0', 'score -6,0 -1,0 -1,3']
  tempting: score -6,0 -1,3
  position:
    tiles: {'0,1': T47 0, '1,0': T29 1, '2,0': T10 4, '-1,1': T17 0, '3,-1': T18 1, '-2,2': T38 2, '-3,2': T31 1,
      '-2,3': T09 0, '1,-1': T11 3, '1,-2': T40 5, '-3,1': T25 0, '-4,1': T30 2, '-2,0': T14 0, '-2,4': T46 0, '-2,-1': T35
        0, '-3,-1': T27 1, '-3,4': T43 5, '-4,5': T39 0, '-4,4': T01 2, '0,2': T16 3, '-1,-2': T37 0, '-4,0': T45
        2, '-5,4': T33 0, '-5,0': T22 0, '-5,3': T02 0, '-6,4': T48 2, '-6,1': T05 2, '2,1': T41 0, '-5,-1': T06
        0, '-1,0': T32 2, '-7,1': T12 2, '-6,0': T20 0, '-6,-1': T42 2, '-1,3': T44 3, '-1,4': T15 2}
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
      -7,1: {kind: city, owner: 1, pawns: 2, lying: true}
      -6,0: {kind: pole, owner: 0, pawns: 2}
      -6,-1: {kind: city, owner: 1, pawns: 2, lying: true}
      -1,3: {kind: pole, owner: 0, pawns: 2}
      -1,4: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      -1,-2: {owner: 0, value: 3}
      -1,0: {owner: 0, value: 2}
    scores: [31, 34]
    open: [T34, T26, T07]
    bonus: [tower, substation, pole, plant, city]
    round: 24
- id: 2051105
  rating: 1186
  theme: new_site
  goal: 10
  solution: ['tile T43 2,1 0', 'build plant 2,1', 'score -4,3 -2,3 2,0 2,1']
  tempting: score -4,3 -2,3
  position:
    tiles: {'1,0': T23 0, '0,1': T34 0, '1,-1': T03 2, '1,-2': T24 5, '0,2': T09 0, '-1,3': T27 3, '-1,1': T08 4,
      '-2,4': T31 1, '-1,4': T36 0, '0,4': T21 0, '-2,3': T40 0, '-3,4': T14 1, '-2,2': T02 0, '-4,4': T48 1, '-4,3': T47
        2, '-3,2': T20 3, '-4,2': T22 0, '-5,5': T46 5, '1,3': T30 0, '1,2': T41 3, '2,0': T07 0, '3,-1': T38 1,
      '-5,3': T32 0, '3,-2': T05 0, '4,-1': T28 0}
    structures:
      1,0: tower
      1,-1: pole
      0,1: tower
      1,-2: city
      0,2: tower
      -1,3: tower
      -1,4: plant
      -1,1: plant
      -2,3: {kind: pole, owner: 1, pawns: 2}
      -3,4: city
      -2,2: substation
      -4,4: pole
      -4,3: {kind: city, owner: 1, pawns: 2}
      -3,2: plant
      1,2: plant
      -5,5: {kind: city, owner: 0}
      2,0: {kind: tower, owner: 1}
      3,-1: {kind: substation, owner: 0}
      3,-2: {kind: pole, owner: 0, pawns: 2}
    markers:
      1,3: {owner: 1, value: 3}
      -5,3: {owner: 1, value: 2}
      4,-1: {owner: 0, value: 3}
    scores: [16, 11]
    open: [T43, T35, T33]
    bonus: [substation, plant, tower, city, pole]
    current_player: 1
    round: 18
- id: 837024
  rating: 1187
  theme: new_site
  goal: 10
  solution: ['tile T14 2,1 4', 'build city 2,1', 'score -1,1 0,1 1,0 2,1']
  tempting: score -1,1 0,1
  position:
    tiles: {'0,1': T46 0, '1,0': T42 1, '2,0': T31 1, '3,-1': T29 1, '-1,1': T18 0, '3,-2': T25 3, '0,2': T22 1,
      '4,-1': T01 0}
    structures:
      1,0: {kind: substation, owner: 0}
      2,0: {kind: pole, owner: 1, pawns: 2}
      0,1: {kind: tower, owner: 0}
      3,-1: {kind: city, owner: 1, pawns: 2}
      -1,1: {kind: plant, owner: 0, pawns: 2}
    markers:
      3,-2: {owner: 1, value: 3}
      0,2: {owner: 0, value: 3}
      4,-1: {owner: 1, value: 2}
    scores: [0, 0]
    open: [T14, T08, T05]
    bonus: [city, substation, tower, pole, plant]
    round: 5
- id: 1946041
  rating: 1187
  theme: new_site
  goal: 10
  solution: ['tile T44 0,-1 5', 'build plant 0,-1', 'score 0,-1 1,0 2,0 3,-1']
  tempting: score 1,0 2,0
  position:
    tiles: {'1,0': T25 1, '0,1': T03 0, '1,-1': T07 3, '0,2': T46 0, '2,-2': T35 0, '-1,3': T42 0, '2,0': T15 0,
      '-2,3': T26 1, '-3,4': T18 4, '3,-1': T30 4}
    structures:
      1,0: {kind: substation, owner: 0}
      0,1: pole
      1,-1: tower
      0,2: city
      2,-2: plant
      -1,3: pole
      2,0: {kind: pole, owner: 0, pawns: 2}
      -2,3: city
      3,-1: {kind: city, owner: 0, pawns: 2}
    markers:
      -3,4: {owner: 1, value: 1}
    scores: [3, 8]
    open: [T22, T44, T33]
    bonus: [substation, tower, city, pole, plant]
    round: 7
- id: 444076
  rating: 1189
  theme: identical
  goal: 8
  solution: ['build pole -1,3', 'score -3,3 -2,1 -1,3']
  tempting: score -3,3 -2,1
  position:
    tiles: {'1,0': T26 1, '0,1': T33 0, '2,0': T13 4, '0,2': T34 3, '3,-1': T17 1, '-1,1': T22 0, '1,-1': T10 3,
      '0,-1': T25 0, '2,1': T16 0, '-1,-1': T38 0, '3,-2': T42 0, '2,-2': T12 1, '-2,1': T04 0, '-3,2': T14 0, '-2,0': T18
        0, '-3,3': T46 0, '-4,4': T29 2, '-2,3': T32 2, '-1,3': T19 0}
    structures:
      1,0: substation
      0,1: {kind: pole, owner: 1, lying: true}
      2,0: tower
      0,2: city
      3,-1: plant
      -1,1: city
      1,-1: tower
      0,-1: tower
      -1,-1: plant
      -2,1: {kind: pole, owner: 0, pawns: 2}
      -3,2: {kind: city, owner: 1, pawns: 2, lying: true}
      -3,3: {kind: pole, owner: 0}
      -4,4: {kind: tower, owner: 1, pawns: 2}
      -2,3: {kind: city, owner: 0, pawns: 2}
    markers:
      2,1: {owner: 0, value: 3}
      3,-2: {owner: 0, value: 1}
      2,-2: {owner: 1, value: 3}
      -2,0: {owner: 0, value: 2}
      -1,3: {owner: 1, value: 2}
    scores: [8, 13]
    open: [T11, T48, T35]
    bonus: [plant, city, tower, substation, pole]
    round: 13
- id: 1992137
  rating: 1189
  theme: new_site
  goal: 7
  solution: ['tile T41 3,1 3', 'build pole 3,1', 'score -2,5 3,1 5,0']
  tempting: score -2,5 5,0
  position:
    tiles: {'0,1': T38 0, '-1,1': T47 1, '-1,0': T03 0, '0,2': T08 2, '0,-1': T04 0, '-1,3': T40 2, '1,-1': T23
        4, '-1,4': T27 3, '2,-1': T11 2, '-2,5': T30 1, '-2,3': T12 1, '-2,2': T48 4, '1,2': T35 1, '-3,3': T46
        1, '1,3': T06 0, '2,1': T09 4, '1,4': T28 0, '2,3': T36 0, '3,3': T24 1, '0,4': T44 1, '3,2': T45 1, '4,2': T39
        1, '5,1': T43 1, '-3,5': T31 2, '-2,0': T33 0, '2,0': T13 1, '5,0': T16 2, '2,4': T07 0, '5,-1': T10 2}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      0,2: city
      0,-1: plant
      1,-1: tower
      -1,3: pole
      -1,4: city
      2,-1: substation
      -2,2: tower
      1,2: pole
      1,3: city
      2,1: city
      -3,3: plant
      2,3: pole
      0,4: pole
      3,2: city
      4,2: pole
      5,1: city
      -3,5: city
      -2,5: {kind: pole, owner: 1}
      -2,0: {kind: substation, owner: 0, pawns: 2}
      2,0: pole
      5,0: {kind: pole, owner: 1, pawns: 2}
      2,4: city
      5,-1: {kind: city, owner: 1, pawns: 2}
    scores: [16, 22]
    open: [T41, T20, T18]
    bonus: [substation, city, tower, pole, plant]
    current_player: 1
    round: 22
- id: 249046
  rating: 1190
  theme: different
  goal: 10
  solution: ['build plant 3,-1', 'score -1,3 -1,4 1,0 3,-1']
  tempting: score -1,3 1,0
  position:
    tiles: {'1,0': T29 1, '0,1': T14 0, '2,0': T43 2, '-1,1': T19 0, '2,1': T01 0, '0,2': T20 2, '3,-1': T18 1,
      '-2,2': T45 0, '-1,3': T22 0, '-2,3': T25 1, '-1,4': T36 0, '-3,2': T47 1}
    structures:
      1,0: {kind: substation, owner: 0}
      0,1: {kind: pole, owner: 1, lying: true}
      2,0: tower
      -1,1: city
      2,1: plant
      0,2: city
      -2,2: {kind: pole, owner: 1, pawns: 2, lying: true}
      -1,3: {kind: pole, owner: 0, pawns: 2}
      -2,3: {kind: city, owner: 1, pawns: 2, lying: true}
      -1,4: {kind: city, owner: 0, pawns: 2}
      -3,2: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      3,-1: {owner: 0, value: 3}
    scores: [4, 13]
    open: [T48, T10, T06]
    bonus: [substation, plant, pole, tower, city]
    round: 8
- id: 2259147
  rating: 1190
  theme: new_site
  goal: 7
  solution: ['tile T44 3,-5 0', 'build city 3,-5', 'score 3,-5 5,-8 5,-6']
  tempting: score 5,-8 5,-6
  position:
    tiles: {'0,1': T03 0, '1,0': T10 1, '2,-1': T46 0, '2,-2': T09 3, '-1,2': T07 0, '-2,2': T12 0, '-2,1': T16
        2, '-3,3': T19 3, '-1,3': T32 0, '3,-1': T31 2, '4,-2': T17 0, '5,-2': T28 1, '4,-3': T20 0, '4,-4': T11
        2, '3,0': T47 0, '2,1': T29 0, '4,0': T30 3, '3,-4': T41 2, '2,-4': T18 0, '2,-3': T25 3, '5,-5': T33 1,
      '2,2': T37 1, '5,-4': T35 3, '4,1': T21 0, '1,-3': T24 0, '0,-2': T43 4, '6,-5': T42 4, '5,-6': T36 2, '7,-6': T48
        4, '6,-7': T39 3, '5,-7': T27 0, '5,-8': T13 0, '1,-4': T22 0, '6,-9': T14 4, '1,-5': T45 2}
    structures:
      1,0: tower
      2,-1: pole
      0,1: tower
      2,-2: city
      -1,2: tower
      -2,2: tower
      -2,1: plant
      -3,3: plant
      -1,3: plant
      3,-1: substation
      4,-2: tower
      5,-2: plant
      4,-3: tower
      4,-4: substation
      3,0: tower
      2,1: plant
      3,-4: pole
      2,-3: city
      4,0: plant
      1,-3: pole
      0,-2: city
      5,-5: {kind: pole, owner: 1, lying: true}
      6,-5: {kind: city, owner: 1, pawns: 2}
      5,-6: {kind: city, owner: 0, pawns: 2}
      5,-7: {kind: pole, owner: 1, pawns: 2, lying: true}
      5,-8: {kind: city, owner: 0, pawns: 2}
      1,-4: {kind: city, owner: 1, pawns: 2}
    markers:
      4,1: {owner: 0, value: 3}
      7,-6: {owner: 1, value: 3}
      6,-9: {owner: 0, value: 2}
      1,-5: {owner: 1, value: 2}
    scores: [25, 30]
    open: [T44, T01, T04]
    bonus: [plant, pole, substation, city, tower]
    round: 24
- id: 912084
  rating: 1192
  theme: new_site
  goal: 10
  solution: ['tile T14 -1,5 4', 'build plant -1,5', 'score -2,4 -1,5 2,-1 3,-1']
  tempting: score -2,4 2,-1
  position:
    tiles: {'0,1': T33 0, '-1,1': T34 0, '1,1': T24 1, '-2,2': T01 4, '2,1': T37 0, '-3,2': T06 0, '-1,0': T09 2,
      '-2,3': T10 0, '-2,4': T45 1, '-1,2': T16 0, '0,-1': T19 0, '-4,2': T11 5, '1,-1': T20 0, '2,-1': T25 0, '0,-2': T42
        0, '-1,4': T31 1, '3,-2': T22 1, '0,3': T13 1, '3,-1': T43 3}
    structures:
      0,1: tower
      -1,1: pole
      1,1: tower
      -2,2: city
      2,1: plant
      -1,0: city
      -2,3: {kind: pole, owner: 1, pawns: 2, lying: true}
      -3,2: pole
      0,-1: pole
      1,-1: city
      -4,2: city
      2,-1: {kind: pole, owner: 0, pawns: 2}
      -2,4: {kind: substation, owner: 0}
      -1,4: {kind: tower, owner: 1, pawns: 2, lying: true}
      0,3: {kind: plant, owner: 1, pawns: 2, lying: true}
      3,-1: {kind: city, owner: 0, pawns: 2}
      0,-2: {kind: city, owner: 1, lying: true}
    scores: [11, 15]
    open: [T40, T14, T03]
    bonus: [substation, plant, pole, tower, city]
    round: 14
- id: 198087
  rating: 1193
  theme: different
  goal: 10
  solution: ['build plant 2,-2', 'score 1,-1 1,4 2,-2 2,4']
  tempting: score 1,-1 1,4
  position:
    tiles: {'1,0': T10 1, '0,1': T02 0, '2,0': T31 0, '0,2': T29 5, '1,-1': T26 3, '3,-1': T41 1, '4,-2': T48 0,
      '-1,1': T30 2, '2,1': T47 3, '2,-2': T13 0, '1,-2': T17 5, '2,2': T03 0, '3,1': T24 1, '1,3': T27 0, '0,-1': T07
        3, '0,3': T42 2, '1,4': T21 0, '0,5': T14 0, '2,4': T38 0, '-1,4': T25 3}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      0,2: city
      3,-1: tower
      4,-2: plant
      -1,1: city
      1,-1: {kind: tower, owner: 0}
      2,1: tower
      3,1: plant
      0,-1: plant
      1,3: {kind: city, owner: 1, lying: true}
      0,3: {kind: pole, owner: 1, pawns: 2}
      1,4: {kind: pole, owner: 0, pawns: 2}
      0,5: {kind: city, owner: 1, pawns: 2, lying: true}
      2,4: {kind: city, owner: 0, pawns: 2}
      -1,4: {kind: city, owner: 1, pawns: 2, lying: true}
    markers:
      2,-2: {owner: 1, value: 1}
    scores: [12, 15]
    open: [T12, T35, T46]
    bonus: [tower, plant, city, substation, pole]
    round: 15
- id: 2428136
  rating: 1195
  theme: new_site
  goal: 10
  solution: ['tile T15 -6,4 5', 'build city -6,4', 'score -6,4 -2,5 -1,5 0,4']
  tempting: score -2,5 -1,5
  position:
    tiles: {'0,1': T01 0, '-1,1': T37 0, '0,2': T22 0, '1,2': T25 0, '-2,1': T39 1, '-2,0': T42 1, '-3,2': T38 2,
      '-1,-1': T20 0, '-1,3': T13 0, '-2,4': T07 2, '-3,4': T02 0, '-2,5': T16 1, '1,0': T24 0, '-4,5': T29 0, '-4,6': T08
        0, '-5,5': T03 0, '1,-1': T34 0, '-5,4': T31 3, '-6,5': T30 2, '-5,7': T14 1, '-6,8': T40 0, '2,-1': T35
        4, '2,-2': T41 3, '-1,5': T12 0, '-4,3': T10 1, '3,-3': T26 0, '0,4': T32 4, '3,-1': T18 0}
    structures:
      0,1: tower
      0,2: pole
      -1,1: tower
      1,2: city
      -2,1: tower
      -2,0: tower
      -3,2: plant
      -1,-1: plant
      -1,3: city
      -2,4: pole
      -2,5: {kind: substation, owner: 1, pawns: 2}
      -3,4: city
      1,0: substation
      -4,5: pole
      -5,5: city
      -4,6: substation
      -5,7: tower
      -5,4: pole
      2,-1: pole
      -6,8: plant
      2,-2: city
      -4,3: city
      -1,5: {kind: tower, owner: 1}
      0,4: {kind: plant, owner: 1, pawns: 2}
      3,-1: {kind: city, owner: 0, pawns: 2}
    markers:
      3,-3: {owner: 0, value: 3}
    scores: [30, 18]
    open: [T15, T05, T36]
    bonus: [tower, pole, city, plant, substation]
    current_player: 1
    round: 21
- id: 2509169
  rating: 1196
  theme: new_site
  goal: 10
  solution: ['tile T41 5,-8 3', 'build pole 5,-8', 'score 2,3 4,-6 5,-8']
  tempting: score 2,3 4,-6
  position:
    tiles: {'0,1': T05 0, '-1,1': T16 1, '-1,0': T09 3, '0,2': T33 3, '-1,-1': T11 0, '0,-2': T22 0, '1,-2': T23
        1, '0,-3': T12 3, '-2,-1': T15 1, '1,0': T39 0, '2,-1': T27 1, '3,-2': T48 0, '3,-3': T35 2, '3,-4': T24
        0, '3,-5': T07 0, '2,-4': T13 2, '4,-5': T42 1, '1,-4': T03 0, '1,-5': T37 0, '1,2': T40 1, '0,-5': T08
        4, '-1,-5': T14 1, '2,-6': T10 3, '3,-6': T18 2, '2,2': T36 1, '2,3': T29 5, '-1,-6': T32 2, '3,3': T43
        2, '0,-7': T04 0, '1,4': T34 4, '2,-7': T26 0, '-2,-6': T30 0, '4,-6': T21 0, '3,-8': T01 1, '5,-7': T02
        1, '4,-8': T28 0, '3,-9': T25 3}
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
      1,0: city
      2,-1: pole
      3,-2: substation
      3,-3: tower
      3,-4: tower
      2,-4: tower
      4,-5: plant
      1,-4: tower
      1,-5: substation
      0,-5: pole
      -1,-5: substation
      2,-6: pole
      1,2: pole
      2,2: city
      3,-6: city
      2,3: {kind: pole, owner: 0, pawns: 2}
      -1,-6: tower
      0,-7: plant
      1,4: city
      3,3: city
      2,-7: {kind: city, owner: 1, pawns: 2}
      4,-6: {kind: pole, owner: 0, pawns: 2}
      3,-8: {kind: pole, owner: 1, pawns: 2}
      4,-8: {kind: city, owner: 1, pawns: 2}
      5,-7: {kind: city, owner: 0}
    markers:
      -2,-6: {owner: 1, value: 3}
      3,-9: {owner: 1, value: 2}
    scores: [28, 34]
    open: [T41, T31, T38]
    bonus: [plant, substation, pole, tower, city]
    round: 27
- id: 2252166
  rating: 1198
  theme: new_site
  goal: 10
  solution: ['tile T10 4,-5 4', 'build tower 4,-5', 'score 4,-5 5,-7 5,-6 5,-4']
  tempting: score 5,-6 5,-4
  position:
    tiles: {'1,0': T40 0, '0,1': T14 0, '-1,1': T09 1, '2,-1': T16 4, '-1,0': T01 0, '3,-1': T33 2, '0,-1': T12
        4, '4,-2': T13 3, '-2,2': T02 0, '5,-2': T48 5, '0,2': T22 0, '1,2': T35 0, '1,3': T21 0, '0,4': T29 0,
      '-1,5': T39 2, '0,5': T19 4, '2,3': T27 2, '1,5': T44 0, '3,2': T18 1, '3,3': T34 0, '2,1': T15 0, '4,-3': T24
        0, '3,-3': T28 0, '3,-4': T32 3, '5,-4': T30 4, '2,-4': T31 0, '3,0': T05 0, '4,0': T46 0, '6,-5': T06 1,
      '4,1': T03 2, '7,-5': T36 1, '6,-6': T37 0, '5,-1': T42 5, '5,-6': T08 4, '4,-6': T07 1, '5,-7': T23 1, '6,-8': T26
        1}
    structures:
      0,1: tower
      1,0: pole
      -1,1: tower
      2,-1: city
      -1,0: plant
      3,-1: pole
      4,-2: city
      -2,2: plant
      0,2: tower
      1,2: tower
      1,3: tower
      0,4: tower
      0,5: plant
      2,3: tower
      1,5: city
      3,3: plant
      2,1: plant
      4,-3: pole
      3,-3: substation
      3,-4: tower
      5,-4: {kind: substation, owner: 0, pawns: 2}
      2,-4: plant
      3,0: city
      4,0: pole
      6,-5: pole
      4,1: city
      6,-6: city
      5,-1: city
      5,-2: {kind: pole, owner: 1}
      5,-6: {kind: pole, owner: 0}
      5,-7: {kind: city, owner: 0, pawns: 2}
      6,-8: {kind: pole, owner: 1, pawns: 2}
    markers:
      0,-1: {owner: 0, value: 1}
      7,-5: {owner: 0, value: 3}
    scores: [24, 28]
    open: [T47, T04, T10]
    bonus: [tower, substation, pole, city, plant]
    round: 26
- id: 531133
  rating: 1200
  theme: new_site
  goal: 11
  solution: ['tile T47 -8,5 0', 'build plant -8,5', 'score -10,6 -8,5 2,2 3,2']
  tempting: score 2,2 3,2
  position:
    tiles: {'1,0': T10 1, '0,1': T19 0, '2,0': T41 0, '-1,2': T31 1, '3,-1': T01 1, '1,-1': T33 2, '0,-1': T40 2,
      '2,-2': T05 0, '2,1': T39 0, '-2,3': T32 4, '-3,4': T21 0, '-4,5': T13 0, '-5,6': T27 3, '-6,6': T09 0, '-6,5': T17
        0, '-7,6': T23 4, '-2,4': T26 0, '-8,7': T03 3, '-9,8': T45 0, '-9,7': T08 1, '-10,7': T04 0, '-10,8': T28
        1, '-8,8': T24 0, '-9,6': T42 1, '2,2': T06 0, '-11,8': T16 2, '-8,6': T15 4, '-9,9': T11 0, '-6,7': T20
        2, '3,2': T34 2, '-9,5': T46 3, '-10,6': T29 2, '-11,6': T02 1}
    structures:
      1,0: substation
      0,1: pole
      2,0: tower
      -1,2: city
      3,-1: plant
      1,-1: tower
      0,-1: plant
      2,-2: plant
      2,1: substation
      -2,3: pole
      -3,4: city
      -4,5: pole
      -5,6: city
      -6,6: pole
      -7,6: substation
      -8,7: {kind: tower, owner: 0, pawns: 2, lying: true}
      -9,7: tower
      -10,8: plant
      -9,9: {kind: tower, owner: 0}
      2,2: {kind: pole, owner: 1}
      3,2: {kind: city, owner: 1, pawns: 2}
      -9,6: {kind: tower, owner: 0, lying: true}
      -10,6: {kind: tower, owner: 1, pawns: 2}
      -11,6: {kind: plant, owner: 0, pawns: 2}
    markers:
      -8,8: {owner: 1, value: 3}
    scores: [21, 19]
    open: [T47, T37, T12]
    bonus: [pole, city, tower, plant, substation]
    current_player: 1
    round: 22
- id: 224146
  rating: 1201
  theme: different
  goal: 10
  solution: ['build city -5,-3', 'score -5,-3 -5,-2 2,-2 3,-2']
  tempting: score -5,-2 2,-2
  position:
    tiles: {'1,0': T10 1, '0,1': T38 0, '2,0': T09 2, '3,0': T15 0, '-1,1': T37 0, '-2,1': T48 1, '0,2': T46 0,
      '-3,2': T14 5, '-2,0': T27 0, '1,-1': T06 0, '-4,3': T03 3, '-4,2': T41 2, '-3,0': T13 1, '-5,2': T04 0, '-4,1': T24
        1, '-3,-1': T32 3, '0,-1': T23 2, '4,-1': T25 1, '0,-2': T43 0, '-1,-1': T29 1, '-3,-2': T47 0, '-3,-3': T40
        5, '-4,-2': T44 4, '-2,-3': T18 0, '-5,-2': T19 0, '-6,-1': T12 1, '5,-2': T05 0, '-5,-3': T01 0, '1,-3': T07
        0, '2,-2': T11 1, '3,-3': T42 1, '3,-2': T08 1, '-4,-4': T22 0}
    structures:
      1,0: tower
      2,0: pole
      0,1: tower
      3,0: city
      -1,1: tower
      -2,1: tower
      0,2: plant
      -2,0: plant
      -4,3: city
      -4,2: pole
      -3,0: tower
      -5,2: city
      -3,-1: substation
      1,-1: substation
      0,-1: pole
      -1,-1: city
      -3,-2: pole
      -4,-2: city
      -2,-3: city
      -5,-2: {kind: pole, owner: 0}
      -6,-1: city
      5,-2: {kind: city, owner: 1, pawns: 2, lying: true}
      4,-1: {kind: pole, owner: 1, lying: true}
      2,-2: {kind: tower, owner: 0, pawns: 2}
      3,-2: {kind: plant, owner: 0, pawns: 2}
    markers:
      -5,-3: {owner: 0, value: 3}
      1,-3: {owner: 1, value: 1}
      -4,-4: {owner: 1, value: 2}
    scores: [21, 22]
    open: [T26, T28, T33]
    bonus: [tower, plant, substation, pole, city]
    round: 24
- id: 685164
  rating: 1206
  theme: new_site
  goal: 10
  solution: ['tile T14 0,2 4', 'build city 0,2', 'score 0,2 5,-9 6,-13 6,-10']
  tempting: score 5,-9 6,-13
  position:
    tiles: {'0,1': T47 0, '-1,1': T37 0, '-2,1': T43 5, '1,0': T23 0, '-3,2': T21 0, '1,-1': T16 3, '2,-2': T06
        0, '-2,0': T05 0, '1,-2': T15 1, '2,-1': T28 0, '2,-3': T24 0, '3,-4': T12 0, '3,-5': T03 2, '2,-5': T09
        1, '3,-6': T25 3, '4,-4': T08 0, '3,-7': T11 0, '3,-8': T27 0, '5,-5': T42 3, '4,-3': T26 0, '4,-9': T45
        3, '4,-10': T31 2, '5,-9': T17 2, '5,-11': T30 0, '6,-12': T29 1, '7,-12': T01 0, '6,-13': T39 2, '8,-12': T22
        0, '6,-10': T40 0, '9,-13': T02 1, '6,-14': T35 0, '5,-8': T44 2, '6,-8': T18 2, '5,-13': T36 0, '7,-10': T13
        1, '9,-12': T04 0, '6,-7': T34 3}
    structures:
      -1,1: tower
      0,1: pole
      -2,1: tower
      1,0: city
      -3,2: plant
      1,-1: pole
      -2,0: plant
      1,-2: city
      2,-3: pole
      3,-4: city
      3,-5: pole
      3,-6: city
      3,-7: pole
      4,-4: pole
      5,-5: city
      3,-8: city
      4,-3: city
      4,-9: pole
      4,-10: city
      5,-9: {kind: substation, owner: 0, pawns: 2}
      5,-11: pole
      6,-12: substation
      7,-12: tower
      8,-12: plant
      6,-13: {kind: tower, owner: 0}
      6,-14: plant
      5,-8: tower
      6,-8: {kind: plant, owner: 1, pawns: 2}
      6,-10: {kind: pole, owner: 0}
      7,-10: {kind: city, owner: 1, pawns: 2}
    markers:
      9,-12: {owner: 0, value: 1}
      6,-7: {owner: 1, value: 3}
    scores: [25, 25]
    open: [T14, T20, T33]
    bonus: [city, pole, plant, substation, tower]
    round: 27
- id: 140067
  rating: 1287
  theme: identical
  goal: 6
  solution: ['build city 4,-1', 'score 1,-1 1,2 4,-1']
  tempting: score 1,-1 1,2
  position:
    tiles: {'1,0': T43 1, '0,1': T48 0, '-1,1': T30 1, '2,0': T25 0, '-1,0': T16 3, '3,-1': T22 1, '3,-2': T46 0,
      '4,-1': T38 0, '2,1': T04 0, '2,-2': T44 1, '2,-3': T27 0, '1,2': T07 3, '1,-1': T41 3, '1,-3': T15 1, '3,1': T11
        0, '-2,2': T02 0}
    structures:
      0,1: tower
      1,0: pole
      -1,1: tower
      2,0: city
      -1,0: plant
      3,-1: pole
      3,-2: city
      2,-2: {kind: pole, owner: 0, pawns: 2, lying: true}
      2,-3: city
      1,2: {kind: city, owner: 0, pawns: 2}
      2,1: {kind: pole, owner: 0, lying: true}
      3,1: {kind: city, owner: 1, pawns: 2}
      1,-1: {kind: city, owner: 0}
    markers:
      4,-1: {owner: 1, value: 1}
      1,-3: {owner: 1, value: 2}
      -2,2: {owner: 1, value: 3}
    scores: [10, 11]
    open: [T28, T45, T12]
    bonus: [substation, tower, plant, city, pole]
    round: 11
- id: 459057
  rating: 1288
  theme: identical
  goal: 11
  solution: ['build city 4,-4', 'score -1,0 1,-1 3,-3']
  tempting: score -1,0 1,-1
  position:
    tiles: {'1,0': T23 0, '-1,1': T13 0, '1,-1': T18 2, '1,1': T21 1, '0,-1': T20 0, '0,2': T03 3, '2,-2': T27 1,
      '2,1': T07 4, '-1,0': T12 1, '-1,2': T37 0, '-2,0': T26 1, '-2,3': T16 1, '3,-3': T28 0, '4,-4': T06 1}
    structures:
      1,0: {kind: substation, owner: 0, lying: true}
      1,-1: {kind: pole, owner: 1, pawns: 2}
      1,1: tower
      0,-1: city
      0,2: plant
      2,-2: city
      -1,0: {kind: pole, owner: 1, pawns: 2}
      -1,2: {kind: tower, owner: 0, pawns: 2}
      -1,1: {kind: substation, owner: 0, lying: true}
      3,-3: {kind: pole, owner: 1, pawns: 2}
      -2,3: {kind: tower, owner: 0}
    markers:
      2,1: {owner: 0, value: 3}
      -2,0: {owner: 1, value: 3}
      4,-4: {owner: 1, value: 2}
    scores: [9, 3]
    open: [T29, T30, T09]
    bonus: [tower, city, pole, plant, substation]
    current_player: 1
    round: 10
- id: 1583044
  rating: 1291
  theme: light
  goal: 11
  solution: ['build substation 1,3', 'score 0,1 0,2 1,3 2,1']
  tempting: score 0,1 0,2
  position:
    tiles: {'1,0': T45 1, '0,1': T19 0, '2,0': T13 4, '0,2': T14 0, '3,-1': T42 3, '2,1': T43 0, '2,2': T29 1, '0,3': T17
        3, '3,2': T46 0, '-1,1': T16 2, '1,-1': T03 0, '1,3': T41 0, '3,0': T11 3}
    structures:
      1,0: {kind: substation, owner: 0}
      0,1: {kind: pole, owner: 1}
      2,0: tower
      0,2: {kind: city, owner: 1, pawns: 2}
      3,-1: plant
      2,1: {kind: tower, owner: 1, pawns: 2}
      2,2: {kind: pole, owner: 0, pawns: 2}
      0,3: {kind: pole, owner: 1}
    markers:
      3,2: {owner: 0, value: 3}
      -1,1: {owner: 1, value: 2}
      1,-1: {owner: 0, value: 2}
      1,3: {owner: 1, value: 1}
    scores: [4, 0]
    open: [T18, T26, T35]
    bonus: [pole, substation, city, plant, tower]
    current_player: 1
    round: 8
- id: 1140083
  rating: 1293
  theme: light
  goal: 9
  solution: ['build tower -2,0', 'score -2,4 -1,-1 -1,3']
  tempting: score -2,4 -1,3
  position:
    tiles: {'1,0': T09 1, '-1,1': T45 0, '1,-1': T01 2, '0,1': T23 0, '-2,1': T17 0, '2,0': T31 0, '2,-2': T06 1,
      '2,-3': T42 0, '2,-4': T26 0, '3,-5': T35 3, '1,-4': T37 0, '3,-2': T02 2, '0,-1': T21 0, '-1,-1': T29 1,
      '0,2': T46 0, '-1,3': T40 0, '-2,0': T20 0, '-2,4': T30 1, '1,-2': T27 3, '-3,5': T36 3, '-3,4': T03 2}
    structures:
      -1,1: tower
      1,0: pole
      1,-1: city
      0,1: substation
      -2,1: plant
      2,-2: pole
      2,-3: substation
      2,-4: tower
      3,-5: plant
      3,-2: city
      0,-1: {kind: pole, owner: 1, pawns: 2}
      -1,-1: {kind: tower, owner: 0, pawns: 2}
      0,2: {kind: pole, owner: 1, pawns: 2, lying: true}
      -1,3: {kind: tower, owner: 0, pawns: 2}
      -2,4: {kind: tower, owner: 0, pawns: 2}
      -3,4: {kind: plant, owner: 1, pawns: 2, lying: true}
    markers:
      2,0: {owner: 1, value: 3}
      1,-4: {owner: 1, value: 2}
      -2,0: {owner: 1, value: 1}
    scores: [14, 12]
    open: [T13, T11, T43]
    bonus: [substation, plant, tower, city, pole]
    round: 14
- id: 2425040
  rating: 1293
  theme: light
  goal: 9
  solution: ['build plant -3,1', 'score -2,1 -2,2 0,1']
  tempting: score 0,1 1,0
  position:
    tiles: {'1,0': T09 1, '0,1': T48 0, '1,-1': T24 0, '1,-2': T14 3, '-1,1': T37 0, '-1,2': T19 0, '-2,2': T26
        1, '-1,3': T45 5, '-2,1': T01 0, '-3,3': T12 1, '2,-2': T05 0, '-3,1': T20 0, '0,3': T18 2}
    structures:
      0,1: {kind: tower, owner: 0}
      1,-1: {kind: pole, owner: 1, pawns: 2, lying: true}
      1,0: {kind: substation, owner: 0}
      1,-2: {kind: city, owner: 1, pawns: 2, lying: true}
      -1,2: {kind: tower, owner: 1, pawns: 2, lying: true}
      -2,2: {kind: tower, owner: 0, pawns: 2}
      -2,1: {kind: tower, owner: 0, pawns: 2}
      -1,3: {kind: plant, owner: 1, lying: true}
    markers:
      -3,3: {owner: 0, value: 3}
      -3,1: {owner: 0, value: 2}
    scores: [0, 14]
    open: [T40, T21, T30]
    bonus: [substation, pole, tower, city, plant]
    round: 8
- id: 1058108
  rating: 1298
  theme: light
  goal: 9
  solution: ['build plant 1,-2', 'score -4,-1 -4,0 0,-2 1,-2']
  tempting: score -4,-1 -4,0
  position:
    tiles: {'0,1': T37 0, '-1,1': T19 0, '-2,2': T34 4, '0,2': T23 0, '-3,2': T11 1, '-2,3': T08 0, '0,3': T46 0,
      '-1,0': T01 0, '-1,-1': T38 0, '-1,4': T13 0, '-2,-1': T02 0, '-3,0': T26 0, '-2,-2': T30 3, '-3,1': T21 1,
      '-4,0': T28 2, '-2,1': T20 1, '-1,-3': T48 4, '0,-3': T04 0, '-1,-4': T16 0, '0,-2': T44 0, '1,-2': T39 0,
      '2,-3': T17 0, '-1,-5': T45 2, '-4,-1': T14 3, '-2,-5': T05 0}
    structures:
      -1,1: tower
      0,1: pole
      -2,2: tower
      0,2: city
      -3,2: plant
      -1,0: pole
      -1,-1: city
      0,3: {kind: pole, owner: 1}
      -2,-1: pole
      -3,0: substation
      -2,-2: city
      -3,1: tower
      -1,4: {kind: substation, owner: 0}
      -1,-3: pole
      0,-3: tower
      -1,-4: {kind: city, owner: 0, lying: true}
      0,-2: {kind: tower, owner: 1, pawns: 2}
      -4,0: {kind: pole, owner: 1}
      -1,-5: {kind: pole, owner: 0, pawns: 2}
      -4,-1: {kind: city, owner: 1, pawns: 2}
      -2,-5: {kind: city, owner: 0, pawns: 2, lying: true}
    markers:
      -2,3: {owner: 1, value: 3}
      1,-2: {owner: 0, value: 3}
      2,-3: {owner: 1, value: 1}
    scores: [19, 11]
    open: [T29, T43, T36]
    bonus: [tower, plant, substation, pole, city]
    current_player: 1
    round: 18
- id: 2264111
  rating: 1301
  theme: light
  goal: 10
  solution: ['build plant -6,3', 'score -6,3 -6,4 2,0 3,0']
  tempting: score 2,0 3,0
  position:
    tiles: {'1,0': T11 1, '0,1': T23 0, '1,-1': T06 0, '-1,2': T01 4, '0,-1': T21 0, '-1,3': T43 3, '2,-2': T04
        0, '-2,4': T05 2, '-3,4': T33 0, '-3,5': T35 0, '-3,6': T13 5, '2,0': T28 0, '-4,5': T34 0, '-4,7': T36
        3, '0,3': T44 0, '-5,5': T47 2, '-5,7': T37 0, '3,0': T42 1, '4,-1': T31 4, '3,1': T29 0, '-5,4': T02 2,
      '-6,4': T26 3, '-4,3': T07 3, '-6,3': T09 3, '-3,2': T10 3}
    structures:
      1,0: tower
      0,1: pole
      1,-1: tower
      -1,2: city
      0,-1: plant
      -1,3: pole
      -2,4: city
      -3,5: pole
      -3,6: city
      2,0: {kind: substation, owner: 1, pawns: 2}
      -4,5: city
      0,3: city
      -5,7: city
      -4,7: pole
      3,0: {kind: pole, owner: 1}
      4,-1: city
      2,-2: {kind: substation, owner: 0}
      -5,5: {kind: pole, owner: 1}
      -5,4: {kind: substation, owner: 0, pawns: 2}
      -6,4: {kind: tower, owner: 1, pawns: 2}
      -4,3: {kind: pole, owner: 0, pawns: 2}
    markers:
      3,1: {owner: 0, value: 3}
      -6,3: {owner: 1, value: 3}
      -3,2: {owner: 0, value: 2}
    scores: [15, 13]
    open: [T45, T38, T25]
    bonus: [substation, pole, city, tower, plant]
    current_player: 1
    round: 18
- id: 45100
  rating: 1304
  theme: different
  goal: 12
  solution: ['build city -2,6', 'score -2,6 -1,5 0,4 2,4']
  tempting: score 0,4 2,4
  position:
    tiles: {'0,1': T05 0, '-1,1': T30 1, '-1,0': T35 0, '0,2': T17 3, '-1,-1': T29 2, '-2,2': T46 0, '-3,2': T32
        1, '-2,3': T20 2, '1,0': T07 0, '2,-1': T15 0, '2,-2': T24 0, '-1,3': T34 0, '0,3': T01 2, '0,4': T21 0,
      '1,4': T08 2, '-1,5': T28 1, '2,3': T40 2, '2,4': T12 5, '3,3': T45 0, '2,5': T10 0, '-2,6': T23 2, '1,5': T02
        5, '3,-1': T31 2, '4,2': T14 0, '-1,4': T44 2, '0,5': T25 5, '1,3': T18 0, '3,4': T26 1}
    structures:
      -1,1: tower
      0,1: pole
      -1,0: tower
      0,2: city
      -1,-1: plant
      -2,2: tower
      -3,2: plant
      -2,3: plant
      1,0: substation
      2,-1: {kind: tower, owner: 1, pawns: 2, lying: true}
      2,-2: plant
      0,3: {kind: pole, owner: 1, pawns: 2}
      0,4: {kind: substation, owner: 0, pawns: 2}
      1,4: {kind: tower, owner: 1, pawns: 2, lying: true}
      -1,5: {kind: pole, owner: 0, pawns: 2}
      2,4: {kind: tower, owner: 0, pawns: 2}
      3,4: {kind: plant, owner: 1}
    markers:
      -2,6: {owner: 1, value: 2}
      3,-1: {owner: 1, value: 1}
      4,2: {owner: 0, value: 2}
    scores: [11, 14]
    open: [T03, T36, T33]
    bonus: [city, pole, tower, plant, substation]
    round: 17
- id: 234076
  rating: 1304
  theme: different
  goal: 9
  solution: ['build city 3,1', 'score 1,4 2,4 3,1 3,3']
  tempting: score 1,4 2,4
  position:
    tiles: {'0,1': T01 0, '-1,1': T33 0, '0,2': T18 0, '1,2': T04 1, '1,0': T43 1, '2,1': T31 4, '2,-1': T38 1,
      '1,-1': T20 1, '-2,1': T41 2, '0,-1': T46 2, '1,-2': T25 3, '-2,2': T34 0, '-1,3': T14 1, '3,1': T07 1, '1,3': T27
        3, '1,4': T45 1, '2,4': T42 4, '3,3': T11 1, '2,5': T40 0}
    structures:
      0,1: tower
      0,2: pole
      -1,1: tower
      1,2: {kind: city, owner: 1, pawns: 2, lying: true}
      1,0: tower
      1,-1: tower
      1,-2: plant
      -2,1: plant
      1,3: {kind: pole, owner: 1, pawns: 2}
      1,4: {kind: substation, owner: 0, pawns: 2}
      2,1: {kind: pole, owner: 1}
      2,4: {kind: tower, owner: 0, pawns: 2}
      -1,3: {kind: city, owner: 1, lying: true}
      3,3: {kind: plant, owner: 0, pawns: 2}
    markers:
      3,1: {owner: 0, value: 3}
      2,5: {owner: 1, value: 3}
    scores: [12, 11]
    open: [T23, T09, T26]
    bonus: [tower, plant, city, substation, pole]
    round: 13
