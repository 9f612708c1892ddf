format: megawatt-challenge
version: 1
game: gizmos
title: {en: The hoarder, pt-BR: O colecionador}
story:
  en: >-
    Your ring holds nine spheres, and each that is left in it at the end is a point. Spend early and hoard late. But
    when will the end come?
  pt-BR: >-
    Seu Anel guarda nove esferas, e cada uma que sobrar no fim vale um ponto. Gaste no começo e guarde no final. Mas
    quando chega o final?
rivals: medium
seed: 107
head_start: [0, 10]
position:
  seats: [{gizmos: [L3-33, L3-35]}]
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Earn 9 points from end-of-game cards., pt-BR: Ganhe 9 pontos com cartas de fim de jogo.}
    parts: {bonus: 9}
  - say: {en: Win by 10 points or more., pt-BR: Vença por 10 pontos ou mais.}
    lead: 10
