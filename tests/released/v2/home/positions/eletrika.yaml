format: megawatt-position
version: 1
game: eletrika
name: Vale
components:
  supply: {plant: 5, city: 9}
position:
  tiles:
    0,-1: T38 4
    -1,1: T23 4
    -1,-1: T02 5
    -2,-1: T30 3
    0,-2: T35 1
    1,-2: T16 0
    1,-1: T31 4
    0,1: T39 2
    0,2: T44 0
  structures:
    0,2: {kind: substation, owner: 0, pawns: 2}
    0,1: {kind: pole, owner: 1}
  markers:
    -1,-1: {owner: 0, value: 2}
    -2,-1: {owner: 1, value: 2}
    0,-2: {owner: 0, value: 3}
    1,-2: {owner: 1, value: 1}
    1,-1: {owner: 0, value: 1}
  scores: [0, 0]
  open: [T40, T48, T26]
  bonus: [substation, plant, pole, tower, city]
  round: 5
