format: megawatt-lesson
version: 1
game: eletrika
title:
  en: Green fingers
  pt-BR: Dedo verde
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
map: boards/green-fingers.tmx

puzzle:
  difficulty: 1
  say:
    en: Score 6 MW this turn.
    pt-BR: Pontue 6 MW neste turno.
  goal: {gain: 6}
  idea:
    en: One space touches both your towers. Which colour of forest do they already face?
    pt-BR: Há um espaço que toca as suas duas torres. Qual cor de bosque elas já têm ao redor?
  solution: ["tile T33 3,-2 1", "score 2,-1 3,-1"]
  solved:
    en: The smallest forest had the right colour, and it counted for both towers.
    pt-BR: O menor bosque tinha a cor certa e contou para as duas torres.
  obvious: tile T21 *
  trap:
    en: The biggest forest is not always the best. Each structure counts only one colour.
    pt-BR: O maior bosque nem sempre é o melhor. Cada estrutura conta uma cor só.
