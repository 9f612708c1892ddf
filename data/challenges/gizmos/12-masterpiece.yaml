format: megawatt-challenge
version: 1
game: gizmos
title: {en: The masterpiece, pt-BR: A obra-prima}
story:
  en: >-
    Rajada has a lab that is already running. You have a few points saved, and a blueprint in your archive: a gizmo
    that builds others for free. Make it real.
  pt-BR: >-
    Rajada já está com o laboratório funcionando. Você tem alguns pontos guardados e um projeto na Pasta: um gizmo
    que constrói outros de graça. Tire-o do papel.
rivals: hard
seed: 112
head_start: [13, 0]
position:
  seats: [{gizmos: [L1-29], archive: [L3-08]}, {gizmos: [L1-06, L1-19]}]
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Have 30 points printed on your gizmos., pt-BR: Tenha 30 pontos impressos nos seus gizmos.}
    parts: {gizmos: 30}
  - say: {en: Win by 5 points or more., pt-BR: Vença por 5 pontos ou mais.}
    lead: 5
