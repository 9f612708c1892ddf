points: {one: 1 ponto, other: "{count} pontos"}

gizmo:
  heat: um gizmo Térmico de nível {level}
  electric: um gizmo Elétrico de nível {level}
  atomic: um gizmo Atômico de nível {level}
  battery: um gizmo de Bateria de nível {level}
  any: um gizmo multicolorido de nível {level}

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

reason:
  fires: {one: Dispara um dos seus gizmos., other: "Dispara {count} dos seus gizmos."}
  earns: {one: Rende 1 ponto., other: "Rende {count} pontos."}
  chain_points: {one: A reação em cadeia ainda dá 1 ponto., other: "A reação em cadeia ainda dá {count} pontos."}
  draws: {one: Dá uma esfera aleatória de graça., other: "Dá {count} esferas aleatórias de graça."}
  ends_game: Faz desta rodada a última.
  converts: {one: Um conversor ajuda a pagar., other: "{count} conversores ajudam a pagar."}
  works:
    file: De agora em diante, ele pode disparar quando você arquivar.
    pick: De agora em diante, ele pode disparar quando você selecionar uma cor indicada nele.
    build: De agora em diante, ele pode disparar quando você construir o que ele indica.
    converter: Como conversor, ele facilita pagar os próximos gizmos.
    upgrade: Como melhoria, ele vale até o fim da partida.
  keeps: Guarda a carta para só você construir.
  lacking: {one: Falta 1 esfera para pagá-la., other: "Faltam {count} esferas para pagá-la."}
  affordable: Você já tem energia para pagá-la.
  within_reach: Põe {gizmo} ao seu alcance.
  nearer: Deixa você mais perto de pagar {gizmo}.
  stocks: Guarda energia para as cartas que ainda virão.
  tie_break: Na última rodada, uma esfera a mais ainda pode desempatar.
  research:
    one: Mostra uma carta oculta, que talvez dê para construir ou arquivar na hora.
    other: Mostra {count} cartas ocultas, e talvez dê para construir ou arquivar uma na hora.
  take_none: Guarda suas esferas e sua Pasta para uma carta melhor.
  return: Elas vão para baixo do baralho, então a ordem quase nunca importa.
  optional: Usar um gizmo é opcional, e o treinador não vê ganho nisso agora.
  no_better: A partida está acabando, e o treinador não vê como ganhar mais.
  done: Não há mais nada a fazer neste turno.

tip:
  goal: "Vence quem tiver mais pontos. Junte esferas e gaste-as para construir gizmos, que dão pontos e poderes."
  research: Só você vê estas cartas. Construa uma, arquive uma ou não fique com nenhuma; as outras vão para baixo do baralho.
  return: Estas cartas vão para baixo do baralho na ordem que você escolher. Os gizmos disparados esperam até lá.
  fired: Sua jogada disparou este gizmo! Clique nele para usá-lo antes de encerrar. Cada gizmo funciona uma vez por turno.
  chain: O efeito de um gizmo pode disparar outros. Use-os na ordem que quiser, enquanto houver algum aceso.
  last_round: Este é o seu último turno. Agora só os pontos contam; no empate, vence quem tem mais gizmos.
  end_near: O fim está perto. Quando alguém tiver {gizmos} gizmos, ou {level3} de nível 3, aquela rodada será a última.
  full_ring: Seu Anel de Energia está cheio, com {count} esferas, e não cabe mais nenhuma. Construa para abrir espaço.
  build: Se quiser, você já pode pagar esta carta. Uma carta arrastada para o laboratório dá pontos e um efeito até o fim da partida.
  converter: Este conversor transforma sua energia na hora de pagar, uma vez por turno. Agora ele ajuda a pagar uma carta.
  archive:
    one: Só você pode construir uma carta arquivada, pelo custo normal. Sua Pasta guarda 1 carta, até você construí-la.
    other: Só você pode construir uma carta arquivada, pelo custo normal. Sua Pasta guarda {count} cartas.
