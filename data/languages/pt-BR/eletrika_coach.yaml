points: "{count} MW"
when: {one: no próximo turno, other: "nos próximos {count} turnos"}
with_set: "{when}, com {set}"
toll: O marcador que está ali rende {count} MW a {name}.
set:
  different: "{count} estruturas diferentes"
  plant: "{count} usinas"
  tower: "{count} torres"
  substation: "{count} subestações"
  pole: "{count} postes"
  city: "{count} cidades"

# Clauses, joined by `coach.then`.
deed:
  tile: colocar esta peça
  build: construir {structure}
  bonus: construir {structure} nela
  marker: pôr o marcador de valor {count}
  abandon: {one: abandonar esta estrutura, other: "abandonar estas {count} estruturas"}
  score: {one: pontuar um conjunto, other: "pontuar {count} conjuntos"}
  end: encerrar o turno

# The other move, as the subject of a flaw.
doing:
  build: construir {structure}
  build_instead: construir {structure} neste lugar
  build_elsewhere: construir {structure} em outro lugar
  tile: colocar uma peça
  tile_elsewhere: colocar uma peça em outro lugar
  marker: pôr um marcador
  no_bonus: dispensar a ação bônus
  abandon: abandonar
  abandon_others: abandonar outras estruturas
  score: pontuar agora
  score_another: pontuar outro conjunto
  wait: esperar para pontuar
  to_score: "{main} para pontuar já"

# A merit and a flaw are joined by `verdict.contrast`.
merit:
  scores: Rende {amount} agora
  sets_up: Permite pontuar {amount} {when}
  waits: Deixa seu conjunto crescer, para render {amount} {when}
  set_ready: Deixa você com {set}, um conjunto pronto de pelo menos {amount}
  set_to_come: Deixa você com {set}, que valem {amount} quando estiverem na mesma linha
  tie_break: {one: "Deixa 1 peão seu no mapa, para o desempate", other: "Deixa {count} peões seus no mapa, para o desempate"}
  hastens: Gasta uma peça, o que aproxima o fim com você {amount} à frente
  delays: Não gasta peça, o que dá mais tempo para tirar {amount} de diferença
  energizes: {one: "Constrói {structure} que já recebe energia", other: "Energiza {count} estruturas suas"}
  power_soon: Constrói {structure} que deve receber energia em até {count} turnos
  links:
    one: Constrói {structure} que se liga a uma estrutura vizinha
    other: Constrói {structure} que se liga a {count} estruturas vizinhas
  spends_no_pawn: Não gasta nenhum peão
  forest_site: Os bosques em volta deste lugar somam {amount} ao pontuar
  forest_tile: O bosque desta peça soma {amount} às suas estruturas
  keeps_structures: Mantém todas as estruturas que ainda podem pontuar
  pawns: {one: Deixa você com 1 peão para construir, other: "Deixa você com {count} peões para construir"}
  pawns_back: {one: Você volta a ter 1 peão para construir, other: "Você volta a ter {count} peões para construir"}
  builds: Dá a você {structure} para um conjunto
  builds_by_forest: Dá a você {structure} com {amount} de bosque
  own_site: Abre o lugar da sua próxima construção
  own_site_by_forest: Abre um lugar com {amount} de bosque para sua próxima construção
  pays_nobody: Não paga nada a nenhum rival
  holds: Limita {name} a {amount} {when}
  holds_all: Deve impedir {name} de pontuar {when}
  takes_site: Ocupa o lugar onde {name} construiria {structure}
  shorts_site: Põe em curto-circuito o lugar onde {name} construiria {structure}
  opens_no_site: Não abre nenhum lugar que interesse a {name}
  feeds_nobody: Não leva energia às estruturas de {name}
  no_forest_for: Não soma bosque às estruturas de {name}
  poor_sites: Não deixa nenhum lugar livre com mais de {amount} de bosque
  bare_sites: Não deixa nenhum lugar livre de frente para um bosque
  marker:
    wanted: Um rival quer este lugar, então seu marcador deve render {amount}
    by_power: Cobra {amount} dos rivais por um lugar ao lado da rede energizada
    by_structure: Cobra {amount} dos rivais por um lugar onde uma linha pode continuar
    by_forest: Cobra {amount} dos rivais por um lugar de frente para um bosque
  spoils_marker: Põe em curto-circuito o marcador de {name}, que deixa de render {amount}
