name:
  title: Quem joga neste computador
  placeholder: Seu nome
  another: Nome da pessoa
  done: Pronto
join:
  title: Entrar numa mesa
  about: Jogue com amigos em outros computadores, sem precisar criar conta.
  add: Mais alguém aqui
  watch: Só assistir
  watch_note: Sem ocupar lugar nem ver segredos.
  paste: Colar um convite
  paste_note: Um amigo ou um clube mandou uma linha que começa com megawatt://? É só copiar e colar aqui.
  look: Procurar mesas
  stop: Parar de procurar
  firewall: O Megawatt pode achar as mesas da sua rede. Se o firewall perguntar, permita o acesso em redes privadas.
  looking: Procurando na sua rede. Algumas redes escondem as mesas; se a sua não aparecer, peça um convite.
  idle: Amigos por perto?
  idle_note: Aperte “Procurar mesas”, e as da sua rede vão aparecer aqui.
  none_yet: Nenhuma mesa ainda
  none_yet_note: Ela aparece aqui assim que alguém abrir. Ou abra a sua, logo abaixo.
  host: Abrir uma mesa
row:
  free: {one: Um lugar livre, other: "{count} lugares livres"}
  full: Sem lugares livres
  nearby: Na sua rede
  words: "Palavras da mesa: {words}"
  by_invitation: Para entrar, cole o convite dela.
  sit: Entrar
  watch: Assistir
  return: Voltar à mesa
  record: Ver o resultado
  forget: Esquecer
  hosted_here: Você é o anfitrião
  at_club: Num clube
  at_friend: Mesa de um amigo
  elsewhere: Online
  gone: Esta mesa fechou
club:
  calling: Chamando…
  ready: As mesas dele aparecem aqui, e você pode abrir a sua lá.
  silent: Não dá para listar as mesas dele agora.
  why: Por quê?
no_club:
  title: Não deu para falar com o clube
  text: "{cause}"
host:
  title: Abrir uma mesa
  where: Onde fica a mesa
  here: Neste computador
  here_note: Você é o anfitrião
  club: Servidor de um clube
  other_club: Outro clube
  paste: Colar o convite dele
  firewall: O firewall pode perguntar se o Megawatt pode receber conexões. Permita em redes privadas, senão ninguém consegue entrar. A partida só anda enquanto esta janela estiver aberta.
  at_club: O clube guarda a partida, então todos podem sair e voltar, sem mexer em firewall. Ela começa sozinha quando todos os lugares estiverem ocupados.
  hints: Permitir dicas
  hints_note: Qualquer jogador pode pedir uma sugestão de jogada.
  listed: Mostrar na minha rede
  listed_note: Quem achar a mesa só entra se você deixar. O convite vale de qualquer jeito.
  listed_at_club: Mostrar para o clube
  listed_at_club_note: Qualquer membro poderá ocupar um lugar livre ou assistir.
  open: Abrir a mesa
call:
  calling: Chamando a mesa
  opening: Abrindo a mesa
  knocking: Batendo à porta
  ended: Não deu certo
  moment: Só um instante…
  compare: Espere o anfitrião liberar a sua entrada. Para ter certeza de que é a mesa certa, confira se a tela dele mostra as mesmas palavras.
  again: Tentar de novo
  port: Usar a porta {port}
  old_port: Com outra porta, será preciso mandar de novo os convites já enviados.
room:
  title: Sala de espera
  free: {one: Ainda há um lugar livre., other: "Ainda há {count} lugares livres."}
  starts_itself: A partida começa sozinha quando a mesa encher.
  knocks: "{name} está à porta. Deixe entrar se a tela de lá mostrar as mesmas palavras que a sua."
  ready: Todos os lugares estão ocupados. Comece quando quiser.
  admit: Deixar {name} entrar
  owner_starts: Esperando o anfitrião começar
  full_starts: Começa quando a mesa encher
  waits_for: Todos os lugares estão ocupados. {name} vai começar a partida.
  not_full: Ainda há lugar livre. Espere alguém chegar, ou chame um robô.
  free_seat: Lugar livre
  fill: Escolher jogador
  swap: Trocar de lugar com o próximo
  later: Voltar mais tarde
  later_tip: O seu lugar fica guardado, e a mesa, em Partidas salvas.
  rules: Nesta mesa
  own_box: Componentes próprios
  map: Com paisagem inicial
  hints: Com dicas
  no_hints: Sem dicas
chair:
  title: Quem senta aqui?
  free: Deixar livre
  note: Um computador pode ter vários lugares. Quem ficar sem nenhum continua assistindo.
invitation:
  title: Convite
  copy: Copiar o convite
  copied: Copiado. Cole numa mensagem; quem receber cola em “Entrar numa mesa”.
  none: Você achou esta mesa na rede, então só o anfitrião tem o convite.
  nearby: "Mande para os seus amigos. Quem está na sua rede também acha a mesa em “Entrar numa mesa”, por estas palavras:"
  words: "Quem tem o convite pode entrar. Todas as telas desta mesa mostram as mesmas palavras:"
visitors: Também aqui
words: Palavras desta mesa
nobody: Ninguém está assistindo.
visitor:
  knocks: À porta
  watches: Assistindo
  you_watch: Você está assistindo
  admit: Deixar entrar
  refuse: Não deixar entrar
  remove: Tirar esta pessoa da mesa
