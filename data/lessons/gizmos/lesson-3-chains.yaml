format: megawatt-lesson
version: 1
game: gizmos
title:
  en: Chain reactions
  pt-BR: Reações em cadeia
about:
  en: Gizmos that set each other off.
  pt-BR: Gizmos que disparam uns aos outros.
position:
  round: 9
  seats:
    - {spheres: {heat: 2, electric: 1}, gizmos: [L1-16, L1-18, L1-10]}
    - {spheres: {battery: 2, atomic: 1}, gizmos: [L1-07, L1-21, L2-11]}
  row: [electric, atomic, heat, battery, electric, heat]
  draws: [electric, heat]
  display:
    level1: [L1-03, L1-11, L1-24, L1-35]
    level2: [L2-01, L2-28, L2-15]
    level3: [L3-12, L3-22]

steps:
  - say:
      en: Before a gizmo's arrow is what fires it, and after it is your reward. The hammer means that these two wait for you to build a heat card.
      pt-BR: Antes da seta está o que dispara o gizmo; depois dela, o prêmio. O martelo diz que estes dois esperam você construir uma carta Térmica.
    point: ["rule:L1-16", "rule:L1-18"]

  - say:
      en: Build the heat card, and watch them both fire.
      pt-BR: Construa a carta Térmica e veja os dois dispararem.
    do: build L2-01 *
    otherwise:
      en: Only a heat card fires those two. Drag the one that costs 2 to your lab.
      pt-BR: Só uma carta Térmica dispara aqueles dois. Arraste ao laboratório a que custa 2.

  - say:
      en: You use fired gizmos in any order you like. This time, begin with the one that gives a star.
      pt-BR: Você usa os gizmos disparados na ordem que quiser. Desta vez, comece pelo que dá uma estrela.
    do: use L1-16
    otherwise:
      en: In a real game you choose. Here, click the battery gizmo with the star first.
      pt-BR: Numa partida, você escolhe. Aqui, clique primeiro no gizmo de Bateria com a estrela.

  - say:
      en: You earned a victory token, worth 1 point. Now click the other gizmo, whose claw gives you an extra pick.
      pt-BR: "Você ganhou uma ficha de vitória, que vale 1 ponto. Agora clique no outro gizmo: a garra dele deixa você selecionar uma esfera."
    point: score
    do: use L1-18
    otherwise:
      en: The chain is not over yet. Click the glowing electric gizmo.
      pt-BR: A reação ainda não acabou. Clique no gizmo Elétrico aceso.

  - say:
      en: The gizmo that you just built already works, and fires on an atomic or battery pick (the slash means “or”). Pick one of those.
      pt-BR: O gizmo que você acabou de construir já funciona e dispara com uma esfera Atômica ou de Bateria (a barra quer dizer “ou”). Selecione uma delas.
    point: gizmo:L2-01
    do: [pick atomic, pick battery]
    otherwise:
      en: To fire your new gizmo, pick an atomic or a battery sphere.
      pt-BR: Para disparar seu gizmo novo, selecione uma esfera Atômica ou de Bateria.

  - say:
      en: One gizmo fired another, and that is a chain reaction! Click it, or press Auto-use, to draw a random sphere.
      pt-BR: "Um gizmo disparou outro: isso é uma reação em cadeia! Clique nele, ou em Uso rápido, para sortear uma esfera."
    point: chain
    do: use L2-01
    otherwise:
      en: One more gizmo is glowing. Click it first.
      pt-BR: Ainda há um gizmo aceso. Clique nele primeiro.

  - say:
      en: You drew a heat sphere, yet this gizmo did not fire. A random draw is not a pick, as only spheres from the row count.
      pt-BR: "Saiu uma esfera Térmica, mas este gizmo não disparou. Sortear não é Selecionar: só contam as esferas da Fila de Energia."
    point: ["rule:L1-10", ring]

  - position:
      round: 15
      seats:
        - {spheres: {heat: 3}, gizmos: [L1-10, L1-32, L1-14, L2-18], archive: [L2-17], tokens: 1}
        - {spheres: {battery: 1, atomic: 2}, gizmos: [L1-07, L1-21, L2-11, L1-36, L2-23]}
      row: [heat, atomic, heat, battery, electric, atomic]
      draws: [electric, battery, atomic]
      display:
        level1: [L1-03, L1-11, L1-24, L1-35]
        level2: [L2-08, L2-28, L2-15]
        level3: [L3-12, L3-22]
    say:
      en: In this game, your electric gizmo gives two picks when you build from your archive. Build its heat twin from there.
      pt-BR: Nesta partida, seu gizmo Elétrico deixa selecionar duas esferas quando você constrói da Pasta. Construa o gêmeo Térmico que está lá.
    point: gizmo:L2-18
    do: build L2-17 *
    otherwise:
      en: Drag the heat card from your archive to your lab.
      pt-BR: Arraste a carta Térmica da sua Pasta ao laboratório.

  - say:
      en: Only the older twin fired, as a card never fires on its own build. Click the one that glows.
      pt-BR: Só o gêmeo antigo disparou, pois uma carta nunca dispara com a própria construção. Clique no que está aceso.
    point: gizmo:L2-17
    do: use L2-18
    otherwise:
      en: Two picks are waiting for you. Click the glowing electric gizmo.
      pt-BR: Há duas esferas à sua espera. Clique no gizmo Elétrico aceso.

  - say:
      en: This gizmo waits for a heat pick. Pick both heat spheres, one after the other.
      pt-BR: Este gizmo espera você selecionar uma Térmica. Selecione as duas Térmicas, uma de cada vez.
    point: gizmo:L1-10
    do: pick heat
    until: {events: {SpherePicked: 2}}
    otherwise:
      en: Take both heat spheres, to see what your gizmo does.
      pt-BR: Pegue as duas esferas Térmicas para ver o que o seu gizmo faz.

  - say:
      en: Two heat picks fired it only once, as each gizmo works once a turn. Using it is up to you, so click it or press End turn.
      pt-BR: "Foram duas Térmicas e um só disparo: cada gizmo funciona uma vez por turno. Usá-lo é opcional, então clique nele ou encerre o turno."
    point: end
    do: [use L1-10, end]