flaw:
  scores: "{other} rende {amount}"
  scores_nothing: "{other} não rende nada"
  leaves_unscored: "{other} deixa seu conjunto sem pontuar"
  never_scores: "{other} deixa seu conjunto sem pontuar de vez"
  sets_up: depois de {other}, {amount}
  sets_up_nothing: depois de {other}, provavelmente nada
  cashes_in: "{other} gasta o conjunto por {amount}"
  best_set: depois de {other}, seu melhor conjunto vale {amount}
  no_set: depois de {other}, você fica sem conjunto
  only: depois de {other}, {count}
  hastens: "{other} não gasta nenhuma"
  delays: "{other} aproxima o fim"
  dark: "{other} deixa você com uma estrutura sem energia"
  stays_dark: "{other} prende peões numa estrutura que deve seguir sem energia por ora"
  dead_end: "{other} ocupa um lugar aonde a energia nunca vai chegar"
  links_none: "{other} deixa você com uma estrutura sem nenhuma ligação"
  energizes: "{other} energiza só {count}"
  energizes_none: "{other} não energiza nada seu"
  forest_site: "{other} ganha {amount} de bosque"
  bare_site: "{other} ocupa um lugar sem nenhum"
  forest_tile: "{other} soma {amount}"
  no_forest: "{other} não soma nada"
  gives_up: {one: "{other} abre mão de uma", other: "{other} abre mão de {count}"}
  pawns: depois de {other}, você fica com {count}
  no_pawns: depois de {other}, você fica sem nenhum
  abandons:
    one: "{other} gasta o turno recolhendo peões, com 1 ainda na mão"
    other: "{other} gasta o turno recolhendo peões, com {count} ainda na mão"
  builds_nothing: {one: "{other} deixa seu peão parado", other: "{other} deixa seus {count} peões parados"}
  no_such_site: "{other} não põe peça ali"
  pays: "{other} cai no marcador de {name}, que ganha {amount}"
  lets_score:
    plain: "{other} deixa {name} fazer {amount}"
    feeds: "{other} leva energia a {name}, que pode fazer {amount}"
    leaves_site: "{other} deixa este lugar para {name}, que pode fazer {amount}"
    opens_site: "{other} abre um lugar para {name}, que pode fazer {amount}"
  leaves_site: "{other} deixa o lugar livre"
  opens_site: "{other} abre um, onde {name} construiria {structure}"
  feeds: "{other} energiza {count} delas"
  forest_for: "{other} soma {amount}"
  rich_site: "{other} oferece a {name} um com {amount}"
  small_marker: "{other} cobra só {amount}"
  no_marker: "{other} não cobra nada"
  leaves_marker: "{other} deixa o marcador em jogo"