status:
  here: Neste computador
  host: Anfitrião, online
  connected: Online
  away: Ausente
  lent: Ausente; um robô joga
  left: Saiu
  unknown: Sem notícias por ora
  bot: Um robô
  free: Esperando alguém
company:
  title: Pessoas e conversa
chat:
  title: Conversa
  placeholder: Escreva uma mensagem
  done: Enviar
  too_long: Uma mensagem pode ter no máximo {count} letras.
  empty: Ninguém disse nada ainda.
  muted: A conversa está silenciada.
  mute: Silenciar
  unmute: Reativar
  say:
    hello: Oi!
    moment: Só um instante
    ready: Tudo pronto
    luck: Boa sorte!
    nice: Boa jogada!
    oops: Opa!
    thanks: Bom jogo!
    again: Mais uma?
    bye: Até mais!
news:
  knocks: "{name} está à porta."
  came: "{name} sentou à mesa."
  watches: "{name} está assistindo."
  dropped: "{name} está ausente."
  is_back: "{name} voltou."
  left: "{name} saiu."
  wants_rematch: "{name} quer revanche."
  vote: Alguém pede para voltar uma jogada.
prompt:
  offline: Sem conexão com o anfitrião.
  kept: Seu lugar está guardado. Tentando de novo…
  sending: Enviando a sua jogada…
  voting: Esperando os outros concordarem em voltar a jogada…
  away: "{name} está ausente."
  lent: Um robô está jogando por você.
  may_reclaim: Retome o seu lugar quando quiser.
  idle: "{name} não joga faz um tempo."
  waits: A partida espera. Logo um robô poderá entrar.
  may_lend: Espere, ou deixe um robô jogar.
  others_voted: Há quem queira deixar um robô jogar. E você?
  voted: Um robô vai jogar se os outros concordarem.
lend:
  offer: Deixar um robô jogar
  withdraw: Prefiro esperar
  reclaim: Retomar meu lugar
missed: Enquanto você esteve fora.
not_agreed: Nem todos concordaram, então a jogada fica.
moved_on: Já houve outra jogada. Peça de novo se ainda quiser voltar.
results:
  no_record: O anfitrião ainda está enviando o registro da partida.
  offline: O anfitrião não está conectado
  asked: Revanche pedida
  waiting: Esperando {names}
  keen: {one: "{names} quer jogar de novo", other: "{names} querem jogar de novo"}
  reopens: Alguém saiu, então a sala de espera vai abrir
ended:
  title: Você não está mais na mesa
  text: "{cause}"
vote:
  title: Voltar uma jogada?
  text: "{asker} pede para desfazer a última jogada de {name}. Se todos concordarem, a partida será marcada como treino."
  "yes": Concordo
  "no": Deixar como está
vote_own:
  title: Voltar uma jogada?
  text: "{asker} gostaria de desfazer a própria jogada. Se todos concordarem, a partida será marcada como treino."
  "yes": Concordo
  "no": Deixar como está
ask_take_back:
  title: Pedir aos outros?
  text: Se todos concordarem, a última jogada de {name} será desfeita, e a partida, marcada como treino.
  "yes": Pedir
  "no": Deixar como está
ask_lend:
  title: Deixar um robô jogar?
  text: Se todos os jogadores presentes concordarem, um robô joga por {name}, que pode retomar o lugar quando quiser.
  "yes": Deixar o robô jogar
  "no": Continuar esperando
ask_remove:
  title: Tirar {name} da mesa?
  text: O lugar fica livre. Daí em diante, quem chegar só entra se você deixar, mesmo com convite.
  "yes": Tirar da mesa
  "no": Deixar ficar
ask_leave:
  title: Sair desta mesa?
  text: Você abre mão do seu lugar, e outra pessoa pode ocupá-lo.
  "yes": Sair da mesa
  "no": Ficar
ask_close:
  title: Fechar esta mesa?
  text: Todos saem, e o convite deixa de valer.
  "yes": Fechar a mesa
  "no": Deixar aberta
ask_stop_hosting:
  title: Você é o anfitrião
  text: Se você sair, a mesa fica parada para todos. Nada se perde. Abra-a de novo em Partidas salvas, e os lugares e convites continuam valendo.
  "yes": Sair mesmo assim
  "no": Ficar
ask_keep_record:
  title: Há alguém ausente
  text: Quem está ausente talvez ainda não tenha a partida terminada. Se você sair, essa pessoa só poderá buscá-la quando você abrir outra mesa.
  "yes": Sair mesmo assim
  "no": Ficar
ask_host_again:
  title: Abrir a sua mesa de novo?
  text: Quem estiver esperando volta automaticamente. O firewall pode perguntar se o Megawatt pode receber conexões; permita em redes privadas.
  "yes": Abrir a mesa
  "no": Agora não
ask_forget:
  table:
    title: Esquecer esta mesa?
    text: Você não vai conseguir voltar ao seu lugar, nem com convite.
    "yes": Esquecer
    "no": Manter
  hosted:
    title: Fechar esta mesa de vez?
    text: Ela fecha para todos. As jogadas já feitas ficam nas suas partidas salvas.
    "yes": Fechar a mesa
    "no": Manter
  club:
    title: Esquecer este clube?
    text: Você mantém os seus lugares lá, mas vai precisar do convite para ver ou abrir mesas de novo.
    "yes": Esquecer
    "no": Manter
