designer: Um jogo de Phil Walker-Harding
publisher: Publicado pela CMON em 2018
blurb: Junte esferas de energia e construa máquinas que disparam umas às outras.
about: Selecione esferas, gaste-as em gizmos e monte reações em cadeia que rendem mais a cada turno. Um jogo de Phil Walker-Harding.
short_game: Os dois laboratórios começam pela metade, por isso esta primeira partida é curta. Para uma dica, clique na lâmpada.
who_starts: Começa quem consertou alguma coisa mais recentemente.

inside: dentro
left: {one: resta 1, other: "restam {count}"}
none_left: Vazio
newest: Último
see_lab: Laboratório
builds: "{name} constrói"
files: "{name} arquiva"

column:
  upgrade: Melhorias
  converter: Conversores
  file: Ao arquivar
  pick: Ao selecionar
  build: Ao construir
  archive: Pasta {count}/{limit}
empty:
  upgrade: Gizmos que ampliam limites ou mudam regras
  converter: Gizmos que transformam energia ao pagar
  file: Gizmos que disparam ao Arquivar
  pick: Gizmos que disparam ao Selecionar
  build: Gizmos que disparam ao Construir
  archive: Cartas guardadas para construir depois
limit:
  storage: Anel
  archive: Pasta
  research: Pesquisa
race:
  gizmos: Acaba com {count} gizmos
  level3: ou {count} de nível 3
  last: Última rodada!
  over: Fim de jogo

prompt:
  options: {one: "{last}.", other: "{first}, ou {last}."}
  pass: Não há nada que você possa fazer, então passe a vez.
  end: Não há mais nada para usar, e o turno pode terminar.
  stuck:
    one: "{reason} Um gizmo disparado fica sem efeito."
    other: "{reason} {count} gizmos disparados ficam sem efeito."
  covered: Peça aos outros que não olhem e veja suas cartas.
  by_itself:
    chain: {one: Um gizmo entrou em ação!, other: Reação em cadeia! Seus gizmos entraram em ação.}
    return: As outras cartas voltam ao fundo do baralho.
  holding_sphere: Solte a esfera no seu Anel de Energia.
  holding:
    drag:
      both: Solte no laboratório para Construir, ou na Pasta para Arquivar.
      build: Solte no laboratório para Construir.
      file: Solte na Pasta para Arquivar.
      neither: Agora não dá para construir nem arquivar esta carta. Devolva-a.
    click:
      both: Clique no laboratório para Construir, ou na Pasta para Arquivar.
      build: Clique no laboratório para Construir.
      file: Clique na Pasta para Arquivar.
      neither: Agora não dá para construir nem arquivar. Clique no lugar dela para devolver.
    keys:
      both: B constrói, e F arquiva. As setas trocam a carta.
      build: B constrói. As setas trocam a carta.
      file: F arquiva. As setas trocam a carta.
      neither: Agora não dá para construir nem arquivar esta carta. Esc a devolve.
  mouse:
    action:
      pick: selecione uma esfera
      both: construa ou arquive
      build: construa uma carta
      file: arquive uma carta
      research: pesquise
    chain:
      one: Um gizmo disparou! Clique nele para usá-lo.
      other: Reação em cadeia! Use os {count} gizmos acesos em qualquer ordem.
    pick:
      one: Seu gizmo permite selecionar uma esfera na Fila de Energia. Selecione ou pule.
      other: Seu gizmo permite selecionar {count} esferas na Fila de Energia. Selecione ou pule.
    file: Seu gizmo permite Arquivar. Arraste uma carta para a sua Pasta ou pule.
    research: Seu gizmo permite Pesquisar. Escolha um baralho ou pule.
    free_build: Seu gizmo constrói de graça uma carta de nível {level}. Arraste uma para o laboratório ou pule.
    choose:
      both: Arraste uma carta para o laboratório ou a Pasta, ou não fique com nenhuma.
      build: Arraste uma carta acesa para o laboratório, ou não fique com nenhuma.
      file: Arraste uma carta para a Pasta, ou não fique com nenhuma.
      neither: Não dá para construir nem arquivar estas cartas. Não fique com nenhuma.
    paying: Clique nas esferas e nos conversores do seu laboratório e depois em Construir.
    return: Arraste as cartas para a ordem que quiser e devolva-as.
  keys:
    action:
      pick: selecione (1–{last})
      both: construa ou arquive (C)
      build: construa (C)
      file: arquive (C)
      research: "pesquise (J\u00a0K\u00a0L)"
    chain:
      one: Um gizmo disparou! Aperte U para usá-lo.
      other: Reação em cadeia! Aperte as teclas dos {count} gizmos acesos em qualquer ordem.
    pick:
      one: Seu gizmo permite selecionar uma esfera (1–{last}). S pula.
      other: Seu gizmo permite selecionar {count} esferas (1–{last}). S pula.
    file: Seu gizmo permite Arquivar (C, depois F). S pula.
    research: "Seu gizmo permite Pesquisar (J\u00a0K\u00a0L). S pula."
    free_build: Seu gizmo constrói de graça uma carta de nível {level} (C, depois B). S pula.
    choose:
      both: Pegue uma carta (C) para construir ou arquivar, ou nenhuma (S).
      build: Pegue uma carta (C) para construir, ou nenhuma (S).
      file: Pegue uma carta (C) para arquivar, ou nenhuma (S).
      neither: Não dá para construir nem arquivar estas cartas. Não fique com nenhuma (S).
    paying: Tab e Enter escolhem esferas e conversores, P sugere outro jeito e B constrói.
    return: C pega uma carta, as setas a movem e Enter a solta. R devolve todas.

