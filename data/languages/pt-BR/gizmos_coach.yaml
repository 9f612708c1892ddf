points: {one: 1 ponto, other: "{count} pontos"}
spheres: {one: 1 esfera, other: "{count} esferas"}
gizmos: {one: 1 gizmo, other: "{count} gizmos"}
times: {one: 1 vez, other: "{count} vezes"}
more:
  points: {one: 1 ponto a mais, other: "{count} pontos a mais"}
  spheres: {one: 1 esfera a mais, other: "{count} esferas a mais"}
  cards: {one: 1 carta a mais, other: "{count} cartas a mais"}
worth: {one: 1 ponto, other: "{count} pontos"}
no_worth: pontua no fim
priced: "{gizmo} ({worth})"

colour: {heat: Térmico, electric: Elétrico, atomic: Atômico, battery: de Bateria, any: multicolorido}
gizmo:
  a: um gizmo {colour} de nível {level}
  the: o gizmo {colour} de nível {level}
  another: o outro gizmo {colour} de nível {level}

# Clauses, joined by `coach.then`.
deed:
  pick: selecionar {sphere}
  file: arquivar {gizmo}
  build: construir {gizmo}
  research: pesquisar o nível {level}
  use: {one: usar este gizmo, other: "usar {count} gizmos"}
  take_none: não ficar com nenhuma carta
  return: devolver as cartas
  skip: pular o efeito
  end: encerrar o turno

# The other move, as the subject of a flaw.
doing:
  pick: selecionar {sphere}
  file: arquivar {gizmo}
  build: construir {gizmo}
  pay: pagar de outro jeito
  research: pesquisar o nível {level}
  use: usar um gizmo
  use_another: usar outro gizmo antes
  take_none: ficar sem carta
  return: devolver as cartas
  skip: pular o efeito
  end: encerrar o turno

# A merit and a flaw are joined by `verdict.contrast`.
merit:
  uses: Aproveita um gizmo disparado e rende {gain}
  scores: Rende {amount} agora
  scores_by_chain: Rende {amount} agora, sendo {count} dos gizmos que dispara
  builds: Constrói na hora e rende {amount}
  gathers: Garante {amount}
  gathers_by_chain:
    one: Traz {amount}, com a ajuda de um dos seus gizmos
    other: Traz {amount}, com a ajuda de {count} dos seus gizmos
  costs: {one: Custa só 1 esfera, other: "Custa só {count} esferas"}
  free: Não custa nenhuma esfera
  keeps_spheres: Poupa {spheres}
  finds: Nesta pesquisa, {odds} aparece um gizmo que você pode pagar
  affords: Deixa energia para construir {gizmo} no próximo turno
  may_afford: Deixa, {odds}, energia para construir {gizmo}
  nears: {one: "Fica faltando só 1 esfera para {gizmo}", other: "Ficam faltando {count} esferas para {gizmo}"}
  leads_to: Em até {count} turnos, {odds} você constrói {gizmo}
  files: Guarda uma carta ({worth}), e {odds} você a constrói em até {count} turnos
  files_near: Arquiva uma carta a apenas {amount} do seu alcance
  files_paid: Arquiva uma carta que você pode pagar no próximo turno
  archive_free: Mantém o espaço na sua Pasta
  stacks: Junta {spheres} para gastar de uma vez
  colour_wanted:
    one: Esta cor paga 1 carta da mesa
    other: Esta cor paga {count} cartas da mesa
  fires: Este gizmo deve disparar cerca de {times} nos seus próximos {count} turnos
  converts: Este conversor deve ajudar a pagar cerca de {times} nos seus próximos {count} turnos
  find_works: O gizmo que você achar deve funcionar cerca de {times} nos seus próximos {count} turnos
  sparks:
    built: Traz um gizmo que dispara com {count} cartas da mesa
    filed: Guarda para você um gizmo que dispara com {count} cartas da mesa
  means: Deixa energia para uma carta de {worth}
  frees_archive: Abre espaço na sua Pasta
  income: Neste turno e nos próximos {count}, você deve juntar cerca de {amount}
  may_file: Você continua podendo arquivar
  may_research: Você continua podendo pesquisar
  limit:
    storage: Seu Anel de Energia passa a guardar {count} esferas
    research: Cada pesquisa passa a mostrar {count} cartas
    archive: Sua Pasta passa a guardar {count} cartas
  grows: Daqui a {count} turnos você deve ter cerca de {amount}
  finishes: Você deve terminar a partida com cerca de {amount}
  calls_end: Faz desta rodada a última, com você {amount} à frente
  keeps_going: Mantém a partida em andamento
  denies: Tira da mesa uma carta ({worth}) que {name} já pode construir
  denies_sphere: Tira da fila a única esfera {colour}, de que {name} precisa para {gizmo}
  holds: Limita {name} a cerca de {amount} no próximo turno
  holds_all: Deixa {name} quase sem pontuar no próximo turno
