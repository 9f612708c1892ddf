won_by:
  resignation: "{name} desistiu da partida."
  shared: Empate em todos os critérios, e a vitória é compartilhada.
died: o processo parou de repente
too_slow: levou mais de {seconds} segundos em uma só ação.
illegal: escolheu {choice}, o que não é permitido ({reason})
you: Você
player: Jogador {number}
random_bot: Robô ao acaso
# Older records call their bots so.
former_bot:
  easy: Robô fácil
  medium: Robô médio
  hard: Robô difícil
outside_bot: "{name}"
named_bot: "{name} ({bot})"
note:
  rename: “{old}” agora se chama “{new}”
  hand_over: "{name} saiu, e {new} assumiu"
  stand_in: "{bot} agora joga por {name}"
  back: "{name} agora joga em pessoa"
  bot_failure: "{name} não conseguiu jogar, e {new} assumiu"
  resignation: "{name} desistiu da partida"
  learning: "{name} está aprendendo, com o treinador"
  take_back: "{name} voltou uma jogada"

to_you:
  note:
    hand_over: Você saiu, e {new} assumiu
    stand_in: "{bot} agora joga por você"
    back: Você agora joga em pessoa
    learning: Você está aprendendo, com o treinador
