# The pieces from which each card's sentence is made.

and: "{others} e {last}"
or: "{others} ou {last}"

trigger:
  file: "Ao arquivar uma carta, {effects}."
  pick: "Ao selecionar {sphere} na Fila de Energia, {effects}."
  build: "Ao construir {gizmo}, {effects}."
  build_from_archive: "Ao construir um gizmo da sua Pasta, {effects}."
  build_level: "Ao construir um gizmo de nível {level}, {effects}."
  paying: "Ao pagar por um gizmo, você pode {effects}."
  always: "Com este gizmo, {effects}."
  game_end: "No fim do jogo, {effects}."

effect:
  draw:
    one: "pegue uma esfera aleatória do dispensador"
    other: "pegue {count} esferas aleatórias do dispensador"
  pick:
    one: "selecione uma esfera na Fila de Energia"
    other: "selecione até {count} esferas na Fila de Energia"
  gain:
    one: "ganhe 1 ponto"
    other: "ganhe {count} pontos"
  file: "arquive uma carta"
  research: "faça uma pesquisa"
  free_build: "construa de graça um gizmo de nível {level}"
  convert:
    one: "converter {spheres} em qualquer cor"
    other: "converter até {spheres} em quaisquer cores"
  convert_any:
    one: "converter {spheres} em qualquer outra"
    other: "converter até {spheres} em quaisquer outras"
  double: "contar {spheres} como duas"
  raise_storage:
    one: "seu Anel de Energia guarda 1 esfera a mais"
    other: "seu Anel de Energia guarda {count} esferas a mais"
  raise_archive:
    one: "sua Pasta guarda 1 carta a mais"
    other: "sua Pasta guarda {count} cartas a mais"
  raise_research:
    one: "você pesquisa 1 carta a mais"
    other: "você pesquisa {count} cartas a mais"
  cannot_file: "você não pode mais arquivar"
  cannot_research: "você não pode mais pesquisar"
  discount_archive:
    one: "construir uma carta da sua Pasta custa 1 esfera a menos"
    other: "construir uma carta da sua Pasta custa {count} esferas a menos"
  discount_research:
    one: "construir direto de uma pesquisa custa 1 esfera a menos"
    other: "construir direto de uma pesquisa custa {count} esferas a menos"
  discount_level:
    one: "os gizmos de nível {level} custam 1 esfera a menos"
    other: "os gizmos de nível {level} custam {count} esferas a menos"
  score_spheres: "ganhe 1 ponto por esfera no seu Anel de Energia"
  score_tokens: "conte suas fichas de pontos mais uma vez"

# A choice of colours, which agree with their noun.
sphere:
  whole: "uma esfera {colours}"
  first: {heat: Térmica, electric: Elétrica, atomic: Atômica, battery: de Bateria}
  next: {heat: Térmica, electric: Elétrica, atomic: Atômica, battery: de Bateria}
gizmo:
  whole: "um gizmo {colours}"
  first: {heat: Térmico, electric: Elétrico, atomic: Atômico, battery: de Bateria}
  next: {heat: Térmico, electric: Elétrico, atomic: Atômico, battery: de Bateria}

spheres:
  heat: {one: uma esfera Térmica, other: "{count} esferas Térmicas"}
  electric: {one: uma esfera Elétrica, other: "{count} esferas Elétricas"}
  atomic: {one: uma esfera Atômica, other: "{count} esferas Atômicas"}
  battery: {one: uma esfera de Bateria, other: "{count} esferas de Bateria"}
  any: {one: uma esfera de qualquer cor, other: "{count} esferas de qualquer cor"}
