format: megawatt-lesson
version: 1
game: gizmos
title:
  en: Converters and upgrades
  pt-BR: Conversores e melhorias
about:
  en: Clever ways to pay, and higher limits.
  pt-BR: Jeitos espertos de pagar e limites maiores.
position:
  round: 7
  seats:
    - {spheres: {heat: 1, atomic: 1}, gizmos: [L1-26, L1-07]}
    - {spheres: {battery: 2}, gizmos: [L1-09, L1-17]}
  display:
    level1: [L1-02, L1-11, L1-14, L1-36]
    level2: [L2-13, L2-08, L2-33]
    level3: [L3-12, L3-20]

steps:
  - say:
      en: Converters help you while you pay. This one turns 1 heat sphere into any colour.
      pt-BR: Os conversores ajudam na hora de pagar. Este transforma 1 esfera Térmica em qualquer cor.
    point: ["column:converter", "gizmo:L1-26"]

  - say:
      en: This card costs 2 atomic, and you have an atomic and a heat sphere. Build it, and your converter does the rest.
      pt-BR: Esta carta custa 2 Atômicas, e você tem uma Atômica e uma Térmica. Construa-a, e o conversor faz o resto.
    point: ring
    do: build L2-13 *
    otherwise:
      en: Try the atomic card that costs 2. Your heat sphere will count as atomic.
      pt-BR: Tente a carta Atômica que custa 2. Sua esfera Térmica vai contar como Atômica.

  - say:
      en: Your heat sphere paid as an atomic one. Converted energy is only for that payment, and is never kept.
      pt-BR: Sua esfera Térmica pagou como se fosse Atômica. A energia convertida só serve para aquele pagamento e nunca sobra.
    point: [ring, "gizmo:L2-13"]

  - position:
      round: 13
      seats:
        - {spheres: {battery: 2}, gizmos: [L1-26, L1-07, L2-14, L2-28]}
        - {spheres: {heat: 2, atomic: 1}, gizmos: [L1-09, L1-17, L1-23, L2-04]}
      display:
        level1: [L1-02, L1-05, L1-14, L1-35]
        level2: [L2-02, L2-08, L2-33]
        level3: [L3-12, L3-20]
    say:
      en: Other converters double a sphere. This one makes 1 battery sphere count as 2.
      pt-BR: Outros conversores dobram uma esfera. Este faz 1 esfera de Bateria valer por 2.
    point: gizmo:L2-28

  - say:
      en: Build the battery card that costs 3, with only 2 spheres!
      pt-BR: Construa a carta de Bateria que custa 3 com apenas 2 esferas!
    point: ring
    do: build L2-08 *
    otherwise:
      en: Your 2 battery spheres are worth 3 now. Drag the battery card that costs 3 to your lab.
      pt-BR: Suas 2 esferas de Bateria agora valem 3. Arraste ao laboratório a carta de Bateria que custa 3.

  - say:
      en: Each converter works once a turn. Several can share one payment, even working on what another one made.
      pt-BR: Cada conversor funciona uma vez por turno. Vários podem entrar no mesmo pagamento, e um pode converter o que o outro produziu.
    point: ["gizmo:L1-26", "gizmo:L2-28"]

  - position:
      round: 17
      seats:
        - {spheres: {heat: 1, electric: 2}, gizmos: [L1-26, L1-07, L2-28, L1-15, L2-09]}
        - {spheres: {heat: 2, atomic: 1}, gizmos: [L1-09, L1-17, L1-23, L2-04, L2-33]}
      row: [atomic, battery, heat, battery, electric, atomic]
      display:
        level1: [L1-30, L1-05, L1-20, L1-03]
        level2: [L2-02, L2-19, L2-31]
        level3: [L3-12, L3-20]
    say:
      en: To choose how to pay, drop the electric card on your ring. Then click your heat sphere and press Build, to keep an electric one.
      pt-BR: Para escolher como pagar, solte a carta Elétrica no seu Anel. Lá, clique na esfera Térmica e em Construir, para poupar uma Elétrica.
    do: build L2-02 heat electric L1-26
    otherwise:
      en: Keep an electric sphere for next turn. Drop the electric card that costs 2 on your ring, and pay with heat, electric and the converter.
      pt-BR: Poupe uma esfera Elétrica para o próximo turno. Solte no Anel de Energia a carta Elétrica que custa 2 e pague com Térmica, Elétrica e o conversor.

  - rival: [pick heat, end]
    say:
      en: An upgrade never fires, because it is always on. Build this one with the electric sphere that you kept.
      pt-BR: Uma melhoria nunca dispara, porque vale o tempo todo. Construa esta com a esfera Elétrica que você poupou.
    do: build L1-30 *
    otherwise:
      en: The upgrade is the electric card marked +1 +1. Drag it to your lab.
      pt-BR: A melhoria é a carta Elétrica com +1 +1. Arraste-a ao laboratório.

  - say:
      en: Now your ring holds 6 spheres, and your archive 2 cards. Your limits always show here.
      pt-BR: Agora seu Anel de Energia guarda 6 esferas, e sua Pasta, 2 cartas. Seus limites aparecem sempre aqui.
    point: [limits, "gizmo:L1-30"]

  - position:
      round: 22
      seats:
        - {spheres: {atomic: 2}, gizmos: [L1-26, L1-07, L2-28, L1-15, L2-02, L1-30, L3-29], tokens: 2}
        - {spheres: {heat: 2, battery: 1}, gizmos: [L1-09, L1-17, L1-23, L2-04, L2-33, L2-12, L3-04]}
      display:
        level1: [L1-12, L1-05, L1-20, L1-34]
        level2: [L2-19, L2-06, L2-31]
        level3: [L3-21, L3-23]
    say:
      en: Some upgrades give discounts, which add up. This one takes 1 off the cost of every level 2 card.
      pt-BR: Algumas melhorias dão descontos, que se somam. Esta tira 1 do custo de toda carta de nível 2.
    point: gizmo:L3-29

  - say:
      en: So your 2 atomic spheres are enough for this card that costs 3. Build it!
      pt-BR: Assim, suas 2 esferas Atômicas bastam para esta carta que custa 3. Construa-a!
    point: ring
    do: build L2-19 *
    otherwise:
      en: Your discount makes the atomic level 2 card cost 2. Drag it to your lab.
      pt-BR: Com o desconto, a carta Atômica de nível 2 custa 2. Arraste-a ao laboratório.

  - say:
      en: These upgrades score a lot, but there is a catch. Build one, and you can never again take its crossed-out action, File or Research.
      pt-BR: "Estas melhorias valem muitos pontos, mas têm um porém. Quem constrói uma nunca mais faz a ação riscada: Arquivar ou Pesquisar."
    point: ["card:L3-21", "card:L3-23"]
