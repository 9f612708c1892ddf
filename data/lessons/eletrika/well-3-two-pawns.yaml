format: megawatt-lesson
version: 1
game: eletrika
title: {en: Two pawns, pt-BR: Dois peões}
about: {en: When haste pays., pt-BR: Quando a pressa vale.}
course: play well
rules:
  pawns: 7
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
position:
  round: 12
  open: [T01, T18, T34]
  tiles:
    8,-3: [field, field, field, pink, field, field]
    8,-4: [field, field, pink, field, field, field]
    7,-4: [field, pink, field, field, field, field]
  structures:
    1,0: plant
    2,0: tower
    3,0: substation
    4,0: pole
    4,1: {kind: city, owner: 1}
    5,-1: {kind: city, owner: 1}
    6,-2: {kind: pole, owner: 0}
then: [end]

steps:
  - say:
      en: Lay a tile {tile} between your pole {pole} and the three forests {forest}.
      pt-BR: Coloque uma peça {tile} entre o seu poste {pole} e os três bosques {forest}.
    do: ['tile T18 7,-3 1', 'tile T18 7,-3 *']
    then: []
  - say:
      en: Build a city {city} there now, for two pawns {pawn}{pawn}? Or end your turn, and hope to build it later for one?
      pt-BR: Construir uma cidade {city} ali agora, por dois peões {pawn}{pawn}? Ou encerrar o turno e torcer para construí-la depois por um só?
    point: ['cell:7,-3']
    do: ['build city 7,-3', end]
    then: []
    outcomes:
      - best: true
        after: ['score 6,-2 7,-3', end]
        say:
          en: The site is yours, and so are its forests {forest}. The second pawn comes back when you abandon.
          pt-BR: O lugar é seu, e os bosques {forest} também. O segundo peão volta quando você abandonar.
      - after: ['build city 7,-3', 'score 4,1 5,-1 7,-3', end]
        say:
          en: A free tile is anyone's, and your rival moves first. That made three cities {city}, with your forests.
          pt-BR: Peça livre é de qualquer um, e o rival joga antes. Ele fez três cidades {city}, com os seus bosques.
    otherwise:
      en: Try one of the two moves that the words offer.
      pt-BR: Tente uma das duas jogadas que o texto oferece.

  - position:
      round: 12
      open: [T02, T17, T33]
      tiles: {'4,-1': T35 1}
      structures:
        1,0: {kind: plant, owner: 0}
        2,0: {kind: tower, owner: 0}
        3,0: {kind: substation, owner: 0}
        5,0: {kind: city, owner: 1}
    say:
      en: One space would complete your line, and your rival could spoil it. Make sure of it, and score all four structures.
      pt-BR: Um espaço completaria a sua linha, e o rival pode estragá-la. Garanta esse espaço e pontue as quatro estruturas.
    task: true
    do: ['tile * 4,0 *', 'build pole 4,0', score * * * *]
    until: Scored
    otherwise:
      en: Lay a tile in the gap, and build on it at once.
      pt-BR: Coloque uma peça no vão e construa nela na hora.
solved:
  en: 'Yes: a bare tile there would have let your rival block the line. The extra pawn was cheap.'
  pt-BR: 'Isso: uma peça vazia ali deixaria o rival bloquear a linha. O peão a mais saiu barato.'

recap:
  - en: Pay {pawn}{pawn} for a site that your rival wants
    pt-BR: Pague {pawn}{pawn} por um lugar que o rival quer
