format: megawatt-lesson
version: 1
game: eletrika
title: {en: Pawns and markers, pt-BR: Peões e marcadores}
about: {en: More from each turn., pt-BR: Faça o turno render.}
follows: first-2-lights-on.yaml
covers: lesson-5-bonus
then: end

steps:
  - show: abandon
    rival: ["tile * 6,-1 * | tile * 5,1 *", end]
    say:
      en: Pawns {pawn} that have scored lie down, and never score there again. Press Abandon, and take them back from {tower} and {pole}.
      pt-BR: Peões {pawn} que pontuaram se deitam e não pontuam mais ali. Aperte Abandonar e recolha-os de {tower} e {pole}.
    do: ["abandon 2,0", "abandon 4,0"]
    until: {events: {Abandoned: 2}}

  - rival: ["build pole 6,-1", end]
    say:
      en: Abandoning took your turn, but the structures still carry power. Now lay a tile {tile} beyond your rival's pole {pole}.
      pt-BR: Abandonar gastou seu turno, mas as estruturas ainda conduzem energia. Agora coloque uma peça {tile} depois do poste {pole} do rival.
    do: tile * 7,-1 *
    then: []

  - say:
      en: You may build on your new tile at once, for two pawns {pawn}{pawn}. Put a city {city} there, and save the set for later.
      pt-BR: Você pode construir na peça nova na hora, por dois peões {pawn}{pawn}. Ponha uma cidade {city} nela e guarde o conjunto para depois.
    do: build city 7,-1
    otherwise:
      en: Keep your cities for a bigger set.
      pt-BR: Guarde suas cidades para um conjunto maior.

  - rival: ["tile * 2,1 *", end]
    say:
      en: "Three structures may never all touch. That is a short-circuit {short circuit}, so nothing can be built here."
      pt-BR: "Três estruturas nunca podem se tocar todas entre si. É um curto-circuito {short circuit}, e aqui nada se constrói."
    point: cell:2,1

  - say:
      en: Lay a tile {tile} where your rival would like a city.
      pt-BR: Coloque uma peça {tile} onde o rival gostaria de uma cidade.
    do: tile * 6,-2 *
    then: []

  - show: markers
    say:
      en: A marker {marker} on your new tile pays you its number if a rival builds there. Click one of yours, under your name.
      pt-BR: Um marcador {marker} na peça nova rende o número dele se um rival construir ali. Clique num dos seus, abaixo do seu nome.
    point: ["cell:6,-2", "markers:1"]
    task: true
    do: marker *
    until: MarkerPlaced

recap:
  - en: Abandoning returns pawns {pawn}
    pt-BR: Abandonar devolve peões {pawn}
  - en: "On a new tile: build {pawn}{pawn} or mark {marker}"
    pt-BR: "Na peça nova: construa {pawn}{pawn} ou marque {marker}"
  - en: Never three together {short circuit}
    pt-BR: Nunca três juntas {short circuit}
