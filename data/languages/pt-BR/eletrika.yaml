name: Eletrika

structure: {plant: Usina, tower: Torre, substation: Subestação, pole: Poste, city: Cidade}
a_structure: {plant: uma usina, tower: uma torre, substation: uma subestação, pole: um poste, city: uma cidade}
another_structure:
  {plant: outra usina, tower: outra torre, substation: outra subestação, pole: outro poste, city: outra cidade}
the_structure: {plant: a usina, tower: a torre, substation: a subestação, pole: o poste, city: a cidade}

edge:
  field: campo
  river: rio
  lake: lago
  yellow: bosque amarelo
  pink: bosque rosa
  green: bosque verde

set:
  identical: "{count} iguais"
  different: "{count} diferentes"

part:
  head_start: Vantagem inicial
  start: Pontuação inicial
  sets: Conjuntos
  forests: Bosques
  demand: Alta Demanda
  markers: Marcadores de influência

won_by:
  score:
    one: "{count} MW de vantagem."
    other: "{count} MW de vantagem."
  pawns:
    one: "No desempate: um peão a mais."
    other: "No desempate: {count} peões a mais."

main_actions:
  tile_build_abandon: Coloque uma peça, construa ou abandone
  tile_build: Coloque uma peça ou construa
  tile_abandon: Coloque uma peça ou abandone
  build_abandon: Construa ou abandone
  tile: Coloque uma peça
  build: Construa
  abandon: Abandone uma estrutura

reason:
  game_over: A partida já terminou.
  not_an_action: Essa jogada não existe em Eletrika.
  not_your_turn: Ainda não é a sua vez.
  setup_first: Comece colocando a peça que você comprou.
  already_acted: Você já fez a sua ação principal neste turno.
  must_act: "{actions} antes de encerrar o turno."

  not_setup_tile: Na preparação, você coloca a peça que comprou.
  tile_not_open: Escolha uma das peças abertas.
  cell_taken: Já existe uma peça aí.
  not_touching: A nova peça precisa encostar em outra que já esteja no mapa.
  river_mismatch: Rio só pode encostar em rio.
  lake_mismatch: Lago só pode encostar em lago.
  same_rotation: A peça fica igual com um giro menor, então use esse giro.

  bonus_elsewhere: A construção bônus tem de ficar na peça que você acabou de colocar.
  no_tile: Só dá para construir sobre uma peça.
  source: Não se pode construir na Nascente.
  site_taken: Essa peça já tem uma estrutura.
  short_circuit: Três estruturas vizinhas entre si causariam um curto-circuito.
  only_in_reserve: O estoque só volta a ter {structure} quando a pilha acabar.
  none_left: Não resta nem {structure} no estoque.
  no_pawns:
    one: Para construir você precisa de um peão na mão.
    other: Para construir você precisa de {count} peões na mão.
  no_bonus_pawns:
    one: Construir na peça que você acabou de colocar exige um peão.
    other: Construir na peça que você acabou de colocar exige {count} peões.
  needs_water: Nesta partida, a usina precisa de uma peça com rio ou lago.
  city_beside_tower: Nesta partida, cidade e torre não podem ser vizinhas.

  marker_needs_tile: O marcador só pode ir em uma peça que você acabou de colocar.
  bonus_closed: A hora da ação bônus desta peça já passou.
  marker_short_circuit: Uma peça em curto-circuito não pode receber marcador.
  marker_not_held: Você não tem esse marcador na mão.

  no_structure: Não há nenhuma estrutura aí.
  not_yours: Você só pode escolher estruturas que tenham peões seus.
  abandon_after_scoring: Você não pode abandonar no mesmo turno em que pontuou.
  score_after_abandoning: Você não pode pontuar no mesmo turno em que abandonou.
  already_scored:
    one: Você já pontuou neste turno.
    other: Você já pontuou {count} conjuntos neste turno.
  lying: Uma estrutura com peões deitados já foi pontuada.
  not_energized: Só estruturas energizadas podem pontuar.
  different_networks: As estruturas de um conjunto precisam estar na mesma rede.
  not_a_set: Essas estruturas não formam um conjunto.

lacks:
  feeder: Precisa de {structures} ao lado para receber energia
  outlet: Precisa de {structures} ao lado para levar a energia adiante
  power: Ainda não recebe energia de {start}
  step: Neste ponto da linha, {feeder} ainda não pode alimentar {structure}
  city: A energia chega aqui, mas ainda não segue até {end}
  route: Sua energia ainda não chega a {end}
  place: Nesta partida, nenhuma linha usa esta estrutura
  either: "{first} ou {rest}"
  list: "{first}, {rest}"
