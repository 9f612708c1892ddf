comma: "{first}, {rest}"
about: cerca de {amount}
your_move: sua jogada

grade: {best: Melhor, good: Boa, inaccuracy: Imprecisão, mistake: Erro, blunder: Erro grave}

# None of them gives the better move away.
summary:
  best: O treinador não vê nada melhor.
  won: Essa jogada vence a partida.
  praise: Boa sacada! Sua chance de vencer é de {win}%; com a segunda melhor jogada, seria de {other}%.
  close: As duas jogadas são boas.
  slip: Uma jogada sólida, mas há outra um pouco melhor.
  lead: Suas chances quase não mudam, mas você abre mão de cerca de {amount}.
  loss: Com a jogada feita, sua chance de vencer cai de {before}% para {after}%.
  sure_win: Havia uma vitória garantida aqui, e essa jogada deixa você com {after}%.

# A reason is a merit of one move and a flaw of the other, which is called {other}.
contrast: "{merit}; {flaw}."
both_good: "A diferença é pequena: {other} também serve."
no_other: Não há outra escolha aqui.
slowly: Seguindo a partida, termina cerca de {amount} melhor
nothing_amiss: "{other} vai perdendo terreno aos poucos"
merit:
  wins: Vence a partida com certeza
  shares: Empata em primeiro lugar
  may_win: Vence a partida {odds}
flaw:
  goes_on: "{other} deixa a partida continuar"
  shares: "{other} só empata"
  needs_luck: "{other} ainda depende de sorte"
  hardly_wins: "{other} deixa você quase sem chance"
  may_win: "depois de {other}, {odds}"
  loses: "{other} deixa {name} vencer"
odds:
  rare: quase nunca
  usual: quase sempre
  tenths: {one: 1 vez em 10, other: "{count} vezes em 10"}

# `megawatt review`
review:
  working: Avaliando
  empty: Ninguém teve o que escolher ainda, então não há nada para avaliar.
  unfinished: Esta partida não terminou. Estes são os turnos até aqui.
  round: Rodada {round}
  setup: Preparação
  praised: Ótima
  played: "Jogada feita: {move}"
  better: "Melhor: {move}"
  seat: "{name}: precisão de {accuracy}%, sorte de {luck} pontos de chance de vencer"
  no_choice: "{name} ainda não teve o que escolher."
  best: "Melhor turno: {when}"
  worst: "Pior turno: {when}"
  habit: "{name}, {count} vezes. {tip}"

to_you:
  flaw:
    loses: "{other} deixa você vencer"
  review:
    no_choice: Você ainda não teve o que escolher.
