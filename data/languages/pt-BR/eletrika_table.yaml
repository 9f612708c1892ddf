designer: Um jogo de Lucas M. Rodrigues
publisher: Publicado pela MeepleBR em 2022
blurb: Monte um vale de rios e ilumine suas cidades com uma rede que é de todos.
about: Ligue estruturas de madeira em linhas da usina à cidade e forme conjuntos com as que são suas para ganhar megawatts. Um jogo de Lucas M. Rodrigues; como não achamos o manual, algumas regras são nossas.
short_game: Esta primeira partida tem menos peças, por isso é curta. Para uma dica, clique na lâmpada.
who_starts: Começa quem levou um choque mais recentemente.
house:
  short_game: Partida curta
  short_game_note: Menos peças, e o fim chega mais cedo.
  substation_required: Subestação obrigatória
  substation_required_note: Uma torre nunca alimenta um poste.
  plants_need_water: Usinas precisam de água
  plants_need_water_note: A usina exige uma peça com rio ou lago.
  cities_avoid_towers: Cidades longe de torres
  cities_avoid_towers_note: Cidade e torre não podem ser vizinhas.
  sets_per_turn: Dois conjuntos por turno
  sets_per_turn_note: Você pode pontuar duas vezes no turno.
sets_a_turn: "{count} conjuntos por turno"

open_tiles: Peças abertas
supply: Estoque
reserve: Reserva
last_rounds: Rodadas finais
finished: Fim de jogo
in_the_pile: na pilha
rounds_left: {one: rodada final, other: rodadas finais}
last_round: Última rodada
rounds_played: {one: rodada jogada, other: rodadas jogadas}
your_tile: Sua peça
abandon: Abandonar
score: Pontuar
more_sets: Ver mais dos seus {count} conjuntos
line_complete: Linha completa!
lights_a_city: {one: "{name} iluminou uma cidade", other: "{name} iluminou {count} cidades"}
unscored: Você ainda pode pontuar um conjunto de {count} MW.
fits_nowhere: No momento, esta peça não encaixa em lugar nenhum.
no_site: Nenhuma peça tem espaço para uma estrutura. Coloque uma peça primeiro.
nothing_to_abandon: Você não tem peões no mapa para recolher.
pawns_go_home: Para abandonar a estrutura, solte os peões no seu cartão.
how_to_abandon: Para recolher estes peões, clique em Abandonar e depois nesta estrutura.
can_score: Pode pontuar
sweep:
  tip:
    one: "Abandone a estrutura que já pontuou.\n{pawns}"
    other: "Abandone as {count} estruturas que já pontuaram.\n{pawns}"
  none: Isto abandona todas as suas estruturas que já pontuaram, e você não tem nenhuma.
  by_hand: Nas lições, abandone as estruturas uma a uma.
unseen:
  title: Peças que ainda não saíram
  true_order: A ordem real das peças
  group: {land: Sem água, river: Rio, lake: Lago, pile: "Pilha, a partir do topo", reserve: Reserva, left_out: Fora da partida}
  where:
    pile: "{count} na pilha"
    reserve: "{count} na reserva"
    left_out: "{count} fora desta partida"
  none: Todas as peças já saíram
  pin: clique na pilha ou aperte U para fixar
  previous: Página anterior
  next: Próxima página

prompt:
  setup: Coloque sua primeira peça em um dos espaços destacados.
  either: "{first} ou {last}"
  by_mouse:
    tile_build: arraste uma peça ou uma estrutura para o mapa
    tile: arraste uma peça aberta para o mapa
    build: arraste uma estrutura para o mapa
    marker_bonus: clique em um marcador ou estrutura ({pawns} peões) para a peça nova
    marker: clique em um marcador para a peça nova
    bonus: clique em uma estrutura ({pawns} peões) para a peça nova
    abandon: abandone para recuperar peões
    abandon_more: abandone outra estrutura
    score: pontue o conjunto abaixo do mapa
    score_any: pontue um dos conjuntos abaixo do mapa
    score_picked: pontue um conjunto abaixo do mapa (clique nas suas estruturas para mudá-lo)
    end: encerre o turno
  end: Não há mais nada a fazer; encerre o turno.
  pass: Você não tem ação possível e passa a vez.
  unfinished_set: Estas estruturas ainda não formam um conjunto. Ponha outras ou tire alguma.
  holding:
    tile: Solte a peça em um espaço destacado. Gire com a tecla R ou a rodinha do mouse.
    structure: Solte-a em uma peça destacada.
    marker: Solte o marcador na peça que você acabou de colocar.
    pawns: Solte os peões no seu cartão para abandonar a estrutura.
    abandon: Clique nas estruturas de onde quer tirar seus peões e encerre o turno.
  by_keyboard:
    tile_build: pegue uma peça (1–3) ou uma estrutura (4–8)
    tile: pegue uma peça (1–3)
    build: pegue uma estrutura (4–8)
    marker_bonus: ponha um marcador (1–3) ou uma estrutura (4–8, {pawns} peões)
    marker: ponha um marcador (1–3)
    bonus: ponha uma estrutura (4–8, {pawns} peões)
    abandon: abandone (A) para recuperar peões
    abandon_more: abandone outra estrutura (A)
    score: pontue o conjunto destacado (S)
    score_any: escolha um conjunto (D) e pontue (S)
    score_picked: escolha um conjunto (D; Tab e Enter o mudam) e pontue (S)
    end: encerre o turno (E)
    holding:
      tile: Escolha um espaço com as setas. R gira a peça, e Enter a coloca.
      structure: Escolha uma peça com as setas e construa com Enter.
      abandon: Escolha com as setas e abandone com Enter. A tecla E encerra o turno.

