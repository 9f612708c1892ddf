format: megawatt-lesson
version: 1
game: eletrika
title:
  en: Bonuses and abandoning
  pt-BR: Bônus e abandono
about:
  en: Markers, quick building, and getting pawns back.
  pt-BR: Marcadores, construção bônus e peões de volta.
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
map: boards/bonus.tmx

steps:
  - say:
      en: Your rival wants to build beside this city, and you can profit from that. First, lay the forest that the hand shows there.
      pt-BR: Seu rival quer construir ao lado desta cidade, e você pode lucrar com isso. Primeiro, coloque o bosque indicado ali.
    point: cell:4,0
    do: tile T17 4,-1 *
    otherwise:
      en: Take the tile with the wide pink trees, and drop it on the bright space.
      pt-BR: Pegue a peça com árvores rosa de copa larga e solte-a no espaço iluminado.

  - say:
      en: Right after laying a tile, you may take one bonus action on it. Drag your marker worth 3 onto it.
      pt-BR: Logo depois de colocar uma peça, você pode fazer uma ação bônus nela. Arraste até lá o seu marcador de valor 3.
    do: marker 3
    otherwise:
      en: Take the round marker with a 3, under your name.
      pt-BR: Pegue o marcador redondo com o 3, abaixo do seu nome.

  - rival: ["build pole 4,-1", end]
    say:
      en: Your rival builds on your marker. You gain 3 MW, and the marker comes home!
      pt-BR: Seu rival constrói sobre o seu marcador. Você ganha 3 MW, e o marcador volta para você!
    point: ["cell:4,-1", "seat:0"]

  - say:
      en: A marker comes home with nothing if you build on it yourself, or if its tile gets short-circuited. Rivals avoid a 3 more than a 1.
      pt-BR: O marcador volta sem render nada se você mesmo construir sobre ele ou se a peça entrar em curto-circuito. Os rivais evitam mais um 3 do que um 1.
    point: markers:0

  - say:
      en: The new pole needs a city. Lay the forest that the hand shows beside it.
      pt-BR: O poste novo precisa de uma cidade. Coloque o bosque indicado ao lado dele.
    point: cell:4,-1
    do: tile T35 3,-1 *
    otherwise:
      en: Take the tile with the tall green pines, and drop it on the bright space.
      pt-BR: Pegue a peça com as araucárias altas e solte-a no espaço iluminado.

  - say:
      en: The other bonus is to build on your new tile at once, for 2 pawns instead of 1. Build the city!
      pt-BR: O outro bônus é construir na hora sobre a peça nova, com 2 peões em vez de 1. Construa a cidade!
    point: pawns:0
    do: build city 3,-1
    otherwise:
      en: You only get one bonus, so use it for a city on your new tile.
      pt-BR: Você só tem um bônus, então use-o para uma cidade na peça nova.

  - rival: ["build tower 1,-1", end]
    say:
      en: Take your one bonus straight after laying the tile, because scoring first gives it up. A tile with a short-circuit sign gives no bonus.
      pt-BR: Faça seu único bônus logo após colocar a peça, pois quem pontua antes abre mão dele. Uma peça com placa de curto-circuito não dá bônus.
    point: cell:3,-1

  - say:
      en: "You are out of pawns! The third kind of main action brings them back: click Abandon, then your plant."
      pt-BR: "Seus peões acabaram! A terceira opção de ação principal os traz de volta: clique em Abandonar e depois na sua usina."
    point: ["pawns:0", "cell:0,1"]
    do: abandon 0,1
    otherwise:
      en: Click Abandon, then the blue plant. Its pawns are lying down, so it has already scored.
      pt-BR: Clique em Abandonar e depois na usina azul. Os peões dela estão deitados, então ela já pontuou.

  - say:
      en: One action can abandon as many structures as you like. Take the pawns off your pole too.
      pt-BR: Uma só ação abandona quantas estruturas você quiser. Tire também os peões do seu poste.
    point: cell:3,1
    do: abandon 3,1
    otherwise:
      en: Choose your pole, whose pawns are lying down.
      pt-BR: Escolha o seu poste, que está com os peões deitados.

  - say:
      en: Abandoned structures still carry power, but nobody owns them again. You cannot score and abandon in the same turn.
      pt-BR: Estruturas abandonadas conduzem energia, mas ficam sem dono para sempre. Não se pode pontuar e abandonar no mesmo turno.
    point: ["cell:0,1", "cell:3,1"]