# Kinds of mistake. Their keys are stored in reviews, so they never change.
kind:
  missed_win: {name: Deixar a vitória escapar, tip: "No último turno, teste cada construção com o conjunto que ela permite pontuar."}
  unscored: {name: Deixar de pontuar, tip: Pontuar é de graça. Só espere se o conjunto estiver prestes a crescer.}
  missed_set: {name: Não ver um conjunto, tip: Procure uma construção que complete um conjunto na hora.}
  small_set: {name: Pontuar um conjunto menor, tip: Some os bosques e a Alta Demanda a cada conjunto antes de escolher.}
  scored_early: {name: Pontuar cedo demais, tip: Um par vale muito mais depois de crescer.}
  no_plan: {name: Construir sem pensar no conjunto, tip: "Escolha primeiro o próximo conjunto, e construa para ele."}
  no_power: {name: Construir longe da energia, tip: Construa onde uma linha passa ou logo vai passar.}
  missed_line: {name: Não se ligar a uma linha, tip: Procure a construção que energizaria suas estruturas.}
  missed_forest: {name: Esquecer os bosques, tip: Conte as bordas de bosque voltadas para cada lugar.}
  idle_pawns: {name: Deixar peões parados, tip: Peão na mão não pontua. Procure um bom lugar a cada turno.}
  out_of_pawns: {name: Ficar sem peões, tip: Recolha os peões das estruturas já pontuadas antes de precisar deles.}
  hasty_abandon: {name: Abandonar cedo demais, tip: Abandonar custa um turno inteiro. Espere até recuperar muitos peões.}
  gave_site: {name: Dar bons lugares aos rivais, tip: Pense onde o próximo jogador gostaria de construir.}
  fed_rival: {name: Ajudar as estruturas dos rivais, tip: Veja de quem são as estruturas que ganham energia ou bosque com sua jogada.}
  no_defence: {name: Deixar um rival pontuar, tip: Veja o que seus rivais estão prestes a pontuar.}
  paid_marker: {name: Pagar marcadores dos rivais, tip: "Antes de construir sobre um marcador, desconte o valor dele do seu ganho."}
  unused_marker: {name: Não usar os marcadores, tip: Marcador é de graça. Ponha um em todo lugar que um rival vá querer.}

tip:
  goal: "Vence quem tiver mais MW. Coloque peças, construa nelas uma linha que ligue {start} a {end} e pontue conjuntos das suas estruturas."
  bonus: "Uma peça nova dá uma ação bônus: ponha um marcador nela, ou construa ali agora com {pawns} peões em vez de {usual}."
  set:
    one: Você tem um conjunto! Pontuar é de graça, uma vez por turno, antes ou depois da sua ação.
    other: Você tem um conjunto! Pontuar é de graça, {count} vezes por turno, antes ou depois da sua ação.
  demand: A primeira ficha da fila mostra a Alta Demanda. Agora, um conjunto com {structure} rende {count} MW a mais.
  last_rounds: A pilha acabou, e a partida termina após a rodada {round}. Conjuntos não pontuados até lá não valem nada.
  no_pawns: Você não tem peões para construir. Abandone estruturas para recuperá-los; nesse turno, não dá para pontuar.
  lying: Os peões se deitam depois de pontuar e não pontuam de novo. Abandone a estrutura para recuperá-los.
  dark: Esta estrutura ainda está sem energia. Ela só pontua em uma linha que ligue {start} a {end}, seja de quem for o resto.
  forest: Há bosques voltados para esta estrutura. Ao pontuar, cada borda da cor mais comum soma {count} MW.
  short_circuit: "Curto-circuito: ninguém pode construir aqui, pois três estruturas nunca podem se tocar todas entre si."
  marker: Este marcador é de um rival. Você pode construir aqui, mas o dono ganha {count} MW.

to_you:
  toll: O marcador que está ali rende {count} MW a você.
  merit:
    holds: Limita você a {amount} {when}
    holds_all: Deve impedir você de pontuar {when}
    takes_site: Ocupa o lugar onde você construiria {structure}
    shorts_site: Põe em curto-circuito o lugar onde você construiria {structure}
    opens_no_site: Não abre nenhum lugar que interesse a você
    feeds_nobody: Não leva energia às suas estruturas
    no_forest_for: Não soma bosque às suas estruturas
    spoils_marker: Põe em curto-circuito o seu marcador, que deixa de render {amount}
  flaw:
    pays: "{other} cai no seu marcador, e você ganha {amount}"
    lets_score:
      plain: "{other} deixa você fazer {amount}"
      feeds: "{other} leva energia a você, que pode fazer {amount}"
      leaves_site: "{other} deixa este lugar para você, que pode fazer {amount}"
      opens_site: "{other} abre um lugar para você, que pode fazer {amount}"
    opens_site: "{other} abre um, onde você construiria {structure}"
    rich_site: "{other} oferece a você um com {amount}"
