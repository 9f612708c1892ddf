format: megawatt-lesson
version: 1
game: gizmos
title:
  en: Sweet sixteen
  pt-BR: Dezesseis na mosca
seat: 1
seed: 10
position:
  round: 24
  current_player: 1
  seats:
    - spheres: {heat: 2, electric: 3}
      gizmos: [L1-08, L1-12, L1-21, L1-36, L1-18, L2-02, L2-28, L2-09, L2-34, L3-01, L3-21, L3-17]
      tokens: 3
    - spheres: {heat: 2, battery: 4}
      gizmos: [L1-01, L1-06, L1-05, L1-07, L1-29, L1-34, L2-01, L2-04, L2-17, L2-35, L3-07, L3-08]
  display:
    level1: [L1-09, L1-27, L1-15, L1-32]
    level2: [L2-27, L2-21, L2-13]
    level3: [L3-24, L3-12]
  decks: {level1: [L1-03, L1-11, L1-31, L1-04], level2: [L2-06, L2-29, L2-18], level3: [L3-09, L3-27, L3-16]}

puzzle:
  difficulty: 3
  say:
    en: End the game this turn, and win it.
    pt-BR: Acabe a partida neste turno e vença.
  goal: {win: true}
  idea:
    en: You need three builds to reach 16 gizmos, and 5 points to draw level. Let each free card fire the next gizmo.
    pt-BR: Faltam três construções para os 16 gizmos, e 5 pontos para empatar. Faça cada carta grátis disparar o próximo gizmo.
  solution: [build L2-21 heat heat, use L3-08, build L1-15, use L3-07, build L1-27, use L1-15, end]
  solved:
    en: Heat fired a free atomic, atomic fired a free battery, and battery earned the tying point. With more gizmos, you win!
    pt-BR: A Térmica rendeu uma Atômica grátis, a Atômica rendeu uma de Bateria, e a de Bateria deu o ponto do empate. Com mais gizmos, você vence!
  obvious: build L3-24 *
  trap:
    en: That takes the lead, but 15 gizmos with three of level 3 do not end the game. Look for three builds.
    pt-BR: Você passa à frente, mas 15 gizmos, três deles de nível 3, não acabam a partida. Procure três construções.
