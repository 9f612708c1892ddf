workshop:
  box: Crie cartas, mude as nossas, ou defina outros limites e finais.
  position: Monte qualquer mesa, e depois jogue, analise ou crie um desafio. Ao assistir a uma partida, o lápis abre aquele turno aqui.
page:
  cards: Cartas
  numbers: Limites e finais
about:
  cards: Clique numa carta para mudá-la, ou crie uma nova. O desenho e a frase acompanham cada mudança.
  numbers: A rodada em que alguém atinge qualquer dos finais é a última.
  position: Arraste cartas para um laboratório, uma Pasta ou o Mostrador, e esferas para um anel ou a fila. Arraste de volta para tirar. O que faltar é sorteado.
level_number: Nível {level}
starting: Iniciais
new: Nova carta
copy: Copiar
remove: Tirar
choose: Clique numa carta para mudá-la.
unreadable: Esta carta tem um problema. Escolha as partes dela de novo, abaixo.
level: Nível
cost: Custo
points: Pontos
amount: Quantidade
effects: Efeitos
when: Quando
then: O que ela faz
trigger:
  file: Você arquiva uma carta
  pick_CS: Você seleciona uma esfera…
  build_from_archive: Você constrói da Pasta
  build_level_L: Você constrói carta de um nível
  build_CS: Você constrói uma carta…
  paying: Você paga (conversor)
  always: Sempre (melhoria)
  game_end: O jogo termina
effect:
  draw_N: Sortear esferas
  pick_N: Selecionar esferas
  gain_N: Ganhar pontos
  file: Arquivar uma carta
  research: Pesquisar
  free_build_level_L: Construir de graça
  convert_up_to_N_A: Mudar a cor de esferas
  double_1_C: Contar uma esfera como duas
  storage_N: Mais espaço no anel
  archive_N: Mais espaço na Pasta
  research_N: Pesquisar mais cartas
  cannot_file: Proibir arquivar
  cannot_research: Proibir pesquisar
  discount_N_from_archive: Desconto na Pasta
  discount_N_from_research: Desconto na pesquisa
  discount_N_level_L: Desconto num nível
  score_stored_energy: Um ponto por esfera
  score_point_tokens: Contar as fichas de novo
group:
  limits: Limites iniciais
  ending: Finais
  spheres: Esferas
limit:
  storage: Anel
  archive: Pasta
  research: Pesquisa
ending:
  gizmos: Gizmos construídos
  level3: De nível 3
  rounds: Rodadas
row: Na fila
display: No Mostrador
removed: Fora da partida
round: Rodada
tokens: Fichas do jogador {number}
where:
  spheres: "Anel do jogador {number}: {said}"
  archive: "Pasta do jogador {number}: {said}"
  lab: "Laboratório do jogador {number}: {said}"
  display: "Mostrador: {said}"
  row: "Fila: {said}"
  decks: "Baralhos: {said}"
