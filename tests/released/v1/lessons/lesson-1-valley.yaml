format: megawatt-lesson
version: 1
game: eletrika
title:
  en: The valley
  pt-BR: O vale
about:
  en: The goal, and how to lay tiles.
  pt-BR: O objetivo e como colocar peças.
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
map: boards/valley.tmx

steps:
  - say:
      en: In Eletrika you carry power from a plant to a city. Your structures along the way earn you megawatts (MW).
      pt-BR: Em Eletrika, você leva energia de uma usina até uma cidade. Suas estruturas no caminho rendem megawatts (MW).
    point: ["cell:0,1", "cell:1,1", "cell:2,1", "cell:3,0", "cell:4,0"]

  - say:
      en: This card is yours, and these are your MW. Whoever has the most at the end wins!
      pt-BR: Este cartão é o seu, e estes são os seus MW. Vence quem tiver mais no fim!
    point: seat:0

  - map: boards/source.tmx
    say:
      en: A game starts at the Source, and each player lays one tile. Drag yours so that river meets river.
      pt-BR: A partida começa na Nascente, e cada jogador coloca uma peça. Arraste a sua para ligar rio com rio.
    point: cell:0,0
    do: tile T07 1,0 *
    otherwise:
      en: It turned itself to fit there. But this time, carry on the river from the Source.
      pt-BR: Ela girou sozinha para encaixar aí. Mas, desta vez, continue o rio da Nascente.

  - rival: tile T14 0,1 0
    say:
      en: From now on you make one main action each turn. The first kind is to add one of these open tiles to the map.
      pt-BR: Daqui em diante, você faz uma ação principal por turno. A primeira opção é colocar no mapa uma destas peças abertas.
    point: open tiles

  - say:
      en: A new tile must touch the map, and a lake can only meet a lake. Drag the lake tile to finish this lake.
      pt-BR: A peça nova deve encostar no mapa, e lago só encosta em lago. Arraste a peça com lago para completar este lago.
    point: cell:0,1
    do: tile T30 1,1 *
    otherwise:
      en: Take the tile with the lake, and drop it beside the other lake.
      pt-BR: Pegue a peça com lago e solte-a ao lado do outro lago.

  - say:
      en: That was your action. Press End turn, and a new open tile is turned up.
      pt-BR: Essa foi a sua ação. Aperte Encerrar turno, e uma nova peça é aberta.
    point: open tiles
    do: end
    otherwise:
      en: That is a bonus action, which a later lesson shows. For now, press End turn.
      pt-BR: Essa é uma ação bônus, assunto de outra lição. Por enquanto, encerre o turno.

  - rival: ["tile T42 2,0 1", end]
    say:
      en: Fields and forests all fit together, so lay the lit forest tile where you like. To turn it in your hand, click its round arrow or press R.
      pt-BR: Campos e bosques combinam entre si, então ponha o bosque indicado onde quiser. Com a peça na mão, gire-a com a seta redonda ou com R.
    point: map
    do: ["tile T19 2,1 *", "tile T19 *"]
    otherwise:
      en: Take the tile with the wide pink trees and no water.
      pt-BR: Pegue a peça com árvores rosa de copa larga e sem água.
