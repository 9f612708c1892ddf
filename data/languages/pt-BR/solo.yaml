tab: {course: Curso, today: Hoje, challenges: Missões, player: Sua página, workshop: Oficina}
new: Novo
news: O desafio e a partida de hoje estão esperando
date: "{day} {month} {year}"
month: {"1": jan, "2": fev, "3": mar, "4": abr, "5": mai, "6": jun, "7": jul, "8": ago, "9": set, "10": out, "11": nov, "12": dez}
weekday: {"1": seg, "2": ter, "3": qua, "4": qui, "5": sex, "6": sáb, "7": dom}

today:
  puzzle:
    title: Desafio do dia
    about: Hoje ele é o mesmo para todo mundo, e tem força {rating}.
    solved: Resolvido! Amanhã tem outro.
    open: Resolver
  deal:
    title: Partida do dia
    playing: "{name} está jogando agora, na rodada {round}…"
    result: "{name} terminou {lead}."
    about: Jogue no lugar dela, contra {rival}. Você faz melhor?
    best: No seu melhor, você terminou {lead}.
    beaten: "Você fez melhor: terminou {lead}!"
    open: Jogar
  rated:
    title: Desafios sob medida
    rating: Sua força nos desafios
    solved: "{solved} de {count} resolvidos de primeira"
    open: Próximo desafio
  mistakes:
    title: Seus próprios erros
    about:
      one: Uma jogada de uma partida que o treinador avaliou espera uma ideia melhor.
      other: "{count} jogadas de partidas que o treinador avaliou esperam uma ideia melhor."
    none: Nenhum por enquanto. Abra a avaliação de uma partida, e os erros voltam aqui até você resolver.
    open: Tentar de novo

puzzle:
  heading: Desafio de força {rating}
  of_the_day: Desafio do dia, de força {rating}
  rating: Sua força é {rating} ({change}).
  hinted: Por causa da dica, sua força é {rating} ({change}).
  failed: Não foi dessa vez
  tempting: Essa era a jogada tentadora
  missed: "Faltou ver isto: {answer}."
  follow: "Siga a mão: {answer}."
  hint_costs: Com dica, conta como erro para a sua força.

mistakes:
  fetching: O treinador está avaliando essa partida…
  gone: {title: Essas partidas se foram, text: "Esses erros são de partidas que não estão mais entre as salvas."}
  cleared: {title: Nada a corrigir aqui, text: "O treinador olhou de novo, e já não considera essas jogadas como erros."}

code:
  about: Alguém mandou uma partida ou um desafio para você? Copie o código, que começa com MW.
  paste: Colar um código
  copy: Copiar o código, para um amigo tentar
  copied: "{code} foi copiado. Seu amigo cola o código em Aprender, na aba Hoje."
  copied_long: O código foi copiado. Seu amigo cola em Aprender, na aba Hoje.
  typing: {title: Digite o código de um amigo, placeholder: MW-…, done: Abrir}
  deal:
    title: Uma partida de {game}
    text: "Na ordem de jogo: {seats}."
    "yes": Jogar
    "no": Agora não
  refused: {title: Esse código não abre, text: "{cause}"}
  none: Não há nenhum código aí. Todo código começa com MW e um hífen.
  wrong: Há uma letra errada, ou falta um pedaço. Copie o código inteiro de novo.
  newer: Ele vem de um Megawatt mais novo. Atualize o seu e tente de novo.
  too_long: Isso é comprido demais para ser um código. Copie só o código.
  unplayable: Ele traz uma partida que não dá para jogar. Peça para copiarem de novo.

challenge:
  against: Contra {rivals}
  closed: Vença uma das missões anteriores para abrir esta.
  goals: As estrelas
  rule: A primeira estrela cumpre a missão. As outras só vêm junto com ela, e numa partida sem dicas nem jogadas desfeitas.
  broken: {title: Uma missão sua tem um erro}

player:
  played: {one: "1 partida terminada; vitórias: {won}", other: "{count} partidas terminadas; vitórias: {won}"}
  unplayed: Nenhuma partida terminada ainda
  reading: Lendo as suas partidas…
  rating: Força
  no_rating: Termine uma partida contra um robô, sem ajuda e com as regras de sempre, e a sua força aparece aqui.
  accuracy: Precisão
  no_accuracy: Abra a avaliação de uma partida terminada, e veja aqui como andam as suas escolhas.
  best: Recordes
  no_best: Suas três melhores pontuações ficam aqui.
  friends: Amigos
  no_friends: Jogue com amigos, cada um com seu nome, e o placar fica aqui.
  habit: Seu erro mais caro
  no_habit: As avaliações mostram o tipo de erro que mais pesa para você.
  cost: custa {percent}% das suas chances por partida.
  practise: {one: Treinar em uma jogada, other: "Treinar em {count} jogadas"}
  tally: Você venceu {won} de {count}
  brief_tally: "{won} de {count}"

profiles:
  title: Quem está jogando?
  about: Cada pessoa tem suas lições, dicas, desafios e força. Jogue com o seu nome, e a partida conta para você.
  add: Novo jogador
  name: Dar um nome
  rename: Mudar o nome
  delete: Apagar
  only: Este é o único jogador daqui.
  bring_back: Trazer {name} de volta
  next: Escolher outro jogador
  typing: {title: Qual é o seu nome?, placeholder: Um nome, done: Pronto}
  no_name: Digite um nome só seu.
  taken: Já existe alguém com o nome {name}.

rated: Esta partida vale para a sua força.
unrated:
  people: Partidas entre pessoas não valem para a força.
  rival: "Não vale para a força: este robô não foi medido."
  rules: "Não vale para a força: a caixa, as regras ou o início não são os de sempre."
  head_start: "Não vale para a força: alguém começa com vantagem."
  old: "Não vale para a força: começou num Megawatt mais antigo."
  known_deal: "Não vale para a força: esta distribuição já foi vista."
  take_back: "Não vale para a força: é uma partida de treino."
  hint: "Não vale para a força: o treinador ajudou."
  seats: "Não vale para a força: um lugar mudou de dono."
  reading: Sua força muda assim que todas as suas partidas forem lidas.

stake:
  rating:
    title: Continuar sem valer?
    text: Com ajuda, jogada desfeita ou troca de jogador, esta partida deixa de valer para a sua força.
    "yes": Continuar sem valer
    "no": Manter valendo
  day:
    title: Continuar como treino?
    text: Com ajuda, jogada desfeita ou troca de jogador, esta partida não conta como a do dia, nem para a sua força.
    "yes": Continuar
    "no": Manter valendo
  stars:
    title: Jogar por uma estrela?
    text: Com ajuda, jogada desfeita ou troca de jogador, esta partida só pode render a primeira estrela.
    "yes": Ficar com uma
    "no": Tentar as três

results:
  rating: Sua força
  closest: Rival do seu tamanho
  first_win: Sua primeira vitória sobre {name}!
  beaten: Você fez melhor que {name}, que terminou {lead}!
  stars: As estrelas desta partida
  try_again: Tentar de novo
  go_on: Seguir em frente
