workshop:
  box: Cadastre as peças e os números da sua caixa, ou invente outros.
  position: Monte qualquer mesa, e depois jogue, analise, ou crie um desafio ou uma paisagem. Ao assistir a uma partida, o lápis abre aquele turno aqui.
page:
  tiles: Peças
  numbers: Números
  line: Ordem da linha
about:
  tiles: 'Escolha um terreno acima e clique nas bordas de uma peça, ou arraste sobre elas. Outro clique volta a borda para campo.


    Para acrescentar uma, pinte a Peça nova, no fim.'
  numbers: Ajuste qualquer número conforme a sua caixa. Um conjunto marcado com traço não pode ser pontuado.
  line: Cada linha diz quais estruturas podem vir em seguida. Clique numa delas para permitir ou proibir.
  position: Arraste peças, estruturas e marcadores para o mapa, em qualquer ordem. Arraste de volta para tirar. Uma peça também pode ir para as peças abertas.
brush_tip: Pintar bordas com este terreno
source: A Nascente
blank: Peça nova
tile_count:
  one: 1 peça e a Nascente
  other: '{count} peças e a Nascente'
clear: Começar sem peças
clear_tip: Esvaziar a caixa, para cadastrar as suas peças. Desfazer traz todas de volta.
group:
  supply: Estoque
  tiles: Peças e o fim
  pawns: Peões
  markers: Marcadores
  sets: Conjuntos, em MW
  extras: Extras
number:
  reserved_structures: Reservadas, de cada
  open_tiles: Peças abertas
  reserve_tiles: Peças na reserva
  short_game_tiles: Peças na partida curta
  final_rounds: Rodadas finais
  pawns: Por jogador
  build_pawns: Para construir
  bonus_build_pawns: Para construir na peça nova
  markers: Por jogador
  forest_value: MW por bosque
  demand_value: MW pela Alta Demanda
  sets_per_turn: Conjuntos por turno
marker: MW do marcador {number}
line:
  starts: A linha começa em
  ends: E termina em
  feeds: '{kind} alimenta'
  feeds_after: '{kind} depois de {feeder} alimenta'
sort:
  all: Todas
  dry: Sem água
  river: Rio
  lake: Lago
round: Rodada
last_round: Última rodada, se definida
demand: Alta Demanda
next_in_demand: Depois
score: MW do jogador {number}
problem:
  mismatch: "A peça em vermelho não combina com a vizinha: {edge} encosta em {facing}"
  short_circuit: A estrutura em vermelho forma um curto-circuito com duas vizinhas
  none_left: O estoque não tem mais {kind} para a peça em vermelho
  no_site: O marcador em vermelho precisa de uma peça vazia onde se possa construir
  no_marker: O dono do marcador em vermelho não tem outro que valha {value}
