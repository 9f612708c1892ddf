format: megawatt-lesson
version: 1
game: eletrika
title:
  en: Joining forces
  pt-BR: A união faz a força
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
map: boards/one-network.tmx

puzzle:
  difficulty: 2
  say:
    en: Score 7 MW this turn.
    pt-BR: Pontue 7 MW neste turno.
  goal: {gain: 7}
  idea:
    en: Your cities are in different networks. Lines that share a structure become one.
    pt-BR: Suas cidades estão em redes diferentes. Linhas com uma estrutura em comum viram uma rede só.
  solution: ["build city 4,0", "score 3,2 4,0 5,-2"]
  solved:
    en: One city joined the two networks, and completed a set of three.
    pt-BR: Uma cidade uniu as duas redes e completou um trio.
  obvious: score *
  trap:
    en: That is the best set in one network alone. What if the two were joined first?
    pt-BR: Esse é o melhor conjunto de uma rede sozinha. E se as duas se unissem antes?
