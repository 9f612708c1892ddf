won_by:
  resignation: "{name} desistiu da partida."
  shared: Empate em todos os critérios, e a vitória é compartilhada.
you: Você
player: Jogador {number}
bot:
  random: Robô ao acaso
  easy: Robô fácil
  medium: Robô médio
  hard: Robô difícil
