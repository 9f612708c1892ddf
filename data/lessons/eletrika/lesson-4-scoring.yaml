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
      en: Your poles are a set of 2 identical structures, worth 2 MW. Click the gold button to score them.
      pt-BR: Seus postes são um conjunto de 2 estruturas iguais, que vale 2 MW. Clique no botão dourado para pontuar.
    point: ["cell:3,1", "cell:4,-1"]
    do: score *
    otherwise:
      en: First click the gold button under the map.
      pt-BR: Primeiro, clique no botão dourado abaixo do mapa.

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
      en: The other sets are 2 different (1 MW), 3 identical (5 MW) and 4 different (6 MW). This button lists them all.
      pt-BR: Os outros conjuntos são 2 diferentes (1 MW), 3 iguais (5 MW) e 4 diferentes (6 MW). Este botão mostra todos.
    point: help

  - map: boards/forests.tmx
    say:
      en: When a structure scores, each forest that faces it from a neighbouring tile adds 1 MW. Trees on its own tile do not count.
      pt-BR: Quando uma estrutura pontua, cada bosque vizinho voltado para ela soma 1 MW. As árvores da própria peça não contam.
    point: ["cell:1,1", "cell:1,0", "cell:2,0", "cell:2,1", "cell:0,1"]

  - say:
      en: Only the most common colour counts. This tower faces 2 yellow forests and 1 pink, so they add 2 MW.
      pt-BR: Só conta a cor mais numerosa. Esta torre tem 2 bosques amarelos e 1 rosa ao redor, então eles somam 2 MW.
    point: cell:1,1

  - say:
      en: Give it a third! Lay the yellow forest with its trees facing your tower, turning it with R if you need to.
      pt-BR: Dê mais um a ela! Coloque o bosque amarelo com as árvores voltadas para a sua torre, girando com R se precisar.
    point: cell:1,1
    do: ["tile T01 0,2 4", "tile T01 0,2 5"]
    otherwise:
      en: Hold the yellow forest over the bright space, and press R until its trees touch the tower's tile.
      pt-BR: Segure o bosque amarelo sobre o espaço iluminado e aperte R até as árvores tocarem a peça da torre.

  - say:
      en: Towers are in high demand, so a set with a tower earns 1 MW more. Score 2 for the set, 3 for forests and 1 for demand!
      pt-BR: "As torres estão em Alta Demanda: um conjunto com torre rende 1 MW a mais. Pontue 2 do conjunto, 3 dos bosques e 1 da demanda!"
    point: [demand, "cell:1,1", "cell:2,1"]
    do: score *
    otherwise:
      en: "There are 6 MW waiting: click the gold button under the map."
      pt-BR: "Há 6 MW esperando: clique no botão dourado abaixo do mapa."

  - say:
      en: The tower's token goes to the back of the row. Now plants are in high demand.
      pt-BR: A ficha da torre vai para o fim da fila. Agora a Alta Demanda é de usinas.
    point: demand
