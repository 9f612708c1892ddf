format: megawatt-lesson
version: 1
game: eletrika
title: {en: A big set, pt-BR: Um belo conjunto}
about: {en: Forests and demand., pt-BR: Bosques e demanda.}
follows: first-3-pawns.yaml
covers: lesson-4-scoring
then: end

steps:
  - rival: ["build city 6,-2", end]
    say:
      en: Your marker paid! Three cities {city} earn more than two, so keep yours, and build a pole {pole} towards a third.
      pt-BR: Seu marcador rendeu! Três cidades {city} valem mais que duas, então guarde as suas e construa um poste {pole} rumo à terceira.
    do: build pole 5,1

  - rival: ["tile * 4,2 *", end]
    say:
      en: Each neighbouring forest {forest} that faces a structure adds 1 MW when it scores. Lay the tile of trees between your cities, short-circuit or not.
      pt-BR: Cada bosque {forest} vizinho voltado para uma estrutura soma 1 MW ao pontuar. Ponha a peça de árvores entre as cidades, mesmo com o curto.
    point: ["cell:5,0", "cell:7,-1"]
    do: tile WOOD 6,0 *

  - show: demand
    rival: ["tile * 6,1 *", end]
    say:
      en: The first structure in this row is in high demand. A set with it earns 1 MW more, and sends it to the back.
      pt-BR: A primeira estrutura desta fila está em Alta Demanda. Um conjunto com ela rende 1 MW a mais e a manda para o fim.
    point: demand

  - say:
      en: Build a third city beside your pole {pole}. Then score {city}{city}{city} together.
      pt-BR: Construa a terceira cidade ao lado do seu poste {pole}. Depois, pontue {city}{city}{city} juntas.
    task: true
    do: ["build city *", "score * * *"]
    until: Scored

recap:
  - en: "{city}{city} 2 MW, but {city}{city}{city} 5 MW"
    pt-BR: "{city}{city} 2 MW, mas {city}{city}{city} 5 MW"
  - en: "Four different {plant}{tower}{pole}{city} 6 MW; three are no set"
    pt-BR: "Quatro diferentes {plant}{tower}{pole}{city} 6 MW; três não valem"
  - en: "Forests {forest} +1 each, of one colour only"
    pt-BR: "Bosques {forest} +1 cada, de uma só cor"
