format: megawatt-lesson
version: 1
game: eletrika
title:
  en: The toll
  pt-BR: O pedágio
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
map: boards/toll.tmx

puzzle:
  difficulty: 3
  say:
    en: Gain 6 MW in two turns. Your rival will finish the line if there is a tile to build on.
    pt-BR: Ganhe 6 MW em dois turnos. Seu rival completa a linha se houver uma peça onde construir.
  goal: {gain: 6}
  turns: 2
  rival:
    - ["build substation 2,1", "build tower 3,-1", end]
  idea:
    en: Let your rival do the building, and charge for it. Keep your pawns for a pair.
    pt-BR: Deixe o rival construir e cobre por isso. Guarde seus peões para formar um par.
  solution: ["tile T14 2,1 *", marker 3, end, "build city 3,2", "score 3,2 4,0"]
  solved:
    en: Your marker earned 3 MW, and your rival's substation lit your pair of cities.
    pt-BR: Seu marcador rendeu 3 MW, e a subestação do rival ainda acendeu seu par de cidades.
  obvious: ["tile T14 2,1 *", "build *"]
  trap:
    en: Finishing the line yourself takes your last pawns, and earns too little. What is the other bonus?
    pt-BR: Completar a linha por conta própria gasta seus últimos peões e rende pouco. Qual é o outro bônus?