flaw:
  wastes: "{other} desperdiça o efeito"
  scores: "{other} rende {amount}"
  scores_nothing: "{other} não rende nada"
  seldom_scores: "{other} raramente rende algo"
  gathers: "{other} traz {amount}"
  gathers_nothing: "{other} não traz nenhuma"
  seldom_gathers: "{other} raramente traz alguma"
  costs: "{other} custa {count}"
  spends: {one: "{other} gasta essa esfera", other: "{other} gasta essas esferas"}
  finds: "{other} {odds} revela um gizmo que você pode pagar"
  cannot_find: "{other} não tem como revelar um gizmo que você possa pagar"
  builds_nothing: "{other} não constrói nada"
  short: {one: "depois de {other}, falta 1 esfera", other: "depois de {other}, faltam {count} esferas"}
  affords: depois de {other}, {odds} a energia basta
  leads_there: depois de {other}, {odds}
  returns_it: "{other} manda essa carta para baixo do baralho"
  files_far: "{other} guarda uma carta a {amount} do seu alcance"
  scatters: depois de {other}, você tem só {spheres}
  colour_wanted: "{other} ajuda a pagar só {count}"
  colour_unwanted: "{other} traz uma cor que nenhuma delas tem"
  builds_upgrade: "{other} traz uma melhoria, que nunca dispara"
  works: "{other} traz um que funciona cerca de {times}"
  idle_gizmo: "{other} traz um que deve ficar quase sempre parado"
  takes_no_card: "{other} deixa a carta para quem quiser"
  sparks: {one: "{other} pega um que dispara com só 1", other: "{other} pega um que dispara com só {count}"}
  no_sparks: "{other} pega um que não dispara com nenhuma"
  means: depois de {other}, a melhor que você pode pagar vale {worth}
  no_means: depois de {other}, você não pode pagar nenhuma das que estão à vista
  archive_full: "{other} deixa a Pasta cheia, e você não pode arquivar"
  closes: "{other} proíbe isso até o fim da partida"
  limit: depois de {other}, só {count}
  grows: depois de {other}, cerca de {count}
  gives_time: "{other} dá tempo para alcançarem você"
  ends_behind: "{other} faz desta rodada a última, com você {amount} atrás"
  ends_beaten: "{other} faz desta rodada a última, e aí {odds} você perde"
  leaves_card: "{other} deixa a carta lá"
  leaves_sphere: "{other} deixa a esfera lá"
  lets_score: "{other} permite cerca de {amount}"

