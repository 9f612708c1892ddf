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
# After the first three, no tile has water, so the rival's fit whatever the learner has laid.
position:
  round: 0
  open: [T25, T01, T17]
  pile: [T07, T24, T33, T02, T18, T34, T06, T22, T38, T03, T19, T05, T35, T04, T20]
  reserve: [T36, T21, T37, T46]
  bonus: [plant, city, tower, pole, substation]
hide: [open tiles, supply, markers, pocket card, track, reserve, demand, abandon]
then: end

steps:
  - rival: tile T07 1,0 *
    say:
      en: Let's light up this valley! Drag your tile {river} to the glowing space, so that river meets river.
      pt-BR: Vamos iluminar este vale! Arraste sua peça {river} ao espaço iluminado, unindo rio com rio.
    do: tile T24 2,0 *

  - show: supply
    rival: ["build plant 1,0", end]
    say:
      en: Your rival built a plant {plant}. Drag a tower {tower} beside it, which costs one pawn {pawn}.
      pt-BR: Seu rival construiu uma usina {plant}. Arraste uma torre {tower} para o lado dela, o que custa um peão {pawn}.
    point: pawns:1
    do: build tower 2,0

  - show: open tiles
    rival: ["tile T25 3,0 *", end]
    say:
      en: Each turn, you build or lay a tile. Lay any of the three tiles {tile} on the marked space.
      pt-BR: A cada turno, você constrói ou coloca uma peça. Coloque qualquer das três peças {tile} no espaço marcado.
    point: cell:4,0
    task: true
    do: tile * 4,0 *

recap:
  - en: Water meets water {river}{river}
    pt-BR: Água encosta em água {river}{river}
  - en: Lay {tile} or build {tower}{pawn}
    pt-BR: Coloque {tile} ou construa {tower}{pawn}
