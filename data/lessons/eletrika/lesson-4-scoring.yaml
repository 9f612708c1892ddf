format: megawatt-lesson
version: 1
game: eletrika
title:
  en: Earning megawatts
  pt-BR: Ganhar megawatts
about:
  en: Sets, forests and high demand.
  pt-BR: Conjuntos, bosques e Alta Demanda.
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
map: boards/two-poles.tmx

steps:
  - say:
      en: To earn MW, you score a set of your own energized structures. They must be in one network, but need not touch.
      pt-BR: Para ganhar MW, pontue um conjunto de estruturas suas e energizadas. Elas devem estar na mesma rede, mesmo sem se tocar.
    point: ["cell:3,1", "cell:4,-1"]

  - say:
      en: Your poles are a set of 2 identical structures, worth 2 MW. Click the button under the map to score them.
      pt-BR: Seus postes são um conjunto de 2 estruturas iguais, que vale 2 MW. Clique no botão abaixo do mapa para pontuar.
    point: ["cell:3,1", "cell:4,-1"]
    do: score *
    otherwise:
      en: First click the scoring button under the map.
      pt-BR: Primeiro, clique no botão de pontuar, abaixo do mapa.

  - say:
      en: Your pawns lie down. These poles still carry power, but they can never score again.
      pt-BR: Seus peões se deitam. Estes postes ainda conduzem energia, mas não pontuam mais.
    point: ["cell:3,1", "cell:4,-1"]

  - say:
      en: "Scoring is an extra: once a turn, before or after your main action. You still have yours, so build a tower."
      pt-BR: "Pontuar é um extra: uma vez por turno, antes ou depois da ação principal. Você ainda tem a sua, então construa uma torre."
    do: ["build tower 1,-1", "build tower *"]
    otherwise:
      en: Take an orange tower, and drop it on a free tile.
      pt-BR: Pegue uma torre laranja e solte-a em uma peça livre.

  - say:
      en: "The only other sets are 2 different (1 MW), 3 identical (5) and 4 different (6), so 3 different is not one. This button lists them."
      pt-BR: "Os outros conjuntos são só 2 diferentes (1 MW), 3 iguais (5) e 4 diferentes (6); 3 diferentes não valem. Este botão mostra todos."
    point: help

  - map: boards/forests.tmx
    say:
      en: When a structure scores, each neighbour's forest edge that faces it adds 1 MW. Trees on its own tile do not count.
      pt-BR: Quando uma estrutura pontua, cada borda de bosque vizinha voltada para ela soma 1 MW. Árvores da própria peça não contam.
    point: ["cell:4,0", "cell:3,0", "cell:5,0", "cell:5,-1"]

  - say:
      en: Only the most common colour counts, and white bars mark it. Your city faces 2 yellow edges and 1 pink, so forests add 2 MW.
      pt-BR: Só conta a cor mais numerosa, marcada por barras brancas. Sua cidade dá para 2 bordas amarelas e 1 rosa, então os bosques somam 2 MW.
    point: ["cell:4,0", "cell:3,0", "cell:5,0", "cell:5,-1"]

  - say:
      en: Give it a third yellow one! Hold the tile beside your city, and turn it (round arrow, or R) until its trees face the city.
      pt-BR: Dê a ela mais um amarelo! Leve a peça para o lado da sua cidade e gire-a (seta redonda ou R) até as árvores ficarem voltadas para ela.
    point: cell:4,0
    do: ["tile T01 4,1 3", "tile T01 4,1 4"]
    otherwise:
      en: Click the forest of round trees and bring it to the bright space. Click its round arrow, or press R, until its trees touch the city's tile.
      pt-BR: Clique no bosque de copas redondas e leve-o ao espaço iluminado. Gire-o com a seta redonda ou com R até as árvores tocarem a peça da cidade.

  - say:
      en: The first bonus tile in this row is in high demand. Right now, a set with a city in it earns 1 MW more.
      pt-BR: A primeira ficha desta fila indica a Alta Demanda. Agora, um conjunto com cidade rende 1 MW a mais.
    point: demand

  - say:
      en: Your pole and city earn 1 as a set, 3 for forests and 1 for demand. Score all 5 MW!
      pt-BR: Seu poste e sua cidade rendem 1 pelo conjunto, 3 pelos bosques e 1 pela demanda. Pontue os 5 MW!
    point: ["cell:4,0", "cell:4,-1"]
    do: score *
    otherwise:
      en: "There are 5 MW waiting: click the scoring button under the map."
      pt-BR: "Há 5 MW esperando: clique no botão de pontuar, abaixo do mapa."

  - say:
      en: The city's bonus tile goes to the back of the row. Now plants are in high demand.
      pt-BR: A ficha da cidade vai para o fim da fila. Agora a Alta Demanda é de usinas.
    point: demand
