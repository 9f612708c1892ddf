format: megawatt-lesson
version: 1
game: eletrika
title:
  en: Building
  pt-BR: Construir
about:
  en: Structures, pawns and short-circuits.
  pt-BR: Estruturas, peões e curtos-circuitos.
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
map: boards/building.tmx

steps:
  - say:
      en: The second kind of main action is to build. Drag a plant from the supply onto the bright tile.
      pt-BR: A segunda opção de ação principal é construir. Arraste uma usina do estoque até a peça iluminada.
    do: build plant 1,0
    otherwise:
      en: Take the blue plant, and drop it on the tile to the right of the Source.
      pt-BR: Pegue a usina azul e solte-a na peça à direita da Nascente.

  - say:
      en: Your red pawn shows that the plant is yours. Building takes 1 pawn, and you only have 7 in all.
      pt-BR: Seu peão vermelho mostra que a usina é sua. Construir usa 1 peão, e você só tem 7 ao todo.
    point: ["cell:1,0", "pawns:0"]

  - rival: ["build tower 2,0", end]
    say:
      en: Your rival builds a tower, with a white pawn. You both share one map and one supply.
      pt-BR: Seu rival constrói uma torre, com um peão branco. Vocês dividem o mesmo mapa e o mesmo estoque.
    point: ["cell:2,0", supply]

  - say:
      en: Three structures that all touch each other would make a short-circuit. So nobody can build where these signs are.
      pt-BR: Três estruturas vizinhas entre si causariam um curto-circuito. Por isso, ninguém pode construir onde há estas placas.
    point: ["cell:2,-1", "cell:1,1", "cell:1,0", "cell:2,0"]

  - say:
      en: A tile holds only one structure. The Source never holds any.
      pt-BR: Em cada peça cabe só uma estrutura. Na Nascente não se constrói.
    point: cell:0,0

  - say:
      en: Now build a pole on any free tile. It does not have to touch another structure.
      pt-BR: Agora construa um poste em qualquer peça livre. Ele não precisa encostar em outra estrutura.
    point: map
    do: ["build pole 3,0", "build pole *"]
    otherwise:
      en: "Take a pole: the brown one with the crossbar."
      pt-BR: "Pegue um poste: é o marrom, com a cruzeta."

  - say:
      en: In a game, a turn with nothing left to decide ends by itself. You have a moment to press Undo first.
      pt-BR: Numa partida, o turno termina sozinho quando não resta nada a decidir. Antes disso, você tem um instante para Desfazer.
    point: [undo, end]
