format: megawatt-lesson
version: 1
game: gizmos
title:
  en: Small but mighty
  pt-BR: Pequeno notável
seed: 1
position:
  round: 10
  seats:
    - {spheres: {atomic: 2, battery: 3}, gizmos: [L1-07, L1-14, L2-06], tokens: 1}
    - {spheres: {heat: 2, electric: 1}, gizmos: [L1-05, L1-27, L1-17, L2-04]}
  display:
    level1: [L1-02, L1-12, L1-22, L1-35]
    level2: [L2-31, L2-13, L2-10]
    level3: [L3-09, L3-22]
  decks: {level2: [L2-01, L2-27, L2-33]}

puzzle:
  difficulty: 1
  say:
    en: Gain 4 points this turn.
    pt-BR: Ganhe 4 pontos neste turno.
  goal: {gain: 4}
  idea:
    en: Look at your “On build” column. Which colour are those gizmos waiting for?
    pt-BR: Olhe a sua coluna “Ao construir”. Que cor aqueles gizmos estão esperando?
  solution: [build L2-13 atomic atomic, use L1-14, use L2-06]
  solved:
    en: The smaller card fired two gizmos. A card is worth its star plus all that it sets off.
    pt-BR: A carta menor disparou dois gizmos. Uma carta vale a estrela dela mais tudo o que ela dispara.
  obvious: build L2-31 *
  trap:
    en: The battery card has the bigger star, but it fires none of your gizmos.
    pt-BR: A carta de Bateria tem a estrela maior, mas não dispara nenhum dos seus gizmos.