target:
  pick: Selecionar
  lab: Construir no laboratório
  archive: Arquivar
  ring: Como pagar
astray:
  sphere: Para selecionar uma esfera, solte-a no seu Anel de Energia.
  card: Solte a carta no laboratório para Construir, ou na Pasta para Arquivar.
  order: Solte a carta entre as outras para mudar a ordem.
ghost:
  pay: Construir, pagando
  propose: Pagar assim, ou de outro jeito
  free: Construir de graça
  last_round: Se você construir, esta será a última rodada.
  file: Arquivar para depois
  fires: {one: Dispara 1 gizmo, other: "Dispara {count} gizmos"}
note:
  going_off: Disparou e já vai funcionar.
  worked: Já funcionou neste turno.
  discount: Para você, custa {count}.
  rivals:
    one: "{last} já pode construí-la."
    other: "{first} e {last} já podem construí-la."
  affordable: Você tem energia para esta carta.
  mouse:
    ready: Disparou! Clique para usar.
    build: Arraste até o laboratório para construir.
    ways: Arraste até o laboratório para construir, ou até o Anel de Energia para escolher como pagar.
    file: Arraste até a Pasta para guardá-la.
    order: Arraste para outro lugar na ordem.
  keys:
    ready: Disparou! Enter usa.
    build: B constrói.
    ways: B constrói, e P escolhe como pagar.
    file: F arquiva.
    order: Enter pega a carta, e as setas a movem.

chain:
  title: Reação
  ready: {one: 1 pronto, other: "{count} prontos"}
  used: {one: 1 usado, other: "{count} usados"}
  run: Uso rápido ({count})
  skip: Pular
  none: Sem faíscas ainda
  longest: "Maior até agora: {count}"
  of: Reação de {count}!
  cheer:
    warm: Está saindo faísca
    hot: Pegando fogo
    wild: Ninguém segura
loss:
  end:
    one: Um gizmo disparou e você ainda não o usou.
    other: "{count} gizmos dispararam e você ainda não os usou."
  skip: O resto do efeito se perde, e ele não funciona de novo neste turno.
  room: Ele dá até {offered} esferas, mas seu Anel de Energia só tem lugar para {count}.
ask_skip:
  title: Pular este gizmo?
  text: "{loss}"
  "yes": Pular
  "no": Continuar jogando
ask_use:
  title: Usar este gizmo agora?
  text: "{loss}"
  "yes": Usar
  "no": Ainda não

tray:
  covered: Só {name} pode ver estas cartas
  choose: "Sua pesquisa: fique com uma carta, no máximo"
  of: "{name} está vendo estas cartas"
  return: Estas vão para o fundo do baralho. A número 1 sai primeiro.
  unseen: {one: Lendo 1 carta, other: "Lendo {count} cartas"}
  button:
    order: Quero ordenar o resto
    uncover: Ver minhas cartas
    skip: Não ficar com nenhuma
    return: Devolver nesta ordem

