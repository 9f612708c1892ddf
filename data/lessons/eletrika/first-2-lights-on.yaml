format: megawatt-lesson
version: 1
game: eletrika
title: {en: Lights on, pt-BR: Luz acesa}
about: {en: Earn megawatts., pt-BR: Ganhe megawatts.}
follows: first-1-valley.yaml
covers: lesson-3-line
then: end

steps:
  - show: pocket card
    rival: ["build substation 3,0", end]
    say:
      en: "Power flows in this order: {plant} {tower} {substation} {pole} {city}. Build the pole {pole} that comes next."
      pt-BR: "A energia corre nesta ordem: {plant} {tower} {substation} {pole} {city}. Construa o poste {pole}, que vem agora."
    point: pocket card
    do: build pole 4,0

  - rival: ["tile * 5,0 *", end]
    say:
      en: A line stays dark until it reaches a city {city}. Build one!
      pt-BR: Uma linha fica apagada até chegar a uma cidade {city}. Construa uma!
    do: build city 5,0
    then: []

  - show: track
    say:
      en: Lit structures earn megawatts (MW), and the most MW wins. They score in sets, such as two of yours together.
      pt-BR: Estruturas acesas rendem megawatts (MW), e vence quem fizer mais. Elas pontuam em conjuntos, como duas suas juntas.
    point: ["cell:2,0", "cell:4,0", "cell:5,0"]

  - say:
      en: Scoring is a free extra, once a turn. Save your city for a bigger set, and click {pole}{tower} under the map.
      pt-BR: Pontuar é um extra grátis, uma vez por turno. Guarde sua cidade para um conjunto maior e clique em {pole}{tower} abaixo do mapa.
    point: ["cell:2,0", "cell:4,0"]
    do: score 2,0 4,0

  - rival: ["score *", "tile * 1,-1 *", end]
    say:
      en: Lines are shared, so your rival scored too. A city {city} can feed more poles, so lay a tile on either marked space.
      pt-BR: As linhas são de todos, e seu rival também pontuou. A cidade {city} alimenta mais postes, então coloque uma peça num dos espaços marcados.
    point: ["cell:6,-1", "cell:5,1"]
    task: true
    do: ["tile * 6,-1 *", "tile * 5,1 *"]

recap:
  - en: "{plant} {tower} {substation} {pole} {city} lights up {power}"
    pt-BR: "{plant} {tower} {substation} {pole} {city} acende {power}"
  - en: "So does {plant} {tower} {tower} {pole} {city}"
    pt-BR: "E também {plant} {tower} {tower} {pole} {city}"
  - en: Build on any free tile {tile}, in any order
    pt-BR: Construa em qualquer peça {tile} livre, em qualquer ordem
  - en: "Two different {tower}{pole}: 1 MW, plus extras"
    pt-BR: "Duas diferentes {tower}{pole}: 1 MW, mais extras"
