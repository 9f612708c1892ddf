format: megawatt-challenge
version: 1
game: gizmos
title: {en: Last in line, pt-BR: O último da fila}
story:
  en: >-
    Four inventors, and you move last, 4 points behind. Your only help is one spare sphere of each colour.
  pt-BR: >-
    Quatro inventores, e você joga por último, 4 pontos atrás. Sua única ajuda é uma esfera de cada cor.
rivals: [strong, strong, strong]
seat: 3
seed: 111
head_start: [4, 4, 4, 0]
position:
  seats: [{}, {}, {}, {spheres: {heat: 1, electric: 1, atomic: 1, battery: 1}}]
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Use gizmos 25 times., pt-BR: Use gizmos 25 vezes.}
    events: {GizmoUsed: 25}
  - say: {en: Win by 5 points or more., pt-BR: Vença por 5 pontos ou mais.}
    lead: 5
