format: megawatt-challenge
version: 1
game: gizmos
title: {en: The heirloom, pt-BR: A herança}
story:
  en: >-
    Your aunt has left you her lab, and two odd machines that adore heat. Pick a red sphere, and see what comes with
    it.
  pt-BR: >-
    Sua tia deixou para você o laboratório dela, com duas máquinas que adoram calor. Selecione uma esfera vermelha e
    veja o que vem junto.
rivals: novice
seed: 101
position:
  seats: [{gizmos: [L1-08, L1-10]}]
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Use gizmos 30 times., pt-BR: Use gizmos 30 vezes.}
    events: {GizmoUsed: 30}
  - say: {en: Win by 20 points or more., pt-BR: Vença por 20 pontos ou mais.}
    lead: 20
