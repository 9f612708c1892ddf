format: megawatt-challenge
version: 1
game: gizmos
title: {en: Against the clock, pt-BR: Contra o relógio}
story:
  en: >-
    You are ahead, but your lab has only converters and upgrades. Your rival has an engine that will soon bury you.
    Find the quickest way to end the game.
  pt-BR: >-
    Você está na frente, mas só construiu conversores e melhorias. O rival tem um motor que logo vai atropelar você.
    Ache o jeito mais rápido de acabar a partida.
rivals: sharp
seed: 110
head_start: [7, 0]
position:
  seats: [{gizmos: [L1-21, L1-23, L1-25, L1-27, L1-33, L1-35]}, {gizmos: [L2-02, L2-03, L2-07]}]
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: End the game by round 14., pt-BR: Termine a partida até a rodada 14.}
    rounds: 14
  - say: {en: Win by 6 points or more., pt-BR: Vença por 6 pontos ou mais.}
    lead: 6
