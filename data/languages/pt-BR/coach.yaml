then: "{first}, depois {rest}"
failed: "O treinador não conseguiu fazer a análise: {cause}"

hint:
  covered: Veja suas cartas primeiro, pois a dica diria quais são.
  title: Dica
  ask: Pedir uma dica ao treinador
  hide: Esconder a dica
  thinking: Procurando uma boa jogada…
  offer: Na dúvida? Clique na lâmpada, ou tecle N, para ver uma dica.

tip: Bom saber

review:
  button: Análise
  title: Análise da partida
  open: "Analisar esta partida: quem esteve à frente e os turnos que custaram mais"
  working: O treinador está revendo cada turno…
  cancel: Cancelar
  chart: Quem esteve à frente · pontuação final esperada, por rodada
  fair: Cada turno é julgado pelo que o jogador podia ver, nunca pela sorte. Os custos são estimativas do treinador.
  clean: O treinador não achou nenhum turno que tenha custado algo.
  no_more: O treinador não achou outro turno que tenha custado algo.
  round: Rodada {round}
  cost: custou cerca de {amount}
  played: "Jogada feita: {move}"
  instead: "Melhor: {move}"

moment:
  heading: "{name}, rodada {round}."
  played_by: O treinador estima que custou cerca de {amount} até o fim.
  better_by: O treinador estima cerca de {amount} a mais até o fim.
  played: O que foi jogado
  better: Uma jogada melhor
  show_played: Como foi
  show_better: A melhor
  previous: Deslize anterior
  next: Próximo deslize
  retry: Refazer este turno
  retry_tip: Continuar daqui, em uma nova partida de treino