# Kinds of mistake. Their keys are stored in reviews, so they never change.
kind:
  missed_win: {name: Deixar a vitória escapar, tip: "No último turno, conte quanto cada construção e sua reação em cadeia rendem."}
  unused_gizmo: {name: Deixar gizmo sem usar, tip: "Antes de encerrar o turno, use todos os gizmos acesos."}
  missed_build: {name: Deixar de construir, tip: "Antes de tudo, confira cada carta que você pode pagar."}
  weak_build: {name: Construir por menos pontos, tip: Compare tudo o que você pode pagar e some o que cada carta dispara.}
  hasty_build: {name: Construir cedo demais, tip: Uma esfera a mais pode pagar uma carta bem melhor.}
  idle_gizmo: {name: Construir gizmos que ficam parados, tip: Prefira um gizmo que suas próximas jogadas vão disparar.}
  missed_chain: {name: Não disparar seus gizmos, tip: Procure a jogada que mais põe seu laboratório para funcionar.}
  dear_payment: {name: Pagar com as esferas erradas, tip: Guarde as esferas de que sua próxima carta precisa.}
  wrong_sphere: {name: Selecionar a cor errada, tip: "Escolha primeiro a próxima carta, e depois a esfera para ela."}
  no_plan: {name: Não preparar a próxima construção, tip: Pense no que você poderá pagar no próximo turno.}
  poor_research: {name: Pesquisar com pouca chance, tip: Pesquise um nível cujas cartas suas esferas possam pagar.}
  missed_research: {name: Esquecer a pesquisa, tip: "Com esferas sobrando e nada para comprar, os baralhos costumam ter uma carta."}
  missed_card: {name: Deixar passar uma boa carta, tip: Arquive uma carta que você logo poderá pagar.}
  idle_filing: {name: Arquivar cartas fora de alcance, tip: Uma carta que você não consegue pagar trava sua Pasta.}
  gift: {name: Deixar aos rivais o que eles querem, tip: Veja o que seus rivais estão quase podendo pagar.}
  early_end: {name: Encerrar a partida cedo demais, tip: Confira o placar antes de construir o gizmo que encerra a partida.}
  late_end: {name: Não encerrar a partida na frente, tip: "Quando estiver na frente, procure uma construção que faça desta rodada a última."}

tip:
  goal: "Vence quem tiver mais pontos. Junte esferas e gaste-as para construir gizmos, que dão pontos e poderes."
  research: Só você vê estas cartas. Construa uma, arquive uma ou não fique com nenhuma; as outras vão para baixo do baralho.
  return: Estas cartas vão para baixo do baralho na ordem que você escolher. Os gizmos disparados esperam até lá.
  fired: Sua jogada disparou este gizmo! Clique nele para usá-lo antes de encerrar. Cada gizmo funciona uma vez por turno.
  chain: O efeito de um gizmo pode disparar outros. Use-os na ordem que quiser, enquanto houver algum aceso.
  last_round: Este é o seu último turno. Agora só os pontos contam; no empate, vence quem tem mais gizmos.
  end_near: O fim está perto. Quando alguém tiver {gizmos} gizmos, ou {level3} de nível 3, aquela rodada será a última.
  full_ring:
    one: Seu Anel de Energia está cheio, com 1 esfera, e não cabe mais nenhuma. Construa para abrir espaço.
    other: Seu Anel de Energia está cheio, com {count} esferas, e não cabe mais nenhuma. Construa para abrir espaço.
  build: Se quiser, você já pode pagar esta carta. Uma carta arrastada para o laboratório dá pontos e um efeito até o fim da partida.
  converter: Este conversor transforma sua energia na hora de pagar, uma vez por turno. Agora ele ajuda a pagar uma carta.
  archive:
    one: Só você pode construir uma carta arquivada, pelo custo normal. Sua Pasta guarda 1 carta, até você construí-la.
    other: Só você pode construir uma carta arquivada, pelo custo normal. Sua Pasta guarda {count} cartas.

to_you:
  merit:
    denies: Tira da mesa uma carta ({worth}) que você já pode construir
    denies_sphere: Tira da fila a única esfera {colour}, de que você precisa para {gizmo}
    holds: Limita você a cerca de {amount} no próximo turno
    holds_all: Deixa você quase sem pontuar no próximo turno
