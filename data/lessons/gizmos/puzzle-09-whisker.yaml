format: megawatt-lesson
version: 1
game: gizmos
title:
  en: By a whisker
  pt-BR: Por um triz
seat: 1
seed: 9
position:
  round: 23
  current_player: 1
  seats:
    - spheres: {electric: 3, battery: 1}
      gizmos: [L1-08, L1-12, L1-21, L1-36, L2-02, L2-28, L3-01, L3-04, L3-17, L3-35]
      tokens: 1
    - spheres: {heat: 3, atomic: 2}
      gizmos: [L1-05, L1-14, L1-20, L2-01, L2-03, L2-31, L2-18, L3-11, L3-25]
  row: [electric, battery, heat, atomic, battery, electric]
  display:
    level1: [L1-07, L1-16, L1-27, L1-34]
    level2: [L2-33, L2-13, L2-08]
    level3: [L3-12, L3-20]
  decks: {level1: [L1-02, L1-11, L1-30], level2: [L2-27, L2-34, L2-20]}

puzzle:
  difficulty: 3
  say:
    en: This is the last turn of the game. Win it!
    pt-BR: Este é o último turno da partida. Vença!
  goal: {win: true}
  idea:
    en: You can only draw level on points and on gizmos. What breaks the tie after those?
    pt-BR: Você só consegue empatar em pontos e em gizmos. O que desempata depois disso?
  solution: [build L2-13 atomic atomic, use L1-14, use L1-20, pick electric, end]
  solved:
    en: Points and gizmos are tied, so spheres decide, and after them the later seat. You win!
    pt-BR: Com empate em pontos e gizmos, decidem as esferas e, depois, quem joga por último. A vitória é sua!
  obvious: build L2-33 *
  trap:
    en: That ties on points and on gizmos, but your rival has more spheres. Get the same points and keep more spheres.
    pt-BR: Isso empata em pontos e em gizmos, mas o rival tem mais esferas. Faça os mesmos pontos e fique com mais esferas.
