format: megawatt-lesson
version: 1
game: eletrika
title:
  en: The missing link
  pt-BR: O elo que falta
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
map: boards/missing-link.tmx

puzzle:
  difficulty: 1
  say:
    en: Score 2 MW this turn.
    pt-BR: Pontue 2 MW neste turno.
  goal: {gain: 2}
  idea:
    en: Two kinds of structure can fill the gap. Which one makes a pair with one of yours?
    pt-BR: Dois tipos de estrutura fecham o vão. Qual deles faz par com uma das suas?
  solution: ["build tower 2,1", "score 1,1 2,1"]
  solved:
    en: Two towers can feed a pole, and they make an identical pair too.
    pt-BR: Duas torres alimentam um poste e ainda formam um par de iguais.
  obvious: build substation 2,1
  trap:
    en: A substation lights the line, but three different structures are not a set. What else can feed a pole?
    pt-BR: A subestação acende a linha, mas três estruturas diferentes não são um conjunto. O que mais alimenta um poste?
