format: megawatt-lesson
version: 1
game: gizmos
title:
  en: Elbow room
  pt-BR: Abrindo espaço
seed: 4
position:
  round: 17
  seats:
    - {spheres: {heat: 3, atomic: 2}, gizmos: [L1-04, L2-30, L2-12, L2-19], archive: [L2-05]}
    - {spheres: {electric: 2, battery: 1}, gizmos: [L1-08, L1-23, L1-36, L2-10, L2-03, L2-28]}
  row: [electric, battery, heat, electric, atomic, battery]
  display:
    level1: [L1-07, L1-16, L1-27, L1-34]
    level2: [L2-02, L2-31, L2-08]
    level3: [L3-03, L3-20]

puzzle:
  difficulty: 2
  say:
    en: Pick three spheres this turn.
    pt-BR: Selecione três esferas neste turno.
  goal: {events: {SpherePicked: 3}}
  idea:
    en: Three new spheres need three empty places in your ring. The cheapest payment is not always the best.
    pt-BR: Três esferas novas pedem três lugares vagos no Anel de Energia. Nem sempre o pagamento mais barato é o melhor.
  solution: [build L2-05 heat heat heat, use L2-19, pick electric, pick battery, use L2-12, pick heat]
  solved:
    en: Paying in full made room for all three picks, in the colours of your choice.
    pt-BR: Pagar o preço cheio abriu lugar para as três esferas, nas cores que você quis.
  obvious: build L2-05 heat heat L2-30
  trap:
    en: The converter saved a sphere, so your ring had room for only two. Choose another way to pay.
    pt-BR: O conversor poupou uma esfera, e só sobrou lugar para duas. Escolha outro jeito de pagar.
