format: megawatt-lesson
version: 1
game: gizmos
title:
  en: First things first
  pt-BR: Cada coisa na sua hora
seed: 6
position:
  round: 22
  seats:
    - {spheres: {heat: 2}, gizmos: [L1-07, L1-11, L1-31, L2-23, L3-05, L3-08, L3-11], tokens: 2}
    - {spheres: {electric: 2, atomic: 1}, gizmos: [L1-08, L1-21, L1-36, L2-10, L2-03, L2-28, L2-34, L3-24, L3-02], tokens: 1}
  display:
    level1: [L1-04, L1-12, L1-25, L1-34]
    level2: [L2-01, L2-29, L2-16]
    level3: [L3-14, L3-27]
  decks: {level1: [L1-09, L1-27, L1-02], level2: [L2-04, L2-22, L2-35]}

puzzle:
  difficulty: 2
  say:
    en: Gain 5 points this turn.
    pt-BR: Ganhe 5 pontos neste turno.
  goal: {gain: 5}
  idea:
    en: A free build may come from your archive too. Which fired gizmo should go first?
    pt-BR: A construção grátis também pode vir da sua Pasta. Qual dos gizmos disparados deve ir primeiro?
  solution: [build L2-01 heat heat, use L3-05, file L1-04, use L3-08, build L1-04, use L3-11]
  solved:
    en: You filed a card, and then built it for free from your archive. The order was worth 2 points.
    pt-BR: Você arquivou uma carta e depois a construiu de graça, da Pasta. A ordem valeu 2 pontos.
  obvious: [build L2-01 heat heat, use L3-08]
  trap:
    en: Your archive was still empty at the free build, so the gizmo that gives 2 points never fired.
    pt-BR: A Pasta ainda estava vazia na construção grátis, então o gizmo que dá 2 pontos não disparou.