pay:
  title: Como você vai pagar?
  many_ways: Há jeitos demais para listar. No laboratório, clique em uma esfera ou em um conversor para pôr ou tirar.
  many_ways_by_keys: Há jeitos demais para listar. P sugere alguns; as setas e Enter montam qualquer outro.
  ways:
    one: Só há um jeito de pagar.
    other: Há {count} jeitos de pagar. No laboratório, clique em uma esfera ou em um conversor para pôr ou tirar.
  ways_by_keys:
    one: Só há um jeito de pagar.
    other: Há {count} jeitos de pagar. P passa de um a outro.
  no_sphere:
    one: Nenhum jeito de pagar usa esta cor.
    other: Nenhum jeito de pagar precisa de {count} desta cor.
  no_converter: Nenhum jeito de pagar precisa deste conversor.
  direct: Não precisa de conversor.
  short: Ainda não basta. Junte uma esfera ou um conversor aceso.
  clear: Limpar
  propose: Sugerir
  another: Outro jeito
  build: Construir

tip:
  order: As cartas que sobram vão sozinhas para o fundo do baralho. Ligue para escolher a ordem delas.
  chain: O medidor conta os gizmos usados em um turno. Uma reação longa, por si só, não vale pontos.
  rival: Deixar este laboratório aberto, para ler as cartas
  own_lab: Voltar ao seu laboratório
  group:
    upgrade: Melhorias, e o que elas mudam
    converter: Conversores, e as energias que eles aceitam
    file: Gizmos de Arquivar, e o que eles dão
    pick: Gizmos de Selecionar, e as esferas que os disparam
    build: Gizmos de Construir, e as cartas que os disparam
  run: Usa todos os gizmos que não pedem decisão e não desperdiçam nada
  skip: Abrir mão deste efeito
  tokens: As fichas de vitória são pontos que os gizmos rendem. Elas nunca acabam.
  dispenser: As esferas saem ao acaso. A placa conta quantas de cada cor há lá dentro.
  race: A rodada em que alguém chega a {gizmos} gizmos, ou a {level3} de nível 3, é a última.
  score: "Pontos se o jogo acabasse agora: {gizmos} dos gizmos, {tokens} das fichas e {bonus} das cartas de fim de jogo."
  score_with_head_start: "Pontos se o jogo acabasse agora: {head_start} de vantagem, {gizmos} dos gizmos, {tokens} das fichas e {bonus} das cartas de fim de jogo."
  storage: "Esferas que cabem no Anel de Energia: {limit}."
  archive: "Cartas que cabem na Pasta: {limit}."
  research: "Cartas vistas em uma pesquisa: {limit}."

pile:
  unseen: {one: 1 carta ainda não vista, other: "{count} cartas ainda não vistas"}
  put_under: {one: Você pôs 1 no fundo, other: "Você pôs {count} no fundo"}
  deck: {one: 1 carta no baralho, other: "{count} cartas, a partir do topo"}
  left_out: {one: 1 fora da partida, other: "{count} fora da partida"}
  none:
    unseen: Todas já foram vistas
    deck: O baralho está vazio
  about:
    unseen: Cada uma está no baralho, na pesquisa de alguém, ou ficou fora da partida.
    put_under: A número 1 sai primeiro.
    deck: A número 1 sai primeiro.
    left_out: Estas nunca iam sair.
  later:
    put_under:
      one: A que você pôs no fundo está na página {page}.
      other: As {count} que você pôs no fundo estão na página {page}.
    left_out:
      one: A que ficou fora da partida está na página {page}.
      other: As {count} que ficaram fora da partida estão na página {page}.
  level: Nível {level}
  research: {one: "Clique para pesquisar 1 carta ({key}).", other: "Clique para pesquisar {count} cartas ({key})."}
  open: Clique na etiqueta para ampliar (D).
  more: "Mais {count}: clique na etiqueta (D)."

