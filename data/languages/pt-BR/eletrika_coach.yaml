points: "{count} MW"

# Clauses, joined by `coach.then`.
deed:
  tile: colocar esta peça
  build: construir {structure}
  bonus: construir {structure} nela
  marker: pôr o marcador de valor {count}
  abandon: {one: abandonar esta estrutura, other: "abandonar estas {count} estruturas"}
  score: pontuar um conjunto
  end: encerrar o turno

reason:
  line:
    one: Completa uma linha e acende uma cidade.
    other: Completa uma linha e energiza {count} estruturas.
  joins:
    one: Liga-se a uma linha e recebe energia na hora.
    other: Liga-se a uma linha e energiza {count} estruturas.
  score: Rende {count} MW.
  pays_rival: O marcador que está ali rende {count} MW a um rival.
  spoils_marker: Põe em curto-circuito um marcador rival de valor {count}, que volta sem render nada.
  tie_break: Na última rodada, os peões no mapa ainda podem desempatar.
  hopeless: A energia nunca chegará ali, mas ninguém mais poderá construir nesse lugar.
  links: {one: Liga-se a uma vizinha., other: "Liga-se a {count} vizinhas."}
  claims: Garante lugar em uma futura linha.
  future_set: Prepara um conjunto de {count} MW.
  forest: Os bosques vão somar {count} MW.
  marker: Se um rival construir nessa peça, você ganha {count} MW.
  tile_forest: O bosque soma {count} MW às suas estruturas.
  bonus: Ocupa logo o lugar novo, com {count} peões.
  setup: As primeiras peças não pontuam; só abrem espaço para todos construírem.
  tile_shorted: Ninguém pode construir nessa peça, então ela não abre lugar para os rivais.
  tile_site: Abre um lugar ao lado de uma estrutura, sem gastar peão.
  tile_quiet: Não gasta peão nem abre lugar ao lado de nenhuma estrutura.
  pawns_back:
    one: Devolve um peão para você construir.
    other: Devolve {count} peões para você construir.
  spent_already: A energia continua passando.
  given_up: O preço é abrir mão de uma estrutura que ainda não pontuou.
  set_keeps: Seu conjunto pode esperar, e talvez cresça.
  bonus_optional: Sem a ação bônus, você poupa peões e marcadores.
  done: Não há mais nada a ganhar neste turno.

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
