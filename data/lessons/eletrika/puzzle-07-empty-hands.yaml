format: megawatt-lesson
version: 1
game: eletrika
title:
  en: Empty hands
  pt-BR: Mãos vazias
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
map: boards/empty-hands.tmx

puzzle:
  difficulty: 2
  say:
    en: Gain 7 MW in your last two turns.
    pt-BR: Ganhe 7 MW nos seus dois últimos turnos.
  goal: {gain: 7}
  turns: 2
  rival:
    - ["build tower 1,-1", end]
  idea:
    en: A third city would do it, but you have no pawn. Which of yours have finished their work?
    pt-BR: Uma terceira cidade resolveria, mas falta peão. Quais dos seus já cumpriram seu papel?
  solution: ["abandon 0,1", end, "build city 5,-2", "score 3,-1 4,0 5,-2"]
  solved:
    en: You gave up a turn to free your pawns, and the line kept working without them.
    pt-BR: Você gastou um turno para liberar peões, e a linha continuou funcionando sem eles.
  obvious: score *
  trap:
    en: After scoring you cannot abandon, and your cities are used up. Get a pawn back first.
    pt-BR: Depois de pontuar não dá para abandonar, e suas cidades já foram usadas. Recupere um peão primeiro.
