format: megawatt-lesson
version: 1
game: gizmos
title:
  en: Two for one
  pt-BR: Pague um, leve dois
seed: 2
position:
  round: 16
  seats:
    - {spheres: {electric: 1, atomic: 4}, gizmos: [L1-09, L1-11, L1-29, L2-03, L3-08]}
    - {spheres: {heat: 2, battery: 2}, gizmos: [L1-05, L1-27, L1-17, L2-04, L2-26, L2-12]}
  display:
    level1: [L1-04, L1-24, L1-10, L1-33]
    level2: [L2-35, L2-16, L2-05]
    level3: [L3-22, L3-14]
  decks: {level1: [L1-16, L1-21, L1-03]}

puzzle:
  difficulty: 1
  say:
    en: Build two gizmos this turn.
    pt-BR: Construa dois gizmos neste turno.
  goal: {events: {CardBuilt: 2}}
  idea:
    en: One of your gizmos builds a card for free. Rest the pointer on it to read what fires it.
    pt-BR: Um dos seus gizmos constrói uma carta de graça. Pare o ponteiro sobre ele para ler o que o dispara.
  solution: [build L1-24 electric, use L3-08, build L1-04]
  solved:
    en: One electric sphere bought two gizmos. Even the cheapest card can start a chain.
    pt-BR: Uma esfera Elétrica rendeu dois gizmos. Até a carta mais barata pode começar uma reação.
  obvious: build L3-22 *
  trap:
    en: That is a lot of points, but only one gizmo. Your free build waits for a heat or electric card.
    pt-BR: São muitos pontos, mas um gizmo só. Sua construção grátis espera uma carta Térmica ou Elétrica.
