from_replay: Editar a posição do começo deste turno, ou criar um desafio com ela
new_name: {box: Minha caixa, position: Minha posição}
rename: Mudar o nome
naming: {title: Dê um nome, placeholder: Um nome, done: Renomear}
undo: Desfazer
redo: Refazer
no_undo: Não há nada para desfazer.
no_redo: Não há nada para refazer.
save: Salvar
is_saved: Salvo
saved:
  box: Salva como {file}. Agora você pode escolhê-la ao preparar uma partida.
  position: Salva como {file}. Ela fica na oficina.
export: Exportar
export_tip: Criar um único arquivo, que um amigo pode soltar na janela dele.
exported: {title: Pronto para enviar, text: "Basta seu amigo soltar este arquivo na janela do jogo.\n{path}"}
open_folder: Abrir a pasta
has_problems: Antes, corrija os problemas em vermelho.
problems: {title: O que ainda está errado}
unwritten: {title: Não foi possível salvar}
unmoved: {title: Não foi possível mover}
comments:
  title: Este arquivo tem comentários
  text: Alguém escreveu anotações à mão em {file}. Salvar por cima apagaria todas.
  cancel: Cancelar
  over: Salvar por cima
  copy: Salvar uma cópia
leaving:
  title: Salvar as mudanças?
  text: Elas ainda não foram salvas.
  cancel: Continuar editando
  discard: Descartar
  save: Salvar
received:
  box: {title: Uma caixa nova, text: "“{name}” agora é sua. Escolha-a em Componentes ao preparar uma partida de {game}."}
  lesson: {title: Novidade para experimentar, text: "“{name}” agora está no curso de {game}, em Aprender."}

workshop:
  box: Caixas
  position: Posições e desafios
  new: {box: Nova caixa, position: Nova posição}
  unsaved: Ainda não foi salva. Continue de onde parou.
  example: Um exemplo. Suas mudanças vão para uma cópia.
  yours: Salva como {file}.
  wrong: Tem problemas a corrigir.
  undelete: Restaurar o que apaguei
  dropping: Um amigo mandou um arquivo? Solte-o nesta janela.

box:
  try: Testar
  try_tip: Pôr bots para jogar com esta caixa, e ver se as partidas são longas e justas.
  position: Montar uma posição
  position_tip: Abrir o editor de posições, com as peças desta caixa.
  play: Jogar com ela
  play_tip: Salvar e preparar uma partida.
trial:
  title: Bots testam sua caixa
  players: "{count} jogadores"
  progress: "{played} de {games} partidas jogadas"
  rounds: {one: Uma partida dura cerca de 1 rodada, other: "Uma partida dura cerca de {count} rodadas"}
  wins: das vitórias
  score: pontuação média
  note: Com tão poucas partidas, a sorte sozinha pode abrir 30 pontos de diferença nas vitórias.
  failed: "Os bots não conseguiram continuar: {cause}"

seat: Jogador {number}
seat_tip: As próximas peças que você colocar são deste jogador.
tab: {pieces: Peças, numbers: Vez e pontos}
players: Jogadores
mover: É a vez de
no_piece: Clique numa peça da mesa para mudá-la ou tirá-la.
tool:
  remove: Tirar
  turn: Girar
  owner: Trocar o dono
  one_pawn: Deixar 1 peão
  two_pawns: Deixar 2 peões
  lie: Deitar peões
  stand: Levantar peões
copy: Copiar como texto
copy_tip: Copiar a posição, como ela é escrita no arquivo de uma lição.
copied: A posição foi copiada.
copy_name_tip: "Para o arquivo de uma lição: copiar o nome do último lugar clicado. A tecla copia o que está sob o ponteiro."
copied_name: O nome do lugar foi copiado.
copy_name: Copiar nome do lugar
no_place: Antes, clique num lugar da mesa.
position:
  play: Jogar
  play_tip: Continuar daqui contra bots, como quem está na vez. No menu dá para trocar qualquer jogador.
  analyse: Analisar
  analyse_tip: Ver as chances e as melhores jogadas.
  puzzle: Criar desafio
  puzzle_tip: O jogo descobre quanto o turno pode render. Você escolhe o objetivo e escreve os textos.
  landscape: Salvar paisagem
  landscape_tip: Guardar só o terreno, como um mapa para começar novas partidas.
landscape: {title: Paisagem salva, text: "Escolha-a ao preparar uma partida. Ela também abre no Tiled.\n{path}"}

puzzle:
  title: Criar um desafio
  thinking: Examinando todas as formas de jogar este turno…
  none: "Não há desafio aqui: {cause}."
  no_trap: Não há jogada errada tentadora, pois toda primeira jogada alcança este objetivo.
  optional: Escreva algo, ou deixe em branco
  save: Salvar e experimentar
  saved: Desafio salvo! Ele fica no curso.
  show: Ver na mesa
  solution_label: A solução começa com
  tempting_label: Jogada errada tentadora
  title_label: Título
  say_label: A tarefa, com suas palavras
  idea_label: Primeira dica
  solved_label: Ao resolver
  trap_label: Depois da jogada errada
  title_sheet: {title: Título, placeholder: Um título, done: Pronto, too_long: "O limite é de {count} letras."}
  say_sheet: {title: A tarefa, placeholder: O que fazer, done: Pronto, too_long: "O limite é de {count} letras."}
  idea_sheet: {title: Primeira dica, placeholder: Um empurrãozinho, done: Pronto, too_long: "O limite é de {count} letras."}
  solved_sheet: {title: Ao resolver, placeholder: O que ele ensina, done: Pronto, too_long: "O limite é de {count} letras."}
  trap_sheet: {title: Depois da jogada errada, placeholder: Por que ela falha, done: Pronto, too_long: "O limite é de {count} letras."}
