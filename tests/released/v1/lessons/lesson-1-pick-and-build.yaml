format: megawatt-lesson
version: 1
game: gizmos
title:
  en: Pick and build
  pt-BR: Selecionar e Construir
about:
  en: The goal, the cards, and your first gizmo.
  pt-BR: O objetivo, as cartas e o seu primeiro gizmo.
position:
  round: 14
  seats:
    - {spheres: {heat: 1, atomic: 2}, gizmos: [L1-05, L1-26, L1-13, L1-29, L2-30, L2-04, L2-11], tokens: 2}
    - {spheres: {battery: 2}, gizmos: [L1-07, L1-21, L1-16, L1-35, L2-09, L2-23], tokens: 1}

steps:
  - say:
      en: In Gizmos you collect energy spheres and spend them on machines called gizmos. This is your lab, halfway through a game.
      pt-BR: Em Gizmos, você junta esferas de energia e as gasta em máquinas chamadas gizmos. Este é o seu laboratório, no meio de uma partida.
    point: [ring, lab]

  - say:
      en: Gizmos give you points, counted on this star. Whoever has the most at the end wins!
      pt-BR: Os gizmos dão pontos, somados nesta estrela. Vence quem tiver mais no fim!
    point: score

  - position:
      row: [battery, atomic, heat, electric, atomic, electric]
      draws: [battery, heat, atomic, battery]
      display:
        level1: [L1-06, L1-19, L1-24, L1-32]
        level2: [L2-14, L2-28, L2-04]
        level3: [L3-09, L3-24]
      decks: {level1: [L1-18, L1-11]}
    say:
      en: "Here is a new game. The display shows the gizmos for sale: cheap level 1 at the bottom, up to mighty level 3, with three diamonds."
      pt-BR: Esta é uma partida nova. O Mostrador exibe os gizmos à venda, dos baratos de nível 1, embaixo, aos poderosos de nível 3, com três losangos.
    point: display

  - say:
      en: A card's lower left corner is its cost, and its star is its points. This one costs 1 heat sphere, with a flame, and is worth 1 point.
      pt-BR: O canto inferior esquerdo da carta mostra o custo, e a estrela, os pontos. Esta custa 1 esfera Térmica, a da chama, e vale 1 ponto.
    point: card:L1-06

  - say:
      en: Each turn you take just one of four actions. The first is Pick, so drag the heat sphere from the row to your ring.
      pt-BR: "A cada turno, você faz só uma de quatro ações. A primeira é Selecionar: arraste a esfera Térmica da Fila de Energia ao seu Anel de Energia."
    do: pick heat
    otherwise:
      en: The card you want costs a heat sphere. Take the one with the flame.
      pt-BR: A carta que você quer custa uma esfera Térmica. Pegue a que tem uma chama.

  - say:
      en: A new sphere rolls in, so the row always offers six. That was your action, so press End turn (in a game, such a turn ends by itself).
      pt-BR: Uma nova esfera desce, e a Fila de Energia volta a ter seis. Essa foi a sua ação, então aperte Encerrar turno (numa partida, ele termina sozinho).
    point: row
    do: end

  - rival: [pick atomic, end]
    say:
      en: The second action is Build. Drag the heat card to your lab, and your heat sphere pays for it.
      pt-BR: A segunda ação é Construir. Arraste a carta Térmica ao seu laboratório, e a sua esfera Térmica paga por ela.
    point: ring
    do: build L1-06 *
    otherwise:
      en: You already have the sphere you need. Drop the heat card in the middle of your lab.
      pt-BR: Você já tem a esfera de que precisa. Solte a carta Térmica no meio do laboratório.

  - say:
      en: Your first point! The sphere went back into the dispenser, and a new card filled the gap.
      pt-BR: Seu primeiro ponto! A esfera voltou ao dispensador, e uma nova carta ocupou o lugar vago.
    point: [score, dispenser, "card:L1-18"]

  - rival: [build L1-19 atomic, end]
    say:
      en: A gizmo's top strip is its power, and your new one gives a random sphere when you pick electric. Pick a sphere with a lightning bolt!
      pt-BR: "A faixa no alto do gizmo é o poder dele: o seu dá uma esfera aleatória quando você seleciona uma Elétrica. Selecione a que tem um raio!"
    point: gizmo:L1-06
    do: pick electric
    otherwise:
      en: Your gizmo waits for an electric sphere. Take one with a lightning bolt.
      pt-BR: Seu gizmo espera uma esfera Elétrica. Pegue uma que tenha um raio.

  - say:
      en: Your gizmo glows, because it has fired. Click it to get your extra sphere.
      pt-BR: Seu gizmo acendeu porque disparou. Clique nele para ganhar a esfera extra.
    do: use L1-06
    otherwise:
      en: Don't miss a free sphere! Click the glowing gizmo first.
      pt-BR: Não perca uma esfera de graça! Clique antes no gizmo aceso.

  - say:
      en: The four energies are heat (a flame), electric (a bolt), atomic (an atom) and battery. Rest the pointer on any card to read it in words.
      pt-BR: As energias são Térmica (chama), Elétrica (raio), Atômica (átomo) e Bateria. Pare o ponteiro sobre uma carta para ler o que ela faz.
    point: [row, display]

  - position:
      round: 6
      seats:
        - {spheres: {electric: 2, atomic: 2, battery: 1}, gizmos: [L1-06]}
        - {spheres: {heat: 2, battery: 1}, gizmos: [L1-19]}
      display:
        level1: [L1-18, L1-11, L1-24, L1-32]
        level2: [L2-14, L2-28, L2-04]
        level3: [L3-09, L3-24]
    say:
      en: "Some turns later your ring is full at 5 spheres, so you can take no more. A hammer marks what you can afford: build the atomic card that costs 2."
      pt-BR: Turnos depois, seu Anel está cheio com 5 esferas e não aceita mais. O martelo marca o que você pode pagar; construa a carta Atômica que custa 2.
    point: limit:storage
    do: build L2-14 *
    otherwise:
      en: That is allowed too. But this time, spend your two atomic spheres on the atomic card.
      pt-BR: Isso também vale. Mas, desta vez, gaste suas duas esferas Atômicas na carta Atômica.
