format: megawatt-challenge
version: 1
game: gizmos
title: {en: The science fair, pt-BR: A feira de ciências}
story:
  en: >-
    Three inventors share one bench, and each has brought a machine from home. Cards go quickly here, so keep an eye
    on what the others can pay for.
  pt-BR: >-
    Três inventores dividem a bancada, e cada um trouxe uma máquina de casa. Aqui as cartas somem depressa: fique de
    olho no que os outros conseguem pagar.
rivals: [medium, sharp]
seat: 1
seed: 108
position:
  seats: [{gizmos: [L2-01]}, {gizmos: [L2-10]}, {gizmos: [L2-04]}]
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Use gizmos 35 times., pt-BR: Use gizmos 35 vezes.}
    events: {GizmoUsed: 35}
  - say: {en: Win by 8 points or more., pt-BR: Vença por 8 pontos ou mais.}
    lead: 8
