learn: Aprender
rival: Rival
lesson: "Lição {number} · {title}"
puzzle: "Desafio {number} · {title}"
turn: Turno {turn} de {turns}
your_move: Sua vez!
watch: Observe…
rival_first: Antes, é a vez do seu rival.
playing_out: Veja o que acontece…
recap: Para lembrar
finished: Muito bem, você terminou esta lição!
learned: "Muito bem! Veja o que você já sabe.\n{about}"
solved: Resolvido!
well_done: Muito bem!
leave: Voltar ao curso. Você continua de onde parou.
at_the_start: Este é o primeiro passo.

finish:
  end: Agora aperte Encerrar turno.
  use: Agora clique no gizmo que está aceso.
  pick: Agora selecione na fila a sua esfera grátis.
  build: Agora construa a carta que você achou.
  score: Agora pontue seu conjunto, com o botão abaixo do mapa.
  other: Agora siga a mão para terminar o turno.

prize:
  lesson: Lição concluída!
  unaided: Resolvido sem dicas!

keys:
  label: "Teclado:"
  or: ou tecle {key}
  enter: Enter
  escape: Esc
  arrows: Setas

button:
  next: Avançar
  back: Voltar
  go_on: Concluir
  next_lesson: Próxima lição
  next_puzzle: Próximo desafio
  hint: Dica
  more: Mais ajuda
  retry: Tentar de novo
  show: Mostrar
  other: Tentar outra
  restart: Recomeçar

wrong:
  because: "{reason}"
  not_now: Numa partida isso vale. Por enquanto, faça a jogada que a mão mostra.
  not_the_task: Numa partida isso vale, mas não é o que a tarefa pede.
  finish_turn: "Numa partida isso vale, mas não nesta lição. {then}"
  read_first: Agora não é preciso jogar. Acompanhe o quadro da lição.
  wait: Um instante, é a vez do seu rival.
  finished: Esta lição acabou. Use os botões do quadro.
  solved: Este desafio está resolvido. Use os botões do quadro.
  puzzle_over: Esta tentativa acabou. Use os botões do quadro.

goal:
  gain: "Ganhe {points}."
  win: Vença a partida.
  both: "Ganhe {points} e vença."
  events: "Consiga: {events}."

hint:
  think: Veja o que cada jogada renderia.
  place: Sua próxima jogada é onde está a luz.
  move: Siga a mão.
  go_back: Daqui não vejo como chegar à meta. Desfaça uma jogada ou recomece.

failed:
  hopeless: "Agora a meta ficou fora de alcance"
  gain: "Ainda não: você ganhou {gained}, e a meta é {goal}"
  win: "Ainda não: assim você não vence"
  events: "Ainda não: seus turnos acabaram antes da meta"
  again: "{goal} Volte uma jogada ou tente de novo com uma dica."

difficulty: {"1": Fácil, "2": Médio, "3": Difícil}

course:
  lessons: As regras
  judgement: Jogue bem
  puzzles: Desafios
  done: "{done} de {count}"
  start: Começar
  continue: Continuar
  left_at: Você parou no passo {step} de {steps}.
  coached: Agora é com você
  coached_note: Contra Dengo, com treinador.

broken:
  title: Esta lição tem um erro

welcome:
  title: Boas-vindas ao Megawatt!
  text: Ainda não conhece os jogos? Com algumas lições curtas, você aprende cada um jogando.
  learn: Aprender {game}
  later: Agora não
