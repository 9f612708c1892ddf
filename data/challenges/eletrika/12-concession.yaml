format: megawatt-challenge
version: 1
game: eletrika
title: {en: The concession, pt-BR: A concessão}
story:
  en: >-
    The whole valley will go to one company. Rajada already has a plant and a tower standing, and does not make many
    mistakes.
  pt-BR: >-
    O vale inteiro vai ficar com uma só companhia. Rajada já tem uma usina e uma torre de pé, e quase não erra.
rivals: hard
seed: 212
rules: {short_game: true}
position:
  tiles: {"1,1": [pink, field, field, field, pink, pink]}
  structures: {"1,0": {kind: plant, owner: 1}, "2,0": {kind: tower, owner: 1}}
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Score 24 MW., pt-BR: Faça 24 MW.}
    score: 24
  - say: {en: Win by 5 MW or more., pt-BR: Vença por 5 MW ou mais.}
    lead: 5
