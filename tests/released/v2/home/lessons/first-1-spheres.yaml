format: megawatt-lesson
version: 1
game: gizmos
title: {en: Your first gizmo, pt-BR: Seu primeiro gizmo}
about: {en: Pick and build., pt-BR: Selecione e construa.}
covers: lesson-1-pick-and-build
seat: 1
components: short-game
position:
  row: [heat, battery, atomic, electric, battery, atomic]
  draws: [electric, heat, battery, heat, electric, atomic, heat, battery, electric, atomic, heat, heat, electric, heat,
    battery, heat, battery, atomic, heat]
  display: {level1: [L1-06, L1-36, L1-31, L1-35], level2: [L2-22, L2-09, L2-02], level3: [L3-09, L3-24]}
  decks:
    level1: [L1-18, L1-34, L1-13, L1-33, L1-28, L1-03, L1-20, L1-09, L1-16, L1-14, L1-15, L1-19, L1-12]
    level2: [L2-28, L2-07, L2-35]
hide: ["level:2", "level:3", decks, tally, tokens, chain, race]
then: ["use *", "return *", end]

steps:
  - rival: [pick battery, end]
    say:
      en: Inventors turn energy spheres into machines, called gizmos. Click the heat sphere {heat} to pick it.
      pt-BR: Inventores transformam esferas de energia em máquinas, os gizmos. Clique na esfera Térmica {heat} para selecioná-la.
    do: pick heat

  - rival: ["build L1-36 *", end]
    say:
      en: This card costs one {heat}, and is worth one point {points}. Drag it to your lab to build it.
      pt-BR: Esta carta custa uma {heat} e vale um ponto {points}. Arraste-a ao seu laboratório para construí-la.
    do: build L1-06 *

  - rival: [pick electric, end]
    say:
      en: You have one action each turn, and the most points {points} wins. Now pick an atomic sphere {atomic}.
      pt-BR: Você tem uma ação por turno, e vence quem fizer mais pontos {points}. Agora selecione uma esfera Atômica {atomic}.
    point: score
    do: pick atomic

  - rival: ["build L1-34 *", end]
    say:
      en: Rest the pointer on a card to read what it does. Then build any that your {atomic} can pay for.
      pt-BR: Pare o ponteiro sobre uma carta para ler o que ela faz. Depois, construa qualquer uma que a sua {atomic} pague.
    task: true
    do: build *

recap:
  - en: Pick {pick} one sphere {heat}{electric}{atomic}{battery}
    pt-BR: Selecione {pick} uma esfera {heat}{electric}{atomic}{battery}
  - en: Or build {build} for points {points}
    pt-BR: Ou construa {build} e ganhe pontos {points}
