format: megawatt-lesson
version: 1
game: eletrika
title: {en: 'Score or wait?', pt-BR: 'Pontuar ou esperar?'}
about: {en: Let a set grow., pt-BR: Deixe o conjunto crescer.}
course: play well
rules:
  pawns: 7
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
position:
  round: 21
  last_round: 22
  scores: [20, 24]
  bonus: [plant, tower, substation, pole, city]
  tiles:
    4,2: T01 0
    5,2: [pink, field, field, field, field, field]
    3,3: [field, field, green, green, field, field]
  structures:
    1,0: plant
    2,0: {kind: tower, owner: 1, lying: true}
    3,0: {kind: substation, owner: 1, lying: true}
    4,0: pole
    5,-1: {kind: city, owner: 0}
    4,1: {kind: city, owner: 0}
then: [end]

steps:
  - say:
      en: You have two turns left. Score {city}{city} now, or keep them and build a pole {pole} towards a third?
      pt-BR: Restam dois turnos para você. Pontuar {city}{city} agora, ou guardá-las e construir um poste {pole} rumo à terceira?
    point: ['cell:4,2', 'set:0']
    do: ['build pole 4,2', 'score 4,1 5,-1']
    then: []
    outcomes:
      - best: true
        after: [end, 'build tower 5,2', end, 'build city 3,3', 'score 3,3 4,1 5,-1']
        say:
          en: Three cities {city} earned 5 MW. Waiting was safe, because your rival could spoil only one of the two sites.
          pt-BR: Três cidades {city} renderam 5 MW. Esperar era seguro, pois o rival só podia estragar um dos dois lugares.
      - after: ['build pole 4,2', end, 'build tower 5,2', end, 'build city 3,3', 'score 3,3 4,2']
        say:
          en: Two small sets earned 3 MW, where three cities {city} earn 5. A structure scores only once.
          pt-BR: Dois conjuntos pequenos renderam 3 MW, e três cidades {city} rendem 5. Cada estrutura só pontua uma vez.
    otherwise:
      en: Try one of the two moves that the words offer.
      pt-BR: Tente uma das duas jogadas que o texto oferece.

  - position:
      round: 22
      last_round: 22
      scores: [20, 24]
      bonus: [plant, tower, substation, city, pole]
      tiles:
        6,-1: [field, field, field, field, pink, pink]
        0,1: T02 1
      structures:
        1,0: plant
        2,0: {kind: tower, owner: 1, lying: true}
        3,0: {kind: substation, owner: 1, lying: true}
        4,0: {kind: pole, owner: 0}
        5,0: city
        5,1: {kind: pole, owner: 0}
        5,2: {kind: city, owner: 1, lying: true}
        7,-1: city
    say:
      en: This is your last turn, and you are 4 MW behind. Make the most of your poles {pole}{pole}.
      pt-BR: Este é o seu último turno, e você está 4 MW atrás. Tire o máximo dos seus postes {pole}{pole}.
    task: true
    do: ['build pole 6,-1', score *]
    until: {gain: 5}
    otherwise:
      en: 'Build before you score: a third pole fits between two cities.'
      pt-BR: 'Construa antes de pontuar: cabe um terceiro poste entre duas cidades.'
solved:
  en: 'Yes: scoring first would have earned 2 MW, and the third pole made it 5.'
  pt-BR: 'Isso: pontuar antes renderia 2 MW, e com o terceiro poste foram 5.'

recap:
  - en: Wait while {city}{city} can become {city}{city}{city}
    pt-BR: Espere enquanto {city}{city} puder virar {city}{city}{city}
  - en: Build first, then score {power}
    pt-BR: Primeiro construa, depois pontue {power}
