format: megawatt-challenge
version: 1
game: gizmos
title: {en: The star factory, pt-BR: A fábrica de estrelas}
story:
  en: >-
    A truck has overturned at the door, full of gizmos that pay points for building. They are all over the
    display. Collect them before your rival does.
  pt-BR: >-
    Um caminhão tombou na porta, cheio de gizmos que pagam pontos a cada construção. Eles se espalharam pelo
    Mostrador. Pegue-os antes do seu rival.
rivals: easy
seed: 103
position:
  display: {level1: [L1-13, L1-14, L1-15, L1-16], level2: [L2-05, L2-06, L2-07], level3: [L3-09, L3-10]}
  decks: {level2: [L2-08], level3: [L3-11, L3-31]}
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Earn 16 points in victory tokens., pt-BR: Ganhe 16 pontos em fichas de vitória.}
    parts: {tokens: 16}
  - say: {en: Score 50 points., pt-BR: Faça 50 pontos.}
    score: 50
