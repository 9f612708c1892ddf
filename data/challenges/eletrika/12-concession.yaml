format: megawatt-challenge
version: 1
game: eletrika
title: {en: The concession, pt-BR: A concessão}
story:
  en: >-
    The whole valley will go to one company. You already have a plant and a tower standing, but Rajada does not make many
    mistakes.
  pt-BR: >-
    O vale inteiro vai ficar com uma só companhia. Você já tem uma usina e uma torre de pé, mas Rajada quase não erra.
rivals: hard
seed: 212
rules: {short_game: true}
position:
  tiles: {"1,1": [pink, field, field, field, pink, pink]}
  structures: {"1,0": {kind: plant, owner: 0}, "2,0": {kind: tower, owner: 0}}
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Score 18 MW., pt-BR: Faça 18 MW.}
    score: 18
  - say: {en: Win by 2 MW or more., pt-BR: Vença por 2 MW ou mais.}
    lead: 2
