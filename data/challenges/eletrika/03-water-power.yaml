format: megawatt-challenge
version: 1
game: eletrika
title: {en: Water power, pt-BR: A força das águas}
story:
  en: >-
    In the delta, a plant needs a tile with water. The island of pink ipês in the middle is dry, and it is the best
    site in the valley. Get there first.
  pt-BR: >-
    No delta, usina só se constrói em peça com água. A ilha de ipês-rosa no meio é seca, e é o melhor terreno do vale.
    Chegue lá primeiro.
rivals: casual
seed: 203
rules: {short_game: true, plants_need_water: true}
map: ../../maps/landscapes/delta.tmx
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Meet the high demand 3 times., pt-BR: Atenda à Alta Demanda 3 vezes.}
    parts: {demand: 3}
  - say: {en: Score 26 MW., pt-BR: Faça 26 MW.}
    score: 26
