won_by:
  resignation: "{name} desistiu da partida."
  shared: Empate em todos os critérios, e a vitória é compartilhada.
