format: megawatt-lesson
version: 1
game: gizmos
title: {en: When to research, pt-BR: Quando pesquisar}
about: {en: 'A full ring, and no card.', pt-BR: 'Anel cheio, sem carta.'}
course: play well
position:
  round: 12
  seats:
    - spheres: {heat: 5, battery: 1}
      gizmos: [L1-06, L1-09, L1-35, L1-13, L2-12, L1-30, L2-03]
    - spheres: {electric: 1, atomic: 1}
      gizmos: [L1-08, L1-20, L1-22, L1-33, L2-15, L1-04]
  row: [heat, electric, battery, heat, battery, heat]
  display:
    level1: [L1-14, L1-03, L1-25, L1-34]
    level2: [L2-27, L2-35, L2-07]
    level3: [L3-12, L3-16]
  decks:
    level2: [L2-28, L2-01, L2-24, L2-30]
then: [use *, pick *, return *, end]

steps:
  - say:
      en: You hold five {heat}, and no card on the table takes them. Research {research} the level 2 deck, or pick an {electric}?
      pt-BR: Você tem cinco {heat}, e nenhuma carta da mesa as aceita. Pesquisar {research} o baralho de nível 2, ou selecionar uma {electric}?
    point: ['deck:2', 'row:1']
    do: [research 2, pick electric]
    then: [build L2-01 *, use *, pick *, return *, end]
    outcomes:
      - best: true
        after: [pick *, end]
        say:
          en: A quarter of the cards take {heat}, so a look at four usually finds one. Research when you are rich and the table is poor.
          pt-BR: Uma em cada quatro cartas aceita {heat}, então costuma vir uma. Pesquise quando sobra energia e falta carta na mesa.
      - after: [pick *, end]
        say:
          en: Your ring is full, so your gizmo {L1-06} had no room to draw. Spheres earn nothing until they are spent.
          pt-BR: Seu anel encheu, e o gizmo {L1-06} não teve espaço para sortear. Esferas não rendem nada até serem gastas.
    otherwise:
      en: Try one of the two moves that the words offer.
      pt-BR: Tente uma das duas jogadas que o texto oferece.

  - position:
      round: 18
      seats:
        - spheres: {atomic: 7}
          gizmos: [L1-05, L1-12, L2-34, L1-16, L2-13, L1-29, L1-36, L2-02, L2-05, L1-04]
          tokens: 4
        - spheres: {heat: 1, electric: 1}
          gizmos: [L1-08, L1-20, L1-22, L2-04, L1-33, L2-11, L1-14, L2-07, L2-21, L1-02, L1-27, L2-16]
      row: [heat, heat, battery, battery, heat, heat]
      display:
        level1: [L1-13, L1-01, L1-28, L1-32]
        level2: [L2-25, L2-31, L2-08]
        level3: [L3-09, L3-14]
      decks:
        level3: [L3-12, L3-08, L3-20, L3-03, L3-24, L3-29]
    say:
      en: The game is well on, and nothing on the table takes your seven {atomic}. Research {research} for an expensive card.
      pt-BR: A partida já está avançada, e nada na mesa aceita suas sete {atomic}. Pesquise {research} em busca de uma carta cara.
    task: true
    do: [research 3]
    then: [build *, use *, pick *, skip, return *, end]
    otherwise:
      en: With so many spheres, look in the deck of the dearest cards.
      pt-BR: Com tantas esferas, procure no baralho das cartas mais caras.
solved:
  en: 'Yes: late in the game, the level 3 deck turns a full ring into many points.'
  pt-BR: 'Isso: com a partida avançada, o baralho de nível 3 transforma um anel cheio em muitos pontos.'

recap:
  - en: 'Many spheres {storage} and no card: {research}'
    pt-BR: 'Muitas esferas {storage} e nenhuma carta: {research}'
