format: megawatt-challenge
version: 1
game: eletrika
title: {en: First light, pt-BR: A primeira luz}
story:
  en: >-
    The old company left a line half built, and went away. A pole and a city would finish it. Light the valley, and
    be the first to profit.
  pt-BR: >-
    A antiga companhia deixou uma linha pela metade e foi embora. Faltam um poste e uma cidade. Acenda o vale e saia
    na frente.
rivals: novice
seed: 201
rules: {short_game: true}
position:
  tiles: {"4,0": [field, field, field, field, pink, pink], "4,1": [field, green, green, field, field, field]}
  structures: {"1,0": plant, "2,0": tower, "3,0": substation}
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Score 4 sets., pt-BR: Pontue 4 conjuntos.}
    events: {Scored: 4}
  - say: {en: Score 24 MW., pt-BR: Faça 24 MW.}
    score: 24
