format: megawatt-lesson
version: 1
game: eletrika
title: {en: 'Whose line?', pt-BR: 'Linha de quem?'}
about: {en: Which one to finish., pt-BR: Qual terminar.}
course: play well
rules:
  pawns: 7
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
position:
  round: 21
  tiles:
    5,0: [field, field, field, field, field, field]
    5,-1: [field, yellow, field, field, field, field]
    6,0: [field, field, field, yellow, field, field]
    3,2: T17 0
    -1,1: T02 2
  structures:
    1,0: {kind: plant, owner: 1, pawns: 2}
    2,0: {kind: tower, owner: 1, pawns: 2}
    3,0: {kind: substation, owner: 1, pawns: 2}
    4,0: {kind: pole, owner: 1}
    -1,2: plant
    0,2: {kind: tower, owner: 0}
    1,2: {kind: substation, owner: 0}
    2,2: {kind: pole, owner: 0}
  last_round: 22
  scores: [20, 21]
then: [end]

steps:
  - say:
      en: Two lines lack a city {city}, and your rival has no pawn left. See whose structures each would light, and finish one.
      pt-BR: Duas linhas estão sem cidade {city}, e seu rival está sem peões. Veja de quem são as estruturas de cada uma e termine uma delas.
    point: ['cell:3,2', 'cell:5,0']
    do: ['build city 3,2', 'build city 5,0']
    then: []
    outcomes:
      - best: true
        after: ['score 0,2 1,2 2,2 3,2', end, tile *, end]
        say:
          en: You lit four different structures of your own, and scored them. Your rival's stay dark, since they cannot finish that line alone.
          pt-BR: Você acendeu quatro estruturas suas, todas diferentes, e as pontuou. As do rival seguem apagadas, pois ele não consegue terminar a linha sozinho.
      - after: [end, 'score 1,0 2,0 3,0 4,0', tile *, end]
        say:
          en: The forests were tempting, but you lit four of your rival's structures. A line pays everyone on it.
          pt-BR: Os bosques eram tentadores, mas você acendeu quatro estruturas do rival. Uma linha paga a todos que estão nela.
    otherwise:
      en: Try one of the two moves that the words offer.
      pt-BR: Tente uma das duas jogadas que o texto oferece.

  - position:
      round: 22
      tiles:
        3,0: T01 4
        2,2: T17 0
        -1,1: T33 2
        3,-1: [field, pink, field, field, field, field]
        4,-1: [field, field, pink, field, field, field]
      structures:
        1,0: {kind: plant, owner: 1, pawns: 2}
        2,0: {kind: tower, owner: 1, pawns: 2}
        4,0: {kind: pole, owner: 1, pawns: 2}
        5,0: {kind: city, owner: 1}
        -1,2: {kind: plant, owner: 0}
        0,2: {kind: tower, owner: 0}
        1,2: {kind: substation, owner: 0}
        3,2: city
      last_round: 22
      scores: [20, 22]
    say:
      en: Last turn, and each line has a gap. Fill the one that pays you more than your rival, and score.
      pt-BR: Último turno, e cada linha tem um vão. Preencha o que rende mais a você do que ao rival, e pontue.
    task: true
    do: ['build pole 2,2', score * * * *]
    until: Scored
    otherwise:
      en: Look at whose pawns stand on each line. Then score all four together.
      pt-BR: Veja de quem são os peões de cada linha. Depois, pontue as quatro juntas.
solved:
  en: 'Yes: that line lit four of your structures, and the other would have lit four of your rival''s.'
  pt-BR: 'Isso: essa linha acendeu quatro estruturas suas, e a outra acenderia quatro do rival.'

recap:
  - en: Finish the line {power} that holds more of your structures
    pt-BR: Termine a linha {power} que tem mais estruturas suas
