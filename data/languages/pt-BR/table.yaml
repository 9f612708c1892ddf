your_turn: Sua vez
turn_of: Vez de {name}
thinking: Pensando…
wait_for: Espere {name} jogar.
only_watching: Você está só assistindo a esta partida.
game_over: Fim de jogo.
ends_after: O jogo termina após a rodada {round}
last_round: Última rodada!
passed: passou a vez
you_win: Você venceu!
wins:
  one: "{name} venceu!"
  other: "{first} e {name} venceram!"
practice: Partida de treino
log: Últimas jogadas
log_open: Abrir o histórico inteiro
log_close: Fechar o histórico
log_again: Mostrar este turno de novo
log_later: {one: Mais 1 turno, other: "Mais {count} turnos"}
log_more: Há mais abaixo
log_older: Jogadas anteriores
log_newer: Jogadas seguintes
empty_log: Nada ainda.
reference: Carta de referência
menu: Menu
end_turn: Encerrar turno
pass: Passar
results: Resultado
undo: Desfazer
undo_tip: Desfaz sua última ação
take_back: Voltar jogada
take_back_tip: Volta para antes da última jogada feita por uma pessoa
nothing_to_undo: Ainda não há nada para desfazer.
bot_failed: "{name} não conseguiu jogar e foi substituído: {cause}"
ask_waste:
  title: Encerrar o turno?
  text: "{waste}"
  "yes": Encerrar turno
  "no": Continuar jogando
ask_final:
  title: Fazer esta jogada?
  text: Ela encerra seu turno ou revela algo oculto, por isso não pode ser desfeita.
  "yes": Fazer a jogada
  "no": Pensar melhor
ask_take_back:
  title: Voltar sua jogada?
  text: Os robôs sempre concordam. A partida será marcada como treino.
  "yes": Voltar a jogada
  "no": Deixar como está
ask_friends:
  title: Todos concordam?
  text: A última jogada de {name} será desfeita, e a partida, marcada como treino.
  "yes": Concordamos
  "no": Deixar como está
ask_resign:
  title: Desistir da partida?
  text: "{name} ficará em último lugar. Se outras pessoas continuarem, um robô assume esse lugar."
  "yes": Desistir
  "no": Continuar jogando
pause:
  title: Pausa
  resume: Voltar ao jogo
  seats: Lugares
  change: Trocar jogador
  change_tip: Mude o nome, ou passe o lugar a um robô ou a outra pessoa
  resign: Desistir
  has_resigned: Este jogador desistiu.
  bots_play_on: Robôs nunca desistem.
  leave: Menu principal
  go_back: Sair da mesa
seat:
  title: Trocar jogador
  name: Nome
  player: Quem joga
  person: Uma pessoa
  same_person: A mesma pessoa
  newcomer: Outra pessoa
  name_them: Digite antes o nome de quem vai jogar.
  taken: Esse nome já está em uso, então vai ficar “{name}”.
  keeps_name: O robô vai jogar com esse nome, a não ser que você o apague.
  will_not_count: Esta partida não vai contar nos resultados contra robôs.
  cancel: Cancelar
  done: Pronto
result:
  not_counted: Fora das estatísticas
  total: Total
  chart: Pontos por rodada
  again: Jogar de novo
  rematch: Revanche
  well_played: Boa partida! A avaliação mostra onde os pontos escaparam.
  replay: Assistir
  table: Ver a mesa
round: Rodada {round}
round_last: Rodada {round}, a última
round_setup: Preparação
again:
  title: De novo.
  turn: Revendo o turno de {name}.
status:
  playing: Jogando
  next: Joga a seguir
  leading: Na liderança
  winner: Venceu
  resigned: Desistiu

to_you:
  ask_friends:
    text: Sua última jogada será desfeita, e a partida, marcada como treino.
  again:
    turn: Revendo o seu turno.
