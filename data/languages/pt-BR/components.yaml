# What a set of components changes in the standard box.
title: O que muda com estes componentes
none: Nada difere da caixa padrão.
more: e mais {count}
instead: "{what}: {now} em vez de {was}"
example:
  great-lakes: Grandes Lagos
  quick-sparks: Faíscas Rápidas

eletrika:
  tiles:
    added: {one: 1 peça nova, other: "{count} peças novas"}
    removed: {one: 1 peça retirada, other: "{count} peças retiradas"}
    altered: {one: 1 peça redesenhada, other: "{count} peças redesenhadas"}
  with:
    short_game: Partida curta
    substation_required: Subestação obrigatória
    plants_need_water: Usinas precisam de água
    cities_avoid_towers: Cidades longe de torres
  without:
    short_game: Partida completa
    substation_required: Subestação opcional
    plants_need_water: Usinas não precisam de água
    cities_avoid_towers: Cidades podem ser vizinhas de torres
  number:
    sets_per_turn: Conjuntos pontuados por turno
    pawns: Peões por jogador
    open_tiles: Peças abertas
    reserve_tiles: Peças na reserva
    reserved_structures: Estruturas de cada tipo na reserva
    short_game_tiles: Peças na partida curta
    build_pawns: Peões para construir
    bonus_build_pawns: Peões na construção bônus
    forest_value: MW por borda de bosque
    demand_value: MW pela Alta Demanda
    final_rounds: Rodadas finais
  supply: {plant: Usinas, tower: Torres, substation: Subestações, pole: Postes, city: Cidades}
  markers: Marcadores de influência
  no_markers: nenhum
  set:
    added: Um conjunto novo, de {set}, vale {now} MW
    removed: O conjunto de {set} não pontua mais
    altered: O conjunto de {set} vale {now} MW em vez de {was}
  many_sets: "{count} conjuntos pontuam de outro jeito"
  line: As linhas seguem outra ordem
  source: A Nascente tem outras bordas

gizmos:
  ending:
    gizmos: Gizmos para encerrar o jogo
    level3: Gizmos de nível 3 para encerrar o jogo
    rounds: Máximo de rodadas
  cards:
    added: {one: 1 carta nova, other: "{count} cartas novas"}
    removed: {one: 1 carta retirada, other: "{count} cartas retiradas"}
    altered: {one: 1 carta alterada, other: "{count} cartas alteradas"}
  limits:
    storage: Espaço no anel de energia
    archive: Espaço no arquivo
    research: Cartas vistas numa pesquisa
  row: Esferas na Fila de Energia
  spheres: {heat: Esferas térmicas, electric: Esferas elétricas, atomic: Esferas atômicas, battery: Esferas de bateria}
  level:
    display: Cartas de nível {level} no Mostrador
    removed: Cartas de nível {level} fora do jogo
  tokens: Outras fichas de vitória
