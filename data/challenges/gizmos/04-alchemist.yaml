format: megawatt-challenge
version: 1
game: gizmos
title: {en: The alchemist, pt-BR: O alquimista}
story:
  en: >-
    Your machines double one yellow and one blue sphere in each payment. Small gizmos are beneath you: save up, and
    build big. Your rival starts well ahead.
  pt-BR: >-
    Suas máquinas dobram uma esfera amarela e uma azul a cada pagamento. Gizmo pequeno não é para você: junte esferas
    e construa grande. O rival começa bem à frente.
rivals: casual
seed: 104
head_start: [0, 21]
position:
  seats: [{gizmos: [L3-20, L2-21]}]
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Have 45 points printed on your gizmos., pt-BR: Tenha 45 pontos impressos nos seus gizmos.}
    parts: {gizmos: 45}
  - say: {en: End the game by round 16., pt-BR: Termine a partida até a rodada 16.}
    rounds: 16
