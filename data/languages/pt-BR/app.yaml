back: Voltar
too_long: Um nome pode ter no máximo {count} letras.
no_font: Este computador não tem fonte para algumas destas letras, por isso elas vão aparecer como quadrados.
key: "Tecla: {key}"
close: Fechar
ok: OK
page: Página {page} de {pages}
colour:
  red: Vermelho
  white: Branco
  black: Preto
  green: Verde
title:
  tagline: Jogos de tabuleiro cheios de energia. Jogue com amigos ou robôs e aprenda jogando.
  play: Jogar
  quit: Sair
  join: Entrar numa mesa
  join_tip: Jogue com amigos em outros computadores, na mesa deles ou na sua
  with_friends: Online
  your_turn: {one: É a sua vez, other: "Sua vez em {count} partidas"}
setup:
  name: Clique para digitar um nome
  person: Pessoa
  online: Online
  friend: Um amigo em outro computador
  invite: Convidar amigos
  add: Mais um jogador
  remove: Remover este jogador
  first: Quem começa
  learning: Aprendendo
  is_learning: Aprendendo?
  learning_tip: Esta pessoa recebe dicas e o treinador nos turnos dela. As outras jogam como sempre.
  goes_first: Começa
  chance: Sortear
  by_chance: "{custom} Marque essa pessoa, ou haverá sorteio."
  house_rules: Regras da casa
  components: Componentes
  box: A caixa padrão
  workshop: Crie a sua caixa
  own_sets: Seus próprios conjuntos ficam em {path}
  broken: "{name} (não pode ser usado)"
  landscape: Paisagem inicial
  bare: O início de sempre
  bare_about: Nada é montado de antemão.
  own_map: Um mapa seu.
  head_start: Vantagem
  head_start_tip: Pontos de saída, para equilibrar a partida. Ela não vai contar nos resultados contra robôs.
  head_start_most: Essa é a maior vantagem possível.
  start: Começar
naming:
  title: Dê um nome a quem joga
  placeholder: Um nome
  done: Pronto
rematch:
  about: "Revanche: os mesmos jogadores e a mesma caixa. Mude o que quiser ou comece já."
  deal: O sorteio
  new: Novo sorteio
  same: Mesmo sorteio
  new_note: Tudo é embaralhado de novo.
  same_note: Tudo sai como da última vez.
  moved_on: Os lugares giram uma posição.
  by_chance: A sorte decide quem começa.
  as_ticked: Começa quem está marcado.
  other_box: O mesmo sorteio exige os mesmos componentes.
  as_before: Como da última vez
  board: A mesa com que a última partida começou.
settings:
  title: Ajustes
  language: Idioma
  volume: Efeitos
  ambience: Som ambiente
  silent: Mudo
  speed: Animação
  slow: Lenta
  normal: Normal
  fast: Rápida
  "off": Nenhuma
  text_scale: Tamanho do texto
  aids: Ajudas e dicas
  aids_note: Mostrar o efeito de cada jogada e oferecer dicas e o treinador.
  auto_end: Fazer as jogadas óbvias por mim
  auto_end_note: Gizmos sem escolha disparam, e o turno termina quando não há mais nada a decidir.
  confirm: Confirmar jogadas definitivas
  confirm_note: Perguntar antes de qualquer jogada que não possa ser desfeita.
  reduce_motion: Reduzir movimento
  reduce_motion_note: Nada se desloca nem se repete; tudo surge e some no lugar.
  full_screen: Tela cheia
  full_screen_note: "{key} alterna a qualquer momento."
