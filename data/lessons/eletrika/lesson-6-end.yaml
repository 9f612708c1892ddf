format: megawatt-lesson
version: 1
game: eletrika
title:
  en: The end
  pt-BR: O fim
about:
  en: The last rounds, and who wins a tie.
  pt-BR: As rodadas finais e o desempate.
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
map: boards/last-tile.tmx

steps:
  - say:
      en: The pile is the game's clock, and only 1 tile is left in it. Lay the forest that the hand shows.
      pt-BR: A pilha é o relógio da partida, e só resta 1 peça nela. Coloque o bosque indicado.
    point: [pile, map]
    do: ["tile T03 5,-1 *", "tile T03 *"]
    otherwise:
      en: Take the tile with the round yellow trees, and drop it where it fits.
      pt-BR: Pegue a peça com árvores amarelas de copa redonda e solte-a onde ela encaixar.

  - say:
      en: End your turn, and watch the last tile turn up.
      pt-BR: Encerre o turno e veja a última peça ser aberta.
    point: pile
    do: end
    otherwise:
      en: Skip the bonus this time, and press End turn.
      pt-BR: Desta vez, dispense o bônus e encerre o turno.

  - say:
      en: "The reserve that lay here has joined the game: 4 more tiles, and one more of each structure."
      pt-BR: "A reserva que estava aqui entrou em jogo: mais 4 peças e mais uma estrutura de cada tipo."
    point: [reserve, supply]

  - say:
      en: Everyone finishes this round, and then plays 2 more. This counter shows how many are left.
      pt-BR: Todos terminam esta rodada e depois jogam mais 2. Este contador mostra quantas faltam.
    point: pile

  - say:
      en: Whenever none of the open tiles fits anywhere, they are swapped for new ones.
      pt-BR: Sempre que nenhuma peça aberta encaixa em lugar algum, elas são trocadas por novas.
    point: open tiles

  - say:
      en: If you cannot add a tile, build or abandon, you pass. You may still score first.
      pt-BR: Se não puder colocar peça, construir nem abandonar, você passa a vez. Antes disso, ainda pode pontuar.
    point: [open tiles, supply, abandon]

  - map: boards/last-round.tmx
    say:
      en: It is the last round, and you are 2 MW behind. Score your poles to catch up!
      pt-BR: É a última rodada, e você está 2 MW atrás. Pontue seus postes para empatar!
    point: ["seat:0", "seat:1", "cell:3,1", "cell:4,-1"]
    do: score *
    otherwise:
      en: First click the scoring button under the map.
      pt-BR: Primeiro, clique no botão de pontuar, abaixo do mapa.

  - say:
      en: In a tie, the most pawns on the map wins, standing or lying. You each have 4 there, so build anything!
      pt-BR: No empate, vence quem tem mais peões no mapa, em pé ou deitados. Cada um tem 4 lá, então construa qualquer coisa!
    point: [supply, map]
    do: ["build city 1,-1", "build *"]
    otherwise:
      en: Drag any structure from the supply onto a free tile.
      pt-BR: Arraste qualquer estrutura do estoque até uma peça livre.

  - rival: ["tile T34 5,-1 *", end]
    say:
      en: You win the tie, by 5 pawns to 4! With equal pawns too, you would have shared the win.
      pt-BR: Você vence no desempate, por 5 peões a 4! Se os peões também empatassem, a vitória seria dividida.
    point: ["seat:0", "seat:1"]
