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
