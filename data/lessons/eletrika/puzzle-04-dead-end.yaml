format: megawatt-lesson
version: 1
game: eletrika
title:
  en: Room for one more
  pt-BR: Sempre cabe mais uma
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
map: boards/dead-end.tmx

puzzle:
  difficulty: 2
  say:
    en: Score 7 MW this turn.
    pt-BR: Pontue 7 MW neste turno.
  goal: {gain: 7}
  idea:
    en: You need a fourth kind of structure, and it must be energized. A pole can feed more than one city.
    pt-BR: Falta um quarto tipo de estrutura, e ela precisa de energia. Um poste alimenta mais de uma cidade.
  solution: ["build city 3,2", "score 0,1 1,1 3,1 3,2"]
  solved:
    en: A second city on the same pole is a new line, and your fourth different structure.
    pt-BR: Uma segunda cidade no mesmo poste é uma nova linha e a sua quarta estrutura diferente.
  obvious: build city 4,-1
  trap:
    en: That tile has lovely forests, but a city cannot feed a city. Only a pole can.
    pt-BR: Essa peça tem belos bosques, mas cidade não alimenta cidade. Só um poste faz isso.
