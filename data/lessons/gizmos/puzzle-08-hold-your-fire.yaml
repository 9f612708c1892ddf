format: megawatt-lesson
version: 1
game: gizmos
title:
  en: Hold your fire
  pt-BR: Guarde o trunfo
seed: 8
position:
  round: 21
  seats:
    - {spheres: {heat: 1, atomic: 3}, gizmos: [L1-05, L1-10, L1-32, L2-22, L2-30, L3-15], archive: [L2-19]}
    - {spheres: {electric: 2, battery: 1}, gizmos: [L1-08, L1-21, L1-36, L2-10, L2-03, L2-28, L3-24], tokens: 2}
  display:
    level1: [L1-06, L1-14, L1-24, L1-33]
    level2: [L2-08, L2-05, L2-27]
    level3: [L3-02, L3-27]
  decks:
    level1: [L1-01, L1-07, L1-29, L1-18]
    level2: [L2-02, L2-25, L2-34, L2-17]
    level3: [L3-12, L3-13, L3-07]

puzzle:
  difficulty: 3
  say:
    en: Gain 5 points this turn. On top of the level 2 deck is an electric card that costs 2.
    pt-BR: Ganhe 5 pontos neste turno. No topo do baralho de nível 2 há uma carta Elétrica que custa 2.
  goal: {gain: 5}
  idea:
    en: An atomic build lets you research. Converters work once a turn, so which build needs them more?
    pt-BR: "Construir uma carta Atômica deixa você Pesquisar. Conversores funcionam uma vez por turno: qual construção precisa mais deles?"
  solution: [build L2-19 atomic atomic atomic, use L3-15, research 2, "build L2-02 *"]
  solved:
    en: You paid for the first card in atomic alone. Then one heat sphere, doubled and converted, paid for the second.
    pt-BR: Você pagou a primeira carta só com Atômicas. Depois, uma esfera Térmica, dobrada e convertida, pagou a segunda.
  obvious: build L2-19 heat atomic L2-22 L2-30
  trap:
    en: That saved a sphere, but spent both converters. Nothing was left to make electric energy with.
    pt-BR: Isso poupou uma esfera, mas gastou os dois conversores. Não sobrou como fazer energia Elétrica.
