format: megawatt-lesson
version: 1
game: eletrika
title: {en: Get in the way, pt-BR: Feche o caminho}
about: {en: Watch your rival's sets., pt-BR: Vigie o rival.}
course: play well
rules:
  pawns: 7
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
position:
  round: 14
  scores: [10, 10]
  tiles:
    5,2: T01 0
    6,2: [field, field, field, pink, field, field]
    5,3: [field, field, field, field, pink, field]
    0,1: T17 2
  structures:
    1,0: {kind: plant, owner: 0, lying: true}
    2,0: {kind: tower, owner: 0, lying: true}
    3,0: {kind: substation, owner: 0, lying: true}
    4,0: {kind: pole, owner: 0, lying: true}
    5,-1: {kind: city, owner: 1}
    4,1: {kind: city, owner: 1}
    4,2: pole
then: [end]

steps:
  - say:
      en: Four of your pawns {pawn} are lying down. Abandon to get them back, or first build a city {city} on the marked tile?
      pt-BR: Quatro peões {pawn} seus estão deitados. Abandonar para recuperá-los, ou antes construir uma cidade {city} na peça marcada?
    point: ['cell:5,2', abandon]
    do: ['build city 5,2', 'abandon [1-4],0']
    then: []
    outcomes:
      - best: true
        after: [end, tile *, end]
        say:
          en: That was your rival's best site for a third city {city}. Your pawns can wait a turn, but the site could not.
          pt-BR: Esse era o melhor lugar para a terceira cidade {city} do rival. Seus peões podem esperar um turno; o lugar, não.
      - after: [abandon *, abandon *, abandon *, end, 'build city 5,2', 'score 4,1 5,-1 5,2', end]
        say:
          en: Your rival built a third city {city} among the forests. Before a slow turn, look at what they could do next.
          pt-BR: Seu rival construiu a terceira cidade {city} entre os bosques. Antes de um turno lento, veja o que ele pode fazer em seguida.
    otherwise:
      en: Try one of the two moves that the words offer.
      pt-BR: Tente uma das duas jogadas que o texto oferece.

  - position:
      round: 21
      scores: [23, 20]
      tiles:
        4,0: [field, field, field, field, field, field]
        4,-1: [field, yellow, field, field, field, field]
        4,1: [field, field, field, field, yellow, field]
      structures:
        1,0: {kind: plant, owner: 1}
        2,0: {kind: tower, owner: 1}
        3,0: {kind: substation, owner: 1}
        5,0: city
      last_round: 22
    say:
      en: Your rival is one pole {pole} away from a line. You may build anything on any free tile, so get in the way!
      pt-BR: Falta um poste {pole} para o rival fechar a linha. Você pode construir qualquer coisa em qualquer peça livre, então atrapalhe!
    task: true
    do: ['build tower 4,0', 'build city 4,0', 'build plant 4,0', 'build substation 4,0']
    otherwise:
      en: Fill the gap in their line, with something that does not complete it.
      pt-BR: Preencha o vão na linha dele com algo que não a complete.
solved:
  en: 'Yes: only a pole could finish that line, and now there is no room for one.'
  pt-BR: 'Isso: só um poste terminaria essa linha, e agora não há lugar para ele.'

recap:
  - en: Build {pawn} on the site that your rival needs
    pt-BR: Construa {pawn} no lugar de que o rival precisa