tip:
  tile: Coloque esta peça no mapa
  pawn: Arraste até o seu cartão para abandonar esta estrutura
  set_member: Pôr no conjunto destacado, ou tirar dele
  abandon: Recolha seus peões das estruturas, como ação principal
  feeds:
    one: "{structure}: alimenta {last}"
    other: "{structure}: alimenta {first} ou {last}"
  feeds_nothing: "{structure}: não alimenta nada"
  line: A linha mais curta. Clique para ver a carta de referência.
  see_through: Ver através das estruturas
  solid: Deixar as estruturas opacas de novo
  threat: "O melhor conjunto que {name} pode pontuar\n{sum}"
  zoom_out: Afastar
  zoom_in: Aproximar
  fit: Mostrar o mapa inteiro. Para movê-lo, arraste-o ou use I J K L.
  pile:
    one: Quando a pilha acaba, termina-se a rodada e joga-se mais uma.
    other: Quando a pilha acaba, termina-se a rodada e jogam-se mais {count}.
  reserve: Estas peças e estruturas entram em jogo quando a pilha acaba.
  demand: Um conjunto com {structure} rende {count} MW a mais. Depois, essa ficha vai para o fim da fila.
  pawns: {one: Um peão na mão, other: "{count} peões na mão"}

ghost:
  line: Completa uma linha!
  joins: Liga-se a uma linha energizada.
  then_score: Depois você pode pontuar {count} MW.
  hopeless: Aqui a energia nunca passaria por esta estrutura.
  forest: Os bosques somam {count} MW ao pontuar.
  shorts: {one: Deixa uma peça em curto-circuito., other: "Deixa {count} peças em curto-circuito."}
  tile_shorted: Curto-circuito! Aqui a peça não recebe estrutura nem marcador.
  forest_yours: O bosque soma {count} MW às suas estruturas.
  forest_theirs: "{name} pode ganhar {count} MW com o bosque."
  marker: Você ganha {count} MW se um rival construir sobre este marcador
  abandon: {one: Um peão volta para você., other: "{count} peões voltam para você."}
  unscored: Esta estrutura ainda não pontuou.
  pays: "{name} ganharia {count} MW com o marcador."

hover:
  marker: "Marcador · {name}\nO dono ganha {count} MW se um rival construir aqui."
  short: Curto-circuito. Nada pode ser construído aqui, pois três estruturas se tocariam.
  source: A Nascente. Nada pode ser construído nela.
  abandoned: sem dono
  energized: Com energia
  scored: Já pontuou. Abandone a estrutura para recuperar os peões.

log:
  tile: colocou uma peça
  built: construiu {structure}
  abandoned: abandonou {structure}
  marker: pôs um marcador
  marker_paid: "ganhou {count}\u00a0MW"
  marker_back: recuperou um marcador
  line: completou uma linha
  scored: "pontuou {count}\u00a0MW"
  discarded: Uma peça não encaixava
  turn: {scored: pontuou, line: acendeu, built: construiu, abandoned: abandonou, marker: marcou, tile: pôs uma peça}

card:
  title: Como jogar Eletrika
  turn: Seu turno
  power: Energia
  scoring: Pontuação
  one_action: Coloque uma peça, construa ou abandone. Você também pode pontuar, antes ou depois.
  tile_name: Colocar uma peça.
  tile: Ela deve tocar o mapa. Rio com rio, lago com lago; campos e bosques combinam entre si.
  bonus_name: Depois, um bônus opcional.
  bonus: Construa na peça nova com {bonus_pawns} peões ou ponha nela um marcador, que rende seus MW se um rival construir ali.
  build_name: Construir.
  build: Ponha uma estrutura do estoque em qualquer peça vazia, menos a Nascente, com {pawns} dos seus peões em pé.
  abandon_name: Abandonar.
  abandon: Recolha seus peões de quantas estruturas quiser; elas ficam e conduzem energia. Não se pontua no mesmo turno. O botão menor abandona tudo o que já pontuou.
  line: Uma linha passa por peças vizinhas nesta ordem, sejam de quem forem as estruturas. Todas as de uma linha ficam energizadas, e linhas que dividem uma estrutura formam uma rede.
  fed_by: "{structure}, após {feeder}"
  short_name: Curto-circuito.
  short: Três estruturas nunca podem se tocar todas entre si. Esta placa marca a peça onde isso aconteceria.
  sets: Pontue um conjunto de estruturas suas, energizadas, na mesma rede e com os peões em pé. Depois, os peões se deitam. O selo dourado no cartão mostra o melhor conjunto de cada um.
  forest_name: Bosques.
  forest: Para cada estrutura, {forest} MW por borda vizinha de bosque voltada para ela, na cor mais numerosa.
  demand_name: Alta Demanda.
  demand: "{demand} MW a mais se o conjunto tiver a estrutura da primeira ficha de bônus."
  end_name: O fim.
  end: Quando a pilha acaba, terminem a rodada e joguem mais {rounds}. Vence quem tem mais MW; depois, mais peões no mapa.
  keys: "Teclas: 1–3 peças/marcadores · 4–8 estruturas · setas, Enter · R gira · S pontua · D outro · A abandona · W abandona o que já pontuou · E encerra · Z desfaz\nU (ou a pilha) peças que não saíram · T ver através · I J K L movem · + − zoom · F enquadra · F2 histórico · F3 revê os turnos · F5 análise · N dica · H ajuda"
  ours: As peças, as quantidades, a maioria dos valores dos conjuntos e alguns detalhes são uma reconstrução nossa.

to_you:
  tip:
    threat: "O melhor conjunto que você pode pontuar\n{sum}"
