format: megawatt-lesson
version: 1
game: eletrika
title: {en: The valley, pt-BR: O vale}
about: {en: Lay tiles and build., pt-BR: Coloque peças e construa.}
covers: [lesson-1-valley, lesson-2-building]
seat: 1
rules:
  pawns: 7
  markers: [1, 2, 3]
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
# Few tiles have water, so that the rival's fit whatever the learner has laid. All forests are of one colour.
components:
  replace: [tiles]
  tiles:
    R: {edges: [river, field, pink, river, field, field], count: 2}
    BEND: [river, field, river, pink, pink, field]
    A: {edges: [pink, field, field, field, field, field], count: 9}
    B: {edges: [pink, pink, field, field, field, field], count: 9}
    WOOD: [pink, pink, pink, pink, pink, pink]
position:
  round: 0
  open: [BEND, A, B]
  pile: [R, R-2, A-2, B-2, A-3, B-3, A-4, B-4, A-5, B-5, A-6, WOOD, B-6, A-7, B-7]
  reserve: [A-8, B-8, A-9, B-9]
  bonus: [plant, city, tower, pole, substation]
hide: [open tiles, supply, markers, pocket card, track, reserve, demand, abandon]
then: end

steps:
  - rival: tile R 1,0 *
    say:
      en: Let's light up this valley! Drag your tile {river} to the glowing space, so that river meets river.
      pt-BR: Vamos iluminar este vale! Arraste sua peça {river} ao espaço iluminado, unindo rio com rio.
    do: tile R-2 2,0 *

  - show: supply
    rival: ["build plant 1,0", end]
    say:
      en: Your rival built a plant {plant}. Drag a tower {tower} beside it, which costs one pawn {pawn}.
      pt-BR: Seu rival construiu uma usina {plant}. Arraste uma torre {tower} para o lado dela, o que custa um peão {pawn}.
    point: pawns:1
    do: build tower 2,0

  - show: open tiles
    rival: ["tile BEND 3,0 *", end]
    say:
      en: Each turn, you build or lay a tile {tile}. Lay any of the three on the marked space; a right click turns it.
      pt-BR: A cada turno, você constrói ou coloca uma peça {tile}. Ponha qualquer das três no espaço marcado; o botão direito a gira.
    point: cell:4,0
    task: true
    do: tile * 4,0 *

recap:
  - en: Water meets water {river}{river}
    pt-BR: Água encosta em água {river}{river}
  - en: Lay {tile} or build {tower}{pawn}
    pt-BR: Coloque {tile} ou construa {tower}{pawn}
