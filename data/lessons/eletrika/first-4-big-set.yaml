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
      en: Your marker {marker} paid! Three cities {city} earn more than two, so keep yours, and build a pole {pole} towards a third.
      pt-BR: Seu marcador {marker} rendeu! Três cidades {city} valem mais que duas, então guarde as suas e construa um poste {pole} rumo à terceira.
    do: build pole 5,1

  - rival: ["tile * 4,2 *", end]
    say:
      en: A scoring structure gains 1 MW for each neighbouring forest {forest} of one colour that faces it. Turn these trees towards your cities.
      pt-BR: Ao pontuar, a estrutura ganha 1 MW por bosque {forest} vizinho, de uma só cor, voltado para ela. Gire estas árvores para as suas cidades.
    point: ["cell:5,0", "cell:7,-1"]
    do: ["tile T05 6,0 2", "tile T05 6,0 3"]
    otherwise:
      en: Put the tile with most trees between your cities. Its round arrow, or R, turns it.
      pt-BR: Ponha a peça com mais árvores entre as suas cidades. A seta redonda, ou R, gira a peça.

  - show: demand
    rival: ["tile * 6,1 *", end]
    say:
      en: The first structure in this row is in high demand. A set that includes it earns 1 MW more.
      pt-BR: A primeira estrutura desta fila está em Alta Demanda. Um conjunto que a inclua rende 1 MW a mais.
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
  - en: "Four different {plant}{tower}{pole}{city} 6 MW"
    pt-BR: "Quatro diferentes {plant}{tower}{pole}{city} 6 MW"
  - en: "Each facing forest {forest} +1"
    pt-BR: "Cada bosque voltado {forest} +1"
