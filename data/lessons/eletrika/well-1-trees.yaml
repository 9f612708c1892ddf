format: megawatt-lesson
version: 1
game: eletrika
title: {en: Follow the trees, pt-BR: Siga as árvores}
about: {en: Where to build., pt-BR: Onde construir.}
course: play well
rules:
  pawns: 7
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
position:
  round: 10
  tiles:
    5,-1: [field, field, field, field, field, field]
    4,1: T03 1
    6,-1: [field, field, field, pink, field, field]
    5,-2: [field, pink, field, field, field, field]
    6,-2: [field, field, pink, field, field, field]
  structures:
    1,0: plant
    2,0: {kind: tower, owner: 0}
    3,0: substation
    4,0: {kind: pole, owner: 1}
then: [end]

steps:
  - say:
      en: A city {city} on either marked tile lights the line. Look at the forests {forest} around each, and choose.
      pt-BR: Uma cidade {city} em qualquer das peças marcadas acende a linha. Olhe os bosques {forest} em volta de cada uma e escolha.
    point: ['cell:5,-1', 'cell:4,1']
    do: ['build city 5,-1', 'build city 4,1']
    then: []
    outcomes:
      - best: true
        after: ['score 2,0 5,-1', end]
        say:
          en: Three forests {forest} face this city, so a small set earned 3 MW more. A site is worth the trees that face it.
          pt-BR: Três bosques {forest} estão voltados para esta cidade, e um conjunto pequeno rendeu 3 MW a mais. Um lugar vale pelas árvores voltadas para ele.
      - after: ['score 2,0 4,1', end, 'build city 5,-1', 'score 4,0 5,-1', end]
        say:
          en: Trees on a city's own tile count for nothing. Your rival took the site with three forests {forest}, and scored them.
          pt-BR: Árvores na peça da própria cidade não contam. Seu rival pegou o lugar com três bosques {forest} e pontuou com eles.
    otherwise:
      en: Try one of the two moves that the words offer.
      pt-BR: Tente uma das duas jogadas que o texto oferece.

  - position:
      round: 22
      tiles:
        2,0: T01 0
        0,1: T17 3
        -1,2: [field, field, field, field, field, yellow]
        0,2: [field, field, field, field, yellow, field]
        -1,1: [yellow, field, field, field, field, field]
        3,-1: [field, field, pink, field, field, field]
        2,1: [field, field, field, field, green, field]
      structures:
        1,0: {kind: pole, owner: 0}
        1,-1: substation
        1,-2: tower
        0,-2: {kind: plant, owner: 1}
      last_round: 22
      scores: [20, 22]
    say:
      en: Last turn, and your pole {pole} needs a city {city}. Build it where it will earn most.
      pt-BR: Último turno, e seu poste {pole} precisa de uma cidade {city}. Construa-a onde ela vai render mais.
    task: true
    do: ['build city 0,1']
    then: [score *, end]
    otherwise:
      en: Count the forests of one colour that face each free tile beside the pole.
      pt-BR: Conte os bosques de uma só cor voltados para cada peça livre ao lado do poste.
solved:
  en: 'Yes: three forests of one colour face that site. At the other, the colours differ, so only one counts.'
  pt-BR: 'Isso: três bosques da mesma cor estão voltados para esse lugar. No outro, as cores são diferentes, e só uma conta.'

recap:
  - en: Build where most forests {forest} of one colour face you
    pt-BR: Construa onde há mais bosques {forest} de uma cor voltados para você
