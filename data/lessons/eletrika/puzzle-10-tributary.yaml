format: megawatt-lesson
version: 1
game: eletrika
title:
  en: The tributary
  pt-BR: O afluente
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
map: boards/tributary.tmx

puzzle:
  difficulty: 3
  say:
    en: Score 11 MW this turn.
    pt-BR: Pontue 11 MW neste turno.
  goal: {gain: 11}
  idea:
    en: A line can start at your own plant, and join the other halfway. Every forest matters.
    pt-BR: Uma linha pode nascer na sua usina e entrar na outra pelo meio. Cada bosque conta.
  solution: ["tile T14 2,2 2", "build tower 2,2", "score 2,2 3,0 3,2 4,0"]
  solved:
    en: "A new branch lit your plant: 6 for the set, 4 for forests and 1 for demand."
    pt-BR: "Um novo ramal acendeu sua usina: 6 do conjunto, 4 dos bosques e 1 da demanda."
  obvious: score *
  trap:
    en: Your pole and city are only half of a set of four. How could your plant join their network?
    pt-BR: Seu poste e sua cidade são só metade de um conjunto de quatro. Como ligar sua usina à rede deles?
