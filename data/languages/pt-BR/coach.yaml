then: "{first}, depois {rest}"
failed: "O treinador não conseguiu fazer a análise: {cause}"

hint:
  covered: Veja suas cartas primeiro, pois a dica diria quais são.
  title: Dica
  ask: Pedir uma dica ou uma análise ao treinador
  hide: Esconder a dica
  watching: O treinador está ao seu lado. Peça uma dica ou uma análise
  thinking: Procurando uma boa jogada…
  offer: Na dúvida? Clique na lâmpada, ou tecle N, para ver uma dica.

tip: Bom saber

side:
  name: Treinador
  heading: Treinador ao seu lado
  switch: "Ele avisa antes de uma jogada ruim de {name} e elogia as ótimas. A partida passa a contar como jogada com ajuda."
  title: Tentar de novo?
  looking: Deixe-me ver essa jogada…
  hold: O treinador tem algo a dizer sobre essa jogada.
  praise: Ótima jogada!
  again: Tentar de novo
  again_tip: Voltar para antes desta jogada. Nada escondido foi mostrado.
  show: Mostre-me
  show_tip: Voltar e ver uma jogada melhor
  stand: Manter
  stand_tip: Manter a jogada

move:
  played: Jogou
  tried: Você tentou
  better: Melhor
  also: Também boa
  praised: Ótima jogada
  ahead: "{amount} à frente"
  behind: "{amount} atrás"
  level: no empate
  lost: "chance de vencer −{percent}%"

board:
  open: Analisar
  open_tip: Ver as chances e as melhores jogadas aqui, e testar jogadas
  title: Análise
  chances: Chance de vencer
  best: "Melhores para {name}"
  thinking: pensando…
  replies: Depois, provavelmente
  no_replies: Não dá para prever nada pelo que está na mesa.
  why: Por que a 1 é a melhor
  try_title: Teste qualquer jogada
  try: Faça uma jogada na mesa, por qualquer jogador, para ver como ela se compara.
  judging: Avaliando a jogada…
  over: Volte algumas jogadas para ver como se chegou aqui.
  sorry: Sem análise
  play: Fazer a jogada marcada
  play_tip: Fazer a jogada que aparece na mesa. As setas para cima e para baixo marcam outra.
  wait: O treinador ainda está procurando jogadas.
  space: Espaço
  instead: Desfazer sua tentativa e jogar esta no lugar
  first: Ir ao início
  previous: Voltar uma jogada
  next: Avançar uma jogada
  last: Ir ao fim
  back: Voltar à partida
  leave: Sair da análise
  as_played: Esta é a partida como foi jogada. Clique no gráfico para ir a um turno.
  trying: Só testando jogadas.
  real_deal: A partida continua como foi jogada.
  imagined_deal: Nada fica salvo, e o que for revelado aqui é inventado.

review:
  button: Avaliação
  title: Avaliação da partida
  open: "Ver a avaliação desta partida: as chances, uma nota para cada turno e erros com que aprender"
  working: O treinador está avaliando cada turno…
  no_moves: Nenhuma jogada foi feita nesta partida, então não há o que avaliar.
  fair: "Cada turno é julgado pelo que o jogador podia ver, nunca pela sorte.\nAs chances são estimativas do treinador."
  unfinished: "Esta partida não acabou, então o que está escondido continua escondido.\nAs chances são estimativas do treinador."
  chart: Chance de vencer e nota de cada turno
  setup: Preparação
  show: Ver na mesa
  show_tip: Abrir este turno na análise. As setas para os lados escolhem outro.
  ungraded: O treinador ainda não chegou a este turno.
  secret: As cartas ficam escondidas até a partida acabar.
  no_choice: Não havia o que escolher neste turno.
  accuracy: precisão
  best: "Melhor turno: {round}"
  worst: "Pior turno: {round}"
  shared: "{first}, depois {last}"
  clean: Nenhum erro. Jogou muito bem!
  habit: "{kind} ({count}×)"
  luck:
    good: "Teve sorte: {figure}"
    bad: "Teve azar: {figure}"
    even: "Nem sorte nem azar: {figure}"
    what: O quanto os sorteios somaram à chance de vencer deste jogador, ou tiraram dela.
  learn: Aprenda com seus erros ({count})
  learn_theirs: Tente fazer melhor ({count})

retry:
  title: Aprenda com os erros
  task: Ache uma jogada melhor
  how: "A jogada que foi feita aparece em rosa. Faça outra por {name}, na mesa."
  judging: Avaliando sua jogada…
  hold: Essa tentativa acabou. Tente de novo ou siga em frente.
  found: É a mesma jogada do treinador!
  same: Essa é a jogada que foi feita.
  answer_title: A jogada do treinador
  again: Tentar de novo
  answer: Ver a resposta
  no_again: Primeiro tente uma jogada na mesa.
  no_answer: A resposta está na mesa, em azul.
  skip: Pular este
  next: Próximo erro
  finish: Terminar
  list: Os erros, por rodada
  place: "Erro {number} de {all}."
  safe: Nada do que você jogar aqui muda a partida.
  done:
    title: Esse foi o último
    text: "Você achou uma boa jogada por conta própria em {solved} de {all}."

to_you:
  side:
    switch: Ele avisa antes de uma jogada ruim sua e elogia as ótimas. A partida passa a contar como jogada com ajuda.
  board:
    best: Melhores para você
  retry:
    how: A jogada que você fez aparece em rosa. Faça outra, na mesa.
