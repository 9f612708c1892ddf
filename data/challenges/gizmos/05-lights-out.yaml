format: megawatt-challenge
version: 1
game: gizmos
title: {en: Lights out, pt-BR: Apagão}
story:
  en: >-
    The library has lost its power, so there is no research for you. You have only what is on display, and an
    archive to keep it from your rival.
  pt-BR: >-
    A biblioteca ficou sem luz, e você não pode pesquisar. Só vale o que está no Mostrador, e a Pasta para guardar o
    que o rival não pode levar.
rivals: casual
seed: 105
head_start: [0, 6]
position:
  seats: [{gizmos: [L3-23, L1-30]}]
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: File 5 cards., pt-BR: Arquive 5 cartas.}
    events: {CardFiled: 5}
  - say: {en: Win by 10 points or more., pt-BR: Vença por 10 pontos ou mais.}
    lead: 10
