format: megawatt-challenge
version: 1
game: eletrika
title: {en: The comeback, pt-BR: A virada}
story:
  en: >-
    You have come late to the great lake, and your rival is 6 MW ahead. Small sets will not be enough.
  pt-BR: >-
    Você chegou tarde ao grande lago, e o rival tem 6 MW de vantagem. Conjuntos pequenos não vão bastar.
rivals: sharp
seat: 1
seed: 210
head_start: [6, 0]
rules: {short_game: true}
map: ../../maps/landscapes/lake.tmx
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Score 30 MW., pt-BR: Faça 30 MW.}
    score: 30
  - say: {en: Win by 3 MW or more., pt-BR: Vença por 3 MW ou mais.}
    lead: 3
