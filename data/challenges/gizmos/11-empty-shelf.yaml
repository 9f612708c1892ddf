format: megawatt-challenge
version: 1
game: gizmos
title: {en: The empty shelf, pt-BR: A prateleira vazia}
story:
  en: >-
    The shop has only four level 1 gizmos left, and no more are coming. Whoever misses them has to start the hard
    way.
  pt-BR: >-
    A loja só tem mais quatro gizmos de nível 1, e não vem reposição. Quem ficar sem eles vai ter de começar pelo
    caminho difícil.
rivals: sharp
seat: 1
seed: 109
head_start: [4, 0]
position:
  display: {level1: [L1-05, L1-18, L1-27, L1-03]}
  deck_sizes: {level1: 0}
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Have 36 points printed on your gizmos., pt-BR: Tenha 36 pontos impressos nos seus gizmos.}
    parts: {gizmos: 36}
  - say: {en: Win by 8 points or more., pt-BR: Vença por 8 pontos ou mais.}
    lead: 8