turn:
  built: {one: construiu, other: "construiu {count}"}
  filed: {one: arquivou, other: "arquivou {count}"}
  researched: pesquisou
  kept_none: pesquisou e devolveu tudo
  picked: selecionou

log:
  picked: selecionou {spheres}
  drew: tirou {spheres}
  paid: pagou {spheres}
  mixed: "{count} esferas: {colours}"
  list: "{first}, {last}"
  some:
    heat: {one: "{count} Térmica", other: "{count} Térmicas"}
    electric: {one: "{count} Elétrica", other: "{count} Elétricas"}
    atomic: {one: "{count} Atômica", other: "{count} Atômicas"}
    battery: "{count} de Bateria"
  filed:
    display: arquivou a carta
    research: arquivou da pesquisa
  built:
    display: construiu o gizmo
    archive: construiu da Pasta
    research: construiu da pesquisa
  used: usou o gizmo
  skipped: pulou o gizmo
  gained: {one: ganhou 1 ponto, other: "ganhou {count} pontos"}
  researched: pesquisou o nível {level}
  took_none: não ficou com nenhuma

card:
  title: Como jogar Gizmos
  turn: Uma ação por turno
  gizmos: Seus gizmos
  winning: Para vencer
  pick_name: Selecionar.
  pick: Pegue uma esfera da Fila de Energia. No início, seu Anel de Energia guarda {storage}.
  build_name: Construir.
  build: Pague uma carta do Mostrador ou da sua Pasta com esferas da cor dela.
  file_name: Arquivar.
  file: Guarde uma carta do Mostrador para depois. No início, sua Pasta guarda {archive}.
  research_name: Pesquisar.
  research: Veja cartas de um baralho, {research} no início. Construa uma, arquive uma ou nenhuma; o resto vai para o fundo.
  chain_name: Reações em cadeia.
  chain: Quando você faz o que está antes da seta, o gizmo dispara. Use os disparados em qualquer ordem, uma vez por turno cada; eles podem disparar outros.
  draw_name: Esferas aleatórias.
  draw: Vêm às cegas do dispensador. Isso não é Selecionar, então não dispara nada.
  convert_name: Conversores.
  convert: Ao pagar, mudam a cor de uma esfera ou a dobram, uma vez por turno cada. Nada do que foi convertido sobra.
  upgrade_name: Melhorias.
  upgrade: Ampliam seus limites, dão descontos ou pontuam no fim.
  end_name: O fim.
  end: Quando alguém tiver {gizmos} gizmos, ou {level3} de nível 3, terminem a rodada. Nenhuma partida passa da rodada {rounds}.
  score_name: Pontos.
  score: Some as estrelas dos seus gizmos, suas fichas e suas cartas de fim de jogo. Vence quem tiver mais.
  tokens_name: Fichas de vitória.
  tokens: Alguns gizmos rendem fichas toda vez que funcionam.
  ties_name: Empates.
  ties: Vence quem tem mais gizmos; depois, mais esferas; depois, quem joga por último.
  table: Para ler a mesa
  discount_name: Preços.
  discount: Um preço verde é o que a carta custa depois dos descontos.
  threat_name: Rivais.
  threat: Os rostos ao lado do martelo mostram quem já pode construir a carta. Aponte para um rival e veja o laboratório inteiro.
  unseen_name: Baralhos.
  unseen: Aponte para um e veja quais cartas do nível ainda não apareceram.
  tally_name: O dispensador.
  tally: A placa conta as esferas de cada cor que há lá dentro.
  keys: "1–{last} seleciona uma esfera · J K L pesquisa o nível 1, 2, 3 · C pega uma carta, as setas trocam · B constrói · F arquiva · P escolhe como pagar\nU I Y… usam um gizmo disparado · A usa os que só dão ganho · S pula · R mostra ou devolve a pesquisa · O ordena · V laboratórios dos rivais\nD cartas ainda não vistas · Tab e setas movem · Enter pega e solta · E encerra o turno · Z desfaz · N dica · F2 jogadas · F3 revê os turnos · F5 análise · H esta carta · Esc cancela"

to_you:
  builds: Você constrói
  files: Você arquiva
  tray:
    covered: Só você pode ver estas cartas
    of: Você está vendo estas cartas
